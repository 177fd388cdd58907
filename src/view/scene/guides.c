#include "view/scene/guides.h"

#include "sim/edges.h"
#include "sim/habits.h"
#include "sim/ship_control.h"
#include "ui/diagram.h"
#include "view/explain.h"
#include "view/livery.h"
#include "view/scene/figure.h"

/* The guides that an arena asks for, the wind and the pointer. */

enum {
    MAX_RANGES_SHOWN = 20 /* The range is drawn for at most this many allies of each kind. */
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
    diagram_dashes(
        ui, from, sa_add(from, camera_vector(camera, sa_scale(lesson_offset(world), camera.scale))),
        diagram_faint(ui, ui->theme->accent, 0.45f));
}

/* Draws the ship's velocity with its x and y parts. The arrow is enlarged to be readable, and is
 * shown even while the ship stands still. */
static void draw_parts(const Ui *ui, Camera camera, const World *world)
{
    Body player = {world_ship(world), world->shown_player};
    sa_vec2 from = on_screen(ui, camera, player);
    sa_vec2 tip = polar(from, camera_heading(camera, player.pool->heading[world->shown_player]),
                        fminf(110, 50 + 25 * player.pool->speed[world->shown_player]) * ui->unit);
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

static void draw_aim_of(const Ui *ui, Camera camera, const World *world, const Player *player)
{
    Pool *ship = world_ship(world);
    sa_vec2 from = on_screen(ui, camera, player_ship(world, player));
    float heading = camera_heading(camera, heading_between_ticks(ship, player->body, ui->blend));
    Rgb color = livery_color_or(ui->theme, world, player->body,
                                look_color_in(ui->theme, world->arena, ship->kind));
    for (int i = 2; i < 26; i++)
        canvas_line(ui->canvas, polar(from, heading, (float)i * 14 * ui->unit),
                    polar(from, heading, ((float)i * 14 + 6) * ui->unit),
                    diagram_faint(ui, color, 0.5f - (float)i / 56));
}

static void draw_aim(const Ui *ui, Camera camera, const World *world)
{
    FOR_EACH_PLAYER (player, world)
        if (!player->is_out)
            draw_aim_of(ui, camera, world, player);
}

/* Draws the wind as small arrows that drift across the floor. */
static void draw_wind(const Ui *ui, Camera camera, const World *world)
{
    Random random = {0};
    sa_vec2 way = camera_vector(camera, sa_direction(world->arena->wind_heading));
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
    sa_vec2 at = camera_to_screen(camera, world_player(world)->pointer);
    draw_sights(ui, at, 4 * ui->unit, 0, ui_pen(ui, ui->theme->text, 1.2f));
    if (player_charge(world, world_player(world)) > 0)
        canvas_arc(ui->canvas, at, 16 * ui->unit, 0,
                   360 * player_charge(world, world_player(world)),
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

/* Threats: what each enemy can do. */

enum {
    /* No Threat is drawn for a kind with more bodies than this, as they would fill the floor. */
    MAX_OF_A_KIND = 24,
    MAX_CIRCLED = 3 /* Turning circles are drawn for at most this many hunters. */
};

/* A hunter's turning circles are shown when the ship is within this many turning radii of it. */
static const float CIRCLES_SHOWN_WITHIN = 2.1f;
static const float DENT = 0.016f; /* How strongly a turning circle pulls the floor inward. */

typedef struct {
    const Ui *ui;
    Camera camera;
    const World *world;
    Body body;
    const Player *hunted;
    /* The enemy's place, and the vector from it to the ship, in the arena's pixels. */
    sa_vec2 at, to_ship;
    Rgb color;
} Threat;

static sa_vec2 threat_on_screen(const Threat *threat, sa_vec2 offset)
{
    return camera_to_screen(threat->camera, sa_add(threat->at, offset));
}

/* One of the two tightest circles that a hunter can fly, to its left or its right. */
typedef struct {
    sa_vec2 centre; /* The circle's centre, measured from the hunter. */
    float radius;
    float nearness; /* How near the ship is to the hunter, from 0 (too far to matter) to 1. */
    /* Rises from 0 to 1 as the ship goes inside the circle, where the hunter cannot reach it. */
    float lit;
} Circle;

/* Fills in a hunter's turning circles, and returns how many there are. It returns 0 if the ship is
 * far away. */
static int find_circles(const Threat *threat, float blend, Circle circles[2])
{
    const Pool *pool = threat->body.pool;
    int index = threat->body.index;
    bool matters = (pool->spun && !pool->kind->collide) || pool->kind->park_score > 0;
    if (!matters || pool_is_spun(pool, index))
        return 0;
    float turn = fminf(world_turn_of(threat->world, threat->body), 180);
    float radius = sa_turning_radius(pool->speed[index], turn);
    float nearness =
        fminf(1, 2.5f * (1 - sa_length(threat->to_ship) / (CIRCLES_SHOWN_WITHIN * radius)));
    if (!(nearness > 0) || radius > MAX_SIDE)
        return 0;
    float heading = heading_between_ticks(pool, index, blend);
    int count = 0;
    for (int side = -1; side <= 1; side += 2) {
        if (pool->kind->turns == (side < 0 ? TURNS_RIGHT : TURNS_LEFT))
            continue;
        sa_vec2 centre = turning_centre(heading, turn, radius, side);
        float depth = (radius - sa_distance(centre, threat->to_ship)) /
                      pool_radius(world_ship(threat->world), 0);
        circles[count++] = (Circle){centre, radius, nearness, clamp(depth / 2, 0, 1) * nearness};
    }
    return count;
}

static void draw_circle(const Threat *threat, Circle circle)
{
    const Ui *ui = threat->ui;
    sa_vec2 centre = threat_on_screen(threat, circle.centre);
    float radius = circle.radius * threat->camera.scale;
    Pen pen = {rgb_mix(threat->color, ui->theme->good, circle.lit),
               0.5f * circle.nearness + 0.5f * circle.lit, (1 + 0.7f * circle.lit) * ui->unit, 0,
               BLEND_LIGHTEN};
    canvas_ring(ui->canvas, centre, radius, pen);
    if (circle.lit <= 0)
        return;
    pen.alpha = 0.8f * circle.lit;
    pen.width = ui->unit;
    for (int degrees = 0; degrees < 360; degrees += 5)
        canvas_thin_line(ui->canvas,
                         polar(centre, (float)degrees,
                               radius - (degrees % 30 ? 5.0f : 12.0f) * circle.lit * ui->unit),
                         polar(centre, (float)degrees, radius), pen);
}

/* Draws the straight path that an enemy will fly while it is spun out, ending early at any wall. */
static void draw_spin_path(const Threat *threat)
{
    const Pool *pool = threat->body.pool;
    int index = threat->body.index;
    float length = fminf(pool->speed[index] * (float)pool->spun[index], MAX_SIDE);
    Path path = {threat->at, sa_scale(sa_direction(pool->heading[index]), length),
                 pool_radius(pool, index), pool->kind->edges};
    Travel travel =
        walls_travel(&threat->world->state.walls, threat->world->arena, path, CONTACT_ENDS);
    Pen pen = diagram_faint(threat->ui, rgb_mix(threat->color, 0xffffff, 0.5f), 0.7f);
    diagram_dashes(threat->ui, threat_on_screen(threat, travel.step),
                   threat_on_screen(threat, sa_vec(0, 0)), pen);
    if (travel.met_wall || travel.met_border)
        canvas_ring(threat->ui->canvas, threat_on_screen(threat, travel.step),
                    path.radius * threat->camera.scale, pen);
}

/* Draws a line from a gunner toward the ship. It grows while the ship keeps to one habit, and
 * reaches the ship when the gunner has learned it. */
static void draw_lock(const Threat *threat)
{
    float learned = clamp(
        2 * (float)habits_age(threat->hunted) / (float)threat->body.pool->kind->patience - 1, 0, 1);
    Pen pen = diagram_faint(threat->ui, threat->color, 0.25f + 0.35f * learned);
    if (learned > 0)
        canvas_line(threat->ui->canvas, threat_on_screen(threat, sa_vec(0, 0)),
                    threat_on_screen(threat, sa_scale(threat->to_ship, learned)), pen);
    if (learned == 1)
        canvas_ring(threat->ui->canvas, threat_on_screen(threat, threat->to_ship),
                    19 * threat->ui->unit, pen);
}

static void draw_jam(const Threat *threat)
{
    float reach = threat->body.pool->kind->jam;
    bool inside = sa_length(threat->to_ship) <= reach;
    sa_vec2 centre = threat_on_screen(threat, sa_vec(0, 0));
    canvas_disc(threat->ui->canvas, centre, reach * threat->camera.scale,
                (Pen){threat->color, inside ? 0.13f : 0.06f});
    for (int degrees = 0; degrees < 360; degrees += 12)
        canvas_arc(threat->ui->canvas, centre, reach * threat->camera.scale, (float)degrees, 6,
                   diagram_faint(threat->ui, threat->color, inside ? 1 : 0.55f));
}

static void draw_wire(const Threat *threat)
{
    const Ui *ui = threat->ui;
    Body leader = world_find(threat->world, threat->body.pool->leader[threat->body.index]);
    if (!leader.pool)
        return;
    sa_vec2 way = edges_offset(threat->world->arena, leader.pool->kind->edges, threat->at,
                               body_between_ticks(leader.pool, leader.index, ui->blend));
    canvas_line(ui->canvas, threat_on_screen(threat, sa_vec(0, 0)), threat_on_screen(threat, way),
                (Pen){rgb_mix(threat->color, 0xffffff, 0.15f), 1, 1.8f * ui->unit, ui_glow(ui, 7),
                      BLEND_LIGHTEN});
}

static bool is_shown(const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER && !kind_pours(pool->kind) &&
           (pool->count <= MAX_OF_A_KIND || pool->kind->wire);
}

static Threat threat_of(const World *world, Body body, float blend)
{
    Threat threat = {.world = world,
                     .body = body,
                     .hunted = player_hunted_by(world, body.pool, body.index),
                     .at = body_between_ticks(body.pool, body.index, blend)};
    threat.to_ship =
        edges_offset(world->arena, body.pool->kind->edges, threat.at,
                     body_between_ticks(world_ship(world), threat.hunted->body, blend));
    return threat;
}

void threats_push_mesh(Mesh *mesh, Look look, const World *world)
{
    Rgb safe = look_theme(look)->good;
    int circled = 0;
    FOR_EACH_POOL (pool, world) {
        if (!is_shown(pool))
            continue;
        for (int i = 0; i < pool->count && circled < MAX_CIRCLED; i++) {
            Threat threat = threat_of(world, (Body){pool, i}, 1);
            Circle circles[2];
            int count = find_circles(&threat, 1, circles);
            circled += count > 0;
            for (const Circle *circle = circles; circle < circles + count; circle++) {
                sa_vec2 centre = sa_add(threat.at, circle->centre);
                float cells = circle->radius / mesh->cell;
                mesh_push(mesh, (MeshPush){centre, cells,
                                           -DENT * look_bending(look) *
                                               (circle->nearness + circle->lit)});
                mesh_tint(mesh, centre, 1.35f * cells,
                          rgb_mix(0, safe, 0.75f * circle->lit * look_strength(look)));
            }
        }
    }
}

void threats_draw(const Ui *ui, Camera camera, const World *world)
{
    int circled = 0;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (!is_shown(pool))
            continue;
        for (int i = 0; i < pool->count; i++) {
            Threat threat = threat_of(world, (Body){pool, i}, ui->blend);
            threat.ui = ui;
            threat.camera = camera;
            threat.color = livery_color_or(ui->theme, world, livery_of_body(world, pool, i),
                                           look_color_in(ui->theme, world->arena, kind));
            Circle circles[2];
            int count = circled < MAX_CIRCLED ? find_circles(&threat, ui->blend, circles) : 0;
            circled += count > 0;
            for (int side = 0; side < count; side++)
                draw_circle(&threat, circles[side]);
            if (pool_is_spun(pool, i))
                draw_spin_path(&threat);
            if (kind->patience > 0 && kind->weapon.index != NO_KIND)
                draw_lock(&threat);
            if (kind->jam > 0)
                draw_jam(&threat);
            if (kind->wire)
                draw_wire(&threat);
        }
    }
}
