/* What a human level of the pilot sees of a fight, and what each thing in it is worth.
 *
 * It follows a few threats one by one. All the other slow chasers are seen only as flocks, each
 * with a centre, a size and a number of bodies. Hunters and shots that it does not watch are not
 * seen at all. Everything comes from the arena's numbers and from what is drawn on the screen. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "pilot/partner.h"

enum {
    MAX_FLOCKS_SEEN = 8,
    MAX_THINGS = 20, /* The threats and the flocks, rounded up to whole vectors. */
    MAX_NEAR_WALLS = 6
};

/* One body, one flock, a beacon, or the mark of a body that is about to appear. Times are in steps.
 */
typedef struct {
    sa_vec2 at, course; /* `course` is its heading as a unit vector. */
    float count;        /* How many bodies it stands for. */
    float radius;       /* The radius of one body. */
    float spread;       /* The radius of a flock, or 0 for a threat that is watched. */
    float stride;       /* The pixels that it moves in a step. */
    float left, right;  /* The sines of its extreme turns in a step. Left is negative. */
    /* If it chases both, it takes the nearer. If it chases neither, it steers toward `quarry`. */
    bool chases_ship, chases_partner;
    sa_vec2 quarry;
    bool leads;     /* It aims ahead of the ship. */
    float shy;      /* The cosine of its kind's `shy` angle, or 2 if it has none. */
    float shield;   /* The cosine of half its shield's angle, or 2 if shots always hit. */
    bool hurts;     /* Touching it costs a life. */
    float keep_off; /* Nearer than this, its shots would come too fast to be dodged. */
    int asleep;     /* The steps until it appears. */
    int spin_steps; /* How long it spins out after a miss, or 0 if it never does. */
    int spun;       /* What is left of its spin-out. */
    int recovery;   /* How long a loop or a wreck leaves it immune to another. */
    int immune;     /* What is left of that time. */
    float prize;    /* What killing all of it is worth. It is 0 for a shot. */
    float health, full_health; /* Of one body. */
    const Kind *kind;
    bool is_beacon;  /* It is a partner that is out. Its prize is for a loop round it. */
    bool is_claimed; /* It is a flock that the partner is looping. */
    bool is_spared;  /* It is a flock that is kept for a loop, and so is not shot at. */
} Thing;

/* A line that the ship should cross, or should not. */
typedef struct {
    Segment line;
    float worth; /* It is 1 for a line to cross, -1 for one to avoid, and otherwise 0. */
} Crossing;

typedef struct {
    const World *world;
    const Player *player; /* Whose ship it is seen from. */
    int count;
    Thing things[MAX_THINGS];
    Partner partner;
    int wall_count;
    Wall walls[MAX_NEAR_WALLS];
    int crossing_count;
    Crossing crossings[GATES];
    bool has_goal;
    sa_vec2 goal;     /* The middle of a gate or a checkpoint, a pickup, or an ally to escort. */
    float goal_range; /* Within this many pixels, the ship is near enough to the goal. */
    /* A gunner fires once the ship has held its keys for this many ticks, and a growing line warns
     * of that. It is 0 if there is no such gunner. */
    int patience;
    int least_haul; /* The kills that one loop needs to meet the wave's goal, or 0. */
} Sight;

/* Returns the copy of a point that is nearest to a ship, which differs only if the ship wraps. */
sa_vec2 seen_from_ship(const World *world, const Player *player, sa_vec2 point);

/* Lists the walls that are less than `within` pixels from a point, nearest first and as many as
 * fit. Returns how many it listed. */
int nearest_walls(const World *world, sa_vec2 from, float within, Wall found[MAX_NEAR_WALLS]);

/* These return a position that is `distance` pixels from the ship, and a heading, as a human level
 * sees them. */
sa_vec2 sight_blur_position(sa_vec2 at, float distance, Random *random);
float sight_blur_heading(float heading, Random *random);

/* Looks at the World. The blur is drawn from the pilot's generator. */
void sight_take(Sight *sight, Pilot *pilot, const World *world);

#endif
