#include "replay/copies.h"

#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "lab/quiz.h"

enum {
    TELLING_WRONG_ANSWERS = 3, /* quizzes that share fewer wrong answers may agree by chance */
    LEAST_FOR_USUAL = 3,       /* fewer students than this are not "most of the class" */
    MAX_NAMED_FILES = 5
};

/* ---- Digests ---- */

static void mix(uint64_t *digest, uint64_t value)
{
    *digest = random_scramble(*digest + 0x9e3779b97f4a7c15u) ^ value;
}

static void mix_real(uint64_t *digest, float value)
{
    uint32_t bits = 0;
    if (value != 0) /* so that -0 is 0 */
        memcpy(&bits, &value, sizeof bits);
    mix(digest, bits);
}

static void mix_actions(uint64_t *digest, Actions actions)
{
    const float reals[] = {actions.pointer.x, actions.pointer.y,    actions.stick.x,
                           actions.stick.y,   actions.tuning.speed, actions.tuning.turn};
    mix(digest, actions.held);
    for (int i = 0; i < COUNT_OF(reals); i++)
        mix_real(digest, reals[i]);
    mix(digest, (uint64_t)actions.tuned_kind);
    mix(digest, actions.tuning.mistake);
    for (int i = 0; i < actions.steers.count; i++) {
        mix(digest, actions.steers.list[i].id);
        mix_real(digest, actions.steers.list[i].degrees);
    }
}

uint64_t copies_digest_actions(const Replay *replay, const Run *run)
{
    uint64_t digest = run->arena->rules;
    mix(&digest, run->seed);
    for (int tick = 1; tick <= run->world->state.tick; tick++) {
        TickActions all = script_all_actions(replay->script, run->arena, tick);
        for (int ship = 0; ship < run->arena->players; ship++) {
            if (!all.ships[ship].held && all.ships[ship].steers.count == 0)
                continue;
            mix(&digest, (uint64_t)tick * MAX_PLAYERS + (uint64_t)ship);
            mix_actions(&digest, all.ships[ship]);
        }
    }
    return digest;
}

uint64_t copies_digest_answers(const Lab *lab)
{
    uint64_t digest = lab->quiz.seed;
    for (int number = 0; number < lab->quiz.count; number++) {
        sa_vec2 answer = {0};
        quiz_first_answer(lab, number, &answer);
        mix(&digest, quiz_id_of(lab, number).topic);
        mix(&digest, lab->quiz.tries[number].outcome);
        mix_real(&digest, answer.x);
        mix_real(&digest, answer.y);
    }
    return digest;
}

/* The comments of JavaScript, C and Python are all left out, since the language is not known. */
uint64_t copies_digest_code(const char *code)
{
    uint64_t digest = 0;
    while (*code) {
        const char *closed = str_starts_with(code, "/*") ? strstr(code + 2, "*/") : NULL;
        if (closed)
            code = closed + 2;
        else if (str_starts_with(code, "/*"))
            break;
        else if (*code == '#' || str_starts_with(code, "//"))
            code += strcspn(code, "\n");
        else if (strchr(" \t\r\n", *code))
            code++;
        else
            mix(&digest, (unsigned char)*code++);
    }
    return digest;
}

/* ---- Copies ---- */

/* Whether another file with the same work as this one must be a copy. */
static bool is_telling(const MarkedFile *file)
{
    if (file->work == WORK_QUIZ)
        return quiz_count_of(&file->quiz->quiz, TRY_WRONG) >= TELLING_WRONG_ANSWERS;
    return file->work == WORK_GAME || file->code_digest != 0;
}

static bool have_same_work(const MarkedFile *a, const MarkedFile *b)
{
    return a->work == b->work && a->work_digest == b->work_digest &&
           a->code_digest == b->code_digest;
}

int copies_find(const MarkedFile *files, int index)
{
    for (int i = 0; i < index && is_telling(&files[index]); i++)
        if (have_same_work(&files[i], &files[index]))
            return i;
    return -1;
}

bool copies_has_odd_mistake(const Lab *lab)
{
    for (int number = 0; number < lab->quiz.count; number++) {
        LabQuestion question = quiz_question(lab, number);
        sa_vec2 answer;
        if (lab->quiz.tries[number].outcome == TRY_WRONG &&
            !(quiz_first_answer(lab, number, &answer) && question_mistake(&question, answer)))
            return true;
    }
    return false;
}

bool copies_are_by_one_student(const MarkedFile *a, const MarkedFile *b)
{
    const char *name = marked_cell(a, COLUMN_NAME);
    return *name && str_same(name, marked_cell(b, COLUMN_NAME));
}

static bool have_same_cell(const MarkedFile *a, const MarkedFile *b, MarkColumn column)
{
    return strcmp(marked_cell(a, column), marked_cell(b, column)) == 0;
}

static bool is_same_task(const MarkedFile *a, const MarkedFile *b)
{
    return a->work == b->work && have_same_cell(a, b, COLUMN_ARENA);
}

static bool is_same_setting(const MarkedFile *a, const MarkedFile *b)
{
    return is_same_task(a, b) && have_same_cell(a, b, COLUMN_SEED) &&
           have_same_cell(a, b, COLUMN_DIFFICULTY);
}

static bool have_same_serial(const MarkedFile *a, const MarkedFile *b)
{
    return a->serial[0] && str_same(a->serial, b->serial);
}

static bool have_same_code(const MarkedFile *a, const MarkedFile *b)
{
    return a->code_digest && a->code_digest == b->code_digest;
}

static Likeness likeness_of(const MarkedFile *a, const MarkedFile *b)
{
    if (a == b || a->work != b->work)
        return LIKENESS_NONE;
    if (copies_are_by_one_student(a, b)) {
        if (have_same_work(a, b) || (have_same_code(a, b) && is_same_task(a, b)))
            return LIKENESS_REPEAT;
        return a->quiz && is_same_setting(a, b) ? LIKENESS_RETAKE : LIKENESS_NONE;
    }
    if (have_same_serial(a, b))
        return LIKENESS_COPY;
    if (!have_same_work(a, b) || !is_telling(a))
        return LIKENESS_NONE;
    return a->quiz && !a->has_odd_mistake && !b->has_odd_mistake ? LIKENESS_ALIKE : LIKENESS_COPY;
}

static bool is_duplicate(const MarkedFile *files, const MarkedFile *file)
{
    for (const MarkedFile *other = files; other < file; other++)
        if (likeness_of(file, other) == LIKENESS_COPY ||
            (copies_are_by_one_student(file, other) && is_same_setting(file, other)))
            return true;
    return false;
}

/* ---- Notes ---- */

/* Returns a file whose cell is shared by more than half of the students with the task of `file`, or
 * NULL if there is none. It uses Boyer and Moore's majority vote. */
static const MarkedFile *find_usual(const MarkedFile *files, int count, const MarkedFile *file,
                                    MarkColumn column)
{
    const MarkedFile *usual = file;
    int lead = 0, voters = 0, votes = 0;
    for (int i = 0; i < count; i++) {
        if (files[i].is_duplicate || !is_same_task(&files[i], file))
            continue;
        usual = lead == 0 ? &files[i] : usual;
        lead += have_same_cell(&files[i], usual, column) ? 1 : -1;
        voters++;
    }
    for (int i = 0; i < count; i++)
        votes += !files[i].is_duplicate && is_same_task(&files[i], file) &&
                 have_same_cell(&files[i], usual, column);
    return votes >= LEAST_FOR_USUAL && 2 * votes > voters ? usual : NULL;
}

/* Notes each way in which a student's work was not that of most of the class. */
static void note_other_settings(const MarkedFile *files, int count, MarkedFile *file)
{
    static const struct {
        MarkColumn column;
        const char *in_game, *in_quiz;
    } SETTINGS[] = {{COLUMN_SEED, "seed", "seed"},
                    {COLUMN_DIFFICULTY, "difficulty", "subject"},
                    {COLUMN_HULL, "hull"},
                    {COLUMN_ROUND, "round"},
                    {COLUMN_OUT_OF, "number of cases", "number of questions"}};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        MarkColumn column = SETTINGS[i].column;
        const MarkedFile *usual = find_usual(files, count, file, column);
        if (usual && !have_same_cell(usual, file, column))
            buffer_print(&file->notes, "its %s is %s, and most of the class had %s\n",
                         file->work == WORK_QUIZ ? SETTINGS[i].in_quiz : SETTINGS[i].in_game,
                         marked_cell(file, column), marked_cell(usual, column));
    }
}

/* Names the files that have one likeness to `file`. A copy is noted on both files, since their
 * order does not tell which is the original. */
static void note_likeness(const MarkedFile *files, int count, MarkedFile *file, Likeness likeness)
{
    static const char *const WORDS[LIKENESS_COUNT][2] = {
        [LIKENESS_COPY] = {"copy: the same work as", ""},
        [LIKENESS_ALIKE] = {"the same classic mistakes as", ", which can happen by chance"},
        [LIKENESS_REPEAT] = {"it repeats the work of", ""},
        [LIKENESS_RETAKE] = {"this quiz was also handed in, with other answers, by", ""}};
    const MarkedFile *end = likeness == LIKENESS_REPEAT ? file : files + count;
    int found = 0;
    for (const MarkedFile *other = files; other < end; other++) {
        if (likeness_of(file, other) != likeness || ++found > MAX_NAMED_FILES)
            continue;
        const char *name = marked_cell(other, COLUMN_NAME);
        const bool shows_serial = likeness == LIKENESS_COPY && have_same_serial(file, other);
        buffer_print(&file->notes, "%s %s (%s%s)", found > 1 ? "," : WORDS[likeness][0],
                     *name ? name : "a student with no name", marked_cell(other, COLUMN_FILE),
                     shows_serial ? ", which has the same serial number" : "");
    }
    if (found > MAX_NAMED_FILES)
        buffer_print(&file->notes, " and %d more", found - MAX_NAMED_FILES);
    if (found > 0) {
        buffer_print(&file->notes, "%s\n", WORDS[likeness][1]);
        file->likenesses |= 1u << likeness;
    }
}

static void note_shared_code(const MarkedFile *files, MarkedFile *file)
{
    for (const MarkedFile *other = files; !file->likenesses && other < file; other++) {
        if (have_same_code(file, other) && !copies_are_by_one_student(file, other)) {
            buffer_print(&file->notes, "it has the same code as %s, in another game\n",
                         marked_cell(other, COLUMN_FILE));
            return;
        }
    }
}

void copies_compare_class(MarkedFile *files, int count)
{
    for (MarkedFile *file = files; file < files + count; file++)
        file->is_duplicate = file->work != WORK_NONE && is_duplicate(files, file);
    for (MarkedFile *file = files; file < files + count; file++) {
        file->likenesses = 0;
        if (file->notes.bytes) {
            file->notes.size = file->own_notes;
            file->notes.bytes[file->own_notes] = '\0';
        }
        if (file->work == WORK_NONE)
            continue;
        note_other_settings(files, count, file);
        for (Likeness likeness = LIKENESS_COPY; likeness < LIKENESS_COUNT; likeness++)
            note_likeness(files, count, file, likeness);
        note_shared_code(files, file);
    }
}
