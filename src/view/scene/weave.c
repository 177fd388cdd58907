#include "view/scene/weave.h"

#include "base/clamp.h"
#include "render/bands.h"

static const float STEP = 1.1f;         /* in cells: the length of the straight pieces of a line */
static const float FAINT = 0.4f;        /* the strength of the lines between the strong ones */
static const float FAINT_STAIN = 0.62f; /* and of the light on them */
static const float LIGHT_OF_MOTION = 6; /* at a cell a tick, as a share of its full colour */

typedef struct {
    Threads *threads;
    Weave weave;
    const Mesh *mesh;
    const Ui *ui;
    Camera camera;
    sa_vec2 size, centre; /* of the arena */

    bool strong, is_down; /* of the line that is being drawn */
    sa_vec2 last;         /* on the screen */
} Loom;

/* Returns whether the line is to be drawn. */
static bool begin_line(Loom *loom, bool strong)
{
    loom->strong = strong;
    loom->is_down = false;
    return strong || !loom->weave.sparse;
}

static void go_to(Loom *loom, sa_vec2 place)
{
    Box near = box_inset((Box){0, 0, loom->size.x, loom->size.y}, -2 * STEP * loom->mesh->cell);
    if (!box_holds(near, place)) {
        loom->is_down = false;
        return;
    }
    MeshSample sample = mesh_sample(loom->mesh, place, loom->ui->blend);
    sa_vec2 to = camera_to_screen(loom->camera, sample.at);
    Threads *threads = loom->threads;
    if (loom->is_down && threads->count < MAX_THREADS) {
        Rgb own = rgb_mix(0, loom->weave.color, loom->strong ? 1 : FAINT);
        Rgb stirred = rgb_mix(0, loom->weave.color, LIGHT_OF_MOTION * sample.motion);
        Rgb stain = rgb_mix(0, sample.stain, loom->strong ? 1 : FAINT_STAIN);
        threads->list[threads->count].from = loom->last;
        threads->list[threads->count].to = to;
        threads->list[threads->count].color =
            rgb_mix(0, rgb_add(rgb_add(own, stirred), stain), loom->weave.alpha);
        threads->list[threads->count++].width =
            clamp(loom->ui->unit * (loom->strong ? 0.75f : 0.55f), 1, INFINITY);
    }
    loom->last = to;
    loom->is_down = true;
}

static float reach_of(const Loom *loom)
{
    return sa_length(loom->centre) + STEP * loom->mesh->cell;
}

/* From one distance to another along a heading. */
static void straight(Loom *loom, sa_vec2 through, float heading, float from, float to)
{
    float step = STEP * loom->mesh->cell;
    sa_vec2 way = sa_direction(heading);
    for (int i = 0; from + (float)(i - 1) * step < to; i++)
        go_to(loom, sa_add(through, sa_scale(way, from + (float)i * step)));
}

static void parallels(Loom *loom, float heading, float cells_apart, int strong_every)
{
    float apart = cells_apart * loom->mesh->cell;
    int each_side = (int)(reach_of(loom) / apart);
    for (int i = -each_side; i <= each_side; i++)
        if (begin_line(loom, i % strong_every == 0))
            straight(loom, polar(loom->centre, heading + 90, (float)i * apart), heading,
                     -reach_of(loom), reach_of(loom));
}

/* A radar's screen. Further out there is room for more spokes. */
static void rings_and_spokes(Loom *loom)
{
    const float apart = 1.6f * loom->mesh->cell;
    const int strong_every = 4;
    for (int ring = 1; (float)ring * apart < reach_of(loom); ring++) {
        int pieces = 24 + 8 * ring;
        if (!begin_line(loom, ring % strong_every == 0))
            continue;
        for (int i = 0; i <= pieces; i++)
            go_to(loom, polar(loom->centre, 360 * (float)i / (float)pieces, (float)ring * apart));
    }
    for (int degrees = 0; degrees < 360; degrees += 5) {
        int first_ring = degrees % 10 == 0 ? strong_every : 2 * strong_every;
        bool strong = degrees % 30 == 0;
        if (begin_line(loom, strong))
            straight(loom, loom->centre, (float)degrees, (float)(strong ? 1 : first_ring) * apart,
                     reach_of(loom));
    }
}

/* Each row is a zigzag, with a post hanging from every low corner. */
static void honeycomb(Loom *loom, float cells_a_side, bool strong)
{
    float side = cells_a_side * loom->mesh->cell;
    float half = side * sa_sin(60);
    int rows = 2 + (int)(loom->centre.y / (1.5f * side));
    int columns = 2 + (int)(loom->centre.x / half);
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            if ((row + column) % 2 != 0)
                continue;
            sa_vec2 fork =
                sa_add(loom->centre, sa_vec((float)column * half, (1.5f * (float)row + 1) * side));
            for (int heading = 60; heading < 360 && begin_line(loom, strong); heading += 120)
                for (int piece = 0, pieces = (int)cells_a_side; piece <= pieces; piece++)
                    go_to(loom, polar(fork, (float)heading, side * (float)piece / (float)pieces));
        }
    }
}

void weave_add(Threads *threads, Weave weave, const Mesh *mesh, const Ui *ui, Camera camera)
{
    sa_vec2 size = sa_scale(sa_vec(camera.box.width, camera.box.height), 1 / camera.scale);
    Loom loom = {threads, weave, mesh, ui, camera, size, sa_scale(size, 0.5f)};
    switch (weave.pattern) {
    case PATTERN_SQUARES:
        parallels(&loom, 0, 1.5f, 4);
        parallels(&loom, 90, 1.5f, 4);
        break;
    case PATTERN_TRIANGLES:
        for (int heading = 30; heading < 180; heading += 60)
            parallels(&loom, (float)heading, 2.25f, 3);
        break;
    case PATTERN_RINGS:
        rings_and_spokes(&loom);
        break;
    case PATTERN_HEXAGONS:
        honeycomb(&loom, 4, true);
        honeycomb(&loom, 4.0f / 3, false);
        break;
    }
}

typedef struct {
    const Threads *threads;
    Box box;
    Rgb color;
} Cloth;

static void draw_band(void *context, Canvas *band, int worker)
{
    const float margin = 3;
    const Cloth *cloth = context;
    const Threads *threads = cloth->threads;
    float low = (float)band->clip.top - margin;
    float high = (float)band->clip.bottom + margin;
    (void)worker;
    canvas_fill(band, cloth->box, cloth->color, 1);
    for (int i = 0; i < threads->count; i++) {
        sa_vec2 from = threads->list[i].from;
        sa_vec2 to = threads->list[i].to;
        if ((from.y > low || to.y > low) && (from.y < high || to.y < high))
            canvas_thread(
                band, from, to,
                (Pen){threads->list[i].color, 1, threads->list[i].width, 0, BLEND_LIGHTEN});
    }
}

void weave_draw(const Threads *threads, Canvas *canvas, Workers *workers, Box box, Rgb color)
{
    canvas_clip(canvas, box);
    bands_paint(canvas, workers, draw_band, &(Cloth){threads, box, color});
    canvas_unclip(canvas);
}
