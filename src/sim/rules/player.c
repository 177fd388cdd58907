#include "sim/rules/player.h"

#include "sim/rules/habits.h"
#include "sim/rules/movement.h"
#include "sim/rules/ship_control.h"
#include "sim/rules/weapons.h"

#include <stdlib.h>

enum {
    TICKS_TO_WIND_UP = 45,   /* a turn of this length fires a `reversal` when it ends */
    TICKS_OF_A_REAL_TURN = 8 /* and one of this length is more than a tap to aim */
};

void player_move(World *world, Actions actions)
{
    Pool *player = world_ship(world);
    ShipControl control = ship_control_of(world);
    ship_control_step(&control, player->kind, actions);
    if (abs(world->state.player.turning) >= TICKS_TO_WIND_UP &&
        control.turning * (long long)world->state.player.turning <= 0)
        weapons_trigger(world, TRIGGER_REVERSAL, pool_position(player, 0));
    world->state.player.turning = control.turning;
    world->state.player.cruising = control.cruising;
    circling_step(&world->state.player.circling, (control.turning > 0) - (control.turning < 0));

    pool_rest(player);
    pool_set_step(player, 0, control.step);
    player->x[0] = control.position.x;
    player->y[0] = control.position.y;
    player->heading[0] = control.heading;
    player->speed[0] = control.speed;
    player->longest_step = fmaxf(sa_length(control.step), body_meet_bounds(world, player, 0));

    habits_note(world, actions);
}

static void fire_upgrades(World *world, Actions actions, bool firing)
{
    const Pool *ship = world_ship(world);
    sa_vec2 at = pool_position(ship, 0);
    if (firing)
        weapons_trigger(world, TRIGGER_GUN, at);
    if (abs(world->state.player.turning) >= TICKS_OF_A_REAL_TURN)
        weapons_trigger(world, TRIGGER_TURN, at);
    if (actions_have(actions, ACTION_DOWN))
        weapons_trigger(world, TRIGGER_BRAKE, at);
    if (body_met_bounds(ship, 0))
        weapons_trigger(world, TRIGGER_BUMP, at);
}

void player_fire(World *world, Actions actions)
{
    WorldState *state = &world->state;
    Pool *player = world_ship(world);
    const Kind *weapon = world_weapon(world);
    bool held = actions_have(actions, ACTION_FIRE) || actions_have(actions, ACTION_CLICK);
    if (!arena_has_ship(world->arena))
        return;
    if (state->player.upgrade_count > 0)
        fire_upgrades(world, actions, held);
    if (!weapon)
        return;

    /* A charge waits for the trigger to be let go, and then for the weapon to be ready. */
    state->player.charge += held && state->player.charge < weapon->charge;
    bool wanted = weapon->charge > 0 ? !held && state->player.charge > 0 : held;
    if (wanted && state->tick >= state->player.reloaded_at &&
        weapon_fire(world, (int)(weapon - world->arena->kinds), gun_of(world, (Body){player, 0}),
                    player->heading[0], world_charge(world))) {
        state->player.reloaded_at =
            state->tick + (int)ceilf((float)weapon->reload / (1 + state->player.perks.fire_rate));
        state->player.charge = 0;
    }
}

void player_give_lives(World *world, int lives)
{
    Player *player = &world->state.player;
    int most = world_ship(world)->kind->most_lives;
    if (player->lives > 0 && player->lives < most)
        player->lives = player->lives + lives < most ? player->lives + lives : most;
}
