/* What the lab keeps from one day to the next. */
#include "base/random.h"
#include "base/strings.h"
#include "lab/quiz.h"
#include "platform/calendar.h"
#include "screens/lab/lab_screen.h"
#include "text/choice.h"

enum {
    SEEDS = 100000
}; /* few enough to read one out to a class */

/* A seed must give everyone the same questions, so with one only the theme is remembered. */
void game_prepare_lab(Game *game)
{
    Lab *lab = &game->lab;
    const LabRecord *record = &game->lab_record;
    int page = choice_find(PAGE_NAMES, record->choices[CHOICE_PAGE]);
    int convention = choice_find(LAB_CONVENTIONS, record->choices[CHOICE_CONVENTION]);
    lab->light = game->settings.values[SETTING_THEME];
    if (game->setup.seeded) {
        lab->quiz.seed = game->setup.seed;
        return;
    }
    if (page >= 0)
        lab->page = page;
    if (convention >= 0)
        lab_set_convention(lab, convention);
    if (!game->hurried)
        lab->quiz.seed = random_scramble(calendar_now().nanoseconds) % SEEDS;
}

void lab_remember(Game *game, const Lab *before)
{
    const Lab *lab = &game->lab;
    const Quiz *quiz = &lab->quiz;
    LabRecord news = {0};
    if (lab->page != before->page)
        str_copy(news.choices[CHOICE_PAGE], NAME_SIZE, PAGE_NAMES[lab->page]);
    if (lab_convention(lab) != lab_convention(before))
        str_copy(news.choices[CHOICE_CONVENTION], NAME_SIZE, LAB_CONVENTIONS[lab_convention(lab)]);
    if (lab->light != before->light) {
        game->settings.values[SETTING_THEME] = lab->light;
        game_save_settings(game);
    }
    bool is_news = quiz->marked && before->quiz.tries[quiz->number] == TRY_NONE;
    if (is_news) {
        Topic topic = quiz_question(lab, quiz->number).topic;
        news.tried[topic] = 1;
        news.right[topic] = quiz->tries[quiz->number] == TRY_RIGHT;
    }
    for (int i = 0; i < CHOICE_COUNT; i++)
        is_news |= news.choices[i][0] != '\0';
    if (is_news)
        game_update_lab_record(game, &news);
}
