#include "app/options.h"

#include <stdlib.h>
#include <string.h>

#include "app/option_table.h"
#include "base/strings.h"
#include "lab/lab.h"
#include "platform/arguments.h"
#include "text/choice.h"
#include "text/color.h"
#include "text/number.h"

enum {
    MAX_TICKS = 2000000000,
    MAX_THREADS_ASKED = 1024,
    MAX_WINDOW_SIDE = 8192
};

void options_print_help(FILE *file)
{
    fputs("usage: shortarc [ARENA] [options]\n       shortarc --verify FILE...\n\n"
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

static bool read_size(Options *options, const char *text, Problem *problem)
{
    const char *times = strstr(text, "×");
    const char *by = times ? times : strpbrk(text, "xX");
    char width[32] = "";
    if (!by || !str_append(width, sizeof width, "%.*s", (int)(by - text), text))
        return wrong_input(problem, "--size is \"%.40s\"; write it as 1280x720", text);
    return number_read_whole(width, "the width of --size", 16, MAX_WINDOW_SIDE, &options->width,
                             problem) &&
           number_read_whole(by + (times ? strlen("×") : 1), "the height of --size", 16,
                             MAX_WINDOW_SIDE, &options->height, problem);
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

static bool read_name(Options *options, const char *text, Problem *problem)
{
    bool fits = str_copy(options->name, sizeof options->name, text);
    str_make_printable(options->name);
    options->setup.player_name = options->name[0] ? options->name : NULL;
    return fits || wrong_input(problem, "--name is too long; the limit is %d bytes", TEXT_SIZE - 1);
}

/* Reads an option that overrides the setting of the same name, for this run of the program. */
static bool read_setting(Options *options, Setting setting, const char *text, Problem *problem)
{
    int value = 0;
    if (!choice_read(SETTINGS[setting].words, text, SETTINGS[setting].name, &value, problem))
        return false;
    if (setting == SETTING_LOOK)
        options->look = (LookName)value;
    else if (setting == SETTING_DETAIL)
        options->detail = (DetailLevel)value;
    else
        options->renderer = (RendererName)value;
    return true;
}

static bool read_pilot(Options *options, Option option, const char *text, Problem *problem)
{
    PilotSetup *pilot = &options->pilot;
    int index = 0;
    float alpha = 1;
    if (option == OPTION_PREFER) {
        pilot->has_favourite = true;
        return color_read(text, &pilot->favourite, &alpha, problem);
    }
    if (!choice_read(option == OPTION_SKILL ? SKILL_NAMES : STYLE_NAMES, text, OPTIONS[option].name,
                     &index, problem))
        return false;
    if ((option == OPTION_STYLE ? options->style_count : options->skill_count) == MAX_PLAYERS)
        return wrong_input(problem, "found more than %d of --%s; give one for each ship",
                           MAX_PLAYERS, OPTIONS[option].name);
    if (option == OPTION_STYLE)
        options->styles[options->style_count++] = (PilotStyle)index;
    else
        options->skills[options->skill_count++] = (Skill)index;
    return true;
}

static bool read_bot(Options *options, const char *command, Problem *problem)
{
    if (options->bot_count == MAX_PLAYERS)
        return wrong_input(problem, "found more than %d bots; give one for each ship", MAX_PLAYERS);
    options->setup.crew.seats[options->bot_count++] = (Seat){FLIER_BOT, .bot = command};
    return true;
}

/* Gives the values of --skill and --style to the ships after the bots', in order. The last of each
 * also serves any further ships. */
static void seat_pilots(Options *options)
{
    for (int i = 0; options->bot_count + i < MAX_PLAYERS && options->skill_count > 0; i++) {
        Seat *seat = &options->setup.crew.seats[options->bot_count + i];
        const Skill skill = options->skills[SDL_min(i, options->skill_count - 1)];
        seat->flier = i < options->skill_count ? FLIER_PILOT : FLIER_PERSON;
        seat->pilot = skill == SKILL_ACE ? (PilotSetup){0} : options->pilot;
        seat->pilot.skill = skill;
        if (skill != SKILL_ACE && options->style_count > 0)
            seat->pilot.style = options->styles[SDL_min(i, options->style_count - 1)];
    }
}

static bool take_value(Options *options, Option option, const char *value, Problem *problem)
{
    switch (option) {
    case OPTION_SIZE:
        return read_size(options, value, problem);
    case OPTION_LOOK:
        return read_setting(options, SETTING_LOOK, value, problem);
    case OPTION_DETAIL:
        return read_setting(options, SETTING_DETAIL, value, problem);
    case OPTION_RENDERER:
        return read_setting(options, SETTING_RENDERER, value, problem);
    case OPTION_SEED:
        options->setup.seeded = true;
        return number_read_seed(value, "--seed", &options->setup.seed, problem);
    case OPTION_TICKS:
        return number_read_whole(value, "--ticks", 0, MAX_TICKS, &options->setup.ticks, problem);
    case OPTION_WARM_UP:
        return number_read_whole(value, "--warm-up", 0, MAX_TICKS, &options->warm_up, problem);
    case OPTION_VECTORS:
        return read_vectors(&options->setup, value, problem);
    case OPTION_THREADS:
        return number_read_whole(value, "--threads", 1, MAX_THREADS_ASKED, &options->threads,
                                 problem);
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
        return number_read_whole(value, "--round", 1, MAX_ROUNDS, &options->setup.overrides.round,
                                 problem);
    case OPTION_PLAYERS:
        return number_read_whole(value, "--players", 1, MAX_PLAYERS,
                                 &options->setup.overrides.players, problem);
    case OPTION_NAME:
        return read_name(options, value, problem);
    case OPTION_REPLAY:
        options->replay = value;
        break;
    case OPTION_GHOST:
        options->ghost = value;
        break;
    case OPTION_INPUT:
        options->input = value;
        break;
    case OPTION_SKILL:
    case OPTION_STYLE:
    case OPTION_PREFER:
        return read_pilot(options, option, value, problem);
    case OPTION_BOT:
        return read_bot(options, value, problem);
    case OPTION_BRAIN:
        if (options->setup.brain)
            return wrong_input(problem, "found two brains; give one");
        options->setup.brain = value;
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
    if (given[OPTION_VERIFY])
        return TASK_VERIFY;
    return given[OPTION_CHECK] ? TASK_CHECK : TASK_PLAY;
}

/* Makes the program headless if the options ask for the lab's worksheet or answer key, because
 * printing those needs no window and no ticks. */
static void imply_headless_for_paper(Options *options, bool given[OPTION_COUNT])
{
    Lab lab = lab_default();
    Problem ignored; /* Any mistake is found again, and reported, when the lab opens. */
    const Overrides *overrides = &options->setup.overrides;
    if (options->lab && lab_apply_sets(&lab, overrides->sets, overrides->set_count, &ignored) &&
        lab_prints_paper(&lab) && options->display == DISPLAY_AS_USUAL)
        options->headless = options->setup.limited = given[OPTION_TICKS] = true;
}

static void take_flags(Options *options, const bool given[OPTION_COUNT])
{
    options->headless = given[OPTION_HEADLESS];
    options->mute = given[OPTION_MUTE];
    options->bench = given[OPTION_BENCH];
    options->inspect = given[OPTION_INSPECT];
    options->has_look = given[OPTION_LOOK];
    options->has_detail = given[OPTION_DETAIL];
    options->has_renderer = given[OPTION_RENDERER];
    options->daily = given[OPTION_DAILY];
    options->continues = given[OPTION_CONTINUE];
    options->arena = options->word_count > 0 ? options->words[0] : NULL;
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

static bool take(Options *options, Argument argument, bool given[OPTION_COUNT], Problem *problem)
{
    const OptionInfo *option = &OPTIONS[argument.option];
    switch (argument.type) {
    case ARGUMENT_PLAIN:
        options->words[options->word_count++] = argument.text;
        break;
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
    *options = (Options){.sets = calloc((size_t)argc + 1, sizeof(char *)),
                         .words = calloc((size_t)argc + 1, sizeof(char *))};
    options->setup.overrides.sets = options->sets;
    if (!options->sets || !options->words)
        return machine_failed(problem, "not enough memory to start");

    bool given[OPTION_COUNT] = {false};
    Arguments arguments = {argc, argv, OPTIONS, OPTION_COUNT};
    for (Argument argument; (argument = arguments_next(&arguments)).type != ARGUMENT_END;)
        if (!take(options, argument, given, problem))
            return false;
    take_flags(options, given);
    seat_pilots(options);
    imply_headless_for_paper(options, given);
    return options_fit_together(options, given, problem);
}

void options_free(Options *options)
{
    free((void *)options->sets);
    free((void *)options->words);
}

Workers *options_start_workers(const Options *options)
{
    const int most_that_pay = 4; /* More threads gain nothing, as memory speed is then the limit. */
    int asked = SDL_min(options->threads, MAX_WORKERS);
    Workers *workers = workers_start(asked > 0 ? asked : SDL_min(SDL_GetCPUCount(), most_that_pay));
    if (workers_count(workers) < asked)
        fprintf(stderr, "shortarc: cannot start %d threads; going on with %d\n", asked,
                workers_count(workers));
    return workers;
}
