/* Chooses how much to draw, so that frames come on time. It is told the time, and has no clock.
 *
 * It stands on a ladder whose top is the full picture at the display's rate. Going down:
 *
 *     1. A screen much larger than 1920 by 1080 is drawn smaller, with the full look.
 *     2. A fast display gets fewer frames, but never fewer than 60 a second.
 *     3. The look gets plainer.
 *     4. The picture gets smaller still.
 *
 * It goes down a rung when a third of the frames of half a second are late. It goes up only after a
 * long spell with clear room for the rung above, and each time that proves wrong, it waits four
 * times as long. */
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
} Monitor;

enum {
    MAX_RUNGS = 24
};

typedef struct {
    Quality quality;
    double patience; /* the seconds of room that it takes to come back up to here */
    double reached;  /* when it last did, by the governor's `seconds`; 0 if never */
} Rung;

/* Frames that are judged together. */
typedef struct {
    double seconds;
    int frames, late, roomy;
} Spell;

/* Starts as all zeros. */
typedef struct {
    Monitor display;
    Rung rungs[MAX_RUNGS];
    int rung, rung_count;

    double last_time;
    double seconds;       /* of frames that were noted, so without pauses and stalls */
    double roomy_seconds; /* on end */
    Spell spell;
} Governor;

/* Call before each frame. A display other than the last starts it again from the top. */
Quality governor_choose(Governor *governor, Monitor display);

/* Call after the frame, with the seconds that drawing and presenting it took. Waiting for the
 * display is no part of that, nor are the ticks: a smaller picture would not shorten them. */
void governor_note(Governor *governor, double now, double work);

#endif
