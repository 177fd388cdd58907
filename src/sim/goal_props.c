#include "sim/goal_props.h"

#include "sim/damage.h"
#include "sim/goals.h"
#include "sim/rules.h"
#include "sim/spawns.h"

/* ---- Gates ---- */

/* These are shares of the arena's shorter side: a gate's length, its distance from the gate before,
 * and the least room between its middle and a wall or the border. */
static const float GATE_LENGTH = 0.2f, GATE_DISTANCE = 0.7f, GATE_ROOM = 0.17f;
/* A gate is turned by up to this many degrees from facing the gate before it. */
static const float GATE_SLANT = 50;

enum {
    GATE_TRIES = 16
};

/* Places the next gate, at the best of a few random places: one that has room, and is about the
 * right distance from `from`. */
static void place_gate(World *world, sa_vec2 from)
{
    const Arena *arena = world->arena;
    const float side = fminf(arena->width, arena->height), room = GATE_ROOM * side;
    Random random = world_random_for(world, STREAM_GATES, world->state.wave);
    random.state = random_scramble(random.state + (uint64_t)world->state.wave_progress);
    sa_vec2 best = from;
    float least_cost = INFINITY;
    for (int i = 0; i < GATE_TRIES; i++) {
        float x = random_between(&random, room, arena->width - room);
        sa_vec2 at = sa_vec(x, random_between(&random, room, arena->height - room));
        float lack = room - walls_clearance(&world->state.walls, arena, EDGES_OPEN, at);
        float cost = fabsf(sa_distance(from, at) - GATE_DISTANCE * side) + 10 * fmaxf(0, lack);
        if (cost < least_cost) {
            least_cost = cost;
            best = at;
        }
    }
    float heading = sa_bearing(from, best) + 90 + random_between(&random, -GATE_SLANT, GATE_SLANT);
    sa_vec2 half = sa_scale(sa_direction(heading), GATE_LENGTH * side / 2);
    world->state.goal_gate = (Segment){sa_sub(best, half), sa_add(best, half)};
}

void goal_gate_resolve(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    const Segment gate = world->state.goal_gate;
    if (goal_of(world) != WAVE_GATES || segments_closest(body_latest_move(ship), gate).distance > 0)
        return;
    const int passed = ++world->state.wave_progress;
    Happening crossed = happening_at_ship(world, ON_CHECKPOINT, player, passed);
    crossed.at = segment_at(gate, 0.5f);
    player->checkpoint_tick = world->state.tick;
    events_add(&world->events, (Event){EVENT_CHECKPOINT, PLAYER_KIND, crossed.at,
                                       body_heading(ship), passed, player->body});
    place_gate(world, crossed.at);
    rules_report(world, crossed);
}

/* ---- Escorts ---- */

/* Walls keep this many of the ally's radii away from its route. */
static const float ROUTE_ROOM = 3;

bool goal_is_blocked_by(const World *world, Wall wall)
{
    if (goal_of(world) != WAVE_ESCORT)
        return false;
    const Kind *ally = &world->arena->kinds[world_wave(world)->escort.index];
    for (int i = 1; i < ally->route.count; i++) {
        Segment leg = {ally->route.points[i - 1], ally->route.points[i]};
        if (segments_closest(leg, wall.line).distance <
            wall.radius + ROUTE_ROOM * ally->radius.high)
            return true;
    }
    return false;
}

/* ---- The beginning and end of a wave ---- */

void goal_begin(World *world)
{
    world->state.wave_progress = 0;
    if (goal_of(world) == WAVE_GATES)
        place_gate(world, ships_middle(world));
    if (goal_of(world) == WAVE_ESCORT) {
        /* An ally that set out earlier might be at the end of the route already. */
        bodies_dismiss(world, goal_escorted_pool(world));
        spawns_queue(goal_escorted_pool(world), 1);
    }
}

void goal_end(World *world)
{
    if (goal_of(world) == WAVE_ESCORT)
        bodies_dismiss(world, goal_escorted_pool(world));
}
