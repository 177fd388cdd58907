#include "view/scene/gates.h"

#include "sim/rules/upgrades.h"
#include "view/sketch.h"

enum {
    OPENING_TICKS = 24,
    DIAL_MARKS = 60,
    BEADS = 3
};

static const float DIAL_RADIUS = 52, DIAL_HEIGHT = 84; /* in units */

float gates_opening(const World *world, float blend)
{
    float left = 1 - clamp(((float)world->state.choice.age + blend) / OPENING_TICKS, 0, 1);
    return 1 - left * left;
}

void gates_light_floor(Mesh *mesh, Look look, const World *world)
{
    const Choice *choice = &world->state.choice;
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = segment_at(choice->gates[i], 0.5f);
        Rgb color = sketch_color(look_theme(look), &world->arena->upgrades[choice->upgrades[i]]);
        mesh_stain(mesh, polar(middle, 0, 4 * mesh->cell), 12,
                   rgb_mix(0, color, 0.45f * gates_opening(world, 0) * look_strength(look)));
        mesh_push(mesh, (Push){polar(middle, 0, 6 * mesh->cell), 9, 0.012f * look_bending(look)});
    }
}

static void draw_beam(const Ui *ui, Segment gate, Rgb color, float alpha, float time)
{
    canvas_line(ui->canvas, gate.from, gate.to,
                (Pen){color, alpha, 3 * ui->unit, 12 * ui->unit, BLEND_LIGHTEN});
    Pen post = {ui->theme->text, 1, 2.2f * ui->unit, 0, BLEND_LIGHTEN};
    canvas_arc(ui->canvas, gate.from, 9 * ui->unit, 180, 180, post);
    canvas_arc(ui->canvas, gate.to, 9 * ui->unit, 0, 180, post);
    for (int i = 0; i < BEADS; i++) {
        float along = fmodf(time / 90 + (float)i / BEADS, 1);
        canvas_disc(ui->canvas, segment_at(gate, along), 2.4f * ui->unit,
                    (Pen){0xffffff, alpha * sa_sin(180 * along), 0, 0, BLEND_LIGHTEN});
    }
}

static void draw_dial(const Ui *ui, const Upgrade *upgrade, sa_vec2 centre, float opening,
                      float time)
{
    float radius = DIAL_RADIUS * ui->unit;
    Pen pen = {sketch_color(ui->theme, upgrade), opening, 1.6f * ui->unit, 0, BLEND_LIGHTEN};
    canvas_disc(ui->canvas, centre, radius, (Pen){ui->theme->outside, 0.88f * opening});
    canvas_arc(ui->canvas, centre, radius, 180, 360 * opening, pen);
    pen = (Pen){pen.color, 0.7f * opening, ui->unit, 0, BLEND_LIGHTEN};
    for (int i = 0; i < DIAL_MARKS; i++) {
        float heading = 360 * (float)i / DIAL_MARKS + 0.15f * time;
        canvas_thread(ui->canvas, polar(centre, heading, radius + 4 * ui->unit),
                      polar(centre, heading, radius + (i % 5 ? 7.0f : 12.0f) * ui->unit), pen);
    }
    sketch_draw(ui, upgrade, centre, 1.3f * radius * opening);
}

void gates_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &world->state.choice;
    float opening = gates_opening(world, ui->blend);
    float time = (float)choice->age + ui->blend;
    for (int i = 0; i < choice->count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[choice->upgrades[i]];
        Segment gate = {camera_to_screen(camera, choice->gates[i].from),
                        camera_to_screen(camera, choice->gates[i].to)};
        draw_beam(ui, gate, sketch_color(ui->theme, upgrade), choice_is_ready(world) ? 1 : 0.25f,
                  time);
        draw_dial(ui, upgrade, polar(segment_at(gate, 0.5f), 0, DIAL_HEIGHT * ui->unit), opening,
                  time);
    }
}
