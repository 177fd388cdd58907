/* WCAG 2's three-flashes rule, on rendered frames.
 *
 * A pixel changes when its relative luminance moves by a tenth against its last change or, to or
 * from a saturated red, when 320 (R - G - B) moves by 20. A part of the screen, a third of it each
 * way, changes when a quarter of its pixels have changed the same way. A flash is two opposing
 * changes, so no part may change more than six times in a second.
 *
 * Without a GPU, the GPU renderer is slow, so it draws only the shortest case. Set
 * SHORTARC_FLASHES_ON_GPU to have it draw them all, as scripts/soak does. */
#include <string.h>

#include "support/gpu.h"

enum {
    BLOCKS = 15, /* across and down; a part is 5 by 5 of them, wherever it lies */
    PART = BLOCKS / 3,
    WIDTH = 480,
    HEIGHT = 270,
    CHANGES_ALLOWED = 6,
    GENERAL = 0,
    RED = 1,
    MEASURES = 2
};

/* A value that goes up and down. */
typedef struct {
    float extreme; /* since its last change */
    bool extreme_is_red;
    int way; /* of that change: 1, -1, or 0 before the first */
} Swing;

typedef struct {
    Swing swing;
    bool changed[TICKS_PER_SECOND]; /* in each frame of the last second */
} Part;

static struct {
    Swing pixels[MEASURES][HEIGHT * WIDTH];
    int risen[MEASURES][BLOCKS][BLOCKS]; /* the changes upward so far, less those downward */
    Part parts[MEASURES][BLOCKS][BLOCKS];
    float linear[256];
    int frame;
    int worst[MEASURES]; /* changes in a second */
} meter;

static void begin_measuring(void)
{
    memset(&meter, 0, sizeof meter);
    for (int i = 0; i < 256; i++) {
        double level = i / 255.0;
        meter.linear[i] =
            (float)(level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
}

/* Returns the way in which it has just changed, or 0. */
static int follow(Swing *swing, float value, bool is_red, bool is_far_enough)
{
    bool goes_on = meter.frame == 0 || (value - swing->extreme) * (float)swing->way > 0;
    if (!goes_on && !is_far_enough)
        return 0;
    *swing = (Swing){value, is_red, goes_on ? swing->way : value > swing->extreme ? 1 : -1};
    return goes_on ? 0 : swing->way;
}

static void measure_pixel(int x, int y, Rgb pixel)
{
    float red = meter.linear[pixel >> 16 & 0xff];
    float green = meter.linear[pixel >> 8 & 0xff];
    float blue = meter.linear[pixel & 0xff];
    int row = y * BLOCKS / HEIGHT;
    int column = x * BLOCKS / WIDTH;

    Swing *swing = &meter.pixels[GENERAL][y * WIDTH + x];
    float luminance = 0.2126f * red + 0.7152f * green + 0.0722f * blue;
    meter.risen[GENERAL][row][column] += follow(swing, luminance, false,
                                                fabsf(luminance - swing->extreme) >= 0.1f &&
                                                    (luminance < 0.8f || swing->extreme < 0.8f));

    swing = &meter.pixels[RED][y * WIDTH + x];
    float redness = red > green + blue ? 320 * (red - green - blue) : 0;
    bool is_red = red > 0 && red >= 0.8f * (red + green + blue);
    meter.risen[RED][row][column] +=
        follow(swing, redness, is_red,
               fabsf(redness - swing->extreme) > 20 && (is_red || swing->extreme_is_red));
}

static void measure_part(int measure, int left, int top)
{
    Part *part = &meter.parts[measure][top][left];
    float share = 0;
    for (int y = top; y < top + PART; y++)
        for (int x = left; x < left + PART; x++)
            share += (float)meter.risen[measure][y][x] * 9 / (WIDTH * HEIGHT);
    part->changed[meter.frame % TICKS_PER_SECOND] =
        follow(&part->swing, share, false, fabsf(share - part->swing.extreme) >= 0.25f) != 0;
    int changes = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        changes += part->changed[i];
    meter.worst[measure] = SDL_max(meter.worst[measure], changes);
}

static void measure_frame(const Rgb *pixels)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            measure_pixel(x, y, pixels[y * WIDTH + x]);
    for (int measure = 0; measure < MEASURES; measure++)
        for (int top = 0; top + PART <= BLOCKS; top++)
            for (int left = 0; left + PART <= BLOCKS; left++)
                measure_part(measure, left, top);
    meter.frame++;
}

/* A strip down the screen, against black. */
static void strobe(Rgb color, int times_a_second, int width)
{
    static Rgb pixels[HEIGHT * WIDTH];
    begin_measuring();
    for (int frame = 0; frame <= TICKS_PER_SECOND; frame++) {
        for (int i = 0; i < COUNT_OF(pixels); i++)
            pixels[i] =
                i % WIDTH < width && frame * 2 * times_a_second / TICKS_PER_SECOND % 2 ? color : 0;
        measure_frame(pixels);
    }
}

TEST(the_measure_catches_a_strobe_that_is_large_and_strong_enough)
{
    strobe(0x606060, 4, WIDTH / 10);
    assert_int_equal(meter.worst[GENERAL], 8);
    strobe(0xffffff, 4, WIDTH / 15);
    assert_int_equal(meter.worst[GENERAL], 0);
    strobe(0x800000, 5, WIDTH);
    assert_int_equal(meter.worst[GENERAL], 0);
    assert_int_equal(meter.worst[RED], 10);
}

static bool is_on_gpu;

/* The ship circles and fires, which keeps all that happens in one part of the screen. */
static const Player *assert_safe(const char *arena, const char *const *sets, int count, int first,
                                 int last)
{
    Game *game = stage_open(arena, (RunSetup){{NULL, sets, count}, .seeded = true, .seed = 1});
    if (game->session.run->arena->players > 1)
        tap(game, KEY(RETURN)); /* Start without waiting for the other players. */
    key_event(game, KEY(UP), true);
    key_event(game, KEY(RIGHT), true);
    key_event(game, KEY(SPACE), true);
    game->session.is_batch = true;
    begin_measuring();
    wait_ticks(game, first);
    for (int tick = first; tick < last; tick++) {
        wait_ticks(game, 1);
        const Canvas *frame = frame_list(game, WIDTH, HEIGHT);
        const bool uses_gpu = is_on_gpu || SDL_getenv("SHORTARC_FLASHES_ON_GPU");
        measure_frame((uses_gpu ? gpu_picture_of(frame) : picture_of(frame))->pixels);
    }
    print_message("at worst %d changes in a second, and %d of red\n", meter.worst[GENERAL],
                  meter.worst[RED]);
    assert_true(meter.worst[GENERAL] <= CHANGES_ALLOWED && meter.worst[RED] <= CHANGES_ALLOWED);
    return world_player(game->session.run->world);
}

TEST(sortie_with_a_flock_and_a_pack_at_once)
{
    static const char *const SETS[] = {"first-break.over=0",
                                       "first-break.rest=0",
                                       "first-break.goal=kills",
                                       "first-break.target=100000",
                                       "first-break.keep=8 dart, 4 brute",
                                       "first-break.spawn=150 mote, 8 brood, 4 augur",
                                       "player.lives=50",
                                       "player.most-lives=50",
                                       "player.grace=10",
                                       "mote.speed=4",
                                       "mote.safe-distance=0"};
    assert_true(assert_safe("sortie", SETS, COUNT_OF(SETS), 150, 550)->kills > 40);
}

/* Every colour's upgrades at once, which is more than the ship's slots can hold. */
#define WILD_BUILD                                                                                 \
    "fan.owned=yes", "needles.owned=yes", "dynamo.owned=yes", "shrapnel.owned=yes",                \
        "echo.owned=yes", "second-echo.level=1", "third-echo.level=1", "snare.owned=yes",          \
        "thunderclap.owned=yes", "powder-keg.owned=yes", "domino.owned=yes", "vertigo.owned=yes",  \
        "sunburst.requires=fan", "sunburst.requires-count=1", "player.lives=99",                   \
        "player.most-lives=99", "player.grace=10", "first-break.over=0", "first-break.rest=0",     \
        "first-break.goal=kills", "first-break.target=100000"

TEST(sortie_with_thousands_and_every_kind_of_chain)
{
    static const char *const SETS[] = {WILD_BUILD,
                                       "first-break.spawn=1 speck",
                                       "first-break.keep=4000 speck, 6 dart, 2 brute",
                                       "speck.speed=5",
                                       "speck.turn=6",
                                       "brute.health=999",
                                       "player.turn=3"};
    const Player *player = assert_safe("sortie", SETS, COUNT_OF(SETS), 200, 620);
    assert_in_range(player->best_loop, 300, 4000);
    assert_in_range(player->wreck_kills, 50, 100000);
}

TEST(sortie_with_an_armoured_boss_in_its_flock)
{
    static const char *const SETS[] = {WILD_BUILD,
                                       "first-break.spawn=1 eclipse, 1 hive",
                                       "first-break.keep=600 midge, 4 dart",
                                       "eclipse.speed=4",
                                       "midge.speed=4",
                                       "player.turn=3"};
    assert_true(assert_safe("sortie", SETS, COUNT_OF(SETS), 200, 560)->kills > 300);
}

TEST(red_bosses_that_die_ten_times_a_second)
{
    const char *folder = fresh_home();
    write_file(folder, "a.ini",
               "[arena]\nwidth=1280\nheight=720\nimpact=yes\n[player]\nx=50\ny=50\n"
               "[chaser "
               "c]\nx=640\ny=660\nheading=180\nspeed=5\nradius=30\nbehavior=drift\ncrash="
               "yes\nrespawn=yes\nboss=yes\ncolor=#f00\n",
               0);
    assert_true(assert_safe(path_in(folder, "a.ini"), NULL, 0, 0, 240)->kills > 12);
    is_on_gpu = true;
    assert_true(assert_safe(path_in(folder, "a.ini"), NULL, 0, 100, 190)->kills > 9);
    is_on_gpu = false;
}

TEST(arcade_with_both_bosses)
{
    static const char *const SETS[] = {
        "first.over=0", "first.rest=0", "player.grace=10",
        "first.spawn=60 drone, 12 dart, 10 splitter, 1 serpent, 1 fortress", "player.lives=99"};
    assert_true(assert_safe("arcade", SETS, COUNT_OF(SETS), 200, 500)->kills > 10);
}

TEST(a_swarm)
{
    static const char *const SETS[] = {"trickle.spawn=30000 mote", "trickle.over=60",
                                       "player.lives=99"};
    assert_true(assert_safe("swarm", SETS, COUNT_OF(SETS), 300, 600)->kills > 100);
}

TEST(a_tide_with_rivers_and_loops)
{
    static const char *const SETS[] = {"pool.spawn=9000 drift, 400 river, 400 bore",
                                       "player.lives=99"};
    assert_true(assert_safe("tide", SETS, COUNT_OF(SETS), 200, 600)->kills > 1000);
}

TEST(a_ship_that_is_hit_six_times_a_second)
{
    static const char *const SETS[] = {"player.grace=10",       "player.lives=99", "player.speed=0",
                                       "player.weapon=none",    "first.over=0",    "first.rest=0",
                                       "first.spawn=150 drone", "drone.speed=5"};
    assert_true(assert_safe("arcade", SETS, COUNT_OF(SETS), 150, 400)->lives < 90);
}

/* The border closes within a second, so every round ends with four ships that are hit together. */
TEST(a_match_of_four_in_very_short_rounds)
{
    static const char *const SETS[] = {"arena.players=4",      "arena.countdown=20",
                                       "arena.round-pause=20", "arena.close-after=1",
                                       "arena.close-over=40",  "arena.outside-time=5",
                                       "player.grace=10"};
    assert_true(assert_safe("dogfight", SETS, COUNT_OF(SETS), 0, 300)->harm == HARM_BORDER);
}

RUN_TESTS(CASE(the_measure_catches_a_strobe_that_is_large_and_strong_enough),
          CASE(sortie_with_a_flock_and_a_pack_at_once),
          CASE(sortie_with_thousands_and_every_kind_of_chain),
          CASE(sortie_with_an_armoured_boss_in_its_flock),
          CASE(red_bosses_that_die_ten_times_a_second), CASE(arcade_with_both_bosses),
          CASE(a_swarm), CASE(a_match_of_four_in_very_short_rounds),
          CASE(a_tide_with_rivers_and_loops), CASE(a_ship_that_is_hit_six_times_a_second))
