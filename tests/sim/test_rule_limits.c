/* Rules stay within their limits in a great crowd and when they feed each other, and all that they
 * keep goes into a snapshot. */
#include <stdlib.h>

#include "arena/keys.h"
#include "arena/reader.h"
#include "base/strings.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

#define STILL "speed=0\nturn=0\n"

/* The work of the latest tick. */
static int64_t steps_of(const World *world)
{
    return RULE_WORK_BUDGET - world->agenda.work_left;
}

/* The most work in a tick, as "Limits on rules" in docs/arena-reference.md gives it. */
static int64_t stated_limit(int bodies)
{
    return 22000000 + 60 * (int64_t)bodies;
}

/* 250,000 motes lie about 8 pixels apart. Holding fire kills those within `radius` of the ship. */
#define CROWD                                                                                      \
    "[arena]\nwidth=4000\nheight=4000\n[chaser mote]\ncount=250000\nscore=0\nradius=1\n"           \
    "behavior=drift\n" STILL "[rule start]\non=gun\ndo=damage\nradius=%d\n"

TEST(a_rule_that_scores_sees_every_one_of_250000_kills_in_a_tick)
{
    World *world = world_from(CROWD "[rule pay]\non=kill\nevery=10\ndo=score\namount=3\n", 9999);
    play(world, 1, "1 fire");
    assert_int_equal(count_of(world, "mote"), 0);
    assert_int_equal(points_of(world), 250000 / 10 * 3);
}

/* Each blast reaches about 45 others, so the chain cannot die out before it has taken nearly all.
 * The front moves at most 31 pixels in a round, and it has over 2,700 to go. */
TEST(a_chain_reaction_sweeps_a_crowd_of_250000_over_several_ticks)
{
    World *world = world_from(CROWD "[rule burst]\non=kill\ndo=damage\nradius=30\n", 30);
    play(world, 1, "1 fire");
    assert_in_range(count_of(world, "mote"), 200000, 249000);
    while (world->agenda.count > 0 && world->state.tick < 60) {
        play(world, 1, "");
        /* Each of the five points may use its reserve, and finish a round. In a round, the crowd
         * is sorted into a grid and searched for the dead, and a few thousand of it die. */
        assert_in_range(steps_of(world), 1, 4000000 + 5 * (250000 + 2 * 250000));
    }
    assert_int_equal(world->agenda.count, 0);
    assert_in_range(count_of(world, "mote"), 0, 250);
}

TEST(effects_that_find_the_agenda_full_are_dropped_and_counted)
{
    World *world = world_from(CROWD "[rule late]\non=kill\ndelay=2\ndo=score\n", 9999);
    play(world, 3, "1 fire");
    assert_int_equal(points_of(world), MAX_WAITING_EFFECTS);
    assert_int_equal(world->state.dropped_effects, 250000 - MAX_WAITING_EFFECTS);
}

/* Every hit asks for a blast that hits all 20,000 again. One such blast costs 17 steps for each
 * body that it pushes, and each of the five points of a tick may finish one beyond its reserve. */
TEST(the_costliest_effects_stop_at_the_limit_of_work)
{
    World *world = world_from("[chaser mote]\ncount=20000\nhealth=999999\n" STILL
                              "[rule start]\non=gun\ndo=damage\nradius=999\n"
                              "[rule storm]\non=hit\ndo=damage, push\nradius=999\nduration=99\n");
    for (int tick = 0; tick < 3; tick++) {
        play(world, 1, "1 fire");
        assert_in_range(-world->agenda.work_left, 1, 5 * (250000 + 25 * 20000));
    }
}

/* Without the ceiling, the 100 rules would take 4 steps for each of the 250,000 kills, which is 100
 * million. Each firing scores a point, so the score counts the work independently. */
TEST(events_are_ignored_beyond_the_ceiling_of_work_but_those_of_the_ship_are_not)
{
    char rules[100 * 40] = "";
    for (int i = 0; i < 100; i++)
        str_append(rules, sizeof rules, "[rule r%d]\non=kill\ndo=score\n", i);
    World *world = world_from(CROWD "%s[rule toll]\non=timer\ndo=life\namount=-1\n"
                                    "[rule end]\non=life-lost\ndo=win\n",
                              9999, rules);
    play(world, 1, "1 fire");
    assert_int_equal(count_of(world, "mote"), 0);
    assert_in_range(points_of(world), 19000000 / 4, 20000000 / 4);
    assert_in_range(steps_of(world), 20000000, stated_limit(250000));
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

TEST(a_push_among_many_walls_stops_at_the_ceiling_of_work)
{
    World *world = world_from(CROWD "[wall post]\ncount=200\nradius=1\n"
                                    "[rule gale]\non=brake\ndo=push\nradius=9999\n",
                              0);
    play(world, 1, "1 down");
    assert_in_range(steps_of(world), 20000000, stated_limit(250000));
}

TEST(a_rule_that_never_stops_does_not_hold_up_the_others)
{
    World *world =
        world_from("[chaser hydra]\n" STILL "[rule start]\non=gun\ndo=damage\nradius=999\n"
                   "[rule grow]\non=kill\ndo=spawn, damage\nwhat=2 hydra\nradius=999\nscatter=999\n"
                   "[rule end]\non=brake\ndelay=2\ndo=win\n");
    play(world, 3, "1 fire down");
    assert_true(world_kills(world) > 500);
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

/* ---- Random rules ---- */

enum {
    RANDOM_ARENAS = 40,
    RULES_IN_EACH = 8,
    TICKS_OF_EACH = 40,
    FILE_SIZE = 4096
};

static const char STAGE[] =
    "[arena]\nwidth=200\nheight=150\novershoot=30\nrepeat=w\n"
    "[player]\nweapon=g\nwake=40\nturn=20\nlives=99\ngrace=0\n[weapon g]\nreload=2\n"
    "[chaser a]\ncount=6\npool=30\nspin-out=9\nedges=wrap\n"
    "[chaser b]\ncount=4\npool=30\nhealth=3\ntouch=hurt\nstay=20\n"
    "[ally f]\n[pickup p]\ncount=5\npool=30\n[wall x]\nlength=40\n[wave w]\nspawn=2 a\ntime=15\n"
    "[upgrade u]\nowned=yes\nlevels=3\nweapons.radius=+1\nr0.radius=+20\n";

static const char *any_of(Random *random, const char *const *words)
{
    int count = 1;
    while (words[count])
        count++;
    return words[random_below(random, count)];
}

static void add_random_rule(char *file, Random *random, int number)
{
    /* The events that effects cause are the likeliest, so that the rules feed each other. */
    static const char *const FED[] = {"kill", "hit", "touch", "vanish", "spin-out", "timer", NULL};
    static const char *const EXTRAS[] = {"",
                                         "delay=3",
                                         "delay=2\nrestart=yes",
                                         "chance=0.5",
                                         "every=3",
                                         "at=ship",
                                         "aim=nearest\nhostile=yes",
                                         "chain=no",
                                         "only=p, g, f, player, a",
                                         NULL};
    str_append(file, FILE_SIZE, "[rule r%d]\non=%s\n", number,
               any_of(random, number % 4 == 3 ? EVENT_NAMES : FED));
    const char *effect = any_of(random, EFFECT_NAMES);
    bool ends_game = str_same(effect, "win") || str_same(effect, "lose");
    str_append(file, FILE_SIZE, "do=%s, %s\n", ends_game ? "push" : effect,
               number % 2 ? "damage" : "spawn, fire");
    str_append(file, FILE_SIZE, "what=%s\n",
               number % 2 == 0            ? "2 a, b, p, g"
               : str_same(effect, "fire") ? "g"
                                          : "a");
    str_append(file, FILE_SIZE, "radius=%d\n", 30 * random_below(random, 4));
    str_append(file, FILE_SIZE, "duration=%d\n", random_below(random, 3));
    str_append(file, FILE_SIZE, "%s\n", any_of(random, EXTRAS));
}

static void assert_within_limits(const World *world)
{
    assert_in_range(world->agenda.count, 0, MAX_WAITING_EFFECTS);
    assert_in_range(steps_of(world), 0, 4000000 + 5 * (250000 + 10000)); /* There is no crowd. */
    FOR_EACH_POOL (pool, world) {
        assert_in_range(pool->count + pool->arrivals.warned, 0, pool->capacity);
        for (int i = 0; i < pool->count; i++)
            assert_true(pool->id[i] != DEAD_ID && isfinite(pool->x[i] + pool->y[i]));
    }
}

/* Before each tick, a second World is restored from a snapshot of the first, or copied from it.
 * Both must then play the tick alike. */
static void play_beside_a_copy(World *world, World *copy, Random *random)
{
    const unsigned keys =
        1 << ACTION_THRUST | 1 << ACTION_LEFT | 1 << ACTION_FIRE | 1 << ACTION_DOWN;
    for (int tick = 0; tick < TICKS_OF_EACH; tick++) {
        void *saved = must_exist(malloc(snapshot_size(world)), NULL);
        snapshot_take(world, saved);
        if (tick % 2)
            snapshot_restore(copy, saved);
        else
            world_copy(copy, world);
        free(saved);
        Actions actions = {tick < 20 ? keys : keys & (unsigned)random_bits(random)};
        world_tick(world, actions);
        world_tick(copy, actions);
        assert_int_equal(world_hash(world), world_hash(copy));
        assert_within_limits(world);
        /* Let the copy go astray, so that anything that is not restored makes a difference. */
        world_tick(copy, (Actions){0});
    }
}

TEST(random_rules_that_feed_each_other_stay_within_the_limits_and_replay_exactly)
{
    Random random = {25};
    int with_leftovers = 0;
    for (int i = 0; i < RANDOM_ARENAS; i++) {
        Problem problem;
        char file[FILE_SIZE] = "";
        str_copy(file, sizeof file, STAGE);
        for (int rule = 0; rule < RULES_IN_EACH; rule++)
            add_random_rule(file, &random, rule);
        Arena *arena = must_exist(arena_parse(file, "a.ini", (Overrides){0}, &problem), &problem);
        World *world = must_exist(world_create(arena, 1), NULL);
        World *copy = must_exist(world_create(arena, 2), NULL);
        play_beside_a_copy(world, copy, &random);
        with_leftovers += world->agenda.count > 0;
        world_destroy(world);
        world_destroy(copy);
        free(arena);
    }
    assert_true(with_leftovers >= RANDOM_ARENAS / 2);
}

RUN_TESTS(CASE(a_rule_that_scores_sees_every_one_of_250000_kills_in_a_tick),
          CASE(a_chain_reaction_sweeps_a_crowd_of_250000_over_several_ticks),
          CASE(effects_that_find_the_agenda_full_are_dropped_and_counted),
          CASE(the_costliest_effects_stop_at_the_limit_of_work),
          CASE(events_are_ignored_beyond_the_ceiling_of_work_but_those_of_the_ship_are_not),
          CASE(a_push_among_many_walls_stops_at_the_ceiling_of_work),
          CASE(a_rule_that_never_stops_does_not_hold_up_the_others),
          CASE(random_rules_that_feed_each_other_stay_within_the_limits_and_replay_exactly))
