/* A file that the user asked for. No failure to write it goes unreported. */
#ifndef RUN_OUTPUT_H
#define RUN_OUTPUT_H

#include <stdio.h>

#include "base/problem.h"

typedef struct {
    const char *path; /* "-" is standard output */
    FILE *file;       /* NULL when nothing was asked for */
    int error;        /* the first errno */
} Output;

/* A NULL path opens nothing, and succeeds. */
bool output_open(Output *output, const char *path, Problem *problem);

/* Call after writing. Returns false once anything has been lost. */
bool output_check(Output *output);

bool output_close(Output *output, Problem *problem);

#endif
