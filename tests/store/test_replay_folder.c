/* Which replays the game removes from its folder. See "What is kept" in docs/replays.md. */
#include "store/replay_folder.h"
#include "support/stage.h"

static const char TEN_BYTES[] = "0123456789";

static const char *replay_path(const char *folder, ReplayType type, uint64_t id)
{
    static char path[PATH_SIZE];
    assert_true(replays_path(folder, type, id, path));
    return path;
}

TEST(the_first_place_of_every_table_outlasts_the_lower_places)
{
    /* There are two tables of two scores. In each, the first place is the older. */
    Score list[] = {{.rules = 1, .value = 9, .id = 1},
                    {.rules = 1, .value = 5, .id = 3},
                    {.rules = 2, .value = 9, .id = 2},
                    {.rules = 2, .value = 5, .id = 4}};
    const Scores scores = {.count = COUNT_OF(list), .list = list};
    /* The newest replay, 5, is of a score that has left its table. */
    static const uint64_t ORDER_OF_REMOVAL[] = {5, 3, 4, 1, 2};
    const int count = COUNT_OF(ORDER_OF_REMOVAL);
    const char *folder = fresh_home();
    for (int i = 0; i < count; i++)
        write_file("", replay_path(folder, REPLAY_OF_SCORE, ORDER_OF_REMOVAL[i]), TEN_BYTES, 0);

    for (int removed = 0; removed <= count; removed++) {
        replays_prune(folder, &scores, 10 * (uint64_t)(count - removed));
        for (int i = 0; i < count; i++)
            assert_string_equal(
                file_text("", replay_path(folder, REPLAY_OF_SCORE, ORDER_OF_REMOVAL[i])),
                i < removed ? "" : TEN_BYTES);
    }
}

TEST(a_users_copy_of_a_replay_is_neither_listed_nor_removed)
{
    static const char COPY[] = "replays/recent-0000000000000007 (copy).txt";
    const char *folder = fresh_home();
    uint64_t ids[RECENT_REPLAYS];
    write_file("", replay_path(folder, REPLAY_RECENT, 7), TEN_BYTES, 0);
    write_file(folder, COPY, TEN_BYTES, 0);
    assert_int_equal(replays_list_recent(folder, ids), 1);
    replays_prune(folder, &(Scores){0}, 0);
    assert_int_equal(replays_list_recent(folder, ids), 0);
    assert_string_equal(file_text(folder, COPY), TEN_BYTES);
}

RUN_TESTS(CASE(the_first_place_of_every_table_outlasts_the_lower_places),
          CASE(a_users_copy_of_a_replay_is_neither_listed_nor_removed))
