/* The screen Together, on which people join a game of several ships and choose its mode. The cards
 * of the ships are always shown. Beside them is the main menu, or the menu of one ship. */
#include <string.h>

#include "base/strings.h"
#include "screens/menu.h"
#include "screens/menus/modes.h"
#include "screens/menus/ship_cards.h"
#include "screens/seat_keys.h"
#include "ui/scroll.h"
#include "view/livery.h"

/* In UI units: the page's width, the menu's width, and the gap between the menu and the cards. */
static const float PAGE_WIDTH = UI_WIDTH - 8, MENU_WIDTH = 262, GAP = 16;
static const float COMPACT_MENU_WIDTH = 390;

typedef enum {
    ROW_START,
    ROW_MODE,
    ROW_DIFFICULTY,
    ROW_SHIP, /* Its number is a ship, whose menu it opens. */
    ROW_BACK,
    /* These are in the menu of one ship. */
    ROW_CONTROLS,
    ROW_KEY, /* Its number is a flying Command. */
    ROW_USUAL_KEYS,
    ROW_LEVEL, /* Its number is a Skill. */
    ROW_LEAVE
} RowType;

typedef struct {
    RowType type;
    int number;
    MenuItem item;
} Row;

enum {
    MAX_ROWS = 10
};

typedef struct {
    Screen screen; /* `takes_all_keys` is set while the screen waits for a new key. */
    Modes modes;
    ShipCards cards;
    int ship; /* The ship whose menu is open, or NO_CARD for the main menu. */
    Menu menu;
    Row rows[MAX_ROWS];
    char warning[TEXT_SIZE]; /* Why the last press was refused. It replaces the row's help. */
    char rounds[TEXT_SIZE];  /* The help of the row for the difficulty. */
    GameTogether game;
} Together;

/* ---- The ships ---- */

/* Returns the first ship that a pilot can have. The first ship is always kept for a person. */
static int first_pilot(const Context *context)
{
    return SDL_max(1, context->devices->seats.count);
}

static int ships_taken(const Context *context)
{
    return first_pilot(context) + context->profile->lineup.pilot_count;
}

/* Lets the last pilots go if there are more ships than a game can have. */
static void make_room(Context *context)
{
    Lineup *lineup = &context->profile->lineup;
    lineup->pilot_count = SDL_min(lineup->pilot_count, MAX_PLAYERS - first_pilot(context));
}

static void remove_ship(Context *context, int ship)
{
    Lineup *lineup = &context->profile->lineup;
    const int pilot = ship - first_pilot(context);
    if (pilot < 0)
        seats_leave(&context->devices->seats, ship);
    else
        memmove(&lineup->pilots[pilot], &lineup->pilots[pilot + 1],
                (size_t)(--lineup->pilot_count - pilot) * sizeof(Skill));
}

/* Gives a ship to the pilot, at a level. It is a pilot's ship already, or the first free one. */
static void set_pilot(Context *context, int ship, Skill level)
{
    Lineup *lineup = &context->profile->lineup;
    const int pilot = ship - first_pilot(context);
    lineup->pilots[pilot] = lineup->level = level;
    lineup->pilot_count = SDL_max(lineup->pilot_count, pilot + 1);
}

static KeySet *keys_of(const Context *context, int ship)
{
    return &context->profile->lineup.key_sets[context->devices->seats.list[ship].key_set];
}

/* ---- The rows ---- */

static Row *add_row(Together *together, RowType type, int number, const char *label,
                    const char *help)
{
    Row *row = &together->rows[together->menu.count++];
    *row = (Row){type, number, {label, .help = help}};
    return row;
}

/* Whether left and right change a row. */
static bool has_values(const Row *row)
{
    return row->type == ROW_MODE || row->type == ROW_DIFFICULTY || row->type == ROW_CONTROLS;
}

static void set_value(Row *row, const char *value)
{
    str_copy(row->item.value, sizeof row->item.value, value);
}

/* Puts arrows round the value that left and right would change now. On any other row those keys
 * join the game, so it has arrows only if they are there to be tapped. */
static void add_arrows(Together *together, const Context *context)
{
    for (int i = 0; i < together->menu.count; i++) {
        Row *row = &together->rows[i];
        if (!has_values(row) || (i != together->menu.selected && !context->devices->touch.in_use))
            continue;
        const MenuItem plain = row->item;
        row->item.value[0] = '\0';
        str_append(row->item.value, sizeof row->item.value, "‹ %s ›", plain.value);
    }
}

static void list_main_rows(Together *together, const Context *context)
{
    const Arena *arena = together->modes.arena;
    const CatalogEntry *mode = &together->modes.catalog.entries[together->modes.chosen];
    const int taken = ships_taken(context);
    Row *row = add_row(together, ROW_START, 0, "Start",
                       context->devices->seats.count > 1
                           ? "Hold your keys all at once first. If one does not light up, this "
                             "keyboard drops it: change that key."
                       : context->devices->touch.in_use
                           ? "You fly with your thumbs, and the computer flies the others."
                           : "Each player presses a key to join. On your own? Just start.");
    set_value(row, arena->first_to > 0 ? "as rivals" : "as partners");
    row = add_row(together, ROW_MODE, 0, "Mode", mode->about);
    set_value(row, mode->title);
    if (arena->difficulty_count > 1) {
        together->rounds[0] = '\0';
        if (arena->first_to > 0)
            str_append(together->rounds, sizeof together->rounds, "The first to %d wins the match.",
                       arena->first_to);
        row = add_row(together, ROW_DIFFICULTY, 0,
                      together->modes.sets_length ? "Match" : "Difficulty", together->rounds);
        set_value(row, modes_difficulty(&together->modes));
    }
    if (taken < arena->most_players)
        add_row(together, ROW_SHIP, taken, "Add a pilot", "The computer flies one more ship.");
    for (int ship = context->devices->seats.count > 0 ? 0 : 1; ship < taken; ship++) {
        const bool is_pilot = ship >= first_pilot(context);
        row = add_row(together, ROW_SHIP, ship, livery_name(ship),
                      is_pilot ? "Change how well this pilot flies, or remove it."
                               : "Change this player's controls, or leave.");
        set_value(row, is_pilot ? "change pilot" : "change controls");
    }
}

static void list_person_rows(Together *together, const Context *context)
{
    static const char *const LABELS[FLYING_COMMANDS] = {"Left", "Right", "Go", "Brake", "Fire"};
    Command commands[FLYING_COMMANDS];
    const KeySet *keys = keys_of(context, together->ship);
    set_value(add_row(together, ROW_CONTROLS, 0, "Controls",
                      keys->is_manual ? "You thrust and fire too, as in a game on your own."
                                      : "The ship thrusts and fires by itself."),
              keys->is_manual ? "full" : "simple");
    if (!context->devices->seats.list[together->ship].uses_pad && !context->devices->touch.in_use) {
        const int count = seat_commands(keys, &together->modes.arena->kinds[PLAYER_KIND], commands);
        for (int i = 0; i < count; i++)
            set_value(add_row(together, ROW_KEY, (int)commands[i], LABELS[commands[i]],
                              "Choose this, and then press the new key."),
                      key_name(keys->codes[commands[i]]).text);
        add_row(together, ROW_USUAL_KEYS, 0, "Reset all keys",
                "Everyone gets the usual keys back.");
    }
    add_row(together, ROW_LEAVE, 0, "Leave", "Gives up this ship. On a pad, B does that too.");
}

static void list_pilot_rows(Together *together, const Context *context)
{
    add_row(together, ROW_LEVEL, SKILL_NOVICE, "Novice", "It is slow, and makes many mistakes.");
    add_row(together, ROW_LEVEL, SKILL_ORDINARY, "Ordinary", "It flies as most people do.");
    add_row(together, ROW_LEVEL, SKILL_GOOD, "Good", "It flies as a practised player does.");
    add_row(together, ROW_LEVEL, SKILL_ACE, "Ace", "It flies as well as it can.");
    if (together->ship < ships_taken(context))
        add_row(together, ROW_LEAVE, 0, "Remove", "");
}

static void list_rows(Together *together, const Context *context)
{
    together->menu.count = 0;
    if (together->ship == NO_CARD)
        list_main_rows(together, context);
    else if (together->ship < context->devices->seats.count)
        list_person_rows(together, context);
    else
        list_pilot_rows(together, context);
    add_row(together, ROW_BACK, 0, "Back", "");
    together->menu.selected = SDL_min(together->menu.selected, together->menu.count - 1);
    add_arrows(together, context);
}

static const Row *selected_row(const Together *together)
{
    return &together->rows[together->menu.selected];
}

/* Opens a ship's menu, or with NO_CARD the main menu. A pilot's menu opens at its level. */
static void open_menu(Together *together, const Context *context, int ship)
{
    const Lineup *lineup = &context->profile->lineup;
    const int pilot = ship - first_pilot(context);
    const Skill level =
        pilot >= 0 && pilot < lineup->pilot_count ? lineup->pilots[pilot] : lineup->level;
    together->ship = ship;
    together->menu = (Menu){0};
    together->screen.takes_all_keys = false;
    list_rows(together, context);
    for (int i = 0; i < together->menu.count; i++)
        if (together->rows[i].type == ROW_LEVEL && together->rows[i].number == (int)level)
            together->menu.selected = i;
}

/* ---- Changing a key ---- */

static void refuse_taken_key(Together *together, const Context *context, int code, int set,
                             Command command)
{
    const Seats *seats = &context->devices->seats;
    const char *owner = "another player";
    for (int i = 0; i < seats->count; i++)
        if (seats->list[i].key_set == set && !seats->list[i].uses_pad)
            owner = livery_name(i);
    str_append(together->warning, sizeof together->warning,
               "%s is the %s key of %s. Press another key.", key_name(code).text,
               flying_word(command), owner);
}

/* A key that the same player has already is exchanged with the old one. */
static void take_new_key(Together *together, Context *context, const SDL_Event *event)
{
    const Stroke stroke = stroke_of(event);
    KeySet *all = context->profile->lineup.key_sets, *keys = keys_of(context, together->ship);
    Command other = COMMAND_NONE;
    const int holder = key_sets_find(all, stroke.code, &other);
    if (event->type != SDL_KEYDOWN || stroke_is_reserved(stroke)) {
        together->screen.takes_all_keys = stroke.device == DEVICE_PAD && stroke.code != BUTTON(B);
    } else if (!key_suits_a_seat(stroke.code)) {
        str_append(together->warning, sizeof together->warning,
                   "%s cannot be used. Press a letter, a digit or an arrow.",
                   key_name(stroke.code).text);
    } else if (holder != NO_KEY_SET && &all[holder] != keys) {
        refuse_taken_key(together, context, stroke.code, holder, other);
    } else {
        int *code = &keys->codes[selected_row(together)->number];
        if (holder != NO_KEY_SET)
            keys->codes[other] = *code;
        *code = stroke.code;
        together->screen.takes_all_keys = false;
        profile_save_lineup(context->profile);
    }
}

static void reset_keys(Lineup *lineup)
{
    for (int i = 0; i < KEY_SETS; i++)
        memcpy(lineup->key_sets[i].codes, key_set_default(i).codes,
               sizeof lineup->key_sets[i].codes);
}

/* ---- Choosing a row ---- */

static Request start(Together *together, Context *context)
{
    Lineup *lineup = &context->profile->lineup;
    Seats *seats = &context->devices->seats;
    const Arena *arena = together->modes.arena;
    GameTogether *game = &together->game;
    if (ships_taken(context) > arena->most_players) {
        str_append(together->warning, sizeof together->warning,
                   "This mode has room for only %d ships. One must leave.", arena->most_players);
        return request_none();
    }
    if (seats->count == 0)
        seats_join_by_keys(seats, 0);
    *game = (GameTogether){.players =
                               SDL_max(ships_taken(context), ship_cards_fewest(&together->cards))};
    for (int ship = seats->count; ship < game->players; ship++) {
        const int pilot = ship - seats->count;
        game->crew.seats[ship] = (Seat){
            FLIER_PILOT, {pilot < lineup->pilot_count ? lineup->pilots[pilot] : lineup->level}};
    }
    str_copy(game->path, sizeof game->path,
             together->modes.catalog.entries[together->modes.chosen].path);
    str_copy(game->difficulty, sizeof game->difficulty, modes_difficulty(&together->modes));
    lineup->people = *seats;
    profile_save_lineup(context->profile);
    return (Request){REQUEST_PLAY_TOGETHER, .together = game};
}

static Request go_back(Together *together, Context *context)
{
    if (together->ship != NO_CARD) {
        open_menu(together, context, NO_CARD);
        return request_none();
    }
    context->devices->is_seated = false;
    return request_close();
}

static Request choose_row(Together *together, Context *context, int way)
{
    const Row row = *selected_row(together);
    switch (row.type) {
    case ROW_START:
        return start(together, context);
    case ROW_BACK:
        return go_back(together, context);
    case ROW_SHIP:
        open_menu(together, context, row.number);
        return request_none();
    case ROW_KEY:
        together->screen.takes_all_keys = true;
        return request_none();
    case ROW_MODE:
        modes_step(&together->modes, context->profile, way);
        break;
    case ROW_DIFFICULTY:
        modes_step_difficulty(&together->modes, context->profile, way);
        break;
    case ROW_CONTROLS:
        keys_of(context, together->ship)->is_manual ^= true;
        break;
    case ROW_USUAL_KEYS:
        reset_keys(&context->profile->lineup);
        break;
    case ROW_LEVEL:
        set_pilot(context, together->ship, (Skill)row.number);
        open_menu(together, context, NO_CARD);
        break;
    case ROW_LEAVE:
        remove_ship(context, together->ship);
        open_menu(together, context, NO_CARD);
        break;
    }
    profile_save_lineup(context->profile);
    return request_none();
}

/* ---- Events ---- */

/* A click on a taken ship opens its menu. On a free one it joins, if nobody has yet, or else adds a
 * pilot. */
static void click_card(Together *together, Context *context, int card)
{
    Seats *seats = &context->devices->seats;
    const int ship = SDL_min(card, ships_taken(context));
    if (ship == 0 && seats->count == 0)
        seats_join_by_keys(seats, 0);
    else if (ship < ships_taken(context) || ship < together->modes.arena->most_players)
        open_menu(together, context, ship);
}

/* Lets a press join or leave, unless it is meant for the menu. Returns whether it did. */
static bool join_or_leave(Together *together, Context *context, const SDL_Event *event, Nav nav)
{
    Devices *devices = context->devices;
    const int seat = devices_seat(devices, event);
    const bool leaves =
        event->type == SDL_CONTROLLERDEVICEREMOVED ||
        (stroke_of(event).device == DEVICE_PAD && nav == NAV_BACK && together->ship == NO_CARD);
    const bool is_for_menu =
        nav == NAV_UP || nav == NAV_DOWN || nav == NAV_BACK ||
        ((nav == NAV_LEFT || nav == NAV_RIGHT) && has_values(selected_row(together)));
    if (seat != NO_SEAT && leaves)
        remove_ship(context, seat);
    else if (is_for_menu ||
             seats_join(&devices->seats, devices_for_seats(devices), event) == NO_SEAT)
        return false;
    make_room(context);
    audio_play(context->audio, SOUND_MENU, 0);
    /* The ships after this one have moved, and so may the rows. */
    if (together->ship != NO_CARD ? leaves || together->ship >= devices->seats.count - 1
                                  : selected_row(together)->type >= ROW_SHIP)
        open_menu(together, context, NO_CARD);
    return true;
}

/* Whether a key is only being tried out: its owner is holding it, or is holding another too. Such
 * an arrow must not move through the menu. */
static bool is_tried_out(const Devices *devices, const SDL_Event *event)
{
    const int seat = event->type == SDL_KEYDOWN ? devices_seat(devices, event) : NO_SEAT;
    if (seat == NO_SEAT)
        return false;
    const unsigned held = seat_held(&devices->seats.list[seat], devices_for_seats(devices));
    return event->key.repeat || (held & (held - 1)) != 0;
}

static Request take_event(Together *together, Context *context, const SDL_Event *event)
{
    const Stroke stroke = stroke_of(event);
    const bool is_click = event->type == SDL_MOUSEBUTTONDOWN;
    const int card =
        is_click ? box_at(together->cards.boxes, MAX_PLAYERS, controls_point(event)) : NO_CARD;
    Nav nav = nav_of_fixed_keys(event);
    if (together->screen.takes_all_keys && event->type != SDL_CONTROLLERDEVICEREMOVED) {
        if (is_click || (stroke.down && !stroke.repeat))
            take_new_key(together, context, event);
        return request_none();
    }
    if (is_tried_out(context->devices, event) || join_or_leave(together, context, event, nav))
        return request_none();
    if (card != NO_CARD && event->button.button == SDL_BUTTON_LEFT) {
        click_card(together, context, card);
        return request_none();
    }
    if (stroke.down && stroke.device == DEVICE_PAD && stroke_is_reserved(stroke))
        return start(together, context);
    if (stroke.code == UNBOUND || nav != NAV_NONE)
        nav = menu_event(&together->menu, context, event);
    if (nav == NAV_BACK)
        return go_back(together, context);
    if (nav == NAV_CHOOSE || (nav != NAV_NONE && has_values(selected_row(together))))
        return choose_row(together, context, nav == NAV_LEFT ? -1 : 1);
    return request_none();
}

static void follow_changes(Together *together, const Context *context)
{
    together->cards.arena = together->modes.arena;
    list_rows(together, context);
    together->cards.menu_has_arrows = has_values(selected_row(together));
    together->cards.chosen =
        selected_row(together)->type == ROW_SHIP ? selected_row(together)->number : together->ship;
}

static Request together_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Together *together = (Together *)screen;
    if ((stroke_of(event).down && !stroke_of(event).repeat) || event->type == SDL_MOUSEBUTTONDOWN)
        together->warning[0] = '\0';
    const Request request = take_event(together, context, event);
    follow_changes(together, context);
    return request;
}

/* ---- The page ---- */

static MenuItem together_item(const void *rows, int index)
{
    return ((const Row *)rows)[index].item;
}

static void draw_help(const Together *together, const Ui *ui, Box *box)
{
    char text[TEXT_SIZE] = "";
    Rgb color = ui->theme->dim;
    if (together->warning[0]) {
        str_copy(text, sizeof text, together->warning);
        color = ui->theme->warning;
    } else if (together->screen.takes_all_keys) {
        str_append(text, sizeof text, "Press %s's new key for %s. Esc cancels.",
                   livery_name(together->ship), flying_word(selected_row(together)->number));
        color = ui->theme->accent;
    } else if (!ui->compact) {
        str_copy(text, sizeof text, selected_row(together)->item.help);
    }
    menu_note(ui, box, 6, color, text);
}

static void together_draw(Screen *screen, Context *context, const Ui *frame)
{
    Together *together = (Together *)screen;
    const Ui ui = ui_capped(frame, UI_WIDTH, UI_HEIGHT);
    Box box = menu_page(&ui, context->devices, PAGE_WIDTH,
                        together->ship == NO_CARD ? "Together" : livery_name(together->ship));
    if (ui.compact) {
        draw_help(together, &ui, &box);
        const Box rest = menu_draw(&together->menu, &ui, flow_first(&ui, box, COMPACT_MENU_WIDTH),
                                   together_item, together->rows);
        ship_cards_draw(&together->cards, context, &ui, flow_second(&ui, box, rest));
        return;
    }
    const float taken = (MENU_WIDTH + GAP) * ui.unit;
    ship_cards_draw(&together->cards, context, &ui,
                    (Box){box.x + taken, box.y, box.width - taken, box.height - 6 * ui.unit});
    box.width = MENU_WIDTH * ui.unit;
    draw_help(together, &ui, &box);
    menu_draw(&together->menu, &ui, box, together_item, together->rows);
}

static Request together_open(Screen *screen, Context *context)
{
    Together *together = (Together *)screen;
    Devices *devices = context->devices;
    if (!modes_open(&together->modes, context->profile))
        return request_close();
    /* Those who flew the last game with several ships are still in. */
    for (int i = devices->seats.count - 1; i >= 0; i--)
        if (!devices->seats.list[i].is_claimed ||
            seat_misses_pad(&devices->seats.list[i], &devices->pads))
            seats_leave(&devices->seats, i);
    devices->is_seated = true;
    make_room(context);
    together->ship = NO_CARD;
    follow_changes(together, context);
    return request_none();
}

static void together_free(Screen *screen)
{
    modes_free(&((Together *)screen)->modes);
}

const ScreenType TOGETHER_SCREEN = {
    .size = sizeof(Together),
    .open = together_open,
    .event = together_event,
    .draw = together_draw,
    .free = together_free,
};
