#include "view/scene/figure.h"

#include "base/random.h"
#include "view/icons.h"

/* Ornaments: the marks of the `trim` key, which let kinds differ by more than their colour. */

/* Draws a line between two points of a figure. Each is given as an angle from the way that it
 * faces, and a distance in its radii. */
static void stroke(const Ui *ui, Figure figure, Pen pen, float from_angle, float from_reach,
                   float to_angle, float to_reach)
{
    canvas_line(ui->canvas,
                polar(figure.at, figure.facing + from_angle, figure.radius * from_reach),
                polar(figure.at, figure.facing + to_angle, figure.radius * to_reach), pen);
}

static void mirrored(const Ui *ui, Figure figure, Pen pen, float from_angle, float from_reach,
                     float to_angle, float to_reach)
{
    stroke(ui, figure, pen, from_angle, from_reach, to_angle, to_reach);
    stroke(ui, figure, pen, -from_angle, from_reach, -to_angle, to_reach);
}

static void draw_ornament(const Ui *ui, Figure figure, Pen pen, Ornament ornament)
{
    bool large = figure.kind->radius.high > 30;
    switch (ornament) {
    case ORNAMENT_FINS:
        mirrored(ui, figure, pen, 70, 1, 140, 2);
        mirrored(ui, figure, pen, 140, 2, 150, 1);
        break;
    case ORNAMENT_RING:
        canvas_ring(ui->canvas, figure.at, figure.radius * (large ? 0.62f : 1.55f), pen);
        break;
    case ORNAMENT_SPIKES:
        for (int i = 0; i < 12; i++)
            stroke(ui, figure, pen, 30.0f * (float)i, large ? 0.62f : 1, 30.0f * (float)i,
                   large ? 1 : 1.6f);
        break;
    case ORNAMENT_CORE:
        canvas_disc(ui->canvas, figure.at, figure.radius * (0.3f + 0.05f * sa_sin(figure.time * 9)),
                    pen);
        break;
    case ORNAMENT_CHEVRON:
        mirrored(ui, figure, pen, 0, 2.3f, 58, 1.6f);
        break;
    case ORNAMENT_CROSS:
        mirrored(ui, figure, pen, 50, 1.8f, 230, 1.8f);
        break;
    case ORNAMENT_CELLS:
        for (int i = 0; i < 3; i++)
            canvas_ring(ui->canvas,
                        polar(figure.at, figure.facing + 120.0f * (float)i, figure.radius * 0.5f),
                        figure.radius * 0.33f, pen);
        break;
    }
}

/* Draws each ornament that the kind's `trim` key lists. */
static void draw_trim(const Ui *ui, Figure figure, Pen pen)
{
    const Kind *kind = figure.kind;
    for (int ornament = 0; kind->ornaments >> ornament; ornament++)
        if (kind->ornaments >> ornament & 1)
            draw_ornament(ui, figure, pen, ornament);
}

/* Draws a body's shields as arcs round its circle, or round the whole hull of a ship. A body that
 * has spun out has no shield, and armour is drawn by draw_plates. */
static void draw_shield_arcs(const Ui *ui, Figure figure)
{
    const Kind *kind = figure.kind;
    Pen shield = figure_pen(
        ui,
        rgb_mix(figure.color, 0xffffff, kind->shield < 360 && !figure.is_liveried ? 0.45f : 0.05f),
        figure.is_liveried && kind->role == ROLE_PLAYER ? 3.6f : 2.3f);
    if (kind->shield == 0 || figure.spun || kind->weakness != WEAK_TO_ALL)
        return;
    float radius = figure.radius * 1.1f + 4.5f * ui->unit;
    for (int i = 0; kind->role == ROLE_PLAYER && !ui->flat && i < kind->outline.count; i++)
        radius = fmaxf(radius, figure.radius * kind->outline.corners[i].reach + 3 * ui->unit);
    if (kind->shield >= 360) {
        canvas_ring(ui->canvas, figure.at, radius, shield);
        return;
    }
    for (int i = 0; i < kind->shields; i++)
        canvas_arc(ui->canvas, figure.at, radius,
                   figure.facing + 360 * (float)i / (float)kind->shields - kind->shield / 2,
                   kind->shield, shield);
}

/* Figures. */

/* These are in UI units: the reach of a glow, the dark margin round an enemy, the gap between an
 * outline and its shield, and the radius below which a body counts as small. */
static const float GLOW = 5.5f, BACKING = 1.8f, ARMOUR_GAP = 3.6f, SMALL = 6;

/* The classic look's least radius, and the least length of a direction line outside its circle, in
 * UI units. */
static const float CLASSIC_SMALLEST = 2.5f, CLASSIC_OVERHANG = 10;
static const float LIGHT_HEADING = 315; /* The light on the facets comes from the top left. */

/* The colour of enemies' highlights. It is not white, because white marks the player. */
static const Rgb HOT = 0xffe9a8;

static Rgb highlight_of(Figure figure)
{
    return figure.is_liveried ? rgb_mix(figure.color, 0xffffff, 0.5f) : HOT;
}

Pen figure_pen(const Ui *ui, Rgb color, float width)
{
    Rgb overexposed = rgb_add(color, rgb_mix(0, color, 0.4f));
    return (Pen){rgb_mix(overexposed, 0xffffff, 0.14f), 1, fmaxf(1.1f, width * ui->unit),
                 ui_glow(ui, GLOW), BLEND_LIGHTEN};
}

/* Draws the direction line of a body that has an outline or a sprite. The dark edge round it keeps
 * it readable where it crosses the body's own bright parts. */
static void draw_edged_line(const Ui *ui, Figure figure, Rgb color)
{
    if (figure.kind->line == 0)
        return;
    sa_vec2 tip = polar(figure.at, figure.heading, figure.kind->line * figure.scale);
    Pen pen = ui_pen(ui, color, figure.kind->boss ? 2.2f : 1.4f);
    canvas_line(ui->canvas, figure.at, tip,
                (Pen){ui->theme->outside, 0.8f, pen.width + fmaxf(1.5f, 1.6f * ui->unit)});
    canvas_line(ui->canvas, figure.at, tip, pen);
}

static void draw_own_shot(const Ui *ui, Figure figure)
{
    sa_vec2 tail = polar(figure.at, figure.heading, -figure.kind->line * figure.scale);
    Pen pen = figure_pen(ui, figure.color, 1);
    pen.width = fmaxf(pen.width, figure.radius * 1.1f);
    pen.color = figure.is_liveried ? figure.color : pen.color;
    canvas_line(ui->canvas, tail, figure.at, pen);
    canvas_line(ui->canvas, tail, figure.at,
                (Pen){0xffffff, figure.is_liveried ? 0.2f : 0.6f, pen.width * 0.4f, 0, BLEND_ADD});
}

/* Draws an enemy's shot as a comet with a bright core and a dark rim. Nothing else has this shape,
 * so it is easy to notice. */
static void draw_enemy_shot(const Ui *ui, Figure figure)
{
    const int flames = 3;
    float radius = fmaxf(1.25f * figure.radius, 4 * ui->unit);
    canvas_disc(ui->canvas, figure.at, radius + 3 * ui->unit,
                (Pen){ui->theme->outside, 0.9f, 0, radius});
    for (int i = 0; i < flames; i++) {
        float width = radius * (1 - 0.25f * (float)i);
        sa_vec2 tail[] = {polar(figure.at, figure.heading + 90, width),
                          polar(figure.at, figure.heading - 90, width),
                          polar(figure.at, figure.heading, -radius * (6.5f - 1.5f * (float)i))};
        canvas_polygon(ui->canvas, tail, COUNT_OF(tail),
                       rgb_mix(figure.color, HOT, 0.15f * (float)i), 0.35f);
    }
    canvas_disc(ui->canvas, figure.at, radius, (Pen){figure.color, 1});
    canvas_disc(ui->canvas, figure.at, radius * 0.58f, (Pen){HOT, 1, 0, radius * 0.6f});
}

/* Draws the symbol on a pickup: a small ship for an extra life, or else the first letter of the
 * pickup's name. */
static void draw_pickup_symbol(const Ui *ui, Figure figure)
{
    if (figure.kind->lives > 0) {
        ship_icon_draw(ui, figure.at, 0, 0.7f * figure.radius, ui->theme->text);
        return;
    }
    char initial[2] = {(char)(figure.kind->name[0] - 'a' + 'A')};
    Ui unwatched = *ui;
    unwatched.watcher.saw = NULL;
    ui_text(&unwatched, figure.at,
            ui_style(figure.radius * 1.15f / ui->unit, ui->theme->text, ALIGN_CENTRE), initial);
}

/* Draws a pickup as a pulsing diamond. Nothing else has this shape. */
static void draw_pickup(const Ui *ui, Figure figure)
{
    float radius = figure.radius * (1.25f + 0.12f * sa_sin(figure.time * 7));
    for (int i = 0; i < 4; i++)
        canvas_line(ui->canvas, polar(figure.at, 90.0f * (float)i, radius),
                    polar(figure.at, 90.0f * (float)(i + 1), radius),
                    figure_pen(ui, figure.color, 1.4f));
    draw_pickup_symbol(ui, figure);
}

/* Returns a rock's outline. The corners are random, with the rock's id as the seed, so each rock
 * keeps its shape without storing it. */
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

/* Works out where an outline's corners are on the screen, each moved outward by `margin` pixels. */
static void place_corners(sa_vec2 *corners, Figure figure, const Outline *outline, float margin)
{
    for (int i = 0; i < outline->count; i++)
        corners[i] = polar(figure.at, figure.facing + outline->corners[i].angle,
                           figure.radius * outline->corners[i].reach + margin);
}

/* Draws an outline with `pen`, filled with the opaque colour `inside`. */
static void draw_outline(const Ui *ui, Figure figure, const Outline *outline, Pen pen, Rgb inside)
{
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, outline, 0);
    canvas_polygon(ui->canvas, corners, outline->count, inside, 1);
    canvas_outline(ui->canvas, corners, outline->count, pen);
}

/* Draws a line with the faster canvas_thin_line if the pen is narrow enough, and otherwise with
 * canvas_line. */
static void draw_edge(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen)
{
    const float widest_thin_line = 3;
    (pen.width <= widest_thin_line ? canvas_thin_line : canvas_line)(ui->canvas, from, to, pen);
}

static void draw_edges(const Ui *ui, const sa_vec2 *corners, int count, Pen pen)
{
    for (int i = 0; i < count; i++)
        draw_edge(ui, corners[i], corners[(i + 1) % count], pen);
}

static bool is_behind_shield(const Kind *kind, float angle)
{
    for (int i = 0; i < kind->shields; i++)
        if (fabsf(sa_arc(angle, 360 * (float)i / (float)kind->shields)) <= kind->shield / 2)
            return true;
    return kind->shield >= 360;
}

/* Draws the shield of a body that has an outline, as a second outline round the sides that it
 * protects. */
static void draw_armour(const Ui *ui, Figure figure, const Outline *outline)
{
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, outline, ARMOUR_GAP * ui->unit);
    Pen pen = ui_pen(
        ui, rgb_mix(figure.color, highlight_of(figure), figure.kind->shield < 360 ? 0.7f : 0.2f),
        1.5f);
    for (int i = 0; i < outline->count; i++) {
        int next = (i + 1) % outline->count;
        if (is_behind_shield(figure.kind, sa_lerp_angle(outline->corners[i].angle,
                                                        outline->corners[next].angle, 0.5f)))
            draw_edge(ui, corners[i], corners[next], pen);
    }
}

/* Fills an outline with one triangle for each side, shaded by the way that the side faces. A small
 * body gets only two facets, which is faster and looks the same. */
static void fill_facets(const Ui *ui, Figure figure, const sa_vec2 *corners, int count)
{
    float darkest = figure.kind->boss || figure.is_liveried ? 0.6f : 0.36f;
    int sides = figure.radius < SMALL * ui->unit ? (count + 1) / 2 : 1;
    for (int first = 0; first < count; first += sides) {
        sa_vec2 facet[MAX_CORNERS] = {figure.at};
        int size = 1;
        for (int i = first; i <= first + sides && i <= count; i++)
            facet[size++] = corners[i % count];
        sa_vec2 along = sa_normalize(sa_sub(facet[size - 1], facet[1]));
        float lit = 0.5f + 0.5f * sa_dot(along, sa_direction(LIGHT_HEADING + 90));
        canvas_polygon(ui->canvas, facet, size,
                       rgb_mix(ui->theme->outside, figure.color, darkest + (1 - darkest) * lit), 1);
    }
}

/* Draws an enemy that has an `outline` like a cut gem, with a dark margin that separates it from
 * the floor. */
static void draw_faceted(const Ui *ui, Figure figure, const Outline *outline)
{
    const Kind *kind = figure.kind;

    bool armoured =
        kind->shield > 0 && kind->mantle == MANTLE_NONE && kind->weakness == WEAK_TO_ALL;
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, outline, (BACKING + (armoured ? ARMOUR_GAP : 0)) * ui->unit);
    canvas_polygon(ui->canvas, corners, outline->count, ui->theme->outside, 0.7f);
    place_corners(corners, figure, outline, 0);
    fill_facets(ui, figure, corners, outline->count);
    Pen pen = ui_pen(ui, rgb_mix(figure.color, highlight_of(figure), kind->boss ? 0.8f : 0.48f),
                     kind->boss ? 2.6f : 1.3f);
    draw_edges(ui, corners, outline->count, pen);
    if (armoured)
        draw_armour(ui, figure, outline);
    pen.color = rgb_mix(figure.color, highlight_of(figure), 0.75f);
    draw_trim(ui, figure, pen);
    draw_edged_line(ui, figure, pen.color);
}

/* Draws an enemy that has spun out. It cannot hurt the player, so it is hollow and in the theme's
 * `good` colour. Fading copies show it tumbling. */
static void draw_spun(const Ui *ui, Figure figure, const Outline *outline)
{
    const int images = 4;
    const float degrees_apart = 26;
    sa_vec2 corners[MAX_CORNERS];
    Pen pen = ui_pen(ui, rgb_mix(ui->theme->good, 0xffffff, 0.35f), 1.6f);
    for (int image = 0; image < images; image++, figure.facing -= degrees_apart) {
        place_corners(corners, figure, outline, 0);
        draw_edges(ui, corners, outline->count, pen);
        pen = (Pen){ui->theme->good, 0.6f * pen.alpha, ui->unit, 0, BLEND_LIGHTEN};
    }
}

/* Prey cannot hurt the player, so it is hollow, like an enemy that has spun out. */
static void draw_prey(const Ui *ui, Figure figure, const Outline *outline)
{
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, outline, 0);
    draw_edges(ui, corners, outline->count, ui_pen(ui, figure.color, 1));
    draw_edge(ui, figure.at, polar(figure.at, figure.heading, figure.kind->line * figure.scale),
              ui_pen(ui, figure.color, 1));
}

void figure_draw_shadow(const Ui *ui, Figure figure)
{
    if (!ui->flat && !figure.sheet && figure_outline(figure).count > 0)
        canvas_disc(ui->canvas, figure.at, figure.radius + 8 * ui->unit,
                    (Pen){ui->theme->outside, 0.55f, 0, 10 * ui->unit});
}

/* Draws a body that has no special look, which includes the ship, as an outline or a circle. */
static void draw_plain(const Ui *ui, Figure figure)
{
    Pen pen = figure_pen(ui, figure.color, figure.kind->boss ? 2.3f : 1.8f);
    Outline outline = figure_outline(figure);
    bool is_player = figure.kind->role == ROLE_PLAYER;
    /* The ship's line goes under its hull, so that the hull stays one solid shape. */
    bool line_is_under = is_player && figure.kind->outline.count > 0;
    if (line_is_under) {
        draw_edged_line(ui, figure, pen.color);
        /* A dark edge separates the hull from what the ship carries. */
        draw_outline(ui, figure, &outline, ui_pen(ui, ui->theme->outside, 5.5f),
                     ui->theme->outside);
    }
    if (outline.count > 0) {
        draw_outline(ui, figure, &outline, pen,
                     rgb_mix(ui->theme->outside, figure.color, is_player ? 0.95f : 0.4f));
    } else {
        /* A body with a corona is left dark, like the sun in an eclipse. */
        float fill = figure.kind->mantle == MANTLE_CORONA ? 0 : 0.33f;
        canvas_disc(ui->canvas, figure.at, figure.radius,
                    (Pen){rgb_mix(ui->theme->outside, figure.color, is_player ? 0.65f : fill), 1});
        canvas_ring(ui->canvas, figure.at, figure.radius, pen);
    }
    draw_trim(ui, figure, pen);
    draw_shield_arcs(ui, figure);
    if (!line_is_under && figure.kind->line > 0)
        canvas_line(ui->canvas, figure.at,
                    polar(figure.at, figure.heading, figure.kind->line * figure.scale), pen);
}

static void draw_sprite(const Ui *ui, Figure figure)
{
    const Kind *kind = figure.kind;
    uint64_t frame = (uint64_t)figure.time / (uint64_t)kind->frame_ticks + figure.id * 3;
    /* A pickup's picture stays upright as it moves, unless it has `spin`. */
    bool is_upright = kind->role == ROLE_PICKUP && kind->spin.low == 0 && kind->spin.high == 0;
    sheet_draw(figure.sheet, ui->canvas, (int)(frame % (uint64_t)kind->frames), figure.at,
               figure.radius * kind->sprite_size,
               is_upright ? 0 : figure.facing - kind->sprite_heading);
    draw_edged_line(ui, figure, rgb_mix(figure.color, 0xffffff, 0.35f));
}

static float classic_radius(const Ui *ui, Figure figure)
{
    return fmaxf(figure.radius, CLASSIC_SMALLEST * ui->unit);
}

/* Returns the length of a direction line in the classic look, where it always reaches well outside
 * its circle. A shot's `line` is the length of its streak, so it is not used here. */
static float classic_line_length(const Ui *ui, Figure figure)
{
    float radius = classic_radius(ui, figure);
    if (figure.kind->role == ROLE_SHOT)
        return radius + CLASSIC_OVERHANG * ui->unit / 2;
    return fmaxf(figure.kind->line * figure.scale, radius + CLASSIC_OVERHANG * ui->unit);
}

/* Draws a figure in the classic look. Ships, enemy shots and what has a livery are filled, so that
 * they stand out. Other bodies are hollow. A pickup has no heading, and shows its symbol instead of
 * a line. */
static void draw_classic(const Ui *ui, Figure figure)
{
    Role role = figure.kind->role;
    float radius = classic_radius(ui, figure);
    Pen pen = ui_pen(ui, rgb_add(figure.color, rgb_mix(0, figure.color, 0.3f)),
                     role == ROLE_PLAYER || figure.kind->boss ? 2 : 1.3f);
    bool filled = role == ROLE_PLAYER || figure.hostile || figure.is_liveried;
    canvas_disc(ui->canvas, figure.at, radius, (Pen){filled ? pen.color : ui->theme->ground, 1});
    canvas_ring(ui->canvas, figure.at, radius, pen);
    if (role == ROLE_PICKUP)
        draw_pickup_symbol(ui, figure);
    else
        canvas_line(ui->canvas, figure.at,
                    polar(figure.at, figure.heading, classic_line_length(ui, figure)), pen);
    draw_shield_arcs(ui, figure);
}

/* Draws a ring of marks round a boss. The lit marks show the boss's remaining health. */
static void draw_health_dial(const Ui *ui, Figure figure)
{
    const int marks = 48;
    float inner = 1.15f * figure.radius + 3 * ui->unit;
    for (int i = 0; i < marks; i++) {
        bool lit = (float)i < figure.health * (float)marks;
        float heading = 360 * (float)i / (float)marks + 0.4f * figure.time;
        Pen pen = {figure.color, lit ? 0.9f : 0.25f, 1.2f * ui->unit, 0, BLEND_LIGHTEN};
        canvas_thin_line(ui->canvas, polar(figure.at, heading, inner),
                         polar(figure.at, heading, inner + (lit ? 4.5f : 2.0f) * ui->unit), pen);
    }
}

static void draw_neon(const Ui *ui, Figure figure)
{
    Role role = figure.kind->role;
    if (role == ROLE_PLAYER || role == ROLE_PICKUP || figure.kind->boss)
        canvas_glow(ui->canvas, figure.at, figure.radius * 1.5f + 24 * ui->unit, figure.color,
                    0.22f);
    if (figure.kind->boss) {
        canvas_disc(ui->canvas, figure.at, 1.15f * figure.radius + 8 * ui->unit,
                    (Pen){ui->theme->outside, 0.8f});
        draw_health_dial(ui, figure);
    }
    if (figure.sheet)
        draw_sprite(ui, figure);
    else if (role == ROLE_SHOT)
        (figure.hostile ? draw_enemy_shot : draw_own_shot)(ui, figure);
    else if (role == ROLE_PICKUP && figure.kind->outline.count == 0)
        draw_pickup(ui, figure);
    else if (figure.spun && figure.kind->outline.count > 2)
        draw_spun(ui, figure, &figure.kind->outline);
    else if (figure.is_prey && figure.kind->outline.count > 2)
        draw_prey(ui, figure, &figure.kind->outline);
    else if (role == ROLE_CHASER && figure.kind->outline.count > 2)
        draw_faceted(ui, figure, &figure.kind->outline);
    else
        draw_plain(ui, figure);
    /* A homing shot steers, so it gets a direction line too. */
    if (role == ROLE_SHOT && figure.kind->turn.high > 0)
        canvas_line(
            ui->canvas, figure.at,
            polar(figure.at, figure.heading, figure.radius + figure.kind->line * figure.scale),
            ui_pen(ui, figure.color, 1));
}

/* Draws the armour of a kind with `weak-to`, as a ring of heavy plates. While the armour is open,
 * they are green and stand far apart, and they close again as the time runs out. */
static void draw_plates(const Ui *ui, Figure figure)
{
    const int plates = 6;
    const bool is_open = figure.opening > 0;
    const float apart = is_open ? 0.35f + 0.65f * figure.opening : 0;
    const float radius = 1.15f * figure.radius + (12 + 16 * apart) * ui->unit;
    const float sweep = 360 / (float)plates * (0.86f - 0.66f * apart);
    const Pen pen = ui_pen(ui, is_open ? ui->theme->good : rgb_mix(figure.color, HOT, 0.55f),
                           ui->flat ? 2 : 3.4f);
    for (int i = 0; i < plates; i++) {
        const float middle = figure.facing + 360 * (float)i / (float)plates;
        canvas_arc(ui->canvas, figure.at, radius, middle - sweep / 2, sweep, pen);
        if (is_open)
            canvas_line(ui->canvas, polar(figure.at, middle, radius),
                        polar(figure.at, middle, radius - 9 * ui->unit), pen);
    }
}

void figure_draw(const Ui *ui, Figure figure)
{
    if (ui->flat)
        draw_classic(ui, figure);
    else
        draw_neon(ui, figure);
    if (figure.kind->weakness != WEAK_TO_ALL)
        draw_plates(ui, figure);
    bool has_dial = figure.kind->boss && !ui->flat;
    if (figure.health < 1 && !has_dial)
        canvas_arc(ui->canvas, figure.at, figure.radius + 4 * ui->unit, -180 * figure.health,
                   360 * figure.health, (Pen){HOT, 0.7f, ui->unit, 0, BLEND_LIGHTEN});
}

void figure_draw_light(const Ui *ui, Figure figure, float strength)
{
    Role role = figure.kind->role;
    if (figure.sheet || figure.is_prey || role == ROLE_PICKUP ||
        (role == ROLE_SHOT && !figure.hostile))
        return;
    Outline outline = role == ROLE_SHOT ? (Outline){0} : figure_outline(figure);
    sa_vec2 corners[MAX_CORNERS];
    place_corners(corners, figure, &outline, role == ROLE_CHASER ? BACKING * ui->unit : 0);
    strength *= figure.spun ? 0.45f : 1;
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
    /* An enemy's shot has a long tail. */
    if (figure.hostile)
        radii = 8;
    return fmaxf(radii * figure.radius, figure.kind->line * figure.scale) +
           (figure.kind->boss ? 22 : 4 * GLOW) * ui->unit;
}
