/* Upgrades, which the player gains between waves, and hulls, which are the ships that the player
 * can choose from before a game. Each is made from one section of an arena file, and the table in
 * keys.c describes each field in full. */
#ifndef ARENA_UPGRADE_H
#define ARENA_UPGRADE_H

#include "arena/kind.h"

/* The lasting effects of an upgrade. A field that is 0 has no effect. The player holds the sum of
 * the Perks of all the upgrades that have been taken. */
typedef struct {
    float speed;      /* the share by which the ship's speed grows */
    float turn;       /* the share by which the ship's rate of turn grows */
    float fire_rate;  /* the share by which the main weapon's rate of fire grows */
    int pierce;       /* extra bodies that each of the ship's shots can kill and still fly on */
    float curve;      /* the share of the ship's rate of turn that its new shots curve at */
    float homing;     /* extra degrees a tick by which the ship's shots turn toward enemies */
    int ricochet;     /* the number of times that the ship's shots bounce */
    int wake;         /* ticks that are added to the wake's length */
    int loop_damage;  /* extra damage that a loop deals to each chaser inside it */
    float loop_reach; /* extra pixels from the wake at which the ship closes a loop */
    float burn;       /* times a second that the wake deals 1 damage to a chaser that touches it */
    int echo;         /* ticks after which a loop deals its damage a second time */
    float well;       /* pixels a tick at which a closed loop pulls chasers to its middle */
    float shockwave;  /* a loop that kills spins out hunters within this many pixels of the ship */
    int guard;        /* kills in one loop that earn a guard against one hit */
    int spin_out;     /* ticks that are added to each spin-out */
    float overshoot;  /* pixels that are added to the distance at which a miss is a spin-out */
    float blast;      /* a wrecked hunter deals 1 damage to chasers within this many pixels */
    float domino;     /* a wrecked hunter spins out other hunters within this many pixels */
    float magnet;     /* degrees a tick by which spun hunters turn toward other chasers */
    float field;      /* hunters within this many pixels of the ship turn at half their rate */
    int ram;          /* ticks after a spin-out in which the ship is safe and damages by touch */
} Perks;

/* The event that fires an upgrade's weapon. */
typedef enum {
    TRIGGER_GUN,      /* the fire key is held */
    TRIGGER_TURN,     /* the ship has been turning for more than a tap */
    TRIGGER_REVERSAL, /* a long turn ends */
    TRIGGER_BRAKE,    /* the brake key is held */
    TRIGGER_BUMP,     /* the ship hits a wall or a closed border */
    TRIGGER_SPIN_OUT, /* the ship makes a hunter spin out */
    TRIGGER_LOOP_KILL /* a loop kills a chaser; the shot starts where that chaser was */
} Trigger;

/* The pieces that an upgrade's icon is made of. docs/arenas.md lists the numbers that each
 * takes. */
typedef enum {
    STROKE_LINE,
    STROKE_ARROW,
    STROKE_ARC,
    STROKE_DOT,
    STROKE_SHIP,
    STROKE_FOE
} StrokeType;

/* An upgrade's icon, as a list of strokes in a square whose x and y run from -10 to 10. */
typedef struct {
    int count;
    struct {
        StrokeType type;
        float numbers[5];
    } strokes[MAX_STROKES];
} Sketch;

typedef struct {
    char name[NAME_SIZE];                    /* the section's name */
    char title[TEXT_SIZE], about[TEXT_SIZE]; /* the name and the description on screen */
    Sketch picture;                          /* the upgrade's icon */
    uint32_t color; /* the colour of the gate that offers the upgrade, as 0xRRGGBB */
    bool owned;     /* the player has the upgrade from the start */
    Perks perks;
    int lives;       /* extra lives that the upgrade gives */
    Link weapon;     /* an extra weapon that the upgrade gives */
    Trigger trigger; /* the event that fires that weapon */
    float angle;     /* degrees from the ship's heading at which that weapon fires */
} Upgrade;

/* A ship that the player can choose. Its section also holds overrides of other keys, as a
 * difficulty does. The reader applies those, so they are not stored here. */
typedef struct {
    char name[NAME_SIZE];                    /* the section's name */
    char title[TEXT_SIZE], about[TEXT_SIZE]; /* the name and the description on screen */
    int earned_at; /* the wave that the player must reach to unlock the hull */
} Hull;

/* Adds every field of `more` to the same field of `sum`. */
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
