/* The inspector lets the player pause, step, slow and rewind a game, choose a body, see its
 * steering worked out, and change its speed and turn. It changes the World only through Actions,
 * and by rewinding. */
#ifndef SCREENS_PLAY_INSPECTOR_H
#define SCREENS_PLAY_INSPECTOR_H

#include "screens/screen.h"
#include "view/hud/side_panel.h"

/* The inspector's chosen body, its control of time, and the changes that wait for a tick.
 * Initialise it to zero. */
typedef struct {
    uint32_t chosen; /* the id of the body that is being inspected */
    bool frozen;
    int pace;        /* the chosen speed, as an index into SLOWNESS in inspector.c */
    int waited;      /* in slow motion, the sixtieths of a second since the game's last tick */
    int rewind_owed; /* ticks of rewinding that were asked for, and are not yet done */

    Actions asked[MAX_KINDS]; /* for each kind: changes of speed, turn or mistake to apply */
} Inspector;

/* What inspector_event did with an event. INSPECTOR_STEP asks the caller to play one tick. */
typedef enum {
    INSPECTOR_IGNORED,
    INSPECTOR_DONE,
    INSPECTOR_STEP,
    INSPECTOR_WENT_BACK
} InspectorAnswer;

InspectorAnswer inspector_event(Inspector *inspector, const Devices *devices, Run *run,
                                const SDL_Event *event, Camera camera);

/* Rewinds the game by `rewind_owed` ticks. Returns false if that was 0. */
bool inspector_rewind(Inspector *inspector, Run *run);

/* Rewinds a finished game to shortly before its end, and pauses. It chooses the nearest body of the
 * kind that took the last life, or else the nearest chaser. In versus, it chooses the last ship to
 * go out. */
void inspector_go_before_end(Inspector *inspector, Run *run);

/* Call this 60 times a second. It returns whether to play a tick, which in slow motion is only on
 * some of the calls. */
bool inspector_lets_tick(Inspector *inspector);

/* Returns `actions` with one kind's entry of `asked` added, and clears that entry. */
Actions inspector_tune(Inspector *inspector, const World *world, Actions actions);

/* Draws the chosen body's diagram and the side panel. `held` is the people's current input, which
 * is used to predict the next tick. If `hints` is NULL, the inspector's own key hints are shown. */
void inspector_draw(Inspector *inspector, const Devices *devices, Run *run, const Ui *ui,
                    Layout layout, TickActions held, const Hints *hints);

/* Returns the player whose ship is chosen, in a game with several ships, or else NULL. */
const Player *inspector_ship(Inspector *inspector, const World *world);

#endif
