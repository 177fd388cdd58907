/* outcome ARENA OPTION...: plays one game without a window, and prints one line about it for
 * scripts/balance. It takes the game's own options, and needs --ticks.
 *
 * The line has facts that the game's summary lacks, because they come from following the game tick
 * by tick. `reached` lists the waves that were begun, as NUMBER or NUMBER:BOSS. */
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "app/options.h"
#include "base/buffer.h"
#include "run/run.h"

typedef struct {
    int bosses;           /* waves with a boss that were won */
    int timed, cleared;   /* other waves that ended and had a clock, and those that beat it */
    int hits;             /* lives that were lost */
    int loops, best_loop; /* loops that killed something harmful, and the most in one */
    int64_t looped;       /* the harmful enemies that those loops killed */
    Buffer reached;
} Tally;

/* Returns the first boss that a wave brings, or NULL. */
static const Kind *boss_of(const Arena *arena, const Wave *wave)
{
    for (int i = 0; i < wave->spawn.count; i++)
        if (arena->kinds[wave->spawn.list[i].kind.index].boss)
            return &arena->kinds[wave->spawn.list[i].kind.index];
    return NULL;
}

static int harmless_chasers(const World *world)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->kind->touch != TOUCH_HURT &&
            pool->kind->weapon.index == NO_KIND)
            count += pool->count;
    return count;
}

static void note_wave_begun(Tally *tally, const World *world)
{
    const Kind *boss = boss_of(world->arena, world_wave(world));
    buffer_print(&tally->reached, "%s%d%s%s", world->state.wave > 1 ? "," : "", world->state.wave,
                 boss ? ":" : "", boss ? boss->name : "");
}

static void note_wave_ended(Tally *tally, const Arena *arena, const Wave *wave, int age)
{
    bool beat_clock = wave->time == 0 || age < wave->time;
    if (boss_of(arena, wave)) {
        tally->bosses += beat_clock;
    } else if (wave->time > 0) {
        tally->timed++;
        tally->cleared += beat_clock;
    }
}

static void play_tick(Run *run, Tally *tally)
{
    const World *world = run->world;
    const WorldState *state = &world->state;
    const Wave *wave = state->between_waves || state->waves_done ? NULL : world_wave(world);
    const int number = state->wave, age = state->wave_age + 1;
    const int harmless = harmless_chasers(world);
    const int64_t loop_kills = world_player(world)->loop_kills;
    run_tick(run, (Actions){0});

    int looped = (int)(world_player(world)->loop_kills - loop_kills);
    looped -= SDL_max(0, harmless - harmless_chasers(world));
    if (looped > 0) {
        tally->loops++;
        tally->looped += looped;
        tally->best_loop = SDL_max(tally->best_loop, looped);
    }
    tally->hits += world_player(world)->life_lost;
    if (wave && (state->between_waves || state->waves_done || state->wave != number))
        note_wave_ended(tally, world->arena, wave, age);
    if (state->wave != number)
        note_wave_begun(tally, world);
}

static bool play(Run *run, Problem *problem)
{
    Tally tally = {0};
    if (world_wave(run->world))
        note_wave_begun(&tally, run->world);
    while (!run_is_finished(run) && problem->status == STATUS_DONE)
        if (run_is_ready(run, (Actions){0}, 1, problem))
            play_tick(run, &tally);
    const Player *player = world_player(run->world);
    if (problem->status == STATUS_DONE)
        printf("seed=%" PRIu64 " outcome=%s ticks=%d score=%" PRId64 " hits=%d bosses=%d timed=%d "
               "cleared=%d kills=%" PRId64 " loop_kills=%" PRId64 " wreck_kills=%" PRId64
               " loops=%d looped=%" PRId64 " best_loop=%d cpu=%.2f reached=%s\n",
               run->seed, outcome_name(run->world->state.outcome), run->world->state.tick,
               player->score, tally.hits, tally.bosses, tally.timed, tally.cleared, player->kills,
               player->loop_kills, player->wreck_kills, tally.loops, tally.looped, tally.best_loop,
               (double)clock() / CLOCKS_PER_SEC, buffer_text(&tally.reached));
    buffer_free(&tally.reached);
    return problem->status == STATUS_DONE;
}

int main(int argc, char **argv)
{
    Options options;
    Problem problem = {0};
    Run *run = NULL;
    if (options_parse(&options, argc, argv, &problem) &&
        ((options.arena && options.setup.limited) ||
         wrong_input(&problem, "give an arena and --ticks")))
        run = run_open(options.arena, options.setup, &problem);
    bool played = run && run_start(run, &problem) && play(run, &problem);
    if (!played)
        fprintf(stderr, "%s\n", problem.message);
    run_close(run);
    options_free(&options);
    return played ? 0 : 1;
}
