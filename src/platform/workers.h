/* A few threads that share out a job, part by part, and are all done when the call returns.
 *
 * The caller works too, and takes whatever parts are left, so a thread that is slow to wake costs
 * nothing. NULL stands for the caller alone, everywhere. */
#ifndef PLATFORM_WORKERS_H
#define PLATFORM_WORKERS_H

enum {
    MAX_WORKERS = 8
};

typedef struct Workers Workers;

/* Parts run in any order, and at the same time. No two that run at once have the same `worker`. */
typedef void Job(void *context, int part, int worker);

/* `count` includes the caller. It may get fewer, or NULL, if threads cannot be had. */
Workers *workers_start(int count);
void workers_stop(Workers *workers);

int workers_count(const Workers *workers);

/* Only the thread that started them may call this, and not from within a job. */
void workers_share(Workers *workers, int parts, Job *job, void *context);

#endif
