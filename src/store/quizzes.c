#include "store/quizzes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/pages.h"
#include "store/storefile.h"
#include "text/choice.h"

/* ---- The log in memory ---- */

bool kept_sets_are_alike(const KeptSet *a, const KeptSet *b)
{
    return a->topic == b->topic && a->every_page == b->every_page && a->count == b->count &&
           (a->every_page || a->page == b->page);
}

const KeptAnswer *quiz_log_answer(const QuizLog *log, uint64_t seed, QuestionId question)
{
    for (const KeptAnswer *kept = log->answers; kept < log->answers + log->answer_count; kept++)
        if (kept->seed == seed && kept->question.topic == question.topic &&
            kept->question.round == question.round)
            return kept;
    return NULL;
}

bool quiz_log_has_seed(const QuizLog *log, uint64_t seed)
{
    for (int i = 0; i < log->set_count; i++)
        if (log->sets[i].seed == seed)
            return true;
    return false;
}

const KeptSet *quiz_log_unfinished(const QuizLog *log)
{
    for (int i = log->set_count - 1; i >= 0; i--)
        if (log->sets[i].number < log->sets[i].count)
            return &log->sets[i];
    return NULL;
}

void quiz_log_describe(const QuizLog *log, char *text, size_t size)
{
    const KeptSet *set = quiz_log_unfinished(log);
    text[0] = '\0';
    if (!set)
        return;
    str_append(text, size, "Question %d of %d, on ", set->number + 1, set->count);
    if (set->topic != TOPIC_NONE)
        str_append(text, size, "the topic \"%s\"", TOPIC_NAMES[set->topic]);
    else if (set->every_page)
        str_append(text, size, "every topic");
    else
        str_append(text, size, "the page \"%s\"", PAGE_NAMES[set->page]);
}

static void remove_set(QuizLog *log, int index)
{
    log->set_count--;
    memmove(&log->sets[index], &log->sets[index + 1],
            (size_t)(log->set_count - index) * sizeof(KeptSet));
}

/* Makes room by forgetting the oldest finished set, or else the oldest set, and the answers that no
 * other set needs. The set that was used last is never forgotten. */
static void forget_a_set(QuizLog *log)
{
    int index = 0;
    while (index < log->set_count - 1 && log->sets[index].number < log->sets[index].count)
        index++;
    if (log->set_count > 1)
        remove_set(log, index < log->set_count - 1 ? index : 0);
    int kept = 0;
    for (int i = 0; i < log->answer_count; i++)
        if (quiz_log_has_seed(log, log->answers[i].seed))
            log->answers[kept++] = log->answers[i];
    log->answer_count = kept;
}

static void add_set(QuizLog *log, const KeptSet *set)
{
    for (int i = log->set_count - 1; i >= 0; i--)
        if (log->sets[i].seed == set->seed && kept_sets_are_alike(&log->sets[i], set))
            remove_set(log, i);
    if (log->set_count == MAX_KEPT_SETS)
        forget_a_set(log);
    log->sets[log->set_count++] = *set;
}

/* Adds an answer, unless its question already has one. Returns whether it did. */
static bool add_answer(QuizLog *log, const KeptAnswer *answer)
{
    if (quiz_log_answer(log, answer->seed, answer->question))
        return false;
    for (int left = log->set_count; left > 0 && log->answer_count == MAX_KEPT_ANSWERS; left--)
        forget_a_set(log);
    if (log->answer_count == MAX_KEPT_ANSWERS) /* still full, so drop the oldest answer */
        memmove(log->answers, log->answers + 1, (size_t)--log->answer_count * sizeof *answer);
    log->answers[log->answer_count++] = *answer;
    return true;
}

/* ---- The file ---- */

/* In an answer these characters are written as % and two hexadecimal digits, because ; and # would
 * begin a comment. */
static const char ESCAPED[] = "%;#";

static bool next_choice(char **cursor, const char *const *choices, int *index)
{
    const char *word = str_next_word(cursor);
    *index = word ? choice_find(choices, word) : -1;
    return *index >= 0;
}

static bool next_number(char **cursor, int most, int *number)
{
    const char *word = str_next_word(cursor);
    Problem ignored;
    return word && number_read_whole(word, "", 1, most, number, &ignored);
}

static bool read_set(QuizLog *log, uint64_t seed, char *rest)
{
    const char *topics[TOPIC_COUNT + 2] = {"mixed", [TOPIC_COUNT] = "all"};
    memcpy(topics + 1, TOPIC_NAMES + 1, (TOPIC_COUNT - 1) * sizeof *topics);
    KeptSet set = {seed};
    int page = 0;
    int topic = 0;
    int began_in = 0;
    if (!next_choice(&rest, PAGE_NAMES, &page) || !next_choice(&rest, topics, &topic) ||
        !next_number(&rest, MAX_QUESTIONS, &set.count) ||
        !next_number(&rest, set.count + 1, &set.number) ||
        !next_choice(&rest, LAB_CONVENTIONS, &set.convention) ||
        !next_choice(&rest, LAB_CONVENTIONS, &began_in) || began_in == TEXTBOOK)
        return false;
    set.every_page = topic == TOPIC_COUNT;
    set.topic = set.every_page ? TOPIC_NONE : topic;
    set.page = set.topic == TOPIC_NONE ? (PageId)page : topic_page(set.topic);
    set.number--;
    set.began_in = began_in;
    set.hinted = str_same(str_trim(rest), "hinted");
    if (*rest && !set.hinted)
        return false;
    for (int i = 0; log->unsaved && i < log->set_count; i++)
        if (log->sets[i].seed == seed && kept_sets_are_alike(&log->sets[i], &set))
            return true; /* the place that could not be saved is newer than the file's */
    add_set(log, &set);
    return true;
}

static bool unescape(const char *text, char typed[ANSWER_SIZE])
{
    bool valid = *text != '\0';
    for (; valid && *text; text++) {
        char code[3] = "";
        if (*text == '%')
            str_append(code, sizeof code, "%.2s", text + 1);
        char plain = (char)(*text == '%' ? strtol(code, NULL, 16) : *text);
        valid = (*text != '%' || (plain && strchr(ESCAPED, plain))) &&
                str_append(typed, ANSWER_SIZE, "%c", plain);
        text += strlen(code);
    }
    return valid;
}

static bool read_answer(QuizLog *log, uint64_t seed, char *rest)
{
    KeptAnswer answer = {seed};
    int topic = 0;
    int convention = 0;
    if (!next_choice(&rest, TOPIC_NAMES, &topic) || topic == TOPIC_NONE ||
        !next_number(&rest, MAX_QUESTIONS, &answer.question.round) ||
        !next_choice(&rest, LAB_CONVENTIONS, &convention) || convention == TEXTBOOK ||
        !unescape(str_trim(rest), answer.typed))
        return false;
    answer.question = (QuestionId){topic, answer.question.round - 1};
    answer.convention = convention;
    add_answer(log, &answer);
    return true;
}

static bool read_line(void *log, IniLine line)
{
    char *rest = line.value;
    const char *word = str_next_word(&rest);
    uint64_t seed = 0;
    Problem ignored;
    if (!word || !number_read_seed(word, "", &seed, &ignored))
        return false;
    if (strcmp(line.name, "set") == 0)
        return read_set(log, seed, rest);
    return strcmp(line.name, "answer") == 0 && read_answer(log, seed, rest);
}

static void write_set(const KeptSet *set, Buffer *out)
{
    const char *several = set->every_page ? "all" : "mixed";
    buffer_print(out, "set = %" PRIu64 " %s %s %d %d %s %s%s\n", set->seed, PAGE_NAMES[set->page],
                 set->topic == TOPIC_NONE ? several : TOPIC_NAMES[set->topic], set->count,
                 set->number + 1, LAB_CONVENTIONS[set->convention], LAB_CONVENTIONS[set->began_in],
                 set->hinted ? " hinted" : "");
}

static void write_answer(const KeptAnswer *answer, Buffer *out)
{
    buffer_print(out, "answer = %" PRIu64 " %s %d %s ", answer->seed,
                 TOPIC_NAMES[answer->question.topic], answer->question.round + 1,
                 LAB_CONVENTIONS[answer->convention]);
    for (const char *c = answer->typed; *c; c++) {
        if (strchr(ESCAPED, *c))
            buffer_print(out, "%%%02X", (unsigned)*c);
        else
            buffer_add(out, c, 1);
    }
    buffer_print(out, "\n");
}

static void write_lines(const void *contents, const char *old, Buffer *out)
{
    const QuizLog *log = contents;
    (void)old;
    buffer_print(out, "\n");
    for (int i = 0; i < log->set_count; i++)
        write_set(&log->sets[i], out);
    buffer_print(out, "\n");
    for (int i = 0; i < log->answer_count; i++)
        write_answer(&log->answers[i], out);
}

/* The file is read on top of what is in memory, so that a quiz goes on even if it cannot be saved.
 */
bool quiz_log_update(QuizLog *log, const char *folder, const KeptSet *set, const KeptAnswer *answer,
                     Problem *notice)
{
    static const StoreFormat FORMAT = {"quiz.ini", 1, read_line, write_lines};
    StoreFile file;
    storefile_open(&file, folder, &FORMAT, log);
    if (set)
        add_set(log, set);
    bool is_first = set && answer && add_answer(log, answer);
    bool changed = set || log->unsaved;
    log->unsaved = !storefile_close(&file, log, changed, notice) && changed;
    return is_first;
}
