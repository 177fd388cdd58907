/* A thread pool. workers_share splits a job into numbered parts, runs them on the pool's threads,
 * and returns when all are done.
 *
 * The calling thread works too, and takes any part that is left, so a thread that is slow to wake
 * does not delay the job. Every function accepts NULL as a pool that has only the calling thread.
 */
#ifndef PLATFORM_WORKERS_H
#define PLATFORM_WORKERS_H

enum {
    MAX_WORKERS = 8
};

typedef struct Workers Workers;

/* Does one part of a job. Parts run in any order, and at the same time. `worker` numbers the
 * thread, so a job can use it to index scratch memory. */
typedef void Job(void *context, int part, int worker);

/* Starts a pool of `count` threads, which includes the calling one. If the system refuses threads,
 * the pool is smaller, or NULL. */
Workers *workers_start(int count);
void workers_stop(Workers *workers);

int workers_count(const Workers *workers);

/* Runs every part of a job, and waits for them. Only the thread that started the pool may call
 * this, and never from inside a job. */
void workers_share(Workers *workers, int parts, Job *job, void *context);

#endif
