/* The player's part of a tick. */
#include "sim/edges.h"
#include "sim/helm.h"
#include "sim/rules.h"

void player_move(World *world, Actions actions)
{
    Pool *player = world_player(world);
    Helm helm = helm_of(world);
    helm_rotate(&helm, player->kind, actions);

    pool_rest(player);
    pool_set_step(player, 0, helm.step);
    player->heading[0] = helm.heading;
    player->x[0] += helm.step.x;
    player->y[0] += helm.step.y;
    player->longest_step = sa_length(helm.step);
    edges_apply(world->arena, player, 0);
}

/* What the player really covers in a tick: against a wall, less than its step. */
sa_vec2 player_velocity(const World *world)
{
    const Pool *player = world_player(world);
    if (path_of(player, 0).edges == EDGES_STOP)
        return sa_sub(pool_position(player, 0), pool_start(player, 0));
    return pool_step(player, 0);
}

void player_fire(World *world, Actions actions)
{
    State *state = &world->state;
    const Pool *player = world_player(world);
    if (state->weapon == NO_KIND || state->tick < state->reloaded_at ||
        !actions_have(actions, ACTION_FIRE))
        return;
    if (weapon_fire(world, state->weapon, player, 0, player->heading[0]))
        state->reloaded_at = state->tick + world->arena->kinds[state->weapon].reload;
}

/* None comes to a player who has just lost the last one. */
void player_give_lives(World *world, int lives)
{
    if (world->state.lives > 0 && world->state.lives < 1000000)
        world->state.lives += lives;
}
