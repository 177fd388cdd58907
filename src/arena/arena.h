/* What an arena file says, once read and checked. The game never changes an Arena.
 * Units are pixels, ticks and compass degrees. keys.c says what each field means. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include "arena/kind.h"
#include "arena/upgrade.h"
#include "arena/warnings.h"
#include "text/number.h"

typedef enum {
    GOAL_NONE,
    GOAL_CLEAR,
    GOAL_SCORE,
    GOAL_SURVIVE,
    GOAL_COURSE,
    GOAL_LOOP
} Goal;

/* From the least to the best. */
typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT
} Medal;

typedef enum {
    CONVENTION_COMPASS,
    CONVENTION_MATHS,
    CONVENTION_SCREEN
} Convention;

typedef enum {
    PACE_EVENLY,
    PACE_IN_TURN
} Pace;

typedef enum {
    RANKING_NONE,
    RANKING_SCORE,
    RANKING_TIME
} Ranking;

typedef enum {
    GUIDE_BEARING,
    GUIDE_PARTS,
    GUIDE_RANGE,
    GUIDE_AIM
} Guide;

typedef enum {
    FORMULA_NONE,
    FORMULA_UNIT_VECTOR,
    FORMULA_LENGTH,
    FORMULA_VELOCITY,
    FORMULA_PARTS,
    FORMULA_ARC,
    FORMULA_STEP,
    FORMULA_BEARING,
    FORMULA_POLAR,
    FORMULA_DRIFT,
    FORMULA_ROTATE
} Formula;

/* What the lab has questions on. */
typedef enum {
    TOPIC_NONE,
    TOPIC_STEP,
    TOPIC_RADIANS,
    TOPIC_EXACT,
    TOPIC_BEARING,
    TOPIC_DISTANCE,
    TOPIC_UNIT,
    TOPIC_TURN,
    TOPIC_ARC,
    TOPIC_RADIUS,
    TOPIC_ROTATE,
    TOPIC_LEAD,
    TOPIC_AHEAD,
    TOPIC_SIDE,
    TOPIC_COUNT
} Topic;

typedef enum {
    READOUT_HEADING,
    READOUT_CHASER,
    READOUT_BEARING,
    READOUT_DISTANCE,
    READOUT_UNIT_VECTOR,
    READOUT_STATUS,
    READOUT_SPEED,
    READOUT_CHARGE,
    READOUT_WIND,
    READOUT_ALLIES,
    READOUT_AI,
    READOUT_CHASERS,
    READOUT_SHOTS,
    READOUT_TIME,
    READOUT_SCORE,
    READOUT_MULTIPLIER,
    READOUT_WEAPON,
    READOUT_WAVE,
    READOUT_GOAL,
    READOUT_LIVES,
    READOUT_TIME_LEFT,
    READOUT_MEDAL,
    READOUT_COUNT,
} Readout;

/* A line with round ends, or so many of them. */
typedef struct {
    int count;
    Range x, y, x2, y2, radius;
    Range length, heading; /* the other way to give its second end */
    bool has_x2, has_y2;
    float safe_distance, spacing;
    Link act;
    uint32_t color;
} WallKind;

/* A line that the ship's centre must cross. */
typedef struct {
    char name[NAME_SIZE];
    float x, y, x2, y2;
} Checkpoint;

typedef struct {
    char title[TEXT_SIZE];
    Squads spawn;
    int rest, over, time, lives;
    Pace pace;
    Link weapon;
    int slot;  /* as the file numbers it, or 0 */
    int place; /* in the order of play, from 0; it is shared by those that a seed chooses between */
    Link act;
    Squads keep, gift;
    int overtime;
    bool rest_until_kill;
} Wave;

typedef enum {
    PATTERN_SQUARES,
    PATTERN_TRIANGLES,
    PATTERN_RINGS,
    PATTERN_HEXAGONS
} Pattern;

typedef struct {
    char title[TEXT_SIZE];
    uint32_t color, haze;
    Pattern pattern;
} Act;

typedef struct {
    /* The ground. */
    float width, height;
    Edges edges;
    float wind, wind_heading;
    bool fluid;

    /* Winning and scoring. */
    Goal goal;
    int target;
    int time_limit; /* or 0 */
    bool has_seed;
    int seed;
    int medals[MEDAL_COUNT]; /* the time or score that each needs; 0 if it is not given */
    Ranking ranking;
    float overshoot;
    int overshoot_score, top_multiplier, multiplier_time, behind_bonus, wall_bonus;
    float dodge_speed;
    int fresh_turn, break_ticks;
    float loop_bonus, loop_size;

    /* Waves without end. */
    Link repeat;
    float growth, speedup;

    /* What waves mean for each other. */
    bool fresh_waves;
    int clear_lives, haste_bonus;
    float enemy_speed, enemy_count;

    /* Harder rounds. */
    int rounds;
    float round_speed, round_count;

    /* What is shown and heard, which changes no rule. */
    char title[TEXT_SIZE], about[TEXT_SIZE], lesson[TEXT_SIZE], exercise[TEXT_SIZE];
    char ending[TEXT_SIZE];
    int order;
    Formula formula;
    Topic questions;
    Convention convention;
    unsigned readouts; /* a bit for each Readout */
    unsigned guides;   /* a bit for each Guide */
    bool rose, music, impact, coach, ready;
    Act ground; /* its look, in a wave that has no act */

    /* Which table its scores go in. */
    uint64_t rules;             /* a digest of every key that changes the game */
    char difficulty[NAME_SIZE]; /* the one that was applied, or empty */
    int hull;  /* the one that was applied: the first, unless another was asked for */
    int round; /* from 1 */

    int wave_count;
    int place_count; /* how many of the waves one game plays */
    Wave waves[MAX_SECTIONS];
    int upgrade_count;
    Upgrade upgrades[MAX_UPGRADES];
    int hull_count;
    Hull hulls[MAX_HULLS];
    int act_count;
    Act acts[MAX_SECTIONS];
    int wall_kind_count;
    WallKind wall_kinds[MAX_SECTIONS];
    int checkpoint_count;
    Checkpoint checkpoints[MAX_SECTIONS]; /* in the order of crossing */
    int kind_count;
    Kind kinds[MAX_KINDS]; /* the player first, then in the file's order */

    Warnings warnings;
    char
        sprite_names[4 * TEXT_SIZE]; /* of the file at every difficulty, each followed by a slash */
} Arena;

#define FOR_EACH_KIND(kind, arena)                                                                 \
    for (const Kind *kind = (arena)->kinds; (kind) < (arena)->kinds + (arena)->kind_count; (kind)++)

static inline bool arena_uses_pointer(const Arena *arena)
{
    Control control = arena->kinds[PLAYER_KIND].control;
    return control == CONTROL_POINTER || control == CONTROL_AIM || control == CONTROL_ORDERS;
}

/* Whether clicking is the way that it is played. */
static inline bool arena_uses_clicks(const Arena *arena)
{
    Control control = arena->kinds[PLAYER_KIND].control;
    return control == CONTROL_AIM || control == CONTROL_ORDERS;
}

/* Under `control = orders` the player is only a pointer, which nothing can hunt or harm. */
static inline bool arena_has_ship(const Arena *arena)
{
    return arena->kinds[PLAYER_KIND].control != CONTROL_ORDERS;
}

static inline bool arena_can_hurt(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER &&
            (kind->touch == TOUCH_HURT || kind->wire || kind->weapon.index != NO_KIND))
            return true;
    return false;
}

static inline bool arena_has_spin_outs(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->spin_out > 0)
            return true;
    return false;
}

/* Whether it has room for chasers by the thousand, so that kills come too fast to tell one by one.
 */
static inline bool arena_has_crowd(const Arena *arena)
{
    const int crowd = 5000; /* of one kind */
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER && kind->pool >= crowd)
            return true;
    return false;
}

/* A haul as it is shown and heard: in a crowd, hundreds count as one. */
static inline int arena_haul_rank(const Arena *arena, int kills)
{
    const int as_one = 500;
    return arena_has_crowd(arena) ? (kills + as_one - 1) / as_one : kills;
}

/* A trial is the same game for everyone, with medals to win. */
static inline bool arena_is_trial(const Arena *arena)
{
    const int *medals = arena->medals;
    return arena->has_seed && arena->ranking != RANKING_NONE &&
           (medals[MEDAL_BRONZE] > 0 || medals[MEDAL_SILVER] > 0 || medals[MEDAL_GOLD] > 0);
}

#endif
