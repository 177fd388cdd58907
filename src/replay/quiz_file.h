/* The file in which a quiz is handed in. docs/marking.md describes the format.
 *
 * It holds a name, what determines the questions, and the first answer to each. Reading it makes
 * the questions again and marks the answers, so the score in it is only a claim. */
#ifndef REPLAY_QUIZ_FILE_H
#define REPLAY_QUIZ_FILE_H

#include "lab/lab.h"

typedef struct {
    char name[TEXT_SIZE];
    char serial[NAME_SIZE]; /* empty if the file has none */
    char claimed_score[NAME_SIZE];
    Lab lab; /* its quiz has the questions and the marked answers */
} QuizFile;

/* Makes the serial number for a new hand-in. Two hand-ins that were made apart never have the same
 * one, so it shows up a file that was copied and given another name. */
uint64_t quiz_file_new_serial(const char *name);

/* Adds the file for a lab's quiz to `out`. The name must be printable, and may be empty. */
void quiz_file_write(Buffer *out, const Lab *lab, const char *name, uint64_t serial);

/* Counts the quizzes that begin in a text. */
int quiz_files_in(const char *text);

/* Reads a text that textfile.h has decoded, and in which a quiz begins. `path` names it in error
 * messages. */
bool quiz_file_parse(QuizFile *file, const char *text, const char *path, Problem *problem);

#endif
