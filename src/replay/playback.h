/* Playing a replay on the rules that it was recorded with, and checking the result that it claims.
 *
 * Open a Run with playback_open, start it, and call run_tick until playback_is_at_end. Then
 * playback_agrees says whether the replay was honest. */
#ifndef REPLAY_PLAYBACK_H
#define REPLAY_PLAYBACK_H

#include "replay/replay.h"
#include "run/run.h"

/* Opens a Run with the replay's rules, options and seed, and the rest of `setup`. If `scripted`,
 * the replay's actions play it; otherwise the player does. The Run is not started yet, and must not
 * outlive the replay. Returns NULL with a problem. */
Run *playback_open(const Replay *replay, RunSetup setup, bool scripted, Problem *problem);

/* Like playback_open, for a game that the player has saved. A stranger's replay is refused if it
 * would take too long to play, but this function has no such limit. */
Run *playback_open_trusted(const Replay *replay, RunSetup setup, bool scripted, Problem *problem);

/* Whether a run has played all of the replay's ticks, or its game has ended sooner. */
bool playback_is_at_end(const Replay *replay, const Run *run);

/* Whether a run that is at the end has the rules and the summary that the replay claims. If not,
 * the problem says what differs. */
bool playback_agrees(const Replay *replay, const Run *run, Problem *problem);

/* Names a replay's arena for the user: NAME for a built-in arena's present rules, NAME@VERSION for
 * past ones, and "FILE (own DIGEST)" for an arena that the replay holds. */
void playback_name_arena(const Replay *replay, const Run *run, char name[TEXT_SIZE]);

/* The file given to --input. It is an input script, and it may also be a replay. It starts as all
 * zeros, which means that there is no file. */
typedef struct {
    Script *script; /* NULL if the file can be read only as a replay, as after an e-mail */
    Replay *replay; /* NULL if the file is a plain script */
} InputFile;

bool input_file_load(InputFile *input, const char *path, Problem *problem);
void input_file_free(InputFile *input);

/* Returns the actions of the file, or NULL if there is no file. */
const Script *input_file_script(const InputFile *input);

/* The same as run_open, except when the input file is a replay of this very arena. The Run then has
 * the rules that the replay was recorded with, so that the command in a replay's header keeps
 * working. */
Run *input_file_open_run(const InputFile *input, const char *arena, RunSetup setup,
                         Problem *problem);

#endif
