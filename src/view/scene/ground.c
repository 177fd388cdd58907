#include "view/scene/ground.h"

#include "base/clamp.h"
#include "ui/diagram.h"
#include "view/notation.h"

/* Parallax: towers and dust that are seen far below the floor. The viewpoint follows the ship, so
 * deeper things slide further, which gives a sense of depth. */

typedef struct {
    /* The floor's pattern, which sets how many sides the towers below the floor have. */
    Pattern pattern;
    Rgb color;
    float strength; /* The brightness, from 0 to 1. */
} ParallaxStyle;

enum {
    TOWER_COLUMNS = 6,
    TOWER_ROWS = 4,
    MAX_SIDES = 6,
    STOREYS = 3,
    SPECKS = 170
};

/* In each tick the viewpoint moves this share of the way to where it should be. */
static const float FOLLOWING = 0.04f;

/* The viewpoint moves this share of the ship's distance from the arena's centre. */
static const float SWAY = 0.45f;

/* Each storey of a tower is drawn at this share of the size of the one above. */
static const float STOREY = 0.91f;

static void parallax_tick(Parallax *parallax, Look look, const World *world)
{
    sa_vec2 ship = shown_ship_position(world);
    sa_vec2 wanted = sa_vec(clamp(ship.x / world->arena->width, 0, 1) - 0.5f,
                            clamp(ship.y / world->arena->height, 0, 1) - 0.5f);
    wanted = sa_scale(wanted, look.no_shake ? 0 : SWAY * look_strength(look));
    parallax->last_eye = parallax->eye;
    parallax->eye = sa_add(parallax->eye, sa_scale(sa_sub(wanted, parallax->eye), FOLLOWING));
}

static sa_vec2 in_box(Box box, sa_vec2 from_centre)
{
    return sa_add(box_centre(box), sa_vec(from_centre.x * box.width, from_centre.y * box.height));
}

sa_vec2 parallax_vanishing_point(const Parallax *parallax, const Ui *ui, Camera camera)
{
    return in_box(
        camera.box,
        camera_vector(camera, segment_at((Segment){parallax->last_eye, parallax->eye}, ui->blend)));
}

typedef struct {
    const Ui *ui;
    ParallaxStyle style;
    Box box;
    sa_vec2 vanishing;
} ParallaxView;

/* Returns where a point appears when it is below the floor. `nearness` is 1 at the floor, and 0
 * infinitely far below it. */
static sa_vec2 at_depth(const ParallaxView *view, sa_vec2 at, float nearness)
{
    return segment_at((Segment){view->vanishing, at}, nearness);
}

static Pen parallax_pen(const ParallaxView *view, float alpha)
{
    return (Pen){view->style.color, alpha * view->style.strength, fmaxf(1, 0.6f * view->ui->unit),
                 0, BLEND_LIGHTEN};
}

static void draw_tower(const ParallaxView *view, sa_vec2 at, float radius, float nearness)
{
    static const struct {
        int sides;
        float turned;
    } PLANS[] = {[PATTERN_SQUARES] = {4, 45},
                 [PATTERN_TRIANGLES] = {3, 30},
                 [PATTERN_RINGS] = {5, 0},
                 [PATTERN_HEXAGONS] = {6, 0}};
    Canvas *canvas = view->ui->canvas;
    int sides = PLANS[view->style.pattern].sides;
    float brightness = 0.56f * nearness;
    sa_vec2 roof[MAX_SIDES];
    for (int i = 0; i < sides; i++)
        roof[i] = at_depth(
            view,
            polar(at, PLANS[view->style.pattern].turned + 360 * (float)i / (float)sides, radius),
            nearness);
    canvas_polygon(canvas, roof, sides, view->style.color,
                   0.15f * brightness * view->style.strength);
    for (int i = 0; i < sides; i++) {
        sa_vec2 corner = roof[i];
        canvas_thin_line(canvas, corner, roof[(i + 1) % sides], parallax_pen(view, brightness));
        for (int storey = 0; storey < STOREYS; storey++) {
            sa_vec2 below = at_depth(view, corner, STOREY);
            canvas_thin_line(canvas, corner, below,
                             parallax_pen(view, brightness * (1 - (float)storey / STOREYS)));
            corner = below;
        }
    }
}

/* Draws the towers and the dust. Their places are random, with the same seed in every frame, so
 * nothing has to be stored. */
static void parallax_draw(const Parallax *parallax, ParallaxStyle style, const Ui *ui,
                          Camera camera)
{
    if (style.strength <= 0)
        return;
    ParallaxView view = {ui, style, camera.box, parallax_vanishing_point(parallax, ui, camera)};
    Random random = {random_scramble(style.pattern + 1)};
    canvas_clip(ui->canvas, camera.box);
    for (int row = 0; row < TOWER_ROWS; row++) {
        for (int column = 0; column < TOWER_COLUMNS; column++) {
            float x = ((float)column + random_between(&random, 0.3f, 0.7f)) / TOWER_COLUMNS - 0.5f;
            float y = ((float)row + random_between(&random, 0.3f, 0.7f)) / TOWER_ROWS - 0.5f;
            float radius = camera_extent(camera).y * random_between(&random, 0.07f, 0.13f);
            float nearness =
                random_between(&random, 0.42f, 0.55f) + 0.55f * sa_length(sa_vec(x, y));
            draw_tower(&view,
                       in_box(camera.box, camera_vector(camera, sa_scale(sa_vec(x, y), 1.45f))),
                       radius, nearness);
        }
    }
    for (int i = 0; i < SPECKS; i++) {
        float nearness = random_between(&random, 0.15f, 0.8f);
        float x = random_between(&random, -0.7f, 0.7f) / nearness;
        float y = random_between(&random, -0.7f, 0.7f) / nearness;
        Pen pen = parallax_pen(&view, 0.25f + 0.6f * nearness);
        pen.color = rgb_mix(pen.color, ui->theme->dim, 0.5f);
        canvas_disc(ui->canvas, at_depth(&view, in_box(camera.box, sa_vec(x, y)), nearness),
                    (0.3f + 0.9f * nearness) * ui->unit, pen);
    }
    canvas_unclip(ui->canvas);
}

/* The floor grid. Each line is cut into short segments whose ends move with the mesh, so that the
 * line bends. */

typedef struct {
    Pattern pattern;
    Rgb color; /* The colour of the strong lines, where the floor is still. */
    float alpha;
    float faint_share; /* How much of the faint lines between the strong ones shows, from 0 to 1. */
} FloorGridStyle;

/* The floor's lines are drawn in straight segments, so that they can bend. This is the length of
 * one, in cells of the Mesh. */
static const float SEGMENT_LENGTH = 1.1f;

/* The brightness of the faint lines, as a share of that of the strong lines. */
static const float FAINT = 0.4f;

/* The strength of the mesh's tint on the faint lines, as a share of that on the strong lines. */
static const float FAINT_TINT = 0.62f;

/* A moving line gets brighter, by this many times its colour at a speed of one cell a tick. */
static const float LIGHT_OF_MOTION = 6;

typedef struct {
    FloorGridStyle style;
    const Mesh *mesh;
    const Ui *ui;
    Camera camera;
    sa_vec2 size, centre; /* The size and the centre of the arena. */

    /* Whether the current line is a strong one, and whether `last` is a point of it. */
    bool strong, has_last;
    sa_vec2 last; /* The last point of the current line, on the screen. */
} GridBuilder;

/* Starts a new line. Returns false if it is a faint line and those are being left out. */
static bool begin_line(GridBuilder *builder, bool strong)
{
    builder->strong = strong;
    builder->has_last = false;
    return strong || builder->style.faint_share > 0;
}

/* Extends the current line to a place in the arena. Parts that are well outside the arena are
 * skipped. */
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
    if (builder->has_last) {
        Rgb own = rgb_mix(0, builder->style.color, builder->strong ? 1 : FAINT);
        Rgb stirred = rgb_mix(0, builder->style.color, LIGHT_OF_MOTION * sample.motion);
        Rgb tint = rgb_mix(0, sample.tint, builder->strong ? 1 : FAINT_TINT);
        float alpha = builder->style.alpha * (builder->strong ? 1 : builder->style.faint_share);
        Pen pen = {rgb_mix(0, rgb_add(rgb_add(own, stirred), tint), alpha), 1,
                   clamp(builder->ui->unit * (builder->strong ? 0.75f : 0.55f), 1, INFINITY), 0,
                   BLEND_LIGHTEN};
        canvas_thin_line(builder->ui->canvas, builder->last, to, pen);
    }
    builder->last = to;
    builder->has_last = true;
}

static float reach_of(const GridBuilder *builder)
{
    return sa_length(builder->centre) + SEGMENT_LENGTH * builder->mesh->cell;
}

/* Adds a straight line that passes through a point along `heading`. `from` and `to` are the
 * distances of its ends from that point. */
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

/* Adds a pattern like a radar screen's. The faint spokes start further out, where there is room for
 * them. */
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

/* Adds a pattern of hexagons, by drawing the three sides that meet at every second corner. */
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

static void floor_grid_draw(FloorGridStyle style, const Mesh *mesh, const Ui *ui, Camera camera)
{
    sa_vec2 size = sa_scale(camera_extent(camera), 1 / camera.scale);
    GridBuilder builder = {style, mesh, ui, camera, size, sa_scale(size, 0.5f)};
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

/* The ground as a whole. */

enum {
    CHANGE_TICKS = 90,
    /* A crowd of this many hides most of the floor, and needs the time that drawing it takes. */
    HIDING_CROWD = 120000
};

/* The colour-blind palette uses these colours for every act, so that orange enemies always stand
 * out. */
static const Act COLOR_BLIND_ACT = {.color = 0x2c52b0, .haze = 0x2a3ac0};

static const float HAZE = 0.11f; /* The brightness of the haze, as a share of the act's colours. */

/* Returns the colours and pattern of the floor: those of the current act, or of the arena if there
 * is no act. */
static const Act *ground_act(const World *world)
{
    const Act *act = world_act(world);
    return act ? act : &world->arena->ground;
}

Rgb ground_color(const Theme *theme, const Act *act)
{
    return theme->color_blind ? COLOR_BLIND_ACT.color : act->color;
}

static bool is_hidden_by_crowd(const World *world)
{
    return world_count(world, ROLE_CHASER) >= HIDING_CROWD;
}

void ground_reset(Ground *ground, const World *world)
{
    mesh_reset(&ground->mesh, world->arena);
    ground->act = ground->last_act = ground_act(world);
    ground->ticks_of_change = 0;
    ground->fine_share = is_hidden_by_crowd(world) ? 0 : 1;
}

void ground_tick(Ground *ground, Look look, const World *world)
{
    mesh_tick(&ground->mesh);
    parallax_tick(&ground->parallax, look, world);
    ground->ticks_of_change -= ground->ticks_of_change > 0;
    const float fade = (is_hidden_by_crowd(world) ? -1.0f : 1.0f) / CHANGE_TICKS;
    ground->fine_share = clamp(ground->fine_share + fade, 0, 1);
    if (ground_act(world) == ground->act)
        return;
    ground->last_act = ground->act;
    ground->act = ground_act(world);
    ground->ticks_of_change = CHANGE_TICKS;
    sa_vec2 centre = sa_vec(world->arena->width / 2, world->arena->height / 2);
    mesh_push(&ground->mesh,
              (MeshPush){centre, 18, 0.5f * look_bending(look), 0.3f * look_bending(look)});
}

void ground_light_up(Ground *ground, Look look, const Arena *arena)
{
    Rgb color = ground_color(look_theme(look), ground->act);
    mesh_tint(&ground->mesh, sa_vec(arena->width / 2, arena->height / 2), 0.75f * MESH_COLUMNS,
              rgb_mix(0, color, look.no_flashes ? 0 : 0.8f * look_strength(look)));
}

/* Returns how much of the previous act's floor still shows, from 1 down to 0. */
static float last_act_share(const Ground *ground)
{
    return (float)ground->ticks_of_change / CHANGE_TICKS;
}

static void fill_around(const Ui *ui, Box box)
{
    Box all = ui->screen;
    Rgb color = ui->theme->outside;
    float right = box.x + box.width;
    float bottom = box.y + box.height;
    canvas_fill(ui->canvas, (Box){0, 0, all.width, box.y}, color, 1);
    canvas_fill(ui->canvas, (Box){0, bottom, all.width, all.height}, color, 1);
    canvas_fill(ui->canvas, (Box){0, box.y, box.x, box.height}, color, 1);
    canvas_fill(ui->canvas, (Box){right, box.y, all.width, box.height}, color, 1);
}

/* Draws a mark on the border for every second degree of bearing from the arena's centre. */
static void draw_degree_ticks(const Ui *ui, Box box, Rgb color)
{
    Pen pen = ui_pen(ui, color, 0.8f);
    for (int degrees = 0; degrees < 360; degrees += 2) {
        sa_vec2 direction = sa_direction((float)degrees);
        float reach = fminf(box.width / 2 / fmaxf(fabsf(direction.x), 1e-6f),
                            box.height / 2 / fmaxf(fabsf(direction.y), 1e-6f));
        float length = degrees % 10 == 0 ? 8.0f : 4.0f;
        if (degrees % 90 == 0)
            length = 14;
        canvas_thin_line(ui->canvas, polar(box_centre(box), (float)degrees, reach),
                         polar(box_centre(box), (float)degrees, reach - length * ui->unit), pen);
    }
}

static void draw_rose(const Ui *ui, Box box, Convention convention)
{
    sa_vec2 centre = box_centre(box);
    float radius = fminf(box.width, box.height) * 0.36f;
    Pen pen = ui_pen(ui, rgb_mix(ui->theme->ground, ui->theme->frame, 0.6f), 0.8f);
    canvas_ring(ui->canvas, centre, radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 10) {
        float inner = radius - diagram_mark_length(degrees, radius, 5 * ui->unit, 10 * ui->unit);
        canvas_line(ui->canvas, polar(centre, (float)degrees, inner),
                    polar(centre, (float)degrees, radius), pen);
        if (degrees % 90 == 0)
            ui_print(
                ui,
                polar(centre, (float)degrees, radius + (degrees % 180 ? 28.0f : 16.0f) * ui->unit),
                ui_style(TEXT_BODY, ui->theme->dim, ALIGN_CENTRE), "%.0f°",
                (double)notation_angle((float)degrees, convention));
    }
}

static void draw_neon_floor(const Ground *ground, Look look, const Ui *ui, Camera camera,
                            const Arena *arena, Rgb color)
{
    const float fine_share = look.detail == DETAIL_PLAIN ? 0 : ground->fine_share;
    canvas_clip(ui->canvas, camera.box);
    canvas_fill(ui->canvas, camera.box, rgb_mix(0x010207, color, arena->impact ? 0.025f : 0.06f),
                1);
    FloorGridStyle style = {ground->act->pattern, rgb_mix(0, color, 0.54f),
                            1 - last_act_share(ground), fine_share};
    floor_grid_draw(style, &ground->mesh, ui, camera);
    if (ground->ticks_of_change > 0) {
        style.pattern = ground->last_act->pattern;
        style.alpha = last_act_share(ground);
        floor_grid_draw(style, &ground->mesh, ui, camera);
    }
    canvas_unclip(ui->canvas);
    if (arena->impact)
        parallax_draw(
            &ground->parallax,
            (ParallaxStyle){ground->act->pattern, color,
                            fine_share * look_strength(look) * (1 - last_act_share(ground))},
            ui, camera);
}

void ground_draw(const Ground *ground, Look look, const Ui *ui, Camera camera, const Arena *arena)
{
    Rgb color = rgb_mix(ground_color(ui->theme, ground->act),
                        ground_color(ui->theme, ground->last_act), last_act_share(ground));
    Rgb lit = arena->impact ? rgb_add(color, rgb_mix(0, color, 0.15f)) : color;
    fill_around(ui, camera.box);
    if (look.classic) {
        canvas_fill(ui->canvas, camera.box, ui->theme->ground, 1);
    } else {
        draw_neon_floor(ground, look, ui, camera, arena, color);
        draw_degree_ticks(ui, camera.box, lit);
    }
    if (arena->rose)
        draw_rose(ui, camera.box, arena->convention);

    /* A border that stops the ship is solid, and one that can be crossed is faint. */
    Pen border = ui_pen(ui, lit, arena->impact ? 1.5f : 1);
    border.alpha = arena->edges == EDGES_STOP || arena->edges == EDGES_BOUNCE ? 1 : 0.35f;
    canvas_frame(ui->canvas, camera.box, border);
}

void ground_add_haze(const Ground *ground, Look look, Bloom *bloom, Box box)
{
    const Act *act = look.color_blind ? &COLOR_BLIND_ACT : ground->act;
    const Act *last = look.color_blind ? &COLOR_BLIND_ACT : ground->last_act;
    Rgb own = rgb_mix(0, rgb_mix(act->color, last->color, last_act_share(ground)), HAZE);
    Rgb second = rgb_mix(0, rgb_mix(act->haze, last->haze, last_act_share(ground)), HAZE);
    bloom_add_light(bloom,
                    (PointLight){sa_vec(box.x + 0.25f * box.width, box.y + 0.15f * box.height),
                                 0.6f * box.width, own});
    bloom_add_light(bloom,
                    (PointLight){sa_vec(box.x + 0.85f * box.width, box.y + 0.95f * box.height),
                                 0.6f * box.width, second});
}
