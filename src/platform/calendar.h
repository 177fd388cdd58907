/* The time of day. The rules never read it. */
#ifndef PLATFORM_CALENDAR_H
#define PLATFORM_CALENDAR_H

#include <stdint.h>

typedef struct {
    uint64_t nanoseconds; /* since 1970 */
    char local_date[sizeof "2000-01-01"];
    char local_minute[sizeof "2000-01-01 00:00"];
    int utc_date; /* as 20270131 */
} CalendarTime;

CalendarTime calendar_now(void);
CalendarTime calendar_at(uint64_t nanoseconds);

#endif
