/* Finishes and checks the keys of a challenge, which challenge.h explains. */
#include "arena/draft.h"

static bool resolve_case(Draft *draft, const Section *section, Problem *problem)
{
    const Arena *arena = &draft->arena;
    Wave *wave = draft_fields(draft, section);
    CasePlan *plan = &wave->plan;
    if (!draft_given(section, "x"))
        plan->x = (Range){arena->width / 2, arena->width / 2};
    if (!draft_given(section, "y"))
        plan->y = (Range){arena->height / 2, arena->height / 2};

    draft_blame(draft, section, wave->training ? "training" : "slot");
    if (wave->training || wave->slot != 0)
        return wrong_input(problem, "a challenge plays every wave as a case, so remove %s",
                           wave->training ? "training" : "slot");
    draft_blame(draft, section, "time");
    if (section->index == MAX_CASES)
        return wrong_input(problem, "a challenge has too many waves; the limit is %d", MAX_CASES);
    if (wave->time == 0)
        return wrong_input(problem, "the case %s could last for ever; give it a time, such as 5s",
                           wave->name);
    draft_blame(draft, section, "test");
    if (plan->test != TEST_GOAL && arena_is_versus(arena))
        return wrong_input(problem, "in versus a case is passed by winning the round; remove test");
    return plan->test == TEST_GOAL || arena_first_chaser(arena) != NO_KIND ||
           wrong_input(problem, "this test needs a [chaser] to be its target");
}

/* Checks that the arena has the bodies that its kind of program needs. */
static bool check_bodies(Draft *draft, Problem *problem)
{
    const Arena *arena = &draft->arena;
    const int first = arena_first_chaser(arena);
    if (arena->challenge == CHALLENGE_BRAIN &&
        (first == NO_KIND || arena->kinds[first].count != 1 || arena->kinds[first].warning > 0))
        return wrong_input(problem, "the brain of a challenge steers the first [chaser], which "
                                    "must have count = 1 and no warning");
    if (arena->most_players > 1 && (arena->challenge == CHALLENGE_BRAIN || arena->first_to == 0))
        return wrong_input(problem,
                           "a challenge with several ships needs challenge = bot and a first-to");
    return true;
}

bool draft_resolve_cases(Draft *draft, Problem *problem)
{
    const Arena *arena = &draft->arena;
    if (!arena_is_challenge(arena))
        return true;
    draft_blame(draft, draft->sections, "challenge");
    if (arena->wave_count == 0)
        return wrong_input(problem, "a challenge needs at least one [wave], as each is a case");
    if (!check_bodies(draft, problem))
        return false;
    draft_blame(draft, draft->sections, arena->goal != GOAL_NONE ? "goal" : "repeat");
    if (arena->goal != GOAL_NONE || arena->repeat.index != NO_KIND)
        return wrong_input(problem, "a challenge is won by passing each case once, so remove %s",
                           arena->goal != GOAL_NONE ? "goal" : "repeat");
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_WAVE && !resolve_case(draft, section, problem))
            return false;
    return true;
}
