/* The files that the user asks for with --trace, --record and --screenshot, and the format of a
 * trace.
 *
 * An existing file is left alone until there is something to put in its place, and every failure to
 * write is reported. Make an Output with output_for. Then either write it all at once with
 * output_write, or stream to it. */
#ifndef RUN_OUTPUT_H
#define RUN_OUTPUT_H

#include <stdio.h>

#include "base/buffer.h"
#include "sim/world.h"

typedef struct {
    const char *option; /* the option that asked for the file, such as "--trace" */
    const char *path;   /* NULL if no file was asked for; "-" for standard output */
    FILE *stream;       /* a standard stream, or the file while it is being streamed to */
    bool written;       /* something has been written to it, or tried */
    int error;          /* the errno of the first failure, or 0 */
} Output;

/* Makes an Output, without touching any file. A path that leads to standard output, such as
 * /dev/stdout, becomes "-". */
Output output_for(const char *option, const char *path);

/* Fails if writing the output would overwrite the file at `path`. `use` says what that file is for,
 * such as "the arena", for the message. */
bool output_spares(const Output *output, const char *path, const char *use, Problem *problem);

/* Checks that the output can be written, without changing anything. Call it before a game, so that
 * a wrong path is not found only at the end. */
bool output_is_possible(Output *output, Problem *problem);

/* Writes the whole contents at once. An old file is replaced only if that succeeds. */
bool output_write(Output *output, const Buffer *contents, Problem *problem);

/* Opens `stream`, for contents that are too large to keep in memory. After writing to it, call
 * output_check, which returns false once any write has failed. Call output_close at the end. */
bool output_begin_stream(Output *output, Problem *problem);
bool output_check(Output *output);
bool output_close(Output *output, Problem *problem);

/* All the files that the user can ask for. */
typedef struct {
    Output trace, record, screenshot;
} Outputs;

/* The same as output_spares, for all three outputs. `outputs` may be NULL. */
bool outputs_spare(const Outputs *outputs, const char *path, const char *use, Problem *problem);

/* A trace is CSV, with a row for every body at every tick. docs/command-line.md lists its columns.
 */
void trace_header(FILE *file);
void trace_tick(FILE *file, const World *world);

/* Returns the word for a role in the `kind` column of a trace, such as "chaser". */
const char *trace_role(Role role);

#endif
