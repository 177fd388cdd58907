#include "view/scene/crowd.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "platform/memory.h"
#include "render/bands.h"
#include "render/blend.h"
#include "view/scene/figure.h"

/* The density map. Each body is counted in a cell of the bloom's light buffer. The counts are
 * blurred, and each density is given a colour. A body costs one addition, and the rest of the work
 * does not depend on how many bodies there are. */

enum {
    BLUR_REACH = 2, /* How many cells the density map's blur reaches on each side. */
    BLUR_WEIGHT = 256,
    SHADES = 2048,
    SUMS_A_SHADE = 8,
    ROWS_IN_A_PART = 32
};

/* The width in screen pixels of the picture of an arena in a 1920×1080 window, which is a little
 * less than 1920 because of the margins and the readouts. A cell has a fixed size on screen, so it
 * holds more bodies in a smaller window. Each cell's count is therefore scaled to what it would be
 * at this width. The result is called the density, and is the same in any window. */
static const float USUAL_WIDTH = 1820;

/* The densities at which the floor is half covered, and at which the colour is nearest to white. */
static const float HALF_LIT = 0.5f, WHITE_HOT = 70;

/* How many stamps are drawn for each cell, in thin and in dense parts of a crowd. A lone body's
 * blurred count is below the first number, so it always gets a stamp. */
static const float STAMPS_WHEN_SPARSE = 0.17f, STAMPS_WHEN_DENSE = 0.05f;

typedef struct {
    const CrowdLayer *layer;
    DensityMap *density_map;
    LightBuffer light_buffer;
    uint8_t *counts; /* A map of counts for each worker. They are all added into the first. */
    uint16_t *rows;  /* Two temporary rows for each worker. */
    Rgb shades[SHADES];
    uint8_t shares[SHADES];
} DensityJob;

static size_t cells_of(LightBuffer light_buffer)
{
    return (size_t)light_buffer.width * (size_t)light_buffer.height;
}

static size_t row_length(LightBuffer light_buffer)
{
    return (size_t)light_buffer.width + 2 * BLUR_REACH;
}

/* Returns how fully a density covers the floor: 0 where there are no bodies, 0.5 at HALF_LIT, and
 * nearly 1 in a dense crowd. */
static float coverage(float density)
{
    return density * density / (density * density + HALF_LIT * HALF_LIT);
}

/* Returns the colour for a density. The edge of a crowd has a bright rim. Inside, the colour is
 * dark at first, and rises slowly toward white as the density grows. */
static Rgb shade_of(Rgb color, float density)
{
    float covered = coverage(density);
    float heat = sqrtf(clamp(density / WHITE_HOT, 0, 1));
    float rim = 4 * covered * (1 - covered);
    return rgb_add(rgb_mix(0, color, covered * (0.06f + 1.2f * heat) + 0.55f * rim),
                   rgb_mix(0, 0xffffff, 0.6f * heat * heat + 0.14f * rim * rim));
}

/* Returns the colour for a density in the classic look, where a dense crowd is a patch of one dim
 * colour, under its circles. */
static Rgb flat_shade_of(Rgb color, float density)
{
    return rgb_mix(0, color, 0.3f * clamp(4 * coverage(density) - 1, 0, 1));
}

/* Fills the tables that give a colour, and a share of stamps, for each blurred count. */
static void mix_shades(DensityJob *job)
{
    const CrowdLayer *layer = job->layer;
    float zoom = camera_extent(layer->camera).x / USUAL_WIDTH;
    for (int i = 0; i < SHADES; i++) {
        float in_a_cell = (float)i * SUMS_A_SHADE / BLUR_WEIGHT;
        float density = in_a_cell * zoom * zoom;
        Rgb shade =
            layer->flat ? flat_shade_of(layer->color, density) : shade_of(layer->color, density);
        job->shades[i] = rgb_mix(0, shade, layer->density_share);
        float stamps =
            STAMPS_WHEN_SPARSE + (STAMPS_WHEN_DENSE - STAMPS_WHEN_SPARSE) * coverage(density);
        float share = stamps / (fmaxf(density, in_a_cell) * layer->density_share + 1e-6f);
        job->shares[i] = (uint8_t)clamp(share * STAMP_LOTS, 0, STAMP_LOTS - 1);
    }
}

static void count_part(void *context, int part, int worker)
{
    const DensityJob *job = context;
    uint8_t *restrict counts = job->counts + (size_t)worker * cells_of(job->light_buffer);
    Batch batch;
    for (batch_begin_part(&batch, job->layer->pool, part); batch_next(&batch);) {
        batch_prefetch_starts(&batch);
        job->layer->kernels->find_cells(&batch, job->density_map->lattice);
        for (int i = 0, lanes = batch.count; i < lanes; i++) {
            uint8_t *count = counts + batch.cell[i];
            *count = (uint8_t)(*count + (*count < UINT8_MAX));
        }
    }
}

/* Adds one map of counts to another, stopping each cell at 255. */
static void add_map(uint8_t *restrict to, const uint8_t *restrict from, size_t cells)
{
    for (size_t i = 0; i < cells; i++) {
        uint8_t room = (uint8_t)~to[i];
        to[i] = (uint8_t)(to[i] + (from[i] < room ? from[i] : room));
    }
}

static const uint8_t *counts_in(const DensityJob *job, int row)
{
    return job->counts + (size_t)clamp((float)row, 0, (float)job->light_buffer.height - 1) *
                             (size_t)job->light_buffer.width;
}

/* Blurs one row of counts, with the weights 1, 4, 6, 4, 1 both down and across. Writes each cell's
 * index into the table of shades to `shades`. */
static void blur_row(const DensityJob *job, int row, uint16_t *restrict sums,
                     uint16_t *restrict shades)
{
    const int width = job->light_buffer.width;
    const uint8_t *a = counts_in(job, row - 2), *b = counts_in(job, row - 1),
                  *c = counts_in(job, row);
    const uint8_t *d = counts_in(job, row + 1), *e = counts_in(job, row + 2);
    for (int x = 0; x < width; x++)
        sums[x] = (uint16_t)(a[x] + 4 * (b[x] + d[x]) + 6 * c[x] + e[x]);
    sums[-2] = sums[-1] = sums[0];
    sums[width + 1] = sums[width] = sums[width - 1];
    for (int x = 0; x < width; x++) {
        uint16_t sum =
            (uint16_t)(sums[x - 2] + 4 * (sums[x - 1] + sums[x + 1]) + 6 * sums[x] + sums[x + 2]);
        int16_t shade = (int16_t)(sum / SUMS_A_SHADE);
        shades[x] = (uint16_t)(shade < SHADES ? shade : SHADES - 1);
    }
}

static void color_part(void *context, int part, int worker)
{
    const DensityJob *job = context;
    const LightBuffer light_buffer = job->light_buffer;
    uint16_t *sums = job->rows + 2 * (size_t)worker * row_length(light_buffer);
    uint16_t *shades = sums + row_length(light_buffer);
    for (int row = part * ROWS_IN_A_PART;
         row < (part + 1) * ROWS_IN_A_PART && row < light_buffer.height; row++) {
        Rgb *light = light_buffer.cells + (size_t)row * (size_t)light_buffer.width;
        ptrdiff_t step = 1;
        if (job->layer->camera
                .is_turned) { /* The row is a column on the screen, from the bottom up. */
            step = -light_buffer.height;
            light = light_buffer.cells + row - step * (light_buffer.width - 1);
        }
        uint8_t *shares = job->density_map->shares + (size_t)row * (size_t)light_buffer.width;
        blur_row(job, row, sums + BLUR_REACH, shades);
        for (int x = 0; x < light_buffer.width; x++) {
            Rgb *cell = light + x * step;
            *cell = *cell ? rgb_add(*cell, job->shades[shades[x]]) : job->shades[shades[x]];
            shares[x] = job->shares[shades[x]];
        }
    }
}

/* Adds a kind's density map to the light buffer. It also fills the map's `shares`, so that stamps
 * are spread evenly over the crowd and every stray body has one. Returns false if there is not
 * enough memory. */
static bool density_map_paint(DensityMap *density_map, LightBuffer light_buffer,
                              const CrowdLayer *layer)
{
    if (layer->camera.is_turned) /* The cells are counted along the arena's own rows. */
        light_buffer = (LightBuffer){.cells = light_buffer.cells,
                                     .width = light_buffer.height,
                                     .height = light_buffer.width};
    size_t maps = (size_t)workers_count(layer->workers);
    size_t rows_size = maps * 2 * row_length(light_buffer) * sizeof(uint16_t);
    size_t size = rows_size + (maps + 1) * cells_of(light_buffer);
    if (size > density_map->size) {
        density_map_free(density_map);
        density_map->memory = malloc(size);
        density_map->size = density_map->memory ? size : 0;
    }
    if (!density_map->memory || !light_buffer.cells)
        return false;
    float per_pixel = layer->camera.scale / LIGHT_BUFFER_CELL;
    density_map->lattice =
        (Lattice){light_buffer.width, light_buffer.height, {per_pixel, per_pixel}};
    density_map->shares = (uint8_t *)density_map->memory + rows_size;
    DensityJob job = {layer, density_map, light_buffer,
                      density_map->shares + cells_of(light_buffer), density_map->memory};
    memset(job.counts, 0, maps * cells_of(light_buffer));
    mix_shades(&job);
    workers_share(layer->workers, batch_parts(layer->pool), count_part, &job);
    for (size_t map = 1; map < maps; map++)
        add_map(job.counts, job.counts + map * cells_of(light_buffer), cells_of(light_buffer));
    workers_share(layer->workers, light_buffer.height / ROWS_IN_A_PART + 1, color_part, &job);
    return true;
}

void density_map_free(DensityMap *density_map)
{
    free(density_map->memory);
    *density_map = (DensityMap){0};
}

/* Stamps. */

/* The density map fades in as the whole crowd grows from DENSITY_MAP_FROM to DENSITY_MAP_FULL_AT
 * bodies. A kind with no more than DENSITY_MAP_LEAST_OF_A_KIND bodies is never drawn in it. */
enum {
    DENSITY_MAP_FROM = 4000,
    DENSITY_MAP_FULL_AT = 11000,
    DENSITY_MAP_LEAST_OF_A_KIND = 1000
};

enum {
    MIN_SPOTS_TO_WARM = 3000
};

/* The length in UI units, and the opacity, of the dashes that are stamped over a density map. */
static const float DASH_LENGTH = 9, DASH_ALPHA = 0.7f;

/* The least radius of a stamp's circle in the classic look, in pixels. */
static const float SMALLEST_CIRCLE = 1.6f;

/* Multiplying consecutive ids by this number spreads them evenly over the values of a byte. It is
 * the odd number nearest to 256 divided by the golden ratio. */
enum {
    SPREAD_IDS = 159
};

/* The size of a stamp's circle and direction line, in screen pixels. */
typedef struct {
    float radius, line, width, alpha;
    /* The width of the stamp's square. It is a multiple of TILE, so that its rows can be added with
     * vector instructions. */
    int side;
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
    if (layer->flat) {
        /* The classic look keeps a circle and a line, however dense the crowd is. */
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

/* Lists the tiles of a stamp that are not black. Most of a dash's square is black, and can be
 * skipped. */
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

    /* The brightness depends on the heading, so the flow of a crowd shows even when its lines are
     * too small to see. */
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

/* Adds one tile of a stamp to the canvas. All its rows are read before any is written, so that the
 * processor can wait for them together. */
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

/* The job of stamping one kind. Stamps are added to the canvas, so the order in which threads list
 * them does not change the picture. */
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

/* Chooses which bodies of a batch get a stamp. The choice depends on a body's id, so the same
 * bodies keep their stamps from frame to frame. */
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

/* Lists the stamps for one part of a pool. The chosen bodies are collected first, so that the
 * processor can fetch their scattered data many at a time. */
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

/* Reads a band in order, to bring it into the cache. That is much faster than the scattered cache
 * misses that the stamps would cause. Real reads are used, because a processor may ignore a long
 * run of prefetches. */
static void warm_band(const Canvas *band)
{
    const Rgb *end = band->pixels + (size_t)band->clip.bottom * (size_t)band->width;
    for (const Rgb *pixel = band->pixels + (size_t)band->clip.top * (size_t)band->width;
         pixel < end; pixel += CACHE_LINE / sizeof(Rgb))
        (void)*(const volatile Rgb *)pixel;
}

/* Draws the stamps whose top row is in this band. They may reach into the band below. */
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
        stamp_make(&crowds->stamps[i], shape, layer.color,
                   camera_heading(layer.camera, (float)i * 360 / STAMP_HEADINGS));
    Stamping stamping = {crowds, &layer, ui->canvas, shape.side};
    workers_share(layer.workers, batch_parts(layer.pool), find_spots, &stamping);
    bands_paint(ui->canvas, layer.workers, stamp_band, &stamping);
}
