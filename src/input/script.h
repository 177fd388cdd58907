/* Input scripts: text that says which actions are held in which ticks. See docs/command-line.md. */
#ifndef INPUT_SCRIPT_H
#define INPUT_SCRIPT_H

#include "sim/actions.h"
#include "text/problem.h"

typedef struct Script Script;

extern const char *const ACTION_NAMES[];

/* Both return NULL with a problem. script_parse cuts up its text. */
Script *script_load(const char *path, Problem *problem);
Script *script_parse(char *text, const char *path, Problem *problem);
void script_free(Script *script);

/* The first tick is 1. */
Actions script_actions(const Script *script, int tick);

#endif
