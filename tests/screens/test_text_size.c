/* Larger text: really larger, and whole at every size of window. */
#include <string.h>

#include "base/strings.h"
#include "lab/pages.h"
#include "run/catalog.h"
#include "screens/play/coach.h"
#include "support/hands.h"

static const RunSetup SEEDED = {.seeded = true, .seed = 1};

static void set_size(Game *game, int percent)
{
    game->profile.settings.values[SETTING_TEXT_SIZE] = percent;
}

/* How many times larger a piece of text is at 150% than at 100%. */
static double growth_of(Game *game, const char *text)
{
    set_size(game, 150);
    frame_at(game, 1920, 1080);
    int large = size_of(text);
    set_size(game, 100);
    frame_at(game, 1920, 1080);
    return (double)large / size_of(text);
}

/* Legible at the largest size, whichever item is selected. */
static void walk_menu(Game *game, int items)
{
    assert_legible_enlarged(game);
    set_size(game, 150);
    for (int item = 0; item < items; item++) {
        tap(game, KEY(DOWN));
        assert_legible(game);
    }
    set_size(game, 100);
}

TEST(the_settings_scroll_and_change_their_own_size)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_SETTINGS));
    assert_near(growth_of(game, "Difficulty"), 1.5, 0.02);
    walk_menu(game, SETTING_COUNT + 2);
    choose(game, "Text size");
    for (int i = 0; i < 9; i++)
        tap(game, KEY(RIGHT));
    assert_contains(frame_text(game), "Text size\n150%");
    assert_null(strstr(frame_text(game), "Difficulty"));
    assert_contains(file_text(folder, "settings.ini"), "text-size = 150");
    choose(game, "Back");
    assert_int_equal(game->stack.depth, 1);
}

TEST(clicks_in_one_place_go_on_changing_the_size)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_SETTINGS));
    frame_text(game);
    sa_vec2 at = place_of("Text size");
    for (int size = 110; size <= 150; size += 10) {
        click_at(game, at);
        frame_text(game);
        assert_int_equal(game->profile.settings.values[SETTING_TEXT_SIZE], size);
    }
}

TEST(the_keys_and_a_clash_are_legible)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_REBINDING));
    walk_menu(game, COMMAND_COUNT + 2);
    choose(game, "Pause");
    assert_legible_enlarged(game);
    tap(game, KEY(DOWN));
    assert_legible_enlarged(game);
}

TEST(a_list_describes_the_selected_arena)
{
    fresh_home();
    Game *game = stage_launch();
    game->profile.folder[0] = '\0'; /* its name has letters that the font may lack */
    game_request(game, request_open(SCREEN_OWN_ARENAS));
    assert_legible_enlarged(game);
    game_request(game, request_open(SCREEN_LESSONS));
    walk_menu(game, 20);
    Problem problem;
    Catalog catalog;
    assert_true(catalog_built_in(&catalog, &problem));
    const CatalogEntry *first = catalog.entries;
    while (!first->lesson)
        first++;
    game_request(game, request_open(SCREEN_LESSONS));
    set_size(game, 150);
    assert_contains(frame_text(game), first->about);
    catalog_free(&catalog);
}

TEST(the_hangar_and_the_scores_are_legible)
{
    write_file(
        fresh_home(), "scores.ini",
        "version = 1\n"
        "score = 987654321 ZOE 7 2026-12-25 normal 5f1c09a2b7d3e846 1884a4ffd2b90001 Arcade\n"
        "score = 48700 AL 7 2026-12-25 normal 5f1c09a2b7d3e847 1884a4ffd2b90002 Arcade\n",
        0);
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_SCORES));
    assert_near(growth_of(game, "AL"), 1.5, 0.02);
    walk_menu(game, 3);
    game_request(game, request_open(SCREEN_HANGAR));
    assert_true(growth_of(game, "Fly") > 1.25);
    walk_menu(game, 7);
}

TEST(a_pause_names_every_upgrade)
{
    static const int COUNTS[] = {0, 3, 6, 20};
    Game *game = stage_open("sortie", SEEDED);
    Player *player = world_player(game->session.run->world);
    tap(game, KEY(BACKSPACE));
    wait_ticks(game, 1);
    tap(game, KEY(ESCAPE));
    set_size(game, 150);
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        player->upgrade_count = COUNTS[i];
        for (int held = 0; held < COUNTS[i]; held++)
            player->upgrades[held] = held;
        assert_legible_enlarged(game);
        for (int held = 0; held < COUNTS[i]; held++)
            if (!game->session.run->arena->upgrades[held].is_fixed)
                assert_contains(frame_text(game),
                                upgrade_title(&game->session.run->arena->upgrades[held]));
    }
}

TEST(every_lesson_is_whole_and_larger)
{
    Problem problem;
    Catalog catalog;
    assert_true(catalog_built_in(&catalog, &problem));
    for (int i = 0; i < catalog.count; i++) {
        if (!catalog.entries[i].lesson)
            continue;
        Game *game = stage_open(catalog.entries[i].name, SEEDED);
        const Arena *arena = game->session.run->arena;
        wait_ticks(game, 30);
        assert_true(growth_of(game, arena->title) > 1.2);
        assert_legible_enlarged(game);
        set_size(game, 150);
        if (arena->exercise[0])
            assert_contains(frame_text(game), strrchr(arena->exercise, ' ') + 1);
        tap(game, KEY(TAB));
        assert_legible(game);
    }
    catalog_free(&catalog);
}

TEST(the_inspector_is_larger)
{
    Game *game = stage_open("duel", SEEDED);
    tap(game, KEY(TAB));
    tap(game, KEY(M));
    assert_true(growth_of(game, "bearing") > 1.4);
    assert_legible_enlarged(game);
}

TEST(the_lab_shows_long_working_a_part_at_a_time)
{
    for (int page = 0; page < PAGE_COUNT; page++) {
        char sets[64] = "";
        str_append(sets, sizeof sets, "page=%s", PAGE_NAMES[page]);
        Game *game = stage_lab(sets);
        assert_near(growth_of(game, PAGES[page]->title), 1.5, 0.02);
        assert_legible_enlarged(game);
    }
    Game *game = stage_lab("page=circle");
    static char first_part[16384];
    set_size(game, 150);
    str_copy(first_part, sizeof first_part, frame_prose(game));
    assert_null(strstr(first_part, "304.5°"));
    bool seen = false;
    int parts = 0;
    do {
        tap(game, KEY(M));
        seen |= strstr(frame_prose(game), "304.5°") != NULL;
        assert_true(++parts < MAX_CALCULATION_LINES);
    } while (strcmp(frame_prose(game), first_part) != 0);
    assert_true(seen);
}

TEST(long_notices_stay_on_the_screen)
{
    Game *game = stage_lab("");
    set_size(game, 150);
    for (int i = 0; i < MAX_NOTICES; i++) {
        char text[NOTICE_SIZE] = "";
        while (strlen(text) < NOTICE_SIZE - 20)
            str_append(text, sizeof text, "notice %d ", i);
        str_append(text, sizeof text, "\nend");
        notices_show(&game->notices, text);
    }
    frame_at(game, 1280, 720);
    assert_true(place_of("end").y + (float)size_of("end") / 2 < 720);
}

/* A screen with nothing on it but a tip. */
typedef struct {
    Screen screen;
    Coach coach;
} TipScreen;

static void draw_tip(Screen *screen, Context *context, const Ui *ui)
{
    coach_draw(&((TipScreen *)screen)->coach, context->devices, context->session->run, ui,
               ui->screen);
}

TEST(the_coach_wraps_what_is_too_long_for_a_line)
{
    Game *game = stage_open("sortie", SEEDED);
    static const ScreenType TIP_SCREEN = {sizeof(TipScreen), .draw = draw_tip};
    stack_open(&game->stack, &game->context, &TIP_SCREEN);
    TipScreen *view = (TipScreen *)game_top(game);
    for (Tip tip = TIP_FLY; tip < TIP_COUNT; tip++) {
        view->coach.tip = tip;
        assert_legible_enlarged(game);
    }
}

RUN_TESTS(CASE(clicks_in_one_place_go_on_changing_the_size),
          CASE(the_coach_wraps_what_is_too_long_for_a_line),
          CASE(the_settings_scroll_and_change_their_own_size),
          CASE(the_keys_and_a_clash_are_legible), CASE(a_list_describes_the_selected_arena),
          CASE(the_hangar_and_the_scores_are_legible), CASE(a_pause_names_every_upgrade),
          CASE(every_lesson_is_whole_and_larger), CASE(the_inspector_is_larger),
          CASE(the_lab_shows_long_working_a_part_at_a_time), CASE(long_notices_stay_on_the_screen))
