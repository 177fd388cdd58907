/* What a human level of the pilot sees of its partner in co-op. It attends to the nearest partner
 * that is flying, and knows only what is drawn: the wake, the ship, and how the ship is turning. It
 * never reads a partner's keys or plans, so it flies with a person as it does with another pilot.
 */
#ifndef PILOT_PARTNER_H
#define PILOT_PARTNER_H

#include "pilot/pilot.h"

enum {
    STEPS_PER_PARTNER_POINT = 2,
    MAX_PARTNER_WAKE = 100, /* The most points of the partner's wake that are seen. */
    PARTNER_STEPS = MAX_REACTION_TICKS / TICKS_PER_PLAN + GESTURE_STEPS,
    MAX_PARTNER_PATH = MAX_PARTNER_WAKE + PARTNER_STEPS / STEPS_PER_PARTNER_POINT
};

typedef struct {
    const Player *player; /* It is NULL if no partner is flying. */
    /* The partner's path. The first `seen` points are its wake, which ends at its ship, and the
     * rest are a guess. A shared loop can use the points from `unshared` on. */
    sa_vec2 path[MAX_PARTNER_PATH];
    int seen, unshared;
} Partner;

/* Returns the nearest of a player's partners that is out, or the nearest that is flying, or NULL.
 */
const Player *nearest_partner(const World *world, const Player *player, bool is_out);

/* Looks at a partner, whose ship appears to be at `at`. */
void partner_see(Partner *partner, const World *world, const Player *player, sa_vec2 at);

/* Returns how many points the partner's path is expected to have after so many steps. */
static inline int partner_points_after(const Partner *partner, int steps)
{
    return partner->seen + steps / STEPS_PER_PARTNER_POINT;
}

/* Returns where the partner is expected to be after so many steps. */
static inline sa_vec2 partner_place_after(const Partner *partner, int steps)
{
    return partner->path[partner_points_after(partner, steps) - 1];
}

/* Whether the partner has flown more than half of a loop round a place, and is still going round.
 */
bool partner_is_looping(const Partner *partner, sa_vec2 place);

#endif
