/* What was last chosen on the screen Together, and everyone's keys, which are stored in
 * together.ini. docs/together.md describes the file. */
#ifndef STORE_LINEUP_H
#define STORE_LINEUP_H

#include "base/problem.h"
#include "input/seats.h"
#include "pilot/skill.h"

typedef struct {
    KeySet key_sets[KEY_SETS];
    /* The people of the last game. Only their key sets, and whether they had pads, are stored. */
    Seats people;
    int pilot_count; /* The pilots that were added. Their ships come after the people's. */
    Skill pilots[MAX_PLAYERS];
    Skill level;                /* The level of the next pilot that is added. */
    char mode[TEXT_SIZE];       /* The arena, as in "tide" or "examples/trails". */
    char difficulty[NAME_SIZE]; /* It is empty until one has been chosen. */
} Lineup;

Lineup lineup_default(void);

/* Reads together.ini. `notice` gets a message to show to the user, which is empty if all went well.
 */
void lineup_load(Lineup *lineup, const char *folder, Problem *notice);

/* Writes together.ini, and returns whether that worked. `notice` is as for lineup_load. */
bool lineup_save(const Lineup *lineup, const char *folder, Problem *notice);

#endif
