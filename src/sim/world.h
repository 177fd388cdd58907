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
    int shown_player;              /* The index of world_player. It has no effect on the game. */

    /* The choice of kernels and of threads changes the speed of a tick, but never its result. */
    const Kernels *kernels;
    Workers *workers; /* NULL to run on one thread. */

    /* Facts about the arena, worked out once so that a tick can skip the steps it does not need. */
    bool has_allies, has_spin_outs, reads_habits, has_hazards, has_gravity;

    /* Working space for one tick. It is not copied or hashed. */
    Grid *grids; /* One collision grid for each pool. */
    Pressure pressure;
    Selection selection;
    Questions questions;
    Probe *probe; /* NULL unless a body is being watched. */
    /* The unspent part of this tick's budget for finding targets. It is negative once overspent. */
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
 * a hunter that is near a ship. */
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
           world->arena->repeat.index == NO_KIND && !world_is_training(world) &&
           !arena_is_versus(world->arena);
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

static inline Player *shown_player_of(World *world)
{
    return &world->state.players[world->shown_player];
}

static inline const Player *shown_player_of_const(const World *world)
{
    return &world->state.players[world->shown_player];
}

/* The player whose numbers the screen shows, where it has room for only one. It is the first
 * player, unless a Run has chosen the first whom a person flies. The simulation never uses it. It
 * is a macro so that a const World gives a const Player. */
#define world_player(world)                                                                        \
    _Generic((world), const World * : shown_player_of_const, default : shown_player_of)(world)

/* Loops over the players in the ships' order. The loop variable points to a const Player if the
 * World is const. */
#define FOR_EACH_PLAYER(player, world)                                                             \
    for (__typeof__(world_player(world)) player = (world)->state.players;                          \
         (player) < (world)->state.players + (world)->state.player_count; (player)++)

/* Loops over the players in this tick's order of turns (see turns.h). The simulation must use this
 * wherever the order could change the result, so that the first player has no advantage. */
#define FOR_EACH_PLAYER_IN_TURN(player, world)                                                     \
    for (__typeof__(world_player(world)) player =                                                  \
             &(world)->state.players[(world)->state.first_in_turn];                                \
         (player) < (world)->state.players + (world)->state.player_count;                          \
         (player) = (world)->state.players + (world)->state.next_in_turn[(player)->body])

/* Whether a player is the first in this tick's order of turns. */
static inline bool player_goes_first(const World *world, const Player *player)
{
    return player->body == world->state.first_in_turn;
}

/* What all the players have done together. The fields are those of Player. */
typedef struct {
    int64_t score, turn_score, kills, shots, spinouts, wreck_kills, loop_kills, shot_kills;
    int64_t loops, shared_loops; /* A shared loop counts once. */
    int64_t shared_loop_kills, rescues;
    int64_t best_loop; /* The best of any player. */
    int upgrade_count;
    int checkpoints_passed; /* The most of any player. */
} Totals;

Totals world_totals(const World *world);

/* Returns the sum of all the players' scores. */
static inline int64_t world_score(const World *world)
{
    return world_totals(world).score;
}

/* Returns the sum of all the players' kills. */
static inline int64_t world_kills(const World *world)
{
    return world_totals(world).kills;
}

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

/* Returns the position of world_player's ship. */
static inline sa_vec2 shown_ship_position(const World *world)
{
    return ship_position(world, world_player(world));
}

/* Returns the mean of the ships' positions. */
sa_vec2 ships_middle(const World *world);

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

/* Points to what a rule, given by its index, has done for a player. The state of a rule that
 * `is_common` is kept with the first player. It is a macro so that it keeps a World's const. */
#define rule_state_of(world, player, rule)                                                         \
    (&(world)                                                                                      \
          ->state.players[(world)->arena->rule_list[rule].is_common ? 0 : (player)->body]          \
          .rule_states[rule])

/* Returns the index of the kind of shot that a player's ship fires now, or NO_KIND. */
int player_weapon_index(const World *world, const Player *player);

/* Returns the weapon that a player's ship fires now, with its upgrades, or NULL if the ship is
 * unarmed. */
const Kind *player_weapon(const World *world, const Player *player);

/* Returns how far a player's weapon is charged, from 0 to 1. */
float player_charge(const World *world, const Player *player);

/* Whether a player's ship is within the `jam` distance of a chaser, which halves its turn rate. */
bool player_is_jammed(const World *world, const Player *player);

/* Whether nothing can hurt a ship, because it is in the grace period that follows a hit, or is out.
 */
static inline bool player_is_safe(const World *world, const Player *player)
{
    return world->state.tick <= player->safe_through || player->is_out;
}

/* Whether the effect `ram` is active, so that the ship damages the chasers that it touches. */
static inline bool player_rams(const World *world, const Player *player)
{
    return player->rams_through > 0 && world->state.tick <= player->rams_through;
}

/* Whether a touch or a shot would hurt a player's ship now. */
static inline bool player_can_be_hit(const World *world, const Player *player)
{
    return arena_has_ship(world->arena) && !player_is_safe(world, player) &&
           !player_rams(world, player);
}

/* Whether the player holds an action in this tick and did not hold it in the previous tick. */
static inline bool action_begins(const Player *player, Actions actions, Action action)
{
    return actions_have(actions, action) && !(player->held >> action & 1);
}

/* ---- Choosing a player ----
 *
 * A function of the simulation is normally passed the player that it acts on. One that has to
 * choose a player calls one of these functions. */

/* The player who flies a ship. Ships are never removed, so they stay in the players' order. */
static inline Player *player_of_ship(World *world, Body ship)
{
    return &world->state.players[ship.index];
}

/* Returns the players whose ships can be hunted. Those are the ships that are flying or, while all
 * are out, their beacons. */
PlayerSet players_to_hunt(const World *world);

/* Returns the owners whose chasers hunt a player's ship only if there is no other to hunt. */
static inline PlayerSet owners_who_spare(const World *world, const Player *player)
{
    return world->arena->hunters_switch || arena_is_versus(world->arena) ? player_bit(player) : 0;
}

/* Returns the index of the player, among those of a set that is not empty, whose ship is nearest to
 * a point. A ship that the bodies of `owner` spare comes last. */
int nearest_player(const World *world, sa_vec2 from, Edges edges, PlayerSet among, PlayerSet owner);

/* The player whom a chaser, an enemy shot or a pickup hunts, if it does not prefer an ally. The
 * kernel locate_ships makes the same choice for a whole batch. */
static inline const Player *player_hunted_by(const World *world, const Pool *pool, int index)
{
    if (world->state.player_count == 1)
        return world->state.players;
    return &world->state
                .players[nearest_player(world, pool_position(pool, index), pool->kind->edges,
                                        players_to_hunt(world), pool_owner(pool, index))];
}

/* The player who gets the credit for what a body does, and whose perks apply to it. That is its
 * owner, or else the player whose ship is nearest. */
static inline Player *player_credited_with(World *world, Body body)
{
    if (world->state.player_count == 1)
        return world->state.players;
    PlayerSet owner = pool_owner(body.pool, body.index);
    return &world->state.players[nearest_player(world, body_position(body), body.pool->kind->edges,
                                                owner ? owner : players_to_hunt(world), 0)];
}

/* ---- For the simulation only ---- */

/* Records an event at the position of a body, for the effects and the sound. The event's player is
 * the body's owner, if it has one. */
void world_emit(World *world, EventType type, const Pool *pool, int index, int value);

/* Like world_emit, for something that a player has done to a body. */
void player_emit_at(World *world, const Player *player, EventType type, Body body, int value);

/* Records an event at the position of a player's ship. */
static inline void player_emit(World *world, const Player *player, EventType type, int value)
{
    player_emit_at(world, player, type, player_ship(world, player), value);
}

/* Records an event that happens to all the players together, in the middle of their ships. */
void players_emit(World *world, EventType type, int value);

/* Sets the lives of a player, and of the player's partners. */
void side_set_lives(World *world, const Player *player, int lives);

/* Calls pool_remove_dead for every pool. */
void world_remove_dead(World *world);

/* The random choices that must depend only on the seed, and not on how the game has been played. */
typedef enum {
    STREAM_WALLS,
    STREAM_WAVES,
    STREAM_UPGRADES,
    STREAM_GATES,
    STREAM_STARTS,
    STREAM_CASES
} RandomStream;

/* Returns a new generator that depends only on the seed, the stream and `number`. Everyone who
 * plays a seed therefore gets the same random numbers for its walls, waves and upgrades. */
Random world_random_for(const World *world, RandomStream stream, int number);

#endif
