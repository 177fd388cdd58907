#include "view/scene/walls.h"

enum {
    SIDE_LAYERS = 4
};

static const float LIGHT_HEADING = 315;
static const float LAYER_DEPTH = 0.016f; /* as a share of the way to the vanishing point */

static void draw_slab(const Ui *ui, Segment line, sa_vec2 shift, float radius, Rgb color)
{
    canvas_line(ui->canvas, sa_add(line.from, shift), sa_add(line.to, shift),
                (Pen){color, 1, fmaxf(1, 2 * radius)});
}

static void draw_wall(const Ui *ui, Segment line, float radius, Rgb color, sa_vec2 vanishing)
{
    const sa_vec2 none = {0};
    Rgb dark = ui->theme->outside;
    sa_vec2 down = sa_scale(sa_sub(vanishing, segment_at(line, 0.5f)), LAYER_DEPTH);
    for (int layer = SIDE_LAYERS; layer > 0; layer--)
        draw_slab(ui, line, sa_scale(down, (float)layer), radius,
                  rgb_mix(dark, color, 0.26f - 0.045f * (float)layer));

    float rim = fminf(radius / 4, 1.3f * ui->unit);
    float bevel = fminf(radius / 4, 3 * ui->unit);
    sa_vec2 to_light = sa_scale(sa_direction(LIGHT_HEADING), bevel / 2);
    draw_slab(ui, line, none, radius, rgb_mix(dark, color, 0.75f));
    draw_slab(ui, line, sa_scale(to_light, -0.6f), radius - rim - 0.3f * bevel,
              rgb_mix(dark, color, 0.13f));
    draw_slab(ui, line, sa_scale(to_light, 0.3f), radius - rim - 1.3f * bevel,
              rgb_mix(dark, color, 0.3f));

    /* A lamp is let into its top. */
    Pen lamp = {color, 0.65f, fminf(radius / 4, ui->unit), fminf(radius / 2, 8 * ui->unit),
                BLEND_LIGHTEN};
    if (sa_distance(line.from, line.to) > 0) {
        canvas_line(ui->canvas, line.from, line.to, lamp);
        return;
    }
    draw_slab(ui, line, none, 0.42f * radius, rgb_mix(dark, color, 0.14f));
    canvas_ring(ui->canvas, line.from, 0.42f * radius, lamp);
}

/* The classic look's wall: a dark fill inside a bright edge. */
static void draw_flat_wall(const Ui *ui, Segment line, float radius, Rgb color)
{
    const sa_vec2 none = {0};
    draw_slab(ui, line, none, radius, color);
    if (radius > 2 * ui->unit)
        draw_slab(ui, line, none, radius - 1.3f * ui->unit,
                  rgb_mix(ui->theme->ground, color, 0.25f));
}

void walls_draw(const Ui *ui, Camera camera, const World *world, sa_vec2 vanishing, float size)
{
    const Arena *arena = world->arena;
    const Walls *walls = &world->state.walls;
    int copies = arena->edges == EDGES_WRAP;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        Rgb color = ui->theme->color_blind ? ui->theme->dim : arena->wall_kinds[wall->kind].color;
        for (int row = -copies; row <= copies; row++) {
            for (int column = -copies; column <= copies; column++) {
                sa_vec2 shift = sa_vec((float)column * arena->width, (float)row * arena->height);
                Segment line = {camera_to_screen(camera, sa_add(wall->line.from, shift)),
                                camera_to_screen(camera, sa_add(wall->line.to, shift))};
                float radius = wall->radius * camera.scale * size;
                if (ui->flat)
                    draw_flat_wall(ui, line, radius, color);
                else
                    draw_wall(ui, line, radius, color, vanishing);
            }
        }
    }
}
