/* What an arena file says, once read and checked. The game never changes an Arena.
 * Units are pixels, ticks and compass degrees. keys.c says what each field means. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include <stdbool.h>
#include <stdint.h>

#include "arena/warnings.h"
#include "base/random.h"
#include "text/number.h"

enum {
    MAX_SECTIONS = 256,
    MAX_KINDS = MAX_SECTIONS + 1, /* the player exists even without a section */
    MAX_BODIES = 2000000,
    MAX_SHOTS = 20000,
    MAX_SIDE = 16384,
    MAX_SPEED = 1000,
    MAX_SHOT_SPEED = 2 * MAX_SPEED, /* with all that is added to it */
    MAX_LIVES = 1000000,
    NAME_SIZE = 64,
    TEXT_SIZE = 256,
    PLAYER_KIND = 0,
    NO_KIND = -1,
    MAX_SQUADS = 16,
    MAX_PIERCE = 1000,
    MAX_ALLIES = 500, /* each chaser looks for the nearest */
    MAX_CORNERS = 32,
    MAX_SPAWN_WARNINGS = 128, /* marked at once */
    MAX_FOLLOWERS = 1000,     /* each looks for its leader */
};

typedef enum {
    ROLE_PLAYER,
    ROLE_CHASER,
    ROLE_ALLY,
    ROLE_SHOT,
    ROLE_PICKUP,
    ROLE_COUNT
} Role;

typedef enum {
    EDGES_STOP,
    EDGES_WRAP,
    EDGES_BOUNCE,
    EDGES_OPEN
} Edges;

typedef enum {
    GOAL_NONE,
    GOAL_CLEAR,
    GOAL_SCORE
} Goal;

typedef enum {
    CONTROL_ROTATE,
    CONTROL_CRUISE,
    CONTROL_THROTTLE,
    CONTROL_FOUR_WAY,
    CONTROL_POINTER,
    CONTROL_AIM,
    CONTROL_ORDERS
} Control;

typedef enum {
    AIM_TARGET,
    AIM_LEAD,
    AIM_AHEAD,
    AIM_SPIN
} Aim;

typedef enum {
    CONVENTION_COMPASS,
    CONVENTION_MATHS,
    CONVENTION_SCREEN
} Convention;

typedef enum {
    SHAPE_CIRCLE,
    SHAPE_SQUARE,
    SHAPE_ROCK
} Shape;

typedef enum {
    PIXEL_ART_AUTO,
    PIXEL_ART_YES,
    PIXEL_ART_NO
} PixelArt;

typedef enum {
    PACE_EVENLY,
    PACE_IN_TURN
} Pace;

typedef enum {
    ORNAMENT_FINS,
    ORNAMENT_RING,
    ORNAMENT_SPIKES,
    ORNAMENT_CORE,
    ORNAMENT_CHEVRON,
    ORNAMENT_CROSS,
    ORNAMENT_CELLS
} Ornament;

typedef enum {
    RANKING_NONE,
    RANKING_SCORE,
    RANKING_TIME
} Ranking;

typedef enum {
    VOICE_NONE,
    VOICE_GROAN
} Voice;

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

typedef enum {
    TOUCH_NONE,
    TOUCH_STOP,
    TOUCH_HURT
} Touch;

typedef enum {
    ENTER_ANYWHERE,
    ENTER_BORDER,
    ENTER_GATE
} Entrance;

typedef enum {
    BEHAVIOR_CHASE,
    BEHAVIOR_FLEE,
    BEHAVIOR_INTERCEPT,
    BEHAVIOR_HIT_AND_RUN,
    BEHAVIOR_ORBIT,
    BEHAVIOR_DRIFT,
    BEHAVIOR_STAND_OFF,
    BEHAVIOR_FOLLOW,
} Behavior;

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
    READOUT_LIVES,
    READOUT_COUNT,
} Readout;

/* One section naming another. */
typedef struct {
    char name[NAME_SIZE];
    int index; /* among the kinds, or the waves; NO_KIND for none */
} Link;

/* So many of each of some kinds: "6 drone, 2 dart". */
typedef struct {
    int count;
    Link kind;
} Squad;

typedef struct {
    int count;
    Squad list[MAX_SQUADS];
} Squads;

/* A shape as polar points: each an angle from the heading, and a share of the radius. */
typedef struct {
    int count;
    struct {
        float angle, reach;
    } corners[MAX_CORNERS];
} Outline;

/* A kind of body: the player, a chaser, an ally, a pickup, or the shots of a weapon. A field that
 * its role has no key for is zero. */
typedef struct {
    char name[NAME_SIZE];
    Role role;

    /* How each body starts, and moves. */
    Range x, y, heading, speed, turn, radius;
    Edges edges;
    Link weapon; /* what it fires; of a pickup, what it gives */

    /* How many there are, and how they come and go. */
    int count; /* at the start */
    int pool;  /* alive at once */
    Entrance enter;
    float gate, safe_distance;
    int warning, stay;
    bool respawn;

    /* The player: how the ship answers the keys. */
    Control control;
    float inertia, throttle;
    Range speed_limits;
    bool glide;
    float turn_start;
    int turn_ramp;
    float brake, brake_turn;
    int lives; /* of a pickup, those that it gives */
    int grace;

    /* Chasers and allies: how they steer and aim. */
    Behavior behavior;
    float range; /* of a weapon, how near its target must be */
    int retreat;
    float sight, dodge, pressure;
    Range spin;
    Aim aim;

    /* Chasers and allies: what hurts them, what they hurt, and what they leave. */
    int health, score;
    Touch touch;
    float shield;
    int shields;
    bool crash, boss;
    Squads split, tail, drop;
    float drop_chance;
    int duration; /* of the weapon that a pickup gives */

    /* Weapons: how shots are fired. */
    int reload, volley;
    float muzzle, spread, aim_error, inherit;
    int charge;
    float charge_speed, charge_damage;

    /* Weapons: how a shot flies and hits. */
    int life, damage, pierce;
    float drag, windage;
    bool breach;

    /* The look, which changes no rule. */
    uint32_t color; /* 0xRRGGBB */
    float line;
    int trail;
    Shape shape;
    unsigned ornaments; /* the key `trim`: a bit for each Ornament */
    Outline outline;
    int corners;
    float roughness;
    Voice voice;

    /* The sprite sheet that takes the place of that look. */
    char sprite[TEXT_SIZE];
    int sprite_line; /* in the file, for a message about the sheet; -n for the nth --set */
    int frames, frame_rows, frame_gap, frame_margin, frame_ticks;
    PixelArt pixel_art;
    float sprite_size, sprite_heading;
} Kind;

typedef struct {
    char title[TEXT_SIZE];
    Squads spawn;
    int rest, over, time, lives;
    Pace pace;
    Link weapon;
} Wave;

typedef struct {
    /* The ground. */
    float width, height;
    Edges edges;
    float wind, wind_heading;

    /* Winning and scoring. */
    Goal goal;
    int target;
    Ranking ranking;
    float overshoot;
    int overshoot_score, top_multiplier, multiplier_time, behind_bonus, wall_bonus;

    /* Waves without end. */
    Link repeat;
    float growth, speedup;

    /* What is shown and heard, which changes no rule. */
    char title[TEXT_SIZE], about[TEXT_SIZE], lesson[TEXT_SIZE], exercise[TEXT_SIZE];
    int order;
    Formula formula;
    Convention convention;
    unsigned readouts; /* a bit for each Readout */
    unsigned guides;   /* a bit for each Guide */
    bool rose, music, impact, coach;

    /* Which table its scores go in. */
    uint64_t rules;             /* a digest of every key that changes the game */
    char difficulty[NAME_SIZE]; /* the one that was applied, or empty */

    int wave_count;
    Wave waves[MAX_SECTIONS];
    int kind_count;
    Kind kinds[MAX_KINDS]; /* the player first, then in the file's order */

    Warnings warnings;
} Arena;

#define FOR_EACH_KIND(kind, arena)                                                                 \
    for (const Kind *kind = (arena)->kinds; (kind) < (arena)->kinds + (arena)->kind_count; (kind)++)

/* Chasers and allies are the same thing on different teams. */
static inline bool kind_is_unit(const Kind *kind)
{
    return kind->role == ROLE_CHASER || kind->role == ROLE_ALLY;
}

/* Whether it steers at its target, and so can miss it. */
static inline bool kind_hunts(const Kind *kind)
{
    return kind->behavior == BEHAVIOR_CHASE || kind->behavior == BEHAVIOR_INTERCEPT ||
           kind->behavior == BEHAVIOR_HIT_AND_RUN || kind->behavior == BEHAVIOR_FOLLOW;
}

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
            (kind->touch == TOUCH_HURT || kind->weapon.index != NO_KIND))
            return true;
    return false;
}

#endif
