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

/* Its strings are those of argv. */
typedef struct {
    Task task;
    const char **words; /* those that are no option: an arena, or the files to verify */
    int word_count;
    const char *arena;
    RunSetup setup;
    const char **sets;
    const char *input, *trace, *screenshot, *record, *replay, *ghost;
    char name[TEXT_SIZE];
    DisplayMode display;
    int width, height; /* 0 if not given */
    bool has_look;
    LookName look;
    bool has_detail;
    DetailLevel detail;
    bool lab; /* then there is no arena */
    bool headless, mute, bench, inspect, daily, continues;
    int warm_up; /* ticks that --bench does not time */
    int threads; /* 0 if not given */
} Options;

bool options_parse(Options *options, int argc, char **argv, Problem *problem);
void options_free(Options *options);
void options_print_help(FILE *file);

/* As many as were asked for, or else as suit the machine. It tells of any that cannot be had. */
Workers *options_start_workers(const Options *options);

#endif
