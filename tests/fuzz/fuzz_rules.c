/* Random text is seldom an arena. Here every three bytes pick a section, one of its keys and a
 * value in range, often at an end, so the search goes into how the rules mix. */
#include "arena/keys.h"
#include "base/strings.h"
#include "fuzz/support.h"

enum {
    MAX_SETS = 60
};

static const char ARENA[] =
    "[arena]\nwidth = 64\nheight = 48\novershoot = 20\nmost-players = 4\n[player]\nout-time = "
    "4\nshared-loop-damage = 2\nstart-spacing = 5\nweapon = w\nwake = 30\nturn = "
    "25\nradius = 1\n"
    "[weapon w]\nreload = 2\n[weapon x]\nreload = 3\n"
    "[chaser a]\ncount = 4\nsplit = 2 b\ntouch = hurt\nspin-out = 5\n"
    "[chaser b]\nweapon = x\ntail = 2 c\ndrop = 1 p\n"
    "[chaser c]\nlaunch = 1 m\nlaunch-ticks = 9\n[chaser m]\ncollide = yes\npool = 9\n[ally "
    "f]\nweapon = w\n[pickup p]\n"
    "[checkpoint k]\nx = 9\ny = 20\nx2 = 60\ny2 = 20\n[checkpoint n]\nx = 40\ny = 0\nx2 = 40\ny2 = "
    "48\n"
    "[act one]\n[wall l]\nlength = 20\nradius = 1\n[wall o]\nact = one\nradius = 3\n"
    "[upgrade u]\nowned = yes\nweapon = x\nw.radius = +1\nq.radius = +50%\n[upgrade g]\n"
    "[rule q]\non = kill\ndo = damage, spawn\nwhat = m\nradius = 5\nduration = 1\n"
    "scatter = 5\nadd = 1 t\n[counter t]\nstart = 1\n"
    "[rule r]\non = touch\ndo = fire, push\nwhat = x\nduration = 1\nspend = 1 t\n"
    "[wave v]\nact = one\nspawn = 2 a, 1 b\nkeep = 1 m\n[wave z]\ngoal = gates\n";

static const struct {
    const char *name;
    SectionType type;
} SECTIONS[] = {{"arena", SECTION_ARENA}, {"player", SECTION_PLAYER}, {"w", SECTION_WEAPON},
                {"x", SECTION_WEAPON},    {"a", SECTION_CHASER},      {"b", SECTION_CHASER},
                {"c", SECTION_CHASER},    {"f", SECTION_ALLY},        {"p", SECTION_PICKUP},
                {"v", SECTION_WAVE},      {"m", SECTION_CHASER},      {"l", SECTION_WALL},
                {"o", SECTION_WALL},      {"u", SECTION_UPGRADE},     {"u", SECTION_UPGRADE},
                {"q", SECTION_RULE},      {"q", SECTION_RULE},        {"r", SECTION_RULE},
                {"r", SECTION_RULE},      {"k", SECTION_CHECKPOINT},  {"n", SECTION_CHECKPOINT}};

/* Counts round the keys of one type of section. */
static const Key *key_of(SectionType type, int choice)
{
    int index = 0;
    while (!key_belongs(&KEYS[index], type) || choice-- > 0)
        index = (index + 1) % KEY_COUNT;
    return &KEYS[index];
}

static double number_for(const Key *key, int choice)
{
    const double values[] = {key->rule.low, key->rule.high, 1e-30, 0.5, 1, 3, 11, 180};
    double value = SDL_clamp(values[choice % COUNT_OF(values)], key->rule.low, key->rule.high);
    return key->type == KEY_WHOLE ? floor(value) : value;
}

/* Returns false for a key that is not a number, a switch or a choice. */
static bool write_value(char *set, const Key *key, int choice)
{
    double a = number_for(key, choice);
    double b = number_for(key, choice / 8);
    int choices = 0;
    while (key->choices && key->choices[choices])
        choices++;
    /* A list of effects keeps those that its rule's `what` needs. */
    if (choices > 0 && key->choices == EFFECT_NAMES)
        return str_append(set, NAME_SIZE, "%s, %s", key->choices[choice % choices],
                          set[0] == 'q' ? "spawn" : "fire");
    if (choices > 0)
        return str_append(set, NAME_SIZE, "%s", key->choices[choice % choices]);
    if (key->type == KEY_RANGE)
        return str_append(set, NAME_SIZE, "%.9g..%.9g", fmin(a, b), fmax(a, b));
    if (key->type == KEY_SWITCH)
        return str_append(set, NAME_SIZE, "yes");
    return (key->type == KEY_REAL || key->type == KEY_WHOLE) &&
           str_append(set, NAME_SIZE, "%.9g", a);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char texts[MAX_SETS][NAME_SIZE];
    const char *sets[MAX_SETS];
    int count = 0;
    for (; size >= 3 && count < MAX_SETS; data += 3, size -= 3) {
        int section = data[0] % COUNT_OF(SECTIONS);
        const Key *key = key_of(SECTIONS[section].type, data[1]);
        snprintf(texts[count], NAME_SIZE, "%s.%s=", SECTIONS[section].name, key->name);
        sets[count] = texts[count];
        count += write_value(texts[count], key, data[2]);
    }
    /* The bytes that are left over choose the number of ships. */
    const Overrides overrides = {NULL, sets, count, .players = size == 0 ? 0 : 2 + data[0] % 3};
    Problem problem;
    Arena *arena = arena_parse(ARENA, "fuzz.ini", overrides, &problem);
    if (arena)
        fuzz_play(arena, NULL);
    else
        fuzz_refused(&problem);
    return 0;
}
