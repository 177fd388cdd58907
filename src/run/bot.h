/* A bot is a program of the user's that flies the ship. docs/bots.md describes what it is sent and
 * what it answers.
 *
 * For each tick, call bot_await until it returns true, play the tick with Bot.actions, and call
 * bot_next_tick. */
#ifndef RUN_BOT_H
#define RUN_BOT_H

#include "base/buffer.h"
#include "run/external_program.h"
#include "sim/world.h"

/* It starts as all zeros. */
typedef struct {
    ExternalProgram program;
    bool asked;    /* the bot has been sent the state for the coming tick */
    bool answered; /* the bot has answered, so `actions` are for the coming tick */
    Actions actions;

} Bot;

bool bot_start(Bot *bot, const char *command, const Arena *arena, Problem *problem);
void bot_stop(Bot *bot);

/* Asks the bot for the coming tick's actions, and waits up to `seconds` for them. Returns whether
 * they have come. It sets `problem` only if they never will. */
bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem);

/* Clears the bot's answer. Call it after each tick. */
void bot_next_tick(Bot *bot);

/* Adds the line that a bot is sent once, at the start: the arena's size and its kind of edges. */
void briefing_of_arena(Buffer *out, const Arena *arena);

/* Adds the lines that a bot is sent before each tick: the nearest bodies, the walls and the score.
 */
void briefing_of_tick(Buffer *out, const World *world);

#endif
