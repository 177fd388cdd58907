#include <stdlib.h>
#include <string.h>

#include "support/stage.h"

static Game *open_with(const char *arena, const char *set)
{
    static const char *sets[1];
    sets[0] = set;
    return stage_open(arena, (RunSetup){{.sets = sets, .set_count = 1}});
}

/* Cruise's ship points up and to the right, at 5/3 of a pixel a tick: each part is 1.18. */
TEST(the_parts_are_in_the_readouts_unit_and_the_arenas_convention)
{
    static const char *const CASES[][2] = {
        {"arena.convention=maths", "up    = 1.67 sin 45° = 1.18"},
        {"arena.convention=compass", "up    = 1.67 cos 45° = 1.18"},
        {"arena.convention=screen", "down  = 1.67 sin 315° = -1.18"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = open_with("cruise", CASES[i][0]);
        assert_legible(game);
        tap(game, KEY(UP));
        wait_ticks(game, 2);
        assert_contains(frame_prose(game), CASES[i][1]);
        assert_contains(frame_text(game), "speed\n1.67\n");
    }
}

/* The ship is at (120, 20) from the chaser: 9.46° below the x axis. */
TEST(the_arc_and_the_inspector_follow_it_too)
{
    Game *game = open_with("duel", "arena.convention=maths");
    assert_contains(frame_prose(game),
                    "= 350.5 − 70.0 − 360    = -79.5°, within ±180°so it turns 3.0° clockwise");
    assert_contains(frame_text(game), "your heading\n90.0°\nits heading\n70.0°\n");
    tap(game, KEY(TAB));
    assert_contains(frame_prose(game), "atan2(−dy, dx) = 350.54°");
}

/* From a heading of 350 to a bearing of 99 the short way is clockwise, and the long way is not. */
TEST(a_mistake_that_is_left_on_is_what_the_panel_describes)
{
    Game *game = open_with("duel", "blue.heading=350");
    tap(game, KEY(TAB));
    tap(game, KEY(M));
    tap(game, KEY(TAB));
    wait_ticks(game, 1);
    assert_contains(frame_prose(game), "mistaken: 3.0° anticlockwise");
    assert_contains(frame_text(game), "mistake\nthe long way round");
    assert_legible(game);
}

static double next_number(const char **text)
{
    char *end;
    double number = strtod(*text + strcspn(*text, "-0123456789"), &end);
    *text = end;
    return number;
}

TEST(a_calculator_agrees_with_the_unit_vector_as_it_is_printed)
{
    Game *game = stage_open("tag", (RunSetup){0});
    for (int i = 0; i < 10; i++) {
        wait_ticks(game, 3);
        const char *sum = strstr(frame_prose(game), "/ distance");
        assert_non_null(sum);
        double dx = next_number(&sum);
        double dy = next_number(&sum);
        double distance = next_number(&sum);
        assert_near(next_number(&sum), dx / distance, 1.5e-4);
        assert_near(next_number(&sum), dy / distance, 1.5e-4);
    }
}

RUN_TESTS(CASE(a_calculator_agrees_with_the_unit_vector_as_it_is_printed),
          CASE(the_parts_are_in_the_readouts_unit_and_the_arenas_convention),
          CASE(the_arc_and_the_inspector_follow_it_too),
          CASE(a_mistake_that_is_left_on_is_what_the_panel_describes))
