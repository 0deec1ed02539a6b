"""Which games a sweep plays, and how they are cut into batches."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

# About a second of play: starting the game then costs little, and so does losing a worker.
MAX_BATCH = 200
# Another program plays a game far more slowly than a built-in bot does.
MAX_COMMAND_BATCH = 4
# So that no thread is left idle for long while the last batches end.
BATCHES_PER_THREAD = 8


@dataclass(frozen=True)
class Bot:
    """A built-in bot's name, or a command."""

    name: str
    is_command: bool = False

    def __str__(self) -> str:
        return self.name if self.name.isprintable() else repr(self.name)

    @property
    def flag(self) -> str:
        return f"--bot-command={self.name}" if self.is_command else f"--bot={self.name}"


@dataclass(frozen=True)
class Batch:
    bot: Bot
    level: str
    seeds: range


@dataclass(frozen=True)
class Plan:
    bots: list[Bot]
    levels: list[str]
    seeds: range
    difficulty: str | None = None
    max_ticks: int | None = None
    pack: str | None = None
    bot_timeout: float | None = None

    @property
    def games(self) -> int:
        return len(self.bots) * len(self.levels) * len(self.seeds)

    def batches(self, threads: int) -> Iterator[Batch]:
        """Every game once, in the order of the output."""
        share = max(1, self.games // (threads * BATCHES_PER_THREAD))
        for bot, level in product(self.bots, self.levels):
            size = min(share, MAX_COMMAND_BATCH if bot.is_command else MAX_BATCH)
            for start in range(0, len(self.seeds), size):
                yield Batch(bot, level, self.seeds[start : start + size])

    def arguments(self, bot: Bot, level: str) -> list[str]:
        """What the game is run with, short of the seeds."""
        options: dict[str, object] = {
            "difficulty": self.difficulty,
            "max-ticks": self.max_ticks,
            "pack": self.pack,
        }
        if bot.is_command:
            options["bot-timeout"] = self.bot_timeout
        given = [f"--{flag}={value}" for flag, value in options.items() if value is not None]
        return ["simulate", "--json", "--jobs=1", bot.flag, f"--level={level}", *given]
