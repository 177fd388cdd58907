/* WorldState holds everything in a World that changes, except for the bodies, which are in pools.
 * What belongs to one player is in Player, and what all the players share is in WorldState itself.
 *
 * The state is copied and hashed as raw bytes. It must therefore contain no pointers and no
 * padding, which is why it stores a flag as an int. The compiler reports any padding as an error.
 * A timer is stored as the tick on which it ends, so that nothing has to count it down. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "arena/arena.h"
#include "base/random.h"
#include "shortarc/angle.h"
#include "sim/collide/geometry.h"
#include "sim/collide/walls.h"
#include "sim/pool.h"

enum {
    FIXED_OFFER = 0, /* In place of a number of gates, this asks for the wave's own `offer`. */
    CHOICE_TICKS =
        20 * TICKS_PER_SECOND, /* After this long, the player gets the first upgrade on offer. */
    HABIT_TICKS = 512,         /* How many ticks of a player's keys are remembered. */
    MAX_WRECK_HITS = 512,
    MAX_OFFERS_OWED = 100
};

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

/* The ways in which a player can lose a life. */
typedef enum {
    HARM_NONE,
    HARM_TOUCH,
    HARM_SHOT,
    HARM_WIRE,
    HARM_WAKE, /* The ship touched a deadly wake. */
    HARM_WALL, /* The ship touched a deadly wall. */
    /* The rest happen only in versus, where HARM_TOUCH is from a chaser that nobody owns. */
    HARM_LOOP,   /* A rival closed a loop round the ship. */
    HARM_WRECK,  /* A hunter that a rival had broken hit the ship while it was still spun. */
    HARM_HUNTER, /* Such a hunter caught the ship after it had recovered. */
    HARM_FLOCK,  /* Any other chaser of a rival caught the ship. */
    HARM_BORDER, /* The ship stayed outside the closing border. */
    HARM_COUNT
} HarmType;

/* The latest order that the allies were given, in an arena with `control = orders`. */
typedef struct {
    OrderType type;
    uint32_t enemy; /* For ORDER_ATTACK, the id of the chaser to attack. */
    sa_vec2 place;  /* Where the player clicked. */
} Order;

/* A mark that shows where a body is about to appear. */
typedef struct {
    int kind, ticks_left;
    sa_vec2 at;
    float heading;
    /* Whether `at` was chosen by the kind's `x`, `y` or `enter`, and not by an event. */
    int is_chosen;
    PlayerSet owner; /* The player that an ally will belong to, if any. */
} SpawnWarning;

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* The phases of one round of versus, in their order. */
typedef enum {
    ROUND_COUNTDOWN, /* Nothing moves, but the ships can turn. */
    ROUND_FIGHTING,
    ROUND_OVER /* The game runs on for a moment, and nothing can hurt the round's winner. */
} RoundPhase;

/* The hit that put a ship out of a round. */
typedef struct {
    int tick;
    int victim;  /* The index of the player who went out. */
    int culprit; /* The index of the player who did it, who may be the victim, or NO_PLAYER. */
    HarmType harm;
    int kind;   /* The kind of the body that hit the ship, or NO_KIND. */
    sa_vec2 at; /* Where the ship was. */
} Knockout;

/* How a versus game stands: see versus.h. It is all zeros in any other game. */
typedef struct {
    int round; /* The round's number, from 1. */
    int draws; /* The rounds so far that nobody won. */
    RoundPhase phase;
    int phase_began; /* The tick in which the phase began. */
    int fight_began; /* The tick in which the latest fight began. */
    /* The index of the player who has won the round. It is NO_PLAYER until the round is over, and
     * after a draw, in which the last ships went out in the same tick. */
    int round_winner;
    /* The index of the player who has won the match, from the tick in which its last round is over.
     * It is NO_PLAYER until then. */
    int winner;
    Knockout decider; /* The latest knockout. When a round is over, it is the one that ended it. */
} Match;

/* How a case of a challenge stands. Every value after CASE_PASSED is a way to fail. */
typedef enum {
    CASE_OPEN,
    CASE_PASSED,
    CASE_LATE,           /* Its time ran out. */
    CASE_HIT,            /* The subject was hit, caught or destroyed. */
    CASE_TURNED_TOO_FAR, /* It faced the target, but turned more than `spare-turn` allows. */
    CASE_BEATEN,         /* It lost the round, spoilt the goal, or was failed by a rule. */
    CASE_OUT_OF_SHOTS,   /* It fired more than `most-shots`. */
    CASE_UNSTEERED       /* No brain steered it. */
} CaseVerdict;

/* What has happened in one case, to the subject and its target: see judge.h. */
typedef struct {
    uint64_t ruled_out; /* The Formulas (see blunders.h) that do not fit the program's answers. */
    CaseVerdict verdict;
    int ticks, allowed; /* How long the case has lasted, and how long it may last. */
    float quickest;     /* The ticks in which the target could be met; negative if it could not. */
    sa_vec2 first_offset, offset; /* From the subject to the target, at the start and now. */
    float first_heading, heading; /* The subject's heading, at the start and now. */
    float nearest, furthest;      /* The least and the greatest distance between the two. */
    float turned, flown;          /* The degrees and the pixels that the subject has covered. */
    int held;                     /* The ticks for which it has been pointing at the target. */
    /* The degrees that it has gone round the target, and the most that this has been. In an orbit,
     * the count starts again whenever the subject is at the wrong distance. */
    float swept, most_swept;
    int progress;     /* How much of the wave's goal has been met. */
    int answers;      /* How many answers the program has given. */
    float answer;     /* The latest of them. A bot's is -1 for left, 1 for right, or 0. */
    int answers_vary; /* Whether any two of them differ. */
    int wrong_side;   /* How many of them leaned or dodged to the wrong side. */

    /* These are only for a bot. */
    float turned_at;         /* The distance to the target when the ship began its latest turn. */
    int circling;            /* The most ticks for which it has turned one way. */
    int loops;               /* The loops that it has closed, with or without a kill. */
    int shots_before, shots; /* The shots that it fired before the case, and in it. */
    HarmType harm;           /* How it lost its latest life. */
} CaseRecord;

/* The cases of a challenge: see cases.h. It is all zeros in any other game. */
typedef struct {
    int begun;   /* How many cases have begun. The last of them is the current one. */
    int padding; /* It aligns `list`, because the state may have no hidden padding. */
    CaseRecord list[MAX_CASES];
} Cases;

/* The upgrades that a player is offered. Each has a gate to fly through. */
typedef struct {
    int count;           /* The number of upgrades on offer, or 0 if the player is not choosing. */
    int age;             /* The number of ticks since the gates appeared. */
    int upgrades[GATES]; /* Indexes into the arena's upgrades. */
    Segment gates[GATES];
} Choice;

/* The pairs of spun hunter and surviving victim that have already collided. A hunter damages each
 * victim only once in a spin-out, however many ticks they overlap for. */
typedef struct {
    int count;
    struct {
        uint32_t hunter, victim; /* Body ids. A boss that hits a wall is its own victim. */
    } list[MAX_WRECK_HITS];
} WreckHits;

/* How a ship has been flown recently, which some enemies use to predict it (see habits.h). */
typedef struct {
    /* The flying keys that were held in each recent tick, at index `tick % HABIT_TICKS`. */
    uint8_t keys[HABIT_TICKS];
    /* streaks[p] is the number of ticks in a row in which the keys were the same as p ticks
     * earlier. A long streak means that the player repeats a pattern every p ticks. */
    uint16_t streaks[HABIT_TICKS];
    int ticks_still;  /* The number of ticks for which the ship has been standing still. */
    float mean_turn;  /* A moving average of the ship's turn, in degrees per tick. */
    float mean_speed; /* A moving average of the ship's speed, in pixels per tick. */
} Habits;

/* How long a ship has been circling in one direction. A brief pause or a brief turn the other way
 * does not reset it, so a player cannot hide circling by tapping the other key. */
typedef struct {
    int ticks; /* The number of ticks spent turning that way. It is negative for left. */
    int gap;   /* The number of ticks since the ship last turned that way. */
} Circling;

/* What one rule has done for one player so far. */
typedef struct {
    int events;       /* The events that have counted toward the rule's next firing. */
    int firings;      /* How often the rule has fired in this game. */
    int fired_at;     /* The tick of its latest firing. */
    int in_that_tick; /* How often it fired in that tick. */
    int ready_at;     /* The first tick on which it can fire again. */
} RuleState;

/* Everything that belongs to one player. The position and motion of the player's ship are in the
 * pool of ships: see player_ship. */
typedef struct {
    /* The totals for the game so far. */
    int64_t score, kills;
    int64_t shots; /* The number of shots fired, including those of allies. */
    int64_t spinouts, wreck_kills, loop_kills, shot_kills;
    int64_t loops;      /* The number of loops that killed at least one chaser. */
    int64_t best_loop;  /* The most chasers killed by one loop. */
    int64_t turn_score; /* The part of the score that came from dodges and from bonuses on kills. */
    int64_t shared_loops;      /* Those of `loops` that were closed together with a partner. */
    int64_t shared_loop_kills; /* Those of `loop_kills` that were made by such loops. */
    int64_t rescues;           /* How often the player has brought back a partner's ship. */

    int body;  /* The index of the player, and of the player's ship in the pool of ships. */
    Team team; /* It is always TEAM_PLAYER. In versus, `side` tells the rivals apart. */
    /* Players on the same side are partners, who share their lives and their loops. Every player is
     * on side 0 in a co-operative game, and on a side of their own in versus. */
    int side;
    int round_wins;       /* In versus, the rounds that the player has won. */
    int hits[HARM_COUNT]; /* In versus, the player's hits on rivals, by their type. */
    int ticks_outside;    /* For how long the ship has been outside the closing border. */

    int lives;      /* The lives of the player's side. Change them with side_set_lives. */
    int is_out;     /* Whether the ship has been hit, and has left a beacon: see beacons.h. */
    int returns_at; /* The first tick on which a ship that is out can return without a rescue. */
    int life_lost;  /* Whether the player lost a life, or the ship went out, in the latest tick. */
    /* The last tick on which nothing can hurt the ship, after it lost a life or its guard. */
    int safe_through;
    int guarded;          /* Whether the ship has a guard, which absorbs the next hit. */
    HarmType harm;        /* How the player lost the latest life. */
    int harmed_by;        /* The index of the kind of body that took that life, or NO_KIND. */
    int harmed_by_player; /* The index of the player who took it, or NO_PLAYER. */

    int weapon;          /* The index of the kind of shot that the ship fires, or NO_KIND. */
    int borrowed_weapon; /* A weapon from a pickup, which replaces `weapon`, or NO_KIND. */
    int borrowed_until;  /* The tick on which the borrowed weapon is lost. */
    int reloaded_at;     /* The first tick on which the ship can fire again. */
    int charge;          /* The number of ticks for which the weapon has been charged. */

    int multiplier; /* The factor on the points that the player wins. */
    /* The tick on which the multiplier was last raised or lowered. Both its next fall and the
     * earliest next raise are timed from it. It moves forward during a choice of upgrades between
     * waves, to pause the timer. */
    int multiplier_changed;

    unsigned held; /* Actions.held of the previous tick, to tell a new press from a held key. */
    sa_vec2 pointer;
    int turning, cruising; /* These keep the ShipControl fields of the same names between ticks. */
    Circling circling;
    Habits habits;

    Choice choice;
    int offers_made; /* The number of choices that have been opened for the player. */
    int offers_owed; /* The choices that the player has earned, and that have not yet opened. */
    uint8_t gates_owed[MAX_OFFERS_OWED]; /* The number of upgrades in each, oldest choice first. */
    int upgrade_count;
    int upgrades[MAX_UPGRADES]; /* Indexes into the arena's upgrades, oldest first, each once. */
    int levels[MAX_UPGRADES];   /* The level of each of the arena's upgrades, or 0 if not held. */
    Perks perks;                /* The sum of the perks of all the player's upgrades. */
    /* The last tick of a rule's `ram` effect, in which the ship damages what it touches. */
    int rams_through;
    int burns_at;   /* The first tick on which the `burn` perk can damage a chaser again. */
    int well_until; /* The tick on which the `well` perk stops pulling chasers. */
    RuleState rule_states[MAX_RULES]; /* One for each of the arena's rules: see rule_state_of. */

    int counters[MAX_COUNTERS]; /* The value of each of the arena's counters. */

    int checkpoints_passed;
    int checkpoint_tick; /* The tick on which the ship crossed its latest checkpoint. */

    Polyline wake;       /* The path that the ship has just flown. Its last point is the ship. */
    int unshared_points; /* How many of its newest points have not been part of a shared loop. */
    Polyline loop;       /* The latest loop that the wake closed, alone or with a partner's. */
    int loop_closed_at;  /* The tick on which it closed. */
} Player;

typedef struct {
    uint64_t seed;
    Random random; /* The generator for all random numbers except those of world_random_for. */
    int64_t kills_before_wave; /* The players' total of kills when the current wave began. */
    /* How often a shot's collision test was skipped because the tick's limit on work had been
     * reached. */
    int64_t untested_shots;
    int64_t brain_wrong; /* How many of a brain's turns were not the shortest-arc turn. */
    Cases cases;
    uint32_t next_id; /* The id that the next new body will get. */
    int tick;         /* The number of ticks that have been played. */
    Outcome outcome;
    Outcome verdict; /* The outcome that a rule has asked for, which the end of the tick applies. */
    int ai_off;      /* Whether the chasers, the spawning and the waves are paused. */
    int spin_off;    /* Whether the bodies that have `spin` have been told to stop rotating. */
    int peak_chasers;    /* The most chasers that have been alive at once. */
    int dropped_effects; /* How many effects of rules have found the Agenda full. */
    Order order;

    int wave;        /* The wave's number, from 1, including repeats. It is 0 without waves. */
    int wave_index;  /* The index of the current wave in the arena's waves. */
    int wave_age;    /* The number of ticks that the wave has run, not counting pauses of the AI. */
    int waves_done;  /* Whether the last wave is over. */
    int wave_is_won; /* Whether a rule has asked for the current wave to end. */
    int between_waves;  /* Whether the next wave is waiting for the players to choose upgrades. */
    int wave_progress;  /* How much of the current wave's goal has been met: see goals.h. */
    int wave_cleared;   /* Whether the latest wave that ended was cleared. */
    Segment goal_gate;  /* In a wave with `goal = gates`, the gate to fly through next. */
    int act_began;      /* The tick on which the current act began, or else the training ended. */
    int has_won;        /* Whether a wave with `victory` has been cleared. */
    int choosing_ticks; /* The total number of ticks spent choosing upgrades between waves. */

    Match match;
    Walls walls;
    WreckHits wreck_hits;

    int spawn_warning_count;
    SpawnWarning spawn_warnings[MAX_SPAWN_WARNINGS];

    /* The order in which the players act in this tick: see turns.h. The last one's `next_in_turn`
     * is `player_count`. */
    int first_in_turn, next_in_turn[MAX_PLAYERS];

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

/* Returns the set that has only this player in it. */
static inline PlayerSet player_bit(const Player *player)
{
    return 1u << player->body;
}

static inline bool players_are_partners(const Player *a, const Player *b)
{
    return a != b && a->side == b->side;
}

/* Records that a player is owed a choice among `gates` upgrades. choices_open opens that choice
 * when the player has no other one open. */
static inline void player_earn_offer(Player *player, int gates)
{
    if (player->offers_owed < MAX_OFFERS_OWED)
        player->gates_owed[player->offers_owed++] = (uint8_t)gates;
}

/* Removes a hunter's pairs from the list. Call it when the hunter's spin-out ends or it dies. */
static inline void wreck_hits_forget(WreckHits *wreck_hits, uint32_t hunter)
{
    for (int i = wreck_hits->count - 1; i >= 0; i--)
        if (wreck_hits->list[i].hunter == hunter)
            wreck_hits->list[i] = wreck_hits->list[--wreck_hits->count];
}

#endif
