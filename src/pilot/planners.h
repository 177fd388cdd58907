/* The pilot's planners. pilot.c picks the one that suits the arena.
 *
 * Each planner first plays the actions in pilot->decided on a rough model of the game, because they
 * will happen before its own decision can. It then writes the actions for the next TICKS_PER_PLAN
 * ticks to `plan`. The models are far cheaper than a World, so many plans can be tried. */
#ifndef PILOT_PLANNERS_H
#define PILOT_PLANNERS_H

#include "pilot/pilot.h"

/* Flies any ship that moves, but only dodges, shoots and follows a course. */
void manoeuvre_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

/* Whether a ship that rotates must do more than dodge and shoot: the arena has spin-outs, a wake,
 * walls, upgrades or a course. */
bool fight_needs_turns(const World *world, const Player *player);

/* Flies such a ship for the ace, among enemies that are few enough to follow one by one. Every
 * level uses it on a course. */
void fight_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

/* Flies such a ship within the limits of the pilot's level, among any number of enemies. It is the
 * only planner that understands the goals of waves, so where there are any, the ace uses it too. */
void gesture_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

/* Flies a ship that rotates against its rivals in versus, at any level. */
void rival_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

/* Whether the arena is one for crowd_plan: a ship with a wake, a border, and room for a crowd. */
bool crowd_plan_suits(const World *world);

/* Flies long curves that draw loops round a crowd. Only the ace does. */
void crowd_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

/* Aims a turret with the pointer, and charges and fires it. */
void pointer_plan_aim(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

/* Gives orders to allies with the pointer. */
void pointer_plan_orders(const Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

#endif
