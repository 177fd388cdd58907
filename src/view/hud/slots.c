#include "view/hud/slots.h"

#include "view/builds.h"
#include "view/icons.h"
#include "view/livery.h"

/* The width of the column or the height of the row that holds the slots, in plain UI units. */
static const float BREADTH = 42, BREADTH_AMONG_SEVERAL = 32;

/* Returns the number of lanes on each side of the arena, or of rows under it, for several ships. */
static int lanes_deep(const Arena *arena)
{
    return (arena->players + 1) / 2;
}

static Camera fit_between_lanes(const Ui *ui, const Arena *arena, sa_vec2 size, Box space)
{
    const float depth = BREADTH_AMONG_SEVERAL * ui->plain_unit * (float)lanes_deep(arena);
    Camera between =
        camera_fit(size, (Box){space.x + depth, space.y, space.width - 2 * depth, space.height});
    Camera above = camera_fit(size, (Box){space.x, space.y, space.width, space.height - depth});
    return above.scale > between.scale ? above : between;
}

static Camera fit_with_slots(const Ui *ui, const Arena *arena, sa_vec2 size, Box space)
{
    if (arena->players > 1 && arena->slots > 0)
        return fit_between_lanes(ui, arena, size, space);
    const float breadth = arena->slots > 0 ? BREADTH * ui->plain_unit : 0;
    Camera beside =
        camera_fit(size, (Box){space.x + breadth, space.y, space.width - breadth, space.height});
    Camera above = camera_fit(size, (Box){space.x, space.y, space.width, space.height - breadth});
    if (above.scale > beside.scale)
        return above;
    beside.box.x = fmaxf(space.x + breadth, beside.box.x - breadth / 2);
    return beside;
}

Camera slots_fit_arena(const Ui *ui, const Arena *arena, Box space, bool is_turned)
{
    const sa_vec2 size =
        is_turned ? sa_vec(arena->height, arena->width) : sa_vec(arena->width, arena->height);
    Camera camera = fit_with_slots(ui, arena, size, space);
    camera.is_turned = is_turned;
    return camera;
}

bool slots_suit_turning(const Ui *ui, const Arena *arena, Box space)
{
    const float least_gain = 1.15f;
    return ui->compact && arena->width > arena->height && !arena->lesson[0] &&
           slots_fit_arena(ui, arena, space, true).scale >
               least_gain * slots_fit_arena(ui, arena, space, false).scale;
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
static int list_cells(const World *world, const Player *player, int cells[2 * MAX_UPGRADES])
{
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

static void draw_cell(const Ui *ui, Box cell, const World *world, const Player *player, int upgrade)
{
    cell = box_inset(cell, 0.06f * cell.width);
    if (upgrade == NO_KIND)
        canvas_frame(ui->canvas, cell, (Pen){ui->theme->frame, 0.6f, ui->plain_unit});
    else
        draw_held(ui, cell, &world->arena->upgrades[upgrade], player->levels[upgrade]);
}

/* Returns where one of several ships has its slots. The lanes go from left to right in the ships'
 * order, as their panels do. */
static Box lane_of(const Ui *ui, Box arena, const World *world, int ship)
{
    const float breadth = BREADTH_AMONG_SEVERAL * ui->plain_unit, gap = 0.08f * breadth;
    const int deep = lanes_deep(world->arena);
    const bool is_right = ship >= deep;
    const float along = (float)(ship % deep) * breadth;
    if (arena.x - ui->screen.x < breadth * (float)deep)
        return (Box){arena.x + (is_right ? arena.width / 2 : 0),
                     arena.y + arena.height + gap + along, arena.width / 2, breadth};
    return (Box){
        along + (is_right ? arena.x + arena.width + gap : arena.x - gap - breadth * (float)deep),
        arena.y, breadth, arena.height};
}

/* A lane begins with its ship's icon. */
static void draw_lane(const Ui *ui, Box lane, const World *world, const Player *player)
{
    int cells[2 * MAX_UPGRADES];
    const int count = list_cells(world, player, cells);
    const bool is_column = lane.height > lane.width;
    const float side =
        fminf(fminf(lane.width, lane.height), fmaxf(lane.width, lane.height) / (float)(count + 1));
    Box cell = {lane.x, lane.y, side, side};
    livery_icon_draw(ui, player->body, box_centre(cell), 0, 0.36f * side);
    for (int i = 0; i < count; i++) {
        cell.x += is_column ? 0 : side;
        cell.y += is_column ? side : 0;
        draw_cell(ui, cell, world, player, cells[i]);
    }
}

void slots_draw(const Ui *ui, Box arena, const World *world)
{
    if (world->arena->slots == 0)
        return;
    if (world->state.player_count > 1) {
        FOR_EACH_PLAYER (player, world)
            draw_lane(ui, lane_of(ui, arena, world, player->body), world, player);
        return;
    }
    int cells[2 * MAX_UPGRADES];
    const int count = list_cells(world, world_player(world), cells);
    const float breadth = BREADTH * ui->plain_unit;
    const bool is_column = arena.x - ui->screen.x >= breadth;
    const float side = fminf(breadth, (is_column ? arena.height : arena.width) / (float)count);
    for (int i = 0; i < count; i++) {
        Box cell = is_column ? (Box){arena.x - side - 0.05f * breadth, arena.y + (float)i * side,
                                     side, side}
                             : (Box){arena.x + (float)i * side,
                                     arena.y + arena.height + 0.05f * breadth, side, side};
        draw_cell(ui, cell, world, world_player(world), cells[i]);
    }
}
