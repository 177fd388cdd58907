#include "audio/listener.h"

#include "audio/gunfire.h"
#include "audio/peril.h"
#include "base/clamp.h"
#include "base/problem.h"

enum {
    TICKS_BETWEEN_REPEATS = 5,
    TICKS_BETWEEN_NEAR_MISSES = 15,
    TICKS_BETWEEN_GROANS = TICKS_PER_SECOND / 2,
    CHAIN_TICKS = 90,   /* a wreck within this of the last goes on with its chain */
    MAX_COMMON_CUES = 6 /* in a tick, so that there is room for the rare */
};

/* In ticks. A sound wearies only if it comes more often than the first. */
enum {
    WEARINESS_OF_A_CUE = 8,
    MOST_WEARINESS = 40
};

static const float MOST_SOFTENING = 0.55f;
static const float WIDEST_PAN = 0.7f;

static MusicId theme_for(const World *world)
{
    static const MusicId ACTS[] = {MUSIC_FIRST_ACT, MUSIC_SECOND_ACT, MUSIC_THIRD_ACT};
    const Act *act = world_act(world);
    if (!world->arena->music)
        return MUSIC_NONE;
    if (world_has_boss(world))
        return MUSIC_BOSS;
    if (arena_has_crowd(world->arena))
        return MUSIC_CROWD;
    return act ? ACTS[(act - world->arena->acts) % COUNT_OF(ACTS)] : MUSIC_GENERAL;
}

static float pan_of(const World *world, float x)
{
    return WIDEST_PAN * clamp(2 * x / world->arena->width - 1, -1, 1);
}

/* Adds the cue unless it is resting, and then rests it. Returns whether it did. */
static bool add_cue(SoundReport *report, Cue cue, int *rest, int ticks)
{
    if (*rest > 0 || report->cue_count == MAX_CUES)
        return false;
    *rest = ticks;
    report->cues[report->cue_count++] = cue;
    return true;
}

static void hear_shot(Listener *listener, const World *world, Event event, SoundReport *report)
{
    int *rest = &listener->weapon_rests[event.kind];
    if (*rest > 0)
        return;
    Cue cue = gunfire_cue(&world->arena->kinds[event.kind], (Team)event.value,
                          listener->shots[event.kind]++);
    cue.pan = pan_of(world, event.at.x);
    add_cue(report, cue, rest, TICKS_BETWEEN_REPEATS);
}

static int rank_of(Listener *listener, const World *world, Event event)
{
    switch (event.type) {
    case EVENT_OVERSHOOT:
        return world->state.player.multiplier - 1;
    case EVENT_WRECKED:
        return listener->chain;
    case EVENT_LOOPED:
        return arena_haul_rank(world->arena, event.value);
    case EVENT_DIED:
        return random_below(&listener->random, TRIAD);
    default:
        return 0;
    }
}

/* These say how the player is doing, and are heard however much else goes on. */
static bool always_counts(EventType type)
{
    return !event_is_common(type) || type == EVENT_OVERSHOOT || type == EVENT_WRECKED;
}

static void hear_event(Listener *listener, const World *world, Event event, SoundReport *report)
{
    Cue cue = {(Sound)event.type, pan_of(world, event.at.x),
               .rank = rank_of(listener, world, event)};
    int *weariness = &listener->weariness[event.type];
    cue.softening = MOST_SOFTENING * (float)*weariness / (MOST_WEARINESS + WEARINESS_OF_A_CUE);
    if (!add_cue(report, cue, &listener->rests[event.type], TICKS_BETWEEN_REPEATS))
        return;
    if (!always_counts(event.type) && *weariness <= MOST_WEARINESS)
        *weariness += WEARINESS_OF_A_CUE;
    if (event.type == EVENT_WRECKED) {
        listener->chain++;
        listener->chain_time = CHAIN_TICKS;
    }
    if (event.type == EVENT_OVERSHOOT || event.type == EVENT_SPUN)
        add_cue(report, (Cue){SOUND_NEAR_MISS, cue.pan / 2, sa_direction(event.heading).x},
                &listener->rests[SOUND_NEAR_MISS], TICKS_BETWEEN_NEAR_MISSES);
}

static void hear_events(Listener *listener, const World *world, SoundReport *report)
{
    for (int i = 0; i < world->events.count; i++) {
        Event event = world->events.list[i];
        if (report->cue_count >= MAX_COMMON_CUES && !always_counts(event.type))
            continue;
        if (event.type == EVENT_FIRED)
            hear_shot(listener, world, event, report);
        else
            hear_event(listener, world, event, report);
    }
}

/* A kind with a voice is heard about once a second, from one of its bodies. */
static void hear_voices(Listener *listener, const World *world, SoundReport *report)
{
    Random *random = &listener->random;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->voice != VOICE_GROAN || pool->count == 0 ||
            random_below(random, TICKS_PER_SECOND) != 0)
            continue;
        Cue cue = {SOUND_GROAN, pan_of(world, pool->x[random_below(random, pool->count)])};
        cue.rank = random_below(random, TRIAD + 1);
        add_cue(report, cue, &listener->rests[SOUND_GROAN], TICKS_BETWEEN_GROANS);
    }
}

static void count_down(int *ticks, int count)
{
    for (int i = 0; i < count; i++)
        ticks[i] -= ticks[i] > 0;
}

SoundReport listener_hear(Listener *listener, const World *world)
{
    const WorldState *state = &world->state;
    SoundReport report = {.is_tick = true};
    count_down(listener->rests, SOUND_COUNT);
    count_down(listener->weariness, SOUND_COUNT);
    count_down(listener->weapon_rests, MAX_KINDS);
    count_down(&listener->chain_time, 1);
    if (listener->chain_time == 0)
        listener->chain = 0;

    bool has_boss = world_has_boss(world);
    bool is_new_game = state->tick == 1 && listener->last_tick != 1;
    if (has_boss && (!listener->had_boss || is_new_game))
        add_cue(&report, (Cue){SOUND_BOSS_ARRIVES}, &listener->rests[SOUND_BOSS_ARRIVES],
                TICKS_PER_SECOND);
    listener->had_boss = has_boss;
    listener->last_tick = state->tick;

    hear_events(listener, world, &report);
    if (!state->ai_off && state->outcome == OUTCOME_PLAYING) {
        hear_voices(listener, world, &report);
        report.pursuit = peril_pursuit(world);
    }
    report.mood = (Mood){theme_for(world), state->seed, peril_danger(world),
                         state->choice.count > 0, state->outcome};
    return report;
}
