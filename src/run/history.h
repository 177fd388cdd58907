/* The past of a game: keyframes, and the actions between them. Any tick since the oldest keyframe
 * can be had again by restoring one and replaying. */
#ifndef RUN_HISTORY_H
#define RUN_HISTORY_H

#include "pilot/pilot.h"

enum {
    MAX_KEYFRAMES = 120,
    KEYFRAME_BUDGET =
        240 << 20, /* bytes; the actions are all kept, at a few dozen bytes for each change */
};

typedef struct {
    int tick;
    Pilot pilot;
    size_t size;
    void *snapshot;
} Keyframe;

/* The same actions, from this tick until the next stretch. */
typedef struct {
    int first;
    Actions actions;
} Stretch;

/* Starts as all zeros. */
typedef struct {
    bool dense; /* keyframes come often, so that going back is quick */

    bool cramped;    /* the last keyframe to be dropped went for want of memory */
    bool incomplete; /* there was no memory for an action, so nothing here can be trusted */
    int keyframe_count;
    size_t bytes;
    Keyframe keyframes[MAX_KEYFRAMES]; /* oldest first */
    Keyframe next;                     /* memory for the next one, if it is being got ready */
    size_t touched;                    /* of that memory */
    int count, room;
    Stretch *stretches;
    SteerLog steers;
} History;

void history_free(History *history);

/* Call between ticks. It takes a keyframe if one is due. */
void history_keep_world(History *history, const World *world, const Pilot *pilot);
void history_keep_actions(History *history, int tick, Actions actions);

/* The earliest tick that can be had again, or `now` if there is none. */
int history_oldest(const History *history, int now);

/* Forgets all after a tick, and restores the last keyframe that is left. */
void history_go_back(History *history, int tick, World *world, Pilot *pilot);
Actions history_actions(const History *history, int tick);

/* A history of the same actions and no keyframes. It is empty if there is not enough memory. */
History history_copy_actions(const History *history);

#endif
