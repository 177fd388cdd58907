/* The pixels of a canvas, and how colour is laid on them. The shapes are in shapes.c. */
#include "render/canvas.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "platform/memory.h"
#include "render/blend.h"

bool canvas_resize(Canvas *canvas, int width, int height)
{
    width = width < MAX_CANVAS_WIDTH ? width : MAX_CANVAS_WIDTH;
    if (canvas->pixels && canvas->width == width && canvas->height == height)
        return true;
    canvas_free(canvas);
    canvas->pixels =
        memory_for_sweeping(((size_t)width * (size_t)height + SPARE_PIXELS) * sizeof(Rgb));
    if (!canvas->pixels)
        return false;
    canvas->width = width;
    canvas->height = height;
    canvas_unclip(canvas);
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

void canvas_unclip(Canvas *canvas)
{
    canvas->clip = (Clip){0, 0, canvas->width, canvas->height};
}

static int nearest_line(float coordinate, int low, int high)
{
    return (int)clamp(coordinate + 0.5f, (float)low, (float)high);
}

Clip canvas_area(const Canvas *canvas, Box box)
{
    Clip clip = canvas->clip;
    return (Clip){nearest_line(box.x, clip.left, clip.right),
                  nearest_line(box.y, clip.top, clip.bottom),
                  nearest_line(box.x + box.width, clip.left, clip.right),
                  nearest_line(box.y + box.height, clip.top, clip.bottom)};
}

void canvas_clip(Canvas *canvas, Box box)
{
    canvas_unclip(canvas);
    canvas->clip = canvas_area(canvas, box);
}

/* `share` is from 0 to 256. Red and blue are far enough apart to be multiplied together. */
static inline Rgb mix(Rgb from, Rgb to, uint32_t share)
{
    uint32_t red_blue = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    uint32_t green = (from & 0x00ff00) * (256 - share) + (to & 0x00ff00) * share;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

static uint32_t share_of(float alpha)
{
    return (uint32_t)(clamp(alpha, 0, 1) * 256);
}

Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    return mix(from, to, share_of(share));
}

void canvas_fill(Canvas *canvas, Box box, Rgb color, float alpha)
{
    Clip area = canvas_area(canvas, box);
    uint32_t share = share_of(alpha);
    for (int y = area.top; y < area.bottom; y++) {
        Rgb *row = canvas->pixels + (size_t)y * (size_t)canvas->width;
        for (int x = area.left; x < area.right; x++)
            row[x] = share == 256 ? color : mix(row[x], color, share);
    }
}

void canvas_cover(Canvas *canvas, int x, int y, const uint8_t *cover, int count, Pen pen)
{
    Clip clip = canvas->clip;
    if (y < clip.top || y >= clip.bottom)
        return;
    int first = x < clip.left ? clip.left - x : 0;
    int end = x + count > clip.right ? clip.right - x : count;
    Rgb *row = canvas->pixels + (size_t)y * (size_t)canvas->width;
    Ink ink = ink_of(pen);
    for (int i = first; i < end; i += 4) {
        FourInts four = {cover[i], cover[i + 1], cover[i + 2], cover[i + 3]};
        if (four[0] | four[1] | four[2] | four[3])
            blend_four(ink, row + (x + i), end - i,
                       __builtin_convertvector(four, FourFloats) * (1.0f / 255));
    }
}

void canvas_invert_lightness(Canvas *canvas)
{
    for (int y = canvas->clip.top; y < canvas->clip.bottom; y++) {
        Rgb *row = canvas->pixels + (size_t)y * (size_t)canvas->width;
        for (int x = canvas->clip.left, end = canvas->clip.right; x < end; x++)
            row[x] = rgb_inverted_lightness(row[x]);
    }
}
