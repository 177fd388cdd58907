/* The pilot's model of a crowd that is far too large to follow body by body.
 *
 * A grid is laid over the arena, and all the bodies in one cell become a cluster, which chases the
 * ship as one body. The cells are small near the ship, and large further off. The model is in two
 * parts, so that only the part that changes is copied for each plan. */
#ifndef PILOT_CROWD_MODEL_H
#define PILOT_CROWD_MODEL_H

#include "sim/world.h"

enum {
    MAX_CLUSTERS = 512,
    CLUSTERS_AT_ONCE = 8 /* Sums over the clusters are added in this many columns. */
};

/* The part of the model that stays the same as it is played. Each array has an entry for each
 * cluster. */
typedef struct {
    int count;    /* It includes empty clusters that pad it to a multiple of CLUSTERS_AT_ONCE. */
    float bodies; /* The total number of bodies in all the clusters. */
    float radius[MAX_CLUSTERS]; /* The cluster's spread, plus a body's radius and the ship's. */
    float speed[MAX_CLUSTERS], turn[MAX_CLUSTERS];    /* In pixels a tick, and radians a tick. */
    float push_x[MAX_CLUSTERS], push_y[MAX_CLUSTERS]; /* The pixels a tick that pressure adds. */
    float commit[MAX_CLUSTERS]; /* Within this distance of the ship, the cluster stops steering. */
    float curves[MAX_CLUSTERS]; /* The share of its bodies that allow for the ship's turning. */
    float leads[MAX_CLUSTERS];  /* The share of its bodies that aim ahead of the ship. */
    float hunts[MAX_CLUSTERS];  /* 1 if its bodies are hunters, which spin out after a miss. */
    /* For a far cluster, 1 over its area, and for a near one 0. A far cluster is too wide to dodge,
     * so the ship is assumed to shoot its way through. */
    float per_area[MAX_CLUSTERS];
} CrowdModel;

/* The part of the model that changes as it is played. */
typedef struct {
    float x[MAX_CLUSTERS], y[MAX_CLUSTERS];
    float dx[MAX_CLUSTERS], dy[MAX_CLUSTERS]; /* Each cluster's heading, as a unit vector. */
    float bodies[MAX_CLUSTERS];               /* How many of each cluster's bodies are left. */
    float pressure; /* The share of push_x and push_y that still acts. It fades from 1. */
} CrowdState;

/* Fills in both parts from the World. It searches for the bodies near the ship, and only samples
 * the rest. */
void crowd_model_begin(CrowdModel *model, CrowdState *state, const World *world,
                       const Player *player);

/* A short stretch of the ship's flight. */
typedef struct {
    Segment path;
    float ticks; /* How long the stretch takes. */
    float bend;  /* The radians that the ship would turn in that time, at its recent rate. */
    float pass;  /* A hunter that misses the ship by fewer pixels than this spins out. */
} ShipMove;

/* What the ship met during one ShipMove. */
typedef struct {
    float danger; /* 1 for each cluster that touched the ship, and less for each near miss. */
    float spins;  /* How many clusters of hunters spun out. */
    float
        thickness; /* The bodies per square pixel in the far clusters that the ship flew through. */
} Encounter;

/* Moves every cluster for as long as the ship's move takes. */
Encounter crowd_model_chase(const CrowdModel *model, CrowdState *state, ShipMove move);

/* The strip in front of the ship that its gun covers, and how many bodies it can kill there during
 * one ShipMove. */
typedef struct {
    sa_vec2 from, nose;
    float range, half_width, kills;
} Volley;

/* Removes the bodies that the volley kills. Returns how many were in its strip. */
float crowd_model_shoot(const CrowdModel *model, CrowdState *state, Volley volley);

/* Removes the clusters inside the loop with these corners. Returns how many bodies they had. */
float crowd_model_loop(const CrowdModel *model, CrowdState *state, const sa_vec2 *corners,
                       int count);

#endif
