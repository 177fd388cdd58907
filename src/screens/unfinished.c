#include "screens/unfinished.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/playback.h"
#include "store/replay_folder.h"
#include "text/number.h"
#include "view/notation.h"

/* A saved game that has been read, with its arena loaded. Its run has not been started. */
typedef struct {
    SavedGame game;
    Lease lease;
    char *text;
    Replay *replay;
    Run *run;
} Opened;

static void close_opened(Opened *opened)
{
    run_close(opened->run);
    replay_free(opened->replay);
    free(opened->text);
    lease_release(&opened->lease);
}

static bool is_elsewhere(Problem *problem)
{
    return wrong_input(problem, "That game has been continued in another window.");
}

/* Turns the reason why a save cannot be used into the message for the player. A damaged save is put
 * aside, so that Continue does not keep offering it before the others. Returns false. */
static bool refuse(const Session *session, const SavedGame *game, Lease *lease, Problem *problem)
{
    char path[PATH_SIZE];
    Problem cause = *problem;
    saved_game_path(session->profile->folder, game->id, path);
    const char *reason = cause.message;
    if (str_starts_with(reason, path)) {
        reason += strlen(path);
        reason += strspn(reason, ":0123456789 ");
    }
    bool is_damaged = game->condition != SAVE_NEWER && cause.status != STATUS_MACHINE;
    problem_set(problem, cause.status == STATUS_MACHINE ? STATUS_MACHINE : STATUS_INPUT,
                "The saved game %s: %s", is_damaged ? "is damaged" : "cannot be continued", reason);
    if (is_damaged && !session->is_batch)
        saved_game_set_aside(session->profile->folder, game->id, lease, problem);
    str_append(problem->message, sizeof problem->message, ".");
    return false;
}

/* Returns the setup for continuing a saved game. From the command line it takes only the player's
 * name, the kernels, the threads and the output files. The game is always flown by hand, and any
 * limit on its ticks applies once it has caught up. */
static RunSetup setup_for(const Session *session, const SavedGame *game, const Replay *replay)
{
    const RunSetup *base = &session->base_setup;
    const char *name = replay->name[0] ? replay->name : NULL;
    return (RunSetup){.daily = game->is_daily,
                      .player_name = base->player_name ? base->player_name : name,
                      .kernels = base->kernels,
                      .workers = base->workers,
                      .outputs = base->outputs,
                      .rewindable = true};
}

/* Opens the run of a saved game. The player's own arena is opened from its file while that has the
 * same rules, because only then does it have its sprites and sounds. Otherwise the copy in the save
 * is used. */
static Run *open_run(const SavedGame *game, const Replay *replay, RunSetup setup, Problem *problem)
{
    Run *run = NULL;
    setup.overrides = replay->command.overrides;
    if (game->file[0])
        run = run_open(game->file, setup, problem);
    if (run && run->arena->rules == replay->rules)
        return run;
    run_close(run);
    run = playback_open_trusted(replay, setup, false, problem);
    if (run && game->file[0])
        str_copy(run->path, sizeof run->path, game->file);
    return run;
}

/* The preamble repeats some of the replay's result. Only the replay's is checked by catching up,
 * but the preamble's decides what score is entered, and whether the game is still being saved. */
static bool preamble_agrees(const SavedGame *game, const Replay *replay, Problem *problem)
{
    const struct {
        const char *key;
        int64_t value;
    } repeated[] = {{"ticks", game->ticks},
                    {game->is_match ? "rounds" : "wave", game->wave},
                    {"score", game->score}};
    bool agrees =
        game->outcome >= OUTCOME_PLAYING && game->outcome <= OUTCOME_LOST &&
        str_same(claim_of(replay->claims, "outcome").text, outcome_name((Outcome)game->outcome));
    for (int i = 0; i < COUNT_OF(repeated); i++)
        agrees &=
            strtoll(claim_of(replay->claims, repeated[i].key).text, NULL, 10) == repeated[i].value;
    return agrees || wrong_input(problem, "the lines at its top disagree with its result");
}

/* Whether a score is the result of the game whose recent replay this is. */
static bool is_result_of(const Score *score, const Replay *recent)
{
    const char *key = score->timed ? "ticks" : "score";
    return score->rules == recent->rules &&
           score->value == strtoll(claim_of(recent->claims, key).text, NULL, 10);
}

/* Makes a saved game practice if its score has been entered, so that it is not ranked twice. A game
 * that became practice has its score under the game's id, and a crash may have come before the save
 * said so. A save that comes back from a backup is older than its game's score. */
static void note_entered_score(const Profile *profile, SavedGame *game)
{
    char path[PATH_SIZE];
    Problem ignored;
    const Scores *scores = &profile->scores;
    replays_path(profile->folder, REPLAY_RECENT, game->id, path);
    Replay *recent = game->outcome == OUTCOME_PLAYING ? replay_load(path, &ignored) : NULL;
    bool has_ended = recent && !str_same(claim_of(recent->claims, "outcome").text,
                                         outcome_name(OUTCOME_PLAYING));
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->list[i];
        bool is_entered = score->id == game->id ||
                          (game->outcome == OUTCOME_PLAYING && score->id == game->time) ||
                          (has_ended && score->id > game->time && is_result_of(score, recent));
        if (is_entered && !game->practice[0])
            str_copy(game->practice, sizeof game->practice, "its score has been entered");
    }
    replay_free(recent);
}

static bool read_saved(const Session *session, uint64_t id, Opened *opened, Problem *problem)
{
    char path[PATH_SIZE];
    saved_game_path(session->profile->folder, id, path);
    opened->text = saved_game_read(session->profile->folder, id, &opened->game, problem);
    if (!opened->text)
        return false;
    note_entered_score(session->profile, &opened->game);
    if (!strstr(opened->text, "\n" REPLAY_END_LINE))
        return wrong_input(problem, "its end is missing");
    opened->replay = replay_parse(opened->text, path, problem);
    if (!opened->replay || !preamble_agrees(&opened->game, opened->replay, problem))
        return false;
    opened->run = open_run(&opened->game, opened->replay,
                           setup_for(session, &opened->game, opened->replay), problem);
    return opened->run && script_fits(opened->replay->script, opened->run->arena, problem);
}

/* Takes a saved game's lease and reads the game. Call close_opened afterwards, even if it fails. */
static bool open_saved(const Session *session, uint64_t id, Opened *opened, Problem *problem)
{
    char path[PATH_SIZE];
    *opened = (Opened){0};
    if (!saved_game_path(session->profile->folder, id, path) || !path_exists(path))
        return is_elsewhere(problem);
    saved_game_lease(session->profile->folder, id, &opened->lease);
    if (lease_state(&opened->lease) == LEASE_REFUSED || !path_exists(path))
        return is_elsewhere(problem);
    return read_saved(session, id, opened, problem) ||
           refuse(session, &opened->game, &opened->lease, problem);
}

/* ---- Continuing ---- */

/* Whether the session's run is this very game, in the state in which it was saved. It then needs no
 * catching up. */
static bool is_in_memory(const Session *session, const SavedGame *game)
{
    const Run *run = session->run;
    const SavedGame *last = &session->autosave.game;
    return run && !run->setup.script && last->id == game->id && last->time == game->time &&
           run->world->state.tick == game->ticks &&
           (run->setup.arena_text || file_stamp(run->path) == run->watch.read);
}

/* Gives the run back the setup that it had when it began, so that Play again does what it would
 * have done then. */
static void restore_setup(Run *run, const SavedGame *game, const Replay *replay)
{
    Overrides *overrides = &run->setup.overrides;
    run->setup.seeded = game->is_seeded;
    run->setup.seed = replay->command.seed;
    if (!game->has_difficulty) {
        overrides->usual_difficulty = overrides->difficulty;
        overrides->difficulty = NULL;
    }
}

/* Starts the opened game with its saved actions as its script, and hands it to the session. */
static bool start_opened(Session *session, Opened *opened, Problem *problem)
{
    Run *run = opened->run;
    run->flown_by = opened->replay->flown_by;
    if (!run_start_with_seed(run, opened->replay->command.seed, problem))
        return false;
    restore_setup(run, &opened->game, opened->replay);
    run->aids = opened->replay->aids;
    run->setup.script = opened->replay->script;
    session_replace_run(session, run, opened->replay);
    session->is_from_save = true;
    opened->run = NULL;
    opened->replay = NULL;
    return session_begin_gallery(session) ||
           machine_failed(problem, "not enough memory to continue the game");
}

bool unfinished_open(Session *session, uint64_t id, Problem *problem)
{
    Opened opened;
    session_leave(session);
    bool is_open = open_saved(session, id, &opened, problem) &&
                   (is_in_memory(session, &opened.game) || start_opened(session, &opened, problem));
    if (is_open) {
        session->autosave.game = opened.game;
        session->autosave.lease = opened.lease;
        opened.lease = (Lease){0};
        session->is_continuing = true;
        session->inspecting = false;
    }
    close_opened(&opened);
    return is_open;
}

bool unfinished_open_first(Session *session, Problem *problem)
{
    SavedGames games = {0};
    saved_games_update(&games, session->profile->folder);
    bool is_open = games.count > 0
                       ? unfinished_open(session, games.list[0].id, problem)
                       : wrong_input(problem, "There is no unfinished game to continue. A game "
                                              "that is open in another window does not count.");
    saved_games_free(&games);
    return is_open;
}

/* Whether the saved file is still the one that was read. A browser grants a lease some time after
 * the file was read, so another tab may have played on in between. */
static bool is_unchanged(const Session *session)
{
    SavedGame now;
    Problem ignored;
    const SavedGame *game = &session->autosave.game;
    free(saved_game_read(session->profile->folder, game->id, &now, &ignored));
    return now.condition == SAVE_USABLE && now.time == game->time;
}

/* Checks that the actions have led to the game that was saved, and gives the player the ship. */
static bool hand_over(Session *session, Problem *problem)
{
    Run *run = session->run;
    Autosave *autosave = &session->autosave;
    Problem ignored;
    if (!playback_agrees(session->replay, run, &ignored)) {
        problem_set(problem, STATUS_INPUT, "its actions do not lead to the game that was saved");
        return refuse(session, &autosave->game, &autosave->lease, problem);
    }
    /* The pilot keeps the ships that it had as a partner. In a game that was taken over from a
     * replay, no ship is recorded as a person's, and the player has the first. */
    const int own = SDL_max(0, crew_find(&run->flown_by, run->arena->players, FLIER_PERSON));
    Crew crew = run->setup.crew;
    for (int i = 0; i < run->arena->players; i++)
        if (run->flown_by.seats[i].flier == FLIER_PILOT && i != own)
            crew.seats[i] = run->flown_by.seats[i];
    run_hand_over(run, crew);
    run->setup.limited = session->base_setup.limited;
    run->setup.ticks = session->base_setup.ticks;
    str_copy(session->saved_practice, sizeof session->saved_practice, autosave->game.practice);
    run->practice = session->saved_practice[0] ? session->saved_practice : run_assistance(run);
    if (run->setup.arena_text && path_exists(autosave->game.file))
        notices_add(session->notices, "The arena's file has changed. This game goes on "
                                      "with the rules that it began with.");
    if (autosave->game.is_recorded && !run_is_recorded(run))
        notices_add(session->notices, "This game is no longer being recorded. To record all of it, "
                                      "quit and run: shortarc --continue --record FILE");
    return true;
}

CatchUp unfinished_catch_up(Session *session, unsigned milliseconds, Problem *problem)
{
    Run *run = session->run;
    LeaseState lease = lease_state(&session->autosave.lease);
    Uint64 start = SDL_GetTicks64();
    while (lease != LEASE_REFUSED && run->setup.script &&
           !playback_is_at_end(session->replay, run)) {
        run_tick(run, (Actions){0});
        session_watch_loops(session);
        if (SDL_GetTicks64() - start >= milliseconds)
            return CATCH_UP_GOING;
    }
    if (lease == LEASE_PENDING)
        return CATCH_UP_GOING;
    bool is_ours = (lease == LEASE_HELD && is_unchanged(session)) || is_elsewhere(problem);
    return is_ours && (!run->setup.script || hand_over(session, problem)) ? CATCH_UP_DONE
                                                                          : CATCH_UP_FAILED;
}

/* ---- Giving up ---- */

/* Adds the save's replay to `out`, without the preamble and with a command that names `file`. */
static void add_replay(Buffer *out, const Opened *opened, const char *file)
{
    const char *summary = strstr(opened->text, "\n# ticks=");
    recording_add_command(out, &opened->replay->command, file);
    buffer_print(out, "%s", summary ? summary + 1 : "");
}

/* Enters the score of a saved game. Returns its place in the top ten, or 0 if it has none. */
static int enter_score(Session *session, Opened *opened)
{
    const SavedGame *game = &opened->game;
    char path[PATH_SIZE];
    opened->run->seed = opened->replay->command.seed;
    Score score = session_score_for(opened->run, game->time);
    if (game->practice[0] ||
        !score_take_result(
            &score, opened->run->arena,
            (GameResult){(Outcome)game->outcome, (int)game->ticks, (int)game->wave, game->score}))
        return 0;
    scores_offer_initials(&session->profile->scores, &score);
    Buffer text = {0};
    replays_path(session->profile->folder, REPLAY_OF_SCORE, score.id, path);
    add_replay(&text, opened, path_file_name(path));
    session_store_score(session, &score, &text);
    buffer_free(&text);
    return scores_place(&session->profile->scores, &score);
}

/* Enters a saved game's score and deletes the save, or returns false with a problem. `place` is the
 * score's place in its top ten, or 0. */
static bool give_up(Session *session, uint64_t id, int *place, Problem *problem)
{
    Opened opened;
    bool is_open = open_saved(session, id, &opened, problem);
    if (is_open) {
        *place = enter_score(session, &opened);
        profile_remove_save(session->profile, id, &opened.lease);
    }
    close_opened(&opened);
    return is_open;
}

void unfinished_give_up(Session *session, uint64_t id)
{
    char path[PATH_SIZE];
    Problem notice;
    int place = 0;
    if (!saved_game_path(session->profile->folder, id, path) || !path_exists(path) ||
        profile_is_removing_save(session->profile, id))
        return;
    bool is_done = give_up(session, id, &place, &notice);
    if (is_done)
        problem_set(&notice, STATUS_DONE, "The game that you gave up is number %d in its top ten.",
                    place);
    if (!is_done || place > 0)
        notices_add(session->notices, notice.message);
}

static SavePriority priority_of(bool is_idle, bool is_practice)
{
    return is_idle ? PRIORITY_IDLE : is_practice ? PRIORITY_PRACTICE : PRIORITY_RANKED;
}

static int worth_of(const SavedGame *game)
{
    return 2 * (int)priority_of(game->is_idle, game->practice[0]) +
           (game->ticks >= LONG_GAME_TICKS);
}

/* Returns the usable game that matters least, or NULL if there is room for another game. */
static const SavedGame *find_surplus(const SavedGames *games)
{
    const SavedGame *least = NULL;
    int usable = 0;
    for (const SavedGame *game = games->list; game < games->list + games->count; game++) {
        if (game->condition != SAVE_USABLE)
            continue;
        usable++;
        if (!least || (worth_of(game) == worth_of(least) ? game->time < least->time
                                                         : worth_of(game) < worth_of(least)))
            least = game;
    }
    return usable >= MAX_SAVED_GAMES ? least : NULL;
}

void unfinished_make_room(Session *session)
{
    SavedGames games = {0};
    Autosave *autosave = &session->autosave;
    SavePriority priority = priority_of(autosave_is_idle(session->run), session->run->practice);
    if (!autosave->can_continue || priority <= autosave->room_made_for)
        return;
    autosave->room_made_for = priority;
    while (saved_games_update(&games, session->profile->folder) && games.count > 0) {
        const SavedGame *game = find_surplus(&games);
        Problem notice;
        char description[TEXT_SIZE];
        int place = 0;
        if (!game || priority_of(game->is_idle, game->practice[0]) > priority)
            break;
        unfinished_describe(game, description);
        bool is_done = give_up(session, game->id, &place, &notice);
        if (is_done)
            problem_set(
                &notice, STATUS_DONE,
                "Only %d unfinished games are kept, so an earlier one has been ended: %s.%s",
                MAX_SAVED_GAMES, description, place > 0 ? " Its score is entered." : "");
        bool matters = !game->is_idle && (!game->practice[0] || game->ticks >= LONG_GAME_TICKS);
        if (!is_done || matters)
            notices_add(session->notices, notice.message);
    }
    saved_games_free(&games);
}

void unfinished_describe(const SavedGame *game, char text[TEXT_SIZE])
{
    text[0] = '\0';
    if (game->condition != SAVE_USABLE) {
        str_copy(text, TEXT_SIZE,
                 game->condition == SAVE_NEWER ? "A game that a newer version saved"
                                               : "A saved game that is damaged");
        return;
    }
    if (game->is_match) {
        str_append(text, TEXT_SIZE, "%.40s, round %s", game->title,
                   number_grouped(game->wave).text);
        str_make_printable(text);
        return;
    }
    str_append(text, TEXT_SIZE, "%.40s%s", game->title, game->practice[0] ? " (practice)" : "");
    if (game->outcome != OUTCOME_PLAYING)
        str_append(text, TEXT_SIZE, game->outcome == OUTCOME_WON ? ", won" : ", ended");
    else if (game->is_training)
        str_append(text, TEXT_SIZE, ", training");
    else if (game->has_won)
        str_append(text, TEXT_SIZE, ", won, now in wave %s", number_grouped(game->wave).text);
    else if (game->wave > 0)
        str_append(text, TEXT_SIZE, ", wave %s", number_grouped(game->wave).text);
    str_append(text, TEXT_SIZE, ", %s points in %s", number_grouped(game->score).text,
               notation_time((int)game->ticks).text);
    str_make_printable(text);
}
