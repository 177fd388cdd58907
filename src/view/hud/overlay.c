#include "view/hud/overlay.h"
#include "view/hud/offers.h"

#include "base/clamp.h"
#include "sim/outcome.h"
#include "sim/upgrades.h"
#include "ui/lettering.h"
#include "view/hud/announcements.h"
#include "view/hud/crew_row.h"
#include "view/hud/goal_row.h"
#include "view/hud/readouts.h"
#include "view/hud/slots.h"
#include "view/icons.h"
#include "view/look.h"
#include "view/scene/banner.h"
#include "view/scene/bosses.h"
#include "view/scene/crowd.h"
#include "view/scene/objective.h"

/* The health bars of bosses, side by side on the arena's top border. */

/* Draws one boss's bar: a short piece for each phase that is still to come, and a long piece for
 * the health of this phase. */
static void draw_bar(const Ui *ui, Box bar, const Arena *arena, const Pool *boss)
{
    Rgb color = look_color_in(ui->theme, arena, boss->kind);
    float gap = 4 * ui->unit;
    canvas_fill(ui->canvas, (Box){bar.x - gap, bar.y - 1, bar.width + 2 * gap, bar.height + 2},
                ui->theme->outside, 1);
    int later = boss_later_phases(arena, boss->kind);
    float piece = bar.width / (float)(later + 8);
    for (int phase = 0; phase < later; phase++) {
        canvas_fill(ui->canvas, (Box){bar.x, bar.y, piece - gap, bar.height}, color, 1);
        bar.x += piece;
        bar.width -= piece;
    }
    canvas_fill(ui->canvas, bar, color, 0.25f);
    bar.width *= (float)boss->health[0] / (float)boss->kind->health;
    canvas_fill(ui->canvas, bar, color, 1);
}

static bool has_bar(const Pool *pool)
{
    return pool->kind->boss && pool->health && pool->count > 0;
}

static void draw_boss_bars(const Ui *ui, Box arena, const World *world)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        count += has_bar(pool);
    float x = arena.x + 0.1f * arena.width;
    FOR_EACH_POOL (pool, world) {
        if (!has_bar(pool))
            continue;
        float share = 0.8f * arena.width / (float)count;
        draw_bar(
            ui,
            (Box){x + 0.02f * share, fmaxf(0, arena.y - 2 * ui->unit), 0.96f * share, 6 * ui->unit},
            world->arena, pool);
        x += share;
    }
}

/* Draws the time that is left as a shrinking line along the arena's top border. In a timed trial,
 * the medals are marked on it. */

static void draw_time_bar(const Ui *ui, Box arena, const World *world)
{
    const Arena *rules = world->arena;
    int tick = world->state.tick;
    if (rules->time_limit == 0)
        return;
    bool has_medals = arena_is_trial(rules) && rules->ranking == RANKING_TIME;
    Rgb color = ui->theme->across;
    if (has_medals)
        color = medal_for(rules, tick) == MEDAL_NONE
                    ? ui->theme->warning
                    : medal_color(ui->theme, medal_for(rules, tick));
    float per_tick = arena.width / (float)rules->time_limit;
    sa_vec2 now = sa_vec(arena.x + per_tick * (float)tick, arena.y + ui->plain_unit);
    canvas_line(ui->canvas, now, sa_vec(arena.x + arena.width, now.y),
                (Pen){color, 0.8f, 2.5f * ui->plain_unit});
    canvas_disc(ui->canvas, now, 2.5f * ui->plain_unit,
                (Pen){ui->theme->text, 1, 0, 7 * ui->plain_unit});
    for (Medal medal = MEDAL_BRONZE; has_medals && medal < MEDAL_COUNT; medal++) {
        int needs = rules->medals[medal];
        if (needs > 0 && needs <= rules->time_limit)
            medal_draw(ui, sa_vec(arena.x + per_tick * (float)needs, now.y + 2 * ui->plain_unit),
                       6 * ui->plain_unit, medal, tick <= needs);
    }
}

/* The strip of readouts above the arena. */

enum {
    MAX_IN_ONE_LINE = 5, /* With more readouts than this, each value is drawn under its label. */
    MAX_SHIPS_SHOWN = 9
};

/* In UI units: the margin round the arena, the height of the strip of readouts with one line of
 * text and with two, and the width of the ship icon that stands for one life. */
static const float MARGIN = 5, ONE_LINE = 30, TWO_LINES = 42, SHIP_WIDTH = 17;
/* On a narrow screen, announcements are this much lower, to clear what is in the arena's corners.
 */
static const float ANNOUNCEMENT_DROP = 26;
/* The least height of a turned arena in which the upgrades on offer can be read, in UI units. */
static const float HEIGHT_FOR_OFFERS = 650;

static int count_readouts(const Arena *arena)
{
    return __builtin_popcount(arena->readouts);
}

static bool has_strip(const Arena *arena)
{
    return count_readouts(arena) > 0 || arena_has_objectives(arena);
}

/* Returns the row at the top of the screen that the readouts may use. With touch, it leaves the
 * corner to the button for the menu. */
static Box top_row(const Ui *ui)
{
    const float left = fmaxf(MARGIN, ui_tap_size(ui, 0)) * ui->unit;
    return (Box){left, 0, ui->screen.width - left - MARGIN * ui->unit, 0};
}

static bool has_one_line(const Ui *ui, const Arena *arena)
{
    const float width_of_each = 170;
    return count_readouts(arena) <= MAX_IN_ONE_LINE && !ui_is_narrow(ui) &&
           ui_room(ui).x >= width_of_each * (float)count_readouts(arena);
}

/* Returns the number of rows that the readouts take. It is more than one only on a compact screen.
 */
static int count_rows(const Ui *ui, const Arena *arena)
{
    const float width_of_each = 72;
    int count = count_readouts(arena);
    for (int i = 0; i < arena->counter_count; i++)
        count += arena->counters[i].show;
    FOR_EACH_RULE (rule, arena)
        count += rule->meter[0] && arena->upgrade_count == 0;
    return ui->compact
               ? (int)clamp(ceilf((float)count * width_of_each * ui->unit / top_row(ui).width), 1,
                            3)
               : 1;
}

static float strip_height(const Ui *ui, const Arena *arena)
{
    return has_one_line(ui, arena) ? ONE_LINE : TWO_LINES * (float)count_rows(ui, arena);
}

/* Returns the part of the screen that is below the readouts. */
static Box below_readouts(const Ui *ui, const Arena *arena)
{
    if (!has_strip(arena) && arena->players == 1)
        return ui->screen;
    const float height = (has_strip(arena) ? strip_height(ui, arena) : 0) +
                         goal_row_height(ui, arena) +
                         crew_row_height(ui, top_row(ui).width, arena) / ui->unit;
    Box space = box_inset(ui->screen, MARGIN * ui->unit);
    ui_take(ui, &space, (ui_is_narrow(ui) ? ui_tap_size(ui, height) : height) - MARGIN);
    return space;
}

static Layout layout_of(const Ui *ui, const Arena *arena, bool is_flown, float growth)
{
    Box space = below_readouts(ui, arena), grown = space;
    Layout layout = {.thumbs = ui->screen};
    if (ui->touch && is_flown && ui->screen.height > ui->screen.width &&
        !arena_uses_pointer(arena)) {
        Box above = ui->screen;
        layout.thumbs = ui_take_thumbs(ui, &above);
        const float least = arena->upgrade_count > 0 ? HEIGHT_FOR_OFFERS * ui->plain_unit : 0;
        space.height = fminf(space.height, layout.thumbs.y - space.y);
        grown.height = fminf(grown.height, fmaxf(least, space.height));
        space.height += growth * (grown.height - space.height);
    }
    /* The grown arena decides, so that an arena never turns as it grows. */
    layout.camera = slots_fit_arena(ui, arena, space, slots_suit_turning(ui, arena, grown));
    /* Any spare height goes below the arena, where the thumbs are. */
    if (ui->touch && ui_is_narrow(ui) && space.y > 0)
        layout.camera.box.y = space.y;
    return layout;
}

Layout overlay_layout(const Ui *ui, const Arena *arena, bool is_flown)
{
    return layout_of(ui, arena, is_flown, 0);
}

Layout overlay_layout_grown(const Ui *ui, const Arena *arena, float growth)
{
    return layout_of(ui, arena, true, growth);
}

/* Draws the player's lives as a row of small ships that ends at `at`. */
static void draw_ships(const Ui *ui, sa_vec2 at, int count)
{
    for (int i = 0; i < count; i++)
        ship_icon_draw(ui,
                       sa_vec(at.x - ((float)i + 0.5f) * SHIP_WIDTH * ui->unit, at.y + ui->unit), 0,
                       9 * ui->unit, count == 1 ? ui->theme->warning : ui->theme->text);
}

static void draw_in_one_line(const Ui *ui, Box share, Align align, const Reading *reading)
{
    float gap = 9 * ui->unit;
    float label_width = ui_text_width(ui, TEXT_SMALL, reading->label) + gap;
    Style style = {20, reading->color, .room = fmaxf(1, share.width - label_width)};
    bool as_ships = reading->ships > 0 && reading->ships <= MAX_SHIPS_SHOWN &&
                    SHIP_WIDTH * ui->unit * (float)reading->ships <= style.room;
    float width = as_ships ? SHIP_WIDTH * ui->unit * (float)reading->ships
                           : fminf(lettering_width(ui, style.size, reading->value), style.room);
    sa_vec2 at = sa_vec(share.x + (share.width - label_width - width) * (float)align / 2,
                        box_centre(share).y);
    ui_text(ui, at, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), reading->label);
    if (as_ships)
        draw_ships(ui, sa_vec(at.x + label_width + width, at.y), reading->ships);
    else
        lettering_draw(ui, sa_vec(at.x + label_width, at.y), style, reading->value);
}

static void draw_in_two_lines(const Ui *ui, Box share, Align align, const Reading *reading)
{
    sa_vec2 at = sa_vec(share.x + share.width * (float)align / 2, box_centre(share).y);
    Style style = {TEXT_SMALL, ui->theme->dim, align, .room = share.width};
    ui_text(ui, polar(at, 0, 9 * ui->unit), style, reading->label);
    const float ships_width = SHIP_WIDTH * ui->unit * (float)reading->ships;
    if (ui->compact && reading->ships > 0 && ships_width <= share.width) {
        draw_ships(ui, sa_vec(at.x + ships_width * (1 - (float)align / 2), at.y + 9 * ui->unit),
                   reading->ships);
        return;
    }
    style.size = TEXT_BODY;
    style.color = reading->color;
    ui_text(ui, polar(at, 180, 9 * ui->unit), ui_fit(ui, style, reading->value), reading->value);
}

/* Returns the width for a reading's label. A value that is too wide is made smaller, except on a
 * compact screen, where it cannot shrink and so counts too. */
static float width_needed(const Ui *ui, const Reading *reading)
{
    return 7 * ui->unit + fmaxf(ui_text_width(ui, TEXT_SMALL, reading->label),
                                ui->compact ? ui_text_width(ui, TEXT_SMALL, reading->value) : 0);
}

/* Draws readings across a strip. They have equal widths, except that one whose label
 * would be cut takes what it needs from the others. */
static void draw_row(const Ui *ui, Box strip, const Reading *readings, int count, bool in_one_line)
{
    float needs[READOUT_COUNT] = {0}, spare = strip.width;
    int others = count;
    /* One that takes more leaves less for the rest, which may then be short of room too. */
    for (int i = 0; i < count * count; i++) {
        const float needed = width_needed(ui, &readings[i % count]);
        if (needs[i % count] > 0 || needed <= spare / (float)others || needed > spare / 2)
            continue;
        needs[i % count] = needed;
        spare -= needed;
        others--;
    }
    Box share = {strip.x, strip.y, 0, strip.height};
    for (int i = 0; i < count; i++) {
        Align align = i == 0 ? ALIGN_LEFT : ALIGN_CENTRE;
        if (i > 0 && i == count - 1)
            align = ALIGN_RIGHT;
        share.x += share.width;
        share.width = needs[i] > 0 ? needs[i] : spare / (float)others;
        (in_one_line ? draw_in_one_line : draw_in_two_lines)(ui, box_inset(share, 3 * ui->unit),
                                                             align, &readings[i]);
    }
}

static void draw_figures(const Ui *ui, Box strip, const World *world, Camera camera,
                         bool in_one_line)
{
    Reading readings[READOUT_COUNT];
    const int count = readouts_take(world, ui->theme, camera, readings);
    const int rows = in_one_line ? 1 : count_rows(ui, world->arena);
    strip.height /= (float)rows;
    for (int row = 0; row < rows; row++, strip.y += strip.height) {
        const int first = count * row / rows;
        draw_row(ui, strip, readings + first, count * (row + 1) / rows - first, in_one_line);
    }
}

void overlay_draw_figures(const Ui *ui, Layout layout, const World *world)
{
    Box strip = {0, 0, layout.panel.x > 0 ? layout.panel.x : ui->screen.width,
                 (TWO_LINES + 2 * MARGIN) * ui->unit};
    if (!ui->compact &&
        layout.camera.box.y - goal_row_height(ui, world->arena) * ui->unit > strip.height)
        draw_figures(ui, box_inset(strip, 2 * MARGIN * ui->unit), world, layout.camera, false);
}

void overlay_draw(const Ui *ui, Layout layout, const World *world, const Hints *hints)
{
    /* The strip takes at least this share of the screen's width, even above a narrow arena. */
    const float least_width = 0.8f;
    Box arena = layout.camera.box;
    Box strip = {0, 0, fmaxf(arena.width, least_width * ui->screen.width),
                 strip_height(ui, world->arena) * ui->unit};
    strip.x = (ui->screen.width - strip.width) / 2;
    const Box top = top_row(ui);
    if (ui->compact && (strip.x < top.x || ui_is_narrow(ui)))
        strip = (Box){top.x, 0, top.width, strip.height};
    float goal_height = goal_row_height(ui, world->arena) * ui->unit;
    const float crew_height = crew_row_height(ui, top.width, world->arena);
    strip.y = fmaxf(crew_height, arena.y - strip.height - goal_height);
    Ui outside = *ui;
    outside.clear_zones = NULL;
    crew_row_draw(&outside, (Box){top.x, strip.y - crew_height, top.width, crew_height}, world);
    outside.clear_zones = has_strip(world->arena) ? NULL : ui->clear_zones;
    draw_figures(&outside, strip, world, layout.camera, has_one_line(ui, world->arena));
    goal_row_draw(&outside,
                  (Box){strip.x, strip.y + strip.height - 3 * ui->unit, strip.width, goal_height},
                  world);
    strip.height += goal_height;
    slots_draw(ui, arena, world);
    goal_clock_draw(ui, arena, world);

    if (ui_is_narrow(ui))
        strip = (Box){arena.x, arena.y, arena.width, ANNOUNCEMENT_DROP * ui->unit};
    Box box = box_inset((Box){strip.x, strip.y + strip.height, strip.width,
                              ui->screen.height - strip.y - strip.height},
                        18 * ui->unit);
    announcement_draw(ui, box, world);
    if (world_is_in_overtime(world) && !world->state.between_waves)
        ui_text(ui, sa_vec(box_centre(box).x, box.y + 10 * ui->unit),
                ui_style(TEXT_BODY, ui->theme->warning, ALIGN_CENTRE),
                "Overtime: they are speeding up");
    /* The hints give way to the upgrades on offer, whose words need the same place. */
    float fade = shown_chooser(world)->choice.count > 0
                     ? 1
                     : clamp((float)(world->state.tick - HINT_TICKS) / TICKS_PER_SECOND, 0, 1);

    if (fade < 1 && is_drawn_as_crowd(world_count(world, ROLE_CHASER))) {
        float height = hints_height(ui, box.width, hints);
        ui_shade(ui, (Box){box.x, box.y + box.height - height, box.width, height},
                 0.85f * (1 - fade));
    }
    if (fade < 1)
        hints_draw(ui, &box, hints, ALIGN_CENTRE, fade);
    draw_time_bar(ui, arena, world);
    draw_boss_bars(ui, arena, world);
}
