/* A body is anything that moves in the arena: a ship, chaser, ally, shot or pickup. A Pool holds
 * all the bodies of one kind as a structure of arrays. Each field is a dense array, called a
 * column, with one cell for each body, which lets the kernels process many bodies at once.
 *
 * A pool is allocated once and never grows. Removing the dead moves other bodies, so an index is
 * valid only until the next pool_remove_dead. To remember a body for longer, keep its id.
 *
 * Every cell is 4 bytes, and all the columns lie in one block of memory. A body can therefore be
 * moved, copied or hashed without naming its fields. To add a field, declare it in Pool and give it
 * a column in lay_out, in pool.c. */
#ifndef SIM_POOL_H
#define SIM_POOL_H

#include <stddef.h>

#include "arena/arena.h"
#include "shortarc/angle.h"
#include "sim/actions.h"

enum {
    DEAD_ID = 0,  /* The id of a body that has been killed but not yet removed. */
    CELL_SIZE = 4 /* The size of one field of one body, in bytes. */
};

typedef enum {
    TEAM_PLAYER,
    TEAM_ENEMY
} Team;

/* A set of players, with the bit 1 << index for each. */
typedef uint32_t PlayerSet;

/* The bodies of one kind that have been asked for, but have not yet appeared. */
typedef struct {
    int queued;   /* The number of bodies that are waiting to be given a position. */
    int warned;   /* The number of bodies that have a SpawnWarning, and so a slot in the pool. */
    int to_clear; /* With `fresh-waves`, how many of the wave's `spawn` have yet to be removed. */
    int has_gate; /* Whether `gate` has been chosen. */
    sa_vec2 gate; /* For `enter = gate`, the point on the border where the bodies come in. */
} Arrivals;

typedef struct {
    const Kind *kind;
    int count, capacity;
    float longest_step; /* An upper bound on how far any body moved in this tick, in pixels. */
    float widest;       /* An upper bound on the radius of any body, in pixels. */
    Arrivals arrivals;
    Tuning tuning;

    /* The columns that every pool has. Speed is in pixels per tick and turn in degrees per tick. */
    uint32_t *id;
    float *x, *y, *heading, *speed, *turn;
    float *from_x, *from_y, *from_heading; /* The position and heading when the tick began. */
    float *step_x, *step_y; /* The body's move in this tick, before the edge rule was applied. */

    /* The optional columns. Each is NULL unless the kind needs it. */
    float *radius; /* Present only if radii vary, so read it with pool_radius. */
    int *health;
    int *flees_until;    /* The tick on which a `hit-and-run` body ends its retreat. */
    int *reloaded_at;    /* The first tick on which the body can fire again. */
    float *spin;         /* How fast the body's shape rotates, in degrees per tick. */
    float *facing;       /* The direction in which the rotating shape points. */
    int *overshot_at;    /* The last tick on which dodging this body raised the multiplier. */
    int *ticks_left;     /* The number of ticks until a body with `stay` vanishes. */
    int *recovered_at;   /* The first tick on which a loop, a wreck, a rule or a boss's touch can
                            damage the body again. */
    int *opening;        /* The damage that an armoured body still accepts from any cause. */
    int *launch_in;      /* The number of ticks until the body next launches other bodies. */
    int *spun;           /* The number of ticks left in the body's spin-out, or 0. */
    int *pending_damage; /* Damage from wrecks or rules that has not yet been dealt. */
    int *met_wall;       /* Whether the body touched a wall in this tick. */
    int *waypoint;       /* The index of the point of its `route` that the body is heading for. */
    int *slowed_through; /* The last tick in which a rule's `slow` holds the body back. */
    float *pace;         /* The share of its speed that the body has until then. */
    uint32_t *leader;    /* For a link of a tail, the id of the body in front of it. */

    /* The optional columns that exist only in a game with several ships. */
    /* The player who fired a shot, brought an ally, or last spun out a hunter, or in versus
     * captured a chaser. It may be empty. */
    PlayerSet *owner;
    PlayerSet *wrecked_by; /* The owners of the spun hunters that `pending_damage` comes from. */

    /* The optional columns that only shots have. */
    int *age;  /* The number of ticks for which the shot has flown. */
    int *team; /* The Team that fired the shot. */
    /* The number of bodies that the shot has pierced, minus its extra `pierce` from upgrades. */
    int *pierced;
    int *damage; /* The health that the shot takes from a body. */
    float *curl; /* The degrees that the `curve` perk adds to the shot's heading in each tick. */
    /* One more than the index of the player whose upgrades the shot has, or 0. It is negated for a
     * shot of that player's allies. */
    int *shooter;
    int *bounces;  /* How many more times the shot can ricochet. */
    float *barrel; /* How far from the shooter's centre the shot began. A wall can shorten this. */
    uint32_t *source; /* The id of the body that a rule fired the shot from, or DEAD_ID. */

    char *cells;        /* The block of memory that holds all the columns. */
    int columns;        /* The number of columns in that block. */
    size_t column_size; /* The distance from one column to the next, in bytes. */
    int *dead;          /* The indexes of the killed bodies that pool_remove_dead will remove. */
    int dead_count;
} Pool;

/* A reference to one body, valid until the next pool_remove_dead. A NULL pool means no body. */
typedef struct {
    Pool *pool;
    int index;
} Body;

/* Allocates an empty pool for a kind. Returns false if memory has run out. */
bool pool_create(Pool *pool, const Arena *arena, const Kind *kind);
void pool_destroy(Pool *pool);

/* Adds a body with every other field zero, and returns its index. The pool must have room. Other
 * code calls spawn_at instead, which also fills in the values of the body's kind. */
int pool_add(Pool *pool, uint32_t id, sa_vec2 at, float heading);

/* Marks a body as dead by setting its id to DEAD_ID. It keeps its index until pool_remove_dead, so
 * it is safe to kill bodies while looping over the pool. */
void pool_kill(Pool *pool, int index);

/* Removes the killed bodies and closes the gaps, which changes the indexes of other bodies. */
void pool_remove_dead(Pool *pool);

/* Records that every body of the pool stands still in this tick. */
void pool_rest(Pool *pool);

/* Returns the length of a body's step in this tick, in pixels. For a full step it returns exactly
 * the body's speed, without the rounding error of the sine and cosine. */
float pool_step_length(const Pool *pool, int index);

/* Applies the tuning actions in `actions` to the pool's living bodies, and remembers the tuning for
 * the bodies that spawn later. */
void tuning_change(Pool *pool, Actions actions);

/* Overrides one body's speed and turn rate with its pool's tuning, if the pool has any. */
void tuning_apply(Pool *pool, int index);

/* The number of bodies that are alive or waiting to spawn. */
static inline int pool_expected(const Pool *pool)
{
    return pool->count + pool->arrivals.queued + pool->arrivals.warned;
}

static inline void *pool_column(const Pool *pool, int column)
{
    return pool->cells + (size_t)column * pool->column_size;
}

static inline sa_vec2 pool_position(const Pool *pool, int index)
{
    return sa_vec(pool->x[index], pool->y[index]);
}

/* The mean position of a pool's bodies, or the origin if it has none. */
static inline sa_vec2 pool_middle(const Pool *pool)
{
    sa_vec2 middle = {0, 0};
    for (int i = 0; i < pool->count; i++)
        middle = sa_add(middle, sa_scale(pool_position(pool, i), 1 / (float)pool->count));
    return middle;
}

/* The position of a body when the tick began. */
static inline sa_vec2 pool_start(const Pool *pool, int index)
{
    return sa_vec(pool->from_x[index], pool->from_y[index]);
}

/* The move of a body in this tick, before its edge rule was applied. */
static inline sa_vec2 pool_step(const Pool *pool, int index)
{
    return sa_vec(pool->step_x[index], pool->step_y[index]);
}

static inline float pool_radius(const Pool *pool, int index)
{
    return pool->radius ? pool->radius[index] : pool->kind->radius.high;
}

/* The direction in which a body's shape points. This is its heading, unless its kind has `spin`. */
static inline float pool_facing(const Pool *pool, int index)
{
    return pool->facing ? pool->facing[index] : pool->heading[index];
}

/* Puts a body at a position, as if it had been there since the tick began. */
static inline void pool_place(Pool *pool, int index, sa_vec2 at)
{
    pool->x[index] = pool->from_x[index] = at.x;
    pool->y[index] = pool->from_y[index] = at.y;
}

static inline void pool_set_step(Pool *pool, int index, sa_vec2 step)
{
    pool->step_x[index] = step.x;
    pool->step_y[index] = step.y;
}

static inline sa_vec2 body_position(Body body)
{
    return pool_position(body.pool, body.index);
}

static inline sa_vec2 body_start(Body body)
{
    return pool_start(body.pool, body.index);
}

static inline sa_vec2 body_step(Body body)
{
    return pool_step(body.pool, body.index);
}

static inline float body_radius(Body body)
{
    return pool_radius(body.pool, body.index);
}

static inline float body_heading(Body body)
{
    return body.pool->heading[body.index];
}

static inline PlayerSet pool_owner(const Pool *pool, int index)
{
    return pool->owner ? pool->owner[index] : 0;
}

/* Whether a body is in a spin-out (see wrecks.h). */
static inline bool pool_is_spun(const Pool *pool, int index)
{
    return pool->spun && pool->spun[index] > 0;
}

/* Whether touching this body costs a life to a player who is not protected. */
static inline bool pool_is_harmful(const Pool *pool, int index)
{
    if (pool->team)
        return pool->team[index] == TEAM_ENEMY;
    return pool->kind->touch == TOUCH_HURT && !pool_is_spun(pool, index);
}

/* Whether a body has armour that is closed, so that only the move in its `weak-to` can hurt it. */
static inline bool pool_is_armoured(const Pool *pool, int index)
{
    return pool->opening && pool->opening[index] == 0;
}

/* Whether a body's shield is up. A shield is down during a spin-out, but that of a body with armour
 * is down only while the armour is open. */
static inline bool pool_is_shielded(const Pool *pool, int index)
{
    bool is_open = pool->opening ? pool->opening[index] > 0 : pool_is_spun(pool, index);
    return pool->kind->shield > 0 && !is_open;
}

/* Whether a pool's chasers are harmless ones that wait to be captured in versus. */
static inline bool pool_is_prey(const Pool *pool)
{
    const Kind *kind = pool->kind;
    return kind->role == ROLE_CHASER && kind->captured_as.index != NO_KIND &&
           kind->touch != TOUCH_HURT;
}

/* The team of a pool's bodies. Do not use it for shots, which each have a `team` of their own. */
static inline Team team_of(const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER ? TEAM_ENEMY : TEAM_PLAYER;
}

typedef struct {
    Body body;
    float rank;
} Ranked;

/* Keeps the few bodies with the lowest rank, such as the nearest ones, sorted by rank. */
typedef struct {
    Ranked *list; /* An array of `room` entries, which the caller provides. */
    int room, count;
} Shortlist;

static inline bool shortlist_has(const Shortlist *best, Body body)
{
    for (int i = 0; i < best->count; i++)
        if (best->list[i].body.pool == body.pool && best->list[i].body.index == body.index)
            return true;
    return false;
}

/* Inserts a body in the shortlist if its rank is low enough. Of two bodies with the same rank, the
 * one that was offered first comes first. */
static inline void shortlist_offer(Shortlist *best, Body body, float rank)
{
    if (best->count == best->room && rank >= best->list[best->room - 1].rank)
        return;
    int place = best->count < best->room ? best->count++ : best->room - 1;
    for (; place > 0 && best->list[place - 1].rank > rank; place--)
        best->list[place] = best->list[place - 1];
    best->list[place] = (Ranked){body, rank};
}

#endif
