#include "view/menu_art.h"

#include "render/camera.h"
#include "sim/edges.h"
#include "sim/rules/checkpoints.h"
#include "ui/diagram.h"
#include "view/look.h"
#include "view/sketch.h"

enum {
    MAX_OF_A_KIND = 100
};

static void draw_line(const Ui *ui, Camera camera, Segment line, Pen pen)
{
    canvas_line(ui->canvas, camera_to_screen(camera, line.from), camera_to_screen(camera, line.to),
                pen);
}

/* A thread joins the checkpoints. Where it crosses a seam, it is drawn from both ends. */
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

/* A hunter is shown with one of its turning circles. */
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
    canvas_clip(ui->canvas, camera.box);
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        draw_line(ui, camera, wall->line,
                  (Pen){ui->theme->frame, 1, fmaxf(stroke, 2 * wall->radius * camera.scale)});
    draw_checkpoints(ui, camera, world, stroke);
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->count && i < MAX_OF_A_KIND; i++)
            draw_body(ui, camera, world, (Body){pool, i}, stroke);
    canvas_unclip(ui->canvas);
}
