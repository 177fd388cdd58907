#include "pilot/herding.h"

#include <string.h>

#include "pilot/crowd_model.h"
#include "sim/edges.h"
#include "sim/rules/habits.h"
#include "sim/rules/ship_control.h"
#include "sim/rules/wake.h"

enum {
    CHANGES_TRIED = 8,
    STEPS_PER_MOVE = 2, /* the shoal moves once for so many of the ship's steps */
    TICKS_PER_MOVE = STEPS_PER_MOVE * TICKS_PER_PLAN,
    DECIDED_STEPS = REACTION_TICKS / TICKS_PER_PLAN,
    MAX_PATH = MAX_WAKE / TICKS_PER_MOVE + (DECIDED_STEPS + CURVE_STEPS) / STEPS_PER_MOVE + 1,
    MIN_LOOP_MOVES = 7
};

/* What things are worth, found by play. A fair haul is 1. */
static const float TOUCH_COST = 6, SPIN_WORTH = 0.05f, BUMP_COST = 0.3f, BORDER_COST = 0.02f,
                   PICKUP_WORTH = 0.8f;
static const float SHOT_COST = 0.7f; /* of a fair haul that is shot, and so cannot be looped */
static const float MOST_GAIN = 3;
static const float RADIANS = 0.017453293f;              /* in a degree */
static const float FAIR_SHARE = 0.15f, FAIR_FEW = 2000; /* a fair haul: of all, and so many more */
static const float DISCOUNT = 0.99f, DANGER_DISCOUNT = 0.95f;                 /* for each move */
static const float BORDER_MARGIN = 200, WALL_MARGIN = 30, PICKUP_LURE = 1500; /* in pixels */
static const float NEAR_ENOUGH = 4, MAX_LAG = 20;                             /* in degrees */
static const float GUN_TICKS = 16; /* it shoots what it would reach in this time */
static const float GUN_TRUST = 0.8f;
static const float STRAIN_RISK = 0.03f;    /* of a move in which the gun has all that it can do */
static const float LASSO_LEAN = 110;       /* in degrees, at twice its radius */
static const float WAKE_PER_RADIUS = 6.6f; /* a circle takes 2π, and a little to spare */
static const float MAX_CREEP = 0.25f;      /* of a flock, as a share of the ship's speed */

/* What is the same for every curve. */
typedef struct {
    const World *world;
    Parcels parcels;
    Volley volley;
    float loop_reach, fair_haul;
    int wake_moves;
    Body pickup;
} Setting;

/* The game, as far as it has been played forward. */
typedef struct {
    ShipControl control;
    Shoal shoal;
    float heading, mean_turn; /* as the last move ended */
    int safe_ticks;
    int path_first, path_count;
    sa_vec2 path[MAX_PATH];
} Trial;

typedef struct {
    float gain, loss, targets;
} Move;

bool herding_suits(const World *world)
{
    const Kind *ship = world_ship(world)->kind;

    return ship->control == CONTROL_ROTATE && ship->wake > 0 && ship->edges != EDGES_WRAP &&
           world->arena->upgrade_count == 0 && arena_has_crowd(world->arena);
}

/* The keys that follow a course, which bends first. A course that the ship cannot follow waits. */
static Actions follow(float *course, float bend, float heading)
{
    float arc = clamp(sa_arc_core(heading, sa_wrap_core(*course + bend)), -MAX_LAG, MAX_LAG);
    Actions actions = {1 << ACTION_THRUST};
    *course = heading + arc;
    if (fabsf(arc) > NEAR_ENOUGH)
        actions_add(&actions, arc < 0 ? ACTION_LEFT : ACTION_RIGHT);
    return actions;
}

static void fly(const Setting *setting, Trial *trial, Actions actions)
{
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        ship_control_step(&trial->control, world_ship(setting->world)->kind, actions);
}

/* Keeps the ship inside the border, and returns the cost of being near that, or on a wall. */
static float meet_bounds(const World *world, sa_vec2 *ship)
{
    sa_vec2 free = *ship;
    *ship = edges_inside(world->arena, free, pool_radius(world_ship(world), 0));
    bool bumped =
        free.x != ship->x || free.y != ship->y ||
        walls_clearance(&world->state.walls, world->arena, EDGES_OPEN, free) < WALL_MARGIN;
    return BUMP_COST * (float)bumped +
           BORDER_COST * sa_distance(free, edges_inside(world->arena, free, BORDER_MARGIN)) /
               BORDER_MARGIN;
}

/* Returns the haul, if this closes a loop. */
static float draw_wake(const Setting *setting, Trial *trial)
{
    sa_vec2 ship = trial->control.position;
    trial->path[trial->path_count++] = ship;
    trial->path_first += trial->path_count - trial->path_first > setting->wake_moves;
    for (int i = trial->path_count - MIN_LOOP_MOVES; i >= trial->path_first; i--) {
        sa_vec2 gap = sa_sub(trial->path[i], ship);
        if (sa_dot(gap, gap) < setting->loop_reach * setting->loop_reach) {
            trial->path_first = trial->path_count - 1;
            return shoal_loop(&setting->parcels, &trial->shoal, trial->path + i,
                              trial->path_count - i);
        }
    }
    return 0;
}

/* All else that happens while the ship flies from a place to where it now is. */
static Move play_move(const Setting *setting, Trial *trial, sa_vec2 from)
{
    Move move = {.loss = meet_bounds(setting->world, &trial->control.position)};
    Volley volley = setting->volley;
    volley.from = from;
    volley.nose = sa_direction_core(trial->control.heading);
    move.targets = shoal_shoot(&setting->parcels, &trial->shoal, volley);
    float turn = sa_arc_core(trial->heading, trial->control.heading) / TICKS_PER_MOVE;
    trial->mean_turn += (turn - trial->mean_turn) * TICKS_PER_MOVE / MEAN_TICKS;
    trial->heading = trial->control.heading;
    Passage passage = {{from, trial->control.position},
                       TICKS_PER_MOVE,
                       RADIANS * TICKS_PER_MOVE * trial->mean_turn,
                       setting->world->arena->overshoot};
    Encounter met = shoal_chase(&setting->parcels, &trial->shoal, passage);
    trial->safe_ticks -= TICKS_PER_MOVE;
    float in_the_way =
        met.thickness * 2 * volley.half_width * sa_distance(from, trial->control.position);
    float strain = in_the_way / (volley.kills + 1);
    move.targets += in_the_way;
    if (trial->safe_ticks < 0)
        move.loss += TOUCH_COST * fminf(met.danger + STRAIN_RISK * strain * strain, 1);
    float haul = draw_wake(setting, trial) / setting->fair_haul;
    move.gain = haul * fminf(1, 0.5f + haul) + SPIN_WORTH * met.spins -
                SHOT_COST * fminf(move.targets, volley.kills) / setting->fair_haul;
    return move;
}

/* It gives up on one that can hardly be worth more than `to_beat`. */
static float worth_of_curve(const Setting *setting, Trial trial, const Curve *curve, float to_beat)
{
    const Body pickup = setting->pickup;
    float course = curve->course;
    float total = 0;
    float gain_weight = 1;
    float loss_weight = 1;
    float best_lure = 0;
    for (int step = 0; step < CURVE_STEPS;) {
        sa_vec2 from = trial.control.position;
        for (int end = step + STEPS_PER_MOVE; step < end; step++)
            fly(setting, &trial, follow(&course, curve->bends[step], trial.control.heading));
        Move move = play_move(setting, &trial, from);
        total += gain_weight * move.gain - loss_weight * move.loss;
        if (pickup.pool) {
            float gap =
                sa_distance(trial.control.position, pool_position(pickup.pool, pickup.index));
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

/* A hard turn, a straight, and then round and round. */
static void start_afresh(Curve *curve, float most, Random *random)
{
    int turn = random_below(random, 1 + random_below(random, CURVE_STEPS / 4));
    int straight = random_below(random, 1 + random_below(random, CURVE_STEPS / 2));
    float round = random_between(random, 0.25f, 0.6f) * most;
    bend_stretch(curve, 0, turn, random_below(random, 2) ? most : -most, 0);
    bend_stretch(curve, turn, straight, 0, 0);
    bend_stretch(curve, turn + straight, CURVE_STEPS, random_below(random, 2) ? round : -round, 0);
}

/* The middle of the parcels round one, which is drawn by its bodies. */
static sa_vec2 any_flock(const Parcels *parcels, const Shoal *shoal, float reach, Random *random)
{
    int member = 0;
    for (float draw = random_between(random, 0, parcels->bodies);
         member < parcels->count - 1 && draw >= shoal->bodies[member]; member++)
        draw -= shoal->bodies[member];
    sa_vec2 at = sa_vec(shoal->x[member], shoal->y[member]);
    sa_vec2 sum = {0, 0};
    float bodies = 1;
    for (int i = 0; i < parcels->count; i++) {
        sa_vec2 offset = sa_sub(sa_vec(shoal->x[i], shoal->y[i]), at);
        float weight = sa_dot(offset, offset) < reach * reach ? shoal->bodies[i] : 0;
        sum = sa_add(sum, sa_scale(offset, weight));
        bodies += weight;
    }
    return sa_add(at, sa_scale(sum, 1 / bodies));
}

/* Goes to a flock and flies round it. Chance would seldom find so long a plan. */
static void lasso(Curve *curve, const Setting *setting, const Trial *trial, Random *random)
{
    const float stride = TICKS_PER_PLAN * trial->control.speed;
    const float most = TICKS_PER_PLAN * trial->control.turn;
    float widest = stride * STEPS_PER_MOVE * (float)setting->wake_moves / WAKE_PER_RADIUS;
    float radius = widest * random_between(random, 0.35f, 1);
    float side = random_below(random, 2) ? 1.0f : -1.0f;
    float creep = stride * random_between(random, 0, MAX_CREEP);
    sa_vec2 middle = any_flock(&setting->parcels, &trial->shoal, radius, random);
    sa_vec2 ship = trial->control.position;
    float heading = curve->course;
    for (int step = 0; step < CURVE_STEPS; step++) {
        sa_vec2 way = sa_sub(middle, ship);
        /* On the circle it flies square to the middle; outside it leans in, and inside out. */
        float lean = clamp(LASSO_LEAN * (sa_length(way) / radius - 1), -45, 70);
        curve->bends[step] =
            clamp(sa_arc(heading, sa_heading(way) - side * (90 - lean)), -most, most);
        heading += curve->bends[step];
        ship = sa_add(ship, sa_scale(sa_direction(heading), stride));
        middle = sa_sub(middle, sa_scale(sa_normalize(way), creep));
    }
}

/* Bends a stretch anew, or a little more. It is more often soon than late. */
static void change(Curve *curve, float most, Random *random)
{
    int first = random_below(random, 1 + random_below(random, CURVE_STEPS));
    int length = 1 + random_below(random, 1 + random_below(random, CURVE_STEPS));
    float bend = random_between(random, -most, most);
    if (random_below(random, 2))
        bend_stretch(curve, first, length, 1.3f * bend, 0);
    else
        bend_stretch(curve, first, length, bend / 6, 1);
}

static Volley volley_of(const World *world)
{
    const Kind *gun = world_weapon(world);
    if (!gun)
        return (Volley){0};
    float range = GUN_TICKS * world_ship(world)->speed[0];
    float fan = gun->spread * (float)(gun->volley - 1) / (float)(2 * gun->volley);
    return (Volley){.range = range,
                    .half_width = gun->radius.low + range * sa_sin(fminf(fan, 90)),
                    .kills = GUN_TRUST * TICKS_PER_MOVE * (float)(gun->volley * (gun->pierce + 1)) /
                             (float)gun->reload};
}

static void look(Setting *setting, Trial *trial, const World *world)
{
    const Track *wake = &world->state.wake;
    shoal_survey(&setting->parcels, &trial->shoal, world);
    setting->world = world;
    setting->volley = volley_of(world);
    setting->loop_reach = wake_closing(world, sa_vec(0, 0)).reach;
    setting->fair_haul =
        fminf(setting->parcels.bodies + 1, FAIR_FEW + FAIR_SHARE * setting->parcels.bodies);
    setting->wake_moves = wake_length(world) / TICKS_PER_MOVE;
    setting->pickup =
        world_nearest(world, ROLE_PICKUP, pool_position(world_ship(world), 0), EDGES_OPEN);
    trial->control = ship_control_of(world);
    trial->heading = trial->control.heading;
    trial->mean_turn = world->state.habits.mean_turn;
    trial->safe_ticks = world->state.player.safe_through - world->state.tick;
    trial->path_first = trial->path_count = 0;
    for (int i = (wake->count - 1) % TICKS_PER_MOVE; i >= 0 && i < wake->count; i += TICKS_PER_MOVE)
        trial->path[trial->path_count++] = wake->points[i];
}

void herding_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    Setting setting;
    Trial trial;
    Curve *curve = &pilot->curve;
    float targets = 0;
    look(&setting, &trial, world);
    for (int tick = 0; tick < REACTION_TICKS;) {
        sa_vec2 from = trial.control.position;
        for (int end = tick + TICKS_PER_MOVE; tick < end; tick += TICKS_PER_PLAN)
            fly(&setting, &trial, pilot->decided[tick]);
        targets += play_move(&setting, &trial, from).targets;
    }

    float most = TICKS_PER_PLAN * trial.control.turn;
    float best = worth_of_curve(&setting, trial, curve, -INFINITY);
    for (int i = 0; i < CHANGES_TRIED; i++) {
        Curve other = *curve;
        if (i == 0)
            start_afresh(&other, most, &pilot->random);
        else if (i < 3)
            lasso(&other, &setting, &trial, &pilot->random);
        else
            change(&other, most, &pilot->random);
        float worth = worth_of_curve(&setting, trial, &other, best);
        if (worth > best) {
            best = worth;
            *curve = other;
        }
    }

    Actions actions = follow(&curve->course, curve->bends[0], trial.control.heading);
    memmove(curve->bends, curve->bends + 1, sizeof curve->bends - sizeof curve->bends[0]);
    /* It fires at what is in the way by then, and leaves the rest for its loops. */
    Volley wide = setting.volley;
    wide = (Volley){trial.control.position, sa_direction(trial.control.heading), 2 * wide.range,
                    2 * wide.half_width};
    if (targets + shoal_shoot(&setting.parcels, &trial.shoal, wide) > 0)
        actions_add(&actions, ACTION_FIRE);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = actions;
}
