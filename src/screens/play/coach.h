/* The tips that teach a newcomer during play, in an arena that has `coach` switched on.
 *
 * There are two courses. An arena with spin-outs teaches two moves, the break and the loop, with
 * tips that follow what is happening. If it has training waves, each wave's goal says which move to
 * teach. If it has none, the moves are taught in the first waves, until the player has made each
 * once. Any other arena teaches the keys, one at a time, until each has been used. */
#ifndef SCREENS_PLAY_COACH_H
#define SCREENS_PLAY_COACH_H

#include "screens/screen.h"

typedef enum {
    TIP_NONE,
    TIP_FLY,
    TIP_WAIT,
    TIP_BREAK,
    TIP_CIRCLING,
    TIP_NOT_TURNING,
    TIP_SPUN,
    TIP_WRECKED,
    TIP_READ,
    TIP_HIT,
    TIP_LOOP,
    TIP_NARROW,
    TIP_EMPTY,
    TIP_TOO_FEW,
    TIP_LOOPED,
    TIP_TRAINED,
    TIP_COUNT
} Tip;

/* How far the teaching has got in this game. Initialise it to zero. */
typedef struct {
    /* For teaching the keys. */
    int step;        /* The index of the key that is being taught. */
    int practice;    /* The ticks for which the player has held that key. */
    int ticks_shown; /* The ticks for which its prompt has been shown. */

    /* For teaching the two moves: the break, which makes a hunter spin out, and the loop. */
    Tip tip;
    int ticks_held; /* The ticks left before another tip may replace this one. */
    float slowing; /* The share, from 0 to 1, by which time is slowed to make a first break easy. */
    bool has_wrecked;
    int loop_kills; /* What the latest loop took, for TIP_TOO_FEW. */
    int breaks;     /* The breaks that the training wave had counted in the previous tick. */
} Coach;

/* Whether the game should wait at its start, showing the first tip, until the player flies. */
bool coach_has_newcomer(const Session *session);

/* Call this after each tick of the game. */
void coach_tick(Coach *coach, Session *session);

/* Call this before coach_tick, in the tick in which the player completes the training. */
void coach_congratulate(Coach *coach);

/* Returns where coach_draw will write. The box is empty if there is no tip. */
Box coach_place(const Coach *coach, const Devices *devices, const Run *run, const Ui *ui,
                Box arena);

void coach_draw(const Coach *coach, const Devices *devices, const Run *run, const Ui *ui,
                Box arena);

#endif
