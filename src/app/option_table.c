#include "app/option_table.h"

#include "base/strings.h"
#include "run/daily.h"

const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_LIST] = {"list", NULL, "list the built-in arenas"},
    [OPTION_WINDOWED] = {"windowed", NULL, "play in a window, this time"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "play fullscreen, this time"},
    [OPTION_SIZE] = {"size", "WxH", "the size of the window, or of a headless screenshot"},
    [OPTION_LOOK] = {"look", "NAME", "neon, or classic for plain circles and lines, this time"},
    [OPTION_DETAIL] = {"detail", "LEVEL", "auto, full, no-bloom, plain, half-size or half-plain"},
    [OPTION_RENDERER] = {"renderer", "NAME", "what draws the window: auto, gpu or cpu"},
    [OPTION_MUTE] = {"mute", NULL, "no sound, this time"},
    [OPTION_SEED] = {"seed", "N", "the random seed; without it each run differs"},
    [OPTION_SET] = {"set", "SECTION.KEY=VALUE", "override one value of the arena; repeatable"},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "apply the arena's [difficulty NAME]"},
    [OPTION_HULL] = {"hull", "NAME", "fly the arena's [hull NAME]"},
    [OPTION_ROUND] = {"round", "N", "play a harder round"},
    [OPTION_PLAYERS] = {"players", "N", "how many ships there are, from 1 to 4"},
    [OPTION_CHECK] = {"check", NULL, "check the arena, and exit"},
    [OPTION_TICKS] = {"ticks", "N", "stop after N ticks, and print the summary"},
    [OPTION_HEADLESS] = {"headless", NULL,
                         "no window, sound or waiting; needs --ticks, --replay or --continue"},
    [OPTION_INPUT] = {"input", "FILE", "play from an input script"},
    [OPTION_AUTOPILOT] = {"autopilot", NULL,
                          "let the built-in pilot fly each ship that has no bot"},
    [OPTION_SKILL] = {"skill", "LEVEL",
                      "the pilot's level: novice, ordinary, good or ace; repeatable"},
    [OPTION_STYLE] = {"style", "NAME", "full, gunner, runner, hider or circler; repeatable"},
    [OPTION_PREFER] = {"prefer", "COLOUR", "the colour of the upgrades that it takes if it can"},
    [OPTION_BOT] = {"bot", "COMMAND", "let a program of yours fly a ship; repeatable"},
    [OPTION_BRAIN] = {"brain", "NAME=COMMAND", "let a program of yours steer one kind of chaser"},
    [OPTION_TRACE] = {"trace", "FILE", "write every body at every tick as CSV; - for stdout"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE", "save the last frame as PNG"},
    [OPTION_RECORD] = {"record", "FILE", "write what is played as a replay, or the lab's quiz"},
    [OPTION_NAME] = {"name", "TEXT", "put your name in the replays and quizzes"},
    [OPTION_REPLAY] = {"replay", "FILE", "watch a replay"},
    [OPTION_GHOST] = {"ghost", "FILE", "race a replay, on its arena and seed"},
    [OPTION_VERIFY] = {"verify", NULL,
                       "mark the replays and quizzes that are named, and print CSV"},
    [OPTION_DAILY] = {"daily", NULL, "play today's sortie, which is the same for everyone"},
    [OPTION_CONTINUE] = {"continue", NULL, "go on with the game that you left unfinished"},
    [OPTION_INSPECT] = {"inspect", NULL, "start with the inspector open"},
    [OPTION_BENCH] = {"bench", NULL, "one tick a frame, no waiting; adds times to the summary"},
    [OPTION_WARM_UP] = {"warm-up", "N", "leave the first N ticks out of those times"},
    [OPTION_VECTORS] = {"vectors", "NAME", "plain, avx2 or avx512; without it, the widest"},
    [OPTION_THREADS] = {"threads", "N", "how many share a crowd's work; without it, up to four"},
    [OPTION_HELP] = {"help", NULL, "show this"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

#define ONE(name) ((uint64_t)1 << OPTION_##name)

/* Sets of options. */
#define CHOOSING_THE_GAME (ONE(SEED) | ONE(DIFFICULTY) | ONE(HULL) | ONE(ROUND) | ONE(PLAYERS))
#define PLAYING_IT (ONE(INPUT) | ONE(AUTOPILOT) | ONE(BOT))
#define BRINGING_THEIR_OWN (ONE(REPLAY) | ONE(GHOST) | ONE(DAILY) | ONE(CONTINUE))

/* For each option, the set of options that cannot be used together with it. */
static const uint64_t CLASHES[OPTION_COUNT] = {
    [OPTION_INPUT] = ONE(AUTOPILOT),
    [OPTION_BOT] = ONE(INPUT),
    [OPTION_FULLSCREEN] = ONE(WINDOWED) | ONE(SIZE),
    [OPTION_REPLAY] = CHOOSING_THE_GAME | ONE(BRAIN) | ONE(SET) | PLAYING_IT | BRINGING_THEIR_OWN,
    [OPTION_GHOST] = CHOOSING_THE_GAME | ONE(SET) | BRINGING_THEIR_OWN,
    [OPTION_DAILY] = CHOOSING_THE_GAME,
    [OPTION_CONTINUE] = CHOOSING_THE_GAME | ONE(BRAIN) | ONE(SET) | PLAYING_IT |
                        BRINGING_THEIR_OWN | ONE(INSPECT) | ONE(CHECK),
    [OPTION_VERIFY] = ~(ONE(HEADLESS) | ONE(MUTE) | ONE(THREADS) | ONE(VECTORS)),
};

static const uint64_t NOT_FOR_THE_LAB = ONE(DIFFICULTY) | ONE(HULL) | ONE(ROUND) | ONE(PLAYERS) |
                                        PLAYING_IT | BRINGING_THEIR_OWN | ONE(TRACE) |
                                        ONE(INSPECT) | ONE(BENCH) | ONE(BRAIN);

/* Returns the name of the first option in `set` that is on the command line, or NULL. */
static const char *first_given(const bool given[OPTION_COUNT], uint64_t set)
{
    for (int option = 0; option < OPTION_COUNT; option++)
        if (given[option] && set >> option & 1)
            return OPTIONS[option].name;
    return NULL;
}

static bool check_clashes(const bool given[OPTION_COUNT], Problem *problem)
{
    for (int option = 0; option < OPTION_COUNT; option++) {
        const char *other = first_given(given, CLASHES[option] & ~((uint64_t)1 << option));
        if (given[option] && other)
            return wrong_input(problem, "--%s and --%s cannot be used together; keep one",
                               OPTIONS[option].name, other);
    }
    return true;
}

static bool check_arena(const Options *options, const bool given[OPTION_COUNT], Problem *problem)
{
    const char *bringer = first_given(given, BRINGING_THEIR_OWN);
    const char *misplaced = first_given(given, NOT_FOR_THE_LAB);
    if (options->word_count > 1)
        return wrong_input(problem, "found two arenas, \"%.200s\" and \"%.200s\"; give one",
                           options->words[0], options->words[1]);
    if (options->setup.brain && !options->arena && !options->lab && !bringer)
        return wrong_input(problem, "--brain needs an arena, such as duel");
    if (options->lab && misplaced)
        return wrong_input(problem, "--%s is for an arena, and the lab is not one", misplaced);
    if (bringer && options->arena && !(options->daily && str_same(options->arena, DAILY_ARENA)))
        return wrong_input(problem, "--%s has its own arena; leave out \"%.200s\"", bringer,
                           options->arena);
    if (!options->arena && !options->lab && !bringer &&
        (options->headless || options->task == TASK_CHECK))
        return wrong_input(problem, "--%s needs an arena, such as classic; --list names them",
                           options->task == TASK_CHECK ? "check" : "headless");
    return true;
}

static bool check_pilot(const Options *options, const bool given[OPTION_COUNT], Problem *problem)
{
    const char *human = first_given(given, ONE(STYLE) | ONE(PREFER));
    if (!given[OPTION_AUTOPILOT] && given[OPTION_SKILL] && !options->arena)
        return wrong_input(problem, "--skill is for the pilot; add --autopilot");
    bool has_human_level = false;
    for (int i = 0; i < options->skill_count; i++)
        has_human_level |= options->skills[i] != SKILL_ACE;
    if (human && !has_human_level)
        return wrong_input(problem, "--%s needs --skill novice, ordinary or good", human);
    return options->bot_count + options->skill_count <= MAX_PLAYERS ||
           wrong_input(problem, "there are bots and pilots for %d ships; the limit is %d",
                       options->bot_count + options->skill_count, MAX_PLAYERS);
}

bool options_fit_together(const Options *options, const bool given[OPTION_COUNT], Problem *problem)
{
    if (options->task == TASK_VERIFY)
        return check_clashes(given, problem) &&
               (options->word_count > 0 ||
                wrong_input(problem, "--verify needs one or more files"));
    if (options->task != TASK_PLAY && options->task != TASK_CHECK)
        return true;
    if (!check_clashes(given, problem) || !check_arena(options, given, problem) ||
        !check_pilot(options, given, problem))
        return false;
    if (options->headless && options->task == TASK_PLAY && !given[OPTION_TICKS] &&
        !options->replay && !options->continues)
        return wrong_input(problem, "--headless needs --ticks N, or it would never stop");
    return true;
}
