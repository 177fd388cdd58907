#include "sim/players.h"

#include <stdlib.h>

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/gravity.h"
#include "sim/habits.h"
#include "sim/movement.h"
#include "sim/rules.h"
#include "sim/ship_control.h"
#include "sim/spawns.h"
#include "sim/targets.h"
#include "sim/versus.h"
#include "sim/weapons.h"

/* ---- Moving and firing ---- */

void ship_move(const World *world, Body ship, const ShipControl *control)
{
    Pool *pool = ship.pool;
    const int i = ship.index;
    pool_place(pool, i, body_position(ship));
    pool->from_heading[i] = pool->heading[i];
    if (pool->met_wall)
        pool->met_wall[i] = false;

    pool_set_step(pool, i, control->step);
    pool->x[i] = control->position.x;
    pool->y[i] = control->position.y;
    pool->heading[i] = control->heading;
    pool->speed[i] = control->speed;
    float distance = fmaxf(sa_length(control->step), body_meet_bounds(world, pool, i));
    pool->longest_step = fmaxf(pool->longest_step, distance);
}

void player_move(World *world, Player *player, Actions actions)
{
    const Body ship = player_ship(world, player);
    ShipControl control = ship_control_of(world, player);
    ship_control_step(&control, ship_kind(world, player), actions);
    if (player->turning != 0 && control.turning * (long long)player->turning <= 0)
        rules_report_at_ship(world, ON_REVERSAL, player, abs(player->turning));
    player->turning = control.turning;
    player->cruising = control.cruising;
    circling_step(&player->circling, (control.turning > 0) - (control.turning < 0));
    if (world->has_gravity) {
        const sa_vec2 pull = gravity_at(world, body_position(ship));
        control.step = sa_add(control.step, pull);
        control.position = sa_add(control.position, pull);
    }

    ship_move(world, ship, &control);
    habits_note(world, player, actions);
}

void player_turn_on_the_spot(World *world, Player *player, Actions actions)
{
    ShipControl control = ship_control_of(world, player);
    ship_control_step(&control, ship_kind(world, player), actions);
    world_ship(world)->heading[player->body] = control.heading;
    player->turning = control.turning;
    player->held = actions.held;
}

/* Tells the rules how the ship is being flown in this tick. */
static void report_flying(World *world, Player *player, Actions actions, bool firing)
{
    const Body ship = player_ship(world, player);
    if (firing)
        rules_report_at_ship(world, ON_GUN, player, 0);
    if (player->turning != 0)
        rules_report_at_ship(world, ON_TURN, player, abs(player->turning));
    if (actions_have(actions, ACTION_THRUST))
        rules_report_at_ship(world, ON_THRUST, player, 0);
    if (actions_have(actions, ACTION_DOWN))
        rules_report_at_ship(world, ON_BRAKE, player, 0);
    if (body_met_bounds(ship.pool, ship.index))
        rules_report_at_ship(world, ON_BUMP, player, 0);
}

void player_fire(World *world, Player *player, Actions actions)
{
    const Body ship = player_ship(world, player);
    const Kind *weapon = player_weapon(world, player);
    bool held = actions_have(actions, ACTION_FIRE) || actions_have(actions, ACTION_CLICK);
    if (!arena_has_ship(world->arena))
        return;
    report_flying(world, player, actions, held);
    if (!weapon)
        return;

    /* A weapon with `charge` fires once fire has been released and the weapon has reloaded. */
    player->charge += held && player->charge < weapon->charge;
    bool wanted = weapon->charge > 0 ? !held && player->charge > 0 : held;
    if (wanted && world->state.tick >= player->reloaded_at &&
        weapon_fire(world, player_weapon_index(world, player), gun_of_ship(world, player),
                    body_heading(ship), player_charge(world, player))) {
        player->reloaded_at =
            world->state.tick + (int)ceilf((float)weapon->reload / (1 + player->perks.fire_rate));
        player->charge = 0;
    }
}

void player_begin(const Arena *arena, Player *player, int body)
{
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    *player = (Player){.body = body,
                       .team = TEAM_PLAYER,
                       .lives = ship->lives,
                       .safe_through = -1,
                       .weapon = ship->weapon.index,
                       .borrowed_weapon = NO_KIND,
                       .multiplier = 1};
    for (int i = 0; i < arena->counter_count; i++)
        player->counters[i] = arena->counters[i].start;
}

void player_give_lives(World *world, Player *player, int lives)
{
    int most = ship_kind(world, player)->most_lives;
    if (player->lives > 0 && !world_is_training(world) && player->lives < most)
        side_set_lives(world, player, player->lives + lives < most ? player->lives + lives : most);
}

void sides_give_lives(World *world, int lives)
{
    unsigned served = 0;
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        if (!(served >> player->side & 1))
            player_give_lives(world, player, lives);
        served |= 1u << player->side;
    }
}

/* ---- What the ships touch ----
 *
 * The bodies that one ship has used up stay in their pools until every ship has had its turn. Two
 * ships that touch one body in the same tick are therefore treated alike. */

/* Whether a chaser cannot touch a ship, because it is spun or, in versus, is the ship's own. */
static bool passes_through(const World *world, const Player *player, const Pool *pool, int index)
{
    return body_is_loyal_to(world, player, pool, index) ||
           (pool_is_spun(pool, index) && !body_can_hurt(world, player, pool, index));
}

/* Adds to `hits` the bodies of a pool that touch a ship at any moment of this tick. Ships are few,
 * so one pass over the pool is cheaper than a grid. */
static void ship_hits_find(const World *world, const Player *player, Pool *pool, Hits *hits)
{
    const Body ship = player_ship(world, player);
    Path path = path_of(ship.pool, ship.index);
    float near =
        path.radius + ship.pool->longest_step + pool->kind->radius.high + pool->longest_step + 1;
    sa_vec2 seam =
        edges_seam(world->arena, path.edges == EDGES_WRAP ? EDGES_WRAP : pool->kind->edges);

    Batch batch;
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        world->kernels->locate(&batch, pool->from_x, pool->from_y, path.from, seam);
        world->kernels->pick_near(&batch, near);
        for (int index = -1; (index = batch_next_picked(&batch, index)) >= 0;) {
            Path other = path_of(pool, index);
            if (!passes_through(world, player, pool, index))
                hits_try(hits, world->arena, &path, &other, pool, index);
        }
    }
}

/* A pickup that another ship has just taken gives everything but its lives, which are shared. */
static void collect(World *world, Player *player, Body pickup)
{
    const Kind *kind = pickup.pool->kind;
    const bool is_taken = pickup.pool->id[pickup.index] == DEAD_ID;
    player->score += kind->score;
    if (kind->weapon.index != NO_KIND) {
        player->borrowed_weapon = kind->weapon.index;
        player->borrowed_until =
            kind->duration > 0 ? world->state.tick + kind->duration : INT32_MAX;
    }
    player_emit_at(world, player, EVENT_PICKED_UP, pickup, kind->score);
    if (!is_taken) {
        player_give_lives(world, player, kind->lives);
        pool_kill(pickup.pool, pickup.index);
        spawns_queue(pickup.pool, kind->respawn);
    }
    Happening taking = happening_to(world, ON_PICKUP, player, pickup);
    taking.is_repeat = is_taken;
    rules_report(world, taking);
}

void pickups_resolve(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_PICKUP || !arena_has_ship(world->arena))
            continue;
        FOR_EACH_PLAYER_IN_TURN (player, world) {
            if (player->lives == 0 || player->is_out)
                continue;
            Hits hits;
            hits_begin(&hits, MAX_PIERCE);
            ship_hits_find(world, player, pool, &hits);
            hits_sort(&hits);
            for (int i = 0; i < hits.count; i++)
                collect(world, player, (Body){pool, hits.list[i].index});
        }
        pool_remove_dead(pool);
    }
}

/* Whether a ship crossed the wire between a link of a tail and the link's leader in this tick. */
static bool wire_touches_ship(World *world, const Player *player, const Pool *pool, int index)
{
    const Body ship = player_ship(world, player);
    Body leader = leader_seek(world, pool, index);
    if (!leader.pool || pool_is_spun(pool, index) || pool_is_spun(leader.pool, leader.index))
        return false;
    /* Positions are relative to the link, so the wire stands still and only the ship moves. */
    sa_vec2 start =
        edges_offset(world->arena, pool->kind->edges, pool_start(pool, index), body_start(ship));
    sa_vec2 closing = sa_sub(velocity_of(ship), pool_step(pool, index));
    Segment wire = {{0, 0}, offset_to(world, pool, index, leader)};
    return segments_closest((Segment){start, sa_add(start, closing)}, wire).distance <=
           body_radius(ship);
}

static void touch_wires(World *world, Player *player)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->wire)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (!player_is_safe(world, player) && player->lives > 0 &&
                wire_touches_ship(world, player, pool, i))
                player_hurt(world, player, (Harm){HARM_WIRE, pool->kind});
    }
}

/* Applies the effect `ram`: deals 1 damage to each chaser that the ship touches, except for
 * bosses. */
static void ram(World *world, Player *player)
{
    Hits hits;
    hits_begin(&hits, MAX_PIERCE);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && !pool->kind->boss)
            ship_hits_find(world, player, pool, &hits);
    hits_sort(&hits);
    for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++)
        body_damage(world, player, (Body){hit->pool, hit->index}, 1,
                    (Blow){CAUSE_TOUCH, PLAYER_KIND});
    world_remove_dead(world);
}

static Harm harm_from_touching(const World *world, const Pool *pool, int index)
{
    const Player *owner = arena_is_versus(world->arena) ? body_owner(world, pool, index) : NULL;
    if (!owner)
        return (Harm){HARM_TOUCH, pool->kind};
    if (!pool->spun)
        return (Harm){HARM_FLOCK, pool->kind, owner};
    return (Harm){pool_is_spun(pool, index) ? HARM_WRECK : HARM_HUNTER, pool->kind, owner};
}

static void touch_chasers(World *world, Player *player)
{
    Hits hits;
    hits_begin(&hits, 1);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->touch == TOUCH_HURT)
            ship_hits_find(world, player, pool, &hits);
    if (hits.count == 0) {
        touch_wires(world, player);
        return;
    }
    Hit hit = hits.list[0];
    player_hurt(world, player, harm_from_touching(world, hit.pool, hit.index));
    if (!hit.pool->kind->boss && hit.id != DEAD_ID)
        body_remove(world, (Body){hit.pool, hit.index}, EVENT_DIED);
}

void touches_resolve(World *world)
{
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player_rams(world, player) && !player->is_out)
            ram(world, player);
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player_can_be_hit(world, player))
            touch_chasers(world, player);
    world_remove_dead(world);
}

/* ---- The blast after a lost life ---- */

static void remove_within(World *world, Pool *pool, sa_vec2 centre, float reach)
{
    Batch batch;
    sa_vec2 seam = edges_seam(world->arena, pool->kind->edges);
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        world->kernels->locate(&batch, pool->x, pool->y, centre, seam);
        world->kernels->pick_near(&batch, reach);
        for (int index = -1; (index = batch_next_picked(&batch, index)) >= 0;)
            body_remove(world, (Body){pool, index}, EVENT_DIED);
    }
    pool_remove_dead(pool);
}

void ship_blast(World *world, const Player *player)
{
    float blast = ship_kind(world, player)->blast;
    if (blast == 0)
        return;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && !pool->kind->boss)
            remove_within(world, pool, ship_position(world, player), blast);
}
