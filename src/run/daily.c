#include "run/daily.h"

#include "base/strings.h"
#include "platform/calendar.h"
#include "text/number.h"

RunSetup daily_setup(RunSetup setup, uint64_t seed)
{
    setup.overrides =
        (Overrides){DAILY_DIFFICULTY, setup.overrides.sets, setup.overrides.set_count};
    setup.seeded = setup.daily = true;
    setup.trains = false;
    setup.seed = seed;
    return setup;
}

uint64_t daily_seed(void)
{
    return (uint64_t)calendar_now().utc_date;
}

DailyDate daily_date(uint64_t seed)
{
    DailyDate date = {""};
    str_append(date.text, sizeof date.text, "%04d-%02d-%02d", (int)(seed / 10000 % 10000),
               (int)(seed / 100 % 100), (int)(seed % 100));
    return date;
}

void daily_share_text(const Run *run, char text[TEXT_SIZE])
{
    const WorldState *state = &run->world->state;
    const Player *player = world_player(run->world);
    text[0] = '\0';
    str_append(text, TEXT_SIZE, "Shortest Arc daily %s: %s points, ", daily_date(run->seed).text,
               number_grouped(player->score).text);
    if (run_fell_after_winning(run) || (state->has_won && state->wave > run->arena->place_count))
        str_append(text, TEXT_SIZE, "won, and flew on to wave %d", state->wave);
    else if (state->outcome == OUTCOME_WON)
        str_append(text, TEXT_SIZE, "all %d waves", run->arena->place_count);
    else
        str_append(text, TEXT_SIZE, "wave %d of %d", state->wave, run->arena->place_count);
    str_append(text, TEXT_SIZE, ", best loop %d%s", (int)player->best_loop,
               run->practice ? " (practice)" : "");
}
