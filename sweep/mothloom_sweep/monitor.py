"""Reports changes in a sweep's workers, and checks their number and versions."""

import time
from collections.abc import Callable
from typing import Any

from distributed import Client
from distributed.versions import get_versions

from .coordinator import WorkerReport
from .errors import SweepError

# Seconds.
POLL_TIME = 0.5
# A timeout that fires this many seconds late means that this process was suspended.
SUSPEND_THRESHOLD = 2


class WorkerMonitor:
    def __init__(
        self, client: Client, sweep_id: str, wait: int, say: Callable[[str], None]
    ) -> None:
        self.client, self.sweep_id, self.wait, self.say = client, sweep_id, wait, say
        assert client.scheduler is not None
        self.scheduler, self.address = client.scheduler, client.scheduler.address
        # Both map addresses to reports. A usable worker is ready, or is receiving the runner.
        self.usable: dict[str, WorkerReport] = {}
        self.skipped: dict[str, WorkerReport] = {}
        self.polled = time.monotonic()

    @property
    def total_threads(self) -> int:
        return sum(report["thread_count"] for report in self.usable.values())

    def poll(self) -> None:
        """May be called as often as one likes."""
        if time.monotonic() - self.polled >= POLL_TIME:
            self.wait_for_workers()

    def wait_for_workers(self) -> None:
        self.refresh()
        if not self.usable:
            self.say(f"waiting up to {self.wait} s for a worker")
        # Counting polls excludes any time for which this process was suspended.
        remaining_polls = self.wait / POLL_TIME
        while not self.usable:
            if remaining_polls <= 0:
                workers = "usable workers" if self.skipped else "workers"
                raise SweepError(
                    f"the scheduler at {self.address} has had no {workers} for {self.wait} s; "
                    f"start one with: scripts/sweep worker {self.address}"
                )
            time.sleep(POLL_TIME)
            remaining_polls -= 1
            self.refresh()

    def refresh(self) -> None:
        reports: dict[str, WorkerReport] = self.call_coordinator("report_workers", self.wait)
        self.polled = time.monotonic()
        previous_usable, previous_skipped = self.usable, self.skipped
        self.usable, self.skipped = {}, {}
        for address, report in (previous_usable | previous_skipped).items():
            if address not in reports:
                label = format_worker(address, report)
                self.say(f"{label} has gone; its batches will be played again")
        for address, report in reports.items():
            label = format_worker(address, report)
            if report["availability"] != "unresponsive":
                check_versions(label, report["versions"])
            if report["availability"] in ("starting", "ready"):
                self.usable[address] = report
                if address in previous_skipped:
                    self.say(f"{label} has rejoined")
            else:
                self.skipped[address] = report
                if address not in previous_skipped:
                    is_failed = report["availability"] == "failed"
                    cause = report["error"] if is_failed else "it is not responding"
                    self.say(f"skipping {label}: {cause}")
        if self.usable.keys() - previous_usable.keys():
            self.say(f"workers: {len(self.usable)}, threads: {self.total_threads}")

    def report_unused_workers(self) -> None:
        """Names the workers that a sweep shorter than the heartbeat timeout has skipped."""
        self.refresh()
        for address, report in self.usable.items():
            if report["availability"] == "starting":
                self.say(f"skipped {format_worker(address, report)}: it did not respond in time")

    def call_coordinator(self, method: str, timeout: float) -> Any:
        arguments = {"sweep_id": self.sweep_id, "method": method}
        return self.call_scheduler("call_sweep_coordinator", timeout, **arguments)

    def call_scheduler(self, operation: str, timeout: float, **arguments: str) -> Any:
        """Raises `TimeoutError` where the client's methods would block on a frozen scheduler."""
        request = getattr(self.scheduler, operation)
        while True:
            deadline = time.monotonic() + timeout
            try:
                return self.client.sync(request, callback_timeout=timeout, **arguments)
            except TimeoutError:
                if time.monotonic() < deadline + SUSPEND_THRESHOLD:
                    raise

    def check_scheduler(self) -> None:
        check_versions("the scheduler", self.call_scheduler("versions", self.wait))


def format_worker(address: str, report: WorkerReport) -> str:
    name = report["name"]
    return f"the worker {address}" if name == address else f"the worker {name} ({address})"


def check_versions(who: str, found: dict[str, Any]) -> None:
    """Dask only warns of a mismatch, though it does not promise to work with one."""
    ours, theirs = describe(get_versions()["packages"]), describe(found["packages"])
    if theirs != ours:
        raise SweepError(
            f"{who} has {theirs}, but this machine has {ours}.\n"
            "Start it with scripts/sweep from the same source. MOTHLOOM_PYTHON chooses the Python."
        )


def describe(packages: dict[str, Any]) -> str:
    python = ".".join(packages["python"].split(".")[:2])
    return f"Python {python}, dask {packages['dask']} and distributed {packages['distributed']}"
