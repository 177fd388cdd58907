#include "screens/game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/host.h"
#include "screens/screens.h"

static const double SECONDS_FOR_A_BOT = 0.016; /* then events are looked at, and a frame is drawn */

void game_put_back(Game *game, Screen *screen)
{
    assert(game->depth < MAX_SCREENS);
    game->screens[game->depth++] = screen;
    game->controls.tapped.held = 0;
    game->screen_changes++;
    audio_sample_music(game->audio, false);
}

Screen *game_set_aside(Game *game)
{
    assert(game->depth > 0);
    game->screen_changes++;
    return game->screens[--game->depth];
}

void screen_free(Screen *screen)
{
    if (screen && screen->free)
        screen->free(screen);
    free(screen);
}

void *game_push(Game *game, const void *screen, size_t size)
{
    Screen *copy = game->depth < MAX_SCREENS ? malloc(size) : NULL;
    if (!copy) {
        problem_set(&game->failure, STATUS_MACHINE, "not enough memory for the screen");
        return NULL;
    }
    game_put_back(game, memcpy(copy, screen, size));
    return copy;
}

Screen *game_top(const Game *game)
{
    return game->depth > 0 ? game->screens[game->depth - 1] : NULL;
}

/* Screens are freed here, between calls, so that one may close itself or another. */
static void remove_closed(Game *game)
{
    int kept = 0;
    for (int i = 0; i < game->depth; i++) {
        Screen *screen = game->screens[i];
        if (!screen->closed) {
            game->screens[kept++] = screen;
            continue;
        }
        screen_free(screen);
        game->screen_changes++;
    }
    game->depth = kept;
}

void game_close_all(Game *game)
{
    for (int i = 0; i < game->depth; i++)
        game->screens[i]->closed = true;
    notices_pin(&game->notices, "");
}

void game_quit(Game *game)
{
    game->quit = !host_is_page();
}

static bool asks_for_fullscreen(const Game *game, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    /* A key that could be meant as a letter, or as a move in a menu, is left to the screen. */
    bool typeable = stroke.device == DEVICE_PAD ||
                    (stroke.code < SDL_SCANCODE_F1 && !(event->key.keysym.mod & KMOD_ALT));
    bool for_menus = controls_nav(&(Bindings){0}, event) != NAV_NONE && !game_top(game)->is_play;
    return bindings_pressed(&game->settings.bindings, event) == COMMAND_FULLSCREEN &&
           !(typeable && (game_top(game)->takes_all_keys || for_menus));
}

/* A pad at rest reports without end. Only the inspector shows what a stick would do. */
static bool is_noise(Game *game, const SDL_Event *event)
{
    if (event->type != SDL_CONTROLLERAXISMOTION)
        return (event->type >= SDL_JOYAXISMOTION && event->type < SDL_CONTROLLERAXISMOTION) ||
               (event->type > SDL_CONTROLLERDEVICEREMAPPED && event->type < SDL_FINGERDOWN);
    sa_vec2 before = game->stick;
    game->stick = game_stick(game);
    return !game->inspecting || sa_distance(before, game->stick) == 0;
}

static bool take_event(Game *game, SDL_Event event)
{
    unsigned screen_changes = game->screen_changes;
    pads_event(&game->pads, &event);
    controls_follow(&game->controls, &event);
    if (stroke_of(&event).down || event.type == SDL_MOUSEBUTTONDOWN)
        game->device = stroke_of(&event).device;

    if (event.type == SDL_QUIT || game_is_over(game))
        game->quit = true;
    else if (event.type == SDL_AUDIODEVICEREMOVED && !event.adevice.iscapture)
        audio_lose_device(game->audio);
    else if (event.type == SDL_DROPFILE)
        play_file(game, event.drop.file);
    else if (asks_for_fullscreen(game, &event))
        game_switch_fullscreen(game);
    else
        game_top(game)->event(game_top(game), game, &event);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
        SDL_free(event.drop.file);
    remove_closed(game);
    if (game->screen_changes != screen_changes)
        controls_disown(&game->controls, &event);
    return !is_noise(game, &event);
}

bool game_event(Game *game, SDL_Event event)
{
    if (stroke_of(&event).down || event.type == SDL_MOUSEBUTTONDOWN)
        game->fingers.in_use = false;
    if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION || game_is_over(game))
        return take_event(game, event);
    FingerEvents events = fingers_take(game, &event.tfinger);
    game->fingers.in_use = true;
    for (int i = 0; i < events.count; i++)
        take_event(game, events.list[i]);
    return true;
}

/* Time passes for the top screen, and for those under it down to the first that is still. */
void game_tick(Game *game)
{
    for (int i = game->depth - 1; i >= 0; i--) {
        Screen *screen = game->screens[i];
        if (screen->still || game_is_over(game))
            break;
        if (screen->tick)
            screen->tick(screen, game);
    }
    remove_closed(game);
}

bool game_idle(Game *game, double seconds)
{
    audio_seek_device(game->audio, seconds);
    bool changed = notices_age(&game->notices, seconds);
    for (int i = game->depth - 1; i >= 0; i--)
        if (game->screens[i]->idle)
            changed |= game->screens[i]->idle(game->screens[i], game, seconds);
    remove_closed(game);
    return changed;
}

void game_draw(Game *game, const Ui *ui)
{
    Ui themed = game_ui(game, ui);
    themed.caps = &game->fingers.caps;
    for (int i = 0; i < game->depth; i++) {
        themed.caps->count = 0; /* only the top screen's can be pressed */
        game->screens[i]->draw(game->screens[i], game, &themed);
    }
    fingers_draw(game, ui);
    Problem warning;
    if (font_tell_of_missing(ui->font, &warning))
        notices_add(&game->notices, warning.message);
    notices_draw(&game->notices, &themed);
}

bool game_play_tick(Game *game, Actions actions)
{
    bool ready = run_is_ready(game->run, actions, SECONDS_FOR_A_BOT, &game->failure);
    if (ready)
        run_tick(game->run, actions);
    for (Problem notice; run_next_notice(game->run, &notice);) {
        fprintf(stderr, "shortarc: %s\n", notice.message);
        char *second_sentence = strstr(notice.message, ". "); /* more would hide the arena */
        if (second_sentence)
            *second_sentence = '\0';
        notices_show(&game->notices, notice.message);
    }
    return ready;
}

bool game_is_still(const Game *game)
{
    for (int i = game->depth - 1; i >= 0; i--) {
        if (game->screens[i]->still)
            return true;
        if (game->screens[i]->tick)
            return false;
    }
    return true;
}

bool game_is_studied(const Game *game)
{
    if (game_is_still(game))
        return true;
    return game_top(game)->is_diagram || (game->inspecting && game_top(game)->is_play);
}

bool game_is_over(const Game *game)
{
    return game->quit || game->depth == 0 || game->failure.status != STATUS_DONE ||
           (game->run && run_is_finished(game->run));
}

void game_free(Game *game)
{
    game_close_all(game);
    remove_closed(game);
    scores_free(&game->scores);
    pads_close(&game->pads);
    journal_end(&game->journal);
    run_close(game->run);
    replay_free(game->replay);
    audio_close(game->audio);
}

KeyName game_key(const Game *game, Command command)
{
    int code = game->settings.bindings.codes[game->device][command][0];
    if (command == COMMAND_PAUSE && code == bindings_default().codes[game->device][command][0])
        code = game->device == DEVICE_PAD ? BUTTON(START) : SDL_SCANCODE_ESCAPE;
    return binding_name(game->device, code);
}
