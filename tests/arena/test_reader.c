#include <stdlib.h>
#include <string.h>

#include "arena/mistakes.h"
#include "arena/reader.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "support/worlds.h"
#include "text/textfile.h"

static const char CLEAN[] =
    "[arena]\ntitle = Zoë; x\n[chaser blue]\nspeed = 2.5\nturn = 1..3\nheading = 90\n"
    "color = #112233\nbehavior = flee\n";

static void assert_reads_as_clean(const void *bytes, size_t size)
{
    Problem problem;
    char *text = must_exist(textfile_decode(bytes, size, "a.ini", &problem), &problem);
    const Arena *arena = world_from("%s", text)->arena;
    const Kind *blue = &arena->kinds[1];
    free(text);
    assert_string_equal(arena->title, "Zoë");
    assert_string_equal(blue->name, "blue");
    assert_exactly(blue->speed.low, 2.5);
    assert_true(blue->turn.low == 1 && blue->turn.high == 3 && blue->heading.high == 90);
    assert_int_equal(blue->color, 0x112233);
    assert_int_equal(blue->behavior, BEHAVIOR_FLEE);
}

static void assert_refused(const char *text, Overrides overrides, const char *place,
                           const char *cause)
{
    Problem problem;
    Arena *arena = arena_parse(text, "a.ini", overrides, &problem);
    bool accepted = arena;
    free(arena);
    if (accepted)
        fail_msg("accepted: %s", text);
    assert_int_equal(problem.status, STATUS_INPUT);
    assert_contains(problem.message, cause);
    assert_memory_equal(problem.message, place, strlen(place));
}

TEST(an_empty_file_has_the_documented_defaults)
{
    const Arena *arena = world_from("[chaser x]\n[weapon w]")->arena;
    const Kind *player = &arena->kinds[0];
    const Kind *chaser = &arena->kinds[1];
    const Kind *weapon = &arena->kinds[2];
    assert_string_equal(arena->title, "test");
    assert_true(arena->width == 640 && arena->height == 480 && arena->edges == EDGES_STOP);
    assert_true(player->x.low == 320 && player->y.high == 240 && player->speed.low == 4);
    assert_true(player->lives == 3 && player->grace == 120 && player->weapon.index == NO_KIND);
    assert_true(chaser->count == 1 && chaser->speed.low == 2 && chaser->heading.high == 360);
    assert_true(weapon->life == 80 && weapon->reload == 10 && weapon->pool == 50 &&
                weapon->edges == EDGES_OPEN);
}

TEST(files_as_people_save_them_read_like_clean_ones)
{
    static const char *const FORMS[] = {
        CLEAN,
        "\xef\xbb\xbf[ARENA]\r\n  Title: \"Zoë\"\r\n\r\n[ Chaser  Blue ] # c\r\n\tSPEED = 2,5 ; "
        "c\r\n"
        " turn = 1 .. 3\r\n heading = 90°\r\n colour = #123 # c\r\n Behaviour = 'Flee'",
        "[chaser blue]\rspeed=+2.50\rturn=1…3\rheading=90 "
        "deg\rcolor=\"#112233\"\rbehavior=“flee”\r[arena]\rtitle=Zoë",
        "[arena]\ntitle = Zo\xeb\n[chaser blue]\nspeed\xa0=\xa0"
        "2.5\nturn=1..3\nheading=90\xb0\ncolor=112233\nbehavior=flee\n",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_reads_as_clean(FORMS[i], strlen(FORMS[i]));
}

TEST(utf_16_reads_like_utf_8)
{
    for (int big = 0; big < 2; big++) {
        unsigned char bytes[2 * sizeof CLEAN + 2] = {big ? 0xfe : 0xff, big ? 0xff : 0xfe};
        size_t size = 2;
        for (const char *text = CLEAN; *text; size += 2)
            bytes[size + big] = (unsigned char)utf8_next(&text);
        assert_reads_as_clean(bytes, size);
        assert_reads_as_clean(bytes + 2, size - 2);
    }
}

TEST(quotes_keep_a_comment_sign_and_text_stays_text)
{
    assert_string_equal(world_from("[arena]\ntitle = \"a; %%s #1\" ; b")->arena->title, "a; %s #1");
    assert_string_equal(world_from("[arena]\ntitle = Bob's ; it's his")->arena->title, "Bob's");
}

TEST(a_wrong_file_is_refused_with_its_line_and_cause)
{
    static const char *const CASES[][3] = {
        {"[chaser a]\nsped = 3", "a.ini:2:", "did you mean \"speed\""},
        {"[chaser a]\nspeed = 3\n\nSpeed = 3", "a.ini:4:", "twice, here and on line 2"},
        {"[chaser a]\ncount = 1,000", "a.ini:2:", "thousands or a fraction"},
        {"[chaser a]\ncount = 1.000", "a.ini:2:", "thousands or a fraction"},
        {"[chaser a]\ncount = 2.5", "a.ini:2:", "whole number"},
        {"[chaser a]\nspeed = 1001", "a.ini:2:", "from 0 to 1000"},
        {"[chaser a]\nspeed = nan", "a.ini:2:", "must be a number"},
        {"[chaser a]\nspeed = 0x10", "a.ini:2:", "must be a number"},
        {"[chaser a]\nturn = 1e999", "a.ini:2:", "out of range"},
        {"[chaser a]\nspeed = 3..1", "a.ini:2:", "write 1..3"},
        {"[chaser a]\nspeed =", "a.ini:2:", "no value"},
        {"[chaser a]\nradius = 121", "a.ini:2:", "a quarter"},
        {"[chaser a]\nx = 700", "a.ini:2:", "outside the walls"},
        {"[chaser a]\nbehavior = hunt", "a.ini:2:", "chase, flee"},
        {"[chaser a]\ncolor = reddish", "a.ini:2:", "#0275fa"},
        {"[chaser a]\nlives = 2", "a.ini:2:", "belongs in [player]"},
        {"[chaser a]\n[weapon A]", "a.ini:2:", "already used on line 1"},
        {"[chaser player]", "a.ini:1:", "reserved"},
        {"[chaser 9]", "a.ini:1:", "cannot be a name"},
        {"[chaser]", "a.ini:1:", "needs a name"},
        {"[chaser a", "a.ini:1:", "[name]"},
        {"[playre]", "a.ini:1:", "did you mean \"player\""},
        {"[arena]\n[arena]", "a.ini:2:", "twice"},
        {"speed = 3", "a.ini:1:", "before any section"},
        {"[arena]\nwidth 3", "a.ini:2:", "key = value"},
        {"[arena]\nwidth = 15", "a.ini:2:", "from 16 to 16384"},
        {"[player]\nweapon = canon\n[weapon cannon]", "a.ini:2:", "did you mean \"cannon\""},
        {"[chaser a]\ncount = 2000000\n[chaser b]", "a.ini:3:", "2,000,000"},
        {"[chaser a]\nbehavior = follow\ncount = 1001", "a.ini:3:", "limit is 1,000"},
        {"[weapon a]\npool = 20000\n[weapon b]", "a.ini:3:", "20,000"},
        {"[chaser a]\nsplit = 2 b\n[chaser b]\nsplit = 1 a", "a.ini:2:", "comes from itself"},
        {"[chaser a]\n[wave w]\nspawn = 6", "a.ini:3:", "6 drone, 2 dart"},
        {"[chaser a]\n[wave w]\nspawn = 1,000 a", "a.ini:3:", "thousands"},
        {"[chaser a]\nsprite = ../a.png", "a.ini:2:", "only the file's name"},
        {"[ally a]\ncount = 501", "a.ini:2:", "limit is 500"},
        {"[difficulty hard]\nplayer.sped = 3", "a.ini:2:", "did you mean"},
        {"[difficulty hard]\nplayer.speed = 3\nplayer.speed = 4", "a.ini:3:", "twice"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], (Overrides){0}, CASES[i][1], CASES[i][2]);
}

TEST(a_type_of_section_that_has_its_own_limit_is_held_to_it)
{
    static const struct {
        const char *type, *place, *cause;
    } TYPES[] = {{"upgrade", "a.ini:65:", "too many upgrades; the limit is 64"},
                 {"counter", "a.ini:33:", "too many counters; the limit is 32"},
                 {"hull", "a.ini:13:", "too many hulls; the limit is 12"},
                 {"twist", "a.ini:20:", "too many twists; the limit is 19"}};
    for (int type = 0; type < COUNT_OF(TYPES); type++) {
        char text[2048] = "";
        for (int i = 0; i < 70; i++)
            str_append(text, sizeof text, "[%s s%d]\n", TYPES[type].type, i);
        assert_refused(text, (Overrides){0}, TYPES[type].place, TYPES[type].cause);
    }
}

TEST(the_321st_section_is_refused)
{
    char text[8192] = "";
    for (int i = 0; i < 321; i++)
        str_append(text, sizeof text, "[chaser c%d]\n", i);
    assert_refused(text, (Overrides){0}, "a.ini:321:", "limit is 320");
}

TEST(set_overrides_the_difficulty_which_overrides_the_file)
{
    static const char TEXT[] =
        "[difficulty hard]\nb.speed = 7\nb.turn = 8\n[chaser b]\nspeed = 1\nradius = 5";
    Problem problem;
    Overrides overrides = {"HARD", (const char *[]){"B.turn=9", "arena.width=800"}, 2};
    Arena *arena = must_exist(arena_parse(TEXT, "a.ini", overrides, &problem), &problem);
    assert_true(arena->kinds[1].speed.low == 7 && arena->kinds[1].turn.low == 9 &&
                arena->kinds[1].radius.low == 5);
    assert_exactly(arena->kinds[PLAYER_KIND].x.low, 400);
    free(arena);
    assert_refused(TEXT, (Overrides){.difficulty = "easy"}, "a.ini:", "one of: hard");
    assert_refused(TEXT, (Overrides){NULL, (const char *[]){"b.radius=200"}, 1},
                   "--set b.radius=200:", "quarter");
}

TEST(a_near_miss_is_not_offered_in_place_of_the_real_cause)
{
    static const char *const CASES[][2] = {
        {"[wave w]\nspawn = 3 gem\n[pickup gem]\n[chaser gen]",
         "\"gem\" is the name of the [pickup] on line 3; a [chaser] is needed"},
        {"[player]\nweapon = gun\n[chaser gun]", "a [weapon] is needed"},
        {"\n[player2]", "only one [player]"},
        {"\n[wave1]", "space before its name"},
        {"\n[enemy a]", "is a [chaser NAME]"},
        {"[rule r]\nog = 1", "the keys of [rule] are listed"},
        {"[rule r]\ndo = spawn 2 dart", "do = spawn, and what = 2 dart"},
        {"[rule r]\non = death", "use kill"},
        {"[arena]\nreadouts = gems", "a meter"},
        {"[chaser c]\nsolid = yes", "pass through each other"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], (Overrides){0}, "a.ini:2:", CASES[i][1]);
}

TEST(a_name_without_a_count_means_one)
{
    const Squads *drop = &world_from("[chaser a]\ndrop = b, 3 b\n[pickup b]")->arena->kinds[1].drop;
    assert_true(drop->count == 2 && drop->list[0].count == 1 && drop->list[1].count == 3);
}

TEST(independent_mistakes_are_listed_in_line_order)
{
    static const char *const CASES[][2] = {
        {"[player]\nweapon = gnu\nsped = 1\n[chaser a]\nx = 9000", "2 3 5 "},
        {"[enemy a]\nsped = 1\n[wave w]\nspawn = a\ngift = b", "1 5 "},
        {"[chaser a\nlives = 1\n[difficulty d]\na.speed = 1\nplayer.sped = 1", "1 5 "},
        {"[rule r]\non = kil\ndo = win\n[rule s]\ndo = win", "2 4 "},
        {"[rule r]\non = kill\ndo = ram\nduration = soon", "4 "},
        {"[arena]\nwidth = wide\n[chaser a]\nx = 9000", "2 "},
        {"width = 900\nheight = 900\n[player]\nsped = 1", "1 4 "},
        {"[player]\nspeed = 1", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Mistakes *mistakes = mistakes_find(CASES[i][0], "a.ini", (Overrides){0}, NULL);
        char lines[64] = "";
        for (int j = 0; j < mistakes->count; j++)
            str_append(lines, sizeof lines, "%d ", mistakes->list[j].line);
        free(mistakes);
        assert_string_equal(lines, CASES[i][1]);
    }
}

TEST(the_list_of_mistakes_has_a_limit)
{
    char text[1024] = "[player]\n";
    for (int count = 1; count <= 51; count++) {
        str_append(text, sizeof text, "sped = 1\n");
        if (count < 50)
            continue;
        Mistakes *mistakes = mistakes_find(text, "a.ini", (Overrides){0}, NULL);
        assert_true(mistakes->count == 50 && mistakes->overflowed == (count == 51));
        free(mistakes);
    }
}

TEST(a_wave_that_could_not_be_played_is_refused)
{
    static const char *const CASES[][3] = {
        {"[wave w]\ngoal = escort", "a.ini:2:", "needs an ally"},
        {"[ally b]\n[wave w]\ngoal = escort\nescort = b", "a.ini:4:", "nowhere to go"},
        {"[ally b]\nroute = 9 9, 99 9\nroute-end = vanish\n[wave w]\ngoal = escort\nescort = b",
         "a.ini:6:", "route-end = stop"},
        {"[upgrade a]\n[upgrade b]\n[upgrade c]\n[upgrade d]\n[wave w]\noffer = a, b, c, d",
         "a.ini:6:", "the limit is 3"},
        {"[wave t]\ntraining = yes", "a.ini:2:", "every wave is for training"},
        {"[arena]\nrepeat = t\n[wave t]\ntraining = yes\n[wave w]",
         "a.ini:2:", "names a training wave"},
        {"[arena]\ntime-limit = 9s\n[wave t]\ntraining = yes\n[wave w]", "a.ini:4:", "time-limit"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], (Overrides){0}, CASES[i][1], CASES[i][2]);
}

TEST(a_file_that_loads_leaves_its_problem_untouched)
{
    static const char *const TEXTS[] = {"[chaser c]\n[rule r]\non = kill\nof = hunters\ndo = score",
                                        "[weapon w]\n[upgrade u]\nweapons.speed = +1",
                                        "[chaser a]\n[chaser b]\nlike = a\n[twist t]\nb.speed = 1"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Problem problem = {0};
        free(must_exist(arena_parse(TEXTS[i], "a.ini", (Overrides){0}, &problem), &problem));
        assert_int_equal(problem.status, STATUS_DONE);
        assert_string_equal(problem.message, "");
    }
}

RUN_TESTS(CASE(a_wave_that_could_not_be_played_is_refused),
          CASE(a_file_that_loads_leaves_its_problem_untouched),
          CASE(a_name_without_a_count_means_one),
          CASE(independent_mistakes_are_listed_in_line_order),
          CASE(the_list_of_mistakes_has_a_limit), CASE(an_empty_file_has_the_documented_defaults),
          CASE(files_as_people_save_them_read_like_clean_ones), CASE(utf_16_reads_like_utf_8),
          CASE(quotes_keep_a_comment_sign_and_text_stays_text),
          CASE(a_wrong_file_is_refused_with_its_line_and_cause), CASE(the_321st_section_is_refused),
          CASE(a_type_of_section_that_has_its_own_limit_is_held_to_it),

          CASE(set_overrides_the_difficulty_which_overrides_the_file),
          CASE(a_near_miss_is_not_offered_in_place_of_the_real_cause))
