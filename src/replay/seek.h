/* A replay that can be wound to any tick.
 *
 * A scout plays it through in a World of its own, a little at a time. It leaves keyframes to start
 * from, notes the moments worth seeing, and in the end knows whether the replay is what it claims.
 */
#ifndef REPLAY_SEEK_H
#define REPLAY_SEEK_H

#include "replay/playback.h"

enum {
    MAX_REEL_FRAMES = 256,
    MAX_MOMENTS = 512
};

typedef enum {
    MOMENT_DEATH,
    MOMENT_LOOP,
    MOMENT_BOSS,
    MOMENT_CHECKPOINT
} MomentType;

typedef struct {
    MomentType type;
    int tick;
    int size; /* of a loop, its kills */
} Moment;

typedef struct {
    const Replay *replay;
    Run *index_run;    /* NULL when it is done */
    int length;        /* in ticks: as claimed, until the scout knows better */
    int indexed_ticks; /* ticks */
    Problem mismatch;  /* of the status STATUS_DONE, unless it does not play as it claims */

    int ticks_apart; /* the keyframes are at each multiple of this */
    int frame_count;
    size_t bytes;
    struct {
        void *snapshot;
        size_t size;
    } frames[MAX_REEL_FRAMES];

    int moment_count;
    Moment moments[MAX_MOMENTS];
    int best_loop;
} ReplaySeeker;

/* Returns NULL with a problem. The replay must outlive it. */
ReplaySeeker *replay_seeker_open(const Replay *replay, Workers *workers, Problem *problem);
void replay_seeker_close(ReplaySeeker *seeker);

/* Each of these does about as much work as fits in part of a frame. */
void replay_seeker_index(ReplaySeeker *seeker);

/* Takes a run of the replay toward a tick, and returns whether it is there. It is then just as if
 * it had been played that far. */
bool replay_seeker_seek(const ReplaySeeker *seeker, Run *run, int tick);

/* Whether it is a death, a boss, a checkpoint, or a loop that is great for this game. */
bool replay_seeker_shows(const ReplaySeeker *seeker, const Moment *moment);

#endif
