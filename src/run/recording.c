#include "run/recording.h"

#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "platform/files.h"
#include "run/catalog.h"

/* As a shell reads it back. A line end would leave the comment, so it becomes a question mark. */
static void write_word(FILE *file, const char *word)
{
    bool plain = *word;
    for (const char *c = word; *c; c++)
        plain &= char_is_letter(*c) || char_is_digit(*c) || strchr("-_.,/=+", *c);
    fputs(plain ? " " : " '", file);
    while (*word) {
        const char *start = word;
        uint32_t code = utf8_next(&word);
        if (code == '\'')
            fputs("'\\''", file);
        else if (code < ' ' || code == 0x2028)
            fputc('?', file);
        else
            fwrite(start, 1, (size_t)(word - start), file);
    }
    fputs(plain ? "" : "'", file);
}

static void write_option(FILE *file, const char *name, const char *value)
{
    fprintf(file, " --%s", name);
    write_word(file, value);
}

static void write_script(FILE *file, const char *path, const Run *run)
{
    const History *history = &run->history;
    int ticks = run->world->state.tick;
    char arena[PATH_SIZE];
    catalog_name_of(run->path, arena);

    fputs("# To watch this game again, run the next line. Add --headless for only its summary.\n# "
          "shortarc",
          file);
    write_word(file, arena);
    fprintf(file, " --seed %" PRIu64, run->seed);
    if (run->arena->difficulty[0])
        write_option(file, "difficulty", run->arena->difficulty);
    for (int i = 0; i < run->setup.overrides.set_count; i++)
        write_option(file, "set", run->setup.overrides.sets[i]);
    write_option(file, "input", strcmp(path, "-") == 0 ? "FILE" : path);
    fprintf(file, " --ticks %d\n# ", ticks);
    run_summarize(run, file);
    fputc('\n', file);

    for (int i = 0; i < history->count; i++)
        script_write_line(file, run->arena, history->stretches[i].first,
                          i + 1 < history->count ? history->stretches[i + 1].first - 1 : ticks,
                          history->stretches[i].actions);
}

static bool write_and_close(Output *output, const Run *run, Problem *problem)
{
    if (run->history.incomplete)
        return machine_failed(problem,
                              "cannot write %s: there was not enough memory to record the game",
                              output->path);
    write_script(output->file, output->path, run);
    return output_close(output, problem);
}

bool recording_write(Output *output, const Run *run, Problem *problem)
{
    if (output->file)
        return write_and_close(output, run, problem);

    char path[PATH_SIZE + 16] = "-";
    if (strcmp(output->path, "-") != 0) {
        int number = 2;
        do
            snprintf(path, sizeof path, "%s.%d", output->path, number++);
        while (path_exists(path));
    }
    Output next;
    Problem ignored;
    bool done = output_open(&next, path, problem) && write_and_close(&next, run, problem);
    output_close(&next, &ignored);
    return done;
}
