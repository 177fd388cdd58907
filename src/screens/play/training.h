/* Decides whether a person plays an arena's training waves, and notes when the moves are learned.
 *
 * The simulation always begins with the training, and only ACTION_SKIP leaves it early. A player
 * who is to miss it therefore sends that action in tick 1, so a replay needs nothing from the
 * profile. coach.h has the tips that go with the training. */
#ifndef SCREENS_PLAY_TRAINING_H
#define SCREENS_PLAY_TRAINING_H

#include "screens/screen.h"

/* Whether a person is playing a training wave, and so could choose to skip it. */
bool training_can_be_skipped(const Session *session);

/* Skips the training by the player's choice, which counts as having learned the moves. */
void training_skip(Session *session);

/* Whether the coming tick must hold ACTION_SKIP. */
bool training_is_to_be_skipped(const Session *session);

/* Call this after each tick, with whether that tick began in a training wave. Returns whether the
 * player has just completed the training. */
bool training_tick(Session *session, bool was_training);

/* Whether an event presses the key or the button that skips the training. */
bool training_skip_is_pressed(const Devices *devices, const Session *session,
                              const SDL_Event *event);

/* Shows that key or button in the top right corner of the arena. */
void training_draw_hint(const Devices *devices, const Ui *ui, Box arena);

#endif
