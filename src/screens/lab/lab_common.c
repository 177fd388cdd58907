/* The drawing, keys and clicks that the lab's pages and their questions share. */
#include "base/strings.h"
#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"

static const float PADDING = 14; /* the space round each word in a row, in UI units */

/* On a compact screen, the words are buttons that share the box's width, in as many rows as they
 * need. */
static void draw_choice_buttons(const Ui *ui, Box *box, const char *const *words, int chosen,
                                Box *boxes)
{
    int count = 0;
    float widest = 0;
    for (; words[count]; count++)
        widest = fmaxf(widest, ui_text_width(ui, TEXT_SMALL, words[count]) + 3 * ui->unit);
    const int rows = (int)ceilf((float)count / fmaxf(1, floorf(box->width / widest)));
    for (int row = 0, i = 0; row < rows; row++) {
        const int end = (count * (row + 1) + rows - 1) / rows;
        Box place = ui_take(ui, box, ui_tap_size(ui, 30));
        place.width /= (float)(end - i);
        for (; i < end; i++, place.x += place.width)
            boxes[i] = ui_button(ui, place, words[i], i == chosen);
    }
}

void lab_draw_choices(const LabScreen *view, const Lab *lab, const Ui *ui, Box *box,
                      const char *const *words, int chosen, float size, Box *boxes)
{
    const char *const only_chosen[] = {chosen >= 0 ? words[chosen] : "every page", NULL};
    if (lab_is_assigned(view, lab)) {
        for (int i = 0; words[i]; i++)
            boxes[i] = (Box){0};
        words = only_chosen;
        boxes += chosen > 0 ? chosen : 0;
        chosen = 0;
    }
    if (ui->compact) {
        draw_choice_buttons(ui, box, words, chosen, boxes);
        return;
    }
    Box row = ui_take(ui, box, size > TEXT_SMALL ? 26 : 21);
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

void lab_draw_tabs(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    lab_draw_choices(view, lab, ui, box, PAGE_NAMES,
                     lab->quiz.on && lab->quiz.every_page ? -1 : (int)lab->page, TEXT_BODY,
                     view->tabs);
}

/* Returns the index in LAB_CONVENTIONS of the convention to display. It can differ from the lab's:
 * a question on radians or exact values has its own, and an answered question keeps the one that it
 * was asked in. */
static int convention_in_use(const Lab *lab)
{
    if (!lab->quiz.on || quiz_is_over(&lab->quiz))
        return lab_convention(lab);
    Convention asked = quiz_question(lab, lab->quiz.number).convention;
    return asked == lab->convention ? lab_convention(lab) : (int)asked;
}

void lab_draw_conventions(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    lab_draw_choices(view, lab, ui, box, LAB_CONVENTIONS, convention_in_use(lab), TEXT_SMALL,
                     view->conventions);
}

bool lab_is_assigned(const LabScreen *view, const Lab *lab)
{
    return view->hides_key && lab->has_given_seed && lab->quiz.on;
}

bool lab_may_move_on(const LabScreen *view, const Lab *lab)
{
    return !lab_is_assigned(view, lab) || (quiz_is_over(&lab->quiz) && quiz_is_final(&lab->quiz));
}

bool lab_offers_early_hand_in(const LabScreen *view, const Lab *lab)
{
    return lab_is_assigned(view, lab) && !quiz_is_over(&lab->quiz);
}

bool lab_refuses_changes(LabScreen *view, const Lab *lab)
{
    if (lab_is_assigned(view, lab))
        lab_say(view, false, "Your teacher chose this quiz, so it cannot be changed.");
    return lab_is_assigned(view, lab);
}

void lab_draw_title(LabScreen *view, const Lab *lab, const Ui *ui, Box row)
{
    const bool hands_in = lab_offers_early_hand_in(view, lab);
    const char *other_side = hands_in ? "Hand in" : lab->quiz.on ? "Explore" : "Questions";
    const float width = ui_text_width(ui, TEXT_SMALL, other_side) + PADDING * ui->unit;
    const Style style = {TEXT_LARGE, ui->theme->text,
                         .room = view->is_slide ? row.width : row.width - width};
    char title[TEXT_SIZE] = "";
    if (!lab->quiz.on)
        str_copy(title, sizeof title, PAGES[lab->page]->title);
    else if (quiz_is_over(&lab->quiz))
        str_copy(title, sizeof title, "Set finished");
    else
        str_append(title, sizeof title, "Question %d/%d", lab->quiz.number + 1, lab->quiz.count);
    ui_text(ui, sa_vec(row.x, box_centre(row).y), ui_fit(ui, style, title), title);
    row.height -= ui->compact ? 0 : 2 * ui->unit;
    view->other_side = (Box){0};
    if (!view->is_slide && (hands_in || lab_may_move_on(view, lab))) /* a slide has no buttons */
        view->other_side = ui_button(ui, (Box){row.x + row.width - width, row.y, width, row.height},
                                     other_side, !lab->quiz.on);
}

void lab_draw_heading(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    lab_draw_title(view, lab, ui, ui_take(ui, box, 30));
    lab_draw_conventions(view, lab, ui, box);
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
    hints_add(&more, lab_shortcut_name(view, devices, SHORTCUT_MORE).text, NULL, "or click: more");
    hints_draw(ui, &box, &more, ALIGN_RIGHT, 0);
    view->next_line = calculation_draw_part(calculation, view->first_line, ui, box);
}

void lab_say(LabScreen *view, bool warns, const char *message)
{
    str_copy(view->message, sizeof view->message, message);
    view->message_warns = warns;
}

static void turn_to(LabScreen *view, Lab *lab, int page)
{
    if ((page == (int)lab->page && !(lab->quiz.on && lab->quiz.every_page)) ||
        lab_refuses_changes(view, lab))
        return;
    lab->page = (page + PAGE_COUNT) % PAGE_COUNT;
    quiz_begin(lab, TOPIC_NONE, false);
    lab->time = view->field = view->first_line = view->next_line = 0;
    view->screen.scroll.offset = 0;
    view->board.dragging = false;
    view->board.box = (Box){0}; /* nothing can be dragged until it has been drawn */
}

/* Switches between a page and its questions. Each keeps its state while the other is shown. */
static void change_side(LabScreen *view, Lab *lab)
{
    lab->quiz.on = !lab->quiz.on;
    view->screen.scroll.offset = 0;
    lab->time = lab->quiz.on ? FLIGHT_TICKS : 0;
    view->first_line = view->next_line = 0;
    view->board.dragging = view->screen.takes_all_keys = false;
    view->box = (TextBox){0};
    view->board.box = (Box){0};
}

static void press_title_button(LabScreen *view, Lab *lab)
{
    if (lab_may_move_on(view, lab))
        change_side(view, lab);
    else if (lab->quiz.typed[0] && !lab->quiz.marked)
        lab_say(view, true, "Fire this answer or delete it, and then hand in.");
    else
        view->wants_hand_in = lab_offers_early_hand_in(view, lab);
}

static void choose_convention(LabScreen *view, Lab *lab, int convention)
{
    if (lab_refuses_changes(view, lab))
        return;
    lab_set_convention(lab, convention);
    if (lab->quiz.on && convention_in_use(lab) != convention)
        lab_say(view, false, "This question keeps its convention. The next ones use the new one.");
}

/* F5 to F7 and F10 to F12 are left to the browser and the system. */
static const struct {
    SDL_Scancode letter, key;
    int button;
} SHORTCUTS[SHORTCUT_COUNT] = {
    [SHORTCUT_HINT] = {SDL_SCANCODE_H, SDL_SCANCODE_F1, UNBOUND},
    [SHORTCUT_OTHER_SIDE] = {QUESTIONS_KEY, SDL_SCANCODE_F2, BUTTON_RIGHT_TRIGGER},
    [SHORTCUT_CONVENTION] = {SDL_SCANCODE_C, SDL_SCANCODE_F3, BUTTON(X)},
    [SHORTCUT_TEXTBOOK] = {SDL_SCANCODE_T, SDL_SCANCODE_F4, BUTTON_LEFT_TRIGGER},
    [SHORTCUT_THEME] = {SDL_SCANCODE_L, SDL_SCANCODE_F8, BUTTON(Y)},
    [SHORTCUT_MORE] = {SDL_SCANCODE_M, SDL_SCANCODE_F9, BUTTON(BACK)},
    [SHORTCUT_NEXT_PAGE] = {SDL_SCANCODE_N, SDL_SCANCODE_PAGEDOWN, BUTTON(RIGHTSHOULDER)},
    [SHORTCUT_PREVIOUS_PAGE] = {SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_PAGEUP, BUTTON(LEFTSHOULDER)},
};

Shortcut lab_shortcut_of(const SDL_Event *event, bool has_cursor)
{
    Stroke stroke = stroke_of(event);
    unsigned held = event->type == SDL_KEYDOWN ? event->key.keysym.mod : 0;
    /* The right Alt is AltGr on many layouts, and so it types. */
    if (!stroke.down || stroke.code == UNBOUND ||
        held & (KMOD_CTRL | KMOD_GUI | KMOD_RALT | KMOD_MODE))
        return SHORTCUT_NONE;
    for (Shortcut i = SHORTCUT_HINT; i < SHORTCUT_COUNT; i++) {
        /* The hint's letter always needs Alt, because in a quiz plain letters type the answer. */
        bool letter_acts = held & KMOD_LALT || (!has_cursor && i != SHORTCUT_HINT);
        if (stroke_is(stroke, SHORTCUTS[i].key, SHORTCUTS[i].button) ||
            (letter_acts && stroke_is(stroke, SHORTCUTS[i].letter, UNBOUND)))
            return i;
    }
    return SHORTCUT_NONE;
}

KeyName lab_shortcut_name(const LabScreen *view, const Devices *devices, Shortcut shortcut)
{
    if (devices->last_used == DEVICE_PAD)
        return binding_name(DEVICE_PAD, SHORTCUTS[shortcut].button);
    return key_name(view->screen.takes_all_keys ? SHORTCUTS[shortcut].key
                                                : SHORTCUTS[shortcut].letter);
}

void lab_take_shortcut(LabScreen *view, Lab *lab, const SDL_Event *event)
{
    switch (lab_shortcut_of(event, view->screen.takes_all_keys)) {
    case SHORTCUT_HINT:
        lab->quiz.hinted ^= lab->quiz.on && !quiz_is_over(&lab->quiz);
        break;
    case SHORTCUT_OTHER_SIDE:
        press_title_button(view, lab);
        break;
    case SHORTCUT_CONVENTION:
        choose_convention(view, lab, ((int)lab->convention + 1) % TEXTBOOK);
        break;
    case SHORTCUT_TEXTBOOK:
        choose_convention(view, lab, lab->textbook ? CONVENTION_COMPASS : TEXTBOOK);
        break;
    case SHORTCUT_THEME:
        lab->light = !lab->light;
        break;
    case SHORTCUT_MORE:
        view->first_line = view->next_line;
        break;
    case SHORTCUT_NEXT_PAGE:
        turn_to(view, lab, (int)lab->page + (stroke_of(event).shifted ? -1 : 1));
        break;
    case SHORTCUT_PREVIOUS_PAGE:
        turn_to(view, lab, (int)lab->page - 1);
        break;
    default:
        break;
    }
}

bool lab_common_click(LabScreen *view, Lab *lab, sa_vec2 at)
{
    int page = box_at(view->tabs, PAGE_COUNT, at);
    int convention = box_at(view->conventions, COUNT_OF(view->conventions), at);
    if (page >= 0)
        turn_to(view, lab, page);
    else if (convention >= 0)
        choose_convention(view, lab, convention);
    else if (box_holds(view->other_side, at))
        press_title_button(view, lab);
    else if (box_holds(view->back, at))
        view->wants_back = true;
    else if (box_holds(view->theme, at))
        lab->light = !lab->light;
    else if (box_holds(view->working, at))
        view->first_line = view->next_line;
    else
        return false;
    return true;
}
