/* The Settings screen. Each change takes effect at once, and is saved at once. */
#include "base/strings.h"
#include "screens/menu.h"

/* An item is a Setting, or one of these. */
enum {
    KEYS_ITEM = SETTING_COUNT,
    BACK_ITEM,
    ITEM_COUNT
};

static const float WIDTH = 560; /* the page's width, in UI units */
static const float TREMOR = 8;  /* a mouse movement of fewer pixels than this is ignored */

typedef struct {
    Screen screen;
    Menu menu;
    const Context *context;
    int items[ITEM_COUNT]; /* the item in each row of the menu */
    bool resized;          /* a click changed the text size, and the mouse is still at `clicked` */
    sa_vec2 clicked;
    int kept_size; /* the text size that this page keeps while it is open, or 0 */
} SettingsMenu;

static bool is_setting(int item)
{
    return item != KEYS_ITEM && item != BACK_ITEM;
}

static int selected_item(const SettingsMenu *view)
{
    return view->items[view->menu.selected];
}

static MenuItem settings_item(const void *data, int row)
{
    const SettingsMenu *view = data;
    const Context *context = view->context;
    const int index = view->items[row];
    if (!is_setting(index))
        return (MenuItem){.label = index == KEYS_ITEM ? "Keys and buttons" : "Back",
                          .starts_group = true};
    Setting setting = index;
    int value = setting == SETTING_FULLSCREEN ? context->profile->fullscreen
                                              : context->profile->settings.values[setting];
    if (setting == SETTING_LOOK && context->profile->has_look)
        value = (int)context->profile->look;
    MenuItem item = {.label = SETTINGS[setting].label,
                     .starts_group = setting == SETTING_EFFECTS || setting == SETTING_FULLSCREEN,
                     .has_steps = !SETTINGS[setting].words,
                     .help = SETTINGS[setting].help};
    if (setting == SETTING_FULLSCREEN && context->devices->touch.in_use)
        item.help = NULL; /* That help names a key, which a touch screen lacks. */
    if (SETTINGS[setting].words)
        str_copy(item.value, sizeof item.value, SETTINGS[setting].words[value]);
    else
        str_append(item.value, sizeof item.value, "%d%%", value);
    return item;
}

static void change(Context *context, Setting setting, Nav nav)
{
    if (setting == SETTING_FULLSCREEN) {
        profile_switch_fullscreen(context->profile);
        return;
    }
    if (setting == SETTING_LOOK && context->profile->has_look) {
        /* The menu takes over from --look. */
        context->profile->settings.values[SETTING_LOOK] = (int)context->profile->look;
        context->profile->has_look = false;
    }
    settings_step(&context->profile->settings, setting, nav == NAV_LEFT ? -1 : 1,
                  nav == NAV_CHOOSE || SETTINGS[setting].words);
    if (setting == SETTING_THEME)
        context->lab->light = context->profile->settings.values[SETTING_THEME];
    profile_save_settings(context->profile);
    profile_apply_volumes(context->profile, context->audio);
    audio_play(context->audio, setting == SETTING_EFFECTS ? SOUND_EXPLOSION : SOUND_MENU, 0);
}

/* Returns what an event means to the menu. Changing the text size moves the rows under the mouse,
 * so until the mouse itself moves, a further click still goes to the text size. */
static Nav read_event(SettingsMenu *view, Context *context, const SDL_Event *event)
{
    bool click = is_left_click(event);
    if (!click && event->type != SDL_MOUSEMOTION)
        return menu_event(&view->menu, context, event);
    sa_vec2 at = controls_point(event);
    if (view->resized && selected_item(view) == SETTING_TEXT_SIZE &&
        sa_distance(at, view->clicked) < TREMOR)
        return click ? NAV_CHOOSE : NAV_NONE;
    Nav nav = menu_event(&view->menu, context, event);
    view->resized = nav == NAV_CHOOSE && selected_item(view) == SETTING_TEXT_SIZE;
    view->clicked = at;
    return nav;
}

/* The buttons that step the text size must stay under the finger. So once one is tapped, this page
 * keeps the size that it has, and a notice shows the new one. */
static void keep_size(SettingsMenu *view, Context *context)
{
    if (view->kept_size == 0)
        view->kept_size = context->profile->settings.values[SETTING_TEXT_SIZE];
    notices_show(context->notices, "Words will be this size.");
}

static Request settings_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Nav nav = read_event((SettingsMenu *)screen, context, event);
    const int item = selected_item((SettingsMenu *)screen);
    if (nav == NAV_BACK || (nav == NAV_CHOOSE && item == BACK_ITEM)) {
        audio_sample_music(context->audio, false);
        return request_close();
    }
    if (nav == NAV_CHOOSE && item == KEYS_ITEM)
        return request_open(SCREEN_REBINDING);
    if (item == SETTING_TEXT_SIZE && event->type == SDL_MOUSEBUTTONDOWN &&
        (nav == NAV_LEFT || nav == NAV_RIGHT))
        keep_size((SettingsMenu *)screen, context);
    if (nav != NAV_NONE && is_setting(item))
        change(context, item, nav);
    audio_sample_music(context->audio, item == SETTING_MUSIC);
    return request_none();
}

static void settings_draw(Screen *screen, Context *context, const Ui *frame)
{
    SettingsMenu *view = (SettingsMenu *)screen;
    if (screen->is_covered)
        return;
    const Ui ui = view->kept_size > 0 && frame->compact
                      ? ui_scaled(frame, (float)view->kept_size / 100)
                      : *frame;
    Box box = menu_page(&ui, context->devices, WIDTH, "Settings");
    menu_draw_with_help(&view->menu, &ui, box, 1, settings_item, screen);
}

static void add_item(SettingsMenu *view, int item)
{
    view->items[view->menu.count++] = item;
}

static bool is_for_mouse_or_pad(Setting setting)
{
    return setting == SETTING_MOUSE || setting == SETTING_STICK || setting == SETTING_RUMBLE;
}

static bool has_pad(const Pads *pads)
{
    for (int i = 0; i < MAX_PADS; i++)
        if (pads->list[i].controller)
            return true;
    return false;
}

/* The settings are listed in their order, with the keys just before those for the controls. If the
 * screen is opened by touch, it has a setting for the thumbs, and none for a keyboard or a mouse.
 * Those for a pad come last, if there is one. */
static Request settings_open(Screen *screen, Context *context)
{
    SettingsMenu *view = (SettingsMenu *)screen;
    const bool by_touch = context->devices->touch.in_use;
    view->context = context;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting == SETTING_AUTO_FIRE && !by_touch)
            add_item(view, KEYS_ITEM);
        if (by_touch ? !is_for_mouse_or_pad(setting) : setting != SETTING_SWAP_THUMBS)
            add_item(view, setting);
    }
    if (by_touch && has_pad(&context->devices->pads)) {
        add_item(view, KEYS_ITEM);
        add_item(view, SETTING_STICK);
        add_item(view, SETTING_RUMBLE);
    }
    add_item(view, BACK_ITEM);
    return request_none();
}

const ScreenType SETTINGS_SCREEN = {
    .size = sizeof(SettingsMenu),
    .open = settings_open,
    .event = settings_event,
    .draw = settings_draw,
};
