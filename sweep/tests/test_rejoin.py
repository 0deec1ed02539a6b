"""A worker that the scheduler has removed, with the default key file."""

import asyncio
import signal

from distributed import WorkerPlugin

from processes import GAME, SWEEP, TIMEOUT, connect_client, one_machine, sweep, until

GAMES = ["--bot=steady", "--level=dusk-1", "--runs=8", "--max-ticks=100", "--json"]


def test_worker_suspended_at_start_is_skipped_and_rejoins(processes, default_key_path):
    class SignalOnTeardown(WorkerPlugin):
        async def teardown(self, worker):
            signal.raise_signal(signal.SIGTERM)
            await asyncio.sleep(0.2)

    # Dask raises this timeout to its minimum, 5 s. Its default is 5 minutes.
    command = ["env", "DASK_DISTRIBUTED__SCHEDULER__WORKER_TTL=1s", SWEEP, "scheduler"]
    scheduler, address = processes.scheduler(*command)
    laptop = processes.worker("laptop", SWEEP, "worker", address)
    desktop = processes.worker("desktop", SWEEP, "worker", address)
    expected = one_machine(["--bot=steady"], ["dusk-1"], "--runs=8", "--max-ticks=100")
    with connect_client(address, default_key_path) as client:

        def get_worker_names():
            return {worker["name"] for worker in client.scheduler_info()["workers"].values()}

        client.wait_for_workers(2, timeout=TIMEOUT)
        assert {entry.laddr.ip for entry in laptop.net_connections("inet")} == {"127.0.0.1"}
        laptop.suspend()
        done = sweep("--scheduler", address, "--worker-program", GAME, *GAMES)
        assert done.stdout == expected, done.stderr
        until(lambda: get_worker_names() == {"desktop"})

        desktop.send_signal(signal.SIGINT)
        assert desktop.wait(TIMEOUT) == 0
        laptop.resume()
        assert client.submit(pow, 2, 5).result(TIMEOUT) == 32
        assert get_worker_names() == {"laptop"}

        # The signal arrives while the worker is closing because its scheduler has.
        client.register_plugin(SignalOnTeardown())
    scheduler.terminate()
    assert laptop.wait(TIMEOUT) == 0
