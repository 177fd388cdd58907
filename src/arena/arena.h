/* What an arena file says, once read and checked. The game never changes an Arena.
 * Units are pixels, ticks and compass degrees. keys.c says what each field means. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    MOST_SECTIONS = 256,
    MOST_KINDS = MOST_SECTIONS + 1, /* the player exists even without a section */
    MOST_BODIES = 2000000,
    MOST_SHOTS = 20000,
    LONGEST_SIDE = 16384,
    TOP_SPEED = 1000,
    NAME_SIZE = 64,
    TEXT_SIZE = 256,
    PLAYER_KIND = 0,
    NO_KIND = -1,
    MOST_SQUADS = 16,
    MOST_PIERCE = 1000,
};

typedef enum {
    ROLE_PLAYER,
    ROLE_CHASER,
    ROLE_SHOT
} Role;
typedef enum {
    EDGES_STOP,
    EDGES_WRAP,
    EDGES_BOUNCE,
    EDGES_OPEN
} Edges;
typedef enum {
    GOAL_NONE,
    GOAL_CLEAR
} Goal;
typedef enum {
    CONTROL_ROTATE
} Control;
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
} Behavior;

typedef enum {
    READOUT_HEADING,
    READOUT_CHASER,
    READOUT_BEARING,
    READOUT_AI,
    READOUT_CHASERS,
    READOUT_SHOTS,
    READOUT_TIME,
    READOUT_SCORE,
    READOUT_WAVE,
    READOUT_LIVES,
    READOUT_COUNT,
} Readout;

/* Each body draws its own value between the ends. */
typedef struct {
    float low, high;
} Range;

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
    Squad list[MOST_SQUADS];
} Squads;

/* A kind of body: the player, a chaser, or the shots of a weapon. */
typedef struct {
    char name[NAME_SIZE];
    Role role;
    int count, pool;
    Range x, y, heading, speed, turn, radius;
    Edges edges;
    Link weapon;

    /* the player */
    Control control;
    int lives, grace;

    /* chasers */
    Behavior behavior;
    Touch touch;
    float range;
    int retreat, health, score;
    Entrance enter;
    float gate, safe_distance, pressure;
    bool respawn;

    /* weapons */
    float inherit, muzzle, spread;
    int life, reload, damage, volley, pierce;

    /* the look */
    uint32_t color; /* 0xRRGGBB */
    float line;
    int trail;
} Kind;

typedef struct {
    char title[TEXT_SIZE];
    Squads spawn;
    int rest, over, time, lives;
    Link weapon;
} Wave;

typedef struct {
    char title[TEXT_SIZE], about[TEXT_SIZE], lesson[TEXT_SIZE];
    int order;
    float width, height;
    Edges edges;
    Goal goal;
    unsigned readouts; /* a bit for each Readout */
    bool rose;
    Link repeat;
    float growth, speedup;

    int wave_count;
    Wave waves[MOST_SECTIONS];

    int kind_count;
    Kind kinds[MOST_KINDS]; /* the player first, then in the file's order */
} Arena;

#endif
