#include "view/scene/ground.h"

#include "ui/diagram.h"
#include "view/notation.h"

static void fill_around(const Ui *ui, Box box)
{
    Box all = ui->screen;
    Rgb color = ui->theme->outside;
    float right = box.x + box.width;
    float bottom = box.y + box.height;
    canvas_fill(ui->canvas, (Box){0, 0, all.width, box.y}, color, 1);
    canvas_fill(ui->canvas, (Box){0, bottom, all.width, all.height}, color, 1);
    canvas_fill(ui->canvas, (Box){0, box.y, box.x, box.height}, color, 1);
    canvas_fill(ui->canvas, (Box){right, box.y, all.width, box.height}, color, 1);
}

static void draw_grid(const Ui *ui, Camera camera)
{
    Box box = camera.box;
    float spacing = 5 * camera.scale;
    while (spacing < 30 * ui->unit + 4)
        spacing *= 2;
    float width = fmaxf(1, floorf(ui->unit * 0.6f));
    for (int i = 1; (float)i * spacing < box.width; i++)
        canvas_fill(ui->canvas, (Box){box.x + (float)i * spacing, box.y, width, box.height},
                    ui->theme->grid, 1);
    for (int i = 1; (float)i * spacing < box.height; i++)
        canvas_fill(ui->canvas, (Box){box.x, box.y + (float)i * spacing, box.width, width},
                    ui->theme->grid, 1);
}

/* Each tick is where a bearing from the centre meets the border. */
static void draw_degree_ticks(const Ui *ui, Box box)
{
    Pen pen = ui_pen(ui, ui->theme->frame, 0.8f);
    for (int degrees = 0; degrees < 360; degrees += 2) {
        sa_vec2 direction = sa_direction((float)degrees);
        float reach = fminf(box.width / 2 / fmaxf(fabsf(direction.x), 1e-6f),
                            box.height / 2 / fmaxf(fabsf(direction.y), 1e-6f));
        float length = degrees % 10 == 0 ? 8.0f : 4.0f;
        if (degrees % 90 == 0)
            length = 14;
        canvas_line(ui->canvas, polar(box_centre(box), (float)degrees, reach),
                    polar(box_centre(box), (float)degrees, reach - length * ui->unit), pen);
    }
}

static void draw_rose(const Ui *ui, Box box, Convention convention)
{
    sa_vec2 centre = box_centre(box);
    float radius = fminf(box.width, box.height) * 0.36f;
    Pen pen = ui_pen(ui, rgb_mix(ui->theme->ground, ui->theme->frame, 0.6f), 0.8f);
    canvas_ring(ui->canvas, centre, radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 10) {
        float inner = radius - diagram_mark_length(degrees, radius, 5 * ui->unit, 10 * ui->unit);
        canvas_line(ui->canvas, polar(centre, (float)degrees, inner),
                    polar(centre, (float)degrees, radius), pen);
        if (degrees % 90 == 0)
            ui_print(
                ui,
                polar(centre, (float)degrees, radius + (degrees % 180 ? 28.0f : 16.0f) * ui->unit),
                ui_style(TEXT_BODY, ui->theme->dim, ALIGN_CENTRE), "%.0f°",
                (double)notation_angle((float)degrees, convention));
    }
}

void ground_draw(const Ui *ui, Camera camera, const Arena *arena, const Act *act)
{
    Theme theme = *ui->theme;
    Ui tinted = *ui;
    tinted.theme = &theme;
    if (act && !theme.color_blind) {
        theme.frame = act->color;
        theme.ground = rgb_mix(theme.outside, act->color, 0.09f);
        theme.grid = rgb_mix(theme.outside, act->color, 0.24f);
    }
    fill_around(&tinted, camera.box);
    canvas_fill(ui->canvas, camera.box, theme.ground, 1);
    draw_grid(&tinted, camera);
    draw_degree_ticks(&tinted, camera.box);
    if (arena->rose)
        draw_rose(&tinted, camera.box, arena->convention);

    /* A wall is a solid line; a border that can be crossed is faint. */
    Pen border = ui_pen(&tinted, theme.frame, 1);
    border.alpha = arena->edges == EDGES_STOP || arena->edges == EDGES_BOUNCE ? 1 : 0.35f;
    canvas_frame(ui->canvas, camera.box, border);
}
