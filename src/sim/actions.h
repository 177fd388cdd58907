/* The input of one tick. Keys, input scripts, bots, the pilot and replays all produce an Actions
 * value for a ship, and a tick takes one for each ship. Nothing else changes a World, so an arena,
 * a seed and a list of Actions are enough to reproduce a game.
 *
 * Actions can also carry steers. A steer is a turn for one chaser that was chosen by a brain, which
 * is an external program (see brains.h). A SteerLog stores the steers of a whole game. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include <stdint.h>

#include "arena/limits.h"
#include "base/buffer.h"
#include "shortarc/angle.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_THRUST,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_AI_ON,
    ACTION_AI_OFF,
    ACTION_SPIN, /* Each press stops or restarts the bodies that rotate by their `spin` key. */
    ACTION_CLICK,
    ACTION_POINTER, /* Moves the pointer to Actions.pointer, where it stays. */
    ACTION_STICK,   /* Steers with Actions.stick. */
    ACTION_SPEED,   /* Sets the speed of Actions.tuned_kind, for the rest of the game. */
    ACTION_TURN,    /* Sets the turn rate of Actions.tuned_kind, for the rest of the game. */
    ACTION_MISTAKE, /* Sets the Mistake of Actions.tuned_kind, for the rest of the game. */
    ACTION_SKIP,    /* Leaves the training waves, and begins wave 1. */
    ACTION_COUNT,
} Action;

/* The bits of Actions.held that change the Tuning of a kind. */
enum {
    TUNING_ACTIONS = 1 << ACTION_SPEED | 1 << ACTION_TURN | 1 << ACTION_MISTAKE
};

/* Classic bugs in steering code, which a learner can switch on to see what they do. */
typedef enum {
    MISTAKE_NONE,
    MISTAKE_LONG_WAY,  /* Subtracts headings without wrapping, so it may turn the long way round. */
    MISTAKE_ATAN,      /* Uses atan instead of atan2, so it confuses opposite directions. */
    MISTAKE_OVERSHOOT, /* Always turns by the full rate, so it wobbles about the bearing. */
    MISTAKE_COUNT
} Mistake;

/* Live overrides for one kind of body. A negative speed or turn keeps the arena's value. */
typedef struct {
    float speed; /* The speed, in pixels per tick. */
    float turn;  /* The turn rate, in degrees per tick. */
    Mistake mistake;
} Tuning;

enum {
    MAX_STEERS = 32,            /* The most chasers that a brain can steer in one tick. */
    MAX_STEER_DEGREES = 1000000 /* The largest turn that a brain may ask for in a Steer. */
};

/* A brain's turn for one chaser in one tick. */
typedef struct {
    uint32_t id;
    float degrees; /* Positive is clockwise. It is limited to the chaser's turn rate. */
} Steer;

/* The steers of one tick. This struct does not own the list. */
typedef struct {
    const Steer *list;
    int count;
} Steers;

typedef struct {
    unsigned held;   /* One bit for each Action that is held in this tick. */
    sa_vec2 pointer; /* A position in the arena, in pixels. */
    sa_vec2 stick;   /* The direction of an analogue stick, with a length from 0 to 1. */
    int tuned_kind;  /* The index of the kind that the tuning actions change. */
    Tuning tuning;
    Steers steers;
} Actions;

/* The actions of all the ships in one tick, in the ships' order. The steers are the first ship's.
 * An action that affects the whole game, such as ACTION_SKIP, may come from any ship. */
typedef struct {
    Actions ships[MAX_PLAYERS];
} TickActions;

static inline bool actions_have(Actions actions, Action action)
{
    return actions.held >> action & 1;
}

static inline void actions_add(Actions *actions, Action action)
{
    actions->held |= 1u << action;
}

/* Compares everything except the steers, which last for one tick and are recorded separately. */
static inline bool actions_equal(Actions a, Actions b)
{
    return a.held == b.held && a.pointer.x == b.pointer.x && a.pointer.y == b.pointer.y &&
           a.stick.x == b.stick.x && a.stick.y == b.stick.y && a.tuned_kind == b.tuned_kind &&
           a.tuning.speed == b.tuning.speed && a.tuning.turn == b.tuning.turn &&
           a.tuning.mistake == b.tuning.mistake;
}

static inline bool tick_actions_equal(TickActions a, TickActions b)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (!actions_equal(a.ships[i], b.ships[i]))
            return false;
    return true;
}

/* Combines two opposite actions into an axis: 1 if only `plus` is held, -1 if only `minus` is held,
 * and otherwise 0. */
static inline int actions_axis(Actions actions, Action minus, Action plus)
{
    return actions_have(actions, plus) - actions_have(actions, minus);
}

/* The steers of a whole game, in order of tick. A zeroed SteerLog is an empty one. */
typedef struct {
    Buffer ticks;  /* One int for each steer: the tick that it belongs to. */
    Buffer steers; /* The Steer values, in the same order. */
} SteerLog;

/* Appends the steers of one tick. Ticks must be added in increasing order. Returns false if memory
 * has run out. */
bool steer_log_add(SteerLog *log, int tick, Steers steers);

/* Returns the steers of one tick. They point into the log, and are valid until it changes. */
Steers steer_log_at(const SteerLog *log, int tick);

/* Returns the first tick at or after `tick` that has steers, or INT32_MAX if there is none. */
int steer_log_next(const SteerLog *log, int tick);

/* Removes the steers of all ticks after `tick`, as a rewind requires. */
void steer_log_forget_after(SteerLog *log, int tick);

/* Returns a separate copy of the log, which the caller must free with steer_log_free. */
SteerLog steer_log_copy(const SteerLog *log);

/* Returns false if the log has lost steers because memory ran out. */
bool steer_log_is_whole(const SteerLog *log);

void steer_log_free(SteerLog *log);

#endif
