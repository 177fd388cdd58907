#include "view/scene/loops.h"

#include "sim/collide/geometry.h"
#include "sim/edges.h"
#include "sim/loops.h"
#include "ui/diagram.h"
#include "view/scene/figure.h"

enum {
    FLASH_TICKS = 76,
    ECHOES = 5, /* The number of copies of a closed loop that shrink into its middle. */
    /* For a kind with too many bodies to mark, about this many are tested for being inside the
     * loop. */
    MAX_ASKED = 100,
    MAX_MARKED = 300 /* The preview of a loop marks at most this many chasers. */
};

static const float FILL = 0.5f;  /* The opacity of a loop's fill at the moment that it closes. */
static const float PULL = 0.13f; /* How strongly a closed loop pulls the floor toward its middle. */

/* A loop is previewed when the ship is within this share of the arena's height of closing it. */
static const float PREVIEW_REACH = 0.23f;

void loops_tick(Loops *loops, Mesh *mesh, Look look, const World *world)
{
    loops->flash -= loops->flash > 0;
    loops->blast -= loops->blast > 0;
    if (world_player(world)->life_lost && world->events.count > 0 &&
        ship_kind(world, world_player(world))->blast > 0) {
        loops->blast = FLASH_TICKS;
        loops->blast_at = pool_position(world_ship(world), 0);
    }
    for (int i = 0; i < world->events.count; i++) {
        if (world->events.list[i].type != EVENT_LOOPED)
            continue;
        loops->flash = FLASH_TICKS;
        loops->kills = world->events.list[i].value;
        float share = loops->kills > 0 ? 1 : 0.3f;
        mesh_pull_into_loop(mesh, &world_player(world)->loop, PULL * share * look_bending(look),
                            rgb_mix(0, look_theme(look)->across,
                                    look.no_flashes ? 0 : 0.6f * share * look_strength(look)));
    }
}

static void fill(const Ui *ui, Camera camera, const Polyline *loop, Rgb color, float alpha)
{
    sa_vec2 corners[MAX_POLYGON_CORNERS];
    int count = loop->count < MAX_POLYGON_CORNERS ? loop->count : MAX_POLYGON_CORNERS;
    for (int i = 0; i < count; i++)
        corners[i] = camera_to_screen(camera, loop->points[i * (loop->count - 1) / (count - 1)]);
    canvas_polygon(ui->canvas, corners, count, color, alpha);
}

/* Draws a copy of the loop, shrunk toward its middle to `share` of its size. */
static void draw_echo(const Ui *ui, Camera camera, const Polyline *loop, float share, Pen pen)
{
    const int skip = 2;
    sa_vec2 middle = loop_middle(loop);
    sa_vec2 last = {0};
    for (int i = 0; i < loop->count + skip; i += skip) {
        sa_vec2 out = sa_sub(loop->points[i < loop->count ? i : 0], middle);
        sa_vec2 next = camera_to_screen(camera, sa_add(middle, sa_scale(out, share)));
        if (i > 0)
            canvas_thin_line(ui->canvas, last, next, pen);
        last = next;
    }
}

/* Draws the loop that has just closed. It fills with light and fades, while copies of it shrink
 * into its middle. */
static void draw_flash(const Loops *loops, Look look, const Ui *ui, Camera camera,
                       const Polyline *loop)
{
    float left = ((float)loops->flash - ui->blend) / FLASH_TICKS;
    float strength = loops->kills > 0 ? 1 : 0.3f;
    Pen pen = {rgb_mix(ui->theme->across, 0xffffff, left * left), fminf(1, 1.8f * left) * strength,
               (1 + 2.5f * left) * ui->unit, ui_glow(ui, 5), BLEND_LIGHTEN};
    if (!look.no_flashes)
        fill(ui, camera, loop, rgb_mix(ui->theme->across, 0xffffff, 0.3f * left),
             FILL * strength * look_strength(look) * left * left);
    for (int i = 0; i < loop->count; i++)
        canvas_line(ui->canvas, camera_to_screen(camera, loop->points[i]),
                    camera_to_screen(camera, loop->points[(i + 1) % loop->count]), pen);
    if (loops->kills == 0)
        return;
    for (int echo = 0; echo < ECHOES; echo++) {
        float share = left * left * (1 + 0.9f * (float)echo / ECHOES) - 0.12f;
        if (share > 0 && share < 1)
            draw_echo(ui, camera, loop, share,
                      (Pen){ui->theme->across, share * look_strength(look), 1.2f * ui->unit, 0,
                            BLEND_LIGHTEN});
    }
}

/* Draws the blast after a lost life: a fixed ring at the edge of the area that was cleared, and a
 * second ring that grows out to it. */
static void draw_blast(const Loops *loops, const Ui *ui, Camera camera, float reach)
{
    float left = ((float)loops->blast - ui->blend) / FLASH_TICKS;
    sa_vec2 centre = camera_to_screen(camera, loops->blast_at);
    Pen pen = {ui->theme->warning, left, (1 + 2 * left) * ui->unit, 0, BLEND_LIGHTEN};
    canvas_ring(ui->canvas, centre, reach * camera.scale, pen);
    pen.color = ui->theme->text;
    pen.alpha = left * left;
    canvas_ring(ui->canvas, centre, reach * camera.scale * (1 - powf(left, 6)), pen);
}

static void draw_wake(const Ui *ui, Camera camera, const World *world)
{
    const Polyline *wake = &world_player(world)->wake;
    Rgb color = world_player(world)->perks.burn > 0 ? ui->theme->text : ui->theme->across;
    float length = (float)wake_length(world, world_player(world));
    for (int i = 1; i < wake->count; i++) {
        bool is_last = i == wake->count - 1;
        float left = 1 - ((float)(wake->count - 1 - i) + ui->blend) / length;
        sa_vec2 to =
            segment_at((Segment){wake->points[i - 1], wake->points[i]}, is_last ? ui->blend : 1);
        /* Any part of the wake can close a loop, so it stays bright until just before it
         * vanishes. */
        Pen pen = {rgb_mix(color, 0xffffff, 0.6f * left * left * left),
                   clamp(6 * left, 0, 0.65f + 0.35f * left), (1.2f + 2 * left) * ui->unit,
                   ui_glow(ui, 4), BLEND_LIGHTEN};
        canvas_line(ui->canvas, camera_to_screen(camera, wake->points[i - 1]),
                    camera_to_screen(camera, to), pen);
    }
}

/* Draws a ring round each chaser inside a loop. Returns whether there is any chaser inside. */
static bool mark_enclosed(const Ui *ui, Camera camera, const World *world, const Polyline *loop)
{
    Enclosure inside;
    enclosure_make(&inside, loop, edges_seam(world->arena, world_ship(world)->kind->edges));
    int marked = 0;
    bool holds_crowd = false;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        if (pool->count > MAX_MARKED) {
            /* There are too many to mark, so only test a sample. */
            for (int i = 0; i < pool->count && !holds_crowd; i += pool->count / MAX_ASKED)
                holds_crowd = enclosure_holds(&inside, pool_position(pool, i));
            continue;
        }
        for (int i = 0; i < pool->count; i++) {
            if (!enclosure_holds(&inside, pool_position(pool, i)) || marked++ >= MAX_MARKED)
                continue;
            canvas_ring(ui->canvas,
                        camera_to_screen(camera, body_between_ticks(pool, i, ui->blend)),
                        pool_radius(pool, i) * camera.scale + 5 * ui->unit,
                        diagram_faint(ui, ui->theme->text, 0.85f));
        }
    }
    return marked > 0 || holds_crowd;
}

/* Shows the loop that the ship is about to close, and the chasers that it would catch. */
static void draw_loop_preview(const Ui *ui, Camera camera, const World *world)
{
    const Pool *ship = world_ship(world);
    Polyline loop;
    LoopQuery closing = wake_loop_query(world, world_player(world), pool_position(ship, 0));
    closing.reach = PREVIEW_REACH * world->arena->height;
    closing.ahead = sa_direction(ship->heading[0]);
    if (!loop_find(&world_player(world)->wake, closing, &loop))
        return;
    float nearness = fminf(1, 2.5f * (1 - sa_distance(loop.points[0], closing.to) / closing.reach));
    float strength = nearness * (mark_enclosed(ui, camera, world, &loop) ? 1 : 0.4f);
    sa_vec2 meeting = camera_to_screen(camera, loop.points[0]);
    fill(ui, camera, &loop, ui->theme->across, 0.13f * strength);
    diagram_dashes(ui, camera_to_screen(camera, body_between_ticks(ship, 0, ui->blend)), meeting,
                   diagram_faint(ui, ui->theme->across, 0.9f * strength));
    canvas_ring(ui->canvas, meeting, 4 * ui->unit, diagram_faint(ui, ui->theme->text, strength));
}

void loops_draw(const Loops *loops, Look look, const Ui *ui, Camera camera, const World *world)
{
    const WorldState *state = &world->state;
    const Player *player = world_player(world);
    int copies = world_ship(world)->kind->edges == EDGES_WRAP;
    if (wake_length(world, world_player(world)) == 0 && loops->blast == 0)
        return;
    for (int row = -copies; row <= copies; row++) {
        for (int column = -copies; column <= copies; column++) {
            Camera shifted = camera;
            shifted.box.x += (float)column * camera.box.width;
            shifted.box.y += (float)row * camera.box.height;
            if (loops->blast > 0)
                draw_blast(loops, ui, shifted, ship_kind(world, world_player(world))->blast);
            if (loops->flash > 0)
                draw_flash(loops, look, ui, shifted, &player->loop);
            if (state->outcome == OUTCOME_PLAYING)
                draw_wake(ui, shifted, world);
        }
    }
    if (state->outcome == OUTCOME_PLAYING)
        draw_loop_preview(ui, camera, world);
    if (state->tick >= player->well_until)
        return;
    for (int ring = 0; ring < 3; ring++) {
        float out =
            1 - fmodf(((float)state->tick + ui->blend) / TICKS_PER_SECOND + (float)ring / 3, 1);
        canvas_ring(ui->canvas, camera_to_screen(camera, loop_middle(&player->loop)),
                    out * WELL_RADIUS * camera.scale,
                    diagram_faint(ui, ui->theme->across, 0.35f * (1 - out)));
    }
}
