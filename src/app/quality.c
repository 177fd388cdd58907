#include "app/quality.h"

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

bool quality_is_governed(const App *app)
{
    return adapts(app) && !game_is_studied(&app->game);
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
                                  (Monitor){size.x, size.y, window_refresh_rate(&app->window)});
    }
    if (game_is_studied(&app->game))
        quality.shrink = 1;
    app->game.profile.detail = quality.detail;
    return quality;
}
