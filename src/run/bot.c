#include "run/bot.h"

#include <stdlib.h>
#include <string.h>

#include "input/script.h"
#include "run/briefing.h"
#include "text/textfile.h"

static const double SECONDS_OF_PATIENCE = 2;

bool bot_start(Bot *bot, const char *command, const Arena *arena, Problem *problem)
{
    Buffer text = {0};
    bot_stop(bot);
    bot->child = child_start(command, problem);
    briefing_of_arena(&text, arena);
    if (bot->child)
        child_send(bot->child, &text);
    buffer_free(&text);
    return bot->child != NULL;
}

void bot_stop(Bot *bot)
{
    child_stop(bot->child);
    *bot = (Bot){0};
}

static bool take_answer(Bot *bot, const World *world, char *line, Problem *problem)
{
    Problem cause;
    line[strcspn(line, "\r")] = '\0';
    char *text = textfile_decode(line, strlen(line), "it", &cause);
    bool good = text && script_read_actions(text, world->arena, &bot->actions, &cause);
    free(text);
    return good || wrong_input(problem, "in tick %d the bot said \"%.80s\": %.800s",
                               world->state.tick, line, cause.message);
}

bool bot_await(Bot *bot, const World *world, double seconds, Problem *problem)
{
    char line[MAX_CHILD_LINE];
    if (bot->answered)
        return true;
    if (!bot->asked) {
        Buffer text = {0};
        briefing_of_tick(&text, world);
        child_send(bot->child, &text);
        buffer_free(&text);
        bot->asked = true;
    }
    switch (child_listen(bot->child, seconds, line)) {
    case CHILD_SPOKE:
        bot->answered = take_answer(bot, world, line, problem);
        break;
    case CHILD_IS_SILENT:
        bot->seconds_silent += seconds;
        break;
    case CHILD_NEVER_STARTED:
        return wrong_input(problem,
                           "in tick %d the bot could not be started; check the command after --bot",
                           world->state.tick);
    case CHILD_HAS_ENDED:
        return wrong_input(
            problem,
            "in tick %d the bot ended without an answer; it must write a line after every \"go\"",
            world->state.tick);
    }
    return bot->answered;
}

void bot_next_tick(Bot *bot)
{
    bot->asked = bot->answered = false;
    bot->seconds_silent = 0;
}

bool bot_tell_of_silence(Bot *bot, Problem *notice)
{
    if (bot->told_of_silence || bot->seconds_silent < SECONDS_OF_PATIENCE)
        return false;
    problem_set(
        notice, STATUS_DONE,
        "waiting for the bot; it must answer each \"go\" with one line, and flush its output");
    bot->told_of_silence = true;
    return true;
}
