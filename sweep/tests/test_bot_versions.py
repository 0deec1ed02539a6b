"""Which files of a bot command are compared between machines."""

import shlex
import sys

import pytest

from mothloom_sweep.bot_versions import VersionChecker, list_unsent_files
from mothloom_sweep.errors import SweepError
from mothloom_sweep.plan import Bot, Plan
from mothloom_sweep.worker import hash_bot_files


def list_files(command):
    return list_unsent_files(Plan([Bot(command, is_command=True)], ["dusk-1"], range(1)))


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("/opt/venv/bin/python3.12 /opt/bot.py", ["/opt/bot.py"]),
        ("/opt/bot --weights=/opt/weights.bin sent.txt", ["/opt/bot", "/opt/weights.bin"]),
        ("sh -c 'exec node /opt/bot.js'", ["/opt/bot.js"]),
        ("installed-bot --fast", ["installed-bot"]),
        ("./sent-bot", []),
    ],
)
def test_unsent_files_exclude_interpreters_and_relative_paths(command, expected):
    assert list_files(command) == expected


def test_different_imported_module_is_reported_unless_allowed(tmp_path):
    script, module = tmp_path / "bot.py", tmp_path / "steering.py"
    script.write_text("import json, steering")
    module.write_text("SPEED = 2")
    names = list_files(shlex.join([sys.executable, str(script)]))
    checker, lenient_checker = VersionChecker(names, []), VersionChecker(names, [str(module)])
    checker.check_hashes("worker a", hash_bot_files(names))
    module.write_text("SPEED = 1")
    lenient_checker.check_hashes("worker b", hash_bot_files(names))
    with pytest.raises(SweepError, match=r"steering\.py differs .* on this machine, .* worker b"):
        checker.check_hashes("worker b", hash_bot_files(names))


def test_file_that_exists_only_on_workers_is_compared_between_them(tmp_path):
    names = [str(tmp_path / "bot")]
    checker = VersionChecker(names, [])
    (tmp_path / "bot").write_text("version 1")
    checker.check_hashes("worker a", hash_bot_files(names))
    (tmp_path / "bot").write_text("version 2")
    with pytest.raises(SweepError, match=r"on worker a, and \w+ on worker b"):
        checker.check_hashes("worker b", hash_bot_files(names))
