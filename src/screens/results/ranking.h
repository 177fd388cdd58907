/* What the result screens share: entering the score of a game that has ended, and the keys that
 * lead back into that game. */
#ifndef SCREENS_RESULTS_RANKING_H
#define SCREENS_RESULTS_RANKING_H

#include "screens/screen.h"

typedef struct {
    Score score;
    int place; /* The score's place in its top ten, from 1. It is 0 if the score is not there. */
} RankedScore;

/* Works out the score of the run that has just ended, and enters it unless the run is unranked. It
 * is saved at once under the last initials used, so that no way of leaving can lose it. */
RankedScore result_rank(Session *session);

/* Whether an event asks to look back at the end of the game with the inspector. */
bool result_asks_to_look_back(const Devices *devices, const Run *run, const SDL_Event *event);

#endif
