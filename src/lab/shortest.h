/* The shortest way from A to B that starts and ends on given headings, and never turns tighter
 * than the turning circle. It is the last part of the page `path`. */
#ifndef LAB_SHORTEST_H
#define LAB_SHORTEST_H

#include "lab/pages.h"

void shortest_work(const Lab *lab, Calculation *calculation);

/* More of the program that journey_write_code begins. */
void shortest_write_code(const Lab *lab, Buffer *out);

/* With its traveller as it is after so many ticks. */
void shortest_draw(const Lab *lab, const Ui *ui, Box box, float ticks);

/* How long it takes; 0 if there is none. */
float shortest_ticks(const Lab *lab);

#endif
