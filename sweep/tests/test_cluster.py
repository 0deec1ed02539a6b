"""A sweep on a scheduler and workers that are separate processes, on loopback."""

import gc
import os
import shlex
import signal
import socket
import sys
from types import SimpleNamespace

import pytest
from distributed import Client
from distributed.versions import get_versions

from mothloom_sweep import monitor, tls
from mothloom_sweep.errors import SweepError
from mothloom_sweep.remote_code import create_coordinator
from mothloom_sweep.worker import GameRunner
from processes import (
    GAME,
    LOOPBACK,
    ONE_GAME,
    PLAIN_DASK,
    SWEEP,
    TIMEOUT,
    Processes,
    game,
    has_ended,
    one_machine,
    read_until,
    sweep,
    until,
)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A plain scheduler and one plain worker, which have neither our package nor the game."""
    started = Processes(tmp_path_factory.mktemp("cluster"))
    try:
        _, address = started.scheduler(*PLAIN_DASK, "scheduler", *LOOPBACK)
        worker = started.worker("lasting", *PLAIN_DASK, "worker", address, "--no-nanny", *LOOPBACK)
        with Client(address) as client:
            client.wait_for_workers(1, timeout=TIMEOUT)
            yield SimpleNamespace(
                address=address,
                client=client,
                worker=worker,
                flag=f"--scheduler={address}",
                directory=started.directory / "lasting",
            )
    finally:
        started.kill_all()


def test_the_lines_are_one_machines_though_a_worker_is_killed_part_way(cluster, processes):
    doomed = processes.worker("doomed", SWEEP, "worker", cluster.address)
    cluster.client.wait_for_workers(2, timeout=TIMEOUT)
    workers = cluster.client.scheduler_info()["workers"]
    address = next(address for address, it in workers.items() if it["name"] == "doomed")
    levels = ["dusk-1", "dusk-3"]
    names = ["--bot", "steady", "novice", "--level", *levels]
    running = processes.sweep(cluster.flag, *names, "--runs", "60", "--json")
    first_line = running.stdout.readline()

    def freeze_in_a_game():
        doomed.suspend()
        if doomed.children():
            return True
        doomed.resume()
        return False

    # Frozen, it cannot hand in the batches that the scheduler says it has.
    until(freeze_in_a_game)
    assert cluster.client.processing()[address]
    assert running.poll() is None
    doomed.send_signal(signal.SIGKILL)
    assert doomed.wait() == -signal.SIGKILL

    rest, log = running.communicate(timeout=TIMEOUT)
    assert running.wait() == 0, log
    assert b"workers: 2" in log
    assert first_line + rest == one_machine(["--bot=steady", "--bot=novice"], levels, "--runs=60")


def test_a_level_with_its_pack_and_a_bot_with_its_module_are_sent(cluster, tmp_path):
    game("new-pack", tmp_path / "meadow", check=True)
    level = sorted((tmp_path / "meadow" / "levels").iterdir())[-1]
    here = tmp_path / "my work"
    here.mkdir()
    (here / "buttons.py").write_text("HELD = 'left throw'")
    bot = "import sys, buttons\nprint('hello', file=sys.stderr)\n"
    (here / "mine.py").write_text(bot + "for _ in sys.stdin: print(buttons.HELD, flush=True)")
    command = f"--bot-command={shlex.quote(sys.executable)} mine.py"
    options = ["--runs=2", "--max-ticks=300"]
    names = [command, "--bot=novice", "--level", level, "--send", "buttons.py"]
    done = sweep(cluster.flag, *names, *options, "--json", cwd=here)
    assert done.stdout == one_machine([command, "--bot=novice"], [level], *options, cwd=here)
    assert done.stderr.count(b"hello\n") == 2
    assert list(cluster.directory.rglob("mothloom*")) == []


def test_a_workers_own_game_must_play_as_ours_does(cluster, tmp_path):
    other = tmp_path / "other"
    # The same version, with other rules.
    other.write_text(
        '#!/bin/sh\n[ "$1" = simulate ] && set -- "$@" --forbid-cuts\n'
        f'exec {shlex.quote(GAME)} "$@"'
    )
    other.chmod(0o700)
    done = sweep(cluster.flag, *ONE_GAME, "--worker-program", other)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"has a different game" in done.stderr


def test_ctrl_c_stops_the_games_on_the_workers(cluster, processes, stuck_bot):
    names = ["--bot-command", stuck_bot.command, "--level=dusk-1", "--runs=1"]
    running = processes.sweep(cluster.flag, *names, "--worker-program", GAME)
    playing = stuck_bot.wait_until_playing()
    running.send_signal(signal.SIGINT)
    assert running.wait(TIMEOUT) == 130
    until(lambda: all(map(has_ended, playing)))
    assert list(cluster.directory.rglob("mothloom*")) == []


def test_killed_sweep_leaves_no_game_file_or_plugin(cluster, processes, stuck_bot):
    names = ["--bot-command", stuck_bot.command, "--level=dusk-1", "--runs=1"]
    running = processes.sweep(cluster.flag, *names, "--worker-program", GAME)
    playing = stuck_bot.wait_until_playing()

    def count_coordinators():
        gc.collect()
        return sum(type(value).__name__ == "SweepCoordinator" for value in gc.get_objects())

    assert cluster.client.run_on_scheduler(count_coordinators)
    assert list(cluster.directory.glob("*/*/mothloom*"))
    running.kill()
    until(lambda: all(map(has_ended, playing)))
    until(lambda: not list(cluster.directory.glob("*/*/mothloom*")))
    until(lambda: cluster.client.run_on_scheduler(count_coordinators) == 0)


def test_worker_with_different_copy_of_absolute_bot_stops_sweep(cluster, tmp_path):
    # This absolute path resolves to a different directory in the client and in the worker.
    bot_path = "/proc/self/cwd/versioned.sh"
    (tmp_path / "versioned.sh").write_text("new version")
    (cluster.directory / "versioned.sh").write_text("old version")
    command = f"sh -c 'while read line; do echo throw; done' {bot_path}"
    flags = [cluster.flag, "--bot-command", command, "--level=dusk-1", "--runs=1", "--json"]
    flags += ["--max-ticks=5", "--worker-program", GAME]
    done = sweep(*flags, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, b"")
    assert f"{bot_path} differs between machines" in done.stderr.decode()
    assert b"on the worker lasting" in done.stderr


def test_unencrypted_scheduler_is_accepted_only_from_same_user(cluster, monkeypatch):
    assert tls.negotiate_endpoint(cluster.address, "client", None, TIMEOUT).protocol == "tcp"
    other_uid = os.getuid() + 1
    monkeypatch.setattr(os, "getuid", lambda: other_uid)
    with pytest.raises(SweepError, match="does not use TLS"):
        tls.negotiate_endpoint(cluster.address, "client", None, TIMEOUT)


def test_worker_without_tls_rejects_other_listen_address(cluster):
    done = sweep("worker", cluster.address, "--host=127.0.0.2")
    assert done.returncode == 2
    assert b"may listen only on 127.0.0.1" in done.stderr


def test_worker_suspended_during_or_before_sweep_is_skipped_then_rejoins(
    cluster, processes, tmp_path
):
    """Dask itself would keep this worker's batches for five minutes."""
    [address] = cluster.client.nthreads()
    start_path, gate_path = tmp_path / "started", tmp_path / "gate"
    script = 'touch "$0"; until [ -e "$1" ]; do sleep 0.1; done; while read line; do echo; done'
    command = "--bot-command=" + shlex.join(["sh", "-c", script, str(start_path), str(gate_path)])
    options = ["--runs=4", "--max-ticks=5", f"--bot-timeout={TIMEOUT}"]
    cluster_flags = [cluster.flag, "--worker-program", GAME, f"--wait={TIMEOUT}"]
    running = processes.sweep(*cluster_flags, command, "--level=dusk-1", *options, "--json")
    until(start_path.exists)
    skip_message = f"skipping the worker lasting ({address})".encode()
    cluster.worker.suspend()
    try:
        read_until(running.stderr, skip_message)
        assert not cluster.client.processing()[address]
        started_later = processes.sweep(*cluster_flags, *ONE_GAME)
        read_until(started_later.stderr, skip_message)
        started_later.kill()
        gate_path.touch()
    finally:
        cluster.worker.resume()
    lines, log = running.communicate(timeout=TIMEOUT)
    assert running.wait() == 0, log
    assert f"the worker lasting ({address}) has rejoined" in log.decode()
    assert lines == one_machine([command], ["dusk-1"], *options)


def test_a_scheduler_that_dies_part_way_is_reported(processes, stuck_bot):
    scheduler, address = processes.scheduler(*PLAIN_DASK, "scheduler", *LOOPBACK)
    processes.worker("worker", SWEEP, "worker", address)
    with Client(address) as client:
        client.wait_for_workers(1, timeout=TIMEOUT)
    names = ["--bot-command", stuck_bot.command, "--level=dusk-1", "--runs=1"]
    running = processes.sweep("--scheduler", address, *names, "--worker-program", GAME, "--wait=5")
    playing = stuck_bot.wait_until_playing()
    scheduler.kill()
    _, log = running.communicate(timeout=TIMEOUT)
    assert running.wait() == 1
    assert log.splitlines()[-1].startswith(b"lost touch with the")
    until(lambda: all(map(has_ended, playing)))


def test_a_scheduler_with_no_workers_is_reported(processes):
    scheduler, address = processes.scheduler(SWEEP, "scheduler")
    assert {it.laddr.ip for it in scheduler.net_connections("inet")} == {"127.0.0.1"}
    done = sweep("--scheduler", address, "--wait=2", *ONE_GAME)
    assert (done.returncode, done.stdout) == (1, b"")
    assert f"{address} has had no workers for 2 s" in done.stderr.decode()


@pytest.mark.parametrize("is_listening", [False, True])
def test_a_scheduler_that_is_absent_or_silent_is_reported(is_listening):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        if is_listening:
            taken.listen()
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        done = sweep("--scheduler", address, "--wait=1", *ONE_GAME)
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.decode().startswith(f"cannot reach a scheduler at {address} in 1 s")


@pytest.mark.parametrize(("package", "version"), [("python", "3.9.1"), ("distributed", "2024.1.0")])
def test_a_worker_with_another_version_is_named(cluster, monkeypatch, package, version):
    ours = get_versions()
    ours["packages"][package] = version
    monkeypatch.setattr(monitor, "get_versions", lambda: ours)
    runner = GameRunner(GAME, {}, ".", [], [])
    with Client(cluster.address) as client:
        client.register_plugin(create_coordinator("test", client.id, runner), name="test")
        with pytest.raises(SweepError, match=r"the worker lasting \(tcp://.*\) has Python"):
            monitor.WorkerMonitor(client, "test", TIMEOUT, print).wait_for_workers()
