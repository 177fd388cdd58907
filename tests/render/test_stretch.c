#include "render/bands.h"
#include "support/check.h"

TEST(each_pixel_becomes_a_square_and_the_edges_are_kept_to)
{
    enum {
        WIDTH = 23,
        HEIGHT = 7,
        STRIDE = 25,
        UNTOUCHED = 0
    };
    for (int factor = 1; factor <= 4; factor++) {
        Canvas canvas = {0};
        Rgb pixels[HEIGHT + 1][STRIDE] = {{UNTOUCHED}};
        assert_true(
            canvas_resize(&canvas, shrunk_side(WIDTH, factor), shrunk_side(HEIGHT, factor)));
        for (int i = 0; i < canvas.width * canvas.height; i++)
            canvas.pixels[i] = (Rgb)i + 1;
        canvas_stretch(&canvas, factor, (Target){(Rgb *)pixels, WIDTH, HEIGHT, STRIDE}, NULL);
        for (int y = 0; y <= HEIGHT; y++)
            for (int x = 0; x < STRIDE; x++)
                assert_int_equal(pixels[y][x], x < WIDTH && y < HEIGHT
                                                   ? y / factor * canvas.width + x / factor + 1
                                                   : UNTOUCHED);
        canvas_free(&canvas);
    }
}

RUN_TESTS(CASE(each_pixel_becomes_a_square_and_the_edges_are_kept_to))
