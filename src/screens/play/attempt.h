/* Handles the start and the restart of a game. It holds the game until the player first flies,
 * shows or hides the shortest line round a course, and handles the key that starts over. */
#ifndef SCREENS_PLAY_ATTEMPT_H
#define SCREENS_PLAY_ATTEMPT_H

#include "render/camera.h"
#include "screens/screen.h"

typedef struct {
    /* `waits` is true until the player's first key starts the game. `is_first` is true on the first
     * try of a trial, which shows a briefing. */
    bool waits, is_first;
    bool is_resumed;    /* the wait follows a pause */
    int first_tick;     /* the tick at which play begins, or goes on after that pause */
    int waited;         /* ticks spent waiting for the player so far */
    int confirms_until; /* before this tick, a second press of the retry key restarts the game */
} Attempt;

/* Returns a new Attempt for the session's run. Call it when the play screen opens. */
Attempt attempt_begin(Session *session);

/* Call it when a pause ends. A thumb that has tapped Resume is not on the controls, so the game
 * then waits for it as it does at the start. */
void attempt_resume(Attempt *attempt, const Devices *devices, const Session *session);

/* Returns whether the game may advance, which is false while it waits for the player's first key.
 * Call it once a tick. */
bool attempt_lets_tick(Attempt *attempt, Devices *devices, Run *run);

/* Handles the retry key and the key for the shortest line. Returns whether the event was one of
 * those. A retry sets `*request` to start a new game. */
bool attempt_event(Attempt *attempt, const Devices *devices, Session *session,
                   const SDL_Event *event, Request *request);

void attempt_draw(const Attempt *attempt, const Context *context, const Ui *ui, Camera camera,
                  bool is_covered);

/* Returns the command whose key or button performs `command` on the device in use. That is normally
 * `command` itself, but a gamepad has no button to spare. Unless the player has bound one,
 * COMMAND_RETRY borrows the button of COMMAND_NEXT outside a lesson, and COMMAND_LINE borrows that
 * of COMMAND_SPIN in a trial. */
Command attempt_command(const Devices *devices, const Run *run, Command command);

bool attempt_asks_for_retry(const Devices *devices, const Run *run, const SDL_Event *event);

/* Whether the player should be asked before this game is given up. */
bool attempt_has_much_to_lose(const Run *run);

/* Returns the TrialMedal that identifies the run's trial among the stored medals. */
TrialMedal attempt_trial_medal(const Run *run);

/* Returns where attempt_draw will ask the player to fly. The box is empty if it will not. */
Box attempt_prompt_place(const Attempt *attempt, const Session *session, const Ui *ui, Box arena);

#endif
