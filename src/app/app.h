/* An App is the running program, with or without a window. It is used like this:
 *
 *     app_open(&app, &options);
 *     while (app_frame(&app))
 *         sleep(app.rest);
 *     app_close(&app, &problem);
 *
 * No call waits, so whoever owns the loop can do the sleeping: see platform/host.h. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/governor.h"
#include "app/options.h"
#include "app/pacer.h"
#include "app/renderers.h"
#include "app/timings.h"
#include "app/window.h"
#include "replay/playback.h"
#include "replay/quiz_recording.h"
#include "screens/game.h"

typedef struct {
    const Options *options;
    Game game;
    InputFile input;
    Outputs outputs;
    QuizRecording quiz_recording; /* for --record, if the command line opens the lab */
    Workers *workers;
    bool started; /* app_open got as far as the first screen */

    Window window;
    Font *font;
    Canvas canvas;
    Renderers renderers;

    double (*clock)(void); /* returns the time in seconds; a test may replace it */
    Pacer pacer;
    int ticks_due; /* the ticks that the last frame wanted, and that have not been run */
    Governor governor;
    double last_shown; /* the clock's time when the last frame had been presented */
    double ticking;    /* the seconds spent on ticks since then */
    double next_race;  /* the clock's time before which renderers_race is not called again */
    /* Goes up for each frame that drops ticks, and down for each that does not. When it gets high,
     * the player is told that the machine is too slow. */
    int frames_behind;
    bool told_of_slowness;
    bool was_still;   /* nothing moved in the last frame */
    double last_idle; /* the clock's time when game_idle was last called */
    double rest;      /* the seconds to sleep before the next frame */

    long long frames;
    Timings tick_times, frame_times;
    GlCosts gpu_costs; /* for --bench: the most of each in any frame that was looked at */
} App;

/* Loads the arena, replay or script that the options name. Unless the task is --check, it then
 * opens the window and the first screen. If anything fails, app_frame does nothing and app_close
 * returns the problem. */
void app_open(App *app, const Options *options);

/* Runs one frame: handles the input events, runs the ticks that are due, and draws. Without a
 * window, it only runs one tick. Returns false when the program is over. */
bool app_frame(App *app);

/* Runs those of the last frame's ticks that were waiting for a bot or a brain, as far as it has
 * answered. Returns whether any are still waiting. A page calls it between frames. */
bool app_catch_up(App *app);

/* Writes the recording, the screenshot and the summary, and frees everything. */
bool app_close(App *app, Problem *problem);

#endif
