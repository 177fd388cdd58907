/* All of a World that changes, but for its bodies. It is copied and hashed as bytes, so it has no
 * pointers and no padding, and a yes or no is an int. A timer holds the tick on which it ends. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "arena/arena.h"
#include "base/random.h"
#include "shortarc/angle.h"
#include "sim/collide/loop.h"
#include "sim/collide/walls.h"
#include "sim/pool.h"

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

/* Everything that belongs to one player. The position and motion of the player's ship are in the
 * pool of ships: see player_ship. */
typedef struct {
    int64_t score, kills, shots;
    int64_t spinouts, wreck_kills, loops, loop_kills, best_loop;
    int64_t turn_score; /* the part of the score that plain kills and pickups would not have made */

    int body; /* the index of the ship in the pool of ships */
    Team team;
    int life_lost; /* whether a life was lost in this tick */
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

    int checkpoints_passed;
    int checkpoint_tick; /* in which the last of those was crossed */
    Choice choice;
    int choosing_ticks; /* of all the game so far */
    Habits habits;
    Track wake; /* it ends where the ship is */
    Track loop; /* the last that was closed */
} Player;

enum {
    MAX_PLAYERS = 4
};

typedef struct {
    uint64_t seed; /* what must not depend on how the game is played is drawn from this */
    Random random;
    int64_t kills_before_wave;
    int64_t untested_shots; /* moves for which a tick had no work left to look for a hit */
    int64_t brain_wrong;
    uint32_t next_id;
    int tick;
    Outcome outcome;
    int ai_off, spin_off;
    int peak_chasers;

    Order order;

    int wave;       /* from 1, counting on through repeats; 0 if the arena has none */
    int wave_index; /* among the arena's */
    int wave_age;   /* the ticks of it in which the AI was on */
    int waves_done; /* the last wave is over */

    Walls walls;
    Dents dents;

    int spawn_warning_count;
    SpawnWarning spawn_warnings[MAX_SPAWN_WARNINGS];

    int player_count;
    Player players[MAX_PLAYERS]; /* This must stay the last field: see state_size. */
} WorldState;

#pragma GCC diagnostic pop

/* The number of bytes of the state that are in use. A Player is large, so copies and hashes leave
 * out the unused ones. */
static inline size_t state_size(const WorldState *state)
{
    return offsetof(WorldState, players) + (size_t)state->player_count * sizeof(Player);
}

static inline void dents_forget(Dents *dents, uint32_t hunter)
{
    for (int i = dents->count - 1; i >= 0; i--)
        if (dents->list[i].hunter == hunter)
            dents->list[i] = dents->list[--dents->count];
}

#endif
