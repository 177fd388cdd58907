#include "support/stage.h"
#include "base/utf8.h"

#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "render/cpu/renderer.h"
#include "render/image.h"
#include "screens/start.h"

static struct {
    Game game;
    CpuRenderer renderer;
    Picture picture;
} stage;

void stage_close(void)
{
    game_free(&stage.game);
    game_init(&stage.game);
}

Game *stage_open(const char *arena, RunSetup setup)
{
    Problem problem;
    stage_close();
    Game *game = &stage.game;
    game->session.run =
        must_exist(run_open(arena, start_setup(&game->session, setup), &problem), &problem);
    assert_true(run_start(game->session.run, &problem));
    game_request(game, request_open(SCREEN_PLAY));
    return game;
}

Game *stage_launch(void)
{
    stage_close();
    profile_load(&stage.game.profile);
    game_request(&stage.game, request_open(SCREEN_TITLE));
    return &stage.game;
}

Game *stage_lab(const char *sets)
{
    char copy[1024];
    char texts[16][128] = {""};
    const char *list[16];
    int count = 0;
    Problem problem;
    stage_close();
    str_copy(copy, sizeof copy, sets);
    for (char *cursor = copy, *set; (set = str_next_word(&cursor)); count++) {
        str_append(texts[count], sizeof texts[count], "lab.%s", set);
        list[count] = texts[count];
    }
    if (!lab_apply_sets(&stage.game.lab, list, count, &problem))
        fail_msg("%s", problem.message);
    game_request(&stage.game, request_open(SCREEN_LAB));
    return &stage.game;
}

void tap_shifted(Game *game, SDL_Scancode key)
{
    game_event(game, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                         .keysym = {.scancode = key, .mod = KMOD_LSHIFT}}});
    key_event(game, key, false);
}

void type_text(Game *game, const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        const char *start = text;
        utf8_next(&text);
        memcpy(event.text.text, start, (size_t)(text - start));
        game_event(game, event);
    }
}

void key_event(Game *game, SDL_Scancode key, bool down)
{
    game_event(
        game, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

void tap(Game *game, SDL_Scancode key)
{
    bool is_letter = key >= KEY(A) && key <= KEY(Z);
    char letter[2] = {(char)(is_letter ? 'a' + (key - KEY(A)) : 0)};
    tap_typing(game, key, letter);
}

void tap_typing(Game *game, SDL_Scancode key, const char *text)
{
    const char *first = text;
    bool typing = game_top(game) && game_top(game)->takes_text;
    SDL_Keysym keysym = {key, *text ? (SDL_Keycode)utf8_next(&first) : 0};
    game_event(game, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    if (typing)
        type_text(game, text);
    key_event(game, key, false);
}

void drag_between(Game *game, sa_vec2 from, sa_vec2 to)
{
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)from.x,
                                  .y = (int)from.y}};
    game_event(game, event);
    if (sa_distance(from, to) > 0)
        game_event(
            game, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
    event.button = (SDL_MouseButtonEvent){
        .type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = (int)to.x, .y = (int)to.y};
    game_event(game, event);
}

void click_at(Game *game, sa_vec2 at)
{
    drag_between(game, at, at);
}

void window_says(Game *game, SDL_WindowEventID what)
{
    game_event(game, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void wait_ticks(Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_tick(game);
}

const Canvas *frame_list(Game *game, int width, int height)
{
    Ui ui = drawn_begin(width, height);
    game_draw(game, &ui);
    return &drawn()->canvas;
}

const Picture *picture_of(const Canvas *canvas)
{
    assert_true(picture_resize(&stage.picture, canvas->width, canvas->height));
    assert_true(cpu_renderer_draw(&stage.renderer, canvas, stage.picture, NULL));
    return &stage.picture;
}

const Picture *frame_at(Game *game, int width, int height)
{
    return picture_of(frame_list(game, width, height));
}

void stage_screenshot(Game *game, const char *path)
{
    Buffer png = {0};
    assert_true(screenshot_make(frame_at(game, 1280, 720), &png, &(Problem){0}));
    assert_true(file_replace(path, png.bytes, png.size));
    buffer_free(&png);
}

const char *frame_text(Game *game)
{
    frame_list(game, 1280, 720);
    return drawn_text("\n");
}

const char *frame_prose(Game *game)
{
    frame_list(game, 1280, 720);
    return drawn_text("");
}

static Piece piece_saying(const char *text)
{
    const Piece *piece = drawn_piece(text);
    if (piece)
        return *piece;
    fail_msg("\"%s\" is not on the screen", text);
    return (Piece){0};
}

sa_vec2 place_of(const char *text)
{
    return box_centre(piece_saying(text).box);
}

int size_of(const char *text)
{
    return piece_saying(text).size;
}

static void check_piece(const Piece *piece, Box screen)
{
    Box box = piece->box;
    if (piece->cut || piece->size < 10 || box.x < 0 || box.y < 0 ||
        box.x + box.width > screen.width || box.y + box.height > screen.height)
        fail_msg("\"%s\" is cut, tiny or off a screen %g wide", piece->text, screen.width);
    for (const char *text = piece->text; *text;)
        if (!font_has_glyph(drawn()->font, utf8_next(&text)))
            fail_msg("the font lacks a character of \"%s\"", piece->text);
    const Piece *other = drawn_under(piece, 0);
    if (other)
        fail_msg("\"%s\" overlaps \"%s\" on a screen %g wide", piece->text, other->text,
                 screen.width);
}

void assert_legible(Game *game)
{
    static const SDL_Point SIZES[] = {
        {640, 480}, {1280, 720}, {1920, 1080}, {3440, 1440}, {720, 1280}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Ui plain = drawn_begin(SIZES[i].x, SIZES[i].y);
        Ui ui = game_ui(game, &plain);
        game_top(game)->type->draw(game_top(game), &game->context, &ui);
        assert_true(drawn()->piece_count > 0);
        for (int piece = 0; piece < drawn()->piece_count; piece++)
            check_piece(&drawn()->pieces[piece], ui.screen);
    }
}

void assert_legible_enlarged(Game *game)
{
    int *size = &game->profile.settings.values[SETTING_TEXT_SIZE];
    int before = *size;
    *size = SETTINGS[SETTING_TEXT_SIZE].low;
    while (*size < SETTINGS[SETTING_TEXT_SIZE].high) {
        settings_step(&game->profile.settings, SETTING_TEXT_SIZE, 1, false);
        assert_legible(game);
    }
    *size = before;
}
