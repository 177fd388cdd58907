#include "screens/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/calendar.h"
#include "platform/files.h"
#include "platform/host.h"
#include "run/daily.h"
#include "store/replay_folder.h"
#include "text/number.h"

/* How long a tick waits for a bot or a brain before events are handled and a frame is drawn. A page
 * cannot wait at all. */
static const double SECONDS_FOR_A_BOT = 0.016;

Score session_score_for(const Run *run, uint64_t time)
{
    Score score = score_for(run->arena);
    score.id = time;
    str_copy(score.date, sizeof score.date, calendar_at(time).local_date);
    if (run->setup.daily) {
        str_copy(score.title, sizeof score.title, "Daily");
        str_copy(score.difficulty, sizeof score.difficulty, daily_date(run->seed).text);
    }
    return score;
}

/* A game whose ending has been saved always gives the same id, so that continuing it to enter the
 * initials does not add its score twice. */
Score session_blank_score(const Session *session)
{
    const SavedGame *game = &session->autosave.game;
    return session_score_for(
        session->run, game->outcome != OUTCOME_PLAYING ? game->time : calendar_now().nanoseconds);
}

void session_store_score(Session *session, const Score *score, const Buffer *replay)
{
    char path[PATH_SIZE];
    Profile *profile = session->profile;
    Table table = scores_table(&profile->scores, score);
    Score last = *score;
    last.id = table.count > 0 ? table.first[table.count - 1].id : score->id;
    profile_update_scores(profile, score);
    if (scores_place(&profile->scores, score) == 0)
        return;
    profile_keep_replay(profile, score->id, replay);
    autosave_tidy_replays(profile);

    bool is_stored = true;
    table = scores_table(&profile->scores, score);
    for (int i = 0; i < table.count; i++)
        is_stored &= !table.first[i].unsaved;
    if (is_stored && scores_place(&profile->scores, &last) == 0 &&
        replays_path(profile->folder, REPLAY_OF_SCORE, last.id, path))
        file_remove(path);
}

void session_enter_score(Session *session, const Score *score)
{
    char path[PATH_SIZE] = "";
    Buffer text = {0};
    if (replays_path(session->profile->folder, REPLAY_OF_SCORE, score->id, path))
        recording_compose(&text, session->run, path_file_name(path));
    session_store_score(session, score, &text);
    buffer_free(&text);
}

static void enter_score_so_far(Session *session)
{
    const Run *run = session->run;
    const WorldState *state = &run->world->state;
    const Scores *scores = &session->profile->scores;
    Score score = session_blank_score(session);
    score.id = session->autosave.game.id;
    GameResult result = {state->outcome, state->tick, state->wave, world_score(run->world)};
    if (!score_take_result(&score, run->arena, result))
        return;
    scores_offer_initials(scores, &score);
    session_enter_score(session, &score);
    Problem notice;
    int place = scores_place(scores, &score);
    problem_set(&notice, STATUS_DONE,
                "Your score so far, %s, is entered as number %d in the top ten. The rest of this "
                "game is practice.",
                number_grouped(score.value).text, place);
    if (place > 0)
        notices_add(session->notices, notice.message);
}

/* Makes the run practice, for a reason such as "the AI was off". If it was a ranked game in
 * progress, the score that it has earned so far is entered, with the game's id as the score's. */
static void make_practice(Session *session, const char *reason)
{
    Run *run = session->run;
    if (!run->practice && run->world->state.outcome == OUTCOME_PLAYING && !session->is_batch &&
        !arena_is_trial(run->arena))
        enter_score_so_far(session);
    run->practice = reason;
}

void session_note_aid(Session *session, Aid aid)
{
    make_practice(session, AID_CLAUSES[aid]);
    session->run->aids |= 1u << aid;
}

void session_save(Session *session)
{
    autosave_now(&session->autosave, session->profile, session->run);
}

void session_forget_save(Session *session)
{
    autosave_forget(&session->autosave, session->profile);
}

void session_leave(Session *session)
{
    if (session->run && session->run->world)
        run_return_to_ending(session->run); /* in case the player had rewound a finished game */
    autosave_end(&session->autosave, session->profile, session->run);
    session->is_continuing = false;
}

/* Whether the run is the finished game that has been recorded, or the first part of it. */
static bool repeats_finished_game(const Session *session)
{
    const Run *run = session->run;
    bool repeats = run->world->state.tick <= session->finished_tick;
    for (int tick = 1; repeats && tick <= run->world->state.tick; tick++)
        repeats = tick_actions_equal(history_actions(&run->history, tick),
                                     history_actions(&session->finished, tick));
    return repeats;
}

/* Writes the run for --record, unless a file holds it already. Returns false if that fails. */
static bool record(Session *session, Problem *problem)
{
    const Run *run = session->run;
    bool is_due = run && run->world && run_is_recorded(run) && !session->is_recorded &&
                  !repeats_finished_game(session);
    history_free(&session->finished);
    session->finished_tick = 0;
    return !is_due ||
           recording_write(&run->setup.outputs->record, run, !session->is_batch, problem);
}

static void tell_of_failed_recording(Session *session, const Problem *cause, const char *advice)
{
    Problem notice;
    problem_set(&notice, STATUS_MACHINE, "This game is not recorded: %s. %s", cause->message,
                advice);
    notices_show(session->notices, notice.message);
}

void session_record_ending(Session *session)
{
    Problem problem;
    if (!run_is_recorded(session->run) || session->is_batch)
        return;
    if (!record(session, &problem)) {
        tell_of_failed_recording(session, &problem,
                                 "The game tries again when you leave this screen.");
        return;
    }
    session->is_recorded = false;
    session->finished = history_copy_actions(&session->run->history);
    session->finished_tick =
        !history_is_empty(&session->finished) ? session->run->world->state.tick : 0;
}

void session_end_recording(Session *session)
{
    Problem problem;
    session_leave(session);
    if (!record(session, &problem)) {
        session->lost_recording = problem;
        tell_of_failed_recording(session, &problem, "Look for it under More, Replays.");
    }
    session->is_recorded = false;
    session->autosave.game = (SavedGame){0};
}

void session_show_warnings(Session *session)
{
    const Run *run = session->run;
    Problem said;
    for (int i = 0; arena_warning(run->arena, i, run->path, run->setup.overrides, &said); i++) {
        fprintf(stderr, "%s\n", said.message);
        if (i < MAX_NOTICES && !session->is_batch)
            notices_show(session->notices, said.message);
    }
}

/* Makes the run practice if these actions will help the player. That is done before their tick, so
 * that the score and its replay have no part of the help. */
static void foresee_help(Session *session, TickActions actions)
{
    const Run *run = session->run;
    if (run->practice || run->world->state.outcome != OUTCOME_PLAYING)
        return;
    const char *help = assistance_in_actions(run->arena, &actions);
    if (help)
        make_practice(session, help);
}

bool session_tick(Session *session, TickActions actions)
{
    const double patience = host_is_page() ? 0 : SECONDS_FOR_A_BOT;
    bool ready = run_is_ready(session->run, actions, patience, session->failure);
    session->is_recorded &= session->run->world->state.outcome != OUTCOME_PLAYING;
    if (ready) {
        foresee_help(session, actions);
        run_tick_all(session->run, actions);
    }
    if (session->run->world->state.outcome != OUTCOME_PLAYING || run_is_finished(session->run) ||
        session->failure->status != STATUS_DONE)
        run_tell_of_cases(session->run, stderr);
    for (Problem notice; run_next_notice(session->run, &notice);) {
        fprintf(stderr, "shortarc: %s\n", notice.message);
        /* a long notice would hide the arena */
        char *second_sentence = strstr(notice.message, ". ");
        if (second_sentence)
            *second_sentence = '\0';
        notices_show(session->notices, notice.message);
    }
    return ready;
}

static void free_parked(Session *session)
{
    run_close(session->parked.run);
    replay_free(session->parked.replay);
    session->parked = (ParkedRun){0};
}

void session_replace_run(Session *session, Run *run, Replay *replay)
{
    session_end_recording(session);
    run_close(session->run);
    if (replay != session->replay)
        replay_free(session->replay);
    free_parked(session);
    session->run = run;
    session->replay = replay;
    session->verdict = NULL;
    session->is_from_save = false;
}

void session_park_run(Session *session, Run *run, Replay *replay)
{
    ParkedRun parked = {session->run, session->replay, session->is_from_save,
                        session->autosave.game};
    session_end_recording(session);
    session->run = NULL;
    session->replay = NULL;
    session_replace_run(session, run, replay);
    session->parked = parked;
}

void session_unpark_run(Session *session)
{
    ParkedRun parked = session->parked;
    session->parked = (ParkedRun){0};
    session_replace_run(session, parked.run, parked.replay);
    session->is_from_save = parked.is_from_save;
    session->autosave.game = parked.game;
    session->is_recorded = true;
    session->inspecting = false;
}

bool session_begin_gallery(Session *session)
{
    free(session->gallery);
    session->gallery = calloc(1, sizeof(LoopGallery));
    return session->gallery != NULL;
}

void session_watch_loops(Session *session)
{
    const World *world = session->run->world;
    gallery_tick(session->gallery, world);
    /* The loop that ends the training is reported in wave 1, but the player's count is then 0. */
    if (world_is_training(world) || world_totals(world).loops == 0)
        session->gallery->count = 0;
}

bool session_begin_play(Session *session)
{
    session->skips_training = false;
    if (!session->is_batch)
        autosave_begin(&session->autosave, session->profile, session->run);
    return session->is_continuing || session_begin_gallery(session);
}

void session_free(Session *session)
{
    journal_end(&session->autosave.journal);
    lease_release(&session->autosave.lease);
    run_close(session->run);
    replay_free(session->replay);
    free_parked(session);
    history_free(&session->finished);
    buffer_free(&session->program);
    free(session->gallery);
}
