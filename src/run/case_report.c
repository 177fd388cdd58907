#include "run/case_report.h"

#include "arena/keys.h"
#include "base/strings.h"
#include "run/advice.h"
#include "sim/cases.h"
#include "sim/judge.h"

#define SAY(out, ...) str_append((out)->text, CASE_TEXT_SIZE, __VA_ARGS__)

/* One case, with all that its words are made from. */
typedef struct {
    const Arena *arena;
    const Wave *wave;
    const CasePlan *plan;
    const CaseRecord *record;
} Case;

static Case case_at(const World *world, int index)
{
    const Wave *wave = &world->arena->waves[index];
    return (Case){world->arena, wave, &wave->plan, &world->state.cases.list[index]};
}

static NumberText whole(float number)
{
    return number_short(number, 0);
}

static NumberText tenths(float number)
{
    return number_short(number, 1);
}

CaseText challenge_option(const Arena *arena)
{
    CaseText option = {""};
    if (arena->challenge == CHALLENGE_BRAIN)
        SAY(&option, "--brain '%s=COMMAND'", arena->kinds[arena_first_chaser(arena)].name);
    else
        SAY(&option, "--bot 'COMMAND'");
    return option;
}

const char *case_title(const Arena *arena, int index)
{
    const Wave *wave = &arena->waves[index];
    return wave->title[0] ? wave->title : wave->name;
}

/* ---- What is asked ---- */

static void ask_for_goal(CaseText *out, Case c)
{
    const int target = c.wave->target;
    switch (c.wave->goal) {
    case WAVE_CLEAR:
        SAY(out, "Leave no chaser alive");
        break;
    case WAVE_KILLS:
        SAY(out, "Destroy %d of the chasers", target);
        break;
    case WAVE_LOOP:
        SAY(out, "Close one loop round %d of the flock without touching any", target);
        break;
    case WAVE_BREAKS:
        SAY(out, "Make the hunter miss you narrowly");
        SAY(out, target > 1 ? ", %d times" : ", so that it spins out", target);
        break;
    case WAVE_WRECKS:
        SAY(out, "Wreck %d of the hunters", target);
        break;
    case WAVE_GATES:
        SAY(out, "Fly through %d gate%s", target, target > 1 ? "s" : "");
        break;
    case WAVE_ESCORT:
        SAY(out, "Bring the ally to the end of its route");
        break;
    }
}

CaseText case_request(const World *world, int index)
{
    const Case c = case_at(world, index);
    CaseText out = {""};
    switch (c.plan->test) {
    case TEST_GOAL:
        if (arena_is_versus(c.arena))
            SAY(&out, "Win the round against the %s pilot", OPPONENT_NAMES[c.arena->opponent]);
        else
            ask_for_goal(&out, c);
        break;
    case TEST_FACE:
        SAY(&out, "%s at the target, to within %s°, and stay on it for %d ticks",
            c.plan->spare_turn > 0 ? "Turn the short way to point" : "Point",
            tenths(c.plan->within).text, c.plan->hold);
        break;
    case TEST_CATCH:
        SAY(&out, "Touch the target");
        break;
    case TEST_ESCAPE:
        SAY(&out, "Get %s pixels away from the target without being caught",
            whole(c.plan->range).text);
        break;
    case TEST_ORBIT:
        SAY(&out, "Go once round the target, keeping %s to %s pixels from it",
            whole(c.plan->range - c.plan->within).text, whole(c.plan->range + c.plan->within).text);
        break;
    }
    SAY(&out, ". You have %d ticks", c.record->allowed);
    SAY(&out, c.plan->most_shots > 0 ? " and %d shots." : ".", c.plan->most_shots);
    return out;
}

/* ---- Which classic mistake it was ---- */

/* A program that is right can seem to take the wrong side in a tick or two, by chance. */
static bool took_wrong_side(Case c)
{
    return c.record->wrong_side > 2;
}

static Blunder blunder_of_brain(Case c, Blunder fitting)
{
    const Range speed = c.arena->kinds[arena_first_chaser(c.arena)].speed;
    const bool is_as_fast = speed.high > 0 && c.plan->target_speed.low == speed.high &&
                            c.plan->target_speed.high == speed.high;
    if (!c.record->answers_vary && c.record->answer == 0)
        return BLUNDER_CONSTANT;
    if (fitting == BLUNDER_LONG_WAY && c.plan->test == TEST_FACE && c.plan->spare_turn == 0 &&
        c.record->answer < 0 && c.record->offset.x < 0)
        return BLUNDER_NEGATIVE_BEARING;
    if (fitting == BLUNDER_CHASE && c.plan->test == TEST_CATCH && is_as_fast)
        return BLUNDER_EQUAL_SPEEDS;
    if (fitting == BLUNDER_NONE && c.record->answers_vary && took_wrong_side(c))
        return BLUNDER_WRONG_LEAN;
    return fitting == BLUNDER_NONE && !c.record->answers_vary ? BLUNDER_CONSTANT : fitting;
}

static Blunder blunder_of_break(Case c)
{
    const int too_few_ticks = 18;
    if ((c.arena->fresh_turn > 0 && c.record->circling > c.arena->fresh_turn) ||
        c.record->circling == c.record->ticks)
        return BLUNDER_EARLY_TURN;
    if (took_wrong_side(c))
        return BLUNDER_FAR_SIDE;
    return c.record->verdict == CASE_HIT && c.record->circling < too_few_ticks ? BLUNDER_LATE_TURN
                                                                               : BLUNDER_NONE;
}

static Blunder blunder_of_loop(Case c, Blunder fitting)
{
    if (c.record->progress > 0 || c.record->verdict != CASE_LATE)
        return fitting;
    if (c.record->most_swept < 360)
        return c.record->loops > 0 ? BLUNDER_EMPTY_LOOP : fitting;
    return c.record->loops == 0 ? BLUNDER_WIDE_LOOP : fitting;
}

static Blunder blunder_of_bot(Case c, Blunder fitting)
{
    const CaseRecord *record = c.record;
    if (record->turned == 0)
        return BLUNDER_NO_TURN;
    if (record->flown == 0)
        return BLUNDER_NO_THRUST;
    if (arena_is_versus(c.arena) && record->shots == 0)
        return BLUNDER_NO_SHOT;
    if (record->verdict == CASE_OUT_OF_SHOTS)
        return BLUNDER_WASTED_SHOTS;
    if (arena_is_versus(c.arena))
        return record->answers_vary ? fitting : BLUNDER_CONSTANT;
    if (c.wave->goal == WAVE_BREAKS)
        return blunder_of_break(c);
    if (c.wave->goal == WAVE_LOOP)
        return blunder_of_loop(c, fitting);
    if (fitting == BLUNDER_SIGN)
        return BLUNDER_KEYS_SWAPPED;
    /* A bot that holds the same keys throughout fits many formulas by chance. */
    return record->answers_vary || fitting == BLUNDER_LONG_WAY ? fitting : BLUNDER_NONE;
}

/* Returns the formulas that any case with the same task has ruled out. */
static Formulas ruled_out_by_all(const World *world, SteeringTask task)
{
    Formulas ruled_out = 0;
    for (int i = 0; i < cases_judged(world); i++)
        if (case_task(world->arena, &world->arena->waves[i]) == task)
            ruled_out |= world->state.cases.list[i].ruled_out;
    return ruled_out;
}

/* A blunder that explains all the cases is preferred to one that explains only this one. */
static Blunder blunder_of(const World *world, int index)
{
    const Case c = case_at(world, index);
    const SteeringTask task = case_task(c.arena, c.wave);
    const Blunder everywhere = blunder_left(task, ruled_out_by_all(world, task));
    const Blunder fitting =
        everywhere != BLUNDER_NONE ? everywhere : blunder_left(task, c.record->ruled_out);
    if (c.record->verdict == CASE_PASSED || c.record->verdict == CASE_UNSTEERED)
        return BLUNDER_NONE;
    if (c.arena->challenge == CHALLENGE_BOT)
        return blunder_of_bot(c, fitting);
    /* A step that is wrapped wrongly looks like a reversed sign in one case, but not in all. */
    if (c.arena->edges == EDGES_WRAP && !c.arena->short_way && c.record->answers_vary &&
        everywhere == BLUNDER_NONE && fitting != BLUNDER_SEAM)
        return BLUNDER_SEAM_STEP;
    /* A program that always chases has not been tripped up by equal speeds. */
    return everywhere == BLUNDER_CHASE ? everywhere : blunder_of_brain(c, fitting);
}

/* ---- What happened ---- */

static void tell_of_facing(CaseText *out, Case c)
{
    const CaseRecord *record = c.record;
    const float bearing = sa_heading(record->offset);
    const float arc = sa_arc(record->first_heading, bearing);
    const float error = fabsf(sa_arc(record->heading, bearing));
    if (record->verdict == CASE_TURNED_TOO_FAR) {
        SAY(out,
            "You turned through %s°, but from a heading of %s° to a bearing of %s° the short "
            "way is %s° to the %s.",
            whole(record->turned).text, whole(record->first_heading).text, whole(bearing).text,
            whole(fabsf(arc)).text, arc < 0 ? "left" : "right");
        return;
    }
    SAY(out, "After %d ticks your heading was %s°, and the target was ", record->ticks,
        tenths(record->heading).text);
    /* A direction that is the same in every game needs no bearing to be worked out. */
    if (c.plan->bearing.low == c.plan->bearing.high && c.plan->rotate.low == c.plan->rotate.high)
        SAY(out, "at %s°. ", tenths(bearing).text);
    else
        SAY(out, "on a bearing of %s° (dx = %s, dy = %s). ", tenths(bearing).text,
            whole(record->offset.x).text, whole(record->offset.y).text);
    if (error > c.plan->within)
        SAY(out, "That is %s° off.", tenths(error).text);
    else
        SAY(out, "You had been on it for only %d of the %d ticks.", record->held, c.plan->hold);
    if (c.arena->challenge == CHALLENGE_BRAIN)
        SAY(out, " Your last answer was %s.", number_short(record->answer, 2).text);
}

static void tell_of_catching(CaseText *out, Case c)
{
    const CaseRecord *record = c.record;
    SAY(out, "The target began %s pixels away, on a bearing of %s°",
        whole(sa_length(record->first_offset)).text, whole(sa_heading(record->first_offset)).text);
    if (record->quickest >= 0)
        SAY(out, ", and a straight flight could meet it in %s ticks", whole(record->quickest).text);
    SAY(out, ". After %d ticks it was still %s pixels away, and your heading was %s°.",
        record->ticks, whole(sa_length(record->offset)).text, whole(record->heading).text);
}

static void tell_of_orbiting(CaseText *out, Case c)
{
    const CaseRecord *record = c.record;
    SAY(out,
        "You went only %s° round while %s to %s pixels from the target. Your distance varied "
        "from %s to %s, and ended at %s.",
        whole(record->most_swept).text, whole(c.plan->range - c.plan->within).text,
        whole(c.plan->range + c.plan->within).text, whole(record->nearest).text,
        whole(record->furthest).text, whole(sa_length(record->offset)).text);
}

static void tell_of_goal(CaseText *out, Case c)
{
    const CaseRecord *record = c.record;
    if (c.wave->goal == WAVE_GATES)
        SAY(out,
            "In %d ticks you flew through %d of the %d gates. The next was %s pixels away on a "
            "bearing of %s°, and your heading was %s°.",
            record->ticks, record->progress, c.wave->target, whole(sa_length(record->offset)).text,
            whole(sa_heading(record->offset)).text, whole(record->heading).text);
    else if (c.wave->goal == WAVE_LOOP)
        SAY(out,
            "In %d ticks you closed %d loop%s, and the best took %d of the %d. You went %s° "
            "round the flock, and ended %s pixels from its middle.",
            record->ticks, record->loops, record->loops == 1 ? "" : "s", record->progress,
            c.wave->target, whole(record->most_swept).text, whole(sa_length(record->offset)).text);
    else if (c.wave->goal == WAVE_BREAKS)
        SAY(out,
            "After %d ticks the hunter had not spun out. At its nearest it was %s pixels away.",
            record->ticks, whole(record->nearest).text);
    else
        SAY(out, "After %d ticks the goal had not been met.", record->ticks);
}

static void tell_of_round(CaseText *out, Case c)
{
    static const char *const CAUSES[HARM_COUNT] = {[HARM_SHOT] = "a shot",
                                                   [HARM_WAKE] = "a wake",
                                                   [HARM_WALL] = "a wall",
                                                   [HARM_LOOP] = "a loop that closed round you",
                                                   [HARM_BORDER] = "the closing border"};
    const char *cause = CAUSES[c.record->harm];
    if (c.record->verdict == CASE_LATE)
        SAY(out, "After %d ticks the pilot was still flying.", c.record->ticks);
    else
        SAY(out, "You lost your last life after %d ticks, to %s.", c.record->ticks,
            cause ? cause : "a chaser");
    SAY(out, " You fired %d shots, and came within %s pixels of the pilot.", c.record->shots,
        whole(c.record->nearest).text);
}

static void tell_of_hit(CaseText *out, Case c)
{
    const CaseRecord *record = c.record;
    if (c.plan->test == TEST_ESCAPE)
        SAY(out,
            "You were caught after %d ticks. Your heading was %s°, and the way straight away "
            "from the target was %s°.",
            record->ticks, whole(record->heading).text,
            whole(sa_wrap(sa_heading(record->offset) + 180)).text);
    else if (c.wave->goal == WAVE_LOOP)
        SAY(out, "You flew into the flock after %d ticks, %s pixels from its middle.",
            record->ticks, whole(record->nearest).text);
    else
        SAY(out, "You were hit after %d ticks.", record->ticks);
}

static void tell_of_failure(CaseText *out, Case c)
{
    const CaseRecord *record = c.record;
    if (record->verdict == CASE_UNSTEERED)
        SAY(out, "No program steered the chaser. Give one with %s.",
            challenge_option(c.arena).text);
    else if (record->verdict == CASE_OUT_OF_SHOTS)
        SAY(out, "After %d ticks you had fired more than your %d shots.", record->ticks,
            c.plan->most_shots);
    else if (arena_is_versus(c.arena))
        tell_of_round(out, c);
    else if (record->verdict == CASE_HIT)
        tell_of_hit(out, c);
    else if (c.plan->test == TEST_GOAL || record->verdict == CASE_BEATEN)
        tell_of_goal(out, c);
    else if (c.plan->test == TEST_FACE)
        tell_of_facing(out, c);
    else if (c.plan->test == TEST_CATCH)
        tell_of_catching(out, c);
    else if (c.plan->test == TEST_ORBIT)
        tell_of_orbiting(out, c);
    else
        SAY(out, "In %d ticks you got only %s pixels from the target, and you need %s.",
            record->ticks, whole(record->furthest).text, whole(c.plan->range).text);
    if (c.wave->goal == WAVE_BREAKS && record->turned > 0)
        SAY(out,
            " Your last turn began with the hunter %s pixels away, and your longest lasted %d "
            "tick%s.",
            whole(record->turned_at).text, record->circling, record->circling == 1 ? "" : "s");
}

CaseText case_report(const World *world, int index)
{
    const Case c = case_at(world, index);
    const Blunder blunder = blunder_of(world, index);
    CaseText out = {""};
    if (c.record->verdict == CASE_PASSED)
        SAY(&out, "Done in %d ticks.", c.record->ticks);
    else
        tell_of_failure(&out, c);
    if (blunder != BLUNDER_NONE)
        SAY(&out, " Classic mistake: %s.", blunder_advice(blunder));
    return out;
}

CaseText case_line(const World *world, int index)
{
    CaseText out = {""};
    SAY(&out, "case %d of %d %s (%s). %s", index + 1, world->arena->wave_count,
        world->state.cases.list[index].verdict == CASE_PASSED ? "passed" : "failed",
        case_title(world->arena, index), case_report(world, index).text);
    str_make_printable(out.text);
    return out;
}
