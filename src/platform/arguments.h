/* The command line, an argument at a time. What the options mean is up to the caller. */
#ifndef PLATFORM_ARGUMENTS_H
#define PLATFORM_ARGUMENTS_H

#include <stdbool.h>

enum {
    MAX_OPTIONS = 64
};

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value, or NULL if it takes none */
    const char *help;
} OptionInfo;

typedef enum {
    ARGUMENT_END,
    ARGUMENT_PLAIN,
    ARGUMENT_OPTION,
    ARGUMENT_HELP, /* -h */
    ARGUMENT_UNKNOWN,
    ARGUMENT_LACKS_VALUE,
    ARGUMENT_TAKES_NO_VALUE,
} ArgumentType;

typedef struct {
    ArgumentType type;
    int option;       /* its index in the table */
    const char *text; /* an option's value, or NULL; for a plain or unknown one, itself */
} Argument;

/* Starts as all zeros, but for the first four. A process can go through its arguments only once. */
typedef struct {
    int argc;
    char **argv;
    const OptionInfo *options;
    int option_count;
    bool only_plain_left;
} Arguments;

/* An option's name must be given whole: if its start were enough, a later option could break a
 * script that works today. */
Argument arguments_next(Arguments *arguments);

#endif
