#include <string.h>

#include "base/strings.h"
#include "support/stage.h"

static Canvas canvas;
static Font *font;

/* Draws a text alone, and returns the x of the lowest pixel that it inks. */
static int x_of_lowest(const char *text)
{
    Problem problem;
    font = font ? font : must_exist(font_open(&problem), &problem);
    canvas_begin(&canvas, 854, 540);
    Ui ui = ui_begin(&canvas, font, 1);
    canvas_fill(&canvas, ui.screen, 0, 1);
    ui_text(&ui, sa_vec(427, 270), ui_style(60, 0xffffff, ALIGN_CENTRE), text);
    const Rgb *pixels = picture_of(&canvas)->pixels;
    for (int i = 854 * 540 - 1; i > 0; i--)
        if ((pixels[i] & 0xff) > 128)
            return i % 854;
    return -1;
}

/* DejaVu Sans has Hebrew, in which a final nun reaches below the line and a yod does not. */
TEST(hebrew_comes_from_another_font_and_runs_leftward)
{
    Problem warning;
    assert_true(x_of_lowest("ייי ייןa") < 427 - 20);
    assert_true(x_of_lowest("ןיי יייa") > 427);
    assert_false(font_tell_of_missing(font, &warning));
}

TEST(a_character_that_no_font_has_is_told_of_once)
{
    Problem warning;
    x_of_lowest("a\U000E0FFFb");
    assert_true(font_tell_of_missing(font, &warning));
    assert_contains(warning.message, "U+E0FFF");
    assert_false(font_tell_of_missing(font, &warning));
}

TEST(wide_characters_take_two_cells_and_accents_none)
{
    static const char TEXT[] = "宇e\u0301!";
    assert_int_equal(font_columns(TEXT, strlen(TEXT)), 4);
}

/* Draws a tip with the ship at one place, and counts the pixels that are bright enough to read. */
static int bright_pixels_of_tip(sa_vec2 ship, bool is_ship)
{
    static ClearZones zones;
    x_of_lowest("");
    zones = (ClearZones){1, is_ship, {{ship, 10}}};
    Ui ui = ui_begin(&canvas, font, 1);
    ui.clear_zones = &zones;
    ui_text(&ui, sa_vec(427, 270), ui_style(20, 0xffffff, ALIGN_CENTRE),
            "Hold the 2 key to swing round");
    const Rgb *pixels = picture_of(&canvas)->pixels;
    int count = 0;
    for (int i = 0; i < 854 * 540; i++) {
        int row = i / 854;
        bool is_on_ship = sa_distance(ship, sa_vec((float)(i % 854), (float)row)) < 10;
        assert_false(is_ship && is_on_ship && pixels[i] & 0xff);
        count += (pixels[i] & 0xff) > 20;
    }
    return count;
}

TEST(a_tip_loses_no_letter_to_the_ship_or_a_chaser_and_does_not_cover_the_ship)
{
    int whole = bright_pixels_of_tip(sa_vec(20, 20), true);
    for (int x = 250; x <= 600; x += 70) {
        assert_true(bright_pixels_of_tip(sa_vec((float)x, 272), true) > 0.97 * whole);
        assert_true(bright_pixels_of_tip(sa_vec((float)x, 272), false) > 0.97 * whole);
    }
}

RUN_TESTS(CASE(a_tip_loses_no_letter_to_the_ship_or_a_chaser_and_does_not_cover_the_ship),
          CASE(hebrew_comes_from_another_font_and_runs_leftward),
          CASE(a_character_that_no_font_has_is_told_of_once),
          CASE(wide_characters_take_two_cells_and_accents_none))
