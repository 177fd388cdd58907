/* A program of the user's that flies the ship. See docs/bots.md. */
#ifndef RUN_BOT_H
#define RUN_BOT_H

#include "base/buffer.h"
#include "run/external_program.h"
#include "sim/world.h"

/* Starts as all zeros. */
typedef struct {
    ExternalProgram program;
    bool asked;    /* it has been sent this tick */
    bool answered; /* then `actions` are for the coming tick */
    Actions actions;

} Bot;

bool bot_start(Bot *bot, const char *command, const Arena *arena, Problem *problem);
void bot_stop(Bot *bot);

/* Asks for the coming tick's actions, and waits for them this long at most. Returns whether they
 * have come. If they never will, `problem` says why; otherwise it is left alone. */
bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem);

/* Once they have been used. */
void bot_next_tick(Bot *bot);

/* What a bot is told. See docs/bots.md. */

void briefing_of_arena(Buffer *out, const Arena *arena);
void briefing_of_tick(Buffer *out, const World *world);

#endif
