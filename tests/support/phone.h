/* A game on a phone or a tablet: frames as such a display shows them, and a finger to touch them.
 */
#ifndef SUPPORT_PHONE_H
#define SUPPORT_PHONE_H

#include "support/hands.h"

typedef struct {
    int width, height; /* in points */
    float point;       /* The canvas's pixels in a point. */
} Phone;

static const Phone UPRIGHT = {390, 844, 1}, SIDEWAYS = {844, 390, 1};

/* Chooses the display for the functions below, and draws a frame on it. */
void phone_hold(Game *game, Phone phone);

/* Paints the last frame. */
const Picture *phone_picture(void);

/* Draws frames until the layout has settled. Returns the top screen's text, one piece a line. */
const char *phone_text(Game *game);

/* Returns where a piece of text is, in pixels. It first drags the page until that is in view. */
sa_vec2 phone_find(Game *game, const char *text);

/* Sends one event of a finger, at a pixel. */
void phone_finger(Game *game, Uint32 type, int finger, sa_vec2 at);
void phone_tap_at(Game *game, sa_vec2 at);

/* Taps a piece of text, after a moment to read it. */
void phone_tap(Game *game, const char *text);

/* Drags a finger and rests it before it lifts, so that nothing glides on. */
void phone_drag(Game *game, sa_vec2 from, sa_vec2 to);

/* On each of several phones and tablets, and wherever the screen is scrolled to: its text is whole,
 * at least 12 points high and clear of other text, it names no key, and whatever can be tapped is
 * at least 44 points high and clear of the rest. If PHONE_PICTURES names a folder, a picture of
 * each is saved there, under `name`. The text is also checked with a keyboard in use, and at the
 * largest size. In the little room that the page's editor leaves, only its size is checked. */
void assert_suits_phones(Game *game, const char *name);

#endif
