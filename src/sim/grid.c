#include "sim/grid.h"

#include <stdlib.h>
#include <string.h>

#include "sim/edges.h"

enum {
    BODIES_PER_CELL = 4,
    MOST_CELLS = 1 << 16
};

/* Covers the rounding of floats in the quick tests, which must never lose a hit. */
static const float SLACK = 0.05f;

/* Columns or rows from `first` on, going round the seam if need be. */
typedef struct {
    int first, count;
} Span;

typedef struct {
    Span columns, rows;
} Block;

static int cells_for(int bodies)
{
    int cells = bodies / BODIES_PER_CELL + 1;
    return cells < MOST_CELLS ? cells : MOST_CELLS;
}

bool grid_create(Grid *grid, const Arena *arena, Pool *pool)
{
    size_t cells = (size_t)cells_for(pool->capacity);
    size_t bodies = (size_t)pool->capacity + 1;
    *grid = (Grid){.arena = arena,
                   .pool = pool,
                   .wanted = malloc(cells),
                   .cell_start = malloc((cells + 2) * sizeof(int)),
                   .chosen = malloc(bodies * sizeof(int)),
                   .entries = malloc(bodies * sizeof(GridEntry))};
    return grid->wanted && grid->cell_start && grid->chosen && grid->entries;
}

void grid_destroy(Grid *grid)
{
    free(grid->wanted);
    free(grid->cell_start);
    free(grid->chosen);
    free(grid->entries);
}

void grid_begin(Grid *grid)
{
    const Arena *arena = grid->arena;
    int cells = cells_for(grid->pool->count);
    int columns = (int)clamp(sqrtf((float)cells * arena->width / arena->height), 1, (float)cells);
    int rows = cells / columns;
    grid->lattice =
        (Lattice){columns, rows, {(float)columns / arena->width, (float)rows / arena->height}};
    grid->reach = grid->pool->kind->radius.high + grid->pool->longest_step + SLACK;
    memset(grid->wanted, 0, (size_t)columns * (size_t)rows);
}

static Span span_of(float low, float high, float per_pixel, int lines, bool seam)
{
    if (!seam) {
        int first = lattice_line(low, per_pixel, lines);
        return (Span){first, lattice_line(high, per_pixel, lines) - first + 1};
    }
    float first = floorf(low * per_pixel);
    float count = floorf(high * per_pixel) - first + 1;
    if (count >= (float)lines)
        return (Span){0, lines};
    return (Span){((int)fmodf(first, (float)lines) + lines) % lines, (int)count};
}

static bool has_seam(const Grid *grid, const Path *path)
{
    return path->edges == EDGES_WRAP || grid->pool->kind->edges == EDGES_WRAP;
}

static bool is_bent(const Path *path)
{
    return path->edges == EDGES_STOP || path->edges == EDGES_BOUNCE;
}

/* The cells in which a body must start if it is to touch the path. */
static Block block_of(const Grid *grid, const Path *path)
{
    float margin = grid->reach + path->radius;
    sa_vec2 middle = sa_add(path->from, sa_scale(path->step, 0.5f));
    sa_vec2 half = sa_vec(fabsf(path->step.x) / 2 + margin, fabsf(path->step.y) / 2 + margin);
    if (is_bent(path)) {
        middle = edges_inside(grid->arena, path->from, path->radius);
        half = sa_vec(fabsf(path->step.x) + margin, fabsf(path->step.y) + margin);
    }
    Lattice lattice = grid->lattice;
    bool seam = has_seam(grid, path);
    return (Block){
        span_of(middle.x - half.x, middle.x + half.x, lattice.per_pixel.x, lattice.columns, seam),
        span_of(middle.y - half.y, middle.y + half.y, lattice.per_pixel.y, lattice.rows, seam)};
}

/* A block as runs of neighbouring cells: one a row, or two where it crosses the seam. */
static int run_count(const Grid *grid, Block block)
{
    return block.rows.count *
           (block.columns.first + block.columns.count > grid->lattice.columns ? 2 : 1);
}

static Span run_of(const Grid *grid, Block block, int run)
{
    int columns = grid->lattice.columns;
    bool second = run >= block.rows.count;
    int row = block.rows.first + (second ? run - block.rows.count : run);
    int start = (row < grid->lattice.rows ? row : row - grid->lattice.rows) * columns;
    int over = block.columns.first + block.columns.count - columns;
    if (second)
        return (Span){start, over};
    return (Span){start + block.columns.first, block.columns.count - (over > 0 ? over : 0)};
}

void grid_want(Grid *grid, const Path *path)
{
    Block block = block_of(grid, path);
    for (int run = run_count(grid, block) - 1; run >= 0; run--) {
        Span cells = run_of(grid, block, run);
        memset(grid->wanted + cells.first, 1, (size_t)cells.count);
    }
}

static int choose_bodies(Grid *grid, const Kernels *kernels)
{
    const unsigned char *wanted = grid->wanted;
    int *chosen = grid->chosen;
    int count = 0;
    Batch batch;
    for (batch_begin(&batch, grid->pool); batch_next(&batch);) {
        kernels->find_cells(&batch, grid->lattice);
        for (int i = 0, lanes = batch.count, first = batch.first; i < lanes; i++) {
            chosen[count] = first + i;
            count += wanted[batch.cell[i]];
        }
    }
    return count;
}

/* A counting sort. The counts are kept two places up, so that placing the bodies, one place up,
 * leaves each cell's start where it belongs. */
void grid_fill(Grid *grid, const Kernels *kernels)
{
    const Pool *pool = grid->pool;
    const Lattice lattice = grid->lattice;
    int cells = lattice.columns * lattice.rows;
    int *start = grid->cell_start;
    int count = choose_bodies(grid, kernels);

    memset(start, 0, ((size_t)cells + 2) * sizeof *start);
    for (int i = 0; i < count; i++) {
        sa_vec2 at = pool_start(pool, grid->chosen[i]);
        start[lattice_cell(lattice, at.x, at.y) + 2]++;
    }
    for (int cell = 2; cell < cells + 2; cell++)
        start[cell] += start[cell - 1];
    for (int i = 0; i < count; i++) {
        sa_vec2 at = pool_start(pool, grid->chosen[i]);
        grid->entries[start[lattice_cell(lattice, at.x, at.y) + 1]++] =
            (GridEntry){at, grid->chosen[i]};
    }
}

void hit_consider(Hit *hit, double time, Pool *pool, int index)
{
    bool tie = hit->pool && time == hit->time && pool->id[index] < hit->pool->id[hit->index];
    if (time < SWEEP_NEVER && (!hit->pool || time < hit->time || tie))
        *hit = (Hit){time, pool, index};
}

static void try_body(const Grid *grid, const Path *path, bool frozen, int index, Hit *hit)
{
    if (grid->pool->id[index] == DEAD_ID)
        return;
    Path body = path_of(grid->pool, index);
    if (frozen)
        body.step = sa_vec(0, 0);
    hit_consider(hit, sweep(grid->arena, path, &body, hit->pool ? hit->time : 1), grid->pool,
                 index);
}

void grid_search(const Grid *grid, const Path *path, bool frozen, Hit *hit)
{
    Block block = block_of(grid, path);
    bool straight = !is_bent(path) && !has_seam(grid, path);
    float length = sa_length(path->step);
    sa_vec2 forward = length > 0 ? sa_scale(path->step, 1 / length) : sa_vec(1, 0);
    float margin = path->radius + (frozen ? grid->pool->kind->radius.high + SLACK : grid->reach);

    for (int run = run_count(grid, block) - 1; run >= 0; run--) {
        Span cells = run_of(grid, block, run);
        const GridEntry *end = grid->entries + grid->cell_start[cells.first + cells.count];
        for (const GridEntry *entry = grid->entries + grid->cell_start[cells.first]; entry < end;
             entry++) {
            /* The quick test: is it near the part of the path that is still in question? */
            sa_vec2 offset = sa_sub(entry->start, path->from);
            float ahead = sa_dot(forward, offset);
            float beyond = ahead - clamp(ahead, 0, hit->pool ? length * (float)hit->time : length);
            float aside = sa_cross(forward, offset);
            if (!straight || beyond * beyond + aside * aside <= margin * margin)
                try_body(grid, path, frozen, entry->index, hit);
        }
    }
}
