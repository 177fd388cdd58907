/* What is doubtful in an arena that is accepted all the same. */
#ifndef ARENA_WARNINGS_H
#define ARENA_WARNINGS_H

#include "base/problem.h"

enum {
    MAX_WARNINGS = 40,
    WARNING_SIZE = 320
};

typedef struct {
    int line; /* of the file; 0 for none, and -n for the nth --set */
    char text[WARNING_SIZE];
} Warning;

/* Starts as all zeros. */
typedef struct {
    int count;
    bool overflowed;
    Warning list[MAX_WARNINGS]; /* by line */
} Warnings;

/* One that is there already is not added again. */
void warnings_add(Warnings *warnings, int line, const char *format, ...) PRINTF_LIKE(3);

#endif
