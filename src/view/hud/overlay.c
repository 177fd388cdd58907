#include "view/hud/overlay.h"

#include "base/clamp.h"
#include "ui/lettering.h"
#include "view/hud/announcement.h"
#include "view/hud/boss_bars.h"
#include "view/hud/fuse.h"
#include "view/hud/readouts.h"
#include "view/scene/crowd.h"
#include "view/sketch.h"

enum {
    HINT_TICKS = 7 * TICKS_PER_SECOND,
    MAX_IN_ONE_LINE = 5, /* with more figures, each stands under its label */
    MAX_SHIPS_SHOWN = 9
};

static const float MARGIN = 5, ONE_LINE = 30, TWO_LINES = 42, SHIP_WIDTH = 17; /* in units */

static int count_readouts(const Arena *arena)
{
    return __builtin_popcount(arena->readouts);
}

static bool has_one_line(const Ui *ui, const Arena *arena)
{
    const float width_of_each = 170;
    return count_readouts(arena) <= MAX_IN_ONE_LINE &&
           ui_room(ui).x >= width_of_each * (float)count_readouts(arena);
}

static float strip_height(const Ui *ui, const Arena *arena)
{
    return has_one_line(ui, arena) ? ONE_LINE : TWO_LINES;
}

Layout overlay_layout(const Ui *ui, const Arena *arena)
{
    Box space = ui->screen;
    if (count_readouts(arena) > 0) {
        space = box_inset(space, MARGIN * ui->unit);
        ui_take(ui, &space, strip_height(ui, arena) - MARGIN);
    }
    return (Layout){camera_fit(sa_vec(arena->width, arena->height), space)};
}

/* Lives are a row of ships, from the right. */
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
    style.size = TEXT_BODY;
    style.color = reading->color;
    ui_text(ui, polar(at, 180, 9 * ui->unit), ui_fit(ui, style, reading->value), reading->value);
}

/* Each figure has an equal share, the first at the left and the last at the right. */
static void draw_figures(const Ui *ui, Box strip, const World *world, bool in_one_line)
{
    Reading readings[READOUT_COUNT];
    int count = readouts_take(world, ui->theme, readings);
    for (int i = 0; i < count; i++) {
        Align align = i == 0 ? ALIGN_LEFT : ALIGN_CENTRE;
        if (i > 0 && i == count - 1)
            align = ALIGN_RIGHT;
        Box share = strip;
        share.width /= (float)count;
        share.x += (float)i * share.width;
        (in_one_line ? draw_in_one_line : draw_in_two_lines)(ui, box_inset(share, 3 * ui->unit),
                                                             align, &readings[i]);
    }
}

void overlay_draw_figures(const Ui *ui, Layout layout, const World *world)
{
    Box strip = {0, 0, layout.panel.x > 0 ? layout.panel.x : ui->screen.width,
                 (TWO_LINES + 2 * MARGIN) * ui->unit};
    if (layout.camera.box.y > strip.height)
        draw_figures(ui, box_inset(strip, 2 * MARGIN * ui->unit), world, false);
}

void overlay_draw(const Ui *ui, Layout layout, const World *world, const Hints *hints)
{
    const float least_width = 0.8f; /* of the screen's: the strip is wider than a narrow arena */
    Box arena = layout.camera.box;
    Box strip = {0, 0, fmaxf(arena.width, least_width * ui->screen.width),
                 strip_height(ui, world->arena) * ui->unit};
    strip.x = (ui->screen.width - strip.width) / 2;
    strip.y = fmaxf(0, arena.y - strip.height);
    Ui outside = *ui;
    outside.clear_zones = count_readouts(world->arena) > 0 ? NULL : ui->clear_zones;
    draw_figures(&outside, strip, world, has_one_line(ui, world->arena));

    Box box = box_inset((Box){strip.x, strip.y + strip.height, strip.width,
                              ui->screen.height - strip.y - strip.height},
                        18 * ui->unit);
    draw_announcement(ui, box, world);
    if (world_is_in_overtime(world) && world->state.choice.count == 0)
        ui_text(ui, sa_vec(box_centre(box).x, box.y + 10 * ui->unit),
                ui_style(TEXT_BODY, ui->theme->warning, ALIGN_CENTRE),
                "Overtime: they are speeding up");
    float fade = clamp((float)(world->state.tick - HINT_TICKS) / TICKS_PER_SECOND, 0, 1);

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
