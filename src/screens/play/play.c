/* The game itself. */
#include <assert.h>
#include <stdlib.h>

#include "base/strings.h"
#include "run/run.h"
#include "screens/play/attempt.h"
#include "screens/play/coach.h"
#include "screens/play/hints.h"
#include "screens/play/inspector.h"
#include "screens/play/player_input.h"
#include "screens/play/race.h"
#include "screens/play/tutor.h"
#include "screens/screens.h"
#include "screens/unlocks.h"
#include "view/hud/overlay.h"
#include "view/hud/side_panel.h"
#include "view/notation.h"
#include "view/scene/scene.h"

enum {
    PRACTICE_NOTICE_TICKS = 4 * TICKS_PER_SECOND,
    /* In ticks from the end, the arena is cleared for the result. */
    CLEARING_FROM = 45,
    CLEARING_TICKS = 40
};

typedef struct {
    Screen screen;
    Scene *scene;
    LoopGallery *gallery;
    Camera camera; /* of the last frame, for the pointer */
    int hit_stop;  /* ticks left of the pause after a big hit */
    bool was_ranked;
    int practice_ticks; /* left, of saying that it no longer is */
    int ticks_over;     /* since the game ended */
    Coach coach;
    Tutor tutor;
    Rival rival;
    Attempt attempt;
    PlayerInput input;
    Actions actions; /* for the coming tick, while it waits for a bot or a brain */
    bool is_waiting;
    Inspector inspector;
    Screen *result; /* set aside while the player looks into the end; or NULL */
} Play;

/* Whether the player's hands have left the game. */
static bool is_interruption(const Game *game, const SDL_Event *event)
{
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    return change == SDL_WINDOWEVENT_MINIMIZED || change == SDL_WINDOWEVENT_HIDDEN ||
           (run_is_played_by_hand(game->run) && !game->hurried &&
            (change == SDL_WINDOWEVENT_FOCUS_LOST || event->type == SDL_CONTROLLERDEVICEREMOVED));
}

static void set_inspecting(Play *play, Game *game, bool on)
{
    game->inspecting = on;
    play->inspector.frozen = false;
    game->run->history.dense = on;
    if (on)
        game->run->practice = "the inspector was used";
}

static void clear_scene(Play *play, const Game *game)
{
    scene_clear(play->scene, game->run->world);
    play->hit_stop = 0;
}

static void switch_inspector(Play *play, Game *game)
{
    set_inspecting(play, game, !game->inspecting);
    if (play->result && run_return_to_ending(game->run)) {
        clear_scene(play, game);
        game_put_back(game, play->result);
        play->result = NULL;
    }
}

static void advance(Play *play, Game *game)
{
    const World *world = game->run->world;
    bool playing = world->state.outcome == OUTCOME_PLAYING;

    if (playing && game_speed(game) < 1)
        game->run->practice = "the speed was lowered";
    int wave = world->state.wave;
    if (!play->is_waiting) {
        play->actions = player_input_take(&play->input, game, play->camera);
        if (play->inspector.chosen)
            play->actions = inspector_tune(&play->inspector, world, play->actions);
    }
    play->is_waiting = !game_play_tick(game, play->actions);
    if (play->is_waiting)
        return;
    scene_tick(play->scene, world);
    gallery_tick(play->gallery, world);
    rival_tick(&play->rival, world);
    journal_tick(&game->journal, game->run);
    play->ticks_over = playing ? 0 : SDL_min(play->ticks_over + 1, CLEARING_FROM + CLEARING_TICKS);
    audio_tick(game->audio, world);
    if (tutor_suits(world))
        tutor_tick(&play->tutor, game);
    else
        coach_tick(&play->coach, world);
    play->screen.slowing = play->tutor.slowing;
    if (world->state.wave != wave || (playing && world->state.outcome == OUTCOME_WON))
        earning_note(game);
    play->practice_ticks -= play->practice_ticks > 0 && !game->inspecting;
    if (play->was_ranked && game->run->practice) {
        play->was_ranked = false;
        play->practice_ticks = PRACTICE_NOTICE_TICKS;
    }
    play->hit_stop = game->hurried ? 0 : effects_hit_stop(world);
    if (play->hit_stop > 0 && game->settings.values[SETTING_RUMBLE] && game->device == DEVICE_PAD)
        pads_rumble(&game->pads, (float)play->hit_stop / 4);
    if (!playing || world->state.outcome == OUTCOME_PLAYING)
        return;
    game_save_journal(game);
    play->inspector.frozen = play->screen.still = false;
    if (play->result) /* stepped all the way to the end that was being looked into */
        switch_inspector(play, game);
    if (game_top(game) == &play->screen)
        result_open(game, play->gallery);
}

void play_inspect(Game *game)
{
    assert(game->depth > 1 && game->screens[0]->is_play);
    Play *play = (Play *)game->screens[0];
    if (game->run->world->state.outcome == OUTCOME_PLAYING) {
        game_top(game)->closed = true;
    } else {
        screen_free(play->result);
        play->result = game_set_aside(game);
        run_keep_ending(game->run);
        inspector_go_before_end(&play->inspector, game->run);
        clear_scene(play, game);
    }
    set_inspecting(play, game, true);
    play->inspector.frozen = play->screen.still = true;
}

static void take_command(Play *play, Game *game, const SDL_Event *event)
{
    Command command = bindings_pressed(&game->settings.bindings, event);
    bool back_to_result = command == COMMAND_PAUSE && play->result && game->device != DEVICE_PAD;
    if (is_interruption(game, event) && game->inspecting) {
        play->inspector.frozen = true;
    } else if (command == COMMAND_INSPECT || back_to_result) {
        switch_inspector(play, game);
    } else if (command == COMMAND_PAUSE || is_interruption(game, event)) {
        play->inspector.frozen &= game->device != DEVICE_PAD; /* a pad goes on by Resume */
        pause_open(game);
    } else if (command == COMMAND_NEXT && game->run->arena->lesson[0]) {
        play_next_lesson(game);
    } else if (!lab_link_event(game, event, true) && !attempt_event(&play->attempt, game, event)) {
        controls_event(&game->controls, &game->settings.bindings, event);
    }
}

static void play_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Play *play = (Play *)screen;
    InspectorAnswer answer = game->inspecting
                                 ? inspector_event(&play->inspector, game, event, play->camera)
                                 : INSPECTOR_IGNORED;
    if (answer == INSPECTOR_IGNORED)
        take_command(play, game, event);
    else if (answer == INSPECTOR_STEP)
        advance(play, game);
    else if (answer == INSPECTOR_WENT_BACK)
        clear_scene(play, game);
    if (answer != INSPECTOR_IGNORED)
        controls_disown(&game->controls, event);
    screen->still = play->inspector.frozen;
}

static void play_tick(Screen *screen, Game *game)
{
    Play *play = (Play *)screen;
    screen_free(play->result); /* time runs again, so the player has taken another way */
    play->result = NULL;
    run_forget_ending(game->run);
    if (play->hit_stop > 0)
        play->hit_stop--;
    else if (game->inspecting ? inspector_lets_tick(&play->inspector)
                              : attempt_lets_tick(&play->attempt, game))
        advance(play, game);
}

static bool play_idle(Screen *screen, Game *game, double seconds)
{
    Play *play = (Play *)screen;
    bool went_back = inspector_rewind(&play->inspector, game->run);
    bool saved = !game->hurried && !game->run->setup.arena_text &&
                 watch_saw_save(&game->run->watch, game->run->path, seconds);
    if (went_back)
        clear_scene(play, game);
    if (saved)
        play_reload(game);
    return went_back || saved;
}

/* In the arena's top corner: that this is practice, or else what there is to beat. */
static void draw_standing(const Ui *ui, const Game *game, Box arena)
{
    const Run *run = game->run;
    Score score = game_score(game);
    Table table = scores_table(&game->scores, &score);
    sa_vec2 at = sa_vec(arena.x + arena.width - 16 * ui->unit, arena.y + 20 * ui->unit);
    Style style = ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT);
    if (run->setup.daily)
        ui_print(ui, polar(at, 180, 20 * ui->unit), style, "daily %s", score.difficulty);
    if (run->practice && run->arena->ranking != RANKING_NONE)
        ui_text(ui, at, style, "practice");
    else if (table.count > 0)
        ui_print(ui, at, style, "best %s",
                 (score.timed ? notation_time((int)table.first->value)
                              : number_grouped(table.first->value))
                     .text);
}

static void draw_practice_notice(const Ui *ui, const Run *run, Box arena)
{
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text, "Practice now: %s.\nThis run will not be ranked.", run->practice);
    ui_take(ui, &arena, 0.3f * arena.height / ui->unit);
    ui_paragraph(ui, &arena, ui_style(TEXT_LARGE, ui->theme->warning, ALIGN_CENTRE), text);
}

/* From 0 to 1, as a game that has ended makes way for its result. */
static float absence_of(const Play *play, const Game *game)
{
    float share = clamp((float)(play->ticks_over - CLEARING_FROM) / CLEARING_TICKS, 0, 1);
    if (game->run->setup.limited)
        return 1;
    if (play->scene->look.no_shake || look_strength(play->scene->look) == 0)
        return ceilf(share);
    return share * share * (3 - 2 * share);
}

static void play_draw(Screen *screen, Game *game, const Ui *ui)
{
    Play *play = (Play *)screen;
    const World *world = game->run->world;
    bool lesson = world->arena->lesson[0];
    Layout layout = lesson || game->inspecting ? side_panel_layout(ui, world->arena, true)
                                               : overlay_layout(ui, world->arena);
    Hints hints = play_hints(game);
    play->camera = layout.camera;
    Ui frame = *ui;
    frame.blend = play->hit_stop > 0 || game->inspecting ? 1 : ui->blend;
    play->scene->look = game_look(game);
    screen->hides_pointer = !game->inspecting && (arena_uses_pointer(world->arena) ||
                                                  !game->settings.values[SETTING_MOUSE]);
    screen->confines_pointer =
        !game->inspecting && run_is_played_by_hand(game->run) && !game->hurried &&
        (arena_uses_pointer(world->arena) || game->settings.values[SETTING_MOUSE]);
    bool has_ended = world->state.outcome != OUTCOME_PLAYING && game_top(game) != screen;
    play->scene->fade_out = has_ended && !game->inspecting ? absence_of(play, game) : 0;
    Ui over_arena = scene_draw(play->scene, &frame, layout.camera, world);
    offers_draw(&over_arena, layout.camera, world);
    if (!game->inspecting && !has_ended) {
        rival_draw(&play->rival, &over_arena, layout.camera, world);
        draw_standing(&over_arena, game, layout.camera.box);
        attempt_draw(&play->attempt, game, &over_arena, layout.camera);
        if (tutor_suits(world))
            tutor_draw(&play->tutor, game, &over_arena);
        else
            coach_draw(&play->coach, game, &over_arena);
        if (play->practice_ticks > 0 && game->run->practice)
            draw_practice_notice(&over_arena, game->run, layout.camera.box);
        if (!lesson && game_top(game) == screen)
            overlay_draw(&over_arena, layout, world, &hints);
        else if (!lesson)
            overlay_draw_figures(ui, layout, world);
    }

    if (game->inspecting && !lesson)
        overlay_draw_figures(ui, layout, world);
    if (game->inspecting)
        inspector_draw(&play->inspector, game, ui, layout,
                       player_input_peek(play->input, game, layout.camera), NULL);
    else if (lesson && play->scene->fade_out == 0)
        side_panel_draw_lesson(ui, layout, world, &hints);
}

static void play_free(Screen *screen)
{
    scene_destroy(((Play *)screen)->scene);
    free(((Play *)screen)->gallery);
    rival_free(&((Play *)screen)->rival);
    screen_free(((Play *)screen)->result);
}

void play_open(Game *game)
{
    assert(game->run && game->run->world);
    Play play = {{play_event, play_tick, play_draw, play_free, play_idle, .hides_pointer = true,
                  .is_play = true, .subject = SUBJECT_RUN},
                 .scene = scene_create(game->run->world, game->run->sheets, game_look(game)),
                 .gallery = calloc(1, sizeof(LoopGallery)),
                 .camera.scale = 1};
    if (!play.scene || !play.gallery) {
        play_free(&play.screen);
        problem_set(&game->failure, STATUS_MACHINE, "not enough memory for the picture");
        return;
    }

    earning_check(game);
    play.attempt = attempt_begin(game);
    if (play.attempt.waits && tutor_has_newcomer(game))
        play.tutor.tip = TIP_FLY;
    set_inspecting(&play, game, game->inspecting);
    play.rival = rival_find(game);
    game_begin_journal(game);
    play.was_ranked = !game->run->practice && game->run->arena->ranking != RANKING_NONE;
    if (!game_push(game, &play, sizeof play))
        play_free(&play.screen);
}
