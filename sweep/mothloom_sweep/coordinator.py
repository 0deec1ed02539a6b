"""The part of a sweep that runs on the scheduler.

It installs the sweep's runner on each worker, keeps batches away from workers that do not respond,
and removes the runner when the client disconnects. Dask's own worker plugins do none of this: they
block on a suspended worker, and outlive their client.

Its source is sent to the scheduler, so it must not import another module of this package.
"""

import asyncio
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from distributed import Scheduler, SchedulerPlugin
from distributed.core import Status
from distributed.metrics import time
from distributed.scheduler import WorkerState, heartbeat_interval

# Seconds.
CHECK_INTERVAL = 0.25
RETRY_INTERVAL = 1
MIN_HEARTBEAT_TIMEOUT = 5
# In a large cluster Dask lengthens the interval between heartbeats.
MAX_MISSED_HEARTBEATS = 3

Availability = Literal["starting", "ready", "unresponsive", "failed"]


class WorkerReport(TypedDict):
    name: str
    thread_count: int
    versions: dict[str, Any]
    availability: Availability
    # Why the runner could not be installed, if `availability` is "failed".
    error: str


@dataclass
class Member:
    """One connection of one worker. A worker that rejoins is a new member."""

    worker: WorkerState
    availability: Availability = "starting"
    error: str = ""
    is_paused_by_sweep: bool = False


class SweepCoordinator(SchedulerPlugin):
    """`runner` is a pickled worker plugin. Each batch's key is `(sweep_id, index)`."""

    def __init__(self, sweep_id: str, client_id: str, runner: bytes) -> None:
        self.sweep_id, self.client_id, self.runner = sweep_id, client_id, runner

    async def start(self, scheduler: Scheduler) -> None:
        if self.client_id not in scheduler.clients:
            raise ConnectionError(f"the client {self.client_id} has disconnected")
        self.scheduler = scheduler
        self.members: dict[asyncio.Task[None], Member] = {}
        self.stopped = asyncio.get_running_loop().create_future()
        register_handler(scheduler)
        for address in scheduler.workers:
            self.add_worker(scheduler, address)

    def add_worker(self, scheduler: Scheduler, worker: str) -> None:
        member = Member(scheduler.workers[worker])
        task = asyncio.create_task(self.manage_member(member))
        self.members[task] = member
        task.add_done_callback(self.members.pop)

    def remove_client(self, scheduler: Scheduler, client: str) -> None:
        if client == self.client_id:
            self.stop_sweep()

    async def report_workers(self) -> dict[str, WorkerReport]:
        return {
            member.worker.address: WorkerReport(
                name=str(member.worker.name),
                thread_count=member.worker.nthreads,
                versions=member.worker.versions,
                availability=member.availability,
                error=member.error,
            )
            for member in self.members.values()
            if is_connected(member.worker)
        }

    def stop_sweep(self) -> None:
        self.stopped.set_result(None)
        self.scheduler.remove_plugin(self.sweep_id)

    async def stop_and_wait(self) -> None:
        """Returns when every ready worker has removed the runner."""
        self.stop_sweep()
        tasks = [task for task, member in self.members.items() if member.availability == "ready"]
        if tasks:
            await asyncio.wait(tasks)

    async def manage_member(self, member: Member) -> None:
        installation = asyncio.create_task(self.install_runner(member))
        await self.monitor_member(member, installation)
        self.resume_member(member)
        # An installation that is in progress must not complete after the removal.
        is_installed = await installation
        # A suspended worker removes the runner when it resumes.
        while is_installed and is_connected(member.worker):
            if not isinstance(await self.send_request(member, op="plugin-remove"), Exception):
                return
            await asyncio.sleep(RETRY_INTERVAL)

    async def install_runner(self, member: Member) -> bool:
        """Retries while `member` is active. Returns `True` on success."""
        while self.is_active(member):
            response = await self.send_request(member, op="plugin-add", plugin=self.runner)
            if isinstance(response, Exception):
                member.error = str(response) or repr(response)
            else:
                member.error = response.get("exception_text", "")
            if not member.error:
                return True
            await asyncio.sleep(RETRY_INTERVAL)
        return False

    async def monitor_member(self, member: Member, installation: asyncio.Task[bool]) -> None:
        last_seen = member.worker.last_seen
        heartbeat_age = time() - last_seen
        while self.is_active(member):
            interval = heartbeat_interval(len(self.scheduler.workers))
            if heartbeat_age > max(MIN_HEARTBEAT_TIMEOUT, MAX_MISSED_HEARTBEATS * interval):
                member.availability = "unresponsive"
            elif installation.done():
                member.availability = "ready"
            else:
                member.availability = "failed" if member.error else "starting"
            if member.availability == "ready":
                self.resume_member(member)
            else:
                self.pause_member(member)
            events = [self.stopped] if installation.done() else [self.stopped, installation]
            await asyncio.wait(events, timeout=CHECK_INTERVAL, return_when=asyncio.FIRST_COMPLETED)
            # Counting checks excludes any time for which the scheduler itself was suspended.
            has_heartbeat = member.worker.last_seen != last_seen
            heartbeat_age = 0 if has_heartbeat else heartbeat_age + CHECK_INTERVAL
            last_seen = member.worker.last_seen

    def pause_member(self, member: Member) -> None:
        """Stops assigning tasks to the worker, and reschedules its batches and unread results."""
        worker = member.worker
        if worker.status == Status.running:
            member.is_paused_by_sweep = True
            self.scheduler.handle_worker_status_change(Status.paused, worker, self.sweep_id)
        keys = [task.key for task in [*worker.processing, *worker.has_what]]
        batch_keys = [key for key in keys if isinstance(key, tuple) and key[0] == self.sweep_id]
        if batch_keys:
            self.scheduler.transitions(dict.fromkeys(batch_keys, "released"), self.sweep_id)

    def resume_member(self, member: Member) -> None:
        if member.is_paused_by_sweep and member.worker.status == Status.paused:
            self.scheduler.handle_worker_status_change(Status.running, member.worker, self.sweep_id)
        member.is_paused_by_sweep = False

    async def send_request(self, member: Member, **message: Any) -> Any:
        """Returns the worker's response, or the exception if the request failed."""
        address = member.worker.address
        responses = await self.scheduler.broadcast(
            msg={**message, "name": self.sweep_id}, workers=[address], on_error="return"
        )
        return responses[address]

    def is_active(self, member: Member) -> bool:
        return not self.stopped.done() and is_connected(member.worker)


def register_handler(scheduler: Scheduler) -> None:
    """Dask caches a handler permanently, so this one holds no reference to a coordinator."""

    async def call_coordinator(sweep_id: str, method: str) -> Any:
        if sweep_id not in scheduler.plugins:
            raise ConnectionError("the scheduler has ended this sweep")
        return await getattr(scheduler.plugins[sweep_id], method)()

    scheduler.handlers["call_sweep_coordinator"] = call_coordinator


def is_connected(worker: WorkerState) -> bool:
    return worker.status != Status.closed
