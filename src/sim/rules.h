/* Runs the [rule] sections of an arena file. The rest of the simulation reports each event here as
 * it happens, and every rule that waits for it and whose conditions hold then fires.
 *
 * Effects that only add something, such as points or new bodies, happen at once. They cause no
 * events, and move no body in its pool, so an event may be reported from inside any loop. Effects
 * that harm or move bodies, and all delayed effects, go on the Agenda, and effects.h carries them
 * out between the steps of the tick. The code therefore never recurses, even when one rule's effect
 * fires another rule. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "sim/world.h"

/* One event, as the rules see it. This is not the Event of events.h, which is for the screen. */
typedef struct {
    RuleEvent event;
    Player *player; /* The player who caused it, or to whom it happened. */
    Body body;      /* The body that the effects act on. It may be dead, or no body. */
    sa_vec2 at;
    int of, with; /* The kinds that a rule's `of` and `with` are compared with, or NO_KIND. */
    Cause cause;
    int number;      /* What a rule's `least` is compared with, such as the kills of a loop. */
    sa_vec2 toucher; /* For a touch, the position of the body in `of`. */
    /* The event belongs to several players, and has been reported for one already. A rule that
     * `is_common` ignores it. */
    bool is_repeat;
} Happening;

/* Whether any rule of the arena waits for an event. In a loop over many bodies, call this first to
 * save building a Happening for each. */
static inline bool rules_wait_for(const World *world, RuleEvent event)
{
    return world->arena->rule_events >> event & 1;
}

/* Whether the rules have done RULE_WORK_CEILING work in this tick. An arena that has only short
 * forms has no ceiling, because it must play as it did in release 2.0. */
static inline bool rules_are_exhausted(const World *world)
{
    return world->agenda.work_left < RULE_WORK_BUDGET - RULE_WORK_CEILING &&
           !arena_has_only_short_forms(world->arena);
}

/* Returns a Happening for an event that happens to a body, at that body's position. */
static inline Happening happening_to(const World *world, RuleEvent event, Player *player, Body body)
{
    return (Happening){event,  player, body, body_position(body), (int)(body.pool - world->pools),
                       NO_KIND};
}

/* Returns an event that has no body, at the position of a player's ship. */
static inline Happening happening_at_ship(const World *world, RuleEvent event, Player *player,
                                          int number)
{
    return (Happening){event,         player,          .at = ship_position(world, player),
                       .of = NO_KIND, .with = NO_KIND, .number = number};
}

/* Fires each rule that is active for the event's player, waits for this event, and whose conditions
 * are met. */
void rules_report(World *world, Happening happening);

/* Reports an event of the whole game once for each player, at that player's ship. Only its `event`,
 * `cause` and `number` need to be set. */
void rules_report_to_all(World *world, Happening happening);

/* Reports the event that happening_at_ship makes, if any rule waits for it. */
static inline void rules_report_at_ship(World *world, RuleEvent event, Player *player, int number)
{
    if (rules_wait_for(world, event))
        rules_report(world, happening_at_ship(world, event, player, number));
}

/* Reports the event that happening_to makes, if any rule waits for it. */
static inline void rules_report_body(World *world, RuleEvent event, Player *player, Body body)
{
    if (rules_wait_for(world, event))
        rules_report(world, happening_to(world, event, player, body));
}

/* Reports that a player has taken a level of an upgrade. The rules of other upgrades ignore it. */
void rules_report_upgrade(World *world, Player *player, int upgrade);

/* Reports a new press of the fire key, and a new click. */
void rules_report_presses(World *world, Player *player, Actions actions);

/* Reports the touch of a shot and the body that it is about to hit. One of the two is gone after
 * the hit, so rules_watch would not find it. */
void rules_report_shot(World *world, Body shot, Body body);

/* Finds and reports the events that nothing else in the simulation looks for: the timers, and the
 * touches. Call it once in a tick for each player in turn, after everything has moved. */
void rules_watch(World *world, Player *player);

/* Carries out those effects of a rule that need not wait on the Agenda, such as spawning, firing
 * and scoring. Returns false if the rule's only effect is `fire`, and no shot could be fired. */
bool rule_add_things(World *world, int index, const EventSite *site);

/* Adds an entry to the end of the Agenda, or counts it as dropped if that is full. */
void agenda_add(World *world, WaitingEffect entry);

/* Returns the position in the arena that a rule's `at` or `to` names. */
sa_vec2 rule_place(const World *world, const Rule *rule, RulePlace place, const EventSite *site);

/* Whether the current wave allows a rule to fire, according to its `during`. */
bool rule_is_in_its_wave(const World *world, const Rule *rule);

/* Returns how many events a rule needs, in all, from its latest firing to its next. */
int rule_events_needed(const Rule *rule, const RuleState *state);

/* The effects that cannot happen in the middle of a step of the tick. */
enum {
    WAITING_EFFECTS = DO_TO_BODIES | DO_LOOP | DO_LIFE
};

#endif
