#include "view/menu_art.h"

#include "arena/arena.h"
#include "base/clamp.h"
#include "render/camera.h"
#include "sim/courses.h"
#include "sim/edges.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/icons.h"
#include "view/look.h"

/* The logo. */

/* The width of the shade behind the motto beside the logo, in UI units. */
static const float MOTTO_WIDTH = 185;

void logo_draw(const Ui *ui, Box box, float time)
{
    const float from = -35, sweep = 125;
    const Theme *theme = ui->theme;
    float radius = 0.47f * box.height;
    sa_vec2 centre = sa_vec(box.x + radius, box_centre(box).y);
    float flown = clamp(1.6f * fmodf(time / (4 * TICKS_PER_SECOND), 1), 0, 1);
    float heading = from + sweep * flown * flown * (3 - 2 * flown);
    canvas_disc(ui->canvas, centre, radius, (Pen){theme->outside, 0.8f});
    canvas_ring(ui->canvas, centre, radius, ui_pen(ui, theme->frame, 1.6f));
    for (int degrees = 0; degrees < 360; degrees += 10)
        canvas_line(ui->canvas,
                    polar(centre, (float)degrees, (degrees % 30 ? 0.9f : 0.82f) * radius),
                    polar(centre, (float)degrees, radius), ui_pen(ui, theme->frame, 1));
    Pen light = {theme->across, 0.8f, 1.2f * ui->unit, 0, BLEND_LIGHTEN};
    diagram_dashes(ui, centre, polar(centre, from, radius), light);
    diagram_dashes(ui, centre, polar(centre, from + sweep, radius), light);
    canvas_arc(ui->canvas, centre, radius, from, sweep,
               (Pen){theme->accent, 0.45f, 3 * ui->unit, 0, BLEND_LIGHTEN});
    canvas_arc(ui->canvas, centre, radius, from, heading - from,
               (Pen){theme->accent, 1, 4.5f * ui->unit, 16 * ui->unit, BLEND_LIGHTEN});
    ship_icon_draw(ui, polar(centre, heading, radius), heading + 90, 0.3f * radius, theme->text);

    float size = 0.47f * box.height / ui->unit;
    float x = centre.x + radius + 0.2f * box.height;
    lettering_draw_glowing(ui, sa_vec(x, centre.y - 0.255f * box.height),
                           ui_style(size, theme->text, ALIGN_LEFT), "Shortest");
    lettering_draw_glowing(ui, sa_vec(x, centre.y + 0.255f * box.height),
                           ui_style(size, theme->accent, ALIGN_LEFT), "Arc");
    x += lettering_width(ui, size, "Arc") + 0.18f * box.height;
    Box motto = {x, centre.y + 0.255f * box.height - ui_line_height(ui, TEXT_SMALL),
                 ui->screen.width - x, box.height};
    if (motto.width < ui_text_width(ui, TEXT_SMALL, "You can out-turn them.") ||
        ui_line_height(ui, TEXT_SMALL) > 0.3f * box.height)
        return; /* It would run into the name, or into the menu. */
    ui_shade(ui,
             (Box){motto.x, motto.y, MOTTO_WIDTH * ui->unit, 2 * ui_line_height(ui, TEXT_SMALL)},
             0.75f);
    ui_paragraph(ui, &motto, ui_style(TEXT_SMALL, theme->text, ALIGN_LEFT),
                 "They can outrun you.\nYou can out-turn them.");
}

void logo_draw_backdrop(const Ui *ui, float time)
{
    sa_vec2 centre = sa_vec(0, 0.62f * ui->screen.height);
    float radius = 0.4f * ui->screen.width;
    canvas_glow(ui->canvas, centre, 1.3f * radius, ui->theme->frame, 0.3f);
    Pen pen = {ui->theme->frame, 0.6f, fmaxf(1, 0.8f * ui->plain_unit), 0, BLEND_LIGHTEN};
    canvas_ring(ui->canvas, centre, radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 2) {
        float heading = (float)degrees + time / TICKS_PER_SECOND;
        canvas_thin_line(ui->canvas, polar(centre, heading, radius),
                         polar(centre, heading, radius * (degrees % 10 ? 0.98f : 0.95f)), pen);
    }
}

/* The map of an arena. */

enum {
    MAX_OF_A_KIND = 100
};

static void draw_line(const Ui *ui, Camera camera, Segment line, Pen pen)
{
    canvas_line(ui->canvas, camera_to_screen(camera, line.from), camera_to_screen(camera, line.to),
                pen);
}

/* Draws the checkpoints, joined in order by a faint line. Where that line crosses a border that
 * wraps, it is drawn from both of its ends. */
static void draw_checkpoints(const Ui *ui, Camera camera, const World *world, float stroke)
{
    const Arena *arena = world->arena;
    const Pool *ship = world_ship(world);
    sa_vec2 last = pool_position(ship, 0);
    Pen route = {rgb_mix(ui->theme->outside, ui->theme->good, 0.5f), 1, 0.6f * stroke, 0,
                 BLEND_LIGHTEN};
    for (int i = 0; i < arena->checkpoint_count; i++) {
        Segment line = checkpoint_line(&arena->checkpoints[i]);
        sa_vec2 middle = segment_at(line, 0.5f);
        sa_vec2 way = edges_offset(arena, ship->kind->edges, last, middle);
        draw_line(ui, camera, (Segment){last, sa_add(last, way)}, route);
        draw_line(ui, camera, (Segment){sa_sub(middle, way), middle}, route);
        draw_line(ui, camera, line, (Pen){ui->theme->good, 1, stroke, 0, BLEND_LIGHTEN});
        last = middle;
    }
}

/* Draws one body on the map. A hunter is an arrowhead with one of its turning circles, and other
 * enemies are dots. */
static void draw_body(const Ui *ui, Camera camera, const World *world, Body body, float stroke)
{
    const Pool *pool = body.pool;
    Rgb color = look_color_in(ui->theme, world->arena, pool->kind);
    sa_vec2 at = camera_to_screen(camera, pool_position(pool, body.index));
    float radius = fmaxf(stroke, pool_radius(pool, body.index) * camera.scale);
    float heading = pool->heading[body.index];
    bool is_hunter = pool->spun || pool->kind->collide || pool->kind->park_score > 0;
    if (pool->kind->role == ROLE_PLAYER || is_hunter)
        ship_icon_draw(ui, at, heading, 4.5f * stroke, color);
    else
        canvas_disc(ui->canvas, at, radius, (Pen){color, 1});
    if (is_hunter && pool->turn[body.index] > 0) {
        float circle =
            sa_turning_radius(pool->speed[body.index], pool->turn[body.index]) * camera.scale;
        canvas_ring(ui->canvas, polar(at, heading + 90, circle), circle,
                    diagram_faint(ui, color, 0.45f));
    }
}

void minimap_draw(const Ui *ui, Box space, const World *world)
{
    const Arena *arena = world->arena;
    const Walls *walls = &world->state.walls;
    Camera camera = camera_fit(sa_vec(arena->width, arena->height), space);
    float stroke = fmaxf(1.3f * ui->plain_unit, camera.box.width / 130);
    canvas_fill(ui->canvas, camera.box, rgb_mix(ui->theme->outside, arena->ground.color, 0.22f), 1);
    ui_clip(ui, camera.box);
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        draw_line(ui, camera, wall->line,
                  (Pen){ui->theme->frame, 1, fmaxf(stroke, 2 * wall->radius * camera.scale)});
    draw_checkpoints(ui, camera, world, stroke);
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->count && i < MAX_OF_A_KIND; i++)
            draw_body(ui, camera, world, (Body){pool, i}, stroke);
    ui_unclip(ui);
}
