/* That each of several ships can be told from the others, and from the enemies. */
#include "support/stage.h"
#include "support/worlds.h"
#include "view/livery.h"
#include "view/look.h"

typedef struct {
    double channels[3];
} Triple;

/* How linear red, green and blue look with normal sight, and without the cones for red or for green
 * (Viénot, Brettel and Mollon, 1999). */
static const double SIGHTS[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}},
    {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}}};

static Triple times(const double matrix[3][3], Triple in)
{
    Triple out = {{0}};
    for (int i = 0; i < 9; i++)
        out.channels[i / 3] += matrix[i / 3][i % 3] * in.channels[i % 3];
    return out;
}

/* Returns a colour in CIELAB, in which a distance of about 2 can just be noticed. */
static Triple lab_of(Rgb color, int sight)
{
    static const double TO_XYZ[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    Triple linear;
    for (int i = 0; i < 3; i++)
        linear.channels[i] = pow((color >> (16 - 8 * i) & 0xff) / 255.0, 2.2);
    const Triple xyz = times(TO_XYZ, times(SIGHTS[sight], linear));
    const double x = cbrt(xyz.channels[0]), y = cbrt(xyz.channels[1]), z = cbrt(xyz.channels[2]);
    return (Triple){{116 * y - 16, 500 * (x - y), 200 * (y - z)}};
}

static void assert_distinct(Rgb one, Rgb other, int sight, double least)
{
    const Triple a = lab_of(one, sight), b = lab_of(other, sight);
    double square = 0;
    for (int i = 0; i < 3; i++)
        square += pow(a.channels[i] - b.channels[i], 2);
    if (sqrt(square) < least)
        fail_msg("%06x and %06x are only %.0f apart with sight %d", one, other, sqrt(square),
                 sight);
}

static void assert_all_distinct(const Arena *arena, Look look, int sight, double least)
{
    for (int ship = 0; ship < MAX_PLAYERS; ship++) {
        const Rgb color = livery_color(look_theme(look), ship);
        for (int other = 0; other < ship; other++)
            assert_distinct(color, livery_color(look_theme(look), other), sight, least);
        FOR_EACH_KIND (kind, arena)
            if (kind->role == ROLE_CHASER && kind->touch == TOUCH_HURT)
                assert_distinct(color, look_color(look, arena, kind), sight, least);
    }
}

TEST(the_ships_colours_differ_from_each_other_and_from_every_enemy)
{
    static const char *const ARENAS[] = {"sortie", "tide", "dogfight"};
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        const Arena *arena = world_named(ARENAS[i], 1, "arena.players=4")->arena;
        assert_all_distinct(arena, (Look){0}, 0, 40);
        for (int sight = 0; sight < COUNT_OF(SIGHTS); sight++)
            assert_all_distinct(arena, (Look){.color_blind = true}, sight, 25);
    }
}

TEST(with_one_ship_every_body_keeps_the_colour_of_its_kind)
{
    const World *world = world_named("tide", 1, "");
    FOR_EACH_KIND (kind, world->arena)
        assert_int_equal(look_color((Look){0}, world->arena, kind), kind->color);
    assert_int_equal(livery_of_body(world, world_ship(world), 0), NO_PLAYER);
}

TEST(no_two_shapes_share_more_than_two_thirds_of_their_area)
{
    enum {
        SIDE = 80
    };
    static Rgb icons[MAX_PLAYERS][SIDE * SIDE];
    Canvas canvas = {0};
    for (int ship = 0; ship < MAX_PLAYERS; ship++) {
        canvas_begin(&canvas, SIDE, SIDE);
        canvas_fill(&canvas, (Box){0, 0, SIDE, SIDE}, 0, 1);
        const Ui ui = ui_begin(&canvas, NULL, 1);
        livery_icon_draw(&ui, ship, sa_vec(40, 40), 0, 34);
        SDL_memcpy(icons[ship], picture_of(&canvas)->pixels, sizeof icons[ship]);
        for (int other = 0; other < ship; other++) {
            int both = 0, either = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                both += icons[ship][i] && icons[other][i];
                either += icons[ship][i] || icons[other][i];
            }
            assert_true(either > 500 && 3 * both < 2 * either);
        }
    }
    canvas_free(&canvas);
}

RUN_TESTS(CASE(the_ships_colours_differ_from_each_other_and_from_every_enemy),
          CASE(with_one_ship_every_body_keeps_the_colour_of_its_kind),
          CASE(no_two_shapes_share_more_than_two_thirds_of_their_area))
