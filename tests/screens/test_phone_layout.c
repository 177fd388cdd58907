/* Every screen, as a phone or a tablet shows it. */
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/fields.h"
#include "lab/pages.h"
#include "lab/quiz.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "sim/upgrades.h"
#include "support/hand_ins.h"
#include "support/phone.h"
#include "ui/scroll.h"

static const RunSetup SEEDED = {.seeded = true, .seed = 1};

static const char SCORES[] =
    "version = 1\n"
    "score = 987654321 ZOE 7 2026-12-25 normal 5f1c09a2b7d3e846 1884a4ffd2b90001 Arcade\n"
    "score = 51200 AL 4 2026-12-24 normal 5f1c09a2b7d3e846 1884a4ffd2b90003 Arcade\n"
    "score = 48700 AL 7 2026-12-25 hard 5f1c09a2b7d3e847 1884a4ffd2b90002 Arcade\n";

static void check_page(Game *game, ScreenId screen, const char *name)
{
    game_request(game, request_open(screen));
    for (int i = 0; i < MAX_HULLS; i++) /* The hangar loads a hull in each frame. */
        game_idle(game, 0);
    assert_suits_phones(game, name);
    game_request(game, request_close());
}

TEST(the_menus)
{
    write_file(fresh_home(), "scores.ini", SCORES, 0);
    Game *game = stage_launch();
    wait_ticks(game, 120);
    assert_suits_phones(game, "title");
    phone_tap(game, "More");
    assert_suits_phones(game, "more");
    check_page(game, SCREEN_HANGAR, "hangar");
    check_page(game, SCREEN_TIDE, "tide-menu");
    check_page(game, SCREEN_LESSONS, "lessons");
    check_page(game, SCREEN_TRIALS, "trials");
    profile_update_quizzes(&game->profile, &(KeptSet){48213, PAGE_POINTS, .count = 10}, NULL);
    check_page(game, SCREEN_PAST_QUIZZES, "past-quizzes");
    check_page(game, SCREEN_SETTINGS, "settings");
    game_request(game, request_open(SCREEN_REBINDING));
    assert_suits_phones(game, "rebinding");
    phone_tap(game, COMMANDS[COMMAND_THRUST].label);
    assert_suits_phones(game, "new-key");
    game_request(game, request_close());
    check_page(game, SCREEN_SCORES, "scores");
    phone_tap(game, "Scores");
    phone_tap(game, "Arcade");
    assert_suits_phones(game, "score-table");
    game->profile.folder[0] = '\0'; /* Its name has letters that the font may lack. */
    check_page(game, SCREEN_OWN_ARENAS, "own-arenas");
}

/* Puts some upgrades on offer, as the end of a wave does. */
static void offer(World *world, const int *upgrades, int count, float row)
{
    const Arena *arena = world->arena;
    Choice *choice = &world_player(world)->choice;
    *choice = (Choice){.count = count, .age = 100};
    for (int i = 0; i < count; i++) {
        const float x = arena->width * (0.5f + 0.28f * ((float)i - (float)(count - 1) / 2));
        const float half = 0.055f * arena->width, y = row * arena->height;
        choice->upgrades[i] = upgrades[i];
        choice->gates[i] = (Segment){{x - half, y}, {x + half, y}};
    }
}

/* Finds the three upgrades that can be offered and have the longest descriptions. */
static void find_wordiest(const Arena *arena, int wordiest[3])
{
    size_t shortest = SIZE_MAX;
    for (int place = 0; place < 3; place++) {
        size_t longest = 0;
        for (int i = 0; i < arena->upgrade_count; i++) {
            const size_t length = strlen(arena->upgrades[i].about);
            if (!arena->upgrades[i].owned && length > longest && length < shortest) {
                longest = length;
                wordiest[place] = i;
            }
        }
        shortest = longest;
    }
}

TEST(the_screen_together)
{
    fresh_home();
    Game *game = stage_launch();
    phone_hold(game, UPRIGHT);
    game_request(game, request_open(SCREEN_TOGETHER));
    assert_suits_phones(game, "together");
    phone_tap(game, "Add a pilot");
    assert_suits_phones(game, "together-pilot");
    phone_tap(game, "Good");
    phone_tap(game, "Start");
    wait_ticks(game, 30);

    phone_tap(game, "Skip");
    wait_ticks(game, 2);
    World *world = game->session.run->world;
    int wordiest[3] = {0};
    find_wordiest(world->arena, wordiest);
    offer(world, wordiest, 3, 0.62f);
    world->state.players[1].choice = world->state.players[0].choice;
    world->state.players[1].choice.upgrades[0] = wordiest[2];

    world->state.between_waves = true;
    assert_suits_phones(game, "together-offers");
    world->state.between_waves = false;
    world->state.players[0].choice = world->state.players[1].choice = (Choice){0};
    key_event(game, KEY(LEFT), true);
    wait_ticks(game, 30);
    phone_tap_at(game, sa_vec(10, 500));
    assert_suits_phones(game, "together-play");
    phone_tap(game, "Menu");
    assert_suits_phones(game, "together-pause");
}

static RunSetup flown_by_pilots(int players)
{
    RunSetup setup = SEEDED;
    setup.overrides.players = players;
    for (int i = 0; i < players; i++)
        setup.crew.seats[i] = (Seat){FLIER_PILOT, {SKILL_NOVICE}};
    return setup;
}

TEST(a_match_of_four)
{
    Game *game = stage_open("dogfight", flown_by_pilots(4));
    wait_ticks(game, 20);
    assert_suits_phones(game, "match");
    Match *match = &game->session.run->world->state.match;
    match->winner = 2;
    game->session.run->world->state.outcome = OUTCOME_WON;
    game_request(game, request_open(SCREEN_RESULT));
    wait_ticks(game, 200);
    assert_suits_phones(game, "match-result");
}

TEST(a_sortie)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_for(REQUEST_PLAY_SORTIE));
    World *world = game->session.run->world;
    wait_ticks(game, 30);
    assert_suits_phones(game, "training");
    phone_tap(game, "Skip");
    key_event(game, KEY(UP), true);
    wait_ticks(game, 100);
    phone_tap_at(game, sa_vec(10, 500));
    assert_suits_phones(game, "wave");

    int wordiest[3] = {0};
    find_wordiest(world->arena, wordiest);
    offer(world, wordiest, 3, 0.62f);
    assert_suits_phones(game, "offers");
    offer(world, wordiest, 2, 0.38f);
    assert_suits_phones(game, "two-offers");
    offer(world, wordiest, 0, 0);
    for (Player *player = world_player(world); player->upgrade_count < 6; player->upgrade_count++) {
        player->upgrades[player->upgrade_count] = player->upgrade_count;
        player->levels[player->upgrade_count] = 1;
    }
    phone_tap(game, "Menu");
    assert_suits_phones(game, "pause");
    check_page(game, SCREEN_RESTART, "restart");

    phone_tap(game, "Inspect (makes it practice)");
    assert_suits_phones(game, "inspector");
    phone_tap(game, "Close");
    world->state.outcome = OUTCOME_WON;
    game_request(game, request_open(SCREEN_RESULT));
    wait_ticks(game, 400);
    game->session.gallery->count = 3;
    for (int i = 0; i < 3; i++)
        game->session.gallery->loops[i] = (KeptLoop){
            .wave = 4, .kills = 120 + i, .corner_count = 3, .corners = {{0, 0}, {90, 0}, {0, 90}}};

    assert_suits_phones(game, "ending");
    phone_tap(game, "Go on");
    wait_ticks(game, 200);
    assert_suits_phones(game, "won");
}

/* A real end of a wave has a banner too, which must fit between the notes on the upgrades. */
TEST(the_end_of_a_wave)
{
    Game *game = stage_open("sortie", flown_by_pilots(1));
    const Choice *choice = &world_player(game->session.run->world)->choice;
    for (int i = 0; i < 4000 && (choice->count == 0 || choice->age < 40); i++)
        wait_ticks(game, 1);
    phone_hold(game, UPRIGHT);
    assert_contains(phone_text(game), "You earn");
    assert_suits_phones(game, "cleared");
}

TEST(the_other_modes)
{
    static const char *const ARENAS[] = {"classic", "arcade", "tide"};
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        Game *game = stage_open(ARENAS[i], SEEDED);
        wait_ticks(game, 40);
        assert_suits_phones(game, ARENAS[i]);
    }
}

TEST(a_result_and_its_replay)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_play("arcade"));
    wait_ticks(game, 400);
    game_request(game, request_open(SCREEN_TITLE));
    assert_suits_phones(game, "title-continue");
    phone_hold(game, (Phone){756, 390 + 44, 1}); /* The page has no row for Quit. */
    assert_false(scroll_overflows(&game_top(game)->scroll));
    check_page(game, SCREEN_UNFINISHED_GAMES, "unfinished");
    phone_tap(game, "Continue");
    assert_ptr_equal(game_top(game)->type, &CATCH_UP_SCREEN);
    assert_suits_phones(game, "catch-up");
    game_request(game, request_play("arcade"));
    world_player(game->session.run->world)->score = 1234567;
    wait_for_the_end(game);
    wait_ticks(game, 200);
    assert_suits_phones(game, "initials");
    phone_tap(game, "Done");
    assert_suits_phones(game, "result");
    phone_tap(game, "Watch replay");
    wait_ticks(game, 60);
    game->notices.count = 0; /* The score was made up, which the viewer notices. */
    assert_suits_phones(game, "replay");
    check_page(game, SCREEN_VIEWER_MENU, "replay-menu");
    phone_tap(game, "Inspect");
    assert_suits_phones(game, "replay-inspector");
    game_request(game, request_open(SCREEN_TITLE));
    check_page(game, SCREEN_RECENT_GAMES, "replays");
}

TEST(a_trial)
{
    Game *game = stage_open("trial-slalom", flown_by_pilots(1));
    wait_for_the_end(game);
    wait_ticks(game, 130);
    assert_suits_phones(game, "trial-result");
    phone_tap(game, "Hand in");
    assert_suits_phones(game, "hand-in-trial");
}

static void check_arena(const CatalogEntry *entry)
{
    Game *game = stage_open(entry->path, SEEDED);
    wait_ticks(game, 30);
    if (!devices_are_shared(&game->devices)) /* Several people need keys or pads. */
        assert_suits_phones(game, path_file_name(entry->path));
}

TEST(every_lesson_trial_and_example)
{
    Problem problem;
    Catalog catalog;
    char folder[PATH_SIZE];
    assert_true(catalog_built_in(&catalog, &problem));
    for (int i = 0; i < catalog.count; i++)
        if (catalog.entries[i].lesson || catalog.entries[i].trial)
            check_arena(&catalog.entries[i]);
    catalog_free(&catalog);
    assert_true(examples_folder(folder));
    catalog = catalog_of_folder(folder);
    for (int i = 0; i < catalog.count; i++)
        check_arena(&catalog.entries[i]);
    catalog_free(&catalog);
}

TEST(the_lab)
{
    for (int page = 0; page < PAGE_COUNT; page++) {
        char sets[64] = "";
        str_append(sets, sizeof sets, "page=%s", PAGE_NAMES[page]);
        assert_suits_phones(stage_lab(sets), sets);
    }
    Game *game = stage_lab("page=arc");
    phone_tap(game, field_of(PAGE_ARC, 0)->label);
    assert_suits_phones(game, "typing");
}

TEST(a_question_on_every_topic)
{
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        char sets[64] = "";
        str_append(sets, sizeof sets, "topic=%s", TOPIC_NAMES[topic]);
        Game *game = stage_lab(sets);
        game->lab.quiz.on = game->lab.quiz.hinted = true;
        assert_suits_phones(game, sets);
    }
}

TEST(a_quiz)
{
    Game *game = stage_lab("page=points quiz=on");
    assert_suits_phones(game, "question");
    phone_tap(game, "Hint");
    assert_suits_phones(game, "hint");
    phone_tap(game, "7");
    phone_tap(game, "Fire");
    wait_ticks(game, FLIGHT_TICKS + 1);
    assert_suits_phones(game, "marked");
    quiz_go_to(&game->lab, game->lab.quiz.count);
    assert_suits_phones(game, "set-finished");
    phone_tap(game, "Hand in");
    phone_tap(game, "Save");
    assert_suits_phones(game, "hand-in-no-name");
}

TEST(a_class_and_its_answers)
{
    const char *folder = write_class(fresh_home());
    Game *game = stage_launch();
    phone_hold(game, UPRIGHT);
    phone_tap(game, "Learn");
    phone_tap(game, "Mark a class");
    assert_suits_phones(game, "class-empty");
    drop_together(game, folder);
    wait_for_marking(game);
    assert_suits_phones(game, "class");
    phone_tap(game, "Questions");
    assert_suits_phones(game, "class-questions");
    phone_tap(game, "‹ Back");
    phone_tap(game, "Quinn 04");
    assert_suits_phones(game, "class-answers");
    assert_contains(phone_text(game), "2 of 4");
    phone_tap(game, "‹ Back");
    phone_tap(game, "By name");
    phone_tap(game, "By result");
    phone_tap(game, "Émile");
    assert_suits_phones(game, "class-student");
    phone_tap(game, "Watch");
    assert_ptr_equal(game_top(game)->type, &VIEWER_SCREEN);
}

RUN_TESTS(CASE(the_menus), CASE(a_class_and_its_answers), CASE(the_screen_together),
          CASE(a_match_of_four), CASE(a_sortie), CASE(the_end_of_a_wave), CASE(the_other_modes),
          CASE(a_result_and_its_replay), CASE(a_trial), CASE(every_lesson_trial_and_example),
          CASE(the_lab), CASE(a_question_on_every_topic), CASE(a_quiz))
