/* Finds a way to win a trial with keys that a hand could press, and says how a slower player fares.
 *
 *     build/solve_trial trial-slalom [WIDTH] > tests/trials/trial-slalom.txt
 *
 * It is a beam search on the real rules: it tries each choice of keys for HOLD ticks from each of
 * WIDTH games, and keeps the best of those that are unlike each other. The input script goes to
 * standard output. On standard error is its result, and those of the pilot, which reacts late. */
#include <stdio.h>
#include <stdlib.h>

#include "arena/keys.h"
#include "input/script.h"
#include "pilot/course_progress.h"
#include "pilot/pilot.h"
#include "sim/outcome.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

enum {
    HOLD = 6, /* a tenth of a second */
    MAX_STEPS = 60 * TICKS_PER_SECOND / HOLD,
    USUAL_WIDTH = 200,
    MAX_WIDTH = 2000,
    MAX_CHOICES = 9,
    PILOT_TRIES = 9,
    WAKE_STRIDE = 8
};

/* Games count as alike if their ships share a square of this side, and a sector of this angle. */
static const float ALIKE_PIXELS = 20, ALIKE_DEGREES = 20;

typedef struct {
    int parent; /* its place in the beam of the step before */
    unsigned keys;
    double worth;
    uint64_t likeness;
} Move;

typedef struct {
    int width, count;
    World *beam[MAX_WIDTH], *next[MAX_WIDTH], *scratch;
    Move moves[MAX_STEPS][MAX_WIDTH];
    Move tried[MAX_WIDTH * MAX_CHOICES];
    int tried_count;

    /* The best game that has ended. */
    int best_step; /* or -1 */
    Move best;
    int64_t best_result;
} Search;

static int list_choices(const World *world, unsigned choices[MAX_CHOICES])
{
    const unsigned turns[] = {0, 1u << ACTION_LEFT, 1u << ACTION_RIGHT};
    const Kind *ship = world_ship(world)->kind;
    unsigned go =
        1u << ACTION_THRUST | (player_weapon(world, world_player(world)) ? 1u << ACTION_FIRE : 0);
    int count = 0;
    for (int i = 0; i < COUNT_OF(turns); i++) {
        choices[count++] = go | turns[i];
        if (ship->brake < 1 && turns[i])
            choices[count++] = go | turns[i] | 1u << ACTION_DOWN;
        if (ship->idle < 1 && (!turns[i] || ship->brake == 1))
            choices[count++] = turns[i];
    }
    return count;
}

/* How many chasers a loop would take if the wake's ends were joined, less for the gap. */
static double half_loop(const World *world)
{
    const Polyline *wake = &world_player(world)->wake;
    if (wake->count <= WAKE_STRIDE)
        return 0;
    int inside = 0;
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; pool->kind->role == ROLE_CHASER && i < pool->count; i++) {
            bool odd = false;
            sa_vec2 a = sa_sub(wake->points[wake->count - 1], pool_position(pool, i));
            for (int k = (wake->count - 1) % WAKE_STRIDE; k < wake->count; k += WAKE_STRIDE) {
                sa_vec2 b = sa_sub(wake->points[k], pool_position(pool, i));
                odd ^= (a.y > 0) != (b.y > 0) && (sa_cross(a, b) > 0) == (b.y > a.y);
                a = b;
            }
            inside += odd;
        }
    }
    float gap = INFINITY;
    for (int k = 0; k <= wake->count / 2; k += WAKE_STRIDE)
        gap = fminf(gap, sa_distance(wake->points[k], wake->points[wake->count - 1]));
    return inside / (1.1 + gap / 300.0);
}

/* Roughly in points; on a course, in checkpoints. */
static double worth_of(const World *world)
{
    const Player *player = world_player(world);
    const Arena *arena = world->arena;
    sa_vec2 ship = pool_position(world_ship(world), 0);
    double worth = 1e6 * player->lives;
    if (arena->goal == GOAL_COURSE) {
        Lap lap = lap_begin(world, world_player(world));
        return worth + player->checkpoints_passed - lap_follow(&lap, arena, ship) / 2000;
    }
    Body near = world_nearest(world, ROLE_PICKUP, ship, EDGES_OPEN);
    near = near.pool ? near : world_nearest(world, ROLE_CHASER, ship, EDGES_OPEN);
    worth -= near.pool ? world_distance(world, near, ship) / 2000 : 0;
    worth += half_loop(world) + 0.2 * (double)player->spinouts;
    return worth + (double)(arena->goal == GOAL_LOOP ? -player->loop_kills : player->score);
}

static uint64_t likeness_of(const World *world)
{
    const Pool *ship = world_ship(world);
    const int parts[] = {
        (int)(ship->x[0] / ALIKE_PIXELS),        (int)(ship->y[0] / ALIKE_PIXELS),
        (int)(ship->heading[0] / ALIKE_DEGREES), world_player(world)->checkpoints_passed,
        (int)world_player(world)->kills,         (int)pool_step_length(ship, 0)};
    uint64_t likeness = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        likeness = random_scramble(likeness + (uint64_t)parts[i] + 1);
    return likeness;
}

/* More is better, and a game that counts for nothing is INT32_MIN. */
static int64_t result_of(const World *world)
{
    if (world->arena->ranking != RANKING_TIME)
        return world_player(world)->score;
    return world->state.outcome == OUTCOME_WON ? -world->state.tick : INT32_MIN;
}

static void hold_keys(World *world, const World *from, unsigned keys)
{
    world_copy(world, from);
    for (int tick = 0; tick < HOLD; tick++)
        world_tick(world, (Actions){keys});
}

static void try_moves(Search *search, int step)
{
    World *world = search->scratch;
    unsigned choices[MAX_CHOICES];
    int choice_count = list_choices(search->beam[0], choices);
    search->tried_count = 0;
    for (int parent = 0; parent < search->count; parent++) {
        for (int i = 0; i < choice_count; i++) {
            hold_keys(world, search->beam[parent], choices[i]);
            Move move = {parent, choices[i], worth_of(world), likeness_of(world)};
            if (world->state.outcome == OUTCOME_PLAYING) {
                search->tried[search->tried_count++] = move;
            } else if (world->state.outcome == OUTCOME_WON &&
                       result_of(world) > search->best_result) {
                search->best = move;
                search->best_step = step;
                search->best_result = result_of(world);
            }
        }
    }
}

static int best_first(const void *left, const void *right)
{
    const Move *a = left, *b = right;
    if (a->worth != b->worth)
        return a->worth < b->worth ? 1 : -1;
    return a->parent != b->parent ? a->parent - b->parent : (int)a->keys - (int)b->keys;
}

static void keep_best(Search *search, int step)
{
    Move *kept = search->moves[step];
    int count = 0;
    qsort(search->tried, (size_t)search->tried_count, sizeof(Move), best_first);
    for (int i = 0; i < search->tried_count && count < search->width; i++) {
        Move move = search->tried[i];
        bool is_new = true;
        for (int other = 0; other < count; other++)
            is_new &= kept[other].likeness != move.likeness;
        if (!is_new)
            continue;
        hold_keys(search->next[count], search->beam[move.parent], move.keys);
        kept[count++] = move;
    }
    for (int i = 0; i < count; i++) {
        World *old = search->beam[i];
        search->beam[i] = search->next[i];
        search->next[i] = old;
    }
    search->count = count;
}

static void print_script(const Search *search, const Arena *arena, const char *name)
{
    unsigned keys[MAX_STEPS];
    Move move = search->best;
    for (int step = search->best_step; step >= 0; step--) {
        keys[step] = move.keys;
        move = step > 0 ? search->moves[step - 1][move.parent] : move;
    }
    Buffer out = {0};
    buffer_print(&out, "# Gold in %s. Made by: solve_trial %s %d\n", name, name, search->width);
    for (int step = 0, first = 0; step <= search->best_step; step++) {
        if (step < search->best_step && keys[step + 1] == keys[step])
            continue;
        script_write_line(&out, arena, 0, first * HOLD + 1, (step + 1) * HOLD,
                          (Actions){keys[step]});
        first = step + 1;
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
}

static void print_pilot(const World *start, World *world)
{
    fprintf(stderr, "; the pilot:");
    for (int try = 0; try < PILOT_TRIES; try++) {
        Pilot pilot = {.random = {random_scramble((uint64_t)try)}};
        world_copy(world, start);
        while (world->state.outcome == OUTCOME_PLAYING && world->state.tick < MAX_STEPS * HOLD)
            world_tick(world, pilot_act(&pilot, world));
        if (result_of(world) == INT32_MIN)
            fprintf(stderr, " lost");
        else
            fprintf(stderr, " %lld%.1s", llabs(result_of(world)),
                    medal_earned(world) ? MEDAL_NAMES[medal_earned(world)] : "");
    }
    fprintf(stderr, "\n");
}

static World *another(const World *start)
{
    return must_exist(world_create(start->arena, start->state.seed), &(Problem){0});
}

int main(int count, char **arguments)
{
    static Search search;
    long width = count > 2 ? strtol(arguments[2], NULL, 10) : USUAL_WIDTH;
    if (count < 2 || width < 1 || width > MAX_WIDTH) {
        fprintf(stderr, "usage: solve_trial NAME [WIDTH, up to %d]\n", MAX_WIDTH);
        return 2;
    }
    const char *name = arguments[1];
    const World *start = world_named(name, (uint64_t)world_named(name, 0, "")->arena->seed, "");
    search.width = (int)width;
    search.count = 1;
    search.best_step = -1;
    search.best_result = INT32_MIN;
    search.scratch = another(start);
    for (int i = 0; i < search.width; i++) {
        search.beam[i] = another(start);
        search.next[i] = another(start);
    }
    for (int step = 0; step < MAX_STEPS && search.count > 0 && search.best_step < 0; step++) {
        try_moves(&search, step);
        keep_best(&search, step);
    }
    if (search.best_step < 0) {
        fprintf(stderr, "%s: no win was found", name);
    } else {
        print_script(&search, start->arena, name);
        fprintf(stderr, "%s: %lld", name, llabs(search.best_result));
    }
    print_pilot(start, search.scratch);
    return search.best_step < 0;
}
