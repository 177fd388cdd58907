/* The dates come from JavaScript, because Emscripten's time_t has 32 bits and ends in January 2038.
 */
#include "platform/calendar.h"

#include <emscripten.h>

static const uint64_t NANOSECONDS_PER_MILLISECOND = 1000000;

CalendarTime calendar_at(uint64_t nanoseconds)
{
    CalendarTime time = {nanoseconds};
    uint64_t milliseconds = nanoseconds / NANOSECONDS_PER_MILLISECOND;
    /* clang-format off */
    time.utc_date = EM_ASM_INT({
        var utc = new Date($0);
        var local = new Date($0 - 60000 * utc.getTimezoneOffset()).toISOString().replace('T', ' ');
        stringToUTF8(local, $1, $2);
        stringToUTF8(local, $3, $4);
        return utc.getUTCFullYear() * 10000 + (utc.getUTCMonth() + 1) * 100 + utc.getUTCDate();
    }, (double)milliseconds, time.local_date, sizeof time.local_date, time.local_minute,
       sizeof time.local_minute);
    /* clang-format on */
    return time;
}

CalendarTime calendar_now(void)
{
    double milliseconds = EM_ASM_DOUBLE({ return Date.now(); });
    return calendar_at((uint64_t)milliseconds * NANOSECONDS_PER_MILLISECOND);
}
