/* Values in the forms that people write them in. */
#include "arena/reader.h"
#include "support/worlds.h"

TEST(colours)
{
    static const struct {
        const char *text;
        uint32_t rgb;
    } FORMS[] = {{"red", 0xff0000},
                 {"Light Blue", 0xadd8e6},
                 {"green", 0x008000},
                 {"grey", 0x808080},
                 {"rgb(255, 0, 0)", 0xff0000},
                 {"RGB(1 2 3)", 0x010203},
                 {"rgb(100%,0%,20%)", 0xff0033},
                 {"rgba(1, 2, 3, 1)", 0x010203},
                 {"255, 128, 0", 0xff8000},
                 {"hsl(120, 100%, 50%)", 0x00ff00},
                 {"hsl(240deg 100% 20%)", 0x000066},
                 {"#1a3", 0x11aa33},
                 {"#102030ff", 0x102030},
                 {"0x102030", 0x102030},
                 {"102030", 0x102030}};
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_int_equal(
            world_from("[player]\ncolor = %s ; so", FORMS[i].text)->arena->kinds[0].color,
            FORMS[i].rgb);
}

TEST(times_shares_and_lengths)
{
    static const struct {
        const char *text;
        int ticks;
    } TIMES[] = {{"0.5s", 30},    {"0,5 s", 30},  {"1.500 seconds", 90}, {"250ms", 15},
                 {"2 min", 7200}, {"7 ticks", 7}, {"0.33s", 20}};
    for (int i = 0; i < COUNT_OF(TIMES); i++)
        assert_int_equal(
            world_from("[weapon w]\nreload = %s", TIMES[i].text)->arena->kinds[1].reload,
            TIMES[i].ticks);
    const Arena *arena =
        world_from("[arena]\nwidth = 800px\n[player]\ninertia = 25%%\nheading = -0°30'")->arena;
    assert_true(arena->width == 800 && arena->kinds[0].inertia == 0.25f &&
                arena->kinds[0].heading.low == -0.5f);

    Problem problem;
    assert_null(arena_parse("[weapon w]\nreload = 0.5", "a.ini", (Overrides){0}, &problem));
    assert_contains(problem.message, "ticks (60 a second), or a time such as 0.5s");
}

RUN_TESTS(CASE(colours), CASE(times_shares_and_lengths))
