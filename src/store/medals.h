/* The best medal that the player has won in each trial. They are stored in medals.ini, which
 * docs/trials.md describes. A Medals starts as all zeros. */
#ifndef STORE_MEDALS_H
#define STORE_MEDALS_H

#include "arena/arena.h"
#include "base/problem.h"

enum {
    MAX_MEDALS = 500,
    MAX_OWN_MEDALS = 400 /* for the player's own trials, so that the built-in ones always fit */
};

/* A medal, and the trial that it is for. */
typedef struct {
    char trial[NAME_SIZE]; /* a built-in trial's name, or "own-" and the digest of its rules */
    Medal medal;
    char legacy_trial[NAME_SIZE]; /* the name that release 2.0 stored it under, if that differs */
} TrialMedal;

/* The best medal that has been won in each trial. A trial of the player's own can be listed twice:
 * under the name that release 2.0 gave it, and under today's. */
typedef struct {
    int count;
    TrialMedal list[MAX_MEDALS];
    bool unsaved; /* some of this is only in memory so far */
} Medals;

/* Returns a TrialMedal for this arena, with no medal yet. A built-in trial is identified by its
 * name, so it keeps its medal if its rules change. For the player's own trial, pass NULL as the
 * name; it is identified by its rules. */
TrialMedal trial_medal_for(const Arena *arena, const char *built_in_name);

/* Returns the best medal that has been won in a trial, or MEDAL_NONE. */
Medal medals_best(const Medals *medals, const TrialMedal *trial);

/* Like progress_update in progress.h. The medal in `news` is kept if it is the best yet. */
void medals_update(Medals *medals, const char *folder, const TrialMedal *news, Problem *notice);

#endif
