#include "pilot/flight.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "base/problem.h"
#include "pilot/course_progress.h"
#include "pilot/prediction.h"
#include "sim/edges.h"

enum {
    HORIZON = 36 /* the ticks for which a manoeuvre is tried */
};

/* A manoeuvre is worth the sum of its ticks. A tick with a shot lined up is worth about 1, and the
 * weights in the worth_ functions, found by play, are shares of that. */
static const float COST_OF_A_TOUCH = 30;
static const float COURSE_COST = 0.01f; /* for each pixel that is left of a course */
static const float DISCOUNT = 0.97f;    /* each tick counts for this share of the one before */

/* For a ship that turns: turn for so many ticks (left if negative), then fly straight, braking in
 * the turn or not. For one that goes any way: go along a course, or stay. */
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

/* Each turn is tried coasting, under thrust and, if the ship has a brake, braking. */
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

/* Nothing can be shot from inside its turning circle, or from beyond the weapon's range. */
static float range_error(const Forecast *forecast, Outlook outlook)
{
    float best = fminf(forecast->shot_range, 700);
    return fabsf(outlook.distance - clamp(outlook.distance, best * 0.2f, best * 0.6f)) / best;
}

static float wall_nearness(const Arena *arena, sa_vec2 ship)
{
    float margin = fminf(arena->width, arena->height) / 6;
    return arena->edges == EDGES_WRAP
               ? 0
               : sa_distance(ship, edges_inside(arena, ship, margin)) / margin;
}

/* The share of its speed that carries the ship round the enemy, which then bunches in the middle.
 */
static float circling(const Forecast *forecast)
{
    sa_vec2 outward = sa_normalize(sa_sub(forecast->control.position, forecast->crowd));
    return fabsf(sa_cross(outward, forecast->control.step)) / (forecast->control.speed + 0.01f);
}

static float way_to_pickup(const Forecast *forecast)
{
    return forecast->sees_pickup ? 60 + sa_distance(forecast->pickup, forecast->control.position)
                                 : 0;
}

/* Against a crowd a wall is a trap, and standing still is the end. */
static float worth_in_crowd(const Arena *arena, const Forecast *forecast, Outlook outlook)
{
    float wall = wall_nearness(arena, forecast->control.position);
    return 1 * outlook.aim + 0.3f * outlook.facing + 0.3f * circling(forecast) -
           3 * wall * wall * wall;
}

static float worth_unarmed(const Arena *arena, const Forecast *forecast, Outlook outlook)
{
    float wall = wall_nearness(arena, forecast->control.position);
    return fminf(outlook.distance, 200) / 300 + 1.5f * circling(forecast) - 2 * wall -
           way_to_pickup(forecast) / 40;
}

static float worth_in_fight(const Arena *arena, const Forecast *forecast, Outlook outlook,
                            bool break_away)
{
    float gain = fminf(outlook.distance, 200) / 100;
    if (!break_away && outlook.prey >= 0)
        gain = outlook.aim + 0.2f * outlook.facing - 3 * range_error(forecast, outlook);
    return gain + 4 * outlook.overshoot - way_to_pickup(forecast) / 150 -
           0.5f * wall_nearness(arena, forecast->control.position);
}

static float worth_of_tick(const Arena *arena, const Forecast *forecast, Outlook outlook,
                           bool break_away)
{
    if (forecast->shot_range == 0)
        return worth_unarmed(arena, forecast, outlook);
    if (forecast->in_crowd)
        return worth_in_crowd(arena, forecast, outlook);
    return worth_in_fight(arena, forecast, outlook, break_away);
}

static float worth(const World *world, Forecast forecast, Lap lap, Manoeuvre manoeuvre,
                   bool break_away)
{
    float total = 0;
    float weight = 1;
    for (int tick = 0; tick < HORIZON; tick++) {
        Outlook outlook =
            forecast_tick(&forecast, world,
                          actions_at(world_ship(world)->kind, &forecast.control, manoeuvre, tick));
        float gain = course_is_ahead(world)
                         ? -COURSE_COST * lap_follow(&lap, world->arena, forecast.control.position)
                         : worth_of_tick(world->arena, &forecast, outlook, break_away);
        total += weight * (gain - COST_OF_A_TOUCH * outlook.danger);
        weight *= DISCOUNT;
    }
    return total;
}

static Manoeuvre best_manoeuvre(const World *world, const Forecast *forecast, Lap lap,
                                bool break_away)
{
    const Kind *ship = world_ship(world)->kind;
    Manoeuvre best = manoeuvre_at(ship, 0);
    float best_worth = -INFINITY;
    for (int i = 0; i < manoeuvre_count(ship); i++) {
        float trial_worth = worth(world, *forecast, lap, manoeuvre_at(ship, i), break_away);
        if (trial_worth > best_worth) {
            best = manoeuvre_at(ship, i);
            best_worth = trial_worth;
        }
    }
    return best;
}

void flight_plan(const World *world, bool break_away, const Actions pending[REACTION_TICKS],
                 Actions plan[TICKS_PER_PLAN])
{
    Forecast forecast;
    forecast_begin(&forecast, world);
    Lap lap = lap_begin(world);
    for (int tick = 0; tick < REACTION_TICKS; tick++) {
        forecast_tick(&forecast, world, pending[tick]);
        lap_follow(&lap, world->arena, forecast.control.position);
    }

    Manoeuvre best = best_manoeuvre(world, &forecast, lap, break_away);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++) {
        plan[tick] = actions_at(world_ship(world)->kind, &forecast.control, best, tick);
        if (forecast_tick(&forecast, world, plan[tick]).aim > 0.1f ||
            (forecast.in_crowd && forecast.shot_range > 0))
            actions_add(&plan[tick], ACTION_FIRE);
    }
}
