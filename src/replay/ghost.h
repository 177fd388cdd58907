/* A ghost is a replay that flies beside the player, to be raced.
 *
 * The ghost plays its own game in its own World, so it cannot affect the player's. Open the
 * player's game with race_open and the ghost with ghost_open, and call ghost_follow after each
 * tick. */
#ifndef REPLAY_GHOST_H
#define REPLAY_GHOST_H

#include "replay/replay.h"
#include "run/run.h"

/* Where the ghost's ships were, and how they were doing together, after one tick. */
typedef struct {
    sa_pose ships[MAX_PLAYERS];
    int64_t score;
    int64_t progress; /* checkpoints passed on a course; kills in any other arena */
} GhostTick;

typedef struct {
    const Replay *replay;
    Run *run; /* the ghost's own game */
    int count, room;
    /* Every tick so far, from 0. The player can therefore rewind without the ghost doing so. */
    GhostTick *ticks;

    int64_t player_progress;  /* the player's checkpoints or kills */
    int player_progress_tick; /* the tick at which the player reached that number */
} Ghost;

/* Opens the player's game for a race against a replay, with the replay's rules and seed. It is not
 * started yet. Returns NULL with a problem. The replay must outlive the Run. */
Run *race_open(const Replay *replay, RunSetup setup, Problem *problem);

/* Returns NULL with a problem. The replay must outlive the Ghost. */
Ghost *ghost_open(const Replay *replay, Workers *workers, Problem *problem);
void ghost_close(Ghost *ghost);

/* Plays the ghost's game on, to keep up with the player's `world`. Call it after each of the
 * player's ticks. */
void ghost_follow(Ghost *ghost, const World *world);

/* Plays more of the ghost's game, for about this many milliseconds. That lets a ghost catch up with
 * a continued game, and shows early whether its replay is honest. Returns whether it has ended. */
bool ghost_play_ahead(Ghost *ghost, const World *world, unsigned milliseconds);

/* Whether the ghost has yet to reach the player's tick, so that no lead is known. */
bool ghost_is_behind(const Ghost *ghost, const World *world);

/* Returns the ghost at a tick, or NULL if its game ended before that tick. */
const GhostTick *ghost_at(const Ghost *ghost, int tick);

/* Returns how far the player is ahead, which is negative if behind. It is in points or, if the
 * arena ranks by time, in ticks at the last checkpoint or kill. */
int64_t ghost_lead(const Ghost *ghost, const World *world);

#endif
