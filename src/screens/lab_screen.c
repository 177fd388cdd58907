#include "screens/lab_screen.h"

#include "arena/keys.h"
#include "run/assets.h"
#include "screens/screens.h"
#include "ui/hints.h"

static const float PANEL_WIDTH = 404, MARGIN = 12, ROW = 21; /* in units */
static const float LEAST_PANEL_WIDTH = 340;                  /* for a matrix, which must not wrap */
static const float BOARD_WIDTH = 340,
                   BOARD_HEIGHT = 430; /* the least, for its tabs, diagram and hints */
static const float PORTRAIT = 1.3f;    /* a screen this much higher than wide has the panel below */
static const float LEFT_FOR_BOARD = 434; /* in plain units, however large the panel's text */

static void lab_screen_tick(Screen *screen, Game *game)
{
    LabScreen *view = (LabScreen *)screen;
    const Page *page = PAGES[game->lab.page];
    lab_tick(&game->lab);
    view->ticks_left -= view->ticks_left > 0;
    game->quit |= view->ticks_left == 0;
    screen->still = view->ticks_left < 0 && !page->moves && !(page->sweeps && game->lab.sweeping);
}

/* A row of words of which one is lit. Each leaves its box, to be clicked. */
static void draw_choices(const Ui *ui, Box row, const char *const *words, int chosen, float size,
                         Box *boxes)
{
    for (int i = 0; words[i]; i++) {
        boxes[i] =
            (Box){row.x, row.y, ui_text_width(ui, size, words[i]) + 18 * ui->unit, row.height};
        if (i == chosen)
            canvas_fill(ui->canvas, boxes[i], ui->theme->accent, 0.16f);
        ui_text(ui, box_centre(boxes[i]),
                ui_style(size, i == chosen ? ui->theme->accent : ui->theme->dim, ALIGN_CENTRE),
                words[i]);
        row.x += boxes[i].width;
    }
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

/* Working that is too long for its box is shown a part at a time. */
static void draw_working(LabScreen *view, const Game *game, const Ui *ui, Box box)
{
    Calculation calculation = {0};
    PAGES[game->lab.page]->work(&game->lab, &calculation);
    bool fits = calculation_height(&calculation, ui, box.width) <= box.height;
    if (fits || view->first_line >= calculation.count)
        view->first_line = 0;
    view->next_line = 0;
    view->working = box;
    if (fits) {
        calculation_draw(&calculation, ui, &box);
        return;
    }
    Hints more = {0};
    hints_add(&more, game->device == DEVICE_PAD ? "Back" : key_name(SDL_SCANCODE_M).text, NULL,
              "or click: more");
    hints_draw(ui, &box, &more, ALIGN_RIGHT, 0);
    view->next_line = calculation_draw_part(&calculation, view->first_line, ui, box);
}

static void draw_panel(LabScreen *view, const Game *game, const Ui *ui, Box box)
{
    const Lab *lab = &game->lab;
    const Theme *theme = ui->theme;
    canvas_fill(ui->canvas, box, theme->panel, 1);
    box = box_inset(box, MARGIN * ui->plain_unit);
    ui_text(ui, sa_vec(box.x, box_centre(ui_take(ui, &box, 30)).y),
            ui_style(TEXT_LARGE, theme->text, ALIGN_LEFT), PAGES[lab->page]->title);
    draw_choices(ui, ui_take(ui, &box, ROW), CONVENTION_NAMES, (int)lab->convention, TEXT_SMALL,
                 view->conventions);
    ui_take(ui, &box, 6);
    draw_fields(view, lab, ui, &box);
    ui_take(ui, &box, 8);

    Box message = box;
    message.height = ui_paragraph_height(ui, box.width, TEXT_SMALL, view->message);
    box.height -= message.height;
    message.y += box.height;
    ui_paragraph(
        ui, &message,
        ui_style(TEXT_SMALL, view->message_warns ? theme->warning : theme->good, ALIGN_LEFT),
        view->message);

    draw_working(view, game, ui, box);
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
    hints_add(&hints, pad ? "Y" : key_name(SDL_SCANCODE_L).text, NULL,
              game->lab.light ? "dark" : "light");
    if (game->lab.page != PAGE_POINTS)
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
    draw_panel(view, game, &in_panel, panel);

    ui = ui_capped_in(&ui, box, BOARD_WIDTH, BOARD_HEIGHT);
    box = box_inset(box, MARGIN * ui.unit);
    draw_choices(&ui, ui_take(&ui, &box, 26), PAGE_NAMES, (int)lab->page, TEXT_BODY, view->tabs);
    ui_take(&ui, &box, 8);
    if (!game->hurried) { /* a slide has no keys */
        Hints hints = hints_for(view, game);
        Box strip = box;
        hints_draw(&ui, &strip, &hints, ALIGN_LEFT, 0);
        box.height = fminf(strip.height, box.height - 72 * ui.unit) - 6 * ui.unit;
    }
    view->board.box = box;
    view->board.sprite = &view->sprite;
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
                                .is_diagram = true, .takes_text = true},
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
