/* The side of the lab that explores a page: dragging, nudging and typing its values, and the panel
 * that shows them. */
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"
#include "screens/lab/lab_screen.h"
#include "text/tokens.h"
#include "ui/scroll.h"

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

/* Stops the page's animation, so that it shows the result of a value that was just changed by
 * hand. */
static void stop_motion(Lab *lab)
{
    lab->sweeping = false;
    lab->time = 0;
}

static void start_typing(LabScreen *view)
{
    view->screen.takes_all_keys = true;
    view->typed[0] = '\0';
    view->box = (TextBox){0};
    lab_say(view, false, "");
}

/* Sets the selected value from the typed text. If the text is refused, it stays in its box to be
 * corrected, and this returns false. */
static bool finish_typing(LabScreen *view, Lab *lab)
{
    Problem problem;
    if (view->typed[0] &&
        !field_set(lab, field_of(lab->page, view->field), view->typed, &problem)) {
        lab_say(view, true, problem.message);
        view->box = (TextBox){.all_selected = true};
        return false;
    }
    if (view->typed[0])
        stop_motion(lab);
    view->screen.takes_all_keys = false;
    return true;
}

static void edit_value(LabScreen *view, Edit edit, const char *typed)
{
    lab_say(view, true, text_box_edit(&view->box, view->typed, edit, typed));
}

/* Notes the state before a letter acts as a shortcut. The letter's text comes in the next event. */
static void note_letter(LabScreen *view, const Lab *lab)
{
    if (view->recent_count == MAX_RECENT_LETTERS)
        memmove(view->recent, view->recent + 1,
                (size_t)--view->recent_count * sizeof(RecentLetter));
    view->recent[view->recent_count++] = (RecentLetter){"", *lab, view->field};
}

/* Starts typing a value that begins with `text`. The user need not press Enter first, so the
 * value's first letters may already have acted as shortcuts, as L does in "left 150". If those
 * letters and `text` begin a known word, the shortcuts are undone and the letters are typed. */
static void start_typing_with(LabScreen *view, Lab *lab, const char *text)
{
    start_typing(view);
    for (int first = 0; first < view->recent_count && char_is_letter(*text); first++) {
        char word[ANSWER_SIZE] = "";
        for (int i = first; i < view->recent_count; i++)
            str_append(word, sizeof word, "%s", view->recent[i].text);
        str_append(word, sizeof word, "%s", text);
        if (view->recent[first].text[0] && tokens_know_start(word)) {
            *lab = view->recent[first].lab;
            view->field = view->recent[first].field;
            edit_value(view, EDIT_TYPE, word);
            return;
        }
    }
    edit_value(view, EDIT_TYPE, text);
}

static void take_text(LabScreen *view, Lab *lab, const char *text)
{
    if (view->drops_text) {
        if (view->recent_count > 0)
            str_copy(view->recent[view->recent_count - 1].text, sizeof view->recent->text, text);
        return;
    }
    if (view->screen.takes_all_keys)
        edit_value(view, EDIT_TYPE, text);
    else if (strcmp(text, " ") != 0) /* Space sweeps the angle. */
        start_typing_with(view, lab, text);
    view->recent_count = 0;
}

static void choose_field(LabScreen *view, const Lab *lab, int way)
{
    view->field = (view->field + way + field_count(lab->page)) % field_count(lab->page);
}

static void key_while_typing(LabScreen *view, Lab *lab, const SDL_Event *event, Nav nav)
{
    bool tab = key_pressed(event, SDL_SCANCODE_TAB);
    Edit edit = text_box_edit_of(event);
    if (nav == NAV_BACK) {
        view->screen.takes_all_keys = false;
        lab_say(view, false, "");
    } else if (edit != EDIT_NONE) {
        edit_value(view, edit, "");
    } else if ((nav == NAV_CHOOSE || tab) && finish_typing(view, lab) && tab) {
        choose_field(view, lab, stroke_of(event).shifted ? -1 : 1);
    }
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
    if (nav != NAV_NONE || stroke.code == SDL_SCANCODE_TAB)
        view->recent_count = 0;
    if (text_box_edit_of(event) == EDIT_COPY) {
        copy_code(view, lab);
    } else if (text_box_edit_of(event) == EDIT_PASTE) {
        start_typing(view);
        edit_value(view, EDIT_PASTE, "");
    } else if (held & (KMOD_CTRL | KMOD_GUI)) {
        return;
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
    } else if (lab_shortcut_of(event, false) != SHORTCUT_NONE) {
        note_letter(view, lab);
        lab_take_shortcut(view, lab, event);
        view->recent_count *= !lab->quiz.on;
    }
}

static void drag(LabScreen *view, Lab *lab, sa_vec2 at, int field)
{
    view->dragged = PAGES[lab->page]->drag(lab, &view->board, at, field);
    view->board.dragging = view->dragged >= 0;
    view->field = view->board.dragging ? view->dragged : view->field;
    stop_motion(lab);
}

/* Handles a key of the keypad, which a touch screen has while a value is typed. */
static void press(LabScreen *view, Lab *lab, KeypadKey key)
{
    if (key.action == KEYPAD_TYPES)
        edit_value(view, EDIT_TYPE, key.label);
    else if (key.action == KEYPAD_FIRES)
        finish_typing(view, lab);
    else if (key.action == KEYPAD_SKIPS)
        view->screen.takes_all_keys = false;
    else
        edit_value(view, key.action == KEYPAD_HINTS ? EDIT_CLEAR : EDIT_BACKSPACE, "");
}

static void click(LabScreen *view, Lab *lab, sa_vec2 at)
{
    int field = box_at(view->fields, field_count(lab->page), at);
    lab_say(view, false, "");
    view->recent_count = 0;
    if (keypad_point(&view->keypad, at)) {
        press(view, lab, keypad_chosen(&view->keypad));
        return;
    }
    if (view->screen.takes_all_keys && field == view->field)
        return;
    if (view->screen.takes_all_keys)
        finish_typing(view, lab);
    view->screen.takes_all_keys = false;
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
    Nav nav = nav_of_fixed_keys(event);
    if (event->type == SDL_TEXTINPUT)
        take_text(view, lab, event->text.text);
    else if (is_left_click(event))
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

static const float ROW = 21; /* The height of a value's row, in UI units. */

static void draw_field(const LabScreen *view, const Lab *lab, const Ui *ui, Box row, int i)
{
    const Theme *theme = ui->theme;
    const Field *field = field_of(lab->page, i);

    bool typing = i == view->field && view->screen.takes_all_keys;
    sa_vec2 right = sa_vec(row.x + row.width - 6 * ui->unit, box_centre(row).y);
    if (i == view->field)
        canvas_fill(ui->canvas, row, theme->frame, 0.35f);
    if (typing)
        canvas_frame(ui->canvas, row, ui_pen(ui, theme->accent, 1));
    float end = ui_text(ui, sa_vec(row.x + 6 * ui->unit, right.y),
                        ui_style(TEXT_SMALL, theme->dim, ALIGN_LEFT), field->label);
    end += 10 * ui->unit;
    if (typing)
        text_box_draw(&view->box, view->typed, ui, (Box){end, row.y, right.x - end, row.height},
                      TEXT_SMALL);
    else
        ui_text(ui, right,
                (Style){TEXT_BODY, theme->text, ALIGN_RIGHT, .room = right.x - end + 10 * ui->unit},
                field_show(lab, field).text);
}

static void draw_fields(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    for (int i = 0; i < field_count(lab->page); i++) {
        const Box row = ui_take(ui, box, ui_tap_size(ui, ROW));
        view->fields[i] = ui->touch ? ui_button(ui, row, "", false) : ui_target(ui, row);
        draw_field(view, lab, ui, ui->touch ? box_inset(row, 2 * ui->unit) : row, i);
        if (ui->compact && i == view->field && !ui->touch)
            scroll_reveal(ui, row, i);
    }
}

void page_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *ui, Box box)
{
    Calculation calculation = {0};
    PAGES[lab->page]->work(lab, &calculation);
    lab_draw_heading(view, lab, ui, &box);
    draw_fields(view, lab, ui, &box);
    ui_take(ui, &box, 8);
    lab_draw_message(view, ui, &box);
    lab_draw_working(view, devices, ui, box, &calculation);
}

Box page_draw_compact_panel(LabScreen *view, const Lab *lab, const Ui *ui, Box box)
{
    const Page *page = PAGES[lab->page];
    Calculation calculation = {0};
    page->work(lab, &calculation);
    if (ui->touch && view->screen.takes_all_keys) {
        keypad_draw(&view->keypad, ui, ui_take_bottom(ui, &box, keypad_height(ui)), false, true);
        draw_field(view, lab, ui, box_inset(ui_take_bottom(ui, &box, 2 * ROW), 3 * ui->unit),
                   view->field);
    }
    lab_draw_message(view, ui, &box);
    box = scroll_begin(ui, box);
    /* With touch the values are large, so they come after the working, which a drag changes. */
    if (!ui->touch)
        draw_fields(view, lab, ui, &box);
    calculation_draw(&calculation, ui, &box);
    if (!ui->touch)
        return box;
    ui_take(ui, &box, 8);
    draw_fields(view, lab, ui, &box);
    if (page->sweeps || page->moves)
        hints_draw_button(ui, ui_take(ui, &box, ui_tap_size(ui, ROW)), SDL_SCANCODE_SPACE,
                          page->sweeps ? "Sweep" : "Replay");
    return box;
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
    hints_add(&hints, pad ? "D-pad" : "Arrows", NULL, "change value");
    if (!pad)
        hints_add(&hints, "Enter", NULL, "type value");
    hints_add(&hints, pad ? "A" : "Tab", NULL, "next value");
    hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_NEXT_PAGE).text, NULL, "page");
    hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_CONVENTION).text, NULL,
              "convention");
    hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_TEXTBOOK).text, NULL, "textbook");
    hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_OTHER_SIDE).text, NULL,
              "questions");
    hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_THEME).text, NULL,
              lab->light ? "dark" : "light");
    if (PAGES[lab->page]->sweeps || PAGES[lab->page]->moves)
        hints_add(&hints, pad ? "Start" : "Space", NULL,
                  PAGES[lab->page]->sweeps ? "sweep" : "replay");
    if (!pad)
        hints_add(&hints, "Ctrl+C", NULL, "copy as C");
    hints_add(&hints, pad ? "B" : "Esc", NULL, "back");
    return hints;
}
