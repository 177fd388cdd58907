/* How the pilot flies among a crowd. It keeps one Curve from plan to plan, tries a few changes to
 * it on a CrowdModel, keeps any that is better, and flies the first step. */
#include "pilot/planners.h"

#include <string.h>

#include "pilot/crowd_model.h"
#include "pilot/geometry.h"
#include "sim/edges.h"
#include "sim/habits.h"
#include "sim/loops.h"
#include "sim/ship_control.h"

enum {
    CHANGES_TRIED = 8,
    /* A step is TICKS_PER_PLAN ticks of the ship's flight. A move is this many steps, and the crowd
     * model advances once in each move. */
    STEPS_PER_MOVE = 2,
    TICKS_PER_MOVE = STEPS_PER_MOVE * TICKS_PER_PLAN,
    DECIDED_STEPS = ACE_REACTION_TICKS / TICKS_PER_PLAN,
    MAX_PATH = MAX_WAKE / TICKS_PER_MOVE + (DECIDED_STEPS + CURVE_STEPS) / STEPS_PER_MOVE + 1,
    MIN_LOOP_MOVES = 7
};

/* The weights of what can happen on a curve, tuned by trial. A curve is a planned path of the ship.
 * A loop with a good catch, as defined below, is worth 1. */
static const float TOUCH_COST = 6, SPIN_WORTH = 0.05f, BUMP_COST = 0.3f, BORDER_COST = 0.02f,
                   PICKUP_WORTH = 0.8f;
static const float SHOT_COST = 0.7f; /* The penalty for shooting bodies that a loop could kill. */
static const float MOST_GAIN = 3;    /* The rest of a curve is assumed to gain no more than this. */
static const float RADIANS = 0.017453293f; /* The radians in a degree. */
/* A loop has a good catch if it encloses GOOD_CATCH_BASE bodies, plus GOOD_CATCH_SHARE of the whole
 * crowd. */
static const float GOOD_CATCH_SHARE = 0.15f, GOOD_CATCH_BASE = 2000;
/* A move's gains count for DISCOUNT times those of the move before, and its losses for
 * DANGER_DISCOUNT times, because the far future is less certain. */
static const float DISCOUNT = 0.99f, DANGER_DISCOUNT = 0.95f;
/* In pixels: the distances within which the border and a wall have a cost, and within which a
 * pickup attracts the pilot. */
static const float BORDER_MARGIN = 200, WALL_MARGIN = 30, PICKUP_LURE = 1500;
/* In degrees: the ship flies straight when it is within NEAR_ENOUGH of the planned heading, and the
 * planned heading may be at most MAX_LAG ahead of the ship's. */
static const float NEAR_ENOUGH = 4, MAX_LAG = 20;
/* The pilot shoots at what the ship would reach within this many ticks. */
static const float GUN_TICKS = 16;
static const float GUN_TRUST = 0.8f; /* The share of the gun's shots that are expected to hit. */
/* The risk of being hit in a move where the gun can only just kill all that is in the way. */
static const float STRAIN_RISK = 0.03f;
/* To circle a flock, the ship steers inward from the tangent by this many degrees for each radius
 * that it is too far out. */
static const float ORBIT_LEAN = 110;
static const float WAKE_PER_RADIUS = 6.6f; /* A circle needs 2π radii of wake, and a little more. */
static const float MAX_CREEP =
    0.25f; /* A flock is assumed to move at up to this share of the ship's speed. */

/* What stays the same for every curve that is tried. */
typedef struct {
    const World *world;
    const Player *player;
    CrowdModel model;
    Volley volley;
    float loop_reach, good_catch;
    int wake_moves;
    Body pickup;
} Situation;

/* The ship and the crowd, as far as one curve has been played forward. */
typedef struct {
    ShipControl control;
    CrowdState crowd;
    float heading, mean_turn; /* As they were at the end of the last move. */
    int safe_ticks;
    int path_first, path_count;
    sa_vec2 path[MAX_PATH];
} Flight;

typedef struct {
    float gain, loss, targets;
} Move;

bool crowd_plan_suits(const World *world)
{
    const Kind *ship = world_ship(world)->kind;

    return ship->control == CONTROL_ROTATE && ship->wake > 0 && ship->edges != EDGES_WRAP &&
           world->arena->upgrade_count == 0 && arena_has_crowd(world->arena);
}

/* Bends the course, and returns the keys that steer toward it. The course is never let more than
 * MAX_LAG ahead of the heading, so that the ship can keep up with it. */
static Actions follow(float *course, float bend, float heading)
{
    float arc = clamp(sa_arc_core(heading, sa_wrap_core(*course + bend)), -MAX_LAG, MAX_LAG);
    Actions actions = {1 << ACTION_THRUST};
    *course = heading + arc;
    if (fabsf(arc) > NEAR_ENOUGH)
        actions_add(&actions, arc < 0 ? ACTION_LEFT : ACTION_RIGHT);
    return actions;
}

static void fly(const Situation *situation, Flight *flight, Actions actions)
{
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        ship_control_step(&flight->control, ship_kind(situation->world, situation->player),
                          actions);
}

/* Keeps the ship inside the border. Returns the cost of being near the border or a wall. */
static float meet_bounds(const World *world, const Player *player, sa_vec2 *ship)
{
    sa_vec2 free = *ship;
    *ship = edges_inside(world->arena, free, body_radius(player_ship(world, player)));
    bool bumped =
        free.x != ship->x || free.y != ship->y ||
        walls_clearance(&world->state.walls, world->arena, EDGES_OPEN, free) < WALL_MARGIN;
    return BUMP_COST * (float)bumped +
           BORDER_COST * sa_distance(free, edges_inside(world->arena, free, BORDER_MARGIN)) /
               BORDER_MARGIN;
}

/* Adds the ship's position to the wake. Returns the bodies caught, if that closes a loop. */
static float extend_wake(const Situation *situation, Flight *flight)
{
    sa_vec2 ship = flight->control.position;
    flight->path[flight->path_count++] = ship;
    flight->path_first += flight->path_count - flight->path_first > situation->wake_moves;
    for (int i = flight->path_count - MIN_LOOP_MOVES; i >= flight->path_first; i--) {
        sa_vec2 gap = sa_sub(flight->path[i], ship);
        if (sa_dot(gap, gap) < situation->loop_reach * situation->loop_reach) {
            flight->path_first = flight->path_count - 1;
            return crowd_model_loop(&situation->model, &flight->crowd, flight->path + i,
                                    flight->path_count - i);
        }
    }
    return 0;
}

/* Simulates the rest of a move in which the ship has flown from `from` to its present position. */
static Move play_move(const Situation *situation, Flight *flight, sa_vec2 from)
{
    Move move = {.loss =
                     meet_bounds(situation->world, situation->player, &flight->control.position)};
    Volley volley = situation->volley;
    volley.from = from;
    volley.nose = sa_direction_core(flight->control.heading);
    move.targets = crowd_model_shoot(&situation->model, &flight->crowd, volley);
    float turn = sa_arc_core(flight->heading, flight->control.heading) / TICKS_PER_MOVE;
    flight->mean_turn += (turn - flight->mean_turn) * TICKS_PER_MOVE / HABIT_MEAN_TICKS;
    flight->heading = flight->control.heading;
    ShipMove ship_move = {{from, flight->control.position},
                          TICKS_PER_MOVE,
                          RADIANS * TICKS_PER_MOVE * flight->mean_turn,
                          situation->world->arena->overshoot};
    Encounter met = crowd_model_chase(&situation->model, &flight->crowd, ship_move);
    flight->safe_ticks -= TICKS_PER_MOVE;
    float in_the_way =
        met.thickness * 2 * volley.half_width * sa_distance(from, flight->control.position);
    float strain = in_the_way / (volley.kills + 1);
    move.targets += in_the_way;
    if (flight->safe_ticks < 0)
        move.loss += TOUCH_COST * fminf(met.danger + STRAIN_RISK * strain * strain, 1);
    float caught = extend_wake(situation, flight) / situation->good_catch;
    move.gain = caught * fminf(1, 0.5f + caught) + SPIN_WORTH * met.spins -
                SHOT_COST * fminf(move.targets, volley.kills) / situation->good_catch;
    return move;
}

/* Plays a curve forward, and returns its worth. To save time, it stops early once the curve can
 * hardly beat `to_beat`. */
static float worth_of_curve(const Situation *situation, Flight flight, const Curve *curve,
                            float to_beat)
{
    const Body pickup = situation->pickup;
    float course = curve->course;
    float total = 0;
    float gain_weight = 1;
    float loss_weight = 1;
    float best_lure = 0;
    for (int step = 0; step < CURVE_STEPS;) {
        sa_vec2 from = flight.control.position;
        for (int end = step + STEPS_PER_MOVE; step < end; step++)
            fly(situation, &flight, follow(&course, curve->bends[step], flight.control.heading));
        Move move = play_move(situation, &flight, from);
        total += gain_weight * move.gain - loss_weight * move.loss;
        if (pickup.pool) {
            float gap =
                sa_distance(flight.control.position, pool_position(pickup.pool, pickup.index));
            float lure =
                gap < pool_radius(pickup.pool, pickup.index) ? 1 : (1 - gap / PICKUP_LURE) / 3;
            best_lure = fmaxf(best_lure, gain_weight * lure);
        }
        if (total + gain_weight * MOST_GAIN < to_beat)
            return total;
        gain_weight *= move.loss >= TOUCH_COST ? 0.5f : DISCOUNT;
        loss_weight *= DANGER_DISCOUNT;
    }
    return total + PICKUP_WORTH * best_lure;
}

static void bend_stretch(Curve *curve, int first, int length, float bend, float kept)
{
    for (int i = first; i < first + length && i < CURVE_STEPS; i++)
        curve->bends[i] = kept * curve->bends[i] + bend;
}

/* Makes a new curve of a hard turn, a straight, and then a steady circle. `most` is the ship's
 * largest bend in a step. */
static void random_curve(Curve *curve, float most, Random *random)
{
    int turn = random_below(random, 1 + random_below(random, CURVE_STEPS / 4));
    int straight = random_below(random, 1 + random_below(random, CURVE_STEPS / 2));
    float round = random_between(random, 0.25f, 0.6f) * most;
    bend_stretch(curve, 0, turn, random_below(random, 2) ? most : -most, 0);
    bend_stretch(curve, turn, straight, 0, 0);
    bend_stretch(curve, turn + straight, CURVE_STEPS, random_below(random, 2) ? round : -round, 0);
}

/* Draws a cluster at random, weighted by its bodies, and returns the centre of all the clusters
 * within `reach` of it. */
static sa_vec2 random_flock(const CrowdModel *model, const CrowdState *crowd, float reach,
                            Random *random)
{
    int member = 0;
    for (float draw = random_between(random, 0, model->bodies);
         member < model->count - 1 && draw >= crowd->bodies[member]; member++)
        draw -= crowd->bodies[member];
    sa_vec2 at = sa_vec(crowd->x[member], crowd->y[member]);
    sa_vec2 sum = {0, 0};
    float bodies = 1;
    for (int i = 0; i < model->count; i++) {
        sa_vec2 offset = sa_sub(sa_vec(crowd->x[i], crowd->y[i]), at);
        float weight = sa_dot(offset, offset) < reach * reach ? crowd->bodies[i] : 0;
        sum = sa_add(sum, sa_scale(offset, weight));
        bodies += weight;
    }
    return sa_add(at, sa_scale(sum, 1 / bodies));
}

/* Makes a curve that goes to a random flock and circles it. Random changes alone would seldom find
 * a plan that takes so long to pay. */
static void curve_round_flock(Curve *curve, const Situation *situation, const Flight *flight,
                              Random *random)
{
    const float stride = TICKS_PER_PLAN * flight->control.speed;
    const float most = TICKS_PER_PLAN * flight->control.turn;
    float widest = stride * STEPS_PER_MOVE * (float)situation->wake_moves / WAKE_PER_RADIUS;
    float radius = widest * random_between(random, 0.35f, 1);
    float side = random_below(random, 2) ? 1.0f : -1.0f;
    float creep = stride * random_between(random, 0, MAX_CREEP);
    sa_vec2 middle = random_flock(&situation->model, &flight->crowd, radius, random);
    sa_vec2 ship = flight->control.position;
    float heading = curve->course;
    for (int step = 0; step < CURVE_STEPS; step++) {
        sa_vec2 way = sa_sub(middle, ship);
        float lean = ORBIT_LEAN * (sa_length(way) / radius - 1);
        curve->bends[step] = clamp(sa_arc(heading, orbit_heading(way, side, lean)), -most, most);
        heading += curve->bends[step];
        ship = sa_add(ship, sa_scale(sa_direction(heading), stride));
        middle = sa_sub(middle, sa_scale(sa_normalize(way), creep));
    }
}

/* Gives a random stretch of the curve a new bend, or adds a little to its bend. The nested draws
 * favour stretches that begin soon and are short. */
static void change_curve(Curve *curve, float most, Random *random)
{
    int first = random_below(random, 1 + random_below(random, CURVE_STEPS));
    int length = 1 + random_below(random, 1 + random_below(random, CURVE_STEPS));
    float bend = random_between(random, -most, most);
    if (random_below(random, 2))
        bend_stretch(curve, first, length, 1.3f * bend, 0);
    else
        bend_stretch(curve, first, length, bend / 6, 1);
}

static Volley volley_of(const World *world, const Player *player)
{
    const Kind *gun = player_weapon(world, player);
    if (!gun)
        return (Volley){0};
    float range = GUN_TICKS * world_ship(world)->speed[player->body];
    float fan = gun->spread * (float)(gun->volley - 1) / (float)(2 * gun->volley);
    return (Volley){.range = range,
                    .half_width = gun->radius.low + range * sa_sin(fminf(fan, 90)),
                    .kills = GUN_TRUST * TICKS_PER_MOVE * (float)(gun->volley * (gun->pierce + 1)) /
                             (float)gun->reload};
}

static void read_world(Situation *situation, Flight *flight, const World *world,
                       const Player *player)
{
    const Polyline *wake = &player->wake;
    crowd_model_begin(&situation->model, &flight->crowd, world, player);
    situation->world = world;
    situation->player = player;
    situation->volley = volley_of(world, player);
    situation->loop_reach = wake_loop_query(world, player, sa_vec(0, 0)).reach;
    situation->good_catch = fminf(situation->model.bodies + 1,
                                  GOOD_CATCH_BASE + GOOD_CATCH_SHARE * situation->model.bodies);
    situation->wake_moves = wake_length(world, player) / TICKS_PER_MOVE;
    situation->pickup = world_nearest(world, ROLE_PICKUP, ship_position(world, player), EDGES_OPEN);
    flight->control = ship_control_of(world, player);
    flight->heading = flight->control.heading;
    flight->mean_turn = player->habits.mean_turn;
    flight->safe_ticks = player->safe_through - world->state.tick;
    flight->path_first = flight->path_count = 0;
    for (int i = (wake->count - 1) % TICKS_PER_MOVE; i >= 0 && i < wake->count; i += TICKS_PER_MOVE)
        flight->path[flight->path_count++] = wake->points[i];
}

void crowd_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    Situation situation;
    Flight flight;
    Curve *curve = &pilot->curve;
    float targets = 0;
    read_world(&situation, &flight, world, pilot_player(pilot, world));
    for (int tick = 0; tick < ACE_REACTION_TICKS;) {
        sa_vec2 from = flight.control.position;
        for (int end = tick + TICKS_PER_MOVE; tick < end; tick += TICKS_PER_PLAN)
            fly(&situation, &flight, pilot->decided[tick]);
        targets += play_move(&situation, &flight, from).targets;
    }

    float most = TICKS_PER_PLAN * flight.control.turn;
    float best = worth_of_curve(&situation, flight, curve, -INFINITY);
    for (int i = 0; i < CHANGES_TRIED; i++) {
        Curve other = *curve;
        if (i == 0)
            random_curve(&other, most, &pilot->random);
        else if (i < 3)
            curve_round_flock(&other, &situation, &flight, &pilot->random);
        else
            change_curve(&other, most, &pilot->random);
        float worth = worth_of_curve(&situation, flight, &other, best);
        if (worth > best) {
            best = worth;
            *curve = other;
        }
    }

    Actions actions = follow(&curve->course, curve->bends[0], flight.control.heading);
    memmove(curve->bends, curve->bends + 1, sizeof curve->bends - sizeof curve->bends[0]);
    /* The pilot fires only at what will be in its way, and leaves the rest for its loops. */
    Volley wide = situation.volley;
    wide = (Volley){flight.control.position, sa_direction(flight.control.heading), 2 * wide.range,
                    2 * wide.half_width};
    if (targets + crowd_model_shoot(&situation.model, &flight.crowd, wide) > 0)
        actions_add(&actions, ACTION_FIRE);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = actions;
}
