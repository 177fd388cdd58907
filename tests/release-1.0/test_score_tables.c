/* Stored scores are filed under a digest of their arena's rules, so no digest may ever change. */
#include <stdlib.h>
#include <string.h>

#include "arena/reader.h"
#include "base/strings.h"
#include "support/stage.h"
#include "text/textfile.h"

static uint64_t digest_of(const char *fixtures, const char *name, const char *difficulty)
{
    char path[PATH_SIZE] = "";
    if (strchr(name, '/'))
        str_append(path, sizeof path, "%s%s", fixtures, name);
    else if (strcmp(name, "sortie") == 0) /* Sortie has been rebalanced since. */
        str_append(path, sizeof path, "%s/assets/releases/2.0/sortie.ini", SOURCE_DIR);
    else
        str_append(path, sizeof path, "%s/assets/arenas/%s.ini", SOURCE_DIR, name);

    Problem problem;
    Overrides overrides = {.difficulty = strcmp(difficulty, "-") == 0 ? NULL : difficulty};
    Arena *arena = must_exist(arena_load(path, overrides, &problem), &problem);
    uint64_t digest = arena->legacy_rules;
    free(arena);
    return digest;
}

/* Checks each line of a release's score-tables.txt, and returns how many there are. */
static int check_tables(const char *fixtures)
{
    Problem problem;
    const char *list = path_in(fixtures, "score-tables.txt");
    char *text = must_exist(textfile_read(list, 1, &problem), &problem);
    int checked = 0;
    for (char *cursor = text, *line; (line = textfile_next_line(&cursor)); checked++) {
        uint64_t pinned = strtoull(str_next_word(&line), NULL, 16);
        const char *difficulty = str_next_word(&line);
        if (digest_of(fixtures, line, difficulty) != pinned)
            fail_msg("%s, at difficulty %s, has another score table", line, difficulty);
    }
    free(text);
    return checked;
}

TEST(every_arena_keeps_its_score_tables)
{
    assert_int_equal(check_tables(SOURCE_DIR "/tests/release-1.0/"), 22);
    assert_int_equal(check_tables(SOURCE_DIR "/tests/release-2.0/"), 51);
}

RUN_TESTS(CASE(every_arena_keeps_its_score_tables))
