#include "render/bloom.h"

#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "render/bands.h"
#include "render/blend.h"

enum {
    SHRINK = LIGHT_BUFFER_CELL, /* The width in pixels of a cell of the pyramid's largest level. */
    CHANNELS = 4,               /* The channels of an Rgb, one of which is unused. */
    /* The brightest value of a channel in the pyramid. Sixteen of these add up within 16 bits. */
    FULL = 16 * 255,
    THRESHOLD = 0x38, /* Only the part of a colour channel above this value makes a glow. */
    MAX_LEVELS = 8,
    /* Levels are added to the pyramid until one would have fewer rows than this. */
    SMALLEST_HEIGHT = 20,
    POINT_LIGHT_LEVEL = 2,
    ROWS_IN_A_PART = 16
};

/* How much each level of the pyramid adds to the glow, in 256ths: the smallest level, whose blur is
 * widest; the levels in between; and the largest level. */
static const float WIDEST_WEIGHT = 250, MIDDLE_WEIGHT = 220, FIRST_WEIGHT = 150;

/* One level of the pyramid: a shrunken copy of the picture. A black border of one cell saves the
 * blur from checking for edges. */
typedef struct {
    uint16_t *cells;
    int width, height;
} Level;

/* The temporary rows of one worker thread. */
typedef struct {
    uint16_t *scratch; /* Room for one row of the largest level. */
    Rgb *rows[2];      /* Two rows of the largest level, stretched to the picture's width. */
} WorkerRows;

/* The bright parts of the picture at several sizes, each half as wide and high as the one
 * before. */
typedef struct {
    const Canvas *canvas;
    /* The cells of the light buffer, or NULL if nothing was painted in it. */
    const Rgb *light_buffer;
    int count;
    Level levels[MAX_LEVELS];
    WorkerRows worker_rows[MAX_WORKERS];
} Pyramid;

static uint16_t *row_of(Level level, int y)
{
    return level.cells + ((size_t)(y + 1) * (size_t)(level.width + 2) + 1) * CHANNELS;
}

static size_t channels_of(Level level)
{
    return (size_t)(level.width + 2) * (size_t)(level.height + 2) * CHANNELS;
}

/* Works out the size of each level, and divides the Bloom's memory among the levels and the
 * workers. Returns false if there is not enough memory. */
static bool build_pyramid(Pyramid *pyramid, Bloom *bloom, int workers)
{
    Clip area = pyramid->canvas->clip;
    Level level = {NULL, (area.right - area.left) / SHRINK, (area.bottom - area.top) / SHRINK};
    size_t row_size = (size_t)(level.width + 4) * SHRINK * sizeof(Rgb);
    size_t size = 3 * row_size * (size_t)workers;
    for (pyramid->count = 0; pyramid->count < MAX_LEVELS; pyramid->count++) {
        if (pyramid->count > POINT_LIGHT_LEVEL && level.height < SMALLEST_HEIGHT)
            break;
        pyramid->levels[pyramid->count] = level;
        size += channels_of(level) * sizeof(uint16_t);
        level = (Level){NULL, (level.width + 1) / 2, (level.height + 1) / 2};
    }
    if (size > bloom->size) {
        free(bloom->memory);
        bloom->memory = malloc(size);
        bloom->size = bloom->memory ? size : 0;
    }
    if (!bloom->memory)
        return false;
    char *next = memset(bloom->memory, 0, size);
    for (int i = 0; i < workers; i++, next += 3 * row_size)
        pyramid->worker_rows[i] = (WorkerRows){(uint16_t *)(void *)(next + 2 * row_size) + CHANNELS,
                                               {(void *)next, (void *)(next + row_size)}};
    uint16_t *cells = (void *)next;
    for (int i = 0; i < pyramid->count; i++) {
        pyramid->levels[i].cells = cells;
        cells += channels_of(pyramid->levels[i]);
    }
    return true;
}

static FourPixels bright_part(const Rgb *four)
{
    return four_less(*(const FourPixels *)four, (FourPixels){0} + THRESHOLD);
}

/* Fills some rows of the largest level. Each cell is the average of the bright parts of 4 by 4
 * pixels. */
static void extract_bright_parts(void *context, int part, int worker)
{
    const Pyramid *pyramid = context;
    const Canvas *canvas = pyramid->canvas;
    const Level level = pyramid->levels[0];
    Rgb *restrict column_means = pyramid->worker_rows[worker].rows[0];
    size_t stride = (size_t)canvas->width;
    for (int y = part * ROWS_IN_A_PART; y < (part + 1) * ROWS_IN_A_PART && y < level.height; y++) {
        const Rgb *top =
            canvas->pixels + (size_t)(canvas->clip.top + SHRINK * y) * stride + canvas->clip.left;
        const Rgb *next = y + 1 < level.height ? top + SHRINK * stride : top;
        for (int x = 0; x < SHRINK * level.width; x += SHRINK) {
            __builtin_prefetch(next + (size_t)(x / SHRINK % SHRINK) * stride + x);
            *(FourPixels *)(column_means + x) =
                four_averaged(four_averaged(bright_part(top + x), bright_part(top + stride + x)),
                              four_averaged(bright_part(top + 2 * stride + x),
                                            bright_part(top + 3 * stride + x)));
        }

        for (int x = 0; x < level.width; x++) {
            FourWords four = (FourWords) * (FourPixels *)(column_means + SHRINK * x);
            FourWords pairs = (FourWords)four_averaged(
                (FourPixels)four, (FourPixels)((FourWords){four[1], four[0], four[3], four[2]}));
            FourPixels mean =
                four_averaged((FourPixels)pairs,
                              (FourPixels)((FourWords){pairs[2], pairs[3], pairs[0], pairs[1]}));
            column_means[x] = ((FourWords)mean)[0];
        }
        const uint8_t *restrict bytes = (const uint8_t *)column_means;
        uint16_t *restrict row = row_of(level, y);
        for (int i = 0; i < CHANNELS * level.width; i++)
            row[i] = (uint16_t)(bytes[i] * (FULL / 255));
    }
}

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

static void scale_level(Level level, float weight)
{
    uint16_t share = (uint16_t)(weight * 256);
    for (size_t i = 0; i < channels_of(level); i++)
        level.cells[i] = (uint16_t)((uint32_t)level.cells[i] * share >> 16);
}

/* Enlarges a level to twice its size, and adds it to the level `to`. Each cell takes three quarters
 * from the nearest small cell and one quarter from the next, so no blocks show. */
static void upsample_and_add(Level from, Level to, uint16_t *restrict between,
                             uint16_t *restrict doubled)
{
    for (int y = 0; y < to.height; y++) {
        int beside = y / 2 + (y % 2 ? 1 : -1);
        int other = (int)clamp((float)beside, 0, (float)from.height - 1);
        const uint16_t *nearer = row_of(from, y / 2);
        const uint16_t *further = row_of(from, other);
        int length = CHANNELS * from.width;
        for (int i = 0; i < length; i++)
            between[i] = (uint16_t)(3 * nearer[i] + further[i]) / 4;
        memcpy(between - CHANNELS, between, CHANNELS * sizeof *between);
        memcpy(between + length, between + length - CHANNELS, CHANNELS * sizeof *between);
        for (int x = 0; x < from.width; x++) {
            memcpy(doubled + CHANNELS * (2 * x + 1), between + CHANNELS * x,
                   CHANNELS * sizeof *between);
            memcpy(doubled + CHANNELS * (2 * x + 2), between + CHANNELS * x,
                   CHANNELS * sizeof *between);
        }
        memcpy(doubled, between, CHANNELS * sizeof *between);
        memcpy(doubled + 2 * length + CHANNELS, between + length, CHANNELS * sizeof *between);
        uint16_t *restrict row = row_of(to, y);
        for (int i = 0; i < CHANNELS * to.width; i++) {
            int16_t sum = (int16_t)(row[i] + (uint16_t)(doubled[i] + 2 * doubled[i + CHANNELS] +
                                                        doubled[i + 2 * CHANNELS]) /
                                                 4);
            row[i] = (uint16_t)(sum < FULL ? sum : FULL);
        }
    }
}

static void add_point_light(Level level, PointLight point_light, Clip area)
{
    const float per_pixel = 1.0f / (SHRINK << POINT_LIGHT_LEVEL);
    sa_vec2 at =
        sa_scale(sa_sub(point_light.at, sa_vec((float)area.left, (float)area.top)), per_pixel);
    float radius = fmaxf(1, point_light.radius * per_pixel);
    uint8_t color[CHANNELS];
    memcpy(color, &point_light.color, sizeof color);
    int right = (int)clamp(at.x + radius + 1, 0, (float)level.width);
    int bottom = (int)clamp(at.y + radius + 1, 0, (float)level.height);
    for (int y = (int)clamp(at.y - radius, 0, (float)bottom); y < bottom; y++) {
        for (int x = (int)clamp(at.x - radius, 0, (float)right); x < right; x++) {
            sa_vec2 out = sa_sub(sa_vec((float)x + 0.5f, (float)y + 0.5f), at);
            float light = clamp(1 - sa_dot(out, out) / (radius * radius), 0, 1);
            int share = (int)(light * light * 256);
            uint16_t *cell = row_of(level, y) + CHANNELS * x;
            for (int i = 0; i < CHANNELS; i++) {
                int sum = cell[i] + color[i] * share / (256 * 255 / FULL);
                cell[i] = (uint16_t)(sum < FULL ? sum : FULL);
            }
        }
    }
}

/* Enlarges one row of the largest level to the picture's width, with the light buffer added. The
 * first of `pixels` lies half a cell to the left of the picture. */
static void stretch_row(const Pyramid *pyramid, int y, uint8_t *restrict bytes,
                        Rgb *restrict pixels)
{
    const Level level = pyramid->levels[0];
    y = (int)clamp((float)y, 0, (float)level.height - 1);
    const uint16_t *row = row_of(level, y);
    Rgb *cells = (Rgb *)(void *)bytes;
    /* Compress bright glow so that it never passes half of white, and cannot hide what is under
     * it. */
    for (int i = 0; i < CHANNELS * level.width; i++) {
        uint16_t light = row[i] / (FULL / 255);
        bytes[i + CHANNELS] = (uint8_t)(light - (uint16_t)(light * light) / 512);
    }
    if (pyramid->light_buffer) {
        const Rgb *light_buffer = pyramid->light_buffer + (size_t)y * (size_t)level.width;
        for (int x = 0; x < level.width; x++)
            cells[x + 1] = rgb_add(cells[x + 1], light_buffer[x]);
    }
    cells[0] = cells[1];
    cells[level.width + 2] = cells[level.width + 1] = cells[level.width];
    for (int x = 0; x <= level.width + 1; x++) {
        Rgb a = cells[x];
        Rgb b = cells[x + 1];
        FourPixels half = four_averaged((FourPixels)((FourWords){a, a, a, b}),
                                        (FourPixels)((FourWords){a, b, b, b}));
        *(FourPixels *)(pixels + SHRINK * x) =
            four_averaged(half, (FourPixels)((FourWords){a, a, b, b}));
    }
}

/* Adds a row of glow to `pixels`: three quarters of `nearer` and one quarter of `further`. The row
 * `later` is only prefetched into the cache. */
static void add_row(Rgb *pixels, const Rgb *later, int count, const Rgb *nearer, const Rgb *further)
{
    for (int x = 0; x < count; x += 4) {
        __builtin_prefetch(later + x);
        FourPixels most = *(const FourPixels *)(nearer + x);
        FourPixels light = four_averaged(most, *(const FourPixels *)(further + x));
        light = four_averaged(light, most);
        if (x + 4 > count)
            light &= (FourPixels)(LANES < (float)(count - x));
        *(FourPixels *)(pixels + x) = four_added(*(FourPixels *)(pixels + x), light);
    }
}

/* Enlarges the largest level to full size, and adds it to one band of the canvas. */
static void composite_band(void *context, Canvas *band, int worker)
{
    const Pyramid *pyramid = context;
    const WorkerRows own = pyramid->worker_rows[worker];
    const Clip area = band->clip;
    int stretched = -1; /* The last row of the level that was stretched. */
    for (int row = area.top; row < area.bottom; row++) {
        int down = row - pyramid->canvas->clip.top + SHRINK / 2;
        int y = down / SHRINK;
        if (stretched < 0)
            stretch_row(pyramid, y - 1, (uint8_t *)own.scratch, own.rows[y % 2]);
        if (stretched != y)
            stretch_row(pyramid, y, (uint8_t *)own.scratch, own.rows[(y + 1) % 2]);
        stretched = y;
        const Rgb *above = own.rows[y % 2] + SHRINK / 2;
        const Rgb *below = own.rows[(y + 1) % 2] + SHRINK / 2;
        Rgb *pixels = band->pixels + (size_t)row * (size_t)band->width + area.left;
        const Rgb *later = row + 2 < area.bottom ? pixels + 2 * band->width : pixels;
        /* The four pixel rows between two cells take 0, 1, 3 and 4 quarters of their light from the
         * lower cell. */
        const Rgb *const nearer[SHRINK] = {above, above, below, below};
        const Rgb *const further[SHRINK] = {above, below, above, below};
        add_row(pixels, later, area.right - area.left, nearer[down % SHRINK],
                further[down % SHRINK]);
    }
}

void bloom_add_light(Bloom *bloom, PointLight point_light)
{
    if (bloom->light_count < MAX_POINT_LIGHTS)
        bloom->lights[bloom->light_count++] = point_light;
}

LightBuffer bloom_light_buffer(Bloom *bloom, const Canvas *canvas)
{
    LightBuffer *light_buffer = &bloom->light_buffer;
    int width = (canvas->clip.right - canvas->clip.left) / SHRINK;
    int height = (canvas->clip.bottom - canvas->clip.top) / SHRINK;
    size_t size = (size_t)width * (size_t)height * sizeof(Rgb);
    if (width != light_buffer->width || height != light_buffer->height) {
        free(light_buffer->cells);
        *light_buffer = (LightBuffer){width > 0 && height > 0 ? malloc(size) : NULL, width, height};
        bloom->has_light = false;
    }
    if (light_buffer->cells && !bloom->has_light)
        memset(light_buffer->cells, 0, size);
    bloom->has_light = light_buffer->cells != NULL;
    return *light_buffer;
}

static void blur_bright_parts(Pyramid *pyramid, const Bloom *bloom, Workers *workers,
                              float strength)
{
    const Level *levels = pyramid->levels;
    const WorkerRows own = pyramid->worker_rows[0];
    workers_share(workers, levels[0].height / ROWS_IN_A_PART + 1, extract_bright_parts, pyramid);
    for (int i = 1; i < pyramid->count; i++)
        downsample(levels[i - 1], levels[i], own.scratch);
    for (int i = 0; i < pyramid->count; i++) {
        float weight = i == pyramid->count - 1 ? WIDEST_WEIGHT : MIDDLE_WEIGHT;
        scale_level(levels[i], strength * (i == 0 ? FIRST_WEIGHT : weight));
    }
    for (int i = 0; i < bloom->light_count; i++)
        add_point_light(levels[POINT_LIGHT_LEVEL], bloom->lights[i], pyramid->canvas->clip);
    for (int i = pyramid->count - 1; i > 0; i--)
        upsample_and_add(levels[i], levels[i - 1], own.scratch, (uint16_t *)(void *)own.rows[0]);
}

void bloom_apply(Bloom *bloom, Canvas *canvas, Workers *workers, float strength)
{
    Clip area = canvas->clip;
    Pyramid pyramid = {canvas, bloom->has_light ? bloom->light_buffer.cells : NULL};
    bool has_room = area.right - area.left >= SHRINK && area.bottom - area.top >= SHRINK;
    if ((strength > 0 || pyramid.light_buffer) && has_room &&
        build_pyramid(&pyramid, bloom, workers_count(workers))) {
        if (strength > 0)
            blur_bright_parts(&pyramid, bloom, workers, strength);
        bands_paint(canvas, workers, composite_band, &pyramid);
    }
    bloom->light_count = 0;
    bloom->has_light = false;
}

void bloom_free(Bloom *bloom)
{
    free(bloom->light_buffer.cells);
    free(bloom->memory);
    *bloom = (Bloom){0};
}
