#include "screens/menus/demo.h"

/* In each tick the camera moves this share of the way toward the ship. */
static const float FOLLOWING = 0.025f;

Demo demo_open(const char *arena, Look look)
{
    static const char *const LIVELIER[] = {
        "first-light.rest=0", "first-light.keep=2 dart",
        "first-light.spawn=16 mote, 6 bulwark, 18 mote, 2 brood, 18 mote"};
    Problem ignored;
    RunSetup setup = {{NULL, LIVELIER, COUNT_OF(LIVELIER)}, .autopilot = true};
    Demo demo = {run_open(arena, setup, &ignored)};
    if (demo.run && run_start(demo.run, &ignored))
        demo.scene = scene_create(demo.run->world, demo.run->sheets, look);
    if (demo.scene)
        demo.focus = demo.last_focus = pool_position(world_ship(demo.run->world), 0);
    else
        demo_close(&demo);
    return demo;
}

void demo_close(Demo *demo)
{
    run_close(demo->run);
    scene_destroy(demo->scene);
    *demo = (Demo){0};
}

void demo_tick(Demo *demo, Look look)
{
    Problem ignored;
    if (!demo->run)
        return;
    const WorldState *state = &demo->run->world->state;
    const Player *player = world_player(demo->run->world);
    bool is_over = state->outcome != OUTCOME_PLAYING || player->choice.count > 0;
    if (is_over && !run_start(demo->run, &ignored)) {
        demo_close(demo);
        return;
    }
    demo->scene->look = look;
    run_tick(demo->run, (Actions){0});
    scene_tick(demo->scene, demo->run->world);
    demo->last_focus = demo->focus;
    demo->focus = segment_at((Segment){demo->focus, pool_position(world_ship(demo->run->world), 0)},
                             FOLLOWING);
    /* Captions and banners would overlap the menu. */
    demo->scene->captions.count = demo->scene->banner.ticks_left = 0;
}

/* Fades the picture to the background colour toward the left and the top, behind the title's
 * text. */
static void shade(const Ui *ui, Box arena)
{
    const int strips = 48;
    Box screen = ui->screen;
    float border = 4 * ui->plain_unit;
    sa_vec2 solid =
        sa_vec(ceilf(fmaxf(0.22f * screen.width, arena.x + border)), ceilf(arena.y + border));
    sa_vec2 step = sa_vec(ceilf(0.25f * screen.width / (float)strips),
                          ceilf(0.2f * screen.height / (float)strips));
    canvas_fill(ui->canvas, (Box){0, 0, solid.x, screen.height}, ui->theme->outside, 1);
    canvas_fill(ui->canvas, (Box){0, 0, screen.width, solid.y}, ui->theme->outside, 1);
    for (int i = 0; i < strips; i++) {
        float left = 1 - (float)i / (float)strips;
        canvas_fill(ui->canvas, (Box){solid.x + (float)i * step.x, 0, step.x, screen.height},
                    ui->theme->outside, left * left);
        canvas_fill(ui->canvas, (Box){0, solid.y + (float)i * step.y, screen.width, step.y},
                    ui->theme->outside, left * left * left);
    }
}

/* Returns a camera that keeps `focus` on the right of the screen, clear of the menu. Only the
 * arena's left and top borders can come into sight, and shade() hides those. */
static Camera following(const Ui *ui, const Arena *arena, sa_vec2 focus)
{
    const float beyond = 1.06f;
    const sa_vec2 open_side = {0.74f, 0.56f}, furthest = {0.42f, 0.2f}; /* shares of the screen */
    Box screen = ui->screen;
    float side = beyond * fmaxf(screen.width / arena->width, screen.height / arena->height);
    Box box = {0, 0, side * arena->width, side * arena->height};
    float covered = (1 + 1 / beyond) / 2;
    box.x = clamp(open_side.x * screen.width - focus.x * side, screen.width - covered * box.width,
                  furthest.x * screen.width);
    box.y = clamp(open_side.y * screen.height - focus.y * side,
                  screen.height - covered * box.height, furthest.y * screen.height);
    return (Camera){box, side};
}

/* Fades the picture out just above `bottom`, and hides all that is below. */
static void shade_below(const Ui *ui, float bottom)
{
    const int strips = 32;
    const float step = ceilf(0.3f * bottom / (float)strips);
    canvas_fill(ui->canvas, (Box){0, bottom, ui->screen.width, ui->screen.height},
                ui->theme->outside, 1);
    for (int i = 1; i <= strips; i++) {
        const float left = 1 - (float)i / (float)strips;
        canvas_fill(ui->canvas, (Box){0, bottom - (float)i * step, ui->screen.width, step},
                    ui->theme->outside, left * left);
    }
}

/* On a narrow screen the menu is as wide as the screen, so the game is shown above it. */
void demo_draw(Demo *demo, const Ui *frame)
{
    if (!demo->run) {
        canvas_fill(frame->canvas, frame->screen, frame->theme->ground, 1);
        return;
    }
    Ui ui = *frame;
    if (ui_is_narrow(frame))
        ui.screen.height = roundf(0.5f * ui.screen.height);
    Camera camera = following(&ui, demo->run->arena,
                              segment_at((Segment){demo->last_focus, demo->focus}, ui.blend));
    scene_draw(demo->scene, &ui, camera, demo->run->world);
    shade(&ui, camera.box);
    if (ui_is_narrow(frame))
        shade_below(frame, ui.screen.height);
}
