/* Seeking to any tick of a replay, for the viewer.
 *
 * A replay holds only actions, so a tick can be reached only by playing up to it. To make that
 * quick, the seeker builds an index. It plays the replay once in a World of its own, a little in
 * each frame, and keeps keyframes to start from. It also notes the moments to mark on the timeline,
 * and finds out whether the replay ends as it claims, and whether it was assisted. */
#ifndef REPLAY_SEEK_H
#define REPLAY_SEEK_H

#include "replay/playback.h"

enum {
    MAX_SEEKER_KEYFRAMES = 256,
    MAX_MOMENTS = 512
};

typedef enum {
    MOMENT_DEATH,
    MOMENT_LOOP,
    MOMENT_BOSS,
    MOMENT_CHECKPOINT
} MomentType;

/* Something that happened in a replay, which the timeline marks. */
typedef struct {
    MomentType type;
    int tick;
    int size; /* for a loop, how many enemies it killed */
} Moment;

typedef struct {
    const Replay *replay;
    Run *index_run; /* the run that builds the index; NULL once it has finished */
    int length;     /* the replay's ticks; until the index is finished, as its header gives them */
    int indexed_ticks; /* the number of ticks that have been indexed so far */
    /* How the game's result differs from the one that the replay records. Its status is STATUS_DONE
     * if they agree. */
    Problem mismatch;
    const char *help; /* the outside help found so far (see run/assistance.h), or NULL */

    int ticks_apart; /* the ticks from one keyframe to the next; the first is at tick 0 */
    int frame_count;
    size_t bytes; /* the total size of the keyframes */
    struct {
        void *snapshot;
        size_t size;
    } frames[MAX_SEEKER_KEYFRAMES];

    int moment_count;
    Moment moments[MAX_MOMENTS];
    int best_loop; /* the most kills by one loop so far */
} ReplaySeeker;

/* Returns NULL with a problem. The replay must outlive the seeker. */
ReplaySeeker *replay_seeker_open(const Replay *replay, Workers *workers, Problem *problem);
void replay_seeker_close(ReplaySeeker *seeker);

/* Builds a little more of the index, taking only part of a frame. Call it in every frame. */
void replay_seeker_index(ReplaySeeker *seeker);

/* Moves a run of the same replay toward a tick, taking only part of a frame. Returns whether it has
 * arrived; if not, call it again in the next frame. The run is then exactly as if it had been
 * played from the start. */
bool replay_seeker_seek(const ReplaySeeker *seeker, Run *run, int tick);

/* Whether to mark a moment on the timeline. A loop is marked only if it killed at least 3 enemies,
 * and at least half as many as the best loop. Every other moment is marked. */
bool replay_seeker_shows(const ReplaySeeker *seeker, const Moment *moment);

#endif
