#include "sim/habits.h"

#include "sim/movement.h"
#include "sim/ship_control.h"

enum {
    MAX_PREDICTED_TICKS = 240,

    /* The number of times that habits_lead_curve refines its estimate. */
    GUESSES = 8,
    FLYING_KEYS = 1 << ACTION_LEFT | 1 << ACTION_RIGHT | 1 << ACTION_THRUST | 1 << ACTION_DOWN
};

/* A ship that is slower than this, in pixels per tick, counts as standing still. */
static const float MIN_SPEED = 0.5f;
/* The smallest turn, in degrees per tick, that a predicted curve uses. Treating a straight line
 * as a very wide curve avoids an infinite radius. */
static const float MIN_BEND = 0.01f;

void habits_note(World *world, Player *player, Actions actions)
{
    Habits *habits = &player->habits;
    int turning = player->turning;
    if (!world->reads_habits)
        return;
    if (actions_have(actions, ACTION_STICK) && turning != 0)
        actions_add(&actions, turning < 0 ? ACTION_LEFT : ACTION_RIGHT);
    uint8_t keys = actions.held & FLYING_KEYS;
    unsigned now = (unsigned)world->state.tick;
    for (unsigned period = 1; period < HABIT_TICKS; period++) {
        bool same = habits->keys[(now - period) % HABIT_TICKS] == keys;
        habits->streaks[period] =
            same ? (uint16_t)(habits->streaks[period] + (habits->streaks[period] < UINT16_MAX)) : 0;
    }
    habits->keys[now % HABIT_TICKS] = keys;
    bool still = sa_length(velocity_of(player_ship(world, player))) < MIN_SPEED;
    habits->ticks_still = still ? habits->ticks_still + 1 : 0;
    const Body ship = player_ship(world, player);
    habits->mean_turn +=
        (sa_arc(ship.pool->from_heading[ship.index], body_heading(ship)) - habits->mean_turn) /
        HABIT_MEAN_TICKS;
    habits->mean_speed += (sa_length(body_step(ship)) - habits->mean_speed) / HABIT_MEAN_TICKS;
}

/* Returns the period, in ticks, with which the keys have been repeating for longest. A period
 * counts only after one complete repetition. Keys that are simply held have the period 1. */
static int best_period(const Habits *habits)
{
    int best = 1;
    for (int period = 2; period < HABIT_TICKS; period++)
        if (habits->streaks[period] >= period && habits->streaks[period] > habits->streaks[best])
            best = period;
    return best;
}

int habits_age(const Player *player)
{
    const Habits *habits = &player->habits;
    int streak = habits->streaks[best_period(habits)];
    return streak > habits->ticks_still ? streak : habits->ticks_still;
}

/* Flies a copy of the ship forward, repeating its latest period of keys, until a shot could have
 * travelled as far as the ship's position. */
sa_vec2 habits_lead(const World *world, const Player *player, const Kind *weapon, sa_vec2 from)
{
    const Habits *habits = &player->habits;
    const Body ship = player_ship(world, player);
    unsigned period = (unsigned)best_period(habits);
    ShipControl control = ship_control_of(world, player);
    sa_vec2 moved = {0, 0};
    for (unsigned tick = 0; tick < MAX_PREDICTED_TICKS; tick++) {
        Path path = {control.position, .radius = body_radius(ship),
                     .edges = ship.pool->kind->edges};
        ship_control_step(
            &control, ship_kind(world, player),
            (Actions){habits->keys[((unsigned)world->state.tick + 1 - period + tick % period) %
                                   HABIT_TICKS]});
        path.step = control.step;
        Travel travel = walls_travel(&world->state.walls, world->arena, path, CONTACT_GOES_ON);
        control.position = sa_add(path.from, travel.step);
        control.step = travel.met_wall ? travel.step : control.step;
        moved = sa_add(moved, travel.step);
        if (sa_distance(from, moved) <= weapon->muzzle + weapon->speed.high * (float)(tick + 2))
            break;
    }
    return moved;
}

/* Finds the meeting time by iteration. A guess at the time gives a place on the curve, and the
 * distance to that place gives a better guess. Averaging the two keeps it from oscillating. */
sa_vec2 habits_lead_curve(const World *world, const Player *player, float speed, sa_vec2 from)
{
    const Habits *habits = &player->habits;
    float course = sa_heading(body_step(player_ship(world, player)));
    float bend = fmaxf(fabsf(habits->mean_turn), MIN_BEND);
    float radius = sa_turning_radius(habits->mean_speed, bend);
    sa_vec2 moved = {0, 0};
    float ticks = 0;
    for (int guess = 0; guess < GUESSES; guess++) {
        float needed =
            fminf(sa_distance(from, moved) / fmaxf(speed, MIN_SPEED), MAX_PREDICTED_TICKS);
        ticks = (ticks + needed) / 2;
        float chord = 2 * radius * sa_sin(bend * ticks / 2);
        moved = sa_scale(sa_direction(course + habits->mean_turn * ticks / 2), chord);
    }
    return moved;
}
