#include "render/screenshot.h"

#include <SDL_image.h>
#include <stdlib.h>

bool screenshot_make(const Canvas *canvas, Buffer *out, Problem *problem)
{
    int room = canvas->height * (canvas->width * 5 + 16) + 4096;
    void *png = malloc((size_t)room);
    SDL_RWops *memory = png ? SDL_RWFromMem(png, room) : NULL;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas->pixels, canvas->width, canvas->height, 32, canvas->width * (int)sizeof(Rgb),
        SDL_PIXELFORMAT_RGB888);
    bool made = memory && surface && IMG_SavePNG_RW(surface, memory, 0) == 0;
    if (made)
        buffer_add(out, png, (size_t)SDL_RWtell(memory));
    if (memory)
        SDL_RWclose(memory);
    SDL_FreeSurface(surface);
    free(png);
    return made || machine_failed(problem, "cannot make the screenshot: %s",
                                  png ? IMG_GetError() : "not enough memory");
}
