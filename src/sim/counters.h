/* The counters of an arena are whole numbers that each player has, such as coins. A rule can test
 * them and change them. A counter always stays between 0 and its `most`. One that is
 * `shared` has the same value for every player. */
#ifndef SIM_COUNTERS_H
#define SIM_COUNTERS_H

#include "sim/world.h"

/* Whether a player's counters meet a rule's `if-at-least` and `if-at-most`, and cover its `spend`.
 */
bool counters_allow(const Player *player, const Rule *rule);

/* Takes a rule's `spend` from the counters. */
void counters_spend(World *world, Player *player, const Rule *rule);

/* Carries out a rule's `set`, and then its `add`. */
void counters_change(World *world, Player *player, const Rule *rule);

/* The number of items in all of a rule's lists of counters, which is the work of going through
 * them. */
static inline int counters_work(const Rule *rule)
{
    return rule->if_at_least.count + rule->if_at_most.count + rule->spend.count + rule->set.count +
           rule->add.count;
}

#endif
