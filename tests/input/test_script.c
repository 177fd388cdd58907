#include "base/strings.h"
#include "input/script.h"
#include "support/check.h"

static Script *parse(const char *text, Problem *problem)
{
    char copy[512];
    str_copy(copy, sizeof copy, text);
    return script_parse(copy, "s.txt", problem);
}

TEST(lines_may_overlap_and_come_in_any_order)
{
    Problem problem;
    Script *script = must_exist(
        parse("5 .. 9: Thrust, FIRE # c\n\n1..6 fire\n7 pointer 260, 49,5", &problem), &problem);
    for (int tick = 1; tick <= 11; tick++) {
        Actions actions = script_actions(script, NULL, tick);
        assert_int_equal(actions_have(actions, ACTION_FIRE), tick <= 9);
        assert_int_equal(actions_have(actions, ACTION_THRUST), tick >= 5 && tick <= 9);
        assert_int_equal(actions_have(actions, ACTION_POINTER), tick == 7);
    }
    assert_at(script_actions(script, NULL, 7).pointer, 260, 49.5, 0);
    script_free(script);
}

TEST(a_wrong_line_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"1 fire\n2 trust", "s.txt:2: unknown action \"trust\"; did you mean \"thrust\""},
        {"0 fire", "from 1 to"},
        {"9..3 fire", "write 3..9"},
        {"fire", "starts with its ticks"},
        {"3", "no action"},
        {"3 pointer 4", "Y of pointer X Y is missing"},
        {"1-3 fire", "N..M"},
        {"3 pointer 1 1\n3 pointer 2 2", "s.txt:2: line 1 gives another pointer"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        assert_null(parse(CASES[i][0], &problem));
        assert_contains(problem.message, CASES[i][1]);
    }
}

RUN_TESTS(CASE(lines_may_overlap_and_come_in_any_order),
          CASE(a_wrong_line_is_refused_with_its_cause))
