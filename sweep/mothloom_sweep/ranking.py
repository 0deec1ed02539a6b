"""Each bot's results, their confidence intervals, and the table that ranks them."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

# It loads scipy.stats, which takes a second, only when that is first used.
import scipy

CONFIDENCE = 0.95


@dataclass
class ScoreSums:
    """Enough for a mean and a variance. They are whole numbers, so nothing is rounded."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def variance_of_mean(self) -> float:
        return (self.count * self.squares - self.total**2) / (self.count**2 * (self.count - 1))


class BotResults:
    def __init__(self, name: str) -> None:
        self.name = name
        self.games = self.cleared = 0
        self.levels: defaultdict[str, ScoreSums] = defaultdict(ScoreSums)

    def add(self, level: str, lines: bytes) -> None:
        sums = self.levels[level]
        for game in map(json.loads, lines.splitlines()):
            self.games += 1
            self.cleared += game["outcome"] == "cleared"
            sums.count += 1
            sums.total += game["score"]
            sums.squares += game["score"] ** 2

    @property
    def mean_score(self) -> float:
        return sum(sums.total for sums in self.levels.values()) / self.games

    @property
    def has_spread(self) -> bool:
        """One game on a level says nothing of how much its score varies."""
        return self.games > len(self.levels)

    def clear_interval(self) -> tuple[float, float]:
        low, high = scipy.stats.binomtest(self.cleared, self.games).proportion_ci(
            CONFIDENCE, "wilson"
        )
        return low, high


def score_margin(*bots: BotResults, significance: float = 1 - CONFIDENCE) -> float:
    """Half the interval of one bot's mean score, or of the difference between two bots' means.

    The levels were chosen, not drawn by chance, so only the spread within each of them counts.
    The degrees of freedom are Welch and Satterthwaite's.
    """
    parts = [
        (sums.variance_of_mean() / len(bot.levels) ** 2, sums.count - 1)
        for bot in bots
        for sums in bot.levels.values()
    ]
    variance = sum(part for part, _ in parts)
    if variance == 0:
        return 0
    freedom = variance**2 / sum(part**2 / freedom for part, freedom in parts)
    return float(scipy.stats.t.ppf(1 - significance / 2, freedom)) * math.sqrt(variance)


def doubt(upper: BotResults, lower: BotResults, pair_count: int = 1) -> str | None:
    """What to say of two neighbours, if chance could have put them in that order."""
    # Bonferroni's correction, for the `pair_count` comparisons in one table.
    significance = (1 - CONFIDENCE) / pair_count
    counts = [[bot.cleared, bot.games - bot.cleared] for bot in (upper, lower)]
    if scipy.stats.fisher_exact(counts).pvalue < significance:
        return None
    alike = f"{upper.name} and {lower.name} cannot be told apart by clear rate"
    lead = upper.mean_score - lower.mean_score
    if upper.has_spread and abs(lead) > score_margin(upper, lower, significance=significance):
        return f"{alike}, but {(upper if lead > 0 else lower).name} scores more."
    return f"{alike} or by score."


def row(rank: int, bot: BotResults) -> list[str]:
    low, high = bot.clear_interval()
    mean, interval = bot.mean_score, "-"
    if bot.has_spread:
        margin = score_margin(bot)
        interval = f"{max(0, mean - margin):.0f} to {mean + margin:.0f}"
    clears = [f"{bot.cleared / bot.games:.1%}", f"{low:.1%} to {high:.1%}"]
    return [str(rank), bot.name, str(bot.games), *clears, f"{mean:.0f}", interval]


def table(bots: list[BotResults]) -> str:
    """Best first: by clear rate, and then by score."""
    ranked = sorted(bots, key=lambda bot: (-bot.cleared / bot.games, -bot.mean_score))
    interval = f"{CONFIDENCE:.0%} interval"
    rows = [["rank", "bot", "games", "cleared", interval, "mean score", interval]]
    rows += [row(rank, bot) for rank, bot in enumerate(ranked, 1)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    layout = "  ".join(f"{{:{side}{width}}}" for side, width in zip("><>>>>>", widths, strict=True))
    lines = [layout.format(*cells) for cells in rows]
    pairs = list(pairwise(ranked))
    doubts = [message for pair in pairs if (message := doubt(*pair, len(pairs)))]
    return "\n".join([*lines, "", *doubts] if doubts else lines)
