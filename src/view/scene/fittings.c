#include "view/scene/fittings.h"

#include "view/builds.h"
#include "view/icons.h"

enum {
    MOUNTS = 6,    /* The most parts of one shape. Later upgrades have none. */
    MAX_WINGS = 3, /* The most pairs of wings. */
    FEATHERS = 4,
    MAX_MARKS = 12
};

/* Parts are measured in the ship's radii, but a radius counts as at least this many UI units, so
 * that those of a small ship can be seen. */
static const float LEAST_RADIUS = 4.6f;

/* A long, thin diamond on the ship's right, with x to the right and y forward. It is mirrored on
 * the left. */
typedef struct {
    sa_vec2 root;
    float angle, length, width;
} Blade;

/* The shapes of parts: barrels that point forward, fins that trail behind, and scythes at the
 * sides. Each further part of a shape is moved by `shift` and turned by `turn`. */
static const struct {
    Blade first;
    sa_vec2 shift;
    float turn, growth; /* `growth` is the length that each level adds. */
} SHAPES[] = {{{{1.7f, -1}, 0, 3, 0.32f}, {0.7f, -0.45f}, 4, 0.6f},
              {{{0.6f, -1.3f}, 168, 2.7f, 0.38f}, {0.35f, 0}, -14, 0.7f},
              {{{1.5f, -1.2f}, 108, 2.6f, 0.46f}, {-0.05f, 0.3f}, -17, 0.6f}};

static void draw_pair(const Ui *ui, Figure ship, Blade blade, Rgb color, float fill)
{
    const float radius = fmaxf(ship.radius, LEAST_RADIUS * ui->unit);
    const Pen pen = {color, fminf(1, 2.2f * fill), fmaxf(1, 0.7f * ui->unit)};
    for (int side = -1; side <= 1; side += 2) {
        const float way = ship.facing + (float)side * blade.angle;
        const sa_vec2 root = polar(polar(ship.at, ship.facing, blade.root.y * radius),
                                   ship.facing + 90, (float)side * blade.root.x * radius);
        const sa_vec2 waist = polar(root, way, 0.4f * blade.length * radius);
        const sa_vec2 corners[] = {root, polar(waist, way - 90, blade.width * radius),
                                   polar(root, way, blade.length * radius),
                                   polar(waist, way + 90, blade.width * radius)};
        canvas_polygon(ui->canvas, corners, COUNT_OF(corners), color, fill);
        canvas_thin_outline(ui->canvas, corners, COUNT_OF(corners), pen);
    }
}

/* Draws a pair of great wings of light, which beat slowly. Each further pair is swept back more. */
static void draw_wings(const Ui *ui, Figure ship, int pair, Rgb color)
{
    canvas_glow(ui->canvas, ship.at, 9 * ship.radius, color, 0.22f);
    for (int i = 0; i < FEATHERS; i++) {
        const float beat = sa_sin(5 * ship.time - 35 * (float)i - 90 * (float)pair);
        draw_pair(ui, ship,
                  (Blade){{0.6f, -0.4f},
                          104 + 24 * (float)pair + 8 * (float)i + 5 * beat,
                          9 - 0.9f * (float)i - 0.5f * (float)pair,
                          0.5f},
                  color, 0.17f + 0.06f * beat);
    }
}

void fittings_draw(const Ui *ui, Figure ship, const World *world, const Player *player)
{
    if (ui->flat)
        return;
    for (int i = 0, pairs = 0; i < player->upgrade_count && pairs < MAX_WINGS; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[player->upgrades[i]];
        if (upgrade_is_set_bonus(upgrade))
            draw_wings(ui, ship, pairs++, upgrade_icon_color(ui->theme, upgrade));
    }
    int mounted[COUNT_OF(SHAPES)] = {0};
    for (int i = 0; i < player->upgrade_count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[player->upgrades[i]];
        if (upgrade->is_fixed || upgrade_is_set_bonus(upgrade))
            continue;
        const int shape = upgrade_color_number(world->arena, upgrade) % COUNT_OF(SHAPES);
        if (mounted[shape] == MOUNTS)
            continue;
        const float mount = (float)mounted[shape]++;
        /* A part grows by the same amount from its first level to its last, however many it has. */
        const float growth = upgrade->levels > 1
                                 ? 2 * (float)(player->levels[player->upgrades[i]] - 1) /
                                       (float)(upgrade->levels - 1)
                                 : 0;
        Blade blade = SHAPES[shape].first;
        blade.root = sa_add(blade.root, sa_scale(SHAPES[shape].shift, mount));
        blade.angle += SHAPES[shape].turn * mount;
        blade.length += SHAPES[shape].growth * growth;
        draw_pair(ui, ship, blade, upgrade_icon_color(ui->theme, upgrade), 0.45f + 0.15f * growth);
    }
}

/* Returns the index of the counter that is the ship's ammunition, or NO_KIND. */
static int find_ammunition(const Arena *arena)
{
    FOR_EACH_RULE (rule, arena) {
        if (!(rule->effects & DO_FIRE) || rule->hostile || rule->spend.count == 0)
            continue;
        int counter = rule->spend.list[0].kind.index;
        if (arena->counters[counter].show && arena->counters[counter].most < MAX_COUNT)
            return counter;
    }
    return NO_KIND;
}

void ammunition_draw(const Ui *ui, Figure ship, const World *world, const Player *player)
{
    const float sweep = 120;
    const int index = find_ammunition(world->arena);
    if (index == NO_KIND || player->counters[index] == 0)
        return;
    const int most = world->arena->counters[index].most;
    const int marks = most < MAX_MARKS ? most : MAX_MARKS;
    const int lit = (player->counters[index] * marks + most - 1) / most;
    const float inner = ship.radius + 22 * ui->unit;
    for (int i = 0; i < marks; i++) {
        const float heading = 180 + sweep * (0.5f - ((float)i + 0.5f) / (float)marks);
        canvas_line(ui->canvas, polar(ship.at, heading, inner),
                    polar(ship.at, heading, inner + (i < lit ? 4.5f : 1.0f) * ui->unit),
                    (Pen){i < lit ? rgb_mix(ui->theme->accent, 0xffffff, 0.45f) : ui->theme->dim,
                          i < lit ? 0.95f : 0.5f, 2 * ui->unit});
    }
}
