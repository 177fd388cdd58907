#include "app/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/arguments.h"
#include "text/choice.h"
#include "text/number.h"

typedef enum {
    OPTION_LIST,
    OPTION_WINDOWED,
    OPTION_FULLSCREEN,
    OPTION_SIZE,
    OPTION_DETAIL,
    OPTION_MUTE,
    OPTION_SEED,
    OPTION_SET,
    OPTION_DIFFICULTY,
    OPTION_HULL,
    OPTION_ROUND,
    OPTION_CHECK,
    OPTION_TICKS,
    OPTION_HEADLESS,
    OPTION_INPUT,
    OPTION_AUTOPILOT,
    OPTION_BOT,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_RECORD,
    OPTION_INSPECT,
    OPTION_BENCH,
    OPTION_WARM_UP,
    OPTION_VECTORS,
    OPTION_THREADS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

static const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_LIST] = {"list", NULL, "list the built-in arenas"},
    [OPTION_WINDOWED] = {"windowed", NULL, "play in a window, this time"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "play fullscreen, this time"},
    [OPTION_SIZE] = {"size", "WxH", "the size of the window, or of a headless screenshot"},
    [OPTION_DETAIL] = {"detail", "LEVEL", "auto, full, no-bloom, plain, half-size or half-plain"},
    [OPTION_MUTE] = {"mute", NULL, "no sound, this time"},
    [OPTION_SEED] = {"seed", "N", "the random seed; without it each run differs"},
    [OPTION_SET] = {"set", "SECTION.KEY=VALUE", "override one value of the arena; repeatable"},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "apply the arena's [difficulty NAME]"},
    [OPTION_HULL] = {"hull", "NAME", "fly the arena's [hull NAME]"},
    [OPTION_ROUND] = {"round", "N", "play a harder round"},
    [OPTION_CHECK] = {"check", NULL, "check the arena, and exit"},
    [OPTION_TICKS] = {"ticks", "N", "stop after N ticks, and print the summary"},
    [OPTION_HEADLESS] = {"headless", NULL, "no window, sound or waiting; needs --ticks"},
    [OPTION_INPUT] = {"input", "FILE", "play from an input script"},
    [OPTION_AUTOPILOT] = {"autopilot", NULL, "let the built-in pilot play"},
    [OPTION_BOT] = {"bot", "COMMAND", "let a program of yours play"},
    [OPTION_TRACE] = {"trace", "FILE", "write every body at every tick as CSV; - for stdout"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE", "save the last frame as PNG"},
    [OPTION_RECORD] = {"record", "FILE", "write what is played as an input script"},
    [OPTION_INSPECT] = {"inspect", NULL, "start with the inspector open"},
    [OPTION_BENCH] = {"bench", NULL, "one tick a frame, no waiting; adds times to the summary"},
    [OPTION_WARM_UP] = {"warm-up", "N", "leave the first N ticks out of those times"},
    [OPTION_VECTORS] = {"vectors", "NAME", "plain, avx2 or avx512; without it, the widest"},
    [OPTION_THREADS] = {"threads", "N", "how many share a crowd's work; without it, up to four"},
    [OPTION_HELP] = {"help", NULL, "show this"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

enum {
    MAX_TICKS = 2000000000,
    MAX_THREADS_ASKED = 1024,
    MAX_WINDOW_SIDE = 8192
};

void options_print_help(FILE *file)
{
    fputs("usage: shortarc [ARENA] [options]\n\n"
          "A top-down arena shooter: whatever hunts you turns along the shorter arc.\n"
          "ARENA is a built-in name, the path of an arena file, or lab for the angle lab.\n\n",
          file);
    for (int i = 0; i < OPTION_COUNT; i++)
        fprintf(file, "  --%s %-*s%s\n", OPTIONS[i].name, 22 - (int)strlen(OPTIONS[i].name),
                OPTIONS[i].value ? OPTIONS[i].value : "", OPTIONS[i].help);
    fputs("\nKeys: arrows or WASD fly; Space, Z or Ctrl fires; 1 and 2 switch the AI on and off;\n"
          "Tab opens the inspector; Esc pauses; F11 switches fullscreen.\n",
          file);
}

static bool read_whole(const char *text, const char *what, int low, int high, int *whole,
                       Problem *problem)
{
    double value = 0;
    if (!number_read(text, what, (NumberRule){NUMBER_WHOLE, low, high}, &value, problem))
        return false;
    *whole = (int)value;
    return true;
}

static bool read_size(Options *options, const char *text, Problem *problem)
{
    const char *times = strstr(text, "×");
    const char *by = times ? times : strpbrk(text, "xX");
    char width[32] = "";
    if (!by || !str_append(width, sizeof width, "%.*s", (int)(by - text), text))
        return wrong_input(problem, "--size is \"%.40s\"; write it as 1280x720", text);
    return read_whole(width, "the width of --size", 16, MAX_WINDOW_SIDE, &options->width,
                      problem) &&
           read_whole(by + (times ? strlen("×") : 1), "the height of --size", 16, MAX_WINDOW_SIDE,
                      &options->height, problem);
}

static bool read_seed(RunSetup *setup, const char *text, Problem *problem)
{
    char *end = NULL;
    errno = 0;
    setup->seed = strtoull(text, &end, 10);
    setup->seeded = true;
    return (char_is_digit(*text) && !*end && errno == 0) ||
           wrong_input(
               problem,
               "--seed is \"%.40s\"; it must be a whole number from 0 to 18446744073709551615",
               text);
}

static bool read_vectors(RunSetup *setup, const char *text, Problem *problem)
{
    const char *names[8] = {NULL};
    for (int i = 0; kernels_available(i); i++)
        names[i] = kernels_available(i)->name;
    int index = 0;
    if (!choice_read(names, text, "vectors for this processor:", &index, problem))
        return false;
    setup->kernels = kernels_available(index);
    return true;
}

static bool read_detail(Options *options, const char *text, Problem *problem)
{
    int level = 0;
    options->has_detail =
        choice_read(SETTINGS[SETTING_DETAIL].words, text, "detail", &level, problem);
    options->detail = (DetailLevel)level;
    return options->has_detail;
}

static bool take_value(Options *options, Option option, const char *value, Problem *problem)
{
    switch (option) {
    case OPTION_SIZE:
        return read_size(options, value, problem);
    case OPTION_DETAIL:
        return read_detail(options, value, problem);
    case OPTION_SEED:
        return read_seed(&options->setup, value, problem);
    case OPTION_TICKS:
        return read_whole(value, "--ticks", 0, MAX_TICKS, &options->setup.ticks, problem);
    case OPTION_WARM_UP:
        return read_whole(value, "--warm-up", 0, MAX_TICKS, &options->warm_up, problem);
    case OPTION_VECTORS:
        return read_vectors(&options->setup, value, problem);
    case OPTION_THREADS:
        return read_whole(value, "--threads", 1, MAX_THREADS_ASKED, &options->threads, problem);
    case OPTION_SET:
        options->sets[options->setup.overrides.set_count++] = value;
        break;
    case OPTION_DIFFICULTY:
        options->setup.overrides.difficulty = value;
        break;
    case OPTION_HULL:
        options->setup.overrides.hull = value;
        break;
    case OPTION_ROUND:
        return read_whole(value, "--round", 1, MAX_ROUNDS, &options->setup.overrides.round,
                          problem);
    case OPTION_INPUT:
        options->input = value;
        break;
    case OPTION_BOT:
        options->setup.bot = value;
        break;
    case OPTION_TRACE:
        options->trace = value;
        break;
    case OPTION_RECORD:
        options->record = value;
        break;
    case OPTION_SCREENSHOT:
        options->screenshot = value;
        break;
    default:
        break;
    }
    return true;
}

static Task task_of(const bool given[OPTION_COUNT])
{
    if (given[OPTION_HELP])
        return TASK_HELP;
    if (given[OPTION_VERSION])
        return TASK_VERSION;
    if (given[OPTION_LIST])
        return TASK_LIST;
    return given[OPTION_CHECK] ? TASK_CHECK : TASK_PLAY;
}

static void take_flags(Options *options, const bool given[OPTION_COUNT])
{
    options->headless = given[OPTION_HEADLESS];
    options->mute = given[OPTION_MUTE];
    options->bench = given[OPTION_BENCH];
    options->inspect = given[OPTION_INSPECT];
    options->lab = options->arena && str_same(options->arena, "lab");
    options->arena = options->lab ? NULL : options->arena;
    options->setup.autopilot = given[OPTION_AUTOPILOT];
    options->setup.limited = given[OPTION_TICKS];
    if (given[OPTION_WINDOWED] || given[OPTION_SIZE])
        options->display = DISPLAY_WINDOWED;
    if (given[OPTION_FULLSCREEN])
        options->display = DISPLAY_FULLSCREEN;
    options->task = task_of(given);
}

static bool check_together(const Options *options, const bool given[OPTION_COUNT], Problem *problem)
{
    static const Option CLASHES[][2] = {{OPTION_INPUT, OPTION_AUTOPILOT},
                                        {OPTION_BOT, OPTION_INPUT},
                                        {OPTION_BOT, OPTION_AUTOPILOT},
                                        {OPTION_FULLSCREEN, OPTION_WINDOWED},
                                        {OPTION_FULLSCREEN, OPTION_SIZE}};
    if (options->task != TASK_PLAY && options->task != TASK_CHECK)
        return true;
    for (int i = 0; i < COUNT_OF(CLASHES); i++)
        if (given[CLASHES[i][0]] && given[CLASHES[i][1]])
            return wrong_input(problem, "--%s and --%s cannot be used together; keep one",
                               OPTIONS[CLASHES[i][0]].name, OPTIONS[CLASHES[i][1]].name);
    static const Option FOR_ARENAS[] = {
        OPTION_DIFFICULTY, OPTION_INPUT, OPTION_AUTOPILOT, OPTION_TRACE, OPTION_RECORD,
        OPTION_INSPECT,    OPTION_BENCH, OPTION_BOT,       OPTION_HULL,  OPTION_ROUND};
    for (int i = 0; i < COUNT_OF(FOR_ARENAS); i++)
        if (options->lab && given[FOR_ARENAS[i]])
            return wrong_input(problem, "--%s is for an arena, and the lab is not one",
                               OPTIONS[FOR_ARENAS[i]].name);
    if (!options->arena && !options->lab && (options->headless || options->task == TASK_CHECK))
        return wrong_input(problem, "--%s needs an arena, such as classic; --list names them",
                           options->task == TASK_CHECK ? "check" : "headless");
    if (options->headless && options->task == TASK_PLAY && !given[OPTION_TICKS])
        return wrong_input(problem, "--headless needs --ticks N, or it would never stop");
    return true;
}

static bool unknown_option(const char *word, Problem *problem)
{
    const char *names[OPTION_COUNT + 1] = {NULL};
    for (int i = 0; i < OPTION_COUNT; i++)
        names[i] = OPTIONS[i].name;
    char name[64];
    str_copy(name, sizeof name, word + strspn(word, "-"));
    name[strcspn(name, "=")] = '\0';
    const char *nearest = choice_nearest(names, name);
    if (nearest)
        return wrong_input(problem, "unknown option %.60s; did you mean --%s?", word, nearest);
    return wrong_input(problem, "unknown option %.60s; --help lists them", word);
}

static bool take_arena(Options *options, const char *argument, Problem *problem)
{
    if (options->arena)
        return wrong_input(problem, "found two arenas, \"%.200s\" and \"%.200s\"; give one",
                           options->arena, argument);
    options->arena = argument;
    return true;
}

static bool take(Options *options, Argument argument, bool given[OPTION_COUNT], Problem *problem)
{
    const OptionInfo *option = &OPTIONS[argument.option];
    switch (argument.type) {
    case ARGUMENT_PLAIN:
        return take_arena(options, argument.text, problem);
    case ARGUMENT_OPTION:
        given[argument.option] = true;
        return !argument.text || take_value(options, argument.option, argument.text, problem);
    case ARGUMENT_HELP:
        given[OPTION_HELP] = true;
        break;
    case ARGUMENT_UNKNOWN:
        return unknown_option(argument.text, problem);
    case ARGUMENT_LACKS_VALUE:
        return wrong_input(problem, "--%s needs a value: %s", option->name, option->value);
    case ARGUMENT_TAKES_NO_VALUE:
        return wrong_input(problem, "--%s takes no value", option->name);
    case ARGUMENT_END:
        break;
    }
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Problem *problem)
{
    *options = (Options){.sets = calloc((size_t)argc + 1, sizeof(char *))};
    options->setup.overrides.sets = options->sets;
    if (!options->sets)
        return machine_failed(problem, "not enough memory to start");

    bool given[OPTION_COUNT] = {false};
    Arguments arguments = {argc, argv, OPTIONS, OPTION_COUNT};
    for (Argument argument; (argument = arguments_next(&arguments)).type != ARGUMENT_END;)
        if (!take(options, argument, given, problem))
            return false;
    take_flags(options, given);
    return check_together(options, given, problem);
}

void options_free(Options *options)
{
    free((void *)options->sets);
}
