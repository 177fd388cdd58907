/* Reads a versus game, in which the ships are rivals. An arena is versus if it has `first-to` and
 * several ships. The code that changes a match is in match.c.
 *
 * The game is a match, and is played in rounds. (These are not the rounds of an arena's `rounds`
 * key.) Each round goes through the phases of RoundPhase, and is played on one of the arena's
 * waves, which is called its ground. world_wave and world_act therefore give the ground's title and
 * look.
 *
 * | what                                     | where                                        |
 * | ---------------------------------------- | -------------------------------------------- |
 * | the round, its phase and the winners     | world->state.match: see Match in state.h     |
 * | the hit that decided the round           | world->state.match.decider: see Knockout     |
 * | the wins that the match needs            | world->arena->first_to                       |
 * | a ship's wins, and its lives this round  | Player.round_wins and Player.lives           |
 * | whether a ship is out of the round       | Player.is_out; it stays where it was hit     |
 * | whose a shot, a hunter or a flock is     | body_owner                                   |
 * | whether a body is a danger to a ship     | body_can_hurt                                |
 * | the closing border                       | border_radius and Player.ticks_outside       |
 * | deadly wakes and walls, and stars        | wakes_are_deadly, WallKind.deadly and .pull  |
 *
 * The events of a round come in this order: EVENT_WAVE_BEGAN, EVENT_COUNTDOWN once a second,
 * EVENT_ROUND_BEGAN, then any of EVENT_CAPTURED, EVENT_PLAYER_HURT, EVENT_KNOCKED_OUT and
 * EVENT_BORDER_CLOSING, and lastly EVENT_ROUND_OVER. After the last round's pause comes EVENT_WON,
 * and the game's outcome is OUTCOME_WON, whoever the winner is. */
#ifndef SIM_VERSUS_H
#define SIM_VERSUS_H

#include "sim/world.h"

/* Returns how many ticks have been played since the round's phase began. */
static inline int phase_age(const World *world)
{
    return world->state.tick - world->state.match.phase_began;
}

/* Returns how many more ticks the countdown, or the pause after a round, will last. At 1, the next
 * tick is the one that changes the phase. It is 0 during the fight. */
static inline int phase_ticks_left(const World *world)
{
    const RoundPhase phase = world->state.match.phase;
    if (phase == ROUND_FIGHTING)
        return 0;
    const Arena *arena = world->arena;
    return (phase == ROUND_COUNTDOWN ? arena->countdown : arena->round_pause) - phase_age(world);
}

/* Returns how many ticks the round's fight has lasted. It stops counting when the round is over. */
static inline int fight_age(const World *world)
{
    const Match *match = &world->state.match;
    if (match->phase == ROUND_COUNTDOWN)
        return 0;
    return (match->phase == ROUND_OVER ? match->phase_began : world->state.tick) -
           match->fight_began;
}

/* Returns the player whose shot, hunter, flock or ally a body is, or NULL. */
static inline const Player *body_owner(const World *world, const Pool *pool, int index)
{
    const PlayerSet owner = pool_owner(pool, index);
    return owner ? &world->state.players[__builtin_ctz(owner)] : NULL;
}

/* Whether a body belongs to a player in versus. It cannot hurt that player's ship, and that player
 * cannot harm it. */
static inline bool body_is_loyal_to(const World *world, const Player *player, const Pool *pool,
                                    int index)
{
    return arena_is_versus(world->arena) && (pool_owner(pool, index) & player_bit(player));
}

/* Whether touching a body would hurt a player's ship, if nothing protected it. In versus, a shot or
 * a chaser that has an owner hurts only that owner's rivals, and does so even while it is spun. */
static inline bool body_can_hurt(const World *world, const Player *player, const Pool *pool,
                                 int index)
{
    if (!arena_is_versus(world->arena) || !pool_owner(pool, index))
        return pool_is_harmful(pool, index);
    return !body_is_loyal_to(world, player, pool, index) &&
           (pool->team || pool->kind->touch == TOUCH_HURT);
}

/* Whether the wake of `maker` hurts the ship of `player`, who may be the same. */
static inline bool wake_can_hurt(const World *world, const Player *maker, const Player *player)
{
    const Wave *wave = world_wave(world);
    return wave && (wave->deadly_wakes == WAKES_ALL ||
                    (wave->deadly_wakes == WAKES_RIVALS && maker->side != player->side));
}

/* Whether any wake can hurt a ship in the current wave. */
static inline bool wakes_are_deadly(const World *world)
{
    return world_wave(world) && world_wave(world)->deadly_wakes != WAKES_NONE;
}

/* ---- The closing border ----
 *
 * It is a circle round the middle of the arena. It starts just outside the corners, and shrinks
 * steadily to nothing. A ship that stays outside it for the arena's `outside-time` is hit. */

/* Returns the border's radius when a fight has lasted `age` ticks. It is INFINITY until the border
 * begins to close. */
static inline float border_radius_at(const Arena *arena, int age)
{
    if (!arena_is_versus(arena) || arena->close_after == 0 || age < arena->close_after)
        return INFINITY;
    const float closed = (float)(age - arena->close_after) / (float)arena->close_over;
    return sa_length(arena_middle(arena)) * fmaxf(0, 1 - closed);
}

static inline float border_radius(const World *world)
{
    return border_radius_at(world->arena, fight_age(world));
}

#endif
