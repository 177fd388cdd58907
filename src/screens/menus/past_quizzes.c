/* The screen that lists the quizzes that are kept. Choosing one opens it where it was left, so that
 * it can be finished or handed in. */
#include <inttypes.h>

#include "base/strings.h"
#include "screens/lab/lab_screen.h"
#include "screens/menu.h"

typedef struct {
    KeptSet set;
    char label[NAME_SIZE], result[NAME_SIZE];
} PastQuiz;

typedef struct {
    Screen screen;
    Menu menu; /* the quizzes with the latest first, and then Back */
    int count;
    PastQuiz list[MAX_KEPT_SETS];
} PastQuizzes;

static PastQuiz describe(const QuizLog *log, const KeptSet *set)
{
    PastQuiz past = {*set};
    Lab lab = lab_default();
    lab_open_kept_set(log, &lab, set);
    str_append(past.label, sizeof past.label, "Seed %" PRIu64 ", %s", set->seed,
               quiz_topics(&lab).text);
    if (quiz_is_over(&lab.quiz))
        str_append(past.result, sizeof past.result, "%d of %d right",
                   quiz_count_of(&lab.quiz, TRY_RIGHT), set->count);
    else
        str_append(past.result, sizeof past.result, "at question %d", set->number + 1);
    return past;
}

static MenuItem quizzes_item(const void *screen, int index)
{
    const PastQuizzes *quizzes = screen;
    if (index == quizzes->count)
        return (MenuItem){.label = "Back"};
    MenuItem item = {.label = quizzes->list[index].label};
    str_copy(item.value, sizeof item.value, quizzes->list[index].result);
    return item;
}

static Request quizzes_event(Screen *screen, Context *context, const SDL_Event *event)
{
    PastQuizzes *quizzes = (PastQuizzes *)screen;
    Nav nav = menu_event(&quizzes->menu, context, event);
    if (menu_is_left(&quizzes->menu, nav))
        return request_close();
    if (nav != NAV_CHOOSE)
        return request_none();
    lab_open_kept_set(&context->profile->quizzes, context->lab,
                      &quizzes->list[quizzes->menu.selected].set);
    return request_open(SCREEN_LAB);
}

static void quizzes_draw(Screen *screen, Context *context, const Ui *frame)
{
    PastQuizzes *quizzes = (PastQuizzes *)screen;
    const char *note = quizzes->count > 0
                           ? "Choose a quiz to finish it, or to hand it in."
                           : "You have not begun a quiz yet. Choose Questions to begin one.";
    menu_draw_list_page(&quizzes->menu, frame, context->devices, "Your quizzes", note, quizzes_item,
                        screen);
}

static Request quizzes_open(Screen *screen, Context *context)
{
    PastQuizzes *quizzes = (PastQuizzes *)screen;
    const QuizLog *log = &context->profile->quizzes;
    profile_update_quizzes(context->profile, NULL, NULL);
    for (int i = log->set_count - 1; i >= 0; i--)
        quizzes->list[quizzes->count++] = describe(log, &log->sets[i]);
    quizzes->menu.count = quizzes->count + 1;
    return request_none();
}

const ScreenType PAST_QUIZZES_SCREEN = {
    .size = sizeof(PastQuizzes),
    .open = quizzes_open,
    .event = quizzes_event,
    .draw = quizzes_draw,
};
