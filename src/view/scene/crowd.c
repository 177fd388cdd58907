#include "view/scene/crowd.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "view/scene/figure.h"

/* The density map. The bodies are counted in cells of the size of the light buffer's, and the
 * counts are blurred. A table then gives each cell its light, and the share of its bodies that get
 * a stamp. A body costs one addition, and the rest of the work does not depend on their number. */

enum {
    BLUR_WEIGHT = 16, /* The sum of the blur's weights, which are 1, 2, 1 both down and across. */
    BLUR_PEAK = 4,    /* The weight of the middle cell. */
    SHADES = 2048,    /* The size of the tables, which are indexed by a blurred count. */
    /* A kind with more bodies than this is estimated from a sample of its batches. */
    MOST_COUNTED = 200000,
    /* Each body's id is hashed to a lot below this. It gets a stamp if its lot is low enough. */
    LOTS = 1 << 15
};

/* The longer side in pixels of the picture of an arena in a 1920×1080 window. A cell has a fixed
 * size on the screen, so it holds more bodies in a smaller window. Each cell's count is therefore
 * scaled to what it would be at this size. The result is called the density. */
static const float USUAL_SIDE = 1820;

/* The densities at which the light under a crowd is half of its brightest, in the neon look and in
 * the classic look. */
static const float HALF_LIT = 16, HALF_LIT_WHEN_FLAT = 3;

/* Blue and violet look much darker than green or orange. A crowd whose colour has less luma than
 * GOOD_LUMA gets more light where it is packed, and paler stamps, to make up for that. */
static const float GOOD_LUMA = 0.7f, MOST_DARKNESS = 0.3f;

/* How many stamps are drawn for each cell, in the neon look and in the classic look, whose stamps
 * are larger. */
static const float STAMPS_A_CELL = 1.4f, STAMPS_A_CELL_WHEN_FLAT = 0.3f;

/* A kind with more bodies than this gets fewer stamps, to leave time for its ticks. */
static const float MOST_WITH_ALL_STAMPS = 300000;

typedef struct {
    const CrowdLayer *layer;
    Lattice lattice;
    int step;         /* One batch in this many is counted. */
    uint32_t *counts; /* A map of counts for each worker. They are all added into the first. */
    uint32_t *sums;   /* One temporary row, with a spare cell at each end. */
    uint16_t *shades; /* Each cell's index into the tables. */
    /* The lot below which each cell's bodies get a stamp. It may be up to twice LOTS. */
    uint16_t *limits;
    Rgb shade_lights[SHADES];
    uint16_t shade_limits[SHADES];
} DensityMap;

static size_t cells_of(Lattice lattice)
{
    return (size_t)lattice.columns * (size_t)lattice.rows;
}

/* Returns a share that rises from 0 toward 1 with the density, and is a half at `half`. It has no
 * sudden rise, which would show the cells as steps along the crowd's edge. */
static float saturation(float density, float half)
{
    return density / (density + half);
}

/* Returns by how much a colour's luma, from 0 to 1, falls short of GOOD_LUMA. */
static float darkness_of(Rgb color)
{
    const float luma = 0.21f * (float)(color >> 16 & 255) + 0.72f * (float)(color >> 8 & 255) +
                       0.07f * (float)(color & 255);
    return clamp(GOOD_LUMA - luma / 255, 0, MOST_DARKNESS);
}

static Rgb light_of(const CrowdLayer *layer, float density)
{
    if (layer->flat)
        return rgb_mix(0, layer->color, 0.3f * saturation(density, HALF_LIT_WHEN_FLAT));
    const float lit = saturation(density, HALF_LIT);
    return rgb_add(rgb_mix(0, layer->color, (0.4f + darkness_of(layer->color) * lit) * lit),
                   rgb_mix(0, 0xffffff, 0.2f * lit * lit * lit * lit));
}

static void fill_tables(DensityMap *map)
{
    const CrowdLayer *layer = map->layer;
    const float zoom = fmaxf(layer->camera.box.width, layer->camera.box.height) / USUAL_SIDE;
    /* Stamps grow with a large window, so each cell has room for fewer. */
    const float stamps = (layer->flat ? STAMPS_A_CELL_WHEN_FLAT : STAMPS_A_CELL) /
                         fmaxf(1, zoom * zoom) *
                         fminf(1, sqrtf(MOST_WITH_ALL_STAMPS / (float)layer->pool->count));
    for (int i = 0; i < SHADES; i++) {
        const float density = (float)(i * map->step) / BLUR_WEIGHT * zoom * zoom;
        map->shade_lights[i] = rgb_mix(0, light_of(layer, density), layer->density_share);
        /* One body's own count is left out, so that a body that is alone always gets a stamp. */
        const float others = fmaxf(0, (float)((i - BLUR_PEAK) * map->step)) / BLUR_WEIGHT;
        const float share = stamps / (others * layer->density_share + 1e-6f);
        map->shade_limits[i] = (uint16_t)clamp(share * LOTS, 1, 2 * LOTS - 1);
    }
}

static void count_part(void *context, int part, int worker)
{
    const DensityMap *map = context;
    uint32_t *restrict counts = map->counts + (size_t)worker * cells_of(map->lattice);
    Batch batch;
    for (batch_begin_part(&batch, map->layer->pool, part); batch_next(&batch);) {
        if (batch.first / BATCH_SIZE % map->step != 0)
            continue;
        map->layer->kernels->find_cells(&batch, map->lattice);
        for (int i = 0, lanes = batch.count; i < lanes; i++)
            counts[batch.cell[i]]++;
    }
}

static void blur_row(const DensityMap *map, int row)
{
    const int width = map->lattice.columns;
    const uint32_t *middle = map->counts + row * width;
    const uint32_t *above = row > 0 ? middle - width : middle;
    const uint32_t *below = row + 1 < map->lattice.rows ? middle + width : middle;
    uint32_t *restrict sums = map->sums + 1;
    uint16_t *restrict shades = map->shades + row * width;
    for (int x = 0; x < width; x++)
        sums[x] = above[x] + 2 * middle[x] + below[x];
    sums[-1] = sums[0];
    sums[width] = sums[width - 1];
    for (int x = 0; x < width; x++) {
        const int sum = (int)(sums[x - 1] + 2 * sums[x] + sums[x + 1]);
        shades[x] = (uint16_t)(sum < SHADES ? sum : SHADES - 1);
    }
}

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* A cell gets nearly as many stamps as suit the thinnest of its neighbours. Inside a crowd that
 * changes little. At its edge it gives more and brighter stamps, which outline the crowd. */
static void limit_row(const DensityMap *map, int row)
{
    const int width = map->lattice.columns;
    const uint16_t *middle = map->shades + row * width;
    const uint16_t *above = row > 0 ? middle - width : middle;
    const uint16_t *below = row + 1 < map->lattice.rows ? middle + width : middle;
    for (int x = 0; x < width; x++) {
        const int beside = lesser(middle[x - (x > 0)], middle[x + (x + 1 < width)]);
        const int thinnest = lesser(lesser(above[x], below[x]), lesser(beside, middle[x]));
        map->limits[row * width + x] = map->shade_limits[(7 * thinnest + middle[x]) / 8];
    }
}

/* Counts and blurs a kind's bodies. Returns false if there is not enough memory. */
static bool density_map_make(DensityMap *map, CrowdBuffers *crowds, const CrowdLayer *layer)
{
    const float per_pixel = layer->camera.scale / LIGHT_BUFFER_CELL;
    const sa_vec2 extent = sa_scale(camera_extent(layer->camera), 1.0f / LIGHT_BUFFER_CELL);
    const Lattice lattice = {(int)extent.x + 1, (int)extent.y + 1, {per_pixel, per_pixel}};
    const size_t cells = cells_of(lattice);
    const size_t counted = (size_t)workers_count(layer->workers) * cells;
    const size_t size = (counted + cells + (size_t)lattice.columns + 2) * sizeof(uint32_t);
    if (size > crowds->density_size) {
        crowd_buffers_free(crowds);
        crowds->density_memory = malloc(size);
        crowds->density_size = crowds->density_memory ? size : 0;
    }
    if (!crowds->density_memory)
        return false;
    *map =
        (DensityMap){layer, lattice, 1 + layer->pool->count / MOST_COUNTED, crowds->density_memory};
    map->sums = map->counts + counted;
    map->shades = (uint16_t *)(void *)(map->sums + lattice.columns + 2);
    map->limits = map->shades + cells;

    fill_tables(map);
    memset(map->counts, 0, counted * sizeof *map->counts);
    workers_share(layer->workers, batch_parts(layer->pool), count_part, map);
    for (const uint32_t *more = map->counts + cells; more < map->counts + counted; more += cells)
        for (size_t i = 0; i < cells; i++)
            map->counts[i] += more[i];
    for (int row = 0; row < lattice.rows; row++)
        blur_row(map, row);
    for (int row = 0; row < lattice.rows; row++)
        limit_row(map, row);
    return true;
}

/* Adds the map's light to the light buffer. The map's rows follow the arena and the buffer's follow
 * the screen, so a row of the map runs through the buffer in the camera's direction. */
static void density_map_shine(const DensityMap *map, LightBuffer buffer)
{
    const Camera camera = map->layer->camera;
    const sa_vec2 along = camera_vector(camera, sa_vec(1, 0));
    const float cell = 1 / map->lattice.per_pixel.x;
    for (int row = 0; row < map->lattice.rows && buffer.cells; row++) {
        const sa_vec2 start =
            camera_to_screen(camera, sa_vec(cell / 2, cell * ((float)row + 0.5f)));
        const uint16_t *shades = map->shades + row * map->lattice.columns;
        int x = (int)floorf(start.x / LIGHT_BUFFER_CELL);
        int y = (int)floorf(start.y / LIGHT_BUFFER_CELL);
        for (int i = 0; i < map->lattice.columns; i++, x += (int)along.x, y += (int)along.y) {
            if (shades[i] == 0 || x < 0 || y < 0 || x >= buffer.width || y >= buffer.height)
                continue;
            Rgb *light = &buffer.cells[y * buffer.width + x];
            *light = rgb_add(*light, map->shade_lights[shades[i]]);
        }
    }
}

void crowd_buffers_free(CrowdBuffers *crowds)
{
    free(crowds->density_memory);
    crowds->density_memory = NULL;
    crowds->density_size = 0;
}

/* Stamps. */

/* The density map fades in as the whole crowd grows from DENSITY_MAP_FROM to DENSITY_MAP_FULL_AT
 * bodies. A kind with no more than DENSITY_MAP_LEAST_OF_A_KIND bodies is never drawn with it. */
enum {
    DENSITY_MAP_FROM = 4000,
    DENSITY_MAP_FULL_AT = 11000,
    DENSITY_MAP_LEAST_OF_A_KIND = 1000
};

/* The length and the width in UI units of the dashes of a crowd that has a density map. */
static const float DASH_LENGTH = 3.4f, DASH_WIDTH = 0.5f;

/* The least brightness of a stamp in such a crowd, from 0 to 1. */
static const float DIMMEST = 0.2f;

/* The least radius of a stamp's circle in the classic look, and the greatest in any, in pixels. */
static const float SMALLEST_CIRCLE = 1.6f, LARGEST_CIRCLE = 5.5f;

/* Multiplying consecutive ids by this number spreads them evenly over the lots. It is the odd
 * number nearest to LOTS divided by the golden ratio. */
enum {
    SPREAD_IDS = 20251
};

static Stamp stamp_for(const Ui *ui, const CrowdLayer *layer, int total)
{
    const Kind *kind = layer->pool->kind;
    const float scale = layer->camera.scale;
    const float longest_line = 3.4f; /* In radii of the largest circle. */
    total = total < DENSITY_MAP_FULL_AT ? total : DENSITY_MAP_FULL_AT;
    const float largest = fminf(LARGEST_CIRCLE, 1.7f * ui->unit * sqrtf(4000 / (float)total));
    Stamp stamp = {fminf(kind->radius.high * scale, largest),
                   fminf(kind->line * scale, longest_line * largest), 1, layer->color};
    if (layer->flat) {
        /* The classic look keeps a circle and a line, however dense the crowd is. */
        stamp.radius = fmaxf(stamp.radius, SMALLEST_CIRCLE);
        stamp.line = longest_line * stamp.radius;
        return stamp;
    }
    const float dashed = layer->density_share;
    stamp.radius *= 1 - dashed;
    stamp.color =
        rgb_mix(stamp.color, 0xffffff, (0.15f + 0.5f * darkness_of(layer->color)) * dashed);
    stamp.line += (clamp(DASH_LENGTH * ui->unit, 3, 16) - stamp.line) * dashed;
    stamp.width += (clamp(DASH_WIDTH * ui->unit, 1, 2) - stamp.width) * dashed;
    if (kind->role == ROLE_SHOT)
        stamp.width = clamp(stamp.radius, 1, 3);
    if (kind->role == ROLE_SHOT || stamp.radius < 0.9f)
        stamp.radius = 0;
    return stamp;
}

/* The job of listing one kind's spots. Stamps add their light, so the order in which the threads
 * list them does not change the picture. */
typedef struct {
    const CrowdLayer *layer;
    const DensityMap *map; /* NULL if every body gets a stamp. */
    Spot *spots;
    atomic_int count;
    int turn; /* How many steps of heading the camera adds. */
    /* The brightness depends on the heading, so the flow of a crowd shows even when its lines are
     * too small to see. */
    float brightness[STAMP_HEADINGS];
} Stamping;

static inline uint16_t lot_of(uint32_t id)
{
    return (uint16_t)(id * SPREAD_IDS % LOTS);
}

/* `shown` is the body's brightness, from 0 to 1. */
static inline Spot spot_of(const Stamping *stamping, int body, float shown)
{
    const float low = -2 * MAX_STAMP_REACH, high = MAX_CANVAS_SIDE + 2 * MAX_STAMP_REACH;
    const CrowdLayer *layer = stamping->layer;
    const sa_vec2 at =
        camera_to_screen(layer->camera, body_between_ticks(layer->pool, body, layer->blend));
    const unsigned heading =
        (unsigned)((int)(layer->pool->heading[body] * (STAMP_HEADINGS / 360.0f) + 0.5f) +
                   stamping->turn) %
        STAMP_HEADINGS;
    return (Spot){(int16_t)clamp(at.x, low, high), (int16_t)clamp(at.y, low, high),
                  (int16_t)heading, (int16_t)(stamping->brightness[heading] * shown)};
}

/* Chooses the bodies of a batch that get a stamp, and says how bright each is. The choice depends
 * on a body's id, so the same bodies keep their stamps from frame to frame. A stamp is dimmer the
 * nearer its lot is to the limit. So it fades out as its body enters a denser place, and the
 * stamps of a crowd have every brightness, which makes them look many layers deep. */
static int pick_stamped(const DensityMap *map, Batch *restrict batch, int *picked, float *shown)
{
    const uint32_t *ids = batch->pool->id;
    uint16_t limits[BATCH_SIZE];
    batch_prefetch_starts(batch);
    map->layer->kernels->find_cells(batch, map->lattice);
    for (int i = 0, lanes = batch->count; i < lanes; i++)
        limits[i] = map->limits[batch->cell[i]];
    for (int i = 0, lanes = batch->count, first = batch->first; i < lanes; i++)
        batch->picked[i] = lot_of(ids[first + i]) < limits[i];
    const int count = batch_list_picked(batch, picked);
    for (int i = 0; i < count; i++) {
        const float limit = limits[picked[i] - batch->first];
        const float left = 1 - (float)lot_of(ids[picked[i]]) / limit;
        const float solitude = limit / (2 * LOTS); /* A stray body is never dimmed. */
        shown[i] = clamp(DIMMEST + left * left + solitude * solitude, 0, 1);
    }
    return count;
}

static int pick_all(const Batch *batch, int *picked, float *shown)
{
    for (int i = 0; i < batch->count; i++) {
        picked[i] = batch->first + i;
        shown[i] = 1;
    }
    return batch->count;
}

/* Lists the spots of one part of a pool. The chosen bodies are collected first, so that the
 * processor can fetch their scattered data many at a time. */
static void find_spots(void *context, int part, int worker)
{
    Stamping *stamping = context;
    int picked[PART_SIZE];
    float shown[PART_SIZE];
    int count = 0;
    Batch batch;
    (void)worker;
    for (batch_begin_part(&batch, stamping->layer->pool, part); batch_next(&batch);)
        count += stamping->map ? pick_stamped(stamping->map, &batch, picked + count, shown + count)
                               : pick_all(&batch, picked + count, shown + count);
    const int first = atomic_fetch_add(&stamping->count, count);
    for (int i = 0; i < count && first + i < MAX_SPOTS; i++)
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): `count` of each have been set */
        stamping->spots[first + i] = spot_of(stamping, picked[i], shown[i]);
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
    Canvas *canvas = ui->canvas;
    DensityMap map;
    layer.density_share = density_share_of(layer.pool, total);
    if (layer.density_share > 0 && density_map_make(&map, crowds, &layer))
        density_map_shine(&map, bloom_light_buffer(bloom, canvas->width, canvas->height));
    else
        layer.density_share = 0;

    Stamping stamping = {&layer, layer.density_share > 0 ? &map : NULL, crowds->spots,
                         .turn = (int)(camera_heading(layer.camera, 0) * STAMP_HEADINGS / 360)};
    for (int i = 0; i < STAMP_HEADINGS; i++)
        stamping.brightness[i] =
            256 * (0.82f + 0.18f * sa_cos((float)i * 360 / STAMP_HEADINGS + 45));
    workers_share(layer.workers, batch_parts(layer.pool), find_spots, &stamping);
    const int count = stamping.count;
    canvas_stamps(canvas, stamp_for(ui, &layer, total), crowds->spots,
                  count < MAX_SPOTS ? count : MAX_SPOTS);
}
