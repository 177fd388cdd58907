#include "platform/host.h"

int host_run(Program program)
{
    for (double rest = 0; program.frame(program.context, &rest);)
        if (rest > 0)
            SDL_Delay((Uint32)(1000 * rest));
    return program.finish(program.context);
}

bool host_is_touched(void)
{
    return false;
}

bool host_is_page(void)
{
    return false;
}

/* Compares two texts. Carriage returns are ignored, because the clipboard of Windows adds one to
 * each line. */
static bool is_same_text(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += *a == '\r';
        b += *b == '\r';
        if (*a != *b || !*a)
            return *a == *b;
    }
}

/* Under X11, SDL reports success even if another program has kept the clipboard. So the text is
 * read back. */
CopyResult host_copy(const char *text)
{
    if (SDL_SetClipboardText(text) != 0)
        return COPY_REFUSED;
    char *held = SDL_GetClipboardText();
    bool arrived = held && is_same_text(held, text);
    SDL_free(held);
    return arrived ? COPY_DONE : COPY_REFUSED;
}

void host_download(const char *path)
{
    (void)path;
}

bool host_hides_key(void)
{
    return false;
}

void host_ask_text(const char *question, const char *text)
{
    (void)question;
    (void)text;
}

void host_edit_arena(const char *path)
{
    (void)path;
}

void host_show_files(void)
{
}

/* NOLINTNEXTLINE(readability-non-const-parameter): a page writes to it */
void host_reword(char *message, size_t size)
{
    (void)message;
    (void)size;
}
