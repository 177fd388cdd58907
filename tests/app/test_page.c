/* What a browser's page asks of the game: which keys it uses, and what is on its screen. */
#include <string.h>

#include "app/description.h"
#include "lab/fields.h"
#include "support/hands.h"

static bool uses(const Game *game, SDL_Scancode key, int modifiers)
{
    SDL_Keysym keysym = {key, key == KEY(C) ? SDLK_c : SDLK_UNKNOWN, (Uint16)modifiers};
    return game_uses_press(game, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
}

TEST(the_title_leaves_the_browser_its_keys)
{
    fresh_home();
    Game *game = stage_launch();
    const SDL_Scancode with_ctrl[] = {KEY(L), KEY(R), KEY(EQUALS), KEY(C), KEY(TAB), KEY(LCTRL)};
    for (int i = 0; i < COUNT_OF(with_ctrl); i++)
        assert_false(uses(game, with_ctrl[i], KMOD_LCTRL));
    assert_false(uses(game, KEY(TAB), 0));
    assert_false(uses(game, KEY(F6), 0));
    assert_false(uses(game, KEY(LEFT), KMOD_LALT));
    assert_true(uses(game, KEY(LEFT), 0));
    assert_true(uses(game, KEY(SPACE), 0));
    assert_true(uses(game, KEY(F11), 0));
    assert_true(uses(game, KEY(RETURN), KMOD_LALT));
}

TEST(play_takes_its_bound_keys_and_a_pause_gives_them_back)
{
    Game *game = stage_open("classic", (RunSetup){0});
    assert_true(uses(game, KEY(S), KMOD_LCTRL));
    assert_true(uses(game, KEY(TAB), 0));
    assert_false(uses(game, KEY(F5), 0));
    assert_false(uses(game, KEY(R), KMOD_LGUI));
    tap(game, KEY(ESCAPE));
    assert_false(uses(game, KEY(S), KMOD_LCTRL));
    assert_false(uses(game, KEY(TAB), KMOD_LSHIFT));
    assert_true(uses(game, KEY(TAB), 0));
}

TEST(a_side_button_of_the_mouse_is_used_only_if_it_is_bound)
{
    Game *game = stage_open("classic", (RunSetup){0});
    SDL_Event press = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X1}};
    assert_false(game_uses_press(game, &press));
    bindings_bind(&game->profile.settings.bindings, DEVICE_KEYBOARD, COMMAND_FIRE,
                  MOUSE_CODES + SDL_BUTTON_X1);
    assert_true(game_uses_press(game, &press));
    tap(game, KEY(ESCAPE));
    assert_true(game_uses_press(game, &press));
}

TEST(the_lab_takes_tab_and_copy_but_leaves_paste_to_the_browser)
{
    fresh_home();
    Game *game = stage_lab("page=arc");
    assert_true(uses(game, KEY(TAB), KMOD_LSHIFT));
    assert_true(uses(game, KEY(C), KMOD_LCTRL));
    assert_true(uses(game, KEY(C), KMOD_LGUI));
    assert_false(uses(game, KEY(V), KMOD_LCTRL));
    assert_false(uses(game, KEY(L), KMOD_LCTRL));
}

/* Returns the lab that a link made from the game's description opens. */
static Lab lab_of_link(const Game *game)
{
    Buffer text = {0};
    const char *sets[2 * MAX_FIELDS];
    int count = 0;
    describe_game(game, &text);
    for (char *line = strtok(text.bytes, "\n"); line; line = strtok(NULL, "\n"))
        if (strncmp(line, "set=", strlen("set=")) == 0)
            sets[count++] = line + strlen("set=");
    Lab lab = lab_default();
    Problem problem;
    if (!lab_apply_sets(&lab, sets, count, &problem))
        fail_msg("%s", problem.message);
    buffer_free(&text);
    return lab;
}

TEST(a_link_to_the_lab_has_every_value_of_its_page)
{
    static const char *const SETS[] = {"page=circle vector=-7,2 speed=0.1",
                                       "page=circle convention=maths radians=2.2",
                                       "page=points convention=textbook from=1,2",
                                       "page=arc from=12.345 turn=7",
                                       "page=rotate pivot=-3,8",
                                       "page=path velocity=1,-1 arrival=33",
                                       "page=path",
                                       "page=dot"};
    fresh_home();
    for (int i = 0; i < COUNT_OF(SETS); i++) {
        Game *game = stage_lab(SETS[i]);
        Lab *lab = &game->lab;
        field_nudge(lab, field_of(lab->page, lab->page == PAGE_CIRCLE ? 3 : 1), sa_vec(3, 1));
        Lab opened = lab_of_link(game);
        assert_int_equal(opened.page, lab->page);
        assert_int_equal(opened.has_arrival, lab->has_arrival);
        for (int f = 0; f < field_count(lab->page); f++)
            assert_string_equal(field_show(&opened, field_of(lab->page, f)).text,
                                field_show(lab, field_of(lab->page, f)).text);
    }
}

TEST(only_a_text_that_reached_the_clipboard_is_called_copied)
{
    Notices notices = {0};
    SDL_QuitSubSystem(SDL_INIT_VIDEO); /* Without its video driver, SDL has no clipboard. */
    notices_copy(&notices, "one");
    assert_string_equal(notices.list[0].text, "The clipboard would not take this: one");

    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_VideoInit("dummy"), 0);
    notices_copy(&notices, "two");
    assert_string_equal(notices.list[1].text, "Copied: two");
    SDL_VideoQuit();
}

RUN_TESTS(CASE(the_title_leaves_the_browser_its_keys),
          CASE(play_takes_its_bound_keys_and_a_pause_gives_them_back),
          CASE(a_side_button_of_the_mouse_is_used_only_if_it_is_bound),
          CASE(the_lab_takes_tab_and_copy_but_leaves_paste_to_the_browser),
          CASE(a_link_to_the_lab_has_every_value_of_its_page),
          CASE(only_a_text_that_reached_the_clipboard_is_called_copied))
