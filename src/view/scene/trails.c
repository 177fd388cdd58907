#include "view/scene/trails.h"

#include "view/scene/figure.h"

/* Past this many of a kind, trails hide more than they show. */
enum {
    MAX_WITH_TRAILS = 200
};

static void add_pieces(Trails *trails, const Pool *pool, Rgb color)
{
    for (int i = 0; i < pool->count && trails->count < MAX_TRAIL_PIECES; i++) {
        TrailPiece piece = {body_between_ticks(pool, i, 0),
                            pool_position(pool, i),
                            color,
                            pool_radius(pool, i),
                            trails->now,
                            pool->kind->trail};
        if (piece.from.x != piece.to.x || piece.from.y != piece.to.y)
            trails->pieces[trails->count++] = piece;
    }
}

void trails_tick(Trails *trails, Look look, const World *world)
{
    trails->now++;
    int kept = 0;
    for (int i = 0; i < trails->count; i++)
        if (trails->now - trails->pieces[i].born < trails->pieces[i].life)
            trails->pieces[kept++] = trails->pieces[i];
    trails->count = kept;

    if (world->state.tick == trails->world_tick)
        return;
    trails->world_tick = world->state.tick;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->trail > 0 && pool->count <= MAX_WITH_TRAILS)
            add_pieces(trails, pool, look_color(look, world->arena, pool->kind));
}

void trails_draw(const Trails *trails, const Ui *ui, Camera camera)
{
    Pen pen = ui_pen(ui, 0, 1.1f);
    pen.blend = BLEND_LIGHTEN;
    for (const TrailPiece *piece = trails->pieces; piece < trails->pieces + trails->count;
         piece++) {
        float age = (float)(trails->now - piece->born);
        sa_vec2 to = age > 0
                         ? piece->to
                         : sa_add(piece->from, sa_scale(sa_sub(piece->to, piece->from), ui->blend));
        pen.color = piece->color;
        float left = 1 - (age + ui->blend) / (float)(piece->life + 1);
        pen.alpha = 0.75f * left * left;
        pen.width = clamp(0.55f * piece->radius * camera.scale * left, 1, 6 * ui->unit);
        if (pen.width > 3)
            canvas_line(ui->canvas, camera_to_screen(camera, piece->from),
                        camera_to_screen(camera, to), pen);
        else
            canvas_thin_line(ui->canvas, camera_to_screen(camera, piece->from),
                             camera_to_screen(camera, to), pen);
    }
}
