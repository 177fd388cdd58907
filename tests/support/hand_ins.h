/* The files that a class hands in, and a teacher who drops them on the game. */
#ifndef SUPPORT_HAND_INS_H
#define SUPPORT_HAND_INS_H

#include "support/hands.h"

/* Writes a quiz of four questions on the shorter turn. They ask for the turns from 135° to 345°,
 * from 315° to 5°, from 335° to 40° and from 25° to 305°, which are -150, 50, 65 and -80. `answers`
 * has spaces between the answers, and `score` is what the file claims. */
void write_quiz(const char *folder, const char *file, const char *name, const char *answers,
                int score);

/* Writes a replay of Classic in which the ship turns left for `ticks` ticks, and scores nothing. */
void write_game(const char *folder, const char *file, const char *name, int ticks);

/* Makes a folder "class" in `home`, and returns its path with a slash at the end. It has 30 files:
 *
 *     quiz-01.txt to quiz-13.txt   by Quinn 01 and so on. The even ones turn the long way round in
 *                                  question 2, and every fourth also answers 7 to question 4.
 *     game-01.txt to game-13.txt   by Gale 01 and so on, who play for 1 to 13 seconds
 *     edited.txt                   by Émile, whose score of 0 is changed to 99
 *     twin.txt                     game-03.txt, with the name changed to Zoe
 *     pilot.txt                    by Pat, for whom the pilot flew
 *     essay.pdf                    no hand-in */
const char *write_class(const char *home);

/* Drops some paths together. The list ends with NULL. */
void drop_paths(Game *game, const char *const *paths);
#define drop_together(game, ...) drop_paths(game, (const char *const[]){__VA_ARGS__, NULL})

/* Lets frames pass until every file in the class's table is marked. */
void wait_for_marking(Game *game);

#endif
