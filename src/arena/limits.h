/* The limits on what an arena file may contain, and two special indices of kinds. The limits let
 * the game use arrays of a fixed size, and bound the work of one tick. docs/arena-reference.md
 * states them for users, so change both together. */
#ifndef ARENA_LIMITS_H
#define ARENA_LIMITS_H

enum {
    MAX_ARENA_MEGABYTES = 1,
    MAX_SECTIONS = 320,
    MAX_KINDS = MAX_SECTIONS + 1, /* one more, as the player exists even without a section */
    MAX_BODIES = 2000000,         /* bodies of all kinds that can be alive at once */
    MAX_SHOTS = 20000,
    /* The arena's greatest width or height, in pixels. Beyond it, a float is too coarse for slow
     * movement. */
    MAX_SIDE = 16384,
    MAX_SPEED = 1000,               /* pixels a tick */
    MAX_SHOT_SPEED = 2 * MAX_SPEED, /* including charge, wind and the shooter's own speed */
    MAX_LIVES = 1000000,
    MAX_PLAYERS = 4,             /* ships in one game */
    MAX_LISTED_DIFFICULTIES = 8, /* a menu offers this many of an arena's difficulties */
    NAME_SIZE = 64,              /* bytes for a section's name, including the final zero */
    TEXT_SIZE = 256,             /* bytes for a text value, including the final zero */
    PLAYER_KIND = 0,             /* the index of the player's kind in Arena.kinds */
    NO_KIND = -1,                /* the index of a Link that names nothing */
    MAX_SQUADS = 16,             /* items in a list such as `spawn` */
    MAX_PIERCE = 1000,
    MAX_ALLIES = 500, /* allies alive at once; few, because every chaser searches for the nearest */
    MAX_CORNERS = 32, /* corners of an outline or a rock */
    MAX_WAYPOINTS = 32, /* points of a route */
    GATES = 3,          /* upgrades on offer at once; each has a gate to fly through */
    MAX_HULLS = 12,
    MAX_ROUNDS = 20,
    MAX_COUNTERS = 32,
    MAX_COUNT = 1000000, /* the highest value of a counter */
    MAX_UPGRADES = 64,
    MAX_LEVELS = 20,       /* times that one upgrade can be taken */
    MAX_CHANGE_LINES = 12, /* numbers that one upgrade can change with SECTION.KEY lines */
    MAX_CHANGES = 24, /* those lines, plus the changes that short_forms.c adds to the upgrade */
    MAX_RULES = MAX_SECTIONS + 6, /* one for each section, and those of short_forms.c */
    MAX_STROKES = 16,             /* strokes in an upgrade's icon */
    MAX_WAKE = 1800,              /* the wake's length in ticks, including upgrades */
    MAX_WALLS = 256,              /* walls that can exist at once */
    MAX_SPAWN_WARNINGS = 128,     /* spawn points that can be marked at once */
    MAX_FOLLOWERS = 1000,         /* links of tails; few, because each searches for its leader */
};

#endif
