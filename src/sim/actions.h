/* All that a player, a script or the pilot can do in one tick. Nothing else changes a World. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "shortarc/angle.h"
#include "sim/steers.h"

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
    ACTION_SPEED,   /* these three tune a kind, for the rest of the game */
    ACTION_TURN,
    ACTION_MISTAKE,
    ACTION_COUNT,
} Action;

enum {
    TUNING_ACTIONS = 1 << ACTION_SPEED | 1 << ACTION_TURN | 1 << ACTION_MISTAKE
};

typedef enum {
    MISTAKE_NONE,
    MISTAKE_LONG_WAY,
    MISTAKE_ATAN,
    MISTAKE_OVERSHOOT,
    MISTAKE_COUNT
} Mistake;

/* What is laid over a kind's own numbers. A speed or a turn below 0 leaves the kind's own. */
typedef struct {
    float speed, turn;
    Mistake mistake;
} Tuning;

typedef struct {
    unsigned held; /* a bit for each Action */
    sa_vec2 pointer, stick;
    int tuned_kind;
    Tuning tuning;
    Steers steers; /* for this tick alone, so actions_equal leaves them out */
} Actions;

static inline bool actions_have(Actions actions, Action action)
{
    return actions.held >> action & 1;
}

static inline void actions_add(Actions *actions, Action action)
{
    actions->held |= 1u << action;
}

static inline bool actions_equal(Actions a, Actions b)
{
    return a.held == b.held && a.pointer.x == b.pointer.x && a.pointer.y == b.pointer.y &&
           a.stick.x == b.stick.x && a.stick.y == b.stick.y && a.tuned_kind == b.tuned_kind &&
           a.tuning.speed == b.tuning.speed && a.tuning.turn == b.tuning.turn &&
           a.tuning.mistake == b.tuning.mistake;
}

/* 1, -1, or 0 when both or neither are held. */
static inline int actions_axis(Actions actions, Action minus, Action plus)
{
    return actions_have(actions, plus) - actions_have(actions, minus);
}

#endif
