"""A sweep with no scheduler."""

import json
import os
import shlex
import signal
import sys

import pytest

from processes import TIMEOUT, game, has_ended, one_machine, sweep, until

FUSSY_BOT = """
import sys
for line in sys.stdin:
    if "dusk-2" in line:
        sys.exit("I do not play this one")
    print("throw", flush=True)
"""


def test_the_lines_are_those_of_simulate_and_the_ranking_is_kept_apart(tmp_path):
    options = ["--runs", "19", "--difficulty", "gentle", "--max-ticks", "4000"]
    names = ["--bot", "idle", "--bot", "master", "--level", "dusk-2", "dusk-1"]
    done = sweep(*names, *options, "--json", cwd=tmp_path, check=True)
    assert done.stdout == one_machine(
        ["--bot=idle", "--bot=master"], ["dusk-2", "dusk-1"], *options
    )
    masters = [json.loads(line) for line in done.stdout.splitlines()[38:]]
    cleared = sum(it["outcome"] == "cleared" for it in masters)
    best = next(line for line in done.stderr.decode().splitlines() if line.startswith("   1"))
    assert best.split()[1:4] == ["master", "38", f"{cleared / 38:.1%}"]
    assert b"76 of 76 games" in done.stderr


@pytest.mark.parametrize(
    ("wrong", "status"),
    [
        (["--bot", "stedy"], 2),
        (["--level", "dusk-99"], 1),
        (["--difficulty", "hard"], 2),
        (["--pack", "nowhere"], 1),
    ],
)
def test_a_wrong_name_gets_the_games_own_message_before_any_cluster(wrong, status):
    done = sweep("--bot", "idle", "--level", "dusk-1", "--runs", "1", *wrong)
    assert (done.returncode, done.stdout) == (status, b"")
    assert done.stderr == game("simulate", *wrong).stderr


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (["--runs", "0"], "'0' is not a whole number from 1"),
        (["--seed", str(2**64 - 1)], "past the last seed"),
        (["--bot", "Idle"], "'idle' is given more than once"),
        (["--bot-command", "python3 'mine.py"], "cannot be split into words"),
        (["--scheduler", "127.0.0.1"], "is not a host and a port"),
        (["--bot-timeout", "0"], "'0' is not a positive number of seconds"),
        (["--bot-timeout", "nan"], "'nan' is not a positive number of seconds"),
        (["--bot-timeout", "5"], "--bot-timeout needs --bot-command"),
        (["--label"], "--label needs --json"),
        (["--send", "."], "need --scheduler"),
    ],
)
def test_wrong_usage_is_status_2(wrong, cause):
    done = sweep("--bot", "idle", "--level", "dusk-1", "--runs", "2", *wrong)
    assert (done.returncode, done.stdout) == (2, b"")
    assert cause in done.stderr.decode()


def test_a_failing_bot_is_named_with_its_level_and_seed_after_the_games_before_it(tmp_path):
    (tmp_path / "fussy.py").write_text(FUSSY_BOT)
    command = shlex.join([sys.executable, "fussy.py"])
    options = ["--runs", "2", "--seed", "41", "--max-ticks", "60"]
    names = ["--bot-command", command, "--level", "dusk-1", "dusk-2"]
    done = sweep(*names, *options, "--json", "--label", cwd=tmp_path)
    assert done.returncode == 1
    assert f"bot {command}, level dusk-2, seed 41," in done.stderr.decode()
    assert b"I do not play this one" in done.stderr
    plain = one_machine([f"--bot-command={command}"], ["dusk-1"], *options, cwd=tmp_path)
    expected = [{"bot": command, **json.loads(line)} for line in plain.splitlines()]
    assert [json.loads(line) for line in done.stdout.splitlines()] == expected


def test_bot_timeout_is_passed_to_game_for_commands_only(stuck_bot):
    flags = ["--level=dusk-1", "--runs=1", "--max-ticks=5", "--json"]
    command_flags = ["--bot-command", stuck_bot.command, "--bot-timeout=0.25"]
    done = sweep("--bot=idle", *command_flags, *flags)
    assert (done.returncode, done.stdout) == (1, game("simulate", "--bot=idle", *flags).stdout)
    assert done.stderr.endswith(game("simulate", *command_flags, *flags).stderr)


def test_no_port_is_open_and_ctrl_c_leaves_no_process(processes, stuck_bot):
    running = processes.sweep("--bot-command", stuck_bot.command, "--level=dusk-1", "--runs=1")
    playing = stuck_bot.wait_until_playing()
    assert running.net_connections("inet") == []
    os.killpg(running.pid, signal.SIGINT)
    out, log = running.communicate(timeout=TIMEOUT)
    assert (running.wait(), out) == (130, b"")
    assert b"Traceback" not in log
    until(lambda: all(map(has_ended, playing)))


def test_a_closed_pipe_quietly_ends_even_the_largest_sweep(processes):
    size = ["--runs", str(2**32 - 1), "--max-ticks", "1"]
    running = processes.sweep("--bot", "idle", "--level", "dusk-1", *size, "--json")
    assert json.loads(running.stdout.readline())["seed"] == 1
    running.stdout.close()
    assert running.wait(TIMEOUT) == 0
    assert [line.split(b":")[0] for line in running.stderr] == [b"workers"]
