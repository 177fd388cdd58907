#include "run/external_program.h"

#include <stdio.h>
#include <string.h>

#include "text/textfile.h"

static const double SECONDS_OF_PATIENCE = 2;
/* How long to wait for a line that the program was not asked for. It may write one a moment after
 * its answer. */
static const double SECONDS_FOR_A_SURPLUS = 0.1;

static bool finds_surplus(ExternalProgram *program, double seconds)
{
    if (program->child && !program->is_out_of_step && program->answers_due == 0)
        program->is_out_of_step = child_has_line(program->child, seconds);
    return program->is_out_of_step;
}

bool external_program_is_out_of_step(ExternalProgram *program)
{
    return finds_surplus(program, SECONDS_FOR_A_SURPLUS);
}

static bool tell_of_surplus(ExternalProgram *program, double seconds, Problem *notice)
{
    if (program->told_of_surplus || !finds_surplus(program, seconds))
        return false;
    problem_set(notice, STATUS_DONE,
                "the %s answered more than it was asked, so its answers are out of step. It must "
                "%s, and print anything else to standard error",
                program->name, program->expected);
    program->told_of_surplus = true;
    return true;
}

bool external_program_start(ExternalProgram *program, const char *name, const char *expected,
                            const char *command, Problem *problem)
{
    external_program_stop(program);
    *program = (ExternalProgram){child_start(command, problem), name, expected};
    return program->child != NULL;
}

void external_program_stop(ExternalProgram *program)
{
    Problem notice;
    if (tell_of_surplus(program, SECONDS_FOR_A_SURPLUS, &notice))
        fprintf(stderr, "shortarc: %s\n", notice.message);
    child_stop(program->child);
    *program = (ExternalProgram){0};
}

void external_program_send(ExternalProgram *program, Buffer *text, int answers)
{
    program->answers_due += answers;
    child_send(program->child, text);
    buffer_free(text);
}

bool external_program_said_nonsense(const ExternalProgram *program, int tick, const char *said,
                                    const Problem *cause, Problem *problem)
{
    return wrong_input(problem, "in tick %d the %s said \"%.80s\": %.800s", tick, program->name,
                       said, cause->message);
}

static char *as_text(const ExternalProgram *program, char *line, int tick, Problem *problem)
{
    Problem cause;
    line[strcspn(line, "\r")] = '\0';
    char *text = textfile_decode(line, strlen(line), "it", &cause);
    if (!text)
        external_program_said_nonsense(program, tick, line, &cause, problem);
    return text;
}

char *external_program_listen(ExternalProgram *program, double seconds, int tick, Problem *problem)
{
    char line[MAX_CHILD_LINE];
    switch (child_listen(program->child, seconds, line)) {
    case CHILD_SPOKE:
        program->seconds_silent = 0;
        program->answers_due--;
        return as_text(program, line, tick, problem);
    case CHILD_IS_SILENT:
        program->seconds_silent += seconds;
        break;
    case CHILD_NEVER_STARTED:
        problem_set(problem, STATUS_INPUT,
                    "in tick %d the %s could not be started; check the command after --%s", tick,
                    program->name, strstr(program->name, "bot") ? "bot" : program->name);
        break;
    case CHILD_HAS_ENDED:
        problem_set(problem, STATUS_INPUT, "in tick %d the %s ended without an answer; it must %s",
                    tick, program->name, program->expected);
        break;
    }
    return NULL;
}

bool external_program_next_notice(ExternalProgram *program, Problem *notice)
{
    if (tell_of_surplus(program, 0, notice))
        return true;
    if (program->told_of_silence || program->seconds_silent < SECONDS_OF_PATIENCE)
        return false;
    problem_set(notice, STATUS_DONE, "waiting for the %s; it must %s, and flush its output",
                program->name, program->expected);
    program->told_of_silence = true;
    return true;
}
