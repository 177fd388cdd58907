/* What a player can gain in a game, or choose before one. keys.c says what each field means. */
#ifndef ARENA_UPGRADE_H
#define ARENA_UPGRADE_H

#include "arena/kind.h"

/* Every field is 0 for no effect, and those of several upgrades are added up. */
typedef struct {
    float speed;
    float turn;
    float fire_rate;
    int pierce;
    float curve;
    float homing;
    int ricochet;
    int wake;
    int loop_damage;
    float loop_reach;
    float burn;
    int echo;
    float well;
    float shockwave;
    int guard;
    int spin_out;
    float overshoot;
    float blast;
    float domino;
    float magnet;
    float field;
    int ram;
} Perks;

typedef enum {
    TRIGGER_GUN,
    TRIGGER_TURN,
    TRIGGER_REVERSAL,
    TRIGGER_BRAKE,
    TRIGGER_BUMP,
    TRIGGER_SPIN_OUT,
    TRIGGER_LOOP_KILL
} Trigger;

typedef enum {
    STROKE_LINE,
    STROKE_ARROW,
    STROKE_ARC,
    STROKE_DOT,
    STROKE_SHIP,
    STROKE_FOE
} StrokeType;

/* A small picture, in a square from -10 to 10. */
typedef struct {
    int count;
    struct {
        StrokeType type;
        float numbers[5];
    } strokes[MAX_STROKES];
} Sketch;

typedef struct {
    char name[NAME_SIZE];
    char title[TEXT_SIZE], about[TEXT_SIZE];
    Sketch picture;
    uint32_t color;
    bool owned;
    Perks perks;
    int lives;
    Link weapon;
    Trigger trigger;
    float angle;
} Upgrade;

/* A ship to choose. What it changes is written as overrides, as in a difficulty. */
typedef struct {
    char name[NAME_SIZE];
    char title[TEXT_SIZE], about[TEXT_SIZE];
    int earned_at;
} Hull;

void perks_add(Perks *sum, const Perks *more);

static inline const char *upgrade_title(const Upgrade *upgrade)
{
    return upgrade->title[0] ? upgrade->title : upgrade->name;
}

static inline const char *hull_title(const Hull *hull)
{
    return hull->title[0] ? hull->title : hull->name;
}

#endif
