"""The same chase, flying the ship: it turns toward the middle of the next checkpoint.

    shortarc trial-gates --bot 'python3 examples/brains/racer.py'
"""

import math
import sys

x = y = heading = turn = target_x = target_y = 0.0
for line in sys.stdin:
    words = line.split()
    if words[0] == "player":
        x, y, heading, _, turn = map(float, words[3:8])
    elif words[0] == "checkpoint":
        x1, y1, x2, y2 = map(float, words[2:6])
        target_x, target_y = (x1 + x2) / 2, (y1 + y2) / 2
    elif words[0] == "go":
        bearing = math.degrees(math.atan2(target_x - x, y - target_y))
        arc = (bearing - heading + 180) % 360 - 180
        key = "right" if arc > 0 else "left"
        print("thrust", key if abs(arc) > turn / 2 else "", flush=True)
