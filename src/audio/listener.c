#include "audio/listener.h"

#include "base/clamp.h"
#include "base/problem.h"
#include "sim/edges.h"

static const float DANGER_OF_A_WAVE = 0.025f, MOST_WAVES = 12;
static const float DANGER_OF_THE_LAST_LIFE = 0.15f, DANGER_OF_A_BOSS = 0.4f;
static const float DANGER_OF_COUNTLESS_ENEMIES = 0.55f, ENEMIES_FOR_HALF_OF_THAT = 12;

enum {
    MAX_HEARD_SINGLY = 200
};

static const float EARSHOT = 420; /* in pixels */

/* In pixels a tick: the speed from which a hunter is heard in full, and the most that is told. */
static const float CLEARLY_CLOSING = 0.8f, FASTEST_CLOSING = 6;

static const float WIDEST_ENGINE_PAN = 0.9f;

static float danger_in(const World *world)
{
    float danger = DANGER_OF_A_WAVE * fminf((float)world->state.wave, MOST_WAVES);
    danger += world_player(world)->lives == 1 ? DANGER_OF_THE_LAST_LIFE : 0;
    danger += world_has_boss(world) ? DANGER_OF_A_BOSS : 0;
    float enemies = 0;
    FOR_EACH_POOL (pool, world)
        enemies += pool->kind->touch == TOUCH_HURT ? (float)pool->count : 0;
    danger += DANGER_OF_COUNTLESS_ENEMIES * enemies / (enemies + ENEMIES_FOR_HALF_OF_THAT);
    return fminf(1, danger);
}

static Pursuit pursuit_by(const World *world, const Pool *pool, int index)
{
    const Pool *ship = world_ship(world);
    sa_vec2 offset = edges_offset(world->arena, pool->kind->edges, pool_position(ship, 0),
                                  pool_position(pool, index));
    float nearness = 1 - sa_length(offset) / EARSHOT;
    if (nearness <= 0)
        return (Pursuit){0};
    sa_vec2 way = sa_normalize(offset);
    sa_vec2 motion =
        sa_vec(pool->step_x[index] - ship->step_x[0], pool->step_y[index] - ship->step_y[0]);
    float closing = -sa_dot(motion, way);
    /* It is half heard abeam, and not at all within 60 degrees of the nose. */
    float behind = clamp(0.5f - sa_dot(way, sa_direction(ship->heading[0])), 0, 1);
    return (Pursuit){nearness * behind * clamp(closing / CLEARLY_CLOSING, 0, 1),
                     clamp(closing / FASTEST_CLOSING, 0, 1), WIDEST_ENGINE_PAN * way.x};
}

static Pursuit worst_pursuit(const World *world)
{
    Pursuit worst = {0};
    if (!arena_has_ship(world->arena))
        return worst;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (kind->role != ROLE_CHASER || !kind_hunts(kind) || kind->touch != TOUCH_HURT ||
            (pool->count > MAX_HEARD_SINGLY && !pool->spun))
            continue;
        int stride = 1 + (pool->count - 1) / MAX_HEARD_SINGLY;
        for (int i = 0; i < pool->count; i += stride) {
            if (pool->spun && pool->spun[i] > 0)
                continue;
            Pursuit pursuit = pursuit_by(world, pool, i);
            worst = pursuit.presence > worst.presence ? pursuit : worst;
        }
    }
    return worst;
}

enum {
    TICKS_BETWEEN_REPEATS = 5,
    TICKS_BETWEEN_NEAR_MISSES = 15,
    TICKS_BETWEEN_GROANS = TICKS_PER_SECOND / 2,
    CHAIN_TICKS = 90,   /* a wreck within this of the last goes on with its chain */
    MAX_COMMON_CUES = 6 /* in a tick, so that there is room for the rare */
};

/* In ticks. A sound wearies only if it comes more often than the first. */
enum {
    FATIGUE_PER_CUE = 8,
    MAX_FATIGUE = 40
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
static bool add_cue(SoundReport *report, Cue cue, int *cooldown, int ticks)
{
    if (*cooldown > 0 || report->cue_count == MAX_CUES)
        return false;
    *cooldown = ticks;
    report->cues[report->cue_count++] = cue;
    return true;
}

static void hear_shot(Listener *listener, const World *world, Event event, SoundReport *report)
{
    int *cooldown = &listener->weapon_cooldowns[event.kind];
    if (*cooldown > 0)
        return;
    Cue cue = gunfire_cue(&world->arena->kinds[event.kind], (Team)event.value,
                          listener->shots[event.kind]++);
    cue.pan = pan_of(world, event.at.x);
    add_cue(report, cue, cooldown, TICKS_BETWEEN_REPEATS);
}

static int rank_of(Listener *listener, const World *world, Event event)
{
    switch (event.type) {
    case EVENT_OVERSHOOT:
        return world_player(world)->multiplier - 1;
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
static bool is_always_heard(EventType type)
{
    return !event_is_common(type) || type == EVENT_OVERSHOOT || type == EVENT_WRECKED;
}

static void hear_event(Listener *listener, const World *world, Event event, SoundReport *report)
{
    Cue cue = {(Sound)event.type, pan_of(world, event.at.x),
               .rank = rank_of(listener, world, event)};
    int *fatigue = &listener->fatigue[event.type];
    cue.softening = MOST_SOFTENING * (float)*fatigue / (MAX_FATIGUE + FATIGUE_PER_CUE);
    if (!add_cue(report, cue, &listener->cooldowns[event.type], TICKS_BETWEEN_REPEATS))
        return;
    if (!is_always_heard(event.type) && *fatigue <= MAX_FATIGUE)
        *fatigue += FATIGUE_PER_CUE;
    if (event.type == EVENT_WRECKED) {
        listener->chain++;
        listener->chain_time = CHAIN_TICKS;
    }
    if (event.type == EVENT_OVERSHOOT || event.type == EVENT_SPUN)
        add_cue(report, (Cue){SOUND_NEAR_MISS, cue.pan / 2, sa_direction(event.heading).x},
                &listener->cooldowns[SOUND_NEAR_MISS], TICKS_BETWEEN_NEAR_MISSES);
}

static void hear_events(Listener *listener, const World *world, SoundReport *report)
{
    for (int i = 0; i < world->events.count; i++) {
        Event event = world->events.list[i];
        if (report->cue_count >= MAX_COMMON_CUES && !is_always_heard(event.type))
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
        add_cue(report, cue, &listener->cooldowns[SOUND_GROAN], TICKS_BETWEEN_GROANS);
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
    const Player *player = world_player(world);
    SoundReport report = {.is_tick = true};
    count_down(listener->cooldowns, SOUND_COUNT);
    count_down(listener->fatigue, SOUND_COUNT);
    count_down(listener->weapon_cooldowns, MAX_KINDS);
    count_down(&listener->chain_time, 1);
    if (listener->chain_time == 0)
        listener->chain = 0;

    bool has_boss = world_has_boss(world);
    bool is_new_game = state->tick == 1 && listener->last_tick != 1;
    if (has_boss && (!listener->had_boss || is_new_game))
        add_cue(&report, (Cue){SOUND_BOSS_ARRIVES}, &listener->cooldowns[SOUND_BOSS_ARRIVES],
                TICKS_PER_SECOND);
    listener->had_boss = has_boss;
    listener->last_tick = state->tick;

    hear_events(listener, world, &report);
    if (!state->ai_off && state->outcome == OUTCOME_PLAYING) {
        hear_voices(listener, world, &report);
        report.pursuit = worst_pursuit(world);
    }
    report.mood = (Mood){theme_for(world), state->seed, danger_in(world), player->choice.count > 0,
                         state->outcome};
    return report;
}
