/* The stack of screens, and what they share. It needs no window: events go in, and frames come out.
 */
#ifndef SCREENS_GAME_H
#define SCREENS_GAME_H

#include "audio/audio.h"
#include "input/controls.h"
#include "run/run.h"
#include "view/hints.h"

typedef struct Game Game;
typedef struct Screen Screen;

/* The first member of each screen's own struct. */
struct Screen {
    void (*event)(Screen *screen, Game *game,
                  const SDL_Event *event);    /* only the top one gets these */
    void (*tick)(Screen *screen, Game *game); /* may be NULL */
    void (*draw)(Screen *screen, Game *game, const Ui *ui);
    void (*free)(Screen *screen); /* what it holds; may be NULL */
    bool still; /* while it is on top, time stops, and the loop waits for events */
    bool hides_pointer;
    bool closed; /* set this to leave */
};

enum {
    MOST_SCREENS = 8
};

struct Game {
    Screen *screens[MOST_SCREENS];
    int depth;

    Bindings bindings;
    Controls controls;
    Audio *audio; /* NULL when silent */
    Run *run;     /* the game being played; owned here */

    bool hurried;    /* headless, or a benchmark: nothing waits for effect */
    bool fullscreen; /* as wanted; the window follows */
    bool quit;
    Problem failure; /* why it quit, unless the status is STATUS_DONE */
};

/* Puts a copy of a screen's struct on top. Returns NULL, and quits, if there is no memory. */
void *game_push(Game *game, const void *screen, size_t size);
Screen *game_top(const Game *game);

void game_event(Game *game, const SDL_Event *event);
void game_tick(Game *game);
void game_draw(Game *game, const Ui *ui);
bool game_is_over(const Game *game);
void game_free(Game *game);

/* The name of the first key that is bound to a command. */
KeyName game_key(const Game *game, Command command);

#endif
