#include "screens/roster.h"

#include "base/strings.h"
#include "screens/build.h"
#include "text/number.h"
#include "view/knockouts.h"
#include "view/livery.h"

/* In UI units: the height of an entry's first line, the width of its icon and name, and the gap
 * between two entries in a row. */
static const float NAME_HEIGHT = 22, NAME_WIDTH = 98, GAP = 10;

/* Draws a disc for each round that the match needs, and fills those that the player has won. The
 * player's hits follow. */
static void draw_wins(const Ui *ui, Box box, const World *world, const Player *player)
{
    const int needed = world->arena->first_to;
    const float step = fminf(20 * ui->unit, box.width / 2.5f / (float)needed);
    const Rgb color = livery_color(ui->theme, player->body);
    for (int i = 0; i < needed; i++) {
        const sa_vec2 at = sa_vec(box.x + step * ((float)i + 0.5f), box.y + 14 * ui->unit);
        if (i < player->round_wins)
            canvas_disc(ui->canvas, at, 0.34f * step, (Pen){color, 1});
        else
            canvas_ring(ui->canvas, at, 0.3f * step, ui_pen(ui, ui->theme->frame, 1.5f));
    }
    const float taken = step * (float)needed + GAP * ui->unit;
    const KnockoutWords hits = hits_summary(player);
    const Style style = {TEXT_SMALL, ui->theme->dim, .room = box.width - taken};
    ui_text(ui, sa_vec(box.x + taken, box.y + 14 * ui->unit), ui_fit(ui, style, hits.text),
            hits.text);
}

/* Draws the ship's name and its score and then, if there is room, the program that flies it. */
static void draw_name(const Ui *ui, Box line, const Run *run, const Player *player)
{
    const Seat *seat = &run->flown_by.seats[player->body];
    const float y = box_centre(line).y, end = line.x + line.width;
    char score[TEXT_SIZE] = "", flier[NAME_SIZE] = "";
    if (arena_is_versus(run->arena))
        str_append(score, sizeof score, "%d round%s", player->round_wins,
                   player->round_wins == 1 ? "" : "s");
    else
        str_copy(score, sizeof score, number_grouped(player->score).text);
    if (seat->flier == FLIER_PILOT)
        str_append(flier, sizeof flier, "%s pilot", SKILL_NAMES[seat->pilot.skill]);
    else if (seat->flier == FLIER_BOT)
        str_copy(flier, sizeof flier, "bot");

    livery_icon_draw(ui, player->body, sa_vec(line.x + 13 * ui->unit, y), 0, 10 * ui->unit);
    ui_text(ui, sa_vec(line.x + 30 * ui->unit, y),
            ui_style(TEXT_BODY, livery_color(ui->theme, player->body), ALIGN_LEFT),
            livery_name(player->body));
    float x = line.x + NAME_WIDTH * ui->unit;
    const Style style = {TEXT_BODY, ui->theme->text, .room = end - x};
    x = ui_text(ui, sa_vec(x, y), ui_fit(ui, style, score), score) + 12 * ui->unit;
    if (x + ui_text_width(ui, TEXT_SMALL, flier) <= end)
        ui_text(ui, sa_vec(x, y), ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_LEFT), flier);
}

static void draw_entry(const Ui *ui, Box box, const Run *run, const Player *player)
{
    draw_name(ui, ui_take(ui, &box, NAME_HEIGHT), run, player);
    if (arena_is_versus(run->arena))
        draw_wins(ui, box, run->world, player);
    else
        build_draw_row(ui, box, run->world, player, ALIGN_LEFT);
}

void roster_draw_column(const Ui *ui, Box *box, const Run *run)
{
    FOR_EACH_PLAYER (player, run->world)
        draw_entry(ui, ui_take(ui, box, ROSTER_ROW), run, player);
}

void roster_draw_row(const Ui *ui, Box row, const Run *run)
{
    const float gap = GAP * ui->unit;
    const float step = (row.width + gap) / (float)run->arena->players;
    FOR_EACH_PLAYER (player, run->world)
        draw_entry(ui, (Box){row.x + step * (float)player->body, row.y, step - gap, row.height},
                   run, player);
}
