/* The screen for changing key bindings. The player chooses a command, and then presses its new key
 * or button. */
#include "base/strings.h"
#include "screens/menu.h"

enum {
    RESET_ITEM = COMMAND_COUNT,
    BACK_ITEM,
    ITEM_COUNT
};

typedef struct {
    Screen screen; /* `takes_all_keys` is set while the screen waits for the new key */
    Menu menu;
    Stroke clash; /* a key that was pressed, but is already bound to another command */
} Rebinding;

static MenuItem rebinding_item(const Bindings *bindings, int index)
{
    if (index >= COMMAND_COUNT)
        return (MenuItem){.label = index == RESET_ITEM ? "Reset them all" : "Back"};
    MenuItem item = {.label = COMMANDS[index].label};
    for (int device = 0; device < DEVICE_COUNT; device++) {
        const int *codes = bindings->codes[device][index];
        const char *lead = device == DEVICE_PAD ? "   pad " : "";
        for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
            if (codes[slot] != UNBOUND)
                str_append(item.value, sizeof item.value, "%s%s", slot ? ", " : lead,
                           binding_name(device, codes[slot]).text);
        if (device == DEVICE_KEYBOARD && codes[0] == UNBOUND)
            item.warns = str_copy(item.value, sizeof item.value, "no key");
    }
    return item;
}

static void take_stroke(Rebinding *rebinding, Profile *profile, Stroke stroke)
{
    Command command = rebinding->menu.selected;
    Command owner = bindings_find(&profile->settings.bindings, stroke.device, stroke.code);
    bool confirmed =
        stroke.device == rebinding->clash.device && stroke.code == rebinding->clash.code;
    if (owner != COMMAND_NONE && owner != command && !confirmed) {
        rebinding->clash = stroke;
        return;
    }
    bindings_bind(&profile->settings.bindings, stroke.device, command, stroke.code);
    profile_save_settings(profile);
    rebinding->screen.takes_all_keys = false;
}

static Request rebinding_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Rebinding *rebinding = (Rebinding *)screen;
    Stroke stroke = stroke_of(event);
    if (screen->takes_all_keys) {
        bool pressed = stroke.down && !stroke.repeat && stroke.code != UNBOUND &&
                       !(stroke.device == DEVICE_PAD && stroke.code >= BUTTON_STICK_LEFT);
        if ((event->type == SDL_MOUSEBUTTONDOWN && !pressed) ||
            (pressed && stroke_is_reserved(stroke)))
            screen->takes_all_keys = false;
        else if (pressed)
            take_stroke(rebinding, context->profile, stroke);
        return request_none();
    }
    Nav nav = menu_event(&rebinding->menu, context, event);
    int chosen = nav == NAV_CHOOSE ? rebinding->menu.selected : -1;
    rebinding->clash.code = UNBOUND;
    if (nav == NAV_BACK || chosen == BACK_ITEM)
        return request_close();
    screen->takes_all_keys = chosen >= 0 && chosen < COMMAND_COUNT;
    if (chosen == RESET_ITEM) {
        context->profile->settings.bindings = bindings_default();
        profile_save_settings(context->profile);
    }
    return request_none();
}

/* Writes what the player should do next, and returns its colour. */
static Rgb advise(const Rebinding *rebinding, const Profile *profile, const Ui *ui,
                  char text[TEXT_SIZE])
{
    const Theme *theme = ui->theme;
    Stroke clash = rebinding->clash;
    if (!rebinding->screen.takes_all_keys) {
        str_copy(text, TEXT_SIZE,
                 ui->touch ? "These are for a keyboard or a pad."
                           : "Esc and Start always pause; the menus' own keys never change.");
        return theme->dim;
    }
    if (clash.code == UNBOUND) {
        str_append(text, TEXT_SIZE,
                   ui->touch ? "Waiting for a key or button for %s. A tap cancels."
                             : "Press a key or button for %s. Esc or Start cancels.",
                   COMMANDS[rebinding->menu.selected].label);
        return theme->accent;
    }
    str_append(
        text, TEXT_SIZE, "%s is used for %s. Press it again to move it here.",
        binding_name(clash.device, clash.code).text,
        COMMANDS[bindings_find(&profile->settings.bindings, clash.device, clash.code)].label);
    return theme->warning;
}

typedef struct {
    const Bindings *bindings;
    int advised_row; /* The row that shows the advice as its help, or -1. */
    const char *advice;
} Rows;

static MenuItem advised_item(const void *data, int index)
{
    const Rows *rows = data;
    MenuItem item = rebinding_item(rows->bindings, index);
    item.help = index == rows->advised_row ? rows->advice : NULL;
    return item;
}

static void rebinding_draw(Screen *screen, Context *context, const Ui *ui)
{
    Rebinding *rebinding = (Rebinding *)screen;
    Box box = menu_page(ui, context->devices, 660, "Keys and buttons");
    char advice[TEXT_SIZE] = "";
    Rgb color = advise(rebinding, context->profile, ui, advice);
    /* A compact page's note may be scrolled out of sight, so the chosen row asks for the key. */
    const bool is_in_row = ui->compact && screen->takes_all_keys;
    const Rows rows = {&context->profile->settings.bindings,
                       is_in_row ? rebinding->menu.selected : -1, advice};
    menu_note(ui, &box, 2, color, is_in_row ? "" : advice);
    menu_draw(&rebinding->menu, ui, box, advised_item, &rows);
}

static Request rebinding_open(Screen *screen, Context *context)
{
    (void)context;
    ((Rebinding *)screen)->menu.count = ITEM_COUNT;
    return request_none();
}

const ScreenType REBINDING_SCREEN = {
    .size = sizeof(Rebinding),
    .open = rebinding_open,
    .event = rebinding_event,
    .draw = rebinding_draw,
};
