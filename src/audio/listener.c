#include "audio/listener.h"

#include "base/clamp.h"
#include "base/problem.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/versus.h"

static const float DANGER_OF_A_WAVE = 0.025f, MOST_WAVES = 12;
static const float DANGER_OF_THE_LAST_LIFE = 0.15f, DANGER_OF_A_BOSS = 0.4f;
static const float DANGER_OF_COUNTLESS_ENEMIES = 0.55f, ENEMIES_FOR_HALF_OF_THAT = 12;

enum {
    MAX_HEARD_SINGLY = 200
};

static const float EARSHOT = 420; /* A hunter is heard within this many pixels. */

/* Closing speeds, in pixels a tick. A hunter's engine has its full loudness from CLEARLY_CLOSING,
 * and its full brightness from FASTEST_CLOSING. */
static const float CLEARLY_CLOSING = 0.8f, FASTEST_CLOSING = 6;

static const float WIDEST_ENGINE_PAN = 0.9f, HARMLESS_ENGINE_GAIN = 0.5f;

/* In a lesson that has no weapons and nothing harmful, a note sounds each time that the ship's
 * heading passes a multiple of this angle. */
static const float DEGREES_BETWEEN_TURN_NOTES = 15;

/* Returns whether the arena is a lesson without weapons or harm. Such a lesson has no events, so we
 * play the sounds of its movement instead. */
static bool is_quiet_lesson(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_SHOT)
            return false;
    return arena->lesson[0] && !arena_can_hurt(arena);
}

/* Returns the danger that the music follows, from 0 to 1. It grows with later waves, the last life,
 * a boss, and the number of enemies that can hurt. */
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

/* A hunter is heard as the ship that it hunts would hear it. */
static Pursuit pursuit_by(const World *world, const Pool *pool, int index)
{
    const Pool *ship = world_ship(world);
    const int hunted = player_hunted_by(world, pool, index)->body;
    sa_vec2 offset = edges_offset(world->arena, pool->kind->edges, pool_position(ship, hunted),
                                  pool_position(pool, index));
    float nearness = 1 - sa_length(offset) / EARSHOT;
    if (nearness <= 0)
        return (Pursuit){0};
    sa_vec2 way = sa_normalize(offset);
    sa_vec2 motion = sa_vec(pool->step_x[index] - ship->step_x[hunted],
                            pool->step_y[index] - ship->step_y[hunted]);
    float closing = -sa_dot(motion, way);
    /* This is 1 behind the ship, 0.5 at its side, and 0 within 60 degrees of its nose. */
    float behind = clamp(0.5f - sa_dot(way, sa_direction(ship->heading[hunted])), 0, 1);
    /* The player needs no warning of a harmless hunter, so it is equally loud on every side. */
    if (pool->kind->touch != TOUCH_HURT)
        behind = HARMLESS_ENGINE_GAIN;
    return (Pursuit){nearness * behind * clamp(closing / CLEARLY_CLOSING, 0, 1),
                     clamp(closing / FASTEST_CLOSING, 0, 1), WIDEST_ENGINE_PAN * way.x};
}

/* Finds the hunter whose engine is loudest. A kind with more than MAX_HEARD_SINGLY bodies is a
 * crowd, and is left out. If such a kind can spin out, we check an even sample of its bodies. */
static Pursuit worst_pursuit(const World *world)
{
    Pursuit worst = {0};
    if (!arena_has_ship(world->arena))
        return worst;
    bool hears_harmless = is_quiet_lesson(world->arena);
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (kind->role != ROLE_CHASER || !kind_hunts(kind) ||
            (kind->touch != TOUCH_HURT && !hears_harmless) ||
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
    TICKS_BETWEEN_TURN_NOTES = 9, /* This keeps a fast turn from being much louder. */
    TICKS_BETWEEN_BUMPS = 15,
    TICKS_BETWEEN_BORDER_TICKS = 12,
    TICKS_BETWEEN_GROANS = TICKS_PER_SECOND / 2,
    CHAIN_TICKS = 90, /* A wreck within this many ticks of the last one continues its chain. */
    /* Common events start no more sounds once a tick has this many, which leaves room for rare
     * ones. */
    MAX_COMMON_CUES = 6
};

/* Fatigue falls by 1 in each tick. So an effect grows softer only if it repeats within
 * FATIGUE_PER_CUE ticks. */
enum {
    FATIGUE_PER_CUE = 8,
    MAX_FATIGUE = 40
};

static const float MOST_SOFTENING = 0.55f, GAIN_OF_A_MINOR_LINK = 0.45f;
static const float WIDEST_PAN = 0.7f;

static MusicId theme_for(const World *world)
{
    static const MusicId ACTS[] = {MUSIC_FIRST_ACT, MUSIC_SECOND_ACT, MUSIC_THIRD_ACT};
    const Act *act = world_act(world);
    if (!world->arena->music.is_automatic)
        return world->arena->music.theme;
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

/* Adds a cue and starts its cooldown, unless the cooldown is still running or the report is full.
 * Returns whether it added the cue. */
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
    int *cooldown = &listener->kind_cooldowns[event.kind];
    if (*cooldown > 0)
        return;
    Cue cue = gunfire_cue(&world->arena->kinds[event.kind], (Team)event.value,
                          listener->shots[event.kind]++);
    cue.pan = pan_of(world, event.at.x);
    cue.kind = event.kind;
    add_cue(report, cue, cooldown, TICKS_BETWEEN_REPEATS);
}

/* Returns the number that sets the pitch of an event's cue. */
static int rank_of(Listener *listener, const World *world, Event event)
{
    switch (event.type) {
    case EVENT_OVERSHOOT:
        return world->state.players[event.player].multiplier - 1;
    case EVENT_WRECKED:
        return listener->chain;
    case EVENT_LOOPED:
        return arena_haul_rank(world->arena, event.value);
    case EVENT_CHECKPOINT:
        /* The gates of a goal climb one octave, from the first to the last. */
        return goal_of(world) == WAVE_GATES ? DEGREES * event.value / goal_target(world) : 0;
    case EVENT_ROUND_OVER:
        return event.player == NO_PLAYER ? 0 : event.player; /* Each ship has its own fanfare. */
    case EVENT_DIED:
        return random_below(&listener->random, TRIAD);
    default:
        return 0;
    }
}

static Sound sound_of(const World *world, Event event)
{
    if (event.type == EVENT_CHECKPOINT && goal_of(world) == WAVE_GATES)
        return SOUND_GOAL_GATE;
    if (event.type == EVENT_UPGRADED && upgrade_is_set_bonus(&world->arena->upgrades[event.value]))
        return SOUND_SET_BONUS;
    return (Sound)event.type;
}

/* Returns whether an event is the wreck of one body of a flock that cannot spin out. A hunter can
 * plough through hundreds of those. */
static bool is_wreck_in_flock(const World *world, Event event)
{
    const Kind *kind = &world->arena->kinds[event.kind];
    return event.type == EVENT_WRECKED && kind_pours(kind) && kind->spin_out == 0;
}

/* Returns whether an event is one of the small ones that long chains are made of. */
static bool is_minor_link(const World *world, Event event)
{
    const int largest_blast = 50; /* pixels */
    return is_wreck_in_flock(world, event) ||
           (event.type == EVENT_BLAST && event.value <= largest_blast);
}

/* Returns whether an event tells the player how they are doing. Such events are never softened or
 * left out for common ones. */
static bool is_always_heard(const World *world, Event event)
{
    return !event_is_common(event.type) || event.type == EVENT_OVERSHOOT ||
           (event.type == EVENT_WRECKED && !is_wreck_in_flock(world, event));
}

/* Returns whether the event plays a file that its kind names with the `sound` key. */
static bool plays_own_sound(const World *world, Event event)
{
    if (event.type == EVENT_PICKED_UP)
        return world->arena->kinds[event.kind].sound.name[0];
    if (event.type != EVENT_DIED && event.type != EVENT_BOSS_DIED)
        return false;
    const Kind *kind = &world->arena->kinds[event.kind];
    return kind->role == ROLE_CHASER && kind->sound.name[0];
}

static void hear_event(Listener *listener, const World *world, Event event, SoundReport *report)
{
    Cue cue = {sound_of(world, event), pan_of(world, event.at.x),
               .rank = rank_of(listener, world, event)};
    int *fatigue = &listener->fatigue[cue.sound];
    if (!is_always_heard(world, event))
        cue.softening = MOST_SOFTENING * (float)*fatigue / (MAX_FATIGUE + FATIGUE_PER_CUE);
    int *cooldown = &listener->cooldowns[cue.sound];
    if (plays_own_sound(world, event)) {
        cue.kind = event.kind;
        cooldown = &listener->kind_cooldowns[event.kind];
    }
    if (is_minor_link(world, event))
        cue.softening = 1 - (1 - cue.softening) * GAIN_OF_A_MINOR_LINK;
    if (!add_cue(report, cue, cooldown, TICKS_BETWEEN_REPEATS))
        return;
    if (!is_always_heard(world, event) && *fatigue <= MAX_FATIGUE)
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
        if (report->cue_count >= MAX_COMMON_CUES && !is_always_heard(world, event))
            continue;
        if (event.type == EVENT_FIRED)
            hear_shot(listener, world, event, report);
        else
            hear_event(listener, world, event, report);
    }
}

/* Adds a tick as each of the last seconds of a wave with a goal begins. Each is a note higher. */
static void hear_clock(Listener *listener, const World *world, SoundReport *report)
{
    const int counted = 5;
    const Wave *wave = world_wave(world);
    int second = 0;
    if (goal_of(world) != WAVE_CLEAR && wave->time > 0 && !world_is_in_last_wave(world))
        second = (wave->time - world->state.wave_age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (second > 0 && second <= counted && second != listener->last_second)
        add_cue(report, (Cue){SOUND_CLOCK, .rank = counted - second},
                &listener->cooldowns[SOUND_CLOCK], TICKS_BETWEEN_REPEATS);
    listener->last_second = second;
}

/* Adds quick ticks, which climb, while a ship is outside the closing border. */
static void hear_border(Listener *listener, const World *world, SoundReport *report)
{
    FOR_EACH_PLAYER (player, world)
        if (player->ticks_outside > 0 && world->state.match.phase == ROUND_FIGHTING)
            add_cue(
                report,
                (Cue){SOUND_CLOCK, pan_of(world, ship_position(world, player).x),
                      .rank = DEGREES * player->ticks_outside / (world->arena->outside_time + 1)},
                &listener->cooldowns[SOUND_CLOCK], TICKS_BETWEEN_BORDER_TICKS);
}

/* Adds the groans of the kinds that have a `voice`. Each such kind groans about once a second, from
 * the place of one of its bodies. */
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

/* Returns whether the border has changed the ship's move, or a follower is touching the ship. */
static bool ship_is_bumping(const World *world)
{
    const float slack = 0.5f; /* the margin of both tests, in pixels */
    const Pool *ship = world_ship(world);
    sa_vec2 position = pool_position(ship, world->shown_player);
    if (sa_distance(
            sa_add(pool_start(ship, world->shown_player), pool_step(ship, world->shown_player)),
            position) > slack)
        return true;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->touch != TOUCH_STOP)
            continue;
        for (int i = 0; i < pool->count && i < MAX_HEARD_SINGLY; i++)
            if (sa_distance(pool_position(pool, i), position) <
                pool_radius(pool, i) + pool_radius(ship, world->shown_player) + slack)
                return true;
    }
    return false;
}

/* Returns the note for a heading: 0 when it points down the screen, and 12 when it points up. */
static int turn_note(float heading)
{
    return (int)(fabsf(sa_arc(180, heading)) / DEGREES_BETWEEN_TURN_NOTES);
}

/* Adds the sounds of the ship's turns and bumps, for a lesson in which nothing else happens. */
static void hear_movement(Listener *listener, const World *world, SoundReport *report)
{
    const Pool *ship = world_ship(world);
    float pan = pan_of(world, ship->x[world->shown_player]);
    int note = turn_note(ship->heading[world->shown_player]);
    if (note != turn_note(ship->from_heading[world->shown_player]))
        add_cue(report, (Cue){SOUND_TURN, pan, .rank = note}, &listener->cooldowns[SOUND_TURN],
                TICKS_BETWEEN_TURN_NOTES);
    bool is_bumping = ship_is_bumping(world);
    if (is_bumping && !listener->was_bumping)
        add_cue(report, (Cue){SOUND_BUMP, pan}, &listener->cooldowns[SOUND_BUMP],
                TICKS_BETWEEN_BUMPS);
    listener->was_bumping = is_bumping;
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
    count_down(listener->cooldowns, SOUND_COUNT);
    count_down(listener->fatigue, SOUND_COUNT);
    count_down(listener->kind_cooldowns, MAX_KINDS);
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
    if (is_quiet_lesson(world->arena) && arena_has_ship(world->arena))
        hear_movement(listener, world, &report);
    if (!state->ai_off && state->outcome == OUTCOME_PLAYING) {
        hear_clock(listener, world, &report);
        hear_border(listener, world, &report);
        hear_voices(listener, world, &report);
        report.pursuit = worst_pursuit(world);
    }
    report.mood = (Mood){theme_for(world), state->seed, danger_in(world), state->between_waves,
                         state->outcome};
    return report;
}
