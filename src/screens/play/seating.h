/* Connects the people at the controls to the ships of a game that has several. The first seat has
 * the first ship that a person flies, and so on. input/seats.h explains seats.
 *
 * A game that did not start on the screen Together begins with a roll call. It shows everyone's
 * keys, and waits until each person has pressed one. Partners then get a countdown, however their
 * game started, because their ships thrust by themselves. A match has a countdown in its rules. */
#ifndef SCREENS_PLAY_SEATING_H
#define SCREENS_PLAY_SEATING_H

#include "render/camera.h"
#include "screens/screen.h"

typedef struct {
    bool waits;     /* The roll call is not over. */
    int ticks_left; /* Everyone's keys are shown for this much longer. */
    int countdown;  /* The ticks that are left of the countdown. */
} RollCall;

/* Gives the people seats for the session's run. They keep those of the last game, if that had as
 * many people. Call it when play opens. */
RollCall seating_begin(Context *context);

/* Returns the index of the ship that a seat flies. */
int seating_ship(const Run *run, int seat);

/* Passes an event of play to the seats. Enter or a click ends the roll call. */
void seating_event(RollCall *call, Devices *devices, const SDL_Event *event);

/* Returns whether the roll call is over. Call it once a tick. */
bool seating_lets_tick(RollCall *call, Devices *devices);

/* Returns whether the countdown is over. Call it once a tick, when nothing else holds the game. */
bool seating_counts_down(RollCall *call, Devices *devices);

/* Shows everyone's keys again for a few seconds. */
void seating_remind(RollCall *call);

bool seating_is_shown(const RollCall *call, const Devices *devices);
void seating_draw(const RollCall *call, const Context *context, const Ui *frame, Camera camera);

/* Whether an event is the loss of a pad that someone may be flying with. */
bool seating_loses_pad(const Devices *devices, const SDL_Event *event);

/* Writes whose pads are unplugged, and what they can do. The text is empty if no pad is missing. */
void seating_tell_of_missing(const Devices *devices, const Run *run, char *text, size_t size);

/* Makes each person's pad rumble for what happened to that person's ship in the latest tick. */
void seating_rumble(const Devices *devices, const Run *run);

#endif
