#include "view/scene/props.h"

#include "sim/courses.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "ui/diagram.h"
#include "view/scene/dangers.h"
#include "view/scene/figure.h"

/* Returns where a line is on the screen, once it has been moved by `shift` in the arena. */
static Segment on_screen(Camera camera, Segment line, sa_vec2 shift)
{
    return (Segment){camera_to_screen(camera, sa_add(line.from, shift)),
                     camera_to_screen(camera, sa_add(line.to, shift))};
}

/* Walls and pillars. They are drawn as solid blocks, lit from the top left. The top face is the
 * shape that bodies hit. */

enum {
    SIDE_LAYERS = 4
};

static const float LIGHT_HEADING = 315;

/* Each layer of a wall's side is moved this share of the way to the vanishing point. */
static const float LAYER_DEPTH = 0.016f;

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

    /* Draw a strip of light on the top face, or a ring if it is a pillar. */
    Pen lamp = {color, 0.65f, fminf(radius / 4, ui->unit), fminf(radius / 2, 8 * ui->unit),
                BLEND_LIGHTEN};
    if (sa_distance(line.from, line.to) > 0) {
        canvas_line(ui->canvas, line.from, line.to, lamp);
        return;
    }
    draw_slab(ui, line, none, 0.42f * radius, rgb_mix(dark, color, 0.14f));
    canvas_ring(ui->canvas, line.from, 0.42f * radius, lamp);
}

/* Draws a wall in the classic look: a dark fill inside a bright edge. */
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
    const float time = (float)(world->state.tick % 36000) + ui->blend;
    int copies = arena->edges == EDGES_WRAP;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        const WallKind *kind = &arena->wall_kinds[wall->kind];
        Rgb color = kind->color;
        if (ui->theme->color_blind)
            color = kind->deadly ? ui->theme->warning : ui->theme->dim;
        for (int row = -copies; row <= copies; row++) {
            for (int column = -copies; column <= copies; column++) {
                sa_vec2 shift = sa_vec((float)column * arena->width, (float)row * arena->height);
                Segment line = on_screen(camera, wall->line, shift);
                float radius = wall->radius * camera.scale * size;
                if (kind->pull != 0 && size == 1)
                    wall_draw_gravity(ui, line, radius, color, kind->pull, time);
                if (kind->deadly)
                    wall_draw_deadly(ui, line, radius, color, time);
                else if (ui->flat)
                    draw_flat_wall(ui, line, radius, color);
                else
                    draw_wall(ui, line, radius, color, vanishing);
            }
        }
    }
}

/* Roads. */

/* Draws one layer of a road. Each layer is finished before the next, so that the bends join. */
static void draw_road_layer(const Ui *ui, Camera camera, const Kind *kind, Pen pen, bool is_dashed)
{
    const Waypoints *route = &kind->route;
    int legs = route->count - (kind->route_end != ROUTE_REPEATS);
    for (int i = 0; i < legs; i++) {
        sa_vec2 from = camera_to_screen(camera, route->points[i]);
        sa_vec2 to = camera_to_screen(camera, route->points[(i + 1) % route->count]);
        if (is_dashed)
            diagram_dashes(ui, from, to, pen);
        else
            canvas_line(ui->canvas, from, to, pen);
    }
}

void roads_draw(const Ui *ui, Camera camera, const World *world, Look look)
{
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (kind->road == 0 || (kind->role == ROLE_ALLY && pool_expected(pool) == 0))
            continue;
        Rgb color = look_color(look, world->arena, kind);
        Rgb dark = ui->theme->outside;
        float width = kind->road * camera.scale;
        draw_road_layer(ui, camera, kind,
                        (Pen){rgb_mix(dark, color, 0.32f), 1, width + 3 * ui->unit}, false);
        draw_road_layer(ui, camera, kind, (Pen){rgb_mix(dark, color, 0.06f), 1, width}, false);
        draw_road_layer(ui, camera, kind, (Pen){color, 0.35f, 1.4f * ui->unit}, true);
    }
}

/* Checkpoints. */

enum {
    MAX_SHOWN = 16,
    CHECKPOINT_CHEVRONS = 3,
    LIGHTING_TICKS = 10,
    FADING_TICKS = 24
};

/* In UI units: the distance over which arrows move toward a checkpoint, the side of one square of a
 * chequered line, and the spacing of the dots that show the shortest route. */
static const float CHECKPOINT_APPROACH = 44, CHECK = 6, DOT_SPACING = 9;

static void draw_posts(const Ui *ui, Segment gate, float radius, Pen pen)
{
    canvas_disc(ui->canvas, gate.from, radius * ui->unit, pen);
    canvas_disc(ui->canvas, gate.to, radius * ui->unit, pen);
}

/* Draws the last checkpoint as a chequered finish line. */
static void draw_finish(const Ui *ui, Segment gate, Pen pen)
{
    const int most = 200;
    int checks = (int)clamp(sa_distance(gate.from, gate.to) / (CHECK * ui->unit), 2, (float)most);
    float across = sa_bearing(gate.from, gate.to) + 90;
    pen.width = 0.8f * CHECK * ui->unit;
    pen.glow = 0;
    for (int i = 0; i < checks; i++) {
        sa_vec2 at = polar(segment_at(gate, ((float)i + 0.5f) / (float)checks), across,
                           (i % 2 ? 0.5f : -0.5f) * CHECK * ui->unit);
        canvas_disc(ui->canvas, at, pen.width / 2, pen);
    }
}

/* Draws chevrons that move toward a checkpoint from the ship's side of it. */
static void draw_chevrons(const Ui *ui, Segment gate, sa_vec2 to_gate, Pen pen, float time)
{
    const float ticks_to_run_in = 50;
    float way = sa_bearing(gate.from, gate.to) + 90;
    if (sa_dot(sa_direction(way), to_gate) < 0)
        way += 180;
    for (int i = 0; i < CHECKPOINT_CHEVRONS; i++) {
        float along = fmodf(time / ticks_to_run_in + (float)i / CHECKPOINT_CHEVRONS, 1);
        sa_vec2 tip =
            polar(segment_at(gate, 0.5f), way, -CHECKPOINT_APPROACH * ui->unit * (1 - along));
        diagram_chevron(ui, tip, way, 128, 13 * ui->unit,
                        (Pen){pen.color, 0.8f * pen.alpha * sa_sin(180 * along), 2 * ui->unit, 0,
                              BLEND_LIGHTEN});
    }
}

/* Draws the chevrons of the checkpoint that comes next, whose middle is at `middle` in the arena,
 * and returns the pen for its line. `lit` rises from 0 to 1 as it lights up. */
static Pen light_checkpoint(const Ui *ui, Camera camera, Segment gate, const World *world,
                            sa_vec2 middle, float lit)
{
    const Pool *ship = world_ship(world);
    Pen pen = {ui->theme->good, 1, (1.5f + 2 * lit) * ui->unit, ui_glow(ui, 14 * lit),
               BLEND_LIGHTEN};
    draw_chevrons(
        ui, gate,
        camera_vector(camera, edges_offset(world->arena, ship->kind->edges,
                                           pool_position(ship, world->shown_player), middle)),
        pen, (float)world->state.tick + ui->blend);
    return pen;
}

static void draw_checkpoint(const Ui *ui, Camera camera, Segment gate, const World *world,
                            int index)
{
    const WorldState *state = &world->state;
    const Player *player = world_player(world);
    const Theme *theme = ui->theme;
    int ahead = index - player->checkpoints_passed;
    float age = (float)(state->tick - player->checkpoint_tick) + ui->blend;
    bool is_last = index == world->arena->checkpoint_count - 1;
    Pen pen = {theme->dim, 0.45f, ui->unit, 0, BLEND_LIGHTEN};
    if (ahead < 0) {
        pen = (Pen){theme->good, fmaxf(0, 1 - age / FADING_TICKS), 2 * ui->unit, 0, BLEND_LIGHTEN};
    } else if (ahead == 0) {
        pen = light_checkpoint(ui, camera, gate, world,
                               segment_at(checkpoint_line(&world->arena->checkpoints[index]), 0.5f),
                               index == 0 ? 1 : fminf(1, age / LIGHTING_TICKS));
    } else if (ahead == 1) {
        pen =
            (Pen){rgb_mix(theme->dim, theme->text, 0.6f), 0.85f, 1.5f * ui->unit, 0, BLEND_LIGHTEN};
    }
    if (is_last)
        draw_finish(ui, gate, pen);
    else if (ahead > 1)
        diagram_dashes(ui, gate.from, gate.to, pen);
    else
        canvas_line(ui->canvas, gate.from, gate.to, pen);
    draw_posts(ui, gate, ahead == 0 ? 5 : 3, pen);
}

/* Draws a small arrow beside the ship that points to a place. It helps most when the shortest way
 * crosses a border that wraps. */
static void draw_pointer(const Ui *ui, Camera camera, const World *world, int index, sa_vec2 place)
{
    /* In UI units: the scale of the distance over which the arrow fades as the place nears,
     * the arrow's distance from the ship, and its size. */
    const float near = 130, apart = 44, size = 9;
    const Pool *ship = world_ship(world);
    sa_vec2 at =
        sa_sub(pool_position(ship, index), sa_scale(pool_step(ship, index), 1 - ui->blend));
    sa_vec2 way = camera_vector(camera, edges_offset(world->arena, ship->kind->edges, at, place));
    float alpha = clamp(sa_length(way) * camera.scale / (near * ui->unit) - 0.6f, 0, 0.9f);
    sa_vec2 tip = polar(camera_to_screen(camera, at), sa_heading(way), apart * ui->unit);
    diagram_chevron(ui, tip, sa_heading(way), 140, size * ui->unit,
                    (Pen){ui->theme->good, alpha, 2.4f * ui->unit, 0, BLEND_LIGHTEN});
}

static void draw_pointer_to(const Ui *ui, Camera camera, const World *world, sa_vec2 place)
{
    FOR_EACH_PLAYER (player, world)
        if (!player->is_out)
            draw_pointer(ui, camera, world, player->body, place);
}

void checkpoints_draw(const Ui *ui, Camera camera, const World *world)
{
    const Arena *arena = world->arena;
    int passed = world_player(world)->checkpoints_passed;
    int copies = world_ship(world)->kind->edges == EDGES_WRAP;
    for (int index = passed + MAX_SHOWN; index >= passed - 1; index--) {
        if (index < 0 || index >= arena->checkpoint_count)
            continue;
        Segment line = checkpoint_line(&arena->checkpoints[index]);
        for (int row = -copies; row <= copies; row++)
            for (int column = -copies; column <= copies; column++)
                draw_checkpoint(
                    ui, camera,
                    on_screen(camera, line,
                              sa_vec((float)column * arena->width, (float)row * arena->height)),
                    world, index);
    }
    if (checkpoint_next(world, world_player(world)) && world->state.outcome == OUTCOME_PLAYING)
        draw_pointer(
            ui, camera, world, world->shown_player,
            segment_at(checkpoint_line(checkpoint_next(world, world_player(world))), 0.5f));
}

void checkpoints_draw_route(const Ui *ui, Camera camera, const World *world,
                            const ShortestLine *line)
{
    float spacing = DOT_SPACING * ui->plain_unit / camera.scale;
    float along = 0;
    for (int leg = 0; leg < line->count; leg++) {
        int ahead = leg - world_player(world)->checkpoints_passed;
        Pen pen = {ui->theme->accent, ahead < 2 || world->state.tick == 0 ? 0.85f : 0.3f,
                   .blend = BLEND_LIGHTEN};
        int dots = (int)ceilf((line->legs[leg].total - along) / spacing);
        for (int i = 0; i < dots && ahead >= 0; i++)
            canvas_disc(ui->canvas,
                        camera_to_screen(
                            camera, sa_path_at(line->legs[leg], along + (float)i * spacing).at),
                        1.3f * ui->plain_unit, pen);
        along += (float)dots * spacing - line->legs[leg].total;
    }
}

/* The marks of a wave's goal. */

static void draw_goal_gate(const Ui *ui, Camera camera, const World *world)
{
    const Segment gate = on_screen(camera, world->state.goal_gate, sa_vec(0, 0));
    const sa_vec2 middle = segment_at(world->state.goal_gate, 0.5f);
    float age = (float)(world->state.tick - world_player(world)->checkpoint_tick) + ui->blend;
    Pen pen = light_checkpoint(ui, camera, gate, world, middle, fminf(1, age / LIGHTING_TICKS));
    canvas_line(ui->canvas, gate.from, gate.to, pen);
    draw_posts(ui, gate, 6, pen);
    /* A ring closes in on a new gate, to lead the eye to it. */
    float left = 1 - age / FADING_TICKS;
    if (left > 0)
        canvas_ring(ui->canvas, segment_at(gate, 0.5f),
                    sa_distance(gate.from, gate.to) * (0.5f + left * left),
                    (Pen){pen.color, left, 2 * ui->unit, 0, BLEND_LIGHTEN});
    draw_pointer_to(ui, camera, world, middle);
}

static void draw_escorted(const Ui *ui, Camera camera, const World *world, Body ally)
{
    const float width = 54 * ui->unit, height = 6 * ui->unit;
    const Kind *kind = ally.pool->kind;
    const float radius = body_radius(ally) * camera.scale;
    const sa_vec2 end = camera_to_screen(camera, kind->route.points[kind->route.count - 1]);
    for (int degrees = 0; degrees < 360; degrees += 45)
        canvas_arc(ui->canvas, end, 1.6f * radius + 4 * ui->unit, (float)degrees, 25,
                   ui_pen(ui, ui->theme->good, 2));

    const sa_vec2 at = body_between_ticks(ally.pool, ally.index, ui->blend);
    const sa_vec2 above = polar(camera_to_screen(camera, at), 0, 1.7f * radius + 2 * height);
    float health =
        ally.pool->health ? (float)ally.pool->health[ally.index] / (float)kind->health : 1;
    Box bar = {above.x - width / 2, above.y, width, height};
    Rgb color = 3 * health > 1 ? ui->theme->good : ui->theme->warning;
    canvas_fill(ui->canvas, box_inset(bar, -2 * ui->unit), ui->theme->outside, 0.85f);
    canvas_fill(ui->canvas, bar, color, 0.25f);
    bar.width *= fminf(1, health);
    canvas_fill(ui->canvas, bar, color, 1);
    draw_pointer_to(ui, camera, world, at);
}

void goal_marks_draw(const Ui *ui, Camera camera, const World *world)
{
    if (world->state.outcome != OUTCOME_PLAYING)
        return;
    if (goal_of(world) == WAVE_GATES)
        draw_goal_gate(ui, camera, world);
    if (goal_escorted(world).pool)
        draw_escorted(ui, camera, world, goal_escorted(world));
}
