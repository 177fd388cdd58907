#include "render/bloom.h"

#include <stdlib.h>
#include <string.h>

/* Levels are added to the pyramid until one would have a side of fewer cells than this. */
enum {
    SHORTEST_SIDE = 20
};

/* How much each level adds to the glow: the largest level; the levels in between; and the smallest
 * level, whose blur is widest. */
static const float FIRST_WEIGHT = 0.59f, MIDDLE_WEIGHT = 0.86f, WIDEST_WEIGHT = 0.98f;

static int cells_across(int pixels, int level)
{
    const int cell = BLOOM_CELL << level;
    return (pixels + cell - 1) / cell;
}

void bloom_add_light(Bloom *bloom, PointLight point_light)
{
    if (bloom->light_count < MAX_POINT_LIGHTS)
        bloom->lights[bloom->light_count++] = point_light;
}

LightBuffer bloom_light_buffer(Bloom *bloom, int width, int height)
{
    LightBuffer *light_buffer = &bloom->light_buffer;
    const int columns = cells_across(width, LIGHT_BUFFER_LEVEL);
    const int rows = cells_across(height, LIGHT_BUFFER_LEVEL);
    const size_t size = (size_t)columns * (size_t)rows * sizeof(Rgb);
    if (columns != light_buffer->width || rows != light_buffer->height) {
        free(light_buffer->cells);
        *light_buffer = (LightBuffer){size > 0 ? malloc(size) : NULL, columns, rows};
        bloom->has_light = false;
    }
    if (light_buffer->cells && !bloom->has_light)
        memset(light_buffer->cells, 0, size);
    bloom->has_light = light_buffer->cells != NULL;
    return *light_buffer;
}

void bloom_free(Bloom *bloom)
{
    free(bloom->light_buffer.cells);
    *bloom = (Bloom){0};
}

BloomPlan bloom_plan(int width, int height)
{
    BloomPlan plan = {0};
    for (int level = 0; level < MAX_BLOOM_LEVELS; level++, plan.count++) {
        const int columns = cells_across(width, level);
        const int rows = cells_across(height, level);
        if (level > POINT_LIGHT_LEVEL && (columns < SHORTEST_SIDE || rows < SHORTEST_SIDE))
            break;
        plan.levels[level].width = columns;
        plan.levels[level].height = rows;
        plan.levels[level].weight = level == 0 ? FIRST_WEIGHT : MIDDLE_WEIGHT;
    }
    plan.levels[plan.count - 1].weight = WIDEST_WEIGHT;
    return plan;
}

PointLight point_light_in_cells(PointLight point_light)
{
    const float per_pixel = 1.0f / (BLOOM_CELL << POINT_LIGHT_LEVEL);
    return (PointLight){sa_scale(point_light.at, per_pixel),
                        fmaxf(1, point_light.radius * per_pixel), point_light.color};
}
