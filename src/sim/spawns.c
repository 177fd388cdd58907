#include "sim/spawns.h"

#include <assert.h>

#include "sim/edges.h"

/* ---- Adding one body ---- */

bool spawn_has_room(const World *world, const Pool *pool)
{
    return pool->count + pool->arrivals.warned < pool->capacity &&
           world->state.next_id != UINT32_MAX;
}

/* The position and heading with which a new body appears. */
typedef struct {
    sa_vec2 at;
    float heading;
    bool is_chosen;  /* The position was chosen by the kind's `x`, `y` or `enter`. */
    PlayerSet owner; /* The player that an ally belongs to, if any. */
} Entry;

static int spawn(World *world, Pool *pool, Entry entry);

static bool is_near_range(float value, Range range, float slack)
{
    return value >= range.low - slack && value <= range.high + slack;
}

/* Returns a position for a new body that overlaps no wall. The body normally stays on the same side
 * of each wall. If the entry `is_chosen`, the body may also move to anywhere else that its kind can
 * start, or to any free place if its own side has no room. */
static sa_vec2 out_of_walls(const World *world, const Kind *kind, Entry entry, float radius)
{
    const Walls *walls = &world->state.walls;
    const Arena *arena = world->arena;
    if (!entry.is_chosen)
        return walls_free_place(walls, arena, kind->edges, entry.at, radius);
    sa_vec2 any = walls_any_free_place(walls, arena, kind->edges, entry.at, radius);
    if (is_near_range(any.x, kind->x, kind->radius.high) &&
        is_near_range(any.y, kind->y, kind->radius.high))
        return any;
    sa_vec2 near = walls_free_place(walls, arena, kind->edges, entry.at, radius);
    return walls_clearance(walls, arena, kind->edges, near) >= radius ? near : any;
}

/* Returns where to spawn a body that comes out of another, whose centre is `parent`. That is
 * `wanted`, unless the new body would then be on the far side of a wall. */
static sa_vec2 beside_parent(const World *world, const Kind *kind, sa_vec2 parent, sa_vec2 wanted)
{
    const Walls *walls = &world->state.walls;
    sa_vec2 start = edges_are_closed(kind->edges) ? edges_inside(world->arena, wanted, 0) : wanted;
    sa_vec2 place = walls_free_place(walls, world->arena, kind->edges, start, kind->radius.high);
    return walls_separate(walls, world->arena, kind->edges, parent, place) ? parent : wanted;
}

/* Spawns the links of a new body's `tail`. Each link's leader is the link spawned before it. */
static void grow_tail(World *world, const Kind *kind, uint32_t leader, sa_vec2 head, Entry entry)
{
    for (const Squad *squad = kind->tail.list; squad < kind->tail.list + kind->tail.count;
         squad++) {
        Pool *links = &world->pools[squad->kind.index];
        for (int i = 0; i < squad->count && spawn_has_room(world, links); i++) {
            sa_vec2 at = beside_parent(world, links->kind, head, entry.at);
            int link = spawn(world, links, (Entry){at, entry.heading});
            if (links->leader)
                links->leader[link] = leader;
            leader = links->id[link];
        }
    }
}

static void choose_speed_and_turn(World *world, Pool *pool, const Kind *kind, int index)
{
    pool->speed[index] = random_in(&world->state.random, kind->speed);
    pool->turn[index] = random_in(&world->state.random, kind->turn);
    if (kind->role == ROLE_CHASER) {
        float factor = world->arena->enemy_speed *
                       (1 + world->arena->speedup * (float)world_wave_repeats(world));
        pool->speed[index] = fminf(pool->speed[index] * factor, MAX_SPEED);
        pool->turn[index] *= factor;
    }
    tuning_apply(pool, index);
}

static int spawn_with(World *world, Pool *pool, const Kind *kind, Entry entry)
{
    Random *random = &world->state.random;
    /* The position may be outside the arena, for example if this body splits from one that died
     * there. */
    if (kind->edges == EDGES_WRAP)
        entry.at = edges_wrap(world->arena, entry.at);
    else if (kind->edges != EDGES_OPEN && kind->role != ROLE_SHOT)
        entry.at = edges_inside(world->arena, entry.at, 0);
    int index = pool_add(pool, world->state.next_id++, entry.at, entry.heading);
    choose_speed_and_turn(world, pool, kind, index);
    if (pool->radius)
        pool->radius[index] = random_in(random, kind->radius);
    if (world->state.walls.count > 0 && kind->role != ROLE_SHOT)
        pool_place(pool, index, out_of_walls(world, kind, entry, pool_radius(pool, index)));
    if (pool->health)
        pool->health[index] = kind->health;
    if (pool->owner && (kind->role == ROLE_ALLY || arena_is_versus(world->arena)))
        pool->owner[index] = entry.owner;
    if (pool->spin) {
        pool->spin[index] = random_in(random, kind->spin);
        pool->facing[index] = pool->heading[index];
    }
    /* The first shot comes after a random half to whole reload time, so that bodies that spawn
     * together do not all fire at once. */
    if (pool->reloaded_at)
        pool->reloaded_at[index] =
            world->state.tick + (int)(random_between(random, 0.5f, 1) *
                                      (float)world->arena->kinds[kind->weapon.index].reload);
    if (pool->launch_in)
        pool->launch_in[index] = kind->launch_ticks;
    if (pool->ticks_left)
        pool->ticks_left[index] = kind->stay;
    grow_tail(world, kind, pool->id[index], pool_position(pool, index), entry);
    return index;
}

static int spawn(World *world, Pool *pool, Entry entry)
{
    return spawn_with(world, pool, pool->kind, entry);
}

int spawn_as(World *world, Pool *pool, const Kind *kind, sa_vec2 at, float heading)
{
    return spawn_with(world, pool, kind, (Entry){at, heading});
}

int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading)
{
    return spawn(world, pool, (Entry){at, heading});
}

void spawns_queue(Pool *pool, int count)
{
    assert(count >= 0);
    int queued = pool->arrivals.queued + count;
    pool->arrivals.queued = queued < MAX_BODIES ? queued : MAX_BODIES;
}

/* ---- Choosing where a body appears ---- */

enum {
    /* How many random positions are tried for a new body, without and with `spacing`. */
    PLACEMENT_TRIES = 8,
    TRIES_WITH_SPACING = 64,
    /* `spacing` is checked against at most this many of a pool's bodies, which limits the cost. */
    MAX_SPACED = 64
};

/* Returns the distance from a point to the nearest ship, across the seam if this kind of body
 * wraps. A beacon counts, because its ship will return there. */
static float distance_to_ship(const World *world, const Kind *kind, sa_vec2 at)
{
    const Pool *ships = world_ship(world);
    float least = INFINITY;
    for (int i = 0; i < ships->count; i++)
        least = fminf(
            least, sa_length(edges_offset(world->arena, kind->edges, at, pool_position(ships, i))));
    return least;
}

/* Whether a point is too near for `spacing` to a wall, or to a body or warning of the same kind. */
static bool is_crowded(const World *world, const Pool *pool, sa_vec2 at)
{
    const WorldState *state = &world->state;
    float spacing = pool->kind->spacing;
    bool crowded =
        walls_clearance(&state->walls, world->arena, pool->kind->edges, at) < spacing / 2;
    for (int i = 0; i < pool->count && i < MAX_SPACED; i++)
        crowded |= sa_distance(at, pool_position(pool, i)) < spacing;
    for (const SpawnWarning *other = state->spawn_warnings;
         other < state->spawn_warnings + state->spawn_warning_count; other++)
        crowded |= other->kind == pool - world->pools && sa_distance(at, other->at) < spacing;
    return crowded;
}

static bool entry_is_safe(const World *world, const Kind *kind, sa_vec2 at)
{
    if (walls_clearance(&world->state.walls, world->arena, kind->edges, at) < kind->radius.high)
        return false;
    return kind->safe_distance == 0 || distance_to_ship(world, kind, at) >= kind->safe_distance;
}

/* Returns a random point just inside the border. Every part of the perimeter is equally likely. */
static sa_vec2 on_the_border(World *world, const Kind *kind)
{
    float width = world->arena->width;
    float height = world->arena->height;
    float along = random_between(&world->state.random, 0, 2 * (width + height));
    bool far_side = along >= width + height;
    along -= far_side ? width + height : 0;
    sa_vec2 at = sa_vec(along, far_side ? height : 0);
    if (along >= width)
        at = sa_vec(far_side ? width : 0, along - width);
    return edges_inside(world->arena, at, 2 * kind->radius.high);
}

sa_vec2 random_in_disc(Random *random, sa_vec2 centre, float radius)
{
    float heading = random_between(random, 0, 360);
    /* Without the square root, the points would bunch at the centre. */
    float out = sqrtf(random_between(random, 0, 1)) * radius;
    return sa_add(centre, sa_scale(sa_direction(heading), out));
}

/* Returns a random point in the disc around a pool's gate. It chooses a gate if there is none. */
static sa_vec2 at_the_gate(World *world, Pool *pool)
{
    Arrivals *arrivals = &pool->arrivals;
    const Kind *kind = pool->kind;
    if (!arrivals->has_gate)
        arrivals->gate = on_the_border(world, kind);
    arrivals->has_gate = true;
    sa_vec2 centre =
        edges_inside(world->arena, arrivals->gate,
                     fminf(kind->gate, fminf(world->arena->width, world->arena->height)) / 2);
    return edges_inside(world->arena, random_in_disc(&world->state.random, centre, kind->gate / 2),
                        kind->radius.high);
}

static sa_vec2 any_place(World *world, Pool *pool)
{
    if (pool->kind->enter == ENTER_BORDER)
        return on_the_border(world, pool->kind);
    if (pool->kind->enter == ENTER_GATE)
        return at_the_gate(world, pool);
    float x = random_in(&world->state.random, pool->kind->x);
    return sa_vec(x, random_in(&world->state.random, pool->kind->y));
}

static sa_vec2 farthest_from(const Arena *arena, const Kind *kind, sa_vec2 ship)
{
    if (kind->edges == EDGES_WRAP)
        return sa_add(ship, sa_vec(arena->width / 2, arena->height / 2));
    sa_vec2 corner = sa_vec(2 * ship.x < arena->width ? arena->width : 0,
                            2 * ship.y < arena->height ? arena->height : 0);
    return edges_inside(arena, corner, kind->radius.high);
}

/* Returns a position that is far from every ship. It is used when no random position was safe. With
 * several ships, the best of a coarse grid of points may be further than any corner. */
static sa_vec2 farthest_place(const World *world, const Kind *kind)
{
    const Arena *arena = world->arena;
    const int lines = world->state.player_count > 1 ? 5 : 0;
    sa_vec2 best = farthest_from(arena, kind, ships_middle(world));
    for (int row = 0; row < lines; row++) {
        for (int column = 0; column < lines; column++) {
            sa_vec2 at = sa_vec(arena->width * (float)column, arena->height * (float)row);
            at = edges_inside(arena, sa_scale(at, 1 / (float)(lines - 1)), kind->radius.high);
            if (distance_to_ship(world, kind, at) > distance_to_ship(world, kind, best))
                best = at;
        }
    }
    return best;
}

/* Tries random positions until one is clear of the walls and the ship, and is not crowded. If
 * none is, it prefers a crowded position to an unsafe one. */
static sa_vec2 safe_place(World *world, Pool *pool)
{
    sa_vec2 at = {0, 0};
    sa_vec2 crowded = {0, 0};
    bool found_crowded = false;
    bool spaced = pool->kind->spacing > 0;
    for (int i = 0; i < (spaced ? TRIES_WITH_SPACING : PLACEMENT_TRIES); i++) {
        at = any_place(world, pool);
        if (entry_is_safe(world, pool->kind, at)) {
            if (!spaced || !is_crowded(world, pool, at))
                return at;
            crowded = at;
            found_crowded = true;
        }
        pool->arrivals.has_gate = false;
    }
    if (found_crowded)
        return crowded;
    /* If only a wall is in the way, the position will do, because out_of_walls moves the body. */
    return distance_to_ship(world, pool->kind, at) >= pool->kind->safe_distance
               ? at
               : farthest_place(world, pool->kind);
}

/* Chooses where a new body appears. One that enters at the border heads for the arena's centre. */
static Entry entry_choose(World *world, Pool *pool)
{
    sa_vec2 at = safe_place(world, pool);
    if (pool->kind->enter == ENTER_ANYWHERE)
        return (Entry){at, random_in(&world->state.random, pool->kind->heading), true};
    sa_vec2 centre = arena_middle(world->arena);
    return (Entry){at, sa_bearing(at, centre), true};
}

/* ---- Moving a living body ---- */

void spawns_move(World *world, Body body, sa_vec2 to)
{
    const Arena *arena = world->arena;
    const Edges edges = body.pool->kind->edges;
    to = edges_confine(arena, edges, to, body_radius(body));
    if (world->state.walls.count > 0)
        to = walls_any_free_place(&world->state.walls, arena, edges, to, body_radius(body));
    pool_place(body.pool, body.index, to);
    pool_set_step(body.pool, body.index, sa_vec(0, 0));
}

void spawns_pose(World *world, Body body, sa_pose pose)
{
    spawns_move(world, body, pose.at);
    body.pool->heading[body.index] = body.pool->from_heading[body.index] = sa_wrap(pose.heading);
}

sa_pose formation_place(const Arena *arena, sa_pose start, int ship)
{
    const Kind *kind = &arena->kinds[PLAYER_KIND];
    if (arena->players == 1)
        return start;
    if (kind->formation == FORMATION_ROW) {
        float aside = kind->start_spacing * ((float)ship - (float)(arena->players - 1) / 2);
        return (sa_pose){sa_add(start.at, sa_scale(sa_direction(start.heading + 90), aside)),
                         start.heading};
    }
    const sa_vec2 middle = arena_middle(arena);
    const float angle = 360 * (float)ship / (float)arena->players;
    return (sa_pose){sa_add(middle, sa_rotate(sa_sub(start.at, middle), angle)),
                     start.heading + angle};
}

/* Moves a single ship's entry to the place that one of several ships has in their formation. */
static Entry in_formation(const Arena *arena, Entry entry, int ship)
{
    sa_pose pose = formation_place(arena, (sa_pose){entry.at, entry.heading}, ship);
    return (Entry){pose.at, pose.heading, entry.is_chosen};
}

void spawns_return(World *world, Body body)
{
    Pool *pool = body.pool;
    Entry entry = entry_choose(world, pool);
    if (pool == world_ship(world))
        entry = in_formation(world->arena, entry, body.index);
    spawns_pose(world, body, (sa_pose){entry.at, entry.heading});
    if (pool->waypoint)
        pool->waypoint[body.index] = 0;
    /* A ship keeps the speed and the turn that its upgrades have given it. */
    if (pool->kind->role != ROLE_PLAYER)
        choose_speed_and_turn(world, pool, pool->kind, body.index);
}

/* ---- Warnings ---- */

/* When a spawn point's `warning` ends, `safe-distance` is divided by this number. The player has
 * seen the warning, so the body may appear nearer to the ship than it otherwise could. */
static const float CLEARANCE_DIVISOR = 3;

/* Shows a warning, and reserves a slot in the pool for its body. Returns false if
 * MAX_SPAWN_WARNINGS are already showing. */
static bool spawn_warnings_add(World *world, Pool *pool, Entry entry, int ticks)
{
    assert(ticks > 0);
    WorldState *state = &world->state;
    if (state->spawn_warning_count == MAX_SPAWN_WARNINGS)
        return false;
    state->spawn_warnings[state->spawn_warning_count++] = (SpawnWarning){
        (int)(pool - world->pools), ticks, entry.at, entry.heading, entry.is_chosen, entry.owner};
    pool->arrivals.warned++;
    return true;
}

/* Spawns the body of a warning that has ended. If a ship has flown too near in the meantime,
 * the body is queued again, and so appears later in another place. */
static void spawn_warned_body(World *world, SpawnWarning warning)
{
    Pool *pool = &world->pools[warning.kind];
    const float clearance = pool->kind->safe_distance / CLEARANCE_DIVISOR + pool->kind->radius.high;
    bool is_clear = true;
    FOR_EACH_PLAYER (player, world)
        is_clear &= sa_length(edges_offset(world->arena, pool->kind->edges, warning.at,
                                           ship_position(world, player))) >
                    clearance + body_radius(player_ship(world, player));
    pool->arrivals.warned--;
    if (is_clear && spawn_has_room(world, pool))
        spawn(world, pool, (Entry){warning.at, warning.heading, warning.is_chosen, warning.owner});
    else
        spawns_queue(pool, 1);
}

static void spawn_warnings_advance(World *world)
{
    WorldState *state = &world->state;
    int kept = 0;
    for (int i = 0; i < state->spawn_warning_count; i++) {
        if (--state->spawn_warnings[i].ticks_left > 0)
            state->spawn_warnings[kept++] = state->spawn_warnings[i];
        else
            spawn_warned_body(world, state->spawn_warnings[i]);
    }
    state->spawn_warning_count = kept;
}

/* ---- Spawning the queued bodies ---- */

/* Spawns a body now if `warning` is 0, and otherwise shows a warning for that many ticks.
 * Returns false if there is no room for another warning. */
static bool spawn_or_warn(World *world, Pool *pool, Entry entry, int warning)
{
    if (warning > 0)
        return spawn_warnings_add(world, pool, entry, warning);
    spawn(world, pool, entry);
    return true;
}

static bool spawn_here(World *world, Pool *pool, sa_vec2 at, PlayerSet owner)
{
    return spawn_has_room(world, pool) &&
           spawn_or_warn(
               world, pool,
               (Entry){at, random_in(&world->state.random, pool->kind->heading), .owner = owner},
               pool->kind->warning);
}

bool spawns_place(World *world, Pool *pool, sa_vec2 source, sa_vec2 at, PlayerSet owner)
{
    return spawn_here(world, pool, beside_parent(world, pool->kind, source, at), owner);
}

void spawns_split(World *world, const Squads *squads, sa_vec2 at)
{
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++) {
        Pool *pool = &world->pools[squad->kind.index];
        int left = squad->count;
        while (left > 0 && spawn_here(world, pool, at, 0))
            left--;
        spawns_queue(pool, left);
    }
}

/* Spawns queued bodies through a gate, at the rate of `pour` in each tick. Only the first body
 * through a new gate has a warning, and the others wait until that one has appeared. */
static void pour(World *world, Pool *pool)
{
    Arrivals *arrivals = &pool->arrivals;
    float rate = (float)pool->kind->pour * world->arena->enemy_count;
    int left = (int)fmaxf(1, roundf(rate));
    for (; left > 0 && arrivals->queued > 0 && arrivals->warned == 0 && spawn_has_room(world, pool);
         left--) {
        Arrivals before = *arrivals;
        Entry entry = entry_choose(world, pool);
        bool opens = !before.has_gate || before.gate.x != arrivals->gate.x ||
                     before.gate.y != arrivals->gate.y;
        if (!spawn_or_warn(world, pool, entry, opens ? pool->kind->warning : 0)) {
            arrivals->has_gate = false;
            return;
        }
        arrivals->queued--;
    }
}

static void spawn_queued(World *world, Pool *pool)
{
    if (kind_pours(pool->kind)) {
        pour(world, pool);
        return;
    }
    while (pool->arrivals.queued > 0 && spawn_has_room(world, pool) &&
           spawn_or_warn(world, pool, entry_choose(world, pool), pool->kind->warning))
        pool->arrivals.queued--;
}

void spawns_add_ships(World *world)
{
    Pool *ships = world_ship(world);
    const Entry start = entry_choose(world, ships);
    /* Each ship draws the same random numbers, so that none is faster or smaller than another. */
    const Random before = world->state.random;
    for (int i = 0; i < world->state.player_count; i++) {
        world->state.random = before;
        spawn(world, ships, in_formation(world->arena, start, i));
    }
}

void spawns_begin(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (pool == world_ship(world))
            continue;
        spawns_queue(pool, pool->kind->count);
        spawn_queued(world, pool);
    }
}

void spawns_arrive(World *world)
{
    if (world->state.ai_off)
        return;
    spawn_warnings_advance(world);
    FOR_EACH_POOL (pool, world)
        spawn_queued(world, pool);
}

static void launch(World *world, const Pool *parent, int index)
{
    const Squads *squads = &parent->kind->launch;
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++) {
        Pool *pool = &world->pools[squad->kind.index];
        for (int i = 0; i < squad->count && spawn_has_room(world, pool); i++) {
            /* The headings are evenly spaced, so that a single body leaves backward and two
             * leave sideways. */
            float heading = parent->heading[index] + 360 * ((float)i + 0.5f) / (float)squad->count;
            sa_vec2 out = sa_scale(sa_direction(heading),
                                   pool_radius(parent, index) + pool->kind->radius.high);
            sa_vec2 centre = pool_position(parent, index);
            sa_vec2 at = beside_parent(world, pool->kind, centre, sa_add(centre, out));
            spawn_or_warn(world, pool, (Entry){at, heading, .owner = pool_owner(parent, index)},
                          pool->kind->warning);
        }
    }
}

void spawns_launch(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->launch_in || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (!pool_is_spun(pool, i) && --pool->launch_in[i] == 0) {
                pool->launch_in[i] = pool->kind->launch_ticks;
                launch(world, pool, i);
            }
        }
    }
}

/* ---- Dropping pickups ---- */

void spawns_drop(World *world, Body from)
{
    const Kind *kind = from.pool->kind;
    int odds = 0;
    for (int i = 0; i < kind->drop.count; i++)
        odds += kind->drop.list[i].count;
    if (odds == 0 || random_between(&world->state.random, 0, 1) >= kind->drop_chance)
        return;

    const Squad *chosen = kind->drop.list;
    for (int draw = random_below(&world->state.random, odds); draw >= chosen->count; chosen++)
        draw -= chosen->count;
    Pool *pool = &world->pools[chosen->kind.index];
    sa_vec2 inside = edges_inside(world->arena, body_position(from), pool->kind->radius.high);
    if (spawn_has_room(world, pool))
        spawn_at(world, pool, beside_parent(world, pool->kind, body_position(from), inside),
                 random_in(&world->state.random, pool->kind->heading));
}
