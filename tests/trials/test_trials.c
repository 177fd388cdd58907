/* The built-in trials: each gold can be won, and no medal comes for nothing. */
#include <string.h>

#include "base/strings.h"
#include "input/script.h"
#include "run/catalog.h"
#include "sim/courses.h"
#include "sim/outcome.h"
#include "sim/simulation.h"
#include "support/worlds.h"

enum {
    LEAST_HOLD = 6, /* ticks */
    MINUTE = 60 * TICKS_PER_SECOND
};

static World *start(const char *name)
{
    return world_named(name, (uint64_t)world_named(name, 0, "")->arena->seed, "");
}

static void for_each_trial(void (*check)(const char *name))
{
    Catalog catalog;
    Problem problem;
    int count = 0;
    assert_true(catalog_built_in(&catalog, &problem));
    for (int i = 0; i < catalog.count; i++) {
        const CatalogEntry *entry = &catalog.entries[i];
        assert_int_equal(entry->trial, strncmp(entry->name, "trial-", strlen("trial-")) == 0);
        if (entry->trial)
            check(entry->name);
        count += entry->trial;
    }
    catalog_free(&catalog);
    assert_true(count >= 15);
}

/* Where there is a shortest line, the recording must also be no shorter, and not much longer. */
static void check_gold(const char *name)
{
    char path[PATH_SIZE] = "";
    Problem problem;
    str_append(path, sizeof path, "%s/tests/trials/%s.txt", SOURCE_DIR, name);
    Script *script = must_exist(script_load(path, &problem), &problem);
    World *world = start(name);
    float shortest = shortest_line_find(world).length;
    assert_in_range(world->arena->time_limit, 1, MINUTE - 1);
    for (int changed = 1 - LEAST_HOLD; world->state.outcome == OUTCOME_PLAYING;) {
        int tick = world->state.tick + 1;
        Actions actions = script_actions(script, world->arena, tick);
        assert_true(actions.held < 1u << ACTION_AI_ON);
        if (actions.held != world_player(world)->held) {
            assert_true(tick - changed >= LEAST_HOLD);
            changed = tick;
        }
        world_tick(world, actions);
    }
    script_free(script);
    if (medal_earned(world) != MEDAL_GOLD)
        fail_msg("%s is not gold; make it again with solve_trial", path);
    float flown = (float)world->state.tick * world_ship(world)->speed[0];
    if (shortest > 0 && (flown < shortest || flown > 1.06f * shortest))
        fail_msg("in %s the recording flies %.0f pixels, and the line is %.0f", name, flown,
                 shortest);
}

static void check_held_keys(const char *name)
{
    for (unsigned keys = 0; keys < 1u << ACTION_AI_ON; keys++) {
        World *world = start(name);
        if (keys >> ACTION_FIRE & 1 && !player_weapon(world, world_player(world)))
            continue;
        while (world->state.outcome == OUTCOME_PLAYING)
            world_tick(world, (Actions){keys});
        if (medal_earned(world) != MEDAL_NONE)
            fail_msg("%s gives a medal to the keys %#x: %d points in %d ticks", name, keys,
                     (int)world_player(world)->score, world->state.tick);
    }
}

TEST(each_gold_is_won_by_a_recording_that_a_hand_could_make)
{
    for_each_trial(check_gold);
}

TEST(none_gives_a_medal_to_idling_or_to_held_keys)
{
    for_each_trial(check_held_keys);
}

TEST(the_pilot_earns_a_medal_on_a_course)
{
    static const char *const COURSES[] = {"trial-gates", "trial-slalom", "trial-seam",
                                          "trial-left",  "trial-ice",    "trial-wide"};
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        World *world = start(COURSES[i]);
        play_by_pilot(world, MINUTE);
        assert_true(medal_earned(world) != MEDAL_NONE);
    }
}

RUN_TESTS(CASE(each_gold_is_won_by_a_recording_that_a_hand_could_make),
          CASE(none_gives_a_medal_to_idling_or_to_held_keys),
          CASE(the_pilot_earns_a_medal_on_a_course))
