/* Every system that the game is built for has getopt_long. */
#include "platform/arguments.h"

#include <assert.h>
#include <getopt.h>
#include <string.h>

#include "base/strings.h"

/* What getopt_long returns. */
enum {
    CODE_END = -1,
    CODE_PLAIN = 1,
    CODE_HELP = 'h',
    CODE_LACKS_VALUE = ':',
    CODE_WRONG = '?',
    CODE_FIRST_OPTION = 256,
};

static int next_code(const Arguments *arguments)
{
    assert(arguments->option_count <= MAX_OPTIONS);
    struct option table[MAX_OPTIONS + 1] = {{0}};
    for (int i = 0; i < arguments->option_count; i++) {
        const OptionInfo *option = &arguments->options[i];
        table[i] = (struct option){option->name, option->value ? required_argument : no_argument,
                                   NULL, CODE_FIRST_OPTION + i};
    }
    return getopt_long(arguments->argc, arguments->argv, "-:h", table, NULL);
}

static Argument next_plain(Arguments *arguments)
{
    arguments->only_plain_left = true;
    if (optind >= arguments->argc)
        return (Argument){ARGUMENT_END};
    return (Argument){ARGUMENT_PLAIN, .text = arguments->argv[optind++]};
}

static bool names_whole(const char *word, const char *name)
{
    return str_starts_with(word + strlen("--"), name);
}

Argument arguments_next(Arguments *arguments)
{
    if (!arguments->has_started)
        optind = 0; /* This makes getopt_long forget any earlier command line. */
    int place = arguments->has_started ? optind : 1;
    arguments->has_started = true;
    int code = arguments->only_plain_left ? CODE_END : next_code(arguments);
    if (code == CODE_END)
        return next_plain(arguments);
    if (code == CODE_PLAIN)
        return (Argument){ARGUMENT_PLAIN, .text = optarg};
    if (code == CODE_HELP)
        return (Argument){ARGUMENT_HELP};

    const char *word = arguments->argv[place];
    int option =
        (code == CODE_WRONG || code == CODE_LACKS_VALUE ? optopt : code) - CODE_FIRST_OPTION;
    if (option < 0 || !names_whole(word, arguments->options[option].name))
        return (Argument){ARGUMENT_UNKNOWN, .text = word};
    if (code == CODE_LACKS_VALUE)
        return (Argument){ARGUMENT_LACKS_VALUE, option};
    if (code == CODE_WRONG)
        return (Argument){ARGUMENT_TAKES_NO_VALUE, option};
    return (Argument){ARGUMENT_OPTION, option, optarg};
}
