#include "arena/reach.h"

#include <math.h>
#include <stdlib.h>

#include "arena/changes.h"
#include "base/clamp.h"
#include "shortarc/angle.h"

/* ---- The best that the ship can do ---- */

/* The ship as it would be with every upgrade that helps. */
typedef struct {
    double speed; /* pixels a tick; INFINITY if the ship jumps to the pointer */
    double turn;  /* degrees a tick; INFINITY if it can change its course at once */
    double reach; /* how near to its wake the ship's centre must come to close a loop */
    int wake, loop_damage;
} BestShip;

static double top_speed(const Kind *ship)
{
    if (ship->control == CONTROL_AIM || ship->control == CONTROL_ORDERS)
        return 0;
    if (ship->control == CONTROL_POINTER && !ship->glide)
        return INFINITY;
    return ship->control == CONTROL_THROTTLE ? fmaxf(ship->speed.high, ship->speed_limits.high)
                                             : ship->speed.high;
}

/* Returns the greatest value that upgrades can give one number of the ship. Only changes that raise
 * the number are applied, in the order that raises it most: setting, then adding, then scaling. */
static float best_number(const Arena *arena, size_t offset, float number)
{
    for (ChangeType type = CHANGE_SET; type <= CHANGE_SCALE; type++) {
        for (const Upgrade *upgrade = arena->upgrades;
             upgrade < arena->upgrades + arena->upgrade_count; upgrade++) {
            for (int i = 0; i < upgrade->change_count * upgrade->levels; i++) {
                const NumberChange *change = &upgrade->changes[i % upgrade->change_count];
                if (change->type == type && change_is_for(change, arena, PLAYER_KIND, offset))
                    number = fmaxf(number, change_number(change, arena, number));
            }
        }
    }
    return number;
}

static Kind upgraded_ship(const Arena *arena)
{
    Kind ship = arena->kinds[PLAYER_KIND];
    ship.speed.high = best_number(arena, offsetof(Kind, speed), ship.speed.high);
    ship.speed_limits.high =
        best_number(arena, offsetof(Kind, speed_limits), ship.speed_limits.high);
    ship.turn.high = best_number(arena, offsetof(Kind, turn), ship.turn.high);
    ship.brake_turn = best_number(arena, offsetof(Kind, brake_turn), ship.brake_turn);
    ship.loop_reach = best_number(arena, offsetof(Kind, loop_reach), ship.loop_reach);
    ship.wake = (int)ceilf(best_number(arena, offsetof(Kind, wake), (float)ship.wake));
    ship.loop_damage =
        (int)ceilf(best_number(arena, offsetof(Kind, loop_damage), (float)ship.loop_damage));
    /* An upgrade changes the speed that a throttle has set, which may already be its highest. */
    if (ship.control == CONTROL_THROTTLE)
        ship.speed_limits.high = best_number(arena, offsetof(Kind, speed), ship.speed_limits.high);
    return ship;
}

static BestShip best_ship(const Arena *arena)
{
    const Kind upgraded = upgraded_ship(arena);
    const Kind *ship = &upgraded;
    BestShip best = {top_speed(ship),
                     ship->turn.high * fmaxf(1, ship->brake_turn) * (1 + fabsf(ship->lean)),
                     ship->radius.high + ship->loop_reach, ship->wake, ship->loop_damage};
    if (ship->control == CONTROL_FOUR_WAY || ship->control == CONTROL_POINTER ||
        ship->edges == EDGES_BOUNCE || arena->wall_kind_count > 0 ||
        (ship->turn_ramp > 0 && ship->turn_start > ship->turn.high))
        best.turn = INFINITY;
    return best;
}

/* ---- Loops ---- */

static void check_wake_limit(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    int wake = arena->kinds[PLAYER_KIND].wake;
    FOR_EACH_SECTION (section, draft) {
        if (section->type != SECTION_UPGRADE || wake == 0 || wake > MAX_WAKE)
            continue;
        wake += arena->upgrades[section->index].short_forms.wake;
        if (wake > MAX_WAKE)
            warnings_add(warnings, draft_origin(section, "wake"),
                         "with %s the wake would last %d ticks; it is cut to the limit of %d",
                         section->name, wake, MAX_WAKE);
    }
}

/* Returns the sum of the chasers' pool sizes, which is the most that can be alive at once. */
static int most_chasers_at_once(const Arena *arena)
{
    int count = 0;
    FOR_EACH_KIND (kind, arena)
        count += kind->role == ROLE_CHASER ? kind->pool : 0;
    return count;
}

/* Warns if the ship is too slow, or turns too little, to close a loop before its wake fades. The
 * smallest loop is a circle of three ship radii, and `reach` pixels of it may be left open. A path
 * that turns by less than a half circle ends at least its length times the cosine of half that turn
 * from where it began. */
static void check_loop_shape(Warnings *warnings, const Draft *draft, BestShip ship)
{
    Origin origin = draft_origin(&draft->sections[1], "wake");
    int ticks = (ship.wake < MAX_WAKE ? ship.wake : MAX_WAKE) + 1;
    double shortest = 2 * SA_PI * 3 * draft->arena.kinds[PLAYER_KIND].radius.low - ship.reach;
    double turn = ship.turn * ticks;
    if (ship.speed * ticks < shortest)
        warnings_add(
            warnings, origin,
            "a wake of %d ticks is too short to go round the smallest loop, so goal = loop "
            "can never be met; for seconds, write as in 3s",
            ticks - 1);
    else if (turn < 180 && shortest * sa_cos((float)turn / 2) > ship.reach)
        warnings_add(
            warnings, origin,
            "the ship turns by only %.0f degrees while its wake lasts, which is too little "
            "to close a loop and meet goal = loop",
            ship.turn * (ticks - 1));
}

static void check_loop_goal(Warnings *warnings, const Draft *draft, BestShip ship)
{
    const Arena *arena = &draft->arena;
    const Section *section = draft->sections;
    if (most_chasers_at_once(arena) < arena->target)
        warnings_add(warnings,
                     draft_origin(section, draft_given(section, "target") ? "target" : "goal"),
                     "the target of %d kills in one loop can never be reached; at most %d chasers "
                     "are alive at once",
                     arena->target, most_chasers_at_once(arena));
    if (ship.loop_damage == 0)
        warnings_add(warnings, draft_origin(&draft->sections[1], "loop-damage"),
                     "loop-damage is 0, so no loop kills and goal = loop can never be met");
    if (ship.speed > 0)
        check_loop_shape(warnings, draft, ship);
}

/* ---- Time ---- */

typedef struct {
    sa_vec2 from, to;
} Line;

static Line line_of(const Checkpoint *checkpoint)
{
    return (Line){{checkpoint->x, checkpoint->y}, {checkpoint->x2, checkpoint->y2}};
}

static float distance_to(Line line, sa_vec2 point)
{
    sa_vec2 along = sa_sub(line.to, line.from);
    sa_vec2 offset = sa_sub(point, line.from);
    float square = sa_dot(along, along);
    return sa_distance(
        offset, sa_scale(along, square > 0 ? clamp(sa_dot(offset, along) / square, 0, 1) : 0));
}

/* Whether the ends of `other` lie on different sides of a line. */
static bool parts_ends_of(Line line, Line other)
{
    sa_vec2 along = sa_sub(line.to, line.from);
    return sa_cross(along, sa_sub(other.from, line.from)) *
               sa_cross(along, sa_sub(other.to, line.from)) <
           0;
}

static float distance_between(Line a, Line b)
{
    if (parts_ends_of(a, b) && parts_ends_of(b, a))
        return 0;
    return fminf(fminf(distance_to(a, b.from), distance_to(a, b.to)),
                 fminf(distance_to(b, a.from), distance_to(b, a.to)));
}

/* Returns a lower bound on the length of a flight through the checkpoints. */
static double least_course_length(const Arena *arena)
{
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    sa_vec2 corner = sa_vec(ship->x.low, ship->y.low);
    Line last = {corner, corner};
    double length = -sa_distance(corner, sa_vec(ship->x.high, ship->y.high));
    for (int i = 0; i < arena->checkpoint_count; i++) {
        length += distance_between(last, line_of(&arena->checkpoints[i]));
        last = line_of(&arena->checkpoints[i]);
    }
    return ship->edges == EDGES_WRAP ? 0 : length;
}

/* Returns the fewest ticks in which all the waves can bring their chasers. */
static double least_ticks_of_waves(const Arena *arena)
{
    double total = 0;
    for (int place = 0; place < arena->place_count; place++) {
        double least = INFINITY;
        for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++)
            if (wave->place == place)
                least = fmin(least, wave->goal != WAVE_CLEAR
                                        ? 0
                                        : (wave->rest_until_kill ? 0 : wave->rest) + wave->over);
        total += least;
    }
    return arena->rule_effects & DO_END_WAVE ? 0 : total;
}

static void check_time_limit(Warnings *warnings, const Draft *draft, BestShip ship)
{
    const Arena *arena = &draft->arena;
    bool is_course = arena->goal == GOAL_COURSE && ship.speed > 0;
    double least = is_course                   ? floor(least_course_length(arena) / ship.speed)
                   : arena->goal == GOAL_CLEAR ? least_ticks_of_waves(arena)
                                               : 0;
    const char *cause =
        is_course ? "at its top speed, the ship needs" : "the waves' rest and over take";
    if (arena->time_limit > 0 && arena->time_limit <= least)
        warnings_add(warnings, draft_origin(draft->sections, "time-limit"),
                     "the goal can never be met within a time-limit of %d ticks; %s at least %.0f",
                     arena->time_limit, cause, least);
}

/* ---- Unlocks and allies ---- */

static void check_unlocks(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_HULL && arena->repeat.index == NO_KIND &&
            arena->hulls[section->index].earned_at > arena->place_count)
            warnings_add(warnings, draft_origin(section, "earned-at"),
                         "%s can never be earned, because a game has no wave %d", section->name,
                         arena->hulls[section->index].earned_at);
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_HULL &&
            arena->hulls[section->index].earned_by.index != NO_KIND &&
            !arena->hulls[section->index].earned_how[0])
            warnings_add(warnings, draft_origin(section, "earned-by"),
                         "the player is not told how to earn %s; give it an earned-how",
                         section->name);
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_TWIST && section->index + 2 > arena->rounds)
            warnings_add(warnings, section->origin,
                         "%s is the twist of round %d, so it needs rounds = %d in [arena]",
                         section->name, section->index + 2, section->index + 2);
}

static bool rule_names(const Rule *rule, int kind)
{
    return kind_set_has(&rule->of, kind) || kind_set_has(&rule->with, kind) ||
           kind_set_has(&rule->only, kind);
}

static bool can_be_damaged(const Arena *arena, const Kind *ally)
{
    FOR_EACH_RULE (rule, arena)
        if (((rule->effects & DO_FIRE) && rule->hostile) ||
            ((rule->effects & DO_DAMAGE) && rule_names(rule, (int)(ally - arena->kinds))))
            return true;
    FOR_EACH_KIND (kind, arena)
        if ((kind->role == ROLE_CHASER && kind->weapon.index != NO_KIND) ||
            (kind->touch == TOUCH_HURT && ally->vulnerable))
            return true;
    return false;
}

/* Warns if nothing can damage an ally that the player seems meant to defend. An armed ally may be
 * meant as an invulnerable helper. One that has health, or that is hunted with no weapon of its
 * own, is there to be defended. */
static void check_ally(Warnings *warnings, const Draft *draft, const Section *section)
{
    const Arena *arena = &draft->arena;
    const Kind *ally = &arena->kinds[section->index];
    const Kind *raider = NULL;
    FOR_EACH_KIND (kind, arena)
        raider = !raider && kind->touch == TOUCH_HURT ? kind : raider;
    if (can_be_damaged(arena, ally))
        return;
    /* A rule that waits for an ally to be touched, or removes it, gives it another part to play. */
    FOR_EACH_RULE (rule, arena)
        if (ally->health == 1 && rule_names(rule, section->index))
            return;
    if (draft_given(section, "vulnerable") && ally->health == 1)
        return;
    if (raider && (ally->health > 1 || ally->weapon.index == NO_KIND || !arena_has_ship(arena)))
        warnings_add(warnings, draft_origin(section, "health"),
                     "nothing can damage %s: touch = hurt lets %s hurt only the player, unless the "
                     "ally has vulnerable = yes or is a chaser's target",
                     ally->name, raider->name);
    else if (ally->health > 1)
        warnings_add(warnings, draft_origin(section, "health"),
                     "health does nothing here; no chaser has a weapon that could damage %s",
                     ally->name);
}

void reach_check_rules(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    BestShip ship = best_ship(arena);
    if (ship.speed == 0 && (arena->goal == GOAL_LOOP || arena->goal == GOAL_COURSE))
        warnings_add(
            warnings, draft_origin(draft->sections, "goal"),
            "with its control and speed the ship cannot move, so the goal can never be met");
    if (arena->goal == GOAL_LOOP && arena->kinds[PLAYER_KIND].wake > 0)
        check_loop_goal(warnings, draft, ship);
    check_wake_limit(warnings, draft);
    check_time_limit(warnings, draft, ship);
    check_unlocks(warnings, draft);
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_ALLY)
            check_ally(warnings, draft, section);
}

/* ---- Walls ----
 *
 * The arena is divided into cells. A cell is closed if the ship's centre can be nowhere in it, and
 * a flood fill from the ship's start finds the open cells that the ship might get to. */

enum {
    MAP_SIDE = 256
};

typedef enum {
    CELL_OPEN,
    CELL_CLOSED,
    CELL_REACHED
} CellState;

typedef struct {
    sa_vec2 cell; /* the size of a cell, in pixels */
    bool wraps;
    uint8_t states[MAP_SIDE * MAP_SIDE];
    int queue[MAP_SIDE * MAP_SIDE]; /* the cells that have been reached, in that order */
    int reached;
} Map;

static bool is_one_value(Range range)
{
    return range.low == range.high;
}

/* Writes a wall's centre line to `line`. Returns false unless the wall is in that place for the
 * whole of every game. */
static bool find_fixed_line(const WallKind *wall, Line *line)
{
    sa_vec2 at = sa_vec(wall->x.low, wall->y.low);
    sa_vec2 half = sa_scale(sa_direction(wall->heading.low), wall->length.low / 2);
    *line = wall->has_x2 ? (Line){at, {wall->x2.low, wall->y2.low}}
                         : (Line){sa_sub(at, half), sa_add(at, half)};
    bool has_fixed_ends = wall->has_x2 ? is_one_value(wall->x2) && is_one_value(wall->y2)
                                       : wall->length.low == 0 || is_one_value(wall->heading);
    return has_fixed_ends && is_one_value(wall->x) && is_one_value(wall->y) && wall->count > 0 &&
           wall->act.index == NO_KIND && wall->safe_distance == 0 && wall->spacing == 0;
}

/* How near the ship's centre can come to a wall's centre line. */
static float nearest_approach(const Arena *arena, const WallKind *wall)
{
    return wall->radius.low + arena->kinds[PLAYER_KIND].radius.low;
}

/* Returns the column or row that holds a coordinate, or the nearest one. */
static int line_at(float coordinate, float cell_size)
{
    return (int)clamp(coordinate / cell_size, 0, MAP_SIDE - 1);
}

static void close_cells(Map *map, Line wall, float within)
{
    int right = line_at(fmaxf(wall.from.x, wall.to.x) + within, map->cell.x);
    int bottom = line_at(fmaxf(wall.from.y, wall.to.y) + within, map->cell.y);
    for (int y = line_at(fminf(wall.from.y, wall.to.y) - within, map->cell.y); y <= bottom; y++) {
        for (int x = line_at(fminf(wall.from.x, wall.to.x) - within, map->cell.x); x <= right;
             x++) {
            sa_vec2 centre =
                sa_vec(((float)x + 0.5f) * map->cell.x, ((float)y + 0.5f) * map->cell.y);
            if (distance_to(wall, centre) + sa_length(map->cell) / 2 < within)
                map->states[y * MAP_SIDE + x] = CELL_CLOSED;
        }
    }
}

static void reach_cell(Map *map, int x, int y)
{
    if (!map->wraps && (x < 0 || x == MAP_SIDE || y < 0 || y == MAP_SIDE))
        return;
    int cell = (y + MAP_SIDE) % MAP_SIDE * MAP_SIDE + (x + MAP_SIDE) % MAP_SIDE;
    if (map->states[cell] != CELL_OPEN)
        return;
    map->states[cell] = CELL_REACHED;
    map->queue[map->reached++] = cell;
}

static void flood_from_start(Map *map, const Kind *ship)
{
    for (int y = line_at(ship->y.low, map->cell.y); y <= line_at(ship->y.high, map->cell.y); y++)
        for (int x = line_at(ship->x.low, map->cell.x); x <= line_at(ship->x.high, map->cell.x);
             x++)
            reach_cell(map, x, y);
    for (int i = 0; i < map->reached; i++) {
        int x = map->queue[i] % MAP_SIDE;
        int y = map->queue[i] / MAP_SIDE;
        reach_cell(map, x - 1, y);
        reach_cell(map, x + 1, y);
        reach_cell(map, x, y - 1);
        reach_cell(map, x, y + 1);
    }
}

/* Returns a map for the caller to free, or NULL if a map could tell nothing: there is no fixed
 * wall, or the ship can leave the arena, or it starts inside a wall and may be moved anywhere. */
static Map *map_create(const Arena *arena)
{
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    Map *map =
        arena->wall_kind_count > 0 && ship->edges != EDGES_OPEN ? calloc(1, sizeof *map) : NULL;
    if (!map)
        return NULL;
    map->cell = sa_vec(arena->width / MAP_SIDE, arena->height / MAP_SIDE);
    map->wraps = ship->edges == EDGES_WRAP;
    for (int i = 0; i < arena->wall_kind_count; i++) {
        Line line;
        if (find_fixed_line(&arena->wall_kinds[i], &line))
            close_cells(map, line, nearest_approach(arena, &arena->wall_kinds[i]));
    }
    flood_from_start(map, ship);
    if (map->reached > 0)
        return map;
    free(map);
    return NULL;
}

/* Whether the flood has reached any point of a line. The points are half a cell apart. */
static bool map_reaches(const Map *map, Line line)
{
    sa_vec2 along = sa_sub(line.to, line.from);
    int steps = 1 + (int)(2 * (fabsf(along.x) / map->cell.x + fabsf(along.y) / map->cell.y));
    for (int i = 0; i <= steps; i++) {
        sa_vec2 at = sa_add(line.from, sa_scale(along, (float)i / (float)steps));
        int x = (int)floorf(at.x / map->cell.x);
        int y = (int)floorf(at.y / map->cell.y);
        if (map->wraps) {
            x = (x % MAP_SIDE + MAP_SIDE) % MAP_SIDE;
            y = (y % MAP_SIDE + MAP_SIDE) % MAP_SIDE;
        } else {
            x = line_at(at.x, map->cell.x);
            y = line_at(at.y, map->cell.y);
        }
        if (map->states[y * MAP_SIDE + x] == CELL_REACHED)
            return true;
    }
    return false;
}

/* Returns the section of a wall that keeps the ship's centre from the whole of a line, or NULL. A
 * wall is convex, so it covers the line if it covers both ends. */
static const Section *wall_covering(const Draft *draft, Line line)
{
    FOR_EACH_SECTION (section, draft) {
        if (section->type != SECTION_WALL)
            continue;
        const WallKind *wall = &draft->arena.wall_kinds[section->index];
        Line centre;
        if (find_fixed_line(wall, &centre) &&
            fmaxf(distance_to(centre, line.from), distance_to(centre, line.to)) <
                nearest_approach(&draft->arena, wall))
            return section;
    }
    return NULL;
}

void reach_check_walls(Warnings *warnings, const Draft *draft)
{
    Map *map = draft->arena.checkpoint_count > 0 ? map_create(&draft->arena) : NULL;
    FOR_EACH_SECTION (section, draft) {
        if (section->type != SECTION_CHECKPOINT)
            continue;
        Line line = line_of(&draft->arena.checkpoints[section->index]);
        const Section *wall = wall_covering(draft, line);
        if (wall)
            warnings_add(
                warnings, section->origin,
                "%s is inside the wall %s, or too near it for the ship, so it can never be "
                "crossed",
                section->name, wall->name);
        else if (map && !map_reaches(map, line))
            warnings_add(warnings, section->origin,
                         "walls shut %s off from where the ship starts, so it can never be crossed",
                         section->name);
    }
    free(map);
}
