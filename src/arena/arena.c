#include "arena/warnings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void warnings_add(Warnings *warnings, int line, const char *format, ...)
{
    Warning warning = {line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);

    int place = 0;
    for (; place < warnings->count && warnings->list[place].line <= line; place++)
        if (warnings->list[place].line == line &&
            strcmp(warnings->list[place].text, warning.text) == 0)
            return;
    if (warnings->count == MAX_WARNINGS) {
        warnings->overflowed = true;
        return;
    }
    memmove(&warnings->list[place + 1], &warnings->list[place],
            (size_t)(warnings->count++ - place) * sizeof warning);
    warnings->list[place] = warning;
}
