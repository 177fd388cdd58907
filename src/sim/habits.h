/* What a gunner with `aim = curve` or `patience` knows of the ship: whether its keys are being
 * held, or tapped in a rhythm, and where that will take it. */
#ifndef SIM_RULES_HABITS_H
#define SIM_RULES_HABITS_H

#include "sim/world.h"

enum {
    MEAN_TICKS = 20 /* over which its curve is judged */
};

/* Call once a tick, when the ship has moved. */
void habits_note(World *world, Player *player, Actions actions);

/* For how many ticks the ship has been predictable. */
int habits_age(const Player *player);

/* From the ship to the first place where a shot of this weapon can meet it, if it keeps its habit.
 * `from` is the way from the ship to the gun. */
sa_vec2 habits_lead(const World *world, const Player *player, const Kind *weapon, sa_vec2 from);

/* Likewise for a body of this speed, if the ship keeps to the curve that it has lately flown. */
sa_vec2 habits_lead_curve(const World *world, const Player *player, float speed, sa_vec2 from);

#endif
