/* Compares the hand-ins of a class with each other: which is a copy of which, and who had other
 * work than the rest. docs/marking.md states the rules.
 *
 * Only what a file means is compared, so its name, comments, line ends and spaces hide nothing. */
#ifndef REPLAY_COPIES_H
#define REPLAY_COPIES_H

#include "replay/marking.h"

/* Returns a digest of the rules, the seed and the actions of a replay that has been played. */
uint64_t copies_digest_actions(const Replay *replay, const Run *run);

/* Returns a digest of a quiz's questions, and of what its answers were read as. */
uint64_t copies_digest_answers(const Lab *lab);

/* Returns a digest of a program without its comments and white space, or 0 if nothing is left. */
uint64_t copies_digest_code(const char *code);

/* Whether a quiz has a wrong answer that no classic mistake explains. */
bool copies_has_odd_mistake(const Lab *lab);

/* Whether two files hold the same student's name, in any letter case. An empty name matches none.
 */
bool copies_are_by_one_student(const MarkedFile *a, const MarkedFile *b);

/* Returns the index of the earlier file that the column `same_as` names for files[index], or -1.
 * That column compares only the work, and not the students' names or the serial numbers. */
int copies_find(const MarkedFile *files, int index);

/* Gives each file the likenesses and the notes that depend on the others, in place of any that it
 * had. */
void copies_compare_class(MarkedFile *files, int count);

#endif
