/* What docs/sortie.md says of the mode. How hard it is, is measured by scripts/balance. */

#include "sim/spawns.h"
#include "support/worlds.h"

/* Whether the ship survives a hunter from dead astern, by holding these keys from that distance. */
static bool survives(const char *hunter, float distance, const char *script)
{
    World *world = world_named("sortie", 1, "first-light.keep=none stack.count=0");
    play(world, 20, "1..20 thrust");
    pool_place(world_ship(world), 0, sa_vec(720, 405));
    spawn_at(world, pool_named(world, hunter), sa_vec(720, 405 + distance), 0);
    int lives = world_player(world)->lives;
    for (int tick = 0; tick < 70 && world_player(world)->spinouts == 0; tick++)
        play(world, 1, script);
    return world_player(world)->lives == lives;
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

TEST(it_has_three_acts_and_every_upgrade_is_told_and_drawn)
{
    const Arena *arena = world_named("sortie", 1, "")->arena;
    assert_true(arena->place_count == 15 && arena->act_count == 3 && arena->hull_count == 3 &&
                arena->upgrade_count >= 24);
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++) {
        assert_int_equal(wave->act.index, wave->place / 5);
        assert_int_equal(wave->spawn.count > 0 && arena->kinds[wave->spawn.list[0].kind.index].boss,
                         wave->place % 5 == 4);
        assert_true(wave->time > 0 || wave->overtime > 0); /* so none can be stalled */
    }
    for (const Upgrade *upgrade = arena->upgrades; upgrade < arena->upgrades + arena->upgrade_count;
         upgrade++)
        assert_true(upgrade->title[0] && upgrade->about[0] && upgrade->picture.count > 0);
    FOR_EACH_KIND (kind, arena)
        assert_true(kind->role != ROLE_CHASER || (kind->title[0] && kind->advice[0]));
}

TEST(the_arena_is_never_empty_for_long_and_mostly_has_a_hunter)
{
    World *world = world_named("sortie", 3, "");
    int empty = 0;
    int hunted = 0;
    while (world->state.wave < 3 && world->state.outcome == OUTCOME_PLAYING) {
        play_by_pilot(world, 1);
        bool fighting = world_player(world)->choice.count == 0;
        bool has_hunter = false;
        FOR_EACH_POOL (pool, world)
            has_hunter |= pool->kind->role == ROLE_CHASER && pool->count > 0 &&
                          pool->speed[0] > world_ship(world)->speed[0];
        hunted += fighting && has_hunter;
        empty = fighting && world_count(world, ROLE_CHASER) == 0 ? empty + 1 : 0;
        assert_true(empty <= 2 * TICKS_PER_SECOND);
    }
    assert_int_equal(world_player(world)->upgrade_count, 2);
    assert_true(hunted >= 0.6 * (world->state.tick - world_player(world)->choosing_ticks));
}

TEST(held_keys_are_dead_within_ninety_seconds)
{
    static const char *const SCRIPTS[] = {"1..99999 fire", "1..99999 thrust fire",
                                          "1..99999 thrust right fire",
                                          "1..99999 thrust down left fire"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        World *world = world_named("sortie", (uint64_t)i, "");
        play(world, 110 * TICKS_PER_SECOND, SCRIPTS[i]);
        assert_int_equal(world->state.outcome, OUTCOME_LOST);
        assert_true(world->state.tick - world_player(world)->choosing_ticks <=
                    90 * TICKS_PER_SECOND);
    }
}

TEST(no_boss_falls_to_a_ship_that_stands_and_fires)
{
    static const char *const BOSSES[] = {"ram", "wyrm", "mirror"};
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        World *world = world_named("sortie", 1,
                                   "player.lives=999 first-light.time=0 first-light.rest=9999 "
                                   "first-light.rest-until-kill=no");
        spawn_at(world, pool_named(world, BOSSES[i]), sa_vec(99, 99), 0);
        play(world, 60 * TICKS_PER_SECOND, "1..99999 right fire");
        FOR_EACH_POOL (pool, world)
            for (int body = 0; body < pool->count; body++)
                assert_true(!pool->kind->boss || pool->health[body] == pool->kind->health);
        assert_true(world_has_boss(world) && world->state.wave == 1);
    }
}

RUN_TESTS(CASE(a_plain_break_beats_a_dart_and_only_a_braked_one_beats_a_lancer_early),
          CASE(it_has_three_acts_and_every_upgrade_is_told_and_drawn),
          CASE(the_arena_is_never_empty_for_long_and_mostly_has_a_hunter),
          CASE(held_keys_are_dead_within_ninety_seconds),
          CASE(no_boss_falls_to_a_ship_that_stands_and_fires))
