#include "view/scene/crowd.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

#include "base/clamp.h"
#include "platform/memory.h"
#include "render/bands.h"
#include "render/blend.h"
#include "view/scene/figure.h"

/* A crowd melts between these two sizes, but for its kinds that are few. */
enum {
    DENSITY_MAP_FROM = 4000,
    DENSITY_MAP_FULL_AT = 11000,
    DENSITY_MAP_LEAST_OF_A_KIND = 1000
};

enum {
    MIN_SPOTS_TO_WARM = 3000
};

/* The dash of a body in a fluid; its length is in units. */
static const float DASH_LENGTH = 9, DASH_ALPHA = 0.7f;
static const float SMALLEST_CIRCLE = 1.6f; /* a radius, in pixels */

/* Multiplied by this, consecutive ids spread evenly over a byte: it is 256 over the golden ratio.
 */
enum {
    SPREAD_IDS = 159
};

/* In the screen's pixels. */
typedef struct {
    float radius, line, width, alpha;
    int side; /* a multiple of TILE, so that rows are added by vector instructions */
} StampShape;

static StampShape shape_for(const Ui *ui, const CrowdLayer *layer, int total)
{
    const Camera camera = layer->camera;
    const Kind *kind = layer->pool->kind;
    total = total < DENSITY_MAP_FULL_AT ? total : DENSITY_MAP_FULL_AT;
    float largest = fminf(5.5f, 1.7f * ui->unit * sqrtf(4000 / (float)total));
    StampShape shape = {.radius = fminf(kind->radius.high * camera.scale, largest),
                        .line = fminf(kind->line * camera.scale, 3.4f * largest),
                        .width = 1,
                        .alpha = 1 + (DASH_ALPHA - 1) * layer->density_share};
    if (layer->flat) { /* the classic look keeps a circle and a line, however thick the crowd */
        shape.radius = fmaxf(shape.radius, SMALLEST_CIRCLE);
        shape.line = 3.4f * shape.radius;
    } else {
        shape.radius *= 1 - layer->density_share;
        shape.line +=
            (fminf(DASH_LENGTH * ui->unit, 2 * DASH_LENGTH) - shape.line) * layer->density_share;
        if (kind->role == ROLE_SHOT)
            shape.width = clamp(shape.radius, 1, 3);
        if (kind->role == ROLE_SHOT || shape.radius < 0.9f)
            shape.radius = 0;
    }
    float length = shape.radius + fmaxf(shape.radius, shape.line) + shape.width;
    shape.side = TILE * (int)ceilf(length / TILE);
    return shape;
}

static bool tile_is_lit(const Rgb *corner, int side)
{
    Rgb any = 0;
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++)
            any |= corner[y * side + x];
    return any != 0;
}

/* Most of a dash's square is dark. */
static void list_tiles(Stamp *stamp, int side)
{
    stamp->tile_count = 0;
    for (int y = 0; y < side; y += TILE) {
        for (int x = 0; x < side; x += TILE) {
            stamp->tiles[stamp->tile_count].x = (uint8_t)x;
            stamp->tiles[stamp->tile_count].y = (uint8_t)y;
            stamp->tile_count += tile_is_lit(stamp->light + y * side + x, side);
        }
    }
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
    list_tiles(stamp, shape.side);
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

/* All the rows are read before any is written, so that the reads overlap. */
static inline void stamp_tile(Rgb *corner, int stride, const Rgb *light, int side)
{
    FourPixels rows[TILE];
    for (int y = 0; y < TILE; y++)
        rows[y] = four_added(*(FourPixels *)(corner + y * stride),
                             *(const FourPixels *)(light + y * side));
    for (int y = 0; y < TILE; y++)
        *(FourPixels *)(corner + y * stride) = rows[y];
}

static void stamp_spot(Canvas *canvas, const Stamp *stamp, int side, int left, int top)
{
    const Clip clip = canvas->clip;
    if (left < clip.left || left + side > clip.right || top < clip.top ||
        top + side > clip.bottom) {
        stamp_at_edge(canvas, stamp, side, left, top);
        return;
    }
    Rgb *corner = canvas->pixels + top * canvas->width + left;
    const int stride = canvas->width;
    for (int i = 0, count = stamp->tile_count; i < count; i++) {
        int x = stamp->tiles[i].x;
        int y = stamp->tiles[i].y;
        stamp_tile(corner + y * stride + x, stride, stamp->light + y * side + x, side);
    }
}

/* Light is added, so the order in which threads find the spots makes no difference. */
typedef struct {
    CrowdBuffers *crowds;
    const CrowdLayer *layer;
    Canvas *canvas;
    int side;
    atomic_int count;
} Stamping;

static Spot spot_of(const Stamping *stamping, int body)
{
    const float far = MAX_CANVAS_WIDTH + 2 * MAX_STAMP_SIDE;
    const CrowdLayer *layer = stamping->layer;
    sa_vec2 at =
        camera_to_screen(layer->camera, body_between_ticks(layer->pool, body, layer->blend));
    int heading =
        (int)(layer->pool->heading[body] * (STAMP_HEADINGS / 360.0f) + 0.5f) % STAMP_HEADINGS;
    const Stamp *stamp = &stamping->crowds->stamps[heading];
    return (Spot){(int16_t)((int)clamp(at.x, -2 * MAX_STAMP_SIDE, far) + stamp->left),
                  (int16_t)((int)clamp(at.y, -2 * MAX_STAMP_SIDE, far) + stamp->top),
                  (int16_t)heading};
}

/* A body's id gives its lot, so the same ones keep their stamps from frame to frame. */
static void pick_stamped(const Stamping *stamping, Batch *restrict batch)
{
    const DensityMap *density_map = &stamping->crowds->density_map;
    const uint8_t *shares = density_map->shares;
    const uint32_t *ids = batch->pool->id + batch->first;
    if (stamping->layer->density_share == 0) {
        memset(batch->picked, 1, sizeof batch->picked);
        return;
    }
    batch_prefetch_starts(batch);
    stamping->layer->kernels->find_cells(batch, density_map->lattice);
    for (int i = 0, lanes = batch->count; i < lanes; i++)
        batch->picked[i] = shares[batch->cell[i]];
    for (int i = 0, lanes = batch->count; i < lanes; i++)
        batch->picked[i] = (uint8_t)(ids[i] * SPREAD_IDS) <= batch->picked[i];
}

/* The picked are listed first, so that their scattered cells can be fetched many at a time. */
static void find_spots(void *context, int part, int worker)
{
    Stamping *stamping = context;
    int picked[PART_SIZE];
    int count = 0;
    Batch batch;
    (void)worker;
    for (batch_begin_part(&batch, stamping->layer->pool, part); batch_next(&batch);) {
        pick_stamped(stamping, &batch);
        count += batch_list_picked(&batch, picked + count);
    }
    int first = atomic_fetch_add(&stamping->count, count);
    for (int i = 0; i < count && first + i < MAX_SPOTS; i++)
        stamping->crowds->spots[first + i] = spot_of(stamping, picked[i]);
}

/* Reading a band from end to end is far quicker than missing the cache all over it. These are real
 * reads, since a processor may drop so long a run of prefetches. */
static void warm_band(const Canvas *band)
{
    const Rgb *end = band->pixels + (size_t)band->clip.bottom * (size_t)band->width;
    for (const Rgb *pixel = band->pixels + (size_t)band->clip.top * (size_t)band->width;
         pixel < end; pixel += CACHE_LINE / sizeof(Rgb))
        (void)*(const volatile Rgb *)pixel;
}

/* A band has the stamps that begin in it, and lets them spill. */
static void stamp_band(void *context, Canvas *band, int worker)
{
    static_assert((int)MAX_STAMP_SIDE < (int)BAND_SPILL, "a stamp must not cross a whole band");
    const Stamping *stamping = context;
    const CrowdBuffers *crowds = stamping->crowds;
    int top = band->clip.top == stamping->canvas->clip.top ? INT16_MIN : band->clip.top;
    unsigned rows = (unsigned)(band->clip.bottom - top);
    int count = stamping->count < MAX_SPOTS ? stamping->count : MAX_SPOTS;
    (void)worker;
    if (count > MIN_SPOTS_TO_WARM)
        warm_band(band);
    for (const Spot *spot = crowds->spots; spot < crowds->spots + count; spot++)
        if ((unsigned)(spot->top - top) < rows)
            stamp_spot(stamping->canvas, &crowds->stamps[spot->heading], stamping->side, spot->left,
                       spot->top);
}

static float density_share_of(const Pool *pool, int total)
{
    if (!kind_is_unit(pool->kind))
        return 0;
    return clamp((float)(total - DENSITY_MAP_FROM) / (DENSITY_MAP_FULL_AT - DENSITY_MAP_FROM), 0,
                 1) *
           clamp((float)pool->count / DENSITY_MAP_LEAST_OF_A_KIND - 1, 0, 1);
}

void crowd_draw(CrowdBuffers *crowds, const Ui *ui, Bloom *bloom, CrowdLayer layer, int total)
{
    layer.density_share = density_share_of(layer.pool, total);
    if (layer.density_share > 0 &&
        !density_map_paint(&crowds->density_map, bloom_light_buffer(bloom, ui->canvas), &layer))
        layer.density_share = 0;
    StampShape shape = shape_for(ui, &layer, total);
    for (int i = 0; i < STAMP_HEADINGS; i++)
        stamp_make(&crowds->stamps[i], shape, layer.color, (float)i * 360 / STAMP_HEADINGS);
    Stamping stamping = {crowds, &layer, ui->canvas, shape.side};
    workers_share(layer.workers, batch_parts(layer.pool), find_spots, &stamping);
    bands_paint(ui->canvas, layer.workers, stamp_band, &stamping);
}
