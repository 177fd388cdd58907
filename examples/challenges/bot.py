"""A starter for the challenges that are played by a bot. Copy it, and fill in `fly`.

    shortarc challenge-fetch --bot 'python3 bot.py'

docs/challenges/README.md explains the challenges.
"""

import sys
from dataclasses import dataclass, field
from typing import NamedTuple


class Body(NamedTuple):
    """A ship or a chaser. x grows to the right, and y grows downward."""

    x: float
    y: float
    heading: float  # in degrees clockwise from up, from 0 to 360
    speed: float  # the pixels that it moved in the last tick
    turn: float  # the most degrees that it can turn in a tick
    radius: float


class Line(NamedTuple):
    """A gate, which runs from x, y to x2, y2."""

    x: float
    y: float
    x2: float
    y2: float


@dataclass
class Game:
    """What else is in the arena. The nearest chaser is first, and any list may be empty."""

    chasers: list[Body] = field(default_factory=list)
    rivals: list[Body] = field(default_factory=list)
    checkpoints: list[Line] = field(default_factory=list)


def fly(ship: Body, game: Game) -> str:
    """Returns the keys to hold, such as "thrust left". They are left, right, thrust and fire."""
    # You will want `import math`, for math.atan2, math.degrees and math.hypot.
    # To see a value, write: print(ship.heading, file=sys.stderr)
    return "thrust"  # YOUR ANSWER


def main() -> None:
    """The game describes each tick in several lines, and then says "go" and waits for the keys."""
    game = Game()
    for line in sys.stdin:
        kind, *words = line.split()
        if kind == "player":
            ship = Body(*map(float, words[2:8]))
        elif kind == "chaser":
            game.chasers.append(Body(*map(float, words[2:8])))
        elif kind == "rival":
            game.rivals.append(Body(*map(float, words[2:8])))
        elif kind == "checkpoint":
            game.checkpoints.append(Line(*map(float, words[1:5])))
        elif kind == "go":
            print(fly(ship, game), flush=True)
            game = Game()


main()
