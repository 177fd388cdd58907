/* Bodies that do not steer toward a target: those that follow a `route`, and those with `behavior =
 * wander`. A route is a list of points. Pool.waypoint holds the index of the point that each body
 * is heading for, and equals the number of points once the body has stopped. */
#ifndef SIM_ROUTES_H
#define SIM_ROUTES_H

#include "sim/world.h"

/* Makes each body of a batch head for its waypoint, in place of the heading that its behaviour
 * chose. A body whose target is beyond its `sight` stays where it is. */
void routes_steer(const World *world, Batch *batch);

/* Sends each body that has reached its waypoint on to the next one. At the last waypoint, it
 * reports the `arrive` event and applies the body's `route-end`. */
void routes_advance(World *world);

/* Fills batch->want with the headings of bodies that wander. */
void wander(const World *world, Batch *batch);

#endif
