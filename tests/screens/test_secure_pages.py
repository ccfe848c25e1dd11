import asyncio
import ssl
from contextlib import closing
from datetime import timedelta

import aiohttp
import pytest
from cryptography import x509

from host.screens.web import guards
from host.screens.web.certificate import tls_context
from host.screens.web.handsets import Handsets
from host.screens.web.server import PhoneServer, Sound


def test_the_certificate_is_one_that_apple_takes_and_is_kept_while_it_fits(tmp_path):
    file = tmp_path / "certificate.pem"
    file.write_text("damaged")
    tls_context(file, "192.168.1.9")
    made = file.read_bytes()
    certificate = x509.load_pem_x509_certificate(made)
    extension = certificate.extensions.get_extension_for_class
    assert certificate.signature_hash_algorithm.name == "sha256"
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(days=825)
    assert list(extension(x509.ExtendedKeyUsage).value) == [x509.oid.ExtendedKeyUsageOID.SERVER_AUTH]
    assert "192.168.1.9" in str(extension(x509.SubjectAlternativeName).value)
    tls_context(file, "192.168.1.9")
    assert file.read_bytes() == made
    tls_context(file, "192.168.1.10")
    assert file.read_bytes() != made


@pytest.mark.parametrize(
    ("rate", "packets"),
    [
        (None, [b"00"]),
        (5, []),
        (16000, [b"0"]),
        (16000, [bytes(guards.MAX_SOUND_BYTES + 2)]),
        (8000, [bytes(60000)] * 9),
    ],
    ids=["unannounced", "rate", "half a sample", "too large", "too fast"],
)
def test_bad_sound_closes_that_connection(tmp_path, rate, packets):
    async def send(server):
        trusting = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        address = server.microphone_url.replace("microphone", "sound-socket")
        async with aiohttp.ClientSession() as session, session.ws_connect(address, ssl=trusting) as socket:
            if rate:
                await socket.send_json({"type": "listen", "rate": rate})
            for packet in packets:
                await socket.send_bytes(packet)
            return [message.json()["type"] async for message in socket], socket.close_code

    with closing(PhoneServer("en", 0, "127.0.0.1")) as server:
        server.start(Sound(Handsets(), tmp_path / "certificate.pem", is_required=True))
        answers, code = asyncio.run(asyncio.wait_for(send(server), 20))
    assert answers in ([], ["listening"]) and code != aiohttp.WSCloseCode.OK
