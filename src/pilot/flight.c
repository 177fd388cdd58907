#include "pilot/flight.h"

#include "pilot/forecast.h"
#include "sim/edges.h"
#include "text/problem.h"

enum {
    HORIZON = 36
};

/* Turn to one side for a while, then fly straight, at one setting of the throttle. */
typedef struct {
    int side, turning_ticks;
    bool thrust;
} Manoeuvre;

static Actions actions_at(Manoeuvre manoeuvre, int tick)
{
    Actions actions = {0};
    if (tick < manoeuvre.turning_ticks)
        actions_add(&actions, manoeuvre.side < 0 ? ACTION_LEFT : ACTION_RIGHT);
    if (manoeuvre.thrust)
        actions_add(&actions, ACTION_THRUST);
    return actions;
}

/* Nothing can be shot from inside its turning circle, or from beyond the weapon's range. */
static float range_error(const Forecast *forecast, Outlook outlook)
{
    float best = forecast->shot_range > 0 ? forecast->shot_range : 400;
    return fabsf(outlook.distance - clamp(outlook.distance, best * 0.2f, best * 0.6f)) / best;
}

static float wall_nearness(const Arena *arena, sa_vec2 ship)
{
    float margin = fminf(arena->width, arena->height) / 6;
    return arena->edges == EDGES_WRAP
               ? 0
               : sa_distance(ship, edges_inside(arena, ship, margin)) / margin;
}

/* Against a crowd a wall is a trap, and standing still is the end. Keep it at a distance, and go
 * round it: `crowd` is where its middle is. */
static float worth_in_crowd(const Arena *arena, const Forecast *forecast, Outlook outlook)
{
    sa_vec2 outward = sa_normalize(sa_sub(forecast->ship, forecast->crowd));
    float round = fabsf(sa_cross(outward, forecast->helm.step)) / (forecast->helm.speed + 0.01f);
    float margin = fminf(arena->width, arena->height) / 12;
    float wall = sa_distance(forecast->ship, edges_inside(arena, forecast->ship, margin)) / margin;
    return outlook.aim + 0.3f * outlook.facing + 0.3f * round - 3 * wall * wall;
}

static float worth_in_fight(const Arena *arena, const Forecast *forecast, Outlook outlook,
                            bool break_away)
{
    float attack = outlook.aim + 0.2f * outlook.facing - 3 * range_error(forecast, outlook);
    return (break_away ? outlook.distance / 100 : attack) -
           0.3f * wall_nearness(arena, forecast->ship);
}

static float worth(const World *world, Forecast forecast, Manoeuvre manoeuvre, bool break_away)
{
    float total = 0;
    float weight = 1;
    for (int tick = 0; tick < HORIZON; tick++) {
        Outlook outlook = forecast_tick(&forecast, world, actions_at(manoeuvre, tick));
        float gain = forecast.in_crowd
                         ? worth_in_crowd(world->arena, &forecast, outlook)
                         : worth_in_fight(world->arena, &forecast, outlook, break_away);
        total += weight * (gain - 30 * outlook.danger);
        weight *= 0.97f;
    }
    return total;
}

static Manoeuvre best_manoeuvre(const World *world, const Forecast *forecast, bool break_away)
{
    static const int TURNS[] = {0, 1, -1, 3, -3, 7, -7, 14, -14, 24, -24, HORIZON, -HORIZON};
    Manoeuvre best = {0};
    float best_worth = -INFINITY;
    for (int thrust = 0; thrust < 2; thrust++) {
        for (int i = 0; i < COUNT_OF(TURNS); i++) {
            Manoeuvre trial = {TURNS[i], TURNS[i] < 0 ? -TURNS[i] : TURNS[i], thrust};
            float trial_worth = worth(world, *forecast, trial, break_away);
            if (trial_worth > best_worth) {
                best = trial;
                best_worth = trial_worth;
            }
        }
    }
    return best;
}

void flight_plan(const World *world, bool break_away, const Actions pending[REACTION_TICKS],
                 Actions plan[TICKS_PER_PLAN])
{
    Forecast forecast;
    forecast_begin(&forecast, world);
    for (int tick = 0; tick < REACTION_TICKS; tick++)
        forecast_tick(&forecast, world, pending[tick]);

    Manoeuvre best = best_manoeuvre(world, &forecast, break_away);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++) {
        plan[tick] = actions_at(best, tick);
        if (forecast_tick(&forecast, world, plan[tick]).aim > 0.1f || forecast.in_crowd)
            actions_add(&plan[tick], ACTION_FIRE);
    }
}
