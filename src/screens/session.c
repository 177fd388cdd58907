/* The game's side of the folder of replays. */
#include <errno.h>
#include <string.h>

#include "base/strings.h"
#include "platform/calendar.h"
#include "platform/files.h"
#include "platform/host.h"
#include "replay/record.h"
#include "run/daily.h"
#include "screens/game.h"
#include "store/replay_folder.h"

enum {
    FEWEST_TICKS_KEPT = TICKS_PER_SECOND
};

static void after_saving(Game *game, bool saved)
{
    Problem notice;
    problem_set(&notice, STATUS_MACHINE, "The replay cannot be saved: %s.", strerror(errno));
    if (!saved)
        notices_add(&game->notices, notice.message);
    replays_prune(game->folder, &game->scores,
                  (uint64_t)(host_is_page() ? MAX_REPLAY_MEGABYTES_IN_A_PAGE : MAX_REPLAY_MEGABYTES)
                      << 20);
}

void game_begin_journal(Game *game)
{
    char path[PATH_SIZE];
    journal_end(&game->journal);
    if (!game->hurried && !game->run->setup.script &&
        replays_path(game->folder, REPLAY_RECENT, calendar_now().nanoseconds, path))
        journal_begin(&game->journal, path);
}

void game_save_journal(Game *game)
{
    if (game->journal.path[0] && game->run->world &&
        game->run->world->state.tick >= FEWEST_TICKS_KEPT)
        after_saving(game, journal_save(&game->journal, game->run));
}

Score game_score(const Game *game)
{
    Score score = score_for(game->run->arena);
    if (game->run->setup.daily) {
        str_copy(score.title, sizeof score.title, "Daily");
        str_copy(score.difficulty, sizeof score.difficulty, daily_date(game->run->seed).text);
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

void game_rank(Game *game, const Score *score)
{
    char path[PATH_SIZE];
    Table table = scores_table(&game->scores, score);
    uint64_t last = table.count > 0 ? table.first[table.count - 1].id : score->id;
    game_update_scores(game, score);
    table = scores_table(&game->scores, score);
    if (!is_in(table, score->id) || !replays_path(game->folder, REPLAY_OF_SCORE, score->id, path))
        return;
    Buffer text = {0};
    recording_compose(&text, game->run, path_file_name(path));
    errno = ENOMEM;
    after_saving(game, !text.out_of_memory && file_replace(path, text.bytes, text.size));
    buffer_free(&text);

    bool is_stored = true;
    for (int i = 0; i < table.count; i++)
        is_stored &= !table.first[i].unsaved;
    if (is_stored && !is_in(table, last) && replays_path(game->folder, REPLAY_OF_SCORE, last, path))
        file_remove(path);
}
