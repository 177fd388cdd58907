#include "ui/menu.h"

#include <SDL.h>
#include <assert.h>

#include "base/problem.h"
#include "ui/lettering.h"
#include "ui/menu_tiles.h"

/* In UI units: the space to the left of an item's label, where the cursor is drawn, and the space
 * at the right of its value. */
static const float INDENT = 28, PADDING = 8;
/* The size of a label in the game's own lettering, and in the ordinary font. */
static const float LETTERED_SIZE = 17, WRITTEN_SIZE = 18;

int menu_item_at(const Menu *menu, sa_vec2 at)
{
    for (int i = 0; i < menu->shown && menu->first_shown + i < menu->count; i++)
        if (box_holds(menu->places[i].whole, at))
            return menu->first_shown + i;
    return -1;
}

/* Marks the selected row with a small ship, and a beam of light along the row. */
static void draw_cursor(const Ui *ui, Box row)
{
    const int strips = 48;
    const Theme *theme = ui->theme;
    float unit = ui->unit;
    Box strip = {roundf(row.x + INDENT * unit - 6 * unit), row.y + unit, 0, row.height - 2 * unit};
    strip.width = (row.x + row.width - strip.x) / (float)strips;
    for (int i = 0; i < strips; i++) {
        float light = fminf((float)(i + 1) / 2, 1 - (float)i / (float)strips);
        canvas_fill(ui->canvas, strip, theme->across, 0.2f * light);
        canvas_fill(ui->canvas,
                    (Box){strip.x, strip.y + strip.height - unit, strip.width, fmaxf(1, unit)},
                    theme->across, light);
        strip.x += strip.width;
    }
    sa_vec2 at = sa_vec(row.x + 13 * unit, box_centre(row).y);
    canvas_arc(ui->canvas, polar(at, 180, 12 * unit), 12 * unit, 0, -90,
               ui_pen(ui, theme->across, 1.8f));
    const sa_vec2 corners[] = {polar(at, 90, 9 * unit), polar(at, 228, 8 * unit),
                               polar(at, 270, 2.5f * unit), polar(at, 312, 8 * unit)};
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners), theme->text, 1);
    canvas_outline(ui->canvas, corners, COUNT_OF(corners), ui_pen(ui, theme->text, 0.7f));
}

/* Returns the width in pixels that an item's label may take. It leaves room for the value, but is
 * at least half of the row. */
static float room_for_label(const Ui *ui, float width, const MenuItem *item)
{
    width -= (INDENT + PADDING) * ui->unit;
    if (!item->value[0])
        return width;
    return fmaxf(width / 2,
                 width - ui_text_width(ui, TEXT_SMALL, item->value) - PADDING * ui->unit);
}

static bool can_be_lettered(const Ui *ui, float width, const MenuItem *item)
{
    float needed = lettering_width(ui, LETTERED_SIZE, item->label) +
                   ui_text_width(ui, TEXT_SMALL, item->value) +
                   (INDENT + (item->value[0] ? 2.0f : 1.0f) * PADDING) * ui->unit;
    return lettering_can_draw(item->label) && needed <= width;
}

static void draw_item(const Ui *ui, Box row, const MenuItem *item, bool selected, bool lettered)
{
    const Theme *theme = ui->theme;
    float padding = PADDING * ui->unit;
    sa_vec2 at = sa_vec(row.x + INDENT * ui->unit, box_centre(row).y);
    if (item->starts_group)
        canvas_fill(ui->canvas, (Box){row.x, row.y, row.width, fmaxf(1, ui->plain_unit)},
                    theme->frame, 0.6f);
    if (selected)
        draw_cursor(ui, row);
    Style label = {lettered ? LETTERED_SIZE : WRITTEN_SIZE,
                   selected ? theme->text : rgb_mix(theme->dim, theme->text, 0.35f),
                   .room = room_for_label(ui, row.width, item)};
    float end = (lettered ? lettering_draw : ui_text)(ui, at, label, item->label);
    Style value = {TEXT_SMALL, selected ? theme->accent : theme->dim, ALIGN_RIGHT};
    if (item->warns)
        value.color = theme->warning;
    value.room = row.x + row.width - 1.5f * padding - end;
    ui_text(ui, sa_vec(row.x + row.width - padding, at.y), value, item->value);
}

static void draw_scroll_bar(const Menu *menu, const Ui *ui, Box box)
{
    float per_item = box.height / (float)menu->count;
    Box bar = {box.x + box.width + 4 * ui->unit, box.y, 3 * ui->unit, box.height};
    canvas_fill(ui->canvas, bar, ui->theme->frame, 0.4f);
    bar.y += (float)menu->first_shown * per_item;
    bar.height = (float)menu->shown * per_item;
    canvas_fill(ui->canvas, bar, ui->theme->dim, 1);
}

Box menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context)
{
    assert(menu->selected >= 0 && menu->selected < menu->count);
    if (ui->compact)
        return menu_tiles_draw(menu, ui, box, source, context);
    float height = MENU_ROW * ui->unit;
    menu->shown =
        SDL_clamp((int)(box.height / height + 0.2f), 1, SDL_min(menu->count, MAX_SHOWN_ITEMS));
    menu->first_shown =
        SDL_clamp(menu->first_shown, menu->selected - menu->shown + 1, menu->selected);
    menu->first_shown = SDL_clamp(menu->first_shown, 0, menu->count - menu->shown);

    /* The display font is used only if every visible item can be drawn in it. */
    bool lettered = true;
    for (int row = 0; row < menu->shown; row++) {
        MenuItem item = source(context, menu->first_shown + row);
        lettered &= can_be_lettered(ui, box.width, &item);
    }
    for (int row = 0; row < menu->shown; row++) {
        int index = menu->first_shown + row;
        MenuItem item = source(context, index);
        menu->places[row] = (MenuPlace){{box.x, box.y + (float)row * height, box.width, height}};
        draw_item(ui, menu->places[row].whole, &item, index == menu->selected, lettered);
    }
    const Box used = ui_take(ui, &box, (float)menu->shown * MENU_ROW);
    if (menu->shown < menu->count)
        draw_scroll_bar(menu, ui, used);
    return box;
}

void menu_heading(const Ui *ui, Box *box, Align align, const char *heading)
{
    Box row = ui_take(ui, box, 44);
    lettering_draw_glowing(ui, sa_vec(row.x + row.width * (float)align / 2, row.y + 15 * ui->unit),
                           (Style){TEXT_HEADING, ui->theme->accent, align, .room = row.width},
                           heading);
}
