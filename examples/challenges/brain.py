"""A starter for the challenges that are played by a brain. Copy it, and fill in `turn`.

    shortarc challenge-east --brain 'blue=python3 brain.py'

docs/challenges/README.md explains the challenges.
"""

import math
import sys
from typing import NamedTuple


class Me(NamedTuple):
    """Your chaser. x grows to the right, and y grows downward."""

    x: float
    y: float
    heading: float  # in degrees clockwise from up, from 0 to 360
    speed: float  # the pixels that it moves in a tick
    turn: float  # the most degrees that it can turn in a tick


class Target(NamedTuple):
    """Where the target is, and how far it moves in a tick."""

    x: float
    y: float
    vx: float
    vy: float


def turn(me: Me, target: Target) -> float:
    """Returns the degrees to turn. A positive turn is clockwise."""
    dx = target.x - me.x
    dy = target.y - me.y
    distance = math.hypot(dx, dy)
    # You will want math.atan2, math.degrees and math.sqrt.
    # To see a value, write: print(distance, file=sys.stderr)
    return 0 * distance  # YOUR ANSWER


# The game sends one line in each tick, and waits for one number.
for line in sys.stdin:
    x, y, heading, target_x, target_y, most, _, speed, vx, vy = map(float, line.split()[:10])
    print(turn(Me(x, y, heading, speed, most), Target(target_x, target_y, vx, vy)), flush=True)
