"""The game on this machine: finding or building it, and asking it about a plan."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from .errors import SweepError
from .plan import Bot, Plan

ROOT = Path(__file__).parents[2]
# It plays the levels when only commands were named, which may exist on the workers alone.
STAND_IN = Bot("steady")
# Ten minutes of play, since a bot that neither wins nor loses would go on for 24 hours.
SAMPLE_TICKS = 36_000


def find() -> Path:
    """The program that MOTHLOOM names, or else a fresh build."""
    named = os.environ.get("MOTHLOOM")
    if not named:
        return build()
    found = shutil.which(named)
    if found is None:
        raise SweepError(f"MOTHLOOM names {named}, which is not a program")
    return Path(found).absolute()


def build() -> Path:
    if shutil.which("cargo") is None:
        raise SweepError(
            "Rust is needed to build the game: install it from https://rustup.rs, "
            "or set MOTHLOOM to a game that is built already"
        )
    # A directory of its own, so that a game with no window never replaces one that has one.
    target = Path(os.environ.get("CARGO_TARGET_DIR") or ROOT / "target").absolute() / "sweep"
    command = ["cargo", "build", "--release", "--no-default-features", "--features=lzma"]
    if subprocess.run([*command, f"--target-dir={target}"], cwd=ROOT, stdout=sys.stderr).returncode:
        raise SweepError("the game could not be built")
    return target / "release" / "mothloom"


def ask(program: Path, arguments: list[str]) -> bytes:
    """What the game prints. If it refuses, the error has its own message and status."""
    done = subprocess.run([program, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        message = done.stderr.decode(errors="replace").rstrip()
        status = 2 if done.returncode == 2 else 1
        raise SweepError(message or f"{program} ended with status {done.returncode}", status)
    return done.stdout


def built_in_bots(plan: Plan) -> list[Bot]:
    return [bot for bot in plan.bots if not bot.is_command] or [STAND_IN]


def check(program: Path, plan: Plan) -> None:
    """Has the game refuse any wrong name or faulty file, by playing no ticks of each."""
    for level in plan.levels:
        if os.path.exists(level) and not (os.path.isfile(level) or os.path.isdir(level)):
            raise SweepError(f"{level}: is not a plain file, and every batch has to read it")
    first, *others = built_in_bots(plan)
    pairs = [(bot, plan.levels[0]) for bot in others] + [(first, it) for it in plan.levels]
    for bot, level in pairs:
        ask(program, replace(plan, max_ticks=0).arguments(bot, level))


def samples(program: Path, here: Plan, there: Plan) -> list[tuple[list[str], bytes]]:
    """Arguments for a worker's game, each with what it must print to count as the same game.

    The two plans differ only in how they spell their paths.
    """
    here, there = (replace(plan, max_ticks=SAMPLE_TICKS) for plan in (here, there))
    levels = list(zip(here.levels, there.levels, strict=True))
    # Every level with a bot that gets far in it, and every bot on one level.
    games = [(STAND_IN, level) for level in levels]
    games += [(bot, levels[0]) for bot in built_in_bots(here) if bot != STAND_IN]
    return [(["--version"], ask(program, ["--version"]))] + [
        (there.arguments(bot, theirs), ask(program, here.arguments(bot, ours)))
        for bot, (ours, theirs) in games
    ]
