/* Notices that a file has been saved, whether in place or by a rename. */
#ifndef RUN_WATCH_H
#define RUN_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t read;  /* the file_stamp of what was last read */
    uint64_t seen;  /* and of what was there at the last look */
    double seconds; /* since it was seen */
} Watch;

/* Call before reading the file, so that no save can slip between. */
Watch watch_begin(const char *path);

/* True once for each save, when the file has stood still for a moment: an editor may empty or
 * remove it first. */
bool watch_saw_save(Watch *watch, const char *path, double seconds_passed);

#endif
