"""`scripts/sweep scheduler` and `scripts/sweep worker` admit only holders of the key file."""

import os
import socket
import ssl
import stat
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from mothloom_sweep import key_file, scratch
from mothloom_sweep.errors import SweepError
from processes import GAME, ONE_GAME, SWEEP, TIMEOUT, Processes, connect_client, one_machine, sweep

# A new network namespace has no route out, so a wildcard address is reachable from nowhere.
ISOLATE_NETWORK = ["unshare", "--net", "--map-root-user"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Each process is given flags and settings that ask for an unencrypted port."""
    started = Processes(tmp_path_factory.mktemp("cluster"))
    key_path = started.directory / "room.key"
    command = ["env", "DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION=False", SWEEP]
    flags = ["--key-file", key_path, "--protocol=tcp", "--dashboard"]
    flags += ["--dashboard-address=127.0.0.1:0"]
    try:
        scheduler, address = started.scheduler(
            *command, "scheduler", "--host=tcp://127.0.0.2", "--jupyter", *flags
        )
        host_port = address.removeprefix("tls://")
        flags += ["--listen-address", f"tcp://127.0.0.3:{find_free_port('127.0.0.3')}"]
        worker = started.worker("member", *command, "worker", f"tcp://{host_port}", *flags)
        with connect_client(address, key_path) as client:
            client.wait_for_workers(1, timeout=TIMEOUT)
        yield SimpleNamespace(address=host_port, key_path=key_path, servers=[scheduler, worker])
    finally:
        started.kill_all()


@pytest.fixture
def other_key_path(tmp_path):
    key_file.create_if_missing(tmp_path / "other.key")
    return tmp_path / "other.key"


def find_free_port(host):
    with socket.create_server((host, 0)) as server:
        return server.getsockname()[1]


def is_admitted(address, key_path):
    """Returns `True` if Dask sends its handshake to a TLS client that presents `key_path`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if key_path is not None:
        context.load_cert_chain(key_path)
    with (
        socket.create_connection(address, TIMEOUT) as stream,
        suppress(ssl.SSLError, ConnectionError),
        context.wrap_socket(stream) as tls_stream,
    ):
        return bool(tls_stream.recv(1))
    return False


def test_every_open_port_requires_the_key(cluster, other_key_path):
    for server in cluster.servers:
        connections = server.net_connections("inet")
        [address] = [entry.laddr for entry in connections if entry.status == psutil.CONN_LISTEN]
        assert is_admitted(address, cluster.key_path)
        assert not is_admitted(address, other_key_path)
        assert not is_admitted(address, None)


def test_sweep_with_the_key_prints_the_lines_of_simulate(cluster):
    flags = ["--key-file", cluster.key_path, "--worker-program", GAME]
    done = sweep("--scheduler", cluster.address, *flags, *ONE_GAME)
    assert done.stdout == one_machine(["--bot=steady"], ["dusk-1"], "--runs=1"), done.stderr


@pytest.mark.parametrize(("role", "has_key"), [("worker", False), ("client", True)])
def test_missing_or_wrong_key_is_reported(cluster, default_key_path, other_key_path, role, has_key):
    command = ["worker"] if role == "worker" else [*ONE_GAME, "--scheduler"]
    done = sweep(*command, cluster.address, *(["--key-file", other_key_path] if has_key else []))
    cause = f"different key from {other_key_path}" if has_key else f"{default_key_path} does not"
    assert (done.returncode, done.stdout) == (1, b"")
    message = done.stderr.decode().splitlines()[-1]
    assert cause in message
    assert "--key-file" in message
    assert b"Traceback" not in done.stderr


@pytest.mark.parametrize("flag", ["--host=", "--host=0.0.0.0", "--interface=lo"])
def test_any_host_flag_opens_one_tls_port(processes, other_key_path, flag):
    isolation = ISOLATE_NETWORK if flag.startswith("--host") else []
    if subprocess.run([*isolation, "true"]).returncode:
        pytest.skip("this user cannot create a network namespace")
    command = [*isolation, SWEEP, "scheduler", flag, "--key-file", other_key_path]
    scheduler, address = processes.scheduler(*command)
    assert address.startswith("tls://")
    if isolation:
        tables = Path(f"/proc/{scheduler.pid}/net").glob("tcp*")
        rows = [row for table in tables for row in table.read_text().splitlines()[1:]]
        ports = {int(row.split()[1].rpartition(":")[2], 16) for row in rows}
    else:
        ports = {entry.laddr.port for entry in scheduler.net_connections("inet")}
    assert ports == {int(address.rpartition(":")[2])}


def test_key_file_is_private_and_never_overwritten(other_key_path):
    assert stat.S_IMODE(other_key_path.stat().st_mode) == 0o600
    other_key_path.write_text("not a key")
    assert not key_file.create_if_missing(other_key_path)
    with pytest.raises(SweepError, match=r"cannot load the key file .*other\.key: expected a PEM"):
        key_file.validate_file(other_key_path)
    assert other_key_path.read_text() == "not a key"


def test_key_file_readable_by_others_is_rejected(other_key_path):
    other_key_path.chmod(0o644)
    with pytest.raises(SweepError, match="chmod 600"):
        key_file.validate_file(other_key_path)


def test_scratch_directory_writable_by_others_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    usual_path = scratch.create_private_directory()
    assert scratch.create_private_directory() == usual_path
    usual_path.chmod(0o777)
    fallback_path = scratch.create_private_directory()
    assert fallback_path != usual_path
    assert stat.S_IMODE(os.stat(fallback_path).st_mode) == 0o700
