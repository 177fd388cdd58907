/* How an upgrade changes the numbers of the ship, of its weapons and of rules. A line such as
 * `cannon.reload = -20%` in an [upgrade] section names any number in the table of keys, so a new
 * key needs no code here.
 *
 * draft_set stores the line in the Upgrade, and changes_resolve turns it into a NumberChange when
 * all the sections are known. The simulation then applies it to its own copy of a Kind or a Rule.
 */
#ifndef ARENA_CHANGES_H
#define ARENA_CHANGES_H

#include "arena/draft.h"

/* Checks an upgrade's stored lines, and fills in its list of changes. */
bool changes_resolve(Draft *draft, Upgrade *upgrade, Problem *problem);

/* Makes one change to `fields`, which is the Kind or the Rule that the change is for. */
void change_apply(const NumberChange *change, const Arena *arena, void *fields);

/* Returns a number after a change, within the limits of the change's key. */
float change_number(const NumberChange *change, const Arena *arena, float number);

/* Whether a change is for the field at this offset of one kind. */
bool change_is_for(const NumberChange *change, const Arena *arena, int kind, size_t offset);

#endif
