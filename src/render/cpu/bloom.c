#include "render/cpu/bloom.h"

#include <stdlib.h>
#include <string.h>

#include "render/cpu/blend.h"

enum {
    CHANNELS = 4, /* The channels of an Rgb, one of which is unused. */
    /* The brightest value of a channel in the pyramid. Sixteen of these add up within 16 bits. */
    FULL = 16 * 255
};

static uint16_t *row_of(Level level, int y)
{
    return level.cells + ((size_t)(y + 1) * (size_t)(level.width + 2) + 1) * CHANNELS;
}

static size_t channels_of(int width, int height)
{
    return (size_t)(width + 2) * (size_t)(height + 2) * CHANNELS;
}

static int nearest_row(Level level, int y)
{
    return y < 0 ? 0 : y < level.height ? y : level.height - 1;
}

bool pyramid_fit(Pyramid *pyramid, int width, int height)
{
    if (pyramid->memory && pyramid->width == width && pyramid->height == height)
        return true;
    pyramid_free(pyramid);
    const BloomPlan plan = bloom_plan(width, height);
    const size_t row_size = (size_t)(plan.levels[0].width + 4) * BLOOM_CELL * sizeof(Rgb);
    const size_t rows_size = MAX_WORKERS * 5 * row_size;
    size_t size = rows_size;
    for (int i = 0; i < plan.count; i++)
        size += channels_of(plan.levels[i].width, plan.levels[i].height) * sizeof(uint16_t);
    char *next = calloc(1, size);
    if (!next)
        return false;

    *pyramid = (Pyramid){width, height, plan.count, .memory = next};
    for (int i = 0; i < MAX_WORKERS; i++, next += 5 * row_size)
        pyramid->worker_rows[i] =
            (WorkerRows){(uint16_t *)(void *)next + CHANNELS,
                         (void *)(next + row_size),
                         (void *)(next + 2 * row_size),
                         {(void *)(next + 3 * row_size), (void *)(next + 4 * row_size)}};
    uint16_t *cells = (void *)next;
    for (int i = 0; i < plan.count; i++) {
        pyramid->levels[i] =
            (Level){cells, plan.levels[i].width, plan.levels[i].height, plan.levels[i].weight};
        cells += channels_of(plan.levels[i].width, plan.levels[i].height);
    }
    return true;
}

void pyramid_free(Pyramid *pyramid)
{
    free(pyramid->memory);
    *pyramid = (Pyramid){0};
}

/* Extracting the bright parts. */

static FourPixels bright_part(const Rgb *four)
{
    return four_less(*(const FourPixels *)four, (FourPixels){0} + BLOOM_THRESHOLD);
}

/* Returns the average of the bright parts of a square of 4 by 4 pixels. */
static inline Rgb bright_mean(const Rgb *corner, size_t stride)
{
    FourWords four = (FourWords)four_averaged(
        four_averaged(bright_part(corner), bright_part(corner + stride)),
        four_averaged(bright_part(corner + 2 * stride), bright_part(corner + 3 * stride)));
    FourWords pairs = (FourWords)four_averaged(
        (FourPixels)four, (FourPixels)((FourWords){four[1], four[0], four[3], four[2]}));
    return ((FourWords)four_averaged(
        (FourPixels)pairs, (FourPixels)((FourWords){pairs[2], pairs[3], pairs[0], pairs[1]})))[0];
}

void pyramid_extract(const Pyramid *pyramid, const Step *step, const Band *band)
{
    const Level level = pyramid->levels[0];
    const Clip inside = bloom_cells_in(step->area);
    Rgb *restrict means = pyramid->worker_rows[band->worker].cells;
    if (step->bloom_strength == 0)
        return;
    for (int y = band->top / BLOOM_CELL; y * BLOOM_CELL < band->bottom; y++) {
        const Rgb *pixels = picture_row(&band->picture, y * BLOOM_CELL);
        memset(means, 0, (size_t)level.width * sizeof *means);
        if (y >= inside.top && y < inside.bottom)
            for (int x = inside.left; x < inside.right; x++)
                means[x] = bright_mean(pixels + x * BLOOM_CELL, (size_t)band->picture.stride);
        const uint8_t *restrict bytes = (const uint8_t *)means;
        uint16_t *restrict row = row_of(level, y);
        for (int i = 0; i < CHANNELS * level.width; i++)
            row[i] = (uint16_t)(bytes[i] * (FULL / 255));
    }
}

/* Blurring. */

/* Shrinks a level to half its size. Each cell is an average of four rows and four columns, with the
 * weights 1, 3, 3, 1, which also blurs it. */
static void downsample(Level from, Level to, uint16_t *restrict sums)
{
    int length = CHANNELS * from.width;
    memset(sums + length, 0, 2 * CHANNELS * sizeof *sums);
    for (int y = 0; y < to.height; y++) {
        const uint16_t *a = row_of(from, 2 * y - 1);
        const uint16_t *b = row_of(from, 2 * y);
        const uint16_t *c = row_of(from, 2 * y + 1);
        const uint16_t *d = row_of(from, 2 * y + 2 <= from.height ? 2 * y + 2 : from.height);
        for (int i = 0; i < length; i++)
            sums[i] = (uint16_t)(a[i] + 3 * (b[i] + c[i]) + d[i]) / 8;
        for (int i = 0; i < length; i++)
            sums[i - CHANNELS] =
                (uint16_t)(sums[i - CHANNELS] + 3 * (sums[i] + sums[i + CHANNELS]) +
                           sums[i + 2 * CHANNELS]) /
                8;
        uint16_t *row = row_of(to, y);
        for (int x = 0; x < to.width; x++)
            memcpy(row + CHANNELS * x, sums + CHANNELS * (2 * x - 1), CHANNELS * sizeof *row);
        memset(sums - CHANNELS, 0, CHANNELS * sizeof *sums);
    }
}

/* Returns a level's weight at a strength, in 65,536ths. */
static uint16_t share_of(Level level, float strength)
{
    return (uint16_t)(level.weight * strength * UINT16_MAX);
}

static void scale_level(Level level, float strength)
{
    const uint16_t share = share_of(level, strength);
    for (size_t i = 0; i < channels_of(level.width, level.height); i++)
        level.cells[i] = (uint16_t)((uint32_t)level.cells[i] * share >> 16);
}

/* Starts to enlarge a level to twice its size, for the row `y` of the result. Each cell there takes
 * three quarters from the nearest small cell and one quarter from the next, so no blocks show. This
 * mixes the two rows and writes each cell twice, and enlarged_channel then mixes the columns. */
static void double_row(Level from, int y, uint16_t *restrict between, uint16_t *restrict doubled)
{
    const uint16_t *nearer = row_of(from, y / 2);
    const uint16_t *further = row_of(from, nearest_row(from, y / 2 + (y % 2 ? 1 : -1)));
    const int length = CHANNELS * from.width;
    const size_t cell_size = CHANNELS * sizeof *between;
    for (int i = 0; i < length; i++)
        between[i] = (uint16_t)(3 * nearer[i] + further[i]) / 4;
    for (int x = 0; x < from.width; x++) {
        memcpy(doubled + CHANNELS * (2 * x + 1), between + CHANNELS * x, cell_size);
        memcpy(doubled + CHANNELS * (2 * x + 2), between + CHANNELS * x, cell_size);
    }
    memcpy(doubled, between, cell_size);
    memcpy(doubled + 2 * length + CHANNELS, between + length - CHANNELS, cell_size);
}

static inline uint16_t enlarged_channel(const uint16_t *doubled, int i)
{
    return (uint16_t)(doubled[i] + 2 * doubled[i + CHANNELS] + doubled[i + 2 * CHANNELS]) / 4;
}

static inline uint16_t at_most_full(int sum)
{
    return (uint16_t)((int16_t)sum < FULL ? (int16_t)sum : FULL);
}

static void upsample_and_add(Level from, Level to, WorkerRows own)
{
    for (int y = 0; y < to.height; y++) {
        double_row(from, y, own.scratch, own.doubled);
        uint16_t *restrict row = row_of(to, y);
        for (int i = 0; i < CHANNELS * to.width; i++)
            row[i] = at_most_full(row[i] + enlarged_channel(own.doubled, i));
    }
}

static void add_point_light(Level level, PointLight light)
{
    const sa_vec2 at = light.at;
    const float radius = light.radius;
    const float per_square = 1 / (radius * radius);
    uint8_t color[CHANNELS];
    memcpy(color, &light.color, sizeof color);
    const int right = (int)clamp(at.x + radius + 1, 0, (float)level.width);
    const int bottom = (int)clamp(at.y + radius + 1, 0, (float)level.height);
    for (int y = (int)clamp(at.y - radius, 0, (float)bottom); y < bottom; y++) {
        for (int x = (int)clamp(at.x - radius, 0, (float)right); x < right; x++) {
            sa_vec2 out = sa_sub(sa_vec((float)x + 0.5f, (float)y + 0.5f), at);
            float cover = clamp(1 - sa_dot(out, out) * per_square, 0, 1);
            uint16_t share = (uint16_t)(cover * cover * 256);
            uint16_t *cell = row_of(level, y) + CHANNELS * x;
            for (int i = 0; i < CHANNELS; i++)
                cell[i] = at_most_full(cell[i] + (uint16_t)(color[i] * share) / (256 * 255 / FULL));
        }
    }
}

static void add_light_buffer(Level level, const Rgb *cells)
{
    for (int y = 0; y < level.height; y++) {
        const uint8_t *restrict bytes = (const uint8_t *)(cells + y * level.width);
        uint16_t *restrict row = row_of(level, y);
        for (int i = 0; i < CHANNELS * level.width; i++)
            row[i] = at_most_full(row[i] + bytes[i] * (FULL / 255));
    }
}

/* The sum of all the smaller levels is left in level 1. Adding that to level 0 is more work than
 * all the rest, so pyramid_composite does it, where the threads share it. */
void pyramid_blur(const Pyramid *pyramid, const DrawList *list, const Step *step)
{
    const Level *levels = pyramid->levels;
    const WorkerRows own = pyramid->worker_rows[0];
    const int count = step->bloom_strength > 0 ? pyramid->count : LIGHT_BUFFER_LEVEL + 1;
    for (int i = 1; i < count && step->bloom_strength > 0; i++)
        downsample(levels[i - 1], levels[i], own.scratch);
    for (int i = 1; i < count; i++)
        scale_level(levels[i], step->bloom_strength);
    for (int i = step->first; i < step->first + step->count; i++)
        add_point_light(levels[POINT_LIGHT_LEVEL], point_light_in_cells(list->lights[i]));
    if (step->light_buffer >= 0)
        add_light_buffer(levels[LIGHT_BUFFER_LEVEL], list->light_cells + step->light_buffer);
    for (int i = count - 1; i > 1; i--)
        upsample_and_add(levels[i], levels[i - 1], own);
}

/* Adding the glow to the picture. */

/* The four pixels between the centres of two cells take 1, 3, 5 and 7 eighths of their light from
 * the second. This mixes five eighths of `nearer` with one of `further`, and two of `either`. */
static inline FourPixels in_eighths(FourPixels nearer, FourPixels further, FourPixels either)
{
    return four_averaged(four_averaged(four_averaged(nearer, further), either), nearer);
}

/* Works out one row of the finished glow, and enlarges it to the picture's width. The first of
 * `pixels` lies half a cell to the left of the picture. */
static void stretch_row(const Pyramid *pyramid, const Step *step, int y, WorkerRows own,
                        Rgb *restrict pixels)
{
    const Level level = pyramid->levels[0];
    const uint16_t share = share_of(level, step->bloom_strength);
    const uint16_t *restrict row = row_of(level, nearest_row(level, y));
    const uint16_t *restrict doubled = own.doubled;
    Rgb *cells = own.cells;
    uint8_t *restrict bytes = (uint8_t *)(cells + 1);
    double_row(pyramid->levels[1], nearest_row(level, y), own.scratch, own.doubled);
    /* Compress bright glow so that it never passes half of white, and cannot hide what is under
     * it. */
    for (int i = 0; i < CHANNELS * level.width; i++) {
        uint16_t own_part = (uint16_t)((uint32_t)row[i] * share >> 16);
        uint16_t light = at_most_full(own_part + enlarged_channel(doubled, i)) / (FULL / 255);
        bytes[i] = (uint8_t)(light - (uint16_t)(light * light) / 512);
    }
    cells[0] = cells[1];
    cells[level.width + 2] = cells[level.width + 1] = cells[level.width];
    for (int x = 0; x <= level.width + 1; x++) {
        Rgb a = cells[x];
        Rgb b = cells[x + 1];
        *(FourPixels *)(pixels + BLOOM_CELL * x) =
            in_eighths((FourPixels)(FourWords){a, a, b, b}, (FourPixels)(FourWords){b, b, a, a},
                       (FourPixels)(FourWords){a, b, a, b});
    }
}

static inline FourPixels glow_at(const Rgb *const rows[3], int x)
{
    return in_eighths(*(const FourPixels *)(rows[0] + x), *(const FourPixels *)(rows[1] + x),
                      *(const FourPixels *)(rows[2] + x));
}

/* Adds a row of glow to `pixels`. The last three arguments are those of in_eighths. */
static inline void add_row(Rgb *pixels, int count, const Rgb *nearer, const Rgb *further,
                           const Rgb *either)
{
    const Rgb *const rows[] = {nearer, further, either};
    int x = 0;
    for (; x + 4 <= count; x += 4)
        *(FourPixels *)(pixels + x) = four_added(*(FourPixels *)(pixels + x), glow_at(rows, x));
    if (x < count)
        four_write_part(pixels + x, count - x,
                        four_added(four_read_part(pixels + x, count - x), glow_at(rows, x)));
}

void pyramid_composite(const Pyramid *pyramid, const Step *step, const Band *band)
{
    const WorkerRows own = pyramid->worker_rows[band->worker];
    const Clip area = band_area(band, step->area);
    int stretched = -1; /* The last row of the level that was stretched. */
    for (int row = area.top; row < area.bottom; row++) {
        const int down = row + BLOOM_CELL / 2;
        const int y = down / BLOOM_CELL;
        if (stretched < 0)
            stretch_row(pyramid, step, y - 1, own, own.stretched[y % 2]);
        if (stretched != y)
            stretch_row(pyramid, step, y, own, own.stretched[(y + 1) % 2]);
        stretched = y;
        const Rgb *above = own.stretched[y % 2] + BLOOM_CELL / 2 + area.left;
        const Rgb *below = own.stretched[(y + 1) % 2] + BLOOM_CELL / 2 + area.left;
        const bool is_upper = down % BLOOM_CELL < BLOOM_CELL / 2;
        add_row(picture_row(&band->picture, row) + area.left, area.right - area.left,
                is_upper ? above : below, is_upper ? below : above, down % 2 ? below : above);
    }
}
