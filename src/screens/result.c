/* How the game ended, its place in the table, and the way to the next one. */
#include <string.h>

#include "base/strings.h"
#include "screens/initials.h"
#include "screens/menu.h"
#include "screens/screens.h"
#include "view/hud/epilogue.h"
#include "view/hud/hud.h"
#include "view/notation.h"

enum {
    AGAIN,
    TITLE,
    QUIT,
    ITEM_COUNT
};

/* The last explosion is seen first, and a fire key that is still being tapped chooses nothing. */
enum {
    DELAY_TICKS = 50,
    SETTLED_TICKS = 180
};

typedef struct {
    Screen screen; /* it takes all keys while the initials are being entered */
    Menu menu;
    int age;
    Score score;
    int place; /* in the table, from 1; 0 if it is not there */
    Initials initials;
} Result;

static MenuItem result_item(const void *context, int index)
{
    static const char *const LABELS[] = {"Play again", "Title", "Quit"};
    (void)context;
    return (MenuItem){.label = LABELS[index]};
}

static bool can_go_back(const Run *run)
{
    return history_oldest(&run->history, run->world->state.tick) < run->world->state.tick;
}

static void enter_initials(Result *result, Game *game, const SDL_Event *event, bool flying)
{
    Stroke stroke = stroke_of(event);
    bool again = key_pressed(event, SDL_SCANCODE_SPACE) ||
                 (stroke.down && stroke.device == DEVICE_PAD && stroke_is_reserved(stroke));
    bool done = again || (!flying && initials_event(&result->initials, game, event));
    result->screen.takes_all_keys = result->screen.takes_text = !done;

    char text[INITIALS_SIZE];
    initials_spell(&result->initials, text);
    if (strcmp(result->score.initials, text) != 0) {
        str_copy(result->score.initials, INITIALS_SIZE, text);
        game_update_scores(game, &result->score);
    }
    if (again)
        play_restart(game);
}

static void result_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Result *result = (Result *)screen;
    bool flying = initials_sees_flying(&result->initials, game, event);
    if (result->age < DELAY_TICKS)
        return;
    Command command = bindings_pressed(&game->settings.bindings, event);
    bool is_free = controls_nav(&game->settings.bindings, event) == NAV_NONE &&
                   !(screen->takes_all_keys && initials_could_type(event));
    if (is_free && (command == COMMAND_REWIND || command == COMMAND_INSPECT) &&
        can_go_back(game->run)) {
        play_inspect(game);
        return;
    }
    /* A fire key that is still being tapped starts no new game, unless that goes on and on. */
    if (flying && command == COMMAND_FIRE && result->age < SETTLED_TICKS)
        return;
    if (screen->takes_all_keys) {
        enter_initials(result, game, event, flying);
        return;
    }
    Nav nav = menu_event(&result->menu, game, event);
    int chosen = nav == NAV_CHOOSE ? result->menu.selected : -1;
    if (chosen == AGAIN)
        play_restart(game);
    else if (chosen == TITLE || nav == NAV_BACK)
        title_open(game);
    else if (command == COMMAND_NEXT && game->run->arena->lesson[0])
        play_next_lesson(game);
    else if (chosen == QUIT || key_pressed(event, SDL_SCANCODE_Q))
        game->quit = true;
}

static void result_tick(Screen *screen, Game *game)
{
    (void)game;
    Result *result = (Result *)screen;
    initials_tick(&result->initials);
    screen->still = ++result->age >= SETTLED_TICKS && result->initials.wary_ticks == 0;
}

static void draw_figures(const Ui *ui, Box *box, const Run *run)
{
    const WorldState *state = &run->world->state;
    Rgb color = ui->theme->text;
    hud_row(ui, box, "score", number_grouped(state->score).text, ui->theme->accent);
    if (run->world->has_spin_outs) {
        hud_row(ui, box, "spin-outs", number_grouped(state->spinouts).text, color);
        hud_row(ui, box, "best loop", number_grouped(state->best_loop).text, color);
    } else if (run->arena->overshoot > 0)
        hud_row(ui, box, "from out-turning", number_grouped(state->turn_score).text, color);
    else
        hud_row(ui, box, "shots fired", number_grouped(state->shots).text, color);
    hud_row(ui, box, state->wave > 0 ? "wave" : "kills",
            number_grouped(state->wave > 0 ? state->wave : state->kills).text, color);
    hud_row(ui, box, "time", notation_time(state->tick).text, color);
}

static void draw_verdict(const Ui *ui, sa_vec2 at, const Result *result, const Run *run)
{
    Style style =
        ui_style(TEXT_SMALL, result->place ? ui->theme->good : ui->theme->dim, ALIGN_CENTRE);
    if (run->practice && run->arena->ranking != RANKING_NONE)
        ui_print(ui, at, style, "Practice: %s", run->practice);
    else if (result->place == 1)
        ui_text(ui, at, style, "A new best!");
    else if (result->place)
        ui_print(ui, at, style, "Number %d in the top ten", result->place);
}

static const Hull *next_hull(const Game *game)
{
    const Arena *arena = game->run->arena;
    int reached = progress_of(&game->progress, game->run->path).reached;
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (hull->earned_at > reached && !game->run->practice)
            return hull;
    return NULL;
}

/* Across the top of the card. With no box to draw in, it only returns the height, in units. */
static float draw_epilogue(const Ui *ui, Box *box, float width, const Game *game)
{
    Epilogue epilogue = epilogue_of(game->run->world);
    char earned[2 * TEXT_SIZE] = "";
    if (game->earned[0])
        str_append(earned, sizeof earned, "Earned: %s. See the Hangar.", game->earned);
    else if (next_hull(game))
        str_append(earned, sizeof earned, "Reach wave %d to earn the %s.",
                   next_hull(game)->earned_at, hull_title(next_hull(game)));
    const struct {
        const char *text;
        float size;
        Rgb color;
    } lines[] = {{epilogue.cause, TEXT_BODY, ui->theme->warning},
                 {epilogue.more, TEXT_SMALL, ui->theme->text},
                 {earned, TEXT_SMALL, ui->theme->good}};
    float height = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        height +=
            ui_paragraph_height(ui, width * ui->unit, lines[i].size, lines[i].text) / ui->unit;
        if (box)
            ui_paragraph(ui, box, ui_style(lines[i].size, lines[i].color, ALIGN_CENTRE),
                         lines[i].text);
    }
    return height;
}

static Hints hints_for(const Result *result, const Game *game)
{
    Hints hints = {0};
    bool pad = game->device == DEVICE_PAD;
    if (result->screen.takes_all_keys) {
        hints_add(&hints, pad ? "↑ ↓" : "A-Z", NULL, "initials");
        hints_add(&hints, pad ? "A" : "Enter", NULL, pad ? "next" : "done");
        hints_add(&hints, pad ? "Start" : "Space", NULL, "play again");
    } else if (game->run->arena->lesson[0]) {
        hints_add(&hints, game_key(game, COMMAND_NEXT).text, NULL, "next lesson");
    }
    if (can_go_back(game->run))
        hints_add(&hints, game_key(game, COMMAND_REWIND).text, NULL, "see why");
    return hints;
}

static void result_draw(Screen *screen, Game *game, const Ui *ui)
{
    Result *result = (Result *)screen;
    Table table = scores_table(&game->scores, &result->score);
    bool won = game->run->world->state.outcome == OUTCOME_WON;
    if (result->age < DELAY_TICKS || game_top(game) != screen)
        return;
    Hints hints = hints_for(result, game);
    float width = table.count > 0 ? 710 : 440;
    float height = (table.count + hints.count > 0 ? 396.0f : 344.0f) +
                   draw_epilogue(ui, NULL, width - 46, game);
    Box box = ui_card(ui, width, fminf(height, UI_HEIGHT));
    hints_draw(ui, &box, &hints, ALIGN_CENTRE, 0);
    ui_text(ui, box_centre(ui_take(ui, &box, 44)),
            ui_style(TEXT_HEADING, won ? ui->theme->good : ui->theme->warning, ALIGN_CENTRE),
            won ? "You win" : "Game over");
    draw_epilogue(ui, &box, width - 46, game);
    if (table.count > 0) {
        score_table_draw(ui,
                         (Box){box.x + box.width - 320 * ui->unit, box.y + 14 * ui->unit,
                               320 * ui->unit, box.height},
                         table, result->score.id);
        box.width -= 360 * ui->unit;
    }

    draw_verdict(ui, box_centre(ui_take(ui, &box, 30)), result, game->run);
    draw_figures(ui, &box, game->run);
    ui_take(ui, &box, 22);
    if (screen->takes_all_keys)
        initials_draw(&result->initials, ui, box);
    else
        menu_draw(&result->menu, ui, box, result_item, NULL);
}

static void copy_latest_initials(Score *score, const Scores *scores)
{
    uint64_t newest = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *other = &scores->list[i];
        if (other->id > newest && initials_are_valid(other->initials)) {
            newest = other->id;
            memcpy(score->initials, other->initials, sizeof score->initials);
        }
    }
}

/* The score is saved now, under the last initials used, so that leaving by any way cannot lose it.
 */
static void rank(Result *result, Game *game)
{
    const Run *run = game->run;
    const WorldState *state = &run->world->state;
    Score *score = &result->score;
    *score = score_for(run->arena);
    score->value = score->timed ? state->tick : state->score;
    score->wave = state->wave;
    if (run->practice || game->hurried || run->arena->ranking == RANKING_NONE ||
        (score->timed ? state->outcome != OUTCOME_WON : state->score == 0))
        return;
    copy_latest_initials(score, &game->scores);
    game_update_scores(game, score);
    Table table = scores_table(&game->scores, score);
    for (int i = 0; i < table.count; i++)
        result->place = table.first[i].id == score->id ? i + 1 : result->place;
    result->initials = initials_begin(score->initials);
    result->screen.takes_all_keys = result->screen.takes_text = result->place > 0;
}

void result_open(Game *game)
{
    Result result = {{result_event, result_tick, result_draw},
                     {.count = ITEM_COUNT},
                     .initials = initials_begin(""),
                     .age = game->run->setup.limited ? DELAY_TICKS : 0};
    rank(&result, game);
    game_push(game, &result, sizeof result);
}
