#include "view/livery.h"

#include <assert.h>

#include "sim/versus.h"
#include "text/number.h"

static const float NOSE = 2.8f; /* The usual reach of an outline, in the ship's radii. */

/* The shapes are an arrow, a wing, a fork and a drop. */
/* clang-format off */
static const struct {
    const char *name;
    Rgb color, for_color_blind;
    Outline outline;
} LIVERIES[MAX_PLAYERS] = {
    {"Blue", 0x38c8ff, 0x50c8ff, {4, {{0, 2.8f}, {138, 2.3f}, {180, 0.9f}, {222, 2.3f}}}},
    {"Green", 0x5cf038, 0xbcff98,
     {10, {{0, 2.9f}, {40, 1.3f}, {78, 2.3f}, {116, 3}, {108, 1}, {180, 1.5f}, {252, 1}, {244, 3},
           {282, 2.3f}, {320, 1.3f}}}},
    {"Violet", 0x9860ff, 0x8058ff,
     {8, {{0, 0.5f}, {19, 2.9f}, {62, 1.8f}, {138, 1.9f}, {180, 1.6f}, {222, 1.9f}, {298, 1.8f},
          {341, 2.9f}}}},
    {"White", 0xf4f6ff, 0xf8f8ff,
     {10, {{0, 2.9f}, {55, 1.35f}, {90, 1.45f}, {120, 1.65f}, {150, 1.8f}, {180, 1.85f},
           {210, 1.8f}, {240, 1.65f}, {270, 1.45f}, {305, 1.35f}}}},
};
/* clang-format on */

const char *livery_name(int ship)
{
    assert(ship >= 0 && ship < MAX_PLAYERS);
    return LIVERIES[ship].name;
}

Rgb livery_color(const Theme *theme, int ship)
{
    assert(ship >= 0 && ship < MAX_PLAYERS);
    const Rgb color = theme->color_blind ? LIVERIES[ship].for_color_blind : LIVERIES[ship].color;
    return theme->light ? rgb_mix(rgb_inverted_lightness(color), 0, 0.25f) : color;
}

Rgb livery_color_or(const Theme *theme, const World *world, int ship, Rgb plain)
{
    return world->state.player_count > 1 && ship != NO_PLAYER ? livery_color(theme, ship) : plain;
}

int livery_of_body(const World *world, const Pool *pool, int index)
{
    if (pool == world_ship(world))
        return world->state.player_count > 1 ? index : NO_PLAYER;
    const Player *owner = body_owner(world, pool, index);
    const bool is_enemy = pool->kind->role == ROLE_CHASER || pool_is_harmful(pool, index);
    return owner && (!is_enemy || arena_is_versus(world->arena)) ? owner->body : NO_PLAYER;
}

const Outline *livery_outline(int ship)
{
    assert(ship >= 0 && ship < MAX_PLAYERS);
    return &LIVERIES[ship].outline;
}

static void draw_numbered_disc(const Ui *ui, int ship, sa_vec2 at, float radius)
{
    Ui unwatched = *ui;
    unwatched.watcher.saw = NULL;
    unwatched.clear_zones = NULL;
    canvas_disc(ui->canvas, at, radius, (Pen){livery_color(ui->theme, ship), 1});
    ui_text(&unwatched, at, ui_style(1.7f * radius / ui->unit, ui->theme->outside, ALIGN_CENTRE),
            number_grouped(ship + 1).text);
}

void livery_icon_draw(const Ui *ui, int ship, sa_vec2 at, float heading, float reach)
{
    if (ui->flat) {
        draw_numbered_disc(ui, ship, at, 0.85f * reach);
        return;
    }
    const Outline *outline = livery_outline(ship);
    const Rgb color = livery_color(ui->theme, ship);
    sa_vec2 corners[MAX_CORNERS] = {{0}};
    for (int i = 0; i < outline->count; i++)
        corners[i] = polar(at, heading + outline->corners[i].angle,
                           reach / NOSE * outline->corners[i].reach);
    canvas_polygon(ui->canvas, corners, outline->count, color, 1);
    canvas_outline(ui->canvas, corners, outline->count, ui_pen(ui, color, 0.7f));
}
