/* How the pilot plays with a partner in co-op. */
#include "pilot/partner.h"
#include "sim/damage.h"
#include "sim/simulation.h"
#include "sim/upgrades.h"
#include "support/worlds.h"

/* Two ships with no guns, side by side on the left of the arena and heading right. */
#define PAIR                                                                                       \
    "[arena]\nwidth=1200\nheight=800\nplayers=2\nloop-size=110\n[player]\nx=300\ny=400\n"          \
    "heading=90\nspeed=4.8\nturn=4.5\nradius=7\nloop-reach=20\nlives=3\nweapon=none\n"             \
    "shared-loop-damage=2\nshared-loop-reach=70\nout-time=6s\n"
#define FLOCK "[chaser c]\ncount=40\nx=560..640\ny=360..440\nspeed=0\ntouch=hurt\n"

enum {
    SEEDS = 8,
    MOST_SEEDS = 6 /* A human level has lapses, so a test may fail on the other seeds. */
};

/* Plays until the game ends or the ticks are up. The pilot flies the second ship. `person` gives
 * the actions of the first, and if it is NULL, another pilot flies that. */
static void fly(World *world, uint64_t seed, int ticks, Actions person(const World *))
{
    const PilotSetup setup = {SKILL_ORDINARY, .flies_with_person = person != NULL};
    Pilot pilots[] = {pilot_begin(setup, seed, 0), pilot_begin(setup, seed, 1)};
    for (int tick = 0; tick < ticks && world->state.outcome == OUTCOME_PLAYING; tick++) {
        TickActions actions = {0};
        actions.ships[0] = person ? person(world) : pilot_act(&pilots[0], world);
        actions.ships[1] = pilot_act(&pilots[1], world);
        world_tick_all(world, &actions);
    }
}

static Actions does_nothing(const World *world)
{
    (void)world;
    return (Actions){0};
}

/* Flies a circle to the right, at a third of the ship's turn. Its radius is 183 pixels, and it
 * takes four seconds. */
static Actions flies_a_wide_circle(const World *world)
{
    return (Actions){1 << ACTION_THRUST | (world->state.tick % 3 == 0) << ACTION_RIGHT};
}

TEST(two_pilots_take_a_flock_with_a_shared_loop)
{
    int shared = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World *world = world_from(PAIR "wake=5s\n" FLOCK);
        fly(world, seed, 4 * TICKS_PER_SECOND, NULL);
        shared += world_totals(world).shared_loop_kills >= 30;
    }
    assert_in_range(shared, MOST_SEEDS, SEEDS);
}

/* The person's wake is too short for the circle, so only the pilot can close it. */
TEST(the_pilot_closes_the_loop_that_a_person_is_flying)
{
    int shared = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World *world = world_from(PAIR "wake=3s\n" FLOCK);
        place_ship(world, 1, sa_vec(417, 400), 0);
        place_ship(world, 2, sa_vec(200, 400), 90);
        fly(world, seed, 5 * TICKS_PER_SECOND, flies_a_wide_circle);
        shared += world_totals(world).shared_loop_kills >= 30;
    }
    assert_in_range(shared, MOST_SEEDS, SEEDS);
}

TEST(a_partner_is_looping_a_place_once_it_is_more_than_half_way_round)
{
    World *world = world_from(PAIR "wake=5s\n" FLOCK);
    place_ship(world, 1, sa_vec(417, 400), 0);
    const Player *person = player_number(world, 1);
    for (int tick = 1; tick <= 170; tick++) {
        world_tick(world, flies_a_wide_circle(world));
        Partner partner;
        partner_see(&partner, world, person, ship_position(world, person));
        if (tick < 110 || tick > 130)
            assert_int_equal(partner_is_looping(&partner, sa_vec(600, 400)), tick > 120);
        assert_false(partner_is_looping(&partner, sa_vec(1000, 400)));
    }
}

TEST(the_pilot_rescues_a_beacon_before_it_costs_a_life)
{
    int rescued = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World *world = world_from(PAIR "wake=5s\n[chaser c]\nx=100\ny=700\nspeed=0\nhealth=99\n");
        place_ship(world, 1, sa_vec(900, 200), 0);
        player_hurt(world, player_number(world, 1), (Harm){HARM_TOUCH});
        fly(world, seed, 7 * TICKS_PER_SECOND, does_nothing);
        rescued += player_number(world, 2)->rescues == 1 && lives_of(world) == 3;
    }
    assert_in_range(rescued, MOST_SEEDS, SEEDS);
}

/* Returns a game whose ships have just been offered Go home, at the first gate, and Fly on. */
static World *last_offer(void)
{
    World *world =
        world_from(PAIR "wake=5s\n"
                        "[chaser c]\ncount=0\n"
                        "[wave last]\noffer=go-home,fly-on\n"
                        "[wave more]\ngoal=gates\ntarget=999\n[upgrade go-home]\n[upgrade fly-on]\n"
                        "[rule land]\nupgrade=go-home\non=upgrade\ndo=win\n");
    while (!choices_are_open(world) && world->state.tick < 500)
        play(world, 1, "");
    assert_true(choices_are_open(world));
    return world;
}

TEST(a_ship_that_runs_out_of_time_follows_a_partner_who_flies_on)
{
    World *world = last_offer();
    play(world, 2 * TICKS_PER_SECOND, "");
    const sa_vec2 gate = segment_at(player_number(world, 1)->choice.gates[1], 0.5f);
    place_ship(world, 1, sa_add(gate, sa_vec(0, 10)), 0);
    play(world, 5, "1..9999 thrust");
    assert_int_equal(player_number(world, 1)->upgrade_count, 1);
    play(world, CHOICE_TICKS, "");
    assert_int_equal(world->state.outcome, OUTCOME_PLAYING);
    assert_int_equal(world->state.wave, 2);
}

TEST(the_pilot_leaves_the_last_offer_to_a_person_who_lets_it_run_out)
{
    World *world = last_offer();
    fly(world, 1, CHOICE_TICKS - 10, does_nothing);
    assert_int_equal(player_number(world, 2)->upgrade_count, 0);
    play(world, 20, "");
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

RUN_TESTS(CASE(two_pilots_take_a_flock_with_a_shared_loop),
          CASE(the_pilot_closes_the_loop_that_a_person_is_flying),
          CASE(a_partner_is_looping_a_place_once_it_is_more_than_half_way_round),
          CASE(the_pilot_rescues_a_beacon_before_it_costs_a_life),
          CASE(a_ship_that_runs_out_of_time_follows_a_partner_who_flies_on),
          CASE(the_pilot_leaves_the_last_offer_to_a_person_who_lets_it_run_out))
