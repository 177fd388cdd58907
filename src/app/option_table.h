/* The table of command-line options, and the check of which ones may be combined. Only options.c
 * includes this. */
#ifndef APP_OPTION_TABLE_H
#define APP_OPTION_TABLE_H

#include "app/options.h"
#include "platform/arguments.h"

typedef enum {
    OPTION_LIST,
    OPTION_WINDOWED,
    OPTION_FULLSCREEN,
    OPTION_SIZE,
    OPTION_LOOK,
    OPTION_DETAIL,
    OPTION_RENDERER,
    OPTION_MUTE,
    OPTION_SEED,
    OPTION_SET,
    OPTION_DIFFICULTY,
    OPTION_HULL,
    OPTION_ROUND,
    OPTION_PLAYERS,
    OPTION_CHECK,
    OPTION_TICKS,
    OPTION_HEADLESS,
    OPTION_INPUT,
    OPTION_AUTOPILOT,
    OPTION_SKILL,
    OPTION_STYLE,
    OPTION_PREFER,
    OPTION_BOT,
    OPTION_BRAIN,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_RECORD,
    OPTION_NAME,
    OPTION_REPLAY,
    OPTION_GHOST,
    OPTION_VERIFY,
    OPTION_DAILY,
    OPTION_CONTINUE,
    OPTION_INSPECT,
    OPTION_BENCH,
    OPTION_WARM_UP,
    OPTION_VECTORS,
    OPTION_THREADS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

extern const OptionInfo OPTIONS[OPTION_COUNT];

bool options_fit_together(const Options *options, const bool given[OPTION_COUNT], Problem *problem);

#endif
