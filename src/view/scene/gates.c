#include "view/scene/gates.h"

#include "sim/rules/upgrades.h"
#include "view/scene/bosses.h"
#include "view/sketch.h"

enum {
    OPENING_TICKS = 24,
    TICKS_FOR_A_BOSS = 84, /* to fall in, before they appear; none can be taken so soon */
    GATE_CHEVRONS = 3,
    CURTAIN_STRIPS = 10
};

static const float CARD_GAP = 24, CARD_HEIGHT = 158, PICTURE = 60,
                   GATE_APPROACH = 66;  /* in units */
static const float CARD_WIDTH = 0.265f; /* of the arena's */

float gates_opening(const World *world, float blend)
{
    int age = world->state.choice.age - (boss_of_wave(world) ? TICKS_FOR_A_BOSS : 0);
    float left = 1 - clamp(((float)age + blend) / OPENING_TICKS, 0, 1);
    return 1 - left * left;
}

void gates_light_floor(Mesh *mesh, Look look, const World *world)
{
    const Choice *choice = &world->state.choice;
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = segment_at(choice->gates[i], 0.5f);
        Rgb color =
            upgrade_icon_color(look_theme(look), &world->arena->upgrades[choice->upgrades[i]]);
        mesh_tint(mesh, middle, 10,
                  rgb_mix(0, color, 0.45f * gates_opening(world, 0) * look_strength(look)));
        mesh_push(mesh,
                  (MeshPush){middle, 8, -0.012f * gates_opening(world, 0) * look_bending(look)});
    }
}

/* The heading on which a ship goes through the gates, from the side where it was when they opened.
 */
static float way_through(const World *world)
{
    return 2 * world->state.choice.gates[0].from.y > world->arena->height ? 180 : 0;
}

static Box card_of(const Ui *ui, Camera camera, const World *world, int gate)
{
    sa_vec2 middle = camera_to_screen(camera, segment_at(world->state.choice.gates[gate], 0.5f));
    float beyond = camera.box.height / 2 - fabsf(middle.y - box_centre(camera.box).y);
    sa_vec2 size =
        sa_vec(CARD_WIDTH * camera.box.width,
               fminf(CARD_HEIGHT * ui->plain_unit, beyond - (CARD_GAP + 4) * ui->plain_unit));
    size.y = fmaxf(size.y, 2 * PICTURE * ui->plain_unit);
    middle = polar(middle, way_through(world), CARD_GAP * ui->plain_unit + size.y / 2);
    return (Box){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

Box gates_words(const Ui *ui, Camera camera, const World *world, int gate)
{
    Box box = box_inset(card_of(ui, camera, world, gate), 4 * ui->plain_unit);
    ui_take(ui, &box, PICTURE * ui->plain_unit / ui->unit);
    return box;
}

/* Two posts with a beam between them, light spilling from it, and chevrons that run in. */
static void draw_gate(const Ui *ui, Segment gate, float way, Pen pen, float time)
{
    float unit = ui->unit;
    float step = GATE_APPROACH * unit / CURTAIN_STRIPS;
    for (int i = 0; i < CURTAIN_STRIPS && !ui->flat; i++) {
        float y = polar(gate.from, way, -step * ((float)i + 0.5f)).y;
        float light = 1 - (float)i / CURTAIN_STRIPS;
        canvas_fill(ui->canvas, (Box){gate.from.x, y - step / 2, gate.to.x - gate.from.x, step},
                    pen.color, 0.26f * pen.alpha * light * light);
    }
    canvas_line(ui->canvas, gate.from, gate.to, pen);
    for (int end = 0; end < 2; end++) {
        sa_vec2 post = end ? gate.to : gate.from;
        Pen bright = {pen.color, 1, 6 * unit, 0, BLEND_LIGHTEN};
        canvas_line(ui->canvas, polar(post, way, 12 * unit), polar(post, way, -16 * unit), bright);
        bright.width = 2 * unit;
        canvas_line(ui->canvas, polar(post, way, -16 * unit),
                    polar(polar(post, way, -0.7f * GATE_APPROACH * unit), 90,
                          (end ? 14.0f : -14.0f) * unit),
                    bright);
    }
    for (int i = 0; i < GATE_CHEVRONS; i++) {
        float along = fmodf(time / 70 + (float)i / GATE_CHEVRONS, 1);
        sa_vec2 tip = polar(segment_at(gate, 0.5f), way, -GATE_APPROACH * unit * (1 - along));
        for (int side = -1; side <= 1; side += 2)
            canvas_line(
                ui->canvas, tip, polar(tip, way + 122 * (float)side, 20 * unit),
                (Pen){pen.color, pen.alpha * sa_sin(180 * along), 2.6f * unit, 0, BLEND_LIGHTEN});
    }
}

void gates_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &world->state.choice;
    float opening = gates_opening(world, ui->blend);
    float time = (float)choice->age + ui->blend;
    if (opening == 0)
        return;
    for (int i = 0; i < choice->count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[choice->upgrades[i]];
        Segment gate = {camera_to_screen(camera, choice->gates[i].from),
                        camera_to_screen(camera, choice->gates[i].to)};
        Pen pen = {upgrade_icon_color(ui->theme, upgrade), choice_is_ready(world) ? 1 : 0.25f,
                   3 * ui->unit, ui_glow(ui, 12), BLEND_LIGHTEN};
        draw_gate(ui, gate, way_through(world), pen, time);
        Box card = card_of(ui, camera, world, i);
        ui_panel(ui, card, rgb_mix(ui->theme->outside, pen.color, 0.6f), opening);
        upgrade_icon_draw(ui, upgrade,
                          sa_vec(box_centre(card).x, card.y + (PICTURE / 2 + 6) * ui->unit),
                          0.82f * PICTURE * ui->unit * opening);
    }
}
