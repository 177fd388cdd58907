/* The screen Hand in. It asks for the student's name, and saves one piece of work as a file. */
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"
#include "screens/lab/lab_screen.h"
#include "screens/menu.h"
#include "screens/results/letter_keys.h"
#include "screens/results/work.h"
#include "store/student.h"
#include "ui/scroll.h"

/* In UI units: the card's width, its height without its paragraphs and keys, the heights of the
 * name's box and of a button, and the gap between the parts. */
static const float WIDTH = 600, FIXED_HEIGHT = 200, BOX_HEIGHT = 34, BUTTON_HEIGHT = 34, GAP = 8;
static const float AROUND_TEXT = 50; /* the most that the card's padding takes of its width */

typedef struct {
    Screen screen;
    WorkSource source;
    char about[WORK_WORDS_SIZE];
    char name[ANSWER_SIZE];
    TextBox box;
    LetterKeys keys;
    bool is_saved; /* the file has been saved under the name as it is now */
    bool warns;    /* `message` tells of a failure */
    char message[PATH_SIZE + TEXT_SIZE];
    Box name_box, button; /* where these were last drawn */
} HandInScreen;

static void warn(HandInScreen *view, const char *text)
{
    view->warns = true;
    str_copy(view->message, sizeof view->message, text);
}

static void edit_name(HandInScreen *view, Edit edit, const char *typed)
{
    char before[ANSWER_SIZE];
    /* Space may be the key that opened the screen, and must not replace the remembered name. */
    if (edit == EDIT_TYPE && view->box.all_selected && strcmp(typed, " ") == 0)
        return;
    str_copy(before, sizeof before, view->name);
    const char *warning = text_box_edit(&view->box, view->name, edit, typed);
    if (*warning || strcmp(before, view->name) != 0) {
        view->is_saved = false;
        warn(view, warning);
    }
}

static void tell_of_saving(HandInScreen *view, const char *path)
{
    view->is_saved = true;
    view->warns = false;
    view->message[0] = '\0';
    str_append(view->message, sizeof view->message,
               host_is_page()
                   ? "Look among the browser's downloads for\n%s\nGive that file to your teacher."
                   : "Saved as\n%s\nGive that file to your teacher.",
               path);
}

/* Saves the file or, once that is done, leaves. */
static Request go_on(HandInScreen *view, Context *context)
{
    char path[PATH_SIZE];
    Problem problem;
    if (view->is_saved)
        return request_close();
    str_trim(view->name);
    str_make_printable(view->name);
    view->box = (TextBox){0};
    if (!view->name[0]) {
        warn(view, "Type your name first, so that your teacher knows whose work this is.");
    } else if (work_save(context, view->source, view->name, path, &problem)) {
        student_name_save(context->profile->folder, view->name);
        if (view->source == WORK_OF_LAB)
            lab_close_skipped(context->profile, context->lab);
        tell_of_saving(view, path);
    } else {
        warn(view, problem.message);
    }
    return request_none();
}

/* What has been typed, for choosing the next letter's case. */
static const char *kept_text(const HandInScreen *view)
{
    return view->box.all_selected ? "" : view->name;
}

static Request press_letter(HandInScreen *view, Context *context)
{
    LetterPress press = letter_keys_press(&view->keys, kept_text(view));
    if (press.action == LETTER_FINISHES)
        return go_on(view, context);
    if (press.action != LETTER_NOTHING)
        edit_name(view, press.action == LETTER_TYPES ? EDIT_TYPE : EDIT_BACKSPACE, press.text);
    return request_none();
}

static Request take_button(HandInScreen *view, Context *context, Stroke stroke, Nav nav)
{
    if (stroke_is(stroke, SDL_SCANCODE_UNKNOWN, BUTTON(START)) ||
        (nav == NAV_CHOOSE && view->is_saved))
        return go_on(view, context);
    if (nav == NAV_CHOOSE)
        return press_letter(view, context);
    if (stroke.code == BUTTON(X))
        edit_name(view, EDIT_BACKSPACE, "");
    else if (nav != NAV_NONE)
        letter_keys_move(&view->keys, nav);
    return request_none();
}

static Request click(HandInScreen *view, Context *context, sa_vec2 at)
{
    if (box_holds(view->button, at))
        return go_on(view, context);
    if (box_holds(view->name_box, at) && host_is_page())
        host_ask_text("Your name", view->name);
    else if (box_holds(view->name_box, at))
        view->is_saved = false;
    else if (letter_keys_point(&view->keys, at))
        return press_letter(view, context);
    return request_none();
}

static Request hand_in_event(Screen *screen, Context *context, const SDL_Event *event)
{
    HandInScreen *view = (HandInScreen *)screen;
    const Stroke stroke = stroke_of(event);
    const Nav nav = nav_of_fixed_keys(event);
    const Edit edit = text_box_edit_of(event);
    if (nav == NAV_BACK ||
        (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT))
        return request_close();
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return click(view, context, controls_point(event));
    if (stroke.down && stroke.device == DEVICE_PAD)
        return take_button(view, context, stroke, nav);
    if (nav == NAV_CHOOSE)
        return go_on(view, context);
    if (event->type == SDL_DROPTEXT) {
        edit_name(view, EDIT_SELECT_ALL, "");
        edit_name(view, EDIT_TYPE, event->drop.file);
    } else if (edit != EDIT_NONE) {
        edit_name(view, edit, edit == EDIT_TYPE ? event->text.text : "");
    }
    return request_none();
}

static bool hand_in_has_shortcut(const Screen *screen, const SDL_Event *press)
{
    (void)screen;
    Edit edit = stroke_of(press).shifted ? EDIT_NONE : text_box_edit_of(press);
    return edit == EDIT_COPY || edit == EDIT_CUT || edit == EDIT_SELECT_ALL || edit == EDIT_CLEAR;
}

/* ---- Drawing ---- */

/* A browser has its own keyboard for touch, with every script. */
static bool shows_keys(const HandInScreen *view, const Devices *devices, const Ui *ui)
{
    return !view->is_saved && (ui->touch ? !host_is_page() : devices->last_used == DEVICE_PAD);
}

static Hints hints_for(const HandInScreen *view, const Devices *devices)
{
    const bool pad = devices->last_used == DEVICE_PAD;
    Hints hints = {0};
    if (pad && !view->is_saved)
        hints_add(&hints, "A", NULL, "press");
    if (pad)
        hints_add(&hints, "X", NULL, "rub out");
    hints_add(&hints, pad ? "Start" : "Enter", NULL, view->is_saved ? "done" : "save");
    hints_add(&hints, pad ? "B" : "Esc", NULL, "back");
    return hints;
}

static void draw_name(HandInScreen *view, const Ui *ui, Box *box)
{
    ui_paragraph(ui, box, ui_style(TEXT_BODY, ui->theme->text, ALIGN_LEFT), view->about);
    ui_take(ui, box, GAP);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT),
                 ui->touch && host_is_page() ? "Your name: tap the box to type it" : "Your name");
    const Box row = ui_take(ui, box, ui_tap_size(ui, BOX_HEIGHT));
    canvas_fill(ui->canvas, row, ui->theme->frame, 0.35f);
    canvas_frame(ui->canvas, row, ui_pen(ui, ui->theme->accent, 1));
    text_box_draw(&view->box, view->name, ui, box_inset(row, 6 * ui->unit), TEXT_BODY);
    view->name_box = ui_target(ui, row);
    ui_take(ui, box, GAP);
    ui_paragraph(
        ui, box,
        ui_style(TEXT_SMALL, view->warns ? ui->theme->warning : ui->theme->good, ALIGN_LEFT),
        view->message);
    ui_take(ui, box, view->message[0] ? GAP : 0);
}

static void draw_controls(HandInScreen *view, const Devices *devices, const Ui *ui, Box box)
{
    view->button = view->keys.visible = (Box){0};
    if (shows_keys(view, devices, ui))
        letter_keys_draw(&view->keys, ui, ui_take(ui, &box, letter_keys_height(ui)),
                         kept_text(view), !ui->touch);
    else
        view->button = ui_button(ui, ui_take(ui, &box, ui_tap_size(ui, BUTTON_HEIGHT)),
                                 view->is_saved ? "Done" : "Save the file", true);
}

static void hand_in_draw(Screen *screen, Context *context, const Ui *frame)
{
    HandInScreen *view = (HandInScreen *)screen;
    const Hints hints = hints_for(view, context->devices);
    const bool has_keys = shows_keys(view, context->devices, frame);
    const Ui ui = ui_capped(frame, WIDTH + 16, has_keys ? 500 : 400);
    if (ui.compact) {
        Box sheet = menu_sheet(&ui, 0, "Hand in", &hints);
        draw_name(view, &ui, &sheet);
        draw_controls(view, context->devices, &ui, sheet);
        return;
    }
    const float width = (WIDTH - AROUND_TEXT) * ui.unit;
    const float text = ui_paragraph_height(&ui, width, TEXT_BODY, view->about) +
                       ui_paragraph_height(&ui, width, TEXT_SMALL, view->message);
    Box box = ui_card(&ui, WIDTH,
                      FIXED_HEIGHT + text / ui.unit +
                          (has_keys ? letter_keys_height(&ui) : BUTTON_HEIGHT));
    hints_draw(&ui, &box, &hints, ALIGN_LEFT, 0);
    menu_heading(&ui, &box, ALIGN_LEFT, "Hand in");
    draw_name(view, &ui, &box);
    draw_controls(view, context->devices, &ui, box);
}

static Request open_on(Screen *screen, Context *context, WorkSource source)
{
    HandInScreen *view = (HandInScreen *)screen;
    const char *given = context->session->base_setup.player_name;
    screen->still = screen->takes_text = screen->takes_all_keys = true;
    view->source = source;
    work_describe(context, source, view->about);
    if (!given || !str_copy(view->name, sizeof view->name, given))
        student_name_load(context->profile->folder, view->name, sizeof view->name);
    view->box.all_selected = view->name[0] != '\0';
    return request_none();
}

static Request run_hand_in_open(Screen *screen, Context *context)
{
    return open_on(screen, context, WORK_OF_RUN);
}

static Request quiz_hand_in_open(Screen *screen, Context *context)
{
    return open_on(screen, context, WORK_OF_LAB);
}

static Request replay_hand_in_open(Screen *screen, Context *context)
{
    return open_on(screen, context, WORK_OF_REPLAY);
}

#define HAND_IN_SCREEN_TYPE(opener)                                                                \
    {                                                                                              \
        .size = sizeof(HandInScreen), .open = (opener), .event = hand_in_event,                    \
        .has_shortcut = hand_in_has_shortcut, .draw = hand_in_draw                                 \
    }

const ScreenType HAND_IN_SCREEN = HAND_IN_SCREEN_TYPE(run_hand_in_open);
const ScreenType HAND_IN_QUIZ_SCREEN = HAND_IN_SCREEN_TYPE(quiz_hand_in_open);
const ScreenType HAND_IN_REPLAY_SCREEN = HAND_IN_SCREEN_TYPE(replay_hand_in_open);
