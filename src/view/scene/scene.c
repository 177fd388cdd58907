#include "view/scene/scene.h"

#include "view/scene/bodies.h"
#include "view/scene/ground.h"
#include "view/scene/guides.h"
#include "view/scene/threats.h"
#include "view/scene/walls.h"

void scene_tick(Scene *scene, const World *world)
{
    scene->blend = 0;
    scene->ticks_alive += !world->state.ai_off;
    effects_tick(&scene->effects, scene->look, world);
    trails_tick(&scene->trails, scene->look, world);
    loops_tick(&scene->loops, world);
    captions_tick(&scene->captions, world);
}

void scene_clear(Scene *scene)
{
    scene->effects.count = scene->trails.count = scene->captions.count = 0;
    scene->blend = 1;
    scene->effects.tremor = 0;
    scene->loops.flash = 0;
    scene->effects.shake = sa_vec(0, 0);
    scene->trails.world_tick = -1;
}

static Camera shaken(const Scene *scene, const Ui *ui, Camera camera)
{
    sa_vec2 shake = sa_scale(scene->effects.shake, scene->look.steady ? 0 : ui->unit);
    camera.box.x += shake.x;
    camera.box.y += shake.y;
    return camera;
}

Ui scene_draw_floor(Scene *scene, const Ui *frame, Camera camera, const World *world)
{
    Ui ui = *frame;
    ui.blend = scene->blend = fmaxf(scene->blend, frame->blend);

    ui.clearings = &scene->clearings;
    bodies_find_clearings(&scene->clearings, &ui, shaken(scene, &ui, camera), world);

    ground_draw(&ui, camera, world->arena, world_act(world));
    canvas_clip(ui.canvas, camera.box);
    camera = shaken(scene, &ui, camera);
    guides_draw(&ui, camera, world);
    if (world->state.outcome == OUTCOME_PLAYING)
        threats_draw(&ui, camera, world);
    loops_draw(&scene->loops, &ui, camera, world);
    trails_draw(&scene->trails, &ui, camera);
    walls_draw(&ui, camera, world);
    effects_draw(&scene->effects, scene->look, &ui, camera);
    bodies_draw(scene, &ui, camera, world, AS_CROWDS);
    captions_draw(&scene->captions, &ui, camera);
    canvas_unclip(ui.canvas);
    return ui;
}

void scene_draw_bodies(Scene *scene, const Ui *frame, Camera camera, const World *world)
{
    Ui ui = *frame;
    ui.blend = scene->blend;
    canvas_clip(ui.canvas, camera.box);
    bodies_draw(scene, &ui, shaken(scene, &ui, camera), world, AS_FIGURES);
    canvas_unclip(ui.canvas);
}

void scene_draw(Scene *scene, const Ui *ui, Camera camera, const World *world)
{
    scene_draw_floor(scene, ui, camera, world);
    scene_draw_bodies(scene, ui, camera, world);
}
