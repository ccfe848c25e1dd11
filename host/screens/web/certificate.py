"""A self-signed certificate, since browsers give the microphone only to HTTPS pages."""

import contextlib
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from host.errors import explained
from host.files import write_file
from host.screens.web.network import LOOPBACK

_VALID = timedelta(days=397)  # Apple takes at most 825 days, and Chrome 398
_MARGIN = timedelta(days=2)  # for clocks that are off, and for the evening itself


def tls_context(file: Path, address: str) -> ssl.SSLContext:
    """The certificate is kept while it fits, so that each phone shows its warning only once."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    with explained(f"Cannot keep the phones' certificate in {file}", "Delete it, or set PARTY_HOST_DATA."):
        if not _fits(file, address):
            file.parent.mkdir(parents=True, exist_ok=True)
            write_file(file, _key_and_certificate(address), private=True)
        context.load_cert_chain(file)
    return context


def _fits(file: Path, address: str) -> bool:
    with contextlib.suppress(FileNotFoundError, ValueError, x509.ExtensionNotFound):
        kept, now = x509.load_pem_x509_certificate(file.read_bytes()), datetime.now(UTC)
        names = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        is_valid = kept.not_valid_before_utc < now < kept.not_valid_after_utc - _MARGIN
        return is_valid and ip_address(address) in names.get_values_for_type(x509.IPAddress)
    return False


def _key_and_certificate(address: str) -> bytes:
    key, since = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - _MARGIN
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "party-host")])
    addresses = [x509.IPAddress(ip_address(it)) for it in dict.fromkeys((address, LOOPBACK))]
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), since, since + _VALID
        )
        .add_extension(x509.SubjectAlternativeName([*addresses, x509.DNSName("localhost")]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
