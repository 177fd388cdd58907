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
    Questions questions;
    Probe *probe;        /* or NULL */
    int64_t looks_left;  /* for finding targets in this tick; below 0 if some went without */
    Selection selection; /* for any phase to use */
} World;

#define FOR_EACH_POOL(pool, world)                                                                 \
    for (Pool *pool = (world)->pools; (pool) < (world)->pools + (world)->arena->kind_count;        \
         (pool)++)

/* The player whom the screen shows and whom the keys, a script or a pilot control. Code outside the
 * simulation reaches a Player only through this. It is a macro so that a const World gives a const
 * Player. */
#define world_player(world) (&(world)->state.players[0])

#define FOR_EACH_PLAYER(player, world)                                                             \
    for (__typeof__(world_player(world)) player = (world)->state.players;                          \
         (player) < (world)->state.players + (world)->state.player_count; (player)++)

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

/* The totals of all the players. */
int64_t world_score(const World *world);
int64_t world_kills(const World *world);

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
bool player_is_jammed(const World *world, const Player *player);

/* The kind of the player's weapon, or NULL. */
const Kind *player_weapon(const World *world, const Player *player);

/* How far the player's weapon is charged, from 0 to 1. */
float player_charge(const World *world, const Player *player);

/* The pool of the players' ships. A ship stays in it even after its last life. */
static inline Pool *world_ship(const World *world)
{
    return &world->pools[PLAYER_KIND];
}

static inline Body player_ship(const World *world, const Player *player)
{
    return (Body){world_ship(world), player->body};
}

static inline sa_vec2 ship_position(const World *world, const Player *player)
{
    return body_position(player_ship(world, player));
}

/* Records an event at the position of a player's ship. */
static inline void player_emit(World *world, const Player *player, EventType type, int value)
{
    world_emit(world, type, world_ship(world), player->body, value);
}

/* Whether the player is in the grace period that follows a hit, when nothing can hurt the ship. */
static inline bool player_is_safe(const World *world, const Player *player)
{
    return world->state.tick <= player->safe_through;
}

/* Whether the `ram` perk is active, so that the ship damages the chasers that it touches. */
static inline bool player_rams(const World *world, const Player *player)
{
    return player->rams_through > 0 && world->state.tick <= player->rams_through;
}

/* Whether the player holds an action in this tick and did not hold it in the previous tick. */
static inline bool action_begins(const Player *player, Actions actions, Action action)
{
    return actions_have(actions, action) && !(player->held >> action & 1);
}

/* Choosing a player.
 *
 * A rule is normally given the player that it acts on. Where it has to choose one, it asks one of
 * the functions below. Every World has one player so far, so the choices are trivial. */

/* The player who flies a ship. Ships are never removed, so they stay in the players' order. */
static inline Player *player_of_ship(World *world, Body ship)
{
    return &world->state.players[ship.index];
}

/* The player whom a chaser or an enemy shot hunts, if it does not prefer an ally. */
static inline const Player *player_hunted_by(const World *world, const Pool *pool, int index)
{
    (void)pool;
    (void)index;
    return world_player(world);
}

/* The player who gets the credit for what a body does, and whose perks apply to it. The body is a
 * shot, an ally, or a chaser that spins out, crashes or is wrecked. */
static inline Player *player_credited_with(World *world, Body body)
{
    (void)body;
    return world_player(world);
}

/* The player whose ship new bodies and new walls must keep their `safe-distance` from. */
static inline const Player *player_to_keep_clear_of(const World *world)
{
    return world_player(world);
}

#endif
