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

/* A running bot, and its answer for the coming tick. Initialise it to zero. */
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

/* Appends to `out` the line that a bot is sent once, at the start of a game. It has the arena's
 * size and the value of its `edges` key. */
void briefing_of_arena(Buffer *out, const Arena *arena);

/* Appends to `out` the text that describes the game to a bot before each tick. It has the score,
 * the walls, and the bodies that are nearest to the ship.  */
void briefing_of_tick(Buffer *out, const World *world);

#endif
