/* What the screen says of several ships, in co-op and in versus, and that it can be read. */
#include <string.h>

#include "sim/damage.h"
#include "sim/upgrades.h"
#include "sim/versus.h"
#include "support/stage.h"

static World *world_of(const Game *game)
{
    return game->session.run->world;
}

/* The ships are flown by a script, which may be empty. */
static Game *open_scripted(const char *arena, int ships, const char *lines)
{
    static Script *script;
    const char *folder = fresh_home();
    Problem problem = {0};
    stage_close();
    script_free(script);
    write_file(folder, "script.txt", lines, 0);
    script = must_exist(script_load(path_in(folder, "script.txt"), &problem), &problem);
    if (strchr(arena, '\n')) {
        write_file(folder, "a.ini", arena, 0);
        arena = path_in(folder, "a.ini");
    }
    return stage_open(
        arena, (RunSetup){.overrides.players = ships, .seeded = true, .seed = 1, .script = script});
}

static void assert_legible_at_any_size(Game *game)
{
    assert_legible(game);
    assert_legible_enlarged(game);
}

TEST(each_ship_is_named_at_the_start_and_has_its_own_numbers)
{
    Game *game = open_scripted("sortie", 4, "1 skip\n");
    wait_ticks(game, 20);
    FOR_EACH_PLAYER (player, world_of(game)) {
        player->score = 1111111 * (int64_t)(player->body + 1);
        player->multiplier = 6 + player->body;
    }
    assert_contains(frame_text(game), "Blue\nGreen\nViolet\nWhite\n");
    assert_contains(frame_text(game),
                    "×6\n1,111,111\n×7\n2,222,222\n×8\n3,333,333\n×9\n4,444,444\n");
    assert_contains(frame_text(game), "score\n11,111,110\n");
    assert_legible(game);
    wait_ticks(game, 230);
    assert_null(strstr(frame_text(game), "\nViolet\n"));
    assert_legible_at_any_size(game);
}

TEST(a_name_keeps_clear_of_a_tip)
{
    RunSetup setup = {.overrides.players = 2, .seeded = true, .seed = 1};
    setup.crew.seats[1].flier = FLIER_PILOT;
    const char *folder = fresh_home();
    write_file(folder, "a.ini", "[arena]\nwidth=960\nheight=540\nmost-players=2\nready=yes\n", 0);
    Game *game = stage_open(path_in(folder, "a.ini"), setup);
    wait_ticks(game, 30);
    Pool *ships = world_ship(world_of(game));
    for (int y = 200; y < 400; y += 20) { /* The ship passes over the tip. */
        ships->x[0] = ships->from_x[0] = 480;
        ships->y[0] = ships->from_y[0] = (float)y;
        assert_contains(frame_text(game), "The game starts when you fly");
        assert_null(drawn_under(drawn_piece("The game starts when you fly"), 0));
    }
}

#define FAR_CHASER "[chaser far]\nx=900\ny=500\nspeed=0\n"

TEST(a_beacon_asks_for_a_loop_and_says_what_waiting_costs)
{
    Game *game = open_scripted("[arena]\nwidth=960\nheight=540\nmost-players=4\nreadouts=lives\n"
                               "[player]\nwake=200\nlives=2\nout-time=6s\n" FAR_CHASER,
                               3, "1 fire\n");
    World *world = world_of(game);
    wait_ticks(game, 500);
    player_hurt(world, &world->state.players[1], (Harm){HARM_NONE});
    wait_ticks(game, 130);
    player_hurt(world, &world->state.players[2], (Harm){HARM_NONE});
    assert_contains(frame_text(game),
                    "Loop Green!\nor lose a life in 4\nLoop Violet!\nor lose a life in 6\n");
    assert_legible_at_any_size(game);
    wait_ticks(game, 240);
    assert_contains(frame_text(game), "Green\nthat cost a life\nLoop Violet!\nno life to spare\n");
}

/* The two ships fly round either side of a rectangle from (290, 700) to (510, 400). */
TEST(a_shared_loop_is_called_one)
{
    Game *game = open_scripted(
        "[arena]\nwidth=1000\nheight=1000\nmost-players=2\n[player]\nx=400\ny=700\nspeed=10\nturn="
        "90\n"
        "start-spacing=20\nwake=200\nshared-loop-damage=2\nshared-loop-reach=30\n"
        "[chaser in]\ncount=7\nx=380..420\ny=550\nspeed=0\nsafe-distance=0\n" FAR_CHASER,
        2,
        "1..50 thrust\n1..50 p2 thrust\n1 left\n11 right\n41 right\n1 p2 right\n11 p2 left\n41 p2 "
        "left\n");
    wait_ticks(game, 90);
    assert_contains(frame_text(game), "shared loop of 7\n");
}

TEST(the_gates_show_every_ships_offer_and_who_has_chosen)
{
    Game *game = open_scripted("sortie", 4, "1 skip\n");
    World *world = world_of(game);
    wait_ticks(game, 500);
    world->state.wave_is_won = true;
    wait_ticks(game, 100);
    assert_int_equal(world->state.players[3].choice.count, 3);
    assert_legible_at_any_size(game);
    FOR_EACH_PLAYER (player, world)
        for (int gate = 0; gate < GATES; gate++)
            player->choice.upgrades[gate] = 2 + 3 * player->body + gate;
    for (int i = 2; i < 2 + 4 * GATES; i++)
        assert_contains(frame_text(game), upgrade_title(&world->arena->upgrades[i]));
    assert_contains(frame_text(game), world->arena->upgrades[2 + 1].about);
    assert_legible(game);
    world->state.players[0].choice.count = 0;
    assert_contains(frame_text(game), "Blue is ready\n");
    assert_null(strstr(frame_text(game), upgrade_title(&world->arena->upgrades[2])));
}

#define MATCH                                                                                      \
    "[arena]\nwidth=1280\nheight=720\nreadouts=none\nmost-players=4\nfirst-to=2\ncountdown=2s\n"   \
    "close-after=12s\nclose-over=100s\n[player]\nformation=ring\nx=380\nlives=1\n[wave w]\n"       \
    "title=The Pond\nabout=Shoot from behind, or fly a loop round a rival\n"

static void knock_out(Game *game, int victim, HarmType harm, int culprit)
{
    Player *players = world_of(game)->state.players;
    player_hurt(world_of(game), &players[victim],
                (Harm){harm, NULL, culprit == NO_PLAYER ? NULL : &players[culprit]});
    wait_ticks(game, 30);
}

TEST(a_match_counts_down_warns_of_the_border_and_says_who_won_and_how)
{
    Game *game = open_scripted(MATCH, 4, "1 fire\n");
    wait_ticks(game, 70);
    assert_contains(frame_text(game), "1\nThe Pond\nShoot from behind");
    assert_contains(frame_text(game), "round 1\n0:12\n");
    assert_legible_at_any_size(game);
    wait_ticks(game, 500);
    assert_null(strstr(frame_text(game), "border"));
    knock_out(game, 0, HARM_LOOP, 2);
    assert_contains(frame_text(game), "Blue is out\nlooped by Violet\n");
    wait_ticks(game, 150);
    assert_true(isinf(border_radius(world_of(game))));
    assert_contains(frame_text(game), "The border is closing\n");
    knock_out(game, 3, HARM_BORDER, NO_PLAYER);
    assert_contains(frame_text(game), "White is out\ncaught outside the border\n");
    knock_out(game, 2, HARM_HUNTER, 1);
    assert_contains(frame_text(game),
                    "Green wins the round\nViolet was caught by Green's hunter\n");
    assert_legible_at_any_size(game);
}

RUN_TESTS(CASE(a_name_keeps_clear_of_a_tip),
          CASE(each_ship_is_named_at_the_start_and_has_its_own_numbers),
          CASE(a_beacon_asks_for_a_loop_and_says_what_waiting_costs),
          CASE(a_shared_loop_is_called_one),
          CASE(the_gates_show_every_ships_offer_and_who_has_chosen),
          CASE(a_match_counts_down_warns_of_the_border_and_says_who_won_and_how))
