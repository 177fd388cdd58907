#include "view/hud/overlay.h"

#include "base/clamp.h"
#include "view/hud/readouts.h"
#include "view/look.h"
#include "view/scene/crowd.h"

static const float MARGIN = 14; /* in units */
enum {
    HINT_TICKS = 7 * TICKS_PER_SECOND,
    TITLE_TICKS = 3 * TICKS_PER_SECOND
};

/* A crowd is as bright as the text, so it is dimmed behind a figure, unless the ship is there. */
static void draw_backing(const Ui *ui, const World *world, sa_vec2 top, Align align,
                         const Reading *reading)
{
    float width = fmaxf(ui_text_width(ui, TEXT_SMALL, reading->label),
                        ui_text_width(ui, TEXT_LARGE, reading->value));
    Box box = {top.x - width * (float)align / 2, top.y + 2 * ui->unit, width, 34 * ui->unit};
    sa_vec2 ship = camera_to_screen(hud_layout(ui, world->arena, false).camera,
                                    pool_position(world_ship(world), 0));
    if (!box_holds(box_inset(box, -16 * ui->unit), ship))
        canvas_fill(ui->canvas, box_inset(box, -6 * ui->unit), ui->theme->ground, 0.65f);
}

/* Each figure has an equal share of the top, the first at the left and the last at the right. */
static void draw_top_row(const Ui *ui, Box box, const World *world, int max_large)
{
    Reading readings[READOUT_COUNT];
    int count = readouts_take(world, ui->theme, readings);
    for (int i = 0; i < count; i++) {
        Style style = {.size = TEXT_SMALL,
                       .color = ui->theme->dim,
                       .room = box.width / (float)count - 6 * ui->unit};
        if (i > 0)
            style.align = i == count - 1 ? ALIGN_RIGHT : ALIGN_CENTRE;
        float x = box.x + box.width * ((float)i + (float)style.align / 2) / (float)count;
        if (crowd_is_thick(world->state.peak_chasers))
            draw_backing(ui, world, sa_vec(x, box.y), style.align, &readings[i]);
        ui_text(ui, sa_vec(x, box.y + 6 * ui->unit), style, readings[i].label);
        style.size = count <= max_large ? TEXT_LARGE : TEXT_SMALL;
        style.color = readings[i].color;
        ui_text(ui, sa_vec(x, box.y + 27 * ui->unit), ui_fit(ui, style, readings[i].value),
                readings[i].value);
    }
}

static void draw_wave_title(const Ui *ui, const World *world)
{
    const Wave *wave = world_wave(world);
    float fade = clamp((float)(world->state.wave_age - TITLE_TICKS) / 30, 0, 1);
    if (!wave || fade >= 1 || world->state.choice.count > 0 ||
        world->state.outcome != OUTCOME_PLAYING)
        return;
    Box box = box_inset(ui->screen, 72 * ui->unit);
    const Act *act = world_act(world);
    bool named = act && act->title[0];
    ui_print(ui, box_centre(ui_take(ui, &box, 30)),
             (Style){TEXT_LARGE, ui->theme->accent, ALIGN_CENTRE, fade}, "%s%sWave %d",
             named ? act->title : "", named ? " · " : "", world->state.wave);
    ui_paragraph(ui, &box, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, fade}, wave->title);
}

static int later_phases(const Arena *arena, const Kind *boss)
{
    for (const Squad *squad = boss->split.list; squad < boss->split.list + boss->split.count;
         squad++)
        if (arena->kinds[squad->kind.index].boss)
            return 1 + later_phases(arena, &arena->kinds[squad->kind.index]);
    return 0;
}

static void draw_boss_health(const Ui *ui, Box box, const World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->boss || !pool->health || pool->count == 0)
            continue;
        Rgb color = look_color_in(ui->theme, world->arena, pool->kind);
        Box bar = {box_centre(box).x - 150 * ui->unit, box.y + box.height - 4 * ui->unit,
                   300 * ui->unit, 4 * ui->unit};
        canvas_fill(ui->canvas, bar, color, 0.25f);
        ui_text(ui, sa_vec(box_centre(bar).x, bar.y - 11 * ui->unit),
                ui_style(TEXT_SMALL, color, ALIGN_CENTRE), kind_title(pool->kind));
        int later = later_phases(world->arena, pool->kind);
        for (int phase = 0; phase < later; phase++) /* a mark for each phase that is yet to come */
            canvas_disc(
                ui->canvas,
                sa_vec(bar.x + bar.width + (12 + 11 * (float)phase) * ui->unit, box_centre(bar).y),
                3.5f * ui->unit, ui_pen(ui, color, 1));
        bar.width *= (float)pool->health[0] / (float)pool->kind->health;
        canvas_fill(ui->canvas, bar, color, 1);
        box.height -= 28 * ui->unit;
    }
}

void hud_draw_figures(const Ui *ui, Layout layout, const World *world)
{
    Box space = {0, 0, layout.panel.x > 0 ? layout.panel.x : ui->screen.width, ui->screen.height};
    if (layout.camera.box.y > 50 * ui->unit)
        draw_top_row(ui, box_inset(space, MARGIN * ui->unit), world, 0);
}

void hud_draw_overlay(const Ui *ui, const World *world, const Hints *hints)
{
    Box box = box_inset(ui->screen, 20 * ui->unit);
    draw_top_row(ui, box, world, 6);
    draw_wave_title(ui, world);
    if (world_is_in_overtime(world) && world->state.choice.count == 0)
        ui_text(ui, sa_vec(box_centre(box).x, box.y + 62 * ui->unit),
                ui_style(TEXT_BODY, ui->theme->warning, ALIGN_CENTRE),
                "Overtime: they are speeding up");
    box.height -= 6 * ui->unit;
    float fade = clamp((float)(world->state.tick - HINT_TICKS) / TICKS_PER_SECOND, 0, 1);
    if (fade < 1)
        hints_draw(ui, &box, hints, ALIGN_CENTRE, fade);
    draw_boss_health(ui, box, world);
}
