#include "replay/record.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/replay.h"
#include "run/catalog.h"
#include "run/run.h"

/* Lines of actions are kept short, so that an e-mail does not wrap them, even after quoting them.
 */
enum {
    MAX_ACTION_LINE = 64, /* characters */
    STEERS_IN_A_LINE = 2
};

static void write_arena_text(Buffer *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_print(out, "#|%s%.*s\n", length > 0 ? " " : "", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

/* Adds everything above the actions. Unless `hashed`, the summary has no hash. */
static void add_header(Buffer *out, const Run *run, const char *path, bool hashed)
{
    const Arena *arena = run->arena;
    char name[PATH_SIZE];
    catalog_name_of(run->path, name);
    ReplayCommand command = {name, run->seed, run->setup.overrides, run->world->state.tick};
    command.overrides.difficulty = arena->difficulty[0] ? arena->difficulty : NULL;
    command.overrides.hull = arena->hull > 0 ? arena->hulls[arena->hull].name : NULL;
    command.overrides.round = arena->round;

    buffer_print(out,
                 "# To watch this game, drop this file on the window, or run the next line.\n# ");
    replay_command_write(out, &command, strcmp(path, "-") == 0 ? "FILE" : path);
    buffer_print(out, "\n# ");
    (hashed ? run_summarize : run_summarize_quickly)(run, out);
    buffer_print(out, "\n# format = %d\n# version = %s\n", REPLAY_FORMAT, SHORTARC_VERSION);
    buffer_print(out, "# rules = %016" PRIx64 "\n", arena->rules);
    if (arena->base[0]) {
        catalog_pin_base(arena, name);
        buffer_print(out, "# base = %s\n", name);
    }
    if (run->flown_by)
        buffer_print(out, "# flown-by = %s\n", run->flown_by);
    if (run->setup.player_name)
        buffer_print(out, "# name = %s\n", run->setup.player_name);
    if (run->own_text)
        write_arena_text(out, run->own_text[0] ? run->own_text : "\n");
    buffer_print(out, REPLAY_ACTIONS_LINE "\n");
}

/* Adds the actions that are held from the tick `first` to `last`. If they make too long a line,
 * each gets a line of its own, which means the same in a script. */
static void add_actions(Buffer *out, const Arena *arena, int first, int last, Actions actions)
{
    Buffer line = {0};
    script_write_line(&line, arena, first, last, actions);
    out->out_of_memory |= line.out_of_memory;
    if (line.size <= MAX_ACTION_LINE) {
        buffer_add(out, buffer_text(&line), line.size);
    } else {
        for (int action = 0; action < ACTION_COUNT; action++) {
            Actions one = actions;
            one.held &= 1u << action;
            script_write_line(out, arena, first, last, one);
        }
    }
    buffer_free(&line);
}

static void add_steers(Buffer *out, int tick, Steers steers)
{
    for (int i = 0; i < steers.count; i += STEERS_IN_A_LINE)
        script_write_steers(out, tick,
                            (Steers){steers.list + i, SDL_min(steers.count - i, STEERS_IN_A_LINE)});
}

/* Adds the lines for the stretches of the run's history from `first` up to, but not including,
 * `end`. */
static void add_lines(Buffer *out, const Run *run, int first, int end)
{
    const History *history = &run->history;
    out->out_of_memory |= history->incomplete;
    for (int i = first; i < end; i++) {
        int last =
            i + 1 < history->count ? history->stretches[i + 1].first - 1 : run->world->state.tick;
        add_actions(out, run->arena, history->stretches[i].first, last,
                    history->stretches[i].actions);
        for (int tick = history->stretches[i].first - 1;
             (tick = steer_log_next(&history->steers, tick + 1)) <= last;)
            add_steers(out, tick, steer_log_at(&history->steers, tick));
    }
}

void recording_compose(Buffer *out, const Run *run, const char *path)
{
    add_header(out, run, path, true);
    add_lines(out, run, 0, run->history.count);
    buffer_print(out, REPLAY_END_LINE "\n");
}

static bool write_to(Output *output, const Run *run, Problem *problem)
{
    Buffer script = {0};
    recording_compose(&script, run, output->path);
    bool written = output_write(output, &script, problem);
    buffer_free(&script);
    return written;
}

bool recording_write(Output *output, const Run *run, Problem *problem)
{
    /* A stream, or a device such as /dev/null, takes every game. */
    if (!output->written || output->stream ||
        (path_exists(output->path) && !file_stamp(output->path)))
        return write_to(output, run, problem);

    char path[PATH_SIZE + 16];
    int number = 2;
    do
        snprintf(path, sizeof path, "%s.%d", output->path, number++);
    while (path_exists(path));
    return write_to(&(Output){output->option, path}, run, problem);
}

/* A journal is saved every two seconds. It waits one tick longer for each 2,000 bytes of its size,
 * so that a long game does not wear the disk. */
enum {
    FEWEST_TICKS_APART = 2 * TICKS_PER_SECOND,
    BYTES_FOR_A_TICK_MORE = 2000
};

/* A journal's summary has no hash once a game has had more chasers than this, because working it
 * out would make a frame late. */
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

/* Puts the whole file in journal->text. The last stretch of actions is still growing, so its line
 * is made again at each save. */
static void compose(Journal *journal, const Run *run)
{
    int finished = SDL_max(0, run->history.count - 1);
    if (journal->rewinds != run->rewinds) {
        buffer_free(&journal->lines);
        journal->stretches = 0;
        journal->rewinds = run->rewinds;
    }
    add_lines(&journal->lines, run, journal->stretches, finished);
    journal->stretches = finished;

    buffer_free(&journal->text);
    add_header(&journal->text, run, path_file_name(journal->path),
               run->world->state.peak_chasers <= MAX_HASHED);
    buffer_add(&journal->text, buffer_text(&journal->lines), journal->lines.size);
    add_lines(&journal->text, run, finished, run->history.count);
    buffer_print(&journal->text, REPLAY_END_LINE "\n");
    journal->text.out_of_memory |= journal->lines.out_of_memory;
}

static bool write_text(const Journal *journal)
{
    errno = ENOMEM;
    return !journal->text.out_of_memory &&
           file_replace(journal->path, journal->text.bytes, journal->text.size);
}

/* The writer thread. It ignores a failure, because journal_save will meet the same failure when the
 * game ends, and can report it. */
static int write_in_background(void *own)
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
    journal->writer = SDL_CreateThread(write_in_background, "journal", journal);
    if (!journal->writer)
        write_text(journal);
}

bool journal_save(Journal *journal, const Run *run)
{
    wait_for_writer(journal);
    compose(journal, run);
    return write_text(journal);
}
