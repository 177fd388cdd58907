/* Values in the forms that people write them in. */
#include "arena/reader.h"
#include "lab/typed.h"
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

TEST(angles_as_a_textbook_writes_them)
{
    static const struct {
        const char *text;
        double degrees;
    } FORMS[] = {
        {"45°30'", 45.5},     {"45° 30′ 36″", 45.51}, {"-10°36''", -10.01},  {"45º30’", 45.5},
        {"–pi/2", -90},       {"—π", -180},           {"−45°", -45},         {"3π/4", 135},
        {"(3/4)π", 135},      {"3/4 pi", 135},        {"-(2π)/3 rad", -120}, {"¾π", 135},
        {"22½°", 22.5},       {"2·π", 360},           {"pi*2", 360},         {"τ/4", 90},
        {"1/4 turn", 90},     {"100 gon", 90},        {"045°", 45},          {"1ᶜ", 180 / PI},
        {"1/2 rad", 90 / PI}, {"360°/8", 45},         {"3(π/4)", 135},       {"2*45", 90}};
    static const char *const WRONG[] = {"45°61'", "pi/0",     "1/2pi", "pi pi", "/2",       "()",
                                        "4 5",    "45.5°30'", "*pi",   "-",     "1/(2 pi)", ")2("};
    Problem problem;
    const Wanted angle = {TYPED_DIRECTION, "it", -MAX_ANGLE, MAX_ANGLE, .usual = 720};
    sa_vec2 degrees = {0, 0};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        if (!typed_read(FORMS[i].text, &angle, &degrees, &problem))
            fail_msg("%s", problem.message);
        assert_near(degrees.x, FORMS[i].degrees, 1e-5);
    }
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        if (typed_read(WRONG[i], &angle, &degrees, &problem))
            fail_msg("%s was read as %g", WRONG[i], degrees.x);
}

RUN_TESTS(CASE(colours), CASE(times_shares_and_lengths), CASE(angles_as_a_textbook_writes_them))
