#include <stdio.h>
#include <string.h>

#include "base/strings.h"
#include "lab/page_path.h"
#include "screens/lab/lab_screen.h"
#include "support/check.h"
#include "support/stage.h"

static const char *worked(const char *sets)
{
    static char text[4096];
    FILE *memory = must_exist(fmemopen(text, sizeof text, "w"), NULL);
    lab_print(&stage_lab(sets)->lab, memory);
    fclose(memory);
    return text;
}

TEST(the_worked_examples_come_out_to_the_digit)
{
    assert_contains(worked("page=arc from=275 to=25"), "clockwise, 110° (the other way is 250°)");
    const char *points = worked("from=100,100 to=260,49 page=points");
    assert_contains(points, "= 160\ndy = 49 − 100 = -51\n");
    assert_contains(points, "= 167.93\n");
    assert_contains(points, "compass 72.32°\nmaths   17.68°\nscreen  342.32°");
    assert_contains(worked("angle=45 convention=maths speed=5"), "3.536 right, 3.536 up");
    assert_contains(worked("angle=34.5"), "0.6021 rad");
    assert_contains(worked("angle=34.5"), "direction (0.5664, -0.8241)");
    assert_contains(worked("page=arc speed=2 turn=3"), "= 38.2\n");
}

TEST(the_textbook_has_y_up_and_exact_values)
{
    const char *points = worked("convention=textbook page=points from=0,0 to=3,4");
    assert_contains(points, "= atan2(4, 3) = 53.13°\n  quadrant I (0 to 90): right, up");
    assert_contains(points, "maths   53.13°");
    assert_contains(worked("convention=maths page=points from=0,0 to=3,4"), "maths   306.87°");
    const char *circle = worked("textbook=on angle=5pi/6");
    assert_contains(circle, "= 5π/6 = 2.6180 rad");
    assert_contains(circle, "= -0.5774\nexactly: sin 1/2, cos −√3/2, tan −√3/3\n");
    assert_contains(worked("angle=90 print=all"), "undefined");
    assert_null(strstr(worked("angle=150"), "tan"));

    /* Straight up the page, so a chaser that already heads that way has no turn to make. */
    assert_contains(worked("textbook=on page=path from=0,0 to=0,100 angle=90 speed=2"),
                    "limited turning: 50 ticks");
    Game *game = stage_lab("textbook=on page=points from=0,0 to=3,4");
    frame_text(game);
    assert_true(place_of("B").y < place_of("A").y - 200); /* above it, and well apart */
    tap(game, KEY(UP));
    assert_at(game->lab.from, 0, 1, 0);
}

TEST(the_products_say_ahead_and_which_side)
{
    const char *up = worked("page=dot textbook=on from=0,0 to=3,4 angle=0");
    assert_contains(up, "= 3.00\n  above 0: B is ahead");
    assert_contains(up, "= 4.00\n  above 0: B is to A's left");
    const char *down = worked("page=dot from=0,0 to=3,4 angle=0");
    assert_contains(down, "= -4.00\n  below 0: B is behind");
    assert_contains(down, "= 3.00\n  above 0: B is to A's right");
}

/* A turn of 60° with steps of 10 flies a hexagon, whose radius is 10. */
TEST(the_shortest_path_is_a_straight_and_half_a_circle)
{
    assert_contains(
        worked("page=path textbook=on from=0,0 to=-50,20 angle=0 arrival=180 speed=10 turn=60"),
        "8.1 ticks\n  to end at 180°: length 81.4, radius 10.0\n  left 31.4 + straight 50.0\n");
    assert_contains(worked("page=path from=0,0 to=-50,20 angle=90 arrival=270 speed=10 turn=60"),
                    "right 31.4 + straight 50.0");
    assert_contains(worked("page=path print=all turn=0"), "shortest turning path: none");
}

TEST(odd_values_get_a_right_answer_or_a_plain_message)
{
    assert_contains(worked("angle=-30"), "-30° wraps to 330°");
    assert_contains(worked("angle=725"), "725° wraps to 5°");
    assert_contains(worked("angle=2,5"), "sin 2.5°");
    assert_contains(worked("angle=-0.001"), "wraps to 0°");
    assert_contains(worked("page=points from=2,5 to=2,5"), "The points are equal");
    assert_contains(worked("page=points from=0,0 to=0,9"), "straight down");
    assert_contains(worked("page=points from=0,0 to=-3,3 convention=screen"),
                    "-45.00°: wrong by 180°");
    assert_contains(worked("page=points from=0,0 to=5,0"), "divides by zero");
    assert_contains(worked("page=arc from=0 to=180"), "  clockwise, 180°");
    assert_contains(worked("page=arc from=10 to=40 convention=maths"), "anticlockwise, 30°");
    assert_contains(worked("page=arc from=0 to=1 turn=0.1"), "in 10 ticks");
    assert_contains(worked("page=arc turn=0"), "never gets there");
    assert_contains(worked("vector=3,4 convention=maths"), "= 5\nangle = atan2(y, x) = 53.13°");
    assert_contains(worked("page=rotate angle=90 pivot=10,10 point=20,10"),
                    "A (20, 10) → (10.00, 20.00)");
}

TEST(the_first_step_of_the_points_page_is_the_distance_alone)
{
    const char *sets = "page=points convention=textbook from=-1,0 to=-4,-4 steps=1";
    assert_string_equal(worked(sets), "dx = -4 − (-1) = -3\ndy = -4 − 0 = -4\n\n"
                                      "distance = √(dx² + dy²)\n  = √((-3)² + (-4)²)\n"
                                      "  = √(9 + 16)\n  = √25\n  = 5.00\n");
    Game *game = stage_lab(sets);
    assert_null(strstr(frame_text(game), "°"));
    assert_legible(game);
    const Plot plot = ((LabScreen *)game_top(game))->board.plot;
    assert_true(box_holds(plot.box, plot_to_screen(plot, sa_vec(5, 5))));
    assert_true(box_holds(plot.box, plot_to_screen(plot, sa_vec(-5, -5))));

    assert_contains(worked("page=points steps=2"), "unit vector");
    assert_null(strstr(worked("page=points steps=2"), "atan"));
}

TEST(a_question_states_only_the_convention_that_it_needs)
{
    assert_null(strstr(frame_prose(stage_lab("topic=distance")), "grow"));
    assert_contains(worked("topic=bearing"),
                    "0° is up, and angles grow clockwise. y grows downward.");
    assert_null(strstr(worked("topic=arc"), "y grows"));
}

TEST(arrival_times_follow_from_geometry)
{
    Lab lab = stage_lab("page=path from=0,0 to=300,400 speed=5 velocity=0,0")->lab;
    assert_int_equal(journey_make(&lab, WAY_STEPS).ticks, 400 / 5);
    assert_int_equal(journey_make(&lab, WAY_LERP).ticks, 60);
    assert_int_equal(journey_make(&lab, WAY_UNIT).ticks, 500 / 5);

    /* A 3-4-5 triangle: the target goes 300 while we go 500. A pure chase takes d v / (v² − u²). */
    lab = stage_lab("page=path from=0,0 to=400,0 speed=5 velocity=0,3")->lab;
    assert_int_equal(journey_make(&lab, WAY_LEAD).ticks, 100);
    assert_near(journey_make(&lab, WAY_CHASE).ticks, 400.0 * 5 / 16, 2);

    lab = stage_lab("page=path from=0,0 to=38,0 angle=0 speed=2 turn=3")->lab;
    assert_int_equal(journey_make(&lab, WAY_TURNING).ticks, NEVER);
}

static void enter(Game *game, const char *text)
{
    tap(game, KEY(RETURN));
    type_text(game, text);
    assert_legible(game);
    tap(game, KEY(RETURN));
}

TEST(typing_one_form_of_an_angle_shows_the_other_two)
{
    Game *game = stage_lab("convention=maths");
    type_text(game, "pi/44");
    tap(game, KEY(BACKSPACE));
    tap(game, KEY(TAB));
    assert_contains(frame_text(game), "45°\nradians\n0.7854\nvector\n0.7071, 0.7071");
    enter(game, "1");
    assert_contains(frame_text(game), "57.3°");
    tap(game, KEY(TAB));
    enter(game, "0, 2");
    assert_contains(frame_text(game), "90°\nradians\n1.5708");

    enter(game, "0,0");
    assert_contains(frame_text(game), "the zero vector has no direction");
    assert_legible(game);
    type_text(game, "quarter to twenty"); /* The refused text is selected, so this replaces it. */
    tap(game, KEY(RETURN));
    assert_contains(frame_text(game), "vector is \"quarter to twenty\"");
    assert_exactly(game->lab.angle, 90);
    tap(game, KEY(ESCAPE));

    tap(game, KEY(C));
    assert_contains(frame_text(game), "270°\nradians\n4.7124\nvector\n0, -2");
    tap(game, KEY(C));
    assert_exactly(game->lab.angle, 0);
}

TEST(points_are_dragged_and_nudged_and_the_circle_sweeps)
{
    Game *game = stage_lab("page=points");
    frame_text(game);
    Plot plot = ((LabScreen *)game_top(game))->board.plot;
    drag_between(game, plot_to_screen(plot, sa_vec(255, 52)),
                 plot_to_screen(plot, sa_vec(40, 180)));
    assert_at(game->lab.to, 40, 180, 1);
    sa_vec2 dropped = game->lab.to;
    tap(game, KEY(UP));
    tap_shifted(game, KEY(RIGHT));
    assert_at(game->lab.to, dropped.x + 10, dropped.y - 1, 0);
    assert_at(game->lab.from, 100, 100, 0);

    click_at(game, place_of("circle"));
    tap(game, KEY(SPACE));
    wait_ticks(game, 21);
    assert_exactly(game->lab.angle, 45);
    tap(game, KEY(SPACE));
    wait_ticks(game, 1);
    assert_true(game_is_still(game));
}

TEST(every_page_is_legible_wherever_the_points_are)
{
    static const char *const CASES[] = {
        "",
        "from=0,0 to=0,0 pivot=0,0 point=0,0 angle=0",
        "from=0,0 to=1,1 angle=-30",
        "from=300,200 to=299,199 angle=725 vector=-3,4",
        ("from=-9999.99,9999.99 to=9999.99,-9999.99 pivot=-9999.99,9999.99 point=9999.99,-9999.99 "
         "angle=-999999 speed=1000"),
        "speed=0 turn=0 angle=179"};
    static const char *const ARCS[] = {"",
                                       "from=0 to=0",
                                       "from=-30 to=725",
                                       "from=359.99 to=0.01 turn=0.001",
                                       "from=-99999 to=99999.5 turn=180 speed=1000",
                                       "speed=0 turn=0"};
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            char sets[256] = "";
            str_append(sets, sizeof sets, "page=%s %s", PAGE_NAMES[page],
                       page == PAGE_ARC ? ARCS[i] : CASES[i]);
            Game *game = stage_lab(sets);
            for (int convention = 0; convention < 3; convention++) {
                assert_legible(game);
                tap(game, KEY(C));
                tap(game, KEY(L));
            }
            tap(game, KEY(T));
            if (i % 2 == 0)
                assert_legible(game);
        }
    }
}

RUN_TESTS(CASE(the_worked_examples_come_out_to_the_digit),
          CASE(the_textbook_has_y_up_and_exact_values), CASE(the_products_say_ahead_and_which_side),
          CASE(the_shortest_path_is_a_straight_and_half_a_circle),
          CASE(odd_values_get_a_right_answer_or_a_plain_message),
          CASE(the_first_step_of_the_points_page_is_the_distance_alone),
          CASE(a_question_states_only_the_convention_that_it_needs),
          CASE(arrival_times_follow_from_geometry),
          CASE(typing_one_form_of_an_angle_shows_the_other_two),
          CASE(points_are_dragged_and_nudged_and_the_circle_sweeps),
          CASE(every_page_is_legible_wherever_the_points_are))
