/* Lets a part of a compact screen (see ui.h) be higher than the room that it has. A screen has at
 * most one such part, whose state is `ui->scroll`.
 *
 * Call scroll_begin, and cut rows off the top of the box that it returns. The part ends at
 * scroll_end, which is also called after every screen has been drawn. Its length is measured while
 * it is drawn, so a layout that depends on that length settles in the next frame. */
#ifndef UI_SCROLL_H
#define UI_SCROLL_H

#include "ui/ui.h"

/* Limits drawing to `view`, and returns a box as wide as that, which has no bottom. */
Box scroll_begin(const Ui *ui, Box view);
void scroll_end(const Ui *ui);

/* Returns the height in pixels that the part had when it was last drawn, or 0 before that. */
float scroll_length(const Ui *ui);

/* Brings a box into view. It does so only when `reason` differs from that of the last call, so that
 * the player can scroll away again. */
void scroll_reveal(const Ui *ui, Box box, int reason);

/* Whether there is more than can be seen at once. */
bool scroll_overflows(const Scroll *scroll);

/* Moves the view down the part by some pixels, or up if they are negative. */
void scroll_by(Scroll *scroll, float pixels);

/* Lets time pass, in which a part that was flicked glides on. Returns whether it must be drawn
 * again. */
bool scroll_idle(Scroll *scroll, float seconds);

/* These lay out two blocks side by side if the box has room, and otherwise one under the other.
 * Draw the first block in what flow_first returns, which is at most `width` UI units wide or the
 * whole box. Then give what is left of it to flow_second. */
Box flow_first(const Ui *ui, Box box, float width);
Box flow_second(const Ui *ui, Box box, Box rest_of_first);

#endif
