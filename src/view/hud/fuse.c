#include "view/hud/fuse.h"

#include "sim/medals.h"
#include "view/icons.h"

void draw_time_bar(const Ui *ui, Box arena, const World *world)
{
    const Arena *rules = world->arena;
    int tick = world->state.tick;
    if (rules->time_limit == 0)
        return;
    bool has_medals = arena_is_trial(rules) && rules->ranking == RANKING_TIME;
    Rgb color = ui->theme->across;
    if (has_medals)
        color = medal_for(rules, tick) == MEDAL_NONE
                    ? ui->theme->warning
                    : medal_color(ui->theme, medal_for(rules, tick));
    float per_tick = arena.width / (float)rules->time_limit;
    sa_vec2 now = sa_vec(arena.x + per_tick * (float)tick, arena.y + ui->plain_unit);
    canvas_line(ui->canvas, now, sa_vec(arena.x + arena.width, now.y),
                (Pen){color, 0.8f, 2.5f * ui->plain_unit});
    canvas_disc(ui->canvas, now, 2.5f * ui->plain_unit,
                (Pen){ui->theme->text, 1, 0, 7 * ui->plain_unit});
    for (Medal medal = MEDAL_BRONZE; has_medals && medal < MEDAL_COUNT; medal++) {
        int needs = rules->medals[medal];
        if (needs > 0 && needs <= rules->time_limit)
            medal_draw(ui, sa_vec(arena.x + per_tick * (float)needs, now.y + 2 * ui->plain_unit),
                       6 * ui->plain_unit, medal, tick <= needs);
    }
}
