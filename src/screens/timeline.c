#include "screens/timeline.h"

#include "base/clamp.h"

enum {
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND,
    SKIP_BACK_SLACK = TICKS_PER_SECOND
};

static sa_vec2 place_of(Box box, const Reel *reel, int tick)
{
    return sa_vec(box.x + box.width * (float)tick / fmaxf(1, (float)reel->length),
                  box.y + 0.7f * box.height);
}

/* They differ in shape: a cross, a ring as large as the loop was, a diamond and a post. */
static void draw_moment(const Ui *ui, sa_vec2 at, const Reel *reel, const Moment *moment)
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
        canvas_ring(ui->canvas, sign, 1.4f * size * (float)moment->size / (float)reel->best_loop,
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

void timeline_draw(const Ui *ui, Box box, const Reel *reel, int tick)
{
    sa_vec2 start = place_of(box, reel, 0);
    sa_vec2 now = place_of(box, reel, tick);
    canvas_line(ui->canvas, start, place_of(box, reel, reel->length),
                ui_pen(ui, ui->theme->frame, 1));
    canvas_line(ui->canvas, start, place_of(box, reel, reel->scouted),
                ui_pen(ui, ui->theme->frame, 3));
    canvas_line(ui->canvas, start, now, ui_pen(ui, ui->theme->accent, 3));
    for (const Moment *moment = reel->moments; moment < reel->moments + reel->moment_count;
         moment++)
        if (reel_shows(reel, moment))
            draw_moment(ui, place_of(box, reel, moment->tick), reel, moment);
    canvas_disc(ui->canvas, now, 5 * ui->unit, (Pen){ui->theme->text, 1, 0, 5 * ui->unit});
}

int timeline_tick_at(Box box, const Reel *reel, float x)
{
    return (int)roundf(clamp((x - box.x) / fmaxf(1, box.width), 0, 1) * (float)reel->length);
}

int timeline_skip(const Reel *reel, int tick, int way)
{
    int earlier = 0;
    for (const Moment *moment = reel->moments; moment < reel->moments + reel->moment_count;
         moment++) {
        int start = moment->tick > RUN_UP_TICKS ? moment->tick - RUN_UP_TICKS : 0;
        if (!reel_shows(reel, moment))
            continue;
        if (way > 0 && start > tick)
            return start;
        earlier = start < tick - SKIP_BACK_SLACK ? start : earlier;
    }
    return way > 0 ? reel->length : earlier;
}
