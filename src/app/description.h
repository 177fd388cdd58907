/* What a browser's page asks of the game, for its links and its editor. */
#ifndef APP_DESCRIPTION_H
#define APP_DESCRIPTION_H

#include "screens/game.h"

/* Describes what is on the screen, in lines of KEY=VALUE. Most lines are the options of a link that
 * would open it. These keys are facts for the page instead, and are left out where they do not
 * apply:
 *
 *     playing    1 while the keys fly a ship, and otherwise 0
 *     screen     the id of the top screen, such as SCREEN_TITLE
 *     path       the arena's file
 *     lesson     the arena is a lesson
 *     challenge  the arena is a challenge; the value is "brain" or "bot"
 *     cases      how many cases that challenge has
 *     case       one for each case that has been judged: its number, "passed" or "failed", and a
 *                report in plain words
 *     solved     the learner's program has won the challenge, with no help
 *     repeated   an earlier try played the same cases, so a win will be confirmed on new ones
 *     won        in a challenge, one for each arena that the player has ever won
 *     seeded     the seed was asked for, and not picked at random
 *     unfinished the game is saved, so the title would offer to continue it
 *     outcome    won or lost, once the game has ended
 *     steerable  a kind of chaser that a brain can steer; there is a line for each
 *     watching   a replay is being watched; the value is its file, if it has one
 *     replay     the viewer's verdict on that replay
 *     ghost      a ghost is being raced
 *     marking    the class's table is shown; the value counts its marked files, as in 12/30
 *     menu       a submenu of the title is open, or a screen such as the settings is over it
 *
 * The text of an arena that is not built in follows, after an empty line. */
void describe_game(const Game *game, Buffer *out);

/* Writes an arena file's mistake or, if it loads, its warnings. Each is one line, of the form
 * "LINE: message". */
void describe_mistakes(const char *path, Buffer *out);

/* Writes a file's text as UTF-8, however it was saved. It writes nothing for a file that cannot be
 * an arena: a replay, a file that is not text, or one that is too large. */
void describe_arena_text(const char *path, Buffer *out);

/* Writes the table of keys. The first line has the types of section. Each other line is one key,
 * with tabs between its name, the sections that accept it, its default, the words that its value
 * may be, the types of section that its value may name, and its description. The items of a list
 * have spaces between them. */
void describe_keys(Buffer *out);

#endif
