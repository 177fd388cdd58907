/* The arenas that allow several ships, as the screen Together offers them: the built-in ones, then
 * the examples, and then the user's own. One of them is chosen, with one of its difficulties. */
#ifndef SCREENS_MENUS_MODES_H
#define SCREENS_MENUS_MODES_H

#include "run/catalog.h"
#include "screens/profile.h"

typedef struct {
    Catalog catalog;
    int chosen;       /* An index into the catalog. */
    Arena *arena;     /* The chosen arena. */
    int difficulty;   /* An index into its difficulties, if it has any. */
    bool sets_length; /* The arena's difficulties are matches of different lengths. */
} Modes;

/* Lists the modes, and chooses the ones that the profile remembers. Returns false, with a notice,
 * if there is none. Call modes_free in either case. */
bool modes_open(Modes *modes, const Profile *profile);
void modes_free(Modes *modes);

/* These choose the next mode or difficulty, or with a `way` of -1 the one before, and note the
 * choice in the profile's lineup. */
void modes_step(Modes *modes, Profile *profile, int way);
void modes_step_difficulty(Modes *modes, Profile *profile, int way);

/* Returns the chosen difficulty's name, which is empty if the arena has none. */
const char *modes_difficulty(const Modes *modes);

#endif
