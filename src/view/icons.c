#include "view/icons.h"

#include "base/strings.h"
#include "ui/diagram.h"
#include "ui/lettering.h"
#include "view/notation.h"

/* Upgrades and the ship. */

UpgradeLabel upgrade_label(const Upgrade *upgrade, int level)
{
    UpgradeLabel label = {""};
    str_copy(label.text, sizeof label.text, upgrade_title(upgrade));
    if (upgrade->levels > 1)
        str_append(label.text, sizeof label.text, " %d/%d", level, upgrade->levels);
    return label;
}

Rgb upgrade_icon_color(const Theme *theme, const Upgrade *upgrade)
{
    if (theme->color_blind)
        return theme->accent;
    return theme->light ? rgb_inverted_lightness(upgrade->color) : upgrade->color;
}

void ship_icon_draw(const Ui *ui, sa_vec2 at, float heading, float reach, Rgb color)
{
    const sa_vec2 corners[] = {polar(at, heading, reach), polar(at, heading + 138, 0.88f * reach),
                               polar(at, heading + 180, 0.3f * reach),
                               polar(at, heading - 138, 0.88f * reach)};
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners), color, 1);
    canvas_outline(ui->canvas, corners, COUNT_OF(corners), ui_pen(ui, color, 0.7f));
}

void upgrade_icon_draw(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float side)
{
    const Sketch *sketch = &upgrade->picture;
    float scale = side / 20;
    Pen pen = {upgrade_icon_color(ui->theme, upgrade), 1, fmaxf(1, 0.55f * scale)};
    Pen foe = {ui->theme->warning, 1, pen.width};
    for (int i = 0; i < sketch->count; i++) {
        const float *n = sketch->strokes[i].numbers;
        sa_vec2 at = sa_add(centre, sa_scale(sa_vec(n[0], n[1]), scale));
        sa_vec2 to = sa_add(centre, sa_scale(sa_vec(n[2], n[3]), scale));
        switch (sketch->strokes[i].type) {
        case STROKE_ARROW:
            diagram_chevron(ui, to, sa_bearing(at, to), 150, 2.4f * scale, pen);
            canvas_line(ui->canvas, at, to, pen);
            break;
        case STROKE_LINE:
            canvas_line(ui->canvas, at, to, pen);
            break;
        case STROKE_ARC:
            canvas_arc(ui->canvas, at, n[2] * scale, n[3], n[4], pen);
            break;
        case STROKE_DOT:
            canvas_disc(ui->canvas, at, fabsf(n[2]) * scale, pen);
            break;
        case STROKE_SHIP:
            ship_icon_draw(ui, at, n[2], 3.4f * scale, pen.color);
            break;
        case STROKE_FOE:
            canvas_ring(ui->canvas, at, 1.7f * scale, foe);
            canvas_line(ui->canvas, at, polar(at, n[2], 3.2f * scale), foe);
            break;
        }
    }
}

/* Medals. */

Rgb medal_color(const Theme *theme, Medal medal)
{
    const Rgb colors[MEDAL_COUNT] = {theme->dim, 0xe08c52, 0xcfdcec, 0xffd23c};
    return theme->light && medal != MEDAL_NONE ? rgb_mix(colors[medal], 0, 0.5f) : colors[medal];
}

const char *medal_title(Medal medal)
{
    static const char *const TITLES[MEDAL_COUNT] = {"No medal", "Bronze", "Silver", "Gold"};
    return TITLES[medal];
}

NumberText medal_figure(const Arena *arena, int64_t result)
{
    return arena->ranking == RANKING_TIME ? notation_time((int)result) : number_grouped(result);
}

static void draw_chevrons(const Ui *ui, sa_vec2 centre, float radius, int count, Pen pen)
{
    for (int i = 0; i < count; i++) {
        sa_vec2 tip =
            polar(centre, 0, radius * (0.17f + 0.3f * ((float)(count - 1) / 2 - (float)i)));
        diagram_chevron(ui, tip, 0, 125, 0.48f * radius, pen);
    }
}

/* Draws degree marks round a large medal, like a protractor's. */
static void draw_engraving(const Ui *ui, sa_vec2 centre, float radius, Pen pen)
{
    canvas_ring(ui->canvas, centre, 0.76f * radius, pen);
    for (int degrees = 0; degrees < 360; degrees += 10)
        canvas_line(ui->canvas,
                    polar(centre, (float)degrees, (degrees % 30 ? 0.86f : 0.76f) * radius),
                    polar(centre, (float)degrees, 0.93f * radius), pen);
}

void medal_draw(const Ui *ui, sa_vec2 centre, float radius, Medal medal, bool won)
{
    /* A medal is engraved if its radius is at least this many UI units. */
    const float engraved_from = 24;
    Rgb color = medal_color(ui->theme, medal);
    Rgb dark = rgb_mix(color, 0, 0.72f);
    float stroke = fmaxf(1, 0.13f * radius);
    if (!won) {
        canvas_disc(ui->canvas, centre, radius, (Pen){ui->theme->outside, 0.8f});
        canvas_ring(ui->canvas, centre, radius, (Pen){color, 0.5f, fmaxf(1, ui->plain_unit)});
        draw_chevrons(ui, centre, radius, (int)medal,
                      (Pen){rgb_mix(ui->theme->outside, color, 0.5f), 1, stroke});
        return;
    }
    canvas_disc(ui->canvas, centre, radius, (Pen){color, 1, 0, 0.6f * radius});
    canvas_arc(ui->canvas, centre, 0.96f * radius, 255, 120, (Pen){0xffffff, 0.7f, 0.07f * radius});
    canvas_arc(ui->canvas, centre, 0.96f * radius, 75, 120, (Pen){dark, 0.45f, 0.07f * radius});
    bool is_large = radius >= engraved_from * ui->unit;
    if (is_large)
        draw_engraving(ui, centre, radius, (Pen){dark, 0.55f, fmaxf(1, 0.02f * radius)});
    draw_chevrons(ui, centre, is_large ? 0.85f * radius : radius, (int)medal,
                  (Pen){dark, 1, stroke});
}

void medal_draw_row(const Ui *ui, Box row, const Arena *arena, Medal won)
{
    int count = 0;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        count += arena->medals[medal] > 0;
    float radius = 10 * ui->unit;
    float gap = 7 * ui->unit;
    sa_vec2 middle = box_centre(row);
    float width = row.width / (MEDAL_COUNT - 1);
    middle.x -= width * (float)(count - 1) / 2;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        if (arena->medals[medal] == 0)
            continue;
        NumberText needs = medal_figure(arena, arena->medals[medal]);
        Style style = {TEXT_BODY, medal <= won ? medal_color(ui->theme, medal) : ui->theme->dim,
                       .room = width - 2 * radius - 2 * gap};
        float left =
            middle.x -
            (2 * radius + gap + fminf(style.room, lettering_width(ui, style.size, needs.text))) / 2;
        medal_draw(ui, sa_vec(left + radius, middle.y), radius, medal, medal <= won);
        lettering_draw(ui, sa_vec(left + 2 * radius + gap, middle.y), style, needs.text);
        middle.x += width;
    }
}
