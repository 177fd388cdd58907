#include "run/brain.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "run/advice.h"
#include "sim/judge.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "text/choice.h"
#include "text/number.h"

/* A mistake is named only after it has fitted the answers for this many ticks. A brain that steers
 * differently on purpose may fit one by chance, but seldom for so long. */
enum {
    TICKS_OF_PROOF = 90
};

void diagnosis_note(Diagnosis *diagnosis, const Arena *arena, const Question *question, int tick)
{
    diagnosis->tick = tick;
    if (diagnosis->named || !question_is_fair(question))
        return;
    diagnosis->ruled_out |=
        ~formulas_for_answer(TASK_POINT, question, question_told_offset(arena, question));
    if (diagnosis->first_wrong_tick == 0 && question_was_answered_wrongly(question)) {
        diagnosis->first_wrong_tick = tick;
        diagnosis->first_wrong = *question;
    }
}

static void explain(const Diagnosis *diagnosis, Problem *notice)
{
    const Question *question = &diagnosis->first_wrong;
    float arc = question_arc(question);
    problem_set(
        notice, STATUS_DONE,
        "in tick %d the brain said %s for chaser %lu, where a plain chase turns %s. From (%s, %s) "
        "the target is at dx = %s, dy = %s, "
        "on a bearing of %s. From its heading of %s the shorter arc is %s, and it may turn by %s",
        diagnosis->first_wrong_tick, number_short(question->answer, 3).text,
        (unsigned long)question->id, number_short(question_hold(question, arc), 3).text,
        number_short(question->at.x, 2).text, number_short(question->at.y, 2).text,
        number_short(question->offset.x, 2).text, number_short(question->offset.y, 2).text,
        number_short(sa_heading(question->offset), 2).text, number_short(question->heading, 2).text,
        number_short(arc, 2).text, number_short(question->turn, 2).text);
}

/* Names the mistake, if one fits, and returns whether it did. */
static bool diagnosis_conclude(Diagnosis *diagnosis, Problem *notice)
{
    const Blunder blunder = blunder_left(TASK_POINT, diagnosis->ruled_out);
    if (!diagnosis->explained || diagnosis->named || blunder == BLUNDER_NONE)
        return false;
    problem_set(notice, STATUS_DONE, "the brain's answers fit a classic mistake: %s",
                blunder_advice(blunder));
    diagnosis->named = true;
    return true;
}

/* Writes the next message about a brain's mistake, and returns whether there is one. The first
 * message works through a wrong answer, and the second names the mistake. */
static bool diagnosis_tell(Diagnosis *diagnosis, Problem *notice)
{
    if (diagnosis->first_wrong_tick == 0)
        return false;
    if (diagnosis->explained)
        return diagnosis->tick >= diagnosis->first_wrong_tick + TICKS_OF_PROOF &&
               diagnosis_conclude(diagnosis, notice);
    explain(diagnosis, notice);
    diagnosis->explained = true;
    return true;
}

bool brain_fits(const char *option, const Arena *arena, int *kind, Problem *problem)
{
    const char *names[MAX_KINDS + 1] = {NULL};
    int kinds[MAX_KINDS];
    int count = 0;
    char name[TEXT_SIZE] = "";
    size_t length = strcspn(option, "=");
    if (!option[length] || !option[length + 1])
        return wrong_input(
            problem,
            "--brain is \"%.80s\"; write NAME=COMMAND, as in --brain 'blue=python3 mine.py'",
            option);
    FOR_EACH_KIND (other, arena) {
        if (other->role == ROLE_CHASER) {
            kinds[count] = (int)(other - arena->kinds);
            names[count++] = other->name;
        }
    }
    str_append(name, sizeof name, "%.*s", (int)length, option);
    int chosen = 0;
    if (count == 0)
        return wrong_input(problem, "--brain steers chasers, and this arena has none");
    if (!choice_read(names, str_trim(name), "chaser for --brain:", &chosen, problem))
        return false;
    *kind = kinds[chosen];
    if (arena->challenge == CHALLENGE_BRAIN && chosen > 0)
        return wrong_input(problem, "the brain of this challenge must steer %s", names[0]);
    return arena->kinds[*kind].count <= MAX_STEERS ||
           wrong_input(
               problem,
               "a brain steers %d chasers at most, and there are %d of %s; try --set %s.count=%d",
               MAX_STEERS, arena->kinds[*kind].count, names[chosen], names[chosen], MAX_STEERS);
}

bool brain_start(Brain *brain, const char *option, const Arena *arena, Problem *problem)
{
    brain_stop(brain);
    return brain_fits(option, arena, &brain->kind, problem) &&
           external_program_start(&brain->program, "brain", "answer each line with one number",
                                  strchr(option, '=') + 1, problem);
}

bool brain_next_notice(Brain *brain, Problem *notice)
{
    /* Answers that are out of step say nothing about the brain's maths. */
    bool is_about_to_blame = brain->diagnosis.first_wrong_tick > 0 && !brain->diagnosis.explained;
    bool is_out_of_step = is_about_to_blame ? external_program_is_out_of_step(&brain->program)
                                            : brain->program.is_out_of_step;
    return external_program_next_notice(&brain->program, notice) ||
           (!is_out_of_step && diagnosis_tell(&brain->diagnosis, notice));
}

void brain_stop(Brain *brain)
{
    Problem last_word;
    if (diagnosis_conclude(&brain->diagnosis, &last_word) &&
        !external_program_is_out_of_step(&brain->program))
        fprintf(stderr, "shortarc: %s\n", last_word.message);
    external_program_stop(&brain->program);
    *brain = (Brain){0};
}

/* Returns one coordinate of a chaser's target, from the chaser's own and the offset. The offset has
 * been rounded, so if the result is almost the ship's coordinate, that is returned exactly. */
static double target_along(float at, float offset, float ship)
{
    const double rounding = 0.002;
    double target = (double)at + offset;
    return fabs(target - ship) < rounding ? ship : target;
}

/* Writes one chaser's line. Positions get 12 digits, so that the brain finds the same bearing as
 * the game even when a chaser is very close to its target. */
static void write_question(Buffer *out, const Question *question, sa_vec2 ship)
{
    buffer_print(out, "%.12g %.12g %s %.12g %.12g %s %lu %s %s %s\n", (double)question->at.x,
                 (double)question->at.y, number_exact(question->heading).text,
                 target_along(question->at.x, question->offset.x, ship.x),
                 target_along(question->at.y, question->offset.y, ship.y),
                 number_exact(question->turn).text, (unsigned long)question->id,
                 number_exact(question->speed).text, number_exact(question->target_velocity.x).text,
                 number_exact(question->target_velocity.y).text);
}

void brain_ask(Brain *brain, World *scratch, const World *world, TickActions actions)
{
    Buffer text = {0};
    Questions *questions = &scratch->questions;
    world_copy(scratch, world);
    questions->asked = &scratch->pools[brain->kind];
    actions.ships[0].steers = (Steers){0};
    world_tick_all(scratch, &actions);
    questions->asked = NULL;
    for (int i = 0; i < questions->count; i++) {
        brain->steers[i].id = questions->list[i].id;
        Question told = questions->list[i];
        told.offset = question_told_offset(world->arena, &told);
        Body ship = world_nearest(scratch, ROLE_PLAYER, sa_add(told.at, told.offset), EDGES_OPEN);
        write_question(&text, &told, body_position(ship));
    }
    external_program_send(&brain->program, &text, questions->count);
    brain->count = questions->count;
    brain->asked = true;
}

static bool take_answer(Brain *brain, int tick, char *line, Problem *problem)
{
    Problem cause;
    double degrees = 0;
    const char *said = str_trim(line);
    if (!number_read(said, "its turn", (NumberRule){NUMBER_REAL, -DBL_MAX, DBL_MAX}, &degrees,
                     &cause)) {
        problem_set(&cause, STATUS_INPUT,
                    "it must answer with one number; print anything else to standard error");
        return external_program_said_nonsense(&brain->program, tick, said, &cause, problem);
    }
    brain->steers[brain->answered++].degrees =
        (float)fmax(-MAX_STEER_DEGREES, fmin(degrees, MAX_STEER_DEGREES));
    return true;
}

bool brain_await(Brain *brain, int tick, double seconds, Problem *problem)
{
    while (brain->answered < brain->count) {
        char *line = external_program_listen(&brain->program, seconds, tick, problem);
        bool heard = line && (brain->unwanted > 0 || take_answer(brain, tick, line, problem));
        free(line);
        if (!heard)
            return false;
        brain->unwanted -= brain->unwanted > 0;
    }
    return true;
}

void brain_next_tick(Brain *brain)
{
    brain->unwanted += brain->count - brain->answered;
    brain->count = brain->answered = 0;
    brain->asked = false;
}
