#include "render/picture.h"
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
        Picture picture = {0};
        Rgb pixels[HEIGHT + 1][STRIDE] = {{UNTOUCHED}};
        assert_true(
            picture_resize(&picture, shrunk_side(WIDTH, factor), shrunk_side(HEIGHT, factor)));
        for (int i = 0; i < picture.width * picture.height; i++)
            picture.pixels[i] = (Rgb)i + 1;
        picture_stretch(&picture, factor, (Picture){(Rgb *)pixels, WIDTH, HEIGHT, STRIDE}, NULL);
        for (int y = 0; y <= HEIGHT; y++)
            for (int x = 0; x < STRIDE; x++)
                assert_int_equal(pixels[y][x], x < WIDTH && y < HEIGHT
                                                   ? y / factor * picture.width + x / factor + 1
                                                   : UNTOUCHED);
        picture_free(&picture);
    }
}

RUN_TESTS(CASE(each_pixel_becomes_a_square_and_the_edges_are_kept_to))
