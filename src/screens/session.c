#include "screens/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/calendar.h"
#include "platform/files.h"
#include "platform/host.h"
#include "run/daily.h"
#include "store/replay_folder.h"

enum {
    FEWEST_TICKS_KEPT = TICKS_PER_SECOND
};

/* How long a tick waits for a bot or a brain before events are handled and a frame is drawn. */
static const double SECONDS_FOR_A_BOT = 0.016;

static void after_saving(Session *session, bool saved)
{
    Problem notice;
    problem_set(&notice, STATUS_MACHINE, "The replay cannot be saved: %s.", strerror(errno));
    if (!saved)
        notices_add(session->notices, notice.message);
    replays_prune(session->profile->folder, &session->profile->scores,
                  (uint64_t)(host_is_page() ? MAX_REPLAY_MEGABYTES_IN_A_PAGE : MAX_REPLAY_MEGABYTES)
                      << 20);
}

static void begin_journal(Session *session)
{
    char path[PATH_SIZE];
    journal_end(&session->journal);
    if (!session->is_batch && !session->run->setup.script &&
        replays_path(session->profile->folder, REPLAY_RECENT, calendar_now().nanoseconds, path))
        journal_begin(&session->journal, path);
}

void session_save_journal(Session *session)
{
    if (session->journal.path[0] && session->run->world &&
        session->run->world->state.tick >= FEWEST_TICKS_KEPT)
        after_saving(session, journal_save(&session->journal, session->run));
}

Score session_blank_score(const Session *session)
{
    Score score = score_for(session->run->arena);
    if (session->run->setup.daily) {
        str_copy(score.title, sizeof score.title, "Daily");
        str_copy(score.difficulty, sizeof score.difficulty, daily_date(session->run->seed).text);
    }
    return score;
}

static bool is_in(Table table, uint64_t id)
{
    for (int i = 0; i < table.count; i++)
        if (table.first[i].id == id)
            return true;
    return false;
}

void session_enter_score(Session *session, const Score *score)
{
    char path[PATH_SIZE];
    Table table = scores_table(&session->profile->scores, score);
    uint64_t last = table.count > 0 ? table.first[table.count - 1].id : score->id;
    profile_update_scores(session->profile, score);
    table = scores_table(&session->profile->scores, score);
    if (!is_in(table, score->id) ||
        !replays_path(session->profile->folder, REPLAY_OF_SCORE, score->id, path))
        return;
    Buffer text = {0};
    recording_compose(&text, session->run, path_file_name(path));
    errno = ENOMEM;
    after_saving(session, !text.out_of_memory && file_replace(path, text.bytes, text.size));
    buffer_free(&text);

    bool is_stored = true;
    for (int i = 0; i < table.count; i++)
        is_stored &= !table.first[i].unsaved;
    if (is_stored && !is_in(table, last) &&
        replays_path(session->profile->folder, REPLAY_OF_SCORE, last, path))
        file_remove(path);
}

void session_end_recording(Session *session)
{
    if (session->run && session->run->world)
        run_return_to_ending(session->run); /* if the player was only looking back */
    session_save_journal(session);
    journal_end(&session->journal);
    if (session->run && session->run->world && run_is_recorded(session->run))
        recording_write(&session->run->setup.outputs->record, session->run, session->failure);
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

bool session_tick(Session *session, Actions actions)
{
    bool ready = run_is_ready(session->run, actions, SECONDS_FOR_A_BOT, session->failure);
    if (ready)
        run_tick(session->run, actions);
    for (Problem notice; run_next_notice(session->run, &notice);) {
        fprintf(stderr, "shortarc: %s\n", notice.message);
        char *second_sentence = strstr(notice.message, ". "); /* more would hide the arena */
        if (second_sentence)
            *second_sentence = '\0';
        notices_show(session->notices, notice.message);
    }
    return ready;
}

void session_replace_run(Session *session, Run *run, Replay *replay)
{
    session_end_recording(session);
    run_close(session->run);
    if (replay != session->replay)
        replay_free(session->replay);
    session->run = run;
    session->replay = replay;
    session->verdict = NULL;
}

bool session_begin_play(Session *session)
{
    begin_journal(session);
    free(session->gallery);
    session->gallery = calloc(1, sizeof(LoopGallery));
    return session->gallery != NULL;
}

void session_free(Session *session)
{
    journal_end(&session->journal);
    run_close(session->run);
    replay_free(session->replay);
    free(session->gallery);
}
