#include "render/gl/bloom.h"

/* The levels have ten bits for each channel, because eight would lose a wide, faint glow. */
static bool fit_levels(GlBloom *bloom, const Gl *gl, const BloomPlan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        const int width = plan->levels[i].width;
        const int height = plan->levels[i].height;
        if (!gl_fit_target(gl, &bloom->bright[i], width, height, GL_RGB10_A2) ||
            !gl_fit_target(gl, &bloom->sums[i], width, height, GL_RGB10_A2))
            return false;
    }
    return true;
}

static void send_light_buffer(GlBloom *bloom, Gl *gl, const Rgb *cells, int width, int height)
{
    if (!bloom->light_buffer)
        bloom->light_buffer = gl_texture(gl, UNIT_LIGHT_BUFFER);
    gl_bind(gl, UNIT_LIGHT_BUFFER, bloom->light_buffer);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, cells);
    gl->costs.bytes_sent += (double)width * height * sizeof *cells;
}

/* A float holds every colour exactly, since a colour has 24 bits. */
static void send_lights(Gl *gl, const PointLight *lights, int count)
{
    GLfloat values[MAX_POINT_LIGHTS][4];
    for (int i = 0; i < count; i++) {
        const PointLight light = point_light_in_cells(lights[i]);
        values[i][0] = light.at.x;
        values[i][1] = light.at.y;
        values[i][2] = light.radius;
        values[i][3] = (float)(light.color & 0xffffff);
    }
    gl->Uniform4fv(gl->programs[PROGRAM_GATHER].uniforms[UNIFORM_LIGHTS], count, &values[0][0]);
    gl->costs.bytes_sent += (double)count * sizeof values[0];
}

static void shrink_bright_parts(const GlBloom *bloom, Gl *gl, int levels, Clip area, Target picture)
{
    gl_use(gl, PROGRAM_EXTRACT, bloom->bright[0]);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl_pass(gl, picture.texture, bloom_cells_in(area));
    for (int i = 1; i < levels; i++) {
        gl_use(gl, PROGRAM_SHRINK, bloom->bright[i]);
        gl_pass(gl, bloom->bright[i - 1].texture, target_area(bloom->bright[i]));
    }
}

bool gl_bloom_draw(GlBloom *bloom, Gl *gl, const DrawList *list, const Step *step, Target picture)
{
    const BloomPlan plan = bloom_plan(picture.width, picture.height);
    const int levels = step->bloom_strength > 0 ? plan.count : LIGHT_BUFFER_LEVEL + 1;
    const bool has_buffer = step->light_buffer >= 0;
    if (!fit_levels(bloom, gl, &plan))
        return false;
    if (has_buffer)
        send_light_buffer(bloom, gl, list->light_cells + step->light_buffer,
                          plan.levels[LIGHT_BUFFER_LEVEL].width,
                          plan.levels[LIGHT_BUFFER_LEVEL].height);
    else if (!bloom->light_buffer) /* A browser warns of a sampler that has no texture. */
        send_light_buffer(bloom, gl, &(Rgb){0}, 1, 1);
    if (step->bloom_strength > 0)
        shrink_bright_parts(bloom, gl, levels, step->area, picture);

    for (int i = levels - 1; i >= 0; i--) {
        const bool has_smaller = i + 1 < levels;
        const int lights = i == POINT_LIGHT_LEVEL ? step->count : 0;
        gl_use(gl, PROGRAM_GATHER, bloom->sums[i]);
        gl_bind(gl, UNIT_SMALLER, has_smaller ? bloom->sums[i + 1].texture : bloom->light_buffer);
        gl_set(gl, UNIFORM_WEIGHTS, plan.levels[i].weight * step->bloom_strength,
               has_smaller ? 1.0f : 0.0f, has_buffer && i == LIGHT_BUFFER_LEVEL ? 1.0f : 0.0f,
               (float)lights);
        if (lights > 0)
            send_lights(gl, list->lights + step->first, lights);
        gl_pass(gl, bloom->bright[i].texture, target_area(bloom->sums[i]));
    }
    gl_use(gl, PROGRAM_COMPOSITE, picture);
    gl_pass(gl, bloom->sums[0].texture, step->area);
    return true;
}
