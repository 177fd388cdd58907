#include "screens/game.h"

#include <stdlib.h>
#include <string.h>

void *game_push(Game *game, const void *screen, size_t size)
{
    Screen *copy = game->depth < MOST_SCREENS ? malloc(size) : NULL;
    if (!copy) {
        problem_set(&game->failure, STATUS_MACHINE, "not enough memory for the screen");
        return NULL;
    }
    game->screens[game->depth++] = memcpy(copy, screen, size);
    controls_release(&game->controls);
    audio_hush(game->audio);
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
        if (screen->free)
            screen->free(screen);
        free(screen);
        controls_release(&game->controls);
    }
    game->depth = kept;
}

void game_event(Game *game, const SDL_Event *event)
{
    if (event->type == SDL_QUIT)
        game->quit = true;
    else if (bindings_pressed(&game->bindings, event) == COMMAND_FULLSCREEN)
        game->fullscreen = !game->fullscreen;
    else if (!game_is_over(game))
        game_top(game)->event(game_top(game), game, event);
    remove_closed(game);
}

void game_tick(Game *game)
{
    for (int i = game->depth - 1; i >= 0 && !game->screens[i]->still && !game_is_over(game); i--)
        if (game->screens[i]->tick)
            game->screens[i]->tick(game->screens[i], game);
    remove_closed(game);
}

void game_draw(Game *game, const Ui *ui)
{
    for (int i = 0; i < game->depth; i++)
        game->screens[i]->draw(game->screens[i], game, ui);
}

bool game_is_over(const Game *game)
{
    return game->quit || game->depth == 0 || game->failure.status != STATUS_DONE ||
           (game->run && run_is_finished(game->run));
}

void game_free(Game *game)
{
    for (int i = 0; i < game->depth; i++)
        game->screens[i]->closed = true;
    remove_closed(game);
    run_close(game->run);
    audio_close(game->audio);
}

KeyName game_key(const Game *game, Command command)
{
    return key_name(game->bindings.keys[command][0]);
}
