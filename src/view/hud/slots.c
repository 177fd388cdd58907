#include "view/hud/slots.h"

#include "view/builds.h"
#include "view/icons.h"

/* The width of the column or the height of the row that holds the slots, in plain UI units. */
static const float BREADTH = 42;

Camera slots_fit_arena(const Ui *ui, const Arena *arena, Box space)
{
    const sa_vec2 size = sa_vec(arena->width, arena->height);
    const float breadth = arena->slots > 0 ? BREADTH * ui->plain_unit : 0;
    Camera beside =
        camera_fit(size, (Box){space.x + breadth, space.y, space.width - breadth, space.height});
    Camera above = camera_fit(size, (Box){space.x, space.y, space.width, space.height - breadth});
    if (above.scale > beside.scale)
        return above;
    beside.box.x = fmaxf(space.x + breadth, beside.box.x - breadth / 2);
    return beside;
}

/* Draws a mark under an icon for each level that the upgrade can have, and lights those held. */
static void draw_levels(const Ui *ui, Box cell, const Upgrade *upgrade, int level)
{
    const float step = 0.84f * cell.width / (float)upgrade->levels;
    for (int i = 0; i < upgrade->levels; i++)
        canvas_fill(ui->canvas,
                    (Box){cell.x + 0.08f * cell.width + step * ((float)i + 0.1f),
                          cell.y + 0.83f * cell.height, 0.8f * step, 0.1f * cell.height},
                    upgrade_icon_color(ui->theme, upgrade), i < level ? 1 : 0.2f);
}

static void draw_held(const Ui *ui, Box cell, const Upgrade *upgrade, int level)
{
    const Rgb color = upgrade_icon_color(ui->theme, upgrade);
    sa_vec2 middle = box_centre(cell);
    if (upgrade_is_set_bonus(upgrade)) {
        canvas_disc(ui->canvas, middle, cell.width / 2, (Pen){color, 0.2f});
        canvas_ring(ui->canvas, middle, cell.width / 2,
                    (Pen){color, 1, 1.4f * ui->plain_unit, 0.12f * cell.width});
    } else {
        canvas_fill(ui->canvas, cell, color, 0.08f);
        canvas_frame(ui->canvas, cell, (Pen){color, 0.6f, ui->plain_unit});
    }
    if (upgrade->levels > 1) {
        draw_levels(ui, cell, upgrade, level);
        middle.y -= 0.08f * cell.height;
    }
    upgrade_icon_draw(ui, upgrade, middle, 0.62f * cell.width);
}

/* Lists the upgrades to show, in order, with NO_KIND for an empty slot. Returns their number. */
static int list_cells(const World *world, int cells[2 * MAX_UPGRADES])
{
    const Player *player = world_player(world);
    int count = 0;
    for (int i = 0; i < player->upgrade_count; i++)
        if (upgrade_takes_slot(&world->arena->upgrades[player->upgrades[i]]))
            cells[count++] = player->upgrades[i];
    while (count < world->arena->slots && count < MAX_UPGRADES)
        cells[count++] = NO_KIND;
    for (int i = 0; i < player->upgrade_count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[player->upgrades[i]];
        if (!upgrade_takes_slot(upgrade) && upgrade->show)
            cells[count++] = player->upgrades[i];
    }
    return count;
}

void slots_draw(const Ui *ui, Box arena, const World *world)
{
    if (world->arena->slots == 0)
        return;
    int cells[2 * MAX_UPGRADES];
    const int count = list_cells(world, cells);
    const float breadth = BREADTH * ui->plain_unit;
    const bool is_column = arena.x - ui->screen.x >= breadth;
    const float side = fminf(breadth, (is_column ? arena.height : arena.width) / (float)count);
    for (int i = 0; i < count; i++) {
        Box cell = is_column ? (Box){arena.x - side - 0.05f * breadth, arena.y + (float)i * side,
                                     side, side}
                             : (Box){arena.x + (float)i * side,
                                     arena.y + arena.height + 0.05f * breadth, side, side};
        cell = box_inset(cell, 0.06f * side);
        if (cells[i] == NO_KIND)
            canvas_frame(ui->canvas, cell, (Pen){ui->theme->frame, 0.6f, ui->plain_unit});
        else
            draw_held(ui, cell, &world->arena->upgrades[cells[i]],
                      world_player(world)->levels[cells[i]]);
    }
}
