#include "screens/play/coach.h"

#include "base/strings.h"
#include "screens/unlocks.h"
#include "sim/edges.h"
#include "sim/habits.h"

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

static void keys_draw(const Coach *coach, const Devices *devices, const World *world, const Ui *ui)
{
    if (!world->arena->coach || world->state.wave > 1 || world->state.outcome != OUTCOME_PLAYING)
        return;
    char text[TEXT_SIZE] = "";
    if (coach->step < COUNT_OF(STEPS) && devices->touch.in_use)
        str_copy(text, sizeof text, "Your left thumb flies, and your right fires");
    else if (coach->step < COUNT_OF(STEPS))
        str_append(text, sizeof text, STEPS[coach->step].prompt,
                   devices_key_name(devices, STEPS[coach->step].command).text,
                   devices_key_name(devices, STEPS[coach->step].other).text);
    else if (world->arena->overshoot > 0 && world_player(world)->multiplier == 1)
        str_copy(text, sizeof text, "Make one miss you narrowly, and your multiplier rises");
    ui_banner(ui, ui->screen.height - 100 * ui->unit, ui_style(18, ui->theme->good, ALIGN_CENTRE),
              text);
}

enum {
    TICKS_OF_A_BREAK = 45,
    TICKS_OF_PRAISE = 150,
    LAST_WAVE_TAUGHT = 3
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

bool coach_has_newcomer(const Session *session)
{
    const World *world = session->run->world;
    return teaches_moves(world) && world->state.tick == 0 &&
           unlocks_progress(session).learned == LEARNED_NOTHING;
}

static bool hunter_is_closing(const World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 way = edges_offset(world->arena, pool->kind->edges, pool_position(pool, i),
                                       pool_position(world_ship(world), 0));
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

static bool has_happened(const World *world, EventType type)
{
    for (int i = 0; i < world->events.count; i++)
        if (world->events.list[i].type == type)
            return true;
    return false;
}

static void praise(Coach *coach, Session *session, Tip tip, Learned learned)
{
    const ArenaProgress before = unlocks_progress(session);
    ArenaProgress news = {.learned = (int)learned, .rules = before.rules};
    str_copy(news.arena, sizeof news.arena, before.arena);
    profile_update_progress(session->profile, &news);
    coach->tip = tip;
    coach->ticks_held = TICKS_OF_PRAISE;
}

static bool is_being_read(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->count > 0 && pool->kind->patience > 0 &&
            habits_age(world_player(world)) >= pool->kind->patience)
            return true;
    return false;
}

static Tip tip_for(const World *world, int learned)
{
    if (learned >= LEARNED_LOOP)
        return TIP_NONE;
    if (learned < LEARNED_BREAK && hunter_is_closing(world))
        return TIP_BREAK;
    if (pool_step_length(world_ship(world), 0) < world->arena->dodge_speed &&
        learned < LEARNED_BREAK)
        return TIP_FLY;
    if (is_being_read(world))
        return TIP_READ;
    if (learned < LEARNED_BREAK)
        return TIP_WAIT;
    return has_flock(world) ? TIP_LOOP : TIP_NONE;
}

static void moves_tick(Coach *coach, Session *session)
{
    const World *world = session->run->world;
    bool teaching = world->state.wave <= LAST_WAVE_TAUGHT &&
                    world_player(world)->choice.count == 0 &&
                    world->state.outcome == OUTCOME_PLAYING &&
                    run_is_played_by_hand(session->run) && !session->is_batch;
    if (!teaching) {
        *coach = (Coach){0};
        return;
    }
    int learned = unlocks_progress(session).learned;
    coach->ticks_held -= coach->ticks_held > 0;
    if (learned < LEARNED_BREAK && coach->slowing > SLOWING_OF_A_LESSON &&
        has_happened(world, EVENT_SPUN)) {
        praise(coach, session, TIP_SPUN, LEARNED_BREAK);
    } else if (learned == LEARNED_BREAK && !coach->has_wrecked &&
               has_happened(world, EVENT_WRECKED)) {
        praise(coach, session, TIP_WRECKED, LEARNED_BREAK);
        coach->has_wrecked = true;
    } else if (learned == LEARNED_BREAK && has_happened(world, EVENT_LOOP_PAID)) {
        praise(coach, session, TIP_LOOPED, LEARNED_LOOP);
    } else if (coach->ticks_held == 0) {
        coach->tip = tip_for(world, learned);
        coach->ticks_held = coach->tip == TIP_BREAK ? TICKS_OF_A_BREAK : 0;
    }
    coach->slowing += EASING * ((coach->tip == TIP_BREAK ? MOST_SLOWING : 0) - coach->slowing);
}

static void moves_draw(const Coach *coach, const Devices *devices, const Ui *ui)
{
    static const char *const TIPS[] = {
        [TIP_NONE] = "",
        [TIP_FLY] = "Hold %s to fly",
        [TIP_WAIT] = "The hunter is fast and shielded. Let it chase you.",
        [TIP_BREAK] = "Break! Hold %s and %s or %s",
        [TIP_SPUN] = "It missed, and spun out.",
        [TIP_WRECKED] = "A wreck! What spins out smashes what it meets.",
        [TIP_READ] = "The gunner has read your course. Change it!",
        [TIP_LOOP] = "Fly round the flock, and cross your own wake",
        [TIP_LOOPED] = "A loop! The wider and fuller, the more it pays."};
    static const char *const FOR_THUMBS[COUNT_OF(TIPS)] = {
        [TIP_FLY] = "Push with your left thumb to fly",
        [TIP_BREAK] = "Break! Swing your thumb aside"};
    bool urgent = coach->tip == TIP_BREAK;
    Style style = {urgent ? TEXT_HEADING : TEXT_LARGE, urgent ? ui->theme->accent : ui->theme->good,
                   ALIGN_CENTRE};
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text,
               devices->touch.in_use && FOR_THUMBS[coach->tip] ? FOR_THUMBS[coach->tip]
                                                               : TIPS[coach->tip],
               devices_key_name(devices, COMMAND_THRUST).text,
               devices_key_name(devices, COMMAND_LEFT).text,
               devices_key_name(devices, COMMAND_RIGHT).text);
    ui_banner(ui, ui->screen.height - 96 * ui->unit, style, text);
}

void coach_tick(Coach *coach, Session *session)
{
    if (teaches_moves(session->run->world))
        moves_tick(coach, session);
    else
        keys_tick(coach, session->run->world);
}

void coach_draw(const Coach *coach, const Devices *devices, const Run *run, const Ui *ui)
{
    if (teaches_moves(run->world))
        moves_draw(coach, devices, ui);
    else
        keys_draw(coach, devices, run->world, ui);
}
