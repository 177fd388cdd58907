/* The pilot as a rival in versus. */
#include "pilot/pilot.h"
#include "sim/simulation.h"
#include "support/worlds.h"

/* Plays until the match ends. The second ship holds the keys in `held`. */
static void beat_held_keys(World *world, Skill skill, unsigned held)
{
    Pilot pilot = pilot_begin((PilotSetup){skill}, 1, 0);
    while (world->state.outcome == OUTCOME_PLAYING && world->state.tick < 60 * TICKS_PER_SECOND)
        world_tick_all(world, &(TickActions){{pilot_act(&pilot, world), {held}}});
    assert_int_equal(world->state.match.winner, 0);
}

#define DUEL                                                                                       \
    "[arena]\nwidth = 900\nheight = 700\nplayers = 2\nfirst-to = 1\ncountdown = 0\n[player]\n"     \
    "formation = ring\nx = 250\nheading = 0\nspeed = 4\nturn = 4\nradius = 10\nshield = "          \
    "240\nlives = 1\n"

TEST(every_level_gets_behind_a_shield_and_shoots)
{
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        beat_held_keys(
            world_from(DUEL "weapon = gun\n[weapon gun]\nspeed = 11\nlife = 30\nreload = 18\n"),
            skill, 1u << ACTION_FIRE);
}

TEST(every_level_without_a_gun_loops_its_rival)
{
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        beat_held_keys(world_from(DUEL "wake = 4s\nloop-reach = 16\n"), skill, 0);
}

TEST(the_ace_beats_a_rival_that_only_turns_toward_it)
{
    World *world = world_named("dogfight", 1, "arena.first-to=3");
    Pilot pilot = pilot_begin((PilotSetup){SKILL_ACE}, 1, 0);
    while (world->state.outcome == OUTCOME_PLAYING) {
        const Pool *ships = world_ship(world);
        const float turn =
            sa_arc(ships->heading[1], sa_bearing(pool_position(ships, 1), pool_position(ships, 0)));
        const unsigned held = 1u << ACTION_FIRE | (unsigned)(turn < -3) << ACTION_LEFT |
                              (unsigned)(turn > 3) << ACTION_RIGHT;
        world_tick_all(world, &(TickActions){{pilot_act(&pilot, world), {held}}});
    }
    assert_int_equal(world->state.match.winner, 0);
}

TEST(in_dogfight_the_pilot_breaks_hunters_and_captures_prey_with_only_left_and_right)
{
    World *world = world_named("dogfight", 1, "");
    Pilot pilots[] = {pilot_begin((PilotSetup){SKILL_ORDINARY}, 1, 0),
                      pilot_begin((PilotSetup){SKILL_ORDINARY}, 1, 1)};
    int captures = 0;
    while (world->state.tick < 40 * TICKS_PER_SECOND) {
        const TickActions actions = {{pilot_act(&pilots[0], world), pilot_act(&pilots[1], world)}};
        assert_false(actions_have(actions.ships[0], ACTION_DOWN));
        world_tick_all(world, &actions);
        captures += count_events(world, EVENT_CAPTURED);
    }
    assert_true(captures >= 3 && world_totals(world).spinouts >= 3);
}

RUN_TESTS(CASE(every_level_gets_behind_a_shield_and_shoots),
          CASE(every_level_without_a_gun_loops_its_rival),
          CASE(the_ace_beats_a_rival_that_only_turns_toward_it),
          CASE(in_dogfight_the_pilot_breaks_hunters_and_captures_prey_with_only_left_and_right))
