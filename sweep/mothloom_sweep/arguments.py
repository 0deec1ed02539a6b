"""Every flag."""

import argparse
import math
import shlex
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .plan import Bot, Plan

# The game's own limits.
MAX_SEED = 2**64 - 1
MAX_COUNT = 2**32 - 1

EPILOG = """\
To share the work between machines:
  scripts/sweep scheduler --host ADDRESS               on one; it creates a key file
  scripts/sweep worker ADDRESS:8786 --key-file PATH    on each, with a copy of that file
design/sweep.md is the manual."""


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            cause = f"{text!r} is not a whole number from {least} to {most}"
            raise argparse.ArgumentTypeError(cause)
        return int(text)

    return read


def parse_seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")


def bot_command(text: str) -> Bot:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} cannot be split into words: {error}") from None
    if not words:
        raise argparse.ArgumentTypeError("it names no program")
    return Bot(text, is_command=True)


def address(text: str) -> str:
    """Dask reads the rest, but would take a port that is too large for another one."""
    host, _, port = text.rpartition(":")
    if not (host and port.isdecimal() and 0 < int(port) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a host and a port, like 10.0.0.5:8786")
    return text


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/sweep",
        usage="%(prog)s [--scheduler ADDRESS] --bot NAME... --level ID... --runs N [--json]",
        description="Play bots x levels x seeds on Dask, and rank the bots.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument_group("games").add_argument
    add(
        "--bot", dest="bots", metavar="NAME", type=Bot, nargs="+", action="extend", help="who plays"
    )
    add(
        "--bot-command",
        dest="bots",
        metavar="COMMAND",
        type=bot_command,
        action="append",
        help="a program that plays; may be repeated",
    )
    add(
        "--bot-timeout",
        metavar="SECONDS",
        type=parse_seconds,
        help="the time allowed for each answer of a bot command, the first included",
    )
    add(
        "--level",
        dest="levels",
        metavar="ID",
        nargs="+",
        action="extend",
        required=True,
        help="ids from `mothloom levels`, or level files",
    )
    add(
        "--runs",
        metavar="N",
        type=whole_number(1, MAX_COUNT),
        required=True,
        help="how many seeds each bot plays on each level",
    )
    add("--seed", metavar="N", type=whole_number(0, MAX_SEED), default=1, help="the first seed (1)")
    add("--difficulty", help="gentle, standard or fierce")
    add("--max-ticks", metavar="N", type=whole_number(0, MAX_COUNT), help="stop each run there")
    add("--pack", metavar="DIR-or-ZIP", help="take the levels from this pack")

    add = parser.add_argument_group("output").add_argument
    add("--json", action="store_true", help="print each game's line; the ranking goes to stderr")
    add("--label", action="store_true", help="add `bot` to each line of JSON")

    add = parser.add_argument_group("cluster").add_argument
    add(
        "--scheduler",
        metavar="ADDRESS",
        type=address,
        help="a Dask scheduler, instead of this machine alone",
    )
    add("--key-file", metavar="PATH", type=Path, help="a copy of the scheduler's key file")
    add(
        "--send",
        metavar="PATH",
        nargs="+",
        action="extend",
        default=[],
        help="more files or directories that a bot command needs on the workers",
    )
    add(
        "--allow-different",
        metavar="PATH",
        nargs="+",
        action="extend",
        default=[],
        help="files of a bot command that may differ between machines",
    )
    add("--worker-program", metavar="PATH", help="run the workers' own game, and send none")
    add(
        "--wait",
        metavar="SECONDS",
        type=whole_number(1, 86400),
        default=20,
        help="how long to wait for the scheduler, or for any worker (20)",
    )
    return parser


def parse() -> tuple[Plan, argparse.Namespace]:
    """Exits with status 2 if the usage is wrong."""
    parser = make_parser()
    args = parser.parse_args()
    if not args.bots:
        parser.error("--bot or --bot-command is required")
    bots = [bot.name if bot.is_command else bot.name.lower() for bot in args.bots]
    # The same games counted twice would make the intervals too narrow.
    for kind, names in [("bot", bots), ("level", args.levels)]:
        name, count = Counter(names).most_common(1)[0]
        if count > 1:
            parser.error(f"the {kind} {name!r} is given more than once")
    if args.seed + args.runs - 1 > MAX_SEED:
        parser.error(f"--runs would count past the last seed, {MAX_SEED}")
    if args.label and not args.json:
        parser.error("--label needs --json")
    if args.bot_timeout is not None and not any(bot.is_command for bot in args.bots):
        parser.error("--bot-timeout needs --bot-command")
    cluster_flags = [args.send, args.worker_program, args.key_file, args.allow_different]
    if args.scheduler is None and any(value not in (None, []) for value in cluster_flags):
        parser.error("--send, --worker-program, --key-file and --allow-different need --scheduler")
    seeds = range(args.seed, args.seed + args.runs)
    plan = Plan(
        args.bots, args.levels, seeds, args.difficulty, args.max_ticks, args.pack, args.bot_timeout
    )
    return plan, args
