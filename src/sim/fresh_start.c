#include "sim/fresh_start.h"

#include "sim/damage.h"
#include "sim/wall_building.h"

void world_clear_arena(World *world)
{
    world->agenda.count = 0;
    world->state.spawn_warning_count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool != world_ship(world))
            bodies_dismiss(world, pool);
    world->events.count = 0; /* The old bodies go without a trace. */
    walls_change_act(world, NO_KIND);
}

void player_refit(World *world, Player *player)
{
    const Kind *ship = ship_kind(world, player);
    player->lives = ship->lives;
    player->is_out = player->guarded = player->life_lost = false;
    player->safe_through = -1;
    player->weapon = ship->weapon.index;
    player->borrowed_weapon = NO_KIND;
    player->charge = player->turning = player->rams_through = player->well_until = 0;
    player->ticks_outside = player->wake.count = 0;
    player->circling = (Circling){0};
}
