/* Three letters, typed in any alphabet, tapped on keys on the screen, or dialled with arrows, a pad
 * or the mouse. */
#ifndef SCREENS_RESULTS_INITIALS_H
#define SCREENS_RESULTS_INITIALS_H

#include "screens/screen.h"

enum {
    LETTER_KEYS = 27 /* The keys for touch are A to Z, and one that rubs out. */
};

typedef struct {
    uint32_t letters[INITIALS];
    int cursor;
    bool offered;        /* The letters are still the previous player's, so typing clears them. */
    bool full;           /* The last box has been typed in, so further letters are ignored. */
    int pointed;         /* The box that the mouse is over, or -1. */
    Box boxes[INITIALS]; /* Where the letters were last drawn. */
    Box keys[LETTER_KEYS];

    /* When a game ends suddenly, the player may still be pressing the keys that fly the ship, and
     * some of those are letters. The fields below keep such presses out of the initials. */
    int age;              /* The ticks since the game ended, counted up to SOONEST_TYPING. */
    int wary_ticks;       /* The ticks left in which keys that fly the ship are ignored. */
    bool trusts_letters;  /* The player was steering with the arrows, so letters are typing. */
    int last_key;         /* The scancode of the last key that was pressed for the initials. */
    bool key_types;       /* The last key was not ignored, so its SDL_TEXTINPUT event is typed. */
    bool key_is_doubtful; /* The last key is a letter that may have been flying or typing. */
    int doubtful_count;   /* How many such letters have come in a row. */
    /* The first few of those letters. They are typed if other typing follows. */
    uint32_t doubtful[INITIALS];
} Initials;

/* Starts with the letters that are offered. Call it as the game ends, while keys are still held. */
Initials initials_begin(const char *text, const Devices *devices);
void initials_spell(const Initials *initials, char text[INITIALS_SIZE]);

/* Whether an event is the press of a key that has a letter or a digit on it. */
bool initials_could_type(const SDL_Event *event);

/* Whether an event is a press that was still meant to fly the ship, and so must be ignored. Players
 * keep steering and firing for a moment after a game ends. Such presses count as flying until they
 * have stopped for a while, or another key is pressed. */
bool initials_sees_flying(Initials *initials, const Devices *devices, const SDL_Event *event);
void initials_tick(Initials *initials);

/* Types an event's text, if it has any. This is safe to call before the initials are shown. */
void initials_take_text(Initials *initials, const SDL_Event *event);

/* Handles one event for entering initials. Returns true when the player has finished. */
bool initials_event(Initials *initials, const Devices *devices, const SDL_Event *event);

/* Draws the initials at the top of a box, and returns what is left of the box. */
Box initials_draw(Initials *initials, const Ui *ui, Box box);

#endif
