#include "sim/weapons.h"

#include <assert.h>

#include "sim/habits.h"
#include "sim/movement.h"
#include "sim/spawns.h"
#include "sim/targets.h"

/* A margin in pixels, so that rounding cannot put a body that stopped at its range out of range. */
static const float RANGE_SLACK = 0.05f;

/* Interpolates from 1 with no charge to `factor` with a full charge. */
static float charged(float factor, float charge)
{
    return 1 + (factor - 1) * charge;
}

/* Spawns one shot at the muzzle, and returns its index. If a wall is between the shooter and the
 * muzzle, the shot starts at the wall. */
static int shot_begin(World *world, Pool *shots, const Kind *kind, sa_vec2 shooter, float heading)
{
    sa_vec2 barrel = sa_scale(sa_direction(heading), kind->muzzle);
    if (world->state.walls.count > 0) {
        Path path = {shooter, barrel, kind->radius.high,
                     kind->edges == EDGES_WRAP ? EDGES_WRAP : EDGES_OPEN};
        barrel = walls_travel(&world->state.walls, world->arena, path, CONTACT_ENDS).step;
    }
    int shot = spawn_as(world, shots, kind, sa_add(shooter, barrel), heading);
    if (shots->barrel)
        shots->barrel[shot] = world->arena->wall_kind_count > 0 ? sa_length(barrel) : kind->muzzle;
    return shot;
}

/* Gives a new shot from a ship its player's perks. */
static void apply_perks(const World *world, const Player *player, Pool *shots, int shot)
{
    const Body ship = player_ship(world, player);
    const Perks *perks = &player->perks;
    shots->turn[shot] += perks->homing;
    shots->curl[shot] =
        perks->curve * sa_arc_core(ship.pool->from_heading[ship.index], body_heading(ship));
    shots->bounces[shot] = perks->ricochet;
}

/* Returns a weapon's numbers, with any upgrades that apply to this gun. */
static const Kind *weapon_in(const World *world, Gun gun, int weapon)
{
    if (!gun.owner)
        return &world->arena->kinds[weapon];
    return gun.is_ship ? player_kind(world, gun.owner, weapon)
                       : ally_weapon(world, gun.owner, weapon);
}

static const Kind *weapon_of_unit(World *world, Body unit)
{
    Gun gun = {.owner =
                   team_of(unit.pool) == TEAM_ENEMY ? NULL : player_credited_with(world, unit)};
    return weapon_in(world, gun, unit.pool->kind->weapon.index);
}

static Gun gun_of_unit(World *world, Body unit)
{
    Team team = team_of(unit.pool);
    return (Gun){body_position(unit), pool_step_length(unit.pool, unit.index), team,
                 .owner = team == TEAM_ENEMY ? NULL : player_credited_with(world, unit)};
}

Gun gun_of_ship(const World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    return (Gun){body_position(ship), pool_step_length(ship.pool, ship.index), player->team,
                 .owner = player, .is_ship = true};
}

bool weapon_fire(World *world, int weapon, Gun gun, float aim, float charge)
{
    assert(world->arena->kinds[weapon].role == ROLE_SHOT);
    assert(charge >= 0 && charge <= 1);
    Pool *shots = &world->pools[weapon];
    const Kind *kind = weapon_in(world, gun, weapon);
    /* If the pool has no room for the whole volley, the shots nearest to its middle are fired. */
    int room = shots->capacity - shots->count;
    int count = room < kind->volley ? room : kind->volley;
    int first = (kind->volley - count) / 2;
    int fired = 0;
    for (; fired < count && spawn_has_room(world, shots); fired++) {
        int place = first + fired;
        float heading =
            aim + kind->spread * (float)(2 * place + 1 - kind->volley) / (float)(2 * kind->volley);
        heading += random_in(&world->state.random, (Range){-kind->aim_error, kind->aim_error});
        int shot = shot_begin(world, shots, kind, gun.at, heading);
        float speed =
            shots->speed[shot] * charged(kind->charge_speed, charge) + kind->inherit * gun.speed;
        shots->speed[shot] = fminf(speed, MAX_SHOT_SPEED);
        shots->damage[shot] = (int)((float)kind->damage * charged(kind->charge_damage, charge));
        shots->team[shot] = (int)gun.team;
        if (gun.owner && shots->owner)
            shots->owner[shot] = player_bit(gun.owner);
        if (shots->source)
            shots->source[shot] = gun.source;
        if (gun.owner && shots->shooter) {
            shots->pierced[shot] = shots->kind->pierce - kind->pierce;
            shots->shooter[shot] = (gun.is_ship ? 1 : -1) * (gun.owner->body + 1);
        }
        if (gun.is_ship && shots->shooter)
            apply_perks(world, gun.owner, shots, shot);
        if (fired == count / 2)
            world_emit(world, EVENT_FIRED, shots, shot, shots->team[shot]);
    }
    if (gun.owner)
        gun.owner->shots += fired;
    return fired > 0;
}

static bool in_range(World *world, Pool *pool, int index, Body target)
{
    float range = weapon_of_unit(world, (Body){pool, index})->range;
    return target.pool && sa_length(offset_to(world, pool, index, target)) <= range + RANGE_SLACK;
}

/* Returns the heading along which a chaser or an ally fires, according to its `aim` key. */
static float aim_at(World *world, Pool *pool, int index, Body target)
{
    const Kind *kind = pool->kind;
    sa_vec2 offset = offset_to(world, pool, index, target);
    if (kind->aim == AIM_LEAD)
        sa_lead(sa_vec(0, 0), weapon_of_unit(world, (Body){pool, index})->speed.high, offset,
                velocity_of(target), &offset);
    if (kind->aim == AIM_CURVE && target.pool == world_ship(world))
        offset = sa_add(offset, habits_lead(world, player_of_ship(world, target),
                                            &world->arena->kinds[kind->weapon.index],
                                            sa_scale(offset, -1)));
    if (kind->aim == AIM_AHEAD)
        return pool->heading[index];
    return kind->aim == AIM_SPIN ? pool_facing(pool, index) : sa_heading(offset);
}

/* Returns the players who have been predictable for long enough for a kind's `patience`. */
static PlayerSet players_to_fire_on(const World *world, const Kind *kind)
{
    PlayerSet players = 0;
    FOR_EACH_PLAYER (player, world)
        if (kind->patience == 0 || habits_age(player) >= kind->patience)
            players |= player_bit(player);
    return players;
}

static void pool_fire(World *world, Pool *pool)
{
    int weapon = pool->kind->weapon.index;
    const PlayerSet predictable = pool->count > 0 ? players_to_fire_on(world, pool->kind) : 0;
    if (!predictable)
        return;
    Body ordered =
        pool->kind->role == ROLE_ALLY ? world_find(world, world->state.order.enemy) : (Body){0};
    for (int i = 0; i < pool->count && spawn_has_room(world, &world->pools[weapon]); i++) {
        if (world->state.tick < pool->reloaded_at[i] || pool_is_spun(pool, i) ||
            !(predictable & player_bit(player_hunted_by(world, pool, i))))
            continue;
        Body target =
            in_range(world, pool, i, ordered) ? ordered : target_seek_to_fire(world, pool, i);
        if (in_range(world, pool, i, target) &&
            weapon_fire(world, weapon, gun_of_unit(world, (Body){pool, i}),
                        aim_at(world, pool, i, target), 0))
            pool->reloaded_at[i] =
                world->state.tick + weapon_of_unit(world, (Body){pool, i})->reload;
    }
}

void units_fire(World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->reloaded_at && !(world->state.ai_off && pool->kind->role == ROLE_CHASER))
            pool_fire(world, pool);
}
