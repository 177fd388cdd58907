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
static const float STAMPS_ASHORE = 0.17f, STAMPS_AT_SEA = 0.05f;

typedef struct {
    const Pouring *pouring;
    Fluid *fluid;
    Wash wash;
    uint8_t *counts; /* a map for each worker, added up into the first */
    uint16_t *rows;  /* two for each worker */
    Rgb shades[SHADES];
    uint8_t shares[SHADES];
} Basin;

static size_t cells_of(Wash wash)
{
    return (size_t)wash.width * (size_t)wash.height;
}

static size_t row_length(Wash wash)
{
    return (size_t)wash.width + 2 * BLUR_REACH;
}

/* From 0 on dry floor to 1 in deep water. */
static float wetness(float density)
{
    return density * density / (density * density + HALF_LIT * HALF_LIT);
}

/* The shore is a bright rim of foam. Behind it the colour is deep, and climbs slowly toward white.
 */
static Rgb shade_of(Rgb color, float density)
{
    float wet = wetness(density);
    float heat = sqrtf(clamp(density / WHITE_HOT, 0, 1));
    float foam = 4 * wet * (1 - wet);
    return rgb_add(rgb_mix(0, color, wet * (0.06f + 1.2f * heat) + 0.55f * foam),
                   rgb_mix(0, 0xffffff, 0.6f * heat * heat + 0.14f * foam * foam));
}

/* In the classic look a dense crowd is a patch of one dim colour, under its circles. */
static Rgb flat_shade_of(Rgb color, float density)
{
    return rgb_mix(0, color, 0.3f * clamp(4 * wetness(density) - 1, 0, 1));
}

static void mix_shades(Basin *basin)
{
    const Pouring *pouring = basin->pouring;
    float zoom = pouring->camera.box.width / USUAL_WIDTH;
    for (int i = 0; i < SHADES; i++) {
        float in_a_cell = (float)i * SUMS_A_SHADE / BLUR_WEIGHT;
        float density = in_a_cell * zoom * zoom;
        Rgb shade = pouring->flat ? flat_shade_of(pouring->color, density)
                                  : shade_of(pouring->color, density);
        basin->shades[i] = rgb_mix(0, shade, pouring->melted);
        float stamps = STAMPS_ASHORE + (STAMPS_AT_SEA - STAMPS_ASHORE) * wetness(density);
        float share = stamps / (fmaxf(density, in_a_cell) * pouring->melted + 1e-6f);
        basin->shares[i] = (uint8_t)clamp(share * FLUID_SHARES, 0, FLUID_SHARES - 1);
    }
}

static void count_part(void *context, int part, int worker)
{
    const Basin *basin = context;
    uint8_t *restrict counts = basin->counts + (size_t)worker * cells_of(basin->wash);
    Batch batch;
    for (batch_begin_part(&batch, basin->pouring->pool, part); batch_next(&batch);) {
        batch_prefetch_starts(&batch);
        basin->pouring->kernels->find_cells(&batch, basin->fluid->lattice);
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

static const uint8_t *counts_in(const Basin *basin, int row)
{
    return basin->counts +
           (size_t)clamp((float)row, 0, (float)basin->wash.height - 1) * (size_t)basin->wash.width;
}

/* By 1, 4, 6, 4, 1 each way, into a shade for each cell. */
static void blur_row(const Basin *basin, int row, uint16_t *restrict sums,
                     uint16_t *restrict shades)
{
    const int width = basin->wash.width;
    const uint8_t *a = counts_in(basin, row - 2), *b = counts_in(basin, row - 1),
                  *c = counts_in(basin, row);
    const uint8_t *d = counts_in(basin, row + 1), *e = counts_in(basin, row + 2);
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
    const Basin *basin = context;
    const Wash wash = basin->wash;
    uint16_t *sums = basin->rows + 2 * (size_t)worker * row_length(wash);
    uint16_t *shades = sums + row_length(wash);
    for (int row = part * ROWS_IN_A_PART; row < (part + 1) * ROWS_IN_A_PART && row < wash.height;
         row++) {
        Rgb *light = wash.cells + (size_t)row * (size_t)wash.width;
        uint8_t *shares = basin->fluid->shares + (size_t)row * (size_t)wash.width;
        blur_row(basin, row, sums + BLUR_REACH, shades);
        for (int x = 0; x < wash.width; x++) {
            light[x] =
                light[x] ? rgb_add(light[x], basin->shades[shades[x]]) : basin->shades[shades[x]];
            shares[x] = basin->shares[shades[x]];
        }
    }
}

bool fluid_pour(Fluid *fluid, Wash wash, const Pouring *pouring)
{
    size_t maps = (size_t)workers_count(pouring->workers);
    size_t rows_size = maps * 2 * row_length(wash) * sizeof(uint16_t);
    size_t size = rows_size + (maps + 1) * cells_of(wash);
    if (size > fluid->size) {
        fluid_free(fluid);
        fluid->memory = malloc(size);
        fluid->size = fluid->memory ? size : 0;
    }
    if (!fluid->memory || !wash.cells)
        return false;
    float per_pixel = pouring->camera.scale / WASH_CELL;
    fluid->lattice = (Lattice){wash.width, wash.height, {per_pixel, per_pixel}};
    fluid->shares = (uint8_t *)fluid->memory + rows_size;
    Basin basin = {pouring, fluid, wash, fluid->shares + cells_of(wash), fluid->memory};
    memset(basin.counts, 0, maps * cells_of(wash));
    mix_shades(&basin);
    workers_share(pouring->workers, batch_parts(pouring->pool), count_part, &basin);
    for (size_t map = 1; map < maps; map++)
        add_map(basin.counts, basin.counts + map * cells_of(wash), cells_of(wash));
    workers_share(pouring->workers, wash.height / ROWS_IN_A_PART + 1, color_part, &basin);
    return true;
}

void fluid_free(Fluid *fluid)
{
    free(fluid->memory);
    *fluid = (Fluid){0};
}
