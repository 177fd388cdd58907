/* How the pilot sees a crowd: as a few hundred parcels, each of which stands for all the bodies in
 * one cell, and chases the ship as one. The cells are small near the ship, and large further off.
 */
#ifndef PILOT_SHOAL_H
#define PILOT_SHOAL_H

#include "sim/world.h"

enum {
    MAX_PARCELS = 512,
    PARCELS_AT_ONCE = 8
};

/* What does not change as it is played forward. Each array has a lane for each parcel. */
typedef struct {
    int count;                 /* filled up with empty ones to a multiple of PARCELS_AT_ONCE */
    float bodies;              /* in all */
    float radius[MAX_PARCELS]; /* its spread, with a body's radius and the ship's */
    float speed[MAX_PARCELS], turn[MAX_PARCELS];    /* in a tick; the turn is in radians */
    float push_x[MAX_PARCELS], push_y[MAX_PARCELS]; /* what pressure adds to that */
    float commit[MAX_PARCELS];                      /* within this distance it does not steer */
    float curves[MAX_PARCELS];                      /* 1 if it leads the ship's curve */
    float leads[MAX_PARCELS];                       /* 1 if it intercepts */
    float hunts[MAX_PARCELS];                       /* 1 if it spins out */
    float per_area[MAX_PARCELS]; /* 1 over its area if it is far off, and so wider than a gun's
                                    lane; else 0 */
} Parcels;

typedef struct {
    float x[MAX_PARCELS], y[MAX_PARCELS], dx[MAX_PARCELS], dy[MAX_PARCELS];
    float bodies[MAX_PARCELS];
    float pressure; /* the share of their push that is left */
} Shoal;

/* It searches for the bodies near the ship, and takes a sample of the rest. */
void shoal_survey(Parcels *parcels, Shoal *shoal, const World *world);

/* The ship's move, in which the shoal moves too. */
typedef struct {
    Segment path;
    float ticks;
    float bend; /* how far the ship has lately turned in that time, in radians */
    float pass; /* a hunter that misses by less than this is harmless from then on */
} Passage;

typedef struct {
    float danger;    /* 1 for a touch, and less for a near thing */
    float spins;     /* parcels of hunters that missed */
    float thickness; /* bodies to a square pixel, in the wide parcels that the ship flew through */
} Encounter;

Encounter shoal_chase(const Parcels *parcels, Shoal *shoal, Passage passage);

/* The lane that a gun sweeps, and how many it can kill there. */
typedef struct {
    sa_vec2 from, nose;
    float range, half_width, kills;
} Volley;

/* Returns how many were in the lane. */
float shoal_shoot(const Parcels *parcels, Shoal *shoal, Volley volley);

/* Takes away those inside a loop, and returns how many bodies that was. */
float shoal_loop(const Parcels *parcels, Shoal *shoal, const sa_vec2 *corners, int count);

#endif
