/* The game itself. */
#include <stdlib.h>

#include "screens/coach.h"
#include "screens/hands.h"
#include "screens/play_hints.h"
#include "screens/screens.h"
#include "view/hud.h"
#include "view/readouts.h"
#include "view/scene.h"

typedef struct {
    Screen screen;
    Scene *scene;
    Camera camera; /* of the last frame, for the pointer */
    int stillness; /* ticks left of the pause after a big hit */
    Coach coach;
    Hands hands;
} Play;

/* Whether the player's hands have left the game. */
static bool is_interruption(const Game *game, const SDL_Event *event)
{
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    return change == SDL_WINDOWEVENT_MINIMIZED ||
           (run_is_played_by_hand(game->run) && !game->hurried &&
            (change == SDL_WINDOWEVENT_FOCUS_LOST || event->type == SDL_CONTROLLERDEVICEREMOVED));
}

static void play_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Command command = bindings_pressed(&game->settings.bindings, event);
    (void)screen;
    if (command == COMMAND_PAUSE || is_interruption(game, event))
        pause_open(game);
    else if (command == COMMAND_NEXT && game->run->arena->lesson[0])
        play_next_lesson(game);
    else
        controls_event(&game->controls, &game->settings.bindings, event);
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
    if (playing && game_speed(game) < 1)
        game->run->practice = "the speed was lowered";
    run_tick(game->run, hands_take(&play->hands, game, play->camera));
    scene_tick(play->scene, world);
    audio_tick(game->audio, world);
    coach_tick(&play->coach, world);
    play->stillness = game->hurried ? 0 : effects_stillness(world);
    if (play->stillness > 0 && game->settings.values[SETTING_RUMBLE] && game->device == DEVICE_PAD)
        pads_rumble(&game->pads, (float)play->stillness / 4);
    if (playing && world->state.outcome != OUTCOME_PLAYING)
        result_open(game);
}

/* In the arena's bottom corner: that this is practice, or else what there is to beat. */
static void draw_standing(const Ui *ui, const Game *game, Box arena)
{
    const Run *run = game->run;
    Score score = score_for(run->arena);
    Table table = scores_table(&game->scores, &score);
    sa_vec2 at =
        sa_vec(arena.x + arena.width - 16 * ui->unit, arena.y + arena.height - 14 * ui->unit);
    Style style = ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT);
    if (run->practice && run->arena->ranking != RANKING_NONE)
        ui_text(ui, at, style, "practice");
    else if (table.count > 0)
        ui_print(ui, at, style, "best %s",
                 (score.timed ? readout_time((int)table.first->value)
                              : number_grouped(table.first->value))
                     .text);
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
    play->scene->look = game_look(game);
    screen->hides_pointer =
        arena_uses_pointer(world->arena) || !game->settings.values[SETTING_MOUSE];
    scene_draw(play->scene, &frame, layout.camera, world);
    draw_standing(ui, game, lesson ? layout.camera.box : ui->screen);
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
    play.scene->look = game_look(game);
    if (!game_push(game, &play, sizeof play))
        free(play.scene);
}
