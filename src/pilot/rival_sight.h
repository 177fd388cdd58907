/* What the pilot sees of a round of versus.
 *
 * It sees every ship and wake. It follows a few other threats one by one, as many as its level
 * allows, and sees the remaining slow chasers only as flocks. A human level sees positions and
 * headings blurred, as in sight.h. Where the arena wraps, each position is that of the copy which
 * is nearest to the pilot's ship. */
#ifndef PILOT_RIVAL_SIGHT_H
#define PILOT_RIVAL_SIGHT_H

#include "pilot/sight.h"

enum {
    MAX_SEEN_WAKE = MAX_WAKE / TICKS_PER_PLAN + 1,
    MAX_SEEN_FLOCKS = 6,
    MAX_SEEN_BODIES = MAX_THREATS_WATCHED + MAX_SEEN_FLOCKS
};

typedef struct {
    const Player *player;
    const Kind *kind, *weapon; /* `weapon` is NULL if the ship is unarmed. */
    sa_vec2 at, nose, step; /* `nose` is its heading as a unit vector, and `step` is for a tick. */
    float speed, turn, radius;
    int safe_steps; /* The steps in which nothing can hurt it. */
    int wake_steps; /* The age at which a point of its wake goes. */
    int wake_count;
    sa_vec2 wake[MAX_SEEN_WAKE]; /* wake[i] is where the ship was i steps ago. */
} SeenShip;

/* A shot, a chaser or a flock that is not the pilot's own. Times are in steps. */
typedef struct {
    sa_vec2 at, course;
    float count;                   /* How many bodies it stands for. */
    float radius;                  /* That of the body, or of the whole flock. */
    float stride;                  /* The pixels that it moves in a step. */
    float turn;                    /* The sine of its greatest turn in a step. */
    bool hurts, is_shot, is_prize; /* A prize is what a loop would capture. */
    bool is_neutral;               /* It hunts whichever ship is nearest. */
    bool can_break;
    int straight_steps; /* For how long it cannot steer. */
    int life_steps;
} SeenBody;

typedef struct {
    Wall wall;
    bool deadly;
    float pull;
} SeenWall;

typedef struct {
    const World *world;
    int ship_count;
    SeenShip ships[MAX_PLAYERS]; /* The pilot's own, and then its flying rivals, nearest first. */
    int body_count;
    SeenBody bodies[MAX_SEEN_BODIES];
    int wall_count;
    SeenWall walls[MAX_NEAR_WALLS];
} RivalSight;

/* Looks at the World. The blur is drawn from the pilot's generator. */
void rival_sight_take(RivalSight *sight, Pilot *pilot, const World *world);

#endif
