#include <png.h>

#include "base/strings.h"
#include "support/stage.h"

static const char *folder;
static Game *game;

/* A row of 8-bit greys, of which `key` is see-through. */
static void write_grey_png(const char *name, int width, int height, const uint8_t *greys, int key)
{
    FILE *file = must_exist(fopen(path_in(folder, name), "wb"), NULL);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_GRAY, 0, 0,
                 0);
    png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = (png_uint_16)key});
    png_write_info(png, info);
    for (int y = 0; y < height; y++)
        png_write_row(png, greys + y * width);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

/* The player's sheet, which is drawn 400 pixels wide in the middle of a picture of 500. */
static const Sheet *show(const char *name, const char *keys)
{
    char text[512] = "";
    str_append(text, sizeof text,
               "[arena]\nwidth=100\nheight=100\nreadouts=none\n[player]\ncolor=#000\nradius="
               "20\nsprite-size=4\nsprite=%s\n%s",
               name, keys);
    write_file(folder, "a.ini", text, 0);
    game = stage_open(path_in(folder, "a.ini"), (RunSetup){0});
    return &game->session.run->sheets[0];
}

static Rgb pixel_at(int x, int y)
{
    return frame_at(game, 500, 500)->pixels[y * 500 + x];
}

static const char *show_svg(const char *attributes, const char *inside)
{
    char text[1024] = "";
    folder = fresh_home();
    str_append(text, sizeof text, "<?xml version='1.0'?><!-- <svg> --><svg %s>%s</svg>", attributes,
               inside);
    write_file(folder, "a.svg", text, 0);
    show("a.svg", "");
    return game->session.run->arena->warnings.list[0].text;
}

TEST(a_grey_png_with_a_key_is_grey_and_found_in_any_letter_case)
{
    folder = fresh_home();
    write_grey_png("Grey.PNG", 2, 1, (uint8_t[]){0x80, 7}, 7);
    const uint32_t *pixels = show("grey.png", "")->levels[0].pixels;
    assert_true(pixels[0] == 0xff808080 && pixels[1] == 0);
}

TEST(small_pixels_stay_squares_unless_told_otherwise)
{
    folder = fresh_home();
    write_grey_png("a.png", 2, 2, (uint8_t[]){255, 0, 0, 255}, 7);
    show("a.png", "");
    assert_true(pixel_at(247, 200) == 0xffffff && pixel_at(253, 200) == 0);
    show("a.png", "pixel-art = no");
    assert_in_range(pixel_at(247, 200) & 0xff, 100, 160);
}

TEST(frames_may_have_gaps_and_leave_a_row_unfilled)
{
    folder = fresh_home();
    write_grey_png("a.png", 7, 5, (uint8_t[35]){[8] = 1, [10] = 2, [12] = 3, [22] = 4, [24] = 5},
                   99);
    const Sheet *sheet = show("a.png", "frames=5\nframe-rows=2\nframe-gap=1\nframe-margin=1");
    for (int frame = 0; frame < 5; frame++)
        assert_int_equal(sheet->levels[0].pixels[frame] & 0xff, frame + 1);
}

TEST(an_svg_of_any_size_is_drawn_sharply)
{
    static const char *const SIZES[] = {"viewBox='0,0,4,4'",
                                        "width='100%' height='100%' viewBox='0 0 4 4'",
                                        "width='4' height='4'",
                                        "width = \"1in\" viewBox='0 0 4 4'",
                                        "width='2em' height='2em' viewBox='0 0 4 4'",
                                        "height='900cm'\nviewBox='0 0 4 4'"};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        assert_string_equal(
            show_svg(SIZES[i], "<path d='M0 0H4V4H0z'/><path d='M0 0H2V4H0z' fill='#fff'/>"), "");
        assert_true(pixel_at(247, 200) == 0xffffff && pixel_at(253, 200) == 0 &&
                    pixel_at(53, 200) == 0xffffff);
    }
}

TEST(an_svg_may_give_its_colour_in_any_way)
{
    static const char *const SQUARES[] = {
        "<rect width='4' height='4' fill='coral'/>",
        "<rect class='b c' width='4' height='4' fill='red'/><style>rect{fill:blue} .a, "
        ".b{fill:coral}</style>",
        "<rect style='fill:coral' fill='blue' width='4' height='4'/><symbol><rect width='4' "
        "height='4'/></symbol>",
        "<g fill='rgba(0,0,0,0.1)'><g fill='transparent'><rect width='4' height='4' "
        "fill='coral'/></g></g>",
        "<g color='coral'><g color='red'/><rect fill='currentColor' width='4' height='4'/></g>",
        "<rect width='4' height='4' fill='url(\"#g\")'/><linearGradient id='g' href='#h' x1='0' "
        "x2='1'/><linearGradient id='h'><stop offset='0' stop-color='coral'/><stop offset='0.5' "
        "stop-color='coral'/><stop offset='1' stop-color='red'/></linearGradient>",
        "<rect width='4' height='4' style='stroke: none; fill : Coral'/>",
        "<g color='coral'><rect width='4' height='4' fill='currentColor'/></g>",
        "<rect width='4' height='4' fill='rgba(255, 127, 80, 1)'/>",
        "<style><![CDATA[ .a { fill: coral } ]]></style><rect class='a' width='4' height='4'/>"};
    for (int i = 0; i < COUNT_OF(SQUARES); i++) {
        assert_string_equal(show_svg("viewBox='0 0 4 4'", SQUARES[i]), "");
        assert_int_equal(pixel_at(200, 200), 0xff7f50);
    }
}

TEST(what_cannot_be_drawn_is_named)
{
    static const char *const CASES[][2] = {
        {"<use href='#a'/>", "<use>"},
        {"<g style='clip-path:url(#a)'/>", "clip-path"},
        {"<text>hi</text>", "<text>"},
        {"<svg width='99999' height='99999'/>", "an inner <svg>"},
        {"<style>g rect{fill:red}</style>", "<style>"},
        {"<rect fill='blurple'/>", "blurple"},
        {"", "nothing of it can be seen"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(show_svg("viewBox='0 0 4 4'", CASES[i][0]), CASES[i][1]);
}

RUN_TESTS(CASE(a_grey_png_with_a_key_is_grey_and_found_in_any_letter_case),
          CASE(small_pixels_stay_squares_unless_told_otherwise),
          CASE(frames_may_have_gaps_and_leave_a_row_unfilled),
          CASE(an_svg_of_any_size_is_drawn_sharply), CASE(an_svg_may_give_its_colour_in_any_way),
          CASE(what_cannot_be_drawn_is_named))
