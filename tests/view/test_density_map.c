#include <string.h>

#include "render/cpu/renderer.h"
#include "support/phone.h"

enum {
    WIDTH = 961,
    HEIGHT = 541
};

/* 40,000 in the left half, and one stray of the same kind on the right. */
static Game *crowd_and_stray(Workers *workers)
{
    static const char ARENA[] =
        "[arena]\nwidth=1920\nheight=1080\nimpact=yes\nreadouts=score\n[player]\nx=1000\n"
        "[chaser c]\ncount=40000\nx=0..900\nspeed=0\nradius=2\ncolor=#ff0000\n";
    const char *home = fresh_home();
    write_file(home, "crowd.ini", ARENA, strlen(ARENA));
    Game *game =
        stage_open(path_in(home, "crowd.ini"), (RunSetup){.seeded = true, .workers = workers});
    pool_place(&game->session.run->world->pools[1], 123, sa_vec(1440, 540));
    return game;
}

/* Over a square of the picture, given as shares of its size. */
static void measure_red(const Picture *picture, float x, float y, int reach, int *least, int *most)
{
    *least = 255;
    *most = 0;
    for (int row = (int)(y * HEIGHT) - reach; row <= (int)(y * HEIGHT) + reach; row++) {
        for (int column = (int)(x * WIDTH) - reach; column <= (int)(x * WIDTH) + reach; column++) {
            int red = (int)(picture->pixels[row * WIDTH + column] >> 16 & 0xff);
            *least = red < *least ? red : *least;
            *most = red > *most ? red : *most;
        }
    }
}

TEST(a_great_crowd_has_no_holes_and_a_stray_from_it_is_still_seen)
{
    const Picture *picture = frame_at(crowd_and_stray(NULL), WIDTH, HEIGHT);
    int least = 0;
    int floor = 0;
    int most = 0;
    measure_red(picture, 0.75f, 0.25f, 40, &least, &floor);
    measure_red(picture, 0.75f, 0.5f, 40, &least, &most);
    assert_true(most > floor + 50);
    measure_red(picture, 0.25f, 0.5f, 40, &least, &most);
    assert_true(least > 15);
}

TEST(a_turned_arena_has_its_crowd_in_the_turned_place)
{
    /* The arena's left half is at the bottom of the screen. */
    phone_hold(crowd_and_stray(NULL), (Phone){HEIGHT, WIDTH, 1});
    const Picture *picture = phone_picture();
    int red[2] = {0};
    for (int half = 0; half < 2; half++)
        for (int y = 0; y < 200; y++)
            for (int x = 100; x < HEIGHT - 100; x++)
                red[half] +=
                    (picture->pixels[(half ? 600 + y : 150 + y) * HEIGHT + x] >> 16 & 0xff) > 15;
    const int all = 200 * (HEIGHT - 200);
    assert_true(red[1] > 0.999 * all);
    assert_true(red[0] < 0.5 * all);
}

TEST(threads_draw_the_same_picture)
{
    static Rgb alone[WIDTH * HEIGHT];
    memcpy(alone, frame_at(crowd_and_stray(NULL), WIDTH, HEIGHT)->pixels, sizeof alone);
    Workers *workers = workers_start(3);
    static Rgb shared[WIDTH * HEIGHT];
    CpuRenderer renderer = {0};
    assert_true(cpu_renderer_draw(&renderer, frame_list(crowd_and_stray(workers), WIDTH, HEIGHT),
                                  (Picture){shared, WIDTH, HEIGHT, WIDTH}, workers));
    assert_memory_equal(alone, shared, sizeof alone);
    cpu_renderer_free(&renderer);
    stage_close();
    workers_stop(workers);
}

RUN_TESTS(CASE(a_great_crowd_has_no_holes_and_a_stray_from_it_is_still_seen),
          CASE(a_turned_arena_has_its_crowd_in_the_turned_place),
          CASE(threads_draw_the_same_picture))
