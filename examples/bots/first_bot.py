"""A first bot: stand under the nearest moth, and throw. design/bots.md goes on from here.

mothloom simulate --level dusk-1 --bot-command "python3 examples/bots/first_bot.py"
"""

import json
import sys
from typing import Any

# One object of the JSON line: the whole screen, a moth, a cinder...
Thing = dict[str, Any]


def choose_target(screen: Thing, x: int) -> int:
    """The x of the moth to go for: a low one, and not far away."""
    if not screen["moths"]:
        return x
    moth = min(screen["moths"], key=lambda moth: abs(moth["x"] - x) - 2 * moth["y"])
    return int(moth["x"])


def steer(x: int, goal: int) -> list[str]:
    """The buttons that lead to `goal`. A step is nearly 3 stitches, so near is near enough."""
    if goal < x - 1:
        return ["left"]
    if goal > x + 1:
        return ["right"]
    return []


def play(screen: Thing) -> list[str]:
    """The buttons to hold for this tick."""
    x = screen["shuttles"][screen["you"]]["x"]
    target = choose_target(screen, x)
    buttons = steer(x, target)
    if screen["moths"] and abs(target - x) <= 3:
        buttons.append("throw")
    return buttons


if __name__ == "__main__":
    for line in sys.stdin:
        # Without the flush, Python would keep the answer back while the game waits for it.
        print(*play(json.loads(line)), flush=True)
