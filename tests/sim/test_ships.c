/* Several ships in one World: where they start, whom the chasers hunt, who gets the credit, and
 * what grows with their number. docs/together.md gives the rules. */
#include <stdlib.h>

#include "arena/reader.h"
#include "base/strings.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "sim/spawns.h"
#include "sim/upgrades.h"
#include "support/worlds.h"

/* Two ships that face up, at (400, 500) and (600, 500). The keys after it are the player's. */
#define PAIR_IN(arena)                                                                             \
    "[arena]\nwidth = 1000\nheight = 1000\nplayers = 2\n" arena                                    \
    "[player]\nheading = 0\nspeed = 5\nradius = 5\nstart-spacing = 200\n"
#define PAIR PAIR_IN("")

static Problem problem;

static Arena *parsed(const char *text, int players)
{
    return arena_parse(text, "test.ini", (Overrides){.players = players}, &problem);
}

static sa_vec2 ship_at(World *world, int number)
{
    return ship_position(world, player_number(world, number));
}

TEST(ships_start_in_a_row_or_in_a_ring_and_each_has_its_own_actions)
{
    World *world = world_from(PAIR);
    play(world, 10, "1..10 thrust\n1..4 p2 thrust");
    assert_at(ship_at(world, 1), 400, 450, 1e-3);
    assert_at(ship_at(world, 2), 600, 480, 1e-3);

    world =
        world_from("[arena]\nwidth = 800\nheight = 600\nplayers = 4\n"
                   "[player]\nformation = ring\nx = 400\ny = 500\nheading = 10\nspeed = 1..9\n");
    const sa_vec2 places[] = {{400, 500}, {200, 300}, {400, 100}, {600, 300}};
    for (int i = 0; i < 4; i++) {
        assert_at(ship_at(world, i + 1), places[i].x, places[i].y, 1e-3);
        assert_angle(world_ship(world)->heading[i], 10 + 90 * i, 1e-3);
        assert_exactly(world_ship(world)->speed[i], world_ship(world)->speed[0]);
    }
}

TEST(an_arena_says_how_many_ships_it_allows)
{
    assert_null(parsed("[arena]\n", 2));
    assert_contains(problem.message, "this arena is for 1 player, and not 2");
    assert_null(parsed("[arena]\nplayers = 2\nfewest-players = 2\nmost-players = 3\n", 1));
    assert_contains(problem.message, "for 2 to 3 players, and not 1");
    assert_null(parsed("[arena]\nplayers = 3\nmost-players = 2\n", 0));
    assert_contains(problem.message, "test.ini:3");
}

static uint64_t digest_of(const char *text, int players, bool legacy)
{
    Arena *arena = must_exist(parsed(text, players), &problem);
    uint64_t digest = legacy ? arena->legacy_rules : arena->rules;
    free(arena);
    return digest;
}

TEST(keys_for_several_ships_change_only_the_digests_of_several_ships)
{
    const char *plain = "[arena]\nmost-players = 3\n[player]\nwake = 9\n";
    const char *tuned = "[arena]\nmost-players = 3\npartner-enemies = 1\n"
                        "[player]\nwake = 9\nout-time = 9\nshared-loop-damage = 2\n";
    for (int legacy = 0; legacy < 2; legacy++)
        assert_true(digest_of(tuned, 1, legacy) == digest_of("[player]\nwake = 9\n", 1, legacy));
    assert_true(digest_of(plain, 2, false) != digest_of(tuned, 2, false));
    assert_true(digest_of(plain, 2, false) != digest_of(plain, 1, false));
    assert_true(digest_of(plain, 2, false) != digest_of(plain, 3, false));
}

TEST(enemies_targets_and_health_grow_with_each_ship_after_the_first)
{
    const char *text =
        "[arena]\nmost-players = 4\npartner-enemies = 50%\npartner-targets = 25%\n"
        "partner-boss-health = 100%\npartner-escort-health = 10%\n"
        "[chaser mote]\ncount = 0\nhealth = 2\n[chaser king]\ncount = 0\nboss = yes\nhealth = 12\n"
        "[ally barge]\ncount = 0\nhealth = 50\nroute = 9 9, 99 99\n"
        "[wave a]\nspawn = 10 mote, 1 king\nkeep = 4 mote\ngoal = kills\ntarget = 8\n"
        "[wave b]\ngoal = escort\nescort = barge\n[wave c]\ngoal = gates\ntarget = 8\n"
        "[wave d]\ngoal = loop\ntarget = 8\nkeep = 9 mote\n";
    Arena *arena = must_exist(parsed(text, 3), &problem);
    assert_int_equal(arena->waves[0].spawn.list[0].count, 20);
    assert_int_equal(arena->waves[0].spawn.list[1].count, 1);
    assert_int_equal(arena->waves[0].keep.list[0].count, 8);
    assert_int_equal(arena->waves[0].target, 12);
    assert_int_equal(arena->waves[2].target, 8);
    assert_int_equal(arena->waves[3].target, 8);
    assert_int_equal(arena->kinds[1].health, 2);
    assert_int_equal(arena->kinds[2].health, 36);
    assert_int_equal(arena->kinds[3].health, 60);
    free(arena);
}

/* Checks that each chaser now faces the nearest of the first `flying` ships. The chasers must not
 * move. One that is almost equally near to two ships is passed over. */
static void assert_each_faces_the_nearest(World *world, int flying, bool wraps)
{
    const Pool *pool = pool_named(world, "c");
    for (int i = 0; i < pool->count; i += 7) {
        double least = INFINITY, second = INFINITY, bearing = 0;
        for (int number = 1; number <= flying; number++) {
            double dx = ship_at(world, number).x - pool->x[i],
                   dy = ship_at(world, number).y - pool->y[i];
            dx = wraps ? remainder(dx, 1000) : dx;
            dy = wraps ? remainder(dy, 1000) : dy;
            second = fmin(second, fmax(least, hypot(dx, dy)));
            bearing = hypot(dx, dy) < least ? atan2(dx, -dy) * 180 / PI : bearing;
            least = fmin(least, hypot(dx, dy));
        }
        if (second - least > 0.01 && least > 1)
            assert_angle(pool->heading[i], bearing, 0.05);
    }
}

/* With an ally, each chaser searches for its own target, and the kernel is not used. */
TEST(chasers_hunt_the_nearest_flying_ship_with_every_kernel_and_across_the_seam)
{
    Workers *workers = workers_start(3);
    for (int variant = 0; variant < 4; variant++) {
        const bool wraps = variant % 2, has_ally = variant / 2;
        for (int k = 0; kernels_available(k); k++) {
            World *world =
                world_from("[arena]\nwidth = 1000\nheight = 1000\nplayers = 4\nedges = "
                           "%s\n[player]\nout-time = 99\n"
                           "[chaser c]\ncount = %d\nspeed = 0\nturn = 180\nradius = 1\n%s",
                           wraps ? "wrap" : "stop", has_ally ? 900 : 40000,
                           has_ally ? "[ally a]\ncount = 0\npool = 1\n" : "");
            world->kernels = kernels_available(k);
            world->workers = workers;
            place_ship(world, 1, sa_vec(30, 40), 0);
            place_ship(world, 2, sa_vec(700, 310), 0);
            place_ship(world, 3, sa_vec(420, 960), 0);
            place_ship(world, 4, sa_vec(500, 500), 0);
            play(world, 1, "");
            assert_each_faces_the_nearest(world, 4, wraps);
            player_number(world, 4)->is_out = true;
            player_number(world, 4)->returns_at = 99;
            play(world, 1, "");
            assert_each_faces_the_nearest(world, 3, wraps);
        }
    }
    workers_stop(workers);
}

TEST(a_gunner_fires_at_the_nearest_ship_and_its_shot_passes_through_a_safe_one)
{
    World *world = world_from(
        PAIR
        "lives = 5\ngrace = 999\n[weapon gun]\nspeed = 10\nreload = 30\nrange = 999\nlife = 99\n"
        "[chaser c]\nx = 900\ny = 500\nspeed = 0\nweapon = gun\naim = target\n");
    while (lives_of(world) == 5 && world->state.tick < 200)
        play(world, 1, "");
    assert_true(player_number(world, 2)->life_lost && !player_number(world, 1)->life_lost);
    assert_int_equal(player_number(world, 1)->lives, 4);
    play(world, 60, "");
    assert_int_equal(player_number(world, 1)->harm, HARM_SHOT);
    assert_int_equal(player_number(world, 2)->lives, 3);
}

TEST(a_kill_goes_to_the_ship_that_fired_even_if_another_is_nearer)
{
    World *world = world_from(PAIR "weapon = gun\n[weapon gun]\nspeed = 10\nlife = 99\n"
                                   "[chaser c]\nx = 600\ny = 100\nspeed = 0\nscore = 7\n");
    place_ship(world, 1, sa_vec(560, 100), 0);
    play(world, 60, "1 p2 fire");
    assert_int_equal(player_number(world, 1)->score, 0);
    assert_int_equal(player_number(world, 2)->score, 7);
    assert_int_equal(world_totals(world).shots, 1);
}

TEST(an_ally_fights_for_the_ship_whose_rule_brought_it)
{
    World *world = world_from(
        PAIR "[weapon gun]\nspeed = 10\nlife = 99\nreload = 2\nrange = 999\n"
             "[ally pal]\ncount = 0\nspeed = 0\nweapon = gun\naim = target\n"
             "[chaser c]\nx = 380\ny = 300\nspeed = 0\n"
             "[rule call]\non = press\ndo = spawn\nwhat = pal\nat = point\nx = 380\ny = 450\n");
    play(world, 40, "1 p2 fire");
    assert_int_equal(player_number(world, 2)->kills, 1);
}

/* A hunter that cannot turn flies down past the second ship, 40 pixels to its right. */
#define PASSING_HUNTER(more)                                                                       \
    "[chaser dart]\nx = 640\ny = 300\nheading = 180\nspeed = 8\nturn = 0\nradius = 5\n" more

TEST(a_wreck_goes_to_the_ship_that_broke_the_hunter)
{
    World *world = world_from(PAIR_IN("overshoot = 60\n") PASSING_HUNTER(
        "spin-out = 40\n") "[chaser prey]\nx = 640\ny = 700\nspeed = 0\n");
    place_ship(world, 1, sa_vec(560, 720), 0);
    play(world, 55, "");
    assert_int_equal(count_of(world, "prey"), 0);
    assert_int_equal(player_number(world, 2)->spinouts, 1);
    assert_int_equal(player_number(world, 2)->wreck_kills, 1);
    assert_int_equal(player_number(world, 1)->kills, 0);
}

TEST(a_hunter_that_one_ship_has_broken_turns_to_the_other)
{
    for (int variant = 0; variant < 4; variant++) {
        const bool switches = variant % 2;
        World *world = world_from(
            PAIR_IN("overshoot = 60\nhunters-switch = %s\n") PASSING_HUNTER("spin-out = 5\n") "%s",
            switches ? "yes" : "no", variant / 2 ? "[ally a]\ncount = 0\npool = 1\n" : "");
        play(world, 40, "");
        Pool *dart = pool_named(world, "dart");
        dart->speed[0] = 0;
        dart->turn[0] = 180;
        play(world, 1, "");
        const sa_vec2 way = sa_sub(ship_at(world, switches ? 1 : 2), position_of(world, "dart"));
        assert_angle(heading_of(world, "dart"), atan2((double)way.x, -(double)way.y) * 180 / PI,
                     0.05);
    }
}

TEST(new_bodies_and_walls_keep_clear_of_every_ship)
{
    World *world = world_from("[arena]\nwidth = 1000\nheight = 600\nplayers = "
                              "4\n[player]\nstart-spacing = 250\nheading = 0\n"
                              "[chaser c]\ncount = 3000\nsafe-distance = 240\nradius = 1\n"
                              "[wall w]\ncount = 60\nradius = 2\nsafe-distance = 100\n");
    const Pool *pool = pool_named(world, "c");
    for (int number = 1; number <= 4; number++) {
        const sa_vec2 ship = sa_vec(125 + 250 * (float)(number - 1), 300);
        for (int i = 0; i < pool->count; i++)
            assert_true(sa_distance(pool_position(pool, i), ship) >=
                        235); /* A wall may nudge it. */
        for (int i = 0; i < world->state.walls.count; i++)
            assert_true(sa_distance(world->state.walls.list[i].line.from, ship) >= 102);
    }
}

TEST(a_rule_about_no_ship_fires_once_and_one_about_a_ship_fires_for_each)
{
    World *world = world_from(
        PAIR
        "lives = 1\n[chaser c]\ncount = 0\nspeed = 0\n[counter own]\n[counter pot]\nshared = yes\n"
        "[wave w]\nlives = 2\ngoal = kills\n"
        "[rule bring]\non = timer\nevery = 10\ndo = spawn\nwhat = c\nat = entry\n"
        "[rule gift]\non = wave-start\ndo = score\namount = 5\n"
        "[rule age]\non = timer\nevery = 10\nadd = 1 own\n"
        "[rule pay]\non = press\nadd = 3 pot\n");
    play(world, 35, "5 fire\n9 p2 fire\n12 p2 fire");
    assert_int_equal(count_of(world, "c"), 3);
    assert_int_equal(world_score(world), 5);
    FOR_EACH_PLAYER (player, world) {
        assert_int_equal(player->lives, 3);
        assert_int_equal(player->counters[0], 3);
        assert_int_equal(player->counters[1], 9);
    }
}

static void fly_through_gate(World *world, int number, int gate)
{
    char script[64] = "";
    const sa_vec2 middle = segment_at(player_number(world, number)->choice.gates[gate], 0.5f);
    place_ship(world, number, sa_vec(middle.x, middle.y + 7), 0);
    str_append(script, sizeof script, "1..9999 p%d thrust", number);
    play(world, 3, script);
}

TEST(each_ship_picks_its_own_upgrade_and_the_next_wave_waits_for_both)
{
    World *world =
        world_from(PAIR "[chaser c]\ncount = 0\n[wave one]\n[wave two]\nspawn = 1 c\n"
                        "[upgrade a]\nplayer.speed = +1\n[upgrade b]\nplayer.speed = +2\n"
                        "[upgrade d]\nplayer.speed = +3\n");
    while (!choice_is_ready(player_number(world, 2)) && world->state.tick < 500)
        play(world, 1, "");
    const Choice first = player_number(world, 1)->choice, second = player_number(world, 2)->choice;
    assert_memory_equal(first.gates, second.gates, sizeof first.gates);
    fly_through_gate(world, 2, 2);
    assert_int_equal(world->state.wave, 1);
    assert_int_equal(player_number(world, 1)->upgrade_count, 0);
    fly_through_gate(world, 1, 0);
    assert_int_equal(world->state.wave, 2);
    assert_exactly(world_ship(world)->speed[0], 6 + first.upgrades[0]);
    assert_exactly(world_ship(world)->speed[1], 6 + second.upgrades[2]);
}

TEST(any_ship_can_skip_the_training_and_any_can_meet_a_goal)
{
    World *world = world_from(
        PAIR "[wave learn]\ntraining = yes\ngoal = gates\n[wave real]\ngoal = gates\ntarget = 5\n");
    play(world, 1, "1 p2 skip");
    assert_false(world_is_training(world));
    const Segment gate = world->state.goal_gate;
    const float across = sa_bearing(gate.from, gate.to) + 90;
    place_ship(world, 2, sa_sub(segment_at(gate, 0.5f), sa_scale(sa_direction(across), 7)), across);
    play(world, 3, "2..4 p2 thrust");
    assert_int_equal(world->state.wave_progress, 1);
}

RUN_TESTS(CASE(ships_start_in_a_row_or_in_a_ring_and_each_has_its_own_actions),
          CASE(an_arena_says_how_many_ships_it_allows),
          CASE(keys_for_several_ships_change_only_the_digests_of_several_ships),
          CASE(enemies_targets_and_health_grow_with_each_ship_after_the_first),
          CASE(chasers_hunt_the_nearest_flying_ship_with_every_kernel_and_across_the_seam),
          CASE(a_gunner_fires_at_the_nearest_ship_and_its_shot_passes_through_a_safe_one),
          CASE(a_kill_goes_to_the_ship_that_fired_even_if_another_is_nearer),
          CASE(an_ally_fights_for_the_ship_whose_rule_brought_it),
          CASE(a_wreck_goes_to_the_ship_that_broke_the_hunter),
          CASE(a_hunter_that_one_ship_has_broken_turns_to_the_other),
          CASE(new_bodies_and_walls_keep_clear_of_every_ship),
          CASE(a_rule_about_no_ship_fires_once_and_one_about_a_ship_fires_for_each),
          CASE(each_ship_picks_its_own_upgrade_and_the_next_wave_waits_for_both),
          CASE(any_ship_can_skip_the_training_and_any_can_meet_a_goal))
