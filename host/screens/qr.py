"""The join link as a QR code."""

import io

import segno

from host.screens.terminal.big_text import half_blocks


def qr_rows(url: str) -> list[str]:
    """Rows of block characters in which the ink is the code's light part."""
    matrix = segno.make_qr(url, error="l").matrix_iter(border=2)
    return half_blocks([[not dark for dark in row] for row in matrix])


def qr_svg(url: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue()
