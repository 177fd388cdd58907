"""A bot for Dogfight. It flies to a point behind the nearest rival, and swerves from danger.

    shortarc dogfight --bot 'python3 examples/bots/tailgunner.py' --autopilot --skill novice

A number after the file's name sets how far behind the rival it aims, in pixels.
It never tries to loop a rival or to avoid a loop, which is the first thing to improve.
"""

import math
import sys
from typing import NamedTuple

BEHIND = float(sys.argv[1]) if len(sys.argv) > 1 else 60.0
LOOK_AHEAD = 28  # ticks
CLEARANCE = 35  # pixels


class Body(NamedTuple):
    """Points and directions are complex numbers, x + yi, which add and turn like vectors."""

    at: complex
    nose: complex
    speed: float
    turn: float
    radius: float


def read_body(words: list[str]) -> Body:
    x, y, heading, speed, turn, radius = map(float, words[3:9])
    angle = math.radians(heading)
    return Body(complex(x, y), complex(math.sin(angle), -math.cos(angle)), speed, turn, radius)


def read_wall(words: list[str]) -> list[Body]:
    """Returns a wall as a row of bodies that stand still."""
    x, y, x2, y2, radius = map(float, words[1:6])
    start, along = complex(x, y), complex(x2 - x, y2 - y)
    count = int(abs(along) / CLEARANCE) + 1
    return [Body(start + along * i / count, 0, 0, 0, radius) for i in range(count + 1)]


def cost_of_turn(side: int, ship: Body, goal: complex, dangers: list[Body]) -> float:
    """Imagines holding one key, and says how bad that would be."""
    at, nose, cost = ship.at, ship.nose, 0.0
    stride = 4  # ticks
    angle = math.radians(side * ship.turn * stride)
    for tick in range(stride, LOOK_AHEAD + 1, stride):
        nose *= complex(math.cos(angle), math.sin(angle))
        at += nose * ship.speed * stride
        if tick == 2 * stride:
            cost += abs(goal - at)
        for body in dangers:
            gap = abs(body.at + body.nose * body.speed * tick - at) - body.radius
            cost += max(0.0, CLEARANCE - gap)
    return cost


def decide(lines: list[list[str]]) -> str:
    ship = next(read_body(words) for words in lines if words[0] == "player")
    rivals = [read_body(words) for words in lines if words[0] == "rival" and "out" not in words]
    if not rivals:
        return ""
    rival = min(rivals, key=lambda body: abs(body.at - ship.at))
    is_close = abs(rival.at - ship.at) < 3 * BEHIND
    goal = rival.at + rival.nose * (BEHIND if is_close else -BEHIND)
    dangers = [read_body(words) for words in lines if words[0] == "chaser" and "hurts" in words][:8]
    for words in lines:
        if words[0] == "wall":
            dangers += read_wall(words)
        elif words[0] == "border":
            centre = complex(float(words[1]), float(words[2]))
            if abs(ship.at - centre) > float(words[3]) - 2 * CLEARANCE:
                goal = centre
    side = min((0, -1, 1), key=lambda side: cost_of_turn(side, ship, goal, dangers))
    return ("thrust fire", "thrust fire right", "thrust fire left")[side]


def main() -> None:
    lines: list[list[str]] = []
    for line in sys.stdin:
        if line.strip() == "go":
            print(decide(lines), flush=True)
            lines = []
        else:
            lines.append(line.split())


if __name__ == "__main__":
    main()
