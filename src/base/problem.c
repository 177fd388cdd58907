#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/strings.h"

void problem_set(Problem *problem, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    str_make_printable(problem->message);
    problem->status = status;
    problem->located = false;
}

void problem_place(Problem *problem, const char *place, int line)
{
    Problem placed = {.status = problem->status, .located = true};
    str_append(placed.message, sizeof placed.message, "%s:", place);
    if (line > 0)
        str_append(placed.message, sizeof placed.message, "%d:", line);
    str_append(placed.message, sizeof placed.message, " %s", problem->message);
    str_make_printable(placed.message);
    *problem = placed;
}
