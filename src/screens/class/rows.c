#include "screens/class/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "text/csv.h"
#include "view/notation.h"

const char *const CELL_HEADINGS[CELL_COUNT] = {"Name", "Work",  "Seed", "Result",
                                               "Time", "Check", "File"};

static const struct {
    const char *one, *several;
} FINDING_WORDS[FINDING_COUNT] = {{"unreadable", "unreadable"}, {"edited", "edited"},
                                  {"copy", "copies"},           {"assisted", "assisted"},
                                  {"alike", "alike"},           {"repeat", "repeats"}};

/* ---- The words ---- */

static int64_t number_in(const MarkedFile *file, MarkColumn column)
{
    return strtoll(marked_cell(file, column), NULL, 10);
}

static bool cell_is(const MarkedFile *file, MarkColumn column, const char *text)
{
    return strcmp(marked_cell(file, column), text) == 0;
}

/* Adds an item to a list that has commas between its items. An empty item is left out. */
static void add_item(char text[TEXT_SIZE], const char *item)
{
    str_append(text, TEXT_SIZE, "%s%s", text[0] && item[0] ? ", " : "", item);
}

static void write_result(const MarkedFile *file, char text[TEXT_SIZE])
{
    const int64_t score = number_in(file, COLUMN_SCORE);
    const bool is_won = cell_is(file, COLUMN_OUTCOME, "won");
    if (!cell_is(file, COLUMN_OUT_OF, "")) {
        str_append(text, TEXT_SIZE, "%s of %s", marked_cell(file, COLUMN_SCORE),
                   marked_cell(file, COLUMN_OUT_OF));
        add_item(text, is_won ? "solved" : "");
        return;
    }
    if (is_won || cell_is(file, COLUMN_OUTCOME, "lost"))
        add_item(text, marked_cell(file, COLUMN_OUTCOME));
    if (score != 0 || !text[0]) {
        add_item(text, number_grouped(score).text);
        str_append(text, TEXT_SIZE, score == 1 ? " point" : " points");
    }
    if (!cell_is(file, COLUMN_MEDAL, "none"))
        add_item(text, marked_cell(file, COLUMN_MEDAL));
}

static void write_cells(Row *row)
{
    const MarkedFile *file = row->file;
    const char *name = marked_cell(file, COLUMN_NAME);
    str_copy(row->cells[CELL_NAME], TEXT_SIZE, name[0] ? name : "(no name)");
    str_copy(row->cells[CELL_FILE], TEXT_SIZE, marked_cell(file, COLUMN_FILE));
    if (file->work == WORK_NONE)
        return;
    add_item(row->cells[CELL_WORK], file->quiz ? "quiz" : marked_cell(file, COLUMN_ARENA));
    add_item(row->cells[CELL_WORK], marked_cell(file, COLUMN_DIFFICULTY));
    add_item(row->cells[CELL_SEED], marked_cell(file, COLUMN_SEED));
    write_result(file, row->cells[CELL_RESULT]);
    if (!file->quiz)
        add_item(row->cells[CELL_TIME], notation_time((int)number_in(file, COLUMN_TICKS)).text);
}

/* Adds some words from the marking as a sentence, with a capital letter and a full stop. */
static void add_sentence(Buffer *out, const char *words, int length)
{
    const char *first =
        words[0] >= 'a' && words[0] <= 'z' ? &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[words[0] - 'a'] : words;
    if (length > 0)
        buffer_print(out, "%s%c%.*s%s", out->size ? " " : "", *first, length - 1, words + 1,
                     words[length - 1] == '.' ? "" : ".");
}

static unsigned findings_of(const MarkedFile *file)
{
    const bool is_copy = file->likenesses >> LIKENESS_COPY & 1;
    const bool has[FINDING_COUNT] = {[FINDING_UNREADABLE] = file->verdict == VERDICT_UNREADABLE,
                                     [FINDING_EDITED] = file->verdict == VERDICT_DIFFERS,
                                     [FINDING_COPY] = is_copy,
                                     [FINDING_ASSISTED] = file->help != NULL,
                                     [FINDING_ALIKE] =
                                         !is_copy && file->likenesses >> LIKENESS_ALIKE & 1,
                                     [FINDING_REPEAT] = file->likenesses >> LIKENESS_REPEAT & 1};
    unsigned findings = 0;
    for (Finding finding = 0; finding < FINDING_COUNT; finding++)
        findings |= has[finding] ? 1u << finding : 0;
    return findings;
}

static void write_findings(Row *row)
{
    const MarkedFile *file = row->file;
    const char *reason = marked_reason(file);
    row->findings = findings_of(file);
    add_sentence(&row->warnings, reason, (int)strlen(reason));
    for (const char *line = buffer_text(&file->notes); *line;) {
        const int length = (int)strcspn(line, "\n");
        const bool warns = str_starts_with(line, "assisted:") || str_starts_with(line, "copy:");
        add_sentence(warns ? &row->warnings : &row->notes, line, length);
        line += length + (line[length] != '\0');
    }
    for (Finding finding = 0; finding < FINDING_COUNT; finding++)
        if (row->findings & 1u << finding)
            add_item(row->cells[CELL_CHECK], FINDING_WORDS[finding].one);
    add_item(row->cells[CELL_CHECK], row->findings ? "" : "ok");
}

void rows_summarize(const Rows *rows, char summary[TEXT_SIZE])
{
    char counts[TEXT_SIZE] = "";
    int fine = rows->count;
    for (Finding finding = 0; finding < FINDING_COUNT; finding++) {
        int count = 0; /* Each row counts once, under the finding that matters most. */
        for (int i = 0; i < rows->count; i++)
            count += (rows->list[i].findings & ((2u << finding) - 1)) == 1u << finding;
        fine -= count;
        if (count > 0)
            str_append(counts, sizeof counts, ", %d %s", count,
                       count == 1 ? FINDING_WORDS[finding].one : FINDING_WORDS[finding].several);
    }
    summary[0] = '\0';
    str_append(summary, TEXT_SIZE, "%d file%s: %d ok%s.", rows->count, rows->count == 1 ? "" : "s",
               fine, counts);
}

/* ---- CSV ---- */

/* Turns the line of CSV that `out` ends with into one with two more columns. */
static void extend_line(Buffer *out, const char *check, const char *notes)
{
    if (out->size > 0)
        out->bytes[out->size - 1] = ',';
    csv_add_text(out, check);
    buffer_print(out, ",");
    csv_add_text(out, notes);
    buffer_print(out, "\n");
}

static void write_row(Buffer *out, const Row *row)
{
    Buffer notes = {0};
    buffer_print(&notes, "%s%s%s", buffer_text(&row->warnings),
                 row->warnings.size && row->notes.size ? " " : "", buffer_text(&row->notes));
    marking_write_row(out, row->file);
    extend_line(out, row->cells[CELL_CHECK], buffer_text(&notes));
    buffer_free(&notes);
}

void rows_write_csv(Buffer *out, const Rows *rows, const ClassList *list)
{
    marking_write_header(out);
    extend_line(out, "check", "notes");
    for (int index = 0; index < rows->count; index++)
        for (int i = 0; i < rows->count; i++)
            if (rows->list[i].file == &list->marking.files[index])
                write_row(out, &rows->list[i]);
}

/* ---- The order ---- */

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Returns a letter without its case and, in the Latin alphabet, without its accent. Émile is then
 * sorted among the names that begin with E. */
static uint32_t plain_letter(uint32_t letter)
{
    static const char LATIN_FROM_C0[] = "aaaaaaaceeeeiiiidnoooooxouuuuyts"
                                        "aaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                        "aaaaaaccccccccddddeeeeeeeeeegggg"
                                        "gggghhhhiiiiiiiiiiiijjkkklllllll"
                                        "lllnnnnnnnnnoooooooorrrrrrssssss"
                                        "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    if (letter >= 0xc0 && letter < 0xc0 + sizeof LATIN_FROM_C0 - 1)
        return (uint32_t)LATIN_FROM_C0[letter - 0xc0];
    return letter < 0x80 ? (uint32_t)char_lower((char)letter) : letter;
}

static int compare_words(const char *a, const char *b)
{
    while (*a && *b) {
        const uint32_t first = plain_letter(utf8_next(&a)), second = plain_letter(utf8_next(&b));
        if (first != second)
            return COMPARE(first, second);
    }
    return COMPARE(*a != '\0', *b != '\0');
}

/* Compares the text of one column. Rows that have nothing there come last. */
static int compare_column(const Row *a, const Row *b, MarkColumn column)
{
    const int emptiness = COMPARE(cell_is(a->file, column, ""), cell_is(b->file, column, ""));
    return emptiness ? emptiness
                     : compare_words(marked_cell(a->file, column), marked_cell(b->file, column));
}

static int by_file(const void *a, const void *b)
{
    const int order = compare_column(a, b, COLUMN_FILE);
    return order ? order : COMPARE(((const Row *)a)->file, ((const Row *)b)->file);
}

static int by_name(const void *a, const void *b)
{
    const int order = compare_column(a, b, COLUMN_NAME);
    return order ? order : by_file(a, b);
}

static int compare_work(const Row *a, const Row *b)
{
    const int order = compare_column(a, b, COLUMN_ARENA);
    return order ? order : compare_column(a, b, COLUMN_DIFFICULTY);
}

static int compare_numbers(const Row *a, const Row *b, MarkColumn column)
{
    return COMPARE(number_in(a->file, column), number_in(b->file, column));
}

static int by_work(const void *a, const void *b)
{
    const int order = compare_work(a, b);
    return order ? order : by_name(a, b);
}

static int by_seed(const void *a, const void *b)
{
    const int order = compare_numbers(a, b, COLUMN_SEED);
    return order ? order : by_name(a, b);
}

static int by_time(const void *a, const void *b)
{
    int order = compare_work(a, b);
    order = order ? order : compare_numbers(a, b, COLUMN_TICKS);
    return order ? order : by_name(a, b);
}

/* Only results of the same work can be compared. The best of them comes first. */
static int by_result(const void *a, const void *b)
{
    const Row *first = a, *second = b;
    int order = compare_work(a, b);
    order = order ? order
                  : COMPARE(cell_is(second->file, COLUMN_OUTCOME, "won"),
                            cell_is(first->file, COLUMN_OUTCOME, "won"));
    order = order ? order : compare_numbers(b, a, COLUMN_SCORE);
    return order ? order : by_time(a, b);
}

static Finding worst_finding(const Row *row)
{
    Finding finding = 0;
    while (finding < FINDING_COUNT && !(row->findings & 1u << finding))
        finding++;
    return finding;
}

static int by_check(const void *a, const void *b)
{
    const int order = COMPARE(worst_finding(a), worst_finding(b));
    return order ? order : by_name(a, b);
}

static void sort(Rows *rows, const ClassList *list)
{
    static int (*const ORDERS[CELL_COUNT])(const void *, const void *) = {
        by_name, by_work, by_seed, by_result, by_time, by_check, by_file};
    qsort(rows->list, (size_t)rows->count, sizeof *rows->list, ORDERS[list->sorted_by]);
    for (int i = 0; list->is_reversed && i < rows->count / 2; i++) {
        const Row row = rows->list[i];
        rows->list[i] = rows->list[rows->count - 1 - i];
        rows->list[rows->count - 1 - i] = row;
    }
}

/* ---- The list ---- */

void rows_make(Rows *rows, const ClassList *list)
{
    const Marking *marking = &list->marking;
    rows_free(rows);
    rows->list = marking->marked > 0 ? calloc((size_t)marking->marked, sizeof *rows->list) : NULL;
    if (!rows->list)
        return;
    rows->count = marking->marked;
    for (int i = 0; i < rows->count; i++) {
        rows->list[i].file = &marking->files[i];
        write_cells(&rows->list[i]);
        write_findings(&rows->list[i]);
    }
    sort(rows, list);
}

void rows_free(Rows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        buffer_free(&rows->list[i].warnings);
        buffer_free(&rows->list[i].notes);
    }
    free(rows->list);
    *rows = (Rows){0};
}

int rows_selected(const Rows *rows, const ClassList *list)
{
    for (int i = 0; list->has_selection && i < rows->count; i++)
        if (rows->list[i].file == &list->marking.files[list->selected])
            return i;
    return 0;
}

void rows_select(const Rows *rows, ClassList *list, int place)
{
    list->has_selection = rows->count > 0;
    if (list->has_selection)
        list->selected =
            (int)(rows->list[SDL_clamp(place, 0, rows->count - 1)].file - list->marking.files);
}
