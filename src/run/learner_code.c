#include "run/learner_code.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "text/textfile.h"

/* Returns the next word of a command without its quotes, or NULL. A backslash is kept, since it
 * separates folders on Windows, unless it is before a space. */
static char *next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, " ");
    char *from = word;
    char *to = word;
    for (char quote = '\0'; *from && (quote || *from != ' '); from++) {
        from += !quote && str_starts_with(from, "\\ ");
        if (*from == quote)
            quote = '\0';
        else if (!quote && strchr("'\"", *from))
            quote = *from;
        else
            *to++ = *from;
    }
    *cursor = *from ? from + 1 : from;
    *to = '\0';
    return from > word ? word : NULL;
}

static bool is_source_file(const char *path)
{
    static const char *const ENDINGS[] = {".js",  ".mjs",  ".ts", ".py", ".c",
                                          ".cpp", ".cs",   ".go", ".rs", ".rb",
                                          ".lua", ".java", ".pl", ".sh", ".awk"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (str_ends_with(path, ENDINGS[i]))
            return file_size(path) > 0;
    return false;
}

/* Adds a file's text, unless it is missing, too large or not text. Returns whether it did. */
static bool add_text(Buffer *code, const char *path)
{
    Problem ignored;
    /* A byte may take three once it is UTF-8, and the code must still be within a replay's limit.
     */
    const bool fits = file_size(path) > 0 && file_size(path) <= (MAX_CODE_MEGABYTES << 20) / 4;
    char *text = fits ? textfile_read(path, MAX_CODE_MEGABYTES, &ignored) : NULL;
    const bool is_read = text != NULL;
    if (is_read)
        buffer_add(code, text, strlen(text));
    free(text);
    return is_read;
}

void learner_code_read(Buffer *code, const char *command)
{
    char words[PATH_SIZE];
    char beside[PATH_SIZE];
    char *cursor = words;
    str_copy(words, sizeof words, command);
    const char *program = next_word(&cursor);
    const char *source = NULL;
    for (const char *word = program; word; word = next_word(&cursor))
        source = is_source_file(word) ? word : source;
    if (!program || add_text(code, source ? source : program) || source)
        return;
    str_copy(beside, sizeof beside, program);
    str_cut_ending(beside, ".exe");
    str_append(beside, sizeof beside, ".c");
    add_text(code, beside);
}
