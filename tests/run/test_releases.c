/* Every released arena can still be played as it was, and what was earned in it is still shown.
 *
 * These tests use the assets beside the program, so test_rebalance.sh can run them on changed
 * arenas. `test_releases VERSION FILE...` prints the lines of digests.txt for a new release. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "store/scores.h"
#include "support/hands.h"
#include "text/ini.h"
#include "text/textfile.h"

static Problem problem;

static Arena *load(const char *path, Overrides overrides)
{
    return must_exist(arena_load(path, overrides, &problem), &problem);
}

/* Adds a line of digests.txt for each hull and round of an arena at one difficulty. */
static void add_difficulty(Buffer *out, const char *start, const char *path, const char *difficulty)
{
    bool has_legacy = version_compare(start, "2.0") <= 0;
    Arena *whole = load(path, (Overrides){0});
    for (int hull = 0; hull == 0 || hull < whole->hull_count; hull++) {
        const char *name = whole->hull_count > 0 ? whole->hulls[hull].name : NULL;
        for (int round = 1; round <= whole->rounds; round++) {
            Arena *arena = load(path, (Overrides){difficulty, .hull = name, .round = round});
            buffer_print(out, "%s%s %s %d %016" PRIx64 " %016" PRIx64 "\n", start,
                         difficulty ? difficulty : "-", name ? name : "-", round, arena->rules,
                         has_legacy ? arena->legacy_rules : 0);
            free(arena);
        }
    }
    free(whole);
}

/* Adds all of an arena's lines. `start` is the version and the arena's name, each with a space
 * after it. */
static void add_arena(Buffer *out, const char *start, const char *path)
{
    char *text = must_exist(textfile_read(path, 1, &problem), &problem);
    add_difficulty(out, start, path, NULL);
    IniLine ini;
    for (char *cursor = text, *line; (line = textfile_next_line(&cursor));)
        if (ini_parse(line, &ini, &problem) && ini.type == INI_SECTION &&
            str_same(ini.name, "difficulty"))
            add_difficulty(out, start, path, ini.value);
    free(text);
}

/* Checks the lines of one arena in one release, which begin at `lines`. Returns their length. */
static size_t check_arena(const char *lines)
{
    char version[16];
    char arena[NAME_SIZE];
    char start[TEXT_SIZE] = "";
    char name[TEXT_SIZE] = "";
    char path[PATH_SIZE];
    assert_int_equal(sscanf(lines, "%15s %63s", version, arena), 2);
    str_append(start, sizeof start, "%s %s ", version, arena);
    str_append(name, sizeof name, "%s@%s", arena, version);
    Buffer now = {0};
    if (catalog_find_built_in(name, path))
        add_arena(&now, start, path);
    size_t length = now.size;
    bool same =
        length > 0 && str_starts_with(lines, now.bytes) && !str_starts_with(lines + length, start);
    buffer_free(&now);
    if (!same)
        fail_msg("%s no longer has the rules that were released.\nIf you changed them on purpose, "
                 "keep the old file: copy assets/arenas/%s.ini as the last release had it to "
                 "assets/releases/VERSION/%s.ini, where VERSION is that release.\nNever edit the "
                 "lines of digests.txt. See \"Past rules\" in docs/replays.md.",
                 name, arena, arena);
    return length;
}

TEST(every_released_arena_keeps_its_rules_at_every_difficulty_hull_and_round)
{
    char path[PATH_SIZE];
    assert_true(assets_path("releases/digests.txt", path, &problem));
    char *text = must_exist(textfile_read(path, 1, &problem), &problem);
    int checked = 0;
    for (const char *line = text; *line;) {
        checked += char_is_digit(*line);
        line += char_is_digit(*line) ? check_arena(line) : strcspn(line, "\n") + 1;
    }
    assert_true(checked >= 12 + 32); /* the arenas of releases 1.0 and 2.0 */
    free(text);
}

/* The legacy digest of Sortie does not notice most changes, so it cannot decide this alone. */
TEST(only_the_rules_of_2_0_continue_its_table)
{
    char path[PATH_SIZE];
    assert_true(catalog_find_built_in("sortie@2.0", path));
    Arena *same = load(path, (Overrides){"normal"});
    Arena *faster = load(path, (Overrides){"normal", (const char *[]){"dart.speed=7"}, 1});
    assert_int_equal(faster->legacy_rules, same->legacy_rules);
    assert_int_equal(score_for(same).legacy_rules, 0xc22c7ef39731a03bu);
    assert_int_equal(score_for(faster).legacy_rules, 0);
    free(same);
    free(faster);
}

TEST(a_versioned_name_leads_to_a_file_and_back)
{
    static const char *const NAMES[][2] = {{"sortie@2.0", "sortie@2.0"},
                                           {"SORTIE@2.0.0", "sortie@2.0"},
                                           {"classic@1.0", "classic"},
                                           {"classic@2.0", "classic"},
                                           {"duel@" SHORTARC_VERSION, "duel"}};
    char path[PATH_SIZE];
    char name[PATH_SIZE];
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_true(catalog_resolve(NAMES[i][0], path, &problem) && catalog_is_built_in(path));
        catalog_name_of(path, name);
        assert_string_equal(name, NAMES[i][1]);
    }
    static const char *const WRONG[] = {"sortie@1.0", "sortie@2.5", "sortie@", "sortie@2.0/.."};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(catalog_resolve(WRONG[i], path, &problem));
        assert_contains(problem.message, "the versions that have it are 2.0");
    }
    assert_false(catalog_resolve("sortei@2.0", path, &problem));
    assert_contains(problem.message, "did you mean \"sortie\"");
}

/* These are as release 2.0 wrote them, after a run with the Moth that reached wave 6. */
static const char *home_of_2_0(void)
{
    const char *home = fresh_home();
    write_file(home, "scores.ini",
               "version = 1\nscore = 48700 ZOE 6 2026-12-25 normal/moth c22c7ef39731a03b "
               "00000000000000a1 Sortie\n",
               0);
    write_file(home, "progress.ini", "version = 1\nsortie.reached = 6\nsortie.hull = moth\n", 0);
    folder_make(path_in(home, "replays"));
    write_file(home, "replays/score-00000000000000a1.txt",
               file_text(SOURCE_DIR "/tests/run/", "sortie-by-2.0.txt"), 0);
    return home;
}

TEST(a_score_of_2_0_is_shown_under_its_version_once_the_rules_change_and_can_be_watched)
{
    const Overrides variant = {"normal", .hull = "moth"};
    bool changed = catalog_digest("sortie", variant) != catalog_digest("sortie@2.0", variant);
    home_of_2_0();
    Game *game = stage_launch();
    choose(game, "Scores");
    assert_contains(frame_text(game), "48,700");
    assert_contains(frame_text(game), changed ? "normal/moth (2.0)\n" : "normal/moth\n");
    assert_legible(game);
    tap(game, KEY(RETURN));
    tap(game, KEY(RETURN));
    wait_ticks(game, 30);
    assert_int_equal(game->session.run->arena->rules, catalog_digest("sortie@2.0", variant));
    assert_null(strstr(frame_prose(game), "does not play"));
}

TEST(a_hull_that_was_earned_in_2_0_is_still_flown_in_a_ranked_run)
{
    home_of_2_0();
    Game *game = stage_launch();
    tap(game, KEY(RETURN));
    assert_string_equal(game->session.run->arena->hulls[game->session.run->arena->hull].name,
                        "moth");
    assert_null(game->session.run->practice);
}

static int print_lines(const char *version, char **paths)
{
    Buffer out = {0};
    for (; *paths; paths++) {
        char start[TEXT_SIZE] = "";
        const char *file = path_file_name(*paths);
        str_append(start, sizeof start, "%s %.*s ", version, (int)strcspn(file, "."), file);
        add_arena(&out, start, *paths);
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    return 0;
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        CASE(every_released_arena_keeps_its_rules_at_every_difficulty_hull_and_round),
        CASE(only_the_rules_of_2_0_continue_its_table),
        CASE(a_versioned_name_leads_to_a_file_and_back),
        CASE(a_score_of_2_0_is_shown_under_its_version_once_the_rules_change_and_can_be_watched),
        CASE(a_hull_that_was_earned_in_2_0_is_still_flown_in_a_ranked_run)};
    return argc > 2 ? print_lines(argv[1], argv + 2) : cmocka_run_group_tests(tests, NULL, NULL);
}
