#include "view/scene/threats.h"

#include "sim/edges.h"
#include "sim/rules/habits.h"
#include "sim/turning.h"
#include "ui/diagram.h"
#include "view/look.h"
#include "view/scene/bodies.h"

enum {
    MAX_OF_A_KIND = 24 /* with more, the floor would be all lines */,
    MAX_CIRCLED = 3
};

static const float CIRCLES_SHOWN_WITHIN = 2.1f; /* of its turning radius */

typedef struct {
    const Ui *ui;
    Camera camera;
    const World *world;
    Body body;
    sa_vec2 at, to_ship; /* in the arena */
    Rgb color;
} Threat;

static sa_vec2 on_screen(const Threat *threat, sa_vec2 offset)
{
    return camera_to_screen(threat->camera, sa_add(threat->at, offset));
}

/* The one that the ship is inside lights up: in there, it cannot be reached. */
static bool draw_circles(const Threat *threat)
{
    const Ui *ui = threat->ui;
    const Pool *pool = threat->body.pool;
    int index = threat->body.index;
    float turn = fminf(world_turn_of(threat->world, threat->body), 180);
    float radius = sa_turning_radius(pool->speed[index], turn);
    float nearness =
        fminf(1, 2.5f * (1 - sa_length(threat->to_ship) / (CIRCLES_SHOWN_WITHIN * radius)));
    if (!(nearness > 0) || radius > MAX_SIDE)
        return false;
    float heading = sa_lerp_angle(pool->from_heading[index], pool->heading[index], ui->blend);
    for (int side = -1; side <= 1; side += 2) {
        if (pool->kind->turns == (side < 0 ? TURNS_RIGHT : TURNS_LEFT))
            continue;
        sa_vec2 centre = turning_centre(heading, turn, radius, side);
        float depth = (radius - sa_distance(centre, threat->to_ship)) /
                      pool_radius(world_ship(threat->world), 0);
        float lit = clamp(depth / 2, 0, 1) * nearness;
        Pen pen = {rgb_mix(threat->color, ui->theme->good, lit), 0.3f * nearness + 0.5f * lit,
                   (1 + 0.6f * lit) * ui->unit, 5 * lit * ui->unit, BLEND_LIGHTEN};
        if (lit > 0)
            canvas_disc(ui->canvas, on_screen(threat, centre), radius * threat->camera.scale,
                        (Pen){ui->theme->good, 0.06f * lit});
        canvas_ring(ui->canvas, on_screen(threat, centre), radius * threat->camera.scale, pen);
    }
    return true;
}

/* As far as it will fly before it recovers, or meets a wall. */
static void draw_course(const Threat *threat)
{
    const Pool *pool = threat->body.pool;
    int index = threat->body.index;
    float length = fminf(pool->speed[index] * (float)pool->spun[index], MAX_SIDE);
    Path path = {threat->at, sa_scale(sa_direction(pool->heading[index]), length),
                 pool_radius(pool, index), pool->kind->edges};
    Travel travel =
        walls_travel(&threat->world->state.walls, threat->world->arena, path, CONTACT_ENDS);
    Pen pen = diagram_faint(threat->ui, rgb_mix(threat->color, 0xffffff, 0.5f), 0.7f);
    diagram_dashes(threat->ui, on_screen(threat, travel.step), on_screen(threat, sa_vec(0, 0)),
                   pen);
    if (travel.met_wall || travel.met_border)
        canvas_ring(threat->ui->canvas, on_screen(threat, travel.step),
                    path.radius * threat->camera.scale, pen);
}

/* A line that reaches out to the ship, as the gunner learns its habit. */
static void draw_lock(const Threat *threat)
{
    float learned = clamp(
        2 * (float)habits_age(threat->world) / (float)threat->body.pool->kind->patience - 1, 0, 1);
    Pen pen = diagram_faint(threat->ui, threat->color, 0.25f + 0.35f * learned);
    if (learned > 0)
        canvas_line(threat->ui->canvas, on_screen(threat, sa_vec(0, 0)),
                    on_screen(threat, sa_scale(threat->to_ship, learned)), pen);
    if (learned == 1)
        canvas_ring(threat->ui->canvas, on_screen(threat, threat->to_ship), 19 * threat->ui->unit,
                    pen);
}

static void draw_jam(const Threat *threat)
{
    float reach = threat->body.pool->kind->jam;
    bool inside = sa_length(threat->to_ship) <= reach;
    sa_vec2 centre = on_screen(threat, sa_vec(0, 0));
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
    canvas_line(ui->canvas, on_screen(threat, sa_vec(0, 0)), on_screen(threat, way),
                (Pen){rgb_mix(threat->color, 0xffffff, 0.5f), 1, 1.8f * ui->unit, 7 * ui->unit,
                      BLEND_LIGHTEN});
}

void threats_draw(const Ui *ui, Camera camera, const World *world)
{
    sa_vec2 ship = body_between_ticks(world_ship(world), 0, ui->blend);
    int circled = 0;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (kind->role != ROLE_CHASER || (pool->count > MAX_OF_A_KIND && !kind->wire))
            continue;
        for (int i = 0; i < pool->count; i++) {
            Threat threat = {ui,
                             camera,
                             world,
                             {pool, i},
                             body_between_ticks(pool, i, ui->blend),
                             .color = look_color_in(ui->theme, world->arena, kind)};
            threat.to_ship = edges_offset(world->arena, kind->edges, threat.at, ship);
            if (pool_is_spun(pool, i))
                draw_course(&threat);
            else if (pool->spun && !kind->collide && circled < MAX_CIRCLED)
                circled += draw_circles(&threat);
            if (kind->patience > 0 && kind->weapon.index != NO_KIND)
                draw_lock(&threat);
            if (kind->jam > 0)
                draw_jam(&threat);
            if (kind->wire)
                draw_wire(&threat);
        }
    }
}
