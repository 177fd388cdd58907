#include "render/gl/check.h"

#include <assert.h>
#include <stdlib.h>

#include "render/cpu/renderer.h"

Difference pictures_compare(const Picture *a, const Picture *b)
{
    assert(a->width == b->width && a->height == b->height);
    const double count = (double)a->width * a->height;
    long long sum = 0, strays = 0;
    int most = 0;
    for (int y = 0; y < a->height; y++) {
        const Rgb *one = picture_row(a, y), *other = picture_row(b, y);
        for (int x = 0; x < a->width; x++) {
            int apart = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                const int channel =
                    abs((int)(one[x] >> shift & 0xff) - (int)(other[x] >> shift & 0xff));
                apart = channel > apart ? channel : apart;
            }
            sum += apart;
            strays += apart > STRAY_DIFFERENCE;
            most = apart > most ? apart : most;
        }
    }
    return (Difference){(double)sum / count, (double)strays / count, most};
}

/* The test card. Its sides are odd, so that the bloom's cells do not fit it exactly. */

enum {
    CARD_WIDTH = 161,
    CARD_HEIGHT = 99
};

static void draw_shapes(Canvas *canvas)
{
    static const sa_vec2 BOW_TIE[] = {{8, 8}, {60, 41}, {52, 6}, {30, 30}, {11, 44}};
    canvas_polygon(canvas, BOW_TIE, sizeof BOW_TIE / sizeof *BOW_TIE, 0x30c060, 0.8f);
    canvas_glow(canvas, sa_vec(130, 25), 30, 0x4060ff, 0.9f);
    for (int blend = BLEND_OVER; blend <= BLEND_LIGHTEN; blend++) {
        const float along = 17.3f * (float)blend;
        const Pen pen = {(Rgb)0xff6010 >> 4 * blend, 0.9f, 2.5f, 4, (Blend)blend};
        canvas_line(canvas, sa_vec(5, 20 + along), sa_vec(150, 70 - along), pen);
        canvas_thin_line(canvas, sa_vec(70 + along, 3), sa_vec(40, 95), pen);
        canvas_ring(canvas, sa_vec(90, 50), 8 + along, pen);
    }
}

static void draw_bitmaps(Canvas *canvas)
{
    enum {
        SIDE = 12
    };
    uint32_t pixels[SIDE * SIDE];
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        pixels[i] = i % 5 == 0 ? 0x40102030 : 0xff000080 | i << 16 | (255 - i) << 8;
    const Bitmap bitmap = {pixels, SIDE, SIDE, bitmap_digest(pixels, SIDE, SIDE)};
    canvas_glyph(canvas, bitmap, 10, 80, (Pen){0xffffff, 1});
    canvas_sprite(canvas, bitmap, sa_vec(45, 78), 1.7f, 30, false);
    canvas_sprite(canvas, bitmap, sa_vec(135, 78), 2.5f, 200, true);
}

static void draw_test_card(Canvas *canvas, Bloom *bloom)
{
    Spot spots[STAMP_HEADINGS];
    for (int i = 0; i < STAMP_HEADINGS; i++)
        spots[i] = (Spot){(int16_t)(5 * i), (int16_t)(55 + i % 3 * 6), (int16_t)i, 200};
    canvas_begin(canvas, CARD_WIDTH, CARD_HEIGHT);
    canvas_fill(canvas, (Box){0, 0, CARD_WIDTH, CARD_HEIGHT}, 0x101828, 1);
    canvas_clip(canvas, (Box){6, 5, CARD_WIDTH - 15, CARD_HEIGHT - 8});
    draw_shapes(canvas);
    canvas_stamps(canvas, (Stamp){2, 7, 1, 0xc080ff}, spots, STAMP_HEADINGS);
    const LightBuffer buffer = bloom_light_buffer(bloom, CARD_WIDTH, CARD_HEIGHT);
    for (int i = 0; buffer.cells && i < 3 * buffer.width; i++)
        buffer.cells[i] = 0x300008;
    bloom_add_light(bloom, (PointLight){{30, 70}, 60, 0x004020});
    canvas_bloom(canvas, bloom, 0.8f);
    canvas_invert_lightness(canvas);
    draw_bitmaps(canvas);
}

typedef struct {
    Canvas canvas;
    Bloom bloom;
    CpuRenderer reference;
    Picture expected, drawn;
} Check;

bool gl_renderer_check(GlRenderer *renderer)
{
    Check *check = calloc(1, sizeof *check);
    if (!check)
        return false;
    draw_test_card(&check->canvas, &check->bloom);
    const bool agrees =
        picture_resize(&check->expected, CARD_WIDTH, CARD_HEIGHT) &&
        cpu_renderer_draw(&check->reference, &check->canvas, check->expected, NULL) &&
        gl_renderer_draw(renderer, &check->canvas) && gl_renderer_read(renderer, &check->drawn) &&
        is_agreement(pictures_compare(&check->expected, &check->drawn));
    canvas_free(&check->canvas);
    bloom_free(&check->bloom);
    cpu_renderer_free(&check->reference);
    picture_free(&check->expected);
    picture_free(&check->drawn);
    free(check);
    return agrees;
}
