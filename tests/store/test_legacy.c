/* What releases 1.0 and 2.0 stored under their weaker digest still shows where it did. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "store/medals.h"
#include "store/progress.h"
#include "store/scores.h"
#include "support/hands.h"

static Problem notice;
static Arena *twins[2];

/* Finds two arenas with different rules and the same legacy digest. */
static int make_twins(void **unused)
{
    (void)unused;
    Arena *arenas[64];
    for (int i = 0; i < COUNT_OF(arenas); i++) {
        char text[TEXT_SIZE] = "";
        str_append(text, sizeof text, "[chaser coin]\ncount = %d\nhealth = %d", 2 + i / 8,
                   2 + i % 8);
        arenas[i] = must_exist(arena_parse(text, "coins.ini", (Overrides){0}, &notice), &notice);
        for (int earlier = 0; earlier < i && !twins[0]; earlier++) {
            if (arenas[earlier]->legacy_rules == arenas[i]->legacy_rules) {
                twins[0] = arenas[earlier];
                twins[1] = arenas[i];
            }
        }
    }
    for (int i = 0; i < COUNT_OF(arenas); i++)
        if (arenas[i] != twins[0] && arenas[i] != twins[1])
            free(arenas[i]);
    return twins[0] ? 0 : 1;
}

static int free_twins(void **unused)
{
    (void)unused;
    free(twins[0]);
    free(twins[1]);
    return 0;
}

static Score score_in(const Arena *arena, long long points)
{
    Score score = score_for(arena);
    score.timed = false;
    score.value = points;
    return score;
}

TEST(an_old_score_shows_in_both_arenas_and_a_new_one_only_in_its_own)
{
    const char *home = fresh_home();
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text,
               "version = 1\nscore = 50 OLD 1 2026-01-01 - %" PRIx64 " 1 coins\n"
               "score = 70 OLD 1 2026-01-01 hard %" PRIx64 " 2 coins\n",
               twins[0]->legacy_rules, twins[0]->legacy_rules);
    write_file(home, "scores.ini", text, 0);
    Score first = score_in(twins[0], 40);
    Score second = score_in(twins[1], 0);
    Scores scores = {0};
    scores_update(&scores, home, NULL, &notice);
    Table table = scores_table(&scores, &first);
    assert_true(table.count == 1 && table.first->value == 50);
    assert_false(scores_table_is_continued(&scores, table.first));
    assert_string_equal(file_text(home, "scores.ini"), text);

    scores_update(&scores, home, &first, &notice);
    str_copy(first.initials, sizeof first.initials, "NEW");
    scores_update(&scores, home, &first, &notice);
    scores_free(&scores);
    scores_update(&scores, home, NULL, &notice);
    assert_string_equal(notice.message, "");
    table = scores_table(&scores, &first);
    assert_true(table.count == 2 && table.first[0].value == 50 && table.first[0].id == 1);
    assert_string_equal(table.first[1].initials, "NEW");
    assert_false(scores_table_is_continued(&scores, table.first));
    table = scores_table(&scores, &second);
    assert_true(table.count == 1 && table.first->value == 50);
    scores_free(&scores);

    Game *game = stage_launch();
    choose(game, "Scores");
    assert_contains(frame_text(game), "NEW");
    assert_null(strstr(frame_text(game), "other rules")); /* the old table is not listed twice */
}

TEST(an_old_medal_shows_in_both_trials_and_a_new_one_only_in_its_own)
{
    static Medals medals;
    const char *home = fresh_home();
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text, "version = 1\nown-%016" PRIx64 " = silver\n",
               twins[0]->legacy_rules);
    write_file(home, "medals.ini", text, 0);
    TrialMedal first = trial_medal_for(twins[0], NULL);
    TrialMedal second = trial_medal_for(twins[1], NULL);
    first.medal = MEDAL_BRONZE;
    medals_update(&medals, home, &first, &notice);
    assert_int_equal(medals_best(&medals, &first), MEDAL_SILVER);
    first.medal = MEDAL_GOLD;
    medals_update(&medals, home, &first, &notice);
    assert_int_equal(medals_best(&medals, &first), MEDAL_GOLD);
    assert_int_equal(medals_best(&medals, &second), MEDAL_SILVER);
}

TEST(a_built_in_trial_keeps_its_medal_whatever_its_rules)
{
    static Medals medals;
    TrialMedal won = trial_medal_for(twins[0], "trial-gates@2.0");
    TrialMedal rebalanced = trial_medal_for(twins[1], "trial-gates");
    won.medal = MEDAL_GOLD;
    medals_update(&medals, fresh_home(), &won, &notice);
    assert_int_equal(medals_best(&medals, &rebalanced), MEDAL_GOLD);
}

/* The manual of 2.0 gives the Moth for reaching wave 5, and the Comet for wave 10. */
TEST(hulls_of_2_0_stay_earned_and_later_waves_earn_by_the_later_rules)
{
    static const Hull MOTH = {.name = "moth", .earned_at = 99},
                      COMET = {.name = "comet", .earned_at = 99};
    static const int REACHED[] = {4, 5, 9, 10};
    for (int i = 0; i < COUNT_OF(REACHED); i++) {
        static Progress progress;
        const char *home = fresh_home();
        char text[TEXT_SIZE] = "";
        str_append(text, sizeof text, "version = 1\nsortie.reached = %d\n", REACHED[i]);
        write_file(home, "progress.ini", text, 0);
        progress = (Progress){0};
        progress_update(&progress, home, &(ArenaProgress){"sortie", .reached = 12}, &notice);
        progress = (Progress){0};
        progress_update(&progress, home, NULL, &notice);
        ArenaProgress sortie = progress_of(&progress, "sortie");
        assert_int_equal(progress_has_hull(&sortie, &MOTH), REACHED[i] >= 5);
        assert_int_equal(progress_has_hull(&sortie, &COMET), REACHED[i] >= 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(an_old_score_shows_in_both_arenas_and_a_new_one_only_in_its_own),
        CASE(an_old_medal_shows_in_both_trials_and_a_new_one_only_in_its_own),
        CASE(a_built_in_trial_keeps_its_medal_whatever_its_rules),
        CASE(hulls_of_2_0_stay_earned_and_later_waves_earn_by_the_later_rules)};
    return cmocka_run_group_tests(tests, make_twins, free_twins);
}
