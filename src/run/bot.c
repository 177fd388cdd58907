#include "run/bot.h"

#include <stdlib.h>

#include "base/strings.h"
#include "input/script.h"
#include "run/briefing.h"

bool bot_start(Bot *bot, const char *command, const Arena *arena, Problem *problem)
{
    Buffer text = {0};
    bot_stop(bot);
    if (!partner_start(&bot->partner, "bot", "answer each \"go\" with one line", command, problem))
        return false;
    briefing_of_arena(&text, arena);
    partner_send(&bot->partner, &text);
    return true;
}

void bot_stop(Bot *bot)
{
    partner_stop(&bot->partner);
    *bot = (Bot){0};
}

static bool take_answer(Bot *bot, const World *world, const char *line, Problem *problem)
{
    Problem cause;
    char words[MAX_CHILD_LINE];
    str_copy(words, sizeof words, line);
    return script_read_actions(words, world->arena, &bot->actions, &cause) ||
           partner_said_nonsense(&bot->partner, world->state.tick, line, &cause, problem);
}

bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem)
{
    if (bot->answered)
        return true;
    if (!bot->asked) {
        Buffer text = {0};
        briefing_of_tick(&text, world);
        partner_send(&bot->partner, &text);
        bot->asked = true;
    }
    char *line = partner_listen(&bot->partner, seconds, world->state.tick, problem);
    bot->answered = line && take_answer(bot, world, line, problem);
    free(line);
    return bot->answered;
}

void bot_next_tick(Bot *bot)
{
    bot->asked = bot->answered = false;
}
