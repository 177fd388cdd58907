/* A Loadout is the arena as one player's upgrades have changed it: the numbers of that player's
 * ship and weapons, and the rules that are active for that player. Read it with player_kind and
 * player_rule, in world.h.
 *
 * It follows entirely from the arena and the player's upgrades, so it is not copied or hashed. Call
 * loadout_refresh whenever those may have changed. */
#ifndef SIM_LOADOUT_H
#define SIM_LOADOUT_H

#include "sim/state.h"

typedef struct {
    /* The player's own copies of the arena's kinds and rules, or NULL if the arena has no
     * upgrades. */
    Kind *kinds;
    Rule *rules;
    /* The kinds again, as the player's allies fire them. Only the SECTION.KEY lines of upgrades
     * change these, because a short form such as `pierce` is for the ship alone. */
    Kind *ally_kinds;

    /* The indexes of the active rules, sorted by event. Those for the event e run from
     * active[first[e]] up to active[first[e + 1]]. The rules that need no upgrade come first, and
     * then those of each upgrade in the order in which the upgrades were taken. */
    int first[ON_COUNT + 1];
    int active[MAX_RULES];

    /* The Player fields of the same names, as they were when the loadout was made. */
    int upgrades[MAX_UPGRADES], levels[MAX_UPGRADES];
} Loadout;

/* Makes a player's loadout. Returns false if memory has run out. */
bool loadout_create(Loadout *loadout, const Arena *arena, const Player *player);
void loadout_destroy(Loadout *loadout);

/* Brings a loadout up to date with a player's upgrades. It is quick if they have not changed. */
void loadout_refresh(Loadout *loadout, const Arena *arena, const Player *player);

#endif
