/* A wrong rule or upgrade gets an error with its line, and one that can never act gets a warning.
 */
#include <stdlib.h>
#include <string.h>

#include "arena/reader.h"
#include "base/strings.h"
#include "support/check.h"

/* These take up lines 1 to 5, so each sample begins on line 6. */
#define CAST "[player]\nweapon=gun\n[weapon gun]\n[chaser dart]\n[pickup gem]\n"

typedef struct {
    const char *text;
    int line;
    const char *says;
} Sample;

static Arena *read_sample(const char *text, Problem *problem)
{
    char file[1024] = CAST;
    str_append(file, sizeof file, "%s", text);
    return arena_parse(file, "a.ini", (Overrides){0}, problem);
}

static void assert_says(const char *message, const Sample *sample)
{
    char place[32] = "";
    str_append(place, sizeof place, "a.ini:%d: ", sample->line);
    if (!str_starts_with(message, place) || !strstr(message, sample->says))
        fail_msg("of\n%s\nit says\n%s", sample->text, message);
}

TEST(a_wrong_rule_or_change_is_refused_with_its_line)
{
    static const Sample SAMPLES[] = {
        {"[rule r]\ndo=win", 6, "has no event"},
        {"[counter coins]\n[rule r]\non=kill\nadd=1 cons", 9, "did you mean \"coins\""},
        {"[counter coins]\nstart=5\nmost=4", 7, "more than its most"},
        {"[rule r]\non=hit\ndo=slow", 8, "needs a time"},
        {"[rule r]\non=kill\ndo=despawn", 8, "use remove"},
        {"[counter bombs]\n[rule r]\non=kill\nspend=bombs 1", 9, "write 1 bombs"},
        {"[counter bombs]\nmax=3", 7, "use most"},
        {"[rule r]\nwhen=kill", 7, "on = kill"},
        {"[rule r]\non=kill\nif=3 coins", 8, "if-at-least"},
        {"[rule r]\non=kill\ncost=3", 8, "spend = "},
        {"[weapon w]\nammo=3", 7, "[counter ammo]"},
        {"[weapon w]\nslow=3", 7, "do = slow"},
        {"[rule r]\non=kill", 6, "has no effect"},
        {"[rule r]\non=kil\ndo=win", 7, "did you mean \"kill\""},
        {"[rule r]\non=kill\ndo=win, scor", 8, "did you mean \"score\""},
        {"[rule r]\non=kill\nof=drat\ndo=win", 8, "did you mean \"dart\""},
        {"[rule r]\non=kill\nof=2 dart\ndo=win", 8, "commas between"},
        {"[rule r]\non=kill\nof=r\ndo=win", 8, "the name of the [rule]"},
        {"[rule r]\non=kill\nof=player\ndo=win", 8, "use on = life-lost"},
        {"[rule r]\non=pickup\nof=dart\ndo=win", 8, "never happens to that"},
        {"[rule r]\non=loop\nof=dart\ndo=win", 8, "has no of"},
        {"[rule r]\non=pickup\nwith=dart\ndo=win", 8, "has no with"},
        {"[rule r]\non=kill\ndo=spawn", 8, "what = 2 spore"},
        {"[rule r]\non=kill\ndo=spawn\nwhat=gun", 9, "what = 2 spore"},
        {"[rule r]\non=kill\ndo=spawn\nwhat=player", 9, "cannot bring"},
        {"[rule r]\non=kill\ndo=fire\nwhat=dart", 9, "needs a weapon"},
        {"[rule r]\non=kill\ndo=fire\nwhat=gun, dart", 9, "not a weapon"},
        {"[rule r]\non=kill\ndo=ram", 8, "duration"},
        {"[rule r]\non=hit\ndo=damage\namount=1.5", 9, "whole numbers"},
        {"[rule r]\non=hit\ndo=damage\namount=-1", 9, "less than 0"},
        {"[rule r]\non=hit\ndo=push\namount=5000", 9, "at most 1000"},
        {"[rule r]\non=timer\nevery=0\ndo=win", 8, "every"},
        {"[rule r]\non=kill\ndo=win\nupgrade=u", 9, "upgrade"},
        {"[upgrade u]\nrequires=v", 7, "\"v\""},
        {"[upgrade u]\ngnu.reload=+1", 7, "did you mean \"gun\""},
        {"[upgrade u]\ngun.relaod=+1", 7, "did you mean \"reload\""},
        {"[upgrade u]\ngun.reload=+1.5", 7, "reload"},
        {"[upgrade u]\ngun.reload=-200%", 7, "reload"},
        {"[upgrade u]\ngun.reload=", 7, "reload"},
        {"[upgrade u]\ngun.reload=+1\ngun.reload=+2", 8, "given twice"},
        {"[upgrade u]\ngun.pool=+1", 7, "cannot change pool"},
        {"[upgrade u]\nplayer.lives=+1", 7, "lives = 1"},
        {"[upgrade u]\ndart.speed=-1", 7, "is a [chaser]"}};
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        Problem problem;
        if (read_sample(SAMPLES[i].text, &problem))
            fail_msg("this is accepted:\n%s", SAMPLES[i].text);
        assert_says(problem.message, &SAMPLES[i]);
    }
}

/* Returns the number of a sample's warnings, and puts the first in `said`. */
static int warnings_of(const char *text, Problem *said)
{
    Arena *arena = must_exist(read_sample(text, said), said);
    int count = arena->warnings.count;
    arena_warning(arena, 0, "a.ini", (Overrides){0}, said);
    free(arena);
    return count;
}

TEST(a_rule_that_can_never_act_gets_a_warning_until_it_is_mended)
{
    static const struct {
        Sample sample;
        const char *mending;
    } DOUBTS[] = {
        {{"[rule r]\non=loop\ndo=win\n", 6, "no wake"}, "[upgrade u]\nowned=yes\nplayer.wake=60"},
        {{"[rule r]\non=wreck\ndo=win\n", 6, "no wrecks"}, "[chaser c]\ncollide=yes"},
        {{"[rule r]\non=spin-out\ndo=win\n", 6, "cannot spin out"},
         "[arena]\novershoot=9\n[chaser c]\nspin-out=9"},
        {{"[rule r]\non=wave-end\ndo=win\n", 6, "waves"}, "[wave w]"},
        {{"[rule r]\non=checkpoint\ndo=win\n", 6, "checkpoints"},
         "[checkpoint k]\nx=9\ny=9\nx2=99\ny2=9"},
        {{"[rule r]\non=life-lost\ndo=win\n", 6, "nothing can hurt"},
         "[rule s]\non=bump\ndo=life\namount=-1"},
        {{"[rule r]\non=vanish\ndo=win\n", 6, "no stay"}, "[rule s]\non=touch\ndo=remove"},
        {{"[rule r]\non=kill\nby=clock\ndo=win\n", 6, "causes"}, "[difficulty d]\nr.by=shot"},
        {{"[rule r]\non=kill\nchance=0\ndo=win\n", 6, "chance"},
         "[upgrade u]\nowned=yes\nr.chance=+5%"},
        {{"[rule r]\non=kill\nof=c\ndo=win\n[chaser c]\nshield=360\n", 6, "nothing can kill"},
         "crash=yes"},
        {{"[rule r]\non=kill\nof=c\ndo=spawn\nwhat=2 c\n[chaser c]\ncount=0\n", 6, "ever appears"},
         "[rule s]\non=pickup\ndo=spawn\nwhat=c"},
        {{"[rule r]\non=kill\nupgrade=u\ndo=win\n[upgrade u]\n", 6, "never taken"},
         "[rule s]\non=pickup\ndo=offer"},
        {{"[rule r]\non=kill\nupgrade=u\nlevel=2\ndo=offer\n[upgrade u]\nowned=yes\n", 6, "level"},
         "levels=2\n[rule s]\non=pickup\ndo=offer"},
        {{"[upgrade u]\nrequires=2 v\n[rule s]\non=pickup\ndo=offer\n[upgrade v]\n", 6,
          "never be taken"},
         "levels=2"},
        {{"[counter n]\n[rule a]\non=kill\ndo=win\n", 6, "can never change"}, "add=n"},
        {{"[rule r]\non=kill\nspend=2 n\n[rule s]\non=kill\nspend=n\n[counter n]\nstart=1\n", 6,
          "the counter n never gets as high as 2"},
         "[rule t]\non=kill\nadd=n"},
        {{"[upgrade u]\nowned=yes\nw.damage=+1\n[weapon w]\n[chaser foe]\nweapon=w\n", 8,
          "only enemies fire"},
         "[ally friend]\nweapon=w"},
        {{"[rule r]\non=kill\ndo=damage\n", 8, "needs a radius"}, "radius=9"},
        {{"[ally a]\ncount=0\n[rule r]\non=press\ndo=push\nonly=a\n", 11, "no body to act on"},
         "[difficulty d]\na.count=1"},
        {{"[ally sheep]\n[ally pen]\nspeed=0\n[rule r]\non=touch\nof=sheep\nwith=pen\ndo=remove\n",
          12, "swap of and with"},
         "times=1"},
        {{"[rule r]\non=timer\nof=dart\ndo=fire\nwhat=gun\n", 9, "hostile = yes"}, "hostile=no"},
        {{"[rule r]\non=kill\nangle=9\ndo=win\n", 8, "needs do = fire"},
         "[difficulty d]\nr.do=fire\nr.what=gun"}};
    for (int i = 0; i < COUNT_OF(DOUBTS); i++) {
        Problem said;
        char mended[1024] = "";
        int count = warnings_of(DOUBTS[i].sample.text, &said);
        assert_says(said.message, &DOUBTS[i].sample);
        assert_int_equal(count, 1);
        str_append(mended, sizeof mended, "%s%s", DOUBTS[i].sample.text, DOUBTS[i].mending);
        if (warnings_of(mended, &said) != 0)
            fail_msg("of\n%s\nit says\n%s", mended, said.message);
    }
}

TEST(a_rule_that_reaches_chasers_gets_a_warning_if_there_are_none)
{
    static const char *const ENDINGS[] = {"", "only=chasers", "only=allies"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        char file[256] = "[ally sheep]\n[rule r]\non=press\ndo=push\nradius=99\n";
        Problem problem;
        str_append(file, sizeof file, "%s", ENDINGS[i]);
        Arena *arena = must_exist(arena_parse(file, "a.ini", (Overrides){0}, &problem), &problem);
        const int count = arena->warnings.count;
        free(arena);
        assert_int_equal(count, i < 2);
    }
}

static uint64_t digest_of(const char *text)
{
    Problem problem;
    Arena *arena = must_exist(read_sample(text, &problem), &problem);
    uint64_t digest = arena->rules;
    free(arena);
    return digest;
}

TEST(every_part_of_a_change_enters_the_digest_but_not_its_spelling)
{
    static const char *const UPGRADES[] = {"[upgrade u]",
                                           "[upgrade u]\ngun.speed=2",
                                           "[upgrade u]\ngun.speed=+2",
                                           "[upgrade u]\ngun.speed=+200%",
                                           "[upgrade u]\ngun.speed=+3",
                                           "[upgrade u]\ngun.life=+2",
                                           "[upgrade u]\nweapons.speed=+2",
                                           "[upgrade u]\nplayer.speed=+2"};
    uint64_t digests[COUNT_OF(UPGRADES)];
    for (int i = 0; i < COUNT_OF(UPGRADES); i++) {
        digests[i] = digest_of(UPGRADES[i]);
        for (int other = 0; other < i; other++)
            assert_int_not_equal(digests[i], digests[other]);
    }
    assert_int_equal(digest_of("[upgrade u]\nGun.Speed = +2,0px"), digests[2]);
}

RUN_TESTS(CASE(a_wrong_rule_or_change_is_refused_with_its_line),
          CASE(a_rule_that_can_never_act_gets_a_warning_until_it_is_mended),
          CASE(a_rule_that_reaches_chasers_gets_a_warning_if_there_are_none),
          CASE(every_part_of_a_change_enters_the_digest_but_not_its_spelling))
