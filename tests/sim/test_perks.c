/* What each key of an [upgrade] section does, as the table in docs/arena-reference.md describes it.
 * Unless a test says otherwise, the ship starts at (320, 240), faces up, moves 4 and turns 3 in a
 * tick, and every body has a radius of 3. */
#include "support/worlds.h"

#define OWNED "[upgrade u]\nowned=yes\n"
#define STILL "speed=0\nturn=0\n"

/* A shot starts at the ship's centre and moves 10 in a tick. The gun reloads in 10 ticks. */
#define GUNNER "[player]\nweapon=g\n[weapon g]\nspeed=10\ninherit=0\nmuzzle=0\nlife=200\n"

/* The ship flies a circle of radius 57.3 round (377.3, 242), which takes 90 ticks. It touches its
 * wake in tick 89, and then stands at (320, 244). */
#define LOOPER "[player]\nturn=4\nradius=5\nwake=100\n"
#define LOOP_ONCE "1..89 thrust right"
#define IN_THE_LOOP "x=377\ny=242\n" STILL

/* The ship stands at (1000, 1000). The dart passes 40 below it, and spins out in tick 10. */
#define FIELD "[arena]\nwidth=4000\nheight=2000\novershoot=60\n[player]\nx=1000\ny=1000\n"
#define FLYING_RIGHT "heading=90\nspeed=10\nturn=9\nbehavior=drift\nspin-out=50\n"
#define DART "[chaser dart]\nx=905\ny=1040\n" FLYING_RIGHT

/* The dart is wrecked on this pillar in tick 29, at (1187, 1040). */
#define PILLAR "[wall w]\nx=1200\ny=1040\n"

TEST(speed_and_turn_grow_by_their_shares)
{
    World *world = world_from(OWNED "speed=50%%\nturn=25%%");
    play(world, 14, "1..10 thrust\n11..14 right");
    assert_at(position_of(world, "player"), 320, 240 - 10 * 4 * 1.5, 1e-3);
    assert_angle(heading_of(world, "player"), 4 * 3 * 1.25, 1e-3);
}

/* Twice the rate is a shot in every 5 ticks: in ticks 1, 6, 11, 16 and 21. */
TEST(fire_rate_shortens_the_reload)
{
    World *world = world_from(GUNNER OWNED "fire-rate=100%%");
    play(world, 20, "1..99 fire");
    assert_int_equal(count_of(world, "g"), 4);
    play(world, 1, "1..99 fire");
    assert_int_equal(count_of(world, "g"), 5);
}

TEST(pierce_adds_up_over_the_weapon_and_every_upgrade)
{
    World *world = world_from(GUNNER "pierce=1\n" OWNED "pierce=2\n"
                                     "[upgrade v]\nowned=yes\npierce=4\n"
                                     "[chaser c]\ncount=20\nx=320\ny=0..200\n" STILL);
    play(world, 30, "1 fire");
    assert_int_equal(count_of(world, "c"), 20 - (1 + 1 + 2 + 4));
}

/* The ship has turned 3° when it fires, and the shot gains half of that in each of 10 ticks. */
TEST(curve_keeps_a_share_of_the_ships_turn)
{
    World *world = world_from(GUNNER OWNED "curve=0.5");
    play(world, 10, "1 fire right");
    assert_angle(heading_of(world, "g"), 3 + 10 * 1.5, 1e-3);
}

/* A shot curves for 40 ticks, so that it does not fly round and round. */
TEST(curve_straightens_out)
{
    World *world = world_from(GUNNER OWNED "curve=0.5");
    play(world, 60, "1 fire right");
    assert_angle(heading_of(world, "g"), 3 + 40 * 1.5, 1e-3);
}

/* A shot leaves the gun straight, so in 4 ticks it turns 3 times. */
TEST(homing_adds_to_the_weapons_own_turn)
{
    World *world = world_from(GUNNER "turn=4\n" OWNED "homing=6\n[chaser c]\nx=600\ny=240\n" STILL);
    play(world, 4, "1 fire");
    assert_angle(heading_of(world, "g"), 3 * (4 + 6), 1e-3);
}

/* The shot reaches the top in tick 24, the bottom in tick 72, and the top again in tick 120. */
TEST(ricochet_bounces_a_shot_just_so_many_times)
{
    for (int bounces = 1; bounces <= 2; bounces++) {
        World *world = world_from(GUNNER OWNED "ricochet=%d", bounces);
        play(world, 50, "1 fire");
        assert_angle(heading_of(world, "g"), 180, 1e-3);
        play(world, 50, "");
        assert_angle(heading_of(world, "g"), bounces == 1 ? 180 : 0, 1e-3);
    }
}

TEST(ricochet_bounces_a_shot_off_a_wall_too)
{
    World *world = world_from(GUNNER OWNED "ricochet=1\n[wall w]\nx=320\ny=150");
    play(world, 12, "1 fire");
    assert_angle(heading_of(world, "g"), 180, 1e-3);
}

TEST(an_enemy_with_the_same_weapon_gains_nothing)
{
    World *world =
        world_from(GUNNER OWNED "homing=10\n"
                                "[chaser c]\nx=99\ny=99\nheading=90\n" STILL "weapon=g\naim=ahead");
    play(world, 14, "");
    assert_angle(heading_of(world, "g"), 90, 1e-3);
}

/* The circle needs a wake of 89 ticks. */
TEST(wake_adds_to_the_ships_own)
{
    for (int more = 20; more <= 40; more += 20) {
        World *world = world_from("[player]\nturn=4\nradius=5\nwake=60\n" OWNED
                                  "wake=%d\n[chaser c]\n" IN_THE_LOOP,
                                  more);
        play(world, 89, LOOP_ONCE);
        assert_int_equal(count_of(world, "c"), more == 20 ? 1 : 0);
    }
}

TEST(wake_does_nothing_for_a_ship_that_has_none)
{
    World *world =
        world_from("[player]\nturn=4\nradius=5\n" OWNED "wake=100\n[chaser c]\n" IN_THE_LOOP);
    play(world, 89, LOOP_ONCE);
    assert_int_equal(count_of(world, "c"), 1);
}

TEST(loop_damage_adds_to_the_ships_own)
{
    World *world = world_from(LOOPER "loop-damage=2\n" OWNED
                                     "loop-damage=3\n[chaser c]\nhealth=9\n" IN_THE_LOOP);
    play(world, 89, LOOP_ONCE);
    assert_int_equal(health_of(world, "c"), 9 - 2 - 3);
}

/* With n ticks of the circle left, the gap is 2 × 57.3 × sin(2n°): 23.8 in tick 84, and 19.9 in
 * tick 85. The ship reaches 5 + 8 + 8 = 21. */
TEST(loop_reach_adds_to_the_ships_own)
{
    World *world =
        world_from(LOOPER "loop-reach=8\n" OWNED "loop-reach=8\n[chaser c]\n" IN_THE_LOOP);
    play(world, 84, LOOP_ONCE);
    assert_int_equal(count_of(world, "c"), 1);
    play(world, 1, LOOP_ONCE);
    assert_int_equal(count_of(world, "c"), 0);
}

/* The wake lies under the chaser from tick 1. Two burns a second are one in every 30 ticks. */
TEST(burn_does_one_damage_at_its_rate)
{
    World *world = world_from(LOOPER OWNED "burn=2\n[chaser c]\nx=320\ny=236\nhealth=9\n" STILL);
    play(world, 30, "1..99 thrust");
    assert_int_equal(health_of(world, "c"), 8);
    play(world, 1, "1..99 thrust");
    assert_int_equal(health_of(world, "c"), 7);
}

/* There is time for 50 burns, so only its shield can save the one that has a shield. */
TEST(burn_does_not_go_through_a_shield)
{
    World *world = world_from(LOOPER OWNED "burn=60\n"
                                           "[chaser shielded]\nx=320\ny=236\nshield=9\n" STILL
                                           "[chaser bare]\nx=320\ny=236\n" STILL);
    play(world, 50, "1..99 thrust");
    assert_int_equal(count_of(world, "shielded"), 1);
    assert_int_equal(count_of(world, "bare"), 0);
}

/* The ship stops short of closing its circle. */
TEST(burn_spares_allies_and_what_the_wake_does_not_touch)
{
    World *world = world_from(LOOPER OWNED "burn=60\n[chaser c]\n" IN_THE_LOOP
                                           "[ally friend]\nx=320\ny=236\n" STILL);
    play(world, 80, LOOP_ONCE);
    assert_true(count_of(world, "c") == 1 && count_of(world, "friend") == 1);
}

/* The ship leaves by the top in tick 3. The chaser drifts onto the wake there in tick 19. */
TEST(burn_works_on_the_far_side_of_a_seam)
{
    World *world = world_from("[arena]\nedges=wrap\n" LOOPER "y=10\n" OWNED "burn=60\n"
                              "[chaser c]\nx=280\ny=5\nheading=90\nbehavior=drift");
    play(world, 18, "1..99 thrust");
    assert_int_equal(count_of(world, "c"), 1);
    play(world, 1, "1..99 thrust");
    assert_int_equal(count_of(world, "c"), 0);
}

TEST(echo_strikes_once_more_after_its_time)
{
    World *world = world_from(LOOPER OWNED "echo=30\n[chaser c]\nhealth=9\n" IN_THE_LOOP);
    play(world, 89 + 29, LOOP_ONCE);
    assert_int_equal(health_of(world, "c"), 8);
    play(world, 1, "");
    assert_int_equal(health_of(world, "c"), 7);
    play(world, 99, "");
    assert_int_equal(health_of(world, "c"), 7);
}

/* The three seconds begin with the tick that closes the loop, when the chasers have moved already,
 * so there are 179 pulls. The well reaches 280, and these two are 250 and 287 from its middle. */
TEST(well_pulls_at_its_speed_for_three_seconds)
{
    World *world = world_from(LOOPER OWNED "well=0.5\n[chaser near]\nx=627\ny=242\n" STILL
                                           "[chaser far]\nx=90\ny=242\n" STILL);
    play(world, 500, LOOP_ONCE);
    assert_at(position_of(world, "near"), 627 - 179 * 0.5, 242, 0.05);
    assert_at(position_of(world, "far"), 90, 242, 0);
}

TEST(well_brings_a_chaser_to_rest_at_the_middle)
{
    World *world = world_from(LOOPER OWNED "well=50\n[chaser c]\nx=500\ny=242\n" STILL);
    play(world, 89 + 10, LOOP_ONCE);
    assert_at(position_of(world, "c"), 377.3, 242, 0.1);
}

TEST(well_does_not_pull_a_boss_an_ally_or_a_spun_hunter)
{
    World *world = world_from(LOOPER OWNED "well=2\nshockwave=300\n[chaser victim]\n" IN_THE_LOOP
                                           "[chaser prey]\nx=500\ny=242\n" STILL
                                           "[chaser big]\nx=520\ny=242\nboss=yes\n" STILL
                                           "[ally friend]\nx=540\ny=242\n" STILL
                                           "[chaser hunter]\nx=560\ny=242\nspin-out=99\n" STILL);
    play(world, 89 + 10, LOOP_ONCE);
    assert_at(position_of(world, "prey"), 500 - 10 * 2, 242, 0.01);
    assert_at(position_of(world, "big"), 520, 242, 0);
    assert_at(position_of(world, "friend"), 540, 242, 0);
    assert_at(position_of(world, "hunter"), 560, 242, 0);
}

/* The loop's middle is at x = 657.3, which is 17.3 once it has wrapped. */
TEST(well_pulls_the_short_way_across_a_seam)
{
    World *world = world_from("[arena]\nedges=wrap\n" LOOPER "x=600\n" OWNED
                              "well=2\n[chaser c]\nx=117\ny=242\n" STILL);
    play(world, 89 + 10, LOOP_ONCE);
    assert_at(position_of(world, "c"), 117 - 10 * 2, 242, 0.01);
}

/* The hunters are 99 and 101 from where the ship closes the loop. */
TEST(shockwave_spins_out_the_hunters_near_the_ship_if_the_loop_kills)
{
    for (int kills = 0; kills <= 1; kills++) {
        World *world = world_from(LOOPER OWNED "shockwave=100\n"
                                               "[chaser victim]\ncount=%d\n" IN_THE_LOOP
                                               "[chaser near]\nx=221\ny=244\nspin-out=99\n" STILL
                                               "[chaser far]\nx=320\ny=143\nspin-out=99\n" STILL,
                                  kills);
        play(world, 89, LOOP_ONCE);
        assert_int_equal(is_spun_out(world, "near"), kills);
        assert_false(is_spun_out(world, "far"));
    }
}

/* The three reach the ship near ticks 212, 222 and 302. The second comes in the safe time after the
 * first, whether that cost a life or the guard. */
TEST(guard_needs_enough_kills_and_takes_one_hit)
{
    const char *file = LOOPER OWNED "guard=2\n[chaser victim]\ncount=%d\n" IN_THE_LOOP
                                    "[chaser first]\nx=100\n%s[chaser second]\nx=90\n%s"
                                    "[chaser third]\nx=10\n%s";
    const char *biter = "y=244\nheading=90\nspeed=1\nturn=0\ntouch=hurt\n";
    World *world = world_from(file, 1, biter, biter, biter);
    play(world, 250, LOOP_ONCE);
    assert_int_equal(lives_of(world), 2);

    world = world_from(file, 2, biter, biter, biter);
    play(world, 250, LOOP_ONCE);
    assert_int_equal(lives_of(world), 3);
    play(world, 70, "");
    assert_int_equal(lives_of(world), 2);
}

/* The ship passes the hunter in tick 6, which raises the multiplier. Its first loop earns the
 * guard, its second is empty, and the biter reaches it near tick 212. */
TEST(guard_outlasts_an_empty_loop_and_saves_the_multiplier)
{
    World *world =
        world_from("[arena]\novershoot=60\n" LOOPER OWNED "guard=1\n[chaser victim]\n" IN_THE_LOOP
                   "[chaser hunter]\nx=290\ny=220\nheading=180\nspin-out=999\n" STILL
                   "[chaser biter]\nx=100\ny=240\nheading=90\nspeed=1\nturn=0\ntouch=hurt");
    play(world, 250, "1..180 thrust right");
    assert_int_equal(count_of(world, "biter"), 0);
    assert_true(lives_of(world) == 3 && multiplier_of(world) == 2);
}

TEST(spin_out_adds_to_the_hunters_own)
{
    World *world = world_from(FIELD DART OWNED "spin-out=20");
    play(world, 10 + 50 + 19, "");
    assert_true(is_spun_out(world, "dart"));
    play(world, 1, "");
    assert_false(is_spun_out(world, "dart"));
}

/* A miss counts within 60 + 20 of the hunter's circle, so within 83 of its centre. */
TEST(overshoot_adds_to_the_arenas)
{
    World *world = world_from(FIELD OWNED "overshoot=20\n"
                                          "[chaser near]\nx=905\ny=1082\n" FLYING_RIGHT
                                          "[chaser far]\nx=905\ny=916\n" FLYING_RIGHT);
    play(world, 10, "");
    assert_true(is_spun_out(world, "near"));
    assert_false(is_spun_out(world, "far"));
}

/* Their centres are 102 and 104 from the wreck, so their circles are 99 and 101 from it. */
TEST(blast_does_one_damage_to_each_chaser_that_it_reaches)
{
    World *world = world_from(FIELD DART PILLAR OWNED
                              "blast=100\n[chaser near]\nx=1187\ny=1142\nhealth=9\n" STILL
                              "[chaser far]\nx=1187\ny=936\nhealth=9\n" STILL);
    play(world, 40, "");
    assert_int_equal(health_of(world, "near"), 8);
    assert_int_equal(health_of(world, "far"), 9);
}

TEST(blast_does_not_come_from_prey_that_a_hunter_has_smashed)
{
    World *world = world_from(FIELD DART OWNED "blast=100\n[chaser prey]\nx=1100\ny=1040\n" STILL
                                               "[chaser bystander]\nx=1100\ny=1090\n" STILL);
    play(world, 40, "");
    assert_int_equal(count_of(world, "prey"), 0);
    assert_int_equal(count_of(world, "bystander"), 1);
}

/* The two hunters are 99 and 101 from the wreck, and the boss is 50 from it. */
TEST(domino_spins_out_the_hunters_near_a_wreck_but_not_a_boss)
{
    World *world = world_from(FIELD DART PILLAR OWNED
                              "domino=100\n[chaser near]\nx=1187\ny=1139\nspin-out=99\n" STILL
                              "[chaser far]\nx=1187\ny=939\nspin-out=99\n" STILL
                              "[chaser big]\nx=1187\ny=1090\nspin-out=99\nboss=yes\n" STILL);
    play(world, 40, "");
    assert_true(is_spun_out(world, "near"));
    assert_false(is_spun_out(world, "far"));
    assert_false(is_spun_out(world, "big"));
}

/* The twin spins out in tick 10 as well, and is 80 from the wreck. */
TEST(domino_does_not_lengthen_a_spin_out)
{
    World *world = world_from(FIELD DART PILLAR OWNED
                              "domino=100\n[chaser twin]\nx=905\ny=960\n" FLYING_RIGHT);
    play(world, 10 + 49, "");
    assert_true(is_spun_out(world, "twin"));
    play(world, 1, "");
    assert_false(is_spun_out(world, "twin"));
}

/* The dart's target is to its right. Of the three on its left, one is further away, one is behind
 * it, and one has spun out. It turns in ticks 11 to 15. */
TEST(magnet_turns_a_spun_hunter_toward_what_it_can_smash)
{
    for (int boss = 0; boss <= 1; boss++) {
        World *world = world_from(FIELD DART "boss=%s\n" OWNED "magnet=2\n"
                                             "[chaser target]\nx=1300\ny=1300\n" STILL
                                             "[chaser further]\nx=1900\ny=500\n" STILL
                                             "[chaser behind]\nx=950\ny=1000\n" STILL
                                             "[chaser spun]\nx=945\ny=990\n" FLYING_RIGHT,
                                  boss ? "yes" : "no");
        play(world, 15, "");
        assert_angle(heading_of(world, "dart"), boss ? 90 : 90 + 5 * 2, 1e-3);
    }
}

/* All three are above the ship and want to turn right, by 3 in a tick. */
TEST(field_halves_the_turn_of_hunters_that_are_inside_it)
{
    World *world = world_from("[arena]\novershoot=1\n" OWNED "field=100\n"
                              "[chaser near]\nx=320\ny=141\nheading=90\nspin-out=9\n"
                              "[chaser far]\nx=320\ny=139\nheading=90\nspin-out=9\n"
                              "[chaser prey]\nx=320\ny=200\nheading=90\nturns=right");
    play(world, 1, "");
    assert_exactly(heading_of(world, "near"), 91.5);
    assert_exactly(heading_of(world, "far"), 93);
    assert_exactly(heading_of(world, "prey"), 93);
}

/* The ram lasts through tick 10 + 30. The chaser comes down by 2 in a tick and touches the ship at
 * y = 994: in tick 40 from 915, and in tick 41 from 913. */
TEST(ram_kills_what_touches_the_ship_until_its_time_is_up)
{
    const char *file =
        FIELD DART OWNED "ram=30\n[chaser c]\nx=1000\ny=%d\nheading=180\nturn=0\ntouch=hurt";
    World *world = world_from(file, 915);
    play(world, 50, "");
    assert_true(lives_of(world) == 3 && points_of(world) == 1);
    world = world_from(file, 913);
    play(world, 50, "");
    assert_true(lives_of(world) == 2 && points_of(world) == 0);
}

TEST(ram_does_not_hurt_a_boss)
{
    World *world =
        world_from(FIELD DART OWNED "ram=30\n[chaser big]\nx=1000\ny=960\nheading=180\nturn=0\n"
                                    "touch=hurt\nboss=yes\nhealth=9");
    play(world, 40, "");
    assert_true(lives_of(world) == 3 && health_of(world, "big") == 9);
}

/* From about tick 20, a shot reaches the ship in every tick. */
TEST(ram_keeps_shots_off_the_ship)
{
    World *world = world_from(FIELD DART OWNED "ram=30\n[weapon g]\nreload=1\nmuzzle=0\n"
                                               "[chaser gunner]\nx=1000\ny=900\nweapon=g\n" STILL);
    play(world, 40, "");
    assert_int_equal(lives_of(world), 3);
    play(world, 1, "");
    assert_int_equal(lives_of(world), 2);
}

RUN_TESTS(CASE(speed_and_turn_grow_by_their_shares), CASE(fire_rate_shortens_the_reload),
          CASE(pierce_adds_up_over_the_weapon_and_every_upgrade),
          CASE(curve_keeps_a_share_of_the_ships_turn), CASE(curve_straightens_out),
          CASE(homing_adds_to_the_weapons_own_turn),
          CASE(ricochet_bounces_a_shot_just_so_many_times),
          CASE(ricochet_bounces_a_shot_off_a_wall_too),
          CASE(an_enemy_with_the_same_weapon_gains_nothing), CASE(wake_adds_to_the_ships_own),
          CASE(wake_does_nothing_for_a_ship_that_has_none), CASE(loop_damage_adds_to_the_ships_own),
          CASE(loop_reach_adds_to_the_ships_own), CASE(burn_does_one_damage_at_its_rate),
          CASE(burn_does_not_go_through_a_shield),
          CASE(burn_spares_allies_and_what_the_wake_does_not_touch),
          CASE(burn_works_on_the_far_side_of_a_seam), CASE(echo_strikes_once_more_after_its_time),
          CASE(well_pulls_at_its_speed_for_three_seconds),
          CASE(well_brings_a_chaser_to_rest_at_the_middle),
          CASE(well_does_not_pull_a_boss_an_ally_or_a_spun_hunter),
          CASE(well_pulls_the_short_way_across_a_seam),
          CASE(shockwave_spins_out_the_hunters_near_the_ship_if_the_loop_kills),
          CASE(guard_needs_enough_kills_and_takes_one_hit),
          CASE(guard_outlasts_an_empty_loop_and_saves_the_multiplier),
          CASE(spin_out_adds_to_the_hunters_own), CASE(overshoot_adds_to_the_arenas),
          CASE(blast_does_one_damage_to_each_chaser_that_it_reaches),
          CASE(blast_does_not_come_from_prey_that_a_hunter_has_smashed),
          CASE(domino_spins_out_the_hunters_near_a_wreck_but_not_a_boss),
          CASE(domino_does_not_lengthen_a_spin_out),
          CASE(magnet_turns_a_spun_hunter_toward_what_it_can_smash),
          CASE(field_halves_the_turn_of_hunters_that_are_inside_it),
          CASE(ram_kills_what_touches_the_ship_until_its_time_is_up),
          CASE(ram_does_not_hurt_a_boss), CASE(ram_keeps_shots_off_the_ship))
