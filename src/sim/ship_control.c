#include "sim/ship_control.h"

#include <stdlib.h>

#include "base/clamp.h"

/* With `control = cruise`, a held turn key repeats like a key on a keyboard. It acts once, waits
 * for REPEAT_DELAY ticks, and then acts every REPEAT_EVERY ticks. */
enum {
    REPEAT_DELAY = 15,
    REPEAT_EVERY = 3
};

/* With inertia, a step would keep shrinking without reaching zero. A step shorter than this many
 * pixels is treated as a stop. */
static const float MIN_STEP = 1e-6f;

ShipControl ship_control_of(const World *world, const Player *player)
{
    const Body ship = player_ship(world, player);
    return (ShipControl){.position = body_position(ship),
                         .pointer = player->pointer,
                         .speed = ship.pool->speed[ship.index],
                         .turn = player_is_jammed(world, player) ? ship.pool->turn[ship.index] / 2
                                                                 : ship.pool->turn[ship.index],
                         .longest_jump = world->arena->width + world->arena->height,
                         .heading = body_heading(ship),
                         .step = body_step(ship),
                         .turning = player->turning,
                         .cruising = player->cruising,
                         .before.held = player->held};
}

/* Returns the turn that the player asks for, in degrees clockwise. A stick asks for the shorter
 * arc to where it points. A key asks for an infinite turn, which the ship's turn rate then
 * limits. */
static float arc_asked(const ShipControl *control, Actions actions)
{
    if (actions_have(actions, ACTION_STICK) && sa_length(actions.stick) > 0)
        return sa_arc(control->heading, sa_heading(actions.stick));
    int side = actions_axis(actions, ACTION_LEFT, ACTION_RIGHT);
    return side == 0 ? 0 : (float)side * INFINITY;
}

static void count_turning(ShipControl *control, float arc)
{
    int side = (arc > 0) - (arc < 0);
    control->turning = side * control->turning > 0 ? control->turning + side : side;
}

static void turn_by(ShipControl *control, float arc, float most)
{
    control->heading = sa_wrap(control->heading + clamp(arc, -most, most));
}

static sa_vec2 ahead(const ShipControl *control, float speed)
{
    return sa_scale(sa_direction(control->heading), speed);
}

/* Returns the step for `control = rotate`. The turn rate ramps up over the first `turn-ramp`
 * ticks of a turn, so that a tap makes a small correction. */
static sa_vec2 rotate(ShipControl *control, const Kind *kind, Actions actions)
{
    bool braking = actions_have(actions, ACTION_DOWN);
    float turn = control->turn;
    if (control->turning != 0 && abs(control->turning) < kind->turn_ramp)
        turn = kind->turn_start + (turn - kind->turn_start) * (float)(abs(control->turning) - 1) /
                                      (float)(kind->turn_ramp - 1);
    turn *= 1 + (control->turning < 0 ? -kind->lean : kind->lean);
    turn_by(control, arc_asked(control, actions), braking ? turn * kind->brake_turn : turn);

    float share = braking ? kind->brake : 1;
    control->step = sa_scale(control->step, 1 - (1 - share) / BRAKING_TICKS);
    return ahead(control, actions_have(actions, ACTION_THRUST)
                              ? control->speed * share
                              : control->speed * share * kind->idle);
}

static sa_vec2 cruise(ShipControl *control, Actions actions)
{
    int held = abs(control->turning) - 1;
    if (held == 0 || (held >= REPEAT_DELAY && held % REPEAT_EVERY == 0))
        turn_by(control, arc_asked(control, actions), control->turn);
    if (actions_have(actions, ACTION_THRUST) && !actions_have(control->before, ACTION_THRUST))
        control->cruising = !control->cruising;
    return ahead(control, control->cruising ? control->speed : 0);
}

static sa_vec2 throttle(ShipControl *control, const Kind *kind, Actions actions)
{
    int change = actions_axis(actions, ACTION_DOWN, ACTION_THRUST);
    if (change != 0)
        control->speed = clamp(control->speed + (float)change * kind->throttle,
                               kind->speed_limits.low, kind->speed_limits.high);
    turn_by(control, arc_asked(control, actions), control->turn);
    return ahead(control, control->speed);
}

static sa_vec2 at_most(sa_vec2 v, float length)
{
    return sa_length(v) > length ? sa_scale(sa_normalize(v), length) : v;
}

/* Points the ship along a vector, unless that is zero, and returns the same vector. */
static sa_vec2 facing(ShipControl *control, sa_vec2 way)
{
    if (sa_length(way) > 0)
        control->heading = sa_heading(way);
    return way;
}

/* Returns the step for `control = four-way`. The direction is limited to a length of 1, so that
 * moving diagonally is not faster. */
static sa_vec2 four_way(ShipControl *control, Actions actions)
{
    sa_vec2 way = sa_vec((float)actions_axis(actions, ACTION_LEFT, ACTION_RIGHT),
                         (float)actions_axis(actions, ACTION_THRUST, ACTION_DOWN));
    if (actions_have(actions, ACTION_STICK))
        way = sa_add(way, actions.stick);
    return facing(control, sa_scale(at_most(way, 1), control->speed));
}

static sa_vec2 step_asked(ShipControl *control, const Kind *kind, Actions actions)
{
    sa_vec2 to_pointer = sa_sub(control->pointer, control->position);
    switch (kind->control) {
    case CONTROL_ROTATE:
        return rotate(control, kind, actions);
    case CONTROL_CRUISE:
        return cruise(control, actions);
    case CONTROL_THROTTLE:
        return throttle(control, kind, actions);
    case CONTROL_FOUR_WAY:
        return four_way(control, actions);
    case CONTROL_POINTER:
        return facing(control,
                      at_most(to_pointer, kind->glide ? control->speed : control->longest_jump));
    case CONTROL_AIM:
        facing(control, to_pointer);
        break;
    case CONTROL_ORDERS:
        break;
    }
    return sa_vec(0, 0);
}

void ship_control_step(ShipControl *control, const Kind *kind, Actions actions)
{
    if (actions_have(actions, ACTION_POINTER))
        control->pointer = actions.pointer;
    count_turning(control, arc_asked(control, actions));
    sa_vec2 step = step_asked(control, kind, actions);
    if (kind->inertia > 0)
        step = sa_add(sa_scale(control->step, kind->inertia), sa_scale(step, 1 - kind->inertia));
    if (kind->inertia > 0 && sa_length(step) < MIN_STEP)
        step = sa_vec(0, 0);
    control->step = step;
    control->position = sa_add(control->position, step);
    control->before = actions;
}

void circling_step(Circling *circling, int side)
{
    bool goes_on = side != 0 && side * circling->ticks >= 0;
    circling->gap = goes_on ? 0 : circling->gap + 1;
    if (goes_on)
        circling->ticks += side;
    else if (circling->gap > LONGEST_CIRCLING_GAP)
        circling->ticks = 0;
}
