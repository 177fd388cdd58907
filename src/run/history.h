/* The history of a game, for rewinding it and for writing its replay.
 *
 * The history holds every action since the start, and a keyframe (a copy of the World) every few
 * seconds. To go back to a tick, restore the last keyframe before it, and play the actions from
 * there. Old keyframes are dropped to stay within a memory budget, but actions never are.
 * One more keyframe is kept from the start of the current act, so that the act can be tried again.
 */
#ifndef RUN_HISTORY_H
#define RUN_HISTORY_H

#include "pilot/pilot.h"

enum {
    MAX_KEYFRAMES = 120,
    KEYFRAME_BUDGET = 240 << 20 /* the most bytes that all the keyframes may take */
};

/* The pilots and the World as they were after one tick. */
typedef struct {
    int tick;
    size_t size;    /* the bytes allocated for `snapshot` */
    void *snapshot; /* a Pilot for each ship, and then the World's snapshot */
} Keyframe;

/* Actions that are held from the tick `first` until the next stretch begins. */
typedef struct {
    int first;
    Actions actions;
} Stretch;

/* All the actions of one ship. */
typedef struct {
    int count, room;
    Stretch *stretches;
} Track;

/* The actions and the keyframes of one game. Initialise it to zero. */
typedef struct {
    bool dense; /* set it to take keyframes more often, which makes going back quicker */

    bool cramped;    /* memory, and not MAX_KEYFRAMES, limits how far the game can be rewound */
    bool incomplete; /* an action was lost for lack of memory, so the history cannot be used */
    int keyframe_count;
    size_t bytes;                      /* the total size of the keyframes */
    Keyframe keyframes[MAX_KEYFRAMES]; /* oldest first */
    Keyframe act;                      /* from the tick on which the latest act began */
    Keyframe next;                     /* memory that is being prepared for the next keyframe */
    size_t touched;                    /* how many bytes of `next` have been prepared */
    Track tracks[MAX_PLAYERS];         /* in the ships' order */
    SteerLog steers; /* a brain's turns, which differ in every tick and so are kept apart */
} History;

void history_free(History *history);

/* Takes a keyframe if one is due. Call it before each tick. `pilots` has one for each ship. */
void history_keep_world(History *history, const World *world, const Pilot *pilots);

/* Adds the actions that were played in a tick. Ticks must be added in order. */
void history_keep_actions(History *history, int tick, const TickActions *actions);

static inline bool history_is_empty(const History *history)
{
    return history->tracks[0].count == 0;
}

/* Returns the earliest tick that the game can go back to, or `now` if it cannot go back. */
int history_oldest(const History *history, int now);

/* Forgets everything after a tick, and restores the latest keyframe that remains. The caller then
 * plays forward from that keyframe to the tick. */
void history_go_back(History *history, int tick, World *world, Pilot *pilots);

/* Sets another World of the same arena to the latest keyframe that is not after a tick. The history
 * is not changed. */
void history_look_back(const History *history, int tick, World *world);

/* Like history_go_back, for the tick on which the World's act began. Returns false, and changes
 * nothing, if there is no keyframe from that tick. */
bool history_go_back_to_act(History *history, World *world, Pilot *pilots);

/* Puts the pilots of a game with this many ships into every keyframe. */
void history_replace_pilots(History *history, const Pilot *pilots, int players);

/* Forgets the actions and the keyframes after a tick. */
void history_forget_after(History *history, int tick);

/* Forgets the keyframes that are for rewinding, and keeps the actions. */
void history_forget_keyframes(History *history);

/* Returns the actions that were played in a tick. */
TickActions history_actions(const History *history, int tick);

/* Returns a copy with the actions but no keyframes. It is empty if there is not enough memory. */
History history_copy_actions(const History *history);

#endif
