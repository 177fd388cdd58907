/* One try at an arena: the wait for the player before a trial's clock starts, the shortest line,
 * and the key that tries again. */
#ifndef SCREENS_PLAY_ATTEMPT_H
#define SCREENS_PLAY_ATTEMPT_H

#include "render/camera.h"
#include "screens/screen.h"

typedef struct {
    bool waits, is_first; /* the first try has a briefing */
    int first_tick;       /* 0, unless a replay was taken over; that waits too */
    int waited;           /* ticks */
    int confirms_until;   /* the World's tick until which a second press gives up this game */
} Attempt;

/* For game->run, as its play opens. */
Attempt attempt_begin(Session *session);

/* Call once a tick. It is false while a trial waits for the player's first key. */
bool attempt_lets_tick(Attempt *attempt, Devices *devices, Run *run);

/* Returns whether the event was its own. It may have begun a new game. */
bool attempt_event(Attempt *attempt, const Devices *devices, Session *session,
                   const SDL_Event *event, Request *request);

void attempt_draw(const Attempt *attempt, const Context *context, const Ui *ui, Camera camera,
                  bool is_covered);

/* A pad has no button to spare. So, while they have none of their own, COMMAND_RETRY borrows that
 * of COMMAND_NEXT outside a lesson, and COMMAND_LINE that of COMMAND_SPIN in a trial. This gives
 * the command whose key or button does the job on the device in use. */
Command attempt_command(const Devices *devices, const Run *run, Command command);

bool attempt_asks_for_retry(const Devices *devices, const Run *run, const SDL_Event *event);

/* Whether the player should be asked before this game is given up. */
bool attempt_has_much_to_lose(const Run *run);

/* The award that game->run could win. */
TrialMedal attempt_trial_medal(const Run *run);

#endif
