#include "view/scene/dangers.h"

#include "base/clamp.h"
#include "sim/versus.h"
#include "ui/diagram.h"

/* The closing border. */

enum {
    /* The warning begins this many ticks before the border moves, and ends as many after. */
    WARNING_TICKS = 5 * TICKS_PER_SECOND / 2,
    FADE_TICKS = 20,
    FORECAST_TICKS = 4 * TICKS_PER_SECOND, /* Dashes show where the border will be after this. */
    SECTORS = 90
};

float border_warning(const World *world)
{
    const Arena *arena = world->arena;
    if (!arena_is_versus(arena) || arena->close_after == 0 ||
        world->state.match.phase != ROUND_FIGHTING)
        return 0;
    const float apart = fabsf((float)(fight_age(world) - arena->close_after));
    return clamp((WARNING_TICKS - apart) / FADE_TICKS, 0, 1);
}

/* Draws chevrons that run in from the corners, where the border first appears. */
static void draw_corners(const Ui *ui, Box box, float strength, float time)
{
    const int chevrons = 3;
    for (int corner = 0; corner < 4; corner++) {
        const sa_vec2 from =
            sa_vec(box.x + (corner % 2 ? box.width : 0), box.y + (corner > 1 ? box.height : 0));
        const float way = sa_bearing(from, box_centre(box));
        for (int i = 0; i < chevrons; i++) {
            const float along = fmodf(time / 70 + (float)i / (float)chevrons, 1);
            const sa_vec2 tip = polar(from, way, (20 + 110 * along) * ui->unit);
            diagram_chevron(ui, tip, way, 125, 26 * ui->unit,
                            (Pen){ui->theme->warning, strength * sa_sin(180 * along), 3 * ui->unit,
                                  0, BLEND_LIGHTEN});
        }
    }
}

/* Shades the ring between two radii, and draws its inner edge with teeth that point outward. */
static void draw_outside(const Ui *ui, sa_vec2 centre, float inner, float outer, float time)
{
    const float step = 360.0f / SECTORS;
    const Pen pen = {ui->theme->warning, 1, 2.6f * ui->unit, ui_glow(ui, 8), BLEND_LIGHTEN};
    for (int i = 0; i < SECTORS; i++) {
        const float from = step * (float)i, to = step * (float)(i + 1);
        const sa_vec2 corners[] = {polar(centre, from, inner), polar(centre, from, outer),
                                   polar(centre, to, outer), polar(centre, to, inner)};
        const float tooth = from + 0.1f * time;
        canvas_polygon(ui->canvas, corners, COUNT_OF(corners),
                       rgb_mix(ui->theme->outside, pen.color, 0.3f), 0.5f);
        canvas_line(ui->canvas, corners[0], corners[3], pen);
        canvas_thin_line(ui->canvas, polar(centre, tooth, inner),
                         polar(centre, tooth, inner + 14 * ui->unit),
                         (Pen){pen.color, 0.7f, ui->unit, 0, BLEND_LIGHTEN});
    }
}

void border_draw(const Ui *ui, Camera camera, const World *world)
{
    const Arena *arena = world->arena;
    if (!arena_is_versus(arena))
        return;
    const int age = fight_age(world);
    const bool is_moving = world->state.match.phase == ROUND_FIGHTING;
    const float time = (float)age + (is_moving ? ui->blend : 0);
    const sa_vec2 centre = camera_to_screen(camera, arena_middle(arena));
    if (border_warning(world) > 0)
        draw_corners(ui, camera.box, border_warning(world), time);
    const float soon = border_radius_at(arena, age + FORECAST_TICKS) * camera.scale;
    for (int i = 0; is_moving && isfinite(soon) && i < SECTORS; i++)
        canvas_thin_line(ui->canvas, polar(centre, 360 * (float)i / SECTORS, soon),
                         polar(centre, 360 * ((float)i + 0.5f) / SECTORS, soon),
                         (Pen){ui->theme->warning, 0.55f, ui->unit, 0, BLEND_LIGHTEN});
    if (isfinite(border_radius(world)))
        draw_outside(ui, centre, border_radius(world) * camera.scale,
                     1.1f * sa_length(arena_middle(arena)) * camera.scale, time);
}

void border_draw_peril(const Ui *ui, Camera camera, sa_vec2 at, const World *world,
                       const Player *player)
{
    if (player->ticks_outside == 0 || world->state.match.phase != ROUND_FIGHTING)
        return;
    const float left = 1 - (float)player->ticks_outside / (float)(world->arena->outside_time + 1);
    const float way = camera_heading(
        camera, sa_bearing(ship_position(world, player), arena_middle(world->arena)));
    const Pen pen = ui_pen(ui, ui->theme->warning, 3);
    const sa_vec2 tip = polar(at, way, 54 * ui->unit);
    canvas_arc(ui->canvas, at, 32 * ui->unit, 0, 360 * fmaxf(0, left), pen);
    diagram_chevron(ui, tip, way, 140, 14 * ui->unit, pen);
}

/* Walls. */

void gravity_push_mesh(Mesh *mesh, Look look, const World *world)
{
    const Walls *walls = &world->state.walls;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        const float pull = world->arena->wall_kinds[wall->kind].pull;
        if (pull != 0)
            mesh_push(mesh, (MeshPush){segment_at(wall->line, 0.5f), 16,
                                       -copysignf(0.035f, pull) * look_bending(look)});
    }
}

/* Draws the outline that lies `radius` from a line. */
static void draw_capsule(const Ui *ui, Segment line, float radius, Pen pen)
{
    if (sa_distance(line.from, line.to) == 0) {
        canvas_ring(ui->canvas, line.from, radius, pen);
        return;
    }
    const float way = sa_bearing(line.from, line.to);
    canvas_arc(ui->canvas, line.to, radius, way - 90, 180, pen);
    canvas_arc(ui->canvas, line.from, radius, way + 90, 180, pen);
    for (int side = -90; side <= 90; side += 180)
        canvas_line(ui->canvas, polar(line.from, way + (float)side, radius),
                    polar(line.to, way + (float)side, radius), pen);
}

void wall_draw_gravity(const Ui *ui, Segment line, float radius, Rgb color, float pull, float time)
{
    const int rings = 4;
    const float ticks_to_fall = 200, reach = 150 * ui->unit;
    for (int i = 0; i < rings; i++) {
        const float gone = fmodf(time / ticks_to_fall + (float)i / (float)rings, 1);
        const float out = pull > 0 ? 1 - gone * gone : gone;
        draw_capsule(ui, line, radius + reach * out,
                     (Pen){color, 0.5f * (1 - out), fmaxf(1, ui->unit), 0, BLEND_LIGHTEN});
    }
}

/* Draws flames from the rim of a wall's round end, over `sweep` degrees from `from`. */
static void draw_flames(const Ui *ui, sa_vec2 end, float radius, float from, float sweep, Pen pen,
                        float time)
{
    const int count = (int)clamp(SA_PI * radius * sweep / 180 / (7 * ui->unit), 3, 90);
    for (int i = 0; i < count; i++) {
        const float way = from + sweep * ((float)i + 0.5f) / (float)count;
        const float length = (8 + 4 * sa_sin(4 * time + 137 * (float)i)) * ui->unit;
        canvas_line(ui->canvas, polar(end, way, radius), polar(end, way, radius + length), pen);
    }
}

void wall_draw_deadly(const Ui *ui, Segment line, float radius, Rgb color, float time)
{
    const float way = sa_bearing(line.from, line.to), length = sa_distance(line.from, line.to);
    const Pen flame = {rgb_mix(color, ui->theme->warning, 0.6f), 0.9f, 1.8f * ui->unit, 0,
                       BLEND_LIGHTEN};
    draw_flames(ui, line.to, radius, way - 90, 180, flame, time);
    draw_flames(ui, line.from, radius, way + 90, 180, flame, time + 20);
    const int count = (int)fminf(length / (9 * ui->unit), 200);
    for (int i = 0; i < count; i++) {
        const sa_vec2 at = segment_at(line, ((float)i + 0.5f) / (float)count);
        const float reach = radius + (7 + 3 * sa_sin(4 * time + 137 * (float)i)) * ui->unit;
        canvas_line(ui->canvas, polar(at, way - 90, reach), polar(at, way + 90, reach), flame);
    }
    canvas_line(ui->canvas, line.from, line.to,
                (Pen){rgb_mix(color, flame.color, 0.7f), 1, fmaxf(1, 2 * radius), ui_glow(ui, 16)});
    for (int layer = 1; layer <= 4 && !ui->flat; layer++)
        canvas_line(ui->canvas, line.from, line.to,
                    (Pen){rgb_mix(color, 0xffffff, 0.15f * (float)(layer - 1)), 0.5f,
                          2 * radius * (1 - 0.13f * (float)layer), 0.2f * radius});
}

/* Wakes. */

void wake_draw_barbs(const Ui *ui, Camera camera, const World *world, const Player *player,
                     Rgb color)
{
    const int spacing = 4; /* The ticks of flight between two barbs. */
    const Polyline *wake = &player->wake;
    if (!wakes_are_deadly(world))
        return;
    const Pen pen = {color, 1, clamp(1.5f * ui->unit, 1, 3), 0, BLEND_LIGHTEN};
    /* The barbs are counted from the tick, so that they stand still while the wake moves on. */
    for (int i = wake->count - 2 - world->state.tick % spacing; i > 0; i -= spacing) {
        const sa_vec2 at = camera_to_screen(camera, wake->points[i]);
        const float way = camera_heading(camera, sa_bearing(wake->points[i - 1], wake->points[i]));
        for (int side = -1; side <= 1; side += 2)
            canvas_thin_line(ui->canvas, at, polar(at, way + 125 * (float)side, 7 * ui->unit), pen);
    }
}
