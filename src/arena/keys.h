/* The table of keys. It drives reading, --set, range checks, "did you mean" and docs/arenas.md. */
#ifndef ARENA_KEYS_H
#define ARENA_KEYS_H

#include <stddef.h>

#include "arena/arena.h"
#include "arena/needs.h"
#include "text/number.h"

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
    SECTION_TYPE_COUNT,
} SectionType;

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
    KEY_OUTLINE, /* Outline */
    KEY_SKETCH,  /* Sketch */
} KeyType;

typedef struct {
    const char *name;
    unsigned sections;    /* a bit for each SectionType that takes it */
    size_t offset;        /* of its field in the section's struct */
    const char *fallback; /* the default, as a file would write it; NULL if `help` describes it */
    const char *help;
    KeyType type;
    NumberRule rule;
    const char *const *choices;
    SectionType refers_to;
    Need needs;
    bool only_looks; /* it has no effect on the game, and so none on which table a score goes in */
} Key;

enum {
    MAX_KEYS = 280
};

extern const Key KEYS[];
extern const int KEY_COUNT;
extern const char *const SECTION_NAMES[];
extern const char *const CONVENTION_NAMES[], *const TOPIC_NAMES[];
extern const char *const EDGE_NAMES[];
extern const char *const MEDAL_NAMES[];

bool key_belongs(const Key *key, SectionType type);

/* Finds a key by any of its spellings. A miss is a problem that names the nearest. */
const Key *key_find(SectionType type, const char *name, Problem *problem);

/* Parses a value, checks its range and stores it in the section's struct. */
bool key_store(const Key *key, const char *value, void *section, Problem *problem);

void key_store_default(const Key *key, void *section);

#endif
