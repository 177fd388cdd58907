#include "sim/training.h"

#include <string.h>

#include "sim/damage.h"
#include "sim/players.h"
#include "sim/rules.h"
#include "sim/spawns.h"

/* Starts a player afresh, except for how the ship is being flown and for the upgrades that it has
 * owned from the start. Naming what is kept ensures that any other field is forgotten. */
static void restart_player(const Arena *arena, Player *player)
{
    const Player old = *player;
    player_begin(arena, player, old.body);

    player->held = old.held;
    player->pointer = old.pointer;
    player->turning = old.turning;
    player->cruising = old.cruising;
    player->circling = old.circling;
    player->habits = old.habits;
    player->wake = old.wake;
    player->unshared_points = old.unshared_points;
    player->loop = old.loop;
    player->loop_closed_at = old.loop_closed_at;

    player->side = old.side;
    player->lives = old.lives;
    player->perks = old.perks;
    player->upgrade_count = old.upgrade_count;
    memcpy(player->upgrades, old.upgrades, sizeof old.upgrades);
    memcpy(player->levels, old.levels, sizeof old.levels);
}

void training_forget(World *world)
{
    world->state.verdict = OUTCOME_PLAYING;
    world->state.order = (Order){0};
    world->agenda.count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool != world_ship(world))
            bodies_dismiss(world, pool);
    spawns_begin(world);
    FOR_EACH_PLAYER (player, world)
        restart_player(world->arena, player);
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        /* What the rules did for the owned upgrades has been forgotten too, so they do it again. */
        for (int i = 0; i < player->upgrade_count; i++)
            rules_report_upgrade(world, player, player->upgrades[i]);
    }
}
