/* Direction lines and the classic look, judged by the pixels that are drawn. */
#include <string.h>

#include "app/app.h"
#include "run/catalog.h"
#include "support/hands.h"
#include "view/scene/figure.h"
#include "view/scene/flocks.h"

static int brightness_at(const Picture *picture, sa_vec2 at)
{
    Rgb pixel = picture->pixels[(int)at.y * picture->width + (int)at.x];
    return SDL_max((int)(pixel >> 16 & 0xff),
                   SDL_max((int)(pixel >> 8 & 0xff), (int)(pixel & 0xff)));
}

static bool steers(const Kind *kind)
{
    if (kind->role == ROLE_PLAYER)
        return kind->control != CONTROL_POINTER && kind->control != CONTROL_FOUR_WAY &&
               kind->control != CONTROL_ORDERS;
    return kind->turn.high > 0 &&
           (kind->role == ROLE_SHOT || (kind_is_unit(kind) && kind->behavior != BEHAVIOR_DRIFT));
}

static void draw_as_flock(const Ui *ui, const Arena *arena, Figure figure)
{
    Pool pool;
    assert_true(pool_create(&pool, arena, figure.kind));
    pool_add(&pool, 4, sa_scale(figure.at, 1 / figure.scale), figure.heading);
    flock_draw(ui, (Flock){&pool, figure.color, {ui->screen, figure.scale}, .blend = 1, .size = 1});
    pool_destroy(&pool);
}

/* Draws one body, and counts the pixels along its heading that are much brighter than those a
 * little to either side. Only a thin line gives such pixels: the body's own shape does not. */
static int length_of_line(const Arena *arena, const Kind *kind, const Sheet *sheet, float heading,
                          bool classic)
{
    const float scale = 3, aside = 5;
    Canvas canvas = {0};
    canvas_begin(&canvas, 600, 600);
    Ui ui = ui_begin(&canvas, NULL, 1);
    ui.flat = classic;
    canvas_fill(&canvas, ui.screen, 0, 1);
    Figure figure = {kind,
                     {300.5f, 300.5f},
                     1,
                     heading,
                     heading,
                     scale,
                     scale * kind->radius.high,
                     kind->color,
                     1,
                     .sheet = sheet->level_count > 0 ? sheet : NULL};
    if (kind_is_flock(arena, kind))
        draw_as_flock(&ui, arena, figure);
    else
        figure_draw(&ui, figure);
    const Picture *picture = picture_of(&canvas);
    int length = 0;
    for (int out = 0; out < 290; out++) {
        sa_vec2 at = polar(figure.at, heading, (float)out);
        int beside = SDL_max(brightness_at(picture, polar(at, heading + 90, aside)),
                             brightness_at(picture, polar(at, heading - 90, aside)));
        length += brightness_at(picture, at) > beside + 80;
    }
    canvas_free(&canvas);
    return (int)((float)length / scale);
}

/* In the arena's pixels: how far the outline reaches in front of the centre. */
static float nose_of(const Kind *kind)
{
    float reach = 1;
    for (int i = 0; i < kind->outline.count; i++)
        reach =
            fmaxf(reach, kind->outline.corners[i].reach * sa_cos(kind->outline.corners[i].angle));
    return reach * kind->radius.high;
}

TEST(every_built_in_body_that_steers_has_a_direction_line_in_both_looks)
{
    Catalog catalog;
    Problem problem;
    int checked = 0;
    assert_true(catalog_built_in(&catalog, &problem));
    for (int i = 0; i < catalog.count; i++) {
        Run *run = must_exist(run_open(catalog.entries[i].path, (RunSetup){0}, &problem), &problem);
        FOR_EACH_KIND (kind, run->arena) {
            /* A road shows where its ally is heading. */
            if (!steers(kind) || (kind->role == ROLE_ALLY && kind->road > 0))
                continue;
            const Sheet *sheet = &run->sheets[kind - run->arena->kinds];
            float heading = 90 * (float)(checked++ % 4);
            /* The bodies of a flock are so small that a short line is enough. */
            bool is_flock = kind_is_flock(run->arena, kind);
            bool is_hidden = !is_flock && kind->outline.count > 0 && kind->line < nose_of(kind) + 5;
            if (is_hidden ||
                length_of_line(run->arena, kind, sheet, heading, false) < (is_flock ? 2 : 6) ||
                length_of_line(run->arena, kind, sheet, heading, true) < 2)
                fail_msg("%s in %s has no clear direction line", kind->name,
                         catalog.entries[i].name);
        }
        run_close(run);
    }
    assert_true(checked > 100);
    catalog_free(&catalog);
}

enum {
    WIDTH = 854,
    HEIGHT = 540
};

/* The ship is in the top left, and a chaser of radius 30 stands at (400, 300), heading right. */
static Game *open_classic(const char *more)
{
    char text[1000];
    const char *folder = fresh_home();
    snprintf(text, sizeof text,
             "[arena]\nwidth=854\nheight=540\nimpact=yes\nreadouts=none\n[player]\nx=60\ny=60\n"
             "[chaser c]\nx=400\ny=300\nheading=90\nspeed=0\nturn=0\nradius=30\ncolor=#00ff00\n%s",
             more);
    write_file(folder, "a.ini", text, 0);
    Game *game = stage_open(path_in(folder, "a.ini"), (RunSetup){.seeded = true});
    game->profile.settings.values[SETTING_LOOK] = LOOK_CLASSIC;
    return game;
}

static bool is_lit(const Picture *picture, sa_vec2 at)
{
    return brightness_at(picture, at) > 100;
}

TEST(the_classic_look_draws_a_circle_and_a_line_whatever_the_file_says)
{
    static const char *const DISGUISES[] = {
        "line=0", "line=0\nshape=square\ntrim=fins, spikes", "sprite=zombie.svg\nframes=8",
        "line=0\noutline=0 2, 120 2, 240 2\nmantle=wings\nboss=yes"};
    const sa_vec2 centre = {400, 300};
    for (int i = 0; i < COUNT_OF(DISGUISES); i++) {
        const Picture *picture = frame_at(open_classic(DISGUISES[i]), WIDTH, HEIGHT);
        for (int degrees = 0; degrees < 360; degrees += 15)
            assert_true(is_lit(picture, polar(centre, (float)degrees, 30)));
        for (int out = 0; out < 38; out++)
            assert_true(is_lit(picture, polar(centre, 90, (float)out)));

        /* All else round it is one flat colour. */
        Rgb ground = picture->pixels[150 * WIDTH + 250];
        for (int y = 150; y < 450; y++) {
            for (int x = 250; x < 550; x++) {
                bool on_circle = fabsf(sa_distance(centre, sa_vec((float)x, (float)y)) - 30) < 3;
                bool on_line = abs(y - 300) < 3 && x > 396 && x < 444;
                assert_true(on_circle || on_line || picture->pixels[y * WIDTH + x] == ground);
            }
        }
    }
}

TEST(the_classic_look_keeps_shields_and_walls)
{
    const Picture *picture =
        frame_at(open_classic("shield=90\n[wall w]\nx=600\ny=100\nx2=600\ny2=400\nradius=10"),
                 WIDTH, HEIGHT);
    assert_true(is_lit(picture, polar(sa_vec(400, 300), 120, 37.5f)));
    assert_false(is_lit(picture, polar(sa_vec(400, 300), 240, 37.5f)));
    assert_true(is_lit(picture, sa_vec(590, 250)));
    assert_false(is_lit(picture, sa_vec(585, 250)));
}

TEST(a_sprite_has_a_direction_line_only_if_its_file_asks_for_one)
{
    const Kind *zombie = &open_classic("sprite=zombie.svg\nframes=8")->session.run->arena->kinds[1];
    assert_exactly(zombie->line, 0);
    zombie = &open_classic("sprite=zombie.svg\nframes=8\nline=50")->session.run->arena->kinds[1];
    assert_exactly(zombie->line, 50);
}

TEST(the_look_option_lasts_for_one_run_and_keeps_it_ranked)
{
    static App app;
    Options options;
    Problem problem;
    const char *folder = fresh_home();
    char *words[] = {"shortarc", "sortie", "--look", "classic", "--mute", "--size", "320x180"};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(options_parse(&options, COUNT_OF(words), words, &problem));
    app_open(&app, &options);
    assert_true(app.started);
    assert_true(profile_look(&app.game.profile).classic);
    assert_null(app.game.session.run->practice);
    app.game.profile.settings.values[SETTING_SHAKE] = 0;
    profile_save_settings(&app.game.profile);
    assert_true(app_close(&app, &problem));
    options_free(&options);
    assert_contains(file_text(folder, "settings.ini"), "look = neon\n");
}

RUN_TESTS(CASE(every_built_in_body_that_steers_has_a_direction_line_in_both_looks),
          CASE(the_classic_look_draws_a_circle_and_a_line_whatever_the_file_says),
          CASE(the_classic_look_keeps_shields_and_walls),
          CASE(a_sprite_has_a_direction_line_only_if_its_file_asks_for_one),
          CASE(the_look_option_lasts_for_one_run_and_keeps_it_ranked))
