/* Answers questions about a player's build, which is the upgrades that the player holds, for the
 * parts of the picture that show it.
 *
 * A set bonus is an upgrade that is `owned` and has `requires`, so that it comes by itself once
 * enough others are held. Sortie's colour rules are set bonuses. */
#ifndef VIEW_BUILDS_H
#define VIEW_BUILDS_H

#include "sim/world.h"

/* Numbers the arena's colours of upgrades from 0, in the order of the file, and returns the number
 * of this upgrade's colour. The upgrades of a wave's `offer` are left out. */
int upgrade_color_number(const Arena *arena, const Upgrade *upgrade);

/* How near to a set bonus the next level of an upgrade would bring a player. */
typedef struct {
    const Upgrade *bonus; /* NULL if the upgrade counts toward no bonus that the player lacks. */
    int held, needed;     /* How many of the bonus's requirements would be met, and must be. */
    int least_level;      /* The level from which the upgrade counts toward the bonus. */
    bool is_step;         /* Taking the upgrade meets one more of the requirements. */
} BonusProgress;

/* If the upgrade counts toward several bonuses, one that it is a step toward is preferred. */
BonusProgress bonus_progress(const Arena *arena, const Player *player, int upgrade);

#endif
