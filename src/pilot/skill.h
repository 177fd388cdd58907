/* Who the pilot flies as: how skilled it is, and what it cares about.
 *
 * The ace plays as well as it can. The other three are the human levels. They have a person's
 * limits, so that an arena can be tuned for people. "The pilot's skill levels" in
 * docs/command-line.md gives the reason for each limit. */
#ifndef PILOT_SKILL_H
#define PILOT_SKILL_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    SKILL_ACE,
    SKILL_NOVICE,
    SKILL_ORDINARY,
    SKILL_GOOD,
    SKILL_COUNT
} Skill;

/* What a human level values. Every style fights a boss as STYLE_FULL does. */
typedef enum {
    STYLE_FULL,   /* It breaks, wrecks, loops and shoots. */
    STYLE_GUNNER, /* It only aims and dodges. */
    STYLE_RUNNER, /* It only flees. */
    /* These two are for versus. In any other game they play as the runner does. */
    STYLE_HIDER,   /* It keeps behind walls and in corners. */
    STYLE_CIRCLER, /* It holds one turn, and leaves it only to dodge. */
    STYLE_COUNT
} PilotStyle;

/* The words for --skill and --style, in the order of the enums. Each list ends with NULL. */
extern const char *const SKILL_NAMES[SKILL_COUNT + 1];
extern const char *const STYLE_NAMES[STYLE_COUNT + 1];

/* All zeros is the ace, which has no style and no favourite colour. */
typedef struct {
    Skill skill;
    PilotStyle style;
    bool has_favourite;     /* If not, its style decides which upgrades it likes. */
    uint32_t favourite;     /* It prefers the upgrades whose colour is nearest to this 0xRRGGBB. */
    bool flies_with_person; /* A person flies another ship of the game. The Run sets this. */
} PilotSetup;

enum {
    ACE_REACTION_TICKS = 12,
    MAX_REACTION_TICKS = 18,
    MAX_KEY_ERROR_TICKS = 3,
    MAX_THREATS_WATCHED = 12
};

typedef struct {
    int reaction;    /* The ticks from seeing something to the keys that answer it. */
    int threats;     /* How many bodies it follows one by one, when it plans in gestures. */
    float key_error; /* A key goes down or up as much as this many ticks early or late. */
} SkillLimits;

extern const SkillLimits SKILL_LIMITS[SKILL_COUNT];

#endif
