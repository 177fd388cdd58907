/* The page's side of these calls is `Page` in web/game.d.ts. */
#include "platform/host.h"

#include <SDL.h>
#include <emscripten.h>

/* Without a picture, one frame follows another for this long. */
static const double MILLISECONDS_FLAT_OUT = 8;

/* The browser calls in with no context of ours. */
static struct {
    Program program;
    bool is_over;
    Buffer answer;
} page;

static void frame(void)
{
    double start = emscripten_get_now();
    double rest = 0;
    do
        page.is_over = !page.program.frame(page.program.context, &rest);
    while (!page.is_over && !SDL_WasInit(SDL_INIT_VIDEO) &&
           emscripten_get_now() < start + MILLISECONDS_FLAT_OUT);
    if (!page.is_over) {
        EM_ASM({ Module.page.queueSound(); });
        return;
    }
    emscripten_cancel_main_loop();
    int status = page.program.finish(page.program.context);
    EM_ASM({ Module.page.ended($0); }, status);
}

int host_run(Program program)
{
    page.program = program;
    emscripten_set_main_loop(frame, 0, true);
    return 0;
}

bool host_is_page(void)
{
    return true;
}

bool host_copy_text(const char *text)
{
    return EM_ASM_INT({ return Module.page.copy(UTF8ToString($0)); }, text);
}

bool host_hand_over(const char *path)
{
    return EM_ASM_INT({ return Module.page.save(UTF8ToString($0)); }, path);
}

/* The page calls these three. An answer is good until the next. */
EMSCRIPTEN_KEEPALIVE void page_open(const char *path);
EMSCRIPTEN_KEEPALIVE const char *page_describe(void);
EMSCRIPTEN_KEEPALIVE const char *page_check(const char *path);

void page_open(const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    if (SDL_PushEvent(&event) != 1)
        SDL_free(event.drop.file);
} /* NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the name */

const char *page_describe(void)
{
    buffer_free(&page.answer);
    if (page.program.describe && !page.is_over)
        page.program.describe(page.program.context, &page.answer);
    return buffer_text(&page.answer);
}

const char *page_check(const char *path)
{
    buffer_free(&page.answer);
    page.program.check(path, &page.answer);
    return buffer_text(&page.answer);
}
