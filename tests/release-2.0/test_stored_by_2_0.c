/* Everything that release 2.0 stored opens whole. The README says what stored/ holds. */
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "screens/play/attempt.h"
#include "screens/unlocks.h"
#include "store/replay_folder.h"
#include "support/stage.h"

typedef struct {
    char from[PATH_SIZE], to[PATH_SIZE]; /* two folders; each ends in a slash */
} Copy;

static bool copy_entry(void *context, const char *name)
{
    const Copy *copy = context;
    if (strchr(name, '.')) {
        size_t size = 0;
        char *bytes = must_exist(SDL_LoadFile(path_in(copy->from, name), &size), NULL);
        write_file(copy->to, name, bytes, size);
        SDL_free(bytes);
        return true;
    }
    Copy inner = {0};
    str_append(inner.from, PATH_SIZE, "%s%s/", copy->from, name);
    str_append(inner.to, PATH_SIZE, "%s%s/", copy->to, name);
    folder_make(inner.to);
    folder_list(inner.from, copy_entry, &inner);
    return true;
}

/* The game is started twice, so that a migration is tested with what it has written too. */
static Game *launch_on_a_copy(void)
{
    Copy copy = {.from = SOURCE_DIR "/tests/release-2.0/stored/"};
    str_copy(copy.to, PATH_SIZE, fresh_home());
    folder_list(copy.from, copy_entry, &copy);
    assert_int_equal(stage_launch()->notices.count, 0);
    return stage_launch();
}

static void play_own(Game *game, const char *name)
{
    game_request(game, request_play(path_in(game->profile.folder, name)));
    assert_int_equal(game->notices.count, 0);
}

TEST(the_settings_are_kept)
{
    static const struct {
        Setting setting;
        const char *word; /* or NULL for a percentage */
        int percentage;
    } STORED[] = {
        {SETTING_DIFFICULTY, "hard"},
        {SETTING_SPEED, NULL, 80},
        {SETTING_GHOST, "off"},
        {SETTING_AUTO_FIRE, "on"},
        {SETTING_MOUSE, "on"},
        {SETTING_STICK, NULL, 120},
        {SETTING_RUMBLE, "off"},
        {SETTING_EFFECTS, NULL, 40},
        {SETTING_MUSIC, NULL, 50},
        {SETTING_FULLSCREEN, "off"},
        {SETTING_TEXT_SIZE, NULL, 120},
        {SETTING_DETAIL, "no-bloom"},
        {SETTING_EFFECT_STRENGTH, NULL, 60},
        {SETTING_SHAKE, "off"},
        {SETTING_FLASHES, "off"},
        {SETTING_PALETTE, "colour-blind"},
        {SETTING_THEME, "light"},
    };
    const Game *game = launch_on_a_copy();
    for (int i = 0; i < COUNT_OF(STORED); i++) {
        int value = game->profile.settings.values[STORED[i].setting];
        if (STORED[i].word)
            assert_string_equal(SETTINGS[STORED[i].setting].words[value], STORED[i].word);
        else
            assert_int_equal(value, STORED[i].percentage);
    }
}

TEST(the_rebound_keys_and_buttons_are_kept)
{
    const Bindings *bindings = &launch_on_a_copy()->profile.settings.bindings;
    assert_int_equal(bindings_find(bindings, DEVICE_KEYBOARD, KEY(J)), COMMAND_LEFT);
    assert_int_equal(bindings_find(bindings, DEVICE_KEYBOARD, KEY(LEFT)), COMMAND_NONE);
    assert_int_equal(bindings_find(bindings, DEVICE_KEYBOARD, KEY(SEMICOLON)), COMMAND_FIRE);
    assert_int_equal(bindings_find(bindings, DEVICE_KEYBOARD, KEY(Z)), COMMAND_FIRE);
    assert_int_equal(bindings_find(bindings, DEVICE_PAD, BUTTON(X)), COMMAND_FIRE);
    assert_int_equal(bindings->codes[DEVICE_PAD][COMMAND_SPIN][0], UNBOUND);
}

static const Score *score_with_id(const Scores *scores, uint64_t id)
{
    const Score *found = NULL;
    for (int i = 0; i < scores->count; i++)
        if (scores->list[i].id == id)
            found = &scores->list[i];
    return must_exist((void *)found, NULL);
}

TEST(every_score_is_kept_with_its_replay)
{
    static const struct {
        uint64_t id;
        const char *title, *difficulty, *initials;
        int value, wave;
        bool timed;
    } STORED[] = {
        {0x18f5efe0a5093389, "Sortie", "normal", "ADA", 835885, 15},
        {0x18f5efe17aa897dd, "Sortie", "normal/moth/2", "MO2", 2400, 1},
        {0x18f5efe0c2e6c5bf, "Daily", "2026-12-30", "ZOË", 3929, 2},
        {0x18f5efe14d3c1eab, "Tide", "normal", "SEA", 800, 3},
        {0x18f5efe0ca46aab2, "Arcade", "normal", "BEN", 550, 1},
        {0x18f5efe19537df1d, "Arcade", "hard", "MAX", 2600, 1},
        {0x18f5efe11f66e812, "Kites", "-", "KIT", 180, 2},
        {0x18f5efe10f5e909c, "Slalom", "*trial", "BEN", 523, 0, true},
        {0x18f5efe126c0d4db, "Dash", "*trial", "KIT", 75, 0, true},
    };
    const Game *game = launch_on_a_copy();
    assert_int_equal(game->profile.scores.count, COUNT_OF(STORED));
    for (int i = 0; i < COUNT_OF(STORED); i++) {
        const Score *score = score_with_id(&game->profile.scores, STORED[i].id);
        assert_string_equal(score->title, STORED[i].title);
        assert_string_equal(score->difficulty, STORED[i].difficulty);
        assert_string_equal(score->initials, STORED[i].initials);
        assert_string_equal(score->date, "2026-12-30");
        assert_int_equal(score->value, STORED[i].value);
        assert_int_equal(score->wave, STORED[i].wave);
        assert_int_equal(score->timed, STORED[i].timed);
        char path[PATH_SIZE];
        assert_true(replays_path(game->profile.folder, REPLAY_OF_SCORE, score->id, path));
        assert_true(path_exists(path));
    }
    uint64_t recent[RECENT_REPLAYS];
    assert_int_equal(replays_list_recent(game->profile.folder, recent), COUNT_OF(STORED));
}

/* The best score in the table of the game that is being played. */
static long long score_to_beat(const Game *game)
{
    Score score = session_blank_score(&game->session);
    Table table = scores_table(&game->profile.scores, &score);
    assert_int_equal(table.count, 1);
    return table.first->value;
}

static Medal medal_won(const Game *game)
{
    TrialMedal medal = attempt_trial_medal(game->session.run);
    return medals_best(&game->profile.medals, &medal);
}

TEST(an_arena_whose_rules_are_the_same_still_has_its_score_and_medal)
{
    Game *game = launch_on_a_copy();
    game_request(game, request_play("arcade"));
    assert_int_equal(score_to_beat(game), 2600);
    game_request(game, request_play("trial-slalom"));
    assert_int_equal(score_to_beat(game), 523);
    assert_int_equal(medal_won(game), MEDAL_GOLD);
    play_own(game, "arenas/dash.ini");
    assert_int_equal(score_to_beat(game), 75);
    assert_int_equal(medal_won(game), MEDAL_SILVER);
    play_own(game, "arenas/kites.ini");
    assert_int_equal(score_to_beat(game), 180);
}

TEST(what_was_earned_is_kept)
{
    Game *game = launch_on_a_copy();
    game_request(game, request_for(REQUEST_PLAY_SORTIE));
    const Arena *arena = game->session.run->arena;
    assert_string_equal(arena->hulls[arena->hull].name, "moth");
    assert_int_equal(arena->round, 2);
    assert_null(game->session.run->practice);
    assert_int_equal(unlocks_progress(&game->session).reached, 15);
    assert_int_equal(unlocks_progress(&game->session).won, 1);
    assert_int_equal(unlocks_progress(&game->session).learned, LEARNED_LOOP);
    play_own(game, "arenas/kites.ini");
    assert_int_equal(unlocks_progress(&game->session).reached, 2);
}

TEST(the_lab_remembers_its_choices_and_answers)
{
    const LabRecord *record = &launch_on_a_copy()->profile.lab_record;
    assert_string_equal(record->choices[CHOICE_PAGE], "points");
    assert_string_equal(record->choices[CHOICE_CONVENTION], "maths");
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        bool was_right = topic == TOPIC_BEARING || topic == TOPIC_DISTANCE;
        assert_int_equal(record->right[topic], was_right);
        assert_int_equal(record->tried[topic], was_right || topic == TOPIC_STEP);
    }
}

TEST(the_players_own_arenas_are_listed)
{
    Game *game = launch_on_a_copy();
    game_request(game, request_open(SCREEN_OWN_ARENAS));
    assert_contains(frame_text(game), "Outlast the kites");
    assert_contains(frame_text(game), "A trial of one's own");
}

RUN_TESTS(CASE(the_settings_are_kept), CASE(the_rebound_keys_and_buttons_are_kept),
          CASE(every_score_is_kept_with_its_replay),
          CASE(an_arena_whose_rules_are_the_same_still_has_its_score_and_medal),
          CASE(what_was_earned_is_kept), CASE(the_lab_remembers_its_choices_and_answers),
          CASE(the_players_own_arenas_are_listed))
