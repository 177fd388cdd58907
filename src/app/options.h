/* The command line. See docs/command-line.md. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "run/run.h"
#include "store/settings.h"

typedef enum {
    TASK_PLAY,
    TASK_CHECK,
    TASK_VERIFY,
    TASK_LIST,
    TASK_HELP,
    TASK_VERSION
} Task;

typedef enum {
    DISPLAY_AS_USUAL,
    DISPLAY_WINDOWED,
    DISPLAY_FULLSCREEN
} DisplayMode;

/* The parsed command line. Its string pointers point into argv. */
typedef struct {
    Task task;
    const char **words; /* the arguments that are not options: an arena, or the files to verify */
    int word_count;
    const char *arena;
    RunSetup setup;
    const char **sets;
    /* What --bot, --skill, --style and --prefer gave, from which `setup.crew` is made. */
    int bot_count, skill_count, style_count;
    Skill skills[MAX_PLAYERS];
    PilotStyle styles[MAX_PLAYERS];
    PilotSetup pilot;
    const char *input, *trace, *screenshot, *record, *replay, *ghost;
    char name[TEXT_SIZE];
    DisplayMode display;
    int width, height; /* 0 if not given */
    bool has_look;
    LookName look;
    bool has_detail;
    DetailLevel detail;
    bool has_renderer;
    RendererName renderer;
    bool lab; /* the lab was asked for, so `arena` is NULL */
    bool headless, mute, bench, inspect, daily, continues;
    int warm_up; /* ticks that --bench does not time */
    int threads; /* 0 if not given */
} Options;

bool options_parse(Options *options, int argc, char **argv, Problem *problem);
void options_free(Options *options);
void options_print_help(FILE *file);

/* Starts the worker threads: as many as --threads asks for, or else a number that suits the
 * machine. It warns the user if the system refuses some of them. */
Workers *options_start_workers(const Options *options);

#endif
