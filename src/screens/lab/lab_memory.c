/* What the lab keeps between visits: its choices and totals in lab.ini, and its quizzes in
 * quiz.ini. The rest of the lab changes only the Lab, and this file stores what has changed. */
#include "base/random.h"
#include "base/strings.h"
#include "lab/quiz.h"
#include "platform/calendar.h"
#include "screens/lab/lab_screen.h"
#include "text/choice.h"

enum {
    SEEDS = 100000,      /* Seeds are below this, so that one is easy to read out to a class. */
    SETS_IN_A_CLASS = 20 /* how many times "Next set" may have added 1 to the seed from --seed */
};

/* This is stored as the answer to a question that was handed in without one. It cannot be read as
 * an answer, so it is never a real first try. */
static const char SKIPPED[] = "skipped";

void lab_prepare(Context *context, const RunSetup *setup)
{
    Lab *lab = context->lab;
    const LabRecord *record = &context->profile->lab_record;
    int page = choice_find(PAGE_NAMES, record->choices[CHOICE_PAGE]);
    int convention = choice_find(LAB_CONVENTIONS, record->choices[CHOICE_CONVENTION]);
    lab->light = context->profile->settings.values[SETTING_THEME];
    if (setup->seeded) {
        lab->quiz.seed = lab->given_seed = setup->seed;
        lab->has_given_seed = true;
        return;
    }
    if (page >= 0)
        lab->page = page;
    if (convention >= 0)
        lab_set_convention(lab, convention);
    if (!context->session->is_batch)
        lab->quiz.seed = random_scramble(calendar_now().nanoseconds) % SEEDS;
}

/* ---- Finding a quiz again ---- */

static KeptSet set_of(const Lab *lab)
{
    const Quiz *quiz = &lab->quiz;
    return (KeptSet){quiz->seed,   lab->page,    quiz->topic,         quiz->every_page, quiz->count,
                     quiz->number, quiz->hinted, lab_convention(lab), quiz->began_in};
}

/* Copies the stored first answers into the quiz. They replace any answers that the quiz already
 * has. */
static void recall_answers(const QuizLog *log, Lab *lab)
{
    for (int number = 0; number < lab->quiz.count; number++) {
        const KeptAnswer *kept = quiz_log_answer(log, lab->quiz.seed, quiz_id_of(lab, number));
        if (kept && str_same(kept->typed, SKIPPED))
            lab->quiz.tries[number] = (FirstTry){TRY_NONE, .is_forfeit = true};
        else if (kept)
            quiz_set_first_try(lab, number, kept->convention, kept->typed);
    }
}

static void resume(const QuizLog *log, Lab *lab, const KeptSet *set)
{
    Quiz *quiz = &lab->quiz;
    quiz->seed = set->seed;
    quiz->count = set->count;
    quiz_begin(lab, set->topic, set->every_page);
    quiz->began_in = set->began_in;
    quiz->stage = QUIZ_UNDER_WAY;
    recall_answers(log, lab);
    quiz_go_to(lab, set->number);
    quiz->hinted = set->hinted;
}

/* Finds the kept set to go on with, or NULL. That is the one with the quiz's own seed, or else the
 * latest unfinished one on the same topics. A class that was given a seed must not get other
 * questions, and a lesson needs its own convention. */
static const KeptSet *find_set(const QuizLog *log, const Lab *lab, bool for_lesson)
{
    KeptSet wanted = set_of(lab);
    const KeptSet *found = NULL;
    for (const KeptSet *set = log->sets; set < log->sets + log->set_count; set++) {
        if (!kept_sets_are_alike(set, &wanted) || (for_lesson && set->began_in != lab->convention))
            continue;
        if (set->seed == wanted.seed)
            return set;
        bool seed_suits =
            for_lesson || !lab->has_given_seed || set->seed - lab->given_seed < SETS_IN_A_CLASS;
        if (lab->quiz.stage == QUIZ_CHOSEN && set->number < set->count && seed_suits)
            found = set;
    }
    return found;
}

/* Prepares a quiz whose topics have just been chosen. It resumes a stored set if one fits, and
 * otherwise picks a seed whose questions have not been seen. Returns the resumed set, or NULL. */
static const KeptSet *settle(const QuizLog *log, Lab *lab, bool for_lesson)
{
    Quiz *quiz = &lab->quiz;
    bool is_placed = quiz->number > 0 || quiz->marked; /* by lab.question or lab.answer */
    const KeptSet *set = is_placed ? NULL : find_set(log, lab, for_lesson);
    if (set) {
        resume(log, lab, set);
        return set;
    }
    while (!is_placed && (for_lesson || !lab->has_given_seed) && quiz_log_has_seed(log, quiz->seed))
        quiz->seed++;
    quiz->began_in = lab->convention;
    quiz->stage = QUIZ_UNDER_WAY;
    recall_answers(log, lab);
    if (!quiz->marked)
        quiz_go_to(lab, quiz->number);
    return NULL;
}

void lab_recall_quiz(Profile *profile, Lab *lab, bool for_lesson)
{
    if (!lab->quiz.on)
        return;
    profile_update_quizzes(profile, NULL, NULL);
    if (lab->quiz.stage != QUIZ_UNDER_WAY) {
        const KeptSet *set = settle(&profile->quizzes, lab, for_lesson);
        if (set && for_lesson)
            lab_set_convention(lab, set->convention);
        return;
    }
    Quiz *quiz = &lab->quiz;
    bool was_open = !quiz_is_over(quiz) && !quiz_is_answered(quiz) && !quiz->typed[0];
    recall_answers(&profile->quizzes, lab);
    if (was_open && quiz_is_answered(quiz))
        quiz_go_to(lab, quiz->number);
}

void lab_open_kept_set(const QuizLog *log, Lab *lab, const KeptSet *set)
{
    lab->quiz.on = true;
    lab->page = set->page;
    lab_set_convention(lab, set->convention);
    resume(log, lab, set);
}

void lab_continue_quiz(Profile *profile, Lab *lab)
{
    profile_update_quizzes(profile, NULL, NULL);
    const KeptSet *set = quiz_log_unfinished(&profile->quizzes);
    lab->quiz.on = true;
    if (!set) /* another window has just finished it */
        return;
    lab_open_kept_set(&profile->quizzes, lab, set);
}

/* ---- Storing what has changed ---- */

/* Stores the first answer to the current question. If another window has answered it first, that
 * answer is the one that counts. */
static void remember_answer(Profile *profile, Lab *lab, LabRecord *news)
{
    const Quiz *quiz = &lab->quiz;
    const FirstTry *first = &quiz->tries[quiz->number];
    KeptSet set = set_of(lab);
    KeptAnswer answer = {quiz->seed, quiz_id_of(lab, quiz->number), first->convention};
    str_copy(answer.typed, sizeof answer.typed, first->typed);
    if (profile_update_quizzes(profile, &set, &answer)) {
        news->tried[answer.question.topic] = 1;
        news->right[answer.question.topic] = first->outcome == TRY_RIGHT;
    }
    recall_answers(&profile->quizzes, lab);
}

void lab_close_skipped(Profile *profile, Lab *lab)
{
    quiz_go_to(lab, lab->quiz.count);
    const KeptSet set = set_of(lab);
    profile_update_quizzes(profile, &set, NULL);
    for (int number = 0; number < lab->quiz.count; number++) {
        KeptAnswer answer = {lab->quiz.seed, quiz_id_of(lab, number), lab->convention};
        str_copy(answer.typed, sizeof answer.typed, SKIPPED);
        if (lab->quiz.tries[number].outcome == TRY_NONE)
            profile_update_quizzes(profile, &set, &answer);
    }
    recall_answers(&profile->quizzes, lab);
}

static bool is_kept(const QuizLog *log, const KeptSet *set)
{
    for (int i = 0; i < log->set_count; i++)
        if (log->sets[i].seed == set->seed && kept_sets_are_alike(&log->sets[i], set))
            return true;
    return false;
}

/* Stores the quiz's progress after an event. A set is first stored at its first answer or hint.
 * After that, each move to another question is stored too. */
static void remember_quiz(Profile *profile, Lab *lab, const Lab *before, LabRecord *news)
{
    const Quiz *quiz = &lab->quiz;
    if (quiz->stage != QUIZ_UNDER_WAY) {
        lab_recall_quiz(profile, lab, false);
        return;
    }
    KeptSet set = set_of(lab);
    bool changed = quiz->number != before->quiz.number || quiz->hinted != before->quiz.hinted ||
                   (quiz->on && lab_convention(lab) != lab_convention(before));
    if (quiz_is_answered(quiz) && before->quiz.tries[quiz->number].outcome == TRY_NONE)
        remember_answer(profile, lab, news);
    else if (changed && (quiz->hinted || is_kept(&profile->quizzes, &set)))
        profile_update_quizzes(profile, &set, NULL);
}

void lab_remember(Profile *profile, Lab *lab, const Lab *before)
{
    LabRecord news = {0};
    if (lab->page != before->page)
        str_copy(news.choices[CHOICE_PAGE], NAME_SIZE, PAGE_NAMES[lab->page]);
    if (lab_convention(lab) != lab_convention(before))
        str_copy(news.choices[CHOICE_CONVENTION], NAME_SIZE, LAB_CONVENTIONS[lab_convention(lab)]);
    if (lab->light != before->light) {
        profile->settings.values[SETTING_THEME] = lab->light;
        profile_save_settings(profile);
    }
    remember_quiz(profile, lab, before, &news);
    bool is_news = false;
    for (int i = 0; i < CHOICE_COUNT; i++)
        is_news |= news.choices[i][0] != '\0';
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        is_news |= news.tried[topic] > 0;
    if (is_news)
        profile_update_lab_record(profile, &news);
}
