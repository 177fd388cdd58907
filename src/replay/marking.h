/* Marks the files that a class has handed in: replays, challenges and quizzes. docs/marking.md
 * describes the rows and the rules. --verify and the teacher's table both use this.
 *
 * Start with a Marking of all zeros, and call marking_add for each file. Then call marking_step
 * until it returns false. Each call works for only a short time, so a window can draw between the
 * calls, and show the rows that are ready. More files can be added at any time.
 *
 * The files come from strangers. Nothing in them is ever run as a program or used as a path. */
#ifndef REPLAY_MARKING_H
#define REPLAY_MARKING_H

#include "lab/lab.h"
#include "replay/replay.h"
#include "run/run.h"

/* The columns of --verify, in order. */
typedef enum {
    COLUMN_FILE,
    COLUMN_NAME,
    COLUMN_ARENA,
    COLUMN_DIFFICULTY,
    COLUMN_SEED,
    COLUMN_TICKS,
    COLUMN_SCORE,
    COLUMN_OUTCOME,
    COLUMN_ASSISTED,
    COLUMN_VERDICT,
    COLUMN_HULL,
    COLUMN_ROUND,
    COLUMN_MEDAL,
    COLUMN_OUT_OF,
    COLUMN_SAME_AS,
    COLUMN_COUNT
} MarkColumn;

typedef enum {
    VERDICT_UNREADABLE,
    VERDICT_DIFFERS,
    VERDICT_OK
} Verdict;

typedef enum {
    WORK_NONE, /* the file is unreadable */
    WORK_GAME,
    WORK_CHALLENGE,
    WORK_QUIZ
} WorkType;

/* How the work in two files is related. */
typedef enum {
    LIKENESS_NONE,
    LIKENESS_COPY,   /* two students have work that they can hardly have made apart */
    LIKENESS_ALIKE,  /* two students made the same classic mistakes, and no others */
    LIKENESS_REPEAT, /* one student has handed in the same work twice */
    LIKENESS_RETAKE, /* one student has handed in one quiz with two sets of answers */
    LIKENESS_COUNT
} Likeness;

/* One file, and its row. */
typedef struct {
    char *path; /* where to read the file, as when its replay is to be watched */
    WorkType work;
    Verdict verdict;
    Buffer cells[COLUMN_COUNT]; /* read them with marked_cell */
    int same_as;                /* the index of the earlier file that this is a copy of, or -1 */
    const char *help;           /* how the game was assisted, or NULL */

    /* Unless the verdict is ok, its cause, as "FILE:LINE: REASON". marked_reason gives the reason
     * alone. */
    Buffer fault;

    /* What a teacher should know that has no column, as lines that each end with a line feed. They
     * include the help, and any sign that the student had other work than the rest of the class. */
    Buffer notes;

    /* A bit for each Likeness to another file. Each has a note that names those files. Of the files
     * that repeat each other, the first does not get that bit. */
    unsigned likenesses;

    /* For a quiz, a lab with its questions and answers, or else NULL. quiz_question makes each
     * question, and quiz->quiz.tries has each answer and its mark. */
    Lab *quiz;
    Buffer code; /* for a challenge, the learner's code; it is empty if the file holds none */

    uint64_t work_digest; /* the same for two files only if they have the same rules and actions */
    uint64_t code_digest; /* of the code without its comments and white space, or 0 for no code */
    char serial[NAME_SIZE]; /* a quiz's serial number, or empty */
    bool has_odd_mistake;   /* a quiz has a wrong answer that no classic mistake explains */
    bool is_duplicate;      /* an earlier file already stands for this work, or for this student */
    size_t own_notes;       /* the size of the notes that do not depend on the other files */
} MarkedFile;

typedef struct {
    RunSetup setup; /* the caller may set its `kernels` and `workers` */
    int count, room;
    MarkedFile *files; /* in the order in which they were added; adding a file may move them */
    int marked;        /* the rows of this many files are ready */

    /* The replay that is being played, which is that of files[marked]. */
    Replay *replay;
    Run *run;
} Marking;

/* Adds a file to be marked. `label` is the text for its `file` column. Returns false if there is
 * not enough memory. */
bool marking_add(Marking *marking, const char *path, const char *label);

/* Works until one more row is ready, or until about `seconds` have passed. Returns whether any work
 * is left. When the last row is ready, the notes that compare the files are added to all rows. */
bool marking_step(Marking *marking, double seconds);

/* Takes one file out, and compares the others again. Every file must have been marked. */
void marking_remove(Marking *marking, int index);

/* Returns how much of the work is done, from 0 to 1. */
float marking_progress(const Marking *marking);

/* Frees everything, and leaves a Marking of all zeros. */
void marking_free(Marking *marking);

/* Returns the text of one cell. It is printable, but is not quoted for CSV. */
static inline const char *marked_cell(const MarkedFile *file, MarkColumn column)
{
    return buffer_text(&file->cells[column]);
}

/* Returns why a file is not ok, without its path. It is empty if the file is ok. */
const char *marked_reason(const MarkedFile *file);

/* These each add a line of CSV to `out`: the header, and one row. */
void marking_write_header(Buffer *out);
void marking_write_row(Buffer *out, const MarkedFile *file);

#endif
