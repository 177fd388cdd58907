/* The governor lowers or raises the picture's quality so that frames are drawn on time. It reads no
 * clock: the caller passes in the time.
 *
 * The levels of quality form a ladder, and each level is called a rung. The top rung is the full
 * picture at the display's refresh rate. The rungs below it make these savings, in order:
 *
 *     1. A screen much larger than 1920 by 1080 is drawn smaller, with the full look.
 *     2. A fast display gets fewer frames, but never fewer than 60 a second.
 *     3. The look gets plainer.
 *     4. The picture gets smaller still.
 *
 * The governor steps down when a third of the frames in half a second are late. It steps up only
 * after several seconds in which frames were quick enough for the rung above. Each time that a step
 * up proves to be a mistake, the wait before the next one becomes four times as long. */
#ifndef APP_GOVERNOR_H
#define APP_GOVERNOR_H

#include "view/look.h"

typedef struct {
    int shrink; /* the canvas's sides are the window's divided by this */
    Detail detail;
    double rate; /* frames a second; 0 for the display's own */
} Quality;

typedef struct {
    int width, height; /* in pixels */
    double rate;       /* refreshes a second */
    bool has_gpu;      /* the GPU renderer is drawing on it */
} Monitor;

enum {
    MAX_RUNGS = 24
};

typedef struct {
    Quality quality;
    double patience; /* the seconds of quick frames that are needed to step back up to this rung */
    double reached;  /* Governor.seconds at the last step up to this rung, or 0 if never */
} Rung;

/* About half a second of frames, which are judged together. A frame is `late` if it took too long
 * for this rung, and `roomy` if it was quick enough for the rung above. */
typedef struct {
    double seconds;
    int frames, late, roomy;
    double work; /* the seconds of work of all its frames */
} Spell;

/* The ladder of quality levels, the current rung, and the recent frames' times.
 * Initialise it to zero. */
typedef struct {
    Monitor display;
    Rung rungs[MAX_RUNGS];
    int rung, rung_count;

    double last_time;
    double seconds; /* the total time of all frames so far, not counting pauses and stalls */
    /* how long frames have been quick enough for the rung above, without a break */
    double roomy_seconds;
    Spell spell;
    /* If the last spell was late on the bottom rung, its frames' mean work in seconds, or else 0.
     */
    double overwork;
} Governor;

/* Returns the quality for the next frame. If the display's size, rate or renderer has changed, the
 * governor starts again from the top rung. */
Quality governor_choose(Governor *governor, Monitor display);

/* Records a finished frame, and may step up or down. `work` is the seconds that drawing and
 * presenting took. It must not include the ticks or the wait for the display, because a smaller
 * picture would not shorten those. */
void governor_note(Governor *governor, double now, double work);

#endif
