/* The highlight of a round of versus: the moment that decided it, shown again slowly.
 *
 * It plays the recorded actions in a World of its own, from one of the history's keyframes. The
 * real game only waits, so its recording and its hash are the same as without the highlight. */
#ifndef SCREENS_PLAY_HIGHLIGHT_H
#define SCREENS_PLAY_HIGHLIGHT_H

#include "render/camera.h"
#include "screens/screen.h"
#include "view/scene/scene.h"

/* Initialise it to zero. */
typedef struct {
    World *world; /* It is NULL unless the highlight is being shown. */
    Knockout knockout;
    int first_tick, last_tick;
} Highlight;

/* Begins the highlight if a round is just about to give way to the next, and puts its first moment
 * in the scene. Call it after each tick of play. */
void highlight_begin_if_due(Highlight *highlight, const Run *run, Scene *scene);

/* Plays one tick. Returns false if the highlight is over, and should be ended. */
bool highlight_tick(Highlight *highlight, const Run *run, Scene *scene, Audio *audio);

/* Whether an event asks to skip the highlight. */
bool highlight_is_skipped(const Highlight *highlight, const Devices *devices,
                          const SDL_Event *event);

/* Returns the share by which ticks are to be slower, for Screen.slowing. */
float highlight_slowing(const Highlight *highlight);

/* Returns a camera that is zoomed in on the deciding moment. `whole` shows the whole arena. */
Camera highlight_camera(const Highlight *highlight, const Ui *ui, Camera whole);

/* Marks the picture as a replay, and rings the ship that is about to be hit. */
void highlight_draw(const Highlight *highlight, const Devices *devices, const Ui *ui,
                    Camera camera);

void highlight_end(Highlight *highlight);

#endif
