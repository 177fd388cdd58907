/* One World at a time for a test to play in. Starting the next frees the last. */
#ifndef SUPPORT_WORLDS_H
#define SUPPORT_WORLDS_H

#include "sim/world.h"
#include "support/check.h"

/* From the text of an arena file, with seed 1. */
World *world_from(const char *format, ...) PRINTF_LIKE(1);

/* A built-in arena; `sets` is a list of SECTION.KEY=VALUE with spaces between. */
World *world_named(const char *name, uint64_t seed, const char *sets);

/* Plays so many ticks of an input script, whose ticks are the World's. */
void play(World *world, int ticks, const char *script);
void play_by_pilot(World *world, int ticks);

Pool *pool_named(const World *world, const char *name);

#endif
