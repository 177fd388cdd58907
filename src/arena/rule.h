/* A Rule says: when this event happens, do that. It is made from a [rule] section, or from a short
 * form in an upgrade (see short_forms.c). sim/rules.h runs the rules.
 *
 * Most fields hold the key of the same name, which the table in keys.c describes in full. The
 * values of the enums are in the order of their words in keys.c. */
#ifndef ARENA_RULE_H
#define ARENA_RULE_H

#include "arena/kind.h"

/* The events that a rule can wait for. */
typedef enum {
    ON_TIMER,
    ON_KILL,
    ON_HIT,
    ON_TOUCH,
    ON_PICKUP,
    ON_VANISH,
    ON_ARRIVE,
    ON_SPIN_OUT,
    ON_WRECK,
    ON_LOOP,
    ON_CHECKPOINT,
    ON_LIFE_LOST,
    ON_WAVE_START,
    ON_WAVE_END,
    ON_UPGRADE,
    ON_GUN,
    ON_TURN,
    ON_REVERSAL,
    ON_BRAKE,
    ON_BUMP,
    ON_PRESS,
    ON_CLICK,
    ON_THRUST,
    ON_COUNT
} RuleEvent;

/* The effects that a rule can have. They are bits, because one rule can have several. */
enum {
    DO_DAMAGE = 1 << 0,
    DO_SPIN_OUT = 1 << 1,
    DO_PUSH = 1 << 2,
    DO_REMOVE = 1 << 3,
    DO_SPAWN = 1 << 4,
    DO_FIRE = 1 << 5,
    DO_SCORE = 1 << 6,
    DO_LIFE = 1 << 7,
    DO_GUARD = 1 << 8,
    DO_RAM = 1 << 9,
    DO_LOOP = 1 << 10,
    DO_OFFER = 1 << 11,
    DO_END_WAVE = 1 << 12,
    DO_WIN = 1 << 13,
    DO_LOSE = 1 << 14,
    DO_HEAL = 1 << 15,
    DO_SLOW = 1 << 16,
    DO_MOVE = 1 << 17,
    DO_COUNT = 1 << 18, /* This has no word. A rule has it if it has `spend`, `set` or `add`. */

    /* The effects that happen again in every tick of a rule's `duration`. */
    DO_REPEATEDLY = DO_DAMAGE | DO_SPIN_OUT | DO_PUSH | DO_REMOVE | DO_HEAL | DO_MOVE,
    /* The effects that act on a group of bodies, or else on the event's own body. */
    DO_TO_BODIES = DO_REPEATEDLY | DO_SLOW
};

/* What dealt some damage, or ended a wave. The key `by` chooses among these. */
typedef enum {
    CAUSE_SHOT,
    CAUSE_LOOP,
    CAUSE_WRECK,
    CAUSE_CRASH,
    CAUSE_TOUCH,
    CAUSE_BURN,
    CAUSE_RULE,
    CAUSE_CLEAR,
    CAUSE_CLOCK,
    CAUSE_BREAK
} Cause;

/* Where a rule's effects happen. */
typedef enum {
    AT_EVENT,
    AT_SHIP,
    AT_ENTRY, /* bodies enter as their kind usually does */
    AT_POINTER,
    AT_POINT /* the rule's own `x` and `y` */
} RulePlace;

/* The direction in which a rule fires a weapon. */
typedef enum {
    FIRE_AHEAD,    /* along the ship's heading */
    FIRE_MIRRORED, /* the same, but `angle` is mirrored while the ship turns left */
    FIRE_BODY,     /* along the heading of the event's body */
    FIRE_OUTWARD,  /* away from the ship, or from the middle of the loop that caused the event */
    FIRE_NEAREST   /* at the nearest chaser, or at the ship if the shots are hostile */
} RuleAim;

/* A set of kinds, which a file gives as a list of names. */
typedef struct {
    char names[TEXT_SIZE];                /* each name that the file gives, and a space after it */
    uint32_t bits[(MAX_KINDS + 31) / 32]; /* a bit for each index in Arena.kinds */
} KindSet;

static inline bool kind_set_has(const KindSet *set, int kind)
{
    return kind != NO_KIND && (set->bits[kind / 32] >> kind % 32 & 1);
}

static inline void kind_set_add(KindSet *set, int kind)
{
    set->bits[kind / 32] |= 1u << kind % 32;
}

/* Whether the file has a value for the set's key. If it has none, the set holds the key's
 * default. */
static inline bool kind_set_is_given(const KindSet *set)
{
    return set->names[0] != '\0';
}

/* A whole number that each player has, and that rules test and change. */
typedef struct {
    char name[NAME_SIZE];
    int start, most;
    bool is_shared;        /* the key `shared`: all the ships have one value */
    char title[TEXT_SIZE]; /* the label of its readout, or empty to use the name */
    bool show;
} Counter;

typedef struct {
    char name[NAME_SIZE]; /* the name of the section, or of the upgrade's key that made the rule */
    bool is_short_form;   /* the rule comes from a key of an upgrade, and not from a section */

    /* The game has several ships, and the rule is about none of them in particular. The ships then
     * share its counts and its cooldown, and an event that they have in common fires it once. */
    bool is_common;

    /* The event, and the conditions that it must meet. */
    RuleEvent on;
    KindSet of, with;
    unsigned by; /* a bit for each Cause that counts, or 0 for all */
    int least;   /* the least value of the event's number, such as the kills of a loop */
    int left;    /* the most bodies of the kinds in `of` that may be alive or waiting to spawn */
    Link during; /* the only wave in which the rule is active */
    bool chain;  /* the rule also reacts to events that were caused by a rule's effects */
    /* The most health that the event's body may have, as a share of its kind's `health`. */
    float health_at_most;

    /* The counters that the rule tests and changes. Each item is a number and a counter. */
    Squads if_at_least, if_at_most, spend, set, add;

    /* The upgrades that make the rule active. */
    Link upgrade;
    uint64_t owners; /* a bit for each upgrade, or 0 if the rule is always active */
    int level;       /* the level that one of those upgrades must have reached */

    /* How often, and how soon, the rule fires. */
    int every;    /* the rule fires once in this many events */
    int more;     /* what each firing adds to `every` */
    float chance; /* the probability that the rule fires when its conditions are met */
    int cooldown; /* ticks after a firing in which the rule ignores its event */
    int times;    /* the most firings in a game, or 0 for no limit */
    int limit;    /* the most firings in a tick, or 0 for no limit */
    int delay;    /* ticks from the event to the effects */
    bool restart; /* a firing cancels the effects that still wait from the firing before */

    /* The effects. */
    unsigned effects; /* the DO_ bits of the key `do` */
    RulePlace at;
    RulePlace to; /* where DO_MOVE puts a body */
    float x, y;   /* the place that AT_POINT means */
    float radius;
    float scatter; /* the radius of the circle over which spawned bodies are spread */
    float pace;    /* the share of its speed that a slowed body has */
    KindSet only;  /* the kinds that the effects act on; with no radius, all their bodies */
    float amount;
    int duration; /* ticks for which effects repeat, or DO_RAM or DO_SLOW lasts */
    Squads what;  /* the bodies to spawn, and the weapons to fire */
    RuleAim aim;
    float angle;
    bool hostile; /* the shots belong to the enemy's team */
    bool reloads; /* after firing a weapon, the rule waits for that weapon's `reload` */
    int gates;    /* the number of upgrades that DO_OFFER offers */

    /* How the rule is shown. These fields change nothing in the game. */
    char title[TEXT_SIZE]; /* a caption that appears when the rule fires */
    char meter[TEXT_SIZE]; /* the label of a readout that counts toward the next firing */
    bool show;
    bool bad_news; /* the caption has the colour of a warning */
} Rule;

/* Whether a rule's effects act on a group of bodies, and not on its event's own body. */
static inline bool rule_acts_on_group(const Rule *rule)
{
    return rule->radius > 0 || kind_set_is_given(&rule->only);
}

#endif
