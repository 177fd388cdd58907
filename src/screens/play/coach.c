#include "screens/play/coach.h"

#include "base/strings.h"

enum {
    TICKS_TO_LEARN = 25,
    MAX_TICKS_SHOWN = 5 * TICKS_PER_SECOND
};

static const struct {
    Command command, other;
    const char *prompt;
} STEPS[] = {
    {COMMAND_THRUST, COMMAND_THRUST, "Hold %s to fly"},
    {COMMAND_LEFT, COMMAND_RIGHT, "Turn with %s and %s: tap to aim, hold to swing round"},
    {COMMAND_FIRE, COMMAND_FIRE, "Hold %s to fire"},

};

void coach_tick(Coach *coach, const World *world)
{
    if (coach->step == COUNT_OF(STEPS))
        return;
    unsigned wanted = 1u << STEPS[coach->step].command | 1u << STEPS[coach->step].other;
    if (STEPS[coach->step].command == COMMAND_LEFT)
        wanted |= 1u << ACTION_STICK;
    coach->practice += (world_player(world)->held & wanted) != 0;
    if (coach->practice == TICKS_TO_LEARN || ++coach->ticks_shown == MAX_TICKS_SHOWN)
        *coach = (Coach){coach->step + 1};
}

void coach_draw(const Coach *coach, const Game *game, const Ui *ui)
{
    const World *world = game->run->world;
    if (!world->arena->coach || world->state.wave > 1 || world->state.outcome != OUTCOME_PLAYING)
        return;
    char text[TEXT_SIZE] = "";
    if (coach->step < COUNT_OF(STEPS) && game->fingers.in_use)
        str_copy(text, sizeof text, "Your left thumb flies, and your right fires");
    else if (coach->step < COUNT_OF(STEPS))
        str_append(text, sizeof text, STEPS[coach->step].prompt,
                   game_key(game, STEPS[coach->step].command).text,
                   game_key(game, STEPS[coach->step].other).text);
    else if (world->arena->overshoot > 0 && world_player(world)->multiplier == 1)
        str_copy(text, sizeof text, "Make one miss you narrowly, and your multiplier rises");
    ui_banner(ui, ui->screen.height - 100 * ui->unit, ui_style(18, ui->theme->good, ALIGN_CENTRE),
              text);
}
