#include "sim/collide/grid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "platform/memory.h"
#include "sim/edges.h"

enum {
    BODIES_PER_CELL = 4,
    MAX_CELLS = 1 << 16,
    BODIES_PER_PART = 4096,
    PREFETCH_DISTANCE = 12,

    /* The costs of the three tests that a body can go through, in the units of Hits.work. */
    WORK_OF_A_TIE_TEST = 2,
    WORK_OF_A_QUICK_TEST = 8,
    WORK_OF_A_SWEEP = 40
};

/* A margin in pixels for the rounding errors of the quick tests, which must never lose a hit. */
static const float SLACK = 0.05f;

/* A range of columns, rows or cells. A range of columns or rows may continue across the seam. */
typedef struct {
    int first, count;
} Span;

typedef struct {
    Span columns, rows;
} Block;

static int cells_for(int bodies)
{
    int cells = bodies / BODIES_PER_CELL + 1;
    return cells < MAX_CELLS ? cells : MAX_CELLS;
}

bool grid_create(Grid *grid, const Arena *arena, Pool *pool)
{
    size_t cells = (size_t)cells_for(pool->capacity);
    size_t bodies = (size_t)pool->capacity + 1;
    *grid = (Grid){.arena = arena,
                   .pool = pool,
                   .wanted = malloc(cells),
                   .cell_start = malloc((cells + 2) * sizeof(int)),
                   .places = malloc(bodies * sizeof(int)),
                   .motions = memory_for_sweeping((bodies + MOTIONS_AT_ONCE) * sizeof(Motion)),
                   .entries = memory_for_sweeping(bodies * sizeof(GridEntry))};
    return grid->wanted && grid->cell_start && grid->motions && grid->places && grid->entries;
}

void grid_destroy(Grid *grid)
{
    free(grid->wanted);
    free(grid->cell_start);
    free(grid->motions);
    free(grid->places);
    free(grid->entries);
}

void grid_begin(Grid *grid)
{
    assert(grid->entries);
    const Arena *arena = grid->arena;
    int cells = cells_for(grid->pool->count);
    int columns = (int)clamp(sqrtf((float)cells * arena->width / arena->height), 1, (float)cells);
    int rows = cells / columns;
    grid->lattice =
        (Lattice){columns, rows, {(float)columns / arena->width, (float)rows / arena->height}};
    grid->reach = grid->pool->widest + grid->pool->longest_step + SLACK;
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
    return edges_are_closed(path->edges);
}

/* Returns the block of cells in which a body must start the tick in order to touch a path. */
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

/* Returns the number of runs of consecutive cells in a block. Each row of the block is one run, or
 * two if the block wraps from the right edge to the left. */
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

static void pick_wanted(const void *context, Batch *batch)
{
    const Grid *grid = context;
    const unsigned char *wanted = grid->wanted;
    batch_prefetch_starts(batch);
    grid->kernels->find_cells(batch, grid->lattice);
    for (int i = 0, lanes = batch->count; i < lanes; i++)
        batch->picked[i] = wanted[batch->cell[i]];
}

typedef struct {
    Grid *grid;
    const Selection *selection;
} FillJob;

static int end_of_part(const Selection *selection, int part)
{
    int end = (part + 1) * BODIES_PER_PART;
    return end < selection->count ? end : selection->count;
}

static void find_cells(void *context, int part, int worker)
{
    const FillJob *job = context;
    const Grid grid = *job->grid;
    (void)worker;
    for (int i = part * BODIES_PER_PART, end = end_of_part(job->selection, part); i < end; i++) {
        sa_vec2 at = pool_start(grid.pool, job->selection->list[i]);
        grid.places[i] = lattice_cell(grid.lattice, at.x, at.y);
    }
}

/* A counting sort, which replaces each body's cell in `places` with its index in the sorted
 * order. The count of cell c is first stored in start[c + 2]. After the running sum, start[c +
 * 1] is where cell c begins, and serves as its cursor. Placing the bodies advances that cursor
 * to where cell c + 1 begins. In the end, start[c] is therefore where cell c begins. */
static void sort_by_cell(Grid *grid, int count)
{
    int cells = grid->lattice.columns * grid->lattice.rows;
    int *restrict start = memset(grid->cell_start, 0, ((size_t)cells + 2) * sizeof(int));
    int *restrict places = grid->places;
    for (int i = 0; i < count; i++)
        start[places[i] + 2]++;
    for (int cell = 2; cell < cells + 2; cell++)
        start[cell] += start[cell - 1];
    for (int i = 0; i < count; i++)
        places[i] = start[places[i] + 1]++;
}

/* Returns a body's Motion, with a NaN step if the border bent its path. A chaser or ally that
 * ends far from the border cannot have been bent, which saves reading its end position from
 * memory. */
static inline Motion motion_of(const Grid *grid, const Pool *pool, int index)
{
    Motion motion = {pool_start(pool, index), pool_step(pool, index)};
    sa_vec2 end = sa_add(motion.start, motion.step);
    float margin = pool->widest + SLACK;
    if (kind_is_unit(pool->kind) && end.x > margin && end.y > margin &&
        end.x < grid->arena->width - margin && end.y < grid->arena->height - margin)
        return motion;
    Path path = path_of(pool, index);
    return is_bent(&path) ? (Motion){motion.start, sa_vec(NAN, NAN)} : motion;
}

static void enter_bodies(void *context, int part, int worker)
{
    const FillJob *job = context;
    const Grid grid = *job->grid;
    const Pool pool = *grid.pool;
    (void)worker;
    for (int i = part * BODIES_PER_PART, end = end_of_part(job->selection, part); i < end; i++) {
        int index = job->selection->list[i];
        int later = grid.places[i + PREFETCH_DISTANCE < end ? i + PREFETCH_DISTANCE : i];
        __builtin_prefetch(grid.entries + later, 1);
        __builtin_prefetch(grid.motions + later, 1);
        grid.entries[grid.places[i]] = (GridEntry){index, pool.id[index]};
        grid.motions[grid.places[i]] = motion_of(&grid, &pool, index);
    }
}

void grid_fill(Grid *grid, const Kernels *kernels, Workers *workers, Selection *selection)
{
    grid->kernels = kernels;
    selection_make(selection, workers, grid->pool, pick_wanted, grid);
    int parts = (selection->count + BODIES_PER_PART - 1) / BODIES_PER_PART;
    workers_share(workers, parts, find_cells, &(FillJob){grid, selection});
    sort_by_cell(grid, selection->count);
    workers_share(workers, parts, enter_bodies, &(FillJob){grid, selection});
    memset(grid->motions + selection->count, 0, MOTIONS_AT_ONCE * sizeof(Motion));
}

void grid_select(const Grid *grid, const Path *path, Selection *selection)
{
    const Block block = block_of(grid, path);
    selection->count = 0;
    for (int run = run_count(grid, block) - 1; run >= 0; run--) {
        Span cells = run_of(grid, block, run);
        int end = grid->cell_start[cells.first + cells.count];
        for (int place = grid->cell_start[cells.first]; place < end; place++)
            selection->list[selection->count++] = grid->entries[place].index;
    }
}

/* The state of one call of grid_search. */
typedef struct {
    const Grid *grid;
    Path shot;
    /* The quick test looks only as far as the time of the hit to beat (see hits_to_beat). */
    QuickTest quick_test;
    /* The result of edges_seam for this search, which is zero if nothing wraps. */
    sa_vec2 seam;
    Hits *hits;
    int64_t max_work;

    uint32_t id_to_beat;
    uint32_t best_motion_id;
    /* The Motion of the hit to beat, or NaN if it is unknown. Another body with the same Motion
     * would touch at the same moment, and so need not be swept. */
    Motion best_motion;
} Search;

static void update_hit_to_beat(Search *search)
{
    const Hit *hit = hits_to_beat(search->hits);
    search->quick_test.until = hit ? (float)hit->time : 1;
    search->id_to_beat = hit ? hit->id : UINT32_MAX;
    if (search->best_motion_id != search->id_to_beat)
        search->best_motion.start.x = NAN;
}

/* Sets up the quick test for a path. That test is valid only for a straight path that can meet
 * just one copy of each body. For any other path its reach is infinite, so that it rules out
 * nothing. */
static QuickTest quick_test_for(const Grid *grid, const Path *path, bool frozen)
{
    const Arena *arena = grid->arena;
    bool meets_one_copy =
        !has_seam(grid, path) || 2 * (grid->reach + path->radius + sa_length(path->step)) <
                                     fminf(arena->width, arena->height);
    float reach = path->radius + grid->pool->widest + SLACK;
    return (QuickTest){{path->from, path->step},
                       frozen ? 0.0f : 1.0f,
                       meets_one_copy && !is_bent(path) ? reach : INFINITY};
}

/* Whether a body can at best touch at the same moment as the hit to beat, and would then lose
 * the tie because its id is higher. Without this test, a crowd on one point would be swept body
 * by body. */
static inline bool loses_the_tie(const Search *search, int place)
{
    const Motion *best_motion = &search->best_motion;
    const Motion *body = &search->grid->motions[place];
    return search->grid->entries[place].id > search->id_to_beat &&
           (search->quick_test.until == 0 ||
            (body->start.x == best_motion->start.x && body->start.y == best_motion->start.y &&
             body->step.x == best_motion->step.x && body->step.y == best_motion->step.y));
}

static inline bool stays_clear(const Search *search, int place)
{
    const Motion *body = &search->grid->motions[place];
    sa_vec2 offset = sa_sub(body->start, search->shot.from);
    if (search->seam.x > 0)
        offset = sa_vec(edges_short_way(offset.x, search->seam.x),
                        edges_short_way(offset.y, search->seam.y));
    return passes_clear(&search->quick_test, offset, body->step);
}

/* Returns the path of the body at an index of the grid. It uses the grid's copy of the motion
 * where it can, because that is in the cache and the pool's columns are not. */
static Path path_at(const Grid *grid, int place)
{
    const Pool *pool = grid->pool;
    const Motion motion = grid->motions[place];
    int index = grid->entries[place].index;
    if (isnan(motion.step.x))
        return path_of(pool, index);
    return (Path){motion.start, motion.step, pool_radius(pool, index),
                  pool->kind->edges == EDGES_WRAP ? EDGES_WRAP : EDGES_OPEN};
}

/* Runs the exact test on one body. Returns false if the work budget has run out. */
static bool sweep_body(Search *search, int place)
{
    const Grid *grid = search->grid;
    const GridEntry entry = grid->entries[place];
    Hits *hits = search->hits;
    if (grid->pool->id[entry.index] == DEAD_ID)
        return true;
    if ((hits->work += WORK_OF_A_SWEEP) > search->max_work)
        return false;
    Path body = path_at(grid, place);
    body.step = sa_scale(body.step, search->quick_test.moving);
    hits_try(hits, grid->arena, &search->shot, &body, grid->pool, entry.index);
    if (hits_to_beat(hits) && hits_to_beat(hits)->id == entry.id && !grid->pool->radius) {
        search->best_motion = grid->motions[place];
        search->best_motion_id = entry.id;
    }
    update_hit_to_beat(search);
    return true;
}

/* Skips the bodies that the quick test rules out, MOTIONS_AT_ONCE at a time. Returns the index
 * of the first body that it cannot rule out, or `end`. */
static int skip_misses(const Search *search, int place, int end)
{
    for (; place < end; place += MOTIONS_AT_ONCE) {
        int clear[MOTIONS_AT_ONCE];
        if (search->grid->kernels->all_pass_clear(&search->quick_test,
                                                  search->grid->motions + place, clear))
            continue;
        for (int i = 0; clear[i]; i++)
            place++;
        break;
    }
    return place < end ? place : end;
}

/* Tests the bodies of one run of cells. Returns false if the work budget has run out. */
static bool search_run(Search *search, int place, int end)
{
    Hits *hits = search->hits;
    hits->work += WORK_OF_A_TIE_TEST * (int64_t)(end - place);
    for (; place < end; place++) {
        if (!hits_to_beat(hits) && search->seam.x == 0) {
            int next = skip_misses(search, place, end);
            hits->work += WORK_OF_A_QUICK_TEST * (int64_t)(next - place);
            place = next;
        }
        if (place == end || loses_the_tie(search, place))
            continue;
        hits->work += WORK_OF_A_QUICK_TEST;
        if (!stays_clear(search, place) && !sweep_body(search, place))
            return false;
    }
    return true;
}

void grid_prefetch(const Grid *grid, const Path *path)
{
    const Block block = block_of(grid, path);
    const int most_runs = 6, most_lines = 12, in_a_line = CACHE_LINE / sizeof(Motion);
    for (int run = 0; run < run_count(grid, block) && run < most_runs; run++) {
        Span cells = run_of(grid, block, run);
        int first = grid->cell_start[cells.first];
        int lines = (grid->cell_start[cells.first + cells.count] - first) / in_a_line + 1;
        for (int line = 0; line < lines && line < most_lines; line++) {
            __builtin_prefetch(grid->motions + first + line * in_a_line);
            __builtin_prefetch(grid->entries + first + line * in_a_line);
        }
    }
}

void grid_search(const Grid *grid, const Path *path, bool frozen, int64_t max_work, Hits *hits)
{
    const Block block = block_of(grid, path);
    Search search = {grid,
                     *path,
                     quick_test_for(grid, path, frozen),
                     edges_seam(grid->arena, has_seam(grid, path) ? EDGES_WRAP : EDGES_OPEN),
                     hits,
                     max_work,
                     .best_motion.start.x = NAN};
    update_hit_to_beat(&search);
    for (int run = run_count(grid, block) - 1; run >= 0; run--) {
        Span cells = run_of(grid, block, run);
        if (!search_run(&search, grid->cell_start[cells.first],
                        grid->cell_start[cells.first + cells.count]))
            return;
    }
}
