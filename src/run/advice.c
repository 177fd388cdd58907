#include "run/advice.h"

const char *blunder_advice(Blunder blunder)
{
    static const char *const ADVICE[BLUNDER_COUNT] = {
        [BLUNDER_NONE] = "",
        [BLUNDER_LONG_WAY] = "the long way round. Bring the turn into the range from -180 to 180, "
                             "by adding or subtracting 360",
        [BLUNDER_ATAN] = "atan for atan2. A ratio loses the two signs, so behind looks like ahead. "
                         "Use atan2(dx, -dy)",
        [BLUNDER_RADIANS] =
            "radians for degrees. Multiply what atan2 gives by 180 / pi, and answer in degrees",
        [BLUNDER_Y_UP] =
            "y the wrong way up. On the screen y grows downward, so the bearing is atan2(dx, -dy)",
        [BLUNDER_SIGN] = "the sign reversed. Subtract your heading from the direction that you "
                         "want. If you use positions, subtract yours from the target's",
        [BLUNDER_FROM_EAST] = "a bearing from the x axis. Here 0 is up and angles grow clockwise, "
                              "so use atan2(dx, -dy)",
        [BLUNDER_BEARING_FOR_TURN] = "a direction in place of a turn. The answer is how far to "
                                     "turn, so subtract your heading from the direction",
        [BLUNDER_FULL_TURNS] = "always turning at the full rate. That swings past the target and "
                               "back. Answer with the whole angle, and the game will limit it",
        [BLUNDER_CHASE] = "a plain chase. The program heads straight for where the target is now, "
                          "and this case needs another direction",
        [BLUNDER_MIRROR] = "minus the bearing. That only swaps left and right. The opposite "
                           "direction is the bearing plus 180",
        [BLUNDER_TANGENT] =
            "no correction for distance. Flying at 90 degrees to the bearing keeps "
            "the distance that you have. Lean in when too far, and out when too near",
        [BLUNDER_SEAM] = "not crossing the seam. If dx is more than half the width, subtract the "
                         "width, and if it is below minus half, add it. For dy, use the height, "
                         "and half of the height",
        [BLUNDER_SEAM_STEP] =
            "a wrong step at the seam. Print dx and dy. Change dx only if it is beyond half the "
            "width, and then by the whole width. For dy, use the height",
        [BLUNDER_WRONG_LEAN] =
            "leaning the wrong way. The program turns outward when it is already too far away. The "
            "error is the distance minus the radius, and you subtract it",
        [BLUNDER_ONE_STEP] = "looking only one tick ahead. Multiply the target's velocity by the "
                             "number of ticks that you need to get there",
        [BLUNDER_ROUGH_TIME] = "a rough time. Distance / speed is the time to where the target is "
                               "now, and not to where you will meet. Solve the quadratic",
        [BLUNDER_ONE_AXIS] =
            "aiming ahead on one axis only. Add vx * t to dx, and also vy * t to dy",
        [BLUNDER_WRONG_ROOT] =
            "the wrong root. Use the smallest t that is above 0. A negative t is "
            "in the past, so if there is no other, use t = 0",
        [BLUNDER_NEGATIVE_BEARING] = "a negative bearing. atan2 gives -180 to 180, but a heading "
                                     "is never negative. Add 360 to a bearing that is below 0",
        [BLUNDER_EQUAL_SPEEDS] =
            "no meeting found at equal speeds. There a is almost 0, and t = -c / b. If your code "
            "has that step, check that it is reached: test whether abs(a) < 0.0001",
        [BLUNDER_CONSTANT] = "the same answer in every tick. Work the turn out afresh each time, "
                             "from the numbers that you are given",
        [BLUNDER_NO_THRUST] = "no thrust. The ship moves only while thrust is held",
        [BLUNDER_NO_TURN] = "never turning. The ship turns only while left or right is held, so "
                            "check which keys your function returns",
        [BLUNDER_KEYS_SWAPPED] = "left and right swapped. A positive turn is clockwise, which is "
                                 "the key right",
        [BLUNDER_EARLY_TURN] = "turning too early. A hunter is not fooled by a ship that has been "
                               "circling, so fly straight until it is near",
        [BLUNDER_LATE_TURN] = "turning too late. The ship needs time to get out of the way, so "
                              "begin the turn when the hunter is further off",
        [BLUNDER_FAR_SIDE] =
            "dodging to the far side. That turn takes too long, and crosses the hunter's path. Of "
            "its heading + 90 and its heading - 90, choose the one nearer to yours",
        [BLUNDER_EMPTY_LOOP] = "a loop round nothing. Fly to the flock first, and then go round it",
        [BLUNDER_WIDE_LOOP] = "too wide a circle. The wake fades before the ship gets back to it, "
                              "so keep nearer to the flock",
        [BLUNDER_NO_SHOT] = "never firing. The ship shoots only while fire is held",
        [BLUNDER_WASTED_SHOTS] = "wasting shots. Fire only when the pilot is near, you point at "
                                 "it, and its tail is toward you",
    };
    return ADVICE[blunder];
}
