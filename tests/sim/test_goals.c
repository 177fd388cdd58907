/* The goals of waves: what counts toward each, and what clearing or missing one leads to. */
#include <stdlib.h>

#include "sim/goals.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

/* Each press of fire kills all the chasers of the kind `a`. The kind `b` is never harmed. */
#define PREY                                                                                       \
    "[chaser a]\ncount=0\nspeed=0\nx=50\ny=50\n[chaser b]\ncount=0\nspeed=0\nx=90\ny=50\n"         \
    "[rule smite]\non=press\ndo=damage\nonly=a\n"
#define LAST_WAVE "[wave last]\nspawn=1 b\n"
#define UPGRADES "[upgrade u]\n[upgrade v]\n[upgrade w]\n"

/* The route is 400 pixels long, and the barge flies 2 in each tick. */
#define BARGE "[ally barge]\ncount=0\nroute=100 100, 500 100\nspeed=2\nturn=180\nradius=5\n"
#define SINKING "[rule sink]\non=press\ndo=damage\nonly=barge\n"

static int gates_on_offer(const World *world)
{
    return world_player(world)->choice.count;
}

TEST(kills_clear_the_wave_at_the_target_while_other_chasers_live)
{
    for (int target = 3; target <= 4; target++) {
        World *world = world_from(
            PREY "[wave one]\ngoal=kills\ntarget=%d\nspawn=3 a, 1 b\n" LAST_WAVE, target);
        play(world, 5, "5 fire");
        assert_int_equal(world->state.wave, target == 3 ? 2 : 1);
        assert_int_equal(count_events(world, EVENT_WAVE_CLEARED), target == 3);
        assert_int_equal(count_of(world, "b"), 1);
    }
}

TEST(a_goal_of_kills_is_met_when_nothing_is_left_to_kill)
{
    World *world =
        world_from(PREY "[wave one]\ngoal=kills\ntarget=9\nspawn=3 a\nkeep=1 b\n" LAST_WAVE);
    play(world, 5, "5 fire");
    assert_true(world->state.wave == 2 && world->state.wave_cleared);
}

TEST(a_wave_with_a_goal_replaces_its_kept_chasers_even_without_fresh_waves)
{
    World *world = world_from(PREY "[wave one]\ngoal=kills\ntarget=6\nkeep=2 a\n" LAST_WAVE);
    play(world, 14, "5 fire\n10 fire");
    assert_true(world->state.wave == 1 && world->state.wave_progress == 4);
    play(world, 1, "15 fire");
    assert_int_equal(world->state.wave, 2);
}

TEST(the_pool_has_room_for_the_chasers_that_a_goal_leaves_behind)
{
    World *world =
        world_from(PREY "[wave one]\ngoal=kills\nspawn=1 a, 5 b\n[wave two]\nspawn=5 b\n");
    play(world, 8, "5 fire");
    assert_int_equal(count_of(world, "b"), 10);
}

TEST(only_a_target_of_kills_or_of_a_loop_grows_with_the_crowd)
{
    static const struct {
        const char *goal;
        int target;
    } GOALS[] = {{"kills", 15}, {"loop", 15}, {"breaks", 10}, {"wrecks", 10}, {"gates", 10}};
    for (int i = 0; i < COUNT_OF(GOALS); i++)
        assert_int_equal(goal_target(world_from("[arena]\nenemy-count=150%%\n" PREY
                                                "[wave one]\ngoal=%s\ntarget=10\nspawn=20 a",
                                                GOALS[i].goal)),
                         GOALS[i].target);

    World *world = world_from("[arena]\nrepeat=one\ngrowth=50%%\n" PREY
                              "[wave one]\ngoal=kills\ntarget=4\nspawn=4 a");
    play(world, 5, "5 fire");
    assert_true(world->state.wave == 2 && goal_target(world) == 6);
}

TEST(a_miss_offers_fewer_upgrades_and_none_below_half_of_the_goal)
{
    static const struct {
        int kills, gates, lives;
    } CASES[] = {{2, 0, 3}, {3, 1, 3}, {5, 1, 3}, {6, 3, 4}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world =
            world_from("[arena]\nmissed-gates=1\nclear-lives=1\n" PREY UPGRADES
                       "[wave one]\ngoal=kills\ntarget=6\ntime=20\nspawn=%d a, 1 b\n" LAST_WAVE,
                       CASES[i].kills);
        play(world, 20, "20 fire");
        assert_int_equal(gates_on_offer(world), CASES[i].gates);
        assert_int_equal(lives_of(world), CASES[i].lives);
        assert_int_equal(count_events(world, EVENT_WAVE_MISSED), CASES[i].kills < 6);
        assert_int_equal(world->state.wave, CASES[i].gates > 0 ? 1 : 2);
    }
}

TEST(a_rule_that_ends_the_wave_clears_it_whatever_its_goal)
{
    World *world = world_from(
        PREY UPGRADES
        "[rule out]\non=press\ndo=end-wave\n[wave one]\ngoal=gates\ntarget=9\n" LAST_WAVE);
    play(world, 5, "5 fire");
    assert_true(world->state.wave_cleared && gates_on_offer(world) == 3);
}

/* The ship flies a circle of radius 57.3, whose area is half that of a circle of radius 81. */
#define CIRCLER                                                                                    \
    "[player]\nspeed=4\nturn=4\nradius=5\nwake=100\n[chaser c]\ncount=0\nspeed=0\nx=377\ny=240\n"

TEST(only_a_wide_loop_meets_a_loop_goal_and_it_is_missed_when_the_flock_is_gone)
{
    for (int size = 78; size <= 84; size += 6) {
        World *world = world_from("[arena]\nloop-size=%d\n" CIRCLER PREY
                                  "[wave one]\ngoal=loop\ntarget=4\nspawn=4 c\n" LAST_WAVE,
                                  size);
        play(world, 95, "1..95 thrust right");
        assert_true(world_player(world)->loop_kills == 4 && world->state.wave == 2);
        assert_int_equal(world->state.wave_cleared, size == 78);
    }
}

TEST(the_kills_of_two_loops_do_not_add_up)
{
    World *world = world_from(CIRCLER PREY "[wave one]\ngoal=loop\ntarget=4\nkeep=3 c\n" LAST_WAVE);
    play(world, 190, "1..190 thrust right");
    assert_int_equal(world_player(world)->loop_kills, 6);
    assert_true(world->state.wave == 1 && world->state.wave_progress == 3);
}

/* The dart passes 40 pixels below the ship in about its 10th tick, and meets the border before its
 * 40th. */
#define DART                                                                                       \
    "[arena]\novershoot=60\nbreak-ticks=5\n[chaser "                                               \
    "d]\ncount=0\nx=225\ny=280\nheading=90\nspeed=12\nturn=0\nspin-out=50\n"

TEST(a_spin_out_is_a_break_only_if_the_ship_is_turning)
{
    for (int turning = 0; turning <= 1; turning++) {
        World *world = world_from(DART PREY "[wave one]\ngoal=breaks\nspawn=1 d\n" LAST_WAVE);
        play(world, 15, turning ? "1..15 left" : "");
        assert_int_equal(world_player(world)->spinouts, 1);
        assert_int_equal(world->state.wave, turning ? 2 : 1);
    }
}

TEST(only_hunters_count_as_wrecks_and_the_wave_is_missed_when_none_is_left)
{
    for (int target = 1; target <= 2; target++) {
        World *world = world_from(
            DART PREY "[chaser bystander]\ncount=0\nspeed=0\nx=500\ny=280\n"
                      "[wave one]\ngoal=wrecks\ntarget=%d\nspawn=1 d, 1 bystander\n" LAST_WAVE,
            target);
        play(world, 30, "");
        assert_true(world_player(world)->wreck_kills == 1 && world->state.wave_progress == 0);
        play(world, 10, "");
        assert_true(world_player(world)->wreck_kills == 2 && world->state.wave == 2);
        assert_int_equal(world->state.wave_cleared, target == 1);
    }
}

TEST(a_hunter_that_is_killed_while_it_is_spun_out_counts_as_a_wreck)
{
    static const char *const EVENTS[] = {"spin-out", "timer\nof=d"};
    for (int i = 0; i < COUNT_OF(EVENTS); i++) {
        World *world =
            world_from(DART PREY "[rule finish]\non=%s\ndo=damage\n"
                                 "[wave one]\ngoal=wrecks\ntarget=1\nspawn=1 d\n" LAST_WAVE,
                       EVENTS[i]);
        play(world, 40, "");
        assert_true(world_player(world)->kills == 1 && world_player(world)->wreck_kills == 0);
        assert_int_equal(world->state.wave_cleared, i == 0);
    }
}

/* Moves a ship with `control = pointer` to a place beside the goal's gate. The gate's ends are at 0
 * and 1 along it. */
static void move_beside_gate(World *world, Segment gate, float along, float aside)
{
    sa_vec2 across = sa_direction(sa_bearing(gate.from, gate.to) + 90);
    Actions actions = {.pointer = sa_add(segment_at(gate, along), sa_scale(across, aside))};
    actions_add(&actions, ACTION_POINTER);
    world_tick(world, actions);
}

static void cross_gate(World *world)
{
    const Segment gate = world->state.goal_gate;
    const float side =
        sa_cross(sa_sub(gate.to, gate.from), sa_sub(position_of(world, "player"), gate.from)) > 0
            ? 1
            : -1;
    move_beside_gate(world, gate, 0.5f, side);
    move_beside_gate(world, gate, 0.5f, -side);
}

TEST(each_gate_is_within_the_arena_whatever_its_shape_and_brings_the_next)
{
    static const struct {
        float width, height;
        const char *edges;
    } ARENAS[] = {{640, 480, "stop"}, {640, 480, "wrap"}, {40, 30, "stop"}, {3000, 60, "bounce"}};
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        const float width = ARENAS[i].width, height = ARENAS[i].height;
        World *world = world_from(
            "[arena]\nwidth=%g\nheight=%g\nedges=%s\n[player]\ncontrol=pointer\nradius=1\n"
            "[rule pay]\non=checkpoint\ndo=score\namount=7\n[wave "
            "one]\ngoal=gates\ntarget=12\n[wave two]\ngoal=kills",
            (double)width, (double)height, ARENAS[i].edges);
        for (int passed = 0; passed < 12; passed++) {
            const Segment gate = world->state.goal_gate;
            assert_true(world->state.wave == 1 && world->state.wave_progress == passed);
            assert_near(sa_distance(gate.from, gate.to), height / 5, 0.01);
            assert_true(fminf(gate.from.x, gate.to.x) > 0 && fmaxf(gate.from.x, gate.to.x) < width);
            assert_true(fminf(gate.from.y, gate.to.y) > 0 &&
                        fmaxf(gate.from.y, gate.to.y) < height);
            cross_gate(world);
        }
        assert_true(world->state.wave == 2 && points_of(world) == 12 * 7);
    }
}

TEST(to_pass_beside_a_gate_is_not_to_cross_it)
{
    World *world = world_from("[player]\ncontrol=pointer\n[wave one]\ngoal=gates\ntarget=5");
    const Segment gate = world->state.goal_gate;
    const float side =
        sa_cross(sa_sub(gate.to, gate.from), sa_sub(position_of(world, "player"), gate.from)) > 0
            ? 1
            : -1;
    move_beside_gate(world, gate, 1.05f, side);
    move_beside_gate(world, gate, 1.05f, -side);
    assert_int_equal(world->state.wave_progress, 0);
    cross_gate(world);
    assert_int_equal(world->state.wave_progress, 1);
}

TEST(an_escort_counts_the_share_of_its_route_and_leaves_when_it_arrives)
{
    World *world = world_from(BARGE PREY "[wave one]\ngoal=escort\nescort=barge\n" LAST_WAVE);
    play(world, 101, "");
    assert_in_range(world->state.wave_progress, 49, 50);
    play(world, 97, "");
    assert_true(world->state.wave == 1 && count_of(world, "barge") == 1);
    play(world, 3, "");
    assert_true(world->state.wave == 2 && world->state.wave_cleared);
    assert_int_equal(count_of(world, "barge"), 0);
}

TEST(a_lost_escort_misses_the_wave_on_the_clock_or_at_once_if_there_is_none)
{
    for (int time = 0; time <= 300; time += 300) {
        World *world = world_from(
            BARGE SINKING PREY "[wave one]\ngoal=escort\nescort=barge\ntime=%d\n" LAST_WAVE, time);
        play(world, time > 0 ? time - 1 : 9, "10 fire");
        assert_int_equal(world->state.wave, 1);
        play(world, 1, "10 fire");
        assert_true(world->state.wave == 2 && count_events(world, EVENT_WAVE_MISSED) == 1);
    }
}

TEST(to_miss_the_last_wave_loses_the_game)
{
    for (int sunk = 0; sunk <= 1; sunk++) {
        World *world = world_from("[arena]\ngoal=clear\n" BARGE SINKING
                                  "[wave one]\ngoal=escort\nescort=barge");
        play(world, 210, sunk ? "10 fire" : "");
        assert_int_equal(world->state.outcome, sunk ? OUTCOME_LOST : OUTCOME_WON);
    }
}

TEST(an_ally_that_set_out_earlier_does_not_count_as_the_escort)
{
    World *world = world_from(
        "[arena]\nfresh-waves=yes\n" BARGE PREY
        "[rule early]\non=timer\ntimes=1\ndo=spawn\nwhat=1 barge\n"
        "[wave wait]\nspawn=1 b\ntime=300\n[wave two]\ngoal=escort\nescort=barge\n" LAST_WAVE);
    play(world, 299, "");
    assert_near(position_of(world, "barge").x, 500, 2);
    play(world, 51, "");
    assert_true(world->state.wave == 2 && count_of(world, "barge") == 1);
    assert_near(position_of(world, "barge").x, 200, 2);
}

TEST(of_two_escorted_allies_the_leader_counts_and_both_leave)
{
    /* A second and a third barge set out in ticks 50 and 100, and the first is sunk in tick 150. */
    World *world = world_from(
        BARGE PREY
        "[rule more]\non=timer\nevery=50\ntimes=2\ndo=spawn\nwhat=1 barge\n"
        "[rule sink]\non=press\ndo=damage\nonly=barge\nradius=20\nat=point\nx=400\ny=100\n"
        "[wave one]\ngoal=escort\nescort=barge\n" LAST_WAVE);
    play(world, 245, "150 fire");
    assert_true(world->state.wave == 1 && count_of(world, "barge") == 2);
    play(world, 7, "");
    assert_true(world->state.wave == 2 && count_of(world, "barge") == 0);
}

TEST(the_walls_of_an_act_keep_off_the_route_of_an_escort)
{
    World *world = world_from(
        BARGE "[act a]\n[wall w]\nact=a\ncount=60\nx=100..500\ny=50..150\nradius=4\n[wave "
              "one]\nact=a\ngoal=escort\nescort=barge");
    const Walls *walls = &world->state.walls;
    assert_int_equal(walls->count, 60);
    for (int i = 0; i < walls->count; i++)
        assert_true(fabsf(walls->list[i].line.from.y - 100) >= 4 + 3 * 5);
}

TEST(a_snapshot_holds_the_progress_the_gate_and_the_escort)
{
    World *world = world_from(
        "[player]\ncontrol=pointer\n" BARGE PREY
        "[wave one]\ngoal=gates\ntarget=3\n[wave two]\ngoal=escort\nescort=barge\n" LAST_WAVE);
    cross_gate(world);
    void *saved = must_exist(malloc(snapshot_size(world)), NULL);
    snapshot_take(world, saved);
    uint64_t ends[2];
    for (int i = 0; i < 2; i++) {
        snapshot_restore(world, saved);
        assert_true(world->state.wave == 1 && world->state.wave_progress == 1);
        cross_gate(world);
        cross_gate(world);
        play(world, 100, "");
        assert_true(world->state.wave == 2 && count_of(world, "barge") == 1);
        ends[i] = world_hash(world);
    }
    free(saved);
    assert_int_equal(ends[0], ends[1]);
}

RUN_TESTS(CASE(kills_clear_the_wave_at_the_target_while_other_chasers_live),
          CASE(a_goal_of_kills_is_met_when_nothing_is_left_to_kill),
          CASE(a_wave_with_a_goal_replaces_its_kept_chasers_even_without_fresh_waves),
          CASE(the_pool_has_room_for_the_chasers_that_a_goal_leaves_behind),
          CASE(only_a_target_of_kills_or_of_a_loop_grows_with_the_crowd),
          CASE(a_miss_offers_fewer_upgrades_and_none_below_half_of_the_goal),
          CASE(a_rule_that_ends_the_wave_clears_it_whatever_its_goal),
          CASE(only_a_wide_loop_meets_a_loop_goal_and_it_is_missed_when_the_flock_is_gone),
          CASE(the_kills_of_two_loops_do_not_add_up),
          CASE(a_spin_out_is_a_break_only_if_the_ship_is_turning),
          CASE(only_hunters_count_as_wrecks_and_the_wave_is_missed_when_none_is_left),
          CASE(a_hunter_that_is_killed_while_it_is_spun_out_counts_as_a_wreck),
          CASE(each_gate_is_within_the_arena_whatever_its_shape_and_brings_the_next),
          CASE(to_pass_beside_a_gate_is_not_to_cross_it),
          CASE(an_escort_counts_the_share_of_its_route_and_leaves_when_it_arrives),
          CASE(a_lost_escort_misses_the_wave_on_the_clock_or_at_once_if_there_is_none),
          CASE(to_miss_the_last_wave_loses_the_game),
          CASE(an_ally_that_set_out_earlier_does_not_count_as_the_escort),
          CASE(of_two_escorted_allies_the_leader_counts_and_both_leave),
          CASE(the_walls_of_an_act_keep_off_the_route_of_an_escort),
          CASE(a_snapshot_holds_the_progress_the_gate_and_the_escort))
