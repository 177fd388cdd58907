#include "render/canvas.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

static int least(int a, int b)
{
    return a < b ? a : b;
}

void canvas_begin(Canvas *canvas, int width, int height)
{
    DrawList *list = &canvas->list;
    list->step_extent.count = list->shape_extent.count = list->spot_extent.count = 0;
    list->light_extent.count = list->light_cell_extent.count = 0;
    atlas_begin_frame(&list->atlas);
    canvas->width = least(width, MAX_CANVAS_SIDE);
    canvas->height = least(height, MAX_CANVAS_SIDE);
    canvas_unclip(canvas);
}

void canvas_free(Canvas *canvas)
{
    DrawList *list = &canvas->list;
    free(list->steps);
    free(list->shapes);
    free(list->spots);
    free(list->lights);
    free(list->light_cells);
    atlas_free(&list->atlas);
    memset(canvas, 0, sizeof *canvas);
}

/* Clips and areas. */

void canvas_unclip(Canvas *canvas)
{
    canvas->clip = (Clip){0, 0, canvas->width, canvas->height};
}

/* Rounds a coordinate to a border between pixels, from `low` to `high`. NaN gives `low`. */
static inline int nearest_line(float coordinate, int low, int high)
{
    coordinate += 0.5f;
    coordinate = coordinate > (float)low ? coordinate : (float)low;
    return (int)(coordinate < (float)high ? coordinate : (float)high);
}

/* Returns the pixels of the clip whose centres lie between two corners. */
static inline Clip pixels_between(const Canvas *canvas, sa_vec2 low, sa_vec2 high)
{
    const Clip clip = canvas->clip;
    return (Clip){
        nearest_line(low.x, clip.left, clip.right), nearest_line(low.y, clip.top, clip.bottom),
        nearest_line(high.x, clip.left, clip.right), nearest_line(high.y, clip.top, clip.bottom)};
}

/* Returns the pixels of the clip round two points, out to `reach` beyond them on each axis. */
static inline Clip pixels_round(const Canvas *canvas, sa_vec2 a, sa_vec2 b, sa_vec2 reach)
{
    if (!isfinite(a.x + a.y + b.x + b.y + reach.x + reach.y))
        return (Clip){0};
    return pixels_between(
        canvas, sa_vec((a.x < b.x ? a.x : b.x) - reach.x, (a.y < b.y ? a.y : b.y) - reach.y),
        sa_vec((a.x > b.x ? a.x : b.x) + reach.x, (a.y > b.y ? a.y : b.y) + reach.y));
}

Clip canvas_area(const Canvas *canvas, Box box)
{
    return pixels_between(canvas, sa_vec(box.x, box.y),
                          sa_vec(box.x + box.width, box.y + box.height));
}

void canvas_clip(Canvas *canvas, Box box)
{
    canvas_unclip(canvas);
    canvas->clip = canvas_area(canvas, box);
}

/* Adding to the list. */

/* Appends `count` items to an array, and returns the array, which may have moved. If memory runs
 * out, nothing is appended. */
static void *appended(void *array, Extent *extent, const void *items, int count, size_t item_size)
{
    while (extent->count + count > extent->room) {
        void *larger = array_with_room(array, extent->room, &extent->room, item_size);
        if (!larger)
            return array;
        array = larger;
    }
    if (count > 0)
        memcpy((char *)array + (size_t)extent->count * item_size, items, (size_t)count * item_size);
    extent->count += count;
    return array;
}

static void add_step(DrawList *list, Step step)
{
    list->steps = appended(list->steps, &list->step_extent, &step, 1, sizeof step);
}

static bool ends_with_shapes(const DrawList *list)
{
    return list->step_extent.count > 0 &&
           list->steps[list->step_extent.count - 1].type == STEP_SHAPES;
}

/* Makes the list end with a step of shapes, with room for one more. */
static bool prepare_for_shape(DrawList *list)
{
    Extent *extent = &list->shape_extent;
    Primitive *shapes = array_with_room(list->shapes, extent->count, &extent->room, sizeof *shapes);
    if (!shapes)
        return false;
    list->shapes = shapes;
    if (!ends_with_shapes(list))
        add_step(list, (Step){STEP_SHAPES, .first = extent->count});
    return ends_with_shapes(list);
}

/* Adds a shape, and returns it so that the caller can fill in its geometry. Returns NULL if it
 * would change no pixel, or there is no room for it. */
static inline Primitive *add_shape(Canvas *canvas, PrimitiveType type, Clip area, Pen pen)
{
    DrawList *list = &canvas->list;
    const uint32_t strength = in_256ths(pen.alpha);
    if (clip_is_empty(area) || strength == 0)
        return NULL;
    bool is_ready = list->shape_extent.count < list->shape_extent.room && ends_with_shapes(list);
    if (!is_ready && !prepare_for_shape(list))
        return NULL;
    Primitive *shape = &list->shapes[list->shape_extent.count++];
    list->steps[list->step_extent.count - 1].count++;
    *shape = (Primitive){
        .color = pen.color,
        .strength = (uint16_t)strength,
        .type = (uint8_t)type,
        .blend = (uint8_t)pen.blend,
        .area = {(int16_t)area.left, (int16_t)area.top, (int16_t)area.right, (int16_t)area.bottom}};
    return shape;
}

static inline void add_line(Canvas *canvas, PrimitiveType type, LineStroke line, sa_vec2 reach,
                            Pen pen)
{
    Primitive *shape =
        add_shape(canvas, type, pixels_round(canvas, line.from, line.to, reach), pen);
    if (shape)
        shape->line = line;
}

static void add_ring(Canvas *canvas, PrimitiveType type, RingStroke ring, float reach, Pen pen)
{
    Primitive *shape = add_shape(
        canvas, type, pixels_round(canvas, ring.centre, ring.centre, sa_vec(reach, reach)), pen);
    if (shape)
        shape->ring = ring;
}

/* Boxes and strokes. */

void canvas_fill(Canvas *canvas, Box box, Rgb color, float alpha)
{
    add_shape(canvas, PRIMITIVE_BOX, canvas_area(canvas, box), (Pen){color, alpha});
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

void canvas_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen)
{
    const float reach = stroke_reach(pen.width, pen.glow);
    add_line(canvas, PRIMITIVE_LINE, (LineStroke){from, to, pen.width, pen.glow},
             sa_vec(reach, reach), pen);
}

/* Along the line's main axis, its area ends exactly at its ends. Both ends are rounded the same
 * way, so lines that are joined end to end share no pixel. */
void canvas_thin_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen)
{
    const float widest = 3, square_root_of_two = 1.42f;
    const float width = clamp(pen.width, 0, widest);
    const float aside = square_root_of_two * stroke_reach(width, 0);
    const bool is_steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    add_line(canvas, PRIMITIVE_THIN_LINE, (LineStroke){from, to, width},
             sa_vec(is_steep ? aside : 0, is_steep ? 0 : aside), pen);
}

void canvas_outline(Canvas *canvas, const sa_vec2 *corners, int count, Pen pen)
{
    for (int i = 0; i < count; i++)
        canvas_line(canvas, corners[i], corners[(i + 1) % count], pen);
}

void canvas_thin_outline(Canvas *canvas, const sa_vec2 *corners, int count, Pen pen)
{
    for (int i = 0; i < count; i++)
        canvas_thin_line(canvas, corners[i], corners[(i + 1) % count], pen);
}

void canvas_ring(Canvas *canvas, sa_vec2 centre, float radius, Pen pen)
{
    const float reach = radius + stroke_reach(pen.width, pen.glow);
    add_ring(canvas, PRIMITIVE_RING, (RingStroke){centre, radius, 0, pen.width, pen.glow}, reach,
             pen);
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
    add_ring(canvas, PRIMITIVE_GLOW, (RingStroke){centre, radius}, radius,
             (Pen){color, alpha, .blend = BLEND_ADD});
}

/* Polygons. A polygon is cut along rows of pixels, at each corner and wherever two edges cross.
 * Between two cuts, the edges are in the same order in every row, and each pair of them bounds a
 * trapezoid. That holds for a concave polygon too, and for one that crosses itself. */

/* An edge of a polygon, where it crosses the middle of a row. */
typedef struct {
    float x, slope;
} Crossing;

typedef struct {
    int count;
    Crossing list[MAX_POLYGON_CORNERS]; /* From left to right. */
    /* How many rows further down the next cut is. It is not a whole number. */
    float rows_to_cut;
} Crossings;

static void find_crossings(Crossings *crossings, float y, const sa_vec2 *corners, int count)
{
    Crossing *list = crossings->list;
    int found = 0;
    float rows = MAX_CANVAS_SIDE;
    sa_vec2 a = corners[count - 1];
    for (int i = 0; i < count; a = corners[i++]) {
        const sa_vec2 b = corners[i];
        rows = b.y > y && b.y - y < rows ? b.y - y : rows;
        if ((a.y <= y) == (b.y <= y))
            continue;
        const float slope = (b.x - a.x) / (b.y - a.y);
        const Crossing crossing = {a.x + (y - a.y) * slope, slope};
        int place = found++;
        for (; place > 0 && list[place - 1].x > crossing.x; place--)
            list[place] = list[place - 1];
        list[place] = crossing;
    }
    for (int i = 1; i < found; i++) {
        const float closing = list[i - 1].slope - list[i].slope;
        if (closing * rows > list[i].x - list[i - 1].x)
            rows = (list[i].x - list[i - 1].x) / closing;
    }
    crossings->count = found;
    crossings->rows_to_cut = rows;
}

static void add_trapezoid(Canvas *canvas, Crossing left, Crossing right, int top, int rows, Pen pen)
{
    if (rows == 1) /* A nearly level edge has a huge slope, which one row does not need. */
        left.slope = right.slope = 0;
    const float last = (float)(rows - 1);
    sa_vec2 low = sa_vec(left.x + (left.slope < 0 ? left.slope * last : 0), (float)top);
    sa_vec2 high =
        sa_vec(right.x + (right.slope > 0 ? right.slope * last : 0), (float)(top + rows));
    if (!isfinite(left.x + right.x + left.slope + right.slope))
        return;
    Primitive *shape =
        add_shape(canvas, PRIMITIVE_TRAPEZOID, pixels_between(canvas, low, high), pen);
    if (shape)
        shape->trapezoid = (Trapezoid){left.x, right.x, left.slope, right.slope};
}

void canvas_polygon(Canvas *canvas, const sa_vec2 *corners, int count, Rgb color, float alpha)
{
    assert(count <= MAX_POLYGON_CORNERS);
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = corners[i].y < top ? corners[i].y : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    const Clip area = pixels_between(canvas, sa_vec(0, top), sa_vec(0, bottom));
    for (int y = area.top, rows; y < area.bottom; y += rows) {
        Crossings crossings;
        find_crossings(&crossings, (float)y + 0.5f, corners, count);
        rows = nearest_line(crossings.rows_to_cut + 0.499f, 1, area.bottom - y);
        for (int i = 1; i < crossings.count; i += 2)
            add_trapezoid(canvas, crossings.list[i - 1], crossings.list[i], y, rows,
                          (Pen){color, alpha});
    }
}

/* Bitmaps. */

static void add_bitmap(Canvas *canvas, PrimitiveType type, Bitmap bitmap, sa_vec2 at,
                       sa_vec2 across, Clip area, Pen pen)
{
    const int first = clip_is_empty(area) ? -1 : atlas_place(&canvas->list.atlas, bitmap);
    Primitive *shape = first < 0 ? NULL : add_shape(canvas, type, area, pen);
    if (shape)
        shape->bitmap = (PlacedBitmap){at, across, (uint32_t)first, (uint16_t)bitmap.width,
                                       (uint16_t)bitmap.height};
}

void canvas_glyph(Canvas *canvas, Bitmap bitmap, int x, int y, Pen pen)
{
    const Box box = {(float)x, (float)y, (float)bitmap.width, (float)bitmap.height};
    if (bitmap.width <= UINT16_MAX)
        add_bitmap(canvas, PRIMITIVE_GLYPH, bitmap, sa_vec(box.x, box.y), sa_vec(1, 0),
                   canvas_area(canvas, box), pen);
}

/* The centre is never rounded to a whole pixel, because that makes a turning sprite wobble. */
void canvas_sprite(Canvas *canvas, Bitmap bitmap, sa_vec2 centre, float scale, float degrees,
                   bool pixel_art)
{
    const sa_vec2 across = sa_rotate(sa_vec(1, 0), -degrees);
    /* The bitmap's border fades out over half of one of its pixels. */
    const sa_vec2 half =
        sa_scale(sa_vec((float)bitmap.width + 1, (float)bitmap.height + 1), scale / 2);
    const sa_vec2 reach = sa_vec(fabsf(across.x) * half.x + fabsf(across.y) * half.y,
                                 fabsf(across.y) * half.x + fabsf(across.x) * half.y);
    add_bitmap(canvas, pixel_art ? PRIMITIVE_PIXEL_ART : PRIMITIVE_SPRITE, bitmap, centre,
               sa_scale(across, 1 / scale), pixels_round(canvas, centre, centre, reach),
               (Pen){0, 1});
}

/* The steps that are not shapes. */

void canvas_stamps(Canvas *canvas, Stamp stamp, const Spot *spots, int count)
{
    assert(stamp_reach(stamp) <= MAX_STAMP_REACH);
    DrawList *list = &canvas->list;
    const int first = list->spot_extent.count;
    if (clip_is_empty(canvas->clip))
        return;
    list->spots = appended(list->spots, &list->spot_extent, spots, count, sizeof *spots);
    if (list->spot_extent.count > first)
        add_step(list, (Step){STEP_STAMPS, first, count, canvas->clip, .stamp = stamp});
}

void canvas_bloom(Canvas *canvas, Bloom *bloom, float strength)
{
    DrawList *list = &canvas->list;
    const int first_light = list->light_extent.count;
    const int first_cell = list->light_cell_extent.count;
    const LightBuffer buffer = bloom->light_buffer;
    list->lights = appended(list->lights, &list->light_extent, bloom->lights,
                            strength > 0 ? bloom->light_count : 0, sizeof(PointLight));
    list->light_cells = appended(list->light_cells, &list->light_cell_extent, buffer.cells,
                                 bloom->has_light ? buffer.width * buffer.height : 0, sizeof(Rgb));
    const bool has_light = list->light_cell_extent.count > first_cell;
    if ((strength > 0 || has_light) && !clip_is_empty(canvas->clip))
        add_step(list, (Step){STEP_BLOOM, first_light, list->light_extent.count - first_light,
                              canvas->clip, .bloom_strength = clamp(strength, 0, 1),
                              .light_buffer = has_light ? first_cell : -1});
    bloom->light_count = 0;
    bloom->has_light = false;
}

void canvas_invert_lightness(Canvas *canvas)
{
    add_step(&canvas->list, (Step){STEP_INVERT});
}
