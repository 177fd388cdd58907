/* Playing a replay, and holding it to what it claims. */
#ifndef REPLAY_PLAYBACK_H
#define REPLAY_PLAYBACK_H

#include "replay/replay.h"
#include "run/run.h"

/* Opens its arena with its seed, and its script unless `setup` is to be played by someone else.
 * The rest of `setup` is kept. The Run is not started, and must not outlive the replay. */
Run *playback_open(const Replay *replay, RunSetup setup, bool scripted, Problem *problem);

bool playback_is_at_end(const Replay *replay, const Run *run);

/* Whether a run that is at the end has given the replay's summary. If not, the problem says how it
 * differs. */
bool playback_agrees(const Replay *replay, const Run *run, Problem *problem);

/* A built-in arena's name. One that the replay holds has its file's name and a digest of its rules.
 */
void playback_name_arena(const Replay *replay, const Run *run, char name[TEXT_SIZE]);

#endif
