#include "screens/menu.h"

static const float FOOTER_GAP = 7; /* the space above a page's footer, in UI units */

static void select_item(Menu *menu, Audio *audio, int item)
{
    if (item < 0 || item >= menu->count || item == menu->selected)
        return;
    menu->selected = item;
    audio_play(audio, SOUND_MENU, 0);
}

static Nav click(Menu *menu, Audio *audio, SDL_MouseButtonEvent button)
{
    if (button.button == SDL_BUTTON_RIGHT)
        return NAV_BACK;
    int item = menu_item_at(menu, button.x, button.y);
    select_item(menu, audio, item);
    return item >= 0 && button.button == SDL_BUTTON_LEFT ? NAV_CHOOSE : NAV_NONE;
}

Nav menu_event(Menu *menu, Context *context, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(menu, context->audio, event->button);
    if (event->type == SDL_MOUSEMOTION)
        select_item(menu, context->audio, menu_item_at(menu, event->motion.x, event->motion.y));
    if (event->type == SDL_MOUSEWHEEL)
        select_item(menu, context->audio,
                    menu->selected + (event->wheel.y < 0) - (event->wheel.y > 0));

    Nav nav = devices_nav(context->devices, event);
    if (nav != NAV_UP && nav != NAV_DOWN)
        return nav;
    select_item(menu, context->audio,
                (menu->selected + (nav == NAV_UP ? menu->count - 1 : 1)) % menu->count);
    return NAV_NONE;
}

Hints menu_hints(const Devices *devices, const char *back)
{
    Hints hints = {0};
    hints_add(&hints, "↑", "↓", "move");
    hints_add(&hints, devices->last_used == DEVICE_PAD ? "A" : "Enter", NULL, "choose");
    if (back)
        hints_add(&hints, devices->last_used == DEVICE_PAD ? "B" : "Esc", NULL, back);
    return hints;
}

Box menu_page(const Ui *ui, const Devices *devices, float width, const char *heading)
{
    return menu_page_of_height(ui, devices, sa_vec(width, UI_HEIGHT), heading);
}

Box menu_page_of_height(const Ui *ui, const Devices *devices, sa_vec2 size, const char *heading)
{
    Box box = ui_card(ui, size.x, fminf(size.y, UI_HEIGHT - 16));
    Hints hints = menu_hints(devices, "back");
    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    menu_heading(ui, &box, ALIGN_LEFT, heading);
    return box;
}

Box menu_footer(const Ui *ui, Box *page, int lines)
{
    Box footer = ui_take_bottom(ui, page, (float)lines * ui_line_height(ui, TEXT_SMALL) / ui->unit);
    ui_take_bottom(ui, page, FOOTER_GAP);
    return footer;
}
