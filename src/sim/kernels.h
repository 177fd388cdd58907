/* The kernels are the inner loops that every body goes through in every tick. Each processes one
 * Batch with vector instructions. Call them through world->kernels.
 *
 * kernels.c is compiled once for each vector width, and a World uses the widest that the processor
 * supports. Every lane performs the same IEEE operations in the same order at any width, so the
 * choice changes the speed but never the result. */
#ifndef SIM_KERNELS_H
#define SIM_KERNELS_H

#include "sim/batch.h"
#include "sim/collide/sweep.h"

/* The number of motions that one call of the all_pass_clear kernel tests. */
enum {
    MOTIONS_AT_ONCE = 16
};

/* A division of the arena into equal, nearly square cells, numbered row by row. A point outside
 * the arena belongs to the nearest cell on the border. */
typedef struct {
    int columns, rows;
    sa_vec2 per_pixel; /* The number of columns and of rows per pixel. */
} Lattice;

/* One possible target, for the locate_nearer kernel. */
typedef struct {
    sa_vec2 at, velocity;
    float radius;
    bool is_first; /* This is the first target tried for the batch, so every body takes it. */
} PossibleTarget;

/* A ship that can be hunted, for the locate_ships kernel. */
typedef struct {
    sa_vec2 at, velocity;
    float radius;
    PlayerSet spared_by; /* The owners whose bodies take this ship only if there is no other. */
} Quarry;

typedef struct {
    int count;
    Quarry list[MAX_PLAYERS];
} Quarries;

/* A body hunts the ship of the lowest rank. `way` leads from the body to the ship. A ship that the
 * body spares counts as further away than any other. */
static inline float quarry_rank(sa_vec2 way, bool is_spared)
{
    return sa_dot(way, way) + (is_spared ? 4.0f * MAX_SIDE * MAX_SIDE : 0.0f);
}

typedef struct {
    const char *name;

    /* Fills `dx` and `dy` with the vector from each body to one target. `x` and `y` are the pool's
     * columns of positions, and `seam` comes from edges_seam. */
    void (*locate)(Batch *batch, const float *x, const float *y, sa_vec2 target, sa_vec2 seam);

    /* Offers one possible target to a batch. Each body takes it unless the body already has a
     * nearer one. It fills `dx`, `dy`, `vx`, `vy` and `stop_distance` as targets_locate
     * describes. */
    void (*locate_nearer)(Batch *batch, PossibleTarget target, sa_vec2 seam);

    /* Gives each body the ship of the lowest quarry_rank as its target, and of equal ones the
     * first. It fills the same values as locate_nearer. */
    void (*locate_ships)(Batch *batch, const Quarries *ships, sa_vec2 seam);

    /* The behaviours. Each fills `want` with the heading that each body wants. */
    void (*chase)(Batch *batch);
    void (*flee)(Batch *batch);
    void (*intercept)(Batch *batch);
    void (*hit_and_run)(Batch *batch, int tick);
    void (*orbit)(Batch *batch);
    void (*drift)(Batch *batch);

    /* Turns each body toward `want` along the shorter arc, by at most its turn rate, and sets its
     * step to its full speed along the new heading. */
    void (*turn)(Batch *batch);

    /* Shortens each step so that the body comes no nearer to its target than `stop_distance`. */
    void (*stop_short)(Batch *batch);

    /* Moves each body by its step, and picks the bodies that end at or beyond the border. */
    void (*move)(Batch *batch, sa_vec2 arena_size);

    /* Picks the bodies whose target, as `dx` and `dy` give it, is within `distance` pixels. */
    void (*pick_near)(Batch *batch, float distance);

    /* Also picks the bodies whose step may have come within `reach` pixels of a line segment.
     * Bodies that are already picked stay picked. */
    void (*pick_near_line)(Batch *batch, sa_vec2 from, sa_vec2 to, float reach);

    /* Picks the bodies that an edge rule has moved from where their step would have ended. */
    void (*pick_diverted)(Batch *batch);

    /* Fills `cell` with the lattice cell in which each body began the tick. */
    void (*find_cells)(Batch *batch, Lattice lattice);

    /* Fills `cell` with each body's lattice cell, after moving its position by up to half a cell.
     * That offset is a hash of the body's id and `jitter`. Without it, a crowd under pressure would
     * line up along the borders of the cells. A nonzero `jitter` also shifts the whole lattice. */
    void (*scatter_cells)(Batch *batch, Lattice lattice, uint32_t jitter);

    /* Adds `strength` times `slope` to each body's step. The length that is added is at most
     * `limit` times the body's speed. */
    void (*push)(Batch *batch, float strength, float limit);

    /* Runs passes_clear on MOTIONS_AT_ONCE bodies, and writes each answer to `clear`. Returns true
     * if the shot misses them all. It does not allow for wrapping. */
    bool (*all_pass_clear)(const QuickTest *test, const Motion *motions, int *clear);
} Kernels;

/* Lists the sets of kernels that this processor can run. Index 0 gives the widest, and an index
 * past the last gives NULL. It is defined in batch.c, because it must be compiled only once. */
const Kernels *kernels_available(int index);

/* Returns the column or row of a lattice that a coordinate is in. `lines` is how many there are. */
static inline int lattice_line(float coordinate, float per_pixel, int lines)
{
    float line = coordinate * per_pixel;
    line = line > 0.0f ? line : 0.0f;
    return (int)(line < (float)(lines - 1) ? line : (float)(lines - 1));
}

static inline int lattice_cell(Lattice lattice, float x, float y)
{
    return lattice_line(y, lattice.per_pixel.y, lattice.rows) * lattice.columns +
           lattice_line(x, lattice.per_pixel.x, lattice.columns);
}

#endif
