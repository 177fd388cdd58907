#include "view/scene/props.h"

#include "sim/edges.h"
#include "sim/rules/checkpoints.h"
#include "ui/diagram.h"

enum {
    MAX_SHOWN = 16,
    CHECKPOINT_CHEVRONS = 3,
    LIGHTING_TICKS = 10,
    FADING_TICKS = 24
};

static const float CHECKPOINT_APPROACH = 44, CHECK = 6, DOT_SPACING = 9; /* in units */

static void draw_posts(const Ui *ui, Segment gate, float radius, Pen pen)
{
    canvas_disc(ui->canvas, gate.from, radius * ui->unit, pen);
    canvas_disc(ui->canvas, gate.to, radius * ui->unit, pen);
}

/* The last is chequered. */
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

/* They run in from the side that the ship is on. */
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
        for (int side = -1; side <= 1; side += 2)
            canvas_line(ui->canvas, tip, polar(tip, way + 128 * (float)side, 13 * ui->unit),
                        (Pen){pen.color, 0.8f * pen.alpha * sa_sin(180 * along), 2 * ui->unit, 0,
                              BLEND_LIGHTEN});
    }
}

static void draw_checkpoint(const Ui *ui, Segment gate, const World *world, int index)
{
    const WorldState *state = &world->state;
    const Pool *ship = world_ship(world);
    const Theme *theme = ui->theme;
    int ahead = index - state->checkpoints_passed;
    float age = (float)(state->tick - state->checkpoint_tick) + ui->blend;
    bool is_last = index == world->arena->checkpoint_count - 1;
    Pen pen = {theme->dim, 0.45f, ui->unit, 0, BLEND_LIGHTEN};
    if (ahead < 0) {
        pen = (Pen){theme->good, fmaxf(0, 1 - age / FADING_TICKS), 2 * ui->unit, 0, BLEND_LIGHTEN};
    } else if (ahead == 0) {
        float lit = index == 0 ? 1 : fminf(1, age / LIGHTING_TICKS);
        pen = (Pen){theme->good, 1, (1.5f + 2 * lit) * ui->unit, ui_glow(ui, 14 * lit),
                    BLEND_LIGHTEN};
        sa_vec2 middle = segment_at(checkpoint_line(&world->arena->checkpoints[index]), 0.5f);
        draw_chevrons(ui, gate,
                      edges_offset(world->arena, ship->kind->edges, pool_position(ship, 0), middle),
                      pen, (float)state->tick + ui->blend);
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

/* Beside the ship, so that a checkpoint across a seam or out of sight can be found. */
static void draw_pointer_to_checkpoint(const Ui *ui, Camera camera, const World *world,
                                       Segment line)
{
    const float near = 130, apart = 30, size = 6; /* in units */
    const Pool *ship = world_ship(world);
    sa_vec2 at = sa_sub(pool_position(ship, 0), sa_scale(pool_step(ship, 0), 1 - ui->blend));
    sa_vec2 way = edges_offset(world->arena, ship->kind->edges, at, segment_at(line, 0.5f));
    float alpha = clamp(sa_length(way) * camera.scale / (near * ui->unit) - 0.6f, 0, 0.9f);
    sa_vec2 tip = polar(camera_to_screen(camera, at), sa_heading(way), apart * ui->unit);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(ui->canvas, tip,
                    polar(tip, sa_heading(way) + 140 * (float)side, size * ui->unit),
                    (Pen){ui->theme->good, alpha, 1.8f * ui->unit, 0, BLEND_LIGHTEN});
}

static Segment on_screen(Camera camera, Segment line, sa_vec2 shift)
{
    return (Segment){camera_to_screen(camera, sa_add(line.from, shift)),
                     camera_to_screen(camera, sa_add(line.to, shift))};
}

void checkpoints_draw(const Ui *ui, Camera camera, const World *world)
{
    const Arena *arena = world->arena;
    int passed = world->state.checkpoints_passed;
    int copies = world_ship(world)->kind->edges == EDGES_WRAP;
    for (int index = passed + MAX_SHOWN; index >= passed - 1; index--) {
        if (index < 0 || index >= arena->checkpoint_count)
            continue;
        Segment line = checkpoint_line(&arena->checkpoints[index]);
        for (int row = -copies; row <= copies; row++)
            for (int column = -copies; column <= copies; column++)
                draw_checkpoint(
                    ui,
                    on_screen(camera, line,
                              sa_vec((float)column * arena->width, (float)row * arena->height)),
                    world, index);
    }
    if (checkpoint_next(world) && world->state.outcome == OUTCOME_PLAYING)
        draw_pointer_to_checkpoint(ui, camera, world, checkpoint_line(checkpoint_next(world)));
}

void checkpoints_draw_route(const Ui *ui, Camera camera, const World *world,
                            const ShortestLine *line)
{
    float spacing = DOT_SPACING * ui->plain_unit / camera.scale;
    float along = 0;
    for (int leg = 0; leg < line->count; leg++) {
        int ahead = leg - world->state.checkpoints_passed;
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
