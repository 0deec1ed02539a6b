"""The first bot, with three things learnt. design/bots.md explains and measures each.

mothloom simulate --level midnight-2 --bot-command "python3 examples/bots/better_bot.py"

A number after the file's name stops at that step: 1 dodges, 2 also cuts, 3 also leads.
"""

import json
import sys
from typing import Any

Thing = dict[str, Any]

# Places are in stitches, speeds in stitches a second and times in seconds.
LEFTMOST, RIGHTMOST = 15, 304
BEAM = 14
THROW_SPEED = 380
SNAG = 0.3


# Step 1: dodge.


def danger(hazards: list[Thing], me: Thing, goal: float) -> float:
    """How near the hazards would come, if the shuttle ran to `goal` and stayed. 0 is safe."""
    total = 0.0
    for hazard in hazards:
        # Look at it as it enters the shuttle's lane, in the middle of it, and as it leaves.
        for y in (me["y"] - 7, me["y"], me["y"] + 7):
            time = (y - hazard["y"]) / hazard["vy"]
            if time >= 0:
                reach = me["speed"] * time
                my_x = min(max(goal, me["x"] - reach), me["x"] + reach)
                total += max(0, 13 - abs(hazard["x"] + hazard["vx"] * time - my_x))
    return total


def dodge(screen: Thing, me: Thing, goal: int) -> int:
    """`goal` if it is safe to go there, or else the safest place close by."""
    falling = screen["cinders"] + [moth for moth in screen["moths"] if moth["state"] == "diving"]
    hazards = [it for it in falling if it["vy"] > 0 and me["y"] - it["y"] < it["vy"] * 0.5]
    if danger(hazards, me, goal) == 0:
        return goal
    places = range(max(LEFTMOST, me["x"] - 60), min(RIGHTMOST, me["x"] + 60) + 1, 4)
    return min(places, key=lambda x: (danger(hazards, me, x), abs(x - me["x"])))


# Step 2: cut threads.


def time_out(me: Thing) -> float:
    """From a throw until the needle starts for home from the beam."""
    return float((me["y"] - BEAM) / THROW_SPEED + SNAG)


def moths_cut(screen: Thing, me: Thing, x: int, way: int) -> float:
    """How many moths should fall, after a throw from `x` and a run to the left (-1) or right."""
    home = min(max(x + way * me["speed"] * time_out(me), LEFTMOST), RIGHTMOST)
    crossed = [
        thread
        for thread in screen["threads"]
        if thread["cuts"] and not thread["sag"] and min(x, home) < thread["x"] < max(x, home)
    ]
    crossed.sort(key=lambda thread: abs(thread["x"] - x))
    total = 0.0
    for thread in crossed[:2]:
        # The needle comes home in a nearly straight line from the beam.
        y = BEAM + (me["y"] - BEAM) * (thread["x"] - x) / (home - x)
        if max(thread["y"], thread["shielded_to"] or 0) < y < thread["end_y"]:
            below = [it for it in screen["moths"] if it["thread"] == thread["id"] and it["y"] > y]
            # A device or a boss hangs from it, if no moth does.
            total += (len(below) or 4) / thread["cuts"]
    return total


def is_gap(screen: Thing, x: int) -> bool:
    """Whether a needle from `x` would reach the beam."""
    return all(abs(it["x"] - x) > it["width"] / 2 + 2 for it in in_the_air(screen))


def best_cut(screen: Thing, me: Thing) -> tuple[int, int] | None:
    """Where to throw from and which way to run, if that is better than spearing."""
    throws = [
        (moths_cut(screen, me, x, way) - abs(x - me["x"]) / 80, x, way)
        for thread in screen["threads"]
        for way in (-1, 1)
        for x in (thread["x"] - way * room for room in (12, 18, 26, 40))
        if LEFTMOST <= x <= RIGHTMOST and is_gap(screen, x)
    ]
    worth, x, way = max(throws, default=(0, 0, 0))
    return (x, way) if worth > (1.5 if targets(screen) else -9) else None


# Step 3: lead the target.


def led(screen: Thing, me: Thing) -> Thing:
    """The screen, with each thing moved to where a needle thrown now would meet it."""

    def later(thing: Thing, time: float) -> Thing:
        return {**thing, "x": thing["x"] + round(thing["vx"] * time)}

    return {
        **screen,
        # A moth is met on the way up, and a thread soon after the needle starts for home.
        "moths": [later(it, (me["y"] - it["y"]) / THROW_SPEED) for it in screen["moths"]],
        "threads": [later(it, time_out(me)) for it in screen["threads"]],
    }


# Putting them together.


def steer(x: int, goal: int) -> list[str]:
    return ["left"] if goal < x - 1 else ["right"] if goal > x + 1 else []


def in_the_air(screen: Thing) -> list[Thing]:
    return [*screen["moths"], *([screen["boss"]] if screen["boss"] else [])]


def targets(screen: Thing) -> list[Thing]:
    return [it for it in in_the_air(screen) if not it.get("guarded")]


class Bot:
    def __init__(self, steps: int) -> None:
        self.cuts, self.leads = steps >= 2, steps >= 3
        # The cut that it is going for, and the way to run while its needle is out.
        self.cut: tuple[int, int] | None = None
        self.running = 0

    def aim(self, screen: Thing, me: Thing) -> tuple[int, bool]:
        """Where it wants to be, and whether to throw now."""
        if self.running and not me["ready"]:
            return (LEFTMOST if self.running < 0 else RIGHTMOST), False
        if self.leads:
            screen = led(screen, me)
        # Planning is the slow part, and a plan that changed on every tick would never be reached.
        if self.cuts and (self.running or screen["tick"] % 12 == 0):
            self.cut = best_cut(screen, me)
        self.running = 0
        if self.cut:
            x, way = self.cut
            throws = me["ready"] and abs(x - me["x"]) <= 2 and is_gap(screen, me["x"])
            self.running = way if throws else 0
            return x, throws
        moths = targets(screen)
        if not moths:
            return me["x"], False
        moth = min(moths, key=lambda moth: abs(moth["x"] - me["x"]) - 2 * moth["y"])
        return moth["x"], abs(moth["x"] - me["x"]) <= 3

    def play(self, screen: Thing) -> list[str]:
        me = screen["shuttles"][screen["you"]]
        if screen["offer"]:
            # Only a new press chooses, so it taps.
            return ["throw"] if screen["tick"] % 2 else []
        goal, throws = self.aim(screen, me)
        return steer(me["x"], dodge(screen, me, goal)) + (["throw"] if throws else [])


if __name__ == "__main__":
    bot = Bot(steps=int(sys.argv[1]) if len(sys.argv) > 1 else 3)
    for line in sys.stdin:
        print(*bot.play(json.loads(line)), flush=True)
