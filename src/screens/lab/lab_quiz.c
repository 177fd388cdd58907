/* The lab's questions: the words and the keypad in the panel, and the figure on the board. */
#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"

/* In units. */
static const float HEADING_HEIGHT = 57, ANSWER_HEIGHT = 26, BUTTON_HEIGHT = 30, GAP = 5;
static const float LEAST_FOR_WORKING = 100;

/* All that the panel says. */
typedef struct {
    LabQuestion question;
    char text[2 * QUESTION_SIZE];
    const char *note; /* the convention */
    const char *hint; /* the method, or why an answer could not be read */
    bool marked;
} Panel;

/* The space inside a point's brackets becomes one at which no line breaks. */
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
    float below = panel->marked ? LEAST_FOR_WORKING + BUTTON_HEIGHT : KEYPAD_HEIGHT;
    return ui_paragraph_height(ui, width, question_size(ui), panel->text) +
           ui_paragraph_height(ui, width, TEXT_SMALL, panel->note) +
           ui_paragraph_height(ui, width, TEXT_SMALL, panel->hint) +
           (HEADING_HEIGHT + ANSWER_HEIGHT + 2 * GAP + below + 2) * ui->unit;
}

static void draw_answer(const Quiz *quiz, const LabQuestion *question, const Ui *ui, Box row)
{
    static const char *const FORMS[] = {[ANSWER_DIRECTION] = "degrees",
                                        [ANSWER_RADIANS] = "radians; π is pi",
                                        [ANSWER_TURN] = "degrees",
                                        [ANSWER_NUMBER] = "a number",
                                        [ANSWER_PAIR] = "x, y"};
    const Theme *theme = ui->theme;
    char text[ANSWER_SIZE + 1] = "";
    str_append(text, sizeof text, "%s%s", quiz->typed, quiz->marked ? "" : "_");
    canvas_fill(ui->canvas, row, theme->frame, 0.35f);
    if (!quiz->marked)
        canvas_frame(ui->canvas, row, ui_pen(ui, theme->accent, 1));
    row = box_inset(row, 6 * ui->unit);
    Style style = {TEXT_BODY, theme->accent, .room = row.width};
    ui_text(ui, sa_vec(row.x, box_centre(row).y), ui_fit(ui, style, text), text);
    if (!quiz->typed[0])
        ui_text(ui, sa_vec(row.x + row.width, box_centre(row).y),
                ui_style(TEXT_SMALL, theme->dim, ALIGN_RIGHT),
                question->topic == TOPIC_EXACT ? "a number; √ is sqrt" : FORMS[question->type]);
}

static void draw_marking(LabScreen *view, const Game *game, const Ui *ui, Box box,
                         const LabQuestion *question)
{
    sa_vec2 answer;
    if (game->lab.time < FLIGHT_TICKS || !quiz_answer(&game->lab, question, &answer))
        return;
    Calculation marking = {0};
    question_explain(question, answer, &marking);
    if (!game->hurried) {
        Box row = ui_take_bottom(ui, &box, BUTTON_HEIGHT);
        view->again = (Box){row.x, row.y, row.width / 2, row.height};
        view->next = (Box){row.x + row.width / 2, row.y, row.width / 2, row.height};
        lab_draw_button(ui, view->again, "Try again", false);
        lab_draw_button(ui, view->next, "Next", true);
    }
    lab_draw_working(view, game, ui, box, &marking);
}

static void draw_end(LabScreen *view, const Game *game, const Ui *ui, Box box)
{
    const Quiz *quiz = &game->lab.quiz;
    Calculation lines = {0};
    lab_draw_heading(view, game, ui, &box, "Set finished");
    calculation_add(&lines, GOOD("%d of %d") " right first time.", quiz_count_of(quiz, TRY_RIGHT),
                    quiz->count);
    if (quiz_count_of(quiz, TRY_NONE) > 0)
        calculation_add(&lines, "%d skipped.", quiz_count_of(quiz, TRY_NONE));
    calculation_gap(&lines);
    calculation_add(&lines, DIM("The next set has new numbers."));
    view->next = ui_take_bottom(ui, &box, BUTTON_HEIGHT);
    lab_draw_button(ui, view->next, "Next set", true);
    lab_draw_working(view, game, ui, box, &lines);
}

void quiz_draw_panel(LabScreen *view, const Game *game, const Ui *wanted, Box box)
{
    const Quiz *quiz = &game->lab.quiz;
    view->keypad.box = view->again = view->next = view->working = (Box){0};
    if (quiz_is_over(quiz)) {
        draw_end(view, game, wanted, box);
        return;
    }
    Panel panel = {quiz_question(&game->lab, quiz->number), .marked = quiz->marked};
    keep_points_whole(panel.text, sizeof panel.text, panel.question.text);
    panel.note = question_convention(panel.question.convention);
    panel.hint = quiz->hinted && !quiz->marked ? panel.question.method : "";
    panel.hint = view->message[0] ? view->message : panel.hint;
    Ui ui = ui_fitted(wanted, box, measure_panel, &panel);

    char title[TEXT_SIZE] = "";
    str_append(title, sizeof title, "Question %d/%d", quiz->number + 1, quiz->count);
    lab_draw_heading(view, game, &ui, &box, title);
    ui_paragraph(&ui, &box, ui_style(question_size(&ui), ui.theme->text, ALIGN_LEFT), panel.text);
    ui_paragraph(&ui, &box, ui_style(TEXT_SMALL, ui.theme->dim, ALIGN_LEFT), panel.note);
    ui_take(&ui, &box, GAP);
    draw_answer(quiz, &panel.question, &ui, ui_take(&ui, &box, ANSWER_HEIGHT));
    ui_take(&ui, &box, GAP);
    if (quiz->marked) {
        draw_marking(view, game, &ui, box, &panel.question);
        return;
    }
    if (!game->hurried)
        keypad_draw(&view->keypad, &ui, ui_take_bottom(&ui, &box, KEYPAD_HEIGHT),
                    game->device == DEVICE_PAD);
    ui_paragraph(
        &ui, &box,
        ui_style(TEXT_SMALL, view->message[0] ? ui.theme->warning : ui.theme->good, ALIGN_LEFT),
        panel.hint);
}

int quiz_topic_place(const Lab *lab)
{
    Topic topics[TOPIC_COUNT];
    int count = quiz_page_topics(lab->page, topics);
    for (int i = 0; i < count; i++)
        if (topics[i] == lab->quiz.topic)
            return i + 1;
    return lab->quiz.every_page ? count + 1 : 0;
}

static void draw_topics(LabScreen *view, const Lab *lab, const Ui *ui, Box row)
{
    Topic topics[TOPIC_COUNT];
    int count = quiz_page_topics(lab->page, topics);
    const char *words[TOPIC_COUNT] = {"mixed"};
    for (int i = 0; i < count; i++)
        words[i + 1] = TOPIC_NAMES[topics[i]];
    words[count + 1] = "all";
    memset(view->topics, 0, sizeof view->topics);
    lab_draw_choices(ui, row, words, quiz_topic_place(lab), TEXT_SMALL, view->topics);
}

/* A bar for each question. A miss is hollow, so that it does not hang on the colour. */
static void draw_tries(const Lab *lab, const Ui *ui, Box row)
{
    const Quiz *quiz = &lab->quiz;
    float width = row.width / (float)quiz->count;
    for (int i = 0; i < quiz->count; i++) {
        bool flying = i == quiz->number && quiz->marked && lab->time < FLIGHT_TICKS;
        FirstTry outcome = flying ? TRY_NONE : quiz->tries[i];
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

/* How every topic has gone, in all sets so far. */
static void draw_record(const LabRecord *record, const Ui *ui, Box box)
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
}

static void draw_standing(const Game *game, Topic topic, const Ui *ui, Box row)
{
    const LabRecord *record = &game->lab_record;
    bool flying = game->lab.quiz.marked && game->lab.time < FLIGHT_TICKS;
    Style style = ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT);
    char standing[TEXT_SIZE] = "";
    float end =
        ui_print(ui, sa_vec(row.x, box_centre(row).y), style, "seed %" PRIu64, game->lab.quiz.seed);
    str_append(standing, sizeof standing, "%s: %d of %d so far", TOPIC_NAMES[topic],
               record->right[topic], record->tried[topic]);
    style.align = ALIGN_RIGHT;
    if (record->tried[topic] > 0 && !flying &&
        end + ui_text_width(ui, TEXT_SMALL, standing) < row.x + row.width)
        ui_text(ui, sa_vec(row.x + row.width, box_centre(row).y), style, standing);
}

void quiz_draw_board(LabScreen *view, const Game *game, const Ui *ui, Box box)
{
    const Lab *lab = &game->lab;
    Ui narrow = ui_capped_in(ui, box, 330, 1);
    draw_topics(view, lab, &narrow, ui_take(&narrow, &box, 21));
    draw_tries(lab, ui, ui_take(ui, &box, 14));
    if (quiz_is_over(&lab->quiz)) {
        draw_record(&game->lab_record, ui, box);
        return;
    }
    LabQuestion question = quiz_question(lab, lab->quiz.number);
    sa_vec2 answer;
    draw_standing(game, question.topic, ui, ui_take_bottom(ui, &box, 18));
    ui_take_bottom(ui, &box, 10);
    question_draw(&question, ui, box, lab->quiz.hinted,
                  quiz_answer(lab, &question, &answer) ? &answer : NULL,
                  fminf(1, (float)lab->time / FLIGHT_TICKS));
}

Hints quiz_hints(const LabScreen *view, const Game *game)
{
    const Quiz *quiz = &game->lab.quiz;
    bool pad = game->device == DEVICE_PAD;
    bool asking = !quiz->marked && !quiz_is_over(quiz);
    Hints hints = {0};
    if (pad && asking)
        hints_add(&hints, "A", NULL, "press");
    hints_add(&hints, pad ? "Start" : "Enter", NULL, asking ? "fire" : "next");
    if (quiz->marked || (pad && asking))
        hints_add(&hints, pad ? "X" : "Backspace", NULL, asking ? "rub out" : "again");
    if (asking && (pad || !quiz->typed[0]))
        hints_add(&hints, pad ? "Y" : key_name(SDL_SCANCODE_H).text, NULL, "hint");
    if (asking && quiz->typed[0]) {
        hints_add(&hints, pad ? "B" : "Esc", NULL, "clear");
        return hints;
    }
    if (!pad)
        hints_add(&hints, "←", "→", "skip");
    hints_add(&hints, pad ? binding_name(DEVICE_PAD, BUTTON(LEFTSTICK)).text : "Tab", NULL,
              "topic");
    hints_add(&hints, pad ? "RB" : key_name(SDL_SCANCODE_N).text, NULL, "page");
    hints_add(&hints, pad ? "LT" : key_name(SDL_SCANCODE_T).text, NULL, "textbook");
    hints_add(&hints, pad ? "RT" : key_name(QUESTIONS_KEY).text, NULL, "explore");
    hints_add(&hints, pad ? "B" : "Esc", NULL, view->from_lesson ? "lesson" : "back");
    return hints;
}
