/* A file that the user asked for. What is there stays until there is something to put in its
 * place, and no failure to write goes unreported. */
#ifndef RUN_OUTPUT_H
#define RUN_OUTPUT_H

#include <stdio.h>

#include "base/buffer.h"
#include "sim/world.h"

typedef struct {
    const char *option; /* that asked for it: "--trace" */
    const char *path;   /* NULL when nothing was asked for; "-" is standard output */
    FILE *stream;       /* a standard stream, or the file while it is being streamed to */
    bool written;
    int error; /* the first errno */
} Output;

/* It touches no file. A path that leads to standard output becomes "-". */
Output output_for(const char *option, const char *path);

/* Fails if it would overwrite a file that is needed for something else. `use` says what that is. */
bool output_spares(const Output *output, const char *path, const char *use, Problem *problem);

/* Finds out early, and without changing anything, whether it can be written. */
bool output_is_possible(Output *output, Problem *problem);

/* Gives it all its contents at once. */
bool output_write(Output *output, const Buffer *contents, Problem *problem);

/* Or else, for what is too large to keep: opens `stream`, unless it is open. Call output_check
 * after writing to it, which is false once anything has been lost, and output_close at the end. */
bool output_begin_stream(Output *output, Problem *problem);
bool output_check(Output *output);
bool output_close(Output *output, Problem *problem);

/* Where the user has asked for a game to be written. */
typedef struct {
    Output trace, record, screenshot;
} Outputs;

/* Fails if any of them would overwrite a file. `use` says what the file is for. */
bool outputs_spare(const Outputs *outputs, const char *path, const char *use, Problem *problem);

/* Traces: every body at every tick, as CSV. See docs/command-line.md. */

void trace_header(FILE *file);
void trace_tick(FILE *file, const World *world);

const char *trace_role(Role role); /* the word in the `kind` column */

#endif
