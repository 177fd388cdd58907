#include "replay/verify.h"

#include <string.h>

#include "platform/process.h"
#include "replay/marking.h"
#include "replay/quiz_report.h"

/* The longest that marking goes on after the user has asked it to stop. */
static const double STEP_SECONDS = 0.05;

static void print_and_free(Buffer *text, FILE *stream)
{
    fputs(buffer_text(text), stream);
    buffer_free(text);
}

/* Prints the lines of a file's notes to standard error, each after the file's name. */
static void print_notes(const MarkedFile *file, const char *notes)
{
    for (const char *end; (end = strchr(notes, '\n')); notes = end + 1)
        fprintf(stderr, "%s: %.*s\n", marked_cell(file, COLUMN_FILE), (int)(end - notes), notes);
}

/* Prints all that has no column: the notes, which are complete only now, and the quizzes' reports.
 */
static void print_remarks(const Marking *marking)
{
    QuizReport report = {0};
    Buffer text = {0};
    for (int i = 0; i < marking->marked; i++)
        print_notes(&marking->files[i], buffer_text(&marking->files[i].notes));
    while (quiz_report_next(&report, marking))
        quiz_report_write(&text, &report);
    print_and_free(&text, stderr);
}

/* Marks every file, and prints each row as soon as it is ready. Returns how many are not ok. */
static int print_rows(Marking *marking)
{
    Buffer line = {0};
    int failed = 0;
    marking_write_header(&line);
    print_and_free(&line, stdout);
    while (marking->marked < marking->count && !process_is_asked_to_stop()) {
        const MarkedFile *file = &marking->files[marking->marked];
        marking_step(marking, STEP_SECONDS);
        if (file == &marking->files[marking->marked])
            continue;
        marking_write_row(&line, file);
        print_and_free(&line, stdout);
        if (file->verdict != VERDICT_OK) {
            fprintf(stderr, "%s\n", buffer_text(&file->fault));
            failed++;
        }
    }
    return failed;
}

bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem)
{
    Marking marking = {setup};
    bool is_ok = true;
    for (int i = 0; i < count && is_ok; i++)
        is_ok = marking_add(&marking, paths[i], paths[i]) ||
                machine_failed(problem, "not enough memory for the list of files");
    int failed = is_ok ? print_rows(&marking) : 0;
    print_remarks(&marking);
    marking_free(&marking);
    if (failed > 0)
        problem_set(problem, STATUS_DIFFERS, "%d of %d not ok", failed, count);
    return is_ok && failed == 0;
}
