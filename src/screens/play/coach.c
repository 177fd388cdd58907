#include "screens/play/coach.h"

#include <stdlib.h>

#include "base/strings.h"
#include "screens/play/training.h"
#include "screens/unlocks.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/habits.h"
#include "sim/loops.h"

enum {
    TICKS_TO_LEARN = 25,
    MAX_TICKS_SHOWN = 5 * TICKS_PER_SECOND
};

static const struct {
    Command command, other;
    const char *prompt;
} STEPS[] = {
    {COMMAND_THRUST, COMMAND_THRUST, "Hold %s to fly"},
    {COMMAND_LEFT, COMMAND_RIGHT, "Turn with %s and %s: tap to aim, hold to swing round"},
    {COMMAND_FIRE, COMMAND_FIRE, "Hold %s to fire"},
};

static void keys_tick(Coach *coach, const World *world)
{
    if (coach->step == COUNT_OF(STEPS))
        return;
    unsigned wanted = 1u << STEPS[coach->step].command | 1u << STEPS[coach->step].other;
    if (STEPS[coach->step].command == COMMAND_LEFT)
        wanted |= 1u << ACTION_STICK;
    coach->practice += (world_player(world)->held & wanted) != 0;
    if (coach->practice == TICKS_TO_LEARN || ++coach->ticks_shown == MAX_TICKS_SHOWN)
        *coach = (Coach){coach->step + 1};
}

static void write_about_keys(char text[TEXT_SIZE], const Coach *coach, const Devices *devices,
                             const World *world)
{
    if (!world->arena->coach || world->state.wave > 1 || world->state.outcome != OUTCOME_PLAYING ||
        devices->is_seated)
        return;
    if (coach->step < COUNT_OF(STEPS) && devices->touch.in_use)
        str_copy(text, TEXT_SIZE, "One thumb flies, and the other fires");
    else if (coach->step < COUNT_OF(STEPS))
        str_append(text, TEXT_SIZE, STEPS[coach->step].prompt,
                   devices_key_name(devices, STEPS[coach->step].command).text,
                   devices_key_name(devices, STEPS[coach->step].other).text);
    else if (world->arena->overshoot > 0 && world_player(world)->multiplier == 1)
        str_copy(text, TEXT_SIZE, "Make one miss you narrowly, and your multiplier rises");
}

enum {
    TICKS_OF_A_BREAK = 45,
    TICKS_OF_PRAISE = 150,
    TICKS_OF_ADVICE = 270,
    /* In an arena without training waves, the tips stop after this wave, and a loop shows that the
     * player has learned the move if it is wide and takes this many. */
    LAST_WAVE_TAUGHT = 3,
    KILLS_OF_A_LESSON = 3
};

/* Time slows only for a hunter within this many pixels. From further off, it could still veer away.
 */
static const float SLOWED_WITHIN = 160;
static const float MOST_SLOWING = 0.72f, EASING = 0.2f;
/* A spin-out shows that the player has learned to dodge only if time was slowed by more than this
 * share. Otherwise it was luck. */
static const float SLOWING_OF_A_LESSON = 0.01f;
/* A hunter is coming at the ship if its heading is within this many degrees of the ship's
 * bearing. */
static const float ON_TARGET = 30;

static bool teaches_moves(const World *world)
{
    return world->arena->coach && world->has_spin_outs;
}

static bool has_training(const Arena *arena)
{
    for (int i = 0; i < arena->wave_count; i++)
        if (arena->waves[i].training)
            return true;
    return false;
}

/* Returns the move that is being taught, as WAVE_BREAKS or WAVE_LOOP. A training wave may have
 * another goal, which gets only the general tips. With WAVE_CLEAR there are no tips. */
static WaveGoal lesson_of(const Session *session)
{
    const World *world = session->run->world;
    if (world->state.outcome != OUTCOME_PLAYING || !run_is_played_by_hand(session->run) ||
        session->is_batch)
        return WAVE_CLEAR;
    if (has_training(world->arena))
        return world_is_training(world) ? goal_of(world) : WAVE_CLEAR;
    int learned = unlocks_progress(session).learned;
    if (world->state.wave > LAST_WAVE_TAUGHT || world_player(world)->choice.count > 0 ||
        learned >= LEARNED_LOOP)
        return WAVE_CLEAR;
    return learned < LEARNED_BREAK ? WAVE_BREAKS : WAVE_LOOP;
}

bool coach_has_newcomer(const Session *session)
{
    const World *world = session->run->world;
    if (!teaches_moves(world) || world->state.tick > 0)
        return false;
    return has_training(world->arena) ? !training_is_to_be_skipped(session)
                                      : unlocks_progress(session).learned == LEARNED_NOTHING;
}

static bool hunter_is_closing(const World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 way = edges_offset(world->arena, pool->kind->edges, pool_position(pool, i),
                                       shown_ship_position(world));
            if (!pool_is_spun(pool, i) && sa_length(way) < SLOWED_WITHIN &&
                fabsf(sa_arc(pool->heading[i], sa_heading(way))) < ON_TARGET)
                return true;
        }
    }
    return false;
}

static bool has_flock(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && !pool->spun && pool->count > 1)
            return true;
    return false;
}

/* Returns the latest tick's first event of a type, or NULL. */
static const Event *event_of(const World *world, EventType type)
{
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == type)
            return &world->events.list[i];
    return NULL;
}

static bool is_being_read(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->count > 0 && pool->kind->patience > 0 &&
            habits_age(world_player(world)) >= pool->kind->patience)
            return true;
    return false;
}

/* Whether the ship has turned one way for so long that no hunter will spin out by missing it. */
static bool is_circling(const World *world)
{
    int limit = world->arena->fresh_turn;
    return limit > 0 && abs(world_player(world)->circling.ticks) > limit;
}

/* Returns the tip that suits how things stand, when nothing has just happened. */
static Tip standing_tip(const World *world, WaveGoal lesson)
{
    bool is_slow =
        pool_step_length(world_ship(world), world->shown_player) < world->arena->dodge_speed;
    if (is_slow && (lesson == WAVE_BREAKS || world_is_training(world)))
        return TIP_FLY;
    if (lesson == WAVE_BREAKS && is_circling(world))
        return TIP_CIRCLING;
    if (lesson == WAVE_BREAKS && hunter_is_closing(world))
        return TIP_BREAK;
    if (is_being_read(world))
        return TIP_READ;
    if (lesson == WAVE_BREAKS)
        return TIP_WAIT;
    return lesson == WAVE_LOOP && has_flock(world) ? TIP_LOOP : TIP_NONE;
}

/* Judges the loop that has just closed. Returns TIP_LOOPED if it is good enough. */
static Tip judge_loop(const World *world, int kills)
{
    if (loop_area(&world_player(world)->loop) < wide_loop_area(world->arena))
        return TIP_NARROW;
    if (kills >= (world_is_training(world) ? goal_target(world) : KILLS_OF_A_LESSON))
        return TIP_LOOPED;
    return kills > 0 ? TIP_TOO_FEW : TIP_EMPTY;
}

/* Judges the spin-out that has just happened. Returns TIP_SPUN if the player meant it. */
static Tip judge_spin_out(const Coach *coach, const World *world)
{
    if (world_is_training(world))
        return world->state.wave_progress > coach->breaks ? TIP_SPUN : TIP_NOT_TURNING;
    return coach->slowing > SLOWING_OF_A_LESSON ? TIP_SPUN : TIP_NONE;
}

/* Returns the tip that answers what happened in the latest tick, or TIP_NONE. */
static Tip reaction(Coach *coach, const World *world, WaveGoal lesson)
{
    const Event *loop = event_of(world, EVENT_LOOPED);
    if (world_is_training(world) && event_of(world, EVENT_PLAYER_HURT))
        return TIP_HIT;
    if (lesson == WAVE_BREAKS && event_of(world, EVENT_SPUN))
        return judge_spin_out(coach, world);
    /* Praise for a wreck must not replace the reason why its spin-out did not count. */
    if (!coach->has_wrecked && coach->tip != TIP_NOT_TURNING && event_of(world, EVENT_WRECKED) &&
        (world_is_training(world) || lesson == WAVE_LOOP)) {
        coach->has_wrecked = true;
        return TIP_WRECKED;
    }
    if (lesson != WAVE_LOOP || !loop)
        return TIP_NONE;
    coach->loop_kills = loop->value;
    return judge_loop(world, loop->value);
}

static void hold_tip(Coach *coach, Tip tip)
{
    bool is_praise = tip == TIP_SPUN || tip == TIP_WRECKED || tip == TIP_LOOPED;
    coach->tip = tip;
    coach->ticks_held = tip == TIP_BREAK ? TICKS_OF_A_BREAK
                        : is_praise      ? TICKS_OF_PRAISE
                                         : TICKS_OF_ADVICE;
}

void coach_congratulate(Coach *coach)
{
    hold_tip(coach, TIP_TRAINED);
}

static void moves_tick(Coach *coach, Session *session)
{
    const World *world = session->run->world;
    const WaveGoal lesson = lesson_of(session);
    coach->ticks_held -= coach->ticks_held > 0;
    if (lesson == WAVE_CLEAR) {
        bool is_last_word = coach->tip == TIP_TRAINED || coach->tip == TIP_LOOPED;
        if (!is_last_word || coach->ticks_held == 0)
            *coach = (Coach){0};
        return;
    }
    const Tip news = reaction(coach, world, lesson);
    const Tip standing = standing_tip(world, lesson);
    /* The moment for a break cannot wait until another tip has been read. */
    if (news != TIP_NONE || (standing == TIP_BREAK && coach->tip != TIP_BREAK))
        hold_tip(coach, news != TIP_NONE ? news : TIP_BREAK);
    else if (coach->ticks_held == 0)
        coach->tip = standing;
    if (!world_is_training(world) && (news == TIP_SPUN || news == TIP_LOOPED))
        unlocks_learn(session, news == TIP_SPUN ? LEARNED_BREAK : LEARNED_LOOP);
    coach->breaks = world->state.wave_progress;
    coach->slowing += EASING * ((coach->tip == TIP_BREAK ? MOST_SLOWING : 0) - coach->slowing);
}

static void write_about_moves(char text[TEXT_SIZE], const Coach *coach, const Devices *devices)
{
    static const char *const TIPS[TIP_COUNT] = {
        [TIP_NONE] = "",
        [TIP_FLY] = "Hold %s to fly, and turn with %s and %s",
        [TIP_WAIT] = "The hunter is fast and shielded. Let it chase you.",
        [TIP_BREAK] = "Break! Hold %s and %s or %s",
        [TIP_CIRCLING] = "Circling fools nobody. Fly straight, and turn late.",
        [TIP_NOT_TURNING] = "That did not count. Turn sooner, and hold the turn.",
        [TIP_SPUN] = "A break! It missed, and spun out.",
        [TIP_WRECKED] = "A wreck! What spins out smashes what it meets.",
        [TIP_READ] = "The gunner has read your course. Change it!",
        [TIP_HIT] = "You were hit. In training, that costs nothing.",
        [TIP_LOOP] = "Fly a wide ring round the flock, and cross your own wake",
        [TIP_NARROW] = "That loop was too narrow. Turn in short taps to widen it.",
        [TIP_EMPTY] = "That loop was empty. Let them bunch, and go round them.",
        [TIP_TOO_FEW] = "Let them bunch, and go round them all.",
        [TIP_LOOPED] = "A loop! The wider and fuller, the more it pays.",
        [TIP_TRAINED] = "Training is complete. From now on, a hit costs a life."};
    static const char *const FOR_THUMBS[TIP_COUNT] = {
        [TIP_FLY] = "Push the stick with your thumb to fly",
        [TIP_BREAK] = "Break! Swing your thumb aside",
        [TIP_NARROW] = "That loop was too narrow. Swing your thumb round slowly."};
    /* Each of several ships has its own keys, which the seats show. */
    static const char *const FOR_SEATS[TIP_COUNT] = {
        [TIP_FLY] = "Fly on, and turn left and right", [TIP_BREAK] = "Break! Turn hard"};
    const char *const *special = devices->touch.in_use ? FOR_THUMBS
                                 : devices->is_seated  ? FOR_SEATS
                                                       : TIPS;
    if (coach->tip == TIP_TOO_FEW)
        str_append(text, TEXT_SIZE, "Too few: only %d. ", coach->loop_kills);
    str_append(text, TEXT_SIZE, special[coach->tip] ? special[coach->tip] : TIPS[coach->tip],
               devices_key_name(devices, COMMAND_THRUST).text,
               devices_key_name(devices, COMMAND_LEFT).text,
               devices_key_name(devices, COMMAND_RIGHT).text);
}

void coach_tick(Coach *coach, Session *session)
{
    if (teaches_moves(session->run->world))
        moves_tick(coach, session);
    else
        keys_tick(coach, session->run->world);
}

/* Writes the tip that is due, if there is one, and returns its style. */
static Style write_tip(char text[TEXT_SIZE], const Coach *coach, const Devices *devices,
                       const World *world, const Ui *ui)
{
    if (!teaches_moves(world)) {
        write_about_keys(text, coach, devices, world);
        return ui_style(18, ui->theme->good, ALIGN_CENTRE);
    }
    write_about_moves(text, coach, devices);
    if (coach->tip == TIP_BREAK)
        return ui_style(ui->compact ? TEXT_LARGE : TEXT_HEADING, ui->theme->accent, ALIGN_CENTRE);
    return ui_style(ui->compact ? TEXT_BODY : TEXT_LARGE, ui->theme->good, ALIGN_CENTRE);
}

/* Returns the Ui for a tip, which on a narrow screen wraps inside the arena's border. */
static Ui within_arena(const Ui *ui, Box arena)
{
    Ui within = *ui;
    if (ui_is_narrow(ui)) {
        within.screen.x = arena.x;
        within.screen.width = arena.width;
    }
    return within;
}

Box coach_place(const Coach *coach, const Devices *devices, const Run *run, const Ui *ui, Box arena)
{
    char text[TEXT_SIZE] = "";
    const Style style = write_tip(text, coach, devices, run->world, ui);
    const Ui within = within_arena(ui, arena);
    return ui_banner_place(&within, ui_tip_y(ui, arena), style.size, text);
}

void coach_draw(const Coach *coach, const Devices *devices, const Run *run, const Ui *ui, Box arena)
{
    char text[TEXT_SIZE] = "";
    const Style style = write_tip(text, coach, devices, run->world, ui);
    const Ui within = within_arena(ui, arena);
    ui_banner(&within, ui_tip_y(ui, arena), style, text);
}
