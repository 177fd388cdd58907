#include "view/scene/depths.h"

#include "base/clamp.h"

enum {
    TOWER_COLUMNS = 6,
    TOWER_ROWS = 4,
    MAX_SIDES = 6,
    STOREYS = 3,
    SPECKS = 170
};

static const float FOLLOWING =
    0.04f;                       /* the share of its way to the ship that the eye goes in a tick */
static const float SWAY = 0.45f; /* how far it goes, for each step of the ship's */
static const float STOREY = 0.91f; /* each looks this much smaller than the one above it */

void parallax_tick(Parallax *parallax, Look look, const World *world)
{
    sa_vec2 ship = pool_position(world_ship(world), 0);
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
    return in_box(camera.box, segment_at((Segment){parallax->last_eye, parallax->eye}, ui->blend));
}

typedef struct {
    const Ui *ui;
    ParallaxStyle style;
    Box box;
    sa_vec2 vanishing;
} ParallaxView;

/* `nearness` is 1 at the floor, and 0 infinitely far below it. */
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

/* The same numbers are drawn in every frame, so nothing has to be stored. */
void parallax_draw(const Parallax *parallax, ParallaxStyle style, const Ui *ui, Camera camera)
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
            float radius = camera.box.height * random_between(&random, 0.07f, 0.13f);
            float nearness =
                random_between(&random, 0.42f, 0.55f) + 0.55f * sa_length(sa_vec(x, y));
            draw_tower(&view, in_box(camera.box, sa_scale(sa_vec(x, y), 1.45f)), radius, nearness);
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
