/* All of a World that changes, but for its bodies. It is copied and hashed as bytes, so it has no
 * pointers and no padding, and a yes or no is an int. A timer holds the tick on which it ends. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "arena/arena.h"
#include "base/random.h"
#include "shortarc/angle.h"
#include "sim/collide/loop.h"
#include "sim/collide/walls.h"

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST
} Outcome;

typedef enum {
    ORDER_HOLD,
    ORDER_MOVE,
    ORDER_ATTACK
} OrderType;

typedef enum {
    HARM_NONE,
    HARM_TOUCH,
    HARM_SHOT,
    HARM_WIRE
} HarmType;

/* What the allies were last told. */
typedef struct {
    OrderType type;
    uint32_t enemy; /* its id */
    sa_vec2 place;
} Order;

/* Where a chaser is about to appear. */
typedef struct {
    int kind, ticks_left;
    sa_vec2 at;
    float heading;
} SpawnWarning;

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

enum {
    GATES = 3,
    CHOICE_TICKS = 20 * TICKS_PER_SECOND
};

/* The upgrades on offer between two waves. */
typedef struct {
    int count; /* 0 while there is no choice */
    int age;
    int upgrades[GATES];
    Segment gates[GATES];
} Choice;

enum {
    MAX_DENTS = 512
};

/* Who has survived a blow from which spun hunter, so as not to get another in the same spin. */
typedef struct {
    int count;
    struct {
        uint32_t hunter, victim; /* ids; a boss that meets a wall is its own victim */
    } list[MAX_DENTS];
} Dents;

enum {
    HABIT_TICKS = 512
};

/* How the ship has been flown lately. */
typedef struct {
    uint8_t keys[HABIT_TICKS];     /* those of each tick, at the tick's number modulo HABIT_TICKS */
    uint16_t streaks[HABIT_TICKS]; /* for each period: for how long they have been as they were that
                                      long before */
    int ticks_still;
    float mean_turn, mean_speed; /* in a tick, over the last moments */
} Habits;

/* A turn one way, which goes on through short gaps and flicks the other way. */
typedef struct {
    int ticks; /* negative for left */
    int gap;   /* the ticks since it last went on */
} Circling;

/* What belongs to the player. Where the ship is, and how it moves, is body 0 of world_ship. */
typedef struct {
    int lives;
    int safe_through; /* the last tick in which nothing can hurt it */

    HarmType harm; /* what cost the last life */
    int harmed_by; /* a kind */

    int weapon;          /* a kind, or NO_KIND */
    int borrowed_weapon; /* from a pickup; it takes the other's place for a while */
    int borrowed_until;
    int reloaded_at;
    int charge; /* the ticks for which fire has been held */

    int multiplier;
    int multiplier_changed; /* a tick */

    unsigned held; /* the last tick's actions, to tell a press from a hold */
    sa_vec2 pointer;
    int turning, cruising; /* see ShipControl */
    Circling circling;

    Perks perks; /* of all its upgrades together */
    int upgrade_count;
    int upgrades[MAX_UPGRADES]; /* in the order of taking */
    int upgrade_reloaded_at[MAX_UPGRADES];
    int guarded;
    int rams_through, burns_at, echoes_at, well_until; /* ticks */
} Player;

typedef struct {
    uint64_t seed; /* what must not depend on how the game is played is drawn from this */
    Random random;
    int64_t score, kills, shots;
    int64_t kills_before_wave;
    int64_t spinouts, wreck_kills, loops, loop_kills, best_loop;
    int64_t turn_score; /* the part of the score that plain kills and pickups would not have made */
    int64_t untested_shots; /* moves for which a tick had no work left to look for a hit */
    int64_t brain_wrong;
    uint32_t next_id;
    int tick;
    Outcome outcome;
    int ai_off, spin_off;
    int peak_chasers;

    Player player;
    Order order;

    int wave;       /* from 1, counting on through repeats; 0 if the arena has none */
    int wave_index; /* among the arena's */
    int wave_age;   /* the ticks of it in which the AI was on */
    int waves_done; /* the last wave is over */

    int checkpoints_passed;
    int checkpoint_tick; /* in which the last of those was crossed */

    Walls walls;
    Dents dents;
    Habits habits;
    Choice choice;
    int choosing_ticks; /* of all the game so far */
    Track wake;         /* it ends where the ship is */
    Track loop;         /* the last that was closed */

    int spawn_warning_count;
    SpawnWarning spawn_warnings[MAX_SPAWN_WARNINGS];
} WorldState;

#pragma GCC diagnostic pop

static inline void dents_forget(Dents *dents, uint32_t hunter)
{
    for (int i = dents->count - 1; i >= 0; i--)
        if (dents->list[i].hunter == hunter)
            dents->list[i] = dents->list[--dents->count];
}

#endif
