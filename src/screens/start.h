/* The ways in which a run begins. Each makes a RunSetup for that one run, starts the run, and makes
 * it the session's. None of them opens a screen: navigation.c calls them, and then does that.
 *
 * A function that returns false has left the current run as it was. Unless it takes a Problem, it
 * has also told the player why. screen.h describes each kind of start beside its request. */
#ifndef SCREENS_START_H
#define SCREENS_START_H

#include "screens/session.h"

/* Returns the setup, completed with the difficulty from the settings and made rewindable. */
RunSetup start_setup(const Session *session, RunSetup setup);

bool start_arena(Session *session, const char *arena);
bool start_sortie(Session *session, bool trains);
bool start_daily(Session *session);
bool start_tide(Session *session, const char *difficulty);
bool start_together(Session *session, const GameTogether *game);
bool start_next_lesson(Session *session);

/* Plays the current run's setup again. The arena's file is read again, so that a change of
 * difficulty in the settings applies. */
bool start_again(Session *session, Problem *problem);

/* Plays the current run's arena again, with `command` as the brain of the chasers that are called
 * `kind`. If `kind` is empty, it is a bot for the first ship, and the pilot flies any others.
 * From then on, a challenge keeps its cases at each restart, until they have all been passed. */
bool start_with_program(Session *session, const char *kind, const char *command);

/* Whether a run has kept cases that an earlier try played. Their answers could have been memorised,
 * so a win must be confirmed on new cases. */
bool start_repeats_cases(const Run *run);

/* Restarts the current run without reading its file. If this fails, the program must end. */
bool start_again_from_memory(Session *session);

/* Whether the current run is a lost game whose last act can be tried again. */
bool start_can_retry_act(const Session *session);

/* Takes that game back to the start of its act. It goes on as practice and as a new game, so the
 * lost game keeps its score and its replay. */
bool start_act_again(Session *session);

/* Reads the arena's file again after an edit, and plays it with the same seed. If the edit needs no
 * restart, it returns false with no message. */
bool start_reload(Session *session);

bool start_watching_file(Session *session, const char *path);

/* Watches the game that has just ended, which is parked in the session meanwhile. */
bool start_watching_run(Session *session);

/* start_race starts a game against the ghost of the replay that is being watched. start_take_over
 * gives the player control of that replay's game at its current tick. `people` is how many
 * were at the controls in the last game with several ships. */
bool start_race(Session *session);
void start_take_over(Session *session, int people);

#endif
