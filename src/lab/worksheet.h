/* The lab's questions as plain text. */
#ifndef LAB_WORKSHEET_H
#define LAB_WORKSHEET_H

#include "lab/lab.h"

/* The whole set, with room to write in; or, apart, its answers and their working. */
void worksheet_print(const Lab *lab, bool is_key, FILE *file);

/* The question that is open, and the marking of its answer if it has one. */
void worksheet_print_current(const Lab *lab, FILE *file);

#endif
