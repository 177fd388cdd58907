#include "run/brain.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "text/choice.h"
#include "text/number.h"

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
           partner_start(&brain->partner, "brain", "answer each line with one number",
                         strchr(option, '=') + 1, problem);
}

void brain_stop(Brain *brain)
{
    Problem last_word;
    if (diagnosis_conclude(&brain->diagnosis, &last_word))
        fprintf(stderr, "shortarc: %s\n", last_word.message);
    partner_stop(&brain->partner);
    *brain = (Brain){0};
}

/* The offset was rounded. Where it leads to the ship, the ship's own place is given. */
static double target_along(float at, float offset, float ship)
{
    const double rounding = 0.002;
    double target = (double)at + offset;
    return fabs(target - ship) < rounding ? ship : target;
}

/* With so many digits, doubles give the game's bearing even a hair from the target. */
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

void brain_ask(Brain *brain, World *scratch, const World *world, Actions actions)
{
    Buffer text = {0};
    Questions *questions = &scratch->questions;
    world_copy(scratch, world);
    questions->asked = &scratch->pools[brain->kind];
    actions.steers = (Steers){0};
    world_tick(scratch, actions);
    questions->asked = NULL;
    for (int i = 0; i < questions->count; i++) {
        brain->steers[i].id = questions->list[i].id;
        write_question(&text, &questions->list[i], pool_position(world_ship(scratch), 0));
    }
    partner_send(&brain->partner, &text);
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
        return partner_said_nonsense(&brain->partner, tick, said, &cause, problem);
    }
    brain->steers[brain->answered++].degrees =
        (float)fmax(-MAX_STEER_DEGREES, fmin(degrees, MAX_STEER_DEGREES));
    return true;
}

bool brain_await(Brain *brain, int tick, double seconds, Problem *problem)
{
    while (brain->answered < brain->count) {
        char *line = partner_listen(&brain->partner, seconds, tick, problem);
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
