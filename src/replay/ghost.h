/* A replay that flies beside the player, in a World of its own, and touches nothing. */
#ifndef REPLAY_GHOST_H
#define REPLAY_GHOST_H

#include "replay/replay.h"
#include "run/run.h"

/* The ghost after one tick. */
typedef struct {
    sa_vec2 at;
    float heading;
    int64_t score;
    int64_t progress; /* its checkpoints or, if there are none, its kills */
} GhostTick;

typedef struct {
    const Replay *replay;
    Run *run;
    int count, room;
    GhostTick *ticks; /* from tick 0; it is played ahead of the player, so a rewind needs nothing */

    int64_t player_progress;
    int player_progress_tick;
} Ghost;

/* Both return NULL with a problem. The replay must outlive them. The first is the player's game:
 * the replay's arena and seed, not yet started. */
Run *race_open(const Replay *replay, RunSetup setup, Problem *problem);
Ghost *ghost_open(const Replay *replay, Workers *workers, Problem *problem);
void ghost_close(Ghost *ghost);

/* Call after each of the player's ticks. */
void ghost_follow(Ghost *ghost, const World *world);

/* NULL once its game has ended. */
const GhostTick *ghost_at(const Ghost *ghost, int tick);

/* How far the player is ahead: in points or, where the ranking is by time, in ticks at the last
 * checkpoint or kill. */
int64_t ghost_lead(const Ghost *ghost, const World *world);

#endif
