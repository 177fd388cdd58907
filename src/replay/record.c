#include "replay/record.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/mail.h"
#include "replay/playback.h"
#include "run/catalog.h"
#include "text/number.h"
#include "view/notation.h"

/* Lines of actions are kept short, so that an e-mail does not wrap them, even after quoting them.
 */
enum {
    MAX_ACTION_LINE = 64, /* the most characters in a line of actions */
    STEERS_IN_A_LINE = 2
};

/* Adds a file that the replay holds, with `mark` before each line. */
static void write_held_text(Buffer *out, const char *mark, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_print(out, "%s%s%.*s\n", mark, length > 0 ? " " : "", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

void recording_add_command(Buffer *out, const ReplayCommand *command, const char *path)
{
    buffer_print(out,
                 "# To watch this game, drop this file on the window, or run the next line.\n# ");
    replay_command_write(out, command, strcmp(path, "-") == 0 ? "FILE" : path);
    buffer_print(out, "\n");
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
    command.overrides.players = arena->players > 1 || arena->usual_players > 1 ? arena->players : 0;

    recording_add_command(out, &command, path);
    buffer_print(out, "# ");
    (hashed ? run_summarize : run_summarize_quickly)(run, out);
    buffer_print(out, "\n# format = %d\n# version = %s\n", REPLAY_FORMAT, SHORTARC_VERSION);
    buffer_print(out, "# rules = %016" PRIx64 "\n", arena->rules);
    if (arena->base[0]) {
        catalog_pin_base(arena, name);
        buffer_print(out, "# base = %s\n", name);
    }
    if (crew_has_program(&run->flown_by, arena->players)) {
        buffer_print(out, "# flown-by = ");
        crew_write(out, &run->flown_by, arena->players);
        buffer_print(out, "\n");
    }
    if (run->aids) {
        buffer_print(out, "# aids =");
        for (Aid aid = 0; aid < AID_COUNT; aid++)
            if (run->aids >> aid & 1)
                buffer_print(out, " %s", AID_NAMES[aid]);
        buffer_print(out, "\n");
    }
    if (run->setup.player_name)
        buffer_print(out, "# name = %s\n", run->setup.player_name);
    if (run->own_text)
        write_held_text(out, REPLAY_ARENA_MARK, run->own_text[0] ? run->own_text : "\n");
    write_held_text(out, REPLAY_CODE_MARK, buffer_text(&run->code));
    buffer_print(out, REPLAY_ACTIONS_LINE "\n");
}

/* Adds the actions that are held from the tick `first` to `last`. If they make too long a line,
 * each gets a line of its own, which means the same in a script. */
static void add_actions(Buffer *out, const Arena *arena, int ship, int first, int last,
                        Actions actions)
{
    Buffer line = {0};
    script_write_line(&line, arena, ship, first, last, actions);
    out->out_of_memory |= line.out_of_memory;
    if (line.size <= MAX_ACTION_LINE) {
        buffer_add(out, buffer_text(&line), line.size);
    } else {
        for (int action = 0; action < ACTION_COUNT; action++) {
            Actions one = actions;
            one.held &= 1u << action;
            script_write_line(out, arena, ship, first, last, one);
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

/* Adds the lines for the stretches of one ship's Track from `first` up to, but not including,
 * `end`. A brain's steers go among the first ship's lines. */
static void add_lines(Buffer *out, const Run *run, int ship, int first, int end)
{
    const History *history = &run->history;
    const Track *track = &history->tracks[ship];
    out->out_of_memory |= history->incomplete;
    for (int i = first; i < end; i++) {
        const Stretch *stretch = &track->stretches[i];
        int last = i + 1 < track->count ? stretch[1].first - 1 : run->world->state.tick;
        add_actions(out, run->arena, ship, stretch->first, last, stretch->actions);
        for (int tick = stretch->first - 1;
             ship == 0 && (tick = steer_log_next(&history->steers, tick + 1)) <= last;)
            add_steers(out, tick, steer_log_at(&history->steers, tick));
    }
}

void recording_compose(Buffer *out, const Run *run, const char *path)
{
    add_header(out, run, path, true);
    for (int ship = 0; ship < run->arena->players; ship++)
        add_lines(out, run, ship, 0, run->history.tracks[ship].count);
    buffer_print(out, REPLAY_END_LINE "\n");
}

bool recording_rename(Buffer *out, const char *text, const char *name, const char *path,
                      Problem *problem)
{
    Replay *replay = replay_parse(text, path, problem);
    if (!replay)
        return false;
    recording_add_command(out, &replay->command, path);
    replay_free(replay);
    bool is_named = false;
    text = mail_next_line(mail_find_line(text, REPLAY_COMMAND_START));
    for (; *text; text = mail_next_line(text)) {
        if (!str_starts_with(text, "# name ="))
            buffer_add(out, text, (size_t)(mail_next_line(text) - text));
        if (!is_named && str_starts_with(text, "# ticks=")) {
            buffer_print(out, "# name = %s\n", name);
            is_named = true;
        }
    }
    return true;
}

static size_t count_lines(const Buffer *text)
{
    size_t count = 0;
    for (const char *at = buffer_text(text); (at = strchr(at, '\n')); at++)
        count++;
    return count;
}

/* Checks a replay's text against the limits on the length of a replay. */
static bool is_short_enough(const Buffer *text, const Run *run, Problem *problem)
{
    if (run->world->state.tick > MAX_REPLAY_TICKS)
        return wrong_input(problem, "it is longer than the limit for a replay, of four hours");
    return (text->size <= MAX_REPLAY_FILE_MEGABYTES << 20 &&
            count_lines(text) <= MAX_SCRIPT_LINES) ||
           wrong_input(problem, "it is longer than the limit for a replay, of %s lines or %d MB",
                       number_grouped(MAX_SCRIPT_LINES).text, MAX_REPLAY_FILE_MEGABYTES);
}

/* Opens a replay as --replay and --verify would, and warns if they would refuse it. */
static void warn_if_unreadable(const Buffer *text, const Run *run, const char *path)
{
    Problem why;
    Replay *replay =
        is_short_enough(text, run, &why) ? replay_parse(buffer_text(text), path, &why) : NULL;
    Run *again = replay ? playback_open(replay, (RunSetup){0}, true, &why) : NULL;
    if (!again) {
        Problem warning;
        problem_set(&warning, STATUS_DONE,
                    "warning: %s is written, but --replay and --verify will refuse it: %s", path,
                    why.message);
        fprintf(stderr, "shortarc: %s\n", warning.message);
    }
    run_close(again);
    replay_free(replay);
}

static void tell_of_recording(const Run *run, const char *path, const char *kept)
{
    const WorldState *state = &run->world->state;
    Problem said;
    problem_set(&said, STATUS_DONE, "recorded %s: %s after %s, score %s%s%s", path,
                state->outcome == OUTCOME_PLAYING ? "left unfinished"
                                                  : outcome_name(state->outcome),
                notation_time(state->tick).text, number_grouped(world_score(run->world)).text,
                *kept ? "; the file that it replaced is now " : "", kept);
    fprintf(stderr, "shortarc: %s\n", said.message);
}

/* Gives the first path of the form PATH + `joint` + N, from N = `number`, that no file has. */
static void find_free_path(const char *path, const char *joint, int number,
                           char found[NUMBERED_PATH_SIZE])
{
    do
        snprintf(found, NUMBERED_PATH_SIZE, "%s%s%d", path, joint, number++);
    while (path_exists(found));
}

bool recording_goes_to_file(const Output *output)
{
    return !output->stream && !(path_exists(output->path) && !file_stamp(output->path));
}

bool recording_choose_path(const Output *output, bool is_attended, char path[NUMBERED_PATH_SIZE],
                           char kept[NUMBERED_PATH_SIZE], Problem *problem)
{
    kept[0] = '\0';
    if (output->written) {
        find_free_path(output->path, ".", 2, path);
        return true;
    }
    if (is_attended && file_size(output->path) > 0) {
        find_free_path(output->path, ".old-", 1, kept);
        if (!file_keep_as(output->path, kept))
            return machine_failed(problem,
                                  "cannot keep the old %s as %s, so it is not replaced: %s",
                                  output->path, kept, strerror(errno));
    }
    return str_copy(path, NUMBERED_PATH_SIZE, output->path) ||
           wrong_input(problem, "the path of %s is too long", output->option);
}

bool recording_write(Output *output, const Run *run, bool is_attended, Problem *problem)
{
    char later[NUMBERED_PATH_SIZE];
    char kept[NUMBERED_PATH_SIZE] = "";
    Output next = {output->option, later};
    if (run->world->state.tick == 0)
        return true;
    bool is_file = recording_goes_to_file(output);
    if (is_file && !recording_choose_path(output, is_attended, later, kept, problem))
        return false;
    if (is_file && output->written)
        output = &next;

    Buffer text = {0};
    recording_compose(&text, run, output->path);
    bool written = output_write(output, &text, problem);
    output->written = written; /* After a failure, the next try may use the same name. */
    if (written && is_file && is_attended)
        tell_of_recording(run, output->path, kept);
    if (written)
        warn_if_unreadable(&text, run, output->path);
    buffer_free(&text);
    return written;
}

/* A journal is saved every two seconds. It waits one tick longer for each 10,000 bytes of its size,
 * so that a very long game does not wear the disk. */
enum {
    FEWEST_TICKS_APART = 2 * TICKS_PER_SECOND,
    BYTES_FOR_A_TICK_MORE = 10000
};

/* A journal's summary has no hash once a game has had more chasers than this, because working it
 * out would make a frame late. */
enum {
    MAX_HASHED = 10000
};

bool journal_wait(Journal *journal)
{
    SDL_WaitThread(journal->writer, NULL);
    journal->writer = NULL;
    errno = journal->error;
    return journal->error == 0;
}

void journal_end(Journal *journal)
{
    journal_wait(journal);
    buffer_free(&journal->lines);
    buffer_free(&journal->copy);
    buffer_free(&journal->text);
    *journal = (Journal){0};
}

void journal_begin(Journal *journal, const char *path)
{
    journal_end(journal);
    str_copy(journal->path, sizeof journal->path, path);
    journal->ticks_to_wait = FEWEST_TICKS_APART;
}

bool journal_is_due(Journal *journal)
{
    return journal->path[0] && --journal->ticks_to_wait <= 0 &&
           (!journal->writer || SDL_AtomicGet(&journal->is_written));
}

/* Each ship's last stretch of actions is still growing, so its line is made again at each save. */
bool journal_compose(Journal *journal, const Run *run, Problem *problem)
{
    const Track *tracks = run->history.tracks;
    if (journal->rewinds != run->rewinds) {
        buffer_free(&journal->lines);
        memset(journal->stretches, 0, sizeof journal->stretches);
        journal->rewinds = run->rewinds;
    }
    for (int ship = 0; ship < run->arena->players; ship++) {
        int finished = SDL_max(0, tracks[ship].count - 1);
        add_lines(&journal->lines, run, ship, journal->stretches[ship], finished);
        journal->stretches[ship] = finished;
    }

    buffer_free(&journal->text);
    add_header(&journal->text, run, path_file_name(journal->path),
               run->world->state.peak_chasers <= MAX_HASHED);
    buffer_add(&journal->text, buffer_text(&journal->lines), journal->lines.size);
    for (int ship = 0; ship < run->arena->players; ship++)
        add_lines(&journal->text, run, ship, journal->stretches[ship], tracks[ship].count);
    buffer_print(&journal->text, REPLAY_END_LINE "\n");
    journal->text.out_of_memory |= journal->lines.out_of_memory;
    journal->ticks_to_wait = FEWEST_TICKS_APART + (int)(journal->text.size / BYTES_FOR_A_TICK_MORE);
    return is_short_enough(&journal->text, run, problem);
}

/* Replaces a file with a text. Returns 0, or the errno of the failure. */
static int write_text(const char *path, const Buffer *text)
{
    if (text->out_of_memory)
        return ENOMEM;
    return file_replace(path, text->bytes, text->size) ? 0 : errno;
}

/* Writes the journal's file and any copy of it. It runs on the writer thread. */
static int write_files(void *own)
{
    Journal *journal = own;
    int copy_error = journal->copy_path[0] ? write_text(journal->copy_path, &journal->copy) : 0;
    int error = write_text(journal->path, &journal->text);
    journal->error = copy_error ? copy_error : error;
    SDL_AtomicSet(&journal->is_written, 1);
    return 0;
}

void journal_write(Journal *journal, const char *copy_path, const Buffer *preamble)
{
    str_copy(journal->copy_path, sizeof journal->copy_path, copy_path);
    buffer_free(&journal->copy);
    if (*copy_path) {
        buffer_add(&journal->copy, buffer_text(preamble), preamble->size);
        buffer_add(&journal->copy, buffer_text(&journal->text), journal->text.size);
        journal->copy.out_of_memory |= preamble->out_of_memory || journal->text.out_of_memory;
    }
    SDL_AtomicSet(&journal->is_written, 0);
    journal->writer = SDL_CreateThread(write_files, "journal", journal);
    if (!journal->writer)
        write_files(journal);
}
