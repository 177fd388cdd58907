/* Two arenas have the same digest only if they have the same rules. */
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "arena/reader.h"
#include "base/random.h"
#include "base/strings.h"
#include "support/check.h"

typedef struct {
    uint64_t rules, legacy;
} Digests;

static Digests digests_with(const char *text, Overrides overrides)
{
    Problem problem;
    Arena *arena = must_exist(arena_parse(text, "a.ini", overrides, &problem), &problem);
    Digests digests = {arena->rules, arena->legacy_rules};
    free(arena);
    return digests;
}

static uint64_t digest_of(const char *text)
{
    return digests_with(text, (Overrides){0}).rules;
}

TEST(the_64_arenas_with_count_and_health_from_2_to_9_have_64_digests)
{
    Digests seen[64];
    int legacy_collisions = 0;
    for (int i = 0; i < COUNT_OF(seen); i++) {
        char text[TEXT_SIZE] = "";
        str_append(text, sizeof text, "[chaser coin]\ncount = %d\nhealth = %d", 2 + i / 8,
                   2 + i % 8);
        seen[i] = digests_with(text, (Overrides){0});
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(seen[i].rules, seen[earlier].rules);
            legacy_collisions += seen[i].legacy == seen[earlier].legacy;
        }
    }
    assert_true(legacy_collisions > 0); /* so these are arenas that a weak digest confuses */
}

TEST(looks_spelling_and_defaults_change_no_digest)
{
    Digests plain = digests_with("[chaser a]\nspeed = 3", (Overrides){0});
    Digests dressed = digests_with(
        "; hello\n[arena]\ntitle = B\n[Chaser A]\ncolor=#fff\nturn=3\nSPEED: 3,0", (Overrides){0});
    assert_int_equal(dressed.rules, plain.rules);
    assert_int_equal(dressed.legacy, plain.legacy);
    assert_int_equal(plain.legacy, 0x40551ec33e3c7fb9u); /* as releases 1.0 and 2.0 stored it */
}

TEST(the_chosen_difficulty_hull_and_round_are_rules_and_the_others_are_not)
{
    static const char FILE_TEXT[] = "[arena]\nrounds = 3\n[chaser a]\n[hull first]\n[hull "
                                    "quick]\nplayer.speed = 9\n[difficulty hard]\na.count = 5";
    const Overrides choices[] = {
        {0}, {.difficulty = "hard"}, {.hull = "quick"}, {.round = 2}, {.round = 3}};
    for (int i = 0; i < COUNT_OF(choices); i++)
        for (int other = 0; other < i; other++)
            assert_int_not_equal(digests_with(FILE_TEXT, choices[i]).rules,
                                 digests_with(FILE_TEXT, choices[other]).rules);
    assert_int_equal(digest_of(FILE_TEXT), digest_of("[arena]\nrounds = 3\n[chaser a]"));
}

TEST(the_order_of_sections_is_a_rule)
{
    assert_int_not_equal(digest_of("[chaser a]\n[chaser b]"), digest_of("[chaser b]\n[chaser a]"));
}

/* A chaser keeps a distance of 100, unless its weapon's range is written, whatever that is. */
TEST(a_weapons_range_counts_even_when_it_is_the_default)
{
    assert_int_not_equal(digest_of("[chaser a]\nweapon = w\n[weapon w]"),
                         digest_of("[chaser a]\nweapon = w\n[weapon w]\nrange = 1000000"));
}

/* ---- Every key ---- */

enum {
    SAMPLES_FOR_A_KEY = 6,
    MAX_SETS = 3,
    MAX_SAMPLES = 8000
};

/* The sections that get changed are named "my-" and their type. Keys that name a chaser name
 * "other". It has two ships, so that the keys for several ships count. It is versus, and its
 * waves have a time, so that it can be made a challenge. */
static const char BASE[] =
    "[arena]\nplayers = 2\nfirst-to = 20\n[chaser other]\n[chaser my-chaser]\n[ally "
    "my-ally]\n[pickup "
    "my-pickup]\n[weapon "
    "my-weapon]\n[wave "
    "my-wave]\ntime = 99\n[wave last]\ntime = 99\n[act my-act]\n[upgrade my-upgrade]\n[hull "
    "my-hull]\n"
    "[wall my-wall]\nx2 = 1\ny2 = 1\n[checkpoint my-checkpoint]\nx = 1\ny = 1\nx2 = 99\ny2 = 99\n"
    "[counter my-counter]\n[rule my-rule]\non = hit\ndo = spawn\nwhat = other";

/* An arena that is BASE with a few keys of one section changed. */
typedef struct {
    char sets[MAX_SETS][2 * NAME_SIZE];
    int count;
    uint64_t rules;
} Sample;

static Arena *load_sample(const Sample *sample)
{
    Problem refused;
    const char *sets[MAX_SETS] = {sample->sets[0], sample->sets[1], sample->sets[2]};
    return arena_parse(BASE, "a.ini", (Overrides){.sets = sets, .set_count = sample->count},
                       &refused);
}

static bool is_rule(const Key *key, SectionType type)
{
    return key_belongs(key, type) && !key->only_looks;
}

/* The values are small and alike, because those are the ones that a weak digest confuses. */
static void add_random_set(Sample *sample, Random *random, SectionType type, const Key *key)
{
    char *set = sample->sets[sample->count++];
    const size_t size = sizeof *sample->sets;
    int digit = 2 + random_below(random, 8);
    int choices = 0;
    bool is_named = type != SECTION_ARENA && type != SECTION_PLAYER;
    str_append(set, size, "%s%s.%s=", is_named ? "my-" : "", SECTION_NAMES[type], key->name);
    while (key->choices && key->choices[choices])
        choices++;
    if (choices > 0)
        str_append(set, size, "%s", key->choices[random_below(random, choices)]);
    else if (key->type == KEY_SWITCH)
        str_append(set, size, "%s", digit % 2 ? "yes" : "no");
    else if (key->type == KEY_ROUTE)
        str_append(set, size, "%d 5, 9 %d", digit, digit);
    else if (key->type == KEY_KINDS ||
             (key->type == KEY_LINK &&
              (key->refers_to == SECTION_CHASER || key->refers_to == ANY_KIND)))
        str_append(set, size, "other");
    else if (key->type == KEY_LINK)
        str_append(set, size, "my-%s", SECTION_NAMES[key->refers_to]);
    else if (key->type == KEY_SQUADS &&
             (key->refers_to == SECTION_PICKUP || key->refers_to == SECTION_UPGRADE ||
              key->refers_to == SECTION_COUNTER))
        str_append(set, size, "%d my-%s", digit, SECTION_NAMES[key->refers_to]);
    else if (key->type == KEY_SQUADS)
        str_append(set, size, "%d other", digit);
    else if (key->rule.high < key->rule.low + 9)
        str_append(set, size, "%g",
                   key->type == KEY_WHOLE
                       ? key->rule.low + digit % (int)(key->rule.high - key->rule.low + 1)
                       : key->rule.low + (key->rule.high - key->rule.low) * digit / 10);
    else
        str_append(set, size, "%g", fmax(0, ceil(key->rule.low)) + digit);
}

static Sample random_sample(Random *random, SectionType type, const Key *key, int keys)
{
    Sample sample = {0};
    add_random_set(&sample, random, type, key);
    while (sample.count < keys) {
        const Key *other = &KEYS[random_below(random, KEY_COUNT)];
        if (is_rule(other, type))
            add_random_set(&sample, random, type, other);
    }
    return sample;
}

static int by_digest(const void *left, const void *right)
{
    uint64_t a = ((const Sample *)left)->rules;
    uint64_t b = ((const Sample *)right)->rules;
    return (a > b) - (a < b);
}

/* The arenas are compared byte for byte, which owes nothing to the digest. */
static void assert_same_arena(const Sample *a, const Sample *b)
{
    Arena *first = must_exist(load_sample(a), &(Problem){0});
    Arena *second = must_exist(load_sample(b), &(Problem){0});
    first->legacy_rules = second->legacy_rules;
    if (memcmp(first, second, offsetof(Arena, warnings)) != 0)
        fail_msg("%s %s %s has the digest of %s %s %s", a->sets[0], a->sets[1], a->sets[2],
                 b->sets[0], b->sets[1], b->sets[2]);
    free(first);
    free(second);
}

/* Adds samples that change a key, alone and with others. It goes on until the key alone has changed
 * the digest, so that no key can be left out of the digest unnoticed. */
static int add_samples(Sample *samples, Random *random, SectionType type, const Key *key)
{
    const uint64_t unchanged = digest_of(BASE);
    bool key_counts = false;
    int count = 0;
    for (int tries = 0; !key_counts || (count < SAMPLES_FOR_A_KEY && tries < 20); tries++) {
        Sample sample = random_sample(random, type, key, key_counts ? 1 + tries % MAX_SETS : 1);
        if (tries > 50)
            fail_msg("%s does not change the digest, or BASE cannot take it", sample.sets[0]);
        Arena *arena = load_sample(&sample);
        if (arena && arena->rules != unchanged) {
            key_counts = true;
            sample.rules = arena->rules;
            samples[count++] = sample;
        }
        free(arena);
    }
    return count;
}

TEST(over_all_keys_arenas_with_the_same_digest_are_the_same)
{
    static Sample samples[MAX_SAMPLES];
    Random random = {22};
    int count = 0;
    for (SectionType type = 0; type < SECTION_TYPE_COUNT; type++)
        for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++)
            if (is_rule(key, type) && count + SAMPLES_FOR_A_KEY <= MAX_SAMPLES)
                count += add_samples(samples + count, &random, type, key);
    assert_in_range(count, 1000, MAX_SAMPLES - SAMPLES_FOR_A_KEY);
    qsort(samples, (size_t)count, sizeof *samples, by_digest);
    for (int i = 1; i < count; i++)
        if (samples[i].rules == samples[i - 1].rules)
            assert_same_arena(&samples[i], &samples[i - 1]);
}

RUN_TESTS(CASE(the_64_arenas_with_count_and_health_from_2_to_9_have_64_digests),
          CASE(looks_spelling_and_defaults_change_no_digest),
          CASE(the_chosen_difficulty_hull_and_round_are_rules_and_the_others_are_not),
          CASE(the_order_of_sections_is_a_rule),
          CASE(a_weapons_range_counts_even_when_it_is_the_default),
          CASE(over_all_keys_arenas_with_the_same_digest_are_the_same))
