/* The limits of the pilot's human levels, and what each style does. */
#include "pilot/gesture_model.h"
#include "pilot/pilot.h"
#include "sim/ship_control.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

/* The manual's figures, in milliseconds, and the threats that each level watches. */
static const struct {
    double reaction, key_error;
    int threats;
} MANUAL[SKILL_COUNT] = {
    [SKILL_NOVICE] = {300, 50, 4}, [SKILL_ORDINARY] = {250, 42, 6}, [SKILL_GOOD] = {200, 25, 10}};

static const char SHIP[] = "[arena]\nwidth=1200\nheight=800\n[player]\nx=300\ny=400\nspeed=4.8\n"
                           "turn=4.5\nradius=7\nwake=4s\nloop-reach=20\nlives=9\nweapon=gun\n"
                           "[weapon gun]\nspeed=11\nlife=40\nreload=8\n";

/* Plays so many ticks, and returns every action that was ever held. */
static unsigned fly(World *world, PilotSetup setup, uint64_t seed, int ticks)
{
    Pilot pilot = pilot_begin(setup, seed, 0);
    unsigned held = 0;
    for (int tick = 0; tick < ticks && world->state.outcome == OUTCOME_PLAYING; tick++) {
        Actions actions = pilot_act(&pilot, world);
        held |= actions.held;
        world_tick(world, actions);
    }
    return held;
}

TEST(the_first_key_comes_after_the_reaction_time_give_or_take_the_error)
{
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        int earliest = 1000, sum = 0, prompt = 0;
        const double reaction = MANUAL[skill].reaction * 0.06,
                     error = MANUAL[skill].key_error * 0.06;
        for (uint64_t seed = 1; seed <= 60; seed++) {
            World *world = world_from("%s[chaser c]\nx=900\ny=400\nspeed=0", SHIP);
            Pilot pilot = pilot_begin((PilotSetup){skill}, seed, 0);
            int tick = 0;
            for (; tick < 100 && !pilot_act(&pilot, world).held; tick++)
                world_tick(world, (Actions){0});
            earliest = tick < earliest ? tick : earliest;
            if (tick <= reaction + error + 0.5) { /* Any later one began with a lapse. */
                sum += tick;
                prompt++;
            }
        }
        assert_true(prompt >= 55);
        assert_near(earliest, reaction - error, 0.6);
        assert_near((double)sum / prompt, reaction, 0.6);
    }
}

TEST(lapses_take_about_a_twentieth_of_the_time)
{
    World *world = world_from("[player]\ncontrol=orders\n");
    Pilot pilot = pilot_begin((PilotSetup){SKILL_GOOD}, 1, 0);
    int lapsed = 0;
    for (int tick = 0; tick < 200000; tick++) {
        pilot_act(&pilot, world);
        lapsed += pilot.lapse_ticks > 0;
    }
    assert_near(lapsed / 200000.0, 1.0 / 20, 0.008);
}

TEST(a_level_watches_its_number_of_threats_and_sees_the_rest_as_a_flock)
{
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        World *world =
            world_from("%s[chaser c]\ncount=50\nx=780..820\ny=380..420\ntouch=hurt", SHIP);
        Pilot pilot = pilot_begin((PilotSetup){skill}, 1, 0);
        Sight sight;
        sight_take(&sight, &pilot, world);
        assert_int_equal(sight.count, MANUAL[skill].threats + 1);
        assert_exactly(sight.things[sight.count - 1].count, 50 - MANUAL[skill].threats);
        assert_at(sight.things[sight.count - 1].at, 800, 400, 25);
    }
}

TEST(a_human_level_uses_only_the_keys)
{
    const unsigned keys = 1 << ACTION_LEFT | 1 << ACTION_RIGHT | 1 << ACTION_THRUST |
                          1 << ACTION_DOWN | 1 << ACTION_FIRE;
    static const char *const CONTROLS[] = {"rotate", "four-way", "throttle"};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        World *world =
            world_from("[player]\ncontrol=%s\n[chaser c]\ntouch=hurt\nspeed=1", CONTROLS[i]);
        unsigned held = fly(world, (PilotSetup){SKILL_ORDINARY}, 1, 300);
        assert_true(held != 0);
        assert_int_equal(held & ~keys, 0);
    }
    assert_int_equal(fly(world_named("sortie", 1, ""), (PilotSetup){SKILL_GOOD}, 1, 900) & ~keys,
                     1 << ACTION_SKIP);
}

static uint64_t hash_of_game(PilotSetup setup, uint64_t seed)
{
    World *world = world_named("sortie", 1, "");
    fly(world, setup, seed, 400);
    return world_hash(world);
}

TEST(a_seed_gives_one_game_and_the_ace_ignores_it)
{
    for (Skill skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        assert_true(hash_of_game((PilotSetup){skill}, 1) == hash_of_game((PilotSetup){skill}, 1));
        assert_true(hash_of_game((PilotSetup){skill}, 1) != hash_of_game((PilotSetup){skill}, 2));
    }
    World *world = world_named("sortie", 1, "");
    play_by_pilot(world, 400);
    uint64_t of_zeroed_pilot = world_hash(world);
    assert_true(hash_of_game((PilotSetup){SKILL_ACE}, 5) == of_zeroed_pilot);
}

TEST(the_model_flies_the_ship_as_the_game_does)
{
    World *world =
        world_named("sortie", 1, "player.lean=20% player.idle=30% player.edges=open stack.count=0");
    ShipControl control = ship_control_of(world, world_player(world));
    Circling circling = {0};
    Random random = {1};
    Sight sight = {world, world_player(world)};
    GestureModel model;
    gesture_model_begin(&model, &sight, (Caution){.gap = 10}, false);
    LaneKeys keys = {0};
    Actions actions = {0};
    for (int step = 0; step < MODEL_STEPS; step++) {
        if (step % 4 == 0)
            actions.held = (unsigned)random_below(&random, 1 << ACTION_FIRE);
        keys.side[0] = (float)actions_axis(actions, ACTION_LEFT, ACTION_RIGHT);
        keys.thrust[0] = actions_have(actions, ACTION_THRUST);
        keys.brake[0] = actions_have(actions, ACTION_DOWN);
        gesture_model_step(&model, &keys);
        for (int tick = 0; tick < TICKS_PER_PLAN; tick++) {
            ship_control_step(&control, ship_kind(world, world_player(world)), actions);
            circling_step(&circling, (int)keys.side[0]);
        }
        assert_at(control.position, model.x[0], model.y[0], 0.05);
        assert_exactly(model.circling[0], circling.ticks);
    }
}

static const Player *after_a_flock(PilotStyle style)
{
    World *world = world_from("%s[chaser c]\ncount=300\nx=700..800\ny=350..450\nspeed=1\nturn=2\n"
                              "radius=4\ntouch=hurt",
                              SHIP);
    fly(world, (PilotSetup){SKILL_ORDINARY, style}, 1, 15 * TICKS_PER_SECOND);
    return world_player(world);
}

TEST(the_full_player_loops_a_flock_the_gunner_shoots_and_the_runner_does_neither)
{
    assert_true(after_a_flock(STYLE_FULL)->best_loop >= 150);
    const Player *gunner = after_a_flock(STYLE_GUNNER);
    assert_true(gunner->kills - gunner->loop_kills >= 15);
    const Player *runner = after_a_flock(STYLE_RUNNER);
    assert_int_equal(runner->shots, 0);
    assert_int_equal(runner->lives, 9);
}

TEST(the_runner_fights_a_boss)
{
    World *world =
        world_from("%s[chaser c]\nboss=yes\nhealth=2\nshield=360\nspeed=0\nx=800\ny=400", SHIP);
    fly(world, (PilotSetup){SKILL_ORDINARY, STYLE_RUNNER}, 1, 15 * TICKS_PER_SECOND);
    assert_int_equal(count_of(world, "c"), 0);
}

TEST(the_pilot_flies_through_the_gate_of_its_favourite_colour)
{
    static const uint32_t FAVOURITES[] = {0xff0000, 0x008000, 0x0000ff};
    for (int i = 0; i < COUNT_OF(FAVOURITES); i++) {
        World *world =
            world_from("%s[chaser c]\ncount=0\n[wave a]\nspawn=1 c\ntime=1\n[wave z]\nspawn=1 c\n"
                       "[upgrade r]\ncolor=#f55\nlives=1\n[upgrade g]\ncolor=#5c5\nlives=1\n"
                       "[upgrade b]\ncolor=#55f\nlives=1\n",
                       SHIP);
        fly(world, (PilotSetup){SKILL_NOVICE, STYLE_FULL, true, FAVOURITES[i]}, 1, 900);
        assert_int_equal(world_player(world)->levels[i], 1);
    }
}

TEST(the_gunner_and_the_runner_take_the_upgrade_that_works_on_hunters)
{
    static const char *const KEYS[] = {"field=70", "ram=20"}; /* A perk, and a rule. */
    for (int i = 0; i < 4; i++) {
        World *world = world_from("%s[chaser c]\ncount=0\n[chaser h]\ncount=0\nspin-out=60\n"
                                  "[wave a]\nspawn=1 c\ntime=1\n[wave z]\nspawn=1 c, 1 h\n"
                                  "[upgrade p]\nlives=1\n[upgrade q]\n%s\n[upgrade r]\npierce=1\n",
                                  SHIP, KEYS[i % 2]);
        fly(world, (PilotSetup){SKILL_ORDINARY, i < 2 ? STYLE_GUNNER : STYLE_RUNNER}, 1, 600);
        assert_int_equal(world_player(world)->levels[1], 1);
    }
}

TEST(a_level_crosses_checkpoints_during_a_fight)
{
    World *world =
        world_from("%s[chaser c]\nspeed=1\nshield=360\nhealth=50\ntouch=hurt\nx=600\ny=50\n"
                   "[checkpoint a]\nx=900\ny=100\nx2=900\ny2=250\n"
                   "[checkpoint b]\nx=100\ny=650\nx2=250\ny2=650\n",
                   SHIP);
    fly(world, (PilotSetup){SKILL_ORDINARY}, 1, 15 * TICKS_PER_SECOND);
    assert_int_equal(world_player(world)->checkpoints_passed, 2);
}

TEST(a_level_takes_risks_when_the_game_has_a_time_limit)
{
    World *world = world_named("trial-lasso", 1, "");
    fly(world, (PilotSetup){SKILL_GOOD}, 1, 45 * TICKS_PER_SECOND);
    assert_true(world_player(world)->loop_kills >= 5);
}

RUN_TESTS(CASE(a_level_takes_risks_when_the_game_has_a_time_limit),
          CASE(the_first_key_comes_after_the_reaction_time_give_or_take_the_error),
          CASE(lapses_take_about_a_twentieth_of_the_time),
          CASE(a_level_watches_its_number_of_threats_and_sees_the_rest_as_a_flock),
          CASE(a_human_level_uses_only_the_keys),
          CASE(a_seed_gives_one_game_and_the_ace_ignores_it),
          CASE(the_model_flies_the_ship_as_the_game_does),
          CASE(the_full_player_loops_a_flock_the_gunner_shoots_and_the_runner_does_neither),
          CASE(the_runner_fights_a_boss),
          CASE(the_pilot_flies_through_the_gate_of_its_favourite_colour),
          CASE(the_gunner_and_the_runner_take_the_upgrade_that_works_on_hunters),
          CASE(a_level_crosses_checkpoints_during_a_fight))
