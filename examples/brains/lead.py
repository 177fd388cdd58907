"""A chaser that flies to where you are going:

    shortarc duel --brain 'blue=python3 examples/brains/lead.py'
"""

import math
import sys


def meeting_time(dx: float, dy: float, vx: float, vy: float, speed: float) -> float:
    """The first t at which |d + v t| = speed * t, or 0 if the target cannot be caught."""
    closing = -(dx * vx + dy * vy)
    gap = dx * dx + dy * dy
    square = closing * closing + (speed * speed - vx * vx - vy * vy) * gap
    if square < 0 or closing + math.sqrt(square) <= 0:
        return 0
    return gap / (closing + math.sqrt(square))


for line in sys.stdin:
    x, y, heading, target_x, target_y, _, _, speed, vx, vy = map(float, line.split()[:10])
    dx, dy = target_x - x, target_y - y
    t = meeting_time(dx, dy, vx, vy, speed)
    bearing = math.degrees(math.atan2(dx + vx * t, -(dy + vy * t)))
    print((bearing - heading + 180) % 360 - 180, flush=True)
