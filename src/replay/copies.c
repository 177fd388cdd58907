#include "replay/copies.h"

#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "lab/quiz.h"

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

int copies_find(const MarkedFile *files, int index)
{
    const MarkedFile *file = &files[index];
    for (int i = 0; i < index && is_telling(file); i++)
        if (files[i].work == file->work && files[i].work_digest == file->work_digest &&
            files[i].code_digest == file->code_digest)
            return i;
    return -1;
}

/* ---- Notes ---- */

static bool have_same_cell(const MarkedFile *a, const MarkedFile *b, MarkColumn column)
{
    return strcmp(marked_cell(a, column), marked_cell(b, column)) == 0;
}

static bool is_same_task(const MarkedFile *a, const MarkedFile *b)
{
    return a->work == b->work && have_same_cell(a, b, COLUMN_ARENA);
}

/* Returns a file whose cell is shared by more than half of the files with the task of `file`, or
 * NULL if there is none. It uses Boyer and Moore's majority vote. */
static const MarkedFile *find_usual(const MarkedFile *files, int count, const MarkedFile *file,
                                    MarkColumn column)
{
    const MarkedFile *usual = file;
    int lead = 0;
    for (int i = 0; i < count; i++) {
        if (!is_same_task(&files[i], file))
            continue;
        usual = lead == 0 ? &files[i] : usual;
        lead += have_same_cell(&files[i], usual, column) ? 1 : -1;
    }
    lead = 0;
    for (int i = 0; i < count; i++)
        if (is_same_task(&files[i], file))
            lead += have_same_cell(&files[i], usual, column) ? 1 : -1;
    return lead > 0 ? usual : NULL;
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

static bool has_only_known_mistakes(const Lab *lab)
{
    for (int number = 0; number < lab->quiz.count; number++) {
        LabQuestion question = quiz_question(lab, number);
        sa_vec2 answer;
        if (lab->quiz.tries[number].outcome == TRY_WRONG &&
            !(quiz_first_answer(lab, number, &answer) && question_mistake(&question, answer)))
            return false;
    }
    return true;
}

/* Notes what makes a copy doubtful, or what makes a file that is no copy look like one. */
static void note_likeness(const MarkedFile *files, MarkedFile *file)
{
    if (file->same_as >= 0) {
        if (file->work == WORK_QUIZ && has_only_known_mistakes(file->quiz))
            buffer_print(&file->notes,
                         "its wrong answers are all classic mistakes, so it may agree with %s by "
                         "chance\n",
                         marked_cell(file, COLUMN_SAME_AS));
        return;
    }
    for (const MarkedFile *other = files; file->code_digest && other < file; other++) {
        if (other->code_digest == file->code_digest) {
            buffer_print(&file->notes, "it has the same code as %s, in another game\n",
                         marked_cell(other, COLUMN_FILE));
            return;
        }
    }
}

void copies_compare_class(MarkedFile *files, int count)
{
    for (MarkedFile *file = files; file < files + count; file++) {
        if (file->notes.bytes) {
            file->notes.size = file->own_notes;
            file->notes.bytes[file->own_notes] = '\0';
        }
        if (file->work == WORK_NONE)
            continue;
        note_other_settings(files, count, file);
        note_likeness(files, file);
    }
}
