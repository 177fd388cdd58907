#include "pilot/gesture_parts.h"

#include <stdlib.h>

#include "base/problem.h"

Gesture gesture_turn_for(GestureMove turn, int steps)
{
    return (Gesture){{turn, MOVE_STRAIGHT, MOVE_STRAIGHT}, {steps, steps}, .thing = NO_THING};
}

GestureMove random_turn(Random *random)
{
    static const GestureMove MOVES[] = {MOVE_LEFT,  MOVE_RIGHT,      MOVE_LEFT,
                                        MOVE_RIGHT, MOVE_BRAKE_LEFT, MOVE_BRAKE_RIGHT};
    return MOVES[random_below(random, COUNT_OF(MOVES))];
}

int few_steps(Random *random, int most)
{
    return random_below(random, 1 + random_below(random, most));
}

Gesture random_swerve(Random *random)
{
    Gesture gesture = gesture_turn_for(MOVE_STRAIGHT, 1 + few_steps(random, GESTURE_STEPS * 2 / 3));
    if (random_below(random, 2))
        gesture.moves[0] = random_turn(random);
    gesture.moves[1] = random_turn(random);
    gesture.ends[1] += 2 + random_below(random, GESTURE_STEPS * 2 / 3);
    return gesture;
}

Gesture random_steering(Random *random, int thing)
{
    Gesture gesture = {{random_turn(random), MOVE_STEER, MOVE_STEER}, .thing = thing};
    gesture.ends[0] = random_below(random, 2) ? few_steps(random, GESTURE_STEPS / 2) : 0;
    gesture.ends[1] = gesture.ends[0] + 1 + random_below(random, GESTURE_STEPS);
    if (random_below(random, 2))
        gesture.moves[2] = random_turn(random);
    return gesture;
}

sa_vec2 random_place(const Arena *arena, Random *random)
{
    float x = arena->width * random_between(random, 0.1f, 0.9f);
    return sa_vec(x, arena->height * random_between(random, 0.1f, 0.9f));
}

Gesture gesture_vary(Gesture gesture, Random *random)
{
    int phase = random_below(random, 2);
    int change = 1 + few_steps(random, 6);
    change *= random_below(random, 2) ? 1 : -1;
    switch (random_below(random, 4)) {
    case 0: /* Something else comes after one of the moves. */
        gesture.ends[1] = gesture.ends[0] + random_below(random, GESTURE_STEPS);
        gesture.moves[2] = random_below(random, 4) ? random_turn(random) : MOVE_STRAIGHT;
        break;
    case 1: /* A short dodge comes first. */
        if (gesture.ends[0] > 0 && gesture.ends[1] > GESTURE_STEPS)
            gesture.moves[2] = gesture.moves[1];
        gesture.moves[0] = random_below(random, 4) ? random_turn(random) : MOVE_STRAIGHT;
        gesture.ends[0] = abs(change);
        break;
    default:
        gesture.ends[phase] += change;
        gesture.ends[1] += phase == 0 ? change : 0;
        gesture.radius *= random_between(random, 0.85f, 1.15f);
    }
    return gesture;
}

/* Takes the steps that have been flown off the front of a gesture. */
static void advance(Gesture *gesture)
{
    gesture->ends[0] -= gesture->ends[0] > 0;
    gesture->ends[1] -= gesture->ends[1] > 0;
    if (gesture->ends[0] <= 0 && gesture->ends[1] <= 0) {
        gesture->moves[1] = gesture->moves[2];
        gesture->ends[1] = GESTURE_STEPS;
    }
}

void gesture_fly(Pilot *pilot, const World *world, GestureChooser *choose,
                 Actions plan[TICKS_PER_PLAN])
{
    int step = (world->state.tick - pilot->looked_at) / TICKS_PER_PLAN;
    if (step <= 0 || step >= STEPS_PER_LOOK) {
        choose(pilot, world);
        pilot->looked_at = world->state.tick;
        step = 0;
    }
    advance(&pilot->gesture);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = (Actions){pilot->gesture_keys[step]};
}
