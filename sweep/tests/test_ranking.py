import json
import random

import pytest
from scipy import stats

from mothloom_sweep.ranking import BotResults, doubt, score_margin, table


def results(name, cleared, **scores_by_level):
    bot = BotResults(name)
    for level, scores in scores_by_level.items():
        games = [
            {"outcome": "cleared" if index < cleared else "lost", "score": score}
            for index, score in enumerate(scores)
        ]
        bot.add(level, "\n".join(map(json.dumps, games)).encode())
    return bot


def test_the_table_ranks_by_clear_rate_and_then_by_score():
    bots = [
        results("rich", 0, one=[900] * 10),
        results("plain", 8, one=[100, 200] * 5),
        results("keen", 8, one=[300, 400] * 5),
    ]
    assert table(bots).splitlines() == [
        "rank  bot    games  cleared    95% interval  mean score  95% interval",
        "   1  keen      10    80.0%  49.0% to 94.3%         350    312 to 388",
        "   2  plain     10    80.0%  49.0% to 94.3%         150    112 to 188",
        "   3  rich      10     0.0%   0.0% to 27.8%         900    900 to 900",
        "",
        "keen and plain cannot be told apart by clear rate, but keen scores more.",
    ]


def test_neighbours_within_chance_of_each_other_are_said_to_be():
    upper, lower = results("a", 3, one=[5, 1, 9, 4]), results("b", 2, one=[4, 2, 7, 3])
    assert doubt(upper, lower) == "a and b cannot be told apart by clear rate or by score."


def test_significance_is_corrected_for_the_number_of_pairs():
    # Fisher's exact test gives p = 0.033 for these two.
    pair = [results("a", 10, one=[1, 2] * 5), results("b", 5, one=[1, 2] * 5)]
    assert "a and b cannot" not in table(pair)
    assert "a and b cannot" in table([*pair, results("c", 0, one=[1, 2] * 5)])


def test_one_run_gives_no_interval_for_the_score():
    lines = table([results("a", 1, one=[9], two=[7]), results("b", 1, one=[1], two=[2])])
    assert lines.splitlines()[1].endswith(" -")
    assert lines.endswith("or by score.")


def test_on_one_level_the_difference_has_welchs_interval():
    first, second = [3, 9, 4, 12, 7], [20, 21, 25, 19, 22]
    low, high = stats.ttest_ind(first, second, equal_var=False).confidence_interval()
    margin = score_margin(results("a", 0, one=first), results("b", 0, one=second))
    assert margin == pytest.approx((high - low) / 2)


def test_over_unlike_levels_the_interval_holds_the_true_mean_19_times_in_20():
    dice, held = random.Random(1), 0
    for _ in range(1000):
        low = [dice.randint(0, 200) for _ in range(8)]
        high = [dice.randint(9000, 11000) for _ in range(8)]
        bot = results("a", 0, low=low, high=high)
        held += abs(bot.mean_score - 5050) <= score_margin(bot)
    assert 930 <= held <= 970
