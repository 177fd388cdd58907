"""Your own chaser. Fill in the one line, and fly against it:

    shortarc duel --brain 'blue=python3 examples/brains/starter.py'

docs/brains.md explains it.
"""

import math
import sys


def turn(dx: float, dy: float, heading: float) -> float:
    """The degrees to turn, clockwise if positive, toward a target at dx, dy."""
    bearing = math.degrees(math.atan2(dx, -dy))  # 0 is up, and y grows downward
    return 0 * (bearing - heading)  # YOUR LINE: the shorter arc from heading to bearing


for line in sys.stdin:
    x, y, heading, target_x, target_y = map(float, line.split()[:5])
    print(turn(target_x - x, target_y - y, heading), flush=True)
