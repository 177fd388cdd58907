#include "app/renderers.h"

#include "base/strings.h"
#include "render/gl/check.h"

enum {
    MOST_GPU_FAILURES = 3, /* After more failures than this, the GPU is not set up again. */
    RACE_FRAMES = 3
};

/* A frame of the CPU renderer is reckoned at this many times its drawing, to allow for the copy to
 * the window. */
static const double WITH_SHOWING = 1.5;

/* ---- Choosing ---- */

static void close_gpu(Renderers *renderers)
{
    gl_renderer_close(renderers->gpu);
    renderers->gpu = NULL;
}

static bool open_gpu(Renderers *renderers, Problem *why_not)
{
    const bool is_careful = renderers->wanted == RENDERER_AUTO;
    const GlContext *context = &renderers->window->gl;
    if (is_careful && window_must_avoid_opengl())
        return machine_failed(why_not, "SDL_RENDER_DRIVER is software");
    if (!renderers->prepare_gpu(renderers->window, why_not))
        return false;
    if (is_careful && opengl_is_software(context->name))
        return machine_failed(why_not, "%s is not real hardware", context->name);
    renderers->gpu = gl_renderer_open(context, why_not);
    if (renderers->gpu && is_careful && !gl_renderer_check(renderers->gpu)) {
        close_gpu(renderers);
        return machine_failed(why_not, "it draws the test card wrongly");
    }
    return renderers->gpu != NULL;
}

static bool use_cpu(Renderers *renderers, Problem *problem)
{
    close_gpu(renderers);
    if (!window_prepare_for_cpu(renderers->window, problem))
        return false;
    window_show(renderers->window);
    return true;
}

static void tell_of_cpu(const Renderers *renderers, const char *reason)
{
    char notice[NOTICE_SIZE] = "";
    str_append(notice, sizeof notice, "The processor is drawing instead of the GPU: %s.", reason);
    notices_add(renderers->notices, notice);
}

bool renderers_open(Renderers *renderers, RendererName wanted, bool insists, Problem *problem)
{
    Problem why_not;
    close_gpu(renderers);
    renderers->wanted = wanted;
    renderers->awaits_gpu = false;
    if (wanted != RENDERER_CPU && open_gpu(renderers, &why_not)) {
        window_show(renderers->window);
        return true;
    }
    if (wanted == RENDERER_GPU && insists)
        return machine_failed(problem, "cannot draw with the GPU: %s; try --renderer cpu",
                              why_not.message);
    if (wanted == RENDERER_GPU)
        tell_of_cpu(renderers, why_not.message);
    return use_cpu(renderers, problem);
}

void renderers_close(Renderers *renderers)
{
    close_gpu(renderers);
    cpu_renderer_free(&renderers->cpu);
    picture_free(&renderers->picture);
}

static bool recover(Renderers *renderers, Problem *problem)
{
    if (++renderers->gpu_failures > MOST_GPU_FAILURES) {
        tell_of_cpu(renderers, "the GPU keeps failing");
        return use_cpu(renderers, problem);
    }
    if (!opengl_is_lost())
        return renderers_open(renderers, renderers->wanted, false, problem);
    renderers->awaits_gpu = true;
    return use_cpu(renderers, problem);
}

bool renderers_update(Renderers *renderers, RendererName wanted, bool *changed, Problem *problem)
{
    const bool is_lost = renderers->gpu && opengl_is_lost();
    const bool is_back = renderers->awaits_gpu && !opengl_is_lost();
    if (!is_lost && !is_back && wanted == renderers->wanted)
        return true;
    *changed = true;
    return is_lost ? recover(renderers, problem)
                   : renderers_open(renderers, wanted, false, problem);
}

/* ---- Drawing ---- */

static bool draw_in_memory(Renderers *renderers, const Canvas *canvas)
{
    return picture_resize(&renderers->picture, canvas->width, canvas->height) &&
           cpu_renderer_draw(&renderers->cpu, canvas, renderers->picture, renderers->workers);
}

static bool draw_with_cpu(Renderers *renderers, const Canvas *canvas, Problem *problem)
{
    const Picture own = window_pixels(renderers->window, canvas->width, canvas->height);
    if (own.pixels ? !cpu_renderer_draw(&renderers->cpu, canvas, own, renderers->workers)
                   : !draw_in_memory(renderers, canvas))
        return machine_failed(problem, "not enough memory for a picture of %d by %d", canvas->width,
                              canvas->height);
    return window_send(renderers->window, own.pixels ? &own : &renderers->picture,
                       renderers->workers, problem);
}

bool renderers_draw(Renderers *renderers, const Canvas *canvas, Problem *problem)
{
    while (renderers->gpu && !gl_renderer_draw(renderers->gpu, canvas))
        if (!recover(renderers, problem))
            return false;
    if (!renderers->gpu)
        return draw_with_cpu(renderers, canvas, problem);
    const SDL_Point size =
        opengl_fit(renderers->window->window, (SDL_Point){canvas->width, canvas->height});
    gl_renderer_present(renderers->gpu, size.x, size.y);
    return true;
}

const Picture *renderers_capture(Renderers *renderers, const Canvas *canvas)
{
    const bool drawn = renderers->gpu ? gl_renderer_draw(renderers->gpu, canvas) &&
                                            gl_renderer_read(renderers->gpu, &renderers->picture)
                                      : draw_in_memory(renderers, canvas);
    return drawn ? &renderers->picture : NULL;
}

/* The first frame is slow, because it touches new memory. So the best of a few counts. */
bool renderers_race(Renderers *renderers, const Canvas *canvas, double gpu_seconds,
                    double (*clock)(void), Problem *problem)
{
    for (int i = 0; renderers->gpu && renderers->wanted == RENDERER_AUTO && i < RACE_FRAMES; i++) {
        const double start = clock();
        if (draw_in_memory(renderers, canvas) && WITH_SHOWING * (clock() - start) < gpu_seconds)
            return use_cpu(renderers, problem);
    }
    return true;
}
