/* What the player has achieved, apart from scores. It is stored in three small files:
 * progress.ini (waves, rounds and hulls), medals.ini (trials) and lab.ini (the lab).
 *
 * Each file has an update function, which reads the file again, merges in `news` unless that is
 * NULL, and saves the result. Merging never takes an achievement away, so two games that run at
 * once lose nothing of each other's. `notice` gets a message to show to the user, which is empty
 * if all went well. What cannot be saved stays in memory, and the next call tries again. Progress,
 * Medals and LabRecord all start as all zeros. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "arena/arena.h"
#include "base/problem.h"

/* ---- progress.ini, which docs/playing.md describes ---- */

enum {
    MAX_PROGRESS_ARENAS = 200
};

/* The moves that the player has learned, in the order that they are taught. Finishing the training
 * waves, or choosing to skip them, counts as learning both. */
typedef enum {
    LEARNED_NOTHING,
    LEARNED_BREAK,
    LEARNED_LOOP
} Learned;

/* How far the player has got in one arena. */
typedef struct {
    char arena[NAME_SIZE];      /* a built-in arena's name, or the name in an OwnArena */
    int reached;                /* the furthest wave that has been reached */
    int won;                    /* the hardest round that has been won, or 0 */
    int learned;                /* the last move that the coach has taught, as a Learned */
    char hull[NAME_SIZE];       /* the hull chosen for the next game, or empty */
    int round;                  /* the round chosen for the next game, or 0 */
    char difficulty[NAME_SIZE]; /* the difficulty chosen in the arena's own menu, or empty */

    /* The names of the earned hulls, with spaces between. They are stored so that a hull stays
     * earned if a later release raises its `earned-at`. */
    char earned[MAX_HULLS * NAME_SIZE];

    uint64_t rules; /* for the player's own arena, OwnArena.rules when it was last played; or 0 */
} ArenaProgress;

typedef struct {
    int count;
    ArenaProgress list[MAX_PROGRESS_ARENAS];
    bool unsaved; /* some of this is only in memory so far */
} Progress;

/* Returns the progress in the arena with this path or name. If none is stored, only its `arena` is
 * filled in. */
ArenaProgress progress_of(const Progress *progress, const char *arena);

/* What identifies an arena file of the player's own. Progress belongs to an arena if it was stored
 * under the same name or with the same rules. So it survives an edit, which keeps the name, and
 * moving or renaming the file, which keeps the rules. */
typedef struct {
    char name[NAME_SIZE];        /* "own-" and a hash of the file's full path and its title */
    char legacy_name[NAME_SIZE]; /* the name that release 2.0 used: "own-" and the file's name */
    uint64_t rules;              /* the digest of its rules, with no difficulty or other option */
} OwnArena;

/* Identifies the arena that has this text. It parses the text, so keep the result. */
OwnArena own_arena_identify(const char *path, const char *text);

/* Returns all the progress that belongs to an own arena, under that arena's name and rules. */
ArenaProgress progress_of_own(const Progress *progress, const OwnArena *own);

/* Whether the player has earned a hull, under the present rules or earlier ones. */
bool progress_has_hull(const ArenaProgress *progress, const Hull *hull);

/* Whether a hull is earned by a rule's firing, and not by reaching a wave. */
static inline bool hull_is_earned_by_rule(const Hull *hull)
{
    return hull->earned_by.name[0] && hull->earned_by.index != NO_KIND;
}

/* Adds one hull to `earned`. */
void progress_earn_hull(ArenaProgress *progress, const Hull *hull);

/* Adds to `earned` each hull of the arena that reaching the wave `reached` earns. Call it on the
 * news for progress_update whenever `reached` grows. */
void progress_earn_hulls(ArenaProgress *progress, const Arena *arena);

void progress_update(Progress *progress, const char *folder, const ArenaProgress *news,
                     Problem *notice);

/* ---- medals.ini, which docs/trials.md describes ---- */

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

void medals_update(Medals *medals, const char *folder, const TrialMedal *news, Problem *notice);

/* ---- lab.ini, which docs/lab.md describes ---- */

/* The choices that are stored, so that the lab opens with them the next time that the game is
 * run. */
typedef enum {
    CHOICE_PAGE,
    CHOICE_CONVENTION,
    CHOICE_COUNT
} LabChoice;

typedef struct {
    /* the name of the page and of the angle convention last chosen; empty if none was */
    char choices[CHOICE_COUNT][NAME_SIZE];
    int tried[TOPIC_COUNT]; /* how many questions were answered on each topic */
    int right[TOPIC_COUNT]; /* how many of those were right at the first try */
    bool unsaved;           /* some of this is only in memory so far */
    int unsaved_tried[TOPIC_COUNT], unsaved_right[TOPIC_COUNT]; /* the counts that the file lacks */
} LabRecord;

/* The choices in `news` replace the stored ones, and its counts are added to the stored counts. */
void lab_record_update(LabRecord *record, const char *folder, const LabRecord *news,
                       Problem *notice);

#endif
