/* Splits the command line into options and plain arguments. Fill in an Arguments with a table of
 * the options, and call arguments_next until it returns ARGUMENT_END. What each option means is up
 * to the caller. */
#ifndef PLATFORM_ARGUMENTS_H
#define PLATFORM_ARGUMENTS_H

#include <stdbool.h>

enum {
    MAX_OPTIONS = 64
};

typedef struct {
    const char *name;  /* The option's name, without the two dashes. */
    const char *value; /* What --help calls the option's value, or NULL if it takes none. */
    const char *help;
} OptionInfo;

typedef enum {
    ARGUMENT_END,
    ARGUMENT_PLAIN,
    ARGUMENT_OPTION,
    ARGUMENT_HELP, /* The short option -h. */
    ARGUMENT_UNKNOWN,
    ARGUMENT_LACKS_VALUE,
    ARGUMENT_TAKES_NO_VALUE,
} ArgumentType;

typedef struct {
    ArgumentType type;
    int option; /* The option's index in the table of options. */
    /* An option's value, or NULL. For a plain or unknown argument, its own text. */
    const char *text;
} Argument;

/* Set the first four fields, and leave the rest false. Only one Arguments can be read at a time,
 * because getopt_long keeps its place in global variables. */
typedef struct {
    int argc;
    char **argv;
    const OptionInfo *options;
    int option_count;
    bool has_started;
    bool only_plain_left;
} Arguments;

/* Returns the next argument. An option's name must be typed in full. If abbreviations were
 * accepted, adding an option could make one ambiguous, and break a user's script. */
Argument arguments_next(Arguments *arguments);

#endif
