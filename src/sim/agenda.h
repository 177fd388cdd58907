/* The Agenda is the list of effects that rules have asked for, and that have not yet happened.
 * rules.h adds to it, and effects.h works through it. It is part of a game's state, but it is kept
 * outside WorldState so that copies and hashes pay only for the entries that are in use. */
#ifndef SIM_AGENDA_H
#define SIM_AGENDA_H

#include "sim/pool.h"

enum {
    /* The most entries that can wait at once. Further ones are dropped. */
    MAX_WAITING_EFFECTS = 8192,
    /* The work that rules may do in one tick, after which the remaining effects wait for the next
     * tick. One unit is about the cost of trying one rule on one event, or of measuring the
     * distance to one body. */
    RULE_WORK_BUDGET = 4000000,
    /* Events cannot wait, so rules are still tried on them when the budget has run out. This is the
     * work in one tick after which they are ignored. It is enough for two rules to fire for each
     * of MAX_BODIES. */
    RULE_WORK_CEILING = 20000000,
    BODIES_SCANNED_PER_WORK = 4 /* A pass over a whole pool is cheap for each body. */
};

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* What a rule's effects need to know about the event that fired it. */
typedef struct {
    int player;  /* The index of the player who caused the event. */
    int kind;    /* The kind of the event's body, or NO_KIND if the event has none. */
    int index;   /* Where that body was in its pool. It may have moved since. */
    uint32_t id; /* That body's id, or DEAD_ID if it is already gone. */
    int culprit; /* The kind that is blamed for any harm that the effects do, or NO_KIND. */
    Cause cause;
    sa_vec2 at;
    float heading;
    /* If `has_source`, a push on the event's own body leads away from `source`, and not from `at`.
     */
    int has_source;
    sa_vec2 source;
} EventSite;

typedef struct {
    EventSite site;
    int rule;         /* An index into the arena's rules. */
    unsigned effects; /* The DO_ bits of the effects that are still to happen. */
    int due;          /* The tick on which they are due, or 0 if they have no delay. */
    int repeats;      /* The ticks of the rule's `duration` that have passed. */
} WaitingEffect;

#pragma GCC diagnostic pop

typedef struct {
    int count;
    WaitingEffect *list; /* The entries, oldest first. NULL if the arena has no rules. */

    /* Working space for one tick. It is not copied or hashed. */
    int64_t work_left; /* The unspent part of RULE_WORK_BUDGET. It is negative once overspent. */
    bool is_acting;    /* Whether effects are happening, so that new events come from rules. */
} Agenda;

#endif
