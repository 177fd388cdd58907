#include "ui/menu.h"

#include <SDL.h>
#include <assert.h>

int menu_item_at(const Menu *menu, int x, int y)
{
    if (!box_holds(menu->box, sa_vec((float)x, (float)y)))
        return -1;
    int row = (int)(((float)y - menu->box.y) / menu->box.height * (float)menu->shown);
    return SDL_min(menu->first_shown + row, menu->count - 1);
}

static void draw_item(const Ui *ui, Box row, const MenuItem *item, bool selected)
{
    const Theme *theme = ui->theme;
    float padding = 12 * ui->unit;
    float y = box_centre(row).y;
    if (item->starts_group)
        canvas_fill(ui->canvas, (Box){row.x, row.y, row.width, fmaxf(1, ui->plain_unit)},
                    theme->frame, 1);
    if (selected) {
        canvas_fill(ui->canvas, row, theme->accent, 0.13f);
        canvas_fill(ui->canvas, (Box){row.x, row.y, 3 * ui->unit, row.height}, theme->accent, 1);
    }
    Style label = {.size = 18, .color = selected ? theme->accent : theme->text};
    label.room = item->value[0] ? row.width * 0.5f : row.width - 2 * padding;
    float end = ui_text(ui, sa_vec(row.x + padding, y), label, item->label);
    Style value = {
        .size = TEXT_SMALL, .color = selected ? theme->text : theme->dim, .align = ALIGN_RIGHT};
    if (item->warns)
        value.color = theme->warning;
    value.room = row.x + row.width - 2 * padding - end;
    ui_text(ui, sa_vec(row.x + row.width - padding, y), value, item->value);
}

static void draw_scroll_bar(const Menu *menu, const Ui *ui)
{
    float per_item = menu->box.height / (float)menu->count;
    Box bar = {menu->box.x + menu->box.width + 4 * ui->unit, menu->box.y, 3 * ui->unit,
               menu->box.height};
    canvas_fill(ui->canvas, bar, ui->theme->frame, 0.4f);
    bar.y += (float)menu->first_shown * per_item;
    bar.height = (float)menu->shown * per_item;
    canvas_fill(ui->canvas, bar, ui->theme->dim, 1);
}

void menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context)
{
    assert(menu->selected >= 0 && menu->selected < menu->count);
    float height = MENU_ROW * ui->unit;
    menu->shown = SDL_clamp((int)(box.height / height + 0.2f), 1, menu->count);
    menu->first_shown =
        SDL_clamp(menu->first_shown, menu->selected - menu->shown + 1, menu->selected);
    menu->first_shown = SDL_clamp(menu->first_shown, 0, menu->count - menu->shown);
    menu->box = (Box){box.x, box.y, box.width, (float)menu->shown * height};
    for (int row = 0; row < menu->shown; row++) {
        int index = menu->first_shown + row;
        MenuItem item = source(context, index);
        draw_item(ui, (Box){box.x, box.y + (float)row * height, box.width, height}, &item,
                  index == menu->selected);
    }
    if (menu->shown < menu->count)
        draw_scroll_bar(menu, ui);
}
