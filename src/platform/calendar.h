/* The date and the time of day, for scores and the daily run. The simulation never reads them. */
#ifndef PLATFORM_CALENDAR_H
#define PLATFORM_CALENDAR_H

#include <stdint.h>

typedef struct {
    uint64_t nanoseconds; /* Since the start of 1970, in UTC. */
    char local_date[sizeof "2000-01-01"];
    char local_minute[sizeof "2000-01-01 00:00"];
    int utc_date; /* The date in UTC as one number, such as 20270131. */
} CalendarTime;

CalendarTime calendar_now(void);
CalendarTime calendar_at(uint64_t nanoseconds);

#endif
