#include "store/settings.h"

#include <assert.h>
#include <string.h>

#include "base/strings.h"
#include "store/storefile.h"
#include "text/choice.h"
#include "text/number.h"

enum {
    PERCENT_STEP = 10
};

static const char *const SWITCH[] = {"off", "on", NULL};
static const char *const DIFFICULTIES[] = {"easy", "normal", "hard", NULL};
static const char *const PALETTES[] = {"standard", "colour-blind", NULL};

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {"difficulty", "Difficulty",
                            "Counts from the next game. Each has its own scores.", 1, DIFFICULTIES,
                            0, 2},
    [SETTING_EFFECTS] = {"effects-volume", "Effects volume", "Shots, hits and menus.", 90, NULL, 0,
                         100},
    [SETTING_MUSIC] = {"music-volume", "Music volume", "It builds with the danger.", 70, NULL, 0,
                       100},
    [SETTING_FULLSCREEN] = {"fullscreen", "Fullscreen", "Alt+Enter switches it from any screen.", 1,
                            SWITCH, 0, 1},
    [SETTING_AUTO_FIRE] = {"auto-fire", "Auto-fire", "The ship fires without a key being held.", 0,
                           SWITCH, 0, 1},
    [SETTING_MOUSE] = {"mouse-steering", "Mouse steering",
                       "Turn to the pointer. Left button fires, right flies.", 0, SWITCH, 0, 1},
    [SETTING_SPEED] = {"speed", "Game speed", "A slower game counts as practice.", 100, NULL, 50,
                       100},
    [SETTING_SHAKE] = {"shake", "Shake", "The picture shakes on a big hit.", 1, SWITCH, 0, 1},
    [SETTING_FLASHES] = {"flashes", "Flashes", "Bursts of light from shots and explosions.", 1,
                         SWITCH, 0, 1},
    [SETTING_RUMBLE] = {"rumble", "Rumble", "The pad rumbles on a big hit.", 1, SWITCH, 0, 1},
    [SETTING_PALETTE] = {"palette", "Palette", "The second never sets red against green.", 0,
                         PALETTES, 0, 1},
};

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SETTINGS[i].usual;
    return settings;
}

void settings_step(Settings *settings, Setting setting, int way, bool round)
{
    assert(way == 1 || way == -1);
    const SettingInfo *info = &SETTINGS[setting];
    int *value = &settings->values[setting];
    if (round && *value == (way > 0 ? info->high : info->low))
        *value = way > 0 ? info->low : info->high;
    else
        *value = SDL_clamp(*value + way * (info->words ? 1 : PERCENT_STEP), info->low, info->high);
}

static bool read_value(const SettingInfo *info, char *text, int *value)
{
    Problem ignored;
    bool on = false;
    double number = 0;
    if (info->words == SWITCH) {
        bool good = choice_read_switch(text, "", &on, &ignored);
        *value = good ? on : *value;
        return good;
    }
    if (info->words)
        return choice_read(info->words, str_same(text, "color-blind") ? "colour-blind" : text, "",
                           value, &ignored);
    if (str_ends_with(text, "%"))
        text[strlen(text) - 1] = '\0';
    bool good =
        number_read(text, "", (NumberRule){NUMBER_WHOLE, info->low, info->high}, &number, &ignored);
    *value = good ? (int)number : *value;
    return good;
}

static bool read_binding(Bindings *bindings, Device device, Command command, char *list)
{
    int codes[SLOTS_PER_COMMAND] = {UNBOUND};
    int count = 0;
    for (char *item = str_same(list, "none") ? NULL : list, *next; item; item = next) {
        next = strchr(item, ',');
        if (next)
            *next++ = '\0';
        int code = binding_from_stored_name(device, str_trim(item));
        if (code == UNBOUND || count == SLOTS_PER_COMMAND)
            return false;
        codes[count++] = code;
    }
    for (int i = 0; i < count; i++)
        bindings_unbind(bindings, device, codes[i]);
    memcpy(bindings->codes[device][command], codes, sizeof codes);
    return true;
}

/* Each name stands alone, so that one damaged line cannot spoil the meaning of the next. */
static const char *const DEVICE_PREFIXES[DEVICE_COUNT] = {"key.", "pad."};

static bool read_line(void *contents, IniLine entry)
{
    Settings *settings = contents;
    for (char *c = entry.name; *c; c++)
        if (*c == '_' || *c == ' ')
            *c = '-';
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strcmp(entry.name, SETTINGS[i].name) == 0)
            return read_value(&SETTINGS[i], entry.value, &settings->values[i]);
    for (int device = 0; device < DEVICE_COUNT; device++) {
        size_t length = strlen(DEVICE_PREFIXES[device]);
        if (strncmp(entry.name, DEVICE_PREFIXES[device], length) != 0)
            continue;
        for (int command = 0; command < COMMAND_COUNT; command++)
            if (strcmp(entry.name + length, COMMANDS[command].name) == 0)
                return read_binding(&settings->bindings, device, command, entry.value);
    }
    return false;
}

static void write_binding(Buffer *out, const Bindings *bindings, Device device, Command command)
{
    int count = 0;
    buffer_print(out, "%s%s =", DEVICE_PREFIXES[device], COMMANDS[command].name);
    for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
        if (bindings->codes[device][command][slot] != UNBOUND)
            buffer_print(out, "%s %s", count++ ? "," : "",
                         binding_stored_name(device, bindings->codes[device][command][slot]).text);
    buffer_print(out, "%s", count ? "\n" : " none\n");
}

static void write_all(const void *contents, Buffer *out)
{
    const Settings *settings = contents;
    buffer_print(out, "\n");
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (SETTINGS[i].words)
            buffer_print(out, "%s = %s\n", SETTINGS[i].name,
                         SETTINGS[i].words[settings->values[i]]);
        else
            buffer_print(out, "%s = %d\n", SETTINGS[i].name, settings->values[i]);
    }
    for (int device = 0; device < DEVICE_COUNT; device++) {
        buffer_print(out, "%s",
                     device == DEVICE_KEYBOARD
                         ? "\n; Keys go by position, under their names on a US keyboard.\n"
                         : "\n");
        for (int command = 0; command < COMMAND_COUNT; command++)
            write_binding(out, &settings->bindings, device, command);
    }
}

static const StoreFormat FORMAT = {"settings.ini", read_line, write_all};

void settings_load(Settings *settings, const char *folder, Problem *notice)
{
    StoreFile file;
    *settings = settings_default();
    storefile_open(&file, folder, &FORMAT, settings);
    storefile_close(&file, settings, false, notice);
}

void settings_save(const Settings *settings, const char *folder, Problem *notice)
{
    StoreFile file;
    Settings on_disk = settings_default(); /* read only to learn whether it may be replaced */
    storefile_open(&file, folder, &FORMAT, &on_disk);
    storefile_close(&file, settings, true, notice);
}
