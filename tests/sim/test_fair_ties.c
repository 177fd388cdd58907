/* No result depends on which ship is the first player's. */
#include <stdlib.h>

#include "arena/reader.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "sim/spawns.h"
#include "support/worlds.h"

/* A small arena in which the ships keep reaching the same things in the same tick. The large bodies
 * on the middle line are equally near to two ships that fly as each other's mirror image. */
static const char MELEE[] =
    "[arena]\nwidth = 300\nheight = 300\nmost-players = 4\novershoot = 70\novershoot-score = 3\n"
    "hunters-switch = yes\nrepeat = fight\nloop-bonus = 50%\n"
    "[player]\nheading = 0\nspeed = 4\nturn = 7\nradius = 8\nweapon = gun\nlives = 40\ngrace = "
    "20\nblast = 20\n"
    "wake = 90\nshared-loop-damage = 2\nshared-loop-reach = 25\nout-time = 30\n"
    "[weapon gun]\nspeed = 9\nreload = 9\naim-error = 2\n[weapon spit]\nradius = 25\nreload = "
    "70\nrange = 300\n"
    "[chaser post]\nx = 150\nspeed = 0\nradius = 30\nrespawn = yes\nscore = 5\n"
    "[chaser dart]\ncount = 2\nx = 150\nspeed = 5\nturn = 3\ntouch = hurt\nspin-out = 20\nrespawn "
    "= yes\n"
    "[chaser gunner]\nx = 150\nspeed = 0\nweapon = spit\nrespawn = yes\n"
    "[chaser mote]\ncount = 20\nspeed = 0.5\nradius = 2\nrespawn = yes\ndrop = 1 gem\ndrop-chance "
    "= 20%\n"
    "[pickup gem]\nx = 150\nradius = 25\nrespawn = yes\nscore = 11\npool = 4\n"
    "[upgrade quick]\nplayer.speed = +0.5\n[upgrade magnet]\nmagnet = 2\n[upgrade well]\nwell = 1\n"
    "[rule luck]\non = pickup\nchance = 50%\ndo = damage\nradius = 60\n"
    "[rule bonus]\non = checkpoint\ndo = score, offer\namount = 100\n"
    "[wave fight]\ngoal = gates\ntarget = 2\ntime = 200\n";

/* The same for versus, with every way of being hit. */
static const char BRAWL[] =
    "[arena]\nwidth = 300\nheight = 300\nmost-players = 4\novershoot = 50\nfirst-to = "
    "99\ncountdown = 3\n"
    "round-pause = 3\nclose-after = 120\nclose-over = 90\noutside-time = 5\n"
    "[player]\nheading = 0\nspeed = 4\nturn = 9\nradius = 8\nweapon = gun\nshield = 200\nlives = "
    "2\ngrace = 10\nwake = 90\nloop-reach = 20\n"
    "[weapon gun]\nspeed = 9\nreload = 15\naim-error = 2\n"
    "[chaser dart]\ncount = 2\nx = 150\nspeed = 5\nturn = 3\nradius = 6\ntouch = hurt\nspin-out = "
    "15\nrally = 5%\nrespawn = yes\n"
    "[chaser prey]\ncount = 30\nspeed = 0\nradius = 2\ncaptured-as = flock\n"
    "[chaser flock]\ncount = 0\nspeed = 3\nradius = 4\ntouch = hurt\ncaptured-as = flock\n"
    "[wave plain]\n[wave wires]\ndeadly-wakes = rivals\n";

/* A negative `start-spacing` reverses the order of the starting places. */
static Arena *melee(const char *text, int players, bool is_reversed, bool wraps)
{
    const char *sets[] = {is_reversed ? "player.start-spacing=-40" : "player.start-spacing=40",
                          wraps ? "arena.edges=wrap" : "arena.edges=stop"};
    Problem problem;
    return must_exist(
        arena_parse(text, "melee.ini", (Overrides){NULL, sets, 2, .players = players}, &problem),
        &problem);
}

/* Changes the keys now and then. For the first ticks of a game, the last ship mirrors the first. */
static void press_at_random(TickActions *actions, int players, int tick, Random *random)
{
    for (int i = 0; i < players; i++)
        if (random_below(random, 12) == 0)
            actions->ships[i].held = (unsigned)random_below(random, 32) | 1u << ACTION_THRUST;
    const unsigned held = actions->ships[0].held, turns = 1u << ACTION_LEFT | 1u << ACTION_RIGHT;
    if (tick < 300)
        actions->ships[players - 1].held = (held & turns) % turns == 0 ? held : held ^ turns;
}

static void assert_same_fate(const World *a, const Player *in_a, const World *b, const Player *in_b)
{
    assert_memory_equal(in_a, in_b, offsetof(Player, body)); /* These are the totals. */
    assert_true(in_a->lives == in_b->lives && in_a->is_out == in_b->is_out &&
                in_a->multiplier == in_b->multiplier && in_a->round_wins == in_b->round_wins);
    assert_memory_equal(in_a->hits, in_b->hits, sizeof in_a->hits);
    assert_memory_equal(in_a->levels, in_b->levels, sizeof in_a->levels);
    assert_at(ship_position(a, in_a), ship_position(b, in_b).x, ship_position(b, in_b).y, 0);
}

/* What the games had in them, which shows that they were a real test. */
typedef struct {
    Totals totals;
    int draws;
    unsigned harms; /* A bit for each HarmType. */
} Seen;

static Seen play_both_ways(const char *text)
{
    Seen seen = {0};
    for (uint64_t seed = 1; seed <= 24; seed++) {
        const int players = 2 + (int)(seed % 3);
        Arena *arenas[] = {melee(text, players, false, seed % 2),
                           melee(text, players, true, seed % 2)};
        World *a = must_exist(world_create(arenas[0], seed), NULL),
              *b = must_exist(world_create(arenas[1], seed), NULL);
        Random random = {seed};
        TickActions actions = {0}, reversed = {0};
        for (int tick = 0; tick < 900; tick++) {
            press_at_random(&actions, players, tick, &random);
            for (int i = 0; i < players; i++)
                reversed.ships[i] = actions.ships[players - 1 - i];
            world_tick_all(a, &actions);
            world_tick_all(b, &reversed);
            FOR_EACH_PLAYER (player, a) {
                assert_same_fate(a, player, b, &b->state.players[players - 1 - player->body]);
                seen.harms |= 1u << player->harm;
            }
        }
        seen.draws += a->state.match.draws;
        seen.totals.shared_loops += world_totals(a).shared_loops;
        seen.totals.wreck_kills += world_totals(a).wreck_kills;
        seen.totals.rescues += world_totals(a).rescues;
        seen.totals.upgrade_count += world_totals(a).upgrade_count;
        world_destroy(a);
        world_destroy(b);
        free(arenas[0]);
        free(arenas[1]);
    }
    return seen;
}

TEST(rivals_who_exchange_their_places_and_actions_exchange_their_results)
{
    const Seen seen = play_both_ways(BRAWL);
    assert_true(seen.draws > 0 && (seen.harms >> HARM_SHOT & 1) && (seen.harms >> HARM_WAKE & 1));
    for (HarmType harm = HARM_LOOP; harm <= HARM_BORDER; harm++)
        assert_true(seen.harms >> harm & 1);
}

TEST(rivals_who_shoot_each_other_in_one_tick_draw_the_round)
{
    World *world =
        world_from("[arena]\nplayers = 2\nfirst-to = 1\ncountdown = 0\nround-pause = 30\n"
                   "hit-lives = 1\n[player]\nformation = ring\n"
                   "x = 270\nheading = 90\nlives = 1\nweapon = gun\n[weapon gun]\nspeed = 10\n");
    play(world, 20, "1 fire\n1 p2 fire");
    assert_true(world->state.match.phase == ROUND_OVER &&
                world->state.match.round_winner == NO_PLAYER);
    assert_true(player_number(world, 1)->hits[HARM_SHOT] == 1 &&
                player_number(world, 2)->hits[HARM_SHOT] == 1);
    play(world, 30, "");
    assert_true(world->state.outcome == OUTCOME_PLAYING && world->state.match.round == 2 &&
                world_score(world) == 0);
}

TEST(players_who_exchange_their_places_and_actions_exchange_their_results)
{
    const Totals seen = play_both_ways(MELEE).totals;
    assert_true(seen.shared_loops > 0 && seen.wreck_kills > 0 && seen.rescues > 0 &&
                seen.upgrade_count > 0);
}

/* The ships are at (300, 240) and (340, 240), and each body below is midway between them. */
#define ABREAST                                                                                    \
    "[arena]\nplayers = 2\n[player]\nheading = 0\nradius = 5\nstart-spacing = 40\nlives = 5\n"

TEST(two_ships_that_reach_one_pickup_both_get_it_but_its_life_comes_once)
{
    World *world =
        world_from(ABREAST "[pickup gem]\nx = 320\ny = 200\nradius = 20\nscore = 9\nlives = 1\n");
    play(world, 60, "1..60 thrust\n1..60 p2 thrust");
    assert_true(player_number(world, 1)->score == 9 && player_number(world, 2)->score == 9);
    assert_int_equal(lives_of(world), 6);
}

TEST(one_chaser_or_one_shot_that_reaches_two_ships_at_once_hurts_both)
{
    World *world = world_from(ABREAST "[chaser c]\nx = 320\ny = 100\nheading = 180\nturn = "
                                      "0\nspeed = 4\nradius = 20\ntouch = hurt\n");
    play(world, 60, "");
    assert_true(player_number(world, 1)->harm == HARM_TOUCH &&
                player_number(world, 2)->harm == HARM_TOUCH);
    assert_int_equal(lives_of(world), 3);

    world = world_from(
        ABREAST "[weapon w]\nspeed = 4\nradius = 20\nlife = 99\n[rule r]\non = timer\nevery = "
                "1\ntimes = 1\n"
                "do = fire\nwhat = w\nhostile = yes\nat = point\nx = 320\ny = 100\nangle = 180\n");
    play(world, 60, "");
    assert_true(player_number(world, 1)->harm == HARM_SHOT &&
                player_number(world, 2)->harm == HARM_SHOT);
}

/* Only one of two shots can have the kill. With fair lots, the first ship's share of 200 is within
 * 30 of 100, which is over four standard deviations. */
TEST(a_kill_that_two_ships_tie_for_goes_to_each_about_equally_often)
{
    const Arena *arena =
        world_from(
            ABREAST
            "weapon = gun\n[weapon gun]\n[chaser c]\nx = 320\ny = 150\nspeed = 0\nradius = 30\n")
            ->arena;
    int64_t firsts = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        World *world = must_exist(world_create(arena, seed), NULL);
        play(world, 40, "1 fire\n1 p2 fire");
        assert_int_equal(world_kills(world), 1);
        firsts += player_number(world, 1)->kills;
        world_destroy(world);
    }
    assert_in_range(firsts, 70, 130);
}

RUN_TESTS(CASE(rivals_who_exchange_their_places_and_actions_exchange_their_results),
          CASE(rivals_who_shoot_each_other_in_one_tick_draw_the_round),
          CASE(players_who_exchange_their_places_and_actions_exchange_their_results),
          CASE(two_ships_that_reach_one_pickup_both_get_it_but_its_life_comes_once),
          CASE(one_chaser_or_one_shot_that_reaches_two_ships_at_once_hurts_both),
          CASE(a_kill_that_two_ships_tie_for_goes_to_each_about_equally_often))
