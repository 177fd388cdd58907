/* A section with `like` must give the same arena as one that spells out its original's keys. */
#include <stdlib.h>

#include "arena/mistakes.h"
#include "base/strings.h"
#include "run/catalog.h"
#include "support/check.h"

#define WOLF "[chaser wolf]\nspeed = 4\nturn = 2\nheading = 90\n"

static Arena *parse(const char *text, const char *set)
{
    Problem problem;
    Overrides overrides = {.sets = &set, .set_count = set != NULL};
    return must_exist(catalog_parse(text, "a.ini", overrides, &problem), &problem);
}

static uint64_t digest_of(const char *text, const char *set)
{
    Arena *arena = parse(text, set);
    uint64_t rules = arena->rules;
    free(arena);
    return rules;
}

TEST(a_copy_has_the_rules_of_the_section_spelled_out)
{
    assert_int_equal(
        digest_of(WOLF "[chaser cub]\nlike = wolf\nspeed = 2\n[chaser pup]\nlike = cub\n"
                       "[wave a]\nspawn = 2 cub\ntime = 50\n[wave b]\nlike = a\ntime = 70",
                  NULL),
        digest_of(WOLF "[chaser cub]\nspeed = 2\nturn = 2\nheading = 90\n[chaser pup]\nspeed = "
                       "2\nturn = 2\nheading = 90\n"
                       "[wave a]\nspawn = 2 cub\ntime = 50\n[wave b]\nspawn = 2 cub\ntime = 70",
                  NULL));
}

TEST(a_later_change_to_either_section_does_not_reach_the_other)
{
    static const char *const SETS[] = {"wolf.speed=9", "cub.speed=9"};
    for (int i = 0; i < COUNT_OF(SETS); i++) {
        Arena *arena = parse(WOLF "[chaser cub]\nlike = wolf", SETS[i]);
        assert_exactly(arena->kinds[1 + i].speed.low, 9);
        assert_exactly(arena->kinds[2 - i].speed.low, 4);
        free(arena);
    }
}

TEST(a_copy_gets_no_warning_for_a_key_of_its_original_that_it_has_no_use_for)
{
    Arena *arena =
        parse("[chaser a]\nenter = gate\ngate = 50\n[chaser b]\nlike = a\nenter = border", NULL);
    assert_int_equal(arena->warnings.count, 0);
    free(arena);
}

TEST(a_file_can_copy_a_section_of_its_base_with_its_own_changes)
{
    Arena *arena =
        parse("[arena]\nbase = duel\n[chaser blue]\nspeed = 7\n[chaser twin]\nlike = blue", NULL);
    const Kind *twin = &arena->kinds[arena->kind_count - 1];
    assert_true(twin->speed.low == 7 && twin->x.low == 200);
    free(arena);
}

static const Wave *wave_named(const Arena *arena, const char *name)
{
    for (int i = 0; i < arena->wave_count; i++)
        if (str_same(arena->waves[i].name, name))
            return &arena->waves[i];
    return NULL;
}

TEST(every_copy_in_sortie_survives_the_removal_of_the_waves_that_it_is_like)
{
    Arena *whole = parse("[arena]\nbase = sortie", NULL);
    char text[4096] = "[arena]\nbase = sortie\nrepeat = none\n";
    int removed = 0;
    for (const Wave *wave = whole->waves; wave < whole->waves + whole->wave_count; wave++) {
        bool is_original = false;
        for (int i = 0; i < whole->wave_count; i++)
            is_original |= str_same(whole->waves[i].like, wave->name);
        if (is_original)
            str_append(text, sizeof text, "[wave %s]\nremove = yes\n", wave->name);
        for (const Rule *rule = whole->rule_list; rule < whole->rule_list + whole->rule_count;
             rule++)
            if (is_original && str_same(rule->during.name, wave->name))
                str_append(text, sizeof text, "[rule %s]\nremove = yes\n", rule->name);
        removed += is_original;
    }
    Arena *rest = parse(text, NULL);
    assert_true(removed > 0 && rest->wave_count == whole->wave_count - removed);
    for (const Wave *wave = rest->waves; wave < rest->waves + rest->wave_count; wave++) {
        const Wave *before = must_exist((void *)wave_named(whole, wave->name), NULL);
        assert_true(wave->goal == before->goal && wave->target == before->target);
        assert_true(wave->time == before->time && wave->slot == before->slot);
        assert_int_equal(wave->keep.count, before->keep.count);
    }
    free(whole);
    free(rest);
}

TEST(check_lists_each_wrong_like_once)
{
    static const struct {
        int line;
        const char *says;
    } EXPECTED[] = {{7, "must be the first key"},
                    {9, "only a section above"},
                    {11, "only a section above"},
                    {13, "a [ally] is needed"}};
    Mistakes *mistakes = must_exist(
        mistakes_find(WOLF "[chaser a]\nspeed = 1\nlike = wolf\n[chaser b]\nlike = c\n[chaser "
                           "c]\nlike = c\n[ally d]\nlike = wolf\n[chaser e]\nlike = b",
                      "a.ini", (Overrides){0}, NULL),
        NULL);
    assert_int_equal(mistakes->count, COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_int_equal(mistakes->list[i].line, EXPECTED[i].line);
        assert_contains(mistakes->list[i].problem.message, EXPECTED[i].says);
    }
    free(mistakes);
}

RUN_TESTS(CASE(a_copy_has_the_rules_of_the_section_spelled_out),
          CASE(a_later_change_to_either_section_does_not_reach_the_other),
          CASE(a_copy_gets_no_warning_for_a_key_of_its_original_that_it_has_no_use_for),
          CASE(a_file_can_copy_a_section_of_its_base_with_its_own_changes),
          CASE(every_copy_in_sortie_survives_the_removal_of_the_waves_that_it_is_like),
          CASE(check_lists_each_wrong_like_once))
