/* Says in words how ships were hit in versus. */
#ifndef VIEW_KNOCKOUTS_H
#define VIEW_KNOCKOUTS_H

#include "sim/world.h"

typedef struct {
    char text[TEXT_SIZE];
} KnockoutWords;

/* Returns the latest hit on a player's ship, as a Knockout. It has no tick. */
Knockout knockout_of(const World *world, const Player *victim);

/* Returns what happened to the victim, such as "shot by Green". */
KnockoutWords knockout_cause(const Arena *arena, Knockout knockout);

/* Returns the same as a sentence, such as "Blue was shot by Green". */
KnockoutWords knockout_sentence(const Arena *arena, Knockout knockout);

/* Returns a player's hits on rivals and their commonest type, such as "landed 9 hits, 5 by loop".
 */
KnockoutWords hits_summary(const Player *player);

#endif
