/* Events report what happened in the latest tick, so that effects, captions and sounds can follow
 * the game. Read world->events after each call of world_tick, because the next call clears it.
 *
 * The list has a fixed size, and a busy tick drops events. The simulation never reads it. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "shortarc/angle.h"

typedef enum {
    EVENT_FIRED,    /* A volley was fired. The value is the shooter's Team. */
    EVENT_HIT,      /* A body was damaged and survived. The value is the damage. */
    EVENT_DIED,     /* A chaser or an ally died. */
    EVENT_BLOCKED,  /* A shield stopped a shot. */
    EVENT_GRAZED,   /* A shot ended on a wall. */
    EVENT_VANISHED, /* A body was removed without being killed. */
    /* An overshoot or a spin-out counted as a dodge. The value is the points won. */
    EVENT_OVERSHOOT,
    EVENT_FROM_BEHIND, /* A kill from behind won a bonus. The value is the points won. */
    EVENT_CRASHED,     /* A chaser's crash won a bonus. The value is the points won. */
    EVENT_SPUN,        /* A hunter spun out. */
    EVENT_WRECKED,     /* A chaser died in a wreck. The value is the points won. */
    EVENT_LOOPED,      /* A loop dealt its damage. The value is the number of kills. */
    EVENT_LOOP_PAID,   /* A loop killed chasers. The value is the points won. */
    EVENT_WAKE_CUT,    /* A chaser cut the wake. The value is the index of the point cut. */
    /* The loop of the EVENT_LOOPED before this was a shared one. The player is the partner, and the
     * value is the index of the player who closed it. */
    EVENT_LOOP_SHARED,
    EVENT_PLAYER_HURT,  /* The player lost a life, or the ship is now out. */
    EVENT_RESCUED,      /* A loop brought the ship back. The value is the index of its rescuer. */
    EVENT_RETURNED,     /* The ship came back without a rescue. The value is the lives it cost. */
    EVENT_BOSS_DIED,    /* A boss died. This comes instead of EVENT_DIED. */
    EVENT_UPGRADED,     /* The player took an upgrade. The value is its index in the arena. */
    EVENT_GUARDED,      /* The ship's guard absorbed a hit. */
    EVENT_BLAST,        /* A rule acted on an area. The value is its radius in pixels. */
    EVENT_RULE,         /* A rule has something to announce. The value is its index in the arena. */
    EVENT_WAVE_BEGAN,   /* A wave began. The value is its number. */
    EVENT_WAVE_CLEARED, /* Clearing a wave won a reward. The value is the points won. */
    EVENT_WAVE_MISSED,  /* A wave with a goal ended, and the goal was not met. */
    EVENT_PICKED_UP,    /* The ship collected a pickup. The value is the points won. */
    EVENT_CHECKPOINT,   /* The ship crossed a checkpoint. The value is how many it has passed. */
    EVENT_ORDERED,      /* The player gave the allies an order. */
    /* These happen only in versus: see versus.h. */
    EVENT_COUNTDOWN,      /* The value is the whole seconds that are left before the fight. */
    EVENT_ROUND_BEGAN,    /* The fight began. The value is the round's number. */
    EVENT_CAPTURED,       /* The player's loop captured chasers. The value is how many. */
    EVENT_KNOCKED_OUT,    /* The player is out. The value is the player who did it, or NO_PLAYER. */
    EVENT_BORDER_CLOSING, /* The border began to close in. */
    /* The player won the round, which was a draw if that is NO_PLAYER. The value is its number. */
    EVENT_ROUND_OVER,
    EVENT_WON,
    EVENT_LOST,
    EVENT_TYPE_COUNT,
} EventType;

enum {
    NO_PLAYER = -1
};

typedef struct {
    EventType type;
    int kind; /* The index of the kind of body that the event happened to. */
    sa_vec2 at;
    float heading;
    int value;  /* Its meaning depends on the type: see EventType. */
    int player; /* The index of the player who did it or to whom it happened, or NO_PLAYER. */
} Event;

/* Frequent events stop being recorded before the list is full, which leaves room for rarer ones.
 * Plain deaths stop first, so that gunfire in a crowd cannot hide a spin-out or a wreck. */
enum {
    MAX_EVENTS = 256,
    MAX_COMMON_EVENTS = 192,
    MAX_DEATH_EVENTS = 160
};

typedef struct {
    int count;
    Event list[MAX_EVENTS];
} Events;

/* Whether events of this type can happen thousands of times in one tick. */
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
    case EVENT_BLAST:
    case EVENT_RULE:
        return true;
    default:
        return false;
    }
}

/* Whether the list would still accept an event of this type in this tick. */
static inline bool events_have_room(const Events *events, EventType type)
{
    if (type == EVENT_DIED)
        return events->count < MAX_DEATH_EVENTS;
    bool low_priority = event_is_common(type) && type != EVENT_OVERSHOOT;
    return events->count < (low_priority ? MAX_COMMON_EVENTS : MAX_EVENTS);
}

/* Appends an event to the list, or drops it if there is no room for its type. */
static inline void events_add(Events *events, Event event)
{
    if (events_have_room(events, event.type))
        events->list[events->count++] = event;
}

#endif
