#include "view/scene/props.h"

#include "sim/courses.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/upgrades.h"
#include "ui/diagram.h"
#include "view/icons.h"
#include "view/livery.h"
#include "view/scene/bosses.h"
#include "view/scene/dangers.h"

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
                Segment line = {camera_to_screen(camera, sa_add(wall->line.from, shift)),
                                camera_to_screen(camera, sa_add(wall->line.to, shift))};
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
        for (int side = -1; side <= 1; side += 2)
            canvas_line(ui->canvas, tip, polar(tip, way + 128 * (float)side, 13 * ui->unit),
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
    for (int side = -1; side <= 1; side += 2)
        canvas_line(ui->canvas, tip,
                    polar(tip, sa_heading(way) + 140 * (float)side, size * ui->unit),
                    (Pen){ui->theme->good, alpha, 2.4f * ui->unit, 0, BLEND_LIGHTEN});
}

static void draw_pointer_to(const Ui *ui, Camera camera, const World *world, sa_vec2 place)
{
    FOR_EACH_PLAYER (player, world)
        if (!player->is_out)
            draw_pointer(ui, camera, world, player->body, place);
}

static Segment on_screen(Camera camera, Segment line, sa_vec2 shift)
{
    return (Segment){camera_to_screen(camera, sa_add(line.from, shift)),
                     camera_to_screen(camera, sa_add(line.to, shift))};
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

/* Upgrade gates. */

enum {
    OPENING_TICKS = 24,
    /* After a boss's wave, the gates wait this many ticks to appear, so that its death can be seen.
     * No gate can be taken that soon. */
    TICKS_FOR_A_BOSS = 84,
    TICKS_FOR_A_LOOP = 54, /* The same, for the loop that has met a goal. */
    GATE_CHEVRONS = 3,
    CURTAIN_STRIPS = 10
};

/* In UI units: the gap between a gate and the card that describes its upgrade, the card's height,
 * the size of the icon on it, and how far the light and arrows reach in front of the gate. */
static const float CARD_GAP = 24, CARD_HEIGHT = 158, PICTURE = 60, GATE_APPROACH = 66;

/* As shares of the arena's width: the width of an upgrade's card, and the greatest of a small one.
 */
static const float CARD_WIDTH = 0.265f, WIDEST_SMALL_CARD = 0.4f;

/* In UI units: the gap before a small card, the size of its icon, and the least height of an arena
 * whose cards are not small. */
static const float SMALL_CARD_GAP = 12, SMALL_PICTURE = 40, LEAST_FOR_FULL_CARDS = 440;

static int ticks_before_gates(const World *world)
{
    if (!world->state.between_waves)
        return 0;
    if (boss_of_wave(world))
        return TICKS_FOR_A_BOSS;
    return world_wave(world)->goal == WAVE_LOOP && world->state.wave_cleared ? TICKS_FOR_A_LOOP : 0;
}

float gates_opening(const World *world, float blend)
{
    int age = shown_chooser(world)->choice.age - ticks_before_gates(world);
    float left = 1 - clamp(((float)age + blend) / OPENING_TICKS, 0, 1);
    return 1 - left * left;
}

/* Returns the colour of the upgrade behind one of the cards' gates, or the colour of text if it
 * gives the ships upgrades of different colours. */
static Rgb gate_color(const Theme *theme, const World *world, int gate)
{
    const Choice *shown = &shown_chooser(world)->choice;
    const Upgrade *upgrades = world->arena->upgrades;
    FOR_EACH_PLAYER (player, world)
        if (player->choice.count == shown->count &&
            upgrades[player->choice.upgrades[gate]].color != upgrades[shown->upgrades[gate]].color)
            return theme->text;
    return upgrade_icon_color(theme, &upgrades[shown->upgrades[gate]]);
}

void gates_light_floor(Mesh *mesh, Look look, const World *world)
{
    const Choice *choice = &shown_chooser(world)->choice;
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = segment_at(choice->gates[i], 0.5f);
        Rgb color = gate_color(look_theme(look), world, i);
        mesh_tint(mesh, middle, 10,
                  rgb_mix(0, color, 0.45f * gates_opening(world, 0) * look_strength(look)));
        mesh_push(mesh,
                  (MeshPush){middle, 8, -0.012f * gates_opening(world, 0) * look_bending(look)});
    }
}

/* Returns the heading on the screen on which the ship passes through the gates, coming from where
 * it was when they opened. */
static float way_through(Camera camera, const World *world)
{
    return camera_heading(
        camera, 2 * shown_chooser(world)->choice.gates[0].from.y > world->arena->height ? 180 : 0);
}

bool gates_have_small_cards(const Ui *ui, Camera camera)
{
    return ui->compact &&
           (camera.is_turned || camera.box.height < LEAST_FOR_FULL_CARDS * ui->plain_unit);
}

static sa_vec2 gate_middle(const World *world, int gate)
{
    return segment_at(shown_chooser(world)->choice.gates[gate], 0.5f);
}

/* Returns a box whose near side is `gap` pixels behind a place in the row of gates, or in front of
 * it if that is negative. `size` is along the row and across it. */
static Box beside_gates(Camera camera, const World *world, sa_vec2 place, float gap, sa_vec2 size)
{
    const sa_vec2 middle = polar(camera_to_screen(camera, place), way_through(camera, world),
                                 gap + copysignf(size.y / 2, gap));
    size = camera.is_turned ? sa_vec(size.y, size.x) : size;
    return (Box){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

Box gates_card(const Ui *ui, Camera camera, const World *world, int gate)
{
    const float y = shown_chooser(world)->choice.gates[gate].from.y;
    const float beyond = fminf(y, world->arena->height - y) * camera.scale;
    const bool is_small = gates_have_small_cards(ui, camera);
    const float gap = (is_small ? SMALL_CARD_GAP : CARD_GAP) * ui->plain_unit;
    float depth = beyond - gap - (is_small ? 1.0f : 4.0f) * ui->plain_unit;
    if (!camera.is_turned)
        depth = fminf(depth, CARD_HEIGHT * ui->plain_unit);
    if (!is_small)
        return beside_gates(camera, world, gate_middle(world, gate), gap,
                            sa_vec(CARD_WIDTH * camera_extent(camera).x,
                                   fmaxf(depth, 2 * PICTURE * ui->plain_unit)));

    /* Small cards share the arena's whole width, so the outer ones reach out beyond their gates. */
    const float count = (float)shown_chooser(world)->choice.count;
    const float share = fminf(WIDEST_SMALL_CARD, 1 / count);
    const float x = world->arena->width * (0.5f + share * ((float)gate - (count - 1) / 2));
    return beside_gates(camera, world, sa_vec(x, y), gap,
                        sa_vec(share * camera_extent(camera).x - 3 * ui->plain_unit, depth));
}

/* Returns the room for an upgrade's icon and its notes. */
static Box picture_box(const Ui *ui, Camera camera, const World *world, int gate)
{
    Box box = box_inset(gates_card(ui, camera, world, gate), 4 * ui->plain_unit);
    box.height = PICTURE * ui->plain_unit;
    if (!gates_have_small_cards(ui, camera))
        return box;
    const sa_vec2 size = camera.is_turned ? sa_vec(box.height, 0.48f * camera.box.width)
                                          : sa_vec(CARD_WIDTH * camera.box.width, box.height);
    return beside_gates(camera, world, gate_middle(world, gate),
                        -(camera.is_turned ? 0.75f : 0.6f) * GATE_APPROACH * ui->plain_unit, size);
}

/* Returns the width of the room for an upgrade's icon. */
static float icon_width(const Ui *ui, Camera camera)
{
    return (gates_have_small_cards(ui, camera) ? SMALL_PICTURE : PICTURE) * ui->plain_unit;
}

Box gates_words(const Ui *ui, Camera camera, const World *world, int gate)
{
    Box box = box_inset(gates_card(ui, camera, world, gate), 4 * ui->plain_unit);
    if (!gates_have_small_cards(ui, camera))
        ui_take(ui, &box, PICTURE * ui->plain_unit / ui->unit);
    return box;
}

Box gates_notes(const Ui *ui, Camera camera, const World *world, int gate)
{
    const Upgrade *upgrade = &world->arena->upgrades[shown_chooser(world)->choice.upgrades[gate]];
    if (world->arena->slots == 0 || upgrade->is_fixed)
        return (Box){0};
    const Box box = picture_box(ui, camera, world, gate);
    const float icon = icon_width(ui, camera) + 8 * ui->plain_unit;
    return (Box){box.x + icon, box.y, box.width - icon, box.height};
}

/* Draws one gate: a beam between two posts, with light and moving chevrons on the side from which
 * the ship comes. */
static void draw_gate(const Ui *ui, Segment gate, float way, Pen pen, float time)
{
    float unit = ui->unit;
    float step = GATE_APPROACH * unit / CURTAIN_STRIPS;
    for (int i = 0; i < CURTAIN_STRIPS && !ui->flat; i++) {
        const sa_vec2 a = polar(gate.from, way, -step * (float)i),
                      b = polar(gate.to, way, -step * (float)(i + 1));
        float light = 1 - (float)i / CURTAIN_STRIPS;
        canvas_fill(ui->canvas,
                    (Box){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)},
                    pen.color, 0.26f * pen.alpha * light * light);
    }
    canvas_line(ui->canvas, gate.from, gate.to, pen);
    for (int end = 0; end < 2; end++) {
        sa_vec2 post = end ? gate.to : gate.from;
        Pen bright = {pen.color, 1, 6 * unit, 0, BLEND_LIGHTEN};
        canvas_line(ui->canvas, polar(post, way, 12 * unit), polar(post, way, -16 * unit), bright);
        bright.width = 2 * unit;
        canvas_line(ui->canvas, polar(post, way, -16 * unit),
                    polar(polar(post, way, -0.7f * GATE_APPROACH * unit),
                          sa_bearing(gate.from, gate.to), (end ? 14.0f : -14.0f) * unit),
                    bright);
    }
    for (int i = 0; i < GATE_CHEVRONS; i++) {
        float along = fmodf(time / 70 + (float)i / GATE_CHEVRONS, 1);
        sa_vec2 tip = polar(segment_at(gate, 0.5f), way, -GATE_APPROACH * unit * (1 - along));
        for (int side = -1; side <= 1; side += 2)
            canvas_line(
                ui->canvas, tip, polar(tip, way + 122 * (float)side, 20 * unit),
                (Pen){pen.color, pen.alpha * sa_sin(180 * along), 2.6f * unit, 0, BLEND_LIGHTEN});
    }
}

/* A ship that has a different number of gates has them in other places, and in its own colour. */
static void draw_odd_gates(const Ui *ui, Camera camera, const World *world, float time)
{
    FOR_EACH_PLAYER (player, world) {
        const Choice *choice = &player->choice;
        for (int i = 0; choice->count != shown_chooser(world)->choice.count && i < choice->count;
             i++)
            draw_gate(
                ui, on_screen(camera, choice->gates[i], sa_vec(0, 0)), way_through(camera, world),
                (Pen){livery_color(ui->theme, player->body), choice_is_ready(player) ? 1 : 0.25f,
                      3 * ui->unit, ui_glow(ui, 12), BLEND_LIGHTEN},
                time);
    }
}

void gates_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &shown_chooser(world)->choice;
    float opening = gates_opening(world, ui->blend);
    float time = (float)choice->age + ui->blend;
    if (opening == 0)
        return;
    draw_odd_gates(ui, camera, world, time);
    for (int i = 0; i < choice->count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[choice->upgrades[i]];
        Segment gate = {camera_to_screen(camera, choice->gates[i].from),
                        camera_to_screen(camera, choice->gates[i].to)};
        Pen pen = {gate_color(ui->theme, world, i),
                   choice_is_ready(shown_chooser(world)) ? 1 : 0.25f, 3 * ui->unit, ui_glow(ui, 12),
                   BLEND_LIGHTEN};
        draw_gate(ui, gate, way_through(camera, world), pen, time);
        Box card = gates_card(ui, camera, world, i);
        ui_panel(ui, card, rgb_mix(ui->theme->outside, pen.color, 0.6f), opening);
        if (world->state.player_count > 1)
            continue;
        bool has_notes = gates_notes(ui, camera, world, i).width > 0;
        const Box picture = picture_box(ui, camera, world, i);
        const float width = icon_width(ui, camera);
        float x = has_notes ? picture.x + width / 2 + 4 * ui->unit : box_centre(picture).x;
        upgrade_icon_draw(ui, upgrade, sa_vec(x, box_centre(picture).y + 2 * ui->unit),
                          0.82f * width * opening);
    }
}
