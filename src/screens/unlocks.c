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

static bool is_won(const World *world)
{
    return world->state.has_won || world->state.outcome == OUTCOME_WON;
}

static bool rule_has_earned(const World *world, const Hull *hull)
{
    FOR_EACH_PLAYER (player, world)
        if (hull_is_earned_by_rule(hull) && !world_is_training(world) &&
            rule_state_of(world, player, hull->earned_by.index)->firings > 0)
            return true;
    return false;
}

int unlocks_milestones(const World *world)
{
    int count = world->state.wave + is_won(world);
    for (int i = 0; i < world->arena->hull_count; i++)
        count += rule_has_earned(world, &world->arena->hulls[i]);
    return count;
}

static void announce(Session *session, const char *prize)
{
    char notice[NOTICE_SIZE] = "";
    str_append(session->unlocked, sizeof session->unlocked, "%s%s",
               session->unlocked[0] ? ", " : "", prize);
    str_append(notice, sizeof notice, "Earned: %s", prize);
    if (session->run->world->state.outcome == OUTCOME_PLAYING)
        notices_show(session->notices, notice);
}

void unlocks_update(Session *session)
{
    const Run *run = session->run;
    const Arena *arena = run->arena;
    const Hull *const end = arena->hulls + arena->hull_count;
    if (run->practice || session->is_batch || (arena->hull_count == 0 && arena->rounds == 1))
        return;
    const ArenaProgress before = unlocks_progress(session);
    ArenaProgress now = {.reached = run->world->state.wave,
                         .won = is_won(run->world) ? arena->round : 0,
                         .rules = before.rules};
    for (const Hull *hull = arena->hulls; hull < end; hull++)
        if (rule_has_earned(run->world, hull) && !progress_has_hull(&before, hull))
            progress_earn_hull(&now, hull);
    if (now.reached <= before.reached && now.won <= before.won && !now.earned[0])
        return;
    str_copy(now.arena, sizeof now.arena, before.arena);
    progress_earn_hulls(&now, arena);
    profile_update_progress(session->profile, &now);
    for (const Hull *hull = arena->hulls; hull < end; hull++)
        if (!progress_has_hull(&before, hull) && progress_has_hull(&now, hull))
            announce(session, hull_title(hull));
    char round[NAME_SIZE] = "";
    str_append(round, sizeof round, "round %d", now.won + 1);
    if (now.won > before.won && now.won < arena->rounds)
        announce(session, round);
}

void unlocks_learn(Session *session, Learned learned)
{
    const ArenaProgress before = unlocks_progress(session);
    ArenaProgress news = {.learned = (int)learned, .rules = before.rules};
    str_copy(news.arena, sizeof news.arena, before.arena);
    if (news.learned > before.learned)
        profile_update_progress(session->profile, &news);
}

UnlockText unlocks_describe_hull(const Hull *hull)
{
    UnlockText said = {""};
    if (!hull_is_earned_by_rule(hull))
        str_append(said.text, sizeof said.text, "Reach wave %d", hull->earned_at);
    else
        str_copy(said.text, sizeof said.text,
                 hull->earned_how[0] ? hull->earned_how : "Find the secret");
    str_append(said.text, sizeof said.text, " to earn the %s.", hull_title(hull));
    return said;
}

UnlockText unlocks_next_hull(const Session *session)
{
    const Arena *arena = session->run->arena;
    const ArenaProgress progress = unlocks_progress(session);
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (!progress_has_hull(&progress, hull))
            return unlocks_describe_hull(hull);
    return (UnlockText){""};
}

UnlockText unlocks_next_round(const Session *session)
{
    const Arena *arena = session->run->arena;
    const int unbeaten = unlocks_progress(session).won + 1;
    /* A player who is at the hardest open round is told of the one after it. */
    const int round = unbeaten + (arena->round >= unbeaten);
    UnlockText said = {""};
    if (round > arena->rounds)
        return said;
    str_append(said.text, sizeof said.text,
               round > unbeaten ? "Win to open round %d." : "Round %d is open.", round);
    /* What a round changes would mean little to a player who has yet to win one. */
    if (unbeaten > 1 && round - 1 <= arena->twist_count && arena->twists[round - 2].about[0]) {
        const Twist *twist = &arena->twists[round - 2];
        str_append(said.text, sizeof said.text, " %s%s%s.", twist->title,
                   twist->title[0] ? ": " : "", twist->about);
    }
    return said;
}
