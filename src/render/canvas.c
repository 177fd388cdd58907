#include "render/canvas.h"

#include <assert.h>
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

/* Blends two colours; `share` runs from 0 (all `from`) to 256 (all `to`). Red and blue are 16 bits
 * apart, so one multiplication does both. */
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

/* Shapes. Each function goes down the rows that its shape may touch, finds the span of pixels in
 * each row, and shades each pixel by its distance from the shape. */

static const float HALO = 0.42f; /* The strength of a glow at the edge of its shape, from 0 to 1. */

/* Only this share of a glow's reach is drawn. The rest is too faint to change a pixel. */
static const float SEEN = 0.8f;

/* A range of columns or rows, from `first` up to but not including `end`. */
typedef struct {
    int first, end;
} Span;

static Span span(float low, float high, int first, int end)
{
    if (!(low <= high))
        return (Span){first, first};
    return (Span){(int)clamp(low, (float)first, (float)end),
                  (int)clamp(high + 1, (float)first, (float)end)};
}

static Span rows(const Canvas *canvas, float low, float high)
{
    return span(low, high, canvas->clip.top, canvas->clip.bottom);
}

static Span columns(const Canvas *canvas, float low, float high)
{
    return span(low, high, canvas->clip.left, canvas->clip.right);
}

/* The numbers that are worked out from a Pen once for a whole shape. */
typedef struct {
    Ink ink;
    /* The distances from the middle of the stroke at which its solid part ends, and at which its
     * glow ends. */
    float edge, reach;
    float halo, halo_at_middle, per_glow;
} PreparedPen;

static PreparedPen prepare_pen(Pen pen)
{
    float edge = pen.width / 2 + 0.5f;
    PreparedPen prepared = {ink_of(pen), edge, edge + SEEN * pen.glow};
    if (pen.glow > 0) {
        prepared.halo = HALO;
        prepared.per_glow = 1 / pen.glow;
        prepared.halo_at_middle = 1 + pen.width / 2 * prepared.per_glow;
    }
    return prepared;
}

/* Returns how strongly four pixels are painted, from 0 to 1, given their distances from the middle
 * of the stroke. */
static inline FourFloats coverage(const PreparedPen *prepared, FourFloats distance)
{
    FourFloats halo = four_max(prepared->halo_at_middle - distance * prepared->per_glow, ZEROS);
    return four_min(four_max(prepared->edge - distance, halo * halo * (halo * prepared->halo)),
                    ONES);
}

static Rgb *pixel_at(const Canvas *canvas, int x, int y)
{
    return canvas->pixels + (size_t)y * (size_t)canvas->width + x;
}

static float half_chord(float radius, float offset)
{
    return sqrtf(clamp(radius * radius - offset * offset, 0, INFINITY));
}

void canvas_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen)
{
    const PreparedPen prepared = prepare_pen(pen);
    sa_vec2 line = sa_sub(to, from);
    sa_vec2 per_length = sa_scale(line, 1 / (sa_dot(line, line) + 1e-6f));
    float reach = prepared.reach;
    float per_rise = fabsf(line.y) > 0.01f ? 1 / line.y : 0;
    Span down = rows(canvas, fminf(from.y, to.y) - reach, fmaxf(from.y, to.y) + reach);
    for (int y = down.first; y < down.end; y++) {
        float dy = (float)y + 0.5f - from.y;
        float a = per_rise != 0 ? clamp((dy - reach) * per_rise, 0, 1) * line.x : 0;
        float b = per_rise != 0 ? clamp((dy + reach) * per_rise, 0, 1) * line.x : line.x;
        Span across =
            columns(canvas, from.x + (a < b ? a : b) - reach, from.x + (a < b ? b : a) + reach);
        Rgb *row = pixel_at(canvas, 0, y);
        for (int x = across.first; x < across.end; x += 4) {
            FourFloats dx = LANES + ((float)x + 0.5f - from.x);
            FourFloats along =
                four_min(four_max(dx * per_length.x + dy * per_length.y, ZEROS), ONES);
            blend_four(prepared.ink, row + x, across.end - x,
                       coverage(&prepared, four_lengths(dx - along * line.x, dy - along * line.y)));
        }
    }
}

/* Returns the pixels between two coordinates on a thin line's main axis. Both ends are rounded the
 * same way, so lines that are joined end to end share no pixel. */
static Span thin_line_span(float a, float b, int first, int end)
{
    return (Span){(int)clamp((a < b ? a : b) + 0.5f, (float)first, (float)end),
                  (int)clamp((a < b ? b : a) + 0.5f, (float)first, (float)end)};
}

static void steep_thin_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Ink ink, float edge)
{
    const Clip clip = canvas->clip;
    float slope = (to.x - from.x) / (to.y - from.y);
    float per_pixel = 1 / sqrtf(1 + slope * slope);
    Span down = thin_line_span(from.y, to.y, clip.top, clip.bottom);
    for (int y = down.first; y < down.end; y++) {
        float middle = from.x + slope * ((float)y + 0.5f - from.y);
        int x = (int)clamp(middle - 1.5f, (float)clip.left, (float)clip.right - 1);
        FourFloats out = (LANES + ((float)x + 0.5f - middle)) * per_pixel;
        blend_four(ink, pixel_at(canvas, x, y), clip.right - x,
                   four_min(four_max(edge - four_max(out, -out), ZEROS), ONES));
    }
}

static void shallow_thin_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Ink ink, float edge)
{
    float slope = (to.y - from.y) / (to.x - from.x);
    float per_pixel = 1 / sqrtf(1 + slope * slope);
    float reach = edge / per_pixel + 1.5f * fabsf(slope) - 0.5f;
    Span across = thin_line_span(from.x, to.x, canvas->clip.left, canvas->clip.right);
    for (int x = across.first; x < across.end; x += 4) {
        FourFloats middles = from.y + slope * (LANES + ((float)x + 0.5f - from.x));
        float middle = (middles[1] + middles[2]) / 2;
        Span down = rows(canvas, middle - reach, middle + reach);
        for (int y = down.first; y < down.end; y++) {
            FourFloats out = ((float)y + 0.5f - middles) * per_pixel;
            blend_four(ink, pixel_at(canvas, x, y), across.end - x,
                       four_min(four_max(edge - four_max(out, -out), ZEROS), ONES));
        }
    }
}

void canvas_thin_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen)
{
    const float widest = 3;
    sa_vec2 line = sa_sub(to, from);
    float edge = clamp(pen.width, 0, widest) / 2 + 0.5f;
    if (canvas->clip.left >= canvas->clip.right)
        return;
    if (fabsf(line.y) > fabsf(line.x))
        steep_thin_line(canvas, from, to, ink_of(pen), edge);
    else if (fabsf(line.x) > 0)
        shallow_thin_line(canvas, from, to, ink_of(pen), edge);
}

static inline void ring_row(Canvas *canvas, int y, Span across, sa_vec2 centre, float radius,
                            const PreparedPen *prepared)
{
    Rgb *row = pixel_at(canvas, 0, y);
    FourFloats dy = ZEROS + ((float)y + 0.5f - centre.y);
    for (int x = across.first; x < across.end; x += 4) {
        FourFloats out = four_lengths(LANES + ((float)x + 0.5f - centre.x), dy) - radius;
        blend_four(prepared->ink, row + x, across.end - x, coverage(prepared, four_max(out, -out)));
    }
}

void canvas_ring(Canvas *canvas, sa_vec2 centre, float radius, Pen pen)
{
    const PreparedPen prepared = prepare_pen(pen);
    float reach = prepared.reach;
    Span down = rows(canvas, centre.y - radius - reach, centre.y + radius + reach);
    for (int y = down.first; y < down.end; y++) {
        float dy = (float)y + 0.5f - centre.y;
        float outer = half_chord(radius + reach, dy);
        float inner = radius > reach ? half_chord(radius - reach, dy) : 0;
        if (inner < 4) {
            ring_row(canvas, y, columns(canvas, centre.x - outer, centre.x + outer), centre, radius,
                     &prepared);
        } else {
            ring_row(canvas, y, columns(canvas, centre.x - outer, centre.x - inner), centre, radius,
                     &prepared);
            ring_row(canvas, y, columns(canvas, centre.x + inner, centre.x + outer), centre, radius,
                     &prepared);
        }
    }
}

void canvas_disc(Canvas *canvas, sa_vec2 centre, float radius, Pen pen)
{
    pen.width = 2 * radius;
    canvas_ring(canvas, centre, 0, pen);
}

void canvas_arc(Canvas *canvas, sa_vec2 centre, float radius, float from, float sweep, Pen pen)
{
    /* Use enough straight pieces that none is more than a fifth of a pixel from the true circle. */
    int chords = 1 + (int)clamp(fabsf(sa_to_radians(sweep)) * sqrtf(fabsf(radius)) * 0.8f, 0, 500);
    sa_vec2 previous = polar(centre, from, radius);
    for (int i = 1; i <= chords; i++) {
        sa_vec2 next = polar(centre, from + sweep * (float)i / (float)chords, radius);
        canvas_line(canvas, previous, next, pen);
        previous = next;
    }
}

void canvas_glow(Canvas *canvas, sa_vec2 centre, float radius, Rgb color, float alpha)
{
    const Ink ink = ink_of((Pen){.color = color, .alpha = alpha, .blend = BLEND_ADD});
    float per_square = 1 / (radius * radius + 1e-6f);
    Span down = rows(canvas, centre.y - radius, centre.y + radius);
    for (int y = down.first; y < down.end; y++) {
        float dy = (float)y + 0.5f - centre.y;
        float half = half_chord(radius, dy);
        Span across = columns(canvas, centre.x - half, centre.x + half);
        for (int x = across.first; x < across.end; x += 4) {
            FourFloats dx = LANES + ((float)x + 0.5f - centre.x);
            FourFloats light = four_max(1 - (dx * dx + dy * dy) * per_square, ZEROS);
            blend_four(ink, pixel_at(canvas, x, y), across.end - x, light * light * light * light);
        }
    }
}

/* Finds the x of each place where the row at `y` crosses a polygon's edge, sorted from left to
 * right. Returns how many there are. */
static int crossings_at(float y, const sa_vec2 *corners, int count, float *crossings)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        sa_vec2 a = corners[i];
        sa_vec2 b = corners[(i + 1) % count];
        if ((a.y <= y) == (b.y <= y))
            continue;
        float x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
        int place = found++;
        for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    return found;
}

void canvas_polygon(Canvas *canvas, const sa_vec2 *corners, int count, Rgb color, float alpha)
{
    assert(count <= MAX_POLYGON_CORNERS);
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = fminf(top, corners[i].y);
        bottom = fmaxf(bottom, corners[i].y);
    }
    Span down = rows(canvas, top, bottom);
    for (int y = down.first; y < down.end; y++) {
        float crossings[MAX_POLYGON_CORNERS];
        int found = crossings_at((float)y + 0.5f, corners, count, crossings);
        for (int i = 0; i + 1 < found; i += 2)
            canvas_fill(canvas, (Box){crossings[i], (float)y, crossings[i + 1] - crossings[i], 1},
                        color, alpha);
    }
}

void canvas_frame(Canvas *canvas, Box box, Pen pen)
{
    float width = fmaxf(1, roundf(pen.width));
    float side = box.height - 2 * width;
    canvas_fill(canvas, (Box){box.x, box.y, box.width, width}, pen.color, pen.alpha);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - width, box.width, width}, pen.color,
                pen.alpha);
    canvas_fill(canvas, (Box){box.x, box.y + width, width, side}, pen.color, pen.alpha);
    canvas_fill(canvas, (Box){box.x + box.width - width, box.y + width, width, side}, pen.color,
                pen.alpha);
}
