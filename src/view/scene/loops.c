#include "view/scene/loops.h"

#include "base/clamp.h"
#include "sim/collide/geometry.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/loops.h"
#include "sim/versus.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/livery.h"
#include "view/scene/dangers.h"
#include "view/scene/figure.h"
#include "view/scene/flocks.h"
#include "view/scene/objective.h"

enum {
    FLASH_TICKS = 76,
    CONTOURS = 5, /* The number of copies of a closed loop that shrink into its middle. */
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

static Rgb wake_color(const Theme *theme, const World *world, int player)
{
    return livery_color_or(theme, world, player, theme->across);
}

/* Returns how strongly a loop's flash fills it. An echo is dimmer, and so is a large loop, which
 * would dazzle and hide the glints of its flock. A great crowd has no glints, and needs the light.
 */
static float light_of_loop(const World *world, Event looped)
{
    const Arena *arena = world->arena;
    const float brightest_area = 0.012f * arena->width * arena->height;
    float light = (looped.value > 0 ? 1 : 0.3f) * (loop_is_echo(world, looped) ? 0.55f : 1);
    if (arena_has_crowd(arena))
        return light;
    return light *
           fminf(1, sqrtf(brightest_area / (loop_area(&loop_maker(world, looped)->loop) + 1)));
}

/* Returns how many a loop took: its kills, and in versus its captures and the rivals that it hit.
 */
static int haul_of(const World *world, Event looped)
{
    int haul = looped.value;
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++)
        haul += event->type == EVENT_CAPTURED && event->player == looped.player ? event->value : 0;
    FOR_EACH_PLAYER (rival, world)
        haul += rival->life_lost && rival->harm == HARM_LOOP &&
                rival->harmed_by_player == looped.player;
    return haul;
}

static void begin_flash(ShipLoops *loops, Mesh *mesh, Look look, const World *world, Event looped)
{
    looped.value = haul_of(world, looped);
    loops->flash = FLASH_TICKS;
    loops->kills = looped.value;
    loops->is_shared = false;
    loops->light = light_of_loop(world, looped);
    float share = loops->kills > 0 ? 1 : 0.3f;
    mesh_pull_into_loop(mesh, &loop_maker(world, looped)->loop, PULL * share * look_bending(look),
                        rgb_mix(0, wake_color(look_theme(look), world, looped.player),
                                look.no_flashes ? 0 : 0.6f * share * look_strength(look)));
}

void loops_tick(Loops *loops, Mesh *mesh, Look look, const World *world)
{
    FOR_EACH_PLAYER (player, world) {
        ShipLoops *own = &loops->ships[player->body];
        own->flash -= own->flash > 0;
        own->blast -= own->blast > 0;
    }
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        const bool blasts = event->type == EVENT_PLAYER_HURT || event->type == EVENT_RESCUED ||
                            event->type == EVENT_RETURNED;
        if (blasts && ship_kind(world, &world->state.players[event->player])->blast > 0) {
            loops->ships[event->player].blast = FLASH_TICKS;
            loops->ships[event->player].blast_at = event->at;
        } else if (event->type == EVENT_LOOPED) {
            begin_flash(&loops->ships[event->player], mesh, look, world, *event);
        } else if (event->type == EVENT_LOOP_SHARED) {
            loops->ships[event->player].flash = 0; /* The partner's old loop has been replaced. */
            loops->ships[event->value].is_shared = true;
            loops->ships[event->value].partner = event->player;
        }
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
static void draw_contour(const Ui *ui, Camera camera, const Polyline *loop, float share, Pen pen)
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

/* The colours of the two wakes of a shared loop. Its points run along the partner's wake first. For
 * a ship's own loop, both are the same. */
typedef struct {
    Rgb partner, own;
    /* How much of the usual white a line gets. Several ships get less, to keep their colours. */
    float whitening;
} Pair;

static Pair colors_of(const Ui *ui, const World *world, const Player *player, int partner)
{
    return (Pair){wake_color(ui->theme, world, partner == NO_PLAYER ? player->body : partner),
                  wake_color(ui->theme, world, player->body),
                  world->state.player_count > 1 ? 0.35f : 1};
}

/* Draws the net that marks a shared loop: threads from one wake to the other, which cross. */
static void draw_net(const Ui *ui, Camera camera, const Polyline *loop, Pair colors, float alpha)
{
    const int threads = 12, half = loop->count / 2;
    Enclosure inside;
    enclosure_make(&inside, loop, sa_vec(0, 0));
    for (int i = 0; i < 2 * threads; i++) {
        const int step = i / 2 + 1, other = i % 2 ? step + 2 : step - 2;
        if (other < 0 || other > threads + 1)
            continue;
        const Segment thread = {loop->points[half * step / (threads + 1)],
                                loop->points[loop->count - 1 - half * other / (threads + 1)]};
        const sa_vec2 middle = segment_at(thread, 0.5f);
        if (!enclosure_holds(&inside, middle))
            continue;
        Pen pen = {colors.partner, alpha, fmaxf(1, ui->unit), 0, BLEND_LIGHTEN};
        canvas_thin_line(ui->canvas, camera_to_screen(camera, thread.from),
                         camera_to_screen(camera, middle), pen);
        pen.color = colors.own;
        canvas_thin_line(ui->canvas, camera_to_screen(camera, middle),
                         camera_to_screen(camera, thread.to), pen);
    }
}

/* Draws the loop that has just closed. It fills with light and fades, while copies of it shrink
 * into its middle. A shared loop is bolder, and has its net and twice the copies. */
static void draw_flash(const ShipLoops *loops, Look look, const Ui *ui, Camera camera,
                       const Polyline *loop, Pair colors)
{
    const int makers = loops->is_shared ? 2 : 1;
    float left = ((float)loops->flash - ui->blend) / FLASH_TICKS;
    float strength = loops->kills > 0 ? 1 : 0.3f;
    Pen pen = {0, fminf(1, 1.8f * left) * strength, (1 + 2.5f * (float)makers * left) * ui->unit,
               ui_glow(ui, 5), BLEND_LIGHTEN};
    const Rgb both = loops->is_shared ? rgb_mix(colors.own, colors.partner, 0.5f) : colors.own;
    if (!look.no_flashes)
        fill(ui, camera, loop, rgb_mix(both, 0xffffff, 0.3f * left),
             FILL * loops->light * look_strength(look) * left * left);
    for (int i = 0; i < loop->count; i++) {
        pen.color = rgb_mix(2 * i < loop->count ? colors.partner : colors.own, 0xffffff,
                            left * left * colors.whitening);
        canvas_line(ui->canvas, camera_to_screen(camera, loop->points[i]),
                    camera_to_screen(camera, loop->points[(i + 1) % loop->count]), pen);
    }
    if (loops->is_shared)
        draw_net(ui, camera, loop, colors, strength * left * left);
    for (int i = 0; loops->kills > 0 && i < makers * CONTOURS; i++) {
        float share = left * left * (1 + 0.9f * (float)i / (float)(makers * CONTOURS)) - 0.12f;
        if (share > 0 && share < 1)
            draw_contour(ui, camera, loop, share,
                         (Pen){i % 2 ? colors.partner : colors.own, share * look_strength(look),
                               1.2f * ui->unit, 0, BLEND_LIGHTEN});
    }
}

/* Draws the blast after a lost life: a fixed ring at the edge of the area that was cleared, and a
 * second ring that grows out to it. */
static void draw_blast(const ShipLoops *loops, const Ui *ui, Camera camera, float reach)
{
    float left = ((float)loops->blast - ui->blend) / FLASH_TICKS;
    sa_vec2 centre = camera_to_screen(camera, loops->blast_at);
    Pen pen = {ui->theme->warning, left, (1 + 2 * left) * ui->unit, 0, BLEND_LIGHTEN};
    canvas_ring(ui->canvas, centre, reach * camera.scale, pen);
    pen.color = ui->theme->text;
    pen.alpha = left * left;
    canvas_ring(ui->canvas, centre, reach * camera.scale * (1 - powf(left, 6)), pen);
}

static void draw_wake(const Ui *ui, Camera camera, const World *world, const Player *player)
{
    const Polyline *wake = &player->wake;
    const Pair colors = colors_of(ui, world, player, NO_PLAYER);
    Rgb color = player->perks.burn > 0 ? rgb_mix(colors.own, ui->theme->text, colors.whitening)
                                       : colors.own;
    float length = (float)wake_length(world, player);
    for (int i = 1; i < wake->count; i++) {
        bool is_last = i == wake->count - 1;
        float left = 1 - ((float)(wake->count - 1 - i) + ui->blend) / length;
        sa_vec2 to =
            segment_at((Segment){wake->points[i - 1], wake->points[i]}, is_last ? ui->blend : 1);
        /* Any part of the wake can close a loop, so it stays bright until just before it
         * vanishes. */
        Pen pen = {rgb_mix(color, 0xffffff, 0.6f * left * left * left * colors.whitening),
                   clamp(6 * left, 0, 0.65f + 0.35f * left), (1.2f + 2 * left) * ui->unit,
                   ui_glow(ui, 4), BLEND_LIGHTEN};
        pen.alpha = wakes_are_deadly(world) ? 1 : pen.alpha;
        canvas_line(ui->canvas, camera_to_screen(camera, wake->points[i - 1]),
                    camera_to_screen(camera, to), pen);
    }
    wake_draw_barbs(ui, camera, world, player, color);
}

static void draw_thin_wake(const Ui *ui, Camera camera, const World *world, const Player *player)
{
    const Polyline *wake = &player->wake;
    const Pair colors = colors_of(ui, world, player, NO_PLAYER);
    const float length = (float)wake_length(world, player);
    for (int i = 1; i < wake->count - 1; i++) {
        float left = 1 - ((float)(wake->count - 1 - i) + ui->blend) / length;
        canvas_thin_line(ui->canvas, camera_to_screen(camera, wake->points[i - 1]),
                         camera_to_screen(camera, wake->points[i]),
                         (Pen){rgb_mix(colors.own, 0xffffff, left * colors.whitening),
                               clamp(6 * left, 0, 1), 1.3f * ui->unit});
    }
}

void wake_draw_over_flocks(const Ui *ui, Camera camera, const World *world)
{
    if (world->state.outcome != OUTCOME_PLAYING || !flocks_are_alive(world))
        return;
    FOR_EACH_PLAYER (player, world)
        draw_thin_wake(ui, camera, world, player);
}

static void count_enclosed(OpenLoop *open, const World *world, int damage)
{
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

/* Whether closing a loop would hit a rival of its maker, or rescue a partner. */
static bool is_at_stake(const OpenLoop *open, const World *world, const Player *maker,
                        const Player *other)
{
    return (other->side == maker->side ? other->is_out : !other->is_out) &&
           enclosure_holds(&open->inside, ship_position(world, other));
}

/* Makes a loop the open one, if it is nearer to closing than that. */
static void consider(OpenLoop *open, const Polyline *loop, float reach, int partner)
{
    const float gap = sa_distance(loop->points[0], loop->points[loop->count - 1]);
    const float nearness = clamp(2.5f * (1 - gap / reach), 0, 1);
    if (nearness < open->nearness)
        return;
    open->nearness = nearness;
    open->partner = partner;
    open->loop = *loop;
}

void open_loop_find(OpenLoop *open, const World *world, const Player *player)
{
    const Body ship = player_ship(world, player);
    Polyline loop;
    LoopQuery closing = wake_loop_query(world, player, body_position(ship));
    closing.reach = PREVIEW_REACH * world->arena->height;
    closing.ahead = sa_direction(body_heading(ship));
    open->nearness = 0;
    if (world->state.outcome != OUTCOME_PLAYING)
        return;
    if (!wake_can_hurt(world, player, player) && loop_find(&player->wake, closing, &loop))
        consider(open, &loop, closing.reach, NO_PLAYER);
    FOR_EACH_PLAYER (other, world) {
        SharedLoopQuery sharing = shared_loop_query(world, player, other);
        sharing.closing_reach = 2 * closing.reach; /* Two ships close a gap twice as fast. */
        sharing.ahead = closing.ahead;
        if (players_share_loops(world, player, other) && shared_loop_find(sharing, &loop))
            consider(open, &loop, sharing.closing_reach, other->body);
    }
    if (open->nearness == 0)
        return;
    open->is_judged = objective_needs_wide_loop(world);
    open->is_wide = loop_area(&open->loop) >= wide_loop_area(world->arena);
    enclosure_make(&open->inside, &open->loop, edges_seam(world->arena, ship.pool->kind->edges));
    count_enclosed(
        open, world,
        loop_damage_of(world, player,
                       open->partner == NO_PLAYER ? NULL : &world->state.players[open->partner]));
    FOR_EACH_PLAYER (other, world)
        open->holds_any |= is_at_stake(open, world, player, other);
}

const OpenLoop *open_loop_nearest(const OpenLoop *open_loops, const World *world)
{
    const OpenLoop *nearest = open_loops;
    for (int i = 1; i < world->state.player_count; i++)
        nearest = open_loops[i].nearness > nearest->nearness ? &open_loops[i] : nearest;
    return nearest;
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
static void draw_open_loop(const OpenLoop *open, const Ui *ui, Camera camera, const World *world,
                           const Player *player)
{
    const float strength = open->nearness * (open->holds_any ? 1 : 0.4f);
    const sa_vec2 meeting = camera_to_screen(camera, open->loop.points[0]);
    const Pair colors = colors_of(ui, world, player, open->partner);
    Rgb color = colors.own;
    float shade = 0.13f;
    if (open->is_judged) {
        color = open->is_wide ? ui->theme->good : ui->theme->warning;
        shade = open->is_wide ? 0.2f : 0.07f;
    }
    if (!arena_is_versus(world->arena)) /* In versus, only a ship that is at stake gets a ring. */
        mark_enclosed(open, ui, camera, world);
    FOR_EACH_PLAYER (other, world)
        if (is_at_stake(open, world, player, other))
            canvas_ring(ui->canvas,
                        camera_to_screen(
                            camera, body_between_ticks(world_ship(world), other->body, ui->blend)),
                        40 * ui->unit,
                        (Pen){colors.own, open->nearness, 2 * ui->unit, 0, BLEND_LIGHTEN});
    fill(ui, camera, &open->loop, color, shade * strength);
    if (open->partner != NO_PLAYER && open->holds_any)
        draw_net(ui, camera, &open->loop, colors, 0.65f * strength);
    diagram_dashes(
        ui,
        camera_to_screen(camera, body_between_ticks(world_ship(world), player->body, ui->blend)),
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
    const sa_vec2 out =
        camera_vector(camera, sa_direction(sa_bearing(loop_middle(&open->loop), meeting)));
    const sa_vec2 half = sa_vec(lettering_width(ui, style.size, words) / 2 + 8 * ui->unit,
                                (style.size / 2 + 8) * ui->unit);
    const sa_vec2 at = camera_to_screen(camera, meeting);
    Box box = {at.x + out.x * (half.x + 14 * ui->unit) - half.x,
               at.y + out.y * (half.y + 14 * ui->unit) - half.y, 2 * half.x, 2 * half.y};
    if (claim_clear_of_ship(room, &box, ui, camera, world))
        lettering_draw_rimmed(ui, box_centre(box), style, words);
}

static void draw_loops_of(const ShipLoops *loops, Look look, const Ui *ui, Camera camera,
                          const World *world, const Player *player)
{
    const WorldState *state = &world->state;
    int copies = world_ship(world)->kind->edges == EDGES_WRAP;
    if (wake_length(world, player) == 0 && loops->blast == 0)
        return;
    for (int row = -copies; row <= copies; row++) {
        for (int column = -copies; column <= copies; column++) {
            Camera shifted = camera;
            shifted.box.x += (float)column * camera.box.width;
            shifted.box.y += (float)row * camera.box.height;
            if (loops->blast > 0)
                draw_blast(loops, ui, shifted, ship_kind(world, player)->blast);
            if (loops->flash > 0)
                draw_flash(
                    loops, look, ui, shifted, &player->loop,
                    colors_of(ui, world, player, loops->is_shared ? loops->partner : NO_PLAYER));
            if (state->outcome == OUTCOME_PLAYING)
                draw_wake(ui, shifted, world, player);
        }
    }
    if (state->tick >= player->well_until)
        return;
    for (int ring = 0; ring < 3; ring++) {
        float out =
            1 - fmodf(((float)state->tick + ui->blend) / TICKS_PER_SECOND + (float)ring / 3, 1);
        canvas_ring(
            ui->canvas, camera_to_screen(camera, loop_middle(&player->loop)),
            out * WELL_RADIUS * camera.scale,
            diagram_faint(ui, wake_color(ui->theme, world, player->body), 0.35f * (1 - out)));
    }
}

/* Two ships that are about to meet both find their shared loop, and only the first shows it. */
static bool is_shown_by_partner(const OpenLoop *open_loops, int player)
{
    const int partner = open_loops[player].partner;
    return partner != NO_PLAYER && partner < player && open_loops[partner].nearness > 0 &&
           open_loops[partner].partner == player;
}

void loops_draw(const Loops *loops, const OpenLoop *open_loops, Look look, const Ui *ui,
                Camera camera, const World *world)
{
    FOR_EACH_PLAYER (player, world) {
        const OpenLoop *open = &open_loops[player->body];
        draw_loops_of(&loops->ships[player->body], look, ui, camera, world, player);
        if (open->nearness > 0 && !is_shown_by_partner(open_loops, player->body))
            draw_open_loop(open, ui, camera, world, player);
    }
}
