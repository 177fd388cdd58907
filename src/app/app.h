/* One run of the program, with a window or without. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"
#include "app/timings.h"
#include "app/window.h"
#include "screens/game.h"

typedef struct {
    const Options *options;
    Game game;
    Script *script;
    Output trace, screenshot, record;

    Window window;
    Font *font;
    Canvas canvas;

    double last_idle; /* a time */
    long long frames;
    Timings tick_times, frame_times;
} App;

/* Plays, or checks, what the options name. */
bool app_run(const Options *options, Problem *problem);

/* Both run until the game is over. A failure is left in the game. */
void loop_windowed(App *app);
void loop_headless(App *app);

#endif
