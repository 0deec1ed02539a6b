"""Hands a plan's batches to Dask, and gives their results back in order."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import islice

from distributed import Client, Future, KilledWorker, wait
from distributed.client import ClosedClientError

from .connection import CLOSING_TIME
from .errors import SweepError
from .monitor import POLL_TIME, WorkerMonitor
from .plan import Batch, Plan
from .remote_code import batch_task, create_coordinator
from .worker import BatchResult, GameRunner

# Batches that are out at once, for each thread. Few enough that memory stays flat, and enough that
# one slow batch, which holds up the output, does not leave the other threads idle.
WINDOW_PER_THREAD = 8
# Seconds. After this long the fetch is retried, possibly from another worker.
FETCH_TIMEOUT = 5


def play(
    client: Client, monitor: WorkerMonitor, runner: GameRunner, plan: Plan
) -> Generator[tuple[Batch, BatchResult], None, None]:
    """Closing this stops the games that are being played, and removes what was sent."""
    sweep = monitor.sweep_id
    out: deque[tuple[Batch, Future[BatchResult]]] = deque()
    try:
        monitor.check_scheduler()
        client.register_plugin(create_coordinator(sweep, client.id, runner), name=sweep)
        monitor.wait_for_workers()
        batches = enumerate(plan.batches(monitor.total_threads))
        while True:
            room = max(0, WINDOW_PER_THREAD * monitor.total_threads - len(out))
            for index, batch in islice(batches, room):
                out.append((batch, submit(client, sweep, index, plan, batch)))
            if not out:
                monitor.report_unused_workers()
                return
            monitor.poll()
            if result := result_if_ready(out[0][1]):
                yield out.popleft()[0], result
    except KilledWorker as error:
        cause = f"one batch was on {error.allowed_failures + 1} workers in turn as they died"
        raise SweepError(f"{cause}, so Dask gave it up") from None
    except (CancelledError, ClosedClientError):
        raise SweepError(f"lost touch with the scheduler at {monitor.address}") from None
    except OSError as error:
        raise SweepError(f"lost touch with the cluster: {str(error) or 'no answer'}") from None
    finally:
        out.clear()
        # The scheduler may be gone, the client closed, or the coordinator not yet registered.
        with suppress(OSError, RuntimeError, ValueError):
            monitor.call_coordinator("stop_and_wait", CLOSING_TIME)


def submit(client: Client, sweep: str, index: int, plan: Plan, batch: Batch) -> Future[BatchResult]:
    arguments = plan.arguments(batch.bot, batch.level)
    task = batch_task(sweep, arguments, batch.seeds, one_by_one=batch.bot.is_command)
    future: Future[BatchResult] = client.submit(task, key=(sweep, index), priority=-index)
    return future


def result_if_ready(future: Future[BatchResult]) -> BatchResult | None:
    try:
        wait(future, timeout=POLL_TIME)
        # The worker that holds the result may die before it is fetched.
        return future.result(timeout=FETCH_TIMEOUT)
    except TimeoutError:
        return None
