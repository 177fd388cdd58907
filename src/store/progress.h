/* How far the player has got in each arena: waves, rounds and hulls. It is stored in progress.ini,
 * which docs/playing.md describes. A Progress starts as all zeros. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "arena/arena.h"
#include "base/problem.h"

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

/* Reads the file again, merges in `news` unless that is NULL, and saves the result. Merging never
 * takes an achievement away, so two games that run at once lose nothing of each other's. What
 * cannot be saved stays in memory, and the next call tries again. `notice` gets a message to show
 * to the user, which is empty if all went well. */
void progress_update(Progress *progress, const char *folder, const ArenaProgress *news,
                     Problem *notice);

#endif
