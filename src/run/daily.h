/* One game a day, the same for everyone. Its seed is the UTC date, such as 20270131. */
#ifndef RUN_DAILY_H
#define RUN_DAILY_H

#include "run/run.h"

#define DAILY_ARENA "sortie"
#define DAILY_DIFFICULTY "normal"

/* The setup, with the day's seed and the hull, round and difficulty that are everyone's. */
RunSetup daily_setup(RunSetup setup, uint64_t seed);

uint64_t daily_seed(void); /* today's */

typedef struct {
    char text[sizeof "2000-01-01"];
} DailyDate;

DailyDate daily_date(uint64_t seed);

/* One line, to tell others how it went. */
void daily_share_text(const Run *run, char text[TEXT_SIZE]);

#endif
