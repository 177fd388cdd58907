#include "screens/results/ranking.h"

RankedScore result_rank(Session *session)
{
    const Run *run = session->run;
    const WorldState *state = &run->world->state;
    GameResult result = {state->outcome, state->tick, state->wave, world_score(run->world)};
    RankedScore ranked = {session_blank_score(session)};
    if (score_take_result(&ranked.score, run->arena, result) && !run->practice &&
        !session->is_batch && !arena_is_versus(run->arena)) {
        scores_offer_initials(&session->profile->scores, &ranked.score);
        session_enter_score(session, &ranked.score);
        ranked.place = scores_place(&session->profile->scores, &ranked.score);
    }
    if (ranked.place == 0)
        session_forget_save(session);
    return ranked;
}

bool result_asks_to_look_back(const Devices *devices, const Run *run, const SDL_Event *event)
{
    Command command = devices_command(devices, event);
    return (command == COMMAND_REWIND || command == COMMAND_INSPECT) &&
           devices_nav(devices, event) == NAV_NONE && run_can_rewind(run);
}
