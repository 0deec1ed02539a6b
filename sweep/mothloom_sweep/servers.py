"""Dask's scheduler and worker, without their unauthenticated HTTP servers."""

from typing import Any, ClassVar

from distributed import Scheduler, Worker
from distributed.core import Status
from distributed.node import ServerNode

# The reasons with which Dask closes a worker that was suspended or lost its network.
DISCONNECT_REASONS = {
    "scheduler-remove-worker",
    "worker-heartbeat-missing",
    "worker-handle-scheduler-connection-broken",
}


class WithoutHttp(ServerNode):
    """Dask listens for HTTP even when its dashboard is off, and has no setting to prevent it."""

    def start_http_server(self, *args: Any, **kwargs: Any) -> None:
        pass


class SweepScheduler(WithoutHttp, Scheduler):
    pass


class SweepWorker(WithoutHttp, Worker):
    # A class attribute, because Dask's command does not return the instance that it creates.
    was_disconnected: ClassVar[bool] = False

    @classmethod
    async def close_started_instances(cls, reason: str) -> None:
        for worker in list(cls._instances):
            if worker.status in (Status.running, Status.paused, Status.closing):
                await worker.close(reason=reason)

    async def close(  # type: ignore[override]
        self, *, nanny: bool = True, reason: str = "worker-close", **kwargs: Any
    ) -> str | None:
        if reason in DISCONNECT_REASONS and self.status in (Status.running, Status.paused):
            SweepWorker.was_disconnected = True
            # Under --nanny, a nanny that is left open restarts the worker.
            nanny = False
        return await super().close(nanny=nanny, reason=reason, **kwargs)
