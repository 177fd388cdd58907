#include "screens/lab/lab_screen.h"

#include "lab/quiz.h"
#include "run/catalog.h"
#include "screens/screens.h"
#include "ui/hints.h"

static const float PANEL_WIDTH = 404, MARGIN = 12, ROW = 21; /* in units */
static const float LEAST_PANEL_WIDTH = 340;                  /* for a matrix, which must not wrap */
static const float BOARD_WIDTH = 340,
                   BOARD_HEIGHT = 430; /* the least, for its tabs, diagram and hints */
static const float TABS_WIDTH = 426;
static const float PORTRAIT = 1.3f; /* a screen this much higher than wide has the panel below */
static const float LEFT_FOR_BOARD = 434; /* in plain units, however large the panel's text */

static void lab_screen_tick(Screen *screen, Game *game)
{
    LabScreen *view = (LabScreen *)screen;
    const Page *page = PAGES[game->lab.page];
    lab_tick(&game->lab);
    view->ticks_left -= view->ticks_left > 0;
    game->quit |= view->ticks_left == 0;
    bool moves = game->lab.quiz.on ? game->lab.quiz.marked && game->lab.time <= FLIGHT_TICKS
                                   : page->moves || (page->sweeps && game->lab.sweeping);
    screen->still = view->ticks_left < 0 && !moves;
}

static void draw_fields(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    const Theme *theme = ui->theme;
    for (int i = 0; i < field_count(lab->page); i++) {
        const Field *field = field_of(lab->page, i);
        Box row = view->fields[i] = ui_take(ui, box, ROW);
        bool typing = i == view->field && view->screen.takes_all_keys;
        sa_vec2 right = sa_vec(row.x + row.width - 6 * ui->unit, box_centre(row).y);
        if (i == view->field)
            canvas_fill(ui->canvas, row, theme->frame, 0.35f);
        if (typing)
            canvas_frame(ui->canvas, row, ui_pen(ui, theme->accent, 1));
        float end = ui_text(ui, sa_vec(row.x + 6 * ui->unit, right.y),
                            ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT), field->label);
        ui_print(ui, right,
                 (Style){typing ? TEXT_SMALL : TEXT_BODY, typing ? theme->accent : theme->text,
                         ALIGN_RIGHT, .room = right.x - end},
                 "%s%s", typing ? view->typed : field_show(lab, field).text, typing ? "_" : "");
    }
}

static void draw_panel(LabScreen *view, const Game *game, const Ui *ui, Box box)
{
    const Lab *lab = &game->lab;
    Calculation calculation = {0};
    PAGES[lab->page]->work(lab, &calculation);
    lab_draw_heading(view, game, ui, &box, PAGES[lab->page]->title);
    draw_fields(view, lab, ui, &box);
    ui_take(ui, &box, 8);
    lab_draw_message(view, ui, &box);
    lab_draw_working(view, game, ui, box, &calculation);
}

static Hints hints_for(const LabScreen *view, const Game *game)
{
    bool pad = game->device == DEVICE_PAD;
    Hints hints = {0};
    if (view->screen.takes_all_keys) {
        hints_add(&hints, "Enter", NULL, "set it");
        hints_add(&hints, "Esc", NULL, "leave it as it was");
        return hints;
    }
    hints_add(&hints, pad ? "D-pad" : "Arrows", NULL, pad ? "nudge" : "nudge, or drag, or type");
    hints_add(&hints, pad ? "A" : "Tab", NULL, "next value");
    hints_add(&hints, pad ? "RB" : key_name(SDL_SCANCODE_N).text, NULL, "page");
    hints_add(&hints, pad ? "X" : key_name(SDL_SCANCODE_C).text, NULL, "convention");
    hints_add(&hints, pad ? "LT" : key_name(SDL_SCANCODE_T).text, NULL, "textbook");
    hints_add(&hints, pad ? "RT" : key_name(QUESTIONS_KEY).text, NULL, "questions");
    hints_add(&hints, pad ? "Y" : key_name(SDL_SCANCODE_L).text, NULL,
              game->lab.light ? "dark" : "light");
    if (PAGES[game->lab.page]->sweeps || PAGES[game->lab.page]->moves)
        hints_add(&hints, pad ? "Start" : "Space", NULL,
                  PAGES[game->lab.page]->sweeps ? "sweep" : "replay");
    if (!pad)
        hints_add(&hints, "Ctrl+C", NULL, "copy as C");
    hints_add(&hints, pad ? "B" : "Esc", NULL, "back");
    return hints;
}

static Box panel_box(const Ui *ui)
{
    Box screen = ui->screen;
    if (screen.height > PORTRAIT * screen.width) {
        float height =
            fmaxf(UI_HEIGHT * ui->plain_unit, fminf(UI_HEIGHT * ui->unit, screen.height / 2));
        return (Box){0, screen.height - height, screen.width, height};
    }
    float width = fminf(PANEL_WIDTH * ui->unit, screen.width - LEFT_FOR_BOARD * ui->plain_unit);
    return (Box){screen.width - width, 0, width, screen.height};
}

static void draw_tabs(LabScreen *view, const Game *game, const Ui *wanted, Box *box)
{
    Ui ui = ui_capped_in(wanted, *box, TABS_WIDTH, 1);
    Box row = ui_take(&ui, box, 26);
    const Lab *lab = &game->lab;
    lab_draw_choices(&ui, row, PAGE_NAMES,
                     lab->quiz.on && lab->quiz.every_page ? -1 : (int)lab->page, TEXT_BODY,
                     view->tabs);
    if (!game->hurried) {
        view->back = (Box){row.x + row.width - 48 * ui.unit, row.y, 48 * ui.unit, row.height};
        lab_draw_button(&ui, view->back, "Back", false);
    }
    ui_take(&ui, box, 8);
}

static void lab_screen_draw(Screen *screen, Game *game, const Ui *plain)
{
    LabScreen *view = (LabScreen *)screen;
    const Lab *lab = &game->lab;
    Ui ui = *plain;
    ui.theme = lab->light ? &THEME_LIGHT : ui.theme;

    Box box = ui.screen;
    Box panel = panel_box(&ui);
    box = panel.x > 0 ? (Box){0, 0, panel.x, box.height} : (Box){0, 0, box.width, panel.y};
    canvas_fill(ui.canvas, box, ui.theme->ground, 1);
    Ui in_panel = ui_capped_in(&ui, panel, LEAST_PANEL_WIDTH, 1);
    canvas_fill(ui.canvas, panel, ui.theme->panel, 1);
    (lab->quiz.on ? quiz_draw_panel : draw_panel)(view, game, &in_panel,
                                                  box_inset(panel, MARGIN * ui.plain_unit));

    ui = ui_capped_in(&ui, box, BOARD_WIDTH, BOARD_HEIGHT);
    box = box_inset(box, MARGIN * ui.unit);
    draw_tabs(view, game, &ui, &box);
    if (!game->hurried) { /* a slide has no keys */
        Hints hints = lab->quiz.on ? quiz_hints(view, game) : hints_for(view, game);
        Box strip = box;
        hints_draw(&ui, &strip, &hints, ALIGN_LEFT, 0);
        box.height = fminf(strip.height, box.height - 72 * ui.unit) - 6 * ui.unit;
    }
    view->board.box = box;
    view->board.sprite = &view->sprite;
    if (lab->quiz.on)
        quiz_draw_board(view, game, &ui, box);
    else
        PAGES[lab->page]->draw(lab, &ui, &view->board);
}

static void lab_screen_free(Screen *screen)
{
    sheet_free(&((LabScreen *)screen)->sprite);
}

void lab_open(Game *game, int limit)
{
    enum {
        SPRITE_FRAMES = 8
    };
    game_close_all(game);
    LabScreen *view =
        game_push(game,
                  &(LabScreen){{lab_screen_event, lab_screen_tick, lab_screen_draw, lab_screen_free,
                                .is_diagram = true, .subject = SUBJECT_LAB, .takes_text = true},
                               limit},
                  sizeof(LabScreen));
    char path[PATH_SIZE];
    Problem problem;
    if (view &&
        !(assets_path("sprites/zombie.svg", path, &problem) &&
          sheet_load(&view->sprite, path, (SheetLayout){SPRITE_FRAMES, 1, .wanted_side = 512},
                     &problem, &problem)))
        notices_add(&game->notices,
                    "The lab's sprite, zombie.svg, is missing from the game's assets.");
    game->quit |= limit == 0;
}

void questions_open(Game *game)
{
    if (!game->lab.quiz.every_page)
        quiz_begin(&game->lab, TOPIC_NONE, true);
    game->lab.quiz.on = true;
    lab_open(game, -1);
}
