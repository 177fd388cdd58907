#include "screens/autosave.h"

#include <errno.h>
#include <string.h>

#include "base/strings.h"
#include "platform/calendar.h"
#include "platform/files.h"
#include "platform/host.h"
#include "store/replay_folder.h"

enum {
    FEWEST_TICKS_KEPT = TICKS_PER_SECOND
};

void autosave_tidy_replays(const Profile *profile)
{
    replays_prune(profile->folder, &profile->scores,
                  (uint64_t)(host_is_page() ? MAX_REPLAY_MEGABYTES_IN_A_PAGE : MAX_REPLAY_MEGABYTES)
                      << 20);
}

/* Whether a game should be saved so that it can be continued. A trial is quicker to try again, and
 * a lesson with no ranking has nothing to lose. A game that depends on a bot, a brain or a script
 * cannot go on without it. */
static bool is_worth_continuing(const Run *run)
{
    const Arena *arena = run->arena;
    return run_is_played_by_hand(run) && !run->setup.brain &&
           !crew_has(&run->setup.crew, arena->players, FLIER_BOT) && !arena_is_trial(arena) &&
           !(arena->lesson[0] && arena->ranking == RANKING_NONE);
}

static SavedGame new_game(const Run *run)
{
    SavedGame game = {.id = calendar_now().nanoseconds,
                      .is_daily = run->setup.daily,
                      .is_lesson = run->arena->lesson[0],
                      .is_match = arena_is_versus(run->arena),
                      .is_seeded = run->setup.seeded,
                      .has_difficulty = run->setup.overrides.difficulty};
    str_copy(game.title, sizeof game.title, run->setup.daily ? "Daily" : run->arena->title);
    /* The name of an arena that came inside a replay is a stranger's text, and never a path. */
    if (run->own_text && !run->setup.arena_text && !path_in_full(run->path, game.file))
        game.file[0] = '\0';
    return game;
}

void autosave_begin(Autosave *autosave, const Profile *profile, const Run *run)
{
    char path[PATH_SIZE];
    /* A game that is continued has its place already, unless it was saved as idle. */
    autosave->room_made_for =
        autosave->game.id && !autosave->game.is_idle ? PRIORITY_RANKED : PRIORITY_NONE;
    if (!autosave->game.id)
        autosave->game = new_game(run);
    if (run->setup.script || !replays_path(profile->folder, REPLAY_RECENT, autosave->game.id, path))
        return;
    journal_begin(&autosave->journal, path);
    autosave->can_continue = is_worth_continuing(run);
    autosave->has_warned = false;
}

bool autosave_has_unfinished_game(const Autosave *autosave)
{
    return autosave->can_continue && autosave->lease.state != LEASE_NONE;
}

void autosave_forget(Autosave *autosave, Profile *profile)
{
    journal_wait(&autosave->journal);
    if (autosave_has_unfinished_game(autosave))
        profile_remove_save(profile, autosave->game.id, &autosave->lease);
    autosave->can_continue = false;
}

static void wait_for_save(Autosave *autosave, const Profile *profile)
{
    Problem notice;
    bool has_failed = !journal_wait(&autosave->journal);
    if (has_failed && !autosave->has_warned) {
        problem_set(&notice, STATUS_MACHINE, "This game cannot be saved: %s.", strerror(errno));
        profile_warn_of_unsaved(profile, notice.message);
    }
    autosave->has_warned |= has_failed;
}

bool autosave_is_idle(const Run *run)
{
    if (world_score(run->world) > 0)
        return false;
    for (int ship = 0; ship < run->arena->players; ship++) {
        const Track *track = &run->history.tracks[ship];
        for (int i = 0; i < track->count; i++)
            if (track->stretches[i].actions.held & ~(1u << ACTION_SKIP))
                return false;
    }
    return true;
}

static void note_progress(SavedGame *game, const Run *run)
{
    game->time = calendar_now().nanoseconds;
    game->ticks = run->world->state.tick;
    game->wave = game->is_match ? run->world->state.match.round : run->world->state.wave;
    game->score = world_score(run->world);
    game->outcome = run->world->state.outcome;
    game->is_training = world_is_training(run->world);
    game->has_won = run->world->state.has_won;
    game->is_recorded |= run_is_recorded(run);
    game->is_idle = autosave_is_idle(run);
    str_copy(game->practice, sizeof game->practice, run->practice ? run->practice : "");
}

/* Whether the unfinished game's file is still being updated. Once a game's ending has been saved,
 * that save is final. The player may still rewind and play on, but only as practice. */
static bool is_still_saved(const Autosave *autosave)
{
    return autosave->can_continue && autosave->game.outcome == OUTCOME_PLAYING;
}

static void start_saving(Autosave *autosave, Profile *profile, const Run *run)
{
    Problem too_long;
    char path[PATH_SIZE] = "";
    Buffer preamble = {0};
    wait_for_save(autosave, profile);
    if (!journal_compose(&autosave->journal, run, &too_long)) {
        Problem notice;
        problem_set(&notice, STATUS_MACHINE, "This game cannot be saved: %s.", too_long.message);
        if (!autosave->has_warned)
            notices_add(profile->notices, notice.message);
        autosave->has_warned = true;
        autosave_forget(autosave, profile);
        return;
    }
    if (is_still_saved(autosave) && run->practice && autosave_is_idle(run)) {
        note_progress(&autosave->game, run);
        if (autosave_has_unfinished_game(autosave))
            saved_game_remove(profile->folder, autosave->game.id, &autosave->lease);
    } else if (is_still_saved(autosave)) {
        if (!autosave_has_unfinished_game(autosave))
            saved_game_lease(profile->folder, autosave->game.id, &autosave->lease);
        note_progress(&autosave->game, run);
        saved_game_path(profile->folder, autosave->game.id, path);
        saved_game_write_preamble(&preamble, &autosave->game);
    }
    journal_write(&autosave->journal, path, &preamble);
    buffer_free(&preamble);
}

static void save_and_wait(Autosave *autosave, Profile *profile, const Run *run)
{
    start_saving(autosave, profile, run);
    wait_for_save(autosave, profile);
}

void autosave_now(Autosave *autosave, Profile *profile, const Run *run)
{
    bool has_file = autosave_has_unfinished_game(autosave);
    if (autosave->journal.path[0] && (has_file || run->world->state.tick >= FEWEST_TICKS_KEPT))
        save_and_wait(autosave, profile, run);
}

void autosave_check(Autosave *autosave, Profile *profile, const Run *run)
{
    if (is_still_saved(autosave) && run->practice && !autosave->game.practice[0])
        autosave_now(autosave, profile, run);
}

static bool has_lost_a_life(const World *world)
{
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == EVENT_PLAYER_HURT)
            return true;
    return false;
}

void autosave_tick(Autosave *autosave, Profile *profile, const Run *run)
{
    if (run->world->state.outcome != OUTCOME_PLAYING)
        return;
    if (is_still_saved(autosave) && has_lost_a_life(run->world))
        save_and_wait(autosave, profile, run);
    else if (journal_is_due(&autosave->journal))
        start_saving(autosave, profile, run);
    autosave_check(autosave, profile, run);
}

void autosave_end(Autosave *autosave, Profile *profile, const Run *run)
{
    if (autosave->journal.path[0] && run && run->world) {
        autosave_now(autosave, profile, run);
        autosave_tidy_replays(profile);
    }
    /* A player who leaves the result has accepted the initials that it showed. */
    if (autosave->game.outcome != OUTCOME_PLAYING)
        autosave_forget(autosave, profile);
    journal_end(&autosave->journal);
    lease_release(&autosave->lease);
    autosave->can_continue = false;
}
