/* The inspector of the game being played: its keys, its hold on time, and its panel. It changes the
 * World only through Actions, and by going back. */
#ifndef SCREENS_PLAY_INSPECTOR_H
#define SCREENS_PLAY_INSPECTOR_H

#include "screens/screen.h"
#include "view/hud/side_panel.h"

/* Starts as all zeros. */
typedef struct {
    uint32_t chosen; /* an id */
    bool frozen;
    int pace;        /* a place in the list of speeds */
    int waited;      /* ticks, in slow motion */
    int rewind_owed; /* ticks that a held key has asked for */

    Actions asked[MAX_KINDS]; /* tuning that waits for the next tick */
} Inspector;

/* What an event has left for the caller to do. */
typedef enum {
    INSPECTOR_IGNORED,
    INSPECTOR_DONE,
    INSPECTOR_STEP,
    INSPECTOR_WENT_BACK
} InspectorAnswer;

InspectorAnswer inspector_event(Inspector *inspector, const Devices *devices, Run *run,
                                const SDL_Event *event, Camera camera);

/* Goes back by all that is owed. Returns whether there was any. */
bool inspector_rewind(Inspector *inspector, Run *run);

/* From the end of a game to a moment before it, with the nearest enemy chosen. */
void inspector_go_before_end(Inspector *inspector, Run *run);

/* Whether this tick of the clock is one of the game's. */
bool inspector_lets_tick(Inspector *inspector);

/* Adds one kind's tuning to a tick's actions, and forgets it. */
Actions inspector_tune(Inspector *inspector, const World *world, Actions actions);

/* `held` is what the player is holding now. `hints` is NULL for the inspector's own. */
void inspector_draw(Inspector *inspector, const Devices *devices, Run *run, const Ui *ui,
                    Layout layout, Actions held, const Hints *hints);

/* The chosen body. If that is gone, the nearest chaser takes its place, or else the player. */
Body inspector_body(Inspector *inspector, const World *world);

/* How many ticks of the clock each of the game's takes. */
int inspector_slowness(const Inspector *inspector);

#endif
