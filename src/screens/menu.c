#include "screens/menu.h"

static int item_at(const Menu *menu, int x, int y)
{
    if (!box_holds(menu->box, sa_vec((float)x, (float)y)))
        return -1;
    int row = (int)(((float)y - menu->box.y) / menu->box.height * (float)menu->shown);
    return SDL_min(menu->first_shown + row, menu->count - 1);
}

static void select_item(Menu *menu, Game *game, int item)
{
    if (item < 0 || item >= menu->count || item == menu->selected)
        return;
    menu->selected = item;
    audio_play(game->audio, SOUND_MENU, 0);
}

static Nav click(Menu *menu, Game *game, SDL_MouseButtonEvent button)
{
    if (button.button == SDL_BUTTON_RIGHT)
        return NAV_BACK;
    int item = item_at(menu, button.x, button.y);
    select_item(menu, game, item);
    return item >= 0 && button.button == SDL_BUTTON_LEFT ? NAV_CHOOSE : NAV_NONE;
}

Nav menu_event(Menu *menu, Game *game, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(menu, game, event->button);
    if (event->type == SDL_MOUSEMOTION)
        select_item(menu, game, item_at(menu, event->motion.x, event->motion.y));
    if (event->type == SDL_MOUSEWHEEL)
        select_item(menu, game, menu->selected + (event->wheel.y < 0) - (event->wheel.y > 0));

    Nav nav = controls_nav(&game->settings.bindings, event);
    if (nav != NAV_UP && nav != NAV_DOWN)
        return nav;
    select_item(menu, game, (menu->selected + (nav == NAV_UP ? menu->count - 1 : 1)) % menu->count);
    return NAV_NONE;
}

static void draw_item(const Ui *ui, Box row, const MenuItem *item, bool selected)
{
    const Theme *theme = ui->theme;
    float padding = 12 * ui->unit;
    float y = box_centre(row).y;
    if (selected) {
        canvas_fill(ui->canvas, row, theme->accent, 0.13f);
        canvas_fill(ui->canvas, (Box){row.x, row.y, 3 * ui->unit, row.height}, theme->accent, 1);
    }
    Style label = {.size = 18, .color = selected ? theme->accent : theme->text};
    label.room = item->value[0] ? row.width * 0.5f : row.width - 2 * padding;
    float end = ui_text(ui, sa_vec(row.x + padding, y), label, item->label);
    Style value = {.size = TEXT_SMALL,
                   .color = item->warns ? theme->warning
                            : selected  ? theme->text
                                        : theme->dim,
                   .align = ALIGN_RIGHT};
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

void menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const Screen *screen,
               const Game *game)
{
    float height = MENU_ROW * ui->unit;
    menu->shown = SDL_clamp((int)(box.height / height + 0.2f), 1, menu->count);
    menu->first_shown =
        SDL_clamp(menu->first_shown, menu->selected - menu->shown + 1, menu->selected);
    menu->first_shown = SDL_clamp(menu->first_shown, 0, menu->count - menu->shown);
    menu->box = (Box){box.x, box.y, box.width, (float)menu->shown * height};
    for (int row = 0; row < menu->shown; row++) {
        int index = menu->first_shown + row;
        MenuItem item = source(screen, game, index);
        draw_item(ui, (Box){box.x, box.y + (float)row * height, box.width, height}, &item,
                  index == menu->selected);
    }
    if (menu->shown < menu->count)
        draw_scroll_bar(menu, ui);
}

Hints menu_hints(const Game *game, const char *back)
{
    Hints hints = {0};
    hints_add(&hints, "↑", "↓", "move");
    hints_add(&hints, game->device == DEVICE_PAD ? "A" : "Enter", NULL, "choose");
    if (back)
        hints_add(&hints, game->device == DEVICE_PAD ? "B" : "Esc", NULL, back);
    return hints;
}

Box menu_page(const Ui *ui, const Game *game, float width, const char *heading)
{
    Box box = ui_card(ui, width, UI_HEIGHT - 16);
    Hints hints = menu_hints(game, "back");
    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    ui_text(ui, sa_vec(box.x, box.y + 14 * ui->unit),
            ui_style(TEXT_HEADING, ui->theme->text, ALIGN_LEFT), heading);
    ui_take(ui, &box, 44);
    return box;
}
