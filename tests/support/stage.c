#include "support/stage.h"

#include <string.h>

#include "text/words.h"

typedef struct {
    char text[256];
    Box box;
    int size;
    bool cut;
} Piece;

static struct {
    Game game;
    Font *font;
    Canvas canvas;
    int count;
    Piece pieces[1024];
} stage;

void stage_close(void)
{
    game_free(&stage.game);
    stage.game = (Game){0};
}

Game *stage_open(const char *arena, RunSetup setup)
{
    Problem problem;
    stage_close();
    Game *game = &stage.game;
    game->settings = settings_default();
    game->run = must_exist(run_open(arena, setup, &problem), &problem);
    assert_true(run_start(game->run, &problem));
    play_open(game);
    return game;
}

Game *stage_launch(void)
{
    stage_close();
    stage.game.settings = settings_default();
    game_load_stored(&stage.game);
    title_open(&stage.game);
    return &stage.game;
}

void key_event(Game *game, SDL_Scancode key, bool down)
{
    game_event(
        game, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

void tap(Game *game, SDL_Scancode key)
{
    key_event(game, key, true);
    key_event(game, key, false);
}

void click_at(Game *game, sa_vec2 at)
{
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)at.x,
                                  .y = (int)at.y}};
    game_event(game, event);
    event.type = SDL_MOUSEBUTTONUP;
    game_event(game, event);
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

static void saw(void *context, const char *text, Box box, int size, bool cut)
{
    (void)context;
    assert_true(stage.count < COUNT_OF(stage.pieces));
    Piece *piece = &stage.pieces[stage.count++];
    *piece = (Piece){.box = box, .size = size, .cut = cut};
    words_copy(piece->text, sizeof piece->text, text);
}

static Ui begin_frame(int width, int height)
{
    Problem problem;
    if (!stage.font)
        stage.font = must_exist(font_open(&problem), &problem);
    assert_true(canvas_resize(&stage.canvas, width, height));
    Ui ui = ui_begin(&stage.canvas, stage.font, 1);
    ui.watcher.saw = saw;
    stage.count = 0;
    return ui;
}

const Canvas *frame_at(Game *game, int width, int height)
{
    Ui ui = begin_frame(width, height);
    game_draw(game, &ui);
    return &stage.canvas;
}

const char *frame_text(Game *game)
{
    static char all[16384];
    frame_at(game, 1280, 720);
    all[0] = '\0';
    for (int i = 0; i < stage.count; i++)
        words_append(all, sizeof all, "%s\n", stage.pieces[i].text);
    return all;
}

sa_vec2 place_of(const char *text)
{
    for (int i = stage.count - 1; i >= 0; i--)
        if (strcmp(stage.pieces[i].text, text) == 0)
            return box_centre(stage.pieces[i].box);
    fail_msg("\"%s\" is not on the screen", text);
    return sa_vec(0, 0);
}

static void check_piece(const Piece *piece, Box screen)
{
    Box box = piece->box;
    if (piece->cut || piece->size < 10 || box.x < 0 || box.y < 0 ||
        box.x + box.width > screen.width || box.y + box.height > screen.height)
        fail_msg("\"%s\" is cut, tiny or off a screen %g wide", piece->text, screen.width);
    for (const char *text = piece->text; *text;)
        if (!font_has_glyph(stage.font, words_decode(&text)))
            fail_msg("the font lacks a character of \"%s\"", piece->text);
    for (const Piece *other = stage.pieces; other < piece; other++)
        if (box_overlaps(box, other->box))
            fail_msg("\"%s\" overlaps \"%s\" on a screen %g wide", piece->text, other->text,
                     screen.width);
}

void assert_legible(Game *game)
{
    static const SDL_Point SIZES[] = {
        {640, 480}, {1280, 720}, {1920, 1080}, {3440, 1440}, {720, 1280}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Ui ui = begin_frame(SIZES[i].x, SIZES[i].y);
        game_top(game)->draw(game_top(game), game, &ui);
        assert_true(stage.count > 0);
        for (int piece = 0; piece < stage.count; piece++)
            check_piece(&stage.pieces[piece], ui.screen);
    }
}
