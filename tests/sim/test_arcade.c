#include "support/worlds.h"

#define SCORING                                                                                    \
    "[arena]\novershoot=40\novershoot-score=100\nbehind-bonus=2\nwall-bonus=4\nmultiplier-time="   \
    "200\n"
#define GUNNER "[player]\nx=100\nheading=90\nweapon=w\n[weapon w]\nspeed=100\n"

TEST(the_turn_ramps_over_seven_ticks_and_the_brake_tightens_it)
{
    World *world = world_named("arcade", 1, "");
    const Pool *ship = world_ship(world);
    for (int tick = 1; tick <= 10; tick++) {
        play(world, 1, "1..99 right thrust");
        assert_near(sa_arc(ship->from_heading[0], ship->heading[0]),
                    fmin(4.5, 1 + 3.5 * (tick - 1) / 6), 1e-4);
    }
    play(world, 40, "1..99 right thrust down");
    assert_near(sa_arc(ship->from_heading[0], ship->heading[0]), 4.5 * 1.4, 1e-4);
    assert_true(pool_step_length(ship, 0) < 4.8 * 0.55);
}

TEST(a_stick_turns_the_ship_along_the_shorter_arc_at_its_own_rate)
{
    World *world = world_named("duel", 1, "");
    play(world, 10, "1..99 stick -1 0");
    assert_exactly(world_ship(world)->heading[0], 330);
    play(world, 50, "1..99 stick -1 0");
    assert_exactly(world_ship(world)->heading[0], 270);
}

TEST(a_missile_flies_out_and_comes_back_to_hit)
{
    World *world = world_from("[player]\nweapon=w\n[weapon w]\nturn=3\nmuzzle=0\nlife=400\n[chaser "
                              "c]\nx=380\ny=240\nspeed=0");
    play(world, 400, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);
}

TEST(a_shield_stops_shots_from_the_front_only)
{
    static const struct {
        int heading;
        const char *more;
        int score;
    } CASES[] = {{270, "", 0}, {320, "", 0}, {340, "", 10}, {90, "", 20}, {270, "breach=yes", 10}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(
            SCORING GUNNER
            "%s\n[chaser "
            "c]\nx=300\ny=240\nspeed=0\nturn=0\nradius=20\nshield=120\nscore=10\nheading=%d",
            CASES[i].more, CASES[i].heading);
        play(world, 5, "1 fire");
        assert_int_equal(world_player(world)->score, CASES[i].score);
    }
}

TEST(a_wall_kills_what_crashes_and_pays_more)
{
    World *world = world_from(
        SCORING "[chaser c]\nx=600\ny=99\nheading=90\nspeed=10\nturn=0\ncrash=yes\nscore=10");
    play(world, 3, "");
    assert_int_equal(world_player(world)->kills, 0);
    play(world, 1, "");
    assert_true(world_player(world)->kills == 1 && world_player(world)->score == 40 &&
                world_player(world)->turn_score == 30);
}

#define PASSER "[chaser c]\nx=%d\ny=100\nheading=180\nspeed=6\nturn=0\ntouch=hurt\nedges=open\n"

TEST(only_a_close_miss_of_a_moving_player_raises_the_multiplier)
{
    static const struct {
        int x;
        const char *script;
        int multiplier;
    } CASES[] = {{350, "1..40 thrust", 2}, {380, "1..40 thrust", 1}, {350, "", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(SCORING PASSER, CASES[i].x);
        play(world, 10, "");
        play(world, 30, CASES[i].script);
        assert_int_equal(world_player(world)->multiplier, CASES[i].multiplier);
        assert_int_equal(world_player(world)->score, CASES[i].multiplier == 2 ? 200 : 0);
        play(world, 200, "");
        assert_int_equal(world_player(world)->multiplier, 1);
    }
}

TEST(a_death_resets_the_multiplier_and_does_not_spend_a_boss)
{
    World *world =
        world_from(SCORING PASSER "[chaser b]\nx=320\ny=10\nspeed=0\nboss=yes\ntouch=hurt", 350);
    play(world, 40, "11..99 thrust");
    assert_int_equal(world_player(world)->multiplier, 2);
    play(world, 40, "11..99 thrust");
    assert_true(world_player(world)->lives == 2 && world_player(world)->multiplier == 1 &&
                pool_named(world, "b")->count == 1);
}

TEST(a_spawn_is_marked_first_and_never_lands_on_the_player)
{
    World *world = world_from("[chaser c]\nx=320\ny=120\nspeed=0\nwarning=60");
    play(world, 59, "");
    assert_true(world->state.spawn_warning_count == 1 && world_count(world, ROLE_CHASER) == 0);
    play(world, 1, "");
    assert_true(world->state.spawn_warning_count == 0 && world_count(world, ROLE_CHASER) == 1);
    world = world_from("[chaser c]\nx=320\ny=120\nspeed=0\nwarning=60");
    play(world, 200, "1..30 thrust");
    assert_int_equal(world_count(world, ROLE_CHASER), 0);
}

TEST(links_follow_one_another)
{
    World *world = world_from("[arena]\nwidth=4000\n[player]\nx=3900\n[chaser "
                              "head]\nx=20\ny=240\nheading=90\ntail=5 link\n"
                              "[chaser link]\ncount=0\nbehavior=follow\nrange=30\nspeed=3");
    play(world, 200, "");
    for (int i = 0; i < 5; i++)
        assert_near(pool_named(world, "link")->x[i], 420 - 30 * (i + 1) - 2 * i,
                    0.01); /* each sees the last before it moves */
}

TEST(a_dropped_weapon_lasts_for_its_duration)
{
    World *world = world_from(
        GUNNER "[weapon fan]\nvolley=3\n[pickup p]\ncount=0\nweapon=fan\nduration=50\nlives=1\n"
               "[chaser c]\nx=200\ny=240\nspeed=0\ndrop=1 p");
    play(world, 30, "1 fire\n2..30 thrust");
    assert_string_equal(player_weapon(world, world_player(world))->name, "fan");
    assert_int_equal(world_player(world)->lives, 4);
    play(world, 50, "");
    assert_string_equal(player_weapon(world, world_player(world))->name, "w");
}

TEST(every_enemy_opens_a_wave_alone_and_every_fifth_wave_has_a_boss)
{
    const Arena *arena = world_named("arcade", 1, "")->arena;
    bool met[MAX_KINDS] = {false};
    for (int i = 0; i < arena->wave_count; i++) {
        const Wave *wave = &arena->waves[i];
        for (int item = 0; item < wave->spawn.count; item++) {
            assert_true(item == 0 || met[wave->spawn.list[item].kind.index]);
            met[wave->spawn.list[item].kind.index] = true;
        }
        assert_int_equal(arena->kinds[wave->spawn.list[0].kind.index].boss, i % 5 == 4);
        assert_true(wave->rest + wave->over >= 20 * TICKS_PER_SECOND &&
                    wave->time == 30 * TICKS_PER_SECOND);
    }
    assert_int_equal((arena->wave_count - arena->repeat.index) % 5, 0);
}

/* Three seeds, for speed; scripts/balance runs the twenty. */
TEST(the_pilot_passes_the_first_boss_and_held_keys_do_not)
{
    static const char *const HELD[] = {"", "1..99999 right fire", "1..99999 thrust right fire",
                                       "1..16 left\n20..300 thrust\n301..343 left\n1..99999 fire"};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = world_named("arcade", seed, "");
        while (world->state.wave < 7 && world->state.outcome == OUTCOME_PLAYING)
            play_by_pilot(world, 1);
        Player pilot = *world_player(world);
        assert_int_equal(world->state.wave, 7);
        assert_true(2 * pilot.turn_score >= pilot.score);
        for (int i = 0; i < COUNT_OF(HELD); i++) {
            world = world_named("arcade", seed, "");
            play(world, i == 0 ? 60 * TICKS_PER_SECOND : 9000, HELD[i]);
            assert_true(world->state.outcome == OUTCOME_LOST && world->state.wave <= 5);
            assert_true(5 * world_player(world)->score < pilot.score);
        }
    }
}

RUN_TESTS(CASE(the_turn_ramps_over_seven_ticks_and_the_brake_tightens_it),
          CASE(a_stick_turns_the_ship_along_the_shorter_arc_at_its_own_rate),
          CASE(a_missile_flies_out_and_comes_back_to_hit),
          CASE(a_shield_stops_shots_from_the_front_only),
          CASE(a_wall_kills_what_crashes_and_pays_more),
          CASE(only_a_close_miss_of_a_moving_player_raises_the_multiplier),
          CASE(a_death_resets_the_multiplier_and_does_not_spend_a_boss),
          CASE(a_spawn_is_marked_first_and_never_lands_on_the_player),
          CASE(links_follow_one_another), CASE(a_dropped_weapon_lasts_for_its_duration),
          CASE(every_enemy_opens_a_wave_alone_and_every_fifth_wave_has_a_boss),
          CASE(the_pilot_passes_the_first_boss_and_held_keys_do_not))
