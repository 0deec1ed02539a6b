"""Gathers the files that a worker on another machine needs.

A worker reproduces this machine's directory layout, and plays in its copy of the working directory.
So a relative path means the same there, even inside a bot's command.
"""

import os
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import bot_versions, game
from .errors import SweepError
from .plan import Plan
from .worker import GameRunner

MAX_BYTES = 64 * 2**20
MAX_FILES = 10_000
# design/levels.md describes these. A tuning.toml tells the game that a directory is not a pack.
PACK_ENDINGS = {".toml", ".txt", ".tune"}
LENT_TO_A_LEVEL = {"kinds.toml", "pack.toml", "tuning.toml", "charts", "tunes"}


def prepare(
    program: Path, plan: Plan, extras: list[str], worker_program: str | None
) -> tuple[GameRunner, Plan]:
    """What to send to each worker, and the plan with its paths as a worker must spell them."""
    levels = [relative(level) if os.path.isfile(level) else level for level in plan.levels]
    there = replace(plan, levels=levels, pack=plan.pack and relative(plan.pack))
    files = read_all(needed_files(plan, extras))
    if worker_program is None:
        files[mirrored(program)] = (program.read_bytes(), True)
    runner = GameRunner(
        program=mirrored(program) if worker_program is None else worker_program,
        files=files,
        directory=mirrored(Path.cwd()),
        samples=game.samples(program, plan, there),
        unsent_files=bot_versions.list_unsent_files(plan),
    )
    return runner, there


def relative(path: str) -> str:
    # With "./" before it, a file cannot be taken for a level's id.
    return f"./{os.path.relpath(path)}" if os.path.isabs(path) else path


def mirrored(path: Path) -> str:
    """Where a worker keeps its copy, below its own directory."""
    return "/".join(["sent", *Path(os.path.abspath(path)).parts[1:]])


def needed_files(plan: Plan, extras: list[str]) -> Iterator[Path]:
    if plan.pack is not None:
        yield from pack_files(Path(plan.pack))
    for level in map(Path, filter(os.path.isfile, plan.levels)):
        yield level
        directory = Path(os.path.abspath(level)).parent
        is_in_pack = directory.name.lower() == "levels"
        for top in [directory, directory.parent] if is_in_pack else [directory]:
            for part in top.iterdir():
                if part.name.lower() in LENT_TO_A_LEVEL:
                    yield from pack_files(part)
    for bot in plan.bots:
        for word in shlex.split(bot.name) if bot.is_command else []:
            # An absolute path, such as /usr/bin/python3, is the worker's own.
            if not os.path.isabs(word) and os.path.isfile(word):
                yield Path(word)
    for extra in extras:
        if not os.path.exists(extra):
            raise SweepError(f"{extra}: there is no such file or directory to send")
        yield from files_in(Path(extra))


def pack_files(path: Path) -> Iterator[Path]:
    return (it for it in files_in(path) if it == path or it.suffix.lower() in PACK_ENDINGS)


def files_in(path: Path) -> Iterator[Path]:
    """`path` if it is a file, or else all the files below it that are not hidden."""
    if path.is_file():
        yield path
    for directory, directories, names in os.walk(path):
        directories[:] = [name for name in directories if not name.startswith(".")]
        visible = (Path(directory, name) for name in names if not name.startswith("."))
        yield from filter(Path.is_file, visible)


def read_all(paths: Iterator[Path]) -> dict[str, tuple[bytes, bool]]:
    files: dict[str, tuple[bytes, bool]] = {}
    size = 0
    for path in paths:
        if mirrored(path) in files:
            continue
        size += path.stat().st_size
        if size > MAX_BYTES or len(files) == MAX_FILES:
            limit = f"{MAX_BYTES // 2**20} MiB or {MAX_FILES} files"
            raise SweepError(f"{path}: is past the limit of {limit} that are sent to workers")
        files[mirrored(path)] = (path.read_bytes(), os.access(path, os.X_OK))
    return files
