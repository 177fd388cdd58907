#include "sim/actions.h"

bool steer_log_is_whole(const SteerLog *log)
{
    return !log->ticks.out_of_memory && !log->steers.out_of_memory;
}

bool steer_log_add(SteerLog *log, int tick, Steers steers)
{
    for (int i = 0; i < steers.count; i++) {
        buffer_add(&log->ticks, &tick, sizeof tick);
        buffer_add(&log->steers, &steers.list[i], sizeof(Steer));
    }
    return steer_log_is_whole(log);
}

static size_t count_of(const SteerLog *log)
{
    return steer_log_is_whole(log) ? log->ticks.size / sizeof(int) : 0;
}

/* Returns the tick of the steer at an index, or INT32_MAX if the index is past the end. */
static int tick_at(const SteerLog *log, size_t index)
{
    return index < count_of(log) ? ((const int *)(const void *)log->ticks.bytes)[index] : INT32_MAX;
}

/* Returns the index of the first steer whose tick is not before `tick`, by binary search. */
static size_t first_index_from(const SteerLog *log, int tick)
{
    size_t low = 0;
    size_t high = count_of(log);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (tick_at(log, middle) < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Steers steer_log_at(const SteerLog *log, int tick)
{
    size_t first = first_index_from(log, tick);
    if (tick_at(log, first) != tick)
        return (Steers){0};
    return (Steers){(const Steer *)(const void *)log->steers.bytes + first,
                    (int)(first_index_from(log, tick + 1) - first)};
}

int steer_log_next(const SteerLog *log, int tick)
{
    return tick_at(log, first_index_from(log, tick));
}

void steer_log_forget_after(SteerLog *log, int tick)
{
    size_t kept = first_index_from(log, tick + 1);
    log->ticks.size = kept * sizeof(int);
    log->steers.size = kept * sizeof(Steer);
}

SteerLog steer_log_copy(const SteerLog *log)
{
    SteerLog copy = {0};
    if (count_of(log) > 0) {
        buffer_add(&copy.ticks, log->ticks.bytes, log->ticks.size);
        buffer_add(&copy.steers, log->steers.bytes, log->steers.size);
    }
    return copy;
}

void steer_log_free(SteerLog *log)
{
    buffer_free(&log->ticks);
    buffer_free(&log->steers);
}
