#include "support/check.h"

/* The canvas is compiled for this processor. Here the blending is compiled as for any other. */
#undef __SSE2__
#include "render/blend.h"

enum {
    SIDE = 61
};

static const Pen WHITE = {.color = 0xffffff, .alpha = 1};

static Canvas *filled_with(Rgb color)
{
    static Canvas canvas;
    assert_true(canvas_resize(&canvas, SIDE, SIDE));
    canvas_unclip(&canvas);
    canvas_fill(&canvas, (Box){0, 0, SIDE, SIDE}, color, 1);
    return &canvas;
}

static double lit_area(const Canvas *canvas)
{
    double area = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        area += (canvas->pixels[i] & 0xff) / 255.0;
    return area;
}

TEST(a_shape_lights_its_own_area)
{
    Pen pen = WHITE;
    pen.width = 4;
    Canvas *canvas = filled_with(0);
    canvas_disc(canvas, sa_vec(30.3f, 29.6f), 20, WHITE);
    assert_near(lit_area(canvas), PI * 20 * 20, 2);
    canvas_ring(filled_with(0), sa_vec(30.3f, 29.6f), 20, pen);
    assert_near(lit_area(canvas), 2 * PI * 20 * 4, 2);
    canvas_line(filled_with(0), sa_vec(10, 10), sa_vec(40, 50), pen);
    assert_near(lit_area(canvas), 50 * 4 + PI * 2 * 2, 2);
}

TEST(a_thin_line_lights_its_length_times_its_width_at_any_heading)
{
    const sa_vec2 middle = {SIDE / 2.0f + 0.3f, SIDE / 2.0f - 0.2f};
    for (int heading = 0; heading < 360; heading += 7) {
        Canvas *canvas = filled_with(0);
        Pen pen = {0xffffff, 1, 2, 0, BLEND_ADD};
        canvas_thin_line(canvas, polar(middle, (float)heading, -20), middle, pen);
        canvas_thin_line(canvas, middle, polar(middle, (float)heading, 20), pen);
        assert_near(lit_area(canvas), 40 * 2, 6);
    }
}

TEST(nothing_is_painted_beyond_the_clip_whatever_its_width)
{
    for (int width = 1; width <= 9; width++) {
        Canvas *canvas = filled_with(0);
        canvas_clip(canvas, (Box){(float)(SIDE - width), SIDE - 5, (float)width, 5});
        canvas_disc(canvas, sa_vec(30, 30), 500, WHITE);
        assert_exactly(lit_area(canvas), 5 * width);
    }
}

TEST(each_blend_is_the_same_on_any_processor)
{
    /* Half of c08040 is 604020, and it is laid on e02010. */
    static const Rgb EXPECTED[] = {
        [BLEND_OVER] = 0xd05028, [BLEND_ADD] = 0xff6030, [BLEND_LIGHTEN] = 0xe04020};
    for (int blend = 0; blend < COUNT_OF(EXPECTED); blend++) {
        Pen pen = {.color = 0xc08040, .alpha = 0.5f, .blend = blend};
        Canvas *canvas = filled_with(0xe02010);
        canvas_disc(canvas, sa_vec(30, 30), 9, pen);
        blend_four(ink_of(pen), canvas->pixels, 3, four_min(four_max(LANES, ONES), ONES));
        assert_int_equal(canvas->pixels[30 * SIDE + 30], EXPECTED[blend]);
        assert_int_equal(canvas->pixels[0], EXPECTED[blend]);
        assert_int_equal(canvas->pixels[2], EXPECTED[blend]);
        assert_int_equal(canvas->pixels[3], 0xe02010);
    }
}

TEST(inverted_lightness_keeps_the_hue_and_undoes_itself)
{
    assert_int_equal(rgb_inverted_lightness(0x000000), 0xffffff);
    assert_int_equal(rgb_inverted_lightness(0xff0000), 0xff0000);
    assert_int_equal(rgb_inverted_lightness(0x800000), 0xff7f7f);
    for (Rgb color = 0; color < 0x1000000; color += 4099)
        assert_int_equal(rgb_inverted_lightness(rgb_inverted_lightness(color)), color);
}

RUN_TESTS(CASE(a_shape_lights_its_own_area),
          CASE(a_thin_line_lights_its_length_times_its_width_at_any_heading),
          CASE(nothing_is_painted_beyond_the_clip_whatever_its_width),
          CASE(each_blend_is_the_same_on_any_processor),
          CASE(inverted_lightness_keeps_the_hue_and_undoes_itself))
