#include "render/cpu/stamps.h"

#include <stdlib.h>
#include <string.h>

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
    /* A ring's centre and width lie in the same places of the union as a line's start and width. */
    shape.type = PRIMITIVE_RING;
    shape.ring.radius = stamp.radius;
    if (stamp.radius > 0)
        shape_paint(&shape, NULL, &band);
}

/* Lists the lit parts of a square, and returns how many runs they take. */
static int list_runs(StampRun *runs, const Picture *square)
{
    const int middle = square->width / 2;
    int count = 0;
    for (int y = 0; y < square->height; y++) {
        const Rgb *row = picture_row(square, y);
        for (int x = 0; x < square->width; x += row[x] ? 4 : 1)
            if (row[x])
                runs[count++] = (StampRun){
                    {row[x], row[x + 1], row[x + 2], row[x + 3]}, x - middle, y - middle};
    }
    return count;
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
    const int room = side * (side / 4 + 1);
    StampRun *list = calloc((size_t)room * STAMP_HEADINGS, sizeof *list);
    if (!list)
        return false;
    int most = 0;
    for (int heading = 0; heading < STAMP_HEADINGS; heading++) {
        draw_stamp(&square, stamp, (float)heading * 360 / STAMP_HEADINGS);
        const int count = list_runs(list + heading * room, &square);
        most = count > most ? count : most;
    }
    free(runs->runs);
    *runs = (StampRuns){stamp, list, room, most};
    return true;
}

void stamp_runs_free(StampRuns *runs)
{
    free(runs->runs);
    *runs = (StampRuns){0};
}

static inline FourPixels light_of(const StampRun *run, Spot spot)
{
    return four_dimmed(*(const FourPixels *)run->light, (Channels){0} + (uint16_t)spot.brightness);
}

static void paint_at_side(const StampRun *runs, int count, Spot spot, Clip area, Picture picture)
{
    for (const StampRun *run = runs; run < runs + count; run++) {
        const FourWords light = (FourWords)light_of(run, spot);
        const int y = spot.y + run->y;
        for (int i = 0, x = spot.x + run->x; i < 4; i++, x++)
            if (x >= area.left && x < area.right && y >= area.top && y < area.bottom)
                picture_row(&picture, y)[x] = rgb_add(picture_row(&picture, y)[x], light[i]);
    }
}

/* A run that is above or below the area is added to the area's top row as black, which saves a
 * branch that could not be predicted. */
static inline void paint_inside(const StampRun *runs, int count, Spot spot, Clip area,
                                Picture picture)
{
    Rgb *first = picture_row(&picture, area.top) + spot.x;
    for (const StampRun *run = runs; run < runs + count; run++) {
        const int down = spot.y + run->y - area.top;
        const int is_in = -((unsigned)down < (unsigned)(area.bottom - area.top));
        FourPixels *pixels = (FourPixels *)(first + (down & is_in) * picture.stride + run->x);
        *pixels = four_added(*pixels, (FourPixels)((FourInts)light_of(run, spot) & is_in));
    }
}

void stamps_paint(const StampRuns *runs, const Spot *spots, Bin bin, Clip area, const Band *band)
{
    const StampRuns own = *runs;
    const Picture picture = band->picture;
    const int reach = (int)stamp_reach(own.stamp);
    for (const int *item = bin.first; item < bin.end; item++) {
        const Spot spot = spots[*item];
        const StampRun *first = own.runs + spot.heading * own.room;
        if (spot.x - reach >= area.left && spot.x + reach + 4 <= area.right)
            paint_inside(first, own.count, spot, area, picture);
        else
            paint_at_side(first, own.count, spot, area, picture);
    }
}
