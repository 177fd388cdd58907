/* How a ship responds to the player's actions, under each value of the arena's `control` key.
 *
 * The functions work on a small ShipControl value and do not change the World. The pilot and the
 * enemies that predict the ship can therefore try out moves with the same code that the game uses.
 * Get a value from ship_control_of, and call ship_control_step once for each tick. */
#ifndef SIM_SHIP_CONTROL_H
#define SIM_SHIP_CONTROL_H

#include "sim/world.h"

/* Braking also slows the velocity that inertia carries over. The reduction is spread over about
 * this many ticks, so that the ship does not stop with a jolt. */
static const float BRAKING_TICKS = 8;

enum {
    LONGEST_CIRCLING_GAP = 16 /* A pause of more ticks than this ends a Circling. */
};

typedef struct {
    sa_vec2 position, pointer;
    float speed;        /* The ship's full speed, in pixels per tick. */
    float turn;         /* The ship's full turn rate, in degrees per tick. */
    float longest_jump; /* The furthest that a ship may jump toward the pointer in one tick. */
    float heading;
    sa_vec2 step; /* The ship's move in the latest tick. */
    int turning; /* How many ticks in a row the ship has turned one way. It is negative for left. */
    bool cruising;  /* For `control = cruise`, whether the engine is on. */
    Actions before; /* The actions of the previous tick. */
} ShipControl;

/* Returns the state of a player's ship at the end of the latest tick. */
ShipControl ship_control_of(const World *world, const Player *player);

/* Simulates one tick: turns the ship, chooses its step, and moves it by that step. The caller must
 * deal with walls and borders. */
void ship_control_step(ShipControl *control, const Kind *kind, Actions actions);

/* Updates a Circling for one tick. `side` is -1 for a left turn, 1 for a right turn, or 0. */
void circling_step(Circling *circling, int side);

/* Returns the vector from a body to the centre of the circle that it flies at its full turn rate.
 * `side` is -1 for the left circle and 1 for the right. Each step is a chord of that circle, so the
 * centre lies at 90 degrees plus half of one tick's turn from the heading. */
static inline sa_vec2 turning_centre(float heading, float turn, float radius, int side)
{
    return sa_scale(sa_direction(heading + (float)side * (90 + fminf(turn, 180) / 2)), radius);
}

#endif
