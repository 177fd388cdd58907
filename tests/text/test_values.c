/* Values in the forms that people write them in. */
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

RUN_TESTS(CASE(colours))
