#include "app/quality.h"

/* A frame has come late if it follows the last one by more than this many times the time for one.
 */
static const double LATE_GAP = 1.25;

/* While the GPU is too slow, the CPU renderer is timed this often. */
static const double SECONDS_BETWEEN_RACES = 30;

static DetailLevel level_of(const App *app)
{
    const Options *options = app->options;
    return options->has_detail ? options->detail
                               : (DetailLevel)app->game.profile.settings.values[SETTING_DETAIL];
}

/* Whether the quality follows the machine's speed. A benchmark and a screenshot must not depend on
 * how busy the machine is. */
static bool adapts(const App *app)
{
    const Options *options = app->options;
    return level_of(app) == LEVEL_AUTO && !options->headless && !options->bench &&
           !options->screenshot;
}

RendererName quality_renderer(const App *app)
{
    const Options *options = app->options;
    return options->has_renderer
               ? options->renderer
               : (RendererName)app->game.profile.settings.values[SETTING_RENDERER];
}

Quality quality_choose(App *app)
{
    static const Quality FIXED[] = {
        [LEVEL_AUTO] = {1, DETAIL_FULL},         [LEVEL_FULL] = {1, DETAIL_FULL},
        [LEVEL_NO_BLOOM] = {1, DETAIL_NO_BLOOM}, [LEVEL_PLAIN] = {1, DETAIL_PLAIN},
        [LEVEL_HALF_SIZE] = {2, DETAIL_FULL},    [LEVEL_HALF_PLAIN] = {2, DETAIL_PLAIN},
    };
    Quality quality = FIXED[level_of(app)];
    if (adapts(app)) {
        SDL_Point size = window_size(&app->window);
        quality = governor_choose(&app->governor,
                                  (Monitor){size.x, size.y, window_refresh_rate(&app->window),
                                            app->renderers.gpu != NULL});
    }
    if (game_is_studied(&app->game))
        quality.shrink = 1;
    app->game.profile.detail = quality.detail;
    return quality;
}

/* Returns how long the GPU renderer took for a frame. The GPU works after its calls have returned,
 * so a slow one shows only as a long gap between frames. But a browser that is saving power leaves
 * long gaps too. So a gap counts only if the GPU was seen to be behind, or the flip waited for it.
 */
static double gpu_work(const App *app, FrameTimes times, double rate)
{
    const double gap = times.shown - app->last_shown - app->ticking;
    const bool waited = times.gpu_was_busy || times.shown - times.sent > 1 / rate;
    if (waited && gap > LATE_GAP / rate && !app->was_still)
        return gap;
    /* The processor's share does not depend on the picture's size. Once the look is as plain as it
     * gets, counting that share as late would only blur the picture for nothing. */
    const double work = times.sent - times.began;
    return app->game.profile.detail == DETAIL_PLAIN ? fmin(work, 0.8 / rate) : work;
}

void quality_note(App *app, FrameTimes times, double rate)
{
    if (!adapts(app) || game_is_studied(&app->game))
        return;
    const bool has_gpu = app->renderers.gpu != NULL;
    governor_note(&app->governor, times.sent,
                  has_gpu ? gpu_work(app, times, rate) : times.sent - times.began);
    if (!has_gpu || app->governor.overwork == 0 || times.shown < app->next_race)
        return;
    app->next_race = times.shown + SECONDS_BETWEEN_RACES;
    renderers_race(&app->renderers, &app->canvas, app->governor.overwork, app->clock,
                   &app->game.failure);
}
