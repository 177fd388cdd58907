/* A kind of body, as an arena file describes it. keys.c says what each field means. */
#ifndef ARENA_KIND_H
#define ARENA_KIND_H

#include "arena/limits.h"
#include "base/random.h"

#include <stdbool.h>
#include <stdint.h>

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
    AIM_SPIN,
    AIM_CURVE
} Aim;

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
    ORNAMENT_FINS,
    ORNAMENT_RING,
    ORNAMENT_SPIKES,
    ORNAMENT_CORE,
    ORNAMENT_CHEVRON,
    ORNAMENT_CROSS,
    ORNAMENT_CELLS
} Ornament;

typedef enum {
    MANTLE_NONE,
    MANTLE_PLOUGH,
    MANTLE_SPINE,
    MANTLE_WINGS
} Mantle;

typedef enum {
    VOICE_NONE,
    VOICE_GROAN
} Voice;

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
    BEHAVIOR_CUT,
} Behavior;

typedef enum {
    TURNS_BOTH,
    TURNS_LEFT,
    TURNS_RIGHT
} Turns;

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
    float gate, safe_distance, spacing;
    int pour;
    float commit;
    bool leads_curve;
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
    float idle, lean;
    int lives; /* of a pickup, those that it gives */
    int most_lives, grace, guard;
    float blast;
    int wake, loop_damage;
    float loop_reach;

    /* Chasers and allies: how they steer and aim. */
    Behavior behavior;
    float range; /* of a weapon, how near its target must be */
    int retreat;
    float sight, dodge, pressure;
    Range spin;
    Aim aim;
    Turns turns;
    float detour, jam, shy;
    int patience;

    /* Chasers and allies: what hurts them, what they hurt, and what they leave. */
    int health, score;
    Touch touch;
    float shield;
    int shields;
    bool crash, boss;
    int park_score;
    int spin_out, wreck_damage, recovery;
    bool collide, wire, wary;
    Squads launch;
    int launch_ticks;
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
    char title[TEXT_SIZE], advice[TEXT_SIZE];
    uint32_t color; /* 0xRRGGBB */
    float line;
    int trail;
    Shape shape;
    unsigned ornaments; /* the key `trim`: a bit for each Ornament */
    Outline outline;
    Mantle mantle;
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

static inline const char *kind_title(const Kind *kind)
{
    return kind->title[0] ? kind->title : kind->name;
}

static inline bool kind_pours(const Kind *kind)
{
    return kind->pour > 0 && kind->enter == ENTER_GATE;
}

#endif
