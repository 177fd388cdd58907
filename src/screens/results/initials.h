/* Three letters, typed in any alphabet, or dialled with arrows, a pad or the mouse. */
#ifndef SCREENS_RESULTS_INITIALS_H
#define SCREENS_RESULTS_INITIALS_H

#include "screens/screen.h"

typedef struct {
    uint32_t letters[INITIALS];
    int cursor;
    int wary_ticks;      /* until a key that flies the ship is taken to be meant for the initials */
    bool key_types;      /* the last key may type the text that it brings */
    Box boxes[INITIALS]; /* as last drawn */
} Initials;

Initials initials_begin(const char *text);
void initials_spell(const Initials *initials, char text[INITIALS_SIZE]);

/* Whether an event is the press of a key that has a letter or a digit on it. */
bool initials_could_type(const SDL_Event *event);

/* A player goes on steering and firing for a moment after the end. Until that has stopped for a
 * while, or another key is pressed, this is true of each such event, and it must be ignored. */
bool initials_sees_flying(Initials *initials, const Devices *devices, const SDL_Event *event);
void initials_tick(Initials *initials);

/* Returns true when the player is done. */
bool initials_event(Initials *initials, const Devices *devices, const SDL_Event *event);
void initials_draw(Initials *initials, const Ui *ui, Box box, bool for_fingers);

#endif
