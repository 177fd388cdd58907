/* A game at one moment, and the questions that anyone may ask of it. simulation.h makes and ticks
 * one; only the files of sim/rules change it. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/actions.h"
#include "sim/collide/grid.h"
#include "sim/events.h"
#include "sim/pressure.h"
#include "sim/question.h"
#include "sim/selection.h"
#include "sim/state.h"

/* Listens in on one body's steering. */
typedef struct {
    uint32_t id;
    bool has_target;
    sa_vec2 offset; /* to the target */
    float want;     /* the heading that it asked for, before any mistake */
} Probe;

/* The chasers that were steered from outside in the last tick or, if `asked` is set, that would be.
 */
typedef struct {
    const Pool *asked;
    Steers steers; /* only during the tick */
    int count;
    Question list[MAX_STEERS];
} Questions;

typedef struct {
    const Arena *arena; /* must outlive the World */
    const Kernels *kernels;
    Workers *workers; /* or NULL; like the kernels, they change only the speed */
    bool has_allies, has_spin_outs, reads_habits;
    WorldState state;
    Events events;
    Pool *pools; /* one for each of the arena's kinds, in its order */
    Grid *grids; /* likewise */
    Pressure pressure;
    bool life_lost; /* in this tick */
    Questions questions;
    Probe *probe;        /* or NULL */
    int64_t looks_left;  /* for finding targets in this tick; below 0 if some went without */
    Selection selection; /* for any phase to use */
} World;

#define FOR_EACH_POOL(pool, world)                                                                 \
    for (Pool *pool = (world)->pools; (pool) < (world)->pools + (world)->arena->kind_count;        \
         (pool)++)

/* Tells the picture and the sound that something has happened to a body. */
void world_emit(World *world, EventType type, const Pool *pool, int index, int value);

/* Closes the gaps that the killed have left in every pool. */
void world_remove_dead(World *world);

/* What is drawn apart from the game's own generator, so that a seed gives the same to any player.
 */
typedef enum {
    DRAW_GROUND,
    DRAW_WAVE,
    DRAW_UPGRADES
} Draw;

Random world_random_for(const World *world, Draw draw, int number);

/* How many bodies of a role are alive. */
int world_count(const World *world, Role role);

/* The wave being played, or NULL if the arena has none. */
const Wave *world_wave(const World *world);

/* Its place in the order of play, from 0, and its act, or NULL. */
int world_wave_place(const World *world);
const Act *world_act(const World *world);

bool world_is_in_overtime(const World *world);

/* Whether one is alive, or on its way. */
bool world_has_boss(const World *world);

/* How many times the waves have gone back to the arena's `repeat`. */
int world_wave_repeats(const World *world);

/* Whether no chaser is alive, or on its way. */
bool world_is_cleared(const World *world);

/* The living body with this id. It searches, so it is not for use on every body. */
Body world_find(const World *world, uint32_t id);

/* NULL unless a brain steered this chaser in the last tick. */
const Question *world_question_for(const World *world, uint32_t id);

/* The nearest living body of a role, the short way if `edges` wraps. */
Body world_nearest(const World *world, Role role, sa_vec2 from, Edges edges);

/* From a body's centre to a place, as that body would go: across the seam if it wraps. */
float world_distance(const World *world, Body body, sa_vec2 place);

/* The degrees by which a chaser can turn in this tick: less than its own within the ship's `field`.
 */
float world_turn_of(const World *world, Body body);

/* Whether the ship is within a chaser's `jam`. */
bool world_is_jammed(const World *world);

/* The kind of the player's weapon, or NULL. */
const Kind *world_weapon(const World *world);

/* How far the player's weapon is charged, from 0 to 1. */
float world_charge(const World *world);

/* The player is body 0 of this pool, even after its last life. */
static inline Pool *world_ship(const World *world)
{
    return &world->pools[PLAYER_KIND];
}

static inline bool world_player_is_safe(const World *world)
{
    return world->state.tick <= world->state.player.safe_through;
}

static inline bool world_player_rams(const World *world)
{
    return world->state.player.rams_through > 0 &&
           world->state.tick <= world->state.player.rams_through;
}

/* Whether an action is held in this tick, and was not in the last. */
static inline bool action_begins(const World *world, Actions actions, Action action)
{
    return actions_have(actions, action) && !(world->state.player.held >> action & 1);
}

#endif
