/* The syntax of INI text, one line at a time. What the lines mean is up to the caller. */
#ifndef TEXT_INI_H
#define TEXT_INI_H

#include "base/problem.h"

#include <stddef.h>

typedef enum {
    INI_BLANK,   /* or only a comment */
    INI_SECTION, /* [name] or [name value] */
    INI_ENTRY,   /* name = value, or name: value */
} IniType;

typedef struct {
    IniType type;
    char *name;               /* in lower case */
    char *value;              /* without quotes or comment; may be empty */
    size_t comment_at;        /* of an entry: where in the line its comment began, or 0 */
    bool comment_is_doubtful; /* its sign lacks a space on one side, as in "Level #2" or "go; stop"
                               */
} IniLine;

/* Cuts a line into its parts, in place. */
bool ini_parse(char *text, IniLine *line, Problem *problem);

/* Takes one pair of quotes, straight or curly, off a value that has them at both ends. */
char *ini_unquote(char *value);

#endif
