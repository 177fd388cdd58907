/* The game itself. */
#include <stdlib.h>

#include "run/catalog.h"
#include "screens/coach.h"
#include "screens/play_hints.h"
#include "screens/screens.h"
#include "view/hud.h"
#include "view/scene.h"

typedef struct {
    Screen screen;
    Scene *scene;
    Camera camera; /* of the last frame, for the pointer */
    int stillness; /* ticks left of the pause after a big hit */
    Coach coach;
} Play;

static void play_event(Screen *screen, Game *game, const SDL_Event *event)
{
    (void)screen;
    bool minimised =
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    if (minimised || bindings_pressed(&game->bindings, event) == COMMAND_PAUSE)
        pause_open(game);
    else if (bindings_pressed(&game->bindings, event) == COMMAND_NEXT &&
             game->run->arena->lesson[0])
        play_next_lesson(game);
    else
        controls_event(&game->controls, &game->bindings, event);
}

static void play_tick(Screen *screen, Game *game)
{
    Play *play = (Play *)screen;
    const World *world = game->run->world;
    bool playing = world->state.outcome == OUTCOME_PLAYING;
    if (play->stillness > 0) {
        play->stillness--;
        return;
    }
    Actions actions = controls_take(&game->controls, &game->bindings);
    actions.pointer = camera_to_arena(play->camera, actions.pointer);
    /* A ship that does not use the pointer must not get another hash from a nudged mouse. */
    if (!arena_uses_pointer(world->arena))
        actions.held &= ~(1u << ACTION_POINTER | 1u << ACTION_CLICK);

    run_tick(game->run, actions);
    scene_tick(play->scene, world);
    audio_tick(game->audio, world);
    coach_tick(&play->coach, world);
    play->stillness = game->hurried ? 0 : effects_stillness(world);
    if (playing && world->state.outcome != OUTCOME_PLAYING)
        result_open(game);
}

static void play_draw(Screen *screen, Game *game, const Ui *ui)
{
    Play *play = (Play *)screen;
    const World *world = game->run->world;
    bool lesson = world->arena->lesson[0];
    Layout layout = hud_layout(ui, world->arena, lesson);
    Hints hints = play_hints(game);
    play->camera = layout.camera;
    Ui frame = *ui;
    frame.blend = play->stillness > 0 ? 1 : ui->blend;
    scene_draw(play->scene, &frame, layout.camera, world);
    coach_draw(&play->coach, game, ui);
    if (lesson)
        hud_draw_lesson(ui, layout, world, &hints);
    else
        hud_draw_overlay(ui, world, &hints);
}

static void play_free(Screen *screen)
{
    free(((Play *)screen)->scene);
}

void play_open(Game *game)
{
    Play play = {{play_event, play_tick, play_draw, play_free, .hides_pointer = true},
                 .scene = calloc(1, sizeof(Scene)),
                 .camera.scale = 1};
    if (!play.scene) {
        problem_set(&game->failure, STATUS_MACHINE, "not enough memory for the picture");
        return;
    }
    play.scene->sheets = game->run->sheets;
    if (!game_push(game, &play, sizeof play))
        free(play.scene);
}

void play_restart(Game *game)
{
    for (int i = 0; i < game->depth; i++)
        game->screens[i]->closed = true;
    if (run_start(game->run, &game->failure))
        play_open(game);
}

void play_arena(Game *game, const char *path)
{
    /* The overrides and the script were meant for the arena that the command line named. */
    RunSetup setup = game->run->setup;
    setup.overrides = (Overrides){0};
    setup.script = NULL;
    Run *run = run_open(path, setup, &game->failure);
    if (!run)
        return;
    run_close(game->run);
    game->run = run;
    play_restart(game);
}

void play_next_lesson(Game *game)
{
    Catalog catalog;
    Problem problem;
    const CatalogEntry *next = NULL;
    catalog_built_in(&catalog, &problem);
    for (int i = 0; i < catalog.count; i++) {
        const CatalogEntry *entry = &catalog.entries[i];
        if (entry->lesson && entry->order > game->run->arena->order) {
            next = entry;
            break;
        }
        next = !next && entry->lesson ? entry : next; /* after the last comes the first */
    }
    if (next)
        play_arena(game, next->path);
    catalog_free(&catalog);
}
