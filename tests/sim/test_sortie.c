/* What docs/sortie.md says of the mode. scripts/balance measures how hard it is. */

#include <stdio.h>

#include "sim/spawns.h"
#include "support/worlds.h"

/* Returns Sortie at the start of its first wave, which brings nothing and never ends. */
static World *quiet_sortie(const char *more)
{
    char sets[512];
    snprintf(sets, sizeof sets, "stack.count=0 first-break.keep=none first-break.target=9999 %s",
             more);
    return world_named("sortie", 1, sets);
}

/* Whether the ship dodges a hunter from dead astern, by holding these keys from that distance. */
static bool survives(const char *hunter, float distance, const char *script)
{
    World *world = quiet_sortie("");
    play(world, 20, "1..20 thrust");
    pool_place(world_ship(world), 0, sa_vec(720, 405));
    spawn_at(world, pool_named(world, hunter), sa_vec(720, 405 + distance), 0);
    for (int tick = 0; tick < 70 && world_player(world)->spinouts == 0; tick++) {
        play(world, 1, script);
        if (world_player(world)->life_lost)
            return false;
    }
    return true;
}

TEST(a_plain_break_beats_a_dart_and_only_a_braked_one_beats_a_lancer_early)
{
    assert_false(survives("dart", 80, "1..99 thrust"));
    for (int distance = 60; distance <= 260; distance += 20)
        assert_true(survives("dart", (float)distance, "1..99 thrust right"));
    assert_true(survives("lancer", 80, "1..99 thrust right"));
    assert_false(survives("lancer", 230, "1..99 thrust right"));
    assert_true(survives("lancer", 230, "1..99 thrust right down"));
}

#define FOR_EACH_WAVE(wave, arena)                                                                 \
    for (const Wave *wave = (arena)->waves; (wave) < (arena)->waves + (arena)->wave_count; (wave)++)

TEST(each_act_ends_with_one_of_two_bosses_that_test_different_moves)
{
    const Arena *arena = world_named("sortie", 1, "")->arena;
    unsigned moves[3] = {0};
    int bosses = 0;
    assert_int_equal(arena->place_count, 15);
    FOR_EACH_WAVE (wave, arena) {
        if (wave->training)
            continue;
        const Kind *boss = wave_boss(arena, wave);
        assert_int_equal(wave->act.index, wave->place / 5);
        assert_int_equal(boss != NULL, wave->place % 5 == 4);
        assert_true(wave->time > 0 || wave->overtime > 0); /* so none can be stalled */
        bosses += boss != NULL;
        moves[wave->act.index] |= boss ? 1u << boss->weakness : 0;
    }
    assert_int_equal(bosses, 6);
    for (int act = 0; act < 3; act++)
        assert_int_equal(__builtin_popcount(moves[act]), 2);
    FOR_EACH_KIND (kind, arena)
        assert_true(!kind->boss || kind->weakness != WEAK_TO_ALL);
}

static int bodies_of(const Wave *wave)
{
    int count = 0;
    for (int i = 0; i < wave->spawn.count; i++)
        count += wave->spawn.list[i].count;
    return count;
}

TEST(each_act_has_five_kinds_of_goal_and_its_flocks_are_tens_then_hundreds_then_thousands)
{
    static const int LEAST[] = {20, 200, 2000};
    const Arena *arena = world_named("sortie", 1, "")->arena;
    unsigned goals[3] = {0};
    FOR_EACH_WAVE (wave, arena) {
        if (wave->training || wave_boss(arena, wave))
            continue;
        goals[wave->act.index] |= 1u << wave->goal;
        if (wave->goal != WAVE_KILLS && wave->goal != WAVE_LOOP)
            continue;
        assert_in_range(bodies_of(wave), LEAST[wave->act.index], 10 * LEAST[wave->act.index]);
        /* Reserves can make up a goal of kills, but one loop must be possible without them. */
        assert_true(wave->goal == WAVE_KILLS || 3 * wave->target < 2 * bodies_of(wave));
    }
    for (int act = 0; act < 3; act++)
        assert_int_equal(__builtin_popcount(goals[act]), 5);
}

TEST(everything_that_can_hurt_warns_for_longer_than_a_novice_takes_to_react)
{
    const int reaction = 18; /* 300 ms */
    const Arena *arena = world_named("sortie", 1, "")->arena;
    FOR_EACH_KIND (kind, arena) {
        if (kind->role != ROLE_CHASER)
            continue;
        bool comes_with_its_leader = kind->wire || kind->behavior == BEHAVIOR_FOLLOW;
        assert_true(kind->warning > reaction || comes_with_its_leader);
        /* A gunner's line is drawn for the second half of its patience. */
        assert_true(kind->weapon.index == NO_KIND || kind->patience / 2 > reaction);
    }
}

TEST(everything_is_named_explained_and_drawn)
{
    const Arena *arena = world_named("sortie", 1, "")->arena;
    assert_int_equal(arena->warnings.count, 0);
    for (const Upgrade *upgrade = arena->upgrades; upgrade < arena->upgrades + arena->upgrade_count;
         upgrade++)
        assert_true(upgrade->title[0] && upgrade->about[0] && upgrade->picture.count > 0);
    FOR_EACH_KIND (kind, arena)
        assert_true(kind->role != ROLE_CHASER || (kind->title[0] && kind->advice[0]));
    for (const Hull *hull = arena->hulls + 1; hull < arena->hulls + arena->hull_count; hull++)
        assert_true(hull->earned_at > 0 || hull->earned_how[0]);
    assert_int_equal(arena->twist_count, arena->rounds - 1);
    /* The picture and the sound treat a larger pool as Tide's crowd. */
    assert_false(arena_has_crowd(arena));
}

TEST(every_upgrade_has_three_levels_and_counts_toward_the_two_rules_of_its_colour)
{
    const Arena *arena = world_named("sortie", 1, "")->arena;
    for (int i = 0; i < arena->upgrade_count; i++) {
        const Upgrade *upgrade = &arena->upgrades[i];
        if (!upgrade_takes_slot(upgrade))
            continue;
        int rules = 0;
        for (const Upgrade *rule = arena->upgrades; rule < arena->upgrades + arena->upgrade_count;
             rule++)
            for (int k = 0; k < rule->required.count; k++)
                rules += rule->required.list[k].kind.index == i && rule->color == upgrade->color;
        assert_int_equal(upgrade->levels, 3);
        assert_int_equal(rules, 2);
    }
}

static const char *const HELD_KEYS[] = {"1..99999 fire", "1..99999 thrust fire",
                                        "1..99999 thrust right fire",
                                        "1..99999 thrust down left fire"};

TEST(held_keys_never_finish_the_training_and_never_reach_a_boss)
{
    for (int i = 0; i < COUNT_OF(HELD_KEYS); i++) {
        World *world = world_named("sortie", (uint64_t)i, "");
        play(world, 60 * TICKS_PER_SECOND, HELD_KEYS[i]);
        assert_true(world_is_training(world));
        play(world, 1, "1..99999 skip");
        play(world, 180 * TICKS_PER_SECOND, HELD_KEYS[i]);
        assert_int_equal(world->state.outcome, OUTCOME_LOST);
        assert_in_range(world->state.wave, 1, 4);
    }
}

TEST(a_held_turn_does_not_hurt_a_boss_even_with_shots_that_ignore_shields)
{
    static const char *const BOSSES[] = {"ram", "hive", "wyrm", "shrike", "mirror", "eclipse"};
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        World *world = quiet_sortie("cannon.breach=yes");
        play(world, 2 * TICKS_PER_SECOND, HELD_KEYS[2]);
        spawn_at(world, pool_named(world, BOSSES[i]), sa_vec(99, 99), 0);
        play(world, 30 * TICKS_PER_SECOND, HELD_KEYS[2]);
        assert_int_equal(health_of(world, BOSSES[i]), pool_named(world, BOSSES[i])->kind->health);
    }
}

/* Returns the stingers that a ring of 300 motionless midges has hatched after so many seconds. */
static int stingers_after(int seconds)
{
    World *world = quiet_sortie("midge.speed=0 midge.pressure=0 stinger.speed=0");
    for (int i = 0; i < 300; i++)
        spawn_at(world, pool_named(world, "midge"),
                 sa_add(sa_vec(720, 405), sa_scale(sa_direction((float)i), 350)), 0);
    play(world, seconds * TICKS_PER_SECOND, "");
    return count_of(world, "stinger");
}

TEST(a_flock_that_is_left_alone_for_twenty_seconds_hatches_stingers)
{
    assert_int_equal(stingers_after(19), 0);
    assert_true(stingers_after(35) > 0);
}

RUN_TESTS(
    CASE(a_plain_break_beats_a_dart_and_only_a_braked_one_beats_a_lancer_early),
    CASE(each_act_ends_with_one_of_two_bosses_that_test_different_moves),
    CASE(each_act_has_five_kinds_of_goal_and_its_flocks_are_tens_then_hundreds_then_thousands),
    CASE(everything_that_can_hurt_warns_for_longer_than_a_novice_takes_to_react),
    CASE(everything_is_named_explained_and_drawn),
    CASE(every_upgrade_has_three_levels_and_counts_toward_the_two_rules_of_its_colour),
    CASE(held_keys_never_finish_the_training_and_never_reach_a_boss),
    CASE(a_held_turn_does_not_hurt_a_boss_even_with_shots_that_ignore_shields),
    CASE(a_flock_that_is_left_alone_for_twenty_seconds_hatches_stingers))
