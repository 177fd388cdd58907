/* Draws a person's keys or buttons, and lights each one while it is held. Many keyboards drop keys
 * when several are held, and this is how players find that out before they play. */
#ifndef SCREENS_SEAT_KEYS_H
#define SCREENS_SEAT_KEYS_H

#include "arena/arena.h"
#include "screens/devices.h"

#define SEAT_KEYS_HEIGHT 50.0f /* In UI units. */

/* Lists the flying commands that a person needs, with these keys and this kind of ship, and returns
 * how many there are. */
int seat_commands(const KeySet *keys, const Kind *ship, Command commands[FLYING_COMMANDS]);

/* Draws a key cap for each of those commands in the middle of a box, with what it does underneath.
 */
void seat_keys_draw(const Ui *ui, Box box, const Devices *devices, int seat, const Kind *ship,
                    Rgb color);

/* Returns the names of a key set's two turning keys, as in "A or D". */
KeyName key_set_name(const KeySet *keys);

/* Returns what a flying command does, in one word. */
const char *flying_word(Command command);

#endif
