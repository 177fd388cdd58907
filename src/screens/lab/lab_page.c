/* The side of the lab that explores a page: dragging, nudging and typing its values, and the panel
 * that shows them. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"
#include "screens/lab/lab_screen.h"
#include "text/textfile.h"

static void copy_code(LabScreen *view, const Lab *lab)
{
    Buffer code = {0};
    lab_write_code(lab, &code);
    CopyResult result = code.out_of_memory ? COPY_REFUSED : host_copy(buffer_text(&code));
    if (result == COPY_DONE)
        lab_say(view, false, "Copied, as a C program for angle.h.");
    else if (result == COPY_REFUSED)
        lab_say(view, true, "The clipboard would not take it.");
    buffer_free(&code);
}

/* A value has been changed by hand, so the page stands and shows the result. */
static void stop_motion(Lab *lab)
{
    lab->sweeping = false;
    lab->time = 0;
}

static void start_typing(LabScreen *view)
{
    view->screen.takes_all_keys = true;
    view->typed[0] = '\0';
    lab_say(view, false, "");
}

static void finish_typing(LabScreen *view, Lab *lab)
{
    Problem problem;
    view->screen.takes_all_keys = false;
    if (!view->typed[0])
        return;
    char *text = textfile_decode(view->typed, strlen(view->typed), "the value", &problem);
    if (!text || !field_set(lab, field_of(lab->page, view->field), text, &problem))
        lab_say(view, true, problem.message);
    free(text);
    stop_motion(lab);
}

/* A value may be begun without Enter, by anything that a number can start with. */
static void take_text(LabScreen *view, const char *text)
{
    if (!view->screen.takes_all_keys && *text &&
        (strchr("0123456789-+.(pP", *text) || strcmp(text, "π") == 0))
        start_typing(view);
    if (view->screen.takes_all_keys && strlen(view->typed) + strlen(text) < sizeof view->typed)
        str_append(view->typed, sizeof view->typed, "%s", text);
}

static void choose_field(LabScreen *view, const Lab *lab, int way)
{
    view->field = (view->field + way + field_count(lab->page)) % field_count(lab->page);
}

static void key_while_typing(LabScreen *view, Lab *lab, const SDL_Event *event, Nav nav)
{
    Stroke stroke = stroke_of(event);
    bool tab = key_pressed(event, SDL_SCANCODE_TAB);
    if (nav == NAV_BACK)
        view->screen.takes_all_keys = false;
    else if (nav == NAV_CHOOSE || tab)
        finish_typing(view, lab);
    else if (stroke.device == DEVICE_KEYBOARD && stroke.code == SDL_SCANCODE_BACKSPACE)
        lab_backspace(view->typed);
    choose_field(view, lab, tab);
}

static void nudge(LabScreen *view, Lab *lab, Nav nav, float steps)
{
    sa_vec2 way = sa_vec((float)((nav == NAV_RIGHT) - (nav == NAV_LEFT)),
                         (float)((nav == NAV_DOWN) - (nav == NAV_UP)));
    field_nudge(lab, field_of(lab->page, view->field), sa_scale(way, steps));
    stop_motion(lab);
}

static void take_key(LabScreen *view, Lab *lab, const SDL_Event *event, Nav nav)
{
    Stroke stroke = stroke_of(event);
    unsigned held = stroke.device == DEVICE_KEYBOARD ? event->key.keysym.mod : 0;
    int way = held & KMOD_SHIFT ? -1 : 1;
    lab_say(view, false, "");
    if (held & (KMOD_CTRL | KMOD_GUI)) {
        if (event->key.keysym.sym == SDLK_c || stroke.code == SDL_SCANCODE_C)
            copy_code(view, lab);
    } else if (stroke_is(stroke, SDL_SCANCODE_TAB, BUTTON(A))) {
        choose_field(view, lab, way);
    } else if (nav == NAV_BACK) {
        view->wants_back = true;
    } else if (nav == NAV_CHOOSE) {
        start_typing(view);
    } else if (nav != NAV_NONE) {
        nudge(view, lab, nav,
              way < 0 || (stroke.device == DEVICE_PAD && stroke.code >= BUTTON_STICK_LEFT) ? 10
                                                                                           : 1);
    } else if (stroke_is(stroke, SDL_SCANCODE_SPACE, BUTTON(START))) {
        lab->sweeping = PAGES[lab->page]->sweeps && !lab->sweeping;
        lab->time = REST_TICKS;
    } else {
        lab_common_key(view, lab, stroke);
    }
}

static void drag(LabScreen *view, Lab *lab, sa_vec2 at, int field)
{
    view->dragged = PAGES[lab->page]->drag(lab, &view->board, at, field);
    view->board.dragging = view->dragged >= 0;
    view->field = view->board.dragging ? view->dragged : view->field;
    stop_motion(lab);
}

static void click(LabScreen *view, Lab *lab, sa_vec2 at)
{
    int field = lab_box_at(view->fields, field_count(lab->page), at);
    lab_say(view, false, "");
    if (view->screen.takes_all_keys)
        finish_typing(view, lab);
    if (lab_common_click(view, lab, at))
        return;
    if (field >= 0) {
        view->field = field;
        start_typing(view);
    } else if (box_holds(view->board.box, at)) {
        view->board.pressed_at = at;
        drag(view, lab, at, -1);
    }
}

void page_event(LabScreen *view, Lab *lab, const SDL_Event *event)
{
    Nav nav = controls_nav(&(Bindings){0}, event);
    if (event->type == SDL_TEXTINPUT)
        take_text(view, event->text.text);
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        click(view, lab, controls_point(event));
    else if (event->type == SDL_MOUSEMOTION && view->board.dragging)
        drag(view, lab, controls_point(event), view->dragged);
    else if (event->type == SDL_MOUSEBUTTONUP || event->type == SDL_WINDOWEVENT)
        view->board.dragging &=
            event->type == SDL_WINDOWEVENT && event->window.event != SDL_WINDOWEVENT_FOCUS_LOST;
    else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0)
        nudge(view, lab, event->wheel.y > 0 ? NAV_UP : NAV_DOWN, 1);
    else if (stroke_of(event).down && view->screen.takes_all_keys)
        key_while_typing(view, lab, event, nav);
    else if (stroke_of(event).down)
        take_key(view, lab, event, nav);
}

static const float ROW = 21; /* The height of a value's row, in units. */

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

void page_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *ui, Box box)
{
    Calculation calculation = {0};
    PAGES[lab->page]->work(lab, &calculation);
    lab_draw_heading(view, lab, ui, &box, PAGES[lab->page]->title);
    draw_fields(view, lab, ui, &box);
    ui_take(ui, &box, 8);
    lab_draw_message(view, ui, &box);
    lab_draw_working(view, devices, ui, box, &calculation);
}

Hints page_hints(const LabScreen *view, const Devices *devices, const Lab *lab)
{
    bool pad = devices->last_used == DEVICE_PAD;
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
              lab->light ? "dark" : "light");
    if (PAGES[lab->page]->sweeps || PAGES[lab->page]->moves)
        hints_add(&hints, pad ? "Start" : "Space", NULL,
                  PAGES[lab->page]->sweeps ? "sweep" : "replay");
    if (!pad)
        hints_add(&hints, "Ctrl+C", NULL, "copy as C");
    hints_add(&hints, pad ? "B" : "Esc", NULL, "back");
    return hints;
}
