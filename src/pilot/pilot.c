#include "pilot/pilot.h"

#include <string.h>

#include "base/problem.h"
#include "pilot/course_progress.h"
#include "pilot/planners.h"

/* In a lapse, a human level decides nothing, and its keys stay as they are. */
enum {
    LAPSE_TICKS = 20,
    MEAN_TICKS_BETWEEN_LAPSES = 360
};

Pilot pilot_begin(PilotSetup setup, uint64_t seed, int ship)
{
    /* In the first ship, the ace's generator always starts at 0, because old replays are recognised
     * by its moves. Each other ship has its own numbers, so that two pilots do not lapse together.
     */
    uint64_t salt = (uint64_t)setup.skill << 60 | (uint64_t)ship << 56;
    return (Pilot){.setup = setup,
                   .ship = ship,
                   .random = {setup.skill == SKILL_ACE ? salt : random_scramble(seed ^ salt)}};
}

static void decide(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    const Player *player = pilot_player(pilot, world);
    Control control = world_ship(world)->kind->control;
    if (player->is_out)
        memset(plan, 0, TICKS_PER_PLAN * sizeof *plan);
    else if (arena_is_versus(world->arena) && control == CONTROL_ROTATE)
        rival_plan(pilot, world, plan);
    else if (control == CONTROL_AIM)
        pointer_plan_aim(pilot, world, plan);
    else if (control == CONTROL_ORDERS)
        pointer_plan_orders(pilot, world, plan);
    else if ((pilot_is_human(pilot) || arena_has_wave_goals(world->arena)) &&
             fight_needs_turns(world, player) && !course_is_ahead(world, player))
        gesture_plan(pilot, world, plan);
    else if (!pilot_is_human(pilot) && crowd_plan_suits(world))
        crowd_plan(pilot, world, plan);
    else if (fight_needs_turns(world, player))
        fight_plan(pilot, world, plan);
    else
        manoeuvre_plan(pilot, world, plan);
}

/* Whether a human level's attention is elsewhere for this plan. */
static bool is_in_lapse(Pilot *pilot)
{
    if (pilot->lapse_ticks <= 0 &&
        random_below(&pilot->random, MEAN_TICKS_BETWEEN_LAPSES) < TICKS_PER_PLAN)
        pilot->lapse_ticks = LAPSE_TICKS;
    bool lapses = pilot->lapse_ticks > 0;
    pilot->lapse_ticks -= lapses ? TICKS_PER_PLAN : 0;
    return lapses;
}

/* Puts a change of the actions, which is meant for `tick` ticks from now, into pilot->pressed. It
 * lands a little early or late, but never before the change that precedes it. */
static void press(Pilot *pilot, int tick, Actions actions)
{
    float error = SKILL_LIMITS[pilot->setup.skill].key_error;
    if (error > 0)
        tick += (int)floorf(random_between(&pilot->random, -error, error) + 0.5f);
    pilot->last_press = tick > pilot->last_press ? tick : pilot->last_press + 1;
    for (int i = pilot->last_press; i < COUNT_OF(pilot->pressed); i++)
        pilot->pressed[i] = actions;
}

Actions pilot_act(Pilot *pilot, const World *world)
{
    if (pilot->ticks_to_plan-- == 0) {
        int reaction = pilot_reaction(pilot);
        Actions *plan = pilot->decided + reaction;
        if (pilot_is_human(pilot) && is_in_lapse(pilot))
            for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
                plan[tick] = plan[-1];
        else
            decide(pilot, world, plan);
        for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
            if (!actions_equal(plan[tick], plan[tick - 1]))
                press(pilot, reaction + tick, plan[tick]);
        pilot->ticks_to_plan = TICKS_PER_PLAN - 1;
    }
    Actions now = pilot->pressed[0];
    memmove(pilot->decided, pilot->decided + 1, sizeof pilot->decided - sizeof now);
    memmove(pilot->pressed, pilot->pressed + 1, sizeof pilot->pressed - sizeof now);
    pilot->last_press -= pilot->last_press > 0;
    if (world_is_training(world))
        actions_add(&now, ACTION_SKIP);
    return now;
}
