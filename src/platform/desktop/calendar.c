#include "platform/calendar.h"

#include <time.h>

static const uint64_t NANOSECONDS_PER_SECOND = 1000000000;

CalendarTime calendar_at(uint64_t nanoseconds)
{
    CalendarTime time = {nanoseconds};
    time_t seconds = (time_t)(nanoseconds / NANOSECONDS_PER_SECOND);
    struct tm day = {0};
    localtime_r(&seconds, &day);
    strftime(time.local_date, sizeof time.local_date, "%Y-%m-%d", &day);
    strftime(time.local_minute, sizeof time.local_minute, "%Y-%m-%d %H:%M", &day);
    gmtime_r(&seconds, &day);
    time.utc_date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return time;
}

CalendarTime calendar_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return calendar_at((uint64_t)now.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)now.tv_nsec);
}
