#include "view/hud/recap.h"

#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/collide/geometry.h"
#include "sim/edges.h"
#include "sim/loops.h"
#include "view/look.h"
#include "view/scene/figure.h"

/* The gallery of loops. */

enum {
    TICKS_PER_SAMPLE = 8,
    /* A prime above CROWD_SAMPLE_SIZE. Stepping by it visits each sampled body once, in a mixed
     * order. */
    PRIME = 7919
};

/* Removes the loop with the fewest kills. */
static void make_room(LoopGallery *gallery)
{
    KeptLoop *least = gallery->loops;
    for (KeptLoop *loop = gallery->loops; loop < gallery->loops + gallery->count; loop++)
        if (loop->kills <= least->kills)
            least = loop;
    memmove(least, least + 1, (size_t)(gallery->loops + --gallery->count - least) * sizeof *least);
}

static void sample_crowd(LoopGallery *gallery, const World *world)
{
    int stride = 1 + world_count(world, ROLE_CHASER) / CROWD_SAMPLE_SIZE;
    gallery->sample_count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER)
            for (int i = 0; i < pool->count && gallery->sample_count < CROWD_SAMPLE_SIZE;
                 i += stride)
                gallery->sample[gallery->sample_count++] =
                    (Victim){pool_position(pool, i), pool->heading[i], (int)(pool - world->pools)};
}

static void add_victim(KeptLoop *kept, const World *world, sa_vec2 middle, Victim victim)
{
    Edges edges = world_ship(world)->kind->edges;
    if (kept->victim_count == KEPT_VICTIMS)
        return;
    victim.at = sa_add(middle, edges_offset(world->arena, edges, middle, victim.at));
    kept->victims[kept->victim_count++] = victim;
}

/* Stores the loop that has just closed, and the bodies that it killed. */
static void keep(KeptLoop *kept, const LoopGallery *gallery, const World *world, Event looped)
{
    const Polyline *loop = &world->state.players[looped.player].loop;
    const int kills = looped.value;
    *kept = (KeptLoop){world->state.tick, world->state.wave, kills,
                       loop->count < KEPT_CORNERS ? loop->count : KEPT_CORNERS};
    for (int i = 0; i < kept->corner_count; i++)
        kept->corners[i] = loop->points[i * loop->count / kept->corner_count];

    sa_vec2 middle = loop_middle(loop);
    Enclosure inside;
    enclosure_make(&inside, loop, edges_seam(world->arena, world_ship(world)->kind->edges));
    if (kills > MAX_DEATH_EVENTS && gallery->sample_count > 0) {
        for (int i = 0; i < gallery->sample_count; i++) {
            /* Mix the order, so that the victims are not all of the first kind. */
            Victim victim = gallery->sample[i * PRIME % gallery->sample_count];
            if (enclosure_holds(&inside, victim.at))
                add_victim(kept, world, middle, victim);
        }
        return;
    }
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++)
        if ((event->type == EVENT_DIED || event->type == EVENT_BOSS_DIED) &&
            enclosure_holds(&inside, event->at))
            add_victim(kept, world, middle, (Victim){event->at, event->heading, event->kind});
}

void gallery_tick(LoopGallery *gallery, const World *world)
{
    int last_still_true = world->state.tick - (world->state.outcome == OUTCOME_PLAYING);
    while (gallery->count > 0 && gallery->loops[gallery->count - 1].tick > last_still_true)
        gallery->count--;
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (event->type != EVENT_LOOPED || event->value == 0)
            continue;
        if (gallery->count == MAX_KEPT_LOOPS)
            make_room(gallery);
        keep(&gallery->loops[gallery->count++], gallery, world, *event);
    }
    if (wake_length(world, world_player(world)) > 0 && world->state.tick % TICKS_PER_SAMPLE == 0 &&
        arena_has_crowd(world->arena))
        sample_crowd(gallery, world);
}

static bool is_better(const KeptLoop *loop, const KeptLoop *other)
{
    return loop->kills > other->kills || (loop->kills == other->kills && loop < other);
}

const KeptLoop *gallery_next_best(const LoopGallery *gallery, const KeptLoop *better)
{
    const KeptLoop *best = NULL;
    for (const KeptLoop *loop = gallery->loops; loop < gallery->loops + gallery->count; loop++)
        if ((!better || is_better(better, loop)) && (!best || is_better(loop, best)))
            best = loop;
    return best;
}

const KeptLoop *gallery_best(const LoopGallery *gallery)
{
    return gallery_next_best(gallery, NULL);
}

/* Draws the outline of a loop, as far as `share` of the way round. */
static void trace(const KeptLoop *loop, const Ui *ui, Camera camera, float share, Pen pen)
{
    float end = share * (float)loop->corner_count;
    for (int i = 0; i < loop->corner_count && (float)i < end; i++) {
        Segment side = {loop->corners[i], loop->corners[(i + 1) % loop->corner_count]};
        canvas_line(ui->canvas, camera_to_screen(camera, side.from),
                    camera_to_screen(camera, segment_at(side, fminf(1, end - (float)i))), pen);
    }
}

/* Returns a camera that puts the loop's middle at `centre`, and its furthest corner `radius` pixels
 * from there. */
static Camera framing(const KeptLoop *loop, sa_vec2 centre, float radius)
{
    sa_vec2 middle = {0};
    for (int i = 0; i < loop->corner_count; i++)
        middle = sa_add(middle, sa_scale(loop->corners[i], 1 / (float)loop->corner_count));
    float furthest = 1;
    for (int i = 0; i < loop->corner_count; i++)
        furthest = fmaxf(furthest, sa_distance(middle, loop->corners[i]));
    sa_vec2 corner = sa_sub(centre, sa_scale(middle, radius / furthest));
    return (Camera){{corner.x, corner.y}, radius / furthest};
}

static void draw_dial(const Ui *ui, sa_vec2 centre, float radius)
{
    canvas_disc(ui->canvas, centre, radius, (Pen){ui->theme->outside, 0.75f});
    canvas_ring(ui->canvas, centre, radius, ui_pen(ui, ui->theme->frame, 1.2f));
    for (int degrees = 0; degrees < 360; degrees += 5)
        canvas_line(ui->canvas,
                    polar(centre, (float)degrees, radius * (degrees % 30 ? 0.965f : 0.92f)),
                    polar(centre, (float)degrees, radius), ui_pen(ui, ui->theme->frame, 0.8f));
}

/* Draws smaller copies of a loop inside it, like the ones that were seen when it closed. */
static void draw_contours(const Ui *ui, const sa_vec2 *corners, int count, sa_vec2 centre,
                          float share)
{
    const int contours = 4;
    for (int contour = 1; contour <= contours; contour++) {
        float inward = 0.16f * (float)contour * share;
        Pen pen = {ui->theme->across, share * share * (0.75f - inward), fmaxf(1, ui->unit)};
        for (int i = 0; i < count; i++)
            canvas_thin_line(ui->canvas, segment_at((Segment){corners[i], centre}, inward),
                             segment_at((Segment){corners[(i + 1) % count], centre}, inward), pen);
    }
}

void kept_loop_draw(const KeptLoop *loop, const Ui *ui, const Arena *arena, sa_vec2 centre,
                    float radius, float share)
{
    const Theme *theme = ui->theme;
    Camera camera = framing(loop, centre, 0.86f * radius);
    draw_dial(ui, centre, radius);
    sa_vec2 corners[KEPT_CORNERS];
    for (int i = 0; i < loop->corner_count; i++)
        corners[i] = camera_to_screen(camera, loop->corners[i]);
    canvas_polygon(ui->canvas, corners, loop->corner_count, theme->across,
                   0.12f * share * share * share);
    draw_contours(ui, corners, loop->corner_count, centre, share);
    for (int i = 0; i < loop->victim_count; i++) {
        const Kind *kind = &arena->kinds[loop->victims[i].kind];
        sa_vec2 at = camera_to_screen(camera, loop->victims[i].at);
        float size = clamp(kind->radius.high * camera.scale, ui->unit, radius / 8);
        Rgb color = look_color_in(theme, arena, kind);
        float heading = loop->victims[i].heading;
        /* Scale the unit down with the picture, so that line widths stay in proportion. */
        Ui small = *ui;
        small.unit = fminf(ui->unit, 1.2f * camera.scale);
        if (theme->light || kind->boss)
            canvas_ring(ui->canvas, at, size, ui_pen(ui, color, 1.3f));
        else
            figure_draw(&small, (Figure){kind, at, (uint32_t)i, heading, heading,
                                         size / fmaxf(1, kind->radius.high), size, color, 1});
    }
    trace(loop, ui, camera, share,
          theme->light ? ui_pen(ui, theme->across, 2.4f)
                       : (Pen){theme->across, 1, 2.4f * ui->unit, 12 * ui->unit, BLEND_LIGHTEN});
}

/* How the game ended. */

/* Returns a kind of chaser that fires `weapon`, preferring one that is alive. If no kind does, it
 * returns the weapon itself. */
static const Kind *shooter_of(const World *world, int weapon)
{
    const Kind *shooter = NULL;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->kind->weapon.index == weapon &&
            (!shooter || pool->count > 0))
            shooter = pool->kind;
    return shooter ? shooter : &world->arena->kinds[weapon];
}

Epilogue epilogue_of(const World *world)
{
    static const char *const VERBS[] = {
        [HARM_TOUCH] = "Hit by", [HARM_SHOT] = "Shot by", [HARM_WIRE] = "Caught on the wire of"};
    const Player *player = world_player(world);
    Epilogue epilogue = {.more = world->state.outcome == OUTCOME_WON ? world->arena->ending : ""};
    FOR_EACH_RULE (rule, world->arena)
        if (world->state.verdict == OUTCOME_LOST && (rule->effects & DO_LOSE) &&
            rule_state_of(world, player, rule - world->arena->rule_list)->firings > 0)
            str_copy(epilogue.cause, sizeof epilogue.cause, rule->title);
    if (player->lives > 0 || player->harm == HARM_NONE || player->harmed_by == NO_KIND ||
        arena_is_versus(world->arena) || epilogue.cause[0])
        return epilogue;
    const Kind *kind = player->harm == HARM_SHOT ? shooter_of(world, player->harmed_by)
                                                 : &world->arena->kinds[player->harmed_by];
    str_append(epilogue.cause, sizeof epilogue.cause, "%s %s.", VERBS[player->harm],
               kind_title(kind));
    epilogue.more = kind->advice;
    epilogue.killer = kind;
    return epilogue;
}
