/* What happened in the last tick, for effects and sound. The list is capped, so no rule reads it.
 */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "shortarc/angle.h"

typedef enum {
    EVENT_FIRED,
    EVENT_HIT,
    EVENT_DIED,
    EVENT_BLOCKED,
    EVENT_GRAZED, /* a shot ended on a wall */
    EVENT_VANISHED,
    EVENT_OVERSHOOT,
    EVENT_FROM_BEHIND,
    EVENT_CRASHED,
    EVENT_SPUN,
    EVENT_WRECKED,
    EVENT_LOOPED, /* at its middle; its value is how many it killed */
    EVENT_LOOP_PAID,
    EVENT_WAKE_CUT,
    EVENT_PLAYER_HURT,
    EVENT_BOSS_DIED,
    EVENT_UPGRADED, /* its value is the upgrade */
    EVENT_GUARDED,
    EVENT_BLAST, /* its value is how far it reaches */
    EVENT_WAVE_BEGAN,
    EVENT_WAVE_CLEARED,
    EVENT_PICKED_UP,
    EVENT_CHECKPOINT, /* where it was crossed; its value is how many have been passed */

    EVENT_ORDERED,
    EVENT_WON,
    EVENT_LOST,
    EVENT_TYPE_COUNT,
} EventType;

typedef struct {
    EventType type;
    int kind; /* of the body that it happened to, or of the shot that was fired */
    sa_vec2 at;
    float heading;
    int value; /* points won; for a shot, its team */
} Event;

enum {
    MAX_EVENTS = 256,
    MAX_COMMON_EVENTS = 192,
    MAX_DEATH_EVENTS = 160 /* so that a gun in a crowd leaves room for a spin-out or a wreck */
};

typedef struct {
    int count;
    Event list[MAX_EVENTS];
} Events;

/* These can come by the thousand, so they leave the end of the list to the others. */
static inline bool event_is_common(EventType type)
{
    switch (type) {
    case EVENT_FIRED:
    case EVENT_HIT:
    case EVENT_DIED:
    case EVENT_BLOCKED:
    case EVENT_GRAZED:
    case EVENT_VANISHED:
    case EVENT_OVERSHOOT:
    case EVENT_FROM_BEHIND:
    case EVENT_CRASHED:
    case EVENT_SPUN:
    case EVENT_WRECKED:
        return true;
    default:
        return false;
    }
}

static inline bool events_have_room(const Events *events, EventType type)
{
    if (type == EVENT_DIED)
        return events->count < MAX_DEATH_EVENTS;
    bool gives_way = event_is_common(type) && type != EVENT_OVERSHOOT;
    return events->count < (gives_way ? MAX_COMMON_EVENTS : MAX_EVENTS);
}

static inline void events_add(Events *events, Event event)
{
    if (events_have_room(events, event.type))
        events->list[events->count++] = event;
}

#endif
