/* The stick's sensitivity, with a virtual pad. */
#include "support/hands.h"

static const char POINTER[] =
    "[arena]\nwidth=1000\nheight=1000\n[player]\ncontrol=pointer\nx=500\ny=500";
static const char SHIP[] = "[player]\ncontrol=rotate\nheading=0";

/* The world after a tick with the stick pushed to the right. */
static const World *after_push(const char *arena, int sensitivity, float push)
{
    const char *folder = fresh_home();
    write_file(folder, "a.ini", arena, 0);
    Game *game = stage_open(path_in(folder, "a.ini"), (RunSetup){0});
    game->profile.settings.values[SETTING_STICK] = sensitivity;
    SDL_Joystick *pad = plug_pad(game);
    push_stick(game, pad, push, 0);
    wait_ticks(game, 1);
    pull_pad(game, pad);
    return game->session.run->world;
}

static bool turns(int sensitivity, float push)
{
    return world_ship(after_push(SHIP, sensitivity, push))->heading[0] > 0;
}

/* As a share of its full speed, which is 12 pixels a tick in this arena. */
static float pointer_speed(int sensitivity, float push)
{
    return (world_player(after_push(POINTER, sensitivity, push))->pointer.x - 500) / 12;
}

TEST(the_dead_zone_narrows_as_sensitivity_rises)
{
    static const struct {
        int sensitivity;
        float edge;
    } CASES[] = {{50, 0.5f}, {100, 0.25f}, {200, 0.125f}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(turns(CASES[i].sensitivity, CASES[i].edge - 0.01f));
        assert_true(turns(CASES[i].sensitivity, CASES[i].edge + 0.01f));
    }
}

TEST(the_pointer_answers_a_smaller_push_and_keeps_its_full_speed)
{
    assert_near(pointer_speed(100, 0.6f), 0.6, 0.001);
    assert_near(pointer_speed(50, 0.6f), 0.36, 0.001);
    assert_near(pointer_speed(200, 0.3f), 0.6, 0.001);
    assert_near(pointer_speed(200, 0.6f), 1, 0.001);
    assert_near(pointer_speed(50, 1), 1, 0.001);
}

RUN_TESTS(CASE(the_dead_zone_narrows_as_sensitivity_rises),
          CASE(the_pointer_answers_a_smaller_push_and_keeps_its_full_speed))
