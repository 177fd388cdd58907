/* The side of the lab that asks questions. The words and the keypad are in the panel, and the
 * figure is on the board. Answers come from the keyboard, the pointer or a pad. */
#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/notes.h"
#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"
#include "ui/scroll.h"

/* In UI units: the heights of the question panel's heading, answer box and buttons, and the gap
 * above and below the answer box. */
static const float HEADING_HEIGHT = 57, ANSWER_HEIGHT = 26, BUTTON_HEIGHT = 30, GAP = 5;
static const float LEAST_FOR_WORKING = 100, SCORE_HEIGHT = 44;

/* The texts that the quiz's panel shows. */
typedef struct {
    LabQuestion question;
    char text[2 * QUESTION_SIZE];
    char note[QUESTION_SIZE];     /* the angle convention, and any need for a calculator */
    char hint[2 * QUESTION_SIZE]; /* the method, or why an answer could not be read */
    bool marked;
} Panel;

/* Appends `text` to `to`, with each space inside brackets changed to a no-break space. A point such
 * as (3, 4) is then never split across two lines. */
static void keep_points_whole(char *to, size_t size, const char *text)
{
    bool inside = false;
    for (; *text; text++) {
        inside = *text == '(' || (inside && *text != ')');
        if (inside && *text == ' ')
            str_append(to, size, "\u00a0");
        else
            str_append(to, size, "%c", *text);
    }
}

static float question_size(const Ui *ui)
{
    return ui_is_enlarged(ui) ? TEXT_SMALL : TEXT_BODY;
}

static float measure_panel(const Ui *ui, float width, const void *content)
{
    const Panel *panel = content;
    float below = panel->marked ? LEAST_FOR_WORKING + BUTTON_HEIGHT : keypad_height(ui);
    return ui_paragraph_height(ui, width, question_size(ui), panel->text) +
           ui_paragraph_height(ui, width, TEXT_SMALL, panel->note) +
           ui_paragraph_height(ui, width, TEXT_SMALL, panel->hint) +
           (HEADING_HEIGHT + ANSWER_HEIGHT + 2 * GAP + below + 2) * ui->unit;
}

/* Says how to spell, on a keyboard, the sign that an answer may need. */
static const char *spelling_for(const LabQuestion *question)
{
    if (question->type == ANSWER_RADIANS)
        return "; π is pi";
    return question->topic == TOPIC_EXACT ? "; √ is sqrt" : "";
}

/* Draws the answer. Beside it is the form that is wanted, or what the answer was read as. */
static void draw_answer(const TextBox *box, const Lab *lab, const LabQuestion *question,
                        const Ui *ui, Box row)
{
    static const char *const FORMS[] = {[ANSWER_DIRECTION] = "degrees",
                                        [ANSWER_RADIANS] = "radians",
                                        [ANSWER_TURN] = "degrees",
                                        [ANSWER_NUMBER] = "a number",
                                        [ANSWER_PAIR] = "x, y"};
    const Theme *theme = ui->theme;
    const Quiz *quiz = &lab->quiz;
    canvas_fill(ui->canvas, row, theme->frame, 0.35f);
    if (!quiz->marked)
        canvas_frame(ui->canvas, row, ui_pen(ui, theme->accent, 1));
    row = box_inset(row, 6 * ui->unit);
    float end = text_box_draw(quiz->marked ? NULL : box, quiz->typed, ui, row, TEXT_BODY);
    char aside[TEXT_SIZE] = "";
    sa_vec2 answer;
    if (!quiz->typed[0])
        str_append(aside, sizeof aside, "%s%s", FORMS[question->type],
                   ui->touch ? "" : spelling_for(question));
    else if (quiz_answer(lab, question, &answer) &&
             quiz->typed[strspn(quiz->typed, "0123456789.-")])
        str_append(aside, sizeof aside, "read as %s", question_show_answer(question, answer).text);
    if (end + ui_text_width(ui, TEXT_SMALL, aside) + GAP * ui->unit < row.x + row.width)
        ui_text(ui, sa_vec(row.x + row.width, box_centre(row).y),
                ui_style(TEXT_SMALL, theme->dim, ALIGN_RIGHT), aside);
}

/* Writes the marking of an answer. Returns false while the answer is still in flight. */
static bool work_marking(const Lab *lab, const LabQuestion *question, Calculation *marking)
{
    sa_vec2 answer;
    if (lab->time < FLIGHT_TICKS || !quiz_answer(lab, question, &answer))
        return false;
    question_explain(question, answer, marking);
    const FirstTry *first = &lab->quiz.tries[lab->quiz.number];
    if (first->outcome == TRY_NONE)
        calculation_add(marking,
                        DIM("You handed this question in as skipped, so this try does not count."));
    else if (strcmp(first->typed, lab->quiz.typed) != 0)
        calculation_add(marking, DIM("Only the first try counts, and it was a %s."),
                        first->outcome == TRY_RIGHT ? "hit" : "miss");
    return true;
}

/* Draws a finished set's score at the top of `box`. The lines of work_end go on from it. */
static void draw_score(const Quiz *quiz, const Ui *ui, Box *box)
{
    const Box row = ui_take(ui, box, SCORE_HEIGHT);
    ui_print(ui, sa_vec(row.x, box_centre(row).y),
             ui_style(TEXT_HEADING, ui->theme->good, ALIGN_LEFT), "%d of %d",
             quiz_count_of(quiz, TRY_RIGHT), quiz->count);
}

static Calculation work_end(const LabScreen *view, const Lab *lab)
{
    const Quiz *quiz = &lab->quiz;
    Calculation lines = {0};
    calculation_add(&lines, "right first time.");
    if (quiz_count_of(quiz, TRY_NONE) > 0)
        calculation_add(&lines, "%d skipped.", quiz_count_of(quiz, TRY_NONE));
    calculation_gap(&lines);
    calculation_add(&lines, DIM("Hand in saves a file for your teacher."));
    if (lab_may_move_on(view, lab))
        calculation_add(&lines, DIM("The next set has new numbers."));
    return lines;
}

/* A quiz with a given seed was set by a teacher, so the step after it is to hand it in. */
static bool is_due(const Lab *lab)
{
    return quiz_is_over(&lab->quiz) && lab->has_given_seed;
}

/* Draws the buttons that follow an answer or a set, at the bottom of `box`. */
static void draw_buttons(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    const Quiz *quiz = &lab->quiz;
    Box row = ui_take_bottom(ui, box, ui_tap_size(ui, BUTTON_HEIGHT));
    const bool can_review = quiz_is_over(quiz) && quiz_count_of(quiz, TRY_RIGHT) < quiz->count;
    const bool has_next = !quiz_is_over(quiz) || lab_may_move_on(view, lab);
    row.width /= (float)(1 + can_review + has_next);
    if (can_review) {
        view->again = ui_button(ui, row, "Review", false);
        row.x += row.width;
    }
    if (quiz_is_over(quiz))
        view->hand_in = ui_button(ui, row, "Hand in", is_due(lab));
    else
        view->again = ui_button(ui, row, "Try again", false);
    row.x += row.width;
    if (has_next)
        view->next = ui_button(ui, row, quiz_is_over(quiz) ? "Next set" : "Next", !is_due(lab));
}

static Panel panel_of(const LabScreen *view, const Lab *lab)
{
    const Quiz *quiz = &lab->quiz;
    Panel panel = {quiz_question(lab, quiz->number), .marked = quiz->marked};
    keep_points_whole(panel.text, sizeof panel.text, panel.question.text);
    question_write_note(&panel.question, panel.note);
    str_copy(panel.hint, sizeof panel.hint,
             view->message[0]                ? view->message
             : quiz->hinted && !quiz->marked ? panel.question.method
                                             : "");
    return panel;
}

static void draw_question(const Panel *panel, const Ui *ui, Box *box)
{
    ui_paragraph(ui, box, ui_style(question_size(ui), ui->theme->text, ALIGN_LEFT), panel->text);
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), panel->note);
    ui_take(ui, box, GAP);
}

static void draw_hint(const LabScreen *view, const Panel *panel, const Ui *ui, Box *box)
{
    const bool warns = view->message[0] && view->message_warns;
    ui_paragraph(ui, box,
                 ui_style(TEXT_SMALL, warns ? ui->theme->warning : ui->theme->good, ALIGN_LEFT),
                 panel->hint);
}

void quiz_draw_panel(LabScreen *view, const Devices *devices, const Lab *lab, const Ui *wanted,
                     Box box)
{
    const Quiz *quiz = &lab->quiz;
    Calculation lines = {0};
    if (quiz_is_over(quiz)) {
        lines = work_end(view, lab);
        lab_draw_heading(view, lab, wanted, &box);
        draw_buttons(view, lab, wanted, &box);
        draw_score(quiz, wanted, &box);
        lab_draw_working(view, devices, wanted, box, &lines);
        return;
    }
    const Panel panel = panel_of(view, lab);
    Ui ui = ui_fitted(wanted, box, measure_panel, &panel);
    lab_draw_heading(view, lab, &ui, &box);
    draw_question(&panel, &ui, &box);
    draw_answer(&view->box, lab, &panel.question, &ui, ui_take(&ui, &box, ANSWER_HEIGHT));
    ui_take(&ui, &box, GAP);
    if (!quiz->marked) {
        if (!view->is_slide)
            keypad_draw(&view->keypad, &ui, ui_take_bottom(&ui, &box, keypad_height(&ui)),
                        devices->last_used == DEVICE_PAD, false);
        draw_hint(view, &panel, &ui, &box);
    } else if (work_marking(lab, &panel.question, &lines)) {
        if (!view->is_slide)
            draw_buttons(view, lab, &ui, &box);
        lab_draw_message(view, &ui, &box);
        lab_draw_working(view, devices, &ui, box, &lines);
    }
}

/* Returns the quiz's place in its row of topics. That row has "mixed" first, then each of the
 * page's topics, and then "all". */
static int quiz_topic_place(const Lab *lab)
{
    Topic topics[TOPIC_COUNT];
    int count = quiz_page_topics(lab->page, topics);
    for (int i = 0; i < count; i++)
        if (topics[i] == lab->quiz.topic)
            return i + 1;
    return lab->quiz.every_page ? count + 1 : 0;
}

void quiz_draw_topics(LabScreen *view, const Lab *lab, const Ui *ui, Box *box)
{
    Topic topics[TOPIC_COUNT];
    int count = quiz_page_topics(lab->page, topics);
    const char *words[TOPIC_COUNT] = {"mixed"};
    for (int i = 0; i < count; i++)
        words[i + 1] = TOPIC_NAMES[topics[i]];
    words[count + 1] = "all";
    memset(view->topics, 0, sizeof view->topics);
    lab_draw_choices(view, lab, ui, box, words, quiz_topic_place(lab), TEXT_SMALL, view->topics);
}

/* Draws a small bar for each question of the set. A wrong answer's bar is hollow, so that it can be
 * told from a right one without seeing its colour. */
static void draw_tries(const Lab *lab, const Ui *ui, Box row)
{
    const Quiz *quiz = &lab->quiz;
    float width = row.width / (float)quiz->count;
    for (int i = 0; i < quiz->count; i++) {
        bool flying = i == quiz->number && quiz->marked && lab->time < FLIGHT_TICKS;
        TryOutcome outcome = flying ? TRY_NONE : quiz->tries[i].outcome;
        Box bar = {row.x + width * (float)i, row.y + 4 * ui->unit, 0.88f * width, 6 * ui->unit};
        if (outcome == TRY_WRONG)
            canvas_frame(ui->canvas, bar, ui_pen(ui, ui->theme->warning, 1));
        else if (outcome == TRY_RIGHT)
            canvas_fill(ui->canvas, bar, ui->theme->good, 1);
        else
            canvas_fill(ui->canvas, bar, i == quiz->number ? ui->theme->accent : ui->theme->frame,
                        0.6f);
    }
}

/* Draws, for each topic, how many questions were right at the first try, in all sets so far.
 * Returns what is left of the box. */
static Box draw_record(const LabRecord *record, const Ui *ui, Box box)
{
    float row = fminf(24, box.height / ui->unit / TOPIC_COUNT);
    float size = fminf(TEXT_SMALL, row * 0.72f);
    ui_text(ui, sa_vec(box.x, box_centre(ui_take(ui, &box, row)).y),
            ui_style(size, ui->theme->dim, ALIGN_LEFT), "Right first time, in all your sets");
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        float y = box_centre(ui_take(ui, &box, row)).y;
        Style style =
            ui_style(size, record->tried[topic] ? ui->theme->text : ui->theme->dim, ALIGN_LEFT);
        Box bar = {box.x + 0.26f * box.width, y - 3 * ui->unit, 0.36f * box.width, 6 * ui->unit};
        ui_text(ui, sa_vec(box.x, y), style, TOPIC_NAMES[topic]);
        canvas_fill(ui->canvas, bar, ui->theme->frame, 0.5f);
        if (record->tried[topic] == 0)
            continue;
        bar.width *= (float)record->right[topic] / (float)record->tried[topic];
        canvas_fill(ui->canvas, bar, ui->theme->good, 1);
        style.align = ALIGN_RIGHT;
        ui_print(ui, sa_vec(box.x + box.width, y), style, "%d of %d", record->right[topic],
                 record->tried[topic]);
    }
    return box;
}

static void draw_standing(const Profile *profile, const Lab *lab, Topic topic, const Ui *ui,
                          Box row)
{
    const LabRecord *record = &profile->lab_record;
    bool flying = lab->quiz.marked && lab->time < FLIGHT_TICKS;
    Style style = ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT);
    char standing[TEXT_SIZE] = "";
    float end =
        ui_print(ui, sa_vec(row.x, box_centre(row).y), style, "seed %" PRIu64, lab->quiz.seed);
    str_append(standing, sizeof standing, "%s: %d of %d so far", TOPIC_NAMES[topic],
               record->right[topic], record->tried[topic]);
    style.align = ALIGN_RIGHT;
    if (record->tried[topic] > 0 && !flying &&
        end + ui_text_width(ui, TEXT_SMALL, standing) < row.x + row.width)
        ui_text(ui, sa_vec(row.x + row.width, box_centre(row).y), style, standing);
}

void quiz_draw_board(LabScreen *view, const Profile *profile, const Lab *lab, const Ui *ui, Box box)
{
    Ui narrow = ui_capped_in(ui, box, 330, 1);
    if (!ui->compact)
        quiz_draw_topics(view, lab, &narrow, &box);
    draw_tries(lab, ui, ui_take(ui, &box, 14));
    if (quiz_is_over(&lab->quiz)) {
        const Calculation lines = work_end(view, lab);
        if (ui->compact) { /* The record may need to scroll, so the two have changed places. */
            draw_score(&lab->quiz, ui, &box);
            calculation_draw(&lines, ui, &box);
        } else {
            draw_record(&profile->lab_record, ui, box);
        }
        return;
    }
    LabQuestion question = quiz_question(lab, lab->quiz.number);
    sa_vec2 answer;
    draw_standing(profile, lab, question.topic, ui, ui_take_bottom(ui, &box, 18));
    ui_take_bottom(ui, &box, 10);
    question_draw(&question, ui, box, lab->quiz.hinted,
                  quiz_answer(lab, &question, &answer) ? &answer : NULL,
                  fminf(1, (float)lab->time / FLIGHT_TICKS));
}

/* The answer and its keys stay at the bottom. The words scroll, and move to whatever is new. */
Box quiz_draw_compact_panel(LabScreen *view, const Context *context, const Ui *ui, Box box)
{
    const Lab *lab = context->lab;
    const Quiz *quiz = &lab->quiz;
    if (quiz_is_over(quiz)) {
        draw_buttons(view, lab, ui, &box);
        box = scroll_begin(ui, box);
        scroll_reveal(ui, box, -1);
        return draw_record(&context->profile->lab_record, ui, box);
    }
    const Panel panel = panel_of(view, lab);
    Calculation marking = {0};
    if (!quiz->marked)
        keypad_draw(&view->keypad, ui, ui_take_bottom(ui, &box, keypad_height(ui)),
                    context->devices->last_used == DEVICE_PAD, false);
    else if (work_marking(lab, &panel.question, &marking))
        draw_buttons(view, lab, ui, &box);
    draw_answer(&view->box, lab, &panel.question, ui,
                box_inset(ui_take_bottom(ui, &box, ANSWER_HEIGHT + 8), 2 * ui->unit));
    ui_take_bottom(ui, &box, 2);

    Box news = box = scroll_begin(ui, box);
    draw_question(&panel, ui, &box);
    news.y = panel.hint[0] || marking.count > 0 ? box.y : news.y;
    draw_hint(view, &panel, ui, &box);
    calculation_draw(&marking, ui, &box);
    news.height = box.y - news.y;
    scroll_reveal(ui, news, (int)strlen(panel.hint) + 1000 * marking.count + 100000 * quiz->number);
    return box;
}

Hints quiz_hints(const LabScreen *view, const Devices *devices, const Lab *lab)
{
    const Quiz *quiz = &lab->quiz;
    bool pad = devices->last_used == DEVICE_PAD;
    bool asking = !quiz->marked && !quiz_is_over(quiz);
    Hints hints = {0};
    if (pad && asking)
        hints_add(&hints, "A", NULL, "press");
    hints_add(&hints, pad ? "Start" : "Enter", NULL,
              asking        ? "fire"
              : is_due(lab) ? "hand in"
                            : "next");
    if (quiz->marked || (pad && asking))
        hints_add(&hints, pad ? "X" : "Backspace", NULL, asking ? "rub out" : "again");
    if (asking)
        hints_add(&hints, pad ? "Y" : lab_shortcut_name(view, devices, SHORTCUT_HINT).text, NULL,
                  "hint");
    if (quiz_is_over(quiz) && !is_due(lab))
        hints_add(&hints, pad ? "Y" : "F1", NULL, "hand in");
    if (asking && quiz->typed[0]) {
        hints_add(&hints, pad ? "B" : "Esc", NULL, "clear");
        return hints;
    }
    if (!pad)
        hints_add(&hints, "←", "→", "skip");
    if (!lab_is_assigned(view, lab)) {
        hints_add(&hints, pad ? binding_name(DEVICE_PAD, BUTTON(LEFTSTICK)).text : "Tab", NULL,
                  "topic");
        hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_NEXT_PAGE).text, NULL, "page");
        hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_TEXTBOOK).text, NULL,
                  "textbook");
    }
    if (lab_may_move_on(view, lab) || lab_offers_early_hand_in(view, lab))
        hints_add(&hints, lab_shortcut_name(view, devices, SHORTCUT_OTHER_SIDE).text, NULL,
                  lab_may_move_on(view, lab) ? "explore" : "hand in");
    hints_add(&hints, pad ? "B" : "Esc", NULL, view->from_lesson ? "lesson" : "back");
    return hints;
}

static bool is_typing(const Quiz *quiz)
{
    return quiz->typed[0] && !quiz->marked;
}

static void go_to(LabScreen *view, Lab *lab, int number)
{
    quiz_go_to(lab, number);
    view->first_line = view->next_line = 0;
    view->box = (TextBox){0};
    view->is_reviewing &= number < lab->quiz.count;
}

/* Goes to the first question from `number` on. A review passes over those that were right, and ends
 * with the set. */
static void go_on_from(LabScreen *view, Lab *lab, int number)
{
    const Quiz *quiz = &lab->quiz;
    while (view->is_reviewing && number < quiz->count && quiz->tries[number].outcome == TRY_RIGHT)
        number++;
    go_to(view, lab, number);
}

static void begin_review(LabScreen *view, Lab *lab)
{
    view->is_reviewing = true;
    go_on_from(view, lab, 0);
}

/* Goes one question back or forward. One press too many must not leave an assigned quiz for the
 * next set. */
static void step_by(LabScreen *view, Lab *lab, int way)
{
    if (way < 0 || !quiz_is_over(&lab->quiz) || !lab_is_assigned(view, lab))
        go_to(view, lab, lab->quiz.number + way);
}

/* Lets the learner try a question again: empties the answer box, and shows the hint. Only the first
 * try counts toward the score. */
static void try_again(LabScreen *view, Lab *lab)
{
    Quiz *quiz = &lab->quiz;
    go_to(view, lab, quiz->number);
    quiz->typed[0] = '\0';
    quiz->marked = false;
    quiz->hinted = true;
}

/* Edits the answer. Typing over an answer that has already been checked starts another try. */
static void edit_answer(LabScreen *view, Lab *lab, Edit edit, const char *typed)
{
    Quiz *quiz = &lab->quiz;
    bool types = edit == EDIT_PASTE || (edit == EDIT_TYPE && strcmp(typed, " ") != 0);
    if (quiz->marked && (types || edit == EDIT_BACKSPACE))
        try_again(view, lab);
    if (!quiz_is_over(quiz) && (!quiz->marked || edit == EDIT_COPY))
        lab_say(view, true, text_box_edit(&view->box, quiz->typed, edit, typed));
}

static void fire(LabScreen *view, Lab *lab)
{
    Problem problem;
    str_trim(lab->quiz.typed);
    view->box = (TextBox){0};
    view->first_line = view->next_line = 0;
    if (!lab->quiz.typed[0])
        lab_say(view, true, "Give an answer first, or ask for a hint.");
    else if (!quiz_submit(lab, &problem))
        lab_say(view, true, problem.message);
}

/* Takes the quiz's next step: submits the answer, skips the rest of its animation, or goes to the
 * next question. At the end, it hands the quiz in or starts the next set. */
static void go_on(LabScreen *view, Lab *lab)
{
    if (lab->quiz.marked && lab->time < FLIGHT_TICKS)
        lab->time = FLIGHT_TICKS;
    else if (is_due(lab))
        view->wants_hand_in = true;
    else if (lab->quiz.marked || quiz_is_over(&lab->quiz))
        go_on_from(view, lab, lab->quiz.number + 1);
    else
        fire(view, lab);
}

static void press(LabScreen *view, Lab *lab, KeypadKey key)
{
    Quiz *quiz = &lab->quiz;
    if (key.action == KEYPAD_TYPES)
        edit_answer(view, lab, EDIT_TYPE, key.label);
    else if (key.action == KEYPAD_FIRES)
        go_on(view, lab);
    else if (key.action == KEYPAD_SKIPS)
        go_on_from(view, lab, quiz->number + 1);
    else if (key.action == KEYPAD_HINTS)
        quiz->hinted = !quiz->hinted;
    else
        edit_answer(view, lab, EDIT_BACKSPACE, "");
}

/* Starts a quiz on the topic at `place` in the row of topics (see quiz_topic_place), unless that is
 * the current one. A place past the end wraps round to the start. */
static void choose_topic(LabScreen *view, Lab *lab, int place)
{
    Topic topics[TOPIC_COUNT];
    int count = quiz_page_topics(lab->page, topics);
    place %= count + 2;
    if (place != quiz_topic_place(lab) && !lab_refuses_changes(view, lab))
        quiz_begin(lab, place >= 1 && place <= count ? topics[place - 1] : TOPIC_NONE,
                   place > count);
}

/* Handles the pad's buttons that work the keypad. Returns whether the stroke was one of those
 * buttons. */
static bool take_button(LabScreen *view, Lab *lab, Stroke stroke, Nav nav)
{
    bool has_keypad = !lab->quiz.marked && !quiz_is_over(&lab->quiz);
    if (nav == NAV_CHOOSE && has_keypad)
        press(view, lab, keypad_chosen(&view->keypad));
    else if (nav != NAV_NONE && nav != NAV_BACK && has_keypad)
        keypad_move(&view->keypad, nav);
    else if (stroke.code == BUTTON(START))
        go_on(view, lab);
    else if (stroke.code == BUTTON(X))
        press(view, lab, (KeypadKey){.action = KEYPAD_RUBS_OUT});
    else if (stroke.code == BUTTON(Y))
        press(view, lab, (KeypadKey){.action = KEYPAD_HINTS});
    else
        return false;
    return true;
}

/* Handles a key in the quiz. While an answer is half typed, the arrows move the cursor, and no key
 * leaves the question. */
static void take_key(LabScreen *view, Lab *lab, const SDL_Event *event)
{
    Quiz *quiz = &lab->quiz;
    Stroke stroke = stroke_of(event);
    Nav nav = nav_of_fixed_keys(event);
    bool typing = is_typing(quiz) && stroke.device != DEVICE_PAD;
    Edit edit = text_box_edit_of(event);
    view->wants_hand_in = quiz_is_over(quiz) && stroke_is(stroke, SDL_SCANCODE_F1, BUTTON(Y));
    if (view->wants_hand_in)
        return;
    if (stroke.device == DEVICE_PAD && take_button(view, lab, stroke, nav))
        return;
    if (nav == NAV_BACK && is_typing(quiz))
        edit_answer(view, lab, EDIT_CLEAR, "");
    else if (nav == NAV_BACK)
        view->wants_back = true;
    else if (nav == NAV_CHOOSE)
        go_on(view, lab);
    else if ((nav == NAV_LEFT || nav == NAV_RIGHT) && !typing && !stroke.repeat)
        step_by(view, lab, nav == NAV_LEFT ? -1 : 1);
    else if (edit != EDIT_NONE)
        edit_answer(view, lab, edit, "");
    else if (stroke_is(stroke, SDL_SCANCODE_TAB, BUTTON(LEFTSTICK)) && !typing)
        choose_topic(view, lab, quiz_topic_place(lab) + 1);
    else if (stroke_is(stroke, SDL_SCANCODE_SPACE, UNBOUND) && quiz->marked)
        lab->time = 0;
    else if (!typing || lab_shortcut_of(event, true) < SHORTCUT_NEXT_PAGE)
        lab_take_shortcut(view, lab, event);
}

static void click(LabScreen *view, Lab *lab, sa_vec2 at)
{
    int topic = box_at(view->topics, COUNT_OF(view->topics), at);
    if (topic >= 0)
        choose_topic(view, lab, topic);
    else if (keypad_point(&view->keypad, at))
        press(view, lab, keypad_chosen(&view->keypad));
    else if (box_holds(view->again, at) && quiz_is_over(&lab->quiz))
        begin_review(view, lab);
    else if (box_holds(view->again, at))
        try_again(view, lab);
    else if (box_holds(view->hand_in, at))
        view->wants_hand_in = true;
    else if (box_holds(view->next, at))
        go_on_from(view, lab, lab->quiz.number + 1);
    else
        lab_common_click(view, lab, at);
}

void quiz_event(LabScreen *view, Lab *lab, const SDL_Event *event)
{
    bool clicked = is_left_click(event);
    if (clicked || stroke_of(event).down)
        lab_say(view, false, "");
    if (event->type == SDL_TEXTINPUT && !view->drops_text)
        edit_answer(view, lab, EDIT_TYPE, event->text.text);
    else if (clicked)
        click(view, lab, controls_point(event));
    else if (stroke_of(event).down)
        take_key(view, lab, event);
}
