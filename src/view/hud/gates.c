#include "view/hud/gates.h"

#include "sim/rules/upgrades.h"
#include "view/sketch.h"

enum {
    FADE_TICKS = 20,
    COUNTDOWN_SECONDS = 10
};

static void draw_gate(const Ui *ui, Segment gate, Rgb color, bool ready)
{
    Pen beam = {color, ready ? 1 : 0.25f, 2.2f * ui->unit, 12 * ui->unit, BLEND_LIGHTEN};
    canvas_line(ui->canvas, gate.from, gate.to, beam);
    for (int end = 0; end <= 1; end++) {
        sa_vec2 post = segment_at(gate, (float)end);
        canvas_line(ui->canvas, polar(post, 0, 8 * ui->unit), polar(post, 180, 8 * ui->unit),
                    (Pen){ui->theme->text, 1, 2.5f * ui->unit, 6 * ui->unit, BLEND_LIGHTEN});
    }
}

static void draw_offer(const Ui *ui, const Upgrade *upgrade, sa_vec2 middle, float width,
                       float fade)
{
    Box words = {middle.x - width / 2, middle.y + 22 * ui->unit, width, 120 * ui->unit};
    sketch_draw(ui, upgrade, polar(middle, 0, 62 * ui->unit), 76 * ui->unit);
    Style title = {TEXT_LARGE, sketch_color(ui, upgrade), ALIGN_CENTRE, fade, width};
    ui_text(ui, box_centre(ui_take(ui, &words, 30)), ui_fit(ui, title, upgrade_title(upgrade)),
            upgrade_title(upgrade));
    ui_paragraph(ui, &words, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, fade},
                 upgrade->about);
}

void gates_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &world->state.choice;
    float fade = clamp(1 - (float)choice->age / FADE_TICKS, 0, 1);
    if (choice->count == 0)
        return;
    for (int i = 0; i < choice->count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[choice->upgrades[i]];
        Segment gate = {camera_to_screen(camera, choice->gates[i].from),
                        camera_to_screen(camera, choice->gates[i].to)};
        draw_gate(ui, gate, sketch_color(ui, upgrade), choice_is_ready(world));
        draw_offer(ui, upgrade, segment_at(gate, 0.5f), 0.26f * camera.box.width, fade);
    }
    int seconds = (CHOICE_TICKS - choice->age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    sa_vec2 at = sa_vec(box_centre(camera.box).x, camera.box.y + 0.9f * camera.box.height);
    Style style = {18, ui->theme->dim, ALIGN_CENTRE, fade};
    if (seconds > COUNTDOWN_SECONDS)
        ui_text(ui, at, style, "Fly through a gate");
    else
        ui_print(ui, at, style, "Fly through a gate, or the first is yours in %d", seconds);
}
