#include "view/scene/figure.h"

#include "base/random.h"
#include "view/scene/bosses.h"
#include "view/scene/ornaments.h"

static const float GLOW = 5.5f; /* in units */

Pen figure_pen(const Ui *ui, Rgb color, float width)
{
    Rgb overexposed = rgb_add(color, rgb_mix(0, color, 0.4f));
    return (Pen){rgb_mix(overexposed, 0xffffff, 0.14f), 1, fmaxf(1.1f, width * ui->unit),
                 GLOW * ui->unit, BLEND_LIGHTEN};
}

static void draw_own_shot(const Ui *ui, Figure figure)
{
    sa_vec2 tail = polar(figure.at, figure.heading, -figure.kind->line * figure.scale);
    Pen pen = figure_pen(ui, figure.color, 1);
    pen.width = fmaxf(pen.width, figure.radius * 1.1f);
    canvas_line(ui->canvas, tail, figure.at, pen);
    canvas_line(ui->canvas, tail, figure.at, (Pen){0xffffff, 0.6f, pen.width * 0.4f, 0, BLEND_ADD});
}

/* Enemy fire is the only thing that is a solid ball with a white heart, on a dark rim. */
static void draw_enemy_shot(const Ui *ui, Figure figure)
{
    float radius = fmaxf(figure.radius, 2.5f * ui->unit);
    canvas_disc(ui->canvas, figure.at, radius * 1.7f,
                (Pen){.color = ui->theme->outside, .alpha = 0.8f});
    canvas_disc(ui->canvas, figure.at, radius * 1.15f, (Pen){figure.color, 1, 0, radius * 2.2f});
    canvas_disc(ui->canvas, figure.at, radius * 0.55f, (Pen){.color = 0xffffff, .alpha = 1});
}

/* A pickup is the only thing that is a square on its corner, and it breathes. */
static void draw_pickup(const Ui *ui, Figure figure)
{
    float radius = figure.radius * (1.25f + 0.12f * sa_sin(figure.time * 7));
    for (int i = 0; i < 4; i++)
        canvas_line(ui->canvas, polar(figure.at, 90.0f * (float)i, radius),
                    polar(figure.at, 90.0f * (float)(i + 1), radius),
                    figure_pen(ui, figure.color, 1.4f));
    char initial[2] = {(char)(figure.kind->name[0] - 'a' + 'A')};
    Ui unwatched = *ui;
    unwatched.watcher.saw = NULL;
    ui_text(&unwatched, figure.at,
            ui_style(figure.radius * 1.15f / ui->unit, ui->theme->text, ALIGN_CENTRE), initial);
}

/* A rock's corners come from its id, so each keeps an outline of its own without storing one. */
static Outline rock_outline(Figure figure)
{
    Outline outline = {.count = figure.kind->corners};
    Random random = {random_scramble(figure.id)};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i].angle =
            ((float)i + random_between(&random, -0.3f, 0.3f)) * 360 / (float)outline.count;
        outline.corners[i].reach = 1 + figure.kind->roughness * random_between(&random, -1, 0.7f);
    }
    return outline;
}

static Outline figure_outline(Figure figure)
{
    static const Outline SQUARE = {
        4, {{45, 1.41421f}, {135, 1.41421f}, {225, 1.41421f}, {315, 1.41421f}}};
    if (figure.kind->outline.count > 0 || figure.kind->shape == SHAPE_CIRCLE)
        return figure.kind->outline;
    return figure.kind->shape == SHAPE_SQUARE ? SQUARE : rock_outline(figure);
}

static void place_corners(sa_vec2 *corners, Figure figure, const Outline *outline)
{
    for (int i = 0; i < outline->count; i++)
        corners[i] = polar(figure.at, figure.facing + outline->corners[i].angle,
                           figure.radius * outline->corners[i].reach);
}

/* Its inside hides what is under it. */
static void draw_outline(const Ui *ui, Figure figure, const Outline *outline, Pen pen, Rgb inside)
{
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, outline);
    canvas_polygon(ui->canvas, corners, outline->count, inside, 1);
    for (int i = 0; i < outline->count; i++)
        canvas_line(ui->canvas, corners[i], corners[(i + 1) % outline->count], pen);
}

static void draw_ship(const Ui *ui, Figure figure)
{
    Pen pen = figure_pen(ui, figure.color, figure.kind->boss ? 2.3f : 1.8f);
    Outline outline = figure_outline(figure);
    bool is_player = figure.kind->role == ROLE_PLAYER;
    if (is_player && outline.count > 0) /* a shadow, to be found among sparks */
        canvas_disc(ui->canvas, figure.at, figure.radius + 8 * ui->unit,
                    (Pen){ui->theme->outside, 0.55f, 0, 10 * ui->unit});
    if (outline.count > 0) {
        draw_outline(ui, figure, &outline, pen,
                     rgb_mix(ui->theme->outside, figure.color, is_player ? 0.95f : 0.4f));
    } else {
        canvas_disc(ui->canvas, figure.at, figure.radius,
                    (Pen){rgb_mix(ui->theme->outside, figure.color, is_player ? 0.65f : 0.33f), 1});
        canvas_ring(ui->canvas, figure.at, figure.radius, pen);
    }
    ornaments_draw(ui, figure, pen);
    if (figure.kind->line > 0)
        canvas_line(ui->canvas, figure.at,
                    polar(figure.at, figure.heading, figure.kind->line * figure.scale), pen);
}

static void draw_sprite(const Ui *ui, Figure figure)
{
    const Kind *kind = figure.kind;
    uint64_t frame = (uint64_t)figure.time / (uint64_t)kind->frame_ticks + figure.id * 3;
    sheet_draw(figure.sheet, ui->canvas, (int)(frame % (uint64_t)kind->frames), figure.at,
               figure.radius * kind->sprite_size, figure.facing - kind->sprite_heading);
}

void figure_draw(const Ui *ui, Figure figure)
{
    Role role = figure.kind->role;

    if (role == ROLE_PLAYER || role == ROLE_PICKUP || figure.kind->boss)
        canvas_glow(ui->canvas, figure.at, figure.radius * 1.5f + 24 * ui->unit, figure.color,
                    0.22f);
    if (figure.kind->boss)
        boss_draw_dial(ui, figure);
    if (figure.sheet)
        draw_sprite(ui, figure);
    else if (role == ROLE_SHOT)
        (figure.hostile ? draw_enemy_shot : draw_own_shot)(ui, figure);
    else if (role == ROLE_PICKUP)
        draw_pickup(ui, figure);
    else
        draw_ship(ui, figure);
    if (figure.health < 1 && !figure.kind->boss)
        canvas_arc(ui->canvas, figure.at, figure.radius + 4 * ui->unit, -180 * figure.health,
                   360 * figure.health, (Pen){ui->theme->text, 0.7f, ui->unit, 0, BLEND_LIGHTEN});
}

void figure_draw_light(const Ui *ui, Figure figure, float strength)
{
    Role role = figure.kind->role;
    if (figure.sheet || role == ROLE_PICKUP || (role == ROLE_SHOT && !figure.hostile))
        return;
    Outline outline = role == ROLE_SHOT ? (Outline){0} : figure_outline(figure);
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, &outline);
    strength *= figure.radius > 12 * ui->unit ? 0.75f : 1;
    if (outline.count > 0)
        canvas_polygon(ui->canvas, corners, outline.count, figure.color, strength);
    else
        canvas_disc(ui->canvas, figure.at, figure.radius + ui->unit,
                    (Pen){figure.color, strength, 0, 0, BLEND_LIGHTEN});
}

float figure_reach(const Ui *ui, Figure figure)
{
    float radii = figure.sheet ? fmaxf(4, figure.kind->sprite_size) : 4;
    return fmaxf(radii * figure.radius, figure.kind->line * figure.scale) +
           (figure.kind->boss ? 22 : 4 * GLOW) * ui->unit;
}
