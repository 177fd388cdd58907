/* Reads and writes input scripts. A script is text that says which actions are held in which ticks,
 * with lines such as "1..30 thrust fire", or "1..30 p2 left" for the second ship. The input of a
 * replay is stored in the same form. docs/command-line.md describes the format.
 *
 * Load a script, check it with script_fits, and then call script_all_actions for each tick. To tune
 * a kind means to change its speed, its turn or its steering mistake during a game. */
#ifndef INPUT_SCRIPT_H
#define INPUT_SCRIPT_H

#include "arena/arena.h"
#include "base/buffer.h"
#include "base/problem.h"
#include "sim/actions.h"

enum {
    MAX_SCRIPT_LINES = 1000000,
    MAX_SCRIPT_MEGABYTES = 16,
    MAX_REPLAY_FILE_MEGABYTES = 72 /* room for the most lines, each as long as a replay's can be */
};

typedef struct Script Script;

/* Reads a script from a file. Returns NULL with a problem if it cannot. */
Script *script_load(const char *path, Problem *problem);

/* Like script_load, for text in memory, which it changes. `path` names it in error messages. */
Script *script_parse(char *text, const char *path, Problem *problem);
void script_free(Script *script);

/* Checks that the arena has every kind that the script tunes, and every ship that it flies. */
bool script_fits(const Script *script, const Arena *arena, Problem *problem);

/* Returns the actions for a tick, counting from 1. The script must have passed script_fits. `arena`
 * may be NULL if the script tunes nothing. */
TickActions script_all_actions(const Script *script, const Arena *arena, int tick);

/* Like script_all_actions, for the first ship alone. */
static inline Actions script_actions(const Script *script, const Arena *arena, int tick)
{
    return script_all_actions(script, arena, tick).ships[0];
}

/* Reads a line of actions without tick numbers, as a bot sends it. The line may be empty. The text
 * is changed in place. */
bool script_read_actions(char *text, const Arena *arena, Actions *actions, Problem *problem);

/* Appends the line that holds these actions from tick `first` to tick `last`, for the ship with
 * this index. It appends nothing if no action is held. */
void script_write_line(Buffer *out, const Arena *arena, int ship, int first, int last,
                       Actions actions);

/* Appends the line that records how an external program steered chasers in one tick. */
void script_write_steers(Buffer *out, int tick, Steers steers);

#endif
