#include "replay/playback.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "text/number.h"
#include "text/textfile.h"

/* A stranger's replay must not keep the game busy for days. If it brings its own arena or
 * overrides, this limits the bodies that its arena has room for, multiplied by its ticks. */
static const int64_t MAX_BODY_TICKS = 10000000000;

static bool is_within_work_limit(const Replay *replay, const Arena *arena, Problem *problem)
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

static bool is_from_this_version(const Replay *replay)
{
    return strcmp(replay->version, SHORTARC_VERSION) == 0;
}

/* Decides whether to play a replay whose rules this game does not have. A replay from this very
 * version was probably edited. It is played, and playback_agrees reports it. One from another
 * version may be honest, and must not be judged by the wrong rules. */
static bool may_play_on_other_rules(const Replay *replay, const char *arena, Problem *problem)
{
    if (!replay->rules || is_from_this_version(replay))
        return true;
    problem_set(problem, STATUS_INPUT,
                "its rules are unknown to this game, which is version %s. It was recorded by "
                "version %s, on rules of %.60s with the digest %016" PRIx64
                "; play it with that version or a later one",
                SHORTARC_VERSION, replay->version, arena, replay->rules);
    return problem_at(problem, replay->path, 0);
}

/* Sets overrides->base to the version of the base with which a replay's own arena has the recorded
 * rules. */
static bool choose_base(const Replay *replay, Overrides *overrides, Problem *problem)
{
    const char *text = replay->arena_text.bytes;
    Overrides recorded = replay->command.overrides;
    if (!replay->base[0])
        return true;
    bool is_known = catalog_find_base_rules(text, replay->base, &recorded, replay->rules);
    str_copy(overrides->base, sizeof overrides->base, is_known ? recorded.base : replay->base);
    return is_known || may_play_on_other_rules(replay, replay->base, problem);
}

/* Gives the name under which to open a replay's arena. For a built-in arena, that is the version
 * with the replay's rules. The present version is preferred, since it has the newest looks. The
 * base of any other arena is chosen in the same way, and goes in `overrides`. */
static bool choose_arena(const Replay *replay, char name[PATH_SIZE], Overrides *overrides,
                         Problem *problem)
{
    const ReplayCommand *command = &replay->command;
    char released[PATH_SIZE];
    if (replay->arena_text.bytes) {
        str_copy(name, PATH_SIZE, command->arena);
        return choose_base(replay, overrides, problem);
    }
    replay_released_arena(replay, released);
    uint64_t rules = replay->rules ? replay->rules : catalog_digest(released, command->overrides);
    if (rules && catalog_find_rules(command->arena, command->overrides, rules, name))
        return true;
    str_copy(name, PATH_SIZE, released);
    return may_play_on_other_rules(replay, command->arena, problem);
}

/* Gives a run what its replay says of how it was played, so that a new recording says it too. */
static void take_how_played(Run *run, const Replay *replay)
{
    run->flown_by = replay->flown_by;
    run->aids = replay->aids;
    buffer_add(&run->code, buffer_text(&replay->code), replay->code.size);
}

Run *playback_open_trusted(const Replay *replay, RunSetup setup, bool scripted, Problem *problem)
{
    char arena[PATH_SIZE];
    setup.overrides = replay->command.overrides;
    if (!choose_arena(replay, arena, &setup.overrides, problem))
        return NULL;
    setup.arena_text = replay->arena_text.bytes;
    setup.seeded = true;
    setup.seed = replay->command.seed;
    if (scripted) {
        setup.script = replay->script;
        setup.autopilot = false;
        setup.crew = (Crew){0};
        setup.brain = NULL;
        setup.player_name =
            setup.player_name || !replay->name[0] ? setup.player_name : replay->name;
    }
    Run *run = run_open(arena, setup, problem);
    if (run && scripted)
        take_how_played(run, replay);
    return run;
}

Run *playback_open(const Replay *replay, RunSetup setup, bool scripted, Problem *problem)
{
    Run *run = playback_open_trusted(replay, setup, scripted, problem);
    if (run && is_within_work_limit(replay, run->arena, problem))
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

/* Checks one value of the real summary against the replay's. A key that the replay lacks is not
 * checked. Nor is the hash from another version, because a hash depends on the layout of the World
 * in memory. */
static bool claim_holds(const Replay *replay, const char *key, const char *real, Problem *problem)
{
    Claim claimed = claim_of(replay->claims, key);
    if (!claimed.text[0] || strcmp(claimed.text, real) == 0 ||
        (strcmp(key, "hash") == 0 && !is_from_this_version(replay)))
        return true;
    problem_set(
        problem, STATUS_DIFFERS,
        "it does not play as it claims: its %s is %s, and not %s. It was edited or cut short%s",
        key, real, claimed.text,
        replay_is_from_newer_version(replay) ? ", or the newer version plays differently" : "");
    return problem_at(problem, replay->path, 0);
}

static bool rules_agree(const Replay *replay, const Arena *arena, Problem *problem)
{
    if (!replay->rules || replay->rules == arena->rules)
        return true;
    problem_set(problem, STATUS_DIFFERS,
                "its rules are unknown to this game: it claims the digest %016" PRIx64
                ", but its arena and options give %016" PRIx64
                ". The replay or the arena was edited",
                replay->rules, arena->rules);
    return problem_at(problem, replay->path, 0);
}

bool playback_agrees(const Replay *replay, const Run *run, Problem *problem)
{
    if (!rules_agree(replay, run->arena, problem))
        return false;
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
    char built_in[PATH_SIZE];
    name[0] = '\0';
    if (replay->arena_text.bytes) {
        str_append(name, TEXT_SIZE, "%.100s (own %016" PRIx64 ")",
                   path_file_name(replay->command.arena), run->arena->rules);
    } else {
        catalog_name_of(run->path, built_in);
        str_copy(name, TEXT_SIZE, built_in);
    }
    str_make_printable(name);
}

bool input_file_load(InputFile *input, const char *path, Problem *problem)
{
    /* The file may be a pipe, which has no size and can be read only once. */
    Problem not_a_replay;
    bool is_large_replay = file_size(path) > MAX_SCRIPT_MEGABYTES << 20 && replay_is_in(path);
    char *text = textfile_read(
        path, is_large_replay ? MAX_REPLAY_FILE_MEGABYTES : MAX_SCRIPT_MEGABYTES, problem);
    if (!text)
        return false;
    input->replay = replay_parse(text, path, &not_a_replay);
    input->script = script_parse(text, path, problem);
    free(text);
    return input->script || input->replay;
}

void input_file_free(InputFile *input)
{
    script_free(input->script);
    replay_free(input->replay);
    *input = (InputFile){0};
}

const Script *input_file_script(const InputFile *input)
{
    return input->script || !input->replay ? input->script : input->replay->script;
}

/* Tells the user when --input plays a replay on other rules than its own. */
static void warn_of_other_rules(const Replay *replay, const Run *run)
{
    Problem said;
    bool is_held = replay->arena_text.bytes;
    Overrides overrides = replay->command.overrides;
    str_copy(overrides.base, sizeof overrides.base, run->setup.overrides.base);
    Arena *arena = run->own_text ? catalog_parse(run->own_text, run->path, overrides, &said)
                                 : arena_load(run->path, overrides, &said);
    if (replay->rules && arena && arena->rules != replay->rules) {
        problem_set(
            &said, STATUS_DONE, "warning: it was recorded on other rules than the arena has now%s",
            is_held ? "; --replay plays it on its own rules" : ", which are unknown to this game");
        problem_place(&said, replay->path, 0);
        fprintf(stderr, "%s\n", said.message);
    }
    free(arena);
}

Run *input_file_open_run(const InputFile *input, const char *arena, RunSetup setup,
                         Problem *problem)
{
    const Replay *replay = input->replay;
    char name[PATH_SIZE];
    bool is_its_arena = replay && str_same(arena, replay->command.arena);
    if (is_its_arena && !choose_arena(replay, name, &setup.overrides, problem))
        return NULL;
    /* The user's own file is played as it is now, so that a recording can be used to try out a
     * change. The copy in the replay is for when the file is gone. */
    bool is_held = is_its_arena && replay->arena_text.bytes;
    if (is_held && !path_exists(arena))
        setup.arena_text = replay->arena_text.bytes;
    Run *run = run_open(is_its_arena && !is_held ? name : arena, setup, problem);
    if (run && replay)
        take_how_played(run, replay);
    if (run && is_its_arena)
        warn_of_other_rules(replay, run);
    return run;
}
