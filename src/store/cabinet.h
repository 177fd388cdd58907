/* The best medal that has been won in each trial, and medals.ini. See docs/trials.md. */
#ifndef STORE_CABINET_H
#define STORE_CABINET_H

#include "arena/arena.h"
#include "base/problem.h"

/* The player's own trials leave room for the built-in ones. */
enum {
    MAX_AWARDS = 500,
    MAX_OWN_AWARDS = 400
};

typedef struct {
    char trial[NAME_SIZE];
    Medal medal;
} Award;

/* Starts as all zeros. */
typedef struct {
    int count;
    Award list[MAX_AWARDS];
} Cabinet;

/* An award with no medal yet. A built-in trial goes by its name, so that it keeps its medal if its
 * rules change. For any other, `built_in_name` is NULL, and it goes by its rules. */
Award award_for(const Arena *arena, const char *built_in_name);

Medal cabinet_medal(const Cabinet *cabinet, const Award *award);

/* Reads the file again and adds `news`, which may be NULL. A medal never gets worse, so two games
 * lose nothing of each other's. `notice` is as for settings. */
void cabinet_update(Cabinet *cabinet, const char *folder, const Award *news, Problem *notice);

#endif
