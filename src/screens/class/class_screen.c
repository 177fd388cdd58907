/* The screen on which a teacher marks a class. It marks the files of the ClassList a little in each
 * frame, and shows one of the list's views. This file has the input and the parts round the view.
 *
 *     rows.c      the table's words and its order
 *     table.c     the table's layout
 *     reports.c   the texts of the other views, which document.c draws */
#include "base/strings.h"
#include "platform/host.h"
#include "screens/class/reports.h"
#include "screens/class/table.h"
#include "screens/downloads.h"
#include "screens/screen.h"
#include "ui/hints.h"
#include "ui/lettering.h"
#include "ui/scroll.h"

/* The time for marking in one frame. The screen still answers at once, and most of the time goes
 * to marking and not to drawing. */
static const double MARKING_SECONDS = 0.04;

/* In UI units: the margin round the screen, the height of a button, the space round its label, the
 * gap between two parts, and the room for the heading. */
static const float MARGIN = 10, BUTTON_HEIGHT = 32, BUTTON_PADDING = 20, GAP = 6,
                   HEADING_ROOM = 200;

/* A table needs many rows, so on a large screen its UI unit is this share of the usual one. The
 * unit stays at least LEAST_UNIT points, which makes the text 16 points high. */
static const float TABLE_SCALE = 0.8f, LEAST_UNIT = 1.15f;

typedef enum {
    CMD_NONE,
    CMD_BACK,
    CMD_OPEN,
    CMD_WATCH,
    CMD_PREVIOUS,
    CMD_NEXT,
    CMD_SORT,
    CMD_QUESTIONS,
    CMD_CSV,
    CMD_REMOVE,
    CMD_CLEAR,
    CMD_COUNT
} ClassCommand;

typedef struct {
    Screen screen;
    Rows rows;
    Document document;
    int known_files;  /* How many files the list had when `rows` was made. */
    ClassView shown;  /* The view that the screen's scroll position belongs to. */
    int reveal;       /* Goes up by one whenever the selected row should be brought into view. */
    bool is_asking;   /* Clear has been chosen once, and waits to be chosen again. */
    bool is_dragging; /* The mouse holds the scroll bar. */

    /* Where things were last drawn, for clicks. */
    TablePlaces table;
    Box buttons[CMD_COUNT];
} ClassScreen;

static bool is_marking(const ClassList *list)
{
    return list->marking.marked < list->marking.count;
}

static const MarkedFile *selected_file(const ClassScreen *view, const ClassList *list)
{
    return view->rows.list[rows_selected(&view->rows, list)].file;
}

/* Makes the rows and the document again, after the files or the view have changed. */
static void refresh(ClassScreen *view, ClassList *list)
{
    rows_make(&view->rows, list);
    view->known_files = list->marking.count;
    list->view = view->rows.count > 0 ? list->view : CLASS_TABLE;
    if (list->view != view->shown && view->shown == CLASS_TABLE)
        list->table_scroll = view->screen.scroll;
    if (list->view != view->shown)
        view->screen.scroll = list->view == CLASS_TABLE ? list->table_scroll : (Scroll){0};
    view->shown = list->view;
    view->table = (TablePlaces){0};
    document_free(&view->document);
    if (list->marking.count == 0)
        report_instructions(&view->document);
    else if (list->view == CLASS_STUDENT)
        report_student(&view->document, &view->rows.list[rows_selected(&view->rows, list)]);
    else if (list->view == CLASS_QUESTIONS)
        report_questions(&view->document, &list->marking);
}

/* A drop adds files from outside the screen, which may move those that the rows point to. */
static void follow_drops(ClassScreen *view, ClassList *list)
{
    if (view->known_files != list->marking.count || view->shown != list->view)
        refresh(view, list);
}

/* ---- What the teacher can do ---- */

static bool has_quiz(const Rows *rows)
{
    for (int i = 0; i < rows->count; i++)
        if (rows->list[i].file->quiz)
            return true;
    return false;
}

static bool is_possible(const ClassScreen *view, const ClassList *list, ClassCommand command)
{
    const bool in_table = list->view == CLASS_TABLE && view->rows.count > 0;
    const bool at_student = list->view == CLASS_STUDENT;
    switch (command) {
    case CMD_OPEN:
    case CMD_SORT:
        return in_table;
    case CMD_WATCH:
        return at_student && selected_file(view, list)->work != WORK_NONE &&
               !selected_file(view, list)->quiz;
    case CMD_PREVIOUS:
    case CMD_NEXT:
        return at_student && view->rows.count > 1;
    case CMD_QUESTIONS:
        return in_table && !is_marking(list) && has_quiz(&view->rows);
    case CMD_CSV:
        return in_table && !is_marking(list);
    case CMD_REMOVE:
        return (in_table || at_student) && !is_marking(list);
    case CMD_CLEAR:
        return list->view == CLASS_TABLE && list->marking.count > 0;
    default:
        return command == CMD_BACK;
    }
}

/* A spreadsheet reads the file as UTF-8 only if it begins with a byte order mark. */
static void save_csv(const Rows *rows, ClassList *list, const Profile *profile)
{
    Buffer csv = {0};
    Problem problem;
    char path[PATH_SIZE];
    buffer_print(&csv, "\xef\xbb\xbf");
    rows_write_csv(&csv, rows, list);
    if (!download_save(profile, "marks.csv", &csv, path, &problem))
        str_append(list->message, PATH_SIZE, "%s", problem.message);
    else if (host_is_page())
        str_append(list->message, PATH_SIZE, "Look for %s among your browser's downloads.", path);
    else
        str_append(list->message, PATH_SIZE, "The table is saved as %s", path);
    buffer_free(&csv);
}

static void sort_by(ClassScreen *view, ClassList *list, ClassCell cell)
{
    list->is_reversed = cell == list->sorted_by && !list->is_reversed;
    list->sorted_by = cell;
    list->has_selection = false;
    view->reveal++;
}

/* The button and the keys go round the orders that are most useful. Any column can be clicked. */
static ClassCell next_order(ClassCell cell)
{
    if (cell == CELL_NAME)
        return CELL_RESULT;
    return cell == CELL_RESULT ? CELL_CHECK : CELL_NAME;
}

static void select_row(ClassScreen *view, ClassList *list, int place)
{
    rows_select(&view->rows, list, place);
    view->reveal++;
}

/* The selection stays at its place, and so moves to the next row. */
static void remove_row(ClassScreen *view, ClassList *list, int place)
{
    class_list_remove(list, (int)(view->rows.list[place].file - list->marking.files));
    rows_make(&view->rows, list);
    select_row(view, list, place);
}

static Request act(ClassScreen *view, Context *context, ClassCommand command)
{
    ClassList *list = context->class_list;
    const int place = rows_selected(&view->rows, list), count = view->rows.count;
    const bool was_asking = view->is_asking;
    view->is_asking = command == CMD_CLEAR && !was_asking && is_possible(view, list, command);
    if (!is_possible(view, list, command) || (was_asking && command == CMD_BACK))
        return request_none();
    audio_play(context->audio, SOUND_MENU, 0);
    list->message[0] = '\0';
    if (command == CMD_BACK && list->view == CLASS_TABLE)
        return request_open(SCREEN_TITLE_AT_LAB);
    if (command == CMD_WATCH)
        return (Request){REQUEST_WATCH_FILE, SCREEN_CLASS, selected_file(view, list)->path};

    if (command == CMD_OPEN) {
        rows_select(&view->rows, list, place);
        list->view = CLASS_STUDENT;
    } else if (command == CMD_PREVIOUS || command == CMD_NEXT) {
        select_row(view, list, (place + (command == CMD_NEXT ? 1 : count - 1)) % count);
        view->screen.scroll = (Scroll){0};
    } else if (command == CMD_SORT) {
        sort_by(view, list, next_order(list->sorted_by));
    } else if (command == CMD_CSV) {
        save_csv(&view->rows, list, context->profile);
    } else if (command == CMD_REMOVE) {
        remove_row(view, list, place);
    } else if (command == CMD_CLEAR && was_asking) {
        class_list_clear(list);
    } else {
        list->view = command == CMD_QUESTIONS ? CLASS_QUESTIONS : CLASS_TABLE;
    }
    refresh(view, list);
    return request_none();
}

/* ---- Input ---- */

static ClassCommand click(ClassScreen *view, ClassList *list, const SDL_Event *event)
{
    const sa_vec2 at = controls_point(event);
    const int button = box_at(view->buttons, CMD_COUNT, at);
    const int row = box_at(view->table.rows, view->table.shown, at);
    const int heading = box_at(view->table.headings, CELL_COUNT, at);
    if (event->button.button != SDL_BUTTON_LEFT)
        return CMD_NONE;
    if (button >= 0)
        return button;
    if (row >= 0) {
        rows_select(&view->rows, list, view->table.first_shown + row);
        return CMD_OPEN;
    }
    if (heading >= 0) {
        sort_by(view, list, heading);
        refresh(view, list);
    }
    return CMD_NONE;
}

/* Returns how many lines a key moves down, or a negative number if it moves up. */
static int lines_of(const SDL_Event *event, Nav nav)
{
    const int page = 15, all = 100000;
    const Stroke stroke = stroke_of(event);
    const int key = stroke.down && stroke.device == DEVICE_KEYBOARD ? stroke.code : 0;
    return (nav == NAV_DOWN) - (nav == NAV_UP) +
           page * ((key == SDL_SCANCODE_PAGEDOWN) - (key == SDL_SCANCODE_PAGEUP)) +
           all * ((key == SDL_SCANCODE_END) - (key == SDL_SCANCODE_HOME));
}

static ClassCommand press(ClassScreen *view, ClassList *list, const SDL_Event *event)
{
    const float line_height = 24; /* in UI units */
    const Stroke stroke = stroke_of(event);
    const Nav nav = nav_of_fixed_keys(event);
    const int lines = lines_of(event, nav);
    const bool in_table = list->view == CLASS_TABLE && view->rows.count > 0;
    if (lines != 0 && in_table)
        select_row(view, list, rows_selected(&view->rows, list) + lines);
    else if (lines != 0)
        scroll_by(&view->screen.scroll, (float)lines * line_height * view->screen.scroll.unit);
    else if (nav == NAV_BACK)
        return CMD_BACK;
    else if (nav == NAV_CHOOSE)
        return in_table ? CMD_OPEN : CMD_WATCH;
    else if (nav == NAV_RIGHT)
        return in_table ? CMD_SORT : CMD_NEXT;
    else if (nav == NAV_LEFT)
        return CMD_PREVIOUS;
    else if (stroke_is(stroke, SDL_SCANCODE_Q, BUTTON(Y)))
        return CMD_QUESTIONS;
    else if (stroke_is(stroke, SDL_SCANCODE_C, BUTTON(X)))
        return CMD_CSV;
    else if (stroke_is(stroke, SDL_SCANCODE_DELETE, BUTTON(BACK)))
        return CMD_REMOVE;
    else if (stroke_is(stroke, SDL_SCANCODE_X, BUTTON(LEFTSHOULDER)))
        return CMD_CLEAR;
    return CMD_NONE;
}

/* The mouse can drag the scroll bar, which is at the right of the part that scrolls. Returns
 * whether the event does that. */
static bool drag_bar(ClassScreen *view, const SDL_Event *event)
{
    Scroll *scroll = &view->screen.scroll;
    const Box part = scroll->view;
    if (event->type < SDL_MOUSEMOTION || event->type > SDL_MOUSEBUTTONUP)
        return false;
    const sa_vec2 at = controls_point(event);
    if (event->type != SDL_MOUSEMOTION)
        view->is_dragging =
            event->type == SDL_MOUSEBUTTONDOWN && scroll_overflows(scroll) &&
            box_holds((Box){part.x + part.width, part.y, 2 * MARGIN * scroll->unit, part.height},
                      at);
    if (view->is_dragging)
        scroll_by(scroll, (at.y - part.y) / part.height * scroll->length - part.height / 2 -
                              scroll->offset);
    return view->is_dragging;
}

static Request class_event(Screen *screen, Context *context, const SDL_Event *event)
{
    ClassScreen *view = (ClassScreen *)screen;
    ClassList *list = context->class_list;
    follow_drops(view, list);
    if (drag_bar(view, event))
        return request_none();
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return act(view, context, click(view, list, event));
    return stroke_of(event).down ? act(view, context, press(view, list, event)) : request_none();
}

static Request class_idle(Screen *screen, Context *context, double seconds, bool *changed)
{
    (void)seconds;
    ClassList *list = context->class_list;
    const int marked = list->marking.marked;
    const Uint64 end = SDL_GetTicks64() + (Uint64)(1000 * MARKING_SECONDS);
    if (!is_marking(list))
        return request_none();
    list->marking.setup.workers = context->session->base_setup.workers;
    while (marking_step(&list->marking, MARKING_SECONDS / 4) && SDL_GetTicks64() < end)
        continue;
    if (list->marking.marked != marked)
        refresh((ClassScreen *)screen, list);
    *changed = true;
    return request_none();
}

/* ---- Drawing ---- */

typedef struct {
    int count;
    float width; /* in pixels, of them all */
    struct {
        ClassCommand command;
        char label[NAME_SIZE];
        float width;
    } list[CMD_COUNT];
} Buttons;

static Buttons list_buttons(const ClassScreen *view, const ClassList *list, const Ui *ui)
{
    char sort[NAME_SIZE] = "";
    str_append(sort, sizeof sort, "By %s", CELL_HEADINGS[list->sorted_by]);
    str_lower(sort + 1);
    const char *csv = host_is_page() ? "Download CSV" : "Save CSV";
    const char *const labels[CMD_COUNT] = {
        [CMD_WATCH] = ui_is_narrow(ui) ? "Watch" : "Watch replay",
        [CMD_PREVIOUS] = "Previous",
        [CMD_NEXT] = "Next",
        [CMD_SORT] = ui->compact ? sort : NULL,
        [CMD_QUESTIONS] = "Questions",
        [CMD_CSV] = ui_is_narrow(ui) ? "CSV" : csv,
        [CMD_REMOVE] = list->view == CLASS_STUDENT ? "Remove" : NULL,
        [CMD_CLEAR] = "Clear"};
    Buttons buttons = {0};
    for (ClassCommand command = 0; command < CMD_COUNT; command++) {
        if (!labels[command] || !is_possible(view, list, command))
            continue;
        buttons.list[buttons.count].command = command;
        str_copy(buttons.list[buttons.count].label, NAME_SIZE, labels[command]);
        buttons.width += buttons.list[buttons.count++].width =
            ui_text_width(ui, TEXT_SMALL, labels[command]) + BUTTON_PADDING * ui->unit;
    }
    return buttons;
}

/* The buttons stand beside the heading if there is room, and otherwise along the bottom. */
static void draw_bar(ClassScreen *view, const ClassList *list, const Ui *ui, Box *box)
{
    const Buttons buttons = list_buttons(view, list, ui);
    const float height = ui_tap_size(ui, BUTTON_HEIGHT), back = 72 * ui->unit;
    Box bar = ui_take(ui, box, height), row;
    float room = bar.width - back - 2 * GAP * ui->unit;
    SDL_zeroa(view->buttons);
    view->buttons[CMD_BACK] = ui_button(ui, (Box){bar.x, bar.y, back, bar.height}, "‹ Back", false);
    if (buttons.count == 0 || room - buttons.width >= HEADING_ROOM * ui->unit) {
        room -= buttons.width;
        row = (Box){bar.x + bar.width - buttons.width, bar.y, buttons.width, bar.height};
    } else {
        row = ui_take_bottom(ui, box, height);
        ui_take_bottom(ui, box, GAP);
    }
    lettering_draw_glowing(ui, sa_vec(bar.x + back + GAP * ui->unit * 2, box_centre(bar).y),
                           (Style){24, ui->theme->accent, .room = room - GAP * ui->unit},
                           list->view == CLASS_QUESTIONS ? "The questions" : "Mark a class");
    const float more = (row.width - buttons.width) / (float)SDL_max(1, buttons.count);
    for (int i = 0; i < buttons.count; i++, row.x += row.width) {
        row.width = buttons.list[i].width + more;
        view->buttons[buttons.list[i].command] =
            ui_button(ui, row, buttons.list[i].label, buttons.list[i].command == CMD_WATCH);
    }
    ui_take(ui, box, GAP);
}

static void draw_summary(const ClassScreen *view, const ClassList *list, const Ui *ui, Box *box)
{
    const char *advice = "  Click a row to open it. Drop files to add them.";
    char text[TEXT_SIZE] = "";
    if (is_marking(list))
        str_append(text, sizeof text, "Marking file %d of %d…", list->marking.marked + 1,
                   list->marking.count);
    else
        rows_summarize(&view->rows, text);
    const float room = box->width - ui_text_width(ui, TEXT_SMALL, text);
    if (!is_marking(list) && !ui->touch && room > ui_text_width(ui, TEXT_SMALL, advice))
        ui_text(ui, sa_vec(box->x + box->width, box->y + ui_line_height(ui, TEXT_SMALL) / 2),
                ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT), advice);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->text, ALIGN_LEFT), text);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->accent, ALIGN_LEFT),
                 view->is_asking ? "Take every row out of the table? Choose Clear again to do so."
                                 : list->message);
    Box bar = ui_take(ui, box, GAP);
    bar.height /= 2;
    bar.width *= marking_progress(&list->marking);
    if (is_marking(list))
        canvas_fill(ui->canvas, bar, ui->theme->accent, 1);
}

static Hints list_hints(const ClassScreen *view, const Context *context)
{
    static const struct {
        ClassCommand command;
        const char *key, *button, *does;
    } KEYS[] = {{CMD_OPEN, "Enter", "A", "open"},
                {CMD_WATCH, "Enter", "A", "watch"},
                {CMD_NEXT, "← →", "← →", "other files"},
                {CMD_SORT, "→", "→", "sort"},
                {CMD_QUESTIONS, "Q", "Y", "questions"},
                {CMD_CSV, "C", "X", "CSV"},
                {CMD_REMOVE, "Delete", "Back", "remove"},
                {CMD_CLEAR, "X", "LB", "clear"},
                {CMD_BACK, "Esc", "B", "back"}};
    const bool has_pad = context->devices->last_used == DEVICE_PAD;
    Hints hints = {0};
    if (view->rows.count > 0)
        hints_add(&hints, "↑", "↓", "move");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (is_possible(view, context->class_list, KEYS[i].command))
            hints_add(&hints, has_pad ? KEYS[i].button : KEYS[i].key, NULL, KEYS[i].does);
    return hints;
}

static void class_draw(Screen *screen, Context *context, const Ui *usual)
{
    ClassScreen *view = (ClassScreen *)screen;
    ClassList *list = context->class_list;
    Ui ui = *usual;
    follow_drops(view, list);
    ui.scroll = &screen->scroll;
    if (!ui.compact && list->marking.count > 0)
        ui.unit =
            fmaxf(TABLE_SCALE * ui.unit, fminf(ui.unit, LEAST_UNIT * fmaxf(1, ui.display.point)));
    canvas_fill(ui.canvas, ui.screen, ui.theme->ground, 1);
    Box box = box_inset(ui.screen, roundf(MARGIN * ui.plain_unit));
    const Hints hints = list_hints(view, context);
    hints_draw(&ui, &box, &hints, ALIGN_LEFT, 0);
    draw_bar(view, list, &ui, &box);
    if (list->view == CLASS_TABLE && list->marking.count > 0) {
        draw_summary(view, list, &ui, &box);
        view->table = table_draw(&view->rows, list, &ui, box, view->reveal);
        return;
    }
    ui_take(&ui, &box, GAP);
    document_draw(&view->document, &ui, box);
}

static Request class_open(Screen *screen, Context *context)
{
    ClassScreen *view = (ClassScreen *)screen;
    screen->still = true;
    screen->scroll = context->class_list->table_scroll;
    view->reveal = screen->scroll.reason + 1;
    session_leave(context->session);
    refresh(view, context->class_list);
    return request_none();
}

static void class_free(Screen *screen)
{
    rows_free(&((ClassScreen *)screen)->rows);
    document_free(&((ClassScreen *)screen)->document);
}

const ScreenType CLASS_SCREEN = {
    .size = sizeof(ClassScreen),
    .replaces_all = true,
    .open = class_open,
    .event = class_event,
    .idle = class_idle,
    .draw = class_draw,
    .free = class_free,
};
