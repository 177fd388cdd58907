/* Plays a step of the tutorial without a window, and saves a picture:
 *
 *     camera FILE.png EVERY [TICKS KEYS]...
 *
 * KEYS are SDL's names joined by +, such as Up+Left. Every EVERY ticks a faint copy of the frame is
 * kept, as in a long exposure; 0 keeps none. */
#include "step.h"

#include <SDL_image.h>

enum {
    READOUTS_HEIGHT = 30,
    FAINTNESS = 2
};

static void hold(Uint8 *keys, char *names)
{
    memset(keys, 0, SDL_NUM_SCANCODES);
    for (const char *name = strtok(names, "+"); name; name = strtok(NULL, "+"))
        keys[SDL_GetScancodeFromName(name)] = 1;
}

/* Below the readouts, lightens one picture with a share of another. */
static void expose(SDL_Surface *film, const SDL_Surface *frame, int divisor)
{
    Uint8 *to = film->pixels;
    const Uint8 *from = frame->pixels;
    for (int i = READOUTS_HEIGHT * film->pitch; i < HEIGHT * film->pitch; i++)
        to[i] = (Uint8)SDL_max(to[i], from[i] / divisor);
}

int main(int argc, char **argv)
{
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Surface *film =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(frame);
    if (argc < 3 || !frame || !film || !renderer) {
        fprintf(stderr, "usage: camera FILE.png EVERY [TICKS KEYS]... %s\n", SDL_GetError());
        return 2;
    }
    Game game = new_game();
    Uint8 keys[SDL_NUM_SCANCODES];
    int every = SDL_atoi(argv[2]), ticks = 0;
    for (int i = 3; i + 1 < argc; i += 2) {
        hold(keys, argv[i + 1]);
        for (int left = SDL_atoi(argv[i]); left > 0; left--, ticks++) {
            if (every > 0 && ticks % every == 0) {
                draw(renderer, &game);
                expose(film, frame, FAINTNESS);
            }
            tick(&game, keys);
        }
    }
    draw(renderer, &game);
    expose(frame, film, 1);
    return IMG_SavePNG(frame, argv[1]) == 0 ? 0 : 1;
}
