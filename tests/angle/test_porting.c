/* The tables under "Porting" in docs/angle.md. Each cell is both run and looked up in the page. */
#include <stdio.h>

#include "support/check.h"

static const float height = 480, speed = 2, turn = 3, heading = 320;
static const sa_vec2 START = {200, 200}, TARGET = {500, 390};

enum {
    TICKS = 150
};

static void assert_in_page(const char *text)
{
    char page[16384];
    FILE *file = must_exist(fopen(SOURCE_DIR "/docs/angle.md", "r"), NULL);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    assert_contains(page, text);
}

/* Where the header's own chase ends. */
static sa_vec2 chased(void)
{
    sa_vec2 at = START;
    float h = heading;
    for (int i = 0; i < TICKS; i++) {
        h = sa_turn_toward(h, sa_bearing(at, TARGET), turn);
        at = sa_add(at, sa_scale(sa_direction(h), speed));
    }
    return at;
}

typedef struct {
    const char *cells[5];
    float miss;
} Column;

#define COLUMN(name, point, first_heading, bearing, turned, direction)                             \
    static sa_vec2 name##_point(sa_vec2 p)                                                         \
    {                                                                                              \
        return point;                                                                              \
    }                                                                                              \
    static Column name(void)                                                                       \
    {                                                                                              \
        sa_vec2 at = name##_point(START);                                                          \
        float h = first_heading;                                                                   \
        for (int i = 0; i < TICKS; i++) {                                                          \
            sa_vec2 d = sa_sub(name##_point(TARGET), at);                                          \
            float want = bearing;                                                                  \
            h = turned;                                                                            \
            at = sa_add(at, sa_scale(direction, speed));                                           \
        }                                                                                          \
        return (Column){{#point, #first_heading, #bearing, #turned, #direction},                   \
                        sa_distance(at, name##_point(chased()))};                                  \
    }

COLUMN(map, sa_vec(p.x, height - p.y), heading, sa_atan2(d.x, d.y), sa_turn_toward(h, want, turn),
       sa_vec(sa_sin(h), sa_cos(h)))
COLUMN(screen, p, sa_to_radians(heading - 90), atan2f(d.y, d.x),
       sa_turn_toward_rad(h, want, sa_to_radians(turn)), sa_vec(cosf(h), sinf(h)))
COLUMN(textbook, sa_vec(p.x, height - p.y), sa_to_radians(90 - heading), atan2f(d.y, d.x),
       sa_turn_toward_rad(h, want, sa_to_radians(turn)), sa_vec(cosf(h), sinf(h)))

TEST(each_convention_flies_the_same_chase)
{
    Column columns[] = {map(), screen(), textbook()};
    for (int i = 0; i < COUNT_OF(columns); i++)
        assert_near(columns[i].miss, 0, 0.01);
    for (int i = 0; i < COUNT_OF(columns[0].cells); i++) {
        char row[256];
        snprintf(row, sizeof row, "| `%s` | `%s` | `%s` |\n", columns[0].cells[i],
                 columns[1].cells[i], columns[2].cells[i]);
        assert_in_page(row);
    }
}

#define CELL(code) (assert_in_page("| `" #code "` |\n"), code)

static void chase_in_seconds(int frames_a_tick, double tolerance)
{
    float pixels_a_second = CELL(speed * 60), degrees_a_second = CELL(turn * 60);
    float dt = 1.0f / 60 / (float)frames_a_tick, h = heading;
    sa_vec2 at = START;
    for (int i = 0; i < TICKS * frames_a_tick; i++) {
        float want = sa_bearing(at, TARGET);
        h = CELL(sa_turn_toward(h, want, degrees_a_second * dt));
        at = sa_add(at, CELL(sa_scale(sa_direction(h), pixels_a_second * dt)));
    }
    assert_near(sa_distance(at, chased()), 0, tolerance);
    assert_near(CELL(pixels_a_second / sa_to_radians(degrees_a_second)),
                sa_turning_radius(speed, turn), 0.01);
}

TEST(seconds_fly_the_same_chase_and_nearly_so_at_another_rate)
{
    chase_in_seconds(1, 0.01);
    chase_in_seconds(4, speed);
}

RUN_TESTS(CASE(each_convention_flies_the_same_chase),
          CASE(seconds_fly_the_same_chase_and_nearly_so_at_another_rate))
