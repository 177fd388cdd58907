/* Puts the cases of a challenge into plain words: what each asks, and how it went. The same words
 * go to standard error, the screen and the page. A case is given by its index, from 0. */
#ifndef RUN_CASE_REPORT_H
#define RUN_CASE_REPORT_H

#include "sim/world.h"

enum {
    CASE_TEXT_SIZE = 4 * TEXT_SIZE
};

typedef struct {
    char text[CASE_TEXT_SIZE];
} CaseText;

/* Returns the option that plays a challenge, such as --brain 'blue=COMMAND'. */
CaseText challenge_option(const Arena *arena);

/* Returns a case's title, or else its section's name. */
const char *case_title(const Arena *arena, int index);

/* Returns what a case that has begun asks for, in a sentence or two. */
CaseText case_request(const World *world, int index);

/* Returns how a case that has been judged went, with numbers. If it failed through a classic
 * mistake, the report ends with "Classic mistake: ", that mistake's name, and advice. */
CaseText case_report(const World *world, int index);

/* Returns the report, after the case's number, verdict and title. */
CaseText case_line(const World *world, int index);

#endif
