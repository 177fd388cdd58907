#include <stdatomic.h>

#include "platform/workers.h"
#include "support/check.h"

enum {
    PARTS = 97
};

typedef struct {
    int done[PARTS];
    atomic_int busy[MAX_WORKERS];
    atomic_int clashes;
} Tally;

static void count(void *context, int part, int worker)
{
    Tally *tally = context;
    tally->clashes += atomic_fetch_add(&tally->busy[worker], 1);
    tally->done[part]++;
    tally->busy[worker]--;
}

TEST(each_part_of_each_job_is_done_once_and_a_worker_does_one_at_a_time)
{
    for (int threads = 1; threads <= MAX_WORKERS; threads *= 2) {
        Workers *workers = workers_start(threads);
        Tally tally = {0};
        assert_int_equal(workers_count(workers), threads);
        for (int parts = 0; parts <= PARTS; parts++)
            workers_share(workers, parts, count, &tally);
        workers_stop(workers);
        for (int part = 0; part < PARTS; part++)
            assert_int_equal(tally.done[part], PARTS - part);
        assert_int_equal(tally.clashes, 0);
    }
}

RUN_TESTS(CASE(each_part_of_each_job_is_done_once_and_a_worker_does_one_at_a_time))
