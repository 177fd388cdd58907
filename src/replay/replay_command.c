#include "replay/replay_command.h"

#include <inttypes.h>
#include <string.h>

#include "text/number.h"
#include "text/shell_words.h"

static void write_option(Buffer *out, const char *name, const char *value)
{
    if (!value)
        return;
    buffer_print(out, " --%s", name);
    shell_word_write(out, value);
}

void replay_command_write(Buffer *out, const ReplayCommand *command, const char *input)
{
    const Overrides *overrides = &command->overrides;
    buffer_print(out, "shortarc");
    shell_word_write(out, command->arena);
    buffer_print(out, " --seed %" PRIu64, command->seed);
    write_option(out, "difficulty", overrides->difficulty);
    write_option(out, "hull", overrides->hull);
    if (overrides->round > 1)
        buffer_print(out, " --round %d", overrides->round);
    for (int i = 0; i < overrides->set_count; i++)
        write_option(out, "set", overrides->sets[i]);
    write_option(out, "input", input);
    buffer_print(out, " --ticks %d", command->ticks);
}

static bool read_ticks(const char *text, int *ticks, Problem *problem)
{
    double value = 0;
    if (!number_read(text, "its count of ticks", (NumberRule){NUMBER_WHOLE, 0, 1e300}, &value,
                     problem))
        return false;
    if (value > MAX_REPLAY_TICKS)
        return wrong_input(problem,
                           "it claims %.20s ticks, and the limit for a replay is %s, or four hours",
                           text, number_grouped(MAX_REPLAY_TICKS).text);
    *ticks = (int)value;
    return true;
}

static bool read_option(ReplayCommand *command, const char *name, const char *value,
                        const char **sets, Problem *problem)
{
    Overrides *overrides = &command->overrides;
    double round = 0;
    if (strcmp(name, "--seed") == 0)
        return number_read_seed(value, "its seed", &command->seed, problem);
    if (strcmp(name, "--ticks") == 0)
        return read_ticks(value, &command->ticks, problem);
    if (strcmp(name, "--round") == 0) {
        bool good = number_read(value, "its round", (NumberRule){NUMBER_WHOLE, 1, MAX_ROUNDS},
                                &round, problem);
        overrides->round = good ? (int)round : 0;
        return good;
    }
    if (strcmp(name, "--difficulty") == 0)
        overrides->difficulty = value;
    else if (strcmp(name, "--hull") == 0)
        overrides->hull = value;
    else if (strcmp(name, "--set") == 0)
        sets[overrides->set_count++] = value;
    else if (strcmp(name, "--input") != 0)
        return wrong_input(problem, "its command has \"%.40s\", which has no place in a replay",
                           name);
    return true;
}

bool replay_command_read(char *text, ReplayCommand *command, const char **sets, Problem *problem)
{
    bool seeded = false;
    *command = (ReplayCommand){shell_word_next(&text), .overrides.sets = sets, .ticks = -1};
    for (const char *name; (name = shell_word_next(&text));) {
        const char *value = shell_word_next(&text);
        seeded |= strcmp(name, "--seed") == 0;
        if (!value)
            return wrong_input(problem, "its command is cut short, after \"%.40s\"", name);
        if (!read_option(command, name, value, sets, problem))
            return false;
    }
    return (command->arena && seeded && command->ticks >= 0) ||
           wrong_input(problem, "its command lacks the arena, --seed or --ticks");
}
