#include "app/description.h"

#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/pages.h"
#include "run/catalog.h"

static void add_line(Buffer *out, const char *key, const char *value)
{
    char printable[PATH_SIZE];
    str_copy(printable, sizeof printable, value);
    str_make_printable(printable);
    buffer_print(out, "%s=%s\n", key, printable);
}

static void describe_run(const Run *run, Buffer *out)
{
    const Arena *arena = run->arena;
    char name[PATH_SIZE];
    catalog_name_of(run->path, name);
    add_line(out, "path", run->setup.arena_text ? "" : run->path);
    if (run->setup.daily) {
        add_line(out, "daily", "");
        return;
    }
    if (!run->own_text)
        add_line(out, "arena", name);
    buffer_print(out, "seed=%" PRIu64 "\n", run->seed);
    if (arena->difficulty[0])
        add_line(out, "difficulty", arena->difficulty);
    if (arena->hull > 0)
        add_line(out, "hull", arena->hulls[arena->hull].name);
    if (arena->round > 1)
        buffer_print(out, "round=%d\n", arena->round);
    for (int i = 0; i < run->setup.overrides.set_count; i++)
        add_line(out, "set", run->setup.overrides.sets[i]);
    if (run->own_text)
        buffer_print(out, "\n%s", run->own_text);
}

static void describe_lab(const Lab *lab, Buffer *out)
{
    const Quiz *quiz = &lab->quiz;
    buffer_print(out, "arena=lab\nset=lab.page=%s\nset=lab.convention=%s\n", PAGE_NAMES[lab->page],
                 LAB_CONVENTIONS[lab_convention(lab)]);
    if (!quiz->on)
        return;
    buffer_print(out, "seed=%" PRIu64 "\nset=lab.questions=%d\n", quiz->seed, quiz->count);
    if (quiz->topic != TOPIC_NONE || quiz->every_page)
        buffer_print(out, "set=lab.topic=%s\n",
                     quiz->every_page ? "all" : TOPIC_NAMES[quiz->topic]);
}

void describe_game(const Game *game, Buffer *out)
{
    const Screen *top = game_top(game);
    Subject subject = SUBJECT_NONE;
    for (int i = 0; i < game->stack.depth; i++)
        if (game->stack.screens[i]->subject != SUBJECT_NONE)
            subject = game->stack.screens[i]->subject;
    buffer_print(out, "playing=%d\n", top && top->is_play && !top->still);
    if (subject == SUBJECT_RUN && game->session.run->arena->lesson[0])
        add_line(out, "lesson", "1");
    if (subject == SUBJECT_RUN && game->session.verdict)
        add_line(out, "replay", game->session.verdict);
    if (subject == SUBJECT_RUN)
        describe_run(game->session.run, out);
    else if (subject == SUBJECT_LAB)
        describe_lab(&game->lab, out);
}

static void add_mistake(Buffer *out, const char *path, const Problem *problem)
{
    bool has_place =
        str_starts_with(problem->message, path) && problem->message[strlen(path)] == ':';
    buffer_print(out, "%s\n", problem->message + (has_place ? strlen(path) + 1 : 0));
}

void describe_mistakes(const char *path, Buffer *out)
{
    Problem problem;
    Run *run = run_open(path, (RunSetup){0}, &problem);
    if (!run)
        add_mistake(out, path, &problem);
    for (int i = 0; run && arena_warning(run->arena, i, path, (Overrides){0}, &problem); i++)
        add_mistake(out, path, &problem);
    run_close(run);
}
