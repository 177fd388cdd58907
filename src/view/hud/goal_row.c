#include "view/hud/goal_row.h"

#include "base/strings.h"
#include "ui/lettering.h"
#include "view/notation.h"
#include "view/scene/objective.h"

enum {
    URGENT_SECONDS = 10 /* The clock takes the colour of a warning for this many seconds. */
};

/* In UI units: the row's height, the size of its numbers, the gap between its parts, and the size
 * of the bar. */
static const float HEIGHT = 24, NUMBER_SIZE = 18, GAP = 12, BAR_HEIGHT = 9, SHORTEST_BAR = 40,
                   LONGEST_BAR = 240;
static const float WORDS_HEIGHT = 20; /* On a narrow screen, the words have a line of their own. */

float goal_row_height(const Ui *ui, const Arena *arena)
{
    if (!arena_has_objectives(arena))
        return 0;
    return HEIGHT + (ui_is_narrow(ui) ? WORDS_HEIGHT : 0);
}

static bool is_urgent(const Objective *objective)
{
    return objective->ticks_left != NO_CLOCK &&
           notation_seconds_left(objective->ticks_left) <= URGENT_SECONDS;
}

/* Draws the progress. If half of the goal earns an upgrade, a diamond marks the middle of the bar,
 * and both light up when it is reached. */
static void draw_bar(const Ui *ui, Box bar, const Objective *objective)
{
    const Theme *theme = ui->theme;
    bool has_earned = !objective->half_earns || objective->share >= 0.5f;
    canvas_fill(ui->canvas, bar, theme->frame, 0.55f);
    canvas_fill(ui->canvas, (Box){bar.x, bar.y, bar.width * objective->share, bar.height},
                has_earned ? theme->good : theme->dim, 1);
    if (!objective->half_earns)
        return;
    sa_vec2 corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = polar(box_centre(bar), 90.0f * (float)i, 0.9f * bar.height);
    canvas_polygon(ui->canvas, corners, COUNT_OF(corners),
                   has_earned ? theme->accent : theme->outside, 1);
    canvas_outline(ui->canvas, corners, COUNT_OF(corners), ui_pen(ui, theme->accent, 1.4f));
}

static float room_for(const Ui *ui, const char *number)
{
    return number[0] ? lettering_width(ui, NUMBER_SIZE, number) + GAP * ui->unit : 0;
}

void goal_row_draw(const Ui *ui, Box row, const World *world)
{
    const Theme *theme = ui->theme;
    Objective objective = objective_of(world);
    if (!objective.words[0] || world->state.outcome != OUTCOME_PLAYING)
        return;
    const Rgb color = objective.is_lost ? theme->warning : theme->text;
    if (ui_is_narrow(ui)) {
        ui_text(
            ui, box_centre(ui_take(ui, &row, WORDS_HEIGHT)),
            ui_fit(ui, (Style){TEXT_BODY, color, ALIGN_CENTRE, .room = row.width}, objective.words),
            objective.words);
        objective.words[0] = '\0';
        row.width -= 3 * ui->unit; /* The clock ends under the last readout. */
    }
    const bool has_clock = objective.ticks_left != NO_CLOCK;

    /* The numbers have the room of their greatest values, so that nothing moves while the wave is
     * played. */
    const float gap = GAP * ui->unit;
    float clock_room = room_for(ui, has_clock ? "00:00" : "");
    float count_room = room_for(ui, objective.full_count);
    float bar = objective.count[0] ? SHORTEST_BAR * ui->unit + gap : 0;
    Style style = {TEXT_BODY, color, .room = fmaxf(1, row.width - clock_room - count_room - bar)};
    style = ui_fit(ui, style, objective.words);
    float words = fminf(style.room, ui_text_width(ui, style.size, objective.words));
    if (bar > 0)
        bar = fminf(bar + style.room - words, LONGEST_BAR * ui->unit + gap);

    sa_vec2 at = box_centre(row);
    at.x -= (words + bar + count_room + clock_room) / 2;
    ui_text(ui, at, style, objective.words);
    at.x += words + gap;
    if (bar > 0) {
        float height = BAR_HEIGHT * ui->unit;
        draw_bar(ui, (Box){at.x, at.y - height / 2, bar - gap, height}, &objective);
        lettering_draw(ui, sa_vec(at.x + bar, at.y), ui_style(NUMBER_SIZE, theme->good, ALIGN_LEFT),
                       objective.count);
    }
    at.x += bar + count_room + clock_room - gap;
    if (has_clock)
        lettering_draw(ui, at,
                       ui_style(NUMBER_SIZE, is_urgent(&objective) ? theme->warning : theme->text,
                                ALIGN_RIGHT),
                       notation_clock(notation_seconds_left(objective.ticks_left)).text);
}

void goal_clock_draw(const Ui *ui, Box arena, const World *world)
{
    const Objective objective = objective_of(world);
    if (!is_urgent(&objective) || world->state.outcome != OUTCOME_PLAYING)
        return;
    /* The top and the bottom border burn down toward their middles, like fuses. */
    float left = (float)objective.ticks_left / (URGENT_SECONDS * TICKS_PER_SECOND);
    float half = left * arena.width / 2;
    for (int side = 0; side < 2; side++) {
        sa_vec2 middle = sa_vec(box_centre(arena).x, arena.y + (float)side * arena.height);
        canvas_line(ui->canvas, polar(middle, 270, half), polar(middle, 90, half),
                    (Pen){ui->theme->warning, 1, 3 * ui->plain_unit, ui_glow(ui, 6)});
    }
    int seconds = notation_seconds_left(objective.ticks_left);
    if (seconds > COUNTED_SECONDS)
        return;
    float gone = (float)seconds - (float)objective.ticks_left / TICKS_PER_SECOND;
    lettering_draw_rimmed(
        ui, sa_vec(box_centre(arena).x, arena.y + 44 * ui->unit),
        (Style){54 - 10 * gone, ui->theme->warning, ALIGN_CENTRE, 0.6f * gone * gone},
        number_grouped(seconds).text);
}
