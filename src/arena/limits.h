/* The most that an arena may have. docs/arenas.md states them. */
#ifndef ARENA_LIMITS_H
#define ARENA_LIMITS_H

enum {
    MAX_ARENA_MEGABYTES = 1,
    MAX_SECTIONS = 256,
    MAX_KINDS = MAX_SECTIONS + 1, /* the player exists even without a section */
    MAX_BODIES = 2000000,
    MAX_SHOTS = 20000,
    MAX_SIDE = 16384,
    MAX_SPEED = 1000,
    MAX_SHOT_SPEED = 2 * MAX_SPEED, /* with all that is added to it */
    MAX_LIVES = 1000000,
    NAME_SIZE = 64,
    TEXT_SIZE = 256,
    PLAYER_KIND = 0,
    NO_KIND = -1,
    MAX_SQUADS = 16,
    MAX_PIERCE = 1000,
    MAX_ALLIES = 500, /* each chaser looks for the nearest */
    MAX_CORNERS = 32,
    MAX_HULLS = 8,
    MAX_ROUNDS = 20,
    MAX_UPGRADES = 64,
    MAX_STROKES = 16,
    MAX_WAKE = 1800,          /* ticks */
    MAX_WALLS = 256,          /* standing at once */
    MAX_SPAWN_WARNINGS = 128, /* marked at once */
    MAX_FOLLOWERS = 1000,     /* each looks for its leader */
};

#endif
