#include "view/hud/boss_bars.h"

#include "view/look.h"
#include "view/scene/bosses.h"

/* A long piece for this phase, and a short one for each that is yet to come. */
static void draw_bar(const Ui *ui, Box bar, const Arena *arena, const Pool *boss)
{
    Rgb color = look_color_in(ui->theme, arena, boss->kind);
    float gap = 4 * ui->unit;
    canvas_fill(ui->canvas, (Box){bar.x - gap, bar.y - 1, bar.width + 2 * gap, bar.height + 2},
                ui->theme->outside, 1);
    int later = boss_later_phases(arena, boss->kind);
    float piece = bar.width / (float)(later + 8);
    for (int phase = 0; phase < later; phase++) {
        canvas_fill(ui->canvas, (Box){bar.x, bar.y, piece - gap, bar.height}, color, 1);
        bar.x += piece;
        bar.width -= piece;
    }
    canvas_fill(ui->canvas, bar, color, 0.25f);
    bar.width *= (float)boss->health[0] / (float)boss->kind->health;
    canvas_fill(ui->canvas, bar, color, 1);
}

static bool has_bar(const Pool *pool)
{
    return pool->kind->boss && pool->health && pool->count > 0;
}

void draw_boss_bars(const Ui *ui, Box arena, const World *world)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        count += has_bar(pool);
    float x = arena.x + 0.1f * arena.width;
    FOR_EACH_POOL (pool, world) {
        if (!has_bar(pool))
            continue;
        float share = 0.8f * arena.width / (float)count;
        draw_bar(
            ui,
            (Box){x + 0.02f * share, fmaxf(0, arena.y - 2 * ui->unit), 0.96f * share, 6 * ui->unit},
            world->arena, pool);
        x += share;
    }
}
