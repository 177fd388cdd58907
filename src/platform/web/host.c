/* Joins the game to the page's script. web/game.d.ts declares both directions: `Page` has the
 * functions that are called from here, and `Game` has the page_ functions that are defined here. */
#include "platform/host.h"

#include <emscripten.h>

/* With --headless, frames follow each other for this long before the browser gets a turn. */
static const double MILLISECONDS_FLAT_OUT = 50;

/* A frame is put off for up to this long while the last frame's ticks wait for a learner's code.
 * Otherwise, on a machine where frames take all the time, there would be one tick in each. */
static const double MILLISECONDS_FOR_ANSWERS = 50;

/* This is global because the browser's calls carry no pointer of ours. */
static struct {
    Program program;
    bool is_over;
    double next_frame; /* When the next frame is due, in milliseconds on the browser's clock. */
    double put_off_at; /* When that frame was first put off, or 0 if it has not been. */
    Buffer answer;     /* The text that was last returned to the script. */
} page;

static void run_frames(double start)
{
    double rest = 0;
    do
        page.is_over = !page.program.frame(page.program.context, &rest);
    while (!page.is_over && !SDL_WasInit(SDL_INIT_VIDEO) &&
           emscripten_get_now() < start + MILLISECONDS_FLAT_OUT);
    page.next_frame = emscripten_get_now() + 1000 * rest;
    page.put_off_at = 0;
}

static bool leaves_time_for_answers(double now)
{
    if (page.put_off_at == 0)
        page.put_off_at = now;
    return now < page.put_off_at + MILLISECONDS_FOR_ANSWERS && !page.is_over &&
           page.program.catch_up(page.program.context);
}

/* The browser calls this at each refresh of the screen. A page cannot sleep, so a frame runs at the
 * refresh that is nearest to its time, and the other refreshes are skipped. */
static void refresh(void)
{
    double start = emscripten_get_now();
    double half_a_refresh = 500 / EM_ASM_DOUBLE({ return Module.page.refreshRate(); });
    if (start + half_a_refresh >= page.next_frame && !leaves_time_for_answers(start))
        run_frames(start);
    if (!page.is_over) {
        EM_ASM({ Module.page.refreshed($0, $1); }, start, emscripten_get_now());
        return;
    }
    emscripten_cancel_main_loop();
    int status = page.program.finish(page.program.context);
    EM_ASM({ Module.page.ended($0); }, status);
}

int host_run(Program program)
{
    page.program = program;
    emscripten_set_main_loop(refresh, 0, true);
    return 0;
}

bool host_is_touched(void)
{
    return EM_ASM_INT({ return Module.page.isTouched(); });
}

bool host_is_page(void)
{
    return true;
}

CopyResult host_copy(const char *text)
{
    EM_ASM({ Module.page.copy(UTF8ToString($0)); }, text);
    return COPY_ASKED;
}

void host_download(const char *path)
{
    EM_ASM({ Module.page.save(UTF8ToString($0)); }, path);
}

bool host_hides_key(void)
{
    return EM_ASM_INT({ return Module.page.hidesKey(); });
}

void host_ask_text(const char *question, const char *text)
{
    EM_ASM({ Module.page.askText(UTF8ToString($0), UTF8ToString($1)); }, question, text);
}

/* The editor calls back into the game, so it waits until this frame is over. */
void host_edit_arena(const char *path)
{
    EM_ASM({ Promise.resolve(UTF8ToString($0)).then(Module.page.edit); }, path);
}

void host_show_files(void)
{
    EM_ASM({ Promise.resolve().then(Module.page.showFiles); });
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the script writes to it */
void host_reword(char *message, size_t size)
{
    EM_ASM({ stringToUTF8(Module.page.reword(UTF8ToString($0)), $0, $1); }, message, size);
}

/* ---- Files and descriptions. A returned text is valid until the next of these calls. ---- */

EMSCRIPTEN_KEEPALIVE void page_open(const char *path);
EMSCRIPTEN_KEEPALIVE void page_answer(const char *text);
EMSCRIPTEN_KEEPALIVE const char *page_describe(void);
EMSCRIPTEN_KEEPALIVE const char *page_paper(void);
EMSCRIPTEN_KEEPALIVE const char *page_check(const char *path);
EMSCRIPTEN_KEEPALIVE const char *page_read_arena(const char *path);
EMSCRIPTEN_KEEPALIVE const char *page_is_hand_in(const char *path);
EMSCRIPTEN_KEEPALIVE const char *page_keys(void);

static void drop(Uint32 type, const char *text)
{
    char *text_copy = SDL_strdup(text);
    SDL_Event event = {.drop = {.type = type, .file = text_copy}};
    if (SDL_PushEvent(&event) != 1)
        SDL_free(text_copy);
} /* NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the text */

void page_open(const char *path)
{
    drop(SDL_DROPFILE, path);
}

void page_answer(const char *text)
{
    drop(SDL_DROPTEXT, text);
}

const char *page_describe(void)
{
    buffer_free(&page.answer);
    if (page.program.describe && !page.is_over)
        page.program.describe(page.program.context, &page.answer);
    return buffer_text(&page.answer);
}

const char *page_paper(void)
{
    buffer_free(&page.answer);
    if (page.program.describe_paper && !page.is_over)
        page.program.describe_paper(page.program.context, &page.answer);
    return buffer_text(&page.answer);
}

const char *page_check(const char *path)
{
    buffer_free(&page.answer);
    page.program.check(path, &page.answer);
    return buffer_text(&page.answer);
}

const char *page_read_arena(const char *path)
{
    buffer_free(&page.answer);
    page.program.read_arena(path, &page.answer);
    return buffer_text(&page.answer);
}

const char *page_is_hand_in(const char *path)
{
    return page.program.is_hand_in(path) ? "yes" : "";
}

const char *page_keys(void)
{
    buffer_free(&page.answer);
    page.program.list_keys(&page.answer);
    return buffer_text(&page.answer);
}

/* ---- A learner's code. web/code calls these. ---- */

EMSCRIPTEN_KEEPALIVE bool page_run_code(const char *kind, const char *path);
EMSCRIPTEN_KEEPALIVE void page_hand_in(void);
EMSCRIPTEN_KEEPALIVE void page_catch_up(void);

bool page_run_code(const char *kind, const char *path)
{
    return !page.is_over && page.program.run_code(page.program.context, kind, path);
}

void page_hand_in(void)
{
    if (!page.is_over)
        page.program.hand_in(page.program.context);
}

void page_catch_up(void)
{
    if (!page.is_over)
        page.program.catch_up(page.program.context);
}

/* ---- Input that SDL's browser driver gets wrong or leaves out. web/input.js calls these. ---- */

EMSCRIPTEN_KEEPALIVE void page_set_modifiers(bool shift, bool ctrl, bool alt, bool meta);
EMSCRIPTEN_KEEPALIVE bool page_keep_key(void);
EMSCRIPTEN_KEEPALIVE void page_release_keys(void);
EMSCRIPTEN_KEEPALIVE bool page_side_button(int button, bool down);
EMSCRIPTEN_KEEPALIVE void page_paste(const char *text);
EMSCRIPTEN_KEEPALIVE void page_cancel_touch(int finger);
EMSCRIPTEN_KEEPALIVE void page_pause(void);
EMSCRIPTEN_KEEPALIVE void page_go_back(void);

static bool is_used(const SDL_Event *press)
{
    return page.program.uses_press && !page.is_over &&
           page.program.uses_press(page.program.context, press);
}

/* SDL knows only of the modifier keys that went down while the canvas had the focus. */
void page_set_modifiers(bool shift, bool ctrl, bool alt, bool meta)
{
    SDL_SetModState((SDL_Keymod)((shift ? KMOD_LSHIFT : 0) | (ctrl ? KMOD_LCTRL : 0) |
                                 (alt ? KMOD_LALT : 0) | (meta ? KMOD_LGUI : 0)));
}

static int SDLCALL keep_if_used(void *last_was_used, SDL_Event *event)
{
    return event->type != SDL_KEYDOWN || (*(bool *)last_was_used = is_used(event));
}

/* Call it after giving SDL a key press. Returns whether the game uses that press. If it does not,
 * the press is removed from SDL's queue, so that Ctrl+R does not also act as R. */
bool page_keep_key(void)
{
    bool last_was_used = false;
    SDL_FilterEvents(keep_if_used, &last_was_used);
    return last_was_used;
}

void page_release_keys(void)
{
    if (SDL_WasInit(SDL_INIT_VIDEO))
        SDL_ResetKeyboard();
}

/* Passes on mouse button 4 or 5. Returns false for a press that the game does not use. */
bool page_side_button(int button, bool down)
{
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = (Uint8)button}};
    return (!down || is_used(&event)) && SDL_PushEvent(&event) == 1;
}

/* A browser gives the clipboard's text only in a paste event. This puts that text on SDL's own
 * clipboard and presses Ctrl+V, so the game pastes as it does on a desktop. The frame runs at once,
 * because page_keep_key would take the press out of the queue. */
void page_paste(const char *text)
{
    if (page.is_over || !SDL_IsTextInputActive())
        return;
    SDL_SetClipboardText(text);
    SDL_Keysym ctrl_v = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = ctrl_v}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = ctrl_v}});
    run_frames(emscripten_get_now());
}

/* Call it before SDL sees the cancelled touch, which SDL reports as an ordinary lift. */
void page_cancel_touch(int finger)
{
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = SDL_FINGERUP,
                                           .fingerId = finger,
                                           .pressure = PRESSURE_OF_CANCELLED_TOUCH}});
}

/* Presses Esc, on behalf of a phone's Back button. */
void page_go_back(void)
{
    const SDL_Keysym back = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_AC_BACK};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = back}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = back}});
}

/* Pauses a game that is in play, in the way that hiding its window does. A tab that is hidden or
 * closing gets no more frames, so this runs one frame to pause and save. */
void page_pause(void)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_HIDDEN}});
    if (page.program.frame && !page.is_over)
        run_frames(emscripten_get_now());
}
