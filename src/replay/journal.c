#include "replay/journal.h"

#include <errno.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/record.h"

/* A longer file is saved less often, to spare the disk. */
enum {
    FEWEST_TICKS_APART = 2 * TICKS_PER_SECOND,
    BYTES_FOR_A_TICK_MORE = 2000
};

/* The hash of a greater crowd would take too much of a frame. */
enum {
    MAX_HASHED = 10000
};

static void wait_for_writer(Journal *journal)
{
    SDL_WaitThread(journal->writer, NULL);
    journal->writer = NULL;
}

void journal_end(Journal *journal)
{
    wait_for_writer(journal);
    buffer_free(&journal->lines);
    buffer_free(&journal->text);
    *journal = (Journal){0};
}

void journal_begin(Journal *journal, const char *path)
{
    journal_end(journal);
    str_copy(journal->path, sizeof journal->path, path);
    journal->ticks_to_wait = FEWEST_TICKS_APART;
}

/* The last stretch is still growing, so its line is made anew each time. */
static void compose(Journal *journal, const Run *run)
{
    int finished = SDL_max(0, run->history.count - 1);
    if (journal->rewinds != run->rewinds) {
        buffer_free(&journal->lines);
        journal->stretches = 0;
        journal->rewinds = run->rewinds;
    }
    recording_add_lines(&journal->lines, run, journal->stretches, finished);
    journal->stretches = finished;

    buffer_free(&journal->text);
    recording_add_header(&journal->text, run, path_file_name(journal->path),
                         run->world->state.peak_chasers <= MAX_HASHED);
    buffer_add(&journal->text, buffer_text(&journal->lines), journal->lines.size);
    recording_add_lines(&journal->text, run, finished, run->history.count);
    journal->text.out_of_memory |= journal->lines.out_of_memory;
}

static bool write_text(const Journal *journal)
{
    errno = ENOMEM;
    return !journal->text.out_of_memory &&
           file_replace(journal->path, journal->text.bytes, journal->text.size);
}

/* A failure is left for journal_save to meet again, and tell of. */
static int write_aside(void *own)
{
    Journal *journal = own;
    write_text(journal);
    SDL_AtomicSet(&journal->is_written, 1);
    return 0;
}

void journal_tick(Journal *journal, const Run *run)
{
    if (!journal->path[0] || --journal->ticks_to_wait > 0 ||
        (journal->writer && !SDL_AtomicGet(&journal->is_written)))
        return;
    wait_for_writer(journal);
    compose(journal, run);
    journal->ticks_to_wait = FEWEST_TICKS_APART + (int)(journal->text.size / BYTES_FOR_A_TICK_MORE);
    SDL_AtomicSet(&journal->is_written, 0);
    journal->writer = SDL_CreateThread(write_aside, "journal", journal);
    if (!journal->writer)
        write_text(journal);
}

bool journal_save(Journal *journal, const Run *run)
{
    wait_for_writer(journal);
    compose(journal, run);
    return write_text(journal);
}
