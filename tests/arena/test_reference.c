/* docs/arena-reference.md ends with the tables of keys, just as the table in keys.c gives them.
 * With --write, this program writes those tables into that page afresh. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/buffer.h"
#include "base/strings.h"
#include "platform/files.h"
#include "support/check.h"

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
        [KEY_SQUADS] = "list of names, each with an optional count",
        [KEY_KINDS] = "list of names",
        [KEY_SKETCH] = "list of strokes",
        [KEY_ROUTE] = "list of x and y",
        [KEY_LINK] = "name, or `none`",
    };
    str_append(row, ROW_SIZE, "%s", key->rule.type == NUMBER_TICKS ? "ticks" : PHRASES[key->type]);
    for (int i = 0; key->choices && key->choices[i]; i++)
        str_append(row, ROW_SIZE, "%s`%s`", i ? ", " : "", key->choices[i]);
    if (key->rule.high > key->rule.low)
        str_append(row, ROW_SIZE, ", %.10g to %.10g", key->rule.low, key->rule.high);
}

static bool is_shared(const Key *key)
{
    return (key->sections & (key->sections - 1)) != 0;
}

static void print_row(Buffer *out, const Key *key)
{
    char values[ROW_SIZE] = "";
    const char *fallback = key->fallback ? key->fallback : "";
    const char *mark = *fallback ? "`" : "";
    describe_values(key, values);
    buffer_print(out, "| `%s` |", key->name);
    for (int type = 0; is_shared(key) && type < SECTION_TYPE_COUNT; type++)
        if (key_belongs(key, type))
            buffer_print(out, " %s", SECTION_NAMES[type]);
    buffer_print(out, "%s %s | %s%s%s | %s", is_shared(key) ? " |" : "", values, mark, fallback,
                 mark, key->help);
    if (key->needs != NEED_NOTHING)
        buffer_print(out, " Needs %s.", need_text(key->needs));
    buffer_print(out, " |\n");
}

static void print_section(Buffer *out, SectionType type)
{
    buffer_print(out, "### `[%s%s]`\n\n", SECTION_NAMES[type],
                 type == SECTION_ARENA || type == SECTION_PLAYER ? "" : " NAME");
    buffer_print(out, "| key | value | default | meaning |\n| --- | --- | --- | --- |\n");
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
        if (key_belongs(key, type) && !is_shared(key))
            print_row(out, key);
    int shared = 0;
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
        if (key_belongs(key, type) && is_shared(key))
            buffer_print(
                out, "%s `%s`",
                shared++ ? "," : "\nIt also has these [shared keys](#shared-keys):", key->name);
    buffer_print(out, "%s\n", shared ? ".\n" : "");
}

static Buffer tables_of_keys(void)
{
    Buffer out = {0};
    for (int type = 0; type < SECTION_TYPE_COUNT; type++)
        if (type != SECTION_DIFFICULTY)
            print_section(&out, type);
    buffer_print(&out, "### Shared keys\n\n| key | sections | value | default | meaning |\n"
                       "| --- | --- | --- | --- | --- |\n");
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
        if (is_shared(key))
            print_row(&out, key);
    return out;
}

static const char REFERENCE[] = SOURCE_DIR "/docs/arena-reference.md";
static const char FIRST_TABLE[] = "### `[arena]`";

static char *read_reference(void)
{
    Buffer page = {0};
    assert_true(file_read(REFERENCE, SIZE_MAX, &page));
    return page.bytes;
}

static bool write_reference(void)
{
    char *page = read_reference();
    Buffer tables = tables_of_keys();
    Buffer text = {0};
    buffer_add(&text, page, (size_t)((char *)must_exist(strstr(page, FIRST_TABLE), NULL) - page));
    buffer_add(&text, tables.bytes, tables.size);
    bool written = file_replace(REFERENCE, text.bytes, text.size);
    buffer_free(&text);
    buffer_free(&tables);
    free(page);
    return written;
}

TEST(the_reference_lists_every_key_and_no_other)
{
    char *page = read_reference();
    Buffer tables = tables_of_keys();
    char *found = must_exist(strstr(page, FIRST_TABLE), NULL);
    if (strcmp(found, buffer_text(&tables)) != 0)
        fail_msg("The reference differs from keys.c. Run this program with --write to update it.");
    buffer_free(&tables);
    free(page);
}

/* Each of these keys has a table of its own, whose first column is headed by the key's name. */
TEST(the_reference_explains_every_event_effect_and_way_of_moving)
{
    static const struct {
        SectionType section;
        const char *name;
    } EXPLAINED[] = {{SECTION_RULE, "on"},         {SECTION_RULE, "do"},
                     {SECTION_CHASER, "behavior"}, {SECTION_PLAYER, "control"},
                     {SECTION_ARENA, "edges"},     {SECTION_UPGRADE, "trigger"}};
    char *page = read_reference();
    for (int i = 0; i < COUNT_OF(EXPLAINED); i++) {
        const Key *key = key_find(EXPLAINED[i].section, EXPLAINED[i].name, &(Problem){0});
        char heading[NAME_SIZE] = "", column[ROW_SIZE] = "";
        str_append(heading, sizeof heading, "\n\n| `%s` |", key->name);
        const char *table = must_exist(strstr(page, heading), NULL);
        for (const char *row = table + 2; *row == '|'; row = strchr(row, '\n') + 1)
            str_append(column, sizeof column, "%.*s", (int)strcspn(row + 1, "|"), row + 1);
        for (const char *const *choice = key->choices; *choice; choice++) {
            char word[NAME_SIZE] = "";
            str_append(word, sizeof word, "`%s`", *choice);
            assert_contains(column, word);
        }
    }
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
    if (argc > 1 && strcmp(argv[1], "--write") == 0)
        return write_reference() ? 0 : 1;
    const struct CMUnitTest tests[] = {
        CASE(the_reference_lists_every_key_and_no_other),
        CASE(the_reference_explains_every_event_effect_and_way_of_moving),
        CASE(every_default_is_a_value_that_its_key_accepts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
