/* All that a player, a script or the pilot can do in one tick. Nothing else changes a World. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "shortarc/angle.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_THRUST,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_AI_ON,
    ACTION_AI_OFF,
    ACTION_SPIN, /* each press stops or starts all spinning */
    ACTION_CLICK,
    ACTION_POINTER, /* moves the pointer, which then stays */
    ACTION_STICK,   /* a direction, and how far over, from 0 to 1 */
    ACTION_COUNT,
} Action;

typedef struct {
    unsigned held; /* a bit for each Action */
    sa_vec2 pointer, stick;
} Actions;

static inline bool actions_have(Actions actions, Action action)
{
    return actions.held >> action & 1;
}

static inline void actions_add(Actions *actions, Action action)
{
    actions->held |= 1u << action;
}

/* 1, -1, or 0 when both or neither are held. */
static inline int actions_axis(Actions actions, Action minus, Action plus)
{
    return actions_have(actions, plus) - actions_have(actions, minus);
}

#endif
