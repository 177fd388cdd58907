/* One World at a time for a test to play in. Starting the next frees the last. */
#ifndef SUPPORT_WORLDS_H
#define SUPPORT_WORLDS_H

#include "sim/world.h"
#include "support/check.h"

/* From the text of an arena file, with seed 1. */
World *world_from(const char *format, ...) PRINTF_LIKE(1);

/* A built-in arena; `sets` is a list of SECTION.KEY=VALUE with spaces between. */
World *world_named(const char *name, uint64_t seed, const char *sets);

/* Returns the player with this number, counted from 1 as in an input script. */
Player *player_number(World *world, int number);

/* Puts the ship of the player with this number somewhere, as if it had started there. */
void place_ship(World *world, int number, sa_vec2 at, float heading);

/* Plays so many ticks of an input script, whose ticks are the World's. */
void play(World *world, int ticks, const char *script);
void play_by_pilot(World *world, int ticks);

Pool *pool_named(const World *world, const char *name);

/* How many bodies of the kind with this name are alive. */
int count_of(const World *world, const char *name);

/* These describe the first body of a kind. The test fails if none is alive. */
sa_vec2 position_of(const World *world, const char *name);
float heading_of(const World *world, const char *name);
int health_of(const World *world, const char *name);
bool is_spun_out(const World *world, const char *name);

/* What the player sees of the game so far. */
int64_t points_of(const World *world);
int lives_of(const World *world);
int multiplier_of(const World *world);

/* How many events of a type the last tick had. */
int count_events(const World *world, EventType type);

#endif
