#include "audio/peril.h"

#include "sim/edges.h"

static const float DANGER_OF_A_WAVE = 0.025f, MOST_WAVES = 12;
static const float DANGER_OF_THE_LAST_LIFE = 0.15f, DANGER_OF_A_BOSS = 0.4f;
static const float DANGER_OF_COUNTLESS_ENEMIES = 0.55f, ENEMIES_FOR_HALF_OF_THAT = 12;

enum {
    MOST_HEARD_ALONE = 200
};

static const float EARSHOT = 420; /* in pixels */

/* In pixels a tick: the speed from which a hunter is heard in full, and the most that is told. */
static const float CLEARLY_CLOSING = 0.8f, FASTEST_CLOSING = 6;

static const float WIDEST_PAN = 0.9f;

float peril_danger(const World *world)
{
    float danger = DANGER_OF_A_WAVE * fminf((float)world->state.wave, MOST_WAVES);
    danger += world->state.player.lives == 1 ? DANGER_OF_THE_LAST_LIFE : 0;
    danger += world_has_boss(world) ? DANGER_OF_A_BOSS : 0;
    float enemies = 0;
    FOR_EACH_POOL (pool, world)
        enemies += pool->kind->touch == TOUCH_HURT ? (float)pool->count : 0;
    danger += DANGER_OF_COUNTLESS_ENEMIES * enemies / (enemies + ENEMIES_FOR_HALF_OF_THAT);
    return fminf(1, danger);
}

static Pursuit pursuit_by(const World *world, const Pool *pool, int index)
{
    const Pool *ship = world_ship(world);
    sa_vec2 offset = edges_offset(world->arena, pool->kind->edges, pool_position(ship, 0),
                                  pool_position(pool, index));
    float nearness = 1 - sa_length(offset) / EARSHOT;
    if (nearness <= 0)
        return (Pursuit){0};
    sa_vec2 way = sa_normalize(offset);
    sa_vec2 motion =
        sa_vec(pool->step_x[index] - ship->step_x[0], pool->step_y[index] - ship->step_y[0]);
    float closing = -sa_dot(motion, way);
    /* It is half heard abeam, and not at all within 60 degrees of the nose. */
    float behind = clamp(0.5f - sa_dot(way, sa_direction(ship->heading[0])), 0, 1);
    return (Pursuit){nearness * behind * clamp(closing / CLEARLY_CLOSING, 0, 1),
                     clamp(closing / FASTEST_CLOSING, 0, 1), WIDEST_PAN * way.x};
}

Pursuit peril_pursuit(const World *world)
{
    Pursuit worst = {0};
    if (!arena_has_ship(world->arena))
        return worst;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (kind->role != ROLE_CHASER || !kind_hunts(kind) || kind->touch != TOUCH_HURT ||
            (pool->count > MOST_HEARD_ALONE && !pool->spun))
            continue;
        int stride = 1 + (pool->count - 1) / MOST_HEARD_ALONE;
        for (int i = 0; i < pool->count; i += stride) {
            if (pool->spun && pool->spun[i] > 0)
                continue;
            Pursuit pursuit = pursuit_by(world, pool, i);
            worst = pursuit.presence > worst.presence ? pursuit : worst;
        }
    }
    return worst;
}
