/* Prints the lab as plain text: a page's calculation, its C code, or a quiz as a worksheet or an
 * answer key. It also lists a worksheet's parts for a browser's page, which lays them out itself.
 */
#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/utf8.h"
#include "lab/notes.h"
#include "lab/pages.h"
#include "lab/quiz.h"

enum {
    COLUMNS = 72,
    INDENT = 5
};

/* Finds where to break a line of text: at the last space that fits and is not inside brackets, so
 * that a point such as (3, 4) stays whole. */
static const char *row_end(const char *text)
{
    const char *space = NULL;
    int open = 0;
    for (int used = INDENT; *text && (used <= COLUMNS || !space); used++) {
        open += (*text == '(') - (*text == ')');
        space = *text == ' ' && open == 0 ? text : space;
        utf8_next(&text);
    }
    return *text ? space : text;
}

static void print_numbered(int number, const char *text, FILE *file)
{
    fprintf(file, "%*d. ", INDENT - 2, number + 1);
    for (int indent = 0; *text; indent = INDENT) {
        const char *end = row_end(text);
        fprintf(file, "%*s%.*s\n", indent, "", (int)(end - text), text);
        text = end + (*end == ' ');
    }
}

static void print_answer(int number, const LabQuestion *question, FILE *file)
{
    Calculation indented = {0};
    print_numbered(number, question_key(question).text, file);
    for (int i = 0; i < question->working.count; i++)
        calculation_add(&indented, "%*s%s", INDENT + 2, "", question->working.lines[i]);
    calculation_print(&indented, file);
}

/* Names everything that determines the questions, so that a teacher can match a worksheet with its
 * answer key. */
static void name_paper(const Lab *lab, char name[TEXT_SIZE])
{
    snprintf(name, TEXT_SIZE, "Seed %" PRIu64 ", %s, convention %s", lab->quiz.seed,
             quiz_topics(lab).text, LAB_CONVENTIONS[lab_convention(lab)]);
}

static void print_heading(const Lab *lab, bool is_key, FILE *file)
{
    char name[TEXT_SIZE];
    Buffer notes = {0};
    name_paper(lab, name);
    fprintf(file, "Shortest Arc: %s\n%s\n\n", is_key ? "answer key" : "worksheet", name);
    if (!is_key)
        fprintf(file, "Name: ______________________________    Date: ______________\n\n");
    quiz_write_notes(lab, is_key, "\n", &notes);
    fputs(buffer_text(&notes), file);
    buffer_free(&notes);
}

/* Prints all the quiz's questions with room for answers, or else their worked answers. */
static void print_worksheet(const Lab *lab, bool is_key, FILE *file)
{
    print_heading(lab, is_key, file);
    for (int number = 0; number < lab->quiz.count; number++) {
        LabQuestion question = quiz_question(lab, number);
        fputc('\n', file);
        if (is_key) {
            print_answer(number, &question, file);
        } else {
            print_numbered(number, question.text, file);
            fprintf(file, "\n%*s\n", COLUMNS, "Answer: ____________________");
        }
    }
}

static void describe_question(const LabQuestion *question, Buffer *out)
{
    buffer_print(out, "question=%s\nanswer=%s\n", question->text, question_key(question).text);
    for (int i = 0; i < question->working.count; i++) {
        buffer_print(out, "working=");
        for (const char *c = question->working.lines[i]; *c; c++)
            if ((unsigned char)*c >= ' ') /* The control characters are colour codes. */
                buffer_add(out, c, 1);
        buffer_print(out, "\n");
    }
}

void quiz_describe_paper(const Lab *lab, Buffer *out)
{
    /* An answered question keeps its own convention, but a sheet states only one. */
    Lab unanswered = *lab;
    char name[TEXT_SIZE];
    memset(unanswered.quiz.tries, 0, sizeof unanswered.quiz.tries);
    name_paper(lab, name);
    buffer_print(out, "title=%s\nname=%s\nworksheet-note=",
                 lab->quiz.every_page ? "Angles, vectors and turns" : PAGES[lab->page]->title,
                 name);
    quiz_write_notes(lab, false, " ", out);
    buffer_print(out, "\nkey-note=");
    quiz_write_notes(lab, true, " ", out);
    buffer_print(out, "\n");
    for (int number = 0; number < lab->quiz.count; number++) {
        const LabQuestion question = quiz_question(&unanswered, number);
        describe_question(&question, out);
    }
}

/* Prints the current question, and the marking of its answer if one was given. */
static void print_current_question(const Lab *lab, FILE *file)
{
    const Quiz *quiz = &lab->quiz;
    if (quiz_is_over(quiz)) {
        fprintf(file, "%d of %d right first time\n", quiz_count_of(quiz, TRY_RIGHT), quiz->count);
        return;
    }
    LabQuestion question = quiz_question(lab, quiz->number);
    char note[QUESTION_SIZE];
    question_write_note(&question, note);
    fprintf(file, "%s\n", note);
    print_numbered(quiz->number, question.text, file);
    sa_vec2 answer;
    if (!quiz_answer(lab, &question, &answer))
        return;
    Calculation marking = {0};
    calculation_gap(&marking);
    question_explain(&question, answer, &marking);
    calculation_print(&marking, file);
}

static void print_code(const Lab *lab, FILE *file)
{
    Buffer code = {0};
    lab_write_code(lab, &code);
    fputs(buffer_text(&code), file);
    buffer_free(&code);
}

static void print_working(Lab lab, FILE *file)
{
    Calculation calculation = {0};
    lab.brief = lab.printout == PRINT_LINES && !lab.textbook && !lab.has_arrival;
    PAGES[lab.page]->work(&lab, &calculation);
    calculation_print(&calculation, file);
}

bool lab_prints_paper(const Lab *lab)
{
    return lab->printout == PRINT_WORKSHEET || lab->printout == PRINT_KEY;
}

void lab_print(const Lab *lab, FILE *file)
{
    if (lab_prints_paper(lab))
        print_worksheet(lab, lab->printout == PRINT_KEY, file);
    else if (lab->printout == PRINT_C)
        print_code(lab, file);
    else if (lab->quiz.on)
        print_current_question(lab, file);
    else
        print_working(*lab, file);
}
