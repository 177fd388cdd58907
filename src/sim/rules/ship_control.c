#include "sim/rules/ship_control.h"

#include <stdlib.h>

#include "base/clamp.h"

/* Under `control = cruise` a held key repeats as a keyboard's does. */
enum {
    REPEAT_DELAY = 15,
    REPEAT_EVERY = 3
};

Helm helm_of(const World *world)
{
    const Pool *player = world_player(world);
    return (Helm){.position = pool_position(player, 0),
                  .pointer = world->state.pointer,
                  .speed = player->speed[0],
                  .turn = player->turn[0],
                  .longest_jump = world->arena->width + world->arena->height,
                  .heading = player->heading[0],
                  .step = pool_step(player, 0),
                  .turning = world->state.turning,
                  .cruising = world->state.cruising,
                  .before.held = world->state.held};
}

/* A stick asks for the shorter arc to where it points. */
static float arc_asked(const Helm *helm, Actions actions)
{
    if (actions_have(actions, ACTION_STICK) && sa_length(actions.stick) > 0)
        return sa_arc(helm->heading, sa_heading(actions.stick));
    int side = actions_axis(actions, ACTION_LEFT, ACTION_RIGHT);
    return side == 0 ? 0 : (float)side * INFINITY;
}

static void count_turning(Helm *helm, float arc)
{
    int side = (arc > 0) - (arc < 0);
    helm->turning = side * helm->turning > 0 ? helm->turning + side : side;
}

static void turn_by(Helm *helm, float arc, float most)
{
    helm->heading = sa_wrap(helm->heading + clamp(arc, -most, most));
}

static sa_vec2 ahead(const Helm *helm, float speed)
{
    return sa_scale(sa_direction(helm->heading), speed);
}

static sa_vec2 rotate(Helm *helm, const Kind *kind, Actions actions)
{
    bool braking = actions_have(actions, ACTION_DOWN);
    float turn = helm->turn;
    if (helm->turning != 0 && abs(helm->turning) < kind->turn_ramp)
        turn = kind->turn_start + (turn - kind->turn_start) * (float)(abs(helm->turning) - 1) /
                                      (float)(kind->turn_ramp - 1);
    turn_by(helm, arc_asked(helm, actions), braking ? turn * kind->brake_turn : turn);

    /* The brake acts on what inertia keeps, as well as on the thrust. */
    float share = braking ? kind->brake : 1;
    helm->step = sa_scale(helm->step, 1 - (1 - share) / 8);
    return ahead(helm, actions_have(actions, ACTION_THRUST) ? helm->speed * share : 0);
}

static sa_vec2 cruise(Helm *helm, Actions actions)
{
    int held = abs(helm->turning) - 1;
    if (held == 0 || (held >= REPEAT_DELAY && held % REPEAT_EVERY == 0))
        turn_by(helm, arc_asked(helm, actions), helm->turn);
    if (actions_have(actions, ACTION_THRUST) && !actions_have(helm->before, ACTION_THRUST))
        helm->cruising = !helm->cruising;
    return ahead(helm, helm->cruising ? helm->speed : 0);
}

static sa_vec2 throttle(Helm *helm, const Kind *kind, Actions actions)
{
    int change = actions_axis(actions, ACTION_DOWN, ACTION_THRUST);
    if (change != 0)
        helm->speed = clamp(helm->speed + (float)change * kind->throttle, kind->speed_limits.low,
                            kind->speed_limits.high);
    turn_by(helm, arc_asked(helm, actions), helm->turn);
    return ahead(helm, helm->speed);
}

static sa_vec2 at_most(sa_vec2 v, float length)
{
    return sa_length(v) > length ? sa_scale(sa_normalize(v), length) : v;
}

static sa_vec2 facing(Helm *helm, sa_vec2 way)
{
    if (sa_length(way) > 0)
        helm->heading = sa_heading(way);
    return way;
}

/* Shortening the direction to 1 is what keeps a diagonal from being faster. */
static sa_vec2 four_way(Helm *helm, Actions actions)
{
    sa_vec2 way = sa_vec((float)actions_axis(actions, ACTION_LEFT, ACTION_RIGHT),
                         (float)actions_axis(actions, ACTION_THRUST, ACTION_DOWN));
    if (actions_have(actions, ACTION_STICK))
        way = sa_add(way, actions.stick);
    return facing(helm, sa_scale(at_most(way, 1), helm->speed));
}

static sa_vec2 step_asked(Helm *helm, const Kind *kind, Actions actions)
{
    sa_vec2 to_pointer = sa_sub(helm->pointer, helm->position);
    switch (kind->control) {
    case CONTROL_ROTATE:
        return rotate(helm, kind, actions);
    case CONTROL_CRUISE:
        return cruise(helm, actions);
    case CONTROL_THROTTLE:
        return throttle(helm, kind, actions);
    case CONTROL_FOUR_WAY:
        return four_way(helm, actions);
    case CONTROL_POINTER:
        return facing(helm, at_most(to_pointer, kind->glide ? helm->speed : helm->longest_jump));
    case CONTROL_AIM:
        facing(helm, to_pointer);
        break;
    case CONTROL_ORDERS:
        break;
    }
    return sa_vec(0, 0);
}

void helm_answer(Helm *helm, const Kind *kind, Actions actions)
{
    if (actions_have(actions, ACTION_POINTER))
        helm->pointer = actions.pointer;
    count_turning(helm, arc_asked(helm, actions));
    sa_vec2 step = step_asked(helm, kind, actions);
    if (kind->inertia > 0)
        step = sa_add(sa_scale(helm->step, kind->inertia), sa_scale(step, 1 - kind->inertia));
    if (kind->inertia > 0 && sa_length(step) < 1e-6f)
        step = sa_vec(0, 0); /* or it would dwindle for ever */
    helm->step = step;
    helm->position = sa_add(helm->position, step);
    helm->before = actions;
}
