#include "run/watch.h"

#include <sys/stat.h>

#include "base/random.h"

static const double SECONDS_BETWEEN_LOOKS = 0.2;

static uint64_t look_at(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return 0;
    uint64_t digest = random_scramble(file.st_ino + random_scramble((uint64_t)file.st_size));
    digest = random_scramble(digest + (uint64_t)file.st_ctim.tv_sec);
    return random_scramble(digest + (uint64_t)file.st_ctim.tv_nsec) | 1;
}

Watch watch_begin(const char *path)
{
    uint64_t now = look_at(path);
    return (Watch){now, now};
}

bool watch_saw_save(Watch *watch, const char *path, double seconds_passed)
{
    watch->seconds += seconds_passed;
    if (watch->seconds < SECONDS_BETWEEN_LOOKS)
        return false;
    uint64_t now = look_at(path);
    bool saved = now != 0 && now == watch->seen && now != watch->read;
    *watch = (Watch){saved ? now : watch->read, now};
    return saved;
}
