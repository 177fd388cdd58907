/* The whole game without its window: events go in, and frames come out. The app and the tests both
 * drive it through these functions.
 *
 * A Game only owns its parts and passes events, ticks and drawing to the open screens. Screens
 * never see it. They get a Context, which points to the parts; see screen.h. */
#ifndef SCREENS_GAME_H
#define SCREENS_GAME_H

#include "screens/class_list.h"
#include "screens/navigation.h"

typedef struct {
    Profile profile;
    Devices devices;
    Session session;
    Lab lab;
    Notices notices;
    ClassList class_list;
    Drop drop;
    Context context;
    ScreenStack stack;
    bool had_request; /* There has been a request since game_idle last ran. */
    Problem failure;  /* Why the program must end. Its status is STATUS_DONE while all is well. */
} Game;

/* Makes a game with default settings and no screens. Its parts point to each other, so a Game must
 * not be copied or moved afterwards. */
void game_init(Game *game);
void game_free(Game *game);

/* Carries out a request that comes from outside the screens, such as opening the first one. */
void game_request(Game *game, Request request);

/* Plays an arena file or watches a replay file, whichever the file is. */
void game_open_file(Game *game, const char *path);

/* Plays the open arena again with a bot or a brain, and returns whether it could. See
 * start_with_program. */
bool game_run_program(Game *game, const char *kind, const char *command);

/* Whether the coming tick is waiting for the answer of a bot or a brain. */
bool game_is_waiting(const Game *game);

/* Returns the top screen, or NULL if none is open. */
Screen *game_top(const Game *game);

/* Returns what the open screens show. A pause menu over a game, for example, gives SUBJECT_RUN. */
Subject game_subject(const Game *game);

/* Whether the top screen has a use for this press of a key or a mouse button. A page asks before it
 * withholds a press from the browser, where Tab, F6, Ctrl+R and mouse button 4 have uses too. */
bool game_uses_press(const Game *game, const SDL_Event *press);

/* Handles one event. Returns whether the picture may have changed. */
bool game_event(Game *game, SDL_Event event);

/* Runs one tick of the top screen, and of those under it down to the first that is still. */
void game_tick(Game *game);

/* Runs what follows real time even in a pause, such as the ageing of notices. Call it once a frame.
 * Returns whether the picture has changed. */
bool game_idle(Game *game, double seconds);

void game_draw(Game *game, const Ui *ui);

/* Returns `plain` with the player's theme and size of text, as the screens get it. */
Ui game_ui(const Game *game, const Ui *plain);

/* Whether the program should end: the player has quit, it has failed, or --ticks is used up. */
bool game_is_over(const Game *game);

/* Whether nothing will move until an event comes, so that no frames need to be drawn. */
bool game_is_still(const Game *game);

/* Whether the picture is there to be read: it is still, or it shows the lab or the inspector. It is
 * then drawn at full size, however long that takes. */
bool game_is_studied(const Game *game);

#endif
