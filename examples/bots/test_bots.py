"""The example bots, played by the program that MOTHLOOM names."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def play(bot, flags, *arguments):
    command = shlex.join([sys.executable, str(HERE / bot), *arguments])
    simulate = [os.environ["MOTHLOOM"], "simulate", "--json", "--bot-command", command]
    limit = [] if "--max-ticks" in flags else ["--max-ticks", "12000"]
    done = subprocess.run(
        simulate + flags.split() + limit, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_first_bot_is_under_80_lines_and_clears_the_first_level():
    assert len((HERE / "first_bot.py").read_text().splitlines()) < 80
    runs = play("first_bot.py", "--level dusk-1 --runs 3")
    assert [run["outcome"] for run in runs] == ["cleared"] * 3


def test_each_step_plays_better_than_the_one_before():
    [first] = play("first_bot.py", "--level midnight-2")
    dodges, cuts, leads = (play("better_bot.py", "--level midnight-2", step)[0] for step in "123")
    assert first["outcome"] == "lost"
    assert [run["outcome"] for run in (dodges, cuts, leads)] == ["cleared"] * 3
    assert dodges["ticks"] > cuts["ticks"] > leads["ticks"]


def test_the_better_bot_beats_a_boss():
    assert play("better_bot.py", "--level dusk-6")[0]["outcome"] == "cleared"


def test_the_better_bot_takes_an_offer_before_it_runs_out():
    [run] = play("better_bot.py", "--mode long-night --practice --max-ticks 6000")
    [start] = play("better_bot.py", "--mode long-night --practice --max-ticks 1")
    assert run["level"] != start["level"]


def test_both_bots_play_in_the_dark_with_two_shuttles():
    for bot in ("first_bot.py", "better_bot.py"):
        [run] = play(bot, "--level dawn-6 --players 2 --practice --max-ticks 600")
        assert run["ticks"] == 600 and run["throws"] > 0


def test_the_page_quotes_the_bots_as_they_are():
    page = (HERE.parent.parent / "design" / "bots.md").read_text()
    sources = (HERE / "first_bot.py").read_text() + (HERE / "better_bot.py").read_text()
    lines = {line.strip() for line in sources.splitlines()}
    blocks = [part.split("```")[0] for part in page.split("```python\n")[1:]]
    assert blocks
    assert [it for block in blocks for it in block.splitlines() if it.strip() not in lines] == []
