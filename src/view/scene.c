#include "view/scene.h"

#include "view/bodies.h"
#include "view/ground.h"

void scene_tick(Scene *scene, const World *world)
{
    effects_tick(&scene->effects, world);
    trails_tick(&scene->trails, world);
}

void scene_draw(Scene *scene, const Ui *ui, Camera camera, const World *world)
{
    ground_draw(ui, camera, world->arena);
    canvas_clip(ui->canvas, camera.box);
    trails_draw(&scene->trails, ui, camera);
    effects_draw(&scene->effects, ui, camera);
    bodies_draw(ui, camera, world);
    canvas_unclip(ui->canvas);
}
