#include "replay/quiz_file.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/random.h"
#include "base/strings.h"
#include "lab/pages.h"
#include "lab/quiz.h"
#include "platform/calendar.h"
#include "replay/mail.h"
#include "text/choice.h"

#define FIRST_LINE "Shortest Arc quiz"
#define LAST_LINE "end of quiz"

enum {
    QUIZ_FORMAT = 1,
    LINE_SIZE = 1024,
    /* A line may have been wrapped if, with the first word of the next, it is longer than this. An
     * e-mail's quote marks take up some of its 72 columns. */
    NARROWEST_WRAP = 60
};

/* A browser's clocks are coarse, and a whole class hands in at once. The name keeps two students
 * apart even if their clocks agree. */
uint64_t quiz_file_new_serial(const char *name)
{
    uint64_t serial = random_scramble(calendar_now().nanoseconds) + SDL_GetPerformanceCounter();
    for (; *name; name++)
        serial = random_scramble(serial) + (unsigned char)*name;
    return random_scramble(serial);
}

void quiz_file_write(Buffer *out, const Lab *lab, const char *name, uint64_t serial)
{
    const Quiz *quiz = &lab->quiz;
    buffer_print(out, FIRST_LINE "\n# To mark this quiz, drop this file on the game.\n");
    buffer_print(out, "format = %d\nversion = %s\n", QUIZ_FORMAT, SHORTARC_VERSION);
    buffer_print(out, "name =%s%s\n", *name ? " " : "", name);
    buffer_print(out, "serial = %016" PRIx64 "\n", serial);
    buffer_print(out, "seed = %" PRIu64 "\n", quiz->seed);
    buffer_print(out, "topics = %s\n", quiz_topics(lab).text);
    buffer_print(out, "convention = %s\n", CONVENTION_NAMES[lab->convention]);
    buffer_print(out, "questions = %d\nscore = %d\n", quiz->count, quiz_count_of(quiz, TRY_RIGHT));
    for (int number = 0; number < quiz->count; number++) {
        FirstTry first = quiz->tries[number];
        str_make_printable(first.typed);
        if (first.outcome != TRY_NONE)
            buffer_print(out, "answer %d %s = %s\n", number + 1, CONVENTION_NAMES[first.convention],
                         first.typed);
    }
    buffer_print(out, LAST_LINE "\n");
}

/* ---- Reading ---- */

typedef enum {
    KEY_FORMAT,
    KEY_SEED,
    KEY_TOPICS,
    KEY_CONVENTION,
    KEY_QUESTIONS,
    KEY_SCORE,
    KEY_VERSION, /* This key and those after it may be left out. */
    KEY_NAME,
    KEY_SERIAL,
    KEY_ANSWER
} QuizKey;

static const char *const QUIZ_KEYS[] = {"format",    "seed",   "topics",  "convention",
                                        "questions", "score",  "version", "name",
                                        "serial",    "answer", NULL};

/* Returns the key that a line of the form "KEY ... = VALUE" begins with, or -1. */
static int key_of(MailLine line)
{
    char word[NAME_SIZE] = "";
    str_append(word, sizeof word, "%.*s", (int)strcspn(line.start, " =\n"), line.start);
    return memchr(line.start, '=', line.length) ? choice_find(QUIZ_KEYS, word) : -1;
}

static bool read_topics(Lab *lab, char *value, Problem *problem)
{
    const char *first = str_next_word(&value);
    const char *name = str_trim(value);
    int page = first && str_same(first, "page") ? choice_find(PAGE_NAMES, name) : -1;
    bool is_topic = first && str_same(first, "topic");
    int topic = is_topic ? choice_find(TOPIC_NAMES, name) : -1;
    lab->quiz.every_page = is_topic && str_same(name, "all");
    if (page >= 0) {
        lab->page = page;
    } else if (topic > TOPIC_NONE) {
        lab->quiz.topic = topic;
        lab->page = topic_page(topic);
    } else if (!lab->quiz.every_page) {
        return wrong_input(problem, "its topics are not those of any quiz in this version");
    }
    return true;
}

/* Keeps an answer, which is marked once the whole file has been read. `place` is the question's
 * number and its convention. */
static bool read_answer(Quiz *quiz, char *place, const char *typed, Problem *problem)
{
    const char *word = str_next_word(&place);
    int number = 0;
    int convention = 0;
    if (!number_read_whole(word ? word : "", "an answer's number", 1, MAX_QUESTIONS, &number,
                           problem) ||
        !choice_read(CONVENTION_NAMES, str_trim(place), "convention", &convention, problem))
        return false;
    FirstTry *first = &quiz->tries[number - 1];
    if (first->outcome != TRY_NONE)
        return wrong_input(problem, "question %d has two answers", number);
    *first = (FirstTry){TRY_WRONG, convention};
    bool fits = str_copy(first->typed, sizeof first->typed, typed);
    str_make_printable(first->typed);
    return fits ||
           wrong_input(problem, "the answer is longer than the limit of %d bytes", ANSWER_SIZE - 1);
}

static bool read_entry(QuizFile *file, QuizKey key, char *line, Problem *problem)
{
    Lab *lab = &file->lab;
    char *sign = strchr(line, '=');
    char *value = str_trim(sign + 1);
    int number = 0;
    *sign = '\0';
    switch (key) {
    case KEY_FORMAT:
        return number_read_whole(value, "its format", 1, INT32_MAX, &number, problem) &&
               (number <= QUIZ_FORMAT ||
                wrong_input(problem,
                            "it is from a newer version of the game: its format is %d, and this "
                            "one reads up to %d",
                            number, QUIZ_FORMAT));
    case KEY_SEED:
        return number_read_seed(value, "its seed", &lab->quiz.seed, problem);
    case KEY_TOPICS:
        return read_topics(lab, value, problem);
    case KEY_CONVENTION:
        if (!choice_read(CONVENTION_NAMES, value, "convention", &number, problem))
            return false;
        lab->convention = number;
        break;
    case KEY_QUESTIONS:
        return number_read_whole(value, "its number of questions", 1, MAX_QUESTIONS,
                                 &lab->quiz.count, problem);
    case KEY_SCORE:
        str_copy(file->claimed_score, sizeof file->claimed_score, value);
        break;
    case KEY_NAME:
        str_copy(file->name, sizeof file->name, value);
        str_make_printable(file->name);
        break;
    case KEY_SERIAL:
        str_copy(file->serial, sizeof file->serial, value);
        break;
    case KEY_ANSWER:
        return read_answer(&lab->quiz, line + strlen(QUIZ_KEYS[KEY_ANSWER]), value, problem);
    case KEY_VERSION:
        break;
    }
    return true;
}

/* Whether `next` is the rest of `line`, which an e-mail has wrapped. */
static bool is_wrapped(MailLine line, MailLine next)
{
    return next.length > 0 && key_of(next) < 0 && !mail_line_is(next, LAST_LINE) &&
           *next.start != '#' && line.length + 1 + strcspn(next.start, " \n") > NARROWEST_WRAP;
}

/* Copies the line at *text with any lines that it was wrapped on to, and leaves *text at the last
 * of them. A run of spaces becomes one. Returns false if the line is too long. */
static bool unwrap(const char **text, char whole[LINE_SIZE])
{
    size_t size = 0;
    for (;; *text = mail_next_line(*text)) {
        MailLine line = mail_line(*text);
        for (size_t i = 0; i < line.length && size < LINE_SIZE - 1; i++)
            if (i == 0 || line.start[i] != ' ' || line.start[i - 1] != ' ')
                whole[size++] = line.start[i];
        whole[size] = '\0';
        if (size == LINE_SIZE - 1 || !is_wrapped(line, mail_line(mail_next_line(*text))))
            return size < LINE_SIZE - 1;
        whole[size++] = ' ';
    }
}

/* Reads the line at *text. `seen` has a bit for each key that has been read. */
static bool read_line(QuizFile *file, const char **text, unsigned *seen, Problem *problem)
{
    MailLine line = mail_line(*text);
    char whole[LINE_SIZE];
    if (line.length == 0 || *line.start == '#')
        return true;
    int key = key_of(line);
    if (key < 0)
        return wrong_input(problem, "a quiz has no line such as \"%.*s\"",
                           (int)(line.length < 40 ? line.length : 40), line.start);
    if (key != KEY_ANSWER && *seen >> key & 1)
        return wrong_input(problem, "it gives its %s twice", QUIZ_KEYS[key]);
    *seen |= 1u << key;
    return unwrap(text, whole) ? read_entry(file, key, whole, problem)
                               : wrong_input(problem, "the line is longer than any in a quiz");
}

static bool mark_answers(Lab *lab, unsigned seen, Problem *problem)
{
    for (int key = 0; key < KEY_VERSION; key++)
        if (!(seen >> key & 1))
            return wrong_input(problem, "the line \"%s =\" is missing", QUIZ_KEYS[key]);
    for (int number = 0; number < MAX_QUESTIONS; number++) {
        FirstTry first = lab->quiz.tries[number];
        if (first.outcome == TRY_NONE)
            continue;
        if (number >= lab->quiz.count)
            return wrong_input(problem, "it has an answer to question %d, but only %d questions",
                               number + 1, lab->quiz.count);
        quiz_set_first_try(lab, number, first.convention, first.typed);
    }
    lab->quiz.on = true;
    lab->quiz.number = lab->quiz.count;
    return true;
}

static const char *find_first_line(const char *text)
{
    while (*text && !mail_line_is(mail_line(text), FIRST_LINE))
        text = mail_next_line(text);
    return *text ? text : NULL;
}

int quiz_files_in(const char *text)
{
    int count = 0;
    for (; (text = find_first_line(text)); text = mail_next_line(text))
        count++;
    return count;
}

static int line_number(const char *text, const char *at)
{
    int number = 1;
    for (; text < at; text++)
        number += *text == '\n';
    return number;
}

bool quiz_file_parse(QuizFile *file, const char *text, const char *path, Problem *problem)
{
    unsigned seen = 0;
    *file = (QuizFile){.lab = lab_default()};
    const char *at = mail_next_line(find_first_line(text));
    for (; *at && !mail_line_is(mail_line(at), LAST_LINE); at = mail_next_line(at))
        if (!mail_line_is(mail_line(at), FIRST_LINE) && !read_line(file, &at, &seen, problem))
            return problem_at(problem, path, line_number(text, at));
    bool is_whole =
        *at || wrong_input(problem, "it is cut short, since it has no line \"" LAST_LINE "\"");
    return (is_whole && mark_answers(&file->lab, seen, problem)) || problem_at(problem, path, 0);
}
