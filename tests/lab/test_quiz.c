#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/quiz.h"
#include "run/catalog.h"
#include "screens/lab/lab_screen.h"
#include "support/stage.h"

static NumberText key_of(const Game *game)
{
    LabQuestion question = quiz_question(&game->lab, game->lab.quiz.number);
    return question_key(&question);
}

static void answer(Game *game, const char *text)
{
    type_text(game, text);
    tap(game, KEY(RETURN));
    wait_ticks(game, FLIGHT_TICKS + 1);
}

static void press(Game *game, int code)
{
    game_event(game, (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                             .button = (Uint8)(code - 1)}});
    game_event(game, (SDL_Event){
                         .cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = (Uint8)(code - 1)}});
}

static void click_on(Game *game, const char *text)
{
    frame_text(game);
    click_at(game, place_of(text));
}

static Game *launch(void)
{
    Game *game = stage_launch();
    lab_prepare(&game->context, &game->session.base_setup);
    game_request(game, request_open(SCREEN_LAB));
    return game;
}

TEST(an_answer_flies_and_is_marked_and_only_the_first_try_counts)
{
    Game *game = stage_lab("topic=bearing questions=2");
    answer(game, "1..2");
    assert_contains(frame_text(game), "your answer is");
    assert_int_equal(game->profile.lab_record.tried[TOPIC_BEARING], 0);
    tap(game, KEY(ESCAPE));

    type_text(game, "0");
    tap(game, KEY(RETURN));
    wait_ticks(game, FLIGHT_TICKS / 2);
    assert_null(strstr(frame_prose(game), "Miss"));
    wait_ticks(game, FLIGHT_TICKS);
    assert_contains(frame_prose(game), "Miss");
    assert_true(game_is_still(game));
    answer(game, key_of(game).text);
    assert_contains(frame_prose(game), "Hit!");

    tap(game, KEY(RETURN));
    answer(game, key_of(game).text);
    tap(game, KEY(RETURN));
    assert_contains(frame_text(game), "1 of 2\nright first time");
    assert_int_equal(game->profile.lab_record.tried[TOPIC_BEARING], 2);
    assert_int_equal(game->profile.lab_record.right[TOPIC_BEARING], 1);
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(RETURN));
    assert_contains(frame_text(game), "Question 1/2");
    assert_int_equal(game->lab.quiz.seed, 2);
}

TEST(the_order_of_the_options_changes_no_question)
{
    Lab lab = stage_lab("question=14 textbook=on topic=lead page=arc")->lab;
    assert_true(lab.quiz.on && lab.quiz.seed == 1 && lab.page == PAGE_PATH);
    assert_int_equal(lab.quiz.number, 13);
    assert_int_equal(lab.quiz.count, 14);
}

TEST(a_pointer_alone_will_do_and_so_will_a_pad)
{
    Game *game = stage_lab("page=arc");
    click_on(game, "Questions");
    NumberText key = key_of(game);
    for (const char *digit = key.text; char_is_digit(*digit); digit++)
        click_on(game, (char[]){*digit, 0});
    click_on(game, "Fire");
    wait_ticks(game, FLIGHT_TICKS);
    assert_contains(frame_prose(game), "Hit!");
    click_on(game, "Next");
    assert_contains(frame_text(game), "Question 2/10");

    static const int BUTTONS[] = {BUTTON(A), BUTTON(DPAD_DOWN), BUTTON(DPAD_RIGHT), BUTTON(A),
                                  BUTTON(A), BUTTON(X),         BUTTON(START)};
    game = stage_lab("page=arc");
    press(game, BUTTON_RIGHT_TRIGGER);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        press(game, BUTTONS[i]);
    assert_string_equal(game->lab.quiz.typed, "75");
    assert_true(game->lab.quiz.marked);
}

TEST(every_topic_is_legible_with_a_hint_and_with_a_miss)
{
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        char sets[64] = "";
        str_append(sets, sizeof sets, "topic=%s convention=%s", TOPIC_NAMES[topic],
                   LAB_CONVENTIONS[topic % LAB_CONVENTION_COUNT]);
        Game *game = stage_lab(sets);
        LabQuestion question = quiz_question(&game->lab, 0);
        game->profile.settings.values[SETTING_TEXT_SIZE] = topic % 2 ? 150 : 100;
        tap(game, KEY(F1));
        assert_legible(game);
        game->profile.settings.values[SETTING_TEXT_SIZE] = topic % 2 ? 100 : 150;
        answer(game, question.type == ANSWER_PAIR ? "-999, 12" : "-999");
        assert_legible(game);
    }
}

TEST(each_lesson_leads_to_its_questions_and_back)
{
    Catalog catalog;
    Problem problem;
    int lessons = 0;
    catalog_built_in(&catalog, &problem);
    for (int i = 0; i < catalog.count; i++) {
        if (!catalog.entries[i].lesson)
            continue;
        Game *game = stage_open(catalog.entries[i].path, (RunSetup){0});
        assert_contains(frame_text(game), "questions");
        if (lessons++ % 2) {
            tap(game, KEY(K));
        } else {
            press(game, BUTTON(START));
            press(game, BUTTON(Y));
        }
        assert_contains(frame_text(game), "Question 1/10");
        assert_int_equal(quiz_question(&game->lab, 0).topic, game->session.run->arena->questions);
        assert_int_equal(quiz_question(&game->lab, 0).convention,
                         game->session.run->arena->convention);
        tap(game, KEY(ESCAPE));
        assert_int_equal(lab_convention(&game->lab), CONVENTION_COMPASS);
        assert_true(game_top(game)->is_play);
    }
    catalog_free(&catalog);
    assert_true(lessons >= 10);
}

TEST(choices_and_progress_are_remembered_but_not_what_was_set)
{
    const char *folder = fresh_home();
    Game *game = launch();
    tap(game, KEY(N));
    tap(game, KEY(T));
    tap(game, KEY(K));
    answer(game, key_of(game).text);
    assert_string_equal(file_text(folder, "lab.ini"),
                        "version = 1\npage = points\nconvention = textbook\n\nbearing.tried = "
                        "1\nbearing.right = 1\n");

    game = launch();
    assert_true(game->lab.textbook && game->lab.page == PAGE_POINTS && !game->lab.quiz.on);
    assert_true(lab_apply_sets(&game->lab, (const char *[]){"lab.convention=screen", "lab.angle=5"},
                               2, &(Problem){0}));
    assert_int_equal(lab_convention(&game->lab), CONVENTION_SCREEN);
    assert_int_equal(game->lab.page, PAGE_CIRCLE);
    tap(game, KEY(L));
    assert_contains(file_text(folder, "lab.ini"), "convention = textbook\n");
    assert_contains(file_text(folder, "settings.ini"), "lesson-theme = light\n");

    game = stage_launch();
    game->session.base_setup = (RunSetup){.seeded = true, .seed = 5};
    lab_prepare(&game->context, &game->session.base_setup);
    assert_true(game->lab.light && !game->lab.textbook && game->lab.quiz.seed == 5);
}

TEST(two_games_add_up_and_damage_loses_nothing)
{
    const char *folder = fresh_home();
    const LabRecord news = {.tried[TOPIC_LEAD] = 1};
    LabRecord games[2] = {0};
    Problem notice;
    write_file(folder, "lab.ini",
               "\xef\xbb\xbfversion = 1\r\nLead.Tried = 4\r\nlead.right = many\r\n", 0);
    for (int i = 0; i < 4; i++)
        lab_record_update(&games[i % 2], folder, &news, &notice);
    assert_contains(file_text(folder, "lab.ini"), "lead.tried = 8\n");
    assert_contains(file_text(folder, "lab.ini.damaged-1"), "many");

    write_file(folder, "lab.ini", "version = 2\n", 0);
    lab_record_update(&games[1], folder, &news, &notice);
    assert_int_equal(games[1].tried[TOPIC_LEAD], 9);
    assert_string_equal(file_text(folder, "lab.ini"), "version = 2\n");
}

static const char *typed_now(const Game *game)
{
    return game->lab.quiz.on ? game->lab.quiz.typed : ((LabScreen *)game_top(game))->typed;
}

/* Types with key presses as well as text, as a keyboard does. */
static void type_keys(Game *game, const char *text)
{
    for (; *text; text++) {
        SDL_Scancode key = char_is_letter(*text) ? KEY(A) + (char_lower(*text) - 'a') : KEY(1);
        tap_typing(game, *text == ' ' ? KEY(SPACE) : key, (char[]){*text, 0});
    }
}

static void chord(Game *game, SDL_Keymod held, SDL_Scancode key, SDL_Keycode symbol)
{
    game_event(game, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {key, symbol, (Uint16)held}}});
    if (held & KMOD_ALT) /* X11 sends the letter too. */
        type_text(game, (char[]){(char)symbol, 0});
    key_event(game, key, false);
}

TEST(letters_are_typed_and_are_not_shortcuts)
{
    static const char *const TEXTS[] = {"left 150",   "minus 150",    "clockwise 20", "ccw 20",
                                        "negative 5", "turn left 10", "half a turn",  "theta = 3"};
    static const double VALUES[] = {-150, -150, 20, -20, -5, -10, 180, 3};
    for (int i = 0; i < 2 * COUNT_OF(TEXTS); i++) {
        Game *game = stage_lab(i % 2 ? "topic=arc" : "page=arc from=725");
        type_keys(game, TEXTS[i / 2]);
        assert_string_equal(typed_now(game), TEXTS[i / 2]);
        tap(game, KEY(RETURN));
        assert_true(game->lab.page == PAGE_ARC && !game->lab.light && !game->lab.quiz.hinted);
        assert_int_equal(lab_convention(&game->lab), CONVENTION_COMPASS);
        assert_true(i % 2 ? game->lab.quiz.marked : game->lab.heading == VALUES[i / 2]);
    }
}

TEST(the_shortcuts_are_still_there_and_type_nothing)
{
    Game *game = stage_lab("page=circle");
    type_keys(game, "nnlpi/4");
    tap(game, KEY(RETURN));
    assert_true(game->lab.page == PAGE_ARC && game->lab.light && game->lab.heading == 45);
    tap(game, KEY(K));
    assert_contains(frame_text(game), "F1\nhint\n");
    chord(game, KMOD_LALT, KEY(H), 'h');
    tap(game, KEY(F4));
    assert_true(game->lab.quiz.hinted && game->lab.textbook);
    assert_string_equal(typed_now(game), "");
    chord(game, KMOD_RALT | KMOD_LCTRL, KEY(C), '&'); /* AltGr, on a Czech keyboard in Windows */
    assert_string_equal(typed_now(game), "&");
    tap(game, KEY(F2));
    assert_true(!game->lab.quiz.on && game->lab.textbook);
}

TEST(in_a_page_the_quiz_takes_its_shortcuts_and_leaves_pasting_to_the_browser)
{
    static const struct {
        SDL_Keysym key;
        bool used;
    } PRESSES[] = {{{KEY(F1)}, true},
                   {{KEY(F5)}, false},
                   {{KEY(H), 'h', KMOD_LALT}, true},
                   {{KEY(D), 'd', KMOD_LALT}, false},
                   {{KEY(A), 'a', KMOD_LCTRL}, true},
                   {{KEY(L), 'l', KMOD_LCTRL}, false},
                   {{KEY(V), 'v', KMOD_LCTRL}, false},
                   {{KEY(INSERT), 0, KMOD_LSHIFT}, false}};
    Game *game = stage_lab("topic=arc");
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        assert_int_equal(
            game_uses_press(game, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = PRESSES[i].key}}),
            PRESSES[i].used);
}

TEST(a_box_has_a_cursor_and_a_clipboard)
{
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    for (int in_quiz = 0; in_quiz < 2; in_quiz++) {
        Game *game = stage_lab(in_quiz ? "topic=step" : "page=points");
        SDL_SetClipboardText(" −9,2\r\n0,9");
        chord(game, KMOD_LCTRL, KEY(V), 0x43c); /* the key has м on it */
        assert_string_equal(typed_now(game), "-9,2 0,9");
        tap(game, KEY(HOME));
        tap(game, KEY(DELETE));
        type_text(game, "π√");
        tap(game, KEY(LEFT));
        tap(game, KEY(BACKSPACE));
        assert_string_equal(typed_now(game), "√9,2 0,9");
        chord(game, KMOD_LCTRL, KEY(C), 'c');
        chord(game, KMOD_LCTRL, KEY(Q), 'a'); /* on a French keyboard */
        type_text(game, "x");
        chord(game, KMOD_LSHIFT, KEY(INSERT), 0);
        assert_string_equal(typed_now(game), "x√9,2 0,9");

        char essay[2 * ANSWER_SIZE] = "";
        memset(essay, '1', sizeof essay - 1);
        SDL_SetClipboardText(essay);
        chord(game, KMOD_LCTRL, KEY(V), 'v');
        assert_string_equal(typed_now(game), "x√9,2 0,9");
        assert_contains(frame_text(game), "no room");
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

RUN_TESTS(CASE(in_a_page_the_quiz_takes_its_shortcuts_and_leaves_pasting_to_the_browser),
          CASE(letters_are_typed_and_are_not_shortcuts),
          CASE(the_shortcuts_are_still_there_and_type_nothing),
          CASE(a_box_has_a_cursor_and_a_clipboard),
          CASE(an_answer_flies_and_is_marked_and_only_the_first_try_counts),
          CASE(the_order_of_the_options_changes_no_question),
          CASE(a_pointer_alone_will_do_and_so_will_a_pad),
          CASE(every_topic_is_legible_with_a_hint_and_with_a_miss),
          CASE(each_lesson_leads_to_its_questions_and_back),
          CASE(choices_and_progress_are_remembered_but_not_what_was_set),
          CASE(two_games_add_up_and_damage_loses_nothing))
