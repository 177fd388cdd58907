#include "run/external_program.h"

#include <string.h>

#include "text/textfile.h"

static const double SECONDS_OF_PATIENCE = 2;

bool partner_start(Partner *partner, const char *name, const char *duty, const char *command,
                   Problem *problem)
{
    partner_stop(partner);
    *partner = (Partner){child_start(command, problem), name, duty};
    return partner->child != NULL;
}

void partner_stop(Partner *partner)
{
    child_stop(partner->child);
    *partner = (Partner){0};
}

void partner_send(Partner *partner, Buffer *text)
{
    child_send(partner->child, text);
    buffer_free(text);
}

bool partner_said_nonsense(const Partner *partner, int tick, const char *said, const Problem *cause,
                           Problem *problem)
{
    return wrong_input(problem, "in tick %d the %s said \"%.80s\": %.800s", tick, partner->name,
                       said, cause->message);
}

static char *as_text(const Partner *partner, char *line, int tick, Problem *problem)
{
    Problem cause;
    line[strcspn(line, "\r")] = '\0';
    char *text = textfile_decode(line, strlen(line), "it", &cause);
    if (!text)
        partner_said_nonsense(partner, tick, line, &cause, problem);
    return text;
}

char *partner_listen(Partner *partner, double seconds, int tick, Problem *problem)
{
    char line[MAX_CHILD_LINE];
    switch (child_listen(partner->child, seconds, line)) {
    case CHILD_SPOKE:
        partner->seconds_silent = 0;
        return as_text(partner, line, tick, problem);
    case CHILD_IS_SILENT:
        partner->seconds_silent += seconds;
        break;
    case CHILD_NEVER_STARTED:
        problem_set(problem, STATUS_INPUT,
                    "in tick %d the %s could not be started; check the command after --%s", tick,
                    partner->name, partner->name);
        break;
    case CHILD_HAS_ENDED:
        problem_set(problem, STATUS_INPUT, "in tick %d the %s ended without an answer; it must %s",
                    tick, partner->name, partner->duty);
        break;
    }
    return NULL;
}

bool partner_tell_of_silence(Partner *partner, Problem *notice)
{
    if (partner->told_of_silence || partner->seconds_silent < SECONDS_OF_PATIENCE)
        return false;
    problem_set(notice, STATUS_DONE, "waiting for the %s; it must %s, and flush its output",
                partner->name, partner->duty);
    partner->told_of_silence = true;
    return true;
}
