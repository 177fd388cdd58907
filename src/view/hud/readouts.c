#include "view/hud/readouts.h"

#include <stdio.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "sim/outcome.h"
#include "sim/rules.h"
#include "view/explain.h"
#include "view/icons.h"
#include "view/look.h"
#include "view/notation.h"
#include "view/scene/bosses.h"
#include "view/scene/objective.h"

static Reading text_reading(const char *label, const char *value, Rgb color)
{
    Reading reading = {.label = label, .color = color};
    str_copy(reading.value, sizeof reading.value, value);
    return reading;
}

static Reading count_reading(const char *label, int64_t count, Rgb color)
{
    return text_reading(label, number_grouped(count).text, color);
}

static Reading angle_reading(const World *world, const Theme *theme, const char *label,
                             float heading, Rgb color)
{
    heading = notation_angle(heading, world->arena->convention);
    Reading reading = {.label = label, .color = rgb_mix(color, theme->text, 0.35f)};
    snprintf(reading.value, sizeof reading.value, "%.1f°",
             (double)sa_wrap(roundf(heading * 10) / 10));
    return reading;
}

static Reading read_chaser(const World *world, const Theme *theme, Camera camera, Readout readout)
{
    const Pool *chasers = lesson_chaser(world).pool;
    if (!chasers)
        return (Reading){0};
    sa_vec2 offset = camera_vector(camera, lesson_offset(world));
    bool touching =
        sa_length(offset) <= pool_radius(chasers, 0) + pool_radius(world_ship(world), 0) + 0.01f;
    switch (readout) {
    case READOUT_BEARING:
        return angle_reading(world, theme, "bearing", sa_heading(offset), theme->accent);
    case READOUT_DISTANCE:
        return text_reading("distance", number_fixed(sa_length(offset), 2).text, theme->text);
    case READOUT_UNIT_VECTOR:
        return text_reading("unit vector", notation_vector(sa_normalize(offset), 4).text,
                            theme->text);
    case READOUT_STATUS:
        return text_reading("follower", touching ? "Gotcha!" : "Chasing…",
                            touching ? theme->warning : theme->good);
    default:
        return angle_reading(world, theme, "its heading",
                             camera_heading(camera, chasers->heading[0]),
                             look_color_in(theme, world->arena, chasers->kind));
    }
}

static Reading with_suffix(Reading reading, const char *suffix, const char *more)
{
    str_append(reading.value, sizeof reading.value, "%s%s", suffix, more);
    return reading;
}

/* Returns a reading such as "3 of 10". */
static Reading progress_reading(const char *label, int64_t count, int64_t target, Rgb color)
{
    return with_suffix(count_reading(label, count, color), " of ", number_grouped(target).text);
}

static Reading read_weapon(const World *world, const Player *player, const Theme *theme)
{
    const Kind *weapon = player_weapon(world, player);
    int seconds = (player->borrowed_until - world->state.tick) / TICKS_PER_SECOND + 1;
    if (!weapon || player_weapon_index(world, player) != player->borrowed_weapon || seconds > 99 ||
        seconds < 1)
        return text_reading("weapon", weapon ? weapon->name : "none", theme->text);
    return with_suffix(text_reading("weapon", weapon->name, theme->good), " ",
                       number_grouped(seconds).text);
}

static bool shows_two_headings(const Arena *arena)
{
    return (arena->readouts >> READOUT_CHASER & 1) || arena->formula == FORMULA_ARC;
}

/* Returns the number of the wave that wins the game, or 0 if the waves go on without a win. */
static int last_wave(const Arena *arena)
{
    int last = arena->repeat.index == NO_KIND ? arena->place_count : 0;
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++)
        if (wave->victory && (last == 0 || wave->place + 1 < last))
            last = wave->place + 1;
    return last;
}

/* Returns the wave's number, with the time left if clearing it quickly earns lives and the row of
 * the goal does not show that. While a boss is alive, it returns the boss's name instead. */
static Reading read_wave(const World *world, const Theme *theme)
{
    const Arena *arena = world->arena;
    const Wave *wave = world_wave(world);
    const Pool *boss = boss_alive(world);
    if (boss)
        return text_reading("boss", kind_title(boss->kind),
                            look_color_in(theme, arena, boss->kind));
    if (world_is_training(world))
        return text_reading("wave", "Training", theme->good);
    Reading reading = count_reading("wave", world->state.wave, theme->text);
    if (arena->act_count > 0 && !world->state.has_won && world->state.wave <= last_wave(arena))
        reading = with_suffix(reading, "/", number_grouped(last_wave(arena)).text);
    bool is_racing = wave && !arena_has_objectives(arena) && wave->time > 0 &&
                     arena->clear_lives > 0 && !world->state.between_waves &&
                     world->state.wave_age >= wave->rest + wave->over;
    if (!is_racing)
        return reading;
    const int seconds = (wave->time - world->state.wave_age) / TICKS_PER_SECOND + 1;
    return with_suffix(reading, "  ", notation_clock(seconds).text);
}

static Reading read_lives(int lives, const Theme *theme)
{
    Reading reading = count_reading("lives", lives, theme->text);
    reading.ships = lives;
    return reading;
}

/* Returns the health of the first ally, under the name of its kind. */
static Reading read_health(const World *world, const Theme *theme)
{
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (kind->role != ROLE_ALLY)
            continue;
        int health = pool->count > 0 && pool->health ? pool->health[0] : pool->count > 0;
        return progress_reading(kind->name, health, kind->health,
                                3 * health > kind->health ? theme->good : theme->warning);
    }
    return (Reading){0};
}

static Reading read_goal(const World *world, const Theme *theme)
{
    const Arena *arena = world->arena;
    const Player *player = world_player(world);
    switch (arena->goal) {
    case GOAL_COURSE:
        return progress_reading("gates", player->checkpoints_passed, arena->checkpoint_count,
                                theme->good);
    case GOAL_LOOP:
        return progress_reading("best loop", player->best_loop, arena->target, theme->good);
    case GOAL_SCORE:
        return progress_reading("done", player->score, arena->target, theme->good);
    default:
        return (Reading){0};
    }
}

static Reading read_time_left(const World *world, const Theme *theme)
{
    const int short_of_time = 5 * TICKS_PER_SECOND;
    int left = world->arena->time_limit - world->state.tick;
    if (world->arena->time_limit == 0)
        return (Reading){0};
    return text_reading("time left", notation_time(left).text,
                        left < short_of_time ? theme->warning : theme->text);
}

/* Returns the medal to aim for. In a timed trial it is the best that is still possible. In a scored
 * one it is the next above the score. */
static Reading read_medal(const World *world, const Theme *theme)
{
    const Arena *arena = world->arena;
    bool timed = arena->ranking == RANKING_TIME;
    if (!arena_is_trial(arena))
        return (Reading){0};
    Medal medal = medal_for(arena, timed ? world->state.tick : world_score(world));
    if (timed && medal == MEDAL_NONE)
        return read_time_left(world, theme);
    if (!timed && medal_after(arena, medal) == MEDAL_NONE)
        return text_reading(MEDAL_NAMES[medal], "won", medal_color(theme, medal));
    if (!timed)
        medal = medal_after(arena, medal);
    return text_reading(MEDAL_NAMES[medal], medal_figure(arena, arena->medals[medal]).text,
                        medal_color(theme, medal));
}

/* The readouts that each of several ships has for itself. */
static const unsigned OWN_READOUTS =
    1u << READOUT_CHARGE | 1u << READOUT_MULTIPLIER | 1u << READOUT_WEAPON;

static Reading read_own(const World *world, const Player *player, const Theme *theme,
                        Readout readout)
{
    if (readout == READOUT_WEAPON)
        return read_weapon(world, player, theme);
    if (readout == READOUT_CHARGE)
        return with_suffix(text_reading("charge",
                                        number_fixed(100 * player_charge(world, player), 0).text,
                                        theme->accent),
                           "%", "");
    Reading reading =
        text_reading("multiplier", "×", player->multiplier > 1 ? theme->accent : theme->dim);
    reading.needs_no_label = true;
    return with_suffix(reading, number_grouped(player->multiplier).text, "");
}

static Reading read_one(const World *world, const Theme *theme, Camera camera, Readout readout)
{
    const WorldState *state = &world->state;
    const Pool *ship = world_ship(world);
    switch (readout) {
    case READOUT_HEADING:
        return angle_reading(world, theme,
                             shows_two_headings(world->arena) ? "your heading" : "heading",
                             camera_heading(camera, ship->heading[0]),
                             look_color_in(theme, world->arena, ship->kind));
    case READOUT_SPEED:
        return text_reading("speed", number_fixed(pool_step_length(ship, 0), 2).text, theme->text);
    case READOUT_WIND:
        return with_suffix(
            text_reading("wind", number_short(world->arena->wind, 3).text, theme->text), " toward ",
            angle_reading(world, theme, "", camera_heading(camera, world->arena->wind_heading), 0)
                .value);
    case READOUT_ALLIES:
        return count_reading("allies", world_count(world, ROLE_ALLY), theme->good);
    case READOUT_HEALTH:
        return read_health(world, theme);
    case READOUT_AI:
        return text_reading("AI", state->ai_off ? "off" : "on",
                            state->ai_off ? theme->warning : theme->good);
    case READOUT_CHASERS:
        return count_reading("chasers", world_count(world, ROLE_CHASER), theme->text);
    case READOUT_SHOTS:
        return count_reading("shots", world_count(world, ROLE_SHOT), theme->text);
    case READOUT_TIME:
        return text_reading("time", notation_time(state->tick).text, theme->text);
    case READOUT_SCORE:
        if (world->arena->goal == GOAL_SCORE)
            return progress_reading("score", world_score(world), world->arena->target, theme->text);
        return count_reading("score", world_score(world), theme->text);
    case READOUT_CHARGE:
    case READOUT_MULTIPLIER:
    case READOUT_WEAPON:
        return read_own(world, world_player(world), theme, readout);
    case READOUT_WAVE:
        return read_wave(world, theme);
    case READOUT_GOAL:
        return read_goal(world, theme);
    case READOUT_TIME_LEFT:
        return read_time_left(world, theme);
    case READOUT_MEDAL:
        return read_medal(world, theme);
    case READOUT_LIVES:
        return read_lives(world_player(world)->lives, theme);
    default:
        return read_chaser(world, theme, camera, readout);
    }
}

/* Returns how far a rule with a `meter` has counted toward its next firing, or for a timer the time
 * that is left. A rule that is not active, or has fired for the last time, has no reading. */
static Reading read_meter(const World *world, const Theme *theme, int index)
{
    const Player *player = world_player(world);
    const Rule *rule = player_rule(world, player, index);
    const RuleState *state = rule_state_of(world, player, index);
    int needed = rule_events_needed(rule, state);
    if (!rule->meter[0] || !rule_is_in_its_wave(world, rule) ||
        (rule->times > 0 && state->firings >= rule->times))
        return (Reading){0};
    if (rule->on == ON_TIMER)
        return text_reading(rule->meter,
                            notation_time(needed > state->events ? needed - state->events : 0).text,
                            theme->good);
    /* A rule that wins the game has filled its meter, and does not start again. */
    bool is_full = state->firings > 0 && (rule->effects & (DO_WIN | DO_LOSE));
    return with_suffix(count_reading(rule->meter, is_full ? needed : state->events,
                                     rule->effects & DO_LOSE ? theme->warning : theme->good),
                       "/", number_grouped(needed).text);
}

/* Returns a counter's value, out of its `most` if the file sets that. */
static Reading read_counter(const World *world, const Player *player, const Theme *theme, int index)
{
    const Counter *counter = &world->arena->counters[index];
    Reading reading = count_reading(counter->title[0] ? counter->title : counter->name,
                                    player->counters[index], theme->good);
    reading.has_limit = counter->most < MAX_COUNT;
    reading.share = (float)player->counters[index] / fmaxf(1, (float)counter->most);
    return reading.has_limit ? with_suffix(reading, "/", number_grouped(counter->most).text)
                             : reading;
}

int readouts_take_own(const World *world, const Player *player, const Theme *theme,
                      Reading readings[READOUT_COUNT])
{
    int count = 0;
    for (int readout = 0; readout < READOUT_COUNT; readout++)
        if ((world->arena->readouts & OWN_READOUTS) >> readout & 1)
            readings[count++] = read_own(world, player, theme, readout);
    for (int i = 0; i < world->arena->counter_count && count < READOUT_COUNT; i++)
        if (world->arena->counters[i].show && !world->arena->counters[i].is_shared)
            readings[count++] = read_counter(world, player, theme, i);
    return count;
}

int readouts_take(const World *world, const Theme *theme, Camera camera,
                  Reading readings[READOUT_COUNT])
{
    /* If the AI is off, say so even where the arena does not ask for that readout. */
    unsigned asked = world->arena->readouts | (world->state.ai_off ? 1u << READOUT_AI : 0);
    const bool is_alone = world->state.player_count == 1;
    asked &= is_alone ? ~0u : ~OWN_READOUTS;
    int count = 0;
    for (int readout = 0; readout < READOUT_COUNT; readout++) {
        if (asked >> readout & 1) {
            readings[count] = read_one(world, theme, camera, readout);
            count += readings[count].label != NULL;
        }
    }
    /* A lesson has a side panel, and no row for the wave's goal. */
    if (world->arena->lesson[0] && objective_of(world).count[0] && count < READOUT_COUNT)
        readings[count++] = text_reading("goal", objective_of(world).count, theme->good);
    for (int i = 0; i < world->arena->counter_count && count < READOUT_COUNT; i++)
        if (world->arena->counters[i].show && (is_alone || world->arena->counters[i].is_shared))
            readings[count++] = read_counter(world, world_player(world), theme, i);
    const Loadout *loadout = player_loadout(world, world_player(world));
    for (int i = 0; i < loadout->first[ON_COUNT] && count < READOUT_COUNT; i++) {
        readings[count] = read_meter(world, theme, loadout->active[i]);
        count += readings[count].label != NULL;
    }
    /* Also show a deliberate mistake, because it stays on after the inspector is closed. */
    FOR_EACH_POOL (pool, world) {
        if (pool->tuning.mistake != MISTAKE_NONE && count < READOUT_COUNT) {
            readings[count++] =
                text_reading("mistake", notation_mistake(pool->tuning.mistake), theme->warning);
            break;
        }
    }
    return count;
}
