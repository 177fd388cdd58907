#include "view/scene/scene.h"

#include <stdlib.h>

#include "view/scene/bodies.h"
#include "view/scene/dangers.h"
#include "view/scene/gates.h"
#include "view/scene/guides.h"
#include "view/scene/match_words.h"
#include "view/scene/props.h"

/* The strength of the bloom in an arena without `impact`, and in a game with a crowd, which is
 * bright enough already. */
static const float QUIET_BLOOM = 0.55f, CROWD_BLOOM = 0.3f;

/* Returns a number that changes whenever the arena is cleared for a new round or a new case. */
static int round_of(const World *world)
{
    return world->state.match.round + world->state.cases.begun;
}

Scene *scene_create(const World *world, const Sheet *sheets, Look look)
{
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->sheets = sheets;
    scene->look = look;
    scene->round = round_of(world);
    ground_reset(&scene->ground, world);
    return scene;
}

void scene_destroy(Scene *scene)
{
    if (!scene)
        return;
    bloom_free(&scene->bloom);
    crowd_buffers_free(&scene->crowds);
    free(scene);
}

void scene_tick(Scene *scene, const World *world)
{
    Mesh *mesh = &scene->ground.mesh;
    if (round_of(world) != scene->round)
        scene_clear(scene, world);
    scene->blend = 0;
    scene->ticks_alive += !world->state.ai_off;
    effects_tick(&scene->effects, mesh, scene->look, world);
    loops_tick(&scene->loops, mesh, scene->look, world);
    glints_tick(&scene->glints, scene->look, world);
    if (world->state.outcome == OUTCOME_PLAYING)
        threats_push_mesh(mesh, scene->look, world);
    gravity_push_mesh(mesh, scene->look, world);
    gates_light_floor(mesh, scene->look, world);
    if (world->arena->impact && world->state.outcome == OUTCOME_WON)
        ground_light_up(&scene->ground, scene->look, world->arena);
    ground_tick(&scene->ground, scene->look, world);
    trails_tick(&scene->trails, scene->look, world);
    boss_tail_tick(&scene->tail, world);
    captions_tick(&scene->captions, &scene->effects.chain, world);
    banner_tick(&scene->banner, world);
    tags_tick(&scene->tags, world);
}

void scene_clear(Scene *scene, const World *world)
{
    scene->effects.particles.count = scene->trails.count = scene->captions.count = 0;
    scene->banner = (Banner){0};
    scene->tags = (Tags){0};
    scene->round = round_of(world);
    scene->glints.count = scene->glints.place_count = 0;
    scene->blend = 1;
    scene->effects.shake_strength = 0;
    scene->effects.chain.length = 0;
    scene->loops = (Loops){0};
    scene->tail.id = DEAD_ID;
    scene->effects.shake = sa_vec(0, 0);
    scene->trails.world_tick = -1;
    ground_reset(&scene->ground, world);
}

static Camera shaken(const Scene *scene, const Ui *ui, Camera camera)
{
    sa_vec2 shake = sa_scale(scene->effects.shake,
                             scene->look.no_shake ? 0 : ui->unit * look_strength(scene->look));
    camera.box.x += shake.x;
    camera.box.y += shake.y;
    return camera;
}

/* Zooms the camera in as the scene fades out, until the floor fills the screen and its border is
 * out of sight. */
static Camera widened(const Scene *scene, const Ui *ui, Camera camera)
{
    const float beyond = 1.08f;
    float covering =
        beyond * fmaxf(ui->screen.width / camera.box.width, ui->screen.height / camera.box.height);
    const sa_vec2 middle = box_centre(camera.box);
    return camera_zoomed(
        camera, 1 + (covering - 1) * scene->fade_out, middle,
        sa_add(middle, sa_scale(sa_sub(box_centre(ui->screen), middle), scene->fade_out)));
}

static float bloom_strength(const Scene *scene, const World *world)
{
    bool in_crowd = is_drawn_as_crowd(scene->effects.most_chasers);
    if (scene->look.detail != DETAIL_FULL || (in_crowd && !world->arena->impact))
        return 0;
    float share = world->arena->impact ? 1 : QUIET_BLOOM;
    return look_strength(scene->look) * (in_crowd ? CROWD_BLOOM : share);
}

/* Draws everything above the ground, from back to front. Whatever must be read comes after the
 * bloom, so that no glow can hide it. */
static void draw_contents(Scene *scene, const Ui *ui, Camera camera, const World *world,
                          float bloom, Box announcement)
{
    bodies_find_clear_zones(&scene->clear_zones, ui, camera, world);

    if (scene->fade_out == 0) {
        roads_draw(ui, camera, world, scene->look);
        border_draw(ui, camera, world);
    }
    guides_draw(ui, camera, world);

    FOR_EACH_PLAYER (player, world)
        open_loop_find(&scene->open_loops[player->body], world, player);
    loops_draw(&scene->loops, scene->open_loops, scene->look, ui, camera, world);
    if (scene->fade_out < 1) {
        /* The classic look has trails only in lessons, which are about the paths that bodies
         * fly. */
        if (!ui->flat || world->arena->lesson[0])
            trails_draw(&scene->trails, ui, camera);
        walls_draw(ui, camera, world, parallax_vanishing_point(&scene->ground.parallax, ui, camera),
                   1 - scene->fade_out);
    }
    if (scene->fade_out == 0)
        checkpoints_draw(ui, camera, world);
    gates_draw(ui, camera, world);
    bodies_draw(scene, ui, camera, world, PASS_CROWDS);
    glints_draw(&scene->glints, scene->look, ui, camera);
    Ui among_bodies = *ui;
    among_bodies.clear_zones = &scene->clear_zones;
    if (!ui->flat)
        particles_draw(&scene->effects.particles, look_strength(scene->look), &among_bodies, camera,
                       &scene->bloom);
    if (bloom > 0)
        bodies_draw(scene, ui, camera, world, PASS_LIGHTS);
    canvas_bloom(ui->canvas, &scene->bloom, bloom);

    bodies_draw(scene, ui, camera, world, PASS_FLOCKS);
    wake_draw_over_flocks(ui, camera, world);
    if (world->state.outcome == OUTCOME_PLAYING)
        threats_draw(ui, camera, world);
    if (scene->fade_out == 0) {
        WordRoom room = {box_inset(camera.box, 16 * ui->unit), .announcement = announcement};
        word_room_reserve(&room, scene->tip);
        word_room_reserve(&room, banner_draw(&scene->banner, &among_bodies, camera, world));
        open_loop_draw_label(open_loop_nearest(scene->open_loops, world), ui, camera, world, &room);
        match_words_draw(ui, camera, world, &room);
        tags_draw(&scene->tags, ui, camera, world, &room);
        captions_draw(&scene->captions, &among_bodies, camera, world, &room);
    }
    bodies_draw(scene, ui, camera, world, PASS_FIGURES);
    goal_marks_draw(ui, camera, world);
}

/* A scene is always drawn as light on a dark ground. For a light theme, the lightness of the result
 * is inverted, and sprites are then drawn again in their true colours. */
Ui scene_draw(Scene *scene, const Ui *frame, Camera camera, const World *world)
{
    Ui ui = *frame;
    ui.theme = look_theme(scene->look);
    ui.flat = scene->look.classic;
    ui.unit = frame->plain_unit;
    ui.blend = scene->blend = fmaxf(scene->blend, frame->blend);

    camera = widened(scene, &ui, camera);
    scene->bloom.light_count = 0;
    ground_add_haze(&scene->ground, scene->look, &scene->bloom, camera.box);
    ground_draw(&scene->ground, scene->look, &ui, camera, world->arena);
    canvas_clip(ui.canvas, camera.box);
    draw_contents(scene, &ui, shaken(scene, &ui, camera), world,
                  frame->theme->light ? 0 : bloom_strength(scene, world),
                  announcement_place(frame, camera, world));
    if (frame->theme->light) {
        canvas_invert_lightness(ui.canvas);
        bodies_draw(scene, &ui, shaken(scene, &ui, camera), world, PASS_SPRITES);
    }
    canvas_unclip(ui.canvas);

    Ui over = *frame;
    over.blend = ui.blend;
    over.clear_zones = &scene->clear_zones;
    return over;
}
