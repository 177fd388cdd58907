/* A bot is a program of the user's that flies one ship. docs/bots.md describes what it is sent and
 * what it answers.
 *
 * For each tick, call bot_ask, call bot_await until it returns true, play the tick with
 * Bot.actions, and call bot_next_tick. */
#ifndef RUN_BOT_H
#define RUN_BOT_H

#include "base/buffer.h"
#include "run/external_program.h"
#include "sim/world.h"

/* A running bot, and its answer for the coming tick. Initialise it to zero. */
typedef struct {
    ExternalProgram program;
    int ship;      /* the index of the ship that it flies */
    bool asked;    /* the bot has been sent the state for the coming tick */
    bool answered; /* the bot has answered, so `actions` are for the coming tick */
    Actions actions;
} Bot;

bool bot_start(Bot *bot, const char *command, const Arena *arena, int ship, Problem *problem);
void bot_stop(Bot *bot);

/* Sends the bot the state for the coming tick, unless that has been done. */
void bot_ask(Bot *bot, const World *world);

/* Waits up to `seconds` for the coming tick's actions. Returns whether they have come.
 * It sets `problem` only if they never will. */
bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem);

/* Clears the bot's answer. Call it after each tick. */
void bot_next_tick(Bot *bot);

/* Appends to `out` the lines that a bot is sent once, at the start of a game. They have the arena's
 * size, the value of its `edges` key, and its course. */
void briefing_of_arena(Buffer *out, const Arena *arena);

/* Appends to `out` the text that describes the game to a bot before each tick. It has the score,
 * the walls, and the bodies that are nearest to the player's ship. */
void briefing_of_tick(Buffer *out, const World *world, const Player *player);

#endif
