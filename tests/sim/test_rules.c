/* The events, conditions and effects of [rule] sections, as docs/arena-reference.md describes them.
 * Unless a test says otherwise, the ship starts at (320, 240), faces up, moves 4 and turns 3 in a
 * tick, and every body has a radius of 3. */
#include "support/worlds.h"

#define STILL "speed=0\nturn=0\n"

/* A shot starts at the ship's centre and moves 10 in a tick. The gun reloads in 10 ticks. */
#define GUNNER "[player]\nweapon=g\n[weapon g]\nspeed=10\ninherit=0\nmuzzle=0\nlife=200\n"

/* A shot that is fired in tick 1 reaches this in tick 10. */
#define IN_THE_LINE_OF_FIRE "x=320\ny=140\n" STILL

/* The ship flies a circle of radius 57.3 round (377.3, 242), and closes its loop in tick 89. */
#define LOOPER "[player]\nturn=4\nradius=5\nwake=100\n"
#define LOOP_ONCE "1..89 thrust right"
#define IN_THE_LOOP "x=377\ny=242\n" STILL

/* The dart spins out in tick 10, and is wrecked on the pillar in tick 29, at (1187, 1040). */
#define DART_AND_PILLAR                                                                            \
    "[arena]\nwidth=4000\nheight=2000\novershoot=60\n[player]\nx=1000\ny=1000\n"                   \
    "[chaser dart]\nx=905\ny=1040\nheading=90\nspeed=10\nbehavior=drift\nspin-out=50\nscore=0\n"   \
    "[wall w]\nx=1200\ny=1040\n"

#define PAYS "do=score\namount=100\n"

/* Plays until the score reaches 100, and returns that tick. Returns 0 if it never does. */
static int tick_of_payment(World *world, const char *script)
{
    while (points_of(world) < 100 && world->state.tick < 200 &&
           world->state.outcome == OUTCOME_PLAYING)
        play(world, 1, script);
    return points_of(world) >= 100 ? world->state.tick : 0;
}

/* ---- Events ---- */

TEST(each_event_fires_in_its_own_tick)
{
    static const struct {
        const char *arena, *rule, *script;
        int tick;
    } CASES[] = {
        {"", "on=timer\nevery=0.5s", "", 30},
        {GUNNER "[chaser c]\n" IN_THE_LINE_OF_FIRE, "on=kill", "1 fire", 10},
        {GUNNER "[chaser c]\nhealth=2\n" IN_THE_LINE_OF_FIRE, "on=kill", "1..11 fire", 20},
        {GUNNER "[chaser c]\nhealth=2\n" IN_THE_LINE_OF_FIRE, "on=hit", "1 fire", 10},
        /* The ship has 100 - 6 pixels to go, at 4 a tick. */
        {"[chaser c]\n" IN_THE_LINE_OF_FIRE, "on=touch", "1..99 thrust", 24},
        {"[pickup p]\nx=320\ny=140\n", "on=pickup", "1..99 thrust", 24},
        {"[pickup p]\nx=9\ny=9\nstay=7\n", "on=vanish", "", 7},
        {DART_AND_PILLAR, "on=spin-out", "", 10},
        {DART_AND_PILLAR, "on=wreck", "", 29},
        {LOOPER, "on=loop", LOOP_ONCE, 89},
        {"[checkpoint k]\nx=0\ny=202\nx2=600\ny2=202\n", "on=checkpoint", "1..99 thrust", 10},
        {"[chaser c]\ntouch=hurt\n" IN_THE_LINE_OF_FIRE, "on=life-lost", "1..99 thrust", 24},
        {"[chaser c]\n" STILL "[wave a]\ntime=15\n[wave b]\n", "on=wave-end", "", 15},
        {"[chaser c]\n" STILL "[wave a]\ntime=15\n[wave b]\n", "on=wave-start\nleast=2", "", 15},
        {"", "on=gun", "6 fire", 6},
        {"", "on=turn\nleast=5", "3..6 left\n11..20 right", 15},
        {"", "on=reversal\nleast=5", "3..6 left\n11..20 right", 21},
        {"", "on=brake", "8 down", 8},
        {"", "on=thrust\nevery=3", "2 down\n7..8 thrust\n12 thrust", 12},
        /* The shots arrive in ticks 10, 20 and 30, and leave 3, 2 and 1 of the 4 health. */
        {GUNNER "[chaser c]\nhealth=4\n" IN_THE_LINE_OF_FIRE, "on=hit\nhealth-at-most=50%",
         "1..99 fire", 20},
        {GUNNER "[chaser c]\nhealth=4\n" IN_THE_LINE_OF_FIRE, "on=timer\nof=c\nhealth-at-most=49%",
         "1..99 fire", 30},
        /* The ship has 240 - 3 pixels to go. */
        {"", "on=bump", "1..99 thrust", 60}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from("%s[rule r]\n%s\n" PAYS, CASES[i].arena, CASES[i].rule);
        int tick = tick_of_payment(world, CASES[i].script);
        if (tick != CASES[i].tick)
            fail_msg("%s fired in tick %d, not %d", CASES[i].rule, tick, CASES[i].tick);
    }
}

TEST(a_kill_counts_only_for_the_kind_the_weapon_and_the_cause_that_are_named)
{
    static const struct {
        const char *condition;
        bool fires;
    } CASES[] = {{"of=c", true},        {"of=other", false},     {"of=other, c", true},
                 {"of=chasers", true},  {"of=hunters", false},   {"with=g", true},
                 {"with=spare", false}, {"by=shot, loop", true}, {"by=loop", false},
                 {"left=1", true},      {"left=0", false},       {"of=c\nleft=0", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world =
            world_from(GUNNER "[weapon spare]\n[chaser c]\n" IN_THE_LINE_OF_FIRE
                              "[chaser other]\nx=9\ny=9\n" STILL "[rule r]\non=kill\n%s\n" PAYS,
                       CASES[i].condition);
        if ((tick_of_payment(world, "1 fire") > 0) != CASES[i].fires)
            fail_msg("%s is wrong", CASES[i].condition);
    }
}

TEST(a_wave_ends_by_being_cleared_or_by_the_clock)
{
    for (int count = 0; count <= 1; count++) {
        World *world = world_from("[chaser c]\ncount=%d\n" STILL "[wave a]\ntime=15\n[wave b]\n"
                                  "[rule r]\non=wave-end\nby=clock\n" PAYS,
                                  count);
        assert_int_equal(tick_of_payment(world, ""), 15 * count);
    }
}

/* They close at 200 pixels a tick, and pass through each other in the middle of tick 2. */
TEST(two_bodies_of_one_kind_that_touch_at_speed_both_feel_it)
{
    World *world = world_from("[chaser m]\ncount=0\nspeed=100\nturn=180\nheading=0\n"
                              "[chaser a]\nx=170\ny=240\nstay=1\n" STILL
                              "[chaser b]\nx=470\ny=240\nstay=1\n" STILL
                              "[rule bring]\non=vanish\ndo=spawn\nwhat=m\n"
                              "[rule collide]\non=touch\nof=m\nwith=m\ndo=damage\n");
    play(world, 2, "");
    assert_int_equal(count_of(world, "m"), 2);
    play(world, 1, "");
    assert_true(count_of(world, "m") == 0 && points_of(world) == 2);
}

TEST(a_touch_acts_on_the_with_body_whichever_kind_has_more_bodies)
{
    for (int raiders = 1; raiders <= 5; raiders += 4) {
        World *world = world_from("[chaser raider]\ncount=%d\nx=50\ny=50\n" STILL
                                  "[ally truck]\ncount=3\nhealth=99\nx=55\ny=50\n" STILL
                                  "[rule r]\non=touch\nof=raider\nwith=truck\ndo=damage\n",
                                  raiders);
        play(world, 2, "");
        assert_int_equal(count_of(world, "raider"), raiders);
        assert_int_equal(health_of(world, "truck"), 99 - 2 * raiders);
    }
}

TEST(a_touch_that_removes_a_body_fires_once_for_it_however_many_touch_it)
{
    for (int delay = 0; delay <= 3; delay += 3) {
        World *world = world_from("[chaser ant]\ncount=5\nx=50\ny=50\nspeed=0\n"
                                  "[pickup crumb]\ncount=2\nx=50\ny=50\n"
                                  "[rule eat]\non=touch\nof=ant\nwith=crumb\ndo=remove, score\n"
                                  "delay=%d\n",
                                  delay);
        play(world, 9, "");
        assert_int_equal(count_of(world, "crumb"), 0);
        assert_int_equal(points_of(world), 2);
    }
}

TEST(a_timer_with_of_fires_at_each_body)
{
    World *world = world_from("[chaser hen]\ncount=3\nx=50\ny=60\n" STILL "[pickup egg]\ncount=0\n"
                              "[rule lay]\non=timer\nevery=10\nof=hen\ndo=spawn\nwhat=2 egg\n");
    play(world, 29, "");
    assert_int_equal(count_of(world, "egg"), 2 * 3 * 2);
    assert_at(position_of(world, "egg"), 50, 60, 0);
}

/* ---- How often and how soon ---- */

static int firings_in_100_ticks(const char *keys)
{
    World *world = world_from("[rule r]\non=gun\ndo=score\n%s", keys);
    play(world, 100, "1..100 fire");
    return (int)points_of(world);
}

TEST(every_more_cooldown_times_and_delay_thin_out_the_firings)
{
    assert_int_equal(firings_in_100_ticks(""), 100);
    assert_int_equal(firings_in_100_ticks("every=7"), 14);
    assert_int_equal(firings_in_100_ticks("every=10\nmore=10"), 4); /* 10 + 20 + 30 + 40 */
    assert_int_equal(firings_in_100_ticks("cooldown=33"), 4);       /* ticks 1, 34, 67 and 100 */
    assert_int_equal(firings_in_100_ticks("times=3"), 3);
    assert_int_equal(firings_in_100_ticks("delay=40"), 60);
    assert_int_equal(firings_in_100_ticks("delay=40\nrestart=yes"), 0);
    assert_int_equal(firings_in_100_ticks("chance=0"), 0);
    /* The standard deviation is 4.3. */
    assert_in_range(firings_in_100_ticks("chance=25%"), 12, 38);
}

TEST(restart_counts_the_delay_from_the_last_event)
{
    World *world = world_from("[rule r]\non=gun\ndelay=20\nrestart=yes\n" PAYS);
    assert_int_equal(tick_of_payment(world, "5 fire\n15 fire"), 35);
    play(world, 50, "");
    assert_int_equal(points_of(world), 100);
}

TEST(limit_caps_the_firings_of_one_tick)
{
    World *world = world_from(LOOPER "[chaser c]\ncount=9\nscore=0\n" IN_THE_LOOP
                                     "[rule r]\non=kill\nlimit=4\ndo=score\n");
    play(world, 89, LOOP_ONCE);
    assert_int_equal(points_of(world), 4);
}

TEST(during_keeps_a_rule_to_one_wave_and_end_wave_ends_it)
{
    World *world = world_from("[chaser c]\n" STILL "[wave a]\ntime=15\n[wave b]\n[wave z]\n"
                              "[rule r]\non=timer\nevery=10\nduring=b\ndo=end-wave\n");
    play(world, 24, "");
    assert_int_equal(world->state.wave, 2);
    play(world, 1, "");
    assert_int_equal(world->state.wave, 3);
}

/* ---- Effects ---- */

/* The ship takes the mine at (320, 140). The circles are 149 and 151 from there. */
TEST(damage_reaches_the_circles_within_its_radius_and_shows_a_ring)
{
    World *world = world_from("[pickup mine]\nx=320\ny=140\n"
                              "[chaser near]\nx=472\ny=140\nhealth=9\nshield=360\n" STILL
                              "[chaser far]\nx=166\ny=140\nhealth=9\n" STILL
                              "[ally friend]\nx=320\ny=100\nhealth=9\n" STILL
                              "[rule bomb]\non=pickup\nof=mine\ndo=damage\nradius=150\namount=2\n");
    play(world, 24, "1..99 thrust");
    assert_int_equal(count_events(world, EVENT_BLAST), 1);
    assert_int_equal(health_of(world, "near"), 7);
    assert_int_equal(health_of(world, "far"), 9);
    assert_true(health_of(world, "friend") == 9 && lives_of(world) == 3);
}

TEST(damage_crosses_the_seam_and_only_chooses_its_victims)
{
    World *world = world_from("[arena]\nedges=wrap\n[player]\nx=10\n"
                              "[chaser a]\nx=630\ny=240\n" STILL "[chaser b]\nx=630\ny=240\n" STILL
                              "[rule r]\non=gun\ndo=damage\nradius=30\nonly=a, player\n");
    play(world, 1, "1 fire");
    assert_true(count_of(world, "a") == 0 && count_of(world, "b") == 1);
    assert_int_equal(lives_of(world), 2);
}

/* Each of the chasers reaches only the next. */
TEST(a_chain_reaction_runs_along_a_row_unless_chain_is_off)
{
    for (int chain = 0; chain <= 1; chain++) {
        World *world =
            world_from(GUNNER "[chaser a]\n" IN_THE_LINE_OF_FIRE "[chaser b]\nx=360\ny=140\n" STILL
                              "[chaser c]\nx=400\ny=140\n" STILL "[chaser d]\nx=440\ny=140\n" STILL
                              "[rule r]\non=kill\ndo=damage\nradius=45\nchain=%d\n",
                       chain);
        play(world, 10, "1 fire");
        assert_int_equal(points_of(world), chain ? 4 : 2);
    }
}

TEST(a_delayed_effect_finds_its_body_after_the_pool_has_shifted)
{
    World *world = world_from("[player]\nweapon=g\n[weapon g]\nspeed=10\ninherit=0\nmuzzle=0\n"
                              "[chaser c]\ncount=40\nhealth=2\nx=320\ny=20..200\n" STILL
                              "[rule poison]\non=hit\nby=shot\ndelay=5\ndo=damage\n");
    play(world, 300, "1..100 fire");
    assert_int_equal(count_of(world, "c"), 40 - 10);
}

TEST(push_moves_chasers_away_for_its_duration_but_not_through_a_wall)
{
    World *world = world_from("[chaser free]\nx=350\ny=280\n" STILL
                              "[chaser walled]\nx=300\ny=240\ncrash=yes\n" STILL
                              "[chaser big]\nx=320\ny=200\nboss=yes\n" STILL
                              "[wall w]\nx=280\ny=0\nx2=280\ny2=480\nradius=2\n"
                              "[rule r]\non=gun\ndo=push\nradius=200\namount=5\nduration=10\n");
    play(world, 10, "1 fire");
    assert_at(position_of(world, "free"), 350 + 30, 280 + 40, 0.01);
    assert_at(position_of(world, "walled"), 280 + 2 + 3, 240, 0.1);
    assert_at(position_of(world, "big"), 320, 200, 0);
    play(world, 10, "");
    assert_at(position_of(world, "free"), 350 + 30, 280 + 40, 0.01);
}

TEST(a_negative_push_pulls_pickups_to_the_ship)
{
    World *world = world_from("[pickup gem]\nx=420\ny=240\nscore=100\n"
                              "[rule r]\non=timer\ndo=push\nradius=120\namount=-10\nonly=gem\n");
    /* It is within 6 pixels after 10 pulls, and is collected in the next tick. */
    assert_int_equal(tick_of_payment(world, ""), 11);
}

TEST(spin_out_with_no_radius_acts_on_the_body_itself)
{
    World *world = world_from(GUNNER "[chaser c]\nhealth=5\nspin-out=50\n" IN_THE_LINE_OF_FIRE
                                     "[chaser d]\nspin-out=50\nx=330\ny=140\n" STILL
                                     "[rule r]\non=hit\ndo=spin-out\n");
    play(world, 10, "1 fire");
    assert_true(is_spun_out(world, "c") && !is_spun_out(world, "d"));
}

TEST(one_rule_can_have_several_effects)
{
    World *world = world_from("[ally person]\n" IN_THE_LINE_OF_FIRE
                              "[rule rescue]\non=touch\nwith=person\ndo=remove, score, life\n"
                              "amount=2\n");
    play(world, 40, "1..99 thrust");
    assert_true(count_of(world, "person") == 0 && points_of(world) == 2 && lives_of(world) == 5);
}

TEST(spawn_brings_bodies_at_the_event_or_by_their_usual_entry)
{
    World *world =
        world_from(GUNNER "[chaser c]\n" IN_THE_LINE_OF_FIRE "[chaser spore]\ncount=0\n" STILL
                          "[chaser late]\ncount=0\nx=7\ny=8\n" STILL
                          "[rule r]\non=kill\nof=c\ndo=spawn\nwhat=2 spore\n"
                          "[rule t]\non=timer\nevery=5\ndo=spawn\nwhat=late\n");
    play(world, 10, "1 fire");
    assert_true(count_of(world, "spore") == 2 && count_of(world, "late") == 2);
    assert_at(position_of(world, "spore"), 320, 140, 0);
    assert_at(position_of(world, "late"), 7, 8, 0);
}

TEST(fire_aims_as_it_is_told)
{
    static const struct {
        const char *keys;
        float heading;
    } CASES[] = {{"angle=30", 357 + 30},     {"aim=mirrored\nangle=30", 357 - 30},
                 {"aim=nearest", 135},       {"aim=body\nof=c", 77},
                 {"aim=outward\nof=c", 135}, {"aim=nearest\nof=c\nhostile=yes", 315}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from("[weapon w]\n[chaser c]\nx=420\ny=340\nheading=77\n" STILL
                                  "[rule r]\non=timer\ndo=fire\nwhat=w\n%s",
                                  CASES[i].keys);
        play(world, 1, "1 left");
        assert_angle(heading_of(world, "w"), CASES[i].heading, 1e-3);
    }
}

TEST(a_shot_that_a_kill_fires_starts_in_the_next_tick_and_a_hostile_one_hurts)
{
    World *world = world_from(GUNNER "[weapon revenge]\nspeed=10\nmuzzle=0\n"
                                     "[chaser c]\n" IN_THE_LINE_OF_FIRE
                                     "[rule r]\non=kill\ndo=fire\nwhat=revenge\nhostile=yes\n"
                                     "aim=nearest\n");
    play(world, 10, "1 fire");
    assert_at(position_of(world, "revenge"), 320, 140, 0);
    play(world, 10, "");
    assert_int_equal(lives_of(world), 2);
}

TEST(a_weapon_that_fires_by_itself_waits_for_its_reload_and_for_a_target_in_range)
{
    for (int range = 99; range <= 101; range += 2) {
        World *world = world_from("[weapon w]\nspeed=0\nreload=10\nrange=%d\n"
                                  "[chaser c]\n" IN_THE_LINE_OF_FIRE
                                  "[rule r]\non=timer\ndo=fire\nwhat=w\naim=nearest\nreloads=yes\n",
                                  range);
        play(world, 21, "");
        assert_int_equal(count_of(world, "w"), range > 100 ? 3 : 0);
    }
}

TEST(a_negative_amount_takes_lives_and_points_but_not_below_zero)
{
    World *world = world_from("[rule r]\non=gun\ndo=life, score\namount=-2\n");
    play(world, 1, "1 fire");
    assert_true(lives_of(world) == 1 && points_of(world) == 0);
    play(world, 1, "2 fire");
    assert_true(lives_of(world) == 0 && world->state.outcome == OUTCOME_LOST);
}

/* The spin-out in tick 10 comes after the step of the tick that settles touches. */
TEST(a_life_that_a_rule_takes_sets_off_the_ships_blast)
{
    World *world = world_from("[arena]\nwidth=4000\nheight=2000\novershoot=60\n"
                              "[player]\nx=1000\ny=1000\nblast=99\n"
                              "[chaser dart]\nx=905\ny=1040\nheading=90\nspeed=10\nturn=0\n"
                              "spin-out=50\n[rule r]\non=spin-out\ndo=life\namount=-1\n");
    play(world, 10, "");
    assert_true(lives_of(world) == 2 && count_of(world, "dart") == 0);
}

TEST(win_and_lose_end_the_game_and_losing_comes_first)
{
    const char *file = "[rule w]\non=gun\ndo=win\n[rule l]\non=brake\ndo=lose\n[rule x]\non=turn\n"
                       "do=win\n";
    World *world = world_from("%s", file);
    play(world, 5, "5 fire");
    assert_int_equal(world->state.outcome, OUTCOME_WON);
    world = world_from("%s", file);
    play(world, 5, "5 fire down left");
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
}

TEST(a_shot_that_hits_touches_its_victim_once_in_either_order)
{
    static const char ENEMY[] =
        "[weapon g]\nspeed=10\n[rule s]\non=timer\nof=c\ntimes=1\ndo=fire\nwhat=g\naim=nearest\n"
        "hostile=yes\n[chaser c]\n" IN_THE_LINE_OF_FIRE;
    static const char *const CASES[][3] = {
        {ENEMY, "player", "g"},
        {GUNNER "[chaser c]\n" IN_THE_LINE_OF_FIRE, "c", "g"},
        {GUNNER "pierce=1\n[chaser c]\n" IN_THE_LINE_OF_FIRE, "c", "g"},
        {GUNNER "[chaser c]\nhealth=9\n" IN_THE_LINE_OF_FIRE, "chasers", "shots"},
        {GUNNER "[chaser c]\nshield=360\n" IN_THE_LINE_OF_FIRE, "c", "g"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int of = 1; of <= 2; of++) {
            World *world = world_from("%sscore=0\n[rule r]\non=touch\nof=%s\nwith=%s\n" PAYS,
                                      CASES[i][0], CASES[i][of], CASES[i][3 - of]);
            play(world, 20, "1 fire");
            assert_int_equal(points_of(world), 100);
        }
    }
}

TEST(a_shot_passes_through_the_body_that_a_rule_fires_it_from)
{
    /* The shot reaches the second chaser in its first move, while it still touches the first. */
    World *world = world_from("[weapon w]\nspeed=30\nmuzzle=0\n[chaser c]\n" IN_THE_LINE_OF_FIRE
                              "[chaser next]\nx=320\ny=120\n" STILL
                              "[rule r]\non=timer\nof=c\ntimes=1\ndo=fire\nwhat=w\n");
    play(world, 5, "");
    assert_int_equal(count_of(world, "c"), 1);
    assert_int_equal(count_of(world, "next"), 0);

    world = world_from("[weapon w]\n[rule r]\non=press\ndo=fire\nwhat=w\nhostile=yes\n");
    const int lives = lives_of(world);
    play(world, 5, "1 fire");
    assert_int_equal(count_of(world, "w"), 1);
    assert_int_equal(lives_of(world), lives);
}

RUN_TESTS(CASE(each_event_fires_in_its_own_tick),
          CASE(a_kill_counts_only_for_the_kind_the_weapon_and_the_cause_that_are_named),
          CASE(a_wave_ends_by_being_cleared_or_by_the_clock),
          CASE(two_bodies_of_one_kind_that_touch_at_speed_both_feel_it),
          CASE(a_touch_acts_on_the_with_body_whichever_kind_has_more_bodies),
          CASE(a_touch_that_removes_a_body_fires_once_for_it_however_many_touch_it),
          CASE(a_shot_that_hits_touches_its_victim_once_in_either_order),
          CASE(a_shot_passes_through_the_body_that_a_rule_fires_it_from),
          CASE(a_timer_with_of_fires_at_each_body),
          CASE(every_more_cooldown_times_and_delay_thin_out_the_firings),
          CASE(restart_counts_the_delay_from_the_last_event),
          CASE(limit_caps_the_firings_of_one_tick),
          CASE(during_keeps_a_rule_to_one_wave_and_end_wave_ends_it),
          CASE(damage_reaches_the_circles_within_its_radius_and_shows_a_ring),
          CASE(damage_crosses_the_seam_and_only_chooses_its_victims),
          CASE(a_chain_reaction_runs_along_a_row_unless_chain_is_off),
          CASE(a_delayed_effect_finds_its_body_after_the_pool_has_shifted),
          CASE(push_moves_chasers_away_for_its_duration_but_not_through_a_wall),
          CASE(a_negative_push_pulls_pickups_to_the_ship),
          CASE(spin_out_with_no_radius_acts_on_the_body_itself),
          CASE(one_rule_can_have_several_effects),
          CASE(spawn_brings_bodies_at_the_event_or_by_their_usual_entry),
          CASE(fire_aims_as_it_is_told),
          CASE(a_shot_that_a_kill_fires_starts_in_the_next_tick_and_a_hostile_one_hurts),
          CASE(a_weapon_that_fires_by_itself_waits_for_its_reload_and_for_a_target_in_range),
          CASE(a_negative_amount_takes_lives_and_points_but_not_below_zero),
          CASE(a_life_that_a_rule_takes_sets_off_the_ships_blast),
          CASE(win_and_lose_end_the_game_and_losing_comes_first))
