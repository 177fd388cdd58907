/* outcome ARENA OPTION...: plays one game without a window, and prints one line about it for
 * scripts/balance. It takes the game's own options, and needs --ticks.
 *
 * The line has facts that the game's summary lacks, because they come from following the game tick
 * by tick. `waves` lists the waves that were begun, each as NAME:RESULT:TICKS:LIVES_LOST, where the
 * result is cleared, missed, or last if the game ended in it. `hurt_by` lists what took each life.
 * With several ships the counts are totals, and a hit that puts a ship out counts as a lost life.
 *
 * A versus game has another line. `rounds` lists each as GROUND:TICKS:WINNER, where the winner is 0
 * after a draw, and `knockouts` lists each as GROUND:CAUSE. */
#include <inttypes.h>
#include <stdio.h>

#include "app/options.h"
#include "base/buffer.h"
#include "replay/playback.h"
#include "run/run.h"
#include "sim/versus.h"

typedef struct {
    int bosses;            /* waves with a boss that were won */
    int timed, cleared;    /* other waves that ended and had a clock, and those that beat it */
    int hits;              /* lives that were lost in the current wave */
    int loops, best_loop;  /* loops that killed something harmful, and the most in one */
    int64_t looped;        /* the harmful enemies that those loops killed */
    Buffer waves, hurt_by; /* in versus, these list the rounds and the knockouts */
} Tally;

static int harmless_chasers(const World *world)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->kind->touch != TOUCH_HURT &&
            pool->kind->weapon.index == NO_KIND)
            count += pool->count;
    return count;
}

static void note_wave(Tally *tally, const Wave *wave, const char *result, int age)
{
    buffer_print(&tally->waves, "%s%s:%s:%d:%d", tally->waves.size > 0 ? "," : "", wave->name,
                 result, age, tally->hits);
    tally->hits = 0;
}

static void note_wave_ended(Tally *tally, const World *world, const Wave *wave, int age)
{
    bool cleared = world->state.wave_cleared;
    note_wave(tally, wave, cleared ? "cleared" : "missed", age);
    if (wave_boss(world->arena, wave)) {
        tally->bosses += cleared;
    } else if (wave->time > 0) {
        tally->timed++;
        tally->cleared += cleared;
    }
}

static void note_loop(Tally *tally, int kills)
{
    tally->loops += kills > 0;
    tally->looped += SDL_max(0, kills);
    tally->best_loop = SDL_max(tally->best_loop, kills);
}

static const Wave *wave_in_play(const World *world)
{
    bool rests = world->state.between_waves || world->state.waves_done || world_is_training(world);
    return rests ? NULL : world_wave(world);
}

static void play_tick(Run *run, Tally *tally)
{
    const World *world = run->world;
    const Wave *wave = wave_in_play(world);
    const int number = world->state.wave, age = world->state.wave_age + 1;
    const int harmless = harmless_chasers(world);
    const int64_t loop_kills = world_totals(world).loop_kills;
    run_tick(run, (Actions){0});

    note_loop(tally, (int)(world_totals(world).loop_kills - loop_kills) -
                         SDL_max(0, harmless - harmless_chasers(world)));
    FOR_EACH_PLAYER (player, world) {
        tally->hits += player->life_lost;
        if (player->life_lost && player->harmed_by != NO_KIND)
            buffer_print(&tally->hurt_by, "%s%s", tally->hurt_by.size > 0 ? "," : "",
                         world->arena->kinds[player->harmed_by].name);
    }
    if (wave && (!wave_in_play(world) || world->state.wave != number))
        note_wave_ended(tally, world, wave, age);
    else if (wave && run_is_finished(run))
        note_wave(tally, wave, "last", age);
}

static void print_line(const Run *run, const Tally *tally)
{
    const Totals totals = world_totals(run->world);
    printf("seed=%" PRIu64 " outcome=%s ticks=%d score=%" PRId64 " bosses=%d timed=%d cleared=%d "
           "kills=%" PRId64 " loop_kills=%" PRId64 " wreck_kills=%" PRId64 " shot_kills=%" PRId64
           " loops=%d looped=%" PRId64 " best_loop=%d waves=%s hurt_by=%s",
           run->seed, outcome_name(run->world->state.outcome), run->world->state.tick, totals.score,
           tally->bosses, tally->timed, tally->cleared, totals.kills, totals.loop_kills,
           totals.wreck_kills, totals.shot_kills, tally->loops, tally->looped, tally->best_loop,
           buffer_text(&tally->waves), buffer_text(&tally->hurt_by));
    if (run->arena->players > 1)
        printf(" players=%d shared_loops=%" PRId64 " shared_loop_kills=%" PRId64
               " rescues=%" PRId64,
               run->arena->players, totals.shared_loops, totals.shared_loop_kills, totals.rescues);
    FOR_EACH_PLAYER (player, run->world) {
        if (player->body == 0)
            printf(" build=");
        else
            printf(" build_%d=", player->body + 1);
        for (int i = 0; i < player->upgrade_count; i++)
            printf("%s%s:%d", i > 0 ? "," : "", run->arena->upgrades[player->upgrades[i]].name,
                   player->levels[player->upgrades[i]]);
    }
    printf("\n");
}

static void play_versus_tick(Run *run, Tally *tally)
{
    static const char *const HARMS[HARM_COUNT] = {"rule",   "stray", "shot",  "wire",
                                                  "wake",   "wall",  "loop",  "wreck",
                                                  "hunter", "flock", "border"};
    const World *world = run->world;
    const Match *match = &world->state.match;
    const char *ground = world_wave(world) ? world_wave(world)->name : "arena";
    run_tick(run, (Actions){0});
    FOR_EACH_PLAYER (player, world)
        if (player->life_lost && player->is_out)
            buffer_print(&tally->hurt_by, "%s%s:%s", tally->hurt_by.size > 0 ? "," : "", ground,
                         HARMS[player->harm]);
    if (match->phase == ROUND_OVER && phase_age(world) == 0)
        buffer_print(&tally->waves, "%s%s:%d:%d", tally->waves.size > 0 ? "," : "", ground,
                     fight_age(world), match->round_winner + 1);
}

static void print_versus_line(const Run *run, const Tally *tally)
{
    printf("seed=%" PRIu64 " players=%d winner=%d ticks=%d rounds=%s knockouts=%s\n", run->seed,
           run->arena->players, run->world->state.match.winner + 1, run->world->state.tick,
           buffer_text(&tally->waves), buffer_text(&tally->hurt_by));
}

static bool play(Run *run, Problem *problem)
{
    const bool is_versus = arena_is_versus(run->arena);
    Tally tally = {0};
    while (!run_is_finished(run) && problem->status == STATUS_DONE)
        if (run_is_ready(run, (TickActions){0}, 1, problem))
            (is_versus ? play_versus_tick : play_tick)(run, &tally);
    if (problem->status == STATUS_DONE)
        (is_versus ? print_versus_line : print_line)(run, &tally);
    buffer_free(&tally.waves);
    buffer_free(&tally.hurt_by);
    return problem->status == STATUS_DONE;
}

int main(int argc, char **argv)
{
    Options options;
    Problem problem = {0};
    InputFile input = {0};
    Run *run = NULL;
    if (options_parse(&options, argc, argv, &problem) &&
        ((options.arena && options.setup.limited) ||
         wrong_input(&problem, "give an arena and --ticks")) &&
        (!options.input || input_file_load(&input, options.input, &problem))) {
        options.setup.script = input_file_script(&input);
        run = input_file_open_run(&input, options.arena, options.setup, &problem);
    }
    bool played = run && run_start(run, &problem) && play(run, &problem);
    if (!played)
        fprintf(stderr, "%s\n", problem.message);
    run_close(run);
    input_file_free(&input);
    options_free(&options);
    return played ? 0 : 1;
}
