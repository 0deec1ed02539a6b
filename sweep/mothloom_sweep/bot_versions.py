"""Checks that all machines have the same copy of each bot file that is not sent to the workers."""

import os
import re
import shlex
from collections.abc import Iterator

from .errors import SweepError
from .plan import Plan
from .worker import hash_bot_files

# Interpreters and launchers are not part of the bot, and differ between systems.
INTERPRETER_NAME = re.compile(
    r"(python|pypy|uv|node|nodejs|npx|deno|bun|ruby|perl|php|lua|luajit|julia|Rscript|java|dotnet"
    r"|mono|go|cargo|sh|bash|zsh|env|nice|timeout|docker|podman)[\d.]*t?"
)


def list_unsent_files(plan: Plan) -> list[str]:
    """Returns the absolute paths, and the programs on `PATH`, that the bot commands name."""
    names = {name for bot in plan.bots if bot.is_command for name in find_file_names(bot.name)}
    return sorted(name for name in names if not INTERPRETER_NAME.fullmatch(os.path.basename(name)))


def find_file_names(command: str) -> Iterator[str]:
    words = shlex.split(command)
    if os.sep not in words[0]:
        yield words[0]
    for word in words:
        # A path may be a flag's value, or be inside the argument of `sh -c`.
        yield from filter(os.path.isabs, [word, word.partition("=")[2], *word.split()])


class VersionChecker:
    """The reference for each file is this machine's copy, or else the first worker's."""

    def __init__(self, file_names: list[str], excluded_names: list[str]) -> None:
        self.excluded_names = excluded_names
        local_hashes = hash_bot_files(file_names)
        self.references = {name: ("this machine", digest) for name, digest in local_hashes.items()}

    def check_hashes(self, machine: str, hashes: dict[str, str]) -> None:
        for name, digest in hashes.items():
            reference_machine, expected = self.references.setdefault(name, (machine, digest))
            if digest != expected and name not in self.excluded_names:
                raise SweepError(
                    f"{name} differs between machines: its SHA-256 is {expected[:16]} on "
                    f"{reference_machine}, and {digest[:16]} on {machine}.\n"
                    "Update that copy, or name the file by a relative path so that it is sent. "
                    f"If the difference is intended, add --allow-different {shlex.quote(name)}"
                )
