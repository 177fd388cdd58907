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
    assert_true(canvas_resize(&canvas, 854, 540));
    Ui ui = ui_begin(&canvas, font, 1);
    canvas_fill(&canvas, ui.screen, 0, 1);
    ui_text(&ui, sa_vec(427, 270), ui_style(60, 0xffffff, ALIGN_CENTRE), text);
    for (int i = 854 * 540 - 1; i > 0; i--)
        if ((canvas.pixels[i] & 0xff) > 128)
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

RUN_TESTS(CASE(hebrew_comes_from_another_font_and_runs_leftward),
          CASE(a_character_that_no_font_has_is_told_of_once),
          CASE(wide_characters_take_two_cells_and_accents_none))
