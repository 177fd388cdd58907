#include "view/hud/crew_row.h"

#include "base/strings.h"
#include "sim/versus.h"
#include "ui/lettering.h"
#include "view/hud/readouts.h"
#include "view/livery.h"
#include "view/notation.h"
#include "view/scene/ship_marks.h"

/* In UI units: the row's height, the width that a panel needs, the width of its icon, the size of
 * its numbers, the gap between its parts, and the length of a gauge. */
static const float HEIGHT = 28, PANEL_WIDTH = 213, ICON = 26, NUMBER_SIZE = 17, GAP = 7, GAUGE = 34;

enum {
    MAX_PIPS = 9, /* A match of more wins than this shows them as a number. */
    URGENT_SECONDS = 5
};

/* Returns the width in UI units of the round and its clock, which stand between the panels. */
static float clock_width(const Arena *arena)
{
    return arena_is_versus(arena) ? 150 : 0;
}

/* Large text is limited to what lets every panel fit. */
static Ui fitted(const Ui *ui, const Arena *arena)
{
    return ui_capped(ui, PANEL_WIDTH * (float)arena->players + clock_width(arena), HEIGHT);
}

/* Returns how many rows the panels and the clock take. They take more than one only on a compact
 * screen. */
static int count_rows(const Ui *ui, float width, const Arena *arena)
{
    const float least_share = 0.8f;
    const float needed = least_share * PANEL_WIDTH * (float)arena->players + clock_width(arena);
    if (!ui->compact || width >= needed * ui->unit)
        return 1;
    return (arena->players + arena_is_versus(arena) + 1) / 2;
}

float crew_row_height(const Ui *frame, float width, const Arena *arena)
{
    const Ui ui = fitted(frame, arena);
    return arena->players > 1 ? HEIGHT * ui.unit * (float)count_rows(&ui, width, arena) : 0;
}

/* Draws a panel's ground and its ship's icon, and returns the room that is left in it. */
static Box draw_panel(const Ui *ui, Box panel, const Player *player)
{
    const Rgb color = livery_color(ui->theme, player->body);
    canvas_fill(ui->canvas, panel, color, player->is_out ? 0.04f : 0.13f);
    canvas_fill(ui->canvas,
                (Box){panel.x, panel.y + panel.height - ui->unit, panel.width, 1.5f * ui->unit},
                color, player->is_out ? 0.3f : 1);
    const sa_vec2 at = sa_vec(panel.x + ICON * ui->unit / 2, box_centre(panel).y + ui->unit / 2);
    livery_icon_draw(ui, player->body, at, 0, 9.5f * ui->unit);
    for (int side = -1; player->is_out && side <= 1; side += 2)
        canvas_line(ui->canvas, polar(at, 45 * (float)side, 11 * ui->unit),
                    polar(at, 45 * (float)side, -11 * ui->unit), ui_pen(ui, ui->theme->warning, 2));
    return (Box){panel.x + (ICON + 2) * ui->unit, panel.y,
                 panel.width - (ICON + 2 + GAP) * ui->unit, panel.height};
}

/* Returns the width that a reading takes, with its label and its number or else in brief. In brief,
 * a counter that has a limit is a gauge. */
static float width_of(const Ui *ui, const Reading *reading, bool in_full)
{
    if (!in_full && reading->has_limit)
        return (GAUGE + GAP) * ui->unit;
    return lettering_width(ui, NUMBER_SIZE, reading->value) + GAP * ui->unit +
           (in_full && !reading->needs_no_label
                ? ui_text_width(ui, TEXT_SMALL, reading->label) + GAP * ui->unit
                : 0);
}

static void draw_reading(const Ui *ui, Box box, const Reading *reading, bool in_full)
{
    const sa_vec2 end = sa_vec(box.x + box.width, box_centre(box).y);
    if (!in_full && reading->has_limit) {
        Box gauge = {end.x - GAUGE * ui->unit, end.y - 4 * ui->unit, GAUGE * ui->unit,
                     8 * ui->unit};
        canvas_fill(ui->canvas, gauge, reading->color, 0.25f);
        gauge.width *= reading->share;
        canvas_fill(ui->canvas, gauge, reading->color, 1);
        return;
    }
    if (in_full && !reading->needs_no_label)
        ui_text(ui, sa_vec(box.x + GAP * ui->unit, end.y),
                ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), reading->label);
    lettering_draw(ui, end, ui_style(NUMBER_SIZE, reading->color, ALIGN_RIGHT), reading->value);
}

/* The score is at the left. The other readings are at the right, as far as they fit. */
static void draw_readings(const Ui *ui, Box room, const World *world, const Player *player)
{
    const float score_width = lettering_width(ui, NUMBER_SIZE, "0,000,000");
    Reading readings[READOUT_COUNT];
    int count = readouts_take_own(world, player, ui->theme, readings);
    float full = score_width, brief = 0.8f * score_width;
    for (int i = 0; i < count; i++) {
        full += width_of(ui, &readings[i], true);
        brief += width_of(ui, &readings[i], false);
        count = brief > room.width ? i : count;
    }
    const bool in_full = full + 2 * NUMBER_SIZE * ui->unit <= room.width;
    for (int i = count - 1; i >= 0; i--) {
        const float width = width_of(ui, &readings[i], in_full);
        room.width -= width;
        draw_reading(ui, (Box){room.x + room.width, room.y, width, room.height}, &readings[i],
                     in_full);
    }
    const bool has_score = world->arena->readouts >> READOUT_SCORE & 1;
    lettering_draw(ui, sa_vec(room.x, box_centre(room).y),
                   (Style){NUMBER_SIZE, livery_color(ui->theme, player->body), .room = room.width},
                   has_score ? number_grouped(player->score).text : livery_name(player->body));
}

/* Draws a diamond for each win that the match needs, and fills those that the player has. The one
 * that has just been won swells. */
static void draw_pips(const Ui *ui, Box room, const World *world, const Player *player)
{
    const Rgb color = livery_color(ui->theme, player->body);
    const float step = room.width / (float)world->arena->first_to;
    const bool has_won = world->state.match.round_winner == player->body;
    for (int i = 0; i < world->arena->first_to; i++) {
        const sa_vec2 at = sa_vec(room.x + step * ((float)i + 0.5f), box_centre(room).y);
        const float swelling = has_won && i == player->round_wins - 1
                                   ? fmaxf(0, 1 - (float)phase_age(world) / TICKS_PER_SECOND)
                                   : 0;
        sa_vec2 corners[4];
        for (int corner = 0; corner < 4; corner++)
            corners[corner] = polar(at, 90 * (float)corner, 0.42f * step * (1 + swelling));
        if (i < player->round_wins)
            canvas_polygon(ui->canvas, corners, 4, color, 1);
        canvas_outline(ui->canvas, corners, 4,
                       (Pen){color, i < player->round_wins ? 1 : 0.45f, fmaxf(1, ui->unit)});
    }
}

static void draw_standing(const Ui *ui, Box room, const World *world, const Player *player)
{
    const int first_to = world->arena->first_to;
    Style style = {NUMBER_SIZE, livery_color(ui->theme, player->body), ALIGN_RIGHT,
                   .room = fminf(20 * ui->unit * (float)first_to, 0.52f * room.width)};
    char words[NAME_SIZE] = "";
    str_append(words, sizeof words, "%d/%d", player->round_wins, first_to);
    if (first_to <= MAX_PIPS)
        draw_pips(ui, (Box){room.x + room.width - style.room, room.y, style.room, room.height},
                  world, player);
    else
        lettering_draw(ui, sa_vec(room.x + room.width, box_centre(room).y), style, words);
    str_copy(words, sizeof words, livery_name(player->body));
    /* The lives are given here only if the dots above the ship cannot show them. */
    if (player->lives > 1 && (player->lives > ship_kind(world, player)->lives ||
                              ship_kind(world, player)->lives > MAX_LIVES_SHOWN))
        str_append(words, sizeof words, " ×%d", player->lives);
    style.align = ALIGN_LEFT;
    style.room = room.width - style.room - GAP * ui->unit;
    lettering_draw(ui, sa_vec(room.x, box_centre(room).y), style, words);
}

/* Draws the round's number, and the time until the border begins to close. */
static void draw_clock(const Ui *ui, Box box, const World *world)
{
    const int left = world->arena->close_after - fight_age(world);
    const int seconds = notation_seconds_left(left);
    char words[NAME_SIZE] = "";
    str_append(words, sizeof words, "round %d", world->state.match.round);
    box = box_inset(box, 12 * ui->unit);
    const sa_vec2 middle = box_centre(box);
    ui_text(ui, left > 0 ? sa_vec(box.x, middle.y) : middle,
            ui_style(TEXT_SMALL, ui->theme->dim, left > 0 ? ALIGN_LEFT : ALIGN_CENTRE), words);
    if (left <= 0)
        return;
    lettering_draw(ui, sa_vec(box.x + box.width, middle.y),
                   (Style){NUMBER_SIZE,
                           seconds <= URGENT_SECONDS ? ui->theme->warning : ui->theme->text,
                           ALIGN_RIGHT, .room = 0.4f * box.width},
                   notation_clock(seconds).text);
}

static void draw_cell(const Ui *ui, Box cell, const World *world, const Player *player)
{
    const Box room = draw_panel(ui, box_inset(cell, 2 * ui->unit), player);
    (arena_is_versus(world->arena) ? draw_standing : draw_readings)(ui, room, world, player);
}

/* Draws the panels two in a row, with the clock after them. */
static void draw_in_pairs(const Ui *ui, Box box, const World *world)
{
    const int count = world->state.player_count;
    const sa_vec2 size = sa_vec(box.width / 2, HEIGHT * ui->unit);
    for (int i = 0; i < count + arena_is_versus(world->arena); i++) {
        const int row = i / 2;
        const Box cell = {box.x + size.x * (float)(i % 2), box.y + size.y * (float)row, size.x,
                          size.y};
        if (i < count)
            draw_cell(ui, cell, world, &world->state.players[i]);
        else
            draw_clock(ui, (Box){cell.x + (i % 2 ? 0 : size.x / 2), cell.y, size.x, size.y}, world);
    }
}

void crew_row_draw(const Ui *frame, Box row, const World *world)
{
    const int count = world->state.player_count;
    if (count == 1)
        return;
    const Ui ui = fitted(frame, world->arena);
    if (count_rows(&ui, row.width, world->arena) > 1) {
        draw_in_pairs(&ui, row, world);
        return;
    }
    const float clock = clock_width(world->arena) * ui.unit;
    Box cell = {row.x, row.y, (row.width - clock) / (float)count, row.height};
    FOR_EACH_PLAYER (player, world) {
        if (clock > 0 && player->body == (count + 1) / 2) {
            draw_clock(&ui, (Box){cell.x, cell.y, clock, cell.height}, world);
            cell.x += clock;
        }
        draw_cell(&ui, cell, world, player);
        cell.x += cell.width;
    }
}
