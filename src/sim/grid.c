#include "sim/grid.h"

#include <stdlib.h>
#include <string.h>

#include "sim/edges.h"
#include "sim/memory.h"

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
                   .entries = memory_for_sweeping(bodies * sizeof(GridEntry))};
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
        unsigned any = 0;
        for (int i = 0; i < batch.count; i++)
            any |= wanted[batch.cell[i]];
        for (int i = 0, lanes = any ? batch.count : 0, first = batch.first; i < lanes; i++) {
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
        Path path = path_of(pool, grid->chosen[i]);
        grid->entries[start[lattice_cell(lattice, path.from.x, path.from.y) + 1]++] =
            (GridEntry){path.from, is_bent(&path) ? sa_vec(NAN, NAN) : path.step, grid->chosen[i]};
    }
}

/* The quick test: whether two straight paths stay apart. It is false for a NaN step. */
static inline bool surely_miss(sa_vec2 offset, sa_vec2 step, float reach)
{
    float closest = clamp(-sa_dot(offset, step) / (sa_dot(step, step) + 1e-12f), 0, 1);
    sa_vec2 gap = sa_add(offset, sa_scale(step, closest));
    return sa_dot(gap, gap) > reach * reach;
}

static void try_body(const Grid *grid, const Path *path, bool frozen, int index, Hits *hits)
{
    if (grid->pool->id[index] == DEAD_ID)
        return;
    Path body = path_of(grid->pool, index);
    if (frozen)
        body.step = sa_vec(0, 0);
    hits_try(hits, grid->arena, path, &body, grid->pool, index);
}

void grid_search(const Grid *grid, const Path *path, bool frozen, Hits *hits)
{
    const Block block = block_of(grid, path);
    const bool straight = !is_bent(path) && !has_seam(grid, path);
    const float reach = straight ? path->radius + grid->pool->kind->radius.high + SLACK : INFINITY;
    const float moving = frozen ? 0 : 1;
    const Path shot = *path;

    for (int run = run_count(grid, block) - 1; run >= 0; run--) {
        Span cells = run_of(grid, block, run);
        const GridEntry *end = grid->entries + grid->cell_start[cells.first + cells.count];
        for (const GridEntry *entry = grid->entries + grid->cell_start[cells.first]; entry < end;
             entry++) {
            sa_vec2 step = sa_sub(sa_scale(entry->step, moving), shot.step);
            if (!surely_miss(sa_sub(entry->start, shot.from), step, reach))
                try_body(grid, path, frozen, entry->index, hits);
        }
    }
}
