/* Some enemies punish predictable flying. This module watches whether a player holds the same keys
 * or taps them in a rhythm, and predicts where the ship will go if that continues. The arena keys
 * `aim = curve`, `patience` and `lead-curve` use it. The data is in Player.habits. */
#ifndef SIM_HABITS_H
#define SIM_HABITS_H

#include "sim/world.h"

/* Roughly how many recent ticks the moving averages of the ship's turn and speed cover. */
enum {
    HABIT_MEAN_TICKS = 20
};

/* Records this tick's keys and motion. Call it once in each tick, after the ship has moved. */
void habits_note(World *world, Player *player, Actions actions);

/* Returns the number of ticks for which a ship has stood still or repeated a pattern of keys. */
int habits_age(const Player *player);

/* Predicts where a shot of `weapon` can first meet a ship whose player keeps repeating the current
 * pattern of keys. `from` is the gun's position. It and the result are relative to the ship. */
sa_vec2 habits_lead(const World *world, const Player *player, const Kind *weapon, sa_vec2 from);

/* Predicts where a chaser with this speed can meet a ship that stays on its recent curve. `from` is
 * the chaser's position. It and the result are relative to the ship. */
sa_vec2 habits_lead_curve(const World *world, const Player *player, float speed, sa_vec2 from);

#endif
