/* The table of every key that an arena file can have. One row gives a key's name, field, default,
 * limits and description. Reading a file, --set, the range checks, the spelling suggestions and the
 * reference in docs/arena-reference.md all work from this table.
 *
 * keys.c holds the table. values.c looks keys up in it, and parses their values. */
#ifndef ARENA_KEYS_H
#define ARENA_KEYS_H

#include <stddef.h>

#include "arena/arena.h"
#include "arena/needs.h"
#include "text/number.h"

/* The types of section in an arena file, in the order of SECTION_NAMES. */
typedef enum {
    SECTION_ARENA,
    SECTION_PLAYER,
    SECTION_CHASER,
    SECTION_ALLY,
    SECTION_PICKUP,
    SECTION_WEAPON,
    SECTION_WAVE,
    SECTION_DIFFICULTY,
    SECTION_WALL,
    SECTION_ACT,
    SECTION_UPGRADE,
    SECTION_HULL,
    SECTION_CHECKPOINT,
    SECTION_RULE,
    SECTION_COUNTER,
    SECTION_TWIST,
    SECTION_TYPE_COUNT,

    /* These two are not types of section. In a search, each matches several types. */
    ANY_SECTION, /* every type except a difficulty */
    ANY_KIND     /* the types whose keys are stored in a Kind */
} SectionType;

/* How a key's value is parsed. Beside each is the C type of the field that stores it. */
typedef enum {
    KEY_REAL,    /* float */
    KEY_RANGE,   /* Range */
    KEY_WHOLE,   /* int */
    KEY_SWITCH,  /* bool */
    KEY_CHOICE,  /* an enum */
    KEY_FLAGS,   /* unsigned, with a bit for each choice in a list */
    KEY_COLOR,   /* uint32_t */
    KEY_TEXT,    /* char[TEXT_SIZE] */
    KEY_LINK,    /* Link */
    KEY_SQUADS,  /* Squads */
    KEY_KINDS,   /* KindSet */
    KEY_OUTLINE, /* Outline */
    KEY_SKETCH,  /* Sketch */
    KEY_ROUTE,   /* Waypoints */
} KeyType;

typedef struct {
    const char *name;
    unsigned sections;    /* a bit for each SectionType that accepts the key */
    size_t offset;        /* the offset of the key's field in its section's struct */
    const char *fallback; /* the default as text, or NULL if it depends on other keys */
    const char *help;     /* the key's description in docs/arena-reference.md */
    KeyType type;
    NumberRule rule;            /* for a number: its unit and its limits */
    const char *const *choices; /* for a choice or flags: the allowed words, ending in NULL */
    SectionType refers_to;      /* for KEY_LINK or KEY_SQUADS: the type of section named */
    Need needs;                 /* what else must be set for the key to have any effect */
    bool only_looks;            /* the key does not affect play, so the hash Arena.rules omits it */
    bool only_together;         /* the key affects only a game with several ships */
} Key;

enum {
    MAX_KEYS = 400
};

extern const Key KEYS[];
extern const int KEY_COUNT;
extern const char *const SECTION_NAMES[];
extern const char *const CONVENTION_NAMES[], *const TOPIC_NAMES[];
extern const char *const EDGE_NAMES[];
extern const char *const MEDAL_NAMES[];
extern const char *const CHALLENGE_NAMES[], *const OPPONENT_NAMES[];
extern const char *const WAVE_GOAL_NAMES[], *const WEAKNESS_NAMES[];
extern const char *const EVENT_NAMES[], *const EFFECT_NAMES[], *const GROUP_NAMES[];

/* Whether sections of this type accept the key. */
bool key_belongs(const Key *key, SectionType type);

/* Finds a key of a section type by name. It accepts British spelling, and _ or a space for a
 * hyphen. If there is no such key, it returns NULL with a problem that suggests the nearest one. */
const Key *key_find(SectionType type, const char *name, Problem *problem);

/* Parses a key's value, checks its limits, and stores it in `section`, which is the struct of the
 * key's section, such as a Kind or a Wave. */
bool key_store(const Key *key, const char *value, void *section, Problem *problem);

/* Stores a key's default value in its section's struct. The key must have a `fallback`. */
void key_store_default(const Key *key, void *section);

#endif
