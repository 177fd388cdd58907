#include "lab/quiz.h"
#include "screens/lab/lab_screen.h"
#include "screens/screens.h"

/* The key is the link's only if the player has not bound it. */
static bool is_linked(const Game *game, Device device)
{
    const Arena *arena = game->run->arena;
    return arena->lesson[0] && arena->questions != TOPIC_NONE &&
           (device == DEVICE_PAD ||
            bindings_find(&game->settings.bindings, device, QUESTIONS_KEY) == COMMAND_NONE);
}

bool lab_link_event(Game *game, const SDL_Event *event, bool in_play)
{
    Stroke stroke = stroke_of(event);
    bool asked = stroke.down && lab_stroke_is(stroke, QUESTIONS_KEY, in_play ? -1 : BUTTON(Y));
    if (!asked || !is_linked(game, stroke.device))
        return false;
    quiz_begin(&game->lab, game->run->arena->questions, false);
    game->lab.quiz.on = true;
    lab_open(game, -1);
    if (!game_is_over(game))
        ((LabScreen *)game_top(game))->from_lesson = true;
    return true;
}

void lab_link_hint(Hints *hints, const Game *game, bool in_play)
{
    if (!is_linked(game, game->device))
        return;
    if (game->device == DEVICE_PAD)
        hints_add(hints, in_play ? "Start" : "Y", in_play ? "Y" : NULL, "questions");
    else
        hints_add(hints, key_name(QUESTIONS_KEY).text, NULL, "questions");
}
