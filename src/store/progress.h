/* How far the player has got in each arena, and progress.ini. See docs/playing.md. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "arena/arena.h"
#include "base/problem.h"

enum {
    MAX_FEATS = 200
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
} Feats;

/* Starts as all zeros. */
typedef struct {
    int count;
    Feats list[MAX_FEATS];
} Progress;

/* Those of the arena with this path or name. They are empty if nothing is known of it. */
Feats progress_of(const Progress *progress, const char *arena);

/* Reads the file again and adds `news`, which may be NULL. What has been earned never shrinks, so
 * two games lose nothing of each other's. `notice` is as for settings. */
void progress_update(Progress *progress, const char *folder, const Feats *news, Problem *notice);

#endif
