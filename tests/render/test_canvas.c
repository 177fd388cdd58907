#include "support/stage.h"

/* The renderer is compiled for this processor. Here the blending is compiled as for any other. */
#undef __SSE2__
#include "render/cpu/blend.h"

enum {
    SIDE = 61
};

static const Pen WHITE = {.color = 0xffffff, .alpha = 1};

static Canvas *filled_with(Rgb color)
{
    static Canvas canvas;
    canvas_begin(&canvas, SIDE, SIDE);
    canvas_fill(&canvas, (Box){0, 0, SIDE, SIDE}, color, 1);
    return &canvas;
}

static double lit_area(const Canvas *canvas)
{
    const Rgb *pixels = picture_of(canvas)->pixels;
    double area = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        area += (pixels[i] & 0xff) / 255.0;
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

/* Whether a ray from a point to the right crosses a polygon's edges an odd number of times. Returns
 * -1 if the point is so near to an edge that rounding may decide. */
static int is_inside(sa_vec2 point, const sa_vec2 *corners, int count)
{
    int inside = 0;
    for (int i = 0; i < count; i++) {
        const sa_vec2 a = corners[i], b = corners[(i + 1) % count];
        if ((a.y <= point.y) == (b.y <= point.y))
            continue;
        const double x = a.x + (double)(point.y - a.y) / (b.y - a.y) * (b.x - a.x);
        if (fabs(x - point.x) < 0.01)
            return -1;
        inside ^= x > point.x;
    }
    return inside;
}

TEST(a_polygon_covers_its_inside_once_even_if_it_crosses_itself)
{
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        sa_vec2 corners[9];
        const int count = 3 + round % 7;
        for (int i = 0; i < count; i++) {
            corners[i].x = random_between(&random, -10, SIDE + 10);
            corners[i].y = random_between(&random, -10, SIDE + 10);
        }
        Canvas *canvas = filled_with(0);
        canvas_polygon(canvas, corners, count, 0x80, 0.5f);
        const Picture *picture = picture_of(canvas);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int inside = is_inside(sa_vec((float)x + 0.5f, (float)y + 0.5f), corners, count);
                if (inside >= 0)
                    assert_int_equal(picture_row(picture, y)[x], inside ? 0x40 : 0);
            }
        }
    }
}

/* A band's border is at row 32, and the spots cross it and every edge of the picture. */
TEST(a_stamp_is_its_line_wherever_it_is)
{
    static Rgb expected[SIDE * SIDE];
    for (int i = -6; i < SIDE + 6; i++) {
        const Spot spot = {(int16_t)i, (int16_t)(SIDE - i), (int16_t)((i + 6) % STAMP_HEADINGS),
                           256};
        const sa_vec2 centre = sa_vec((float)spot.x + 0.5f, (float)spot.y + 0.5f);
        Canvas *canvas = filled_with(0);
        canvas_line(canvas, centre, polar(centre, 360.0f * (float)spot.heading / STAMP_HEADINGS, 9),
                    (Pen){0xff, 1, 2});
        SDL_memcpy(expected, picture_of(canvas)->pixels, sizeof expected);
        canvas_stamps(filled_with(0), (Stamp){0, 9, 2, 0xff}, &spot, 1);
        const Rgb *pixels = picture_of(canvas)->pixels;
        for (int at = 0; at < SIDE * SIDE; at++)
            assert_near(pixels[at], expected[at], 1);
    }
}

TEST(a_bitmap_is_kept_once_and_is_still_right_after_the_atlas_is_emptied)
{
    bool was_emptied = false;
    for (uint32_t i = 0; i < ATLAS_SLOTS; i++) {
        const uint32_t pixel = 0xff000000u | i;
        Canvas *canvas = filled_with(0);
        for (int x = 0; x < 2; x++)
            canvas_sprite(canvas, (Bitmap){&pixel, 1, 1, bitmap_digest(&pixel, 1, 1)},
                          sa_vec((float)x + 0.5f, 0.5f), 1, 0, false);
        const Atlas *atlas = &canvas->list.atlas;
        assert_int_equal(atlas->now.count, atlas->before_this_frame.count + 1);
        was_emptied |= i > 0 && atlas->now.count == 1;
        assert_int_equal(picture_of(canvas)->pixels[1], i);
    }
    assert_true(was_emptied);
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
        Rgb *pixels = picture_of(canvas)->pixels;
        blend_four(ink_of(pen.color, 128, pen.blend, blend == BLEND_ADD), pixels, 3,
                   four_min(four_max(LANES, ONES), ONES));
        assert_int_equal(pixels[30 * SIDE + 30], EXPECTED[blend]);
        assert_int_equal(pixels[0], EXPECTED[blend]);
        assert_int_equal(pixels[2], EXPECTED[blend]);
        assert_int_equal(pixels[3], 0xe02010);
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
          CASE(a_polygon_covers_its_inside_once_even_if_it_crosses_itself),
          CASE(a_stamp_is_its_line_wherever_it_is),
          CASE(a_bitmap_is_kept_once_and_is_still_right_after_the_atlas_is_emptied),
          CASE(nothing_is_painted_beyond_the_clip_whatever_its_width),
          CASE(each_blend_is_the_same_on_any_processor),
          CASE(inverted_lightness_keeps_the_hue_and_undoes_itself))
