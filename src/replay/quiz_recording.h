/* --record in the lab. It keeps the file of the quiz up to date, so that a crash loses no answer.
 * The first set that gets an answer goes to the output's file, and each later one to a new file
 * beside it, as games do. A QuizRecording starts as all zeros. */
#ifndef REPLAY_QUIZ_RECORDING_H
#define REPLAY_QUIZ_RECORDING_H

#include "lab/lab.h"
#include "replay/record.h"

typedef struct {
    char set[TEXT_SIZE];           /* names the latest set that had an answer, or is empty */
    char path[NUMBERED_PATH_SIZE]; /* that set's file, or empty if it has none yet */
    uint64_t serial;               /* that set's serial number */
    Buffer text;                   /* what that file should hold */
    bool is_due;                   /* the text has not been written */
} QuizRecording;

/* Writes the lab's quiz if it has changed. Call it after each event. `name` may be NULL. After a
 * failure, it tries again at the next change. */
bool quiz_recording_follow(QuizRecording *recording, Output *output, const Lab *lab,
                           const char *name, bool is_attended, Problem *problem);

/* Writes whatever is still due, and frees the memory. If no question was ever answered, it writes a
 * quiz that is open, and otherwise prints a warning. */
bool quiz_recording_end(QuizRecording *recording, Output *output, const Lab *lab, const char *name,
                        bool is_attended, Problem *problem);

#endif
