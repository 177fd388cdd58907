#include "sim/world.h"

#include "sim/edges.h"

int world_count(const World *world, Role role)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        count += pool->kind->role == role ? pool->count : 0;
    return count;
}

Totals world_totals(const World *world)
{
    Totals totals = {0};
    FOR_EACH_PLAYER (player, world) {
        totals.score += player->score;
        totals.turn_score += player->turn_score;
        totals.kills += player->kills;
        totals.shots += player->shots;
        totals.spinouts += player->spinouts;
        totals.wreck_kills += player->wreck_kills;
        totals.loop_kills += player->loop_kills;
        totals.shot_kills += player->shot_kills;
        totals.loops += player->loops;
        totals.shared_loops += player->shared_loops;
        totals.shared_loop_kills += player->shared_loop_kills;
        totals.rescues += player->rescues;
        totals.upgrade_count += player->upgrade_count;
        if (player->best_loop > totals.best_loop)
            totals.best_loop = player->best_loop;
        if (player->checkpoints_passed > totals.checkpoints_passed)
            totals.checkpoints_passed = player->checkpoints_passed;
    }
    totals.shared_loops /= 2;
    totals.loops -= totals.shared_loops;
    return totals;
}

sa_vec2 ships_middle(const World *world)
{
    sa_vec2 sum = {0, 0};
    FOR_EACH_PLAYER_IN_TURN (player, world)
        sum = sa_add(sum, ship_position(world, player));
    return sa_scale(sum, 1 / (float)world->state.player_count);
}

PlayerSet players_to_hunt(const World *world)
{
    PlayerSet flying = 0;
    FOR_EACH_PLAYER (player, world)
        flying |= player->is_out ? 0 : player_bit(player);
    return flying ? flying : (1u << world->state.player_count) - 1;
}

int nearest_player(const World *world, sa_vec2 from, Edges edges, PlayerSet among, PlayerSet owner)
{
    int nearest = 0;
    float least = INFINITY;
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        sa_vec2 way = edges_offset(world->arena, edges, from, ship_position(world, player));
        float rank = quarry_rank(way, owner & owners_who_spare(world, player));
        if ((among & player_bit(player)) && rank < least) {
            least = rank;
            nearest = player->body;
        }
    }
    return nearest;
}

void side_set_lives(World *world, const Player *player, int lives)
{
    FOR_EACH_PLAYER (other, world)
        if (other->side == player->side)
            other->lives = lives;
}

static void emit(World *world, EventType type, const Pool *pool, int index, int value, int player)
{
    events_add(&world->events, (Event){type, (int)(pool - world->pools), pool_position(pool, index),
                                       pool->heading[index], value, player});
}

void world_emit(World *world, EventType type, const Pool *pool, int index, int value)
{
    if (!events_have_room(&world->events, type))
        return; /* This saves reading the body from memory, which is slow in a crowd. */
    PlayerSet owner = pool_owner(pool, index);
    emit(world, type, pool, index, value, owner ? __builtin_ctz(owner) : NO_PLAYER);
}

void player_emit_at(World *world, const Player *player, EventType type, Body body, int value)
{
    if (events_have_room(&world->events, type))
        emit(world, type, body.pool, body.index, value, player->body);
}

void players_emit(World *world, EventType type, int value)
{
    events_add(&world->events, (Event){type, PLAYER_KIND, ships_middle(world),
                                       world_ship(world)->heading[0], value, NO_PLAYER});
}

Body world_find(const World *world, uint32_t id)
{
    if (id == DEAD_ID)
        return (Body){0};
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->count; i++)
            if (pool->id[i] == id)
                return (Body){pool, i};
    return (Body){0};
}

const Question *world_question_for(const World *world, uint32_t id)
{
    for (int i = 0; i < world->questions.count; i++)
        if (world->questions.list[i].id == id)
            return &world->questions.list[i];
    return NULL;
}

/* Replaces `nearest` with the pool's living body that is nearest to `from`, if that one is nearer.
 * The body with the id `except` is skipped. The rank is the square of the distance. */
static void find_nearer(const World *world, Pool *pool, sa_vec2 from, Edges edges, uint32_t except,
                        Ranked *nearest)
{
    Batch batch;
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        world->kernels->locate(&batch, pool->x, pool->y, from, edges_seam(world->arena, edges));
        for (int i = 0, body = batch.first; i < batch.count; i++, body++) {
            float square = batch.dx[i] * batch.dx[i] + batch.dy[i] * batch.dy[i];
            if (square < nearest->rank && pool->id[body] != DEAD_ID && pool->id[body] != except)
                *nearest = (Ranked){{pool, body}, square};
        }
    }
}

Body world_nearest(const World *world, Role role, sa_vec2 from, Edges edges)
{
    Ranked nearest = {.rank = INFINITY};
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == role)
            find_nearer(world, pool, from, edges, DEAD_ID, &nearest);
    return nearest.body;
}

Body world_nearest_in(const World *world, Pool *pool, sa_vec2 from, Edges edges, uint32_t except)
{
    Ranked nearest = {.rank = INFINITY};
    find_nearer(world, pool, from, edges, except, &nearest);
    return nearest.body;
}

bool world_is_cleared(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool_expected(pool) > 0)
            return false;
    return true;
}

static int waves_in_a_repeat(const Arena *arena)
{
    return arena->place_count - arena->waves[arena->repeat.index].place;
}

int world_wave_repeats(const World *world)
{
    int beyond = world->state.wave - world->arena->place_count;
    return beyond > 0 && !arena_is_versus(world->arena)
               ? 1 + (beyond - 1) / waves_in_a_repeat(world->arena)
               : 0;
}

const Wave *world_wave(const World *world)
{
    return world->state.wave > 0 ? &world->arena->waves[world->state.wave_index] : NULL;
}

int world_wave_place(const World *world)
{
    int repeats = world_wave_repeats(world);
    return world->state.wave - 1 - (repeats > 0 ? repeats * waves_in_a_repeat(world->arena) : 0);
}

const Act *world_act(const World *world)
{
    const Wave *wave = world_wave(world);
    return wave && wave->act.index != NO_KIND ? &world->arena->acts[wave->act.index] : NULL;
}

int world_scaled_count(const World *world, int count, bool is_boss)
{
    float scaled = is_boss ? (float)count : roundf((float)count * world->arena->enemy_count);
    return (int)fminf(scaled * (1 + world->arena->growth * (float)world_wave_repeats(world)),
                      MAX_BODIES);
}

bool world_is_in_overtime(const World *world)
{
    const Wave *wave = world_wave(world);
    return wave && wave->overtime > 0 && world->state.wave_age > wave->overtime;
}

bool world_has_boss(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->boss && pool_expected(pool) > 0)
            return true;
    return false;
}

int player_weapon_index(const World *world, const Player *player)
{
    bool borrowed =
        player->borrowed_weapon != NO_KIND && world->state.tick < player->borrowed_until;
    return borrowed ? player->borrowed_weapon : player->weapon;
}

const Kind *player_weapon(const World *world, const Player *player)
{
    int weapon = player_weapon_index(world, player);
    return weapon == NO_KIND ? NULL : player_kind(world, player, weapon);
}

float player_charge(const World *world, const Player *player)
{
    int full = player_weapon(world, player) ? player_weapon(world, player)->charge : 0;
    return full > 0 ? fminf(1, (float)player->charge / (float)full) : 0;
}

void world_remove_dead(World *world)
{
    FOR_EACH_POOL (pool, world)
        pool_remove_dead(pool);
}

Random world_random_for(const World *world, RandomStream stream, int number)
{
    return (Random){
        random_scramble(random_scramble(world->state.seed + stream + 1) + (uint64_t)number)};
}

bool player_is_jammed(const World *world, const Player *player)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->jam == 0)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (world_distance(world, (Body){pool, i}, ship_position(world, player)) <=
                pool->kind->jam)
                return true;
    }
    return false;
}

float world_distance(const World *world, Body body, sa_vec2 place)
{
    return sa_length(edges_offset(world->arena, body.pool->kind->edges,
                                  pool_position(body.pool, body.index), place));
}

float world_turn_of(const World *world, Body body)
{
    bool slowed = false;
    FOR_EACH_PLAYER (player, world)
        slowed |= player->perks.field > 0 && body.pool->spun && !player->is_out &&
                  world_distance(world, body, ship_position(world, player)) <= player->perks.field;
    return slowed ? body.pool->turn[body.index] / 2 : body.pool->turn[body.index];
}
