#include "app/renderers.h"

const Picture *renderers_capture(Renderers *renderers, const Canvas *canvas)
{
    bool drawn = picture_resize(&renderers->picture, canvas->width, canvas->height) &&
                 cpu_renderer_draw(&renderers->cpu, canvas, renderers->picture, renderers->workers);
    return drawn ? &renderers->picture : NULL;
}

bool renderers_draw(Renderers *renderers, const Canvas *canvas, Problem *problem)
{
    Picture picture = window_pixels(renderers->window, canvas->width, canvas->height);
    if (!picture.pixels && picture_resize(&renderers->picture, canvas->width, canvas->height))
        picture = renderers->picture;
    if (!picture.pixels || !cpu_renderer_draw(&renderers->cpu, canvas, picture, renderers->workers))
        return machine_failed(problem, "not enough memory for a picture of %d by %d", canvas->width,
                              canvas->height);
    return window_send(renderers->window, &picture, renderers->workers, problem);
}

void renderers_close(Renderers *renderers)
{
    cpu_renderer_free(&renderers->cpu);
    picture_free(&renderers->picture);
}
