/* How the game ended, and the way to the next one. */
#include "screens/menu.h"
#include "screens/screens.h"
#include "view/hud.h"
#include "view/readouts.h"

enum {
    AGAIN,
    QUIT,
    ITEM_COUNT
};

/* The last explosion is seen first, and a fire key that is still being tapped chooses nothing. */
enum {
    DELAY_TICKS = 50,
    SETTLED_TICKS = 180
};

typedef struct {
    Screen screen;
    Menu menu;
    int age;
} Result;

static MenuItem result_item(const Screen *screen, const Game *game, int index)
{
    static const char *const LABELS[] = {"Play again", "Quit"};
    (void)screen;
    (void)game;
    return (MenuItem){.label = LABELS[index]};
}

static void result_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Result *result = (Result *)screen;
    if (result->age < DELAY_TICKS)
        return;
    Nav nav = menu_event(&result->menu, game, event);
    int chosen = nav == NAV_CHOOSE ? result->menu.selected : -1;
    if (chosen == AGAIN)
        play_restart(game);
    else if (bindings_pressed(&game->bindings, event) == COMMAND_NEXT &&
             game->run->arena->lesson[0])
        play_next_lesson(game);
    else if (chosen == QUIT || nav == NAV_BACK || key_pressed(event, SDL_SCANCODE_Q))
        game->quit = true;
}

static void result_tick(Screen *screen, Game *game)
{
    (void)game;
    screen->still = ++((Result *)screen)->age >= SETTLED_TICKS;
}

static void result_draw(Screen *screen, Game *game, const Ui *ui)
{
    Result *result = (Result *)screen;
    const State *state = &game->run->world->state;
    const Theme *theme = ui->theme;
    if (result->age < DELAY_TICKS)
        return;
    bool won = state->outcome == OUTCOME_WON;
    Box box = ui_card(ui, 340, 175 + ITEM_COUNT * MENU_ROW);
    ui_text(ui, box_centre(ui_take(ui, &box, 36)),
            ui_style(TEXT_HEADING, won ? theme->good : theme->warning, ALIGN_CENTRE),
            won ? "Cleared" : "Game over");
    ui_take(ui, &box, 14);
    hud_row(ui, &box, "time", readout_time(state->tick).text, theme->text);
    hud_row(ui, &box, "score", number_grouped(state->score).text, theme->text);
    hud_row(ui, &box, "shots fired", number_grouped(state->shots).text, theme->text);
    ui_take(ui, &box, 16);
    menu_draw(&result->menu, ui, box, result_item, screen, game);
}

void result_open(Game *game)
{
    Result result = {{result_event, result_tick, result_draw, NULL},
                     {.count = ITEM_COUNT},
                     .age = game->run->setup.limited ? DELAY_TICKS : 0};
    game_push(game, &result, sizeof result);
}
