#include "screens/play/timeline.h"

#include "base/clamp.h"

enum {
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND,
    SKIP_BACK_SLACK = TICKS_PER_SECOND
};

static sa_vec2 place_of(Box box, const ReplaySeeker *seeker, int tick)
{
    return sa_vec(box.x + box.width * (float)tick / fmaxf(1, (float)seeker->length),
                  box.y + 0.7f * box.height);
}

/* Draws the mark for one moment: a cross for a death, a ring whose size shows a loop's kills, a
 * diamond for a boss, or a post for a checkpoint. */
static void draw_moment(const Ui *ui, sa_vec2 at, const ReplaySeeker *seeker, const Moment *moment)
{
    float size = 4 * ui->unit;
    sa_vec2 sign = sa_vec(at.x, at.y - 11 * ui->unit);
    switch (moment->type) {
    case MOMENT_DEATH:
        for (int arm = 45; arm < 180; arm += 90)
            canvas_line(ui->canvas, polar(sign, (float)arm, -1.2f * size),
                        polar(sign, (float)arm, 1.2f * size), ui_pen(ui, ui->theme->warning, 1.7f));
        break;
    case MOMENT_LOOP:
        canvas_ring(ui->canvas, sign, 1.4f * size * (float)moment->size / (float)seeker->best_loop,
                    ui_pen(ui, ui->theme->down, 1.3f));
        break;
    case MOMENT_BOSS:
        for (int corner = 0; corner < 360; corner += 90)
            canvas_line(ui->canvas, polar(sign, (float)corner, size),
                        polar(sign, (float)corner + 90, size), ui_pen(ui, ui->theme->accent, 1.3f));
        break;
    case MOMENT_CHECKPOINT:
        canvas_line(ui->canvas, sign, at, ui_pen(ui, ui->theme->good, 1.3f));
        break;
    }
}

void timeline_draw(const Ui *ui, Box box, const ReplaySeeker *seeker, int tick)
{
    sa_vec2 start = place_of(box, seeker, 0);
    sa_vec2 now = place_of(box, seeker, tick);
    canvas_line(ui->canvas, start, place_of(box, seeker, seeker->length),
                ui_pen(ui, ui->theme->frame, 1));
    canvas_line(ui->canvas, start, place_of(box, seeker, seeker->indexed_ticks),
                ui_pen(ui, ui->theme->frame, 3));
    canvas_line(ui->canvas, start, now, ui_pen(ui, ui->theme->accent, 3));
    for (const Moment *moment = seeker->moments; moment < seeker->moments + seeker->moment_count;
         moment++)
        if (replay_seeker_shows(seeker, moment))
            draw_moment(ui, place_of(box, seeker, moment->tick), seeker, moment);
    canvas_disc(ui->canvas, now, 5 * ui->unit, (Pen){ui->theme->text, 1, 0, 5 * ui->unit});
}

int timeline_tick_at(Box box, const ReplaySeeker *seeker, float x)
{
    return (int)roundf(clamp((x - box.x) / fmaxf(1, box.width), 0, 1) * (float)seeker->length);
}

int timeline_skip(const ReplaySeeker *seeker, int tick, int way)
{
    int earlier = 0;
    for (const Moment *moment = seeker->moments; moment < seeker->moments + seeker->moment_count;
         moment++) {
        int start = moment->tick > RUN_UP_TICKS ? moment->tick - RUN_UP_TICKS : 0;
        if (!replay_seeker_shows(seeker, moment))
            continue;
        if (way > 0 && start > tick)
            return start;
        earlier = start < tick - SKIP_BACK_SLACK ? start : earlier;
    }
    return way > 0 ? seeker->length : earlier;
}
