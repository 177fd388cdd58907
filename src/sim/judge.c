#include "sim/judge.h"

#include <stdlib.h>

#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/waves.h"

static Pool *first_chasers(const World *world)
{
    const int kind = arena_first_chaser(world->arena);
    return kind == NO_KIND ? NULL : &world->pools[kind];
}

Body case_subject(const World *world)
{
    Pool *pool =
        world->arena->challenge == CHALLENGE_BRAIN ? first_chasers(world) : world_ship(world);
    return (Body){pool && pool->count > 0 ? pool : NULL, 0};
}

Pool *case_targets(const World *world)
{
    return world->arena->challenge == CHALLENGE_BRAIN ? world_ship(world) : first_chasers(world);
}

SteeringTask case_task(const Arena *arena, const Wave *wave)
{
    const CasePlan *plan = &wave->plan;
    if (plan->test == TEST_ESCAPE)
        return TASK_FLEE;
    if (plan->test == TEST_ORBIT || (plan->test == TEST_GOAL && wave->goal != WAVE_GATES))
        return TASK_CIRCLE;
    return plan->target_speed.high > 0 && arena->short_way ? TASK_LEAD : TASK_POINT;
}

sa_vec2 question_told_offset(const Arena *arena, const Question *question)
{
    if (arena->short_way || arena->edges != EDGES_WRAP)
        return question->offset;
    return sa_sub(edges_wrap(arena, sa_add(question->at, question->offset)), question->at);
}

/* ---- Measuring ---- */

/* Returns the way from the subject to its target, which is the gate if the case has one and the
 * rival in versus. If the target has gone, it returns `last`. */
static sa_vec2 offset_to_target(const World *world, Body subject, sa_vec2 last)
{
    const Pool *targets = case_targets(world);
    sa_vec2 target;
    if (arena_is_versus(world->arena))
        target = pool_position(world_ship(world), 1);
    else if (goal_of(world) == WAVE_GATES)
        target = segment_at(world->state.goal_gate, 0.5f);
    else if (targets && targets->count > 0)
        target = pool_middle(targets);
    else
        return last;
    return edges_offset(world->arena, subject.pool->kind->edges, body_position(subject), target);
}

/* Returns the ticks of a straight flight to the first place where the target can be met, or a
 * negative number if there is none. */
static float quickest_catch(const World *world, Body subject, sa_vec2 offset)
{
    const Pool *targets = case_targets(world);
    if (!targets || targets->count == 0)
        return -1;
    return sa_lead_time(offset, sa_scale(sa_direction(targets->heading[0]), targets->speed[0]),
                        subject.pool->speed[subject.index]);
}

CaseRecord judge_begin(const World *world)
{
    const Wave *wave = world_wave(world);
    const Body subject = case_subject(world);
    CaseRecord record = {.allowed = wave->time, .shots_before = (int)world->state.players[0].shots};
    if (!subject.pool)
        return record;
    record.offset = record.first_offset = offset_to_target(world, subject, sa_vec(0, 0));
    record.heading = record.first_heading = body_heading(subject);
    record.nearest = record.furthest = sa_length(record.offset);
    record.quickest = quickest_catch(world, subject, record.offset);
    const float allowed = ceilf(record.quickest) + (float)wave->plan.spare_time;
    if (wave->plan.test == TEST_CATCH && wave->plan.spare_time > 0 && record.quickest >= 0)
        record.allowed = (int)fminf(allowed, (float)wave->time);
    return record;
}

static void note_answer(CaseRecord *record, float answer)
{
    record->answers_vary |= record->answers++ > 0 && answer != record->answer;
    record->answer = answer;
}

/* Whether a brain in an orbit leans outward by as many degrees as it should lean inward. */
static bool leans_wrongly(const CasePlan *plan, const Question *question)
{
    const float error = sa_length(question->offset) - plan->range;
    const float lean =
        fabsf(sa_arc(sa_heading(question->offset), question->heading + question->answer)) - 90;
    return plan->test == TEST_ORBIT && fabsf(error) > 1 && fabsf(lean - error) < 0.1f;
}

/* Whether a bot's key turns it away from the nearer of the two ways across a hunter's path. */
static bool dodges_wrongly(const World *world, float heading, int key)
{
    const Pool *hunters = case_targets(world);
    if (goal_of(world) != WAVE_BREAKS || !hunters || hunters->count == 0)
        return false;
    const float path = hunters->from_heading[0];
    const float across = path + copysignf(90, sa_arc(path, heading));
    return (float)key * sa_arc(heading, across) < -world_ship(world)->turn[0];
}

static void note_brain(const World *world, CaseRecord *record, Body subject, SteeringTask task)
{
    const Question *question = world_question_for(world, subject.pool->id[subject.index]);
    if (!question)
        return;
    note_answer(record, question->answer);
    record->wrong_side += leans_wrongly(&world_wave(world)->plan, question);
    if (question_is_fair(question))
        record->ruled_out |=
            ~formulas_for_answer(task, question, question_told_offset(world->arena, question));
}

/* The record still holds the offset and the heading that the bot saw when it chose its keys. */
static void note_bot(const World *world, CaseRecord *record, SteeringTask task)
{
    const Player *player = &world->state.players[0];
    const int key = (player->turning > 0) - (player->turning < 0);
    const Question seen = {
        .offset = record->offset, .heading = record->heading, .turn = world_ship(world)->turn[0]};
    if (player->is_out) /* A knockout has erased the keys of this tick. */
        return;
    note_answer(record, (float)key);
    record->wrong_side += dodges_wrongly(world, record->heading, key);
    if (question_is_fair(&seen))
        record->ruled_out |= ~formulas_for_key(task, &seen, key);
    if (abs(player->turning) == 1)
        record->turned_at = sa_length(record->offset);
    record->circling = abs(player->circling.ticks) > record->circling ? abs(player->circling.ticks)
                                                                      : record->circling;
    record->shots = (int)player->shots - record->shots_before;
    record->loops += player->loop_closed_at == world->state.tick;
}

static void measure(const World *world, CaseRecord *record, Body subject)
{
    const CasePlan *plan = &world_wave(world)->plan;
    const sa_vec2 offset = offset_to_target(world, subject, record->offset);
    const float distance = sa_length(offset);
    const float swept = sa_arc(sa_heading(record->offset), sa_heading(offset));
    const bool is_facing = fabsf(sa_arc(body_heading(subject), sa_heading(offset))) <= plan->within;
    const bool is_off_orbit =
        plan->test == TEST_ORBIT && fabsf(distance - plan->range) > plan->within;
    record->turned += fabsf(sa_arc(record->heading, body_heading(subject)));
    record->flown += sa_length(body_step(subject));
    record->held = is_facing ? record->held + 1 : 0;
    record->swept = is_off_orbit ? 0 : record->swept + swept;
    record->most_swept = fmaxf(record->most_swept, fabsf(record->swept));
    record->nearest = fminf(record->nearest, distance);
    record->furthest = fmaxf(record->furthest, distance);
    record->progress = world->state.wave_progress;
    record->offset = offset;
    record->heading = body_heading(subject);
}

/* ---- Verdicts ---- */

/* Whether the subject touched its target at any moment of this tick. */
static bool has_touched(const World *world, const CaseRecord *record, Body subject)
{
    const Pool *targets = case_targets(world);
    if (!targets || targets->count == 0)
        return false;
    const sa_vec2 closing = sa_sub(pool_step(targets, 0), body_step(subject));
    const Segment path = {sa_sub(record->offset, closing), record->offset};
    return sa_length(segment_nearest(path, sa_vec(0, 0))) <=
           body_radius(subject) + pool_radius(targets, 0);
}

static CaseVerdict verdict_of_goal(const World *world, const CaseRecord *record)
{
    const Match *match = &world->state.match;
    if (arena_is_versus(world->arena) && match->phase != ROUND_OVER)
        return CASE_OPEN;
    if (arena_is_versus(world->arena))
        return match->round_winner == 0 ? CASE_PASSED : CASE_BEATEN;
    if (wave_is_cleared(world))
        return CASE_PASSED;
    /* A loop that takes only a part of the flock may leave too few for another try. */
    const bool is_spoilt = goal_of(world) == WAVE_LOOP && record->progress > 0 &&
                           world_count(world, ROLE_CHASER) < goal_target(world);
    return is_spoilt ? CASE_BEATEN : CASE_OPEN;
}

static CaseVerdict verdict_of_test(const World *world, const CaseRecord *record, Body subject)
{
    const CasePlan *plan = &world_wave(world)->plan;
    const float arc = fabsf(sa_arc(record->first_heading, sa_heading(record->offset)));
    switch (plan->test) {
    case TEST_GOAL:
        return verdict_of_goal(world, record);
    case TEST_FACE:
        if (record->held < plan->hold)
            return CASE_OPEN;
        return plan->spare_turn > 0 && record->turned > arc + plan->spare_turn ? CASE_TURNED_TOO_FAR
                                                                               : CASE_PASSED;
    case TEST_CATCH:
        return has_touched(world, record, subject) ? CASE_PASSED : CASE_OPEN;
    case TEST_ESCAPE:
        if (has_touched(world, record, subject))
            return CASE_HIT;
        return sa_length(record->offset) >= plan->range ? CASE_PASSED : CASE_OPEN;
    case TEST_ORBIT:
        return record->most_swept >= 360 ? CASE_PASSED : CASE_OPEN;
    }
    return CASE_OPEN;
}

static CaseVerdict verdict_of_tick(const World *world, const CaseRecord *record, Body subject)
{
    const WorldState *state = &world->state;
    const bool is_versus = arena_is_versus(world->arena);
    if (state->verdict != OUTCOME_PLAYING)
        return state->verdict == OUTCOME_WON ? CASE_PASSED : CASE_BEATEN;
    if (!subject.pool ||
        (subject.pool == world_ship(world) && state->players[0].life_lost && !is_versus))
        return CASE_HIT;
    const int most_shots = world_wave(world)->plan.most_shots;
    if (most_shots > 0 && record->shots > most_shots)
        return CASE_OUT_OF_SHOTS;
    const CaseVerdict verdict = verdict_of_test(world, record, subject);
    const bool is_late = record->ticks >= record->allowed;
    return verdict == CASE_OPEN && is_late ? CASE_LATE : verdict;
}

void judge_tick(const World *world, CaseRecord *record)
{
    const Body subject = case_subject(world);
    const SteeringTask task = case_task(world->arena, world_wave(world));
    record->ticks++;
    if (subject.pool) {
        if (world->arena->challenge == CHALLENGE_BRAIN)
            note_brain(world, record, subject, task);
        else
            note_bot(world, record, task);
        measure(world, record, subject);
    }
    record->harm = world->state.players[0].harm;
    record->verdict = verdict_of_tick(world, record, subject);
    /* A chaser that no brain steers keeps its own behaviour, and must not pass the case by that. */
    if (record->verdict != CASE_OPEN && record->answers == 0)
        record->verdict = CASE_UNSTEERED;
}
