#include "screens/unlocks.h"

#include "base/strings.h"
#include "platform/files.h"

ArenaProgress earning_feats(const Game *game)
{
    const Run *run = game->run;
    char name[PATH_SIZE] = "";
    str_append(name, sizeof name, "%s%s", run->own_text ? "own-" : "", path_file_name(run->path));
    return progress_of(&game->progress, name);
}

int earning_chosen_hull(const ArenaProgress *feats, const Arena *arena)
{
    for (int i = 0; i < arena->hull_count; i++)
        if (str_same(feats->hull, arena->hulls[i].name))
            return i;
    return 0;
}

int earning_chosen_round(const ArenaProgress *feats, const Arena *arena)
{
    return SDL_clamp(feats->round, 1, arena->rounds);
}

void earning_check(Game *game)
{
    Run *run = game->run;
    ArenaProgress feats = earning_feats(game);
    game->earned[0] = '\0';
    if (!run->practice && run->arena->hull_count > 0 &&
        !progress_has_hull(&feats, &run->arena->hulls[run->arena->hull]))
        run->practice = "that hull has not been earned";
    if (!run->practice && run->arena->round > feats.won + 1)
        run->practice = "that round has not been earned";
}

void earning_note(Game *game)
{
    const Run *run = game->run;
    const Arena *arena = run->arena;
    const ArenaProgress before = earning_feats(game);
    ArenaProgress now = {.reached = run->world->state.wave,
                         .won = run->world->state.outcome == OUTCOME_WON ? arena->round : 0};
    if (run->practice || game->hurried || (arena->hull_count == 0 && arena->rounds == 1) ||
        (now.reached <= before.reached && now.won <= before.won))
        return;
    str_copy(now.arena, sizeof now.arena, before.arena);
    progress_earn_hulls(&now, arena);
    game_update_progress(game, &now);
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (!progress_has_hull(&before, hull) && progress_has_hull(&now, hull))
            str_append(game->earned, sizeof game->earned, "%s%s", game->earned[0] ? ", " : "",
                       hull_title(hull));
    if (now.won > before.won && now.won < arena->rounds)
        str_append(game->earned, sizeof game->earned, "%sround %d", game->earned[0] ? ", " : "",
                   now.won + 1);
}
