#include "view/scene/walls.h"

static void draw_wall(const Ui *ui, Segment line, float radius, Rgb color)
{
    float rim = fminf(radius, 1.6f * ui->unit);
    Rgb inside = rgb_mix(ui->theme->ground, color, 0.5f);
    canvas_line(ui->canvas, line.from, line.to, (Pen){color, 1, fmaxf(1, 2 * radius)});
    canvas_line(ui->canvas, line.from, line.to, (Pen){inside, 1, 2 * (radius - rim)});

    /* A draughtsman's marks: a cross on each centre, and the line between them. */
    Pen mark = ui_pen(ui, rgb_mix(inside, ui->theme->ground, 0.5f), 0.8f);
    float arm = fminf(radius / 2, 5 * ui->unit);
    canvas_line(ui->canvas, line.from, line.to, mark);
    for (int end = 0; end < 2; end++)
        for (int heading = 0; heading <= 90; heading += 90)
            canvas_line(ui->canvas, polar(segment_at(line, (float)end), (float)heading, -arm),
                        polar(segment_at(line, (float)end), (float)heading, arm), mark);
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
