#include "store/settings.h"

#include <assert.h>
#include <string.h>

#include "base/strings.h"
#include "store/storefile.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/textfile.h"

enum {
    PERCENT_STEP = 10
};

static const char *const OFF_ON[] = {"off", "on", NULL};
static const char *const DIFFICULTIES[] = {"easy", "normal", "hard", NULL};
static const char *const PALETTES[] = {"standard", "colour-blind", NULL};
static const char *const LEVELS[] = {"auto",      "full",       "no-bloom", "plain",
                                     "half-size", "half-plain", NULL};
static const char *const RENDERERS[] = {"auto", "gpu", "cpu", NULL};
static const char *const LOOKS[] = {"neon", "classic", NULL};
static const char *const THEMES[] = {"dark", "light", NULL};

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {"difficulty", "Difficulty",
                            "Counts from the next game. Each has its own scores.", 1, DIFFICULTIES,
                            0, 2},
    [SETTING_SPEED] = {"speed", "Game speed", "A slower game counts as practice.", 100, NULL, 50,
                       100},
    [SETTING_GHOST] = {"ghost", "Ghost", "Your best run flies beside you in trials and the daily.",
                       1, OFF_ON, 0, 1},
    [SETTING_AUTO_FIRE] = {"auto-fire", "Auto-fire", "The ship fires by itself.", 0, OFF_ON, 0, 1},
    [SETTING_MOUSE] = {"mouse-steering", "Mouse steering",
                       "Turn to the pointer. Left button fires, right flies.", 0, OFF_ON, 0, 1},
    [SETTING_STICK] = {"stick-sensitivity", "Stick sensitivity",
                       "The higher, the less far the stick must be pushed.", 100, NULL, 50, 200},
    [SETTING_RUMBLE] = {"rumble", "Rumble", "The pad rumbles on a big hit.", 1, OFF_ON, 0, 1},
    [SETTING_SWAP_THUMBS] = {"swap-thumbs", "Swap thumbs",
                             "The right thumb flies, and the left fires.", 0, OFF_ON, 0, 1},
    [SETTING_EFFECTS] = {"effects-volume", "Effects volume", "Shots, hits and menus.", 90, NULL, 0,
                         100},
    [SETTING_MUSIC] = {"music-volume", "Music volume", "It builds with the danger.", 70, NULL, 0,
                       100},
    [SETTING_FULLSCREEN] = {"fullscreen", "Fullscreen", "Alt+Enter switches it from any screen.", 1,
                            OFF_ON, 0, 1},
    [SETTING_TEXT_SIZE] = {"text-size", "Text size", "Larger words, on every screen.", 100, NULL,
                           100, 150},
    [SETTING_LOOK] = {"look", "Look", "Classic draws plain circles with direction lines.",
                      LOOK_NEON, LOOKS, LOOK_NEON, LOOK_CLASSIC},
    [SETTING_DETAIL] = {"detail", "Detail", "Auto draws smaller or plainer when frames are late.",
                        LEVEL_AUTO, LEVELS, LEVEL_AUTO, LEVEL_HALF_PLAIN},
    [SETTING_RENDERER] = {"renderer", "Renderer", "Auto draws with the GPU, if that passes a test.",
                          RENDERER_AUTO, RENDERERS, RENDERER_AUTO, RENDERER_CPU},
    [SETTING_EFFECT_STRENGTH] = {"effect-strength", "Effect strength",
                                 "Sparks, glow, shake and the bending floor, down to none.", 100,
                                 NULL, 0, 100},
    [SETTING_SHAKE] = {"shake", "Shake", "The picture shakes on a big hit.", 1, OFF_ON, 0, 1},
    [SETTING_FLASHES] = {"flashes", "Flashes", "Bursts of light from shots and explosions.", 1,
                         OFF_ON, 0, 1},
    [SETTING_PALETTE] = {"palette", "Palette", "The second never sets red against green.", 0,
                         PALETTES, 0, 1},
    [SETTING_THEME] = {"lesson-theme", "Lesson theme", "Light suits a projector, or a bright room.",
                       0, THEMES, 0, 1},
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

/* ---- settings.ini. Only the lines that change are rewritten, so the user's comments stay. ---- */

static bool read_value(const SettingInfo *info, char *text, int *value)
{
    Problem ignored;
    bool on = false;
    double number = 0;
    if (info->words == OFF_ON) {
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

/* Binds these keys or buttons to a command, and removes them from any other command. */
static void give_codes(Bindings *bindings, Device device, Command command, const int *codes)
{
    for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
        bindings_unbind(bindings, device, codes[slot]);
    memcpy(bindings->codes[device][command], codes, SLOTS_PER_COMMAND * sizeof *codes);
}

static bool read_binding(Bindings *bindings, Device device, Command command, char *list)
{
    int codes[SLOTS_PER_COMMAND] = {UNBOUND};
    int count = 0;
    list = str_same(list, "none") ? NULL : list;
    for (const char *item; (item = storefile_next_item(&list));) {
        int code = binding_from_stored_name(device, item);
        if (code == UNBOUND || count == SLOTS_PER_COMMAND)
            return false;
        codes[count++] = code;
    }
    give_codes(bindings, device, command, codes);
    return true;
}

/* A binding is written as "key.fire" and not under a [key] section, so that a damaged line cannot
 * change the meaning of the lines after it. */
static const char *const DEVICE_PREFIXES[DEVICE_COUNT] = {"key.", "pad."};

/* An entry is the number of a line that the file can have: first the settings, and then the
 * commands of each device. */
enum {
    ENTRY_COUNT = SETTING_COUNT + DEVICE_COUNT * COMMAND_COUNT,
    NO_ENTRY = -1
};

static Device device_of(int entry)
{
    return (entry - SETTING_COUNT) / COMMAND_COUNT;
}

static Command command_of(int entry)
{
    return (entry - SETTING_COUNT) % COMMAND_COUNT;
}

static KeyName name_of(int entry)
{
    KeyName name = {""};
    if (entry < SETTING_COUNT)
        str_copy(name.text, sizeof name.text, SETTINGS[entry].name);
    else
        str_append(name.text, sizeof name.text, "%s%s", DEVICE_PREFIXES[device_of(entry)],
                   COMMANDS[command_of(entry)].name);
    return name;
}

static int entry_named(char *name)
{
    for (char *c = name; *c; c++)
        if (*c == '_' || *c == ' ')
            *c = '-';
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (strcmp(name, name_of(entry).text) == 0)
            return entry;
    return NO_ENTRY;
}

static const int *codes_of(const Settings *settings, int entry)
{
    return settings->bindings.codes[device_of(entry)][command_of(entry)];
}

static bool differ(const Settings *a, const Settings *b, int entry)
{
    if (entry < SETTING_COUNT)
        return a->values[entry] != b->values[entry];
    return memcmp(codes_of(a, entry), codes_of(b, entry), SLOTS_PER_COMMAND * sizeof(int)) != 0;
}

/* The settings as they are in the file, and as they are to be saved. */
typedef struct {
    Settings old, wanted;
} Edit;

static bool read_line(void *contents, IniLine line)
{
    Settings *settings = &((Edit *)contents)->old;
    int entry = entry_named(line.name);
    if (entry == NO_ENTRY)
        return false;
    if (entry < SETTING_COUNT)
        return read_value(&SETTINGS[entry], line.value, &settings->values[entry]);
    return read_binding(&settings->bindings, device_of(entry), command_of(entry), line.value);
}

static void write_codes(Buffer *out, Device device, const int *codes)
{
    for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
        if (codes[slot] != UNBOUND)
            buffer_print(out, "%s%s", slot ? ", " : "",
                         binding_stored_name(device, codes[slot]).text);
    if (codes[0] == UNBOUND)
        buffer_print(out, "none");
}

static void write_entry(Buffer *out, const Settings *settings, int entry, const char *comment)
{
    buffer_print(out, "%s = ", name_of(entry).text);
    if (entry >= SETTING_COUNT)
        write_codes(out, device_of(entry), codes_of(settings, entry));
    else if (SETTINGS[entry].words)
        buffer_print(out, "%s", SETTINGS[entry].words[settings->values[entry]]);
    else
        buffer_print(out, "%d", settings->values[entry]);
    buffer_print(out, "%s%s\n", *comment ? " " : "", comment);
}

static void write_new(const Settings *settings, Buffer *out)
{
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (entry == SETTING_COUNT)
            buffer_print(out, "\n; Keys go by position, under their names on a US keyboard.\n");
        else if (entry == 0 || (entry > SETTING_COUNT && command_of(entry) == 0))
            buffer_print(out, "\n");
        write_entry(out, settings, entry, "");
    }
}

/* Copies one line of the old file, with its value changed if need be. Returns the line's entry, or
 * NO_ENTRY. */
static int edit_line(const Edit *edit, const char *text, Buffer *out)
{
    Buffer copy = {0};
    IniLine line;
    Problem ignored;
    buffer_add(&copy, text, strlen(text));
    bool is_entry = copy.bytes && ini_parse(copy.bytes, &line, &ignored) && line.type == INI_ENTRY;
    int entry = is_entry ? entry_named(line.name) : NO_ENTRY;
    /* Every binding is rewritten, because a later line can take a key away from an earlier one. */
    if (entry != NO_ENTRY && (entry >= SETTING_COUNT || differ(&edit->old, &edit->wanted, entry)))
        write_entry(out, &edit->wanted, entry, line.comment_at ? text + line.comment_at : "");
    else if (!is_entry || entry != NO_ENTRY) /* keep any line but the version */
        buffer_print(out, "%s\n", text);
    out->out_of_memory |= copy.out_of_memory;
    buffer_free(&copy);
    return entry;
}

static void write_all(const void *contents, const char *old, Buffer *out)
{
    const Edit *edit = contents;
    if (!old) {
        write_new(&edit->wanted, out);
        return;
    }
    bool written[ENTRY_COUNT] = {false};
    Buffer lines = {0};
    buffer_add(&lines, old, strlen(old));
    out->out_of_memory |= lines.out_of_memory;
    for (char *cursor = lines.bytes, *line; cursor && (line = textfile_next_line(&cursor));) {
        int entry = edit_line(edit, line, out);
        if (entry != NO_ENTRY)
            written[entry] = true;
    }
    buffer_free(&lines);

    const Settings usual = settings_default();
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (!written[entry] && differ(&usual, &edit->wanted, entry))
            write_entry(out, &edit->wanted, entry, "");
}

static const StoreFormat FORMAT = {"settings.ini", 1, read_line, write_all};

void settings_load(Settings *settings, const char *folder, Problem *notice)
{
    StoreFile file;
    Edit edit = {.old = settings_default()};
    storefile_open(&file, folder, &FORMAT, &edit);
    *settings = edit.wanted = edit.old;
    storefile_close(&file, &edit, false, notice);
}

void settings_save(const Settings *settings, Settings *saved, const char *folder, Problem *notice)
{
    StoreFile file;
    Edit edit = {.old = settings_default()};
    storefile_open(&file, folder, &FORMAT, &edit);
    edit.wanted = edit.old;
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!differ(settings, saved, entry))
            continue;
        if (entry < SETTING_COUNT)
            edit.wanted.values[entry] = settings->values[entry];
        else
            give_codes(&edit.wanted.bindings, device_of(entry), command_of(entry),
                       codes_of(settings, entry));
    }
    if (storefile_close(&file, &edit, true, notice))
        *saved = *settings;
}
