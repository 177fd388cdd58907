#include "view/scene/ship_marks.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/beacons.h"
#include "sim/versus.h"
#include "ui/lettering.h"
#include "view/knockouts.h"
#include "view/livery.h"
#include "view/notation.h"
#include "view/scene/banner.h"
#include "view/scene/gates.h"

enum {
    STARTING_TICKS = 4 * TICKS_PER_SECOND, /* The ships are named for this long at the start. */
    EVENT_TICKS = 2 * TICKS_PER_SECOND,
    FADE_TICKS = 20
};

/* In UI units: the radius of a beacon's dial, that of the arrow that circles it, the size of a
 * name, and the distance from a flying ship to its tag. */
static const float DIAL = 19, ORBIT = 34, NAME = 17, TAG_GAP = 30;

/* The room above a ship, in UI units, that the dots of its lives take. */
static const float LIVES_HEIGHT = 14;

/* Ships that are out. */

/* Returns the ticks until a ship returns by itself, or 0 if only a rescue can bring it back. */
static int ticks_to_return(const World *world, const Player *player)
{
    const int left = player->returns_at - world->state.tick;
    return beacon_can_return(world, player) && left > 0 ? left : 0;
}

static void draw_hollow(const Ui *ui, Figure ship, int index, float heading)
{
    if (ui->flat) {
        livery_icon_draw(ui, index, ship.at, 0, 10 * ui->unit);
        return;
    }
    const Outline *outline = livery_outline(index);
    sa_vec2 corners[MAX_CORNERS];
    for (int i = 0; i < outline->count; i++)
        corners[i] = polar(ship.at, heading + outline->corners[i].angle,
                           4.4f * ui->unit * outline->corners[i].reach);
    canvas_outline(ui->canvas, corners, outline->count, figure_pen(ui, ship.color, 1.2f));
}

/* Draws an arrow that flies round a beacon, as a partner should. */
static void draw_orbit(const Ui *ui, Figure ship)
{
    const int dashes = 10;
    const float radius = ORBIT * ui->unit, head = 3 * (ship.time + ui->blend);
    Pen pen = ui_pen(ui, ship.color, 1.8f);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(ui->canvas, polar(ship.at, head, radius),
                    polar(ship.at, head - 14, radius + (float)side * 5 * ui->unit), pen);
    for (int i = 0; i < dashes; i++) {
        pen.alpha = 1 - 0.08f * (float)i;
        canvas_arc(ui->canvas, ship.at, radius, head - 32 * (float)i, -21, pen);
    }
}

void beacon_draw(const Ui *ui, Figure ship, const World *world, const Player *player)
{
    const float left =
        (float)ticks_to_return(world, player) / (float)(ship_kind(world, player)->out_time + 1);
    canvas_disc(ui->canvas, ship.at, DIAL * ui->unit,
                (Pen){ui->theme->outside, 0.8f, 0, ui_glow(ui, 8)});
    draw_hollow(ui, ship, player->body, 1.5f * ship.time);
    canvas_ring(ui->canvas, ship.at, DIAL * ui->unit, (Pen){ship.color, 0.4f, ui->unit});
    if (left > 0)
        canvas_arc(ui->canvas, ship.at, DIAL * ui->unit, 0, 360 * left,
                   figure_pen(ui, ship.color, 3));
    if (ship_kind(world, player)->wake > 0)
        draw_orbit(ui, ship);
}

/* The ship is crossed out in the colour of the ship that hit it. */
void wreckage_draw(const Ui *ui, Figure ship, const World *world, const Player *player)
{
    const Rgb culprit =
        livery_color_or(ui->theme, world, player->harmed_by_player, ui->theme->warning);
    ship.color = rgb_mix(ship.color, ui->theme->outside, 0.45f);
    draw_hollow(ui, ship, player->body, ship.heading);
    for (int way = 45; way < 360; way += 90)
        canvas_line(ui->canvas, polar(ship.at, (float)way, 11 * ui->unit),
                    polar(ship.at, (float)way, 21 * ui->unit),
                    (Pen){culprit, 0.85f, 2.4f * ui->unit});
}

void owner_mark_draw(const Ui *ui, Figure hunter, int ship)
{
    const int spikes = 12;
    const float radius = 2.2f * hunter.radius + 3 * ui->unit;
    for (int i = 0; i < 2 * spikes; i++) {
        const float way = 180 * (float)i / (float)spikes + 2 * hunter.time;
        canvas_line(
            ui->canvas, polar(hunter.at, way, radius + (float)(i % 2) * 6 * ui->unit),
            polar(hunter.at, way + 180 / (float)spikes, radius + (float)(1 - i % 2) * 6 * ui->unit),
            ui_pen(ui, hunter.color, 1.3f));
    }
    livery_icon_draw(ui, ship, polar(hunter.at, 0, radius + 15 * ui->unit), 0, 7.5f * ui->unit);
}

void lives_draw(const Ui *ui, Figure ship, const World *world, const Player *player)
{
    const int most = ship_kind(world, player)->lives;
    for (int i = 0; most > 1 && most <= MAX_LIVES_SHOWN && i < most; i++) {
        const sa_vec2 at = sa_vec(ship.at.x + 8 * ui->unit * ((float)i - (float)(most - 1) / 2),
                                  ship.at.y - 2.7f * ship.radius - 11 * ui->unit);
        canvas_disc(ui->canvas, at, 4 * ui->unit, (Pen){ui->theme->outside, 0.8f});
        if (i < player->lives)
            canvas_disc(ui->canvas, at, 2.9f * ui->unit, (Pen){ship.color, 1});
        else
            canvas_ring(ui->canvas, at, 2.4f * ui->unit, (Pen){ship.color, 0.5f, 1});
    }
}

/* Tags. */

typedef struct {
    char title[NAME_SIZE], note[TEXT_SIZE]; /* The two lines. There is no tag without a title. */
    Rgb note_color;
    float gap; /* The distance from the ship, in UI units. */
    float fade;
    bool is_above;
} Tag;

static bool is_tagged(const World *world, EventType type)
{
    if (arena_is_versus(world->arena))
        return type == EVENT_PLAYER_HURT || type == EVENT_KNOCKED_OUT;
    return type == EVENT_RESCUED || type == EVENT_RETURNED;
}

void tags_tick(Tags *tags, const World *world)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        tags->ticks_left[i] -= tags->ticks_left[i] > 0;
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (!is_tagged(world, event->type))
            continue;
        tags->ticks_left[event->player] = EVENT_TICKS;
        tags->events[event->player] = *event;
    }
}

/* Says what has just happened to a ship, in the colour of the ship that did it. */
static void add_note(Tag *tag, const Theme *theme, const World *world, Event event)
{
    const Player *player = &world->state.players[event.player];
    int cause = NO_PLAYER;
    if (event.type == EVENT_RESCUED) {
        cause = event.value;
        str_append(tag->note, sizeof tag->note, "rescued by %s", livery_name(cause));
    } else if (event.type == EVENT_RETURNED) {
        str_copy(tag->note, sizeof tag->note, event.value > 0 ? "that cost a life" : "");
    } else {
        cause = player->harmed_by_player;
        str_copy(tag->note, sizeof tag->note,
                 knockout_cause(world->arena, knockout_of(world, player)).text);
    }
    tag->note_color = livery_color_or(theme, world, cause, theme->warning);
}

static Tag beacon_tag(const Theme *theme, const World *world, const Player *player)
{
    const int left = ticks_to_return(world, player);
    Tag tag = {.note_color = left > 0 ? theme->text : theme->warning, .gap = ORBIT + 6};
    str_append(tag.title, sizeof tag.title, ship_kind(world, player)->wake > 0 ? "Loop %s!" : "%s",
               livery_name(player->body));
    if (left > 0)
        str_append(tag.note, sizeof tag.note, "%s in %d",
                   world_is_training(world) ? "back" : "or lose a life",
                   notation_seconds_left(left));
    else
        str_copy(tag.note, sizeof tag.note, "no life to spare");
    return tag;
}

/* Returns for how many more ticks a ship is named because the game or a round has just begun. */
static int ticks_of_introduction(const World *world)
{
    if (!arena_is_versus(world->arena))
        return STARTING_TICKS - world->state.tick;
    return TICKS_PER_SECOND - fight_age(world);
}

static Tag tag_of(const Tags *tags, const Theme *theme, const World *world, const Player *player)
{
    if (player->is_out && !arena_is_versus(world->arena))
        return beacon_tag(theme, world, player);
    const float left =
        fmaxf((float)tags->ticks_left[player->body], (float)ticks_of_introduction(world));
    Tag tag = {.gap = TAG_GAP, .fade = 1 - clamp(left / FADE_TICKS, 0, 1)};
    if (left > 0)
        str_append(tag.title, sizeof tag.title, player->is_out ? "%s is out" : "%s",
                   livery_name(player->body));
    if (tags->ticks_left[player->body] > 0)
        add_note(&tag, theme, world, tags->events[player->body]);
    /* Partners start side by side, so their names take turns below and above. */
    tag.is_above = !tag.note[0] && !arena_is_versus(world->arena) && player->body % 2 == 1;
    return tag;
}

/* A tag stands next to its ship if there is room. A line joins the two, in case it is pushed away.
 */
static void draw_tag(const Tag *tag, const Ui *ui, sa_vec2 ship, Rgb color, WordRoom *room)
{
    const float note_width = ui_text_width(ui, TEXT_SMALL, tag->note);
    Box box = {0, 0, fmaxf(lettering_width(ui, NAME, tag->title), note_width) + 20 * ui->unit,
               (NAME + 5 + (tag->note[0] ? TEXT_SMALL + 5.0f : 0.0f)) * ui->unit};
    box.x = ship.x - box.width / 2;
    /* On a compact screen, the wave's tip may be just above the ships. */
    box.y = tag->is_above && !ui->compact ? ship.y - tag->gap * ui->unit - box.height
                                          : ship.y + tag->gap * ui->unit;
    if (!word_room_claim(room, &box))
        return;
    const sa_vec2 near =
        sa_vec(clamp(ship.x, box.x, box.x + box.width), clamp(ship.y, box.y, box.y + box.height));
    canvas_line(ui->canvas, polar(ship, sa_bearing(ship, near), (tag->gap - 7) * ui->unit), near,
                (Pen){color, 1 - tag->fade, 1.5f * ui->unit});
    lettering_draw_rimmed(ui, box_centre(ui_take(ui, &box, NAME + 5)),
                          (Style){NAME, color, ALIGN_CENTRE, tag->fade}, tag->title);
    if (!tag->note[0])
        return;
    ui_shade(ui, box_inset(box, 4 * ui->unit), 0.6f * (1 - tag->fade));
    ui_text(ui, box_centre(box), (Style){TEXT_SMALL, tag->note_color, ALIGN_CENTRE, tag->fade},
            tag->note);
}

void tags_draw(const Tags *tags, const Ui *ui, Camera camera, const World *world, WordRoom *room)
{
    if (world->state.player_count == 1 || world->state.outcome != OUTCOME_PLAYING)
        return;
    if (world->state.between_waves && gates_opening(world, 0) > 0)
        return; /* The offers need the room. */
    const Box announcement = room->announcement;
    word_room_reserve(room, announcement);
    if (!ui->touch && world->state.tick < HINT_TICKS + TICKS_PER_SECOND)
        word_room_reserve(room, (Box){camera.box.x, ui->screen.height - 100 * ui->unit,
                                      camera.box.width, 100 * ui->unit});
    Tag list[MAX_PLAYERS];
    sa_vec2 places[MAX_PLAYERS];
    FOR_EACH_PLAYER (player, world) {
        const int i = player->body;
        list[i] = tag_of(tags, ui->theme, world, player);
        places[i] = camera_to_screen(camera, body_between_ticks(world_ship(world), i, ui->blend));
        /* High up in the announcement, a mere name would be pushed far from its ship. */
        if (!list[i].note[0] && announcement.height > 0 && places[i].y < box_centre(announcement).y)
            list[i].title[0] = '\0';
        Box ship = box_inset((Box){places[i].x, places[i].y}, (6 - list[i].gap) * ui->unit);
        const float lives = arena_is_versus(world->arena) ? LIVES_HEIGHT * ui->unit : 0;
        word_room_reserve(room, (Box){ship.x, ship.y - lives, ship.width, ship.height + lives});
    }
    FOR_EACH_PLAYER (player, world)
        if (list[player->body].title[0])
            draw_tag(&list[player->body], ui, places[player->body],
                     livery_color(ui->theme, player->body), room);
}
