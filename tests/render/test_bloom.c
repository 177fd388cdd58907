#include "support/stage.h"

enum {
    SIDE = 320
};

static const Rgb DARK = 0x202020;

static Canvas canvas;
static Bloom bloom;
static const Picture *picture;

static void begin(int width, int height)
{
    canvas_begin(&canvas, width, height);
    canvas_fill(&canvas, (Box){0, 0, (float)width, (float)height}, DARK, 1);
}

static int gain_at(int x, int y, int shift)
{
    return (int)(picture_row(picture, y)[x] >> shift & 0xff) - (int)(DARK & 0xff);
}

static void end(void)
{
    canvas_free(&canvas);
    bloom_free(&bloom);
}

TEST(a_bright_spot_spills_its_own_colour_evenly_and_less_with_distance)
{
    const int middle = SIDE / 2;
    begin(SIDE, SIDE);
    canvas_disc(&canvas, sa_vec(SIDE / 2.0f, SIDE / 2.0f), 12, (Pen){0xff2020, 1});
    canvas_bloom(&canvas, &bloom, 1);
    picture = picture_of(&canvas);
    int nearer = 256;
    for (int out = 14; out < 32; out += 8) {
        int gain = gain_at(middle + out, middle, 16);
        assert_true(gain > 0 && gain < nearer);
        assert_near(gain_at(middle - 1 - out, middle, 16), gain, 3);
        assert_near(gain_at(middle, middle + out, 16), gain, 3);
        assert_near(gain_at(middle, middle - 1 - out, 16), gain, 3);
        assert_int_equal(gain_at(middle + out, middle, 8), 0);
        nearer = gain;
    }
    assert_int_equal(gain_at(0, 0, 16), 0);
    end();
}

TEST(it_stays_within_a_clip_of_any_size)
{
    for (int width = 1; width < 70; width += 3) {
        int height = 1 + width * 7 % 45;
        begin(width + 5, height + 2);
        canvas_clip(&canvas, (Box){3, 1, (float)width, (float)height});
        bloom_add_light(&bloom, (PointLight){{0, 0}, 10000, 0x404040});
        canvas_bloom(&canvas, &bloom, 1);
        picture = picture_of(&canvas);
        for (int y = 0; y < canvas.height; y++) {
            for (int x = 0; x < canvas.width; x++) {
                bool is_lit = x >= 3 && x < 3 + width && y >= 1 && y <= height;
                assert_near(gain_at(x, y, 0), is_lit ? 64 - 64 * 64 / 512 : 0, is_lit ? 2 : 0);
            }
        }
    }
    end();
}

RUN_TESTS(CASE(a_bright_spot_spills_its_own_colour_evenly_and_less_with_distance),
          CASE(it_stays_within_a_clip_of_any_size))
