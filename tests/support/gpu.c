#include "support/gpu.h"

#include "app/window.h"
#include "render/gl/renderer.h"

static struct {
    Window window;
    GlRenderer *renderer;
    Picture picture;
} gpu;

void use_offscreen_display(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
}

static void open_gpu(void)
{
    Problem problem;
    use_offscreen_display();
    if (!window_open(&gpu.window, 64, 64, false, false, &problem) ||
        !window_prepare_for_gpu(&gpu.window, &problem)) {
        print_message("skipped: %s\n", problem.message);
        skip();
    }
    print_message("drawing with %s, as OpenGL%s\n", gpu.window.gl.name,
                  gpu.window.gl.is_es ? " ES" : "");
    gpu.renderer = must_exist(gl_renderer_open(&gpu.window.gl, &problem), &problem);
}

const Picture *gpu_picture_of(const Canvas *canvas)
{
    if (!gpu.renderer)
        open_gpu();
    assert_true(gl_renderer_draw(gpu.renderer, canvas));
    assert_true(gl_renderer_read(gpu.renderer, &gpu.picture));
    return &gpu.picture;
}
