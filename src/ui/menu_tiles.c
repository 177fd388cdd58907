#include "ui/menu_tiles.h"

#include "ui/lettering.h"
#include "ui/scroll.h"

/* In UI units: the least height of a tile, the space at its sides and at its top, the gap between
 * two tiles, the width that a tile needs for its help, and that of a number between two buttons. */
static const float LEAST_HEIGHT = 40, PADDING = 12, TOP = 6, GAP = 4, WIDE = 310, NUMBER = 48;
static const float LETTERED_SIZE = 18;

/* The choices that are made for the whole menu, so that its tiles look alike. */
typedef struct {
    int columns;
    bool is_lettered;
    bool has_values_below; /* Values are under their labels, because some do not fit beside them. */
} Plan;

static float step_width(const Ui *ui)
{
    return ui_tap_size(ui, LEAST_HEIGHT) * ui->unit;
}

/* Returns the pixels that an item takes beside its label. */
static float beside_label(const Ui *ui, const MenuItem *item)
{
    if (item->has_steps)
        return 2 * step_width(ui) + (NUMBER - PADDING) * ui->unit;
    return item->value[0] ? ui_text_width(ui, TEXT_SMALL, item->value) + PADDING * ui->unit : 0;
}

static Plan plan_of(const Menu *menu, const Ui *ui, float width, MenuSource *source,
                    const void *context)
{
    float lettered = 0, written = 0;
    bool has_help = false, can_be_lettered = true;
    for (int i = 0; i < menu->count; i++) {
        const MenuItem item = source(context, i);
        const float rest = beside_label(ui, &item) + (2 * PADDING + GAP) * ui->unit;
        lettered = fmaxf(lettered, lettering_width(ui, LETTERED_SIZE, item.label) + rest);
        written = fmaxf(written, ui_text_width(ui, TEXT_BODY, item.label) + rest);
        has_help |= item.help && item.help[0];
        can_be_lettered &= lettering_can_draw(item.label);
    }
    const float needed = has_help ? WIDE * ui->unit : fminf(lettered, WIDE * ui->unit);
    const int columns = width >= 2 * needed ? 2 : 1;
    width /= (float)columns;
    return (Plan){columns, can_be_lettered && lettered <= width, written > width};
}

static bool has_value_below(Plan plan, const MenuItem *item)
{
    return plan.has_values_below && !item->has_steps;
}

/* Returns the width that is free for an item's words, in a tile of some width. */
static float words_width(const Ui *ui, float width, const MenuItem *item)
{
    return width - (2 * PADDING + GAP) * ui->unit - (item->has_steps ? beside_label(ui, item) : 0);
}

static float label_height(const Ui *ui, Plan plan, float width, const MenuItem *item)
{
    return plan.is_lettered ? ui_line_height(ui, LETTERED_SIZE)
                            : ui_paragraph_height(ui, width, TEXT_BODY, item->label);
}

static float words_height(const Ui *ui, Plan plan, float width, const MenuItem *item)
{
    width = words_width(ui, width, item);
    return label_height(ui, plan, width, item) +
           ui_paragraph_height(ui, width, TEXT_SMALL,
                               has_value_below(plan, item) ? item->value : "") +
           ui_paragraph_height(ui, width, TEXT_SMALL, item->help ? item->help : "");
}

static void draw_words(const Ui *ui, Plan plan, Box tile, const MenuItem *item)
{
    const Theme *theme = ui->theme;
    const float height = words_height(ui, plan, tile.width, item);
    Box box = {tile.x + (PADDING + GAP / 2) * ui->unit, box_centre(tile).y - height / 2,
               words_width(ui, tile.width, item), height + 1};
    const float y = box.y + label_height(ui, plan, box.width, item) / 2;
    Style value = {TEXT_SMALL, item->warns ? theme->warning : theme->accent, ALIGN_RIGHT};
    if (!item->has_steps && !plan.has_values_below)
        ui_text(ui, sa_vec(box.x + box.width, y), value, item->value);
    if (plan.is_lettered) {
        lettering_draw(ui, sa_vec(box.x, y), ui_style(LETTERED_SIZE, theme->text, ALIGN_LEFT),
                       item->label);
        ui_take(ui, &box, ui_line_height(ui, LETTERED_SIZE) / ui->unit);
    } else {
        ui_paragraph(ui, &box, ui_style(TEXT_BODY, theme->text, ALIGN_LEFT), item->label);
    }
    value.align = ALIGN_LEFT;
    ui_paragraph(ui, &box, value, has_value_below(plan, item) ? item->value : "");
    ui_paragraph(ui, &box, ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT),
                 item->help ? item->help : "");
}

static void draw_steps(const Ui *ui, Box tile, const MenuItem *item, MenuPlace *place)
{
    const float side = step_width(ui), number = NUMBER * ui->unit;
    const Box more = {tile.x + tile.width - side, tile.y, side, tile.height};
    place->more = ui_button(ui, more, "+", false);
    place->less =
        ui_button(ui, (Box){more.x - number - side, tile.y, side, tile.height}, "−", false);
    ui_text(ui, sa_vec(more.x - number / 2, box_centre(tile).y),
            ui_style(TEXT_BODY, ui->theme->accent, ALIGN_CENTRE), item->value);
}

static MenuPlace draw_tile(const Ui *ui, Plan plan, Box tile, const MenuItem *item, bool selected)
{
    const Theme *theme = ui->theme;
    const Box face = box_inset(tile, GAP * ui->unit / 2);
    MenuPlace place = {ui_target(ui, tile)};
    canvas_fill(ui->canvas, face, rgb_mix(theme->panel, theme->frame, selected ? 0.45f : 0.16f),
                0.88f);
    canvas_frame(ui->canvas, face, ui_pen(ui, selected ? theme->across : theme->frame, 0.8f));
    draw_words(ui, plan, tile, item);
    if (item->has_steps)
        draw_steps(ui, tile, item, &place);
    return place;
}

Box menu_tiles_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context)
{
    const Plan plan = plan_of(menu, ui, box.width, source, context);
    menu->shown = 0;
    for (int first = 0, count = 0; first < menu->count; first += count) {
        const bool is_alone = first + 1 == menu->count || source(context, first + 1).starts_group;
        count = is_alone ? 1 : plan.columns;
        const MenuItem items[] = {source(context, first), source(context, first + count - 1)};
        const float width = box.width / (float)count;
        const float words = fmaxf(words_height(ui, plan, width, &items[0]),
                                  words_height(ui, plan, width, &items[1]));
        const Box row = ui_take(
            ui, &box, ui_tap_size(ui, fmaxf(LEAST_HEIGHT, words / ui->unit + 2 * TOP + GAP)));
        /* A finger selects only what it can see, and the page must not move under it. */
        if (menu->selected >= first && menu->selected < first + count && !ui->touch)
            scroll_reveal(ui, row, menu->selected);
        for (int i = 0;
             i < count && ui_visible(ui, row).height > 0 && menu->shown < MAX_SHOWN_ITEMS; i++) {
            menu->first_shown = menu->shown == 0 ? first : menu->first_shown;
            menu->places[menu->shown++] =
                draw_tile(ui, plan, (Box){row.x + width * (float)i, row.y, width, row.height},
                          &items[i], first + i == menu->selected);
        }
    }
    return box;
}
