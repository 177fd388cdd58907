/* Input scripts: text that says which actions are held in which ticks. See docs/command-line.md. */
#ifndef INPUT_SCRIPT_H
#define INPUT_SCRIPT_H

#include "arena/arena.h"
#include "base/buffer.h"
#include "base/problem.h"
#include "sim/actions.h"

enum {
    MAX_SCRIPT_MEGABYTES = 16
};

typedef struct Script Script;

extern const char *const ACTION_NAMES[];
extern const char *const MISTAKE_NAMES[];

/* Both return NULL with a problem. script_parse cuts up its text. */
Script *script_load(const char *path, Problem *problem);
Script *script_parse(char *text, const char *path, Problem *problem);
void script_free(Script *script);

/* Whether the arena has every kind that the script tunes. */
bool script_fits(const Script *script, const Arena *arena, Problem *problem);

/* The first tick is 1. The script must fit the arena, which may be NULL if nothing is tuned. */
Actions script_actions(const Script *script, const Arena *arena, int tick);

/* Reads the actions of one line that has no ticks, and may be empty. It cuts up the text. */
bool script_read_actions(char *text, const Arena *arena, Actions *actions, Problem *problem);

/* Writes the line that holds these actions for these ticks; nothing if there are none. */
void script_write_line(Buffer *out, const Arena *arena, int first, int last, Actions actions);

void script_write_steers(Buffer *out, int tick, Steers steers);

#endif
