#include "text/csv.h"

#include <string.h>

#include "base/strings.h"

void csv_add_text(Buffer *out, const char *text)
{
    char printable[PATH_SIZE];
    str_copy(printable, sizeof printable, text);
    str_make_printable(printable);
    bool quoted = strpbrk(printable, ",;\"") != NULL;
    bool starts_a_field = true;
    buffer_print(out, "%s", quoted ? "\"" : "");
    for (const char *c = printable; *c; c++) {
        if (starts_a_field && strchr("=+-@", *c))
            buffer_print(out, "'");
        /* A spreadsheet that splits at semicolons ignores our quotes, so for it a new field can
         * start after any semicolon. */
        starts_a_field = *c == ';' || (starts_a_field && (*c == ' ' || *c == '"'));
        buffer_print(out, *c == '"' ? "\"%c" : "%c", *c);
    }
    buffer_print(out, "%s", quoted ? "\"" : "");
}
