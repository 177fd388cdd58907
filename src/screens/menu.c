#include "screens/menu.h"
#include "ui/lettering.h"
#include "ui/scroll.h"

static const float FOOTER_GAP = 7; /* the space above a page's footer, in UI units */

/* In UI units: the space outside and inside a sheet's edge, its least width, and the height of its
 * heading. A screen lower than LOW_SCREEN gives a sheet the width for two columns. */
static const float SHEET_MARGIN = 4, SHEET_PADDING = 11, LEAST_SHEET_WIDTH = 520,
                   HEADING_HEIGHT = 40;
static const float LOW_SCREEN = 500, TWO_COLUMNS_WIDTH = 830;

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
    const sa_vec2 at = sa_vec((float)button.x, (float)button.y);
    const int item = menu_item_at(menu, at);
    select_item(menu, audio, item);
    if (item < 0 || button.button != SDL_BUTTON_LEFT)
        return NAV_NONE;
    const MenuPlace *place = &menu->places[item - menu->first_shown];
    if (place->more.width == 0)
        return NAV_CHOOSE;
    if (box_holds(place->less, at))
        return NAV_LEFT;
    return box_holds(place->more, at) ? NAV_RIGHT : NAV_NONE;
}

Nav menu_event(Menu *menu, Context *context, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(menu, context->audio, event->button);
    if (event->type == SDL_MOUSEMOTION)
        select_item(menu, context->audio, menu_item_at(menu, controls_point(event)));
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

bool menu_is_left(const Menu *menu, Nav nav)
{
    return nav == NAV_BACK || (nav == NAV_CHOOSE && menu->selected == menu->count - 1);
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
    Hints hints = menu_hints(devices, "back");
    if (ui->compact)
        return menu_sheet(ui, size.x, heading, &hints);
    Box box = ui_card(ui, size.x, fminf(size.y, UI_HEIGHT - 16));
    hints_draw(ui, &box, &hints, ALIGN_LEFT, 0);
    menu_heading(ui, &box, ALIGN_LEFT, heading);
    return box;
}

static void draw_sheet_heading(const Ui *ui, Box row, const char *heading)
{
    const float back = ui->touch ? 66 * ui->unit : 0, indent = back + 10 * ui->unit;
    if (ui->touch)
        hints_draw_button(ui, (Box){row.x, row.y, back, row.height}, SDL_SCANCODE_ESCAPE, "‹ Back");
    lettering_draw_glowing(ui, sa_vec(row.x + indent, box_centre(row).y),
                           (Style){28, ui->theme->accent, .room = row.width - indent}, heading);
}

Box menu_sheet(const Ui *ui, float width, const char *heading, const Hints *hints)
{
    const float padding = roundf(SHEET_PADDING * ui->unit);
    const float heading_height = ui_tap_size(ui, HEADING_HEIGHT);
    const Box most = box_inset(ui->screen, SHEET_MARGIN * ui->unit);
    width = fmaxf(width, ui_room(ui).y < LOW_SCREEN ? TWO_COLUMNS_WIDTH : LEAST_SHEET_WIDTH);
    Box sheet = {.width = floorf(fminf(most.width, width * ui->unit))};
    const float fixed =
        2 * padding + hints_height(ui, sheet.width - 2 * padding, hints) +
        (heading ? roundf(heading_height * ui->unit) + roundf(FOOTER_GAP * ui->unit) : 0);
    sheet.height = fminf(most.height, ceilf(fixed + scroll_length(ui)));
    sheet.x = roundf(box_centre(most).x - sheet.width / 2);
    sheet.y = roundf(box_centre(most).y - sheet.height / 2);
    Box box = box_inset(sheet, padding);
    canvas_fill(ui->canvas, ui->screen, ui->theme->outside, 0.3f);
    if (scroll_length(ui) == 0) /* The first frame only measures the contents. */
        return scroll_begin(ui, (Box){box.x, box.y, box.width, 0});
    ui_panel(ui, sheet, ui->theme->across, 1);
    hints_draw(ui, &box, hints, ALIGN_CENTRE, 0);
    if (heading) {
        draw_sheet_heading(ui, ui_take(ui, &box, heading_height), heading);
        ui_take(ui, &box, FOOTER_GAP);
    }
    return scroll_begin(ui, box);
}

void menu_note(const Ui *ui, Box *page, int lines, Rgb color, const char *text)
{
    const Style style = ui_style(TEXT_SMALL, color, ALIGN_LEFT);
    if (ui->compact) {
        ui_paragraph(ui, page, style, text);
        ui_take(ui, page, text[0] ? FOOTER_GAP : 0);
        return;
    }
    Box footer = ui_take_bottom(ui, page, (float)lines * ui_line_height(ui, TEXT_SMALL) / ui->unit);
    ui_take_bottom(ui, page, FOOTER_GAP);
    ui_paragraph(ui, &footer, style, text);
}

void menu_draw_with_help(Menu *menu, const Ui *ui, Box box, int lines, MenuSource *source,
                         const void *context)
{
    const MenuItem selected = source(context, menu->selected);
    if (!ui->compact)
        menu_note(ui, &box, lines, ui->theme->dim, selected.help ? selected.help : "");
    menu_draw(menu, ui, box, source, context);
}

void menu_draw_list_page(Menu *menu, const Ui *frame, const Devices *devices, const char *heading,
                         const char *note, MenuSource *source, const void *context)
{
    const float width = 660, around_menu = 175; /* in UI units */
    const Ui ui = ui_capped(frame, width + 20, 360);
    Box box = menu_page_of_height(
        &ui, devices, sa_vec(width, around_menu + (float)menu->count * MENU_ROW), heading);
    menu_note(&ui, &box, 2, ui.theme->dim, note);
    menu_draw(menu, &ui, box, source, context);
}
