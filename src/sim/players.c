#include "sim/players.h"

#include "sim/habits.h"
#include "sim/movement.h"
#include "sim/ship_control.h"
#include "sim/weapons.h"

#include <stdlib.h>

enum {
    TICKS_TO_WIND_UP = 45,   /* a turn of this length fires a `reversal` when it ends */
    TICKS_OF_A_REAL_TURN = 8 /* and one of this length is more than a tap to aim */
};

void player_move(World *world, Player *player, Actions actions)
{
    const Body ship = player_ship(world, player);
    ShipControl control = ship_control_of(world, player);
    ship_control_step(&control, ship.pool->kind, actions);
    if (abs(player->turning) >= TICKS_TO_WIND_UP &&
        control.turning * (long long)player->turning <= 0)
        weapons_trigger(world, player, TRIGGER_REVERSAL, body_position(ship));
    player->turning = control.turning;
    player->cruising = control.cruising;
    circling_step(&player->circling, (control.turning > 0) - (control.turning < 0));

    pool_rest(ship.pool);
    pool_set_step(ship.pool, ship.index, control.step);
    ship.pool->x[ship.index] = control.position.x;
    ship.pool->y[ship.index] = control.position.y;
    ship.pool->heading[ship.index] = control.heading;
    ship.pool->speed[ship.index] = control.speed;
    ship.pool->longest_step =
        fmaxf(sa_length(control.step), body_meet_bounds(world, ship.pool, ship.index));

    habits_note(world, player, actions);
}

static void fire_upgrades(World *world, Player *player, Actions actions, bool firing)
{
    const Body ship = player_ship(world, player);
    sa_vec2 at = body_position(ship);
    if (firing)
        weapons_trigger(world, player, TRIGGER_GUN, at);
    if (abs(player->turning) >= TICKS_OF_A_REAL_TURN)
        weapons_trigger(world, player, TRIGGER_TURN, at);
    if (actions_have(actions, ACTION_DOWN))
        weapons_trigger(world, player, TRIGGER_BRAKE, at);
    if (body_met_bounds(ship.pool, ship.index))
        weapons_trigger(world, player, TRIGGER_BUMP, at);
}

void player_fire(World *world, Player *player, Actions actions)
{
    WorldState *state = &world->state;
    const Body ship = player_ship(world, player);
    const Kind *weapon = player_weapon(world, player);
    bool held = actions_have(actions, ACTION_FIRE) || actions_have(actions, ACTION_CLICK);
    if (!arena_has_ship(world->arena))
        return;
    if (player->upgrade_count > 0)
        fire_upgrades(world, player, actions, held);
    if (!weapon)
        return;

    /* A charge waits for the trigger to be let go, and then for the weapon to be ready. */
    player->charge += held && player->charge < weapon->charge;
    bool wanted = weapon->charge > 0 ? !held && player->charge > 0 : held;
    if (wanted && state->tick >= player->reloaded_at &&
        weapon_fire(world, (int)(weapon - world->arena->kinds), gun_of_ship(world, player),
                    body_heading(ship), player_charge(world, player))) {
        player->reloaded_at =
            state->tick + (int)ceilf((float)weapon->reload / (1 + player->perks.fire_rate));
        player->charge = 0;
    }
}

void player_give_lives(World *world, Player *player, int lives)
{
    int most = world_ship(world)->kind->most_lives;
    if (player->lives > 0 && player->lives < most)
        player->lives = player->lives + lives < most ? player->lives + lives : most;
}
