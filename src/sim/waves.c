#include "sim/waves.h"

#include "sim/beacons.h"
#include "sim/damage.h"
#include "sim/goal_props.h"
#include "sim/goals.h"
#include "sim/players.h"
#include "sim/rules.h"
#include "sim/scoring.h"
#include "sim/spawns.h"
#include "sim/training.h"
#include "sim/upgrades.h"
#include "sim/wall_building.h"

/* In overtime, the chasers' speeds and turn rates are multiplied by these factors once a second. */
static const float OVERTIME_SPEEDUP = 1.02f, OVERTIME_TIGHTENING = 1.04f;

/* Returns the index of the wave to play next. If several waves share its place in the order of
 * play, the seed picks one, and each is equally likely. */
static int choose_wave(const World *world)
{
    const Arena *arena = world->arena;
    Random random = world_random_for(world, STREAM_WAVES, world->state.wave);
    int chosen = 0;
    int seen = 0;
    for (int i = 0; i < arena->wave_count; i++)
        if (arena->waves[i].place == world_wave_place(world) && random_below(&random, ++seen) == 0)
            chosen = i;
    return chosen;
}

static void begin_wave(World *world, int index)
{
    world->state.wave_age = 0;
    world->state.wave_is_won = world->state.between_waves = false;
    world->state.wave_index = index;
    world->state.kills_before_wave = world_kills(world);
    walls_change_act(world, world_wave(world)->act.index);
    FOR_EACH_POOL (pool, world)
        pool->arrivals.has_gate = false;
    FOR_EACH_PLAYER (player, world)
        if (world_wave(world)->weapon.index != NO_KIND)
            player->weapon = world_wave(world)->weapon.index;
    sides_give_lives(world, world_wave(world)->lives);
    players_emit(world, EVENT_WAVE_BEGAN, world->state.wave);
    const Squads *gift = &world_wave(world)->gift;
    for (const Squad *squad = gift->list; squad < gift->list + gift->count; squad++)
        spawns_queue(&world->pools[squad->kind.index], squad->count);
    goal_begin(world);
    if (!world_is_training(world))
        rules_report_to_all(world, (Happening){ON_WAVE_START, .number = world->state.wave});
}

static void begin_next_wave(World *world)
{
    const Act *act = world_act(world);
    const int repeats = world_wave_repeats(world);
    world->state.wave++;
    begin_wave(world, choose_wave(world));
    if (world->state.wave == 1 || world_act(world) != act || world_wave_repeats(world) != repeats)
        world->state.act_began = world->state.tick;
}

/* Begins the first training wave from the index `first` on. Returns false if there is none. */
static bool begin_training(World *world, int first)
{
    for (int i = first; i < world->arena->wave_count; i++) {
        if (!world->arena->waves[i].training)
            continue;
        world->state.wave = 1;
        begin_wave(world, i);
        return true;
    }
    return false;
}

void waves_begin(World *world)
{
    if (world->arena->wave_count == 0)
        world->state.waves_done = true;
    else if (!begin_training(world, 0))
        begin_next_wave(world);
}

void waves_begin_ground(World *world, int index)
{
    world->state.wave++;
    world->state.act_began = world->state.tick;
    begin_wave(world, index);
}

/* For `pace = evenly`, returns how many of a squad's `count` bodies are due when a wave has this
 * age. The division rounds up, so the first body comes as soon as the wave's `rest` is over. */
static int count_due(const Wave *wave, int count, int age)
{
    int64_t ticks = age - wave->rest;
    if (ticks <= 0 || ticks >= wave->over)
        return ticks <= 0 ? 0 : count;
    return (int)((count * ticks + wave->over - 1) / wave->over);
}

/* For `pace = in-turn`, returns the age of the wave at which one item of its `spawn` list comes. */
static int age_when_due(const Wave *wave, int item)
{
    return wave->rest + 1 +
           (wave->spawn.count > 1 && wave->over > 0
                ? item * (wave->over - 1) / (wave->spawn.count - 1)
                : 0);
}

static void queue_due_bodies(World *world, const Wave *wave, int age)
{
    for (const Squad *squad = wave->spawn.list; squad < wave->spawn.list + wave->spawn.count;
         squad++) {
        Pool *pool = &world->pools[squad->kind.index];
        int count = world_scaled_count(world, squad->count, pool->kind->boss);
        int due = 0;
        if (wave->pace == PACE_EVENLY) {
            due = count_due(wave, count, age) - count_due(wave, count, age - 1);
        } else if (age == age_when_due(wave, (int)(squad - wave->spawn.list))) {
            pool->arrivals.has_gate = false;
            due = count;
        }
        spawns_queue(pool, due);
        pool->arrivals.to_clear += world->arena->fresh_waves ? due : 0;
    }
}

/* Queues enough bodies to bring each kind in a wave's `keep` list back up to its number. */
static void top_up(World *world, const Squads *keep)
{
    for (const Squad *squad = keep->list; squad < keep->list + keep->count; squad++) {
        Pool *pool = &world->pools[squad->kind.index];
        if (pool_expected(pool) < squad->count)
            spawns_queue(pool, squad->count - pool_expected(pool));
    }
}

static void speed_up_chasers(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (int i = 0; i < pool->count; i++) {
            pool->speed[i] = fminf(pool->speed[i] * OVERTIME_SPEEDUP, MAX_SPEED);
            pool->turn[i] = fminf(pool->turn[i] * OVERTIME_TIGHTENING, 180);
        }
    }
}

static bool is_kept(const Wave *wave, int kind)
{
    for (int i = 0; i < wave->keep.count; i++)
        if (wave->keep.list[i].kind.index == kind)
            return true;
    return false;
}

static bool keeps_all_it_spawns(const Wave *wave)
{
    for (int i = 0; i < wave->spawn.count; i++)
        if (!is_kept(wave, wave->spawn.list[i].kind.index))
            return false;
    return true;
}

/* Whether the chasers of one pool keep a wave that replaces its kept chasers from being empty. In a
 * boss wave only the bosses do, and in any other wave the kinds that are not in its `keep` list. If
 * that list has every kind that the wave spawns, as many must be removed as the wave spawned. */
static bool holds_up(const World *world, const Wave *wave, const Pool *pool)
{
    bool kept = is_kept(wave, (int)(pool - world->pools));
    if (kept && keeps_all_it_spawns(wave))
        return pool->arrivals.to_clear > 0;
    return pool_expected(pool) > 0 && (wave_boss(world->arena, wave) ? pool->kind->boss : !kept);
}

/* Whether the chasers in a wave's `keep` list are still replaced after its `spawn` has arrived. */
static bool keeps_to_the_end(const World *world, const Wave *wave)
{
    return world->arena->fresh_waves || wave->goal != WAVE_CLEAR || arena_is_versus(world->arena);
}

static bool is_empty(const World *world, const Wave *wave)
{
    if (!keeps_to_the_end(world, wave))
        return world_is_cleared(world);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && holds_up(world, wave, pool))
            return false;
    return true;
}

/* Removes all the chasers and their shots, and cancels the chasers that were waiting to spawn. */
static void remove_enemies(World *world)
{
    world->state.spawn_warning_count = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role == ROLE_CHASER)
            bodies_dismiss(world, pool);
        for (int i = 0; pool->team && i < pool->count; i++)
            if (pool->team[i] == TEAM_ENEMY)
                body_remove(world, (Body){pool, i}, EVENT_VANISHED);
    }
    world_remove_dead(world);
}

/* Gives what the clearing of a wave earns, and announces it. */
static void reward_clearing(World *world, const Wave *wave)
{
    const Arena *arena = world->arena;
    const int allowed = wave->time > 0 ? wave->time : wave->overtime;
    world->state.has_won |= wave->victory;
    if (arena->clear_lives == 0 && arena->haste_bonus == 0 && wave->goal == WAVE_CLEAR)
        return;
    sides_give_lives(world, arena->clear_lives);
    FOR_EACH_PLAYER (player, world)
        score_haste(world, player,
                    allowed > world->state.wave_age ? allowed - world->state.wave_age : 0);
}

static void end_wave(World *world, const Wave *wave, bool won)
{
    world->state.wave_cleared = won;
    beacons_recall(world);
    if (won)
        reward_clearing(world, wave);
    else if (wave->goal != WAVE_CLEAR)
        players_emit(world, EVENT_WAVE_MISSED, 0);
    if (world->arena->fresh_waves)
        remove_enemies(world);
    goal_end(world);
    rules_report_to_all(world, (Happening){ON_WAVE_END, .cause = won ? CAUSE_CLEAR : CAUSE_CLOCK,
                                           .number = world->state.wave});
}

static void leave_training(World *world)
{
    training_forget(world);
    world->state.wave = 0;
    begin_next_wave(world);
}

void waves_skip_training(World *world)
{
    if (!world_is_training(world))
        return;
    remove_enemies(world);
    leave_training(world);
}

static void end_training_wave(World *world, bool won)
{
    players_emit(world, won ? EVENT_WAVE_CLEARED : EVENT_WAVE_MISSED, 0);
    remove_enemies(world);
    goal_end(world);
    if (!begin_training(world, world->state.wave_index + 1))
        leave_training(world);
}

/* Returns how many upgrades the end of a wave offers at random. */
static int gates_earned(const World *world, const Wave *wave)
{
    if (!world->arena->wave_offers)
        return 0;
    if (world->state.wave_cleared || wave->goal == WAVE_CLEAR)
        return GATES;
    return 2 * world->state.wave_progress >= goal_target(world) ? world->arena->missed_gates : 0;
}

static int offers_owed(const World *world)
{
    int count = 0;
    FOR_EACH_PLAYER (player, world)
        count += player->offers_owed;
    return count;
}

/* Offers upgrades after a wave has ended. If its end has earned any offer, the next wave begins
 * once no choice is open. An offer from the middle of the fight does not hold it up, because a
 * player could then run down a time limit by not choosing. */
static void leave_wave(World *world, const Wave *wave, bool rule_has_offered)
{
    const bool is_fixed = wave->offer.count > 0 && world->state.wave_cleared;
    const bool offers = is_fixed || gates_earned(world, wave) > 0;
    FOR_EACH_PLAYER (player, world)
        if (offers)
            player_earn_offer(player, is_fixed ? FIXED_OFFER : gates_earned(world, wave));
    choices_open(world);
    world->state.between_waves = (offers || rule_has_offered) && choices_are_open(world);
    if (world->state.between_waves)
        walls_change_act(world, NO_KIND);
    else
        begin_next_wave(world);
}

/* Says how a wave ends for want of chasers, once all of its `spawn` has arrived. A player who has
 * killed all that there was to kill has met a goal of kills, whatever its target. */
static Outcome outcome_without_chasers(const World *world, const Wave *wave)
{
    switch (wave->goal) {
    case WAVE_CLEAR:
        return is_empty(world, wave) ? OUTCOME_WON : OUTCOME_PLAYING;
    case WAVE_KILLS:
    case WAVE_LOOP:
        if (keeps_all_it_spawns(wave) || !is_empty(world, wave))
            return OUTCOME_PLAYING;
        return wave->goal == WAVE_KILLS ? OUTCOME_WON : OUTCOME_LOST;
    case WAVE_BREAKS:
    case WAVE_WRECKS:
        return wave->spawn.count > 0 && world_is_cleared(world) ? OUTCOME_LOST : OUTCOME_PLAYING;
    case WAVE_GATES:
    case WAVE_ESCORT:
        break;
    }
    return OUTCOME_PLAYING;
}

static bool is_still_spawning(const World *world, const Wave *wave)
{
    return world->state.wave_age <= wave->rest || world->state.wave_age < wave->rest + wave->over;
}

/* Says whether a wave is cleared, is missed, or goes on. */
static Outcome outcome_of_wave(const World *world, const Wave *wave)
{
    const WorldState *state = &world->state;
    const bool has_clock = wave->time > 0 && !world_is_in_last_wave(world);
    if (state->wave_is_won ||
        (wave->goal != WAVE_CLEAR && state->wave_progress >= goal_target(world)))
        return OUTCOME_WON;
    /* Where there is a clock it must be outlasted, so that losing the ally is no way out. */
    if (!has_clock && goal_has_lost_escort(world))
        return OUTCOME_LOST;
    if (is_still_spawning(world, wave))
        return OUTCOME_PLAYING;
    Outcome outcome = outcome_without_chasers(world, wave);
    bool is_late = has_clock && state->wave_age >= wave->time;
    return outcome == OUTCOME_PLAYING && is_late ? OUTCOME_LOST : outcome;
}

bool wave_is_cleared(const World *world)
{
    return outcome_of_wave(world, world_wave(world)) == OUTCOME_WON;
}

void waves_advance(World *world)
{
    WorldState *state = &world->state;
    const Wave *wave = world_wave(world);
    if (!wave || state->ai_off || state->waves_done)
        return;
    if (state->between_waves) {
        if (!choices_are_open(world) && state->verdict == OUTCOME_PLAYING)
            begin_next_wave(world);
        return;
    }
    if (wave->rest_until_kill && state->wave_age < wave->rest &&
        world_kills(world) > state->kills_before_wave)
        state->wave_age = wave->rest;
    queue_due_bodies(world, wave, ++state->wave_age);
    if (is_still_spawning(world, wave) || keeps_to_the_end(world, wave))
        top_up(world, &wave->keep);
    if (world_is_in_overtime(world) && state->wave_age % TICKS_PER_SECOND == 0)
        speed_up_chasers(world);
    if (arena_is_versus(world->arena))
        return;
    goal_advance(world);
    Outcome outcome = outcome_of_wave(world, wave);
    if (outcome == OUTCOME_PLAYING || arena_is_challenge(world->arena))
        return;
    if (wave->training) {
        end_training_wave(world, outcome == OUTCOME_WON);
        return;
    }
    int owed_before = offers_owed(world);
    end_wave(world, wave, outcome == OUTCOME_WON);
    state->waves_done = world_is_in_last_wave(world);
    if (!state->waves_done)
        leave_wave(world, wave, offers_owed(world) > owed_before);
    else if (outcome == OUTCOME_LOST)
        state->verdict = OUTCOME_LOST;
}
