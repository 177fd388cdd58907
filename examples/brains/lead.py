"""A chaser that flies to where you are going:

    shortarc duel --brain 'blue=python3 examples/brains/lead.py'
"""

import math
import sys


def meeting_time(dx: float, dy: float, vx: float, vy: float, speed: float) -> float:
    """Returns the ticks until the target can first be met, or 0 if it never can.

    That time solves a t^2 + b t + c = 0, which docs/challenges/lead.md works through.
    """
    a = vx * vx + vy * vy - speed * speed
    b = 2 * (dx * vx + dy * vy)
    c = dx * dx + dy * dy
    if abs(a) < 0.0001:  # The speeds are equal, so the equation is b t + c = 0.
        return -c / b if b < 0 else 0
    square = b * b - 4 * a * c
    if square < 0:  # The target passes too fast.
        return 0
    roots = [(-b + sign * math.sqrt(square)) / (2 * a) for sign in (-1, 1)]
    return min((t for t in roots if t > 0), default=0)


for line in sys.stdin:
    x, y, heading, target_x, target_y, _, _, speed, vx, vy = map(float, line.split()[:10])
    dx, dy = target_x - x, target_y - y
    t = meeting_time(dx, dy, vx, vy, speed)
    bearing = math.degrees(math.atan2(dx + vx * t, -(dy + vy * t)))
    print((bearing - heading + 180) % 360 - 180, flush=True)
