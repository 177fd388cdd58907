#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"

static const float PADDING = 14; /* in units, of each word in a row */

void lab_draw_button(const Ui *ui, Box box, const char *label, bool lit)
{
    const Theme *theme = ui->theme;
    box = box_inset(box, 1.5f * ui->unit);
    canvas_fill(ui->canvas, box, lit ? theme->accent : theme->frame, lit ? 0.16f : 0.3f);
    canvas_frame(ui->canvas, box,
                 ui_pen(ui, lit ? theme->accent : theme->frame, lit ? 1.2f : 0.7f));
    ui_text(ui, box_centre(box),
            ui_style(TEXT_SMALL, lit ? theme->accent : theme->text, ALIGN_CENTRE), label);
}

void lab_draw_choices(const Ui *ui, Box row, const char *const *words, int chosen, float size,
                      Box *boxes)
{
    for (int i = 0; words[i]; i++) {
        boxes[i] =
            (Box){row.x, row.y, ui_text_width(ui, size, words[i]) + PADDING * ui->unit, row.height};
        if (i == chosen)
            canvas_fill(ui->canvas, boxes[i], ui->theme->accent, 0.16f);
        ui_text(ui, box_centre(boxes[i]),
                ui_style(size, i == chosen ? ui->theme->accent : ui->theme->dim, ALIGN_CENTRE),
                words[i]);
        row.x += boxes[i].width;
    }
}

/* Some questions have their own, whichever is chosen. */
static int convention_in_use(const Lab *lab)
{
    if (!lab->quiz.on || quiz_is_over(&lab->quiz))
        return lab_convention(lab);
    Convention asked = quiz_question(lab, lab->quiz.number).convention;
    return asked == lab->convention ? lab_convention(lab) : (int)asked;
}

void lab_draw_heading(LabScreen *view, const Game *game, const Ui *ui, Box *box, const char *title)
{
    const char *other_side = game->lab.quiz.on ? "Explore" : "Questions";
    Box row = ui_take(ui, box, 30);
    ui_text(ui, sa_vec(row.x, box_centre(row).y), ui_style(TEXT_LARGE, ui->theme->text, ALIGN_LEFT),
            title);
    if (!game->hurried) { /* a slide has no buttons */
        float width = ui_text_width(ui, TEXT_SMALL, other_side) + PADDING * ui->unit;
        view->other_side =
            (Box){row.x + row.width - width, row.y, width, row.height - 2 * ui->unit};
        lab_draw_button(ui, view->other_side, other_side, !game->lab.quiz.on);
    }
    lab_draw_choices(ui, ui_take(ui, box, 21), LAB_CONVENTIONS, convention_in_use(&game->lab),
                     TEXT_SMALL, view->conventions);
    ui_take(ui, box, 6);
}

void lab_draw_message(const LabScreen *view, const Ui *ui, Box *box)
{
    Box message = *box;
    message.height = ui_paragraph_height(ui, box->width, TEXT_SMALL, view->message);
    box->height -= message.height;
    message.y += box->height;
    ui_paragraph(ui, &message,
                 ui_style(TEXT_SMALL, view->message_warns ? ui->theme->warning : ui->theme->good,
                          ALIGN_LEFT),
                 view->message);
}

void lab_draw_working(LabScreen *view, const Game *game, const Ui *ui, Box box,
                      const Calculation *calculation)
{
    bool fits = calculation_height(calculation, ui, box.width) <= box.height;
    if (fits || view->first_line >= calculation->count)
        view->first_line = 0;
    view->next_line = 0;
    view->working = box;
    if (fits) {
        calculation_draw(calculation, ui, &box);
        return;
    }
    Hints more = {0};
    hints_add(&more, game->device == DEVICE_PAD ? "Back" : key_name(SDL_SCANCODE_M).text, NULL,
              "or click: more");
    hints_draw(ui, &box, &more, ALIGN_RIGHT, 0);
    view->next_line = calculation_draw_part(calculation, view->first_line, ui, box);
}
