#include "view/scene/loops.h"

#include "base/clamp.h"
#include "sim/collide/geometry.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/loops.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/scene/figure.h"
#include "view/scene/flocks.h"
#include "view/scene/objective.h"

enum {
    FLASH_TICKS = 76,
    ECHOES = 5, /* The number of copies of a closed loop that shrink into its middle. */
    /* Of a kind with more than MAX_COUNTED bodies, only about MAX_ASKED are tested for being inside
     * the open loop. */
    MAX_COUNTED = 5000,
    MAX_ASKED = 100,
    MAX_MARKED = 300 /* The preview of a loop marks at most this many chasers. */
};

static const float FILL = 0.5f;  /* The opacity of a loop's fill at the moment that it closes. */
static const float PULL = 0.13f; /* How strongly a closed loop pulls the floor toward its middle. */

/* A loop is previewed when the ship is within this share of the arena's height of closing it. */
static const float PREVIEW_REACH = 0.23f;

/* A new loop ends at the ship, and the ship has since left an old one. */
bool loop_is_echo(const World *world)
{
    const Polyline *loop = &world_player(world)->loop;
    const Pool *ship = world_ship(world);
    return loop->count == 0 || sa_distance(loop->points[loop->count - 1], pool_position(ship, 0)) >
                                   ship->speed[0] + pool_step_length(ship, 0) + 1;
}

/* Returns how strongly a loop's flash fills it. An echo is dimmer, and so is a large loop, which
 * would dazzle and hide the glints of its flock. A great crowd has no glints, and needs the light.
 */
static float light_of_loop(const World *world, int kills)
{
    const Arena *arena = world->arena;
    const float brightest_area = 0.012f * arena->width * arena->height;
    float light = (kills > 0 ? 1 : 0.3f) * (loop_is_echo(world) ? 0.55f : 1);
    if (arena_has_crowd(arena))
        return light;
    return light * fminf(1, sqrtf(brightest_area / (loop_area(&world_player(world)->loop) + 1)));
}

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
        loops->light = light_of_loop(world, loops->kills);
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
             FILL * loops->light * look_strength(look) * left * left);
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

void wake_draw_over_flocks(const Ui *ui, Camera camera, const World *world)
{
    const Polyline *wake = &world_player(world)->wake;
    if (world->state.outcome != OUTCOME_PLAYING || !flocks_are_alive(world))
        return;
    const float length = (float)wake_length(world, world_player(world));
    for (int i = 1; i < wake->count - 1; i++) {
        float left = 1 - ((float)(wake->count - 1 - i) + ui->blend) / length;
        canvas_thin_line(ui->canvas, camera_to_screen(camera, wake->points[i - 1]),
                         camera_to_screen(camera, wake->points[i]),
                         (Pen){rgb_mix(ui->theme->across, 0xffffff, left), clamp(6 * left, 0, 1),
                               1.3f * ui->unit});
    }
}

static void count_enclosed(OpenLoop *open, const World *world)
{
    const int damage = ship_kind(world, world_player(world))->loop_damage;
    open->holds_any = false;
    open->kills = 0;
    FOR_EACH_POOL (pool, world) {
        const int stride = pool->count > MAX_COUNTED ? pool->count / MAX_ASKED : 1;
        for (int i = 0; pool->kind->role == ROLE_CHASER && i < pool->count; i += stride) {
            if (!enclosure_holds(&open->inside, pool_position(pool, i)))
                continue;
            open->holds_any = true;
            if (!pool->opening && (pool->health ? pool->health[i] : 1) <= damage)
                open->kills += stride;
        }
    }
}

void open_loop_find(OpenLoop *open, const World *world)
{
    const Pool *ship = world_ship(world);
    LoopQuery closing = wake_loop_query(world, world_player(world), pool_position(ship, 0));
    closing.reach = PREVIEW_REACH * world->arena->height;
    closing.ahead = sa_direction(ship->heading[0]);
    open->nearness = 0;
    if (world->state.outcome != OUTCOME_PLAYING ||
        !loop_find(&world_player(world)->wake, closing, &open->loop))
        return;
    open->nearness =
        clamp(2.5f * (1 - sa_distance(open->loop.points[0], closing.to) / closing.reach), 0, 1);
    open->is_judged = objective_needs_wide_loop(world);
    open->is_wide = loop_area(&open->loop) >= wide_loop_area(world->arena);
    enclosure_make(&open->inside, &open->loop, edges_seam(world->arena, ship->kind->edges));
    count_enclosed(open, world);
}

/* Draws a ring round each chaser inside the open loop. A flock's bodies are marked by their colour
 * instead, and a kind with very many bodies is not marked. */
static void mark_enclosed(const OpenLoop *open, const Ui *ui, Camera camera, const World *world)
{
    int marked = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER || pool->count > MAX_MARKED ||
            kind_is_flock(world->arena, pool->kind))
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (!enclosure_holds(&open->inside, pool_position(pool, i)) || marked++ >= MAX_MARKED)
                continue;
            canvas_ring(ui->canvas,
                        camera_to_screen(camera, body_between_ticks(pool, i, ui->blend)),
                        pool_radius(pool, i) * camera.scale + 5 * ui->unit,
                        diagram_faint(ui, ui->theme->text, 0.85f));
        }
    }
}

/* Shows the loop that the ship is about to close, and the chasers that it would catch. While a wide
 * loop is called for, one that is wide enough is shaded strongly, and a narrow one hardly at all.
 */
static void draw_open_loop(const OpenLoop *open, const Ui *ui, Camera camera, const World *world)
{
    const float strength = open->nearness * (open->holds_any ? 1 : 0.4f);
    const sa_vec2 meeting = camera_to_screen(camera, open->loop.points[0]);
    Rgb color = ui->theme->across;
    float shade = 0.13f;
    if (open->is_judged) {
        color = open->is_wide ? ui->theme->good : ui->theme->warning;
        shade = open->is_wide ? 0.2f : 0.07f;
    }
    mark_enclosed(open, ui, camera, world);
    fill(ui, camera, &open->loop, color, shade * strength);
    diagram_dashes(ui,
                   camera_to_screen(camera, body_between_ticks(world_ship(world), 0, ui->blend)),
                   meeting, diagram_faint(ui, color, 0.9f * strength));
    canvas_ring(ui->canvas, meeting, 4 * ui->unit, diagram_faint(ui, ui->theme->text, strength));
}

/* Claims a place for a label, which the ship must not cover either. */
static bool claim_clear_of_ship(WordRoom *room, Box *box, const Ui *ui, Camera camera,
                                const World *world)
{
    const Pool *ship = world_ship(world);
    WordRoom with_ship = *room;
    for (int i = 0; i < ship->count; i++) {
        const sa_vec2 at = camera_to_screen(camera, body_between_ticks(ship, i, ui->blend));
        word_room_reserve(
            &with_ship,
            box_inset((Box){at.x, at.y}, -pool_radius(ship, i) * camera.scale - 24 * ui->unit));
    }
    if (!word_room_claim(&with_ship, box))
        return false;
    word_room_reserve(room, *box);
    return true;
}

void open_loop_draw_label(const OpenLoop *open, const Ui *ui, Camera camera, const World *world,
                          WordRoom *room)
{
    if (open->nearness == 0 || !open->is_judged || !open->holds_any)
        return;
    const bool is_counted = goal_of(world) == WAVE_LOOP;
    const NumberText kills = number_grouped(open->kills);
    const char *words = is_counted ? kills.text : "wide";
    Style style = {is_counted ? 26 : TEXT_BODY, ui->theme->good, ALIGN_CENTRE, 1 - open->nearness};
    if (!open->is_wide) {
        words = "too narrow";
        style.size = TEXT_SMALL;
        style.color = ui->theme->warning;
    } else if (is_counted && open->kills < goal_target(world)) {
        style.color = ui->theme->text;
    }
    /* It stands just outside the place where the loop would close, which the player is watching. */
    const sa_vec2 meeting = open->loop.points[0];
    const sa_vec2 out = sa_direction(sa_bearing(loop_middle(&open->loop), meeting));
    const sa_vec2 half = sa_vec(lettering_width(ui, style.size, words) / 2 + 8 * ui->unit,
                                (style.size / 2 + 8) * ui->unit);
    const sa_vec2 at = camera_to_screen(camera, meeting);
    Box box = {at.x + out.x * (half.x + 14 * ui->unit) - half.x,
               at.y + out.y * (half.y + 14 * ui->unit) - half.y, 2 * half.x, 2 * half.y};
    if (claim_clear_of_ship(room, &box, ui, camera, world))
        lettering_draw_rimmed(ui, box_centre(box), style, words);
}

void loops_draw(const Loops *loops, const OpenLoop *open, Look look, const Ui *ui, Camera camera,
                const World *world)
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
    if (open->nearness > 0)
        draw_open_loop(open, ui, camera, world);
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
