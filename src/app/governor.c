#include "app/governor.h"

#include <assert.h>
#include <math.h>

/* The canvas shrinks to as few pixels as this before any visual effect is given up. */
static const double SHARP_PIXELS = 1600 * 900;
static const int MOST_SHARP_SHRINK = 4;
/* The canvas is not shrunk to a side of fewer pixels than this, or text would be unreadable. */
static const int LEAST_SIDE = 360;
static const int MOST_BLUR = 2; /* the most rungs at the bottom that shrink the canvas further */
static const double LEAST_RATE = 60;
/* A rate up to this is not cut to LEAST_RATE, as the saving would not be worth uneven frames. */
static const double NEAR_LEAST_RATE = 76;
static const int MOST_REFRESHES_A_FRAME = 8;

/* Frames are judged in groups, called spells. A spell has enough frames that one or two late ones
 * are too few to cause a step down. */
static const double SPELL_SECONDS = 0.5;
static const int SPELL_FRAMES = 8;
static const double LONGEST_FRAME_SECONDS = 0.25; /* a longer gap was a pause or a stall */
/* A frame is late if its work takes more than LATE of the time for one frame. It is roomy if it
 * would take less than ROOMY of that time on the rung above. */
static const double LATE = 0.9, ROOMY = 0.7;
/* The governor steps down if SHARE_LATE of a spell's frames are late. It can step up only if
 * SHARE_ROOMY of them are roomy. */
static const double SHARE_LATE = 1.0 / 3, SHARE_ROOMY = 0.9;

/* The seconds of roomy frames that a step up needs at first, and the factor by which that wait
 * grows after each step up that was a mistake. */
static const double FIRST_PATIENCE_SECONDS = 4, BACKING_OFF = 4;
/* A step up was a mistake if the governor has to step down again within this time. */
static const double PROBATION_SECONDS = 120;

static void add_rung(Governor *governor, Quality quality)
{
    assert(governor->rung_count < MAX_RUNGS);
    governor->rungs[governor->rung_count].quality = quality;
    governor->rungs[governor->rung_count++].patience = FIRST_PATIENCE_SECONDS;
}

static double rate_of(const Governor *governor, Quality quality)
{
    return quality.rate > 0 ? quality.rate : governor->display.rate;
}

static bool is_sharp(Monitor display, int shrink)
{
    return (double)display.width * display.height / (shrink * shrink) >= SHARP_PIXELS;
}

static void build_ladder(Governor *governor)
{
    Monitor display = governor->display;
    Quality quality = {.shrink = 1, .detail = DETAIL_FULL};
    add_rung(governor, quality);
    while (is_sharp(display, quality.shrink + 1) && quality.shrink < MOST_SHARP_SHRINK) {
        quality.shrink++;
        add_rung(governor, quality);
    }

    /* Motion looks smooth only if each frame lasts a whole number of refreshes. The 1 is added
     * because the display's reported rate may have been rounded down. */
    int most_refreshes = (int)fmin((display.rate + 1) / LEAST_RATE, MOST_REFRESHES_A_FRAME);
    for (int refreshes = 2; refreshes <= most_refreshes; refreshes++) {
        quality.rate = fmax(LEAST_RATE, display.rate / refreshes);
        add_rung(governor, quality);
    }
    if (rate_of(governor, quality) > NEAR_LEAST_RATE) {
        quality.rate = LEAST_RATE;
        add_rung(governor, quality);
    }

    quality.detail = DETAIL_NO_BLOOM;
    add_rung(governor, quality);
    quality.detail = DETAIL_PLAIN;
    add_rung(governor, quality);

    int most_shrink =
        (int)fmin(fmin(display.width, display.height) / LEAST_SIDE, quality.shrink + MOST_BLUR);
    while (quality.shrink < most_shrink) {
        quality.shrink++;
        add_rung(governor, quality);
    }
}

Quality governor_choose(Governor *governor, Monitor display)
{
    assert(display.rate > 0);
    if (display.width != governor->display.width || display.height != governor->display.height ||
        display.rate != governor->display.rate || display.has_gpu != governor->display.has_gpu) {
        *governor = (Governor){.display = display};
        build_ladder(governor);
    }
    return governor->rungs[governor->rung].quality;
}

/* Estimates the relative cost of drawing a frame at a quality. Part of the work does not depend on
 * the number of pixels, so the cost falls more slowly than the canvas's area. */
static double cost_of(Quality quality)
{
    static const double COSTS[] = {[DETAIL_FULL] = 9, [DETAIL_NO_BLOOM] = 6, [DETAIL_PLAIN] = 4};
    const double power_of_side = 1.5;
    return COSTS[quality.detail] / pow(quality.shrink, power_of_side);
}

static bool leaves_room_above(const Governor *governor, double work)
{
    if (governor->rung == 0)
        return false;
    Quality here = governor->rungs[governor->rung].quality;
    Quality above = governor->rungs[governor->rung - 1].quality;
    return work * cost_of(above) / cost_of(here) < ROOMY / rate_of(governor, above);
}

static void step_down(Governor *governor)
{
    if (governor->rung == governor->rung_count - 1)
        return;
    Rung *left = &governor->rungs[governor->rung++];
    if (left->reached > 0 && governor->seconds - left->reached < PROBATION_SECONDS)
        left->patience *= BACKING_OFF;
}

static void step_up(Governor *governor)
{
    governor->rungs[--governor->rung].reached = governor->seconds;
    governor->roomy_seconds = 0;
}

static void judge(Governor *governor, Spell spell)
{
    bool roomy = spell.roomy >= SHARE_ROOMY * spell.frames;
    governor->roomy_seconds = roomy ? governor->roomy_seconds + spell.seconds : 0;
    bool late = spell.late >= SHARE_LATE * spell.frames;
    governor->overwork =
        late && governor->rung == governor->rung_count - 1 ? spell.work / spell.frames : 0;
    if (late)
        step_down(governor);
    else if (roomy && governor->roomy_seconds >= governor->rungs[governor->rung - 1].patience)
        step_up(governor);
}

void governor_note(Governor *governor, double now, double work)
{
    assert(governor->rung_count > 0);
    double passed = fmin(now - governor->last_time, LONGEST_FRAME_SECONDS);
    governor->last_time = now;
    governor->seconds += passed;

    Spell *spell = &governor->spell;
    spell->seconds += passed;
    spell->frames++;
    spell->work += fmin(work, LONGEST_FRAME_SECONDS);
    spell->late += work > LATE / rate_of(governor, governor->rungs[governor->rung].quality);
    spell->roomy += leaves_room_above(governor, work);
    if (spell->seconds >= SPELL_SECONDS && spell->frames >= SPELL_FRAMES) {
        judge(governor, *spell);
        *spell = (Spell){0};
    }
}
