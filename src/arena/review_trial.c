/* The part of review.h that is about time limits, checkpoints and medals. */
#include <math.h>

#include "arena/lint.h"

static void review_goal(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    Origin goal = draft_given(draft->sections, "goal");
    if (arena->goal == GOAL_SURVIVE && arena->time_limit == 0)
        warnings_add(warnings, goal, "there is no time-limit, so goal = survive can never be met");
    if (arena->goal == GOAL_SURVIVE && arena->ranking == RANKING_TIME)
        warnings_add(warnings, draft_given(draft->sections, "ranking"),
                     "every win of goal = survive takes the same time; rank by score");
    if (arena->goal == GOAL_COURSE && arena->checkpoint_count == 0)
        warnings_add(warnings, goal, "there is no [checkpoint], so goal = course can never be met");
    if (arena->goal == GOAL_LOOP && arena->kinds[PLAYER_KIND].wake == 0)
        warnings_add(warnings, goal, "the player has no wake, so goal = loop can never be met");
}

/* Whether both ends are beyond the same border, as far as the ship's centre can go. */
static bool is_out_of_reach(float end, float other_end, float side, float radius)
{
    return fmaxf(end, other_end) < radius || fminf(end, other_end) > side - radius;
}

static void review_checkpoint(Warnings *warnings, const Arena *arena, const Section *section)
{
    const Checkpoint *line = &arena->checkpoints[section->index];
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    bool closed = ship->edges == EDGES_STOP || ship->edges == EDGES_BOUNCE;
    if (arena->goal != GOAL_COURSE && section->index == 0)
        warnings_add(warnings, section->origin,
                     "checkpoints win nothing here; they need goal = course");
    if (line->x == line->x2 && line->y == line->y2)
        warnings_add(warnings, section->origin,
                     "both ends of %s are the same point, so it can never be crossed", line->name);
    else if (closed && (is_out_of_reach(line->x, line->x2, arena->width, ship->radius.low) ||
                        is_out_of_reach(line->y, line->y2, arena->height, ship->radius.low)))
        warnings_add(warnings, section->origin,
                     "%s is beyond the reach of the ship's centre, so it can never be crossed",
                     line->name);
}

static void review_medals(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    bool timed = arena->ranking == RANKING_TIME;
    Medal lesser = MEDAL_NONE;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        int needs = arena->medals[medal];
        if (needs == 0)
            continue;
        if (lesser != MEDAL_NONE &&
            (timed ? needs >= arena->medals[lesser] : needs <= arena->medals[lesser]))
            warnings_add(warnings, draft_given(draft->sections, MEDAL_NAMES[medal]),
                         "%s is no harder than %s; ranked by %s, it should be %s",
                         MEDAL_NAMES[medal], MEDAL_NAMES[lesser], timed ? "time" : "score",
                         timed ? "less" : "more");
        lesser = medal;
    }
}

void review_trial(Warnings *warnings, const Draft *draft)
{
    review_goal(warnings, draft);
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_CHECKPOINT)
            review_checkpoint(warnings, &draft->arena, section);
    if (arena_is_trial(&draft->arena))
        review_medals(warnings, draft);
}
