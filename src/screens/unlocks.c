#include "screens/unlocks.h"

#include "base/strings.h"

ArenaProgress unlocks_progress(const Session *session)
{
    const Run *run = session->run;
    const Progress *progress = &session->profile->progress;
    return run->own_text ? progress_of_own(progress, &session->own_arena)
                         : progress_of(progress, run->path);
}

int unlocks_chosen_hull(const ArenaProgress *progress, const Arena *arena)
{
    for (int i = 0; i < arena->hull_count; i++)
        if (str_same(progress->hull, arena->hulls[i].name))
            return i;
    return 0;
}

int unlocks_chosen_round(const ArenaProgress *progress, const Arena *arena)
{
    return SDL_clamp(progress->round, 1, arena->rounds);
}

/* Stores an own arena's progress under its present name and rules, if either has changed. The
 * progress can then follow the file through its next change too. */
static void follow_own_arena(Session *session)
{
    const Run *run = session->run;
    session->own_arena = own_arena_identify(run->path, run->own_text);
    ArenaProgress all = unlocks_progress(session);
    ArenaProgress stored = progress_of(&session->profile->progress, all.arena);
    if (!session->is_batch && !run->setup.arena_text && stored.rules != all.rules &&
        (all.reached > 0 || all.won > 0 || all.learned > 0))
        profile_update_progress(session->profile, &all);
}

void unlocks_check(Session *session)
{
    Run *run = session->run;
    if (run->own_text)
        follow_own_arena(session);
    ArenaProgress progress = unlocks_progress(session);
    session->unlocked[0] = '\0';
    if (!run->practice && run->arena->hull_count > 0 &&
        !progress_has_hull(&progress, &run->arena->hulls[run->arena->hull]))
        run->practice = "that hull has not been earned";
    if (!run->practice && run->arena->round > progress.won + 1)
        run->practice = "that round has not been earned";
}

void unlocks_update(Session *session)
{
    const Run *run = session->run;
    const Arena *arena = run->arena;
    const ArenaProgress before = unlocks_progress(session);
    ArenaProgress now = {.reached = run->world->state.wave,
                         .won = run->world->state.outcome == OUTCOME_WON ? arena->round : 0,
                         .rules = before.rules};
    if (run->practice || session->is_batch || (arena->hull_count == 0 && arena->rounds == 1) ||
        (now.reached <= before.reached && now.won <= before.won))
        return;
    str_copy(now.arena, sizeof now.arena, before.arena);
    progress_earn_hulls(&now, arena);
    profile_update_progress(session->profile, &now);
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (!progress_has_hull(&before, hull) && progress_has_hull(&now, hull))
            str_append(session->unlocked, sizeof session->unlocked, "%s%s",
                       session->unlocked[0] ? ", " : "", hull_title(hull));
    if (now.won > before.won && now.won < arena->rounds)
        str_append(session->unlocked, sizeof session->unlocked, "%sround %d",
                   session->unlocked[0] ? ", " : "", now.won + 1);
}
