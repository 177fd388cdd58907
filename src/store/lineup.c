#include "store/lineup.h"

#include <string.h>

#include "base/strings.h"
#include "store/storefile.h"
#include "text/choice.h"

static const char *const KEY_SET_NAMES[KEY_SETS + 1] = {"keys-1", "keys-2", "keys-3", "keys-4"};
static const char *const CONTROLS_NAMES[KEY_SETS + 1] = {"controls-1", "controls-2", "controls-3",
                                                         "controls-4"};
static const char *const CONTROLS[] = {"simple", "full", NULL};

Lineup lineup_default(void)
{
    Lineup lineup = {.level = SKILL_ORDINARY};
    for (int i = 0; i < KEY_SETS; i++)
        lineup.key_sets[i] = key_set_default(i);
    return lineup;
}

/* Gives a command a key. If another command has that key, the two exchange keys. So no key is ever
 * used twice, and none is missing, whatever the file says. */
static void give_key(KeySet key_sets[KEY_SETS], int set, int command, int code)
{
    Command other = COMMAND_NONE;
    const int holder = key_sets_find(key_sets, code, &other);
    if (holder != NO_KEY_SET)
        key_sets[holder].codes[other] = key_sets[set].codes[command];
    key_sets[set].codes[command] = code;
}

static bool read_keys(KeySet key_sets[KEY_SETS], int set, char *list)
{
    int codes[FLYING_COMMANDS];
    for (int i = 0; i < FLYING_COMMANDS; i++) {
        const char *name = storefile_next_item(&list);
        codes[i] = name ? binding_from_stored_name(DEVICE_KEYBOARD, name) : UNBOUND;
        if (!key_suits_a_seat(codes[i]))
            return false;
    }
    for (int i = 0; i < FLYING_COMMANDS && !list; i++)
        give_key(key_sets, set, i, codes[i]);
    return !list;
}

static bool read_people(Seats *people, char *list)
{
    Seats seats = {0};
    unsigned used = 0;
    for (char *item; (item = storefile_next_item(&list));) {
        const bool uses_pad = str_take(&item, "pad or ");
        const int set = choice_find(KEY_SET_NAMES, item);
        if (set < 0 || used >> set & 1)
            return false;
        used |= 1u << set;
        seats.list[seats.count++] = (PersonSeat){set, uses_pad};
    }
    *people = seats;
    return true;
}

static bool read_skill(Skill *skill, const char *name)
{
    const int found = choice_find(SKILL_NAMES, name);
    *skill = found >= 0 ? (Skill)found : *skill;
    return found >= 0;
}

static bool read_pilots(Lineup *lineup, char *list)
{
    lineup->pilot_count = 0;
    for (const char *item; (item = storefile_next_item(&list)); lineup->pilot_count++)
        if (lineup->pilot_count == MAX_PLAYERS ||
            !read_skill(&lineup->pilots[lineup->pilot_count], item))
            return false;
    return true;
}

static bool read_line(void *contents, IniLine line)
{
    Lineup *lineup = contents;
    const int keys = choice_find(KEY_SET_NAMES, line.name);
    const int controls = choice_find(CONTROLS_NAMES, line.name);
    if (keys >= 0)
        return read_keys(lineup->key_sets, keys, line.value);
    if (controls >= 0) {
        lineup->key_sets[controls].is_manual = choice_find(CONTROLS, line.value) == 1;
        return choice_find(CONTROLS, line.value) >= 0;
    }
    if (str_same(line.name, "people"))
        return read_people(&lineup->people, line.value);
    if (str_same(line.name, "pilots"))
        return read_pilots(lineup, line.value);
    if (str_same(line.name, "next-pilot"))
        return read_skill(&lineup->level, line.value);
    if (str_same(line.name, "mode"))
        return str_copy(lineup->mode, sizeof lineup->mode, line.value);
    return str_same(line.name, "difficulty") &&
           str_copy(lineup->difficulty, sizeof lineup->difficulty, line.value);
}

/* A name that would not be read back as it is, because it has a comment sign or a quote, is left
 * out. */
static void write_name(Buffer *out, const char *key, const char *name)
{
    if (name[0] && !strpbrk(name, ";#'\""))
        buffer_print(out, "%s = %s\n", key, name);
}

static void write_ships(const Lineup *lineup, Buffer *out)
{
    const Seats *people = &lineup->people;
    for (int i = 0; i < people->count; i++)
        buffer_print(out, "%s%s%s%s",
                     i ? ", " : "people = ", people->list[i].uses_pad ? "pad or " : "",
                     KEY_SET_NAMES[people->list[i].key_set], i + 1 == people->count ? "\n" : "");
    for (int i = 0; i < lineup->pilot_count; i++)
        buffer_print(out, "%s%s%s", i ? ", " : "pilots = ", SKILL_NAMES[lineup->pilots[i]],
                     i + 1 == lineup->pilot_count ? "\n" : "");
    buffer_print(out, "next-pilot = %s\n", SKILL_NAMES[lineup->level]);
}

static void write_all(const void *contents, const char *old, Buffer *out)
{
    const Lineup *lineup = contents;
    (void)old;
    write_name(out, "mode", lineup->mode);
    write_name(out, "difficulty", lineup->difficulty);
    write_ships(lineup, out);
    buffer_print(out,
                 "\n; Left, right, thrust, brake and fire, by their names on a US keyboard.\n");
    for (int set = 0; set < KEY_SETS; set++) {
        const KeySet *keys = &lineup->key_sets[set];
        buffer_print(out, "%s = ", KEY_SET_NAMES[set]);
        for (int i = 0; i < FLYING_COMMANDS; i++)
            buffer_print(out, "%s%s", i ? ", " : "",
                         binding_stored_name(DEVICE_KEYBOARD, keys->codes[i]).text);
        buffer_print(out, "\n%s = %s\n", CONTROLS_NAMES[set], CONTROLS[keys->is_manual]);
    }
}

static const StoreFormat FORMAT = {"together.ini", 1, read_line, write_all};

void lineup_load(Lineup *lineup, const char *folder, Problem *notice)
{
    StoreFile file;
    *lineup = lineup_default();
    storefile_open(&file, folder, &FORMAT, lineup);
    storefile_close(&file, lineup, false, notice);
}

bool lineup_save(const Lineup *lineup, const char *folder, Problem *notice)
{
    StoreFile file;
    Lineup old = lineup_default();
    storefile_open(&file, folder, &FORMAT, &old);
    return storefile_close(&file, lineup, true, notice);
}
