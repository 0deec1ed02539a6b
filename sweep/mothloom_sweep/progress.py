"""Progress on standard error: a bar on a terminal, and otherwise a line now and then."""

import sys
import time

from tqdm import tqdm

SECONDS_BETWEEN_LINES = 5


class Progress:
    def __init__(self, total: int) -> None:
        self.total, self.done = total, 0
        self.started = self.reported = time.monotonic()
        self.bar = tqdm(total=total, unit=" games", leave=False, disable=not sys.stderr.isatty())

    def say(self, message: str) -> None:
        tqdm.write(message, file=sys.stderr)

    def advance(self, games: int) -> None:
        self.done += games
        self.bar.update(games)
        now = time.monotonic()
        is_due = self.bar.disable and now - self.reported >= SECONDS_BETWEEN_LINES
        if is_due or self.done == self.total:
            self.reported = now
            self.say(f"{self.done} of {self.total} games in {now - self.started:.0f} s")

    def close(self) -> None:
        self.bar.close()
