/* The files that the user drops on the window together. The system reports them one at a time, and
 * a Drop collects them, because a class's hand-ins are not opened as a single file is. */
#ifndef SCREENS_DROP_H
#define SCREENS_DROP_H

#include <SDL.h>
#include <stdbool.h>

/* Initialise it to zero. */
typedef struct {
    bool is_open; /* More files of this drop may come. */
    int count, room;
    char **paths;
} Drop;

bool drop_is_event(const SDL_Event *event);

/* Takes such an event, and the path that it owns. Returns whether the drop is now complete. */
bool drop_take(Drop *drop, const SDL_Event *event);

/* Frees the paths, and leaves the Drop ready for the next files. */
void drop_clear(Drop *drop);

/* Whether the files are for the class's table. They are if there is a hand-in or a folder among
 * them, except that the replay of a game is watched when it comes alone. */
bool drop_is_for_class(const Drop *drop);

/* Whether a file looks like a replay or a quiz's hand-in, even a damaged one. */
bool drop_is_hand_in(const char *path);

/* Whether a path is a folder that has something in it. */
bool drop_is_folder(const char *path);

#endif
