"""Runs the sweep, the game and Dask as a user would."""

import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path

import psutil
from distributed import Client, Security

SWEEP = Path(__file__).parents[2] / "scripts" / "sweep"
GAME = os.environ["MOTHLOOM"]
PLAIN_DASK = [sys.executable, "-Im", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# Seconds. Only a test that fails waits this long.
TIMEOUT = 90
ONE_GAME = ["--bot", "steady", "--level", "dusk-1", "--runs", "1", "--json"]


def sweep(*arguments, **options):
    return subprocess.run([SWEEP, *arguments], capture_output=True, timeout=TIMEOUT, **options)


def game(*arguments, **options):
    return subprocess.run([GAME, *arguments], capture_output=True, timeout=TIMEOUT, **options)


def one_machine(bot_flags, levels, *arguments, **options):
    """What `mothloom simulate --json` prints for each bot and level."""
    return b"".join(
        game("simulate", "--json", bot, "--level", level, *arguments, check=True, **options).stdout
        for bot in bot_flags
        for level in levels
    )


def until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def connect_client(address, key_path):
    files = {"tls_ca_file": str(key_path), "tls_client_cert": str(key_path)}
    return Client(address, security=Security(**files), timeout=TIMEOUT)


def read_until(stream, expected):
    """Reads lines from `stream` until one contains `expected`."""
    lines = []
    while not lines or expected not in lines[-1]:
        assert select.select([stream], [], [], TIMEOUT)[0], lines
        lines.append(stream.readline())
        assert lines[-1], lines


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Processes:
    """Whatever is started through this is killed at the end of the test."""

    def __init__(self, directory):
        self.directory = directory
        self.started = []

    def start(self, *command, **options):
        self.started.append(psutil.Popen(command, **{"cwd": self.directory, **options}))
        return self.started[-1]

    def sweep(self, *arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
        return self.start(SWEEP, *arguments, start_new_session=True, **pipes)

    def scheduler(self, *command, **options):
        """Its process and its address."""
        note = self.directory / "scheduler.json"
        process = self.start(*command, "--port", "0", "--scheduler-file", note, **options)
        text = until(lambda: note.exists() and (it := note.read_text()).endswith("}") and it)
        return process, json.loads(text)["address"]

    def worker(self, name, *command):
        """In an empty directory, and with no word of where the game is."""
        directory = self.directory / name
        directory.mkdir()
        flags = ["--name", name, "--nthreads", "1", "--local-directory", directory]
        environment = {key: value for key, value in os.environ.items() if key != "MOTHLOOM"}
        return self.start(*command, *flags, cwd=directory, env=environment)

    def kill_all(self):
        for process in self.started:
            if process.poll() is None:
                process.kill()
            process.wait()
