/* A file with a base must give the same arena as an edited copy of that base. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "run/run.h"
#include "support/check.h"
#include "text/textfile.h"

#define PINNED "[arena]\nbase = sortie@2.0\n"

static Arena *parse(const char *text, Overrides overrides)
{
    Problem problem;
    return must_exist(catalog_parse(text, "mod.ini", overrides, &problem), &problem);
}

static uint64_t digest_of(const char *text, Overrides overrides)
{
    Arena *arena = parse(text, overrides);
    uint64_t rules = arena->rules;
    free(arena);
    return rules;
}

/* Returns the digest of 2.0's Sortie with the text from `from` up to `to` replaced, and with more
 * text added at the end. */
static uint64_t digest_of_copy(const char *from, const char *to, const char *replacement,
                               const char *added, Overrides overrides)
{
    Problem problem;
    char *text = must_exist(
        textfile_read(SOURCE_DIR "/assets/releases/2.0/sortie.ini", 1, &problem), &problem);
    const char *start = must_exist(strstr(text, from), NULL);
    const char *end = must_exist(strstr(start, to), NULL);
    Buffer copy = {0};
    buffer_print(&copy, "%.*s%s%s\n%s", (int)(start - text), text, replacement, end, added);
    uint64_t rules = digest_of(buffer_text(&copy), overrides);
    buffer_free(&copy);
    free(text);
    return rules;
}

TEST(a_base_alone_has_the_rules_of_every_built_in_arena)
{
    Catalog catalog;
    assert_true(catalog_built_in(&catalog, &(Problem){0}));
    assert_true(catalog.count > 20);
    for (int i = 0; i < catalog.count; i++) {
        char text[2 * TEXT_SIZE] = "";
        str_append(text, sizeof text, "[Arena]\nBase = %s", catalog.entries[i].name);
        Arena *arena = parse(text, (Overrides){0});
        assert_int_equal(arena->rules, catalog_digest(catalog.entries[i].name, (Overrides){0}));
        assert_string_equal(arena->title, "mod");
        assert_int_equal(arena->warnings.count, 0);
        free(arena);
    }
    catalog_free(&catalog);
}

TEST(changed_added_and_removed_sections_are_as_in_a_copy)
{
    const Overrides none = {0};
    const Overrides hard = {.difficulty = "hard", .hull = "moth"};
    assert_int_equal(digest_of("[chaser brood]\nsplit = 2 mote\n" PINNED, none),
                     digest_of_copy("split = 5 spore", "\n", "split = 2 mote", "", none));
    assert_int_equal(digest_of(PINNED "[chaser imp]\nspeed = 9", hard),
                     digest_of_copy("[arena]", "[arena]", "", "[chaser imp]\nspeed = 9", hard));
    assert_int_equal(digest_of(PINNED "[wave omens]\nremove = yes", none),
                     digest_of_copy("[wave omens]", "[wave shells]", "", "", none));
    assert_int_equal(digest_of(PINNED "[difficulty hard]\nplayer.lives = 2", hard),
                     digest_of_copy("player.lives = 4", "\n", "player.lives = 2", "", hard));
    assert_int_equal(digest_of(PINNED "[wave omens]\nremove = no", none), digest_of(PINNED, none));

    const char *const sets[] = {"brood.split=2 mote"};
    assert_int_equal(digest_of(PINNED "[chaser brood]\nsplit = 9 dart", (Overrides){NULL, sets, 1}),
                     digest_of_copy("split = 5 spore", "\n", "split = 2 mote", "", none));
}

TEST(a_removed_section_can_be_written_again_from_nothing)
{
    Arena *arena = parse(PINNED "[chaser dart]\nremove = yes\n[chaser dart]", (Overrides){0});
    const Kind *dart = &arena->kinds[arena->kind_count - 1];
    assert_string_equal(dart->name, "dart");
    assert_int_equal(dart->spin_out, 0);
    free(arena);
}

static bool find_example(const char *name, char path[PATH_SIZE], Problem *problem)
{
    (void)problem;
    path[0] = '\0';
    return str_append(path, PATH_SIZE, SOURCE_DIR "/examples/arenas/%s.ini", name);
}

/* No built-in arena is sure to keep its rules as they are, so an example stands in for one. */
TEST(a_removed_upgrade_takes_its_rules_with_it)
{
    Problem problem;
    Arena *arena =
        must_exist(arena_parse_with_base("[arena]\nbase = harvest\n[upgrade chain]\nremove = yes",
                                         "mod.ini", (Overrides){0}, find_example, &problem),
                   &problem);
    assert_true(arena->rule_count > 0);
    FOR_EACH_RULE (rule, arena)
        assert_string_not_equal(rule->name, "burst");
    free(arena);

    assert_null(arena_parse_with_base("[arena]\nbase = harvest\n[pickup gem]\nremove = yes",
                                      "mod.ini", (Overrides){0}, find_example, &problem));
    assert_contains(problem.message, "mite.drop, beetle.drop, level-up.of");
}

TEST(an_added_wave_goes_last_unless_its_slot_exists)
{
    Arena *arena = parse(PINNED "[wave extra]\n[wave other]\nslot = 3", (Overrides){0});
    assert_int_equal(arena->place_count, 16);
    assert_int_equal(arena->waves[arena->wave_count - 2].place, 15);
    assert_int_equal(arena->waves[arena->wave_count - 1].place, 2);
    free(arena);
}

TEST(a_mistake_is_reported_on_a_line_of_the_users_file)
{
    static const char *const CASES[][2] = {
        {"\n[arena]\nbase = sotrie", "mod.ini:3: base is \"sotrie\": no such built-in arena; did"},
        {"[arena]\nbase = sortie@1.5", "mod.ini:2: base is \"sortie@1.5\": there is no release"},
        {"[arena]\nbase = ../arenas/tag", "mod.ini:2: base is \"../arenas/tag\"; it must be a"},
        {PINNED "base = tide", "mod.ini:3: base is given twice"},
        {PINNED "[difficulty x]\narena.base = tide", "mod.ini:4: base can be given only"},
        {PINNED "[chaser dart]\nsped = 7", "mod.ini:4: unknown key \"sped\""},
        {PINNED "[chaser dart]\nspeed = 7\nspeed = 8", "mod.ini:5: speed is given twice"},
        {PINNED "[chaser dart]\n[chaser dart]", "mod.ini:4: the name \"dart\" is already used on"},
        {PINNED "[player]\n[player]", "mod.ini:4: [player] is given twice"},
        {PINNED "[ally dart]", "mod.ini:3: the base has a [chaser dart]"},
        {PINNED "[player]\nweapon = dart",
         "mod.ini:4: \"dart\" is the name of the [chaser] in the"},
        {PINNED "[chaser dart]\ntarget = cannon", "mod.ini:4: target is the [weapon cannon]"},
        {PINNED "height = 20", "mod.ini:2: with this file's changes, sortie.ini:"},
        {PINNED "[chaser spore]\nremove = yes", "mod.ini:3: spore is removed, but sortie@2.0"},
        {PINNED "[weapon wasp]\nremove = yes", "their sections too: wasps.weapon"},
        {PINNED "[wave omen]\nremove = yes", "mod.ini:3: sortie@2.0 has no [wave omen] to remove"},
        {PINNED "[wave omens]\nremove = maybe", "mod.ini:4: "},
        {PINNED "[wave omens]\nrest = 1\nremove = yes", "mod.ini:4: this section has remove"},
        {PINNED "[player]\nremove = yes", "mod.ini:3: [player] cannot be removed"},
        {"[chaser a]\nremove = yes", "mod.ini:1: remove drops a section of the base, and this"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        assert_null(catalog_parse(CASES[i][0], "mod.ini", (Overrides){0}, &problem));
        assert_int_equal(problem.status, STATUS_INPUT);
        assert_contains(problem.message, CASES[i][1]);
    }
}

TEST(only_the_users_own_keys_are_said_to_do_nothing)
{
    Arena *arena = parse(PINNED "overshoot = 0\n[chaser dart]\ngate = 9", (Overrides){0});
    assert_int_equal(arena->warnings.count, 1);
    assert_int_equal(arena->warnings.list[0].line, 5);
    free(arena);

    arena = parse("\n[arena]\nbase = trial-lasso\n[player]\nwake = 0", (Overrides){0});
    assert_int_equal(arena->warnings.list[0].line, 3);
    assert_contains(arena->warnings.list[0].text, "can never be");
    free(arena);
}

TEST(the_bases_sprites_are_found)
{
    Problem problem;
    Run *run = must_exist(
        run_open("mod.ini", (RunSetup){.arena_text = "[arena]\nbase = zombies"}, &problem),
        &problem);
    int sprites = 0;
    FOR_EACH_KIND (kind, run->arena)
        sprites += run->sheets[kind - run->arena->kinds].level_count > 0;
    assert_true(sprites > 0);
    run_close(run);
}

RUN_TESTS(CASE(a_base_alone_has_the_rules_of_every_built_in_arena),
          CASE(changed_added_and_removed_sections_are_as_in_a_copy),
          CASE(a_removed_section_can_be_written_again_from_nothing),
          CASE(a_removed_upgrade_takes_its_rules_with_it),
          CASE(an_added_wave_goes_last_unless_its_slot_exists),
          CASE(a_mistake_is_reported_on_a_line_of_the_users_file),
          CASE(only_the_users_own_keys_are_said_to_do_nothing), CASE(the_bases_sprites_are_found))
