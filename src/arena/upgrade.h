/* Upgrades, which the player gains between waves, and hulls, which are the ships that the player
 * can choose from before a game. Each is made from one section of an arena file, and the table in
 * keys.c describes each field in full. */
#ifndef ARENA_UPGRADE_H
#define ARENA_UPGRADE_H

#include "arena/kind.h"

/* The forces and shot effects that an upgrade can give, which act in every tick and so are not
 * rules. A field that is 0 has no effect. The player holds the sum of the Perks of all the upgrades
 * that have been taken. */
typedef struct {
    float fire_rate; /* the share by which the main weapon's rate of fire grows */
    float curve;     /* the share of the ship's rate of turn that its new shots curve at */
    float homing;    /* extra degrees a tick by which the ship's shots turn toward enemies */
    int ricochet;    /* the number of times that the ship's shots bounce */
    float burn;      /* times a second that the wake deals 1 damage to a chaser that touches it */
    float well;      /* pixels a tick at which a closed loop pulls chasers to its middle */
    int spin_out;    /* ticks that are added to each spin-out */
    float overshoot; /* pixels that are added to the distance at which a miss is a spin-out */
    float magnet;    /* degrees a tick by which spun hunters turn toward other chasers */
    float field;     /* hunters within this many pixels of the ship turn at half their rate */
} Perks;

/* The values of an upgrade's short forms, which are keys that abbreviate a rule or a change to a
 * number. short_forms.c expands them, and the simulation never reads these fields. */
typedef struct {
    float speed, turn, loop_reach, shockwave, blast, domino;
    int pierce, wake, loop_damage, echo, guard, ram;
} ShortForms;

typedef enum {
    CHANGE_SET,  /* the number becomes the value */
    CHANGE_ADD,  /* the value is added to the number */
    CHANGE_SCALE /* the number grows by the value, which is a share of it */
} ChangeType;

enum {
    EVERY_WEAPON = -1
};

/* A change that an upgrade makes to one number of the ship, a weapon or a rule. See changes.h. */
typedef struct {
    bool is_for_rule;
    int target; /* the index of the rule or of the kind, or EVERY_WEAPON */
    int key;    /* the index of the number's key in KEYS */
    ChangeType type;
    float value;
} NumberChange;

/* Whether a change applies to a kind. `index` is the kind's index in Arena.kinds. */
static inline bool change_reaches(const NumberChange *change, const Kind *kind, int index)
{
    return !change->is_for_rule &&
           (change->target == EVERY_WEAPON ? kind->role == ROLE_SHOT : change->target == index);
}

/* A SECTION.KEY = VALUE line of an upgrade, as the file gives it. */
typedef struct {
    char path[NAME_SIZE + 32], value[32];
    int origin; /* the line's number, or -n for the nth --set */
} ChangeLine;

/* The event that fires an upgrade's weapon. */
typedef enum {
    TRIGGER_GUN,      /* the fire key is held */
    TRIGGER_TURN,     /* the ship has been turning for longer than a brief key press */
    TRIGGER_REVERSAL, /* a long turn ends */
    TRIGGER_BRAKE,    /* the brake key is held */
    TRIGGER_BUMP,     /* the ship hits a wall or a closed border */
    TRIGGER_SPIN_OUT, /* the ship makes a hunter spin out */
    TRIGGER_LOOP_KILL /* a loop kills a chaser; the shot starts where that chaser was */
} Trigger;

/* The pieces that an upgrade's icon is made of. docs/arena-reference.md lists the numbers that each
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
    char next[TEXT_SIZE];                    /* what a further level changes, or "" */
    char last[TEXT_SIZE];                    /* what the highest level changes, or "" */
    bool show;                               /* whether it is listed in the build */
    Sketch picture;                          /* the upgrade's icon */
    uint32_t color;  /* the colour of the gate that offers the upgrade, as 0xRRGGBB */
    bool owned;      /* the player has the upgrade as soon as its requirements are met */
    bool is_fixed;   /* a wave's `offer` names it, so it is never drawn and it takes no slot */
    int levels;      /* the number of times that the upgrade can be taken */
    Squads required; /* the upgrades that must be held first; each count is the least level */
    int enough;      /* how many of the `required` upgrades are enough, or 0 for all */
    Perks perks;
    ShortForms short_forms;
    int lives;       /* extra lives that the upgrade gives */
    Link weapon;     /* an extra weapon that the upgrade gives */
    Trigger trigger; /* the event that fires that weapon */
    float angle;     /* degrees from the ship's heading at which that weapon fires */
    int line_count;
    ChangeLine lines[MAX_CHANGE_LINES];
    int change_count;
    NumberChange changes[MAX_CHANGES]; /* made from `lines` and from `short_forms` */
} Upgrade;

/* A set bonus is never offered. A ship has it as soon as it has the upgrades that it requires. */
static inline bool upgrade_is_set_bonus(const Upgrade *upgrade)
{
    return upgrade->owned && upgrade->required.count > 0;
}

/* A ship that the player can choose. Its section also holds overrides of other keys, as a
 * difficulty does. The reader applies those, so they are not stored here. */
typedef struct {
    char name[NAME_SIZE];                    /* the section's name */
    char title[TEXT_SIZE], about[TEXT_SIZE]; /* the name and the description on screen */
    int earned_at;              /* the wave that the player must reach to unlock the hull */
    Link earned_by;             /* a rule that must fire in a ranked run to unlock the hull */
    char earned_how[TEXT_SIZE]; /* what the player must do to make that rule fire, in words */
} Hull;

/* Adds every field of `more` to the same field of `sum`. */
void perks_add(Perks *sum, const Perks *more);

/* Whether a player who holds these levels of the arena's upgrades meets an upgrade's `requires`. */
bool upgrade_is_unlocked(const Upgrade *upgrade, const int levels[MAX_UPGRADES]);

static inline bool upgrade_takes_slot(const Upgrade *upgrade)
{
    return !upgrade->owned && !upgrade->is_fixed;
}

static inline const char *upgrade_title(const Upgrade *upgrade)
{
    return upgrade->title[0] ? upgrade->title : upgrade->name;
}

/* Returns the words that describe what taking this level of an upgrade does. */
static inline const char *upgrade_about_level(const Upgrade *upgrade, int level)
{
    if (level == upgrade->levels && upgrade->last[0])
        return upgrade->last;
    return level > 1 && upgrade->next[0] ? upgrade->next : upgrade->about;
}

static inline const char *hull_title(const Hull *hull)
{
    return hull->title[0] ? hull->title : hull->name;
}

#endif
