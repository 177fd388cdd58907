#include "view/scene/guides.h"

#include "ui/diagram.h"
#include "view/look.h"
#include "view/scene/figure.h"
#include "view/subject.h"

enum {
    MAX_RANGES_SHOWN = 20 /* of each kind */
};

static sa_vec2 on_screen(const Ui *ui, Camera camera, Body body)
{
    return camera_to_screen(camera, body_between_ticks(body.pool, body.index, ui->blend));
}

static void draw_bearing(const Ui *ui, Camera camera, const World *world)
{
    Body chaser = lesson_chaser(world);
    if (!chaser.pool)
        return;
    sa_vec2 from = on_screen(ui, camera, chaser);
    diagram_dashes(ui, from, sa_add(from, sa_scale(lesson_offset(world), camera.scale)),
                   diagram_faint(ui, ui->theme->accent, 0.45f));
}

/* The velocity that the ship has or would have, at a size that can be read, and its two parts. */
static void draw_parts(const Ui *ui, Camera camera, const World *world)
{
    Body player = {world_ship(world), 0};
    sa_vec2 from = on_screen(ui, camera, player);
    sa_vec2 tip = polar(from, player.pool->heading[0],
                        fminf(110, 50 + 25 * player.pool->speed[0]) * ui->unit);
    diagram_parts(ui, from, tip);
}

static void draw_ranges(const Ui *ui, Camera camera, const World *world)
{
    Pen pen = diagram_faint(ui, 0, 0.2f);
    pen.blend = BLEND_LIGHTEN;
    FOR_EACH_POOL (pool, world) {
        pen.color = look_color_in(ui->theme, world->arena, pool->kind);
        if (pool->kind->role != ROLE_ALLY)
            continue;
        for (int i = 0; i < pool->count && i < MAX_RANGES_SHOWN; i++)
            canvas_ring(ui->canvas, on_screen(ui, camera, (Body){pool, i}),
                        pool->kind->range * camera.scale, pen);
    }
}

static void draw_aim(const Ui *ui, Camera camera, const World *world)
{
    Pool *player = world_ship(world);
    sa_vec2 from = on_screen(ui, camera, (Body){player, 0});
    float heading = sa_lerp_angle(player->from_heading[0], player->heading[0], ui->blend);
    for (int i = 2; i < 26; i++)
        canvas_line(ui->canvas, polar(from, heading, (float)i * 14 * ui->unit),
                    polar(from, heading, ((float)i * 14 + 6) * ui->unit),
                    diagram_faint(ui, look_color_in(ui->theme, world->arena, player->kind),
                                  0.5f - (float)i / 56));
}

/* Streaks that drift across the ground. */
static void draw_wind(const Ui *ui, Camera camera, const World *world)
{
    Random random = {0};
    sa_vec2 way = sa_direction(world->arena->wind_heading);
    float blown = ((float)(world->state.tick % 36000) + ui->blend) *
                  fminf(6, 0.5f + 30 * world->arena->wind) * ui->unit;
    for (int i = 0; i < 40; i++) {
        float x = random_between(&random, 0, camera.box.width) + way.x * blown;
        float y = random_between(&random, 0, camera.box.height) + way.y * blown;
        sa_vec2 at = sa_vec(camera.box.x + x - camera.box.width * floorf(x / camera.box.width),
                            camera.box.y + y - camera.box.height * floorf(y / camera.box.height));
        diagram_arrow(ui, at, sa_add(at, sa_scale(way, 20 * ui->unit)),
                      ui_pen(ui, rgb_mix(ui->theme->ground, ui->theme->frame, 0.55f), 0.8f));
    }
}

static void draw_sights(const Ui *ui, sa_vec2 at, float radius, float turned, Pen pen)
{
    for (int i = 0; i < 4; i++)
        canvas_line(ui->canvas, polar(at, turned + 90.0f * (float)i, radius),
                    polar(at, turned + 90.0f * (float)i, radius + 7 * ui->unit), pen);
}

static void draw_pointer(const Ui *ui, Camera camera, const World *world)
{
    const Order *order = &world->state.order;
    Body enemy = world_find(world, order->enemy);
    sa_vec2 at = camera_to_screen(camera, world->state.player.pointer);
    draw_sights(ui, at, 4 * ui->unit, 0, ui_pen(ui, ui->theme->text, 1.2f));
    if (world_charge(world) > 0)
        canvas_arc(ui->canvas, at, 16 * ui->unit, 0, 360 * world_charge(world),
                   ui_pen(ui, ui->theme->accent, 2.5f));
    if (order->type == ORDER_MOVE)
        draw_sights(ui, camera_to_screen(camera, order->place), 0, 45,
                    ui_pen(ui, ui->theme->good, 1.2f));
    if (enemy.pool)
        draw_sights(ui, on_screen(ui, camera, enemy),
                    pool_radius(enemy.pool, enemy.index) * camera.scale + 6 * ui->unit, 45,
                    ui_pen(ui, ui->theme->accent, 1.6f));
}

void guides_draw(const Ui *ui, Camera camera, const World *world)
{
    static void (*const GUIDES[])(const Ui *, Camera,
                                  const World *) = {[GUIDE_BEARING] = draw_bearing,
                                                    [GUIDE_PARTS] = draw_parts,
                                                    [GUIDE_RANGE] = draw_ranges,
                                                    [GUIDE_AIM] = draw_aim};
    if (world->arena->wind > 0)
        draw_wind(ui, camera, world);
    if (world->state.outcome != OUTCOME_PLAYING)
        return;
    for (int guide = 0; guide < COUNT_OF(GUIDES); guide++)
        if (world->arena->guides >> guide & 1)
            GUIDES[guide](ui, camera, world);
    if (arena_uses_pointer(world->arena))
        draw_pointer(ui, camera, world);
}
