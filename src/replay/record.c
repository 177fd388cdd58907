#include "replay/record.h"

#include <string.h>

#include "platform/files.h"
#include "replay/replay.h"
#include "run/catalog.h"
#include "run/summary.h"

static void write_arena_text(Buffer *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_print(out, "#|%s%.*s\n", length > 0 ? " " : "", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

void recording_add_header(Buffer *out, const Run *run, const char *path, bool hashed)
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
    if (run->setup.player_name)
        buffer_print(out, "# name = %s\n", run->setup.player_name);
    if (run->own_text)
        write_arena_text(out, run->own_text[0] ? run->own_text : "\n");
}

void recording_add_lines(Buffer *out, const Run *run, int first, int end)
{
    const History *history = &run->history;
    out->out_of_memory |= history->incomplete;
    for (int i = first; i < end; i++) {
        int last =
            i + 1 < history->count ? history->stretches[i + 1].first - 1 : run->world->state.tick;
        script_write_line(out, run->arena, history->stretches[i].first, last,
                          history->stretches[i].actions);
        for (int tick = history->stretches[i].first - 1;
             (tick = steer_log_next(&history->steers, tick + 1)) <= last;)
            script_write_steers(out, tick, steer_log_at(&history->steers, tick));
    }
}

void recording_compose(Buffer *out, const Run *run, const char *path)
{
    recording_add_header(out, run, path, true);
    recording_add_lines(out, run, 0, run->history.count);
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
