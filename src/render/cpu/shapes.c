#include "render/cpu/shapes.h"

#include <SDL_stdinc.h>

#include "render/cpu/blend.h"

/* Each function here goes down the rows of its area, finds the span of pixels that the shape may
 * touch in each, and shades them four at a time. */

/* What is being painted on, and with what. */
typedef struct {
    Picture picture;
    Clip area;
    Ink ink;
} Brush;

/* A range of columns or rows, from `first` up to but not including `end`. */
typedef struct {
    int first, end;
} Span;

/* Returns the pixels from `first` to `end` whose centres are between `low` and `high`. */
static inline Span span(float low, float high, int first, int end)
{
    if (!(low <= high))
        return (Span){first, first};
    return (Span){(int)clamp(low + 0.5f, (float)first, (float)end),
                  (int)clamp(high + 0.5f, (float)first, (float)end)};
}

static inline Span columns(const Brush *brush, float low, float high)
{
    return span(low, high, brush->area.left, brush->area.right);
}

static inline Rgb *row_at(const Brush *brush, int y)
{
    return picture_row(&brush->picture, y);
}

/* Boxes and trapezoids. */

static inline void fill_span(const Brush *brush, Rgb *row, Span across)
{
    int x = across.first;
    for (; x + 4 <= across.end; x += 4)
        blend_four(brush->ink, row + x, 4, ONES);
    if (x < across.end)
        blend_four(brush->ink, row + x, across.end - x, ONES);
}

static void paint_box(const Brush *brush, const Primitive *shape)
{
    const Clip area = brush->area;
    const Rgb color = shape->color;
    for (int y = area.top; y < area.bottom; y++) {
        Rgb *row = row_at(brush, y);
        if (shape->strength < 256)
            fill_span(brush, row, (Span){area.left, area.right});
        else
            SDL_memset4(row + area.left, color, (size_t)(area.right - area.left));
    }
}

static void paint_trapezoid(const Brush *brush, const Primitive *shape)
{
    for (int y = brush->area.top; y < brush->area.bottom; y++) {
        const float down = (float)(y - shape->area.top);
        fill_span(brush, row_at(brush, y),
                  columns(brush, shape->trapezoid.left + down * shape->trapezoid.left_slope,
                          shape->trapezoid.right + down * shape->trapezoid.right_slope));
    }
}

/* Strokes. */

/* The numbers that are worked out once for a whole stroke. */
typedef struct {
    /* The distances from the middle of the stroke at which its solid part ends, and at which its
     * glow ends. */
    float edge, reach;
    float glow_at_middle, per_glow;
} Stroke;

static Stroke stroke_of(float width, float glow)
{
    Stroke stroke = {stroke_reach(width, 0), stroke_reach(width, glow)};
    if (glow > 0) {
        stroke.per_glow = 1 / glow;
        stroke.glow_at_middle = 1 + width / 2 * stroke.per_glow;
    }
    return stroke;
}

/* Returns the cover of four pixels, given their distances from the middle of the stroke. */
static inline FourFloats stroke_cover(const Stroke *stroke, FourFloats distance)
{
    FourFloats glow = four_max(stroke->glow_at_middle - distance * stroke->per_glow, ZEROS);
    return four_min(four_max(stroke->edge - distance, glow * glow * (glow * GLOW_AT_EDGE)), ONES);
}

static inline FourFloats thin_cover(float edge, FourFloats out)
{
    return four_min(four_max(edge - four_max(out, -out), ZEROS), ONES);
}

static void paint_line(const Brush *brush, const Primitive *shape)
{
    const Stroke stroke = stroke_of(shape->line.width, shape->line.glow);
    const sa_vec2 from = shape->line.from;
    const sa_vec2 line = sa_sub(shape->line.to, from);
    const sa_vec2 per_length = sa_scale(line, 1 / (sa_dot(line, line) + 1e-6f));
    /* The stroke lies in a slanting strip, which is this wide on each side in a row. */
    const bool is_level = fabsf(line.y) < 0.01f;
    const float slope = is_level ? 0 : line.x / line.y;
    const float aside = is_level ? MAX_CANVAS_SIDE : stroke.reach * sqrtf(1 + slope * slope);
    for (int y = brush->area.top; y < brush->area.bottom; y++) {
        const float dy = (float)y + 0.5f - from.y;
        const float middle = from.x + dy * slope;
        const Span across = columns(brush, middle - aside, middle + aside);
        Rgb *row = row_at(brush, y);
        for (int x = across.first; x < across.end; x += 4) {
            FourFloats dx = LANES + ((float)x + 0.5f - from.x);
            FourFloats along =
                four_min(four_max(dx * per_length.x + dy * per_length.y, ZEROS), ONES);
            blend_four(
                brush->ink, row + x, across.end - x,
                stroke_cover(&stroke, four_lengths(dx - along * line.x, dy - along * line.y)));
        }
    }
}

/* Nearly every steep line is at most four pixels across, so each row is one blend. */
static void paint_steep_line(const Brush *brush, sa_vec2 from, float slope, float edge)
{
    const Clip area = brush->area;
    const float per_pixel = 1 / sqrtf(1 + slope * slope);
    const float aside = edge / per_pixel;
    for (int y = area.top; y < area.bottom; y++) {
        const float middle = from.x + slope * ((float)y + 0.5f - from.y);
        const int x = (int)clamp(middle - aside + 0.5f, (float)area.left, (float)area.right - 1);
        const FourFloats out = (LANES + ((float)x + 0.5f - middle)) * per_pixel;
        Rgb *first = row_at(brush, y) + x;
        blend_four(brush->ink, first, area.right - x, thin_cover(edge, out));
        if (aside > 2 && x + 4 < area.right)
            blend_four(brush->ink, first + 4, area.right - x - 4,
                       thin_cover(edge, out + 4 * per_pixel));
    }
}

static void paint_shallow_line(const Brush *brush, sa_vec2 from, float slope, float edge)
{
    const Clip area = brush->area;
    const float per_pixel = 1 / sqrtf(1 + slope * slope);
    const float aside = edge / per_pixel + 1.5f * fabsf(slope);
    /* A long line crosses many bands, and only a stretch of it is in this one. */
    Span across = {area.left, area.right};
    if (fabsf(slope) * (float)(area.right - area.left) > BAND_ROWS) {
        const float a = from.x + ((float)area.top - aside - from.y) / slope;
        const float b = from.x + ((float)area.bottom + aside - from.y) / slope;
        across = columns(brush, a < b ? a : b, a < b ? b : a);
    }
    for (int x = across.first; x < across.end; x += 4) {
        const FourFloats middles = from.y + slope * (LANES + ((float)x + 0.5f - from.x));
        const float middle = (middles[1] + middles[2]) / 2;
        const Span down = span(middle - aside, middle + aside, area.top, area.bottom);
        for (int y = down.first; y < down.end; y++)
            blend_four(brush->ink, row_at(brush, y) + x, area.right - x,
                       thin_cover(edge, ((float)y + 0.5f - middles) * per_pixel));
    }
}

static void paint_thin_line(const Brush *brush, const Primitive *shape)
{
    const sa_vec2 line = sa_sub(shape->line.to, shape->line.from);
    const float edge = stroke_reach(shape->line.width, 0);
    if (fabsf(line.y) > fabsf(line.x))
        paint_steep_line(brush, shape->line.from, line.x / line.y, edge);
    else
        paint_shallow_line(brush, shape->line.from, line.y / line.x, edge);
}

static float half_chord(float radius, float offset)
{
    return sqrtf(clamp(radius * radius - offset * offset, 0, INFINITY));
}

static inline void paint_ring_span(const Brush *brush, const Primitive *shape, const Stroke *stroke,
                                   int y, Span across)
{
    const sa_vec2 centre = shape->ring.centre;
    const float radius = shape->ring.radius;
    const FourFloats dy = ZEROS + ((float)y + 0.5f - centre.y);
    Rgb *row = row_at(brush, y);
    for (int x = across.first; x < across.end; x += 4) {
        FourFloats out = four_lengths(LANES + ((float)x + 0.5f - centre.x), dy) - radius;
        blend_four(brush->ink, row + x, across.end - x, stroke_cover(stroke, four_max(out, -out)));
    }
}

static void paint_ring(const Brush *brush, const Primitive *shape)
{
    const Stroke stroke = stroke_of(shape->ring.width, shape->ring.glow);
    const float x = shape->ring.centre.x;
    const float radius = shape->ring.radius;
    for (int y = brush->area.top; y < brush->area.bottom; y++) {
        const float dy = (float)y + 0.5f - shape->ring.centre.y;
        const float outer = half_chord(radius + stroke.reach, dy);
        const float inner = radius > stroke.reach ? half_chord(radius - stroke.reach, dy) : 0;
        if (inner < 4) {
            paint_ring_span(brush, shape, &stroke, y, columns(brush, x - outer, x + outer));
        } else {
            paint_ring_span(brush, shape, &stroke, y, columns(brush, x - outer, x - inner));
            paint_ring_span(brush, shape, &stroke, y, columns(brush, x + inner, x + outer));
        }
    }
}

static void paint_glow(const Brush *brush, const Primitive *shape)
{
    const sa_vec2 centre = shape->ring.centre;
    const float radius = shape->ring.radius;
    const float per_square = 1 / (radius * radius + 1e-6f);
    /* Beyond this distance, the cover times the strength is less than one step of a colour. */
    const float seen = radius * sqrtf(1 - sqrtf(sqrtf(1 / brush->ink.strength)));
    for (int y = brush->area.top; y < brush->area.bottom; y++) {
        const float dy = (float)y + 0.5f - centre.y;
        const float half = half_chord(seen, dy);
        const Span across = columns(brush, centre.x - half, centre.x + half);
        Rgb *row = row_at(brush, y);
        for (int x = across.first; x < across.end; x += 4) {
            FourFloats dx = LANES + ((float)x + 0.5f - centre.x);
            FourFloats light = four_max(1 - (dx * dx + dy * dy) * per_square, ZEROS);
            light *= light;
            blend_four(brush->ink, row + x, across.end - x, light * light);
        }
    }
}

/* Glyphs and sprites. */

static void paint_glyph(const Brush *brush, const Primitive *shape, const uint32_t *pixels)
{
    const Clip area = brush->area;
    const int left = (int)shape->bitmap.at.x;
    const int top = (int)shape->bitmap.at.y;
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *from = pixels + (y - top) * shape->bitmap.width;
        Rgb *row = row_at(brush, y);
        for (int x = area.left; x < area.right; x += 4) {
            FourInts alpha =
                (FourInts)((FourWords) * (const FourPixels *)(from + (x - left)) >> 24);
            blend_four(brush->ink, row + x, area.right - x,
                       __builtin_convertvector(alpha, FourFloats) * (1.0f / 255));
        }
    }
}

typedef struct {
    const uint32_t *pixels;
    int width, height;
    /* How sharply one pixel of the frame changes to the next. 1 is a smooth blend, and pixel art
     * uses more. */
    float steepness;
} Frame;

static inline uint32_t texel(Frame frame, int x, int y)
{
    return x >= 0 && y >= 0 && x < frame.width && y < frame.height
               ? frame.pixels[y * frame.width + x]
               : 0;
}

/* Blends two pixels, including their alpha. `share` runs from 0 (all `a`) to 256 (all `b`). */
static inline uint32_t between(uint32_t a, uint32_t b, uint32_t share)
{
    uint32_t low = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
    uint32_t high = (a >> 8 & 0xff00ff) * (256 - share) + (b >> 8 & 0xff00ff) * share;
    return (low >> 8 & 0xff00ff) | (high & 0xff00ff00);
}

static inline uint32_t share_of_next(Frame frame, int place)
{
    return (uint32_t)clamp(128 + (float)(place % 256 - 128) * frame.steepness, 0, 256);
}

/* Returns the frame's colour at a point, blended from the four nearest pixels. (0, 0) is the middle
 * of the first pixel. */
static inline uint32_t sample(Frame frame, sa_vec2 at)
{
    if (!(at.x > -1 && at.y > -1 && at.x < (float)frame.width && at.y < (float)frame.height))
        return 0;
    int across = (int)((at.x + 1) * 256);
    int down = (int)((at.y + 1) * 256);
    int x = across / 256 - 1;
    int y = down / 256 - 1;
    uint32_t right = share_of_next(frame, across);
    return between(between(texel(frame, x, y), texel(frame, x + 1, y), right),
                   between(texel(frame, x, y + 1), texel(frame, x + 1, y + 1), right),
                   share_of_next(frame, down));
}

/* Each pixel of the picture is rotated back into the bitmap, and sampled there. */
static void paint_sprite(const Brush *brush, const Primitive *shape, const uint32_t *pixels)
{
    const sa_vec2 centre = shape->bitmap.at;
    const sa_vec2 across = shape->bitmap.across;
    const sa_vec2 down = sa_vec(-across.y, across.x);
    const Frame frame = {pixels, shape->bitmap.width, shape->bitmap.height,
                         shape->type == PRIMITIVE_PIXEL_ART ? clamp(1 / sa_length(across), 1, 256)
                                                            : 1};
    const sa_vec2 middle = sa_vec((float)(frame.width - 1) / 2, (float)(frame.height - 1) / 2);
    for (int y = brush->area.top; y < brush->area.bottom; y++) {
        Rgb *row = row_at(brush, y);
        const sa_vec2 start = sa_add(middle, sa_scale(down, (float)y + 0.5f - centre.y));
        for (int x = brush->area.left; x < brush->area.right; x++) {
            uint32_t color =
                sample(frame, sa_add(start, sa_scale(across, (float)x + 0.5f - centre.x)));
            if (color)
                row[x] = rgb_add(between(row[x] & 0xffffff, 0, (color >> 24) + (color >> 31)),
                                 color & 0xffffff);
        }
    }
}

void shape_paint(const Primitive *shape, const Atlas *atlas, const Band *band)
{
    const Clip area = band_area(
        band, (Clip){shape->area.left, shape->area.top, shape->area.right, shape->area.bottom});
    const Brush brush = {band->picture, area,
                         ink_of(shape->color, shape->strength, (Blend)shape->blend,
                                area.right + 3 > band->picture.width)};
    switch ((PrimitiveType)shape->type) {
    case PRIMITIVE_BOX:
        paint_box(&brush, shape);
        break;
    case PRIMITIVE_TRAPEZOID:
        paint_trapezoid(&brush, shape);
        break;
    case PRIMITIVE_LINE:
        paint_line(&brush, shape);
        break;
    case PRIMITIVE_THIN_LINE:
        paint_thin_line(&brush, shape);
        break;
    case PRIMITIVE_RING:
        paint_ring(&brush, shape);
        break;
    case PRIMITIVE_GLOW:
        paint_glow(&brush, shape);
        break;
    case PRIMITIVE_GLYPH:
        paint_glyph(&brush, shape, atlas->pixels + shape->bitmap.first);
        break;
    case PRIMITIVE_SPRITE:
    case PRIMITIVE_PIXEL_ART:
        paint_sprite(&brush, shape, atlas->pixels + shape->bitmap.first);
        break;
    }
}
