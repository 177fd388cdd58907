#include "view/scene/walls.h"

#include "base/clamp.h"

/* Lines across it, as a draughtsman shades what has been cut through. */
static void draw_hatching(const Ui *ui, Segment line, float radius, Pen pen)
{
    const int most = 200;
    float length = sa_distance(line.from, line.to);
    float along = length > 0 ? sa_bearing(line.from, line.to) : 90;
    float apart = fmaxf(5 * ui->unit, (length + 2 * radius) / (float)most);
    for (int i = 1; (float)i * apart < length + 2 * radius; i++) {
        float distance = (float)i * apart - radius;
        float beyond = distance - clamp(distance, 0, length);
        float half = sqrtf(fmaxf(0, radius * radius - beyond * beyond));
        float slant = length > 0 ? 0 : 45;
        sa_vec2 middle = polar(line.from, along + slant, distance);
        canvas_thread(ui->canvas, polar(middle, along + slant + 90, -half),
                      polar(middle, along + slant + 90, half), pen);
    }
}

static void draw_wall(const Ui *ui, Segment line, float radius, Rgb color)
{
    float rim = fminf(radius, 1.7f * ui->unit);
    canvas_line(ui->canvas, line.from, line.to,
                (Pen){rgb_mix(ui->theme->outside, color, 0.62f), 1, fmaxf(1, 2 * radius)});
    canvas_line(ui->canvas, line.from, line.to,
                (Pen){rgb_mix(ui->theme->outside, color, 0.1f), 1, 2 * (radius - rim)});
    if (radius > 4 * rim)
        draw_hatching(ui, line, radius - 3 * rim,
                      ui_pen(ui, rgb_mix(ui->theme->outside, color, 0.36f), 0.8f));
}

void walls_draw(const Ui *ui, Camera camera, const World *world)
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
                draw_wall(ui, line, wall->radius * camera.scale, color);
            }
        }
    }
}
