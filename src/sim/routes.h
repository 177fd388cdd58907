/* Bodies that go their own way, and not toward a target: those that follow a `route`, and those
 * with `behavior = wander`. A route is a list of points. Pool.waypoint holds the index of the point
 * that each body is heading for, and equals the number of points once the body has stopped. */
#ifndef SIM_ROUTES_H
#define SIM_ROUTES_H

#include "sim/world.h"

/* Makes a batch head for its waypoints, by replacing what its behaviour chose. A body with `sight`
 * that was going to stay where it is still does so. */
void routes_steer(const World *world, Batch *batch);

/* Gives each body that has reached its waypoint the next one. At the last, it reports the `arrive`
 * event and applies the body's `route-end`. */
void routes_advance(World *world);

/* Fills batch->want with the headings of bodies that wander. */
void wander(const World *world, Batch *batch);

#endif
