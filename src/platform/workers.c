#include "platform/workers.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* Jobs often come in quick succession, so a thread checks for work this many times before it
 * sleeps. */
enum {
    LOOKS_BEFORE_SLEEP = 300
};

typedef struct {
    Workers *workers;
    pthread_t thread;
} Worker;

struct Workers {
    int count;
    Worker list[MAX_WORKERS]; /* Entry 0 is the calling thread. */
    pthread_mutex_t lock;
    pthread_cond_t wake;
    bool stopping;

    /* A thread may read the next three fields only while it holds a part that it has not finished.
     * They do not change until every part is finished, so they need no lock. */
    Job *job;
    void *context;
    int parts;
    atomic_int unclaimed, unfinished;
};

static void do_parts(Workers *workers, int worker)
{
    int left = atomic_load(&workers->unclaimed);
    while (left > 0) {
        if (!atomic_compare_exchange_weak(&workers->unclaimed, &left, left - 1))
            continue;
        workers->job(workers->context, workers->parts - left, worker);
        atomic_fetch_sub(&workers->unfinished, 1);
        left = atomic_load(&workers->unclaimed);
    }
}

/* Waits until there is a part to do. Returns false if the pool is stopping instead. */
static bool wait_for_parts(Workers *workers)
{
    for (int look = 0; look < LOOKS_BEFORE_SLEEP; look++) {
        if (atomic_load(&workers->unclaimed) > 0)
            return true;
        sched_yield();
    }
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping && atomic_load(&workers->unclaimed) == 0)
        pthread_cond_wait(&workers->wake, &workers->lock);
    bool stopping = workers->stopping;
    pthread_mutex_unlock(&workers->lock);
    return !stopping;
}

static void *work(void *own)
{
    const Worker *worker = own;
    while (wait_for_parts(worker->workers))
        do_parts(worker->workers, (int)(worker - worker->workers->list));
    return NULL;
}

static void wake_all(Workers *workers, bool stopping)
{
    pthread_mutex_lock(&workers->lock);
    workers->stopping = stopping;
    pthread_cond_broadcast(&workers->wake);
    pthread_mutex_unlock(&workers->lock);
}

Workers *workers_start(int count)
{
    assert(count >= 1 && count <= MAX_WORKERS);
    Workers *workers = count > 1 ? malloc(sizeof *workers) : NULL;
    if (!workers)
        return NULL;
    *workers =
        (Workers){.count = 1, .lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER};
    for (; workers->count < count; workers->count++) {
        Worker *worker = &workers->list[workers->count];
        worker->workers = workers;
        if (pthread_create(&worker->thread, NULL, work, worker) != 0)
            break;
    }
    return workers;
}

void workers_stop(Workers *workers)
{
    if (!workers)
        return;
    wake_all(workers, true);
    for (int i = 1; i < workers->count; i++)
        pthread_join(workers->list[i].thread, NULL);
    pthread_cond_destroy(&workers->wake);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

int workers_count(const Workers *workers)
{
    return workers ? workers->count : 1;
}

void workers_share(Workers *workers, int parts, Job *job, void *context)
{
    if (workers_count(workers) == 1 || parts <= 1) {
        for (int part = 0; part < parts; part++)
            job(context, part, 0);
        return;
    }
    assert(atomic_load(&workers->unfinished) == 0);
    workers->job = job;
    workers->context = context;
    workers->parts = parts;
    atomic_store(&workers->unfinished, parts);
    atomic_store(&workers->unclaimed, parts);
    wake_all(workers, false);
    do_parts(workers, 0);
    while (atomic_load(&workers->unfinished) > 0)
        sched_yield();
}
