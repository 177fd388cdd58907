#include "run/watch.h"

#include "platform/files.h"

static const double SECONDS_BETWEEN_LOOKS = 0.2;

Watch watch_begin(const char *path)
{
    uint64_t now = file_stamp(path);
    return (Watch){now, now};
}

bool watch_saw_save(Watch *watch, const char *path, double seconds_passed)
{
    watch->seconds += seconds_passed;
    if (watch->seconds < SECONDS_BETWEEN_LOOKS)
        return false;
    uint64_t now = file_stamp(path);
    bool saved = now != 0 && now == watch->seen && now != watch->read;
    *watch = (Watch){saved ? now : watch->read, now};
    return saved;
}
