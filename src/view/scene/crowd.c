#include "view/scene/crowd.h"

#include <string.h>

#include "base/clamp.h"
#include "gfx/blend.h"
#include "platform/memory.h"

/* A stamp is a square of a side that is the same for a whole pool, and 1 or a multiple of 4: its
 * rows are then added by vector instructions, with no branch to guess wrong. */
enum {
    HEADINGS = 32,
    MAX_STAMP_SIDE = 28,
    AT_ONCE = 1024,
    MAX_PIXELS_PER_BODY = 128, /* in a band that is worth reading through first */

    MIN_BODIES_AS_POINTS = 250000
};

typedef struct {
    int left, top; /* from the body */
    Rgb light[MAX_STAMP_SIDE * MAX_STAMP_SIDE + SPARE_PIXELS];
} Stamp;

/* In the screen's pixels. */
typedef struct {
    float radius, line, width, alpha;
    int side;
} StampShape;

static StampShape shape_for(const Ui *ui, Camera camera, const Kind *kind, int total)
{
    float largest = fminf(5.5f, 1.7f * ui->unit * sqrtf(4000 / (float)total));
    StampShape shape = {.radius = fminf(kind->radius.high * camera.scale, largest),
                        .line = fminf(kind->line * camera.scale, 3.4f * largest),
                        .width = 1,
                        .alpha = clamp(powf(60000 / (float)total, 0.3f), 0, 1)};
    if (kind->role == ROLE_SHOT)
        shape.width = clamp(shape.radius, 1, 3);
    if (kind->role == ROLE_SHOT || shape.radius < 0.9f)
        shape.radius = 0;
    float length = shape.radius + fmaxf(shape.radius, shape.line) + shape.width;
    shape.side = length < 2.4f && total > MIN_BODIES_AS_POINTS ? 1 : 4 * (int)ceilf(length / 4);
    if (shape.side == 1) { /* a point has to give the light of a whole dash */
        shape.alpha = fminf(1, shape.alpha * length);
        shape.line = 0;
    }
    return shape;
}

static void stamp_make(Stamp *stamp, StampShape shape, Rgb color, float heading)
{
    sa_vec2 middle = sa_scale(sa_direction(heading), fmaxf(0, shape.line - shape.radius) / 2);
    stamp->left = (int)roundf(middle.x - (float)(shape.side - 1) / 2);
    stamp->top = (int)roundf(middle.y - (float)(shape.side - 1) / 2);
    sa_vec2 centre = sa_vec(0.5f - (float)stamp->left, 0.5f - (float)stamp->top);
    Canvas square = {stamp->light, shape.side, shape.side, {0, 0, shape.side, shape.side}};
    memset(stamp->light, 0, (size_t)(shape.side * shape.side) * sizeof(Rgb));

    /* Light from one side makes the flow of a crowd visible, when its lines no longer are. */
    Pen pen = {color, shape.alpha * (0.82f + 0.18f * sa_cos(heading + 45)), shape.width, 0,
               BLEND_LIGHTEN};
    canvas_line(&square, centre, polar(centre, heading, shape.line), pen);
    if (shape.radius > 0)
        canvas_ring(&square, centre, shape.radius, pen);
}

static void stamp_at_edge(Canvas *canvas, const Stamp *stamp, int side, int left, int top)
{
    Clip clip = canvas->clip;
    for (int y = top > clip.top ? top : clip.top; y < top + side && y < clip.bottom; y++) {
        Rgb *row = canvas->pixels + y * canvas->width;
        for (int x = left > clip.left ? left : clip.left; x < left + side && x < clip.right; x++)
            row[x] = rgb_add(row[x], stamp->light[(y - top) * side + x - left]);
    }
}

/* Four by four. All the rows are read before any is written, so that the reads overlap. */
static inline void stamp_tile(Rgb *corner, int stride, const Rgb *light, int side)
{
    FourPixels rows[4];
    for (int y = 0; y < 4; y++)
        rows[y] = four_added(*(FourPixels *)(corner + y * stride),
                             *(const FourPixels *)(light + y * side));
    for (int y = 0; y < 4; y++)
        *(FourPixels *)(corner + y * stride) = rows[y];
}

static inline void stamp_inside(Rgb *corner, int stride, const Rgb *light, int side)
{
    if (side == 1)
        *corner = rgb_add(*corner, *light);
    for (int y = 0; y + 4 <= side; y += 4)
        for (int x = 0; x + 4 <= side; x += 4)
            stamp_tile(corner + y * stride + x, stride, light + y * side + x, side);
}

typedef struct {
    int x[AT_ONCE], y[AT_ONCE], heading[AT_ONCE];
} Places;

/* body_between_ticks, in a form that vectorises. */
static void find_places(Places *restrict places, const Pool *pool, int first, int count,
                        Camera camera, float blend)
{
    const Pool bodies = *pool;
    float back = pool->kind->edges == EDGES_WRAP ? 1 - blend : 0;
    float share = pool->kind->edges == EDGES_WRAP ? 0 : 1 - blend;
    for (int i = 0, body = first; i < count; i++, body++) {
        float x = bodies.x[body] - bodies.step_x[body] * back +
                  (bodies.from_x[body] - bodies.x[body]) * share;
        float y = bodies.y[body] - bodies.step_y[body] * back +
                  (bodies.from_y[body] - bodies.y[body]) * share;
        places->x[i] = (int)clamp(camera.box.x + x * camera.scale, -2 * MAX_STAMP_SIDE,
                                  MAX_CANVAS_WIDTH + 2 * MAX_STAMP_SIDE);
        places->y[i] = (int)clamp(camera.box.y + y * camera.scale, -2 * MAX_STAMP_SIDE,
                                  MAX_CANVAS_WIDTH + 2 * MAX_STAMP_SIDE);
        places->heading[i] =
            (int)(bodies.heading[body] * (HEADINGS / 360.0f) + 0.5f) & (HEADINGS - 1);
    }
}

static inline void stamp_spots(Canvas *canvas, const Stamp *stamps, int side, const Spot *spots,
                               int count)
{
    const Clip clip = canvas->clip;
    Rgb *const pixels = canvas->pixels;
    const int stride = canvas->width;
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        const Stamp *stamp = &stamps[spot->heading];
        int left = spot->x + stamp->left;
        int top = spot->y + stamp->top;
        if (left < clip.left || left + side > clip.right || top < clip.top ||
            top + side > clip.bottom)
            stamp_at_edge(canvas, stamp, side, left, top);
        else
            stamp_inside(pixels + top * stride + left, stride, stamp->light, side);
    }
}

/* Reading a band from end to end is far quicker than missing the cache all over it, unless its
 * bodies are few. These are real reads, since a processor may drop so long a run of prefetches. */
static void warm_band(const Canvas *canvas, int band, int rows, int count)
{
    int first = band * rows * canvas->width;
    int end = first + rows * canvas->width;
    end = end < canvas->height * canvas->width ? end : canvas->height * canvas->width;
    if (count * MAX_PIXELS_PER_BODY <= end - first)
        return;
    for (int i = first; i < end; i += CACHE_LINE / (int)sizeof(Rgb))
        (void)*(volatile Rgb *)(canvas->pixels + i);
}

static void stamp_band(Bands *bands, int band, int rows, Canvas *canvas, const Stamp *stamps,
                       int side)
{
    int count = bands->counts[band];
    bands->counts[band] = 0;
    warm_band(canvas, band, rows, count);
    /* The sides that the largest crowds use are given as constants, to be unrolled. */
    if (side == 1)
        stamp_spots(canvas, stamps, 1, bands->spots[band], count);
    else if (side == 4)
        stamp_spots(canvas, stamps, 4, bands->spots[band], count);
    else
        stamp_spots(canvas, stamps, side, bands->spots[band], count);
}

void crowd_draw(Bands *bands, const Ui *ui, Camera camera, const Pool *pool, Rgb color, int total,
                float blend)
{
    StampShape shape = shape_for(ui, camera, pool->kind, total);
    Stamp stamps[HEADINGS];
    for (int i = 0; i < HEADINGS; i++)
        stamp_make(&stamps[i], shape, color, (float)i * 360 / HEADINGS);
    int shift = 0;
    while (ui->canvas->height > BANDS << shift)
        shift++;

    Places places;
    for (int first = 0; first < pool->count; first += AT_ONCE) {
        int count = pool->count - first < AT_ONCE ? pool->count - first : AT_ONCE;
        find_places(&places, pool, first, count, camera, blend);
        for (int i = 0; i < count; i++) {
            int band =
                (int)(((unsigned)places.y[i] >> shift) % BANDS); /* any will do off the screen */
            bands->spots[band][bands->counts[band]++] =
                (Spot){(int16_t)places.x[i], (int16_t)places.y[i], (int16_t)places.heading[i]};
            if (bands->counts[band] == BAND_ROOM)
                stamp_band(bands, band, 1 << shift, ui->canvas, stamps, shape.side);
        }
    }
    for (int band = 0; band < BANDS; band++)
        stamp_band(bands, band, 1 << shift, ui->canvas, stamps, shape.side);
}
