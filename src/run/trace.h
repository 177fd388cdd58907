/* Traces: every body at every tick, as CSV. See docs/command-line.md. */
#ifndef RUN_TRACE_H
#define RUN_TRACE_H

#include <stdio.h>

#include "sim/world.h"

void trace_header(FILE *file);
void trace_tick(FILE *file, const World *world);

const char *trace_role(Role role); /* the word in the `kind` column */

#endif
