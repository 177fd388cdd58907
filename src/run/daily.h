/* The daily run: one game of Sortie each day that is the same for everyone. Its seed is the UTC
 * date written as a number, such as 20270131, so no server is needed. */
#ifndef RUN_DAILY_H
#define RUN_DAILY_H

#include "run/run.h"

#define DAILY_ARENA "sortie"
#define DAILY_DIFFICULTY "normal"

/* Returns a setup changed for the daily run with this seed: normal difficulty, the first hull and
 * the first round. */
RunSetup daily_setup(RunSetup setup, uint64_t seed);

/* Returns today's seed. */
uint64_t daily_seed(void);

typedef struct {
    char text[sizeof "2000-01-01"];
} DailyDate;

/* Returns the date of the daily run that has this seed, such as "2027-01-31". */
DailyDate daily_date(uint64_t seed);

/* Gives a line about the result of a daily run, for the player to copy and share. */
void daily_share_text(const Run *run, char text[TEXT_SIZE]);

#endif
