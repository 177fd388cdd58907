/* Gamepads, which may come and go at any time. */
#ifndef INPUT_PADS_H
#define INPUT_PADS_H

#include "input/bindings.h"
#include "shortarc/angle.h"

enum {
    MAX_PADS = 8
};

typedef struct {
    SDL_GameController *controller; /* NULL for a free slot */
    unsigned pushed;                /* a bit for each of the buttons that are made of axes */
} Pad;

/* Starts as all zeros. */
typedef struct {
    Pad list[MAX_PADS];
} Pads;

/* Opens and closes pads. If an axis has crossed its threshold, the event becomes that of a button.
 */
void pads_event(Pads *pads, SDL_Event *event);
void pads_close(Pads *pads);

/* The left stick that is furthest over; zero within the dead zone, which is a circle. At a
 * `sensitivity` of 1 it is as the pad reports it. At 2, half the push does the same. At 0.5 the
 * dead zone is twice as wide and the middle gentler, but a full push is still full. */
sa_vec2 pads_stick(const Pads *pads, float sensitivity);

/* `strength` is from 0 to 1. */
void pads_rumble(const Pads *pads, float strength);

#endif
