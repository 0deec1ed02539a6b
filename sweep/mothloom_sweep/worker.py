"""All that runs on a worker.

Its text is sent to the workers, so that they need only Dask. It must import nothing else of ours.
"""

import contextlib
import hashlib
import modulefinder
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import TypedDict

import psutil
from distributed import Worker, WorkerPlugin

# The most of a run's standard error that is brought back. It is the end, where the cause is.
MAX_LOG_BYTES = 16 * 1024
# The operating system's own programs are not part of a bot.
SYSTEM_DIRECTORIES = {"/bin", "/usr/bin"}


class BatchResult(TypedDict):
    """A dictionary, so that it unpickles on the client although its class is defined by `exec`."""

    lines: bytes
    log: str
    # What stopped the batch, if anything did.
    error: str | None
    worker_label: str
    bot_hashes: dict[str, str]


def play_batch(
    sweep_id: str, arguments: list[str], seeds: range, one_by_one: bool
) -> "BatchResult":
    """The body of a task. Its source is sent alone, so it cannot use this module's globals."""
    import time

    from distributed import Reschedule, get_worker

    runner = get_worker().plugins.get(sweep_id)
    if runner is None:
        # This worker has just joined. The delay limits the rate of rescheduling.
        time.sleep(0.1)
        raise Reschedule
    return runner.play(arguments, seeds, one_by_one)  # type: ignore[attr-defined,no-any-return]


class GameRunner(WorkerPlugin):
    """Runs the game for one sweep. Every worker is given it, even one that joins late.

    `files` maps each path to its bytes and whether it may be run. `program` is one of them, or the
    worker's own. The game runs in `directory`, which is among the files unless it is absolute.
    It must first print what each of the `samples` expects. Each result has the hashes of the
    worker's own copies of `unsent_files`.
    """

    def __init__(
        self,
        program: str,
        files: dict[str, tuple[bytes, bool]],
        directory: str,
        samples: list[tuple[list[str], bytes]],
        unsent_files: list[str],
    ) -> None:
        self.unsent_files = unsent_files
        self.program, self.files, self.directory, self.samples = program, files, directory, samples

    def setup(self, worker: Worker) -> None:
        # Nothing slow is done here, as it would hold up the worker's heartbeat.
        self.label = f"the worker {worker.address}"
        if worker.name != worker.address:
            self.label = f"the worker {worker.name} ({worker.address})"
        self.bot_hashes: dict[str, str] = {}
        self.home = Path(tempfile.mkdtemp(prefix="mothloom-", dir=worker.local_directory))
        self.preparing, self.starting = threading.Lock(), threading.Lock()
        self.running: set[subprocess.Popen[bytes]] = set()
        self.is_ready = self.is_stopped = False

    def teardown(self, worker: Worker) -> None:
        with self.starting:
            self.is_stopped = True
            for process in self.running:
                kill_with_children(process.pid)
        shutil.rmtree(self.home, ignore_errors=True)

    def play(self, arguments: list[str], seeds: range, one_by_one: bool) -> BatchResult:
        """Plays a batch. Seeds are played `one_by_one` where it matters which of them fails."""
        lines, log, error = self.play_seeds(arguments, seeds, one_by_one)
        return BatchResult(
            lines=lines, log=log, error=error, worker_label=self.label, bot_hashes=self.bot_hashes
        )

    def play_seeds(
        self, arguments: list[str], seeds: range, one_by_one: bool
    ) -> tuple[bytes, str, str | None]:
        lines, logs = b"", ""
        try:
            if message := self.prepare():
                return lines, logs, f"{self.label} {message}"
            size = 1 if one_by_one else len(seeds)
            for seed in seeds[::size]:
                status, out, log = self.run([*arguments, f"--seed={seed}", f"--runs={size}"])
                if status or out.count(b"\n") != size:
                    which = f"seed {seed}" if size == 1 else f"seeds {seed} to {seeds[-1]}"
                    cause = log.rstrip() or f"the game ended early, with status {status}"
                    return lines, logs, f"{which}, on {self.label}:\n{cause}"
                lines, logs = lines + out, logs + log
        except OSError as error:
            return lines, logs, f"{self.label} {self.cannot_run(str(error))}"
        return lines, logs, None

    def prepare(self) -> str | None:
        """Writes the files and tries the game, once. Says what is wrong, if anything is."""
        with self.preparing:
            if self.is_ready:
                return None
            (self.home / self.directory).mkdir(parents=True, exist_ok=True)
            for name, (content, may_run) in self.files.items():
                path = self.home / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                path.chmod(0o700 if may_run else 0o600)
            for arguments, expected in self.samples:
                status, out, log = self.run(arguments)
                if status:
                    return self.cannot_run(log.rstrip() or f"it ended with status {status}")
                if out != expected:
                    return (
                        f"has a different game. `mothloom {' '.join(arguments)}` prints\n"
                        f"  here:  {expected.decode().rstrip()}\n"
                        f"  there: {out.decode(errors='replace').rstrip()}"
                    )
            self.bot_hashes = hash_bot_files(self.unsent_files)
            self.is_ready = True
            return None

    def cannot_run(self, cause: str) -> str:
        if self.program in self.files:
            return (
                f"cannot run the game that was sent: {cause}\n"
                "If it has another system, install the game there and use --worker-program."
            )
        return f"cannot run {self.program}: {cause}"

    def run(self, arguments: list[str]) -> tuple[int, bytes, str]:
        program = self.home / self.program if self.program in self.files else self.program
        with tempfile.TemporaryFile() as log:
            with self.starting:
                if self.is_stopped:
                    raise InterruptedError("the sweep has ended")
                # In a session of its own: Ctrl-C at a worker must not look like a failed game.
                process = subprocess.Popen(
                    [program, *arguments],
                    cwd=self.home / self.directory,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    start_new_session=True,
                )
                self.running.add(process)
            out, _ = process.communicate()
            with self.starting:
                self.running.remove(process)
            omitted_size = log.seek(max(0, log.seek(0, os.SEEK_END) - MAX_LOG_BYTES))
            prefix = f"[{omitted_size} bytes of standard error omitted]\n" if omitted_size else ""
            return process.returncode, out, prefix + log.read().decode(errors="replace")


def hash_bot_files(names: list[str]) -> dict[str, str]:
    """Returns the SHA-256 of each file that exists here, and of the local modules that it imports.

    Each of `names` is an absolute path, or a program on `PATH`.
    """
    paths = {}
    for name in names:
        path = name if os.path.isabs(name) else shutil.which(name)
        if path and os.path.isfile(path) and os.path.dirname(path) not in SYSTEM_DIRECTORIES:
            paths[name] = path
            if path.endswith(".py"):
                paths.update({module: module for module in find_local_modules(path)})
    hashes = {}
    for name, path in paths.items():
        with contextlib.suppress(OSError), open(path, "rb") as file:
            hashes[name] = hashlib.file_digest(file, "sha256").hexdigest()
    return hashes


def find_local_modules(script: str) -> list[str]:
    """Returns the paths of the modules that `script` imports from its own directory."""
    finder = modulefinder.ModuleFinder(path=[os.path.dirname(os.path.realpath(script))])
    # The script may need another version of Python. Modules found before the error still count.
    with contextlib.suppress(Exception):
        finder.run_script(script)
    return [path for module in finder.modules.values() if (path := vars(module)["__file__"])]


def kill_with_children(pid: int) -> None:
    with contextlib.suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        # Or it might start a bot between the list and the kill.
        parent.suspend()
        for process in [*parent.children(recursive=True), parent]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
