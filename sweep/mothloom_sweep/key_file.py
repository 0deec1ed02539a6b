"""The cluster's key file: one private key and its self-signed certificate, in PEM format.

Every member presents this certificate and trusts no other, so holding the file is membership.
"""

import os
import shlex
import ssl
import stat
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from .errors import SweepError

# Fixed dates, so that neither an incorrect clock nor expiry can exclude a machine.
VALID_FROM = datetime(1970, 1, 1, tzinfo=UTC)
VALID_UNTIL = datetime(9999, 12, 31, tzinfo=UTC)


def get_default_path() -> Path:
    config_directory = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(config_directory, "mothloom", "sweep.key")


def create_if_missing(path: Path) -> bool:
    """Returns `True` if it created `path`. An existing file is never modified."""
    if os.path.lexists(path):
        return False
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The temporary file has mode 0600. Linking is atomic, and fails if `path` exists.
        with tempfile.NamedTemporaryFile(dir=path.parent) as file, suppress(FileExistsError):
            file.write(generate_pem())
            file.flush()
            os.link(file.name, path)
            return True
    except OSError as error:
        raise SweepError(
            f"cannot create the key file {path}: {error.strerror}. "
            "Choose another path with --key-file."
        ) from None
    return False


def generate_pem() -> bytes:
    # Imported here because only a scheduler's first start needs it.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Mothloom sweep")
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=VALID_FROM,
        not_valid_after=VALID_UNTIL,
    ).sign(key, hashes.SHA256())
    encoding = serialization.Encoding.PEM
    key_pem = key.private_bytes(
        encoding, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return key_pem + certificate.public_bytes(encoding)


def validate_file(path: Path) -> None:
    """Raises `SweepError` unless `path` is a key file that only its owner can access."""
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_cert_chain(path, password="")
        mode = stat.S_IMODE(path.stat().st_mode)
    except OSError as error:
        is_malformed = isinstance(error, ssl.SSLError)
        cause = "expected a PEM private key and certificate" if is_malformed else error.strerror
        raise SweepError(
            f"cannot load the key file {path}: {cause}. "
            "--key-file must name a file that `scripts/sweep scheduler` created."
        ) from None
    if mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise SweepError(
            f"the key file {path} is accessible to other users (mode {mode:04o}). "
            f"Run: chmod 600 {shlex.quote(str(path))}"
        )
