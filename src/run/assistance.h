/* Decides whether a game was assisted, which means that the player had help: the pilot, a bot or a
 * brain played a part, or a control or an option changed the rules. An assisted game is never
 * ranked, and the replay viewer and --verify say so. In a challenge, the learner's own program and
 * the arena's opponents are not help.
 *
 * The answer depends only on what a replay holds, so a game and its replay get the same one. Every
 * Run has an Assistance; ask it through run_assistance. Each description of help is a clause, such
 * as "the AI was off". */
#ifndef RUN_ASSISTANCE_H
#define RUN_ASSISTANCE_H

#include "arena/reader.h"
#include "pilot/pilot.h"
#include "run/crew.h"

enum {
    SUSPECTS = 1 + (SKILL_COUNT - 1) * STYLE_COUNT /* the ace, and each human level in each style */
};

/* What makes a game easier without changing its rules or its actions. It does not count as
 * assistance, but a replay records it, so that a teacher is told. */
typedef enum {
    AID_SLOWED,
    AID_INSPECTED,
    AID_RETRIED,
    AID_TAKEN_OVER,
    AID_COUNT
} Aid;

/* Each Aid's word in a replay, and a clause that describes it. */
extern const char *const AID_NAMES[AID_COUNT], *const AID_CLAUSES[AID_COUNT];

/* The pilot at one level and in one style, whose moves are compared with the player's. */
typedef struct {
    bool is_cleared; /* it has disagreed with the player too much, and is no longer asked */
    Pilot pilot;
    Actions before;   /* what it did in the previous tick */
    int ticks_apart;  /* how many ticks it and the player have steered differently in */
    int shared_moves; /* how often both made the same change of steering in the same tick */
} Suspect;

typedef struct {
    const char *found; /* describes the first sign that the player did not fly unaided, or NULL */

    /* A replay's "flown-by" line can be deleted, so the pilot can also be recognised by its moves.
     * At each tick it is asked what it would do. It decides from the World and the seed alone, so
     * it agrees with its own run at every tick, but soon disagrees with a person. */
    bool suspects_pilot; /* some suspect is still being asked, which makes each tick slow */
    Suspect suspects[MAX_PLAYERS][SUSPECTS]; /* for each ship */
    TickActions before;                      /* what was done in the previous tick */
} Assistance;

/* Starts to follow a game. The pilot or a bot in any of its ships is help. */
void assistance_begin(Assistance *assistance, const Crew *flown_by, const Arena *arena,
                      Overrides overrides);

/* Makes an Assistance that has just begun also look for the pilot's moves, in every ship. */
void assistance_suspect_pilot(Assistance *assistance, const Arena *arena, uint64_t seed);

/* Describes the help that a tick's actions give by themselves, or returns NULL. */
const char *assistance_in_actions(const Arena *arena, const TickActions *actions);

/* Looks at one tick. Call it before the tick, with the actions that are about to be played. Returns
 * a description of any help that has been found so far, or NULL. */
const char *assistance_watch(Assistance *assistance, const World *world,
                             const TickActions *actions);

/* Returns a description of the help in a game that is over, or NULL if there was none. */
const char *assistance_conclude(const Assistance *assistance);

#endif
