/* docs/arenas.md has one row for each key, just as the table of keys gives it.
 * With --print, this writes those rows out, ready to paste. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "support/check.h"
#include "text/textfile.h"

enum {
    ROW_SIZE = 1024
};

static void describe_values(const Key *key, char *row)
{
    static const char *const PHRASES[] = {
        [KEY_REAL] = "number",
        [KEY_RANGE] = "number or `A..B`",
        [KEY_WHOLE] = "whole number",
        [KEY_SWITCH] = "`yes`, `no`",
        [KEY_CHOICE] = "",
        [KEY_FLAGS] = "list of ",
        [KEY_COLOR] = "colour",
        [KEY_TEXT] = "text",
        [KEY_OUTLINE] = "list of angle and share of the radius",
        [KEY_SQUADS] = "list of count and name",
        [KEY_KINDS] = "list of names",
        [KEY_SKETCH] = "list of strokes",
        [KEY_ROUTE] = "list of x and y",
        [KEY_LINK] = "name, or `none`",
    };
    str_append(row, ROW_SIZE, "%s",
               key->rule.type == NUMBER_TICKS ? "ticks"
               : key->count_is_optional       ? "list of names, each with an optional count"
                                              : PHRASES[key->type]);
    for (int i = 0; key->choices && key->choices[i]; i++)
        str_append(row, ROW_SIZE, "%s`%s`", i ? ", " : "", key->choices[i]);
    if (key->rule.high > key->rule.low)
        str_append(row, ROW_SIZE, ", %.10g to %.10g", key->rule.low, key->rule.high);
}

static void describe(const Key *key, char *row)
{
    row[0] = '\0';
    str_append(row, ROW_SIZE, "| `%s` |", key->name);
    for (int type = 0; type < SECTION_TYPE_COUNT; type++)
        if (key_belongs(key, type))
            str_append(row, ROW_SIZE, " %s", SECTION_NAMES[type]);
    str_append(row, ROW_SIZE, " | ");
    describe_values(key, row);
    const char *mark = key->fallback && *key->fallback ? "`" : "";
    str_append(row, ROW_SIZE, " | %s%s%s | %s", mark, key->fallback ? key->fallback : "", mark,
               key->help);
    if (key->needs != NEED_NOTHING)
        str_append(row, ROW_SIZE, " Needs %s.", need_text(key->needs));
    str_append(row, ROW_SIZE, " |\n");
}

TEST(the_reference_lists_every_key_and_no_other)
{
    Problem problem;
    char *page = must_exist(textfile_read(SOURCE_DIR "/docs/arenas.md", 1, &problem), &problem);
    const char *keys = must_exist(strstr(page, "\n## Every key"), NULL);
    int rows = 0;
    for (const char *at = keys; (at = strstr(at, "\n| `")); at++)
        rows++;
    for (int i = 0; i < KEY_COUNT; i++) {
        char row[ROW_SIZE];
        describe(&KEYS[i], row);
        if (!strstr(keys, row))
            fail_msg("docs/arenas.md lacks this row:\n%s", row);
    }
    assert_int_equal(rows, KEY_COUNT);
    free(page);
}

TEST(every_default_is_a_value_that_its_key_accepts)
{
    static Arena scratch;
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
        Problem problem;
        if (key->fallback && !key_store(key, key->fallback, &scratch, &problem))
            fail_msg("%s", problem.message);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--print") == 0) {
        for (int i = 0; i < KEY_COUNT; i++) {
            char row[ROW_SIZE];
            describe(&KEYS[i], row);
            fputs(row, stdout);
        }
        return 0;
    }
    const struct CMUnitTest tests[] = {CASE(the_reference_lists_every_key_and_no_other),
                                       CASE(every_default_is_a_value_that_its_key_accepts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
