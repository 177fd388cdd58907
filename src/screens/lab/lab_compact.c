/* The lab on a compact screen. A bar with the title stands above the diagram. The panel is below
 * them on an upright screen, and beside them on a wide one. The choices that are seldom changed
 * come last in the part of the panel that scrolls. */
#include <string.h>

#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"
#include "ui/scroll.h"

/* In UI units: the margin round the diagram and inside the panel, the least height of the bar and
 * the width of its first button, and the panel's width on a wide screen. */
static const float MARGIN = 8, BAR_HEIGHT = 32, BACK_WIDTH = 66, PANEL_WIDTH = 410;

/* In UI units: the height that the panel keeps on an upright screen, while it has a keypad and
 * while it has none. */
static const float PANEL_WITH_KEYPAD = 410, PANEL_WITHOUT = 250;
static const float RESULT_HEIGHT = 215; /* The height above the panel when a set is finished. */

static Box panel_box(const Lab *lab, const Ui *ui)
{
    const Box screen = ui->screen;
    if (screen.width > screen.height) {
        const float width = roundf(fminf(PANEL_WIDTH * ui->unit, 0.5f * screen.width));
        return (Box){screen.width - width, 0, width, screen.height};
    }
    if (lab->quiz.on && quiz_is_over(&lab->quiz)) /* There is no diagram. */
        return (Box){0, RESULT_HEIGHT * ui->unit, screen.width,
                     screen.height - RESULT_HEIGHT * ui->unit};
    const float least = (lab->quiz.on ? PANEL_WITH_KEYPAD : PANEL_WITHOUT) * ui->unit;
    const float above = roundf(clamp(screen.height - least, 0.3f * screen.height,
                                     fminf(0.56f * screen.height, 1.15f * screen.width)));
    return (Box){0, above, screen.width, screen.height - above};
}

static void draw_label(const Ui *ui, Box *box, const char *label)
{
    ui_take(ui, box, 10);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), label);
}

static void draw_seldom_changed(LabScreen *view, const Lab *lab, const Ui *ui, Box box)
{
    /* The choices are hidden while an answer is typed, so the question cannot be scrolled away. */
    if (lab->quiz.on && lab->quiz.typed[0] && !lab->quiz.marked) {
        memset(view->tabs, 0, sizeof view->tabs);
        memset(view->topics, 0, sizeof view->topics);
        memset(view->conventions, 0, sizeof view->conventions);
        return;
    }
    if (lab->quiz.on) {
        /* The choices begin out of sight, where a finger that misses the keypad cannot press one.
         */
        const Scroll *scroll = ui->scroll;
        ui_take(ui, &box,
                fmaxf(0, (scroll->view.y + scroll->view.height - roundf(scroll->offset) - box.y) /
                             ui->unit));
        draw_label(ui, &box, "Questions on the page");
        lab_draw_tabs(view, lab, ui, &box);
        draw_label(ui, &box, "Topic");
        quiz_draw_topics(view, lab, ui, &box);
    }
    draw_label(ui, &box, "Convention");
    lab_draw_conventions(view, lab, ui, &box);
    ui_take(ui, &box, 10);
    view->theme = ui_button(ui, ui_take(ui, &box, ui_tap_size(ui, BAR_HEIGHT)),
                            lab->light ? "Dark theme" : "Light theme", false);
}

static void draw_bar(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    Box bar = ui_take(ui, box, ui_tap_size(ui, BAR_HEIGHT));
    const float indent = (BACK_WIDTH + MARGIN) * ui->unit;
    view->back =
        ui_button(ui, (Box){bar.x, bar.y, BACK_WIDTH * ui->unit, bar.height}, "‹ Back", false);
    lab_draw_title(view, lab, ui, (Box){bar.x + indent, bar.y, bar.width - indent, bar.height});
    if (!lab->quiz.on)
        lab_draw_tabs(view, lab, ui, box);
    ui_take(ui, box, 4);
}

void lab_draw_compact(LabScreen *view, const Context *context, const Ui *ui)
{
    const Lab *lab = context->lab;
    const Box panel = panel_box(lab, ui);
    Box box = panel.x > 0 ? (Box){0, 0, panel.x, panel.height} : (Box){0, 0, panel.width, panel.y};
    canvas_fill(ui->canvas, box, ui->theme->ground, 1);
    box = box_inset(box, MARGIN * ui->unit / 2);
    draw_bar(view, lab, ui, &box);
    view->board.box = box = box_inset(box, MARGIN * ui->unit / 2);
    const Ui plain = ui_scaled(ui, 1);
    if (lab->quiz.on)
        quiz_draw_board(view, context->profile, lab, &plain, box);
    else
        PAGES[lab->page]->draw(lab, &plain, &view->board);

    canvas_fill(ui->canvas, panel, ui->theme->panel, 1);
    box = box_inset(panel, MARGIN * ui->unit);
    draw_seldom_changed(view, lab, ui,
                        lab->quiz.on ? quiz_draw_compact_panel(view, context, ui, box)
                                     : page_draw_compact_panel(view, lab, ui, box));
}
