/* The whole game but for its window: events go in, and what each frame says comes out. */
#ifndef SUPPORT_STAGE_H
#define SUPPORT_STAGE_H

#include "render/picture.h"
#include "screens/game.h"
#include "support/check.h"
#include "support/drawn.h"

#define KEY(name) SDL_SCANCODE_##name
/* Plays an arena. Opening the next frees the last. */
Game *stage_open(const char *arena, RunSetup setup);

/* Launches to the title, reading and writing the stored files as the game does. */
Game *stage_launch(void);

/* Opens the lab; `sets` is a list of KEY=VALUE with spaces between. */
Game *stage_lab(const char *sets);

/* Gives the tests a new, empty home, and returns the folder of the stored files in it. */
const char *fresh_home(void);
const char *path_in(const char *folder, const char *name); /* good for the next three calls too */
void write_file(const char *folder, const char *name, const char *text, size_t size);
const char *file_text(const char *folder, const char *name); /* "" if there is none */

void stage_close(void);

void key_event(Game *game, SDL_Scancode key, bool down);
void tap(Game *game, SDL_Scancode key);
void tap_typing(Game *game, SDL_Scancode key, const char *text); /* as on another layout */
void tap_shifted(Game *game, SDL_Scancode key);
void type_text(Game *game, const char *text);
void drag_between(Game *game, sa_vec2 from, sa_vec2 to);
void click_at(Game *game, sa_vec2 at);
void window_says(Game *game, SDL_WindowEventID what);
void wait_ticks(Game *game, int ticks);

/* Draws a frame, and returns all its text, one piece a line. */
const char *frame_text(Game *game);
const char *frame_prose(Game *game); /* the same, run together, for lines of several colours */

/* Draw a frame, and return its draw list, or the picture that the CPU renderer makes of that. */
const Canvas *frame_list(Game *game, int width, int height);
const Picture *frame_at(Game *game, int width, int height);

/* Returns the CPU renderer's picture of a canvas. It is good until the next picture is drawn. */
const Picture *picture_of(const Canvas *canvas);

/* Saves a frame as a PNG file, for a person to look at. */
void stage_screenshot(Game *game, const char *path);

int size_of(const char *text); /* in pixels, in the last frame */

/* Where a piece of text was in the last frame. */
sa_vec2 place_of(const char *text);

/* At each size of window, the top screen's text is whole, on the screen, large enough, in the font,
 * and clear of other text. */
void assert_legible(Game *game);
void assert_legible_enlarged(Game *game); /* the same, at each larger size of text */

#endif
