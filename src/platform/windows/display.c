#include "platform/display.h"

#include "platform/windows/system.h"

bool display_start(Problem *problem)
{
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return machine_failed(problem,
                              "no display (%s); to run without one, use --headless --ticks N",
                              SDL_GetError());
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* If this fails, the game runs without pads. */
    return true;
}

/* The desktop's compositor shows a window's surface without tearing, whatever the graphics driver.
 */
SDL_Renderer *display_renderer(SDL_Window *window, bool vsync)
{
    (void)window;
    (void)vsync;
    return NULL;
}

void display_show_failure(const char *message, int status)
{
    (void)status;
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxA(NULL, message, "Shortest Arc", MB_ICONERROR);
}
