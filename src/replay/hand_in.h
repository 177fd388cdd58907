/* A hand-in is one file of a student's work: a replay, or a quiz. This module opens one, and says
 * quickly what any other file is. docs/marking.md states the limits. */
#ifndef REPLAY_HAND_IN_H
#define REPLAY_HAND_IN_H

#include "replay/quiz_file.h"
#include "replay/replay.h"

typedef struct {
    Replay *replay; /* the caller must free it; it is NULL if the file is a quiz */
    QuizFile quiz;
    bool has_others; /* the file holds more hand-ins than this one, as an e-mail may */
} HandIn;

bool hand_in_load(HandIn *hand_in, const char *path, Problem *problem);

/* Like hand_in_load, for the bytes of a file. `path` names it in error messages. */
bool hand_in_parse(HandIn *hand_in, const char *bytes, size_t size, const char *path,
                   Problem *problem);

/* Whether a file looks like a quiz's hand-in, even a damaged one. */
bool hand_in_is_quiz(const char *path);

#endif
