#include "sim/preview.h"

#include <assert.h>
#include <string.h>

#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "sim/targets.h"

enum {
    MAX_BODIES_KEPT = 100
};

/* Empties each pool that has more than MAX_BODIES_KEPT bodies, except for the body `kept`. */
static void remove_crowds(World *world, Body kept)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->count <= MAX_BODIES_KEPT)
            continue;
        pool->count = pool == kept.pool;
        if (pool != kept.pool)
            continue;
        for (int column = 0; column < pool->columns; column++) {
            char *cells = pool_column(pool, column);
            memmove(cells, cells + (size_t)kept.index * CELL_SIZE, CELL_SIZE);
        }
    }
}

static Tuning tuning_of(Body body)
{
    return (Tuning){body.pool->speed[body.index], body.pool->turn[body.index],
                    body.pool->tuning.mistake};
}

/* Returns the Probe to show for a ship, which is steered by keys and has no target. The probe shows
 * the bearing of the nearest enemy instead, which is the heading that the ship would fire along to
 * hit it. */
static Probe probe_of_ship(const World *world, Body ship)
{
    Body enemy = target_of(world, ship.pool, ship.index);
    sa_vec2 offset = offset_to(world, ship.pool, ship.index, enemy);
    return (Probe){.has_target = enemy.pool != NULL, .offset = offset, .want = sa_heading(offset)};
}

BodyPreview preview_body(World *scratch, const World *world, uint32_t id,
                         const TickActions *actions)
{
    assert(scratch != world);
    Body body = world_find(world, id);
    if (!body.pool)
        return (BodyPreview){0};
    BodyPreview preview = {id,
                           body.pool->kind,
                           pool_position(body.pool, body.index),
                           body.pool->heading[body.index],
                           pool_radius(body.pool, body.index),
                           .tuning = tuning_of(body)};

    preview.spun = body.pool->spun ? body.pool->spun[body.index] : 0;

    world_copy(scratch, world);
    Probe probe = {.id = id};
    if (body.pool == world_ship(world)) {
        preview.wake = player_of_ship(scratch, body)->wake.count - 1;
        probe = probe_of_ship(world, body);
    }
    scratch->probe = &probe;
    while (preview.path_count < BODY_PREVIEW_TICKS && scratch->state.outcome == OUTCOME_PLAYING) {
        world_tick_all(scratch, actions);
        scratch->probe = NULL;
        preview.ai_off |= preview.path_count == 0 && scratch->state.ai_off;
        body = world_find(scratch, id);
        if (!body.pool)
            break;
        if (preview.path_count == 0) {
            preview.survives = true;
            preview.meets_wall = body.pool->met_wall && body.pool->met_wall[body.index];
            preview.tuning = tuning_of(body);
            preview.new_heading = body.pool->heading[body.index];
            preview.step = pool_step(body.pool, body.index);
        }
        preview.path[preview.path_count++] = pool_position(body.pool, body.index);
        remove_crowds(scratch, body);
    }
    scratch->probe = NULL;
    preview.has_target = probe.has_target;
    preview.offset = probe.offset;
    preview.want = probe.want;
    return preview;
}
