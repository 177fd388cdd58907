#include "platform/calendar.h"

#include <time.h>

static const uint64_t NANOSECONDS_PER_SECOND = 1000000000;

CalendarTime calendar_now(void)
{
    struct timespec now;
    struct tm day;
    timespec_get(&now, TIME_UTC);
    CalendarTime time = {(uint64_t)now.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)now.tv_nsec};
    strftime(time.local_date, sizeof time.local_date, "%Y-%m-%d", localtime_r(&now.tv_sec, &day));
    return time;
}
