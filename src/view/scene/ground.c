#include "view/scene/ground.h"

#include "ui/diagram.h"
#include "view/notation.h"

enum {
    CHANGE_TICKS = 90
};

/* The one ground of the colour-blind palette. */
static const Act COLOR_BLIND_ACT = {.color = 0x2c52b0, .haze = 0x2a3ac0};

static const float HAZE = 0.11f; /* the share of an act's colours that lies over its ground */

const Act *ground_act(const World *world)
{
    const Act *act = world_act(world);
    return act ? act : &world->arena->ground;
}

Rgb ground_color(const Theme *theme, const Act *act)
{
    return theme->color_blind ? COLOR_BLIND_ACT.color : act->color;
}

void ground_reset(Ground *ground, const World *world)
{
    mesh_reset(&ground->mesh, world->arena);
    ground->act = ground->last_act = ground_act(world);
    ground->ticks_of_change = 0;
}

void ground_tick(Ground *ground, Look look, const World *world)
{
    mesh_tick(&ground->mesh);
    parallax_tick(&ground->parallax, look, world);
    ground->ticks_of_change -= ground->ticks_of_change > 0;
    if (ground_act(world) == ground->act)
        return;
    ground->last_act = ground->act;
    ground->act = ground_act(world);
    ground->ticks_of_change = CHANGE_TICKS;
    sa_vec2 centre = sa_vec(world->arena->width / 2, world->arena->height / 2);
    mesh_push(&ground->mesh,
              (MeshPush){centre, 18, 0.5f * look_bending(look), 0.3f * look_bending(look)});
}

void ground_light_up(Ground *ground, Look look, const Arena *arena)
{
    Rgb color = ground_color(look_theme(look), ground->act);
    mesh_tint(&ground->mesh, sa_vec(arena->width / 2, arena->height / 2), 0.75f * MESH_COLUMNS,
              rgb_mix(0, color, look.no_flashes ? 0 : 0.8f * look_strength(look)));
}

/* How much of the last act is still seen. */
static float last_act_share(const Ground *ground)
{
    return (float)ground->ticks_of_change / CHANGE_TICKS;
}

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

/* Each tick is where a bearing from the centre meets the border. */
static void draw_degree_ticks(const Ui *ui, Box box, Rgb color)
{
    Pen pen = ui_pen(ui, color, 0.8f);
    for (int degrees = 0; degrees < 360; degrees += 2) {
        sa_vec2 direction = sa_direction((float)degrees);
        float reach = fminf(box.width / 2 / fmaxf(fabsf(direction.x), 1e-6f),
                            box.height / 2 / fmaxf(fabsf(direction.y), 1e-6f));
        float length = degrees % 10 == 0 ? 8.0f : 4.0f;
        if (degrees % 90 == 0)
            length = 14;
        canvas_thin_line(ui->canvas, polar(box_centre(box), (float)degrees, reach),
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

static void draw_neon_floor(Ground *ground, Look look, const Ui *ui, Camera camera,
                            const Arena *arena, Rgb color)
{
    ground->grid.count = 0;
    FloorGridStyle style = {ground->act->pattern, rgb_mix(0, color, 0.54f),
                            1 - last_act_share(ground), look.detail == DETAIL_PLAIN};
    floor_grid_add(&ground->grid, style, &ground->mesh, ui, camera);
    if (ground->ticks_of_change > 0) {
        style.pattern = ground->last_act->pattern;
        style.alpha = last_act_share(ground);
        floor_grid_add(&ground->grid, style, &ground->mesh, ui, camera);
    }
    floor_grid_draw(&ground->grid, ui->canvas, ui->workers, camera.box,
                    rgb_mix(0x010207, color, arena->impact ? 0.025f : 0.06f));
    if (arena->impact && look.detail != DETAIL_PLAIN)
        parallax_draw(&ground->parallax,
                      (ParallaxStyle){ground->act->pattern, color,
                                      look_strength(look) * (1 - last_act_share(ground))},
                      ui, camera);
}

void ground_draw(Ground *ground, Look look, const Ui *ui, Camera camera, const Arena *arena)
{
    Rgb color = rgb_mix(ground_color(ui->theme, ground->act),
                        ground_color(ui->theme, ground->last_act), last_act_share(ground));
    Rgb lit = arena->impact ? rgb_add(color, rgb_mix(0, color, 0.15f)) : color;
    fill_around(ui, camera.box);
    if (look.classic) {
        canvas_fill(ui->canvas, camera.box, ui->theme->ground, 1);
    } else {
        draw_neon_floor(ground, look, ui, camera, arena, color);
        draw_degree_ticks(ui, camera.box, lit);
    }
    if (arena->rose)
        draw_rose(ui, camera.box, arena->convention);

    /* A wall is a solid line; a border that can be crossed is faint. */
    Pen border = ui_pen(ui, lit, arena->impact ? 1.5f : 1);
    border.alpha = arena->edges == EDGES_STOP || arena->edges == EDGES_BOUNCE ? 1 : 0.35f;
    canvas_frame(ui->canvas, camera.box, border);
}

void ground_add_haze(const Ground *ground, Look look, Bloom *bloom, Box box)
{
    const Act *act = look.color_blind ? &COLOR_BLIND_ACT : ground->act;
    const Act *last = look.color_blind ? &COLOR_BLIND_ACT : ground->last_act;
    Rgb own = rgb_mix(0, rgb_mix(act->color, last->color, last_act_share(ground)), HAZE);
    Rgb second = rgb_mix(0, rgb_mix(act->haze, last->haze, last_act_share(ground)), HAZE);
    bloom_add_light(bloom,
                    (PointLight){sa_vec(box.x + 0.25f * box.width, box.y + 0.15f * box.height),
                                 0.6f * box.width, own});
    bloom_add_light(bloom,
                    (PointLight){sa_vec(box.x + 0.85f * box.width, box.y + 0.95f * box.height),
                                 0.6f * box.width, second});
}
