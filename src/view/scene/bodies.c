#include "view/scene/bodies.h"

#include "render/camera.h"
#include "sim/world.h"
#include "ui/diagram.h"
#include "ui/ui.h"
#include "view/livery.h"
#include "view/scene/bosses.h"
#include "view/scene/crowd.h"
#include "view/scene/dangers.h"
#include "view/scene/figure.h"
#include "view/scene/fittings.h"

enum {
    CHEVRONS = 4,
    TICKS_PER_CHEVRON = 22
};

/* The chevrons that warn of a kind with `pour` are lengthened by the distance that its bodies fly
 * in this many ticks. */
static const float TICKS_AHEAD = 26;

/* Warns that a stream of bodies is about to pour in. A ring counts down, and chevrons show the
 * direction. They run further for a faster kind. */
static void draw_stream_warning(const Ui *ui, Camera camera, const Kind *kind,
                                const SpawnWarning *warning, Pen pen)
{
    sa_vec2 at = camera_to_screen(camera, warning->at);
    float heading = camera_heading(camera, warning->heading);
    float left = (float)warning->ticks_left - ui->blend;
    float length = 60 * ui->unit + TICKS_AHEAD * kind->speed.high * camera.scale;
    pen.width = 2.6f * ui->unit;
    pen.alpha = 1;
    canvas_arc(ui->canvas, at, 16 * ui->unit, 0, 360 * left / (float)kind->warning, pen);
    for (int i = 0; i < CHEVRONS; i++) {
        float out = ((float)i + 1 - fmodf(left / TICKS_PER_CHEVRON, 1)) / CHEVRONS;
        sa_vec2 tip = polar(at, heading, 20 * ui->unit + out * length);
        pen.alpha = sa_sin(180 * out);
        diagram_chevron(ui, tip, heading, 130, 20 * ui->unit, pen);
    }
}

/* In a crowd, a kind with at most MAX_ALWAYS_FIGURES bodies is still drawn in full. Bodies that
 * would cover the screen more than MAX_SCREENFULS times are drawn as a crowd, however few they
 * are. */
enum {
    MAX_ALWAYS_FIGURES = 8,
    MAX_SCREENFULS = 100
};

/* The shape of a livery is drawn as if the ship's radius were at least this many UI units. */
static const float SMALLEST_LIVERY = 4;

static const Rgb SHIP_LIGHT = 0x14283a;

/* How fast a body that has spun out is drawn turning, in degrees a tick. */
static const float DEGREES_OF_TUMBLE = 17;

/* Draws a figure. Where the arena wraps, a figure that crosses the border is drawn on the opposite
 * side too. */
static void draw_with_copies(const Ui *ui, Camera camera, Figure figure)
{
    figure_draw(ui, figure);
    if (figure.kind->edges != EDGES_WRAP)
        return;
    Box near = box_inset(camera.box, -figure_reach(ui, figure));
    sa_vec2 home = figure.at;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            figure.at = sa_add(
                home, sa_vec((float)column * camera.box.width, (float)row * camera.box.height));
            if ((row || column) && box_holds(near, figure.at))
                figure_draw(ui, figure);
        }
    }
}

/* Returns how far through the last tick to draw the bodies. Once the game is over, they stay at its
 * end. */
static float blend_of(const Ui *ui, const World *world)
{
    return world->state.outcome == OUTCOME_PLAYING ? ui->blend : 1;
}

/* Returns the clock for animations, in ticks. It wraps round, so that a float holds it exactly. */
static float clock_of(const Scene *scene)
{
    return (float)(scene->ticks_alive % (1 << 20));
}

/* Returns a body's colour. It pulses during the last two seconds before the body vanishes. */
static Rgb color_of(const Ui *ui, Rgb color, const Pool *pool, int index)
{
    bool leaving = pool->ticks_left && pool->ticks_left[index] < 2 * TICKS_PER_SECOND;
    return rgb_mix(color, ui->theme->ground,
                   leaving ? 0.4f + 0.35f * sa_sin((float)pool->ticks_left[index] * 15) : 0);
}

static Figure figure_of(const Scene *scene, const Ui *ui, Camera camera, const World *world,
                        const Pool *pool, int index)
{
    float blend = blend_of(ui, world);
    float heading = camera_heading(camera, heading_between_ticks(pool, index, blend));
    bool spinning = pool->spin && !world->state.spin_off && !world->state.ai_off;
    float spin_to_come = spinning ? pool->spin[index] * (1 - blend) : 0;
    const int livery = livery_of_body(world, pool, index);
    Rgb color = color_of(ui,
                         livery_color_or(ui->theme, world, livery,
                                         look_color(scene->look, world->arena, pool->kind)),
                         pool, index);
    /* A spun hunter that has a livery is a danger to the other ships, and must not look harmless.
     */
    const bool looks_spun = pool_is_spun(pool, index) && livery == NO_PLAYER;
    if (pool->kind->recovery > 0 && world->state.tick < pool->recovered_at[index])
        color = rgb_mix(color, ui->theme->outside, 0.18f);
    if (pool_is_spun(pool, index)) {
        /* The tumble is worked out from the ticks that are left, so the body points along its true
         * heading just as it recovers. */
        heading += DEGREES_OF_TUMBLE * ((float)pool->spun[index] - blend);
        color = looks_spun ? ui->theme->good : color;
    }
    const Sheet *sheet = &scene->sheets[pool - world->pools];
    return (Figure){
        .kind = pool->kind,
        .at = camera_to_screen(camera, body_between_ticks(pool, index, blend)),
        .id = pool->id[index],
        .heading = heading,
        .facing =
            pool->facing ? camera_heading(camera, pool->facing[index] - spin_to_come) : heading,
        .scale = camera.scale * (1 - scene->fade_out),
        .radius = pool_radius(pool, index) * camera.scale * (1 - scene->fade_out),
        .color = color,
        .health = pool->health ? (float)pool->health[index] / (float)pool->kind->health : 1,
        .time = clock_of(scene),
        .spun = looks_spun,
        .is_prey = arena_is_versus(world->arena) && pool_is_prey(pool),
        .is_liveried = livery != NO_PLAYER,
        .hostile = pool->team && pool->team[index] == TEAM_ENEMY,
        .sheet = sheet->level_count > 0 ? sheet : NULL,
        .opening = pool->opening && pool->opening[index] > 0
                       ? clamp((float)(pool->recovered_at[index] - world->state.tick) /
                                   (float)(pool->kind->recovery + 1),
                               0.01f, 1)
                       : 0,
    };
}

/* Draws the rings round the ship, which show the time that its multiplier has left, its guard, and
 * that it can ram. */
static void draw_rings(const Ui *ui, Figure ship, const World *world, const Player *player)
{
    float radius = ship.radius + 19 * ui->unit;
    if (world->arena->impact && !ui->flat && ship.kind->shield == 0)
        canvas_ring(ui->canvas, ship.at, radius,
                    (Pen){livery_color_or(ui->theme, world, player->body, ui->theme->text),
                          world->state.player_count > 1 ? 0.6f : 0.3f, 0.8f * ui->unit, 0,
                          BLEND_LIGHTEN});
    if (world->has_spin_outs && player->multiplier > 1) {
        float left = 1 - (float)(world->state.tick - player->multiplier_changed) /
                             (float)world->arena->multiplier_time;
        canvas_arc(ui->canvas, ship.at, radius, 0, 360 * clamp(left, 0, 1),
                   (Pen){ui->theme->accent, 1, 1.8f * ui->unit, 0, BLEND_LIGHTEN});
    }
    if (player->guarded)
        canvas_ring(ui->canvas, ship.at, radius - 4 * ui->unit, figure_pen(ui, ui->theme->good, 1));
    if (player_rams(world, player))
        canvas_arc(ui->canvas, ship.at, radius, ship.heading - 80, 160,
                   figure_pen(ui, ui->theme->text, 3));
}

/* Returns the kind to draw a ship as. One of several has the shape of its livery, at the size of
 * the shape that the arena gives it. */
static Kind liveried_kind(const Ui *ui, Camera camera, const World *world, const Player *player)
{
    Kind kind = *world_ship(world)->kind;
    if (world->state.player_count == 1)
        return kind;
    float size = 0.5f;
    for (int i = 0; i < kind.outline.count; i++)
        size = clamp(kind.outline.corners[i].reach / 2.5f, size, 1.15f);
    size = fmaxf(size, SMALLEST_LIVERY * ui->unit /
                           fmaxf(1, body_radius(player_ship(world, player)) * camera.scale));
    kind.outline = *livery_outline(player->body);
    for (int i = 0; i < kind.outline.count; i++)
        kind.outline.corners[i].reach *= size;
    return kind;
}

/* A circle or a sprite is the same for every ship, so it gets a badge. In the classic look that is
 * the ship's number, on the ship itself. */
static void draw_badge(const Ui *ui, Figure figure, int ship)
{
    if (ui->flat)
        livery_icon_draw(ui, ship, figure.at, 0, fmaxf(1.18f * figure.radius, 10 * ui->unit));
    else if (figure.sheet)
        livery_icon_draw(ui, ship, polar(figure.at, 45, figure.radius + 19 * ui->unit), 0,
                         8 * ui->unit);
}

static bool is_flying(const World *world, const Player *player)
{
    return player->lives != 0 && !player->is_out && arena_has_ship(world->arena);
}

static void draw_player(const Scene *scene, const Ui *ui, Camera camera, const World *world,
                        const Player *player)
{
    if (!is_flying(world, player))
        return;
    const Kind kind = liveried_kind(ui, camera, world, player);
    Figure figure = figure_of(scene, ui, camera, world, world_ship(world), player->body);
    figure.kind = &kind;
    figure_draw_shadow(ui, figure);
    if (scene->fade_out == 0)
        fittings_draw(ui, figure, world, player);
    draw_with_copies(ui, camera, figure);
    if (scene->fade_out > 0)
        return;
    if (world->state.player_count > 1)
        draw_badge(ui, figure, player->body);
    draw_rings(ui, figure, world, player);
    ammunition_draw(ui, figure, world, player);

    if (arena_is_versus(world->arena))
        lives_draw(ui, figure, world, player);
    border_draw_peril(ui, camera, figure.at, world, player);
    if (player_is_safe(world, player) && world->state.match.phase != ROUND_OVER) {
        float left =
            (float)(player->safe_through - world->state.tick) / (float)(figure.kind->grace + 1);
        canvas_arc(ui->canvas, figure.at, figure.radius + 12 * ui->unit, 0, 360 * left,
                   ui_pen(ui, ui->theme->text, 1.2f));
    }
}

static void light_player(Scene *scene, const Ui *ui, Camera camera, const World *world,
                         const Player *player)
{
    if (!is_flying(world, player))
        return;
    const Kind kind = liveried_kind(ui, camera, world, player);
    Figure figure = figure_of(scene, ui, camera, world, world_ship(world), player->body);
    figure.kind = &kind;
    figure_draw_light(ui, figure, 1);
    if (world->arena->impact)
        bloom_add_light(&scene->bloom,
                        (PointLight){figure.at, 70 * ui->unit,
                                     rgb_mix(0, SHIP_LIGHT, look_strength(scene->look))});
}

/* Returns whether the bodies of a role are so large and so many that drawing each in full would
 * make a frame take seconds. */
static bool is_too_much_paint(const Ui *ui, Camera camera, const World *world, Role role)
{
    float screen = ui->screen.width * ui->screen.height;
    float painted = 0;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        float side = kind->radius.high * camera.scale * (kind->sprite[0] ? kind->sprite_size : 2);
        painted += kind->role == role ? (float)pool->count * fminf(side * side, screen) : 0;
    }
    return painted > MAX_SCREENFULS * screen;
}

static void draw_role(Scene *scene, const Ui *ui, Camera camera, const World *world, Role role,
                      BodyPass pass)
{
    int total = count_outside_flocks(world, role);
    bool as_stamps = is_drawn_as_crowd(total) || is_too_much_paint(ui, camera, world, role);
    FOR_EACH_POOL (pool, world) {
        bool is_crowd = as_stamps && pool->count > MAX_ALWAYS_FIGURES;
        if (pool->kind->role != role || pool->count == 0 ||
            kind_is_flock(world->arena, pool->kind) || is_crowd != (pass == PASS_CROWDS) ||
            (pass == PASS_SPRITES && !pool->kind->sprite[0]))
            continue;
        if (is_crowd)
            crowd_draw(&scene->crowds, ui, &scene->bloom,
                       (CrowdLayer){pool, world->kernels, world->workers,
                                    look_color(scene->look, world->arena, pool->kind), camera,
                                    blend_of(ui, world), .flat = ui->flat},
                       total);
        else if (pass == PASS_LIGHTS)
            for (int i = 0; i < pool->count; i++)
                figure_draw_light(
                    ui, figure_of(scene, ui, camera, world, pool, i),
                    clamp(powf(MAX_ALWAYS_FIGURES / (float)pool->count, 0.25f), 0, 1));
        else
            for (int i = 0; i < pool->count; i++)
                draw_with_copies(ui, camera, figure_of(scene, ui, camera, world, pool, i));
    }
}

/* Whether a kind is a boss, a hunter or a gunner, in an arena with `impact`. */
static bool is_menace(const Arena *arena, const Kind *kind)
{
    return arena->impact && kind->role == ROLE_CHASER &&
           (kind->boss || kind->spin_out > 0 || kind->weapon.index != NO_KIND);
}

static void draw_flocks(const Scene *scene, const Ui *ui, Camera camera, const World *world)
{
    const OpenLoop *open = open_loop_nearest(scene->open_loops, world);
    FOR_EACH_POOL (pool, world)
        if (pool->count > 0 && kind_is_flock(world->arena, pool->kind))
            flock_draw(ui, (Flock){pool, look_color(scene->look, world->arena, pool->kind), camera,
                                   blend_of(ui, world), clock_of(scene), 1 - scene->fade_out,
                                   open->nearness > 0 ? &open->inside : NULL, world});
}

/* Marks each place where a body is about to appear, with a ring that shrinks as the time runs
 * out. */
static void draw_spawn_warnings(Look look, const Ui *ui, Camera camera, const World *world)
{
    const bool among_flocks = flocks_are_alive(world);
    for (const SpawnWarning *warning = world->state.spawn_warnings;
         warning < world->state.spawn_warnings + world->state.spawn_warning_count; warning++) {
        const Kind *kind = &world->arena->kinds[warning->kind];
        float left = (float)warning->ticks_left / (float)kind->warning;
        float radius = kind->radius.high * camera.scale + 22 * left * ui->unit;
        sa_vec2 at = camera_to_screen(camera, warning->at);
        Pen pen = {look_color(look, world->arena, kind), 0.95f - 0.5f * left, ui->unit, 0,
                   BLEND_LIGHTEN};
        /* The warning of a hunter or a gunner is bolder and has a dark edge, and so is that of any
         * chaser that might appear inside a flock. */
        bool is_bold = kind->role == ROLE_CHASER && !kind_pours(kind) &&
                       (among_flocks || is_menace(world->arena, kind));
        if (is_bold) {
            pen.width *= 2.2f;
            pen.alpha = 1 - 0.2f * left;
            canvas_ring(ui->canvas, at, radius, (Pen){ui->theme->outside, 0.75f, 3.5f * pen.width});
        }
        for (int i = 0; i < 4; i++)
            canvas_arc(ui->canvas, at, radius, 90 * (float)i + 180 * left, 50, pen);
        canvas_disc(ui->canvas, at, 1.3f * pen.width, pen);
        if (kind_pours(kind))
            draw_stream_warning(ui, camera, kind, warning, pen);
        if (kind->boss)
            boss_draw_warning(ui, at, pen.color, left);
    }
}

/* Draws what lies under the bodies: the decorations of bosses, and a pool of light under each boss,
 * hunter and gunner. */
static void draw_decor_and_lights(Scene *scene, const Ui *ui, Camera camera, const World *world)
{
    /* Leave the other half of the lights for explosions. */
    const int most_lights = MAX_POINT_LIGHTS / 2;
    Ui still = *ui;
    still.blend = blend_of(ui, world);
    boss_tail_draw(&scene->tail, &still, camera, world);
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        bool shines = is_menace(world->arena, kind);
        if ((!shines && kind->mantle == MANTLE_NONE) || pool->count > most_lights)
            continue;
        for (int i = 0; i < pool->count; i++) {
            Figure figure = figure_of(scene, ui, camera, world, pool, i);
            boss_decor_draw(ui, world->arena, figure);
            if (shines && scene->bloom.light_count < most_lights)
                bloom_add_light(
                    &scene->bloom,
                    (PointLight){figure.at, (kind->boss ? 210.0f : 80.0f) * ui->unit,
                                 rgb_mix(0, figure.color, 0.13f * look_strength(scene->look))});
        }
    }
}

static void draw_ships_that_are_out(const Scene *scene, const Ui *ui, Camera camera,
                                    const World *world)
{
    const bool is_versus = arena_is_versus(world->arena);
    FOR_EACH_PLAYER (player, world)
        if (player->is_out && scene->fade_out == 0 && (is_versus || player->lives > 0))
            (is_versus ? wreckage_draw : beacon_draw)(
                ui, figure_of(scene, ui, camera, world, world_ship(world), player->body), world,
                player);
}

static void draw_owners_of_hunters(const Scene *scene, const Ui *ui, Camera camera,
                                   const World *world)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; pool->spun && pool->count <= MAX_ALWAYS_FIGURES && i < pool->count; i++)
            if (livery_of_body(world, pool, i) != NO_PLAYER && scene->fade_out == 0)
                owner_mark_draw(ui, figure_of(scene, ui, camera, world, pool, i),
                                livery_of_body(world, pool, i));
}

/* The roles are drawn in order of danger, so that a harmless body never hides a harmful one. */
void bodies_draw(Scene *scene, const Ui *ui, Camera camera, const World *world, BodyPass pass)
{
    static const Role ORDER[] = {ROLE_PICKUP, ROLE_ALLY, ROLE_CHASER, ROLE_SHOT};
    if (scene->fade_out >= 1 || (pass == PASS_SPRITES && ui->flat))
        return;
    if (pass == PASS_CROWDS && !ui->flat)
        draw_decor_and_lights(scene, ui, camera, world);
    if (pass == PASS_FLOCKS) {
        draw_flocks(scene, ui, camera, world);
        return;
    }
    if (pass == PASS_FIGURES) {
        draw_ships_that_are_out(scene, ui, camera, world);
        draw_spawn_warnings(scene->look, ui, camera, world);
    }
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        draw_role(scene, ui, camera, world, ORDER[i], pass);
    if (pass == PASS_FIGURES && arena_is_versus(world->arena))
        draw_owners_of_hunters(scene, ui, camera, world);
    FOR_EACH_PLAYER (player, world) {
        if (pass == PASS_LIGHTS)
            light_player(scene, ui, camera, world, player);
        if (pass == PASS_FIGURES || (pass == PASS_SPRITES && world_ship(world)->kind->sprite[0]))
            draw_player(scene, ui, camera, world, player);
    }
}

static bool must_stay_clear(const World *world, const Pool *pool, int index)
{
    if (pool == world_ship(world))
        return arena_has_ship(world->arena) && world->state.players[index].lives > 0;
    return pool_is_harmful(pool, index) ||
           (arena_is_versus(world->arena) && pool_owner(pool, index));
}

void bodies_find_clear_zones(ClearZones *clear_zones, const Ui *ui, Camera camera,
                             const World *world)
{
    clear_zones->count = 0;
    clear_zones->starts_with_ship = must_stay_clear(world, world_ship(world), 0);
    FOR_EACH_POOL (pool, world) {
        if (clear_zones->count + pool->count > MAX_CLEAR_ZONES ||
            kind_is_flock(world->arena, pool->kind))
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (!must_stay_clear(world, pool, i))
                continue;
            clear_zones->list[clear_zones->count].centre =
                camera_to_screen(camera, body_between_ticks(pool, i, blend_of(ui, world)));
            clear_zones->list[clear_zones->count++].radius = pool_radius(pool, i) * camera.scale;
        }
    }
}
