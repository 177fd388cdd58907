#include "run/recording.h"

#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/files.h"
#include "run/catalog.h"

/* As a shell reads it back. A control character could end the comment, so it becomes a "?". */
static void write_word(Buffer *out, const char *word)
{
    bool plain = *word;
    for (const char *c = word; *c; c++)
        plain &= char_is_letter(*c) || char_is_digit(*c) || strchr("-_.,/=+", *c);
    buffer_print(out, "%s", plain ? " " : " '");
    while (*word) {
        const char *start = word;
        uint32_t code = utf8_next(&word);
        if (code == '\'')
            buffer_print(out, "'\\''");
        else if (code < ' ' || (code >= 0x7f && code <= 0x9f) || code == 0x2028)
            buffer_print(out, "?");
        else
            buffer_add(out, start, (size_t)(word - start));
    }
    buffer_print(out, "%s", plain ? "" : "'");
}

static void write_option(Buffer *out, const char *name, const char *value)
{
    buffer_print(out, " --%s", name);
    write_word(out, value);
}

static void write_script(Buffer *out, const char *path, const Run *run)
{
    const History *history = &run->history;
    int ticks = run->world->state.tick;
    char arena[PATH_SIZE];
    catalog_name_of(run->path, arena);

    buffer_print(
        out,
        "# To watch this game again, run the next line. Add --headless for only its summary.\n# "
        "shortarc");
    write_word(out, arena);
    buffer_print(out, " --seed %" PRIu64, run->seed);
    if (run->arena->difficulty[0])
        write_option(out, "difficulty", run->arena->difficulty);
    if (run->arena->hull > 0)
        write_option(out, "hull", run->arena->hulls[run->arena->hull].name);
    if (run->arena->round > 1)
        buffer_print(out, " --round %d", run->arena->round);
    for (int i = 0; i < run->setup.overrides.set_count; i++)
        write_option(out, "set", run->setup.overrides.sets[i]);
    write_option(out, "input", strcmp(path, "-") == 0 ? "FILE" : path);
    buffer_print(out, " --ticks %d\n# ", ticks);
    run_summarize(run, out);
    buffer_print(out, "\n");

    for (int i = 0; i < history->count; i++)
        script_write_line(out, run->arena, history->stretches[i].first,
                          i + 1 < history->count ? history->stretches[i + 1].first - 1 : ticks,
                          history->stretches[i].actions);
}

static bool write_to(Output *output, const Run *run, Problem *problem)
{
    Buffer script = {.out_of_memory = run->history.incomplete};
    write_script(&script, output->path, run);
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
