/* A course is a list of checkpoints. Each checkpoint is a line segment, and the centre of the ship
 * must cross them in order. This module detects the crossings. It also finds the shortest line
 * through a course for the ship's turning circle, which the game can draw as a guide. */
#ifndef SIM_COURSES_H
#define SIM_COURSES_H

#include "sim/world.h"

/* Follows a ship's path through this tick, and counts the checkpoints that it crosses in the right
 * order. Either direction counts. Ending a move exactly on a line counts as crossing it, but
 * starting from the line does not. */
void checkpoints_resolve(World *world, Player *player);

/* Returns the checkpoint that a player must cross next, or NULL if all have been crossed. */
const Checkpoint *checkpoint_next(const World *world, const Player *player);

static inline Segment checkpoint_line(const Checkpoint *checkpoint)
{
    return (Segment){{checkpoint->x, checkpoint->y}, {checkpoint->x2, checkpoint->y2}};
}

enum {
    MAX_LINE_LEGS = 24
};

/* The shortest way through a course, as one leg to each checkpoint from the one before it. */
typedef struct {
    int count; /* The number of legs, or 0 if no line was found. */
    sa_path legs[MAX_LINE_LEGS];
    float length; /* The total length, in pixels. */
} ShortestLine;

/* Finds the shortest line from the ship's position through all the checkpoints. It takes a few
 * tenths of a second, so keep the result.
 *
 * There is no line unless the arena is a course of at most MAX_LINE_LEGS checkpoints, and its ship
 * has one fixed turning circle, no inertia and no wrapping. The search ignores walls and borders,
 * and returns no line if the result touches one. */
ShortestLine shortest_line_find(const World *world);

#endif
