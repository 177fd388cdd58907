/* The drawing, keys and clicks that the lab's pages and their questions share. */
#include <string.h>

#include "base/strings.h"
#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"

static const float PADDING = 14; /* in units, of each word in a row */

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

void lab_draw_heading(LabScreen *view, const Lab *lab, const Ui *ui, Box *box, const char *title)
{
    const char *other_side = lab->quiz.on ? "Explore" : "Questions";
    Box row = ui_take(ui, box, 30);
    ui_text(ui, sa_vec(row.x, box_centre(row).y), ui_style(TEXT_LARGE, ui->theme->text, ALIGN_LEFT),
            title);
    if (!view->is_slide) { /* a slide has no buttons */
        float width = ui_text_width(ui, TEXT_SMALL, other_side) + PADDING * ui->unit;
        view->other_side =
            (Box){row.x + row.width - width, row.y, width, row.height - 2 * ui->unit};
        lab_draw_button(ui, view->other_side, other_side, !lab->quiz.on);
    }
    lab_draw_choices(ui, ui_take(ui, box, 21), LAB_CONVENTIONS, convention_in_use(lab), TEXT_SMALL,
                     view->conventions);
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

void lab_draw_working(LabScreen *view, const Devices *devices, const Ui *ui, Box box,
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
    hints_add(&more, devices->last_used == DEVICE_PAD ? "Back" : key_name(SDL_SCANCODE_M).text,
              NULL, "or click: more");
    hints_draw(ui, &box, &more, ALIGN_RIGHT, 0);
    view->next_line = calculation_draw_part(calculation, view->first_line, ui, box);
}

void lab_say(LabScreen *view, bool warns, const char *message)
{
    str_copy(view->message, sizeof view->message, message);
    view->message_warns = warns;
}

void lab_backspace(char *text)
{
    char *last = text + strlen(text);
    while (last > text && (*--last & 0xc0) == 0x80)
        continue;
    *last = '\0';
}

static void turn_to(LabScreen *view, Lab *lab, int page)
{
    lab->page = (page + PAGE_COUNT) % PAGE_COUNT;
    quiz_begin(lab, TOPIC_NONE, false);
    lab->time = view->field = view->first_line = view->next_line = 0;
    view->board.dragging = false;
    view->board.box = (Box){0}; /* nothing can be dragged until it has been drawn */
}

/* From the page to its questions, or back. Both are as they were left. */
static void change_side(LabScreen *view, Lab *lab)
{
    lab->quiz.on = !lab->quiz.on;
    lab->time = lab->quiz.on ? FLIGHT_TICKS : 0;
    view->first_line = view->next_line = 0;
    view->board.dragging = view->screen.takes_all_keys = false;
    view->board.box = (Box){0};
}

bool lab_common_key(LabScreen *view, Lab *lab, Stroke stroke)
{
    if (stroke_is(stroke, SDL_SCANCODE_N, BUTTON(RIGHTSHOULDER)) ||
        stroke_is(stroke, SDL_SCANCODE_PAGEDOWN, UNBOUND))
        turn_to(view, lab, (int)lab->page + (stroke.shifted ? -1 : 1));
    else if (stroke_is(stroke, SDL_SCANCODE_PAGEUP, BUTTON(LEFTSHOULDER)))
        turn_to(view, lab, (int)lab->page - 1);
    else if (stroke_is(stroke, SDL_SCANCODE_C, BUTTON(X)))
        lab_set_convention(lab, ((int)lab->convention + 1) % TEXTBOOK);
    else if (stroke_is(stroke, SDL_SCANCODE_T, BUTTON_LEFT_TRIGGER))
        lab_set_convention(lab, lab->textbook ? CONVENTION_COMPASS : TEXTBOOK);
    else if (stroke_is(stroke, QUESTIONS_KEY, BUTTON_RIGHT_TRIGGER))
        change_side(view, lab);
    else if (stroke_is(stroke, SDL_SCANCODE_L, BUTTON(Y)))
        lab->light = !lab->light;
    else if (stroke_is(stroke, SDL_SCANCODE_M, BUTTON(BACK)))
        view->first_line = view->next_line;
    else
        return false;
    return true;
}

int lab_box_at(const Box *boxes, int count, sa_vec2 at)
{
    while (count-- > 0 && !box_holds(boxes[count], at))
        continue;
    return count;
}

bool lab_common_click(LabScreen *view, Lab *lab, sa_vec2 at)
{
    int page = lab_box_at(view->tabs, PAGE_COUNT, at);
    int convention = lab_box_at(view->conventions, COUNT_OF(view->conventions), at);
    if (page >= 0)
        turn_to(view, lab, page);
    else if (convention >= 0)
        lab_set_convention(lab, convention);
    else if (box_holds(view->other_side, at))
        change_side(view, lab);
    else if (box_holds(view->back, at))
        view->wants_back = true;
    else if (box_holds(view->working, at))
        view->first_line = view->next_line;
    else
        return false;
    return true;
}
