/* Lists the ships of a game that has several, for the pause menu and the result. In co-op each has
 * its score and its build. In versus each has the rounds that it has won. */
#ifndef SCREENS_ROSTER_H
#define SCREENS_ROSTER_H

#include "run/run.h"
#include "ui/ui.h"

#define ROSTER_ROW 62.0f /* The height of one ship's entry, in UI units. */

/* Draws the ships one under another, at the top of a box, and removes that space from the box. */
void roster_draw_column(const Ui *ui, Box *box, const Run *run);

/* Draws the ships side by side. */
void roster_draw_row(const Ui *ui, Box row, const Run *run);

#endif
