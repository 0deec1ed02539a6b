"""Starts a cluster on this machine, or connects to a scheduler."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import dask
from dask.system import CPU_COUNT
from distributed import Client, SpecCluster
from distributed.comm import inproc
from distributed.versions import VersionMismatchWarning

from . import tls
from .errors import SweepError
from .scratch import configure_scratch_directory
from .servers import SweepScheduler, SweepWorker

# Seconds. Closing is a courtesy to the scheduler, which may be gone.
CLOSING_TIME = 3


def local_cluster() -> SpecCluster:
    """A scheduler and a worker inside this process, with no port that another user could reach.

    Threads are enough, since each of them only waits for a game.
    """
    # It is only a name, but Dask would look for a route to the internet to choose one.
    inproc.global_manager._ip = "127.0.0.1"
    configure_scratch_directory()
    # Otherwise the scheduler removes its only worker after this process is suspended for long.
    dask.config.set({"distributed.scheduler.worker-ttl": None})
    options = {"protocol": "inproc", "dashboard": False}
    worker = {**options, "nthreads": CPU_COUNT, "memory_limit": 0}
    return SpecCluster(
        scheduler={"cls": SweepScheduler, "options": options},
        workers={"local": {"cls": SweepWorker, "options": worker}},
        silence_logs=logging.CRITICAL,
    )


@contextmanager
def connect(address: str | None, key_path: Path | None, wait: int) -> Iterator[Client]:
    # What goes wrong is reported once, in plain words, by whoever catches it.
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore", VersionMismatchWarning)
    with ExitStack() as stack:
        cluster: SpecCluster | str
        if address is None:
            cluster = stack.enter_context(local_cluster())
        else:
            endpoint = tls.negotiate_endpoint(address, "client", key_path, wait)
            stack.enter_context(dask.config.set(endpoint.settings))
            cluster = endpoint.address
        try:
            client = Client(cluster, timeout=wait)
        except OSError as error:
            raise SweepError(f"cannot connect to the scheduler at {address}: {error}") from None
        try:
            yield client
        finally:
            with suppress(OSError):
                client.close(timeout=CLOSING_TIME)
