/* One game from start to end: an arena, its World, and whoever plays it. Needs no window. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include <stdbool.h>
#include <stdint.h>

#include "arena/reader.h"
#include "input/script.h"
#include "pilot/pilot.h"
#include "render/sheet.h"
#include "run/bot.h"
#include "run/brain.h"
#include "run/history.h"
#include "run/output.h"
#include "sim/preview.h"

/* Notices that a file has been saved, whether in place or by a rename. */

typedef struct {
    uint64_t read;  /* the file_stamp of what was last read */
    uint64_t seen;  /* and of what was there at the last look */
    double seconds; /* since it was seen */
} Watch;

/* Call before reading the file, so that no save can slip between. */
Watch watch_begin(const char *path);

/* True once for each save, when the file has stood still for a moment: an editor may empty or
 * remove it first. */
bool watch_saw_save(Watch *watch, const char *path, double seconds_passed);

/* How to play. What it points to must outlive the Run. */
typedef struct {
    Overrides overrides;
    /* If not NULL, this is the arena. It is a stranger's, so it is given no file but the game's
     * own. */
    const char *arena_text;
    bool seeded;
    uint64_t seed;
    bool daily;                 /* then everyone has that seed */
    const Script *script;       /* or NULL */
    const struct Replay *ghost; /* to race, or NULL */
    const char *player_name;    /* for recordings; or NULL */
    bool autopilot;
    const char *bot;        /* a command, or NULL */
    const char *brain;      /* NAME=COMMAND, or NULL */
    const Kernels *kernels; /* or NULL for the widest */
    Workers *workers;       /* or NULL */
    bool limited;
    int ticks;        /* the limit */
    Outputs *outputs; /* or NULL */
    bool rewindable;
} RunSetup;

/* The way to the end of a game, kept while the player looks back at it. */
typedef struct {
    History actions; /* without keyframes; empty if no ending is kept */
    int tick;
    int unchanged_through; /* a tick: the game has not been rewound beyond it */
    const char *practice;
} Ending;

typedef struct {
    RunSetup setup;
    char path[PATH_SIZE]; /* of the arena; with `arena_text`, only a name for it */
    char *own_text;       /* of the arena, unless it is built in */
    Arena *arena;
    Sheet sheets[MAX_KINDS];
    World *world;
    World *scratch; /* for run_foresee and a brain; NULL until then */
    uint64_t seed;
    Pilot pilot;
    Bot bot;
    Brain brain;
    History history;
    Watch watch;          /* on the arena's file */
    const char *practice; /* why this game will not be ranked, or NULL */
    const char *flown_by; /* "pilot" or "bot" if one flew any of this game, or else NULL */
    Ending ending;
    int rewinds; /* how often its history has been cut back */
    bool warned_of_hits, warned_of_targets, warned_of_flock;
} Run;

/* Loads an arena by name or path. Returns NULL with a problem. */
Run *run_open(const char *arena, RunSetup setup, Problem *problem);
void run_close(Run *run);

/* Starts the game, or starts it again. Unless the setup or the arena has a seed, each start draws
 * one. */
bool run_start(Run *run, Problem *problem);
bool run_start_with_seed(Run *run, uint64_t seed, Problem *problem);

/* Whether the next tick can be played: a bot or a brain may still be thinking. It waits this long
 * at most, and sets `problem` only if one has failed. The player's actions must stay the same until
 * run_tick has had them. */
bool run_is_ready(Run *run, Actions player, double seconds, Problem *problem);

/* Whether there is something to tell of a bot or a brain. */
bool run_next_notice(Run *run, Problem *notice);

/* A script, a bot or the pilot replaces the player's actions, all but the AI switch and tuning. */
void run_tick(Run *run, Actions player);

/* What run_tick would have a body do. It is empty if the game has ended, or memory is short. */
BodyPreview run_foresee(Run *run, uint32_t id, Actions player);

bool run_is_played_by_hand(const Run *run);
bool run_is_recorded(const Run *run);

/* Whether a run with a tick limit has no more to do, or its trace can no longer be written. */
bool run_is_finished(const Run *run);

/* Moving a run through time: back by its history, and on again to an end that it has had. */

bool run_can_rewind(const Run *run);

/* Goes back to a tick, or as near to it as the history reaches. What came after is forgotten. */
void run_rewind(Run *run, int tick);

/* For a run that a script plays: goes to a snapshot that another run of that script has left. */
void run_jump(Run *run, const void *snapshot);

/* After the first of these, the game may be rewound and stepped, and the second then plays it to
 * the same end again. That fails if the history no longer reaches back to where the two part. */
void run_keep_ending(Run *run);
bool run_return_to_ending(Run *run);
void run_forget_ending(Run *run);

/* A game in one line. See docs/command-line.md. */

/* The summary's key=value pairs, without a line end. The second leaves out the hash, which takes
 * longer than a frame in a crowd. */
void run_summarize(const Run *run, Buffer *out);
void run_summarize_quickly(const Run *run, Buffer *out);

const char *run_outcome(const Run *run);

#endif
