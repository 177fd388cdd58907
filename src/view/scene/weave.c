#include "view/scene/weave.h"

#include "base/clamp.h"
#include "render/bands.h"

static const float SEGMENT_LENGTH =
    1.1f;                               /* in cells: the length of the straight pieces of a line */
static const float FAINT = 0.4f;        /* the strength of the lines between the strong ones */
static const float FAINT_TINT = 0.62f;  /* and of the light on them */
static const float LIGHT_OF_MOTION = 6; /* at a cell a tick, as a share of its full colour */

typedef struct {
    FloorGrid *grid;
    FloorGridStyle style;
    const Mesh *mesh;
    const Ui *ui;
    Camera camera;
    sa_vec2 size, centre; /* of the arena */

    bool strong, has_last; /* of the line that is being drawn */
    sa_vec2 last;          /* on the screen */
} GridBuilder;

/* Returns whether the line is to be drawn. */
static bool begin_line(GridBuilder *builder, bool strong)
{
    builder->strong = strong;
    builder->has_last = false;
    return strong || !builder->style.sparse;
}

static void line_to(GridBuilder *builder, sa_vec2 place)
{
    Box near = box_inset((Box){0, 0, builder->size.x, builder->size.y},
                         -2 * SEGMENT_LENGTH * builder->mesh->cell);
    if (!box_holds(near, place)) {
        builder->has_last = false;
        return;
    }
    MeshSample sample = mesh_sample(builder->mesh, place, builder->ui->blend);
    sa_vec2 to = camera_to_screen(builder->camera, sample.at);
    FloorGrid *grid = builder->grid;
    if (builder->has_last && grid->count < MAX_GRID_SEGMENTS) {
        Rgb own = rgb_mix(0, builder->style.color, builder->strong ? 1 : FAINT);
        Rgb stirred = rgb_mix(0, builder->style.color, LIGHT_OF_MOTION * sample.motion);
        Rgb tint = rgb_mix(0, sample.tint, builder->strong ? 1 : FAINT_TINT);
        grid->list[grid->count].from = builder->last;
        grid->list[grid->count].to = to;
        grid->list[grid->count].color =
            rgb_mix(0, rgb_add(rgb_add(own, stirred), tint), builder->style.alpha);
        grid->list[grid->count++].width =
            clamp(builder->ui->unit * (builder->strong ? 0.75f : 0.55f), 1, INFINITY);
    }
    builder->last = to;
    builder->has_last = true;
}

static float reach_of(const GridBuilder *builder)
{
    return sa_length(builder->centre) + SEGMENT_LENGTH * builder->mesh->cell;
}

/* From one distance to another along a heading. */
static void add_straight_line(GridBuilder *builder, sa_vec2 through, float heading, float from,
                              float to)
{
    float step = SEGMENT_LENGTH * builder->mesh->cell;
    sa_vec2 way = sa_direction(heading);
    for (int i = 0; from + (float)(i - 1) * step < to; i++)
        line_to(builder, sa_add(through, sa_scale(way, from + (float)i * step)));
}

static void add_parallel_lines(GridBuilder *builder, float heading, float cells_apart,
                               int strong_every)
{
    float apart = cells_apart * builder->mesh->cell;
    int each_side = (int)(reach_of(builder) / apart);
    for (int i = -each_side; i <= each_side; i++)
        if (begin_line(builder, i % strong_every == 0))
            add_straight_line(builder, polar(builder->centre, heading + 90, (float)i * apart),
                              heading, -reach_of(builder), reach_of(builder));
}

/* A radar's screen. Further out there is room for more spokes. */
static void add_rings_and_spokes(GridBuilder *builder)
{
    const float apart = 1.6f * builder->mesh->cell;
    const int strong_every = 4;
    for (int ring = 1; (float)ring * apart < reach_of(builder); ring++) {
        int pieces = 24 + 8 * ring;
        if (!begin_line(builder, ring % strong_every == 0))
            continue;
        for (int i = 0; i <= pieces; i++)
            line_to(builder,
                    polar(builder->centre, 360 * (float)i / (float)pieces, (float)ring * apart));
    }
    for (int degrees = 0; degrees < 360; degrees += 5) {
        int first_ring = degrees % 10 == 0 ? strong_every : 2 * strong_every;
        bool strong = degrees % 30 == 0;
        if (begin_line(builder, strong))
            add_straight_line(builder, builder->centre, (float)degrees,
                              (float)(strong ? 1 : first_ring) * apart, reach_of(builder));
    }
}

/* Each row is a zigzag, with a post hanging from every low corner. */
static void add_hexagons(GridBuilder *builder, float cells_a_side, bool strong)
{
    float side = cells_a_side * builder->mesh->cell;
    float half = side * sa_sin(60);
    int rows = 2 + (int)(builder->centre.y / (1.5f * side));
    int columns = 2 + (int)(builder->centre.x / half);
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            if ((row + column) % 2 != 0)
                continue;
            sa_vec2 fork = sa_add(builder->centre,
                                  sa_vec((float)column * half, (1.5f * (float)row + 1) * side));
            for (int heading = 60; heading < 360 && begin_line(builder, strong); heading += 120)
                for (int piece = 0, pieces = (int)cells_a_side; piece <= pieces; piece++)
                    line_to(builder,
                            polar(fork, (float)heading, side * (float)piece / (float)pieces));
        }
    }
}

void floor_grid_add(FloorGrid *grid, FloorGridStyle style, const Mesh *mesh, const Ui *ui,
                    Camera camera)
{
    sa_vec2 size = sa_scale(sa_vec(camera.box.width, camera.box.height), 1 / camera.scale);
    GridBuilder builder = {grid, style, mesh, ui, camera, size, sa_scale(size, 0.5f)};
    switch (style.pattern) {
    case PATTERN_SQUARES:
        add_parallel_lines(&builder, 0, 1.5f, 4);
        add_parallel_lines(&builder, 90, 1.5f, 4);
        break;
    case PATTERN_TRIANGLES:
        for (int heading = 30; heading < 180; heading += 60)
            add_parallel_lines(&builder, (float)heading, 2.25f, 3);
        break;
    case PATTERN_RINGS:
        add_rings_and_spokes(&builder);
        break;
    case PATTERN_HEXAGONS:
        add_hexagons(&builder, 4, true);
        add_hexagons(&builder, 4.0f / 3, false);
        break;
    }
}

typedef struct {
    const FloorGrid *grid;
    Box box;
    Rgb color;
} GridPainting;

static void draw_band(void *context, Canvas *band, int worker)
{
    const float margin = 3;
    const GridPainting *painting = context;
    const FloorGrid *grid = painting->grid;
    float low = (float)band->clip.top - margin;
    float high = (float)band->clip.bottom + margin;
    (void)worker;
    canvas_fill(band, painting->box, painting->color, 1);
    for (int i = 0; i < grid->count; i++) {
        sa_vec2 from = grid->list[i].from;
        sa_vec2 to = grid->list[i].to;
        if ((from.y > low || to.y > low) && (from.y < high || to.y < high))
            canvas_thin_line(band, from, to,
                             (Pen){grid->list[i].color, 1, grid->list[i].width, 0, BLEND_LIGHTEN});
    }
}

void floor_grid_draw(const FloorGrid *grid, Canvas *canvas, Workers *workers, Box box, Rgb color)
{
    canvas_clip(canvas, box);
    bands_paint(canvas, workers, draw_band, &(GridPainting){grid, box, color});
    canvas_unclip(canvas);
}
