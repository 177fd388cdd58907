#include "screens/build.h"

#include "base/strings.h"
#include "view/icons.h"

/* In UI units: the side of an icon, the gap after it, and the gap between two lines of the list. */
static const float ICON = 30, GAP = 10, LINE_GAP = 5;

/* An upgrade that the player holds, or a bonus that is still to come. */
typedef struct {
    const Upgrade *upgrade;
    int level; /* It is 0 for a bonus that is still to come. */
    int met;   /* How many of the upgrade's requirements the player meets. */
} Part;

typedef struct {
    int count;
    Part parts[MAX_UPGRADES];
} Build;

static bool is_bonus(const Upgrade *upgrade)
{
    return upgrade->owned && upgrade->required.count > 0;
}

static Part part_for(const World *world, const Player *player, int index)
{
    const int *levels = player->levels;
    Part part = {&world->arena->upgrades[index], levels[index]};
    const Squads *required = &part.upgrade->required;
    for (const Squad *need = required->list; need < required->list + required->count; need++)
        part.met += levels[need->kind.index] >= need->count;
    return part;
}

/* Returns what the player holds, with the bonuses last. */
static Build held_build(const World *world, const Player *player)
{
    Build build = {0};
    for (int bonuses = 0; bonuses < 2; bonuses++) {
        for (int i = 0; i < player->upgrade_count; i++) {
            Part part = part_for(world, player, player->upgrades[i]);
            if (part.upgrade->show && is_bonus(part.upgrade) == bonuses)
                build.parts[build.count++] = part;
        }
    }
    return build;
}

static bool holds_colour(const Build *build, int first, int end, uint32_t color)
{
    for (int i = first; i < end; i++)
        if (build->parts[i].upgrade->color == color)
            return true;
    return false;
}

/* Returns what the player holds, and then the next bonus of each colour that has been begun. */
static Build build_with_prospects(const World *world)
{
    Build build = held_build(world, world_player(world));
    const int held = build.count;
    for (int i = 0; i < world->arena->upgrade_count && build.count < MAX_UPGRADES; i++) {
        Part part = part_for(world, world_player(world), i);
        uint32_t color = part.upgrade->color;
        if (is_bonus(part.upgrade) && part.level == 0 &&
            (part.met > 0 || holds_colour(&build, 0, held, color)) &&
            !holds_colour(&build, held, build.count, color))
            build.parts[build.count++] = part;
    }
    return build;
}

bool build_is_empty(const World *world)
{
    return held_build(world, world_player(world)).count == 0;
}

/* ---- The list ---- */

static bool is_to_come(const Part *part)
{
    return part->level == 0 && is_bonus(part->upgrade);
}

static void draw_name(const Ui *ui, Box *box, const Part *part)
{
    const Upgrade *upgrade = part->upgrade;
    UpgradeLabel label = {""};
    Rgb color = upgrade_icon_color(ui->theme, upgrade);
    if (is_to_come(part)) {
        str_append(label.text, sizeof label.text, "%s: %d of %d", upgrade_title(upgrade), part->met,
                   upgrade->enough > 0 ? upgrade->enough : upgrade->required.count);
        color = rgb_mix(color, ui->theme->dim, 0.6f);
    } else {
        label = upgrade_label(upgrade, part->level);
    }
    ui_paragraph(ui, box, ui_style(TEXT_SMALL, color, ALIGN_LEFT), label.text);
}

static float line_height(const Ui *ui, float width, const Part *part)
{
    float about =
        ui_paragraph_height(ui, width - (ICON + GAP) * ui->unit, TEXT_SMALL, part->upgrade->about);
    return fmaxf(ICON * ui->unit, ui_line_height(ui, TEXT_SMALL) + about) + LINE_GAP * ui->unit;
}

float build_list_height(const Ui *ui, float width, const World *world)
{
    const Build build = build_with_prospects(world);
    float height = 0;
    for (int i = 0; i < build.count; i++)
        height += line_height(ui, width, &build.parts[i]);
    return height;
}

static void draw_described(const Ui *ui, Box box, const Build *build)
{
    const float indent = (ICON + GAP) * ui->unit;
    for (const Part *part = build->parts; part < build->parts + build->count; part++) {
        Box text = {box.x + indent, box.y, box.width - indent, line_height(ui, box.width, part)};
        sa_vec2 centre =
            sa_vec(box.x + ICON * ui->unit / 2, box.y + ui_line_height(ui, TEXT_SMALL));
        if (is_to_come(part))
            canvas_ring(ui->canvas, centre, 0.3f * ICON * ui->unit,
                        ui_pen(ui, ui->theme->frame, 1.5f));
        else
            upgrade_icon_draw(ui, part->upgrade, centre, ICON * ui->unit);
        box.y += text.height;
        draw_name(ui, &text, part);
        ui_paragraph(ui, &text, ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT),
                     part->upgrade->about);
    }
}

static float measure_names(const Ui *ui, float width, const void *build)
{
    int rows = (((const Build *)build)->count + 1) / 2;
    (void)width;
    return (float)rows * ui_line_height(ui, TEXT_SMALL);
}

void build_draw_list(const Ui *ui, Box box, const World *world)
{
    const Build build = build_with_prospects(world);
    if (build_list_height(ui, box.width, world) <= box.height + LINE_GAP * ui->unit) {
        draw_described(ui, box, &build);
        return;
    }
    Ui fitted = ui_fitted(ui, box, measure_names, &build);
    Box columns[] = {{box.x, box.y, box.width / 2, box.height},
                     {box.x + box.width / 2, box.y, box.width / 2, box.height}};
    for (int i = 0; i < build.count; i++)
        draw_name(&fitted, &columns[i % 2], &build.parts[i]);
}

/* ---- The row ---- */

/* Returns the width in pixels of the name that the row shows beside a part, which may be none. */
static float name_width(const Ui *ui, const Part *part)
{
    return is_bonus(part->upgrade)
               ? ui_text_width(ui, TEXT_SMALL, upgrade_title(part->upgrade)) + GAP * ui->unit
               : 0;
}

/* Draws a mark for each of an upgrade's levels along a line, and lights those that are held. */
static void draw_levels(const Ui *ui, Box line, const Part *part)
{
    const int levels = part->upgrade->levels;
    const float step = line.width / (float)levels;
    for (int i = 0; levels > 1 && i < levels; i++)
        canvas_fill(
            ui->canvas,
            (Box){line.x + step * ((float)i + 0.12f), line.y, 0.76f * step, line.height},
            i < part->level ? upgrade_icon_color(ui->theme, part->upgrade) : ui->theme->frame, 1);
}

void build_draw_row(const Ui *ui, Box row, const World *world, const Player *player, Align align)
{
    const Build build = held_build(world, player);
    const float marks = 3 * ui->unit;
    float step = fminf((ICON + GAP) * ui->unit, row.width / fmaxf(1, (float)build.count));
    float names = 0;
    for (int i = 0; i < build.count; i++)
        names += name_width(ui, &build.parts[i]);
    bool has_names = step * (float)build.count + names <= row.width;
    float x = row.x +
              (row.width - step * (float)build.count - (has_names ? names : 0)) * (float)align / 2;
    for (const Part *part = build.parts; part < build.parts + build.count; part++) {
        float side = step * ICON / (ICON + GAP);
        sa_vec2 centre = sa_vec(x + step / 2, box_centre(row).y - marks);
        upgrade_icon_draw(ui, part->upgrade, centre, side);
        draw_levels(ui, (Box){centre.x - side / 2, centre.y + side / 2 + marks, side, marks}, part);
        x += step;
        if (!has_names || !is_bonus(part->upgrade))
            continue;
        ui_text(ui, sa_vec(x, centre.y),
                ui_style(TEXT_SMALL, upgrade_icon_color(ui->theme, part->upgrade), ALIGN_LEFT),
                upgrade_title(part->upgrade));
        x += name_width(ui, part);
    }
}
