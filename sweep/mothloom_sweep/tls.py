"""Dask's settings for mutual TLS, and the handshake that verifies them against a scheduler.

Dask retries a rejected handshake without reporting the cause, so the first one is made here.
"""

import ipaddress
import os
import select
import socket
import ssl
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import dask
import psutil
from distributed import Security
from distributed.comm.addressing import parse_address, parse_host_port, unparse_host_port

from . import key_file
from .errors import SweepError

Role = Literal["scheduler", "worker", "client"]

DEFAULT_PORT = 8786
# Seconds.
RETRY_INTERVAL = 0.25
MAX_HANDSHAKE_TIME = 30
PLAINTEXT_GREETING_TIMEOUT = 0.1


@dataclass(frozen=True)
class Endpoint:
    """A scheduler's address, and the Dask settings with which a connection to it succeeds."""

    address: str
    settings: dict[str, Any]

    @property
    def protocol(self) -> str:
        return parse_address(self.address)[0]


def select_key_file(role: Role, key_path: Path | None) -> Path | None:
    """Returns `None` if `key_path` is unset and Dask's configuration has certificates."""
    if key_path is not None:
        return key_path
    configured = Security().get_tls_config_for_role(role)
    return None if configured["ca_file"] and configured["cert"] else key_file.get_default_path()


def load_settings(role: Role, key_path: Path | None) -> dict[str, Any]:
    """Returns settings under which Dask rejects every unencrypted listener and connection."""
    settings: dict[str, Any] = {"distributed.comm.require-encryption": True}
    if key_path is not None:
        key_file.validate_file(key_path)
        for name in ["ca-file", f"{role}.cert", f"{role}.key"]:
            settings[f"distributed.comm.tls.{name}"] = str(key_path.absolute())
    return settings


def remove_protocol(address: str) -> str:
    return address.rpartition("://")[2]


def negotiate_endpoint(
    address: str, role: Role, key_path: Path | None, timeout: float, server_name: str | None = None
) -> Endpoint:
    """Retries until the scheduler responds. Raises `SweepError` after `timeout` seconds."""
    try:
        host, port = parse_host_port(remove_protocol(address), DEFAULT_PORT)
        host.encode("idna")
        if not (host and 0 < port < 2**16):
            raise ValueError("expected a host, and a port from 1 to 65535")
    except ValueError as error:
        message = f"invalid scheduler address {address!r} ({error}); write it like 10.0.0.5:8786"
        raise SweepError(message, 2) from None
    deadline = time.monotonic() + timeout
    while (remaining_time := deadline - time.monotonic()) > 0:
        attempt_timeout = min(remaining_time, MAX_HANDSHAKE_TIME)
        with suppress(OSError), socket.create_connection((host, port), attempt_timeout) as stream:
            peer = stream.getpeername()[:2]
            # An unencrypted scheduler sends first. It would log a traceback for a TLS handshake.
            if not has_greeting(stream):
                settings = perform_handshake(stream, address, role, key_path, server_name)
                if settings is not None:
                    return Endpoint(f"tls://{unparse_host_port(*peer)}", settings)
            is_tls_requested = key_path is not None or address.startswith("tls://")
            if not is_tls_requested and is_own_loopback_listener(*peer):
                return Endpoint(f"tcp://{unparse_host_port(*peer)}", {})
            raise SweepError(
                f"the server at {address} does not use TLS, so it cannot be authenticated. "
                "Start it with `scripts/sweep scheduler`, and pass its key with --key-file."
            )
        time.sleep(RETRY_INTERVAL)
    raise SweepError(
        f"cannot reach a scheduler at {address} in {timeout:g} s. "
        "Check that it is running, and that its --host is that address."
    )


def has_greeting(stream: socket.socket) -> bool:
    is_readable = select.select([stream], [], [], PLAINTEXT_GREETING_TIMEOUT)[0]
    return bool(is_readable and stream.recv(1, socket.MSG_PEEK))


def perform_handshake(
    stream: socket.socket, address: str, role: Role, key_path: Path | None, server_name: str | None
) -> dict[str, Any] | None:
    """Returns the settings that succeeded, or `None` if the peer does not use TLS.

    Raises `OSError` if a retry may succeed, and `SweepError` if it cannot.
    """
    # The file is read after connecting, since a scheduler on this machine may have just created it.
    selected_path = select_key_file(role, key_path)
    is_key_missing = key_path is None and selected_path is not None and not selected_path.exists()
    settings = {} if is_key_missing else load_settings(role, selected_path)
    # A context that trusts no certificate still detects whether the peer uses TLS.
    context = (
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if is_key_missing
        else create_context(role, settings)
    )
    context.check_hostname = False
    is_handshake_complete = False
    try:
        with context.wrap_socket(stream, server_hostname=server_name) as tls_stream:
            is_handshake_complete = True
            # TLS 1.3 reports a rejected client certificate at the first read.
            if not tls_stream.recv(1):
                raise ConnectionResetError
        return settings
    except ssl.SSLEOFError:
        raise
    except ssl.SSLError as error:
        if is_handshake_complete or isinstance(error, ssl.SSLCertVerificationError):
            raise create_key_error(address, selected_path, is_key_missing) from None
    return None


def create_context(role: Role, settings: dict[str, Any]) -> ssl.SSLContext:
    try:
        with dask.config.set(settings):
            context: ssl.SSLContext = Security().get_connection_args(role)["ssl_context"]
    except OSError as error:
        files = Security().get_tls_config_for_role(role)
        raise SweepError(
            f"cannot load the certificates {files['ca_file']} and {files['cert']}: {error}"
        ) from None
    return context


def create_key_error(address: str, key_path: Path | None, is_key_missing: bool) -> SweepError:
    if is_key_missing:
        cause = f"requires a key file, and {key_path} does not exist"
    else:
        cause = f"uses a different key from {key_path or 'the configured certificate'}"
    return SweepError(
        f"the scheduler at {address} {cause}. "
        "Copy the key file that the scheduler names when it starts, and pass it with --key-file."
    )


def is_own_loopback_listener(ip: str, port: int) -> bool:
    """Returns `True` if `ip` is a loopback address and a process of this user listens there.

    That is a plain `dask scheduler`. Any other unencrypted peer could be impersonating one.
    """
    address = ipaddress.ip_address(ip)
    if not address.is_loopback:
        return False
    bound_addresses = {(ip, port), ("0.0.0.0" if address.version == 4 else "::", port)}
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.uids().real == os.getuid() and any(
                connection.status == psutil.CONN_LISTEN and connection.laddr in bound_addresses
                for connection in process.net_connections("tcp")
            ):
                return True
    return False
