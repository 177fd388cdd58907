/* The top-ten tables, which are stored in scores.ini. docs/playing.md describes the file.
 *
 * A table holds the scores that were made under the same rules, at the same difficulty. Tables are
 * never dropped, even when no arena has their rules any more. To add a score, get one from
 * score_for, fill in its value, and pass it to scores_update.
 *
 * Releases 1.0 and 2.0 filed their tables under a weaker digest (Arena.legacy_rules). Such a legacy
 * table is used in place of an arena's table until the arena's first new score. Its scores are then
 * copied into the new table. They are copied and not moved, because two arenas can share one legacy
 * digest. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "arena/arena.h"
#include "base/problem.h"
#include "run/catalog.h"
#include "sim/state.h"

enum {
    TABLE_SIZE = 10,
    INITIALS = 3,                    /* the number of characters in a player's initials */
    INITIALS_SIZE = 4 * INITIALS + 1 /* bytes, since a character takes up to four in UTF-8 */
};

typedef struct {
    uint64_t rules; /* the Arena.rules hash of the table that it is in */
    /* The difficulty or "-", with any hull, round and ships, as in "hard/moth/2/3-ships". */
    char difficulty[NAME_SIZE];
    bool timed;      /* the value is a time in ticks, so less is better */
    long long value; /* points or ticks */
    int wave;        /* the wave that the game reached */
    char date[sizeof "2000-01-01"];
    uint64_t id; /* the time of the game, in nanoseconds; it names the replay and breaks ties */
    char initials[INITIALS_SIZE];
    char title[TEXT_SIZE]; /* the arena's title */
    bool unsaved;          /* the score is only in memory so far */
    /* Arena.legacy_rules, which names the table of release 1.0 or 2.0 that this score's table
     * continues. It is 0 in such an old table. */
    uint64_t legacy_rules;
} Score;

/* All the scores, sorted by table, and best first within a table. It starts as all zeros. */
typedef struct {
    int count, room;
    Score *list;
} Scores;

/* One table, as a part of Scores.list. It is valid until the next scores_update. */
typedef struct {
    const Score *first;
    int count;
} Table;

/* Returns a score for this arena's table, dated now, with no value or initials yet. It reads a
 * file, so do not call it in every frame. */
Score score_for(const Arena *arena);

/* The facts about a game that decide its score. */
typedef struct {
    Outcome outcome;
    int ticks, wave;
    int64_t points;
} GameResult;

/* Gives a score its value and its wave. Returns whether such a result is ranked in the arena: a
 * time needs a win, and points must be more than none. */
bool score_take_result(Score *score, const Arena *arena, GameResult result);

/* Gives a score the initials that it already has in its table, or else those last used. */
void scores_offer_initials(const Scores *scores, Score *score);

/* Returns a score's place in its table, from 1, or 0 if it is not there. */
int scores_place(const Scores *scores, const Score *score);

/* Whether a score was made in a trial. The Scores screen lists those tables last. */
bool score_is_of_trial(const Score *score);

/* Returns the release whose rules a score was made on, if a built-in arena has changed since.
 * Otherwise the text is empty. It loads arenas, so it is too slow to call in every frame. */
ReleaseName score_past_release(const Score *score);

/* Reads scores.ini again. Unless `score` is NULL, it adds that score, or replaces the one with the
 * same id. A score that cannot be saved stays in memory, and the next call tries again. `notice`
 * gets a message to show to the user, which is empty if all went well. */
void scores_update(Scores *scores, const char *folder, const Score *score, Problem *notice);
void scores_free(Scores *scores);

/* Returns the table that a score belongs in, which may be empty. */
Table scores_table(const Scores *scores, const Score *score);

bool scores_share_a_table(const Score *a, const Score *b);

/* Whether a score is in a legacy table that has been copied into a new one. A list of all tables
 * should leave that table out, or its scores would be shown twice. */
bool scores_table_is_continued(const Scores *scores, const Score *score);

#endif
