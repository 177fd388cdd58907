#include "screens/menus/ship_cards.h"

#include "base/strings.h"
#include "screens/seat_keys.h"
#include "ui/lettering.h"
#include "view/livery.h"

/* In UI units: the gap between two cards, the margin inside one, and the height of its top row. */
static const float GAP = 10, PADDING = 10, TOP_HEIGHT = 62;
/* On a compact screen the cards are in one column, and this high. With touch they have only a top
 * row. */
static const float COMPACT_HEIGHT = 190, TOUCH_HEIGHT = 76;
static const float LEAN = 35; /* A ship turns by this many degrees while a turning key is held. */

/* Draws the ship, its name, and a line that says who flies it. */
static void draw_top(const Ui *ui, Box *box, int ship, float heading, const char *flier)
{
    const Box row = ui_take(ui, box, TOP_HEIGHT);
    const float y = row.y + 26 * ui->unit, x = row.x + 66 * ui->unit;
    const float room = row.x + row.width - x;
    livery_icon_draw(ui, ship, sa_vec(row.x + 28 * ui->unit, y + 2 * ui->unit), heading,
                     24 * ui->unit);
    lettering_draw(ui, sa_vec(x, y - 10 * ui->unit),
                   (Style){TEXT_LARGE, livery_color(ui->theme, ship), .room = room},
                   livery_name(ship));
    ui_text(ui, sa_vec(x, y + 15 * ui->unit), (Style){TEXT_SMALL, ui->theme->text, .room = room},
            flier);
}

static void draw_note(const Ui *ui, Box *box, const char *text)
{
    if (!ui->touch)
        ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE), text);
}

static void draw_person(const Ui *ui, Box box, const Devices *devices, int ship, const Kind *kind)
{
    const PersonSeat *seat = &devices->seats.list[ship];
    const Pad *pad = seat_pad(seat, &devices->pads);
    const Actions held = {seat_held(seat, devices_for_seats(devices))};
    const sa_vec2 stick = pad ? pad_stick(pad, devices_sensitivity(devices)) : sa_vec(0, 0);
    const float heading = sa_length(stick) > 0
                              ? sa_heading(stick)
                              : LEAN * (float)actions_axis(held, ACTION_LEFT, ACTION_RIGHT);
    const char *flier = ui->touch && devices->seats.count == 1 ? "You" : "Keyboard: ready";
    draw_top(ui, &box, ship, heading, pad ? "Pad: ready" : flier);
    if (ui->touch)
        return;
    seat_keys_draw(ui, ui_take(ui, &box, SEAT_KEYS_HEIGHT + 8), devices, ship, kind,
                   livery_color(ui->theme, ship));
    if (!devices->key_sets[seat->key_set].is_manual)
        draw_note(ui, &box, "It flies and fires by itself. You only turn.");
}

/* Draws the top of a card whose ship nobody flies, dimmed. */
static void draw_empty_top(const Ui *ui, Box *box, int ship, const char *why)
{
    const Box top = {box->x, box->y, box->width, TOP_HEIGHT * ui->unit};
    draw_top(ui, box, ship, 0, why);
    canvas_fill(ui->canvas, top, ui->theme->panel, 0.5f);
}

/* Says how to join with the n-th of the key sets that are free. */
static void draw_invitation(const ShipCards *cards, const Ui *ui, Box *box, const Devices *devices,
                            int n)
{
    const KeySet *keys = &devices->key_sets[seats_free_key_set(&devices->seats, n)];
    if (cards->menu_has_arrows && keys->codes[COMMAND_LEFT] == SDL_SCANCODE_LEFT) {
        draw_note(ui, box, "The menu is using ← and →. To join with them, go up to Start.");
        ui_take(ui, box, 8);
        return;
    }
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text, "Press %s", key_set_name(keys).text);
    const Box row = ui_take(ui, box, 30);
    const Style style = {TEXT_LARGE, ui->theme->accent, ALIGN_CENTRE, .room = row.width};
    ui_text(ui, box_centre(row), ui_fit(ui, style, text), text);
    draw_note(ui, box, "or a pad's A, to join");
    ui_take(ui, box, 8);
}

static void draw_pilot(const Ui *ui, Box box, int ship, Skill skill)
{
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text, "Pilot: %s", SKILL_NAMES[skill]);
    draw_top(ui, &box, ship, 0, text);
    draw_note(ui, &box, "The computer flies this ship.");
}

static void draw_card(const ShipCards *cards, const Context *context, const Ui *ui, Box card,
                      int ship)
{
    const Lineup *lineup = &context->profile->lineup;
    const int people = context->devices->seats.count;
    /* The first ship is always kept for a person. */
    const int pilot = ship - SDL_max(1, people);
    const bool is_pilot = pilot >= 0 && pilot < lineup->pilot_count;
    const Rgb edge = ship < people || is_pilot ? livery_color(ui->theme, ship) : ui->theme->frame;
    Box box = box_inset(card, PADDING * ui->unit);
    ui_panel(ui, card, ship == cards->chosen ? ui->theme->accent : edge, 1);
    if (ship < people) {
        draw_person(ui, box, context->devices, ship, &cards->arena->kinds[PLAYER_KIND]);
    } else if (is_pilot) {
        draw_pilot(ui, box, ship, lineup->pilots[pilot]);
    } else if (ship >= cards->arena->most_players) {
        draw_empty_top(ui, &box, ship, "Not in this mode");
    } else if (ui->touch && ship == 0) {
        draw_top(ui, &box, ship, 0, "You");
    } else if (ui->touch) {
        draw_empty_top(ui, &box, ship,
                       ship < ship_cards_fewest(cards) ? "The computer flies it"
                                                       : "Tap to add a pilot");
    } else {
        draw_empty_top(ui, &box, ship, "Free");
        draw_invitation(cards, ui, &box, context->devices,
                        pilot < 0 ? 0 : ship - people - lineup->pilot_count);
        if (ship > 0 && ship < ship_cards_fewest(cards))
            draw_note(ui, &box, "If nobody joins, the computer flies it.");
    }
}

void ship_cards_draw(ShipCards *cards, const Context *context, const Ui *ui, Box box)
{
    const float gap = GAP * ui->unit;
    const sa_vec2 size = sa_vec((box.width - gap) / 2, (box.height - gap) / 2);
    for (int ship = 0; ship < MAX_PLAYERS; ship++) {
        const int row = ship / 2;
        Box card = {box.x + (float)(ship % 2) * (size.x + gap), box.y + (float)row * (size.y + gap),
                    size.x, size.y};
        if (ui->compact)
            card = box_inset(ui_take(ui, &box, ui->touch ? TOUCH_HEIGHT : COMPACT_HEIGHT),
                             2 * ui->unit);
        cards->boxes[ship] = ui_target(ui, card);
        draw_card(cards, context, ui, card, ship);
    }
}
