#include "render/gl/batches.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    GRID_SIDE = 64,
    SMALLEST_HOLE = 24 /* A ring is cut into sectors if its empty middle has this radius. */
};

/* Overlaps are judged on a coarse grid. Each cell holds the latest batch that has touched it,
 * counted from the step's first. The even batches blend in the usual way, and the odd ones
 * lighten. */
typedef struct {
    int shift; /* A cell's side is 2 to this power, in pixels. */
    int latest[GRID_SIDE][GRID_SIDE];
} Overlaps;

static int quads_of(const Primitive *shape)
{
    return shape->type == PRIMITIVE_RING &&
                   shape->ring.radius - stroke_reach(shape->ring.width, shape->ring.glow) >
                       SMALLEST_HOLE
               ? RING_SECTORS
               : 1;
}

/* Returns the batch that a shape must join, and notes that in the cells that it touches. */
static int place_shape(Overlaps *overlaps, const Primitive *shape)
{
    const int shift = overlaps->shift;
    const int left = shape->area.left >> shift, right = (shape->area.right - 1) >> shift;
    const int top = shape->area.top >> shift, bottom = (shape->area.bottom - 1) >> shift;
    int batch = 0;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            batch = overlaps->latest[y][x] > batch ? overlaps->latest[y][x] : batch;
    batch += (batch ^ (shape->blend == BLEND_LIGHTEN)) & 1;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            overlaps->latest[y][x] = batch;
    return batch;
}

static bool add_batch(Batches *batches, ShapeBatch batch)
{
    Extent *extent = &batches->extent;
    ShapeBatch *list = array_with_room(batches->list, extent->count, &extent->room, sizeof *list);
    if (!list)
        return false;
    batches->list = list;
    list[extent->count++] = batch;
    return true;
}

/* Gives each shape of a step its batch, and counts the quads of each batch. */
static bool batch_step(Batches *batches, const Canvas *canvas, int index)
{
    const Step step = canvas->list.steps[index];
    const int first = batches->extent.count;
    Overlaps overlaps = {0};
    while ((canvas->width | canvas->height) >> overlaps.shift >= GRID_SIDE)
        overlaps.shift++;
    for (int i = step.first; i < step.first + step.count; i++) {
        const Primitive *shape = &canvas->list.shapes[i];
        const int batch = first + place_shape(&overlaps, shape);
        while (batches->extent.count <= batch)
            if (!add_batch(batches,
                           (ShapeBatch){index, .lightens = (batches->extent.count - first) % 2}))
                return false;
        batches->batch_of[i] = batch;
        batches->list[batch].count += quads_of(shape);
    }
    return true;
}

/* Returns an array with room for `count` items, or NULL. What it held is not kept. */
static void *with_room(void *array, int *room, int count, size_t item_size)
{
    if (array && count <= *room)
        return array;
    free(array);
    *room = count + count / 2 + 1;
    return calloc((size_t)*room, item_size);
}

/* Copies each shape to the end of its batch. */
static bool fill_batches(Batches *batches, const DrawList *list)
{
    Extent *extent = &batches->quad_extent;
    extent->count = 0;
    for (int i = 0; i < batches->extent.count; i++) {
        batches->list[i].first = extent->count;
        extent->count += batches->list[i].count;
        batches->list[i].count = 0;
    }
    batches->quads = with_room(batches->quads, &extent->room, extent->count, sizeof(Primitive));
    for (int i = 0; batches->quads && i < list->shape_extent.count; i++) {
        ShapeBatch *batch = &batches->list[batches->batch_of[i]];
        Primitive *quads = batches->quads + batch->first + batch->count;
        const int count = quads_of(&list->shapes[i]);
        quads[0] = list->shapes[i];
        for (int sector = 0; count > 1 && sector < count; sector++) {
            quads[sector] = list->shapes[i];
            quads[sector].ring.sector = (float)(sector + 1);
        }
        batch->count += count;
    }
    return batches->quads != NULL;
}

bool batches_make(Batches *batches, const Canvas *canvas)
{
    const DrawList *list = &canvas->list;
    batches->extent.count = 0;
    batches->batch_of =
        with_room(batches->batch_of, &batches->shape_room, list->shape_extent.count, sizeof(int));
    if (!batches->batch_of)
        return false;
    for (int i = 0; i < list->step_extent.count; i++)
        if (list->steps[i].type == STEP_SHAPES && !batch_step(batches, canvas, i))
            return false;
    return fill_batches(batches, list);
}

/* These are the quads that shapes.glsl fits round each shape. */
static float quad_pixels(const Primitive *quad)
{
    const float height = (float)(quad->area.bottom - quad->area.top);
    if (quad->type == PRIMITIVE_LINE || quad->type == PRIMITIVE_THIN_LINE) {
        const float across = 2 * stroke_reach(quad->line.width, quad->line.glow);
        return across * (sa_distance(quad->line.from, quad->line.to) + across);
    }
    if (quad->type == PRIMITIVE_RING && quad->ring.sector > 0) {
        const float reach = stroke_reach(quad->ring.width, quad->ring.glow);
        const float outer = (quad->ring.radius + reach) / sa_cos(180.0f / RING_SECTORS);
        const float inner = quad->ring.radius - reach;
        return (outer * outer - inner * inner) * sa_sin(360.0f / RING_SECTORS) / 2;
    }
    return (float)(quad->area.right - quad->area.left) * height;
}

double batches_pixels(const Batches *batches)
{
    double pixels = 0;
    for (int i = 0; i < batches->quad_extent.count; i++)
        pixels += quad_pixels(&batches->quads[i]);
    return pixels;
}

void batches_free(Batches *batches)
{
    free(batches->list);
    free(batches->quads);
    free(batches->batch_of);
    *batches = (Batches){0};
}
