/* How far the player has got in each arena, and progress.ini. See docs/playing.md. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "arena/arena.h"
#include "base/problem.h"

enum {
    MAX_PROGRESS_ARENAS = 200
};

typedef enum {
    LEARNED_NOTHING,
    LEARNED_BREAK,
    LEARNED_LOOP
} Learned;

typedef struct {
    char arena[NAME_SIZE]; /* from its file's name */
    int reached;           /* the furthest wave */
    int won;               /* the hardest round */
    int learned;           /* a Learned */

    /* These two are chosen for the next game; empty or 0 if they never were. */
    char hull[NAME_SIZE];
    int round;
} ArenaProgress;

/* Starts as all zeros. */
typedef struct {
    int count;
    ArenaProgress list[MAX_PROGRESS_ARENAS];
} Progress;

/* Those of the arena with this path or name. They are empty if nothing is known of it. */
ArenaProgress progress_of(const Progress *progress, const char *arena);

/* Reads the file again and adds `news`, which may be NULL. What has been earned never shrinks, so
 * two games lose nothing of each other's. `notice` is as for settings. */
void progress_update(Progress *progress, const char *folder, const ArenaProgress *news,
                     Problem *notice);

/* The best medal that has been won in each trial, and medals.ini. See docs/trials.md. */

/* The player's own trials leave room for the built-in ones. */
enum {
    MAX_MEDALS = 500,
    MAX_OWN_MEDALS = 400
};

typedef struct {
    char trial[NAME_SIZE];
    Medal medal;
} TrialMedal;

/* Starts as all zeros. */
typedef struct {
    int count;
    TrialMedal list[MAX_MEDALS];
} Medals;

/* An award with no medal yet. A built-in trial goes by its name, so that it keeps its medal if its
 * rules change. For any other, `built_in_name` is NULL, and it goes by its rules. */
TrialMedal trial_medal_for(const Arena *arena, const char *built_in_name);

Medal medals_best(const Medals *medals, const TrialMedal *award);

/* Reads the file again and adds `news`, which may be NULL. A medal never gets worse, so two games
 * lose nothing of each other's. `notice` is as for settings. */
void medals_update(Medals *medals, const char *folder, const TrialMedal *news, Problem *notice);

/* What the lab remembers, and lab.ini: its last choices, and how its questions have gone.
 * See docs/teaching.md. */

typedef enum {
    CHOICE_PAGE,
    CHOICE_CONVENTION,
    CHOICE_COUNT
} LabChoice;

/* Starts as all zeros. */
typedef struct {
    char choices[CHOICE_COUNT][NAME_SIZE];      /* as words; empty where none has been made */
    int tried[TOPIC_COUNT], right[TOPIC_COUNT]; /* questions; `right` at the first try */
} LabRecord;

/* Reads the file again, takes the choices that `news` has, and adds its counts, so that two games
 * lose nothing of each other's. `news` may be NULL. `notice` is as for settings. */
void lab_record_update(LabRecord *record, const char *folder, const LabRecord *news,
                       Problem *notice);

#endif
