/* Makes, varies and flies a Gesture, which is a short plan of three moves (see pilot.h). The
 * planners in gestures.c and rival.c share these functions. */
#ifndef PILOT_GESTURE_PARTS_H
#define PILOT_GESTURE_PARTS_H

#include "pilot/pilot.h"

enum {
    NO_THING = -1 /* Gesture.thing of a gesture whose target is a fixed point. */
};

/* Returns a gesture that holds one move for some steps, and then flies straight on. */
Gesture gesture_turn_for(GestureMove turn, int steps);

GestureMove random_turn(Random *random);

/* Returns a random number of steps below `most`. Small numbers are the most likely. */
int few_steps(Random *random, int most);

/* Returns a turn and a turn back, or a wait and then a turn, which is how a hunter is broken. */
Gesture random_swerve(Random *random);

/* Returns a gesture that steers toward `thing`. It may begin with a dodge, and end with a turn. */
Gesture random_steering(Random *random, int thing);

/* Returns a random place that is not close to the border. */
sa_vec2 random_place(const Arena *arena, Random *random);

/* Returns a gesture with one small, random change. */
Gesture gesture_vary(Gesture gesture, Random *random);

static inline GestureMove gesture_move_at(const Gesture *gesture, int step)
{
    return gesture->moves[step < gesture->ends[0] ? 0 : step < gesture->ends[1] ? 1 : 2];
}

/* Looks at the game, and sets pilot->gesture and pilot->gesture_keys. */
typedef void GestureChooser(Pilot *pilot, const World *world);

/* Writes the next step of the pilot's gesture to `plan`. It first calls `choose` if a look is due.
 */
void gesture_fly(Pilot *pilot, const World *world, GestureChooser *choose,
                 Actions plan[TICKS_PER_PLAN]);

#endif
