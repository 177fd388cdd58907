#include "view/scene/captions.h"

#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/loops.h"
#include "sim/upgrades.h"
#include "text/number.h"
#include "ui/lettering.h"
#include "view/builds.h"
#include "view/livery.h"
#include "view/scene/bosses.h"
#include "view/scene/gates.h"
#include "view/scene/loops.h"
#include "view/scene/objective.h"

/* These times are in ticks. A caption lasts for LIFE, and fades during the last FADE of that. At
 * first it grows for SWELLING, and counts up its number for COUNTING. */
enum {
    LIFE = 80,
    FADE = 20,
    COUNTING = 24,
    SWELLING = 8,
    /* The ticks for which the top of the arena is kept free for a new wave's name. */
    WAVE_TITLE = 360,
    /* A caption also avoids the places where bodies will be after this many ticks. */
    LOOK_AHEAD = 25
};

enum {
    GOLDEN_RANK = 500, /* The caption of a loop of this rank is golden. */
    DIRECTIONS = 12,
    DISTANCES = 3,
    TRACK_SKIP = 8,  /* Only every so many points of a wake or a loop are checked. */
    MAX_AVOIDED = 64 /* Only this many bodies of each kind are checked. */
};

/* Places are tried at NEAREST from the event, and then at steps of FURTHER. A point within ROOM of
 * a caption counts as covered. All are shares of the arena's height. */
static const float NEAREST = 0.17f, FURTHER = 0.09f, ROOM = 0.15f;

/* The share of the arena's height that is kept free for a new wave's name. */
static const float TITLE_SHARE = 0.36f;

/* Horizontal distances are multiplied by this, because a caption is wider than it is high. */
static const float FLATNESS = 0.55f;

static int kills_of_loop(const World *world, int player)
{
    int kills = 0;
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == EVENT_LOOPED && world->events.list[i].player == player &&
            world->events.list[i].value > kills)
            kills = world->events.list[i].value;
    return kills;
}

static bool loop_is_shared(const World *world, int closer)
{
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == EVENT_LOOP_SHARED &&
            world->events.list[i].value == closer)
            return true;
    return false;
}

/* Returns whether a spin-out in this tick needs no caption, because it came with an overshoot, a
 * loop or a wreck. */
static bool is_spin_explained(const Events *events)
{
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (event->type == EVENT_OVERSHOOT || event->type == EVENT_LOOPED ||
            event->type == EVENT_WRECKED)
            return true;
    return false;
}

/* Fills in a rule's caption: its title or else the lives that it gives, and any points. */
static void caption_rule(Caption *caption, const Rule *rule)
{
    int amount = (int)roundf(rule->amount);
    caption->points = (rule->effects & DO_SCORE) && amount > 0 ? amount : 0;
    caption->is_bad_news = rule->bad_news || (rule->effects & DO_LOSE) ||
                           ((rule->effects & (DO_SCORE | DO_LIFE)) && amount < 0);
    if (rule->title[0])
        str_copy(caption->words, NAME_SIZE, rule->title);
    else if (rule->effects & DO_LIFE)
        str_copy(caption->words, NAME_SIZE, amount > 0 ? "extra life" : "life lost");
    else if (amount < 0)
        str_append(caption->words, NAME_SIZE, "−%s", number_grouped(-amount).text);
    str_make_printable(caption->words); /* A long title may have been cut inside a letter. */
}

/* Whether a body of this kind was damaged in this tick. If the list of events is too full to say,
 * it is taken to have been. */
static bool was_damaged(const World *world, int kind)
{
    const Events *events = &world->events;
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (event->kind == kind && (event->type == EVENT_HIT || event->type == EVENT_BOSS_DIED))
            return true;
    return !events_have_room(events, EVENT_HIT);
}

/* Says why a loop that the ship has just closed did nothing to the armour inside it, or for the
 * wave's goal. Returns false if it did all that it could. */
static bool caption_wasted_loop(Caption *caption, const World *world, Event event)
{
    const Polyline *loop = &loop_maker(world, event)->loop;
    const Pool *ship = world_ship(world);
    if (loop_is_echo(world, event))
        return false;
    const bool is_narrow = loop_area(loop) < wide_loop_area(world->arena);
    const char *why =
        is_narrow && goal_of(world) == WAVE_LOOP && event.value > world->state.wave_progress
            ? "too narrow to count"
            : NULL;
    Enclosure inside;
    enclosure_make(&inside, loop, edges_seam(world->arena, ship->kind->edges));
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; pool->opening && i < pool->count; i++) {
            if (!enclosure_holds(&inside, pool_position(pool, i)) ||
                was_damaged(world, (int)(pool - world->pools)))
                continue;
            if (pool->kind->weakness != WEAK_TO_LOOP)
                why = "wrong move";
            else
                why = is_narrow ? "too narrow" : "too soon";
        }
    }
    caption->points = 0;
    caption->is_bad_news = true;
    return why && str_copy(caption->words, NAME_SIZE, why);
}

/* Says why a spin-out did nothing to the hunter's armour, or for the wave's goal. Otherwise it only
 * names the spin-out, and returns false if another caption does that. */
static bool caption_spin_out(Caption *caption, const Captions *captions, const World *world,
                             Event event)
{
    const int turning = abs(world->state.players[event.player].turning);
    const bool has_turned = turning >= world->arena->break_ticks;
    const bool armour_holds = world->arena->kinds[event.kind].weakness == WEAK_TO_BREAK &&
                              !was_damaged(world, event.kind);
    const bool misses_goal = goal_of(world) == WAVE_BREAKS &&
                             (!has_turned || world->state.wave_progress == captions->progress);
    caption->points = 0;
    caption->is_bad_news = armour_holds || misses_goal;
    if (!caption->is_bad_news)
        return !is_spin_explained(&world->events) &&
               str_copy(caption->words, NAME_SIZE, has_turned ? "break" : "spin-out");
    if (!has_turned)
        return str_copy(caption->words, NAME_SIZE,
                        turning == 0 ? "no break: keep turning" : "no break: turn sooner");
    /* If the ship was turning and the goal gained nothing, it was a rule that spun the hunter. */
    return str_copy(caption->words, NAME_SIZE, armour_holds ? "armour holds" : "only misses count");
}

/* Fills in the caption for an event. Returns false if that event has no caption, or if the banner
 * announces it. */
static bool caption_for(Caption *caption, const Captions *captions, const Chain *chain,
                        const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    *caption = (Caption){event.type, .points = event.value, .at = event.at};
    caption->ship = world->state.player_count > 1 ? event.player : NO_PLAYER;
    char *words = caption->words;
    switch (event.type) {
    case EVENT_CAPTURED:
        caption->points = 0;
        str_append(words, NAME_SIZE, "%s captured", number_grouped(event.value).text);
        return true;
    case EVENT_OVERSHOOT:
        str_append(words, NAME_SIZE, "%s ×%d", world->has_spin_outs ? "break" : "overshoot",
                   world->state.players[event.player].multiplier);
        if (arena_is_versus(world->arena)) /* A match has no use for the multiplier. */
            str_copy(words, NAME_SIZE, "break");
        caption->points = 0;
        return true;
    case EVENT_LOOPED:
        return caption_wasted_loop(caption, world, event);
    case EVENT_SPUN:
        return caption_spin_out(caption, captions, world, event);
    case EVENT_WRECKED:
        str_append(words, NAME_SIZE, chain->length > 1 ? "chain of %s" : "wreck",
                   number_grouped(chain->length).text);
        caption->points = chain->unreported ? 0 : chain->points;
        return !arena_is_versus(world->arena);
    case EVENT_LOOP_PAID:
        caption->count = kills_of_loop(world, event.player);
        caption->is_shared = loop_is_shared(world, event.player);
        caption->is_echo = loop_is_echo(world, event);
        caption->rank = arena_haul_rank(world->arena, caption->count);
        return !arena_is_versus(world->arena);
    case EVENT_UPGRADED:
        str_copy(words, NAME_SIZE, upgrade_title(&world->arena->upgrades[event.value]));
        caption->points = 0;
        return !upgrade_is_set_bonus(&world->arena->upgrades[event.value]);
    case EVENT_RULE:
        caption_rule(caption, player_rule(world, &world->state.players[event.player], event.value));
        return true;
    case EVENT_PICKED_UP:
        if (kind->weapon.index != NO_KIND)
            str_copy(words, NAME_SIZE, world->arena->kinds[kind->weapon.index].name);
        else if (kind->lives > 0)
            str_copy(words, NAME_SIZE, "extra life");
        return true;
    case EVENT_WAVE_CLEARED:
        return !arena_has_objectives(world->arena) && !arena_is_challenge(world->arena) &&
               str_copy(words, NAME_SIZE, "cleared");
    case EVENT_FROM_BEHIND:
        return str_copy(words, NAME_SIZE, "from behind");
    case EVENT_CRASHED:
        return !arena_has_crowd(world->arena) && str_copy(words, NAME_SIZE, "into the wall");
    default:
        return false;
    }
}

/* Returns how much a caption at `place` would cover `point`: 1 if it is right on it, falling to 0
 * when it is well clear. */
static float overlap(const World *world, sa_vec2 place, sa_vec2 point)
{
    sa_vec2 gap = sa_vec(FLATNESS * (point.x - place.x), point.y - place.y);
    return fmaxf(0, 1 - sa_length(gap) / (ROOM * world->arena->height));
}

/* Returns whether other text uses this place: a new wave's name at the top, or the upgrades on
 * offer. */
static bool is_reserved(const World *world, sa_vec2 place)
{
    float down = place.y / world->arena->height;
    if (shown_chooser(world)->choice.count == 0)
        return world->state.wave_age < WAVE_TITLE && down < TITLE_SHARE;
    /* The whole arena is kept for the announcement of the boss's death. */
    if (world->state.between_waves && boss_of_wave(world))
        return true;
    /* The offers of several ships fill the arena. */
    if (world->state.player_count > 1 && gates_opening(world, 0) > 0)
        return true;
    return fabsf(down - (gates_are_low(world) ? 0.44f : 0.56f)) > 0.09f;
}

/* Returns a score for how much a caption at `place` would hide. Lower is better. */
static float cost_of(const Captions *captions, const World *world, sa_vec2 place)
{
    const float of_a_caption = 12, of_the_ship = 6, of_a_boss = 5, of_the_title = 8, of_a_wall = 3,
                of_a_blast = 0.5f, of_a_line = 0.6f;
    float cost = 0;
    FOR_EACH_POOL (pool, world) {
        float weight = pool->kind->boss ? of_a_boss : 1;
        for (int i = 0; i < pool->count && i < MAX_AVOIDED; i++) {
            sa_vec2 at = pool_position(pool, i);
            if (pool == world_ship(world) || pool_is_harmful(pool, i))
                cost +=
                    (pool == world_ship(world) ? of_the_ship : weight) *
                    (overlap(world, place, at) +
                     overlap(world, place, sa_add(at, sa_scale(pool_step(pool, i), LOOK_AHEAD))));
        }
    }
    for (int i = 0; i < world->state.walls.count; i++)
        cost += of_a_wall *
                overlap(world, place, segment_nearest(world->state.walls.list[i].line, place));
    for (int i = 0; i < captions->count; i++)
        cost += of_a_caption * overlap(world, place, captions->list[i].at);
    for (int i = 0; i < world->events.count; i++)
        cost += of_a_blast * overlap(world, place, world->events.list[i].at);
    FOR_EACH_PLAYER (player, world) {
        for (int i = 0; i < player->wake.count; i += TRACK_SKIP)
            cost += of_a_line * overlap(world, place, player->wake.points[i]);
        for (int i = 0; i < player->loop.count; i += TRACK_SKIP)
            cost += of_a_line * overlap(world, place, player->loop.points[i]);
    }
    if (is_reserved(world, place))
        cost += of_the_title;
    return cost;
}

/* Returns the part of the arena in which the middle of a caption may be. */
static Box room_of(const Arena *arena)
{
    return (Box){0.1f * arena->width, 0.13f * arena->height, 0.8f * arena->width,
                 0.79f * arena->height};
}

/* Tries rings of places round an event, and returns the one that hides least. Nearer places are
 * preferred. */
static sa_vec2 clear_place(const Captions *captions, const World *world, sa_vec2 event)
{
    const float of_a_step_out = 0.35f;
    const Arena *arena = world->arena;
    Box room = room_of(arena);
    sa_vec2 best = event;
    float least = INFINITY;
    for (int out = 0; out < DISTANCES; out++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            sa_vec2 way = sa_scale(sa_direction(360 * (float)i / DIRECTIONS),
                                   (NEAREST + FURTHER * (float)out) * arena->height);
            sa_vec2 place = sa_vec(clamp(event.x + 1.4f * way.x, room.x, room.x + room.width),
                                   clamp(event.y + way.y, room.y, room.y + room.height));
            float cost = cost_of(captions, world, place) + of_a_step_out * (float)out +
                         4 * overlap(world, place, event);
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

/* Adds a caption. If it `continues` a series, such as a chain of wrecks, it replaces that series'
 * last caption and keeps its place. */
static void add(Captions *captions, Caption caption, bool continues, const World *world)
{
    int moved = captions->count < MAX_CAPTIONS ? captions->count : MAX_CAPTIONS - 1;
    bool replaces = false;
    for (int i = 0; continues && !replaces && i < captions->count; i++) {
        replaces = captions->list[i].cause == caption.cause;
        moved = replaces ? i : moved;
    }
    caption.at = replaces ? captions->list[moved].at : clear_place(captions, world, caption.at);
    memmove(captions->list + 1, captions->list, (size_t)moved * sizeof caption);
    captions->list[0] = caption;
    captions->count += moved == captions->count;
}

/* Slides a caption a little away from a ship or a boss that comes near it. */
static void move_away(Caption *caption, const World *world)
{
    const float step = 0.006f * world->arena->height;
    Box room = room_of(world->arena);
    FOR_EACH_POOL (pool, world) {
        const int count =
            pool == world_ship(world) ? pool->count : pool->kind->boss && pool->count > 0;
        for (int i = 0; i < count; i++) {
            sa_vec2 body = pool_position(pool, i);
            sa_vec2 next = polar(caption->at, sa_bearing(body, caption->at),
                                 step * fminf(1, 4 * overlap(world, caption->at, body)));
            if (box_holds(room, next) && !is_reserved(world, next))
                caption->at = next;
        }
    }
}

void captions_tick(Captions *captions, const Chain *chain, const World *world)
{
    for (int i = captions->count - 1; i >= 0; i--)
        if (++captions->list[i].age >= LIFE)
            captions->count = i;
    for (int i = 0; i < captions->count; i++)
        move_away(&captions->list[i], world);
    for (int i = 0, added = 0; i < world->events.count && added < MAX_CAPTIONS; i++) {
        Caption caption;
        if (!caption_for(&caption, captions, chain, world, world->events.list[i]))
            continue;
        /* A stream of bodies can spin out together, and one caption is enough for all. */
        bool continues =
            caption.cause == EVENT_SPUN || (caption.cause == EVENT_WRECKED && chain->length > 1);
        add(captions, caption, continues, world);
        added += !continues;
    }
    int kept = 0;
    for (int i = 0; i < captions->count; i++)
        if (shown_chooser(world)->choice.count == 0 || !is_reserved(world, captions->list[i].at))
            captions->list[kept++] = captions->list[i];
    captions->count = kept;
    captions->progress = world->state.wave_progress;
}

static Rgb color_of(const Theme *theme, const Caption *caption)
{
    const EventType cause = caption->cause;
    if (caption->is_bad_news)
        return theme->warning;
    if (caption->is_shared)
        return theme->accent;
    if (caption->ship != NO_PLAYER)
        return livery_color(theme, caption->ship);
    if (cause == EVENT_LOOP_PAID)
        return caption->rank >= GOLDEN_RANK ? theme->accent
                                            : rgb_mix(theme->across, theme->text, 0.4f);
    return cause == EVENT_WRECKED || cause == EVENT_CRASHED || cause == EVENT_FROM_BEHIND
               ? theme->accent
               : theme->good;
}

/* Returns the size of a loop's caption, which grows each time that its rank doubles. In an arena
 * with a crowd it grows faster, but stops sooner. A shared loop counts four times over. */
static float size_of_loop(const Caption *caption)
{
    const float doublings = log2f((float)caption->rank) + (caption->is_shared ? 2.0f : 0.0f);
    if (caption->rank < caption->count)
        return 17 + 3.6f * fminf(doublings, 6);
    return 17 + 2 * fminf(doublings, 11) + 0.8f * clamp(doublings - 6, 0, 5);
}

/* Whether a caption is for a loop that a ship has closed, which matters more than any other. */
static bool is_vital(const Caption *caption)
{
    return caption->count > 0 && !caption->is_echo;
}

typedef struct {
    char words[NAME_SIZE], points[NAME_SIZE];
} Wording;

/* Returns a caption's two lines, when its numbers have counted up to the share `counted`. */
static Wording wording_of(const Caption *caption, double counted)
{
    Wording lines = {"", ""};
    if (caption->count > 0)
        str_copy(lines.words, NAME_SIZE,
                 caption->is_echo     ? "echo"
                 : caption->is_shared ? "shared loop"
                                      : "loop");
    else
        str_copy(lines.words, NAME_SIZE, caption->words);
    if (caption->count > 1)
        str_append(lines.words, NAME_SIZE, " of %s",
                   number_grouped((int64_t)ceil(counted * caption->count)).text);
    if (caption->points > 0)
        str_append(lines.points, NAME_SIZE, "+%s",
                   number_grouped((int64_t)(counted * (double)caption->points)).text);
    return lines;
}

static float width_of(const Ui *ui, float size, Wording lines)
{
    return fmaxf(lettering_width(ui, size, lines.words),
                 lettering_width(ui, TEXT_SMALL, lines.points));
}

static void draw_caption(const Caption *caption, const Ui *ui, Camera camera, WordRoom *room)
{
    const float age = (float)caption->age + ui->blend;
    const float size = is_vital(caption) ? size_of_loop(caption) : 17;
    const Wording lines = wording_of(caption, caption->count > 0 ? clamp(age / COUNTING, 0, 1) : 1);
    /* It takes the room of its final numbers, so that it stands still while they count up. */
    Box box = {0, 0, fmaxf(width_of(ui, size, lines), width_of(ui, size, wording_of(caption, 1))),
               (size + TEXT_SMALL + 5) * ui->unit};
    const sa_vec2 at = camera_to_screen(camera, caption->at);
    box.x = at.x - box.width / 2;
    box.y = at.y - box.height / 2 - age / 8 * ui->unit;
    if (!word_room_claim(room, &box))
        return;
    Style style = {size * (0.7f + 0.3f * clamp(age / SWELLING, 0, 1)), color_of(ui->theme, caption),
                   ALIGN_CENTRE, clamp((age - (LIFE - FADE)) / FADE, 0, 1)};
    lettering_draw_rimmed(ui, box_centre(ui_take(ui, &box, size)), style, lines.words);
    style.size = TEXT_SMALL;
    style.color = rgb_mix(style.color, ui->theme->text, 0.6f);
    lettering_draw_rimmed(ui, box_centre(box), style, lines.points);
}

/* Reserves the places of the words that are drawn over the scene: a new wave's name, and the last
 * seconds of its clock. */
static void reserve_for_others(WordRoom *room, const Ui *ui, Camera camera, const World *world)
{
    const Box arena = camera.box;
    const int ticks_left = objective_of(world).ticks_left;
    if (!world->state.between_waves)
        word_room_reserve(room, room->announcement);
    if (ticks_left != NO_CLOCK && ticks_left <= COUNTED_SECONDS * TICKS_PER_SECOND)
        word_room_reserve(room, (Box){box_centre(arena).x - 30 * ui->unit, arena.y, 60 * ui->unit,
                                      76 * ui->unit});
}

/* Older captions claim their places first, so that a new one does not push them about. */
void captions_draw(const Captions *captions, const Ui *ui, Camera camera, const World *world,
                   WordRoom *room)
{
    if (captions->count > 0)
        reserve_for_others(room, ui, camera, world);
    for (int vital = 1; vital >= 0; vital--)
        for (int i = captions->count - 1; i >= 0; i--)
            if (is_vital(&captions->list[i]) == vital)
                draw_caption(&captions->list[i], ui, camera, room);
}
