#include "view/scene/fluid.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLUR_REACH = 2, /* cells */
    BLUR_WEIGHT = 256,
    SHADES = 2048,
    SUMS_A_SHADE = 8,
    ROWS_IN_A_PART = 32
};

/* Densities are in bodies for each cell, where the arena is as wide as on a screen of 1920×1080. */
static const float USUAL_WIDTH = 1820;
static const float HALF_LIT = 0.5f, WHITE_HOT = 70;

/* In a cell. A lone body makes less than the first of these, and so always has its stamp. */
static const float STAMPS_WHEN_SPARSE = 0.17f, STAMPS_WHEN_DENSE = 0.05f;

typedef struct {
    const CrowdLayer *layer;
    DensityMap *density_map;
    LightBuffer light_buffer;
    uint8_t *counts; /* a map for each worker, added up into the first */
    uint16_t *rows;  /* two for each worker */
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

/* From 0 on dry floor to 1 in deep water. */
static float coverage(float density)
{
    return density * density / (density * density + HALF_LIT * HALF_LIT);
}

/* The shore is a bright rim of foam. Behind it the colour is deep, and climbs slowly toward white.
 */
static Rgb shade_of(Rgb color, float density)
{
    float covered = coverage(density);
    float heat = sqrtf(clamp(density / WHITE_HOT, 0, 1));
    float rim = 4 * covered * (1 - covered);
    return rgb_add(rgb_mix(0, color, covered * (0.06f + 1.2f * heat) + 0.55f * rim),
                   rgb_mix(0, 0xffffff, 0.6f * heat * heat + 0.14f * rim * rim));
}

/* In the classic look a dense crowd is a patch of one dim colour, under its circles. */
static Rgb flat_shade_of(Rgb color, float density)
{
    return rgb_mix(0, color, 0.3f * clamp(4 * coverage(density) - 1, 0, 1));
}

static void mix_shades(DensityJob *job)
{
    const CrowdLayer *layer = job->layer;
    float zoom = layer->camera.box.width / USUAL_WIDTH;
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

/* By 1, 4, 6, 4, 1 each way, into a shade for each cell. */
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
        uint8_t *shares = job->density_map->shares + (size_t)row * (size_t)light_buffer.width;
        blur_row(job, row, sums + BLUR_REACH, shades);
        for (int x = 0; x < light_buffer.width; x++) {
            light[x] =
                light[x] ? rgb_add(light[x], job->shades[shades[x]]) : job->shades[shades[x]];
            shares[x] = job->shares[shades[x]];
        }
    }
}

bool density_map_paint(DensityMap *density_map, LightBuffer light_buffer, const CrowdLayer *layer)
{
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
