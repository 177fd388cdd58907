#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "support/hands.h"
#include "text/textfile.h"

/* All that is said of a file, one warning a line. */
static const char *warnings_of(const char *text, Overrides overrides)
{
    static char all[8192];
    Problem problem;
    Arena *arena = must_exist(catalog_parse(text, "a.ini", overrides, &problem), &problem);
    all[0] = '\0';
    for (int i = 0; arena_warning(arena, i, "a.ini", overrides, &problem); i++)
        str_append(all, sizeof all, "%s\n", problem.message);
    free(arena);
    return all;
}

/* The file draws one warning, at this line; with the mending added at its end, none. */
typedef struct {
    const char *text;
    int line;
    const char *says, *mending;
} Doubt;

static void assert_doubts(const Doubt *doubts, int count)
{
    for (const Doubt *doubt = doubts; doubt < doubts + count; doubt++) {
        char text[1024] = "";
        const char *said = warnings_of(doubt->text, (Overrides){0});
        str_append(text, sizeof text, "a.ini:%d: warning: ", doubt->line);
        if (strstr(said, text) != said || !strstr(said, doubt->says) || strchr(said, '\n')[1])
            fail_msg("of\n%s\nit says\n%s", doubt->text, said);
        snprintf(text, sizeof text, "%s\n%s", doubt->text, doubt->mending ? doubt->mending : "");
        if (doubt->mending)
            assert_string_equal(warnings_of(text, (Overrides){0}), "");
    }
}

TEST(text_that_a_comment_has_cut)
{
    static const Doubt DOUBTS[] = {
        {"[arena]\ntitle = Round #3", 2, "title is only \"Round\""},
        {"[arena]\nabout = Wait; then go", 2, "in quotes"},
        {"[wave w]\ntitle = #1", 2, "title is only \"\""},
        {"[difficulty d]\narena.about = C# it", 2, "about is only \"C\""}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
    assert_string_equal(
        warnings_of("[arena]\ntitle = \"Round #3\";so\nabout = Go  ; a remark\nwidth=99;wide",
                    (Overrides){0}),
        "");
}

#define LINE "[checkpoint a]\nx = 50\ny = 50\nx2 = 90\ny2 = 50"

TEST(a_trial_that_cannot_be_won)
{
    static const Doubt DOUBTS[] = {
        {"[arena]\ngoal = survive", 2, "no time-limit", "time-limit = 9"},
        {"[arena]\ngoal = survive\ntime-limit = 9\nranking = time", 4, "the same time"},
        {"[arena]\ngoal = course", 2, "no [checkpoint]", LINE},
        {"[arena]\ngoal = loop", 2, "no wake", "[player]\nwake = 199\n[chaser a]\ncount = 10"},
        {LINE, 1, "need goal = course", "[arena]\ngoal = course"},
        {"[arena]\ngoal = course\n[checkpoint a]\nx=9\ny=9\nx2=9\ny2=9", 3, "the same point"},
        {"[arena]\ngoal = course\n[checkpoint a]\nx=639\ny=9\nx2=700\ny2=99", 3, "beyond the reach",
         "[player]\nedges = open"},
        {"[arena]\ntime-limit = 9\ngold = 5", 3, "needs a seed", "seed = 1\n[pickup p]\nscore = 5"},
        {"[arena]\ntime-limit = 9\nseed = 1\nbronze = 5\ngold = 5\n[pickup p]\nscore = 5", 5,
         "no harder than bronze"},
        {LINE "\n[arena]\ngoal = course\nseed = 1\nsilver = 5s\ngold = 6s", 10, "should be less"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

TEST(they_show_at_launch_and_on_a_reload)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini", "[arena]\ntitle = a#b");
    assert_contains(game->notices.list[0].text, "a.ini:2: warning: title is only");
    write_file(folder, "a.ini", "[arena]\n\nabout = a#b", 0);
    game_request(game, request_for(REQUEST_RELOAD));
    assert_int_equal(game->notices.count, 1);
    assert_contains(game->notices.list[0].text, "a.ini:3: warning: about is only");
}

TEST(no_built_in_arena_has_any)
{
    Catalog catalog;
    Problem problem;
    assert_true(catalog_built_in(&catalog, &problem) && catalog.count >= 12);
    for (int i = 0; i < catalog.count; i++) {
        Run *run = must_exist(run_open(catalog.entries[i].path, (RunSetup){0}, &problem), &problem);
        if (arena_warning(run->arena, 0, run->path, (Overrides){0}, &problem))
            fail_msg("%s", problem.message);
        run_close(run);
    }
    catalog_free(&catalog);
}

/* An example that begins with "; Add this" goes on from the one before. Any other is whole. */
static bool check_examples(void *count, const char *name)
{
    Problem problem;
    char *page = str_ends_with(name, ".md")
                     ? textfile_read(path_in(SOURCE_DIR "/docs/", name), 1, &problem)
                     : NULL;
    Buffer arena = {0};
    for (char *at = page; at && (at = strstr(at, "```ini\n")); ++*(int *)count) {
        char *end = must_exist(strstr(at + 1, "```"), NULL);
        const char *text = strchr(at, '\n') + 1;
        if (!str_starts_with(text, "; Add this"))
            buffer_free(&arena);
        buffer_add(&arena, text, (size_t)(end - text));
        assert_string_equal(warnings_of(buffer_text(&arena), (Overrides){0}), "");
        at = end + 1;
    }
    buffer_free(&arena);
    free(page);
    return true;
}

TEST(nor_has_any_example_in_the_manual)
{
    int count = 0;
    folder_list(SOURCE_DIR "/docs", check_examples, &count);
    assert_true(count > 0);
}

TEST(a_key_that_needs_another)
{
    static const Doubt DOUBTS[] = {
        {"[arena]\nspeedup = 2\n[wave w]", 2, "speedup does nothing here; it needs a repeat",
         "[difficulty d]\narena.repeat = w"},
        {"[player]\nglide = on", 2, "needs control = pointer", "control = pointer"},
        {"[chaser c]\nedges = wrap\ncrash = yes", 3, "needs edges that stop or bounce, or a wall"},
        {"[chaser c]\nenter = gate\nheading = 5", 3, "needs enter = anywhere"},
        {"[ally a]\nshields = 2", 2, "needs a shield", "shield = 30"},
        {"[player]\nweapon = w\n[weapon w]\nspread = 30", 4, "needs a volley", "volley = 3"},
        {"[difficulty d]\narena.target = 5", 2, "needs goal = score"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
    assert_string_equal(warnings_of("[chaser c]\nedges = wrap\ncrash = no", (Overrides){0}), "");

    Overrides overrides = {.sets = (const char *[]){"c.behavior=chase", "c.gate=9"},
                           .set_count = 2};
    assert_string_equal(warnings_of("[chaser c]\nbehavior = hit-and-run\nretreat = 9", overrides),
                        "--set c.gate=9: warning: gate does nothing here; it needs enter = gate\n");
}

#define ARMED "[player]\nweapon = w\n[weapon w]\n"

TEST(what_can_never_end)
{
    static const Doubt DOUBTS[] = {
        {ARMED
         "[arena]\ngoal = clear\n[chaser a]\nsplit = 2 b\n[chaser b]\ncount = 0\nrespawn = yes",
         10, "b respawns"},
        {ARMED "[chaser a]\nrespawn = yes\n[arena]\nrepeat = one\n[wave one]", 5,
         "wave one never ends", "time = 9"},
        {ARMED "[wave one]\n[arena]\ngoal = clear\nrepeat = one", 7, "repeat for ever"},
        {"[arena]\ngoal = clear\n[chaser a]", 3, "no weapon can kill a", "crash = yes"},
        {"[arena]\ngoal = clear\n[chaser a]\nshield = 360\n" ARMED, 3, "no weapon can kill a",
         "breach = yes"},
        {ARMED "[arena]\ngoal = score\ntarget = 7\n[chaser a]\nscore = 2\ncount = 3", 6,
         "at most 6 points", "respawn = yes"},
        {"[arena]\nranking = time", 2, "no goal", "goal = clear\n[chaser a]\nstay = 9"},
        {"[arena]\ngoal = clear", 2, "first tick"},
        {ARMED "[arena]\ngoal = score\n[chaser a]\nscore = 0\nrespawn = yes", 5,
         "at most 0 points"},
        {"[arena]\ngoal = clear\n[chaser a]\n[weapon w]\n[pickup p]\nweapon = w\ncount = 0", 3,
         "no weapon can kill a", "[wave v]\nweapon = w"},
        {"[arena]\nranking = score", 2, "never end", "[chaser a]\ntouch = hurt\nenter = border"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

TEST(what_comes_late_or_without_warning)
{
    static const Doubt DOUBTS[] = {
        {"[arena]\nedges = wrap\n[player]\nx = 1\n[chaser a]\nx = 639\ntouch = hurt", 7,
         "safe-distance"},
        {"[chaser a]\ntouch = hurt", 2, "safe-distance", "safe-distance = 99"},
        {"[chaser a]\nx = 300..340\ntouch = hurt", 3, "on top of the player", "y = 0..200"},
        {"[chaser a]\ncount = 0\nwarning = 30\n[wave w]\nspawn = 129 a", 5, "more than 128",
         "over = 31"},
        {"[chaser a]\ncount = 129\nwarning = 30", 3, "more than 128", "pool = 128"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

#define LOOPS "[arena]\ngoal = loop\ntarget = 3\n[chaser a]\ncount = 3\n[player]\n"

TEST(a_loop_that_cannot_be_flown)
{
    static const Doubt DOUBTS[] = {
        {"[arena]\ngoal = loop\ntarget = 9\n[player]\nwake = 4s\n[chaser a]\ncount = 8", 3,
         "at most 8 chasers", "[chaser b]"},
        {"[arena]\ngoal = loop\n[player]\nwake = 4s\n[chaser a]\ncount = 99\npool = 4", 2,
         "at most 4 chasers"},
        {LOOPS "wake = 4s\nloop-damage = 0", 8, "no loop kills", "[upgrade u]\nloop-damage = 1"},
        {LOOPS "wake = 4", 7, "too short", "[upgrade u]\nwake = 3s"},
        {LOOPS "wake = 40", 7, "only 120 degrees", "turn = 9"},
        {LOOPS "wake = 4s\ncontrol = aim", 2, "cannot move"},
        {"[player]\nwake = 20s\n[upgrade a]\nwake = 10s\n[upgrade b]\nwake = 1", 6,
         "1801 ticks; it is cut to the limit of 1800"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

#define COURSE "[arena]\ngoal = course\n" LINE "\n"

TEST(a_checkpoint_behind_walls)
{
    static const Doubt DOUBTS[] = {
        {COURSE "[wall post]\nx = 70\ny = 55\nradius = 30", 3, "a is inside the wall post",
         "count = 0"},
        {COURSE "[wall bar]\nx = 70\ny = 54\nlength = 60\nheading = 90\nradius = 2", 3,
         "too near it", "[player]\nradius = 1"},
        {COURSE "[wall cut]\nx = 0\ny = 200\nx2 = 200\ny2 = 0", 3, "walls shut a off",
         "[player]\nedges = wrap"},
        /* The gap between these two is 10 pixels wide. */
        {COURSE "[wall l]\nx=0\ny=150\nx2=300\ny2=150\n[wall r]\nx=330\ny=150\nx2=640\ny2=150\n"
                "[player]\nradius = 12",
         3, "walls shut a off"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
    static const char *const FINE[] = {
        COURSE "[wall l]\nx=0\ny=150\nx2=300\ny2=150\n[wall r]\nx=327\ny=150\nx2=640\ny2=150",
        COURSE "[wall post]\nx = 60\ny = 50\nradius = 20",
        COURSE "[wall post]\nx = 70..500\ny = 55\nradius = 30"};
    for (int i = 0; i < COUNT_OF(FINE); i++)
        assert_string_equal(warnings_of(FINE[i], (Overrides){0}), "");
}

/* From the middle of the arena, the nearer end of LINE is 298 pixels away, or 74.6 ticks. */
TEST(a_time_or_a_prize_that_is_out_of_reach)
{
    static const Doubt DOUBTS[] = {
        {LINE "\n[arena]\ngoal = course\ntime-limit = 70", 8, "needs at least 74",
         "[player]\nspeed = 5"},
        {"[arena]\ngoal = clear\ntime-limit = 2s\n[wave a]\nrest = 1s\n[wave b]\nover = 1s", 3,
         "take at least 120"},
        {"[arena]\nseed = 1\ntime-limit = 9\nsilver = 7\n[pickup p]\ncount = 6", 4,
         "at most 6 points", "[wave w]\ngift = 1 p"},
        {"[hull a]\n[hull b]\nearned-at = 2\n[wave w]", 3, "no wave 2", "[wave v]"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

TEST(an_ally_that_nothing_can_damage)
{
    static const Doubt DOUBTS[] = {
        {"[ally cart]\n[chaser wolf]\ntouch = hurt\nenter = border", 1,
         "nothing can damage cart: touch = hurt lets wolf", "weapon = w\n[weapon w]"},
        {"[ally cart]\nhealth = 5\n[chaser wolf]", 2, "health does nothing"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

#define BARGE "[ally b]\ncount = 0\nroute = 100 100, 500 100\nturn = 180\n"

TEST(a_goal_of_a_wave_that_can_never_be_met)
{
    static const Doubt DOUBTS[] = {
        {"[wave w]\ngoal = kills", 2, "it has no chasers", "[chaser c]"},
        {"[wave w]\ngoal = loop\n[chaser c]", 2, "no wake", "[player]\nwake = 3s"},
        {"[player]\nwake = 3s\n[chaser c]\ncount = 0\n[wave w]\ngoal = loop\ntarget = 5\nspawn = 4 "
         "c",
         6, "fewer chasers", "keep = 1 c"},
        {"[chaser c]\nspin-out = 9\ncount = 0\n[arena]\novershoot = 9\n[wave w]\ngoal = breaks", 7,
         "no chaser with a spin-out", "keep = 1 c"},
        {"[wave w]\ngoal = gates\n[player]\ncontrol = orders", 2, "cannot move"},
        {BARGE "speed = 0\n[wave w]\ngoal = escort\nescort = b", 7, "no speed"},
        {BARGE "speed = 2\n[wave w]\ngoal = escort\nescort = b\ntime = 190\n[wave x]", 7,
         "within the wave's time"},
        {"[wave w]\ngoal = escort\nescort = b\n[ally b]\nroute = 9 9, 99 9", 3, "give it count = 0",
         "count = 0"},
        {"[arena]\nrounds = 2\n[player]\nwake = 3s\n[wave w]\ngoal = loop\n[chaser c]\n[twist "
         "t]\nplayer.wake = 0",
         6, "no wake"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
    assert_string_equal(
        warnings_of(BARGE "speed = 2\n[wave w]\ngoal = escort\nescort = b\ntime = 205\n[wave x]",
                    (Overrides){0}),
        "");
}

TEST(armour_that_nothing_gets_through_or_that_never_opens)
{
    static const Doubt DOUBTS[] = {
        {"[chaser c]\nweak-to = loop", 2, "no wake", "[player]\nwake = 3s"},
        {"[chaser c]\nweak-to = break", 2, "it has no spin-out",
         "spin-out = 9\n[arena]\novershoot = 9"},
        {"[chaser c]\nweak-to = wreck", 2, "no chaser has a spin-out", "collide = yes"},
        {"[player]\nwake = 3s\n[chaser c]\nweak-to = loop\nopening = 2", 5, "and a recovery",
         "recovery = 1s"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

TEST(a_key_of_training_of_a_twist_or_of_a_hull_that_does_nothing)
{
    static const Doubt DOUBTS[] = {
        {"[wave w]\n[wave t]\ntraining = yes\nlives = 1", 4, "nothing in a training wave"},
        {"[wave w]\n[wave t]\ntraining = yes\nvictory = yes", 4, "nothing in a training wave"},
        {"[arena]\nmissed-gates = 1", 2, "a wave with a goal", "[wave w]\ngoal = gates"},
        {"[twist t]\nplayer.speed = 1", 1, "rounds = 2", "[arena]\nrounds = 2"},
        {"[hull h]\nearned-how = Fly", 2, "an earned-by",
         "earned-by = r\n[rule r]\non = press\ndo = score"},
        {"[rule r]\non = press\ndo = score\n[hull h]\nearned-by = r", 5, "give it an earned-how",
         "earned-how = Fire"}};
    assert_doubts(DOUBTS, COUNT_OF(DOUBTS));
}

TEST(an_upgrade_that_only_a_wave_offers_can_be_taken)
{
    assert_string_equal(
        warnings_of("[arena]\nwave-offers = no\n[wave a]\noffer = u\n[wave b]\n[upgrade u]\n[rule "
                    "r]\nupgrade = u\non = upgrade\ndo = win",
                    (Overrides){0}),
        "");
}

RUN_TESTS(CASE(a_goal_of_a_wave_that_can_never_be_met),
          CASE(armour_that_nothing_gets_through_or_that_never_opens),
          CASE(a_key_of_training_of_a_twist_or_of_a_hull_that_does_nothing),
          CASE(an_upgrade_that_only_a_wave_offers_can_be_taken), CASE(a_loop_that_cannot_be_flown),
          CASE(a_checkpoint_behind_walls), CASE(a_time_or_a_prize_that_is_out_of_reach),
          CASE(an_ally_that_nothing_can_damage), CASE(text_that_a_comment_has_cut),
          CASE(a_trial_that_cannot_be_won), CASE(they_show_at_launch_and_on_a_reload),
          CASE(no_built_in_arena_has_any), CASE(nor_has_any_example_in_the_manual),
          CASE(a_key_that_needs_another), CASE(what_can_never_end),
          CASE(what_comes_late_or_without_warning))
