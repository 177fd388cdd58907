#include "replay/playback.h"

#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "run/run.h"
#include "text/number.h"

/* Where the file sets the arena's size: the bodies that it has room for, times the ticks. */
static const int64_t MAX_BODY_TICKS = 10000000000;

static bool is_bearable(const Replay *replay, const Arena *arena, Problem *problem)
{
    int64_t bodies = 0;
    FOR_EACH_KIND (kind, arena)
        bodies += kind->pool;
    bool is_as_built = !replay->arena_text.bytes && replay->command.overrides.set_count == 0;
    return is_as_built || bodies * replay->command.ticks <= MAX_BODY_TICKS ||
           wrong_input(problem,
                       "it claims %s bodies for %s ticks, and the limit for a replay is %s of the "
                       "two multiplied",
                       number_grouped(bodies).text, number_grouped(replay->command.ticks).text,
                       number_grouped(MAX_BODY_TICKS).text);
}

Run *playback_open(const Replay *replay, RunSetup setup, bool scripted, Problem *problem)
{
    setup.overrides = replay->command.overrides;
    setup.arena_text = replay->arena_text.bytes;
    setup.seeded = true;
    setup.seed = replay->command.seed;
    if (scripted) {
        setup.script = replay->script;
        setup.autopilot = false;
        setup.bot = setup.brain = NULL;
        setup.player_name =
            setup.player_name || !replay->name[0] ? setup.player_name : replay->name;
    }
    Run *run = run_open(replay->command.arena, setup, problem);
    if (run && is_bearable(replay, run->arena, problem))
        return run;
    run_close(run);
    if (!str_starts_with(problem->message, replay->path))
        problem_place(problem, replay->path, 0);
    return NULL;
}

bool playback_is_at_end(const Replay *replay, const Run *run)
{
    return run->world->state.tick >= replay->command.ticks ||
           run->world->state.outcome != OUTCOME_PLAYING;
}

/* A claim that this version does not make, or a hash from another, is passed over. */
static bool claim_holds(const Replay *replay, const char *key, const char *real, Problem *problem)
{
    Claim claimed = claim_of(replay->claims, key);
    if (!claimed.text[0] || strcmp(claimed.text, real) == 0 ||
        (strcmp(key, "hash") == 0 && strcmp(replay->version, SHORTARC_VERSION) != 0))
        return true;
    problem_set(problem, STATUS_DIFFERS,
                "it does not play as it claims: its %s is %s, and not %s. It was edited or cut "
                "short, or the %s has changed",
                key, real, claimed.text,
                replay_is_from_newer_version(replay) ? "newer version's game" : "arena");
    return problem_at(problem, replay->path, 0);
}

bool playback_agrees(const Replay *replay, const Run *run, Problem *problem)
{
    Buffer summary = {0};
    run_summarize(run, &summary);
    bool agrees =
        !summary.out_of_memory || machine_failed(problem, "not enough memory for the replay");
    char *cursor = summary.bytes;
    for (char *pair; agrees && (pair = str_next_word(&cursor));) {
        char *value = pair + strcspn(pair, "=");
        *value++ = '\0';
        agrees = claim_holds(replay, pair, value, problem);
    }
    buffer_free(&summary);
    return agrees;
}

void playback_name_arena(const Replay *replay, const Run *run, char name[TEXT_SIZE])
{
    name[0] = '\0';
    str_append(name, TEXT_SIZE, "%.100s", path_file_name(replay->command.arena));
    if (replay->arena_text.bytes)
        str_append(name, TEXT_SIZE, " (own %016" PRIx64 ")", run->arena->rules);
    else
        str_lower(name);
    str_make_printable(name);
}
