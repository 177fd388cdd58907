/* All the bodies of one kind: dense arrays, one a field, sized once.
 *
 * The dead are swapped out, so an index is good only until the end of the phase; an id is good for
 * life. Every column has 4-byte cells and lies in one block, so that a body can be moved, copied or
 * hashed without naming its fields. */
#ifndef SIM_POOL_H
#define SIM_POOL_H

#include <stddef.h>

#include "arena/arena.h"
#include "shortarc/angle.h"
#include "sim/actions.h"

enum {
    DEAD_ID = 0,
    CELL_SIZE = 4
};

typedef enum {
    TEAM_PLAYER,
    TEAM_ENEMY
} Team;

/* Bodies that are yet to come. */
typedef struct {
    int queued;
    int warned; /* these have a place already, and a slot kept for them */
    int has_gate;
    sa_vec2 gate;
} Arrivals;

typedef struct {
    const Kind *kind;
    int count, capacity;
    float longest_step; /* no body went further from its start in this tick */
    Arrivals arrivals;
    Tuning tuning;

    uint32_t *id;
    float *x, *y, *heading, *speed, *turn;
    float *from_x, *from_y, *from_heading; /* as the tick began */
    float *step_x, *step_y;                /* this tick's move, before any edge acted */

    /* NULL unless the kind needs them */
    float *radius;
    int *health;
    int *flees_until; /* a tick */
    int *reloaded_at; /* likewise */
    float *spin, *facing;
    int *overshot_at; /* a tick */
    int *ticks_left;
    int *recovered_at;                  /* a tick */
    int *launch_in;                     /* ticks */
    int *spun;                          /* the ticks of its spin-out that are left */
    int *blows;                         /* the damage that wrecks_settle has yet to give it */
    int *met_wall;                      /* in this tick */
    uint32_t *leader;                   /* an id */
    int *age, *team, *pierced, *damage; /* of shots */
    float *curl;                        /* what its heading gains in each tick */
    int *bounces;                       /* that it has left */
    float *barrel; /* how far from the shooter it was born, where a wall can cut that short */

    char *cells;
    int columns;
    size_t column_size; /* in bytes */
    int *dead;          /* indexes that wait for pool_remove_dead */
    int dead_count;
} Pool;

/* One body, until the end of the phase. The pool is NULL for none. */
typedef struct {
    Pool *pool;
    int index;
} Body;

bool pool_create(Pool *pool, const Arena *arena, const Kind *kind);
void pool_destroy(Pool *pool);

/* Adds a body at rest, with every other field zero.  */
int pool_add(Pool *pool, uint32_t id, sa_vec2 at, float heading);

/* A killed body keeps its place, with DEAD_ID, until the pool is buried. */
void pool_kill(Pool *pool, int index);
void pool_remove_dead(Pool *pool);

/* Records that no body moves in this tick. */
void pool_rest(Pool *pool);

/* The length of a body's step in this tick: its speed, exactly, if the step was a full one. */
float pool_step_length(const Pool *pool, int index);

/* Those that are alive, and those on their way. */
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

static inline sa_vec2 pool_start(const Pool *pool, int index)
{
    return sa_vec(pool->from_x[index], pool->from_y[index]);
}

static inline sa_vec2 pool_step(const Pool *pool, int index)
{
    return sa_vec(pool->step_x[index], pool->step_y[index]);
}

static inline float pool_radius(const Pool *pool, int index)
{
    return pool->radius ? pool->radius[index] : pool->kind->radius.high;
}

/* The way that its shape points: its heading, unless it spins. */
static inline float pool_facing(const Pool *pool, int index)
{
    return pool->facing ? pool->facing[index] : pool->heading[index];
}

/* Puts it somewhere, as if it had been there all this tick. */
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

static inline bool pool_is_spun(const Pool *pool, int index)
{
    return pool->spun && pool->spun[index] > 0;
}

/* Whether it costs the player a life to touch it, grace aside. */
static inline bool pool_is_harmful(const Pool *pool, int index)
{
    if (pool->team)
        return pool->team[index] == TEAM_ENEMY;
    return pool->kind->touch == TOUCH_HURT && !pool_is_spun(pool, index);
}

static inline bool pool_is_shielded(const Pool *pool, int index)
{
    return pool->kind->shield > 0 && !pool_is_spun(pool, index);
}

/* The side that its bodies are on. A shot has its own: see `team`. */
static inline Team team_of(const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER ? TEAM_ENEMY : TEAM_PLAYER;
}

#endif
