#include "pilot/skill.h"

const char *const SKILL_NAMES[SKILL_COUNT + 1] = {"ace", "novice", "ordinary", "good"};
const char *const STYLE_NAMES[STYLE_COUNT + 1] = {"full", "gunner", "runner", "hider", "circler"};

/* These describe people, and arenas are tuned against them. If an arena is too hard or too easy for
 * a level, change the arena and not these numbers. */
const SkillLimits SKILL_LIMITS[SKILL_COUNT] = {
    [SKILL_ACE] = {.reaction = ACE_REACTION_TICKS, .threats = MAX_THREATS_WATCHED},
    [SKILL_NOVICE] = {.reaction = 18, .threats = 4, .key_error = 3},      /* 300 ms, ±50 ms */
    [SKILL_ORDINARY] = {.reaction = 15, .threats = 6, .key_error = 2.5f}, /* 250 ms, ±42 ms */
    [SKILL_GOOD] = {.reaction = 12, .threats = 10, .key_error = 1.5f},    /* 200 ms, ±25 ms */
};
