/* How the pilot flies where it has only to dodge and shoot, with any kind of ship. It tries a few
 * dozen simple manoeuvres on a Prediction, and takes the best. */
#include "pilot/planners.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "base/problem.h"
#include "pilot/course_progress.h"
#include "pilot/prediction.h"
#include "sim/edges.h"

enum {
    HORIZON = 36 /* Each manoeuvre is played forward for this many ticks. */
};

/* A manoeuvre is worth the sum of its ticks. A tick with a shot lined up is worth about 1. The
 * other weights, here and in the worth_ functions, were tuned by trial against that. */
static const float TOUCH_COST = 30;
/* In a race through checkpoints: the cost of each pixel that is still to be flown to the finish. */
static const float COURSE_COST = 0.01f;
static const float DISCOUNT = 0.97f; /* Each tick counts for this share of the one before. */

/* A ship that turns does so for `turn` ticks, to the left if that is negative, and then flies
 * straight. It brakes only while it turns. A ship that can move in any direction instead moves
 * along the unit vector `course`, or stays still if that is zero. */
typedef struct {
    int turn;
    bool thrust, brake;
    sa_vec2 course;
} Manoeuvre;

static const int TURNS[] = {0, 1, -1, 3, -3, 7, -7, 14, -14, 24, -24, HORIZON, -HORIZON};
enum {
    COURSES = 16
};

static bool goes_any_way(const Kind *ship)
{
    return ship->control == CONTROL_FOUR_WAY || ship->control == CONTROL_POINTER;
}

/* Returns how many manoeuvres there are to try. Each turn is tried coasting, under thrust and, if
 * the ship has a brake, braking. A four-way or pointer ship tries each of COURSES directions
 * instead, and standing still. */
static int manoeuvre_count(const Kind *ship)
{
    if (goes_any_way(ship))
        return COURSES + 1;
    return (ship->brake < 1 ? 3 : 2) * COUNT_OF(TURNS);
}

static Manoeuvre manoeuvre_at(const Kind *ship, int index)
{
    if (goes_any_way(ship))
        return (Manoeuvre){.course = index == 0 ? sa_vec(0, 0)
                                                : sa_direction((float)index * 360 / COURSES)};
    return (Manoeuvre){TURNS[index % COUNT_OF(TURNS)], .thrust = index >= COUNT_OF(TURNS),
                       .brake = index >= 2 * COUNT_OF(TURNS)};
}

static Actions actions_at(const Kind *ship, const ShipControl *control, Manoeuvre manoeuvre,
                          int tick)
{
    Actions actions = {.stick = manoeuvre.course,
                       .pointer =
                           sa_add(control->position, sa_scale(manoeuvre.course, control->speed))};
    if (goes_any_way(ship)) {
        actions_add(&actions, ship->control == CONTROL_POINTER ? ACTION_POINTER : ACTION_STICK);
        return actions;
    }
    if (tick < abs(manoeuvre.turn))
        actions_add(&actions, manoeuvre.turn < 0 ? ACTION_LEFT : ACTION_RIGHT);
    if (ship->control == CONTROL_CRUISE ? !control->cruising : manoeuvre.thrust)
        actions_add(&actions, ACTION_THRUST);
    if (manoeuvre.brake && tick < abs(manoeuvre.turn))
        actions_add(&actions, ACTION_DOWN);
    return actions;
}

/* Returns how far the nearest prey is outside the best distances for shooting, as a share of the
 * weapon's range. Prey that is too near sits inside the ship's turning circle, where the nose
 * cannot reach it. */
static float range_error(const Prediction *prediction, Outlook outlook)
{
    float best = fminf(prediction->shot_range, 700);
    return fabsf(outlook.distance - clamp(outlook.distance, best * 0.2f, best * 0.6f)) / best;
}

/* Returns 0 for a ship that is well inside the arena, rising to 1 at the border. */
static float border_nearness(const Arena *arena, sa_vec2 ship)
{
    float margin = fminf(arena->width, arena->height) / 6;
    return arena->edges == EDGES_WRAP
               ? 0
               : sa_distance(ship, edges_inside(arena, ship, margin)) / margin;
}

/* Returns the share of the ship's speed that carries it round the enemies' centre. Circling is good
 * because it makes chasers bunch in the middle. */
static float circling_share(const Prediction *prediction)
{
    sa_vec2 outward = sa_normalize(sa_sub(prediction->control.position, prediction->crowd));
    return fabsf(sa_cross(outward, prediction->control.step)) / (prediction->control.speed + 0.01f);
}

static float distance_to_pickup(const Prediction *prediction)
{
    return prediction->sees_pickup
               ? 60 + sa_distance(prediction->pickup, prediction->control.position)
               : 0;
}

/* Returns the worth of one predicted tick in a crowd. A crowd can pin the ship against the border,
 * so here the border costs much more. */
static float worth_in_crowd(const Arena *arena, const Prediction *prediction, Outlook outlook)
{
    float border = border_nearness(arena, prediction->control.position);
    return outlook.aim + 0.3f * outlook.facing + 0.3f * circling_share(prediction) -
           3 * border * border * border;
}

static float worth_unarmed(const Arena *arena, const Prediction *prediction, Outlook outlook)
{
    float border = border_nearness(arena, prediction->control.position);
    return fminf(outlook.distance, 200) / 300 + 1.5f * circling_share(prediction) - 2 * border -
           distance_to_pickup(prediction) / 40;
}

static float worth_in_fight(const Arena *arena, const Prediction *prediction, Outlook outlook,
                            bool break_away)
{
    float gain = fminf(outlook.distance, 200) / 100;
    if (!break_away && outlook.prey >= 0)
        gain = outlook.aim + 0.2f * outlook.facing - 3 * range_error(prediction, outlook);
    return gain + 4 * outlook.overshoot - distance_to_pickup(prediction) / 150 -
           0.5f * border_nearness(arena, prediction->control.position);
}

static float worth_of_tick(const Arena *arena, const Prediction *prediction, Outlook outlook,
                           bool break_away)
{
    if (prediction->shot_range == 0)
        return worth_unarmed(arena, prediction, outlook);
    if (prediction->in_crowd)
        return worth_in_crowd(arena, prediction, outlook);
    return worth_in_fight(arena, prediction, outlook, break_away);
}

static float worth_of_manoeuvre(const World *world, const Player *player, Prediction prediction,
                                Lap lap, Manoeuvre manoeuvre, bool break_away)
{
    float total = 0;
    float weight = 1;
    for (int tick = 0; tick < HORIZON; tick++) {
        Outlook outlook = prediction_tick(
            &prediction, world, player,
            actions_at(world_ship(world)->kind, &prediction.control, manoeuvre, tick));
        float gain =
            course_is_ahead(world, player)
                ? -COURSE_COST * lap_follow(&lap, world->arena, prediction.control.position)
                : worth_of_tick(world->arena, &prediction, outlook, break_away);
        total += weight * (gain - TOUCH_COST * outlook.danger);
        weight *= DISCOUNT;
    }
    return total;
}

/* `by_keys` leaves out the courses that only a stick can fly, which are every second one. */
static Manoeuvre best_manoeuvre(const World *world, const Player *player,
                                const Prediction *prediction, Lap lap, bool break_away,
                                bool by_keys)
{
    const Kind *ship = world_ship(world)->kind;
    Manoeuvre best = manoeuvre_at(ship, 0);
    float best_worth = -INFINITY;
    for (int i = 0; i < manoeuvre_count(ship); i += by_keys ? 2 : 1) {
        float trial_worth =
            worth_of_manoeuvre(world, player, *prediction, lap, manoeuvre_at(ship, i), break_away);
        if (trial_worth > best_worth) {
            best = manoeuvre_at(ship, i);
            best_worth = trial_worth;
        }
    }
    return best;
}

enum {
    PATIENCE = 300, /* Ticks without scoring before the pilot breaks away. */
    BREAK_AWAY = 60 /* Ticks for which it then flies away. */
};

/* Whether the ship should fly away for a moment. If it has not scored for a while, its prey is
 * probably circling too close to be hit. */
static bool should_break_away(Pilot *pilot, const World *world)
{
    const Player *player = pilot_player(pilot, world);
    if (player->score != pilot->score)
        pilot->last_score_tick = world->state.tick;
    pilot->score = player->score;
    return (world->state.tick - pilot->last_score_tick) % (PATIENCE + BREAK_AWAY) > PATIENCE;
}

/* Returns the keys that move a four-way ship along one of the eight courses that they can give. */
static Actions keys_for_course(sa_vec2 course)
{
    Actions actions = {0};
    if (fabsf(course.x) > 0.5f)
        actions_add(&actions, course.x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    if (fabsf(course.y) > 0.5f)
        actions_add(&actions, course.y < 0 ? ACTION_THRUST : ACTION_DOWN);
    return actions;
}

void manoeuvre_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    const Player *player = pilot_player(pilot, world);
    bool break_away = should_break_away(pilot, world);
    Prediction prediction;
    prediction_begin(&prediction, world, player);
    prediction_limit(&prediction, pilot);
    Lap lap = lap_begin(world, player);
    for (int tick = 0; tick < pilot_reaction(pilot); tick++) {
        prediction_tick(&prediction, world, player, pilot->decided[tick]);
        lap_follow(&lap, world->arena, prediction.control.position);
    }

    const Kind *ship = world_ship(world)->kind;
    bool by_keys = pilot_is_human(pilot) && ship->control == CONTROL_FOUR_WAY;
    Manoeuvre best = best_manoeuvre(world, player, &prediction, lap, break_away, by_keys);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++) {
        plan[tick] = by_keys ? keys_for_course(best.course)
                             : actions_at(ship, &prediction.control, best, tick);
        if (prediction_tick(&prediction, world, player, plan[tick]).aim > 0.1f ||
            (prediction.in_crowd && prediction.shot_range > 0))
            actions_add(&plan[tick], ACTION_FIRE);
    }
}
