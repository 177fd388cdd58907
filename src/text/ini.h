/* Splits one line of an INI file into its parts. It knows only the syntax, and leaves the meaning
 * of sections and keys to its caller. Use textfile.h to read the file and to step through its
 * lines. */
#ifndef TEXT_INI_H
#define TEXT_INI_H

#include "base/problem.h"

#include <stddef.h>

typedef enum {
    INI_BLANK,   /* an empty line, or one with only a comment */
    INI_SECTION, /* [name] or [name value] */
    INI_ENTRY,   /* name = value, or name: value */
} IniType;

typedef struct {
    IniType type;
    char *name;        /* the key or the section's first word, in lower case */
    char *value;       /* without its quotes or comment; it may be empty */
    size_t comment_at; /* the offset in the line of an entry's comment, or 0 if it has none */
    /* The comment may have been meant as part of the value, as in "Level #2" or "go; stop". */
    bool comment_is_doubtful;
} IniLine;

/* Parses a line. It changes `text` in place, and the strings in *line point into it. */
bool ini_parse(char *text, IniLine *line, Problem *problem);

/* If a value is enclosed in straight or curly quotes, removes them in place. Returns the value. */
char *ini_unquote(char *value);

#endif
