#include "view/readouts.h"

#include <stdio.h>

#include "sim/edges.h"
#include "text/words.h"

NumberText readout_time(int ticks)
{
    NumberText time;
    int seconds = ticks / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return time;
}

/* The figures on "the chaser" are those of the first one. */
static const Pool *first_chasers(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->count > 0)
            return pool;
    return NULL;
}

static Reading text_reading(const char *label, const char *value, Rgb color)
{
    Reading reading = {.label = label, .color = color};
    words_copy(reading.value, sizeof reading.value, value);
    return reading;
}

static Reading angle_reading(const char *label, float heading, Rgb color)
{
    Reading reading = {.label = label, .color = rgb_mix(color, 0xffffff, 0.35f)};
    snprintf(reading.value, sizeof reading.value, "%.1f°",
             (double)sa_wrap(roundf(heading * 10) / 10));
    return reading;
}

static Reading read_chaser(const World *world, const Theme *theme, Readout readout)
{
    const Pool *chasers = first_chasers(world);
    if (!chasers)
        return (Reading){0};
    sa_vec2 offset = edges_offset(world->arena, chasers->kind->edges, pool_position(chasers, 0),
                                  pool_position(world_player(world), 0));
    if (readout == READOUT_BEARING)
        return angle_reading("bearing", sa_heading(offset), theme->accent);
    return angle_reading("chaser", chasers->heading[0], chasers->kind->color);
}

static Reading read_one(const World *world, const Theme *theme, Readout readout)
{
    const State *state = &world->state;
    const Pool *player = world_player(world);
    switch (readout) {
    case READOUT_HEADING:
        return angle_reading("heading", player->heading[0], player->kind->color);
    case READOUT_AI:
        return text_reading("AI", state->ai_off ? "off" : "on",
                            state->ai_off ? theme->warning : theme->good);
    case READOUT_CHASERS:
        return text_reading("chasers", number_grouped(world_count(world, ROLE_CHASER)).text,
                            theme->text);
    case READOUT_SHOTS:
        return text_reading("shots", number_grouped(world_count(world, ROLE_SHOT)).text,
                            theme->text);
    case READOUT_TIME:
        return text_reading("time", readout_time(state->tick).text, theme->text);
    case READOUT_SCORE:
        return text_reading("score", number_grouped(state->score).text, theme->text);
    case READOUT_WAVE:
        return text_reading("wave", number_grouped(state->wave).text, theme->text);
    case READOUT_LIVES:
        return text_reading("lives", number_grouped(state->lives).text, theme->text);
    default:
        return read_chaser(world, theme, readout);
    }
}

int readouts_take(const World *world, const Theme *theme, Reading readings[READOUT_COUNT])
{
    /* That the AI is off is always shown. */
    unsigned asked = world->arena->readouts | (world->state.ai_off ? 1u << READOUT_AI : 0);
    int count = 0;
    for (int readout = 0; readout < READOUT_COUNT; readout++) {
        if (asked >> readout & 1) {
            readings[count] = read_one(world, theme, readout);
            count += readings[count].label != NULL;
        }
    }
    return count;
}
