/* The font that the game carries and, for other scripts, those that come with Windows. */
#include "platform/fonts.h"

#include <SDL.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/files.h"
#include "platform/windows/system.h"

bool fonts_find_main(FontFile *file)
{
    char *folder = SDL_GetBasePath();
    *file = (FontFile){0};
    str_append(file->path, sizeof file->path, "%sassets/font.ttf", folder ? folder : "");
    SDL_free(folder);
    return path_exists(file->path);
}

bool fonts_find_for(const char *text, FontFile *file)
{
    static const struct {
        uint32_t first, last;
        const char *name;
    } SCRIPTS[] = {{0x0900, 0x0dff, "Nirmala.ttf"},  {0x0e00, 0x0eff, "LeelawUI.ttf"},
                   {0x2190, 0x2bff, "seguisym.ttf"}, {0x2e80, 0x9fff, "msyh.ttc"},
                   {0xac00, 0xd7ff, "malgun.ttf"},   {0, UINT32_MAX, "segoeui.ttf"}};
    uint32_t code = utf8_next(&text);
    int script = 0;
    while (code < SCRIPTS[script].first || code > SCRIPTS[script].last)
        script++;
    *file = (FontFile){0};
    GetWindowsDirectoryA(file->path, sizeof file->path);
    str_append(file->path, sizeof file->path, "/Fonts/%s", SCRIPTS[script].name);
    return path_exists(file->path) || fonts_find_main(file);
}

void fonts_finish(void)
{
}
