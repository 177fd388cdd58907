/* A World is one game at one moment: its state, its bodies, and the events of its latest tick. This
 * header has the functions for reading one. simulation.h creates and advances a World, and only the
 * code in src/sim changes it.
 *
 * Distances are in pixels, times in ticks, and headings in compass degrees. In comments, a word in
 * backquotes that is not a field or a parameter is a key of an arena file (see
 * docs/arena-reference.md). A unit is a chaser or an ally, and a hunter is a chaser that steers at
 * its target. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/actions.h"
#include "sim/agenda.h"
#include "sim/brains.h"
#include "sim/collide/grid.h"
#include "sim/events.h"
#include "sim/loadout.h"
#include "sim/pressure.h"
#include "sim/state.h"

/* Records the steering decision of one body during a tick, for preview_body. */
typedef struct {
    uint32_t id; /* The id of the body whose steering is recorded. */
    bool has_target;
    sa_vec2 offset; /* From the body to its target. */
    float want;     /* The heading that the body wanted, before any deliberate Mistake. */
} Probe;

typedef struct {
    const Arena *arena; /* The arena must outlive the World. */
    WorldState state;
    Pool *pools; /* One pool for each of the arena's kinds, in the same order. */
    Agenda agenda;
    Events events;
    Loadout loadouts[MAX_PLAYERS]; /* One for each player. */

    /* The choice of kernels and of threads changes the speed of a tick, but never its result. */
    const Kernels *kernels;
    Workers *workers; /* NULL to run on one thread. */

    /* Facts about the arena, worked out once so that a tick can skip the steps it does not need. */
    bool has_allies, has_spin_outs, reads_habits;

    /* Working space for one tick. It is not copied or hashed. */
    Grid *grids; /* One collision grid for each pool. */
    Pressure pressure;
    Selection selection;
    Questions questions;
    Probe *probe; /* NULL unless a body is being watched. */
    /* The unspent part of this tick's budget for finding targets. It is negative once overspent.
     *  */
    int64_t search_budget;
} World;

#define FOR_EACH_POOL(pool, world)                                                                 \
    for (Pool *pool = (world)->pools; (pool) < (world)->pools + (world)->arena->kind_count;        \
         (pool)++)

/* ---- Bodies ---- */

/* Returns the number of living bodies that have a role. */
int world_count(const World *world, Role role);

/* Returns the living body with this id, or no body. It searches every pool, so it is too slow to
 * call for every body of a crowd. */
Body world_find(const World *world, uint32_t id);

/* Returns the living body of a role that is nearest to a point, or no body. If `edges` wraps, the
 * distance may be measured across the seam. */
Body world_nearest(const World *world, Role role, sa_vec2 from, Edges edges);

/* Like world_nearest, for the bodies of one pool. The body with the id `except` is skipped. */
Body world_nearest_in(const World *world, Pool *pool, sa_vec2 from, Edges edges, uint32_t except);

/* Returns the distance from a body's centre to a point. If the body wraps, the distance may be
 * measured across the seam. */
float world_distance(const World *world, Body body, sa_vec2 place);

/* Returns the line along which a body moved in this tick. It ends at the body, even if the move
 * crossed the seam. */
static inline Segment body_latest_move(Body body)
{
    sa_vec2 end = body_position(body);
    bool wraps = body.pool->kind->edges == EDGES_WRAP;
    return (Segment){wraps ? sa_sub(end, body_step(body)) : body_start(body), end};
}

/* Returns how many degrees a chaser can turn in this tick. The `field` perk halves the turn rate of
 * a hunter that is near the ship. */
float world_turn_of(const World *world, Body body);

/* Returns what a brain was asked and answered about a chaser in the latest tick, or NULL. */
const Question *world_question_for(const World *world, uint32_t id);

/* Whether the chasers of this pool may be steered by a brain in the current tick. */
static inline bool brains_are_at_work(const World *world, const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER &&
           (world->questions.asked == pool || world->questions.steers.count > 0);
}

/* ---- Waves ---- */

/* Returns the wave that is being played, or NULL if the arena has no waves. */
const Wave *world_wave(const World *world);

/* Returns the current wave's position in the arena's order of play, counted from 0. Unlike the
 * wave's number, it goes back when the waves repeat. */
int world_wave_place(const World *world);

/* Returns how many times the waves have gone back to the wave that `repeat` names. */
int world_wave_repeats(const World *world);

/* Returns the act that the current wave belongs to, or NULL. */
const Act *world_act(const World *world);

/* Whether a training wave is being played. Its number is 1, like that of the wave after it. */
static inline bool world_is_training(const World *world)
{
    return world_wave(world) && world_wave(world)->training;
}

/* Whether no wave comes after the current one. A last wave has no clock, whatever its `time`. */
static inline bool world_is_in_last_wave(const World *world)
{
    return world->state.wave == world->arena->place_count &&
           world->arena->repeat.index == NO_KIND && !world_is_training(world);
}

/* Returns how many bodies of a kind a wave brings for a `count` in its `spawn` list, after the
 * arena's `enemy-count` and `growth`. */
int world_scaled_count(const World *world, int count, bool is_boss);

/* Whether the current wave has lasted longer than its `overtime`. Chasers then get faster, and most
 * kills score nothing. */
bool world_is_in_overtime(const World *world);

/* Whether a boss is alive or waiting to spawn. */
bool world_has_boss(const World *world);

/* Whether no chaser is alive or waiting to spawn. */
bool world_is_cleared(const World *world);

/* ---- Players ---- */

/* The player whom the screen shows and whom the keys, a script or a pilot control. Code outside the
 * simulation reaches a Player only through this. It is a macro so that a const World gives a const
 * Player. */
#define world_player(world) (&(world)->state.players[0])

/* Loops over the players. The loop variable points to a const Player if the World is const. */
#define FOR_EACH_PLAYER(player, world)                                                             \
    for (__typeof__(world_player(world)) player = (world)->state.players;                          \
         (player) < (world)->state.players + (world)->state.player_count; (player)++)

/* Returns the sum of all the players' scores. */
int64_t world_score(const World *world);

/* Returns the sum of all the players' kills. */
int64_t world_kills(const World *world);

/* Returns the pool of the players' ships. A ship stays in it even after its last life. */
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

static inline const Loadout *player_loadout(const World *world, const Player *player)
{
    return &world->loadouts[player->body];
}

/* Returns the ship's kind or a weapon, given by its index, as a player's upgrades have changed it.
 * The result may be a copy, so do not work out an index from its address. */
static inline const Kind *player_kind(const World *world, const Player *player, int kind)
{
    const Kind *own = player_loadout(world, player)->kinds;
    return own ? &own[kind] : &world->arena->kinds[kind];
}

/* Returns a weapon as a player's upgrades have changed it for that player's allies. */
static inline const Kind *ally_weapon(const World *world, const Player *player, int weapon)
{
    const Kind *own = player_loadout(world, player)->ally_kinds;
    return own ? &own[weapon] : &world->arena->kinds[weapon];
}

/* Returns the numbers of a player's ship, with its upgrades. */
static inline const Kind *ship_kind(const World *world, const Player *player)
{
    return player_kind(world, player, PLAYER_KIND);
}

/* Returns a rule, given by its index, as a player's upgrades have changed it. */
static inline const Rule *player_rule(const World *world, const Player *player, int rule)
{
    const Rule *own = player_loadout(world, player)->rules;
    return own ? &own[rule] : &world->arena->rule_list[rule];
}

/* Returns the index of the kind of shot that a player's ship fires now, or NO_KIND. */
int player_weapon_index(const World *world, const Player *player);

/* Returns the weapon that a player's ship fires now, with its upgrades, or NULL if the ship is
 * unarmed. */
const Kind *player_weapon(const World *world, const Player *player);

/* Returns how far a player's weapon is charged, from 0 to 1. */
float player_charge(const World *world, const Player *player);

/* Whether a player's ship is within the `jam` distance of a chaser, which halves its turn rate. */
bool player_is_jammed(const World *world, const Player *player);

/* Whether the player is in the grace period that follows a hit, when nothing can hurt the ship. */
static inline bool player_is_safe(const World *world, const Player *player)
{
    return world->state.tick <= player->safe_through;
}

/* Whether the effect `ram` is active, so that the ship damages the chasers that it touches. */
static inline bool player_rams(const World *world, const Player *player)
{
    return player->rams_through > 0 && world->state.tick <= player->rams_through;
}

/* Whether the player holds an action in this tick and did not hold it in the previous tick. */
static inline bool action_begins(const Player *player, Actions actions, Action action)
{
    return actions_have(actions, action) && !(player->held >> action & 1);
}

/* ---- Choosing a player ----
 *
 * A function of the simulation is normally passed the player that it acts on. One that has to
 * choose a player calls one of these functions. Every World has exactly one player so far, so the
 * choices are trivial. */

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

/* ---- For the rules only ---- */

/* Records an event at the position of a body, for the effects and the sound. */
void world_emit(World *world, EventType type, const Pool *pool, int index, int value);

/* Records an event at the position of a player's ship. */
static inline void player_emit(World *world, const Player *player, EventType type, int value)
{
    world_emit(world, type, world_ship(world), player->body, value);
}

/* Calls pool_remove_dead for every pool. */
void world_remove_dead(World *world);

/* The random choices that must depend only on the seed, and not on how the game has been played. */
typedef enum {
    STREAM_WALLS,
    STREAM_WAVES,
    STREAM_UPGRADES,
    STREAM_GATES
} RandomStream;

/* Returns a new generator that depends only on the seed, the stream and `number`. Everyone who
 * plays a seed therefore gets the same random numbers for its walls, waves and upgrades. */
Random world_random_for(const World *world, RandomStream stream, int number);

#endif
