/* Some keys have an effect only together with others. For example, `gate` does nothing without
 * `enter = gate`. A Need is such a condition. Each row of the table of keys can name one, which the
 * manual then prints and lint.c checks. */
#ifndef ARENA_NEEDS_H
#define ARENA_NEEDS_H

#include "arena/arena.h"

/* need_text in needs.c says in words what each of these requires. */
typedef enum {
    NEED_NOTHING,
    NEED_TARGET,
    NEED_TRIAL,
    NEED_WIND,
    NEED_SHOTS,
    NEED_LESSON,
    NEED_HUNTER,
    NEED_OVERSHOOT,
    NEED_CRASHES,
    NEED_REPEAT,
    NEED_NEXT_WAVE,
    NEED_OVER,
    NEED_PLACE,
    NEED_GATE,
    NEED_ROTATE,
    NEED_RAMP,
    NEED_THROTTLE,
    NEED_POINTER,
    NEED_RANGE,
    NEED_HIT_AND_RUN,
    NEED_WEAPON,
    NEED_DROP,
    NEED_SHIELD,
    NEED_CLOSED_EDGES,
    NEED_VOLLEY,
    NEED_CHARGE,
    NEED_UNIT_SHOOTER,
    NEED_SHIELDS_ABOUT,
    NEED_ROCK,
    NEED_SPRITE,
    NEED_FRAMES,
    NEED_NO_SPRITE,
    NEED_ONE_END,
    NEED_LENGTH,
    NEED_SPIN_OUT,
    NEED_SPINNERS,
    NEED_WAKE,
    NEED_OWN_WEAPON,
    NEED_MOVING_SHIP,
    NEED_WALLS,
    NEED_LAUNCH,
    NEED_OWN_GUN,
    NEED_ROUNDS,
    NEED_PRESSURE,
    NEED_REQUIRES,
    NEED_CAUSED_EVENT,
    NEED_NUMBERED_EVENT,
    NEED_OF,
    NEED_UPGRADE,
    NEED_SPAWN,
    NEED_GROUP,
    NEED_SLOW,
    NEED_MOVE,
    NEED_POINT,
    NEED_BODY_EFFECT,
    NEED_AMOUNT,
    NEED_LASTING_EFFECT,
    NEED_WHAT,
    NEED_FIRE,
    NEED_OFFER,
    NEED_SPEED,
    NEED_ROUTE,
    NEED_VULNERABLE,
    NEED_COUNTED_GOAL,
    NEED_ESCORT_GOAL,
    NEED_WAVE_GOALS,
    NEED_ARMOUR,
    NEED_RECOVERING_ARMOUR,
    NEED_EARNING_RULE,
    NEED_NO_EARNING_RULE,
    NEED_PLAYERS,
    NEED_ROW,
    NEED_SHARED_WAKES,
    NEED_SHARED_LOOPS,
    NEED_OUT_TIME,
    NEED_VERSUS,
    NEED_CLOSING,
    NEED_RALLY,
    NEED_CHALLENGE,
    NEED_BRAIN,
    NEED_OPPONENT,
} Need;

/* The condition as a phrase that can follow "needs", such as "a `shield`". */
const char *need_text(Need need);

/* Whether a section meets a condition. `fields` is that section's struct, such as a Kind or a Wave.
 * The arena must have been through draft_resolve. */
bool need_is_met(Need need, const Arena *arena, const void *fields);

#endif
