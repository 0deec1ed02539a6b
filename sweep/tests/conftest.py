import shlex
import signal
import sys

import psutil
import pytest

from processes import Processes, until

# A shell's background job ignores Ctrl-C, and so would every process that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module", autouse=True)
def default_key_path(tmp_path_factory):
    """Keeps the tests away from the user's own key file."""
    config_directory = tmp_path_factory.mktemp("config")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("XDG_CONFIG_HOME", str(config_directory))
        yield config_directory / "mothloom" / "sweep.key"


@pytest.fixture
def processes(tmp_path):
    started = Processes(tmp_path)
    yield started
    started.kill_all()


class StuckBot:
    """A bot that never answers, and does not notice when its input is closed."""

    def __init__(self, directory):
        self.note = directory / "pid"
        code = f"import os, time; print(os.getpid(), file=open({str(self.note)!r}, 'w'))"
        self.command = shlex.join([sys.executable, "-c", f"{code}; time.sleep(60)"])

    def wait_until_playing(self):
        """The bot's process and the game's."""
        bot = psutil.Process(int(until(lambda: self.note.exists() and self.note.read_text())))
        return [bot, bot.parent()]


@pytest.fixture
def stuck_bot(tmp_path):
    return StuckBot(tmp_path)
