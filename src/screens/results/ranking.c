#include "screens/results/ranking.h"

#include <string.h>

#include "screens/results/initials.h"

static void copy_latest_initials(Score *score, const Scores *scores)
{
    uint64_t newest = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *other = &scores->list[i];
        if (other->id > newest && initials_are_valid(other->initials)) {
            newest = other->id;
            memcpy(score->initials, other->initials, sizeof score->initials);
        }
    }
}

RankedScore result_rank(Session *session)
{
    const Run *run = session->run;
    const WorldState *state = &run->world->state;
    const Player *player = world_player(run->world);
    RankedScore ranked = {session_blank_score(session)};
    Score *score = &ranked.score;
    score->value = score->timed ? state->tick : player->score;
    score->wave = state->wave;
    if (run->practice || session->is_batch || run->arena->ranking == RANKING_NONE ||
        (score->timed ? state->outcome != OUTCOME_WON : player->score == 0))
        return ranked;
    copy_latest_initials(score, &session->profile->scores);
    session_enter_score(session, score);
    Table table = scores_table(&session->profile->scores, score);
    for (int i = 0; i < table.count; i++)
        ranked.place = table.first[i].id == score->id ? i + 1 : ranked.place;
    return ranked;
}

bool result_asks_to_look_back(const Devices *devices, const Run *run, const SDL_Event *event)
{
    Command command = devices_command(devices, event);
    return (command == COMMAND_REWIND || command == COMMAND_INSPECT) &&
           devices_nav(devices, event) == NAV_NONE && run_can_rewind(run);
}
