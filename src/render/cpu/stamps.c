#include "render/cpu/stamps.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "render/cpu/blend.h"
#include "render/cpu/shapes.h"

enum {
    MAX_SIDE = 2 * MAX_STAMP_REACH + 1,
    STRIDE = MAX_SIDE + 3 /* A run that starts on the last column ends in these spare pixels. */
};

/* Draws a stamp on a black square, whose middle pixel is the spot. */
static void draw_stamp(const Picture *square, Stamp stamp, float heading)
{
    const Band band = {*square, 0, square->height};
    const sa_vec2 centre = sa_vec((float)square->width / 2, (float)square->height / 2);
    Primitive shape = {.line = {centre, polar(centre, heading, stamp.line), stamp.width},
                       .color = stamp.color,
                       .strength = 256,
                       .type = PRIMITIVE_LINE,
                       .blend = BLEND_LIGHTEN,
                       .area = {0, 0, (int16_t)square->width, (int16_t)square->height}};
    memset(square->pixels, 0, (size_t)square->height * STRIDE * sizeof(Rgb));
    shape_paint(&shape, NULL, &band);
    shape.type = PRIMITIVE_RING;
    shape.ring.radius = stamp.radius;
    if (stamp.radius > 0)
        shape_paint(&shape, NULL, &band);
}

static bool add_runs(StampRuns *runs, int *count, const Picture *square)
{
    const int middle = square->width / 2;
    for (int y = 0; y < square->height; y++) {
        const Rgb *row = picture_row(square, y);
        for (int x = 0; x < square->width; x += row[x] ? 4 : 1) {
            if (!row[x])
                continue;
            StampRun *list = array_with_room(runs->runs, *count, &runs->room, sizeof *list);
            if (!list)
                return false;
            runs->runs = list;
            list[(*count)++] =
                (StampRun){{row[x], row[x + 1], row[x + 2], row[x + 3]}, x - middle, y - middle};
        }
    }
    return true;
}

bool stamp_runs_make(StampRuns *runs, Stamp stamp)
{
    const Stamp made = runs->stamp;
    if (runs->runs && made.radius == stamp.radius && made.line == stamp.line &&
        made.width == stamp.width && made.color == stamp.color)
        return true;
    Rgb pixels[MAX_SIDE * STRIDE];
    const int side = 2 * (int)stamp_reach(stamp) + 1;
    const Picture square = {pixels, side, side, STRIDE};
    int count = 0;
    for (int heading = 0; heading < STAMP_HEADINGS; heading++) {
        draw_stamp(&square, stamp, (float)heading * 360 / STAMP_HEADINGS);
        if (!add_runs(runs, &count, &square)) {
            stamp_runs_free(runs);
            return false;
        }
        runs->starts[heading + 1] = count;
    }
    runs->stamp = stamp;
    return true;
}

void stamp_runs_free(StampRuns *runs)
{
    free(runs->runs);
    *runs = (StampRuns){0};
}

static void add_run_at_edge(Rgb *row, int x, FourPixels light, Clip area)
{
    for (int i = 0; i < 4; i++)
        if (x + i >= area.left && x + i < area.right)
            row[x + i] = rgb_add(row[x + i] & 0xffffff, ((FourWords)light)[i]);
}

void stamps_paint(const StampRuns *runs, const Spot *spots, Bin bin, Clip area, const Band *band)
{
    const Picture picture = band->picture;
    const int reach = (int)stamp_reach(runs->stamp);
    const unsigned rows = (unsigned)(area.bottom - area.top);
    for (const int *item = bin.first; item < bin.end; item++) {
        const Spot spot = spots[*item];
        const Channels share = (Channels){0} + (uint16_t)spot.brightness;
        const bool is_inside = spot.x - reach >= area.left && spot.x + reach + 4 <= area.right;
        for (int i = runs->starts[spot.heading], end = runs->starts[spot.heading + 1]; i < end;
             i++) {
            const StampRun *run = &runs->runs[i];
            if ((unsigned)(spot.y + run->y - area.top) >= rows)
                continue;
            const FourPixels light = four_dimmed(*(const FourPixels *)run->light, share);
            Rgb *row = picture_row(&picture, spot.y + run->y);
            const int x = spot.x + run->x;
            if (is_inside)
                *(FourPixels *)(row + x) = four_added(*(FourPixels *)(row + x), light);
            else
                add_run_at_edge(row, x, light, area);
        }
    }
}
