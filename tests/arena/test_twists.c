/* Each round after the first adds the overrides of one more [twist]. */
#include <stdlib.h>

#include "arena/reader.h"
#include "support/check.h"

#define TWISTED                                                                                    \
    "[arena]\nrounds = 4\n[chaser c]\nspeed = 1\nturn = 1\n[difficulty hard]\nc.speed = 2\n"       \
    "[twist fast]\ntitle = Fast\nc.speed = 5\n[twist nimble]\nc.turn = 7\n"

static Arena *parse(const char *text, Overrides overrides)
{
    Problem problem;
    return must_exist(arena_parse(text, "a.ini", overrides, &problem), &problem);
}

TEST(a_round_has_the_twists_of_all_the_rounds_up_to_it)
{
    for (int round = 1; round <= 4; round++) {
        Arena *arena = parse(TWISTED, (Overrides){.round = round});
        assert_exactly(arena->kinds[1].speed.low, round >= 2 ? 5 : 1);
        assert_exactly(arena->kinds[1].turn.low, round >= 3 ? 7 : 1);
        assert_string_equal(arena->twists[0].title, "Fast");
        free(arena);
    }
}

TEST(a_twist_overrides_the_difficulty_and_an_option_overrides_the_twist)
{
    for (int sets = 0; sets <= 1; sets++) {
        Arena *arena =
            parse(TWISTED, (Overrides){"hard", (const char *[]){"c.speed=9"}, sets, .round = 2});
        assert_exactly(arena->kinds[1].speed.low, sets ? 9 : 5);
        free(arena);
    }
}

TEST(a_new_twist_keeps_the_score_tables_of_the_rounds_before_it)
{
    for (int round = 3; round <= 4; round++) {
        Arena *before = parse(TWISTED, (Overrides){.round = round});
        Arena *after = parse(TWISTED "[twist big]\nc.radius = 9", (Overrides){.round = round});
        assert_int_equal(before->rules == after->rules, round == 3);
        free(before);
        free(after);
    }
}

TEST(a_mistake_in_a_twist_is_reported_in_the_first_round)
{
    Problem problem;
    assert_null(arena_parse(TWISTED "c.sped = 2", "a.ini", (Overrides){0}, &problem));
    assert_contains(problem.message, "a.ini:13: unknown key \"sped\"");
}

RUN_TESTS(CASE(a_round_has_the_twists_of_all_the_rounds_up_to_it),
          CASE(a_twist_overrides_the_difficulty_and_an_option_overrides_the_twist),
          CASE(a_new_twist_keeps_the_score_tables_of_the_rounds_before_it),
          CASE(a_mistake_in_a_twist_is_reported_in_the_first_round))
