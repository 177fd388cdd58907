/* The top tens, and scores.ini. A table is all the scores made under one set of rules at one
 * difficulty; none is ever dropped. See docs/playing.md. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "arena/arena.h"
#include "base/problem.h"

enum {
    TABLE_SIZE = 10,
    INITIALS = 3,
    INITIALS_SIZE = 4 * INITIALS + 1 /* in UTF-8 */
};

typedef struct {
    uint64_t rules;
    char difficulty[NAME_SIZE];
    bool timed;      /* then the value is ticks, and less is better */
    long long value; /* else points */
    int wave;
    char date[sizeof "2000-01-01"];
    uint64_t id; /* grows with time, so of two equal scores the older is ahead */
    char initials[INITIALS_SIZE];
    char title[TEXT_SIZE];
    bool unsaved;
} Score;

/* Starts as all zeros. Sorted by table, best first. */
typedef struct {
    int count, room;
    Score *list;
} Scores;

/* A table, as a stretch of the list. */
typedef struct {
    const Score *first;
    int count;
} Table;

/* A score for this arena, dated now, with nothing in it yet. */
Score score_for(const Arena *arena);

/* The tables of trials are shown with the trials, and not with the others. */
bool score_is_of_trial(const Score *score);

/* Reads the file again, and adds `score` (which may be NULL) or changes its initials. A score that
 * cannot be saved stays in memory, and is tried again next time. `notice` is as for settings. */
void scores_update(Scores *scores, const char *folder, const Score *score, Problem *notice);
void scores_free(Scores *scores);

/* The table that a score belongs in; it may be empty. */
Table scores_table(const Scores *scores, const Score *score);

bool scores_share_a_table(const Score *a, const Score *b);

#endif
