/* How the pilot plays with the pointer, in arenas where there is no ship to fly. */
#include "pilot/planners.h"

#include "pilot/prediction.h"

/* Returns the ticks for which to charge the weapon: fully if the nearest enemy takes more than one
 * hit, and otherwise a quarter of that. */
static int ticks_to_hold(const World *world, const Player *player)
{
    Body nearest = world_nearest(world, ROLE_CHASER, ship_position(world, player), EDGES_OPEN);
    int full = player_weapon(world, player)->charge;
    return nearest.pool && nearest.pool->kind->health > 1 ? full : full / 4;
}

void pointer_plan_aim(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    const Player *player = pilot_player(pilot, world);
    Prediction prediction;
    int held = player->charge;
    prediction_begin(&prediction, world, player);
    prediction_limit(&prediction, pilot);
    for (int tick = 0; tick < pilot_reaction(pilot); tick++) {
        prediction_tick(&prediction, world, player, pilot->decided[tick]);
        held = actions_have(pilot->decided[tick], ACTION_CLICK) ? held + 1 : 0;
    }
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++) {
        int prey = prediction_tick(&prediction, world, player, (Actions){0}).prey;
        plan[tick] = (Actions){0};
        if (prey < 0 || !player_weapon(world, player))
            continue;
        const Kind *weapon = player_weapon(world, player);
        float charge = weapon->charge > 0 ? fminf(1, (float)held / (float)weapon->charge) : 0;
        sa_lead(prediction.control.position,
                weapon->speed.low * (1 + (weapon->charge_speed - 1) * charge),
                sa_vec(prediction.x[prey], prediction.y[prey]),
                sa_scale(sa_direction(prediction.heading[prey]), prediction.speed[prey]),
                &plan[tick].pointer);
        actions_add(&plan[tick], ACTION_POINTER);
        held = held <= ticks_to_hold(world, player) ? held + 1 : 0;
        if (held > 0)
            actions_add(&plan[tick], ACTION_CLICK);
    }
}

/* Twice a second, unless the allies are attacking already, this sends them all against one enemy.
 * It picks the enemy nearest to the ally that is nearest to the pointer. */
void pointer_plan_orders(const Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = (Actions){0};
    Body soldier = world_nearest(world, ROLE_ALLY, pilot_player(pilot, world)->pointer, EDGES_OPEN);
    if (!soldier.pool || world->state.tick % (TICKS_PER_SECOND / 2) >= TICKS_PER_PLAN ||
        world->state.order.type == ORDER_ATTACK)
        return;
    Body enemy =
        world_nearest(world, ROLE_CHASER, pool_position(soldier.pool, soldier.index), EDGES_OPEN);
    if (!enemy.pool)
        return;
    plan[0].pointer =
        sa_add(pool_position(enemy.pool, enemy.index),
               sa_scale(pool_step(enemy.pool, enemy.index), (float)pilot_reaction(pilot)));
    actions_add(&plan[0], ACTION_POINTER);
    actions_add(&plan[0], ACTION_CLICK);
}
