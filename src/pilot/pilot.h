/* The pilot is the built-in player, which flies for --autopilot and behind the title.
 *
 * It reads the World and answers with the same Actions that a person could give. It has a reaction
 * time: what it decides now reaches the controls some ticks later. To use it, get a Pilot from
 * pilot_begin, and call pilot_act once before each tick.
 *
 * The strongest level of skill is the ace, and a Pilot that is all zeros is the ace in the first
 * ship. The other levels have a person's limits, and are called the human levels. skill.h describes
 * them all, and planners.h says how each decides. */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "pilot/skill.h"
#include "sim/world.h"

enum {
    TICKS_PER_PLAN = 3, /* The pilot plans again after this many ticks, which are one step. */
    ROUTE_STEPS = 34,   /* How many steps a Route looks ahead. */
    CURVE_STEPS = 110,  /* How many steps a Curve looks ahead. */
    GESTURE_STEPS = 30, /* How many steps a Gesture looks ahead. */
    STEPS_PER_LOOK = 2  /* A Gesture is flown for this many steps before the next is chosen. */
};

/* A plan for a fight: the keys to hold in each coming step, as bits of Actions.held. */
typedef struct {
    uint8_t keys[ROUTE_STEPS];
} Route;

/* A plan for a crowd: a heading to follow, and the degrees by which it bends in each coming step.
 */
typedef struct {
    float course;
    float bends[CURVE_STEPS];
} Curve;

/* One part of a Gesture. Thrust is held in every move but MOVE_STEER_COASTING. */
typedef enum {
    MOVE_STRAIGHT,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_BRAKE_LEFT,
    MOVE_BRAKE_RIGHT,
    MOVE_STEER, /* It turns toward the gesture's target, or round it. */
    MOVE_STEER_COASTING
} GestureMove;

/* A human level's plan for a fight: three moves, one after another. */
typedef struct {
    GestureMove moves[3];
    int ends[2];     /* The steps at which the first two moves end. */
    int thing;       /* The target's index in the latest Sight, or -1 for a fixed point. */
    sa_vec2 seen_at; /* Where that thing was, by which it is found again in the next Sight. */
    sa_vec2 offset;  /* From that thing to the target, or else the fixed point. */
    float side;      /* 1 or -1 to circle the target, or 0 to aim at it. */
    float radius;    /* The radius of that circle. */
} Gesture;

typedef struct {
    PilotSetup setup;
    int ship; /* The index of the ship that it flies. */
    /* The actions that are already decided for the coming ticks. The next tick's come first. */
    Actions decided[MAX_REACTION_TICKS + TICKS_PER_PLAN];
    /* The same as they will really happen, with errors of timing that the planners do not know. */
    Actions pressed[MAX_REACTION_TICKS + TICKS_PER_PLAN + MAX_KEY_ERROR_TICKS];
    int last_press;      /* The index in `pressed` of the latest change. */
    int lapse_ticks;     /* What is left of a lapse. */
    int ticks_to_plan;   /* Ticks left until the pilot plans again. */
    int64_t score;       /* The score when the pilot last looked at it. */
    int last_score_tick; /* The last tick at which the pilot saw the score change. */
    Route route;         /* The best plan so far, which the next search starts from. */
    Curve curve;         /* The best plan so far for flying in a crowd. */
    Gesture gesture;     /* The plan that a human level is flying. */
    int looked_at;       /* The tick at which that gesture was chosen. */
    uint8_t gesture_keys[STEPS_PER_LOOK]; /* Its first keys, as bits of Actions.held. */
    Random random; /* The pilot's own generator, so that it never disturbs the World's. */
} Pilot;

/* Returns a pilot for the ship with this index, in a game with this seed. The same arguments always
 * fly the same game. */
Pilot pilot_begin(PilotSetup setup, uint64_t seed, int ship);

/* Returns the player whose ship a pilot flies. */
static inline const Player *pilot_player(const Pilot *pilot, const World *world)
{
    return &world->state.players[pilot->ship];
}

static inline bool pilot_is_human(const Pilot *pilot)
{
    return pilot->setup.skill != SKILL_ACE;
}

/* Returns the pilot's reaction time in ticks, which is a whole number of steps. */
static inline int pilot_reaction(const Pilot *pilot)
{
    return SKILL_LIMITS[pilot->setup.skill].reaction;
}

/* Returns the actions for the next tick. */
Actions pilot_act(Pilot *pilot, const World *world);

#endif
