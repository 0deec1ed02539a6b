"""A sweep from start to end."""

import argparse
import json
import os
import signal
import sys
import uuid
from contextlib import closing
from pathlib import Path

from . import arguments, game
from .errors import SweepError
from .plan import Bot, Plan

STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def main() -> int:
    for number in STOP_SIGNALS:
        # Under nohup, a signal is ignored on purpose.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
    try:
        match sys.argv[1:]:
            case ["scheduler" | "worker" as role, *server_arguments]:
                from .server_commands import run_server

                run_server(role, server_arguments)
            case _:
                plan, options = arguments.parse()
                program = game.find()
                game.check(program, plan)
                sweep(program, plan, options)
    except (SweepError, OSError) as error:
        print(error, file=sys.stderr)
        return error.status if isinstance(error, SweepError) else 1
    return 0


def stop(number: int, _frame: object) -> None:
    """Unwinds, which stops the games. That is quick, and a second signal must not cut it short."""
    for each in STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    sys.exit(128 + number)


def sweep(program: Path, plan: Plan, options: argparse.Namespace) -> None:
    # Dask takes a second to import, and a wrong name should fail sooner.
    from . import connection, dispatch, output, ranking, shipping
    from .bot_versions import VersionChecker
    from .monitor import WorkerMonitor
    from .progress import Progress
    from .worker import GameRunner

    if options.scheduler is None:
        runner = GameRunner(
            str(program), files={}, directory=os.getcwd(), samples=[], unsent_files=[]
        )
    else:
        runner, plan = shipping.prepare(program, plan, options.send, options.worker_program)
    version_checker = VersionChecker(runner.unsent_files, options.allow_different)
    results = {bot: ranking.BotResults(str(bot)) for bot in plan.bots}
    with (
        connection.connect(options.scheduler, options.key_file, options.wait) as client,
        closing(Progress(plan.games)) as progress,
    ):
        monitor = WorkerMonitor(client, f"mothloom-{uuid.uuid4().hex}", options.wait, progress.say)
        with closing(dispatch.play(client, monitor, runner, plan)) as played:
            for batch, result in played:
                version_checker.check_hashes(result["worker_label"], result["bot_hashes"])
                lines, log, error = result["lines"], result["log"], result["error"]
                if log:
                    progress.say(log.removesuffix("\n"))
                if options.json:
                    output.write(labelled(lines, batch.bot) if options.label else lines)
                if error:
                    raise SweepError(f"bot {batch.bot}, level {batch.level}, {error}")
                results[batch.bot].add(batch.level, lines)
                progress.advance(len(batch.seeds))
    table = ranking.table(list(results.values()))
    if options.json:
        print(table, file=sys.stderr)
    else:
        output.write(f"{table}\n".encode())


def labelled(lines: bytes, bot: Bot) -> bytes:
    """The same lines with `bot` as their first field."""
    start = b'{"bot":%s,' % json.dumps(bot.name).encode()
    return b"".join(start + line[1:] for line in lines.splitlines(keepends=True))
