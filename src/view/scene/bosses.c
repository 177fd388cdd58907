#include "view/scene/bosses.h"

const Pool *boss_alive(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->boss && pool->count > 0)
            return pool;
    return NULL;
}

const Kind *boss_of_wave(const World *world)
{
    const Wave *wave = world_wave(world);
    for (int i = 0; wave && i < wave->spawn.count; i++)
        if (world->arena->kinds[wave->spawn.list[i].kind.index].boss)
            return &world->arena->kinds[wave->spawn.list[i].kind.index];
    return NULL;
}

int boss_later_phases(const Arena *arena, const Kind *boss)
{
    for (const Squad *squad = boss->split.list; squad < boss->split.list + boss->split.count;
         squad++)
        if (arena->kinds[squad->kind.index].boss)
            return 1 + boss_later_phases(arena, &arena->kinds[squad->kind.index]);
    return 0;
}

void boss_draw_warning(const Ui *ui, sa_vec2 at, Rgb color, float left)
{
    Pen pen = {color, 1 - 0.7f * left, 1.6f * ui->unit, 0, BLEND_LIGHTEN};
    for (int ring = 1; ring <= 3; ring++) {
        float radius = (float)ring * (20 + 70 * left * left) * ui->unit;
        float turned = (ring % 2 ? 200.0f : -200.0f) * left;
        for (int i = 0; i < 3; i++)
            canvas_arc(ui->canvas, at, radius, turned + 120 * (float)i, 118 - 90 * left, pen);
    }
}
