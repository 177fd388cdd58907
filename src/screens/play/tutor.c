#include "screens/play/tutor.h"

#include "base/strings.h"
#include "screens/unlocks.h"
#include "sim/edges.h"
#include "sim/habits.h"

enum {
    TICKS_OF_A_BREAK = 45,
    TICKS_OF_PRAISE = 150,
    LAST_WAVE_TAUGHT = 3
};

static const float SLOWED_WITHIN =
    160; /* pixels; from much further, a hunter has time to sheer off */
static const float MOST_SLOWING = 0.72f, EASING = 0.2f;
static const float SLOWING_OF_A_LESSON = 0.01f; /* a spin-out without this much was luck */
static const float ON_TARGET = 30;              /* degrees */

bool tutor_suits(const World *world)
{
    return world->arena->coach && world->has_spin_outs;
}

bool tutor_has_newcomer(const Game *game)
{
    const World *world = game->run->world;
    return tutor_suits(world) && world->state.tick == 0 &&
           earning_feats(game).learned == LEARNED_NOTHING;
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

static void praise(Tutor *tutor, Game *game, Tip tip, Learned learned)
{
    ArenaProgress news = {.learned = (int)learned};
    str_copy(news.arena, sizeof news.arena, earning_feats(game).arena);
    game_update_progress(game, &news);
    tutor->tip = tip;
    tutor->ticks_held = TICKS_OF_PRAISE;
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

void tutor_tick(Tutor *tutor, Game *game)
{
    const World *world = game->run->world;
    bool teaching = world->state.wave <= LAST_WAVE_TAUGHT &&
                    world_player(world)->choice.count == 0 &&
                    world->state.outcome == OUTCOME_PLAYING && run_is_played_by_hand(game->run) &&
                    !game->hurried;
    if (!teaching) {
        *tutor = (Tutor){0};
        return;
    }
    int learned = earning_feats(game).learned;
    tutor->ticks_held -= tutor->ticks_held > 0;
    if (learned < LEARNED_BREAK && tutor->slowing > SLOWING_OF_A_LESSON &&
        has_happened(world, EVENT_SPUN)) {
        praise(tutor, game, TIP_SPUN, LEARNED_BREAK);
    } else if (learned == LEARNED_BREAK && !tutor->has_wrecked &&
               has_happened(world, EVENT_WRECKED)) {
        praise(tutor, game, TIP_WRECKED, LEARNED_BREAK);
        tutor->has_wrecked = true;
    } else if (learned == LEARNED_BREAK && has_happened(world, EVENT_LOOP_PAID)) {
        praise(tutor, game, TIP_LOOPED, LEARNED_LOOP);
    } else if (tutor->ticks_held == 0) {
        tutor->tip = tip_for(world, learned);
        tutor->ticks_held = tutor->tip == TIP_BREAK ? TICKS_OF_A_BREAK : 0;
    }
    tutor->slowing += EASING * ((tutor->tip == TIP_BREAK ? MOST_SLOWING : 0) - tutor->slowing);
}

void tutor_draw(const Tutor *tutor, const Game *game, const Ui *ui)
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
    bool urgent = tutor->tip == TIP_BREAK;
    Style style = {urgent ? TEXT_HEADING : TEXT_LARGE, urgent ? ui->theme->accent : ui->theme->good,
                   ALIGN_CENTRE};
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text,
               game->fingers.in_use && FOR_THUMBS[tutor->tip] ? FOR_THUMBS[tutor->tip]
                                                              : TIPS[tutor->tip],
               game_key(game, COMMAND_THRUST).text, game_key(game, COMMAND_LEFT).text,
               game_key(game, COMMAND_RIGHT).text);
    ui_banner(ui, ui->screen.height - 96 * ui->unit, style, text);
}
