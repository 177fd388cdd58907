#include "view/scene/gates.h"

#include "sim/upgrades.h"
#include "ui/diagram.h"
#include "view/icons.h"
#include "view/livery.h"
#include "view/scene/bosses.h"

enum {
    OPENING_TICKS = 24,
    /* After a boss's wave, the gates wait this many ticks to appear, so that its death can be seen.
     * No gate can be taken that soon. */
    TICKS_FOR_A_BOSS = 84,
    TICKS_FOR_A_LOOP = 54, /* The same, for the loop that has met a goal. */
    GATE_CHEVRONS = 3,
    CURTAIN_STRIPS = 10
};

/* In UI units: the gap between a gate and the card that describes its upgrade, the card's height,
 * the size of the icon on it, and how far the light and arrows reach in front of the gate. */
static const float CARD_GAP = 24, CARD_HEIGHT = 158, PICTURE = 60, GATE_APPROACH = 66;

/* As shares of the arena's width: the width of an upgrade's card, and the greatest of a small one.
 */
static const float CARD_WIDTH = 0.265f, WIDEST_SMALL_CARD = 0.4f;

/* In UI units: the gap before a small card, the size of its icon, and the least height of an arena
 * whose cards are not small. */
static const float SMALL_CARD_GAP = 12, SMALL_PICTURE = 40, LEAST_FOR_FULL_CARDS = 440;

static int ticks_before_gates(const World *world)
{
    if (!world->state.between_waves)
        return 0;
    if (boss_of_wave(world))
        return TICKS_FOR_A_BOSS;
    return world_wave(world)->goal == WAVE_LOOP && world->state.wave_cleared ? TICKS_FOR_A_LOOP : 0;
}

float gates_opening(const World *world, float blend)
{
    int age = shown_chooser(world)->choice.age - ticks_before_gates(world);
    float left = 1 - clamp(((float)age + blend) / OPENING_TICKS, 0, 1);
    return 1 - left * left;
}

/* Returns the colour of the upgrade behind one of the cards' gates, or the colour of text if it
 * gives the ships upgrades of different colours. */
static Rgb gate_color(const Theme *theme, const World *world, int gate)
{
    const Choice *shown = &shown_chooser(world)->choice;
    const Upgrade *upgrades = world->arena->upgrades;
    FOR_EACH_PLAYER (player, world)
        if (player->choice.count == shown->count &&
            upgrades[player->choice.upgrades[gate]].color != upgrades[shown->upgrades[gate]].color)
            return theme->text;
    return upgrade_icon_color(theme, &upgrades[shown->upgrades[gate]]);
}

void gates_light_floor(Mesh *mesh, Look look, const World *world)
{
    const Choice *choice = &shown_chooser(world)->choice;
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = segment_at(choice->gates[i], 0.5f);
        Rgb color = gate_color(look_theme(look), world, i);
        mesh_tint(mesh, middle, 10,
                  rgb_mix(0, color, 0.45f * gates_opening(world, 0) * look_strength(look)));
        mesh_push(mesh,
                  (MeshPush){middle, 8, -0.012f * gates_opening(world, 0) * look_bending(look)});
    }
}

bool gates_are_low(const World *world)
{
    return 2 * shown_chooser(world)->choice.gates[0].from.y > world->arena->height;
}

/* Returns the heading on the screen on which the ship passes through the gates, coming from where
 * it was when they opened. */
static float way_through(Camera camera, const World *world)
{
    return camera_heading(camera, gates_are_low(world) ? 180 : 0);
}

bool gates_have_small_cards(const Ui *ui, Camera camera)
{
    return ui->compact &&
           (camera.is_turned || camera.box.height < LEAST_FOR_FULL_CARDS * ui->plain_unit);
}

static sa_vec2 gate_middle(const World *world, int gate)
{
    return segment_at(shown_chooser(world)->choice.gates[gate], 0.5f);
}

/* Returns a box whose near side is `gap` pixels behind a place in the row of gates, or in front of
 * it if that is negative. `size` is along the row and across it. */
static Box beside_gates(Camera camera, const World *world, sa_vec2 place, float gap, sa_vec2 size)
{
    const sa_vec2 middle = polar(camera_to_screen(camera, place), way_through(camera, world),
                                 gap + copysignf(size.y / 2, gap));
    size = camera.is_turned ? sa_vec(size.y, size.x) : size;
    return (Box){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

Box gates_card(const Ui *ui, Camera camera, const World *world, int gate)
{
    const float y = shown_chooser(world)->choice.gates[gate].from.y;
    const float beyond = fminf(y, world->arena->height - y) * camera.scale;
    const bool is_small = gates_have_small_cards(ui, camera);
    const float gap = (is_small ? SMALL_CARD_GAP : CARD_GAP) * ui->plain_unit;
    float depth = beyond - gap - (is_small ? 1.0f : 4.0f) * ui->plain_unit;
    if (!camera.is_turned)
        depth = fminf(depth, CARD_HEIGHT * ui->plain_unit);
    if (!is_small)
        return beside_gates(camera, world, gate_middle(world, gate), gap,
                            sa_vec(CARD_WIDTH * camera_extent(camera).x,
                                   fmaxf(depth, 2 * PICTURE * ui->plain_unit)));

    /* Small cards share the arena's whole width, so the outer ones reach out beyond their gates. */
    const float count = (float)shown_chooser(world)->choice.count;
    const float share = fminf(WIDEST_SMALL_CARD, 1 / count);
    const float x = world->arena->width * (0.5f + share * ((float)gate - (count - 1) / 2));
    return beside_gates(camera, world, sa_vec(x, y), gap,
                        sa_vec(share * camera_extent(camera).x - 3 * ui->plain_unit, depth));
}

/* Returns the room for an upgrade's icon and its notes. */
static Box picture_box(const Ui *ui, Camera camera, const World *world, int gate)
{
    Box box = box_inset(gates_card(ui, camera, world, gate), 4 * ui->plain_unit);
    box.height = PICTURE * ui->plain_unit;
    if (!gates_have_small_cards(ui, camera))
        return box;
    const sa_vec2 size = camera.is_turned ? sa_vec(box.height, 0.48f * camera.box.width)
                                          : sa_vec(CARD_WIDTH * camera.box.width, box.height);
    return beside_gates(camera, world, gate_middle(world, gate),
                        -(camera.is_turned ? 0.75f : 0.6f) * GATE_APPROACH * ui->plain_unit, size);
}

/* Returns the width of the room for an upgrade's icon. */
static float icon_width(const Ui *ui, Camera camera)
{
    return (gates_have_small_cards(ui, camera) ? SMALL_PICTURE : PICTURE) * ui->plain_unit;
}

Box gates_words(const Ui *ui, Camera camera, const World *world, int gate)
{
    Box box = box_inset(gates_card(ui, camera, world, gate), 4 * ui->plain_unit);
    if (!gates_have_small_cards(ui, camera))
        ui_take(ui, &box, PICTURE * ui->plain_unit / ui->unit);
    return box;
}

Box gates_notes(const Ui *ui, Camera camera, const World *world, int gate)
{
    const Upgrade *upgrade = &world->arena->upgrades[shown_chooser(world)->choice.upgrades[gate]];
    if (world->arena->slots == 0 || upgrade->is_fixed)
        return (Box){0};
    const Box box = picture_box(ui, camera, world, gate);
    const float icon = icon_width(ui, camera) + 8 * ui->plain_unit;
    return (Box){box.x + icon, box.y, box.width - icon, box.height};
}

static Segment gate_on_screen(Camera camera, Segment gate)
{
    return (Segment){camera_to_screen(camera, gate.from), camera_to_screen(camera, gate.to)};
}

/* Draws one gate: a beam between two posts, with light and moving chevrons on the side from which
 * the ship comes. */
static void draw_gate(const Ui *ui, Segment gate, float way, Pen pen, float time)
{
    float unit = ui->unit;
    float step = GATE_APPROACH * unit / CURTAIN_STRIPS;
    for (int i = 0; i < CURTAIN_STRIPS && !ui->flat; i++) {
        const sa_vec2 a = polar(gate.from, way, -step * (float)i),
                      b = polar(gate.to, way, -step * (float)(i + 1));
        float light = 1 - (float)i / CURTAIN_STRIPS;
        canvas_fill(ui->canvas,
                    (Box){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)},
                    pen.color, 0.26f * pen.alpha * light * light);
    }
    canvas_line(ui->canvas, gate.from, gate.to, pen);
    for (int end = 0; end < 2; end++) {
        sa_vec2 post = end ? gate.to : gate.from;
        Pen bright = {pen.color, 1, 6 * unit, 0, BLEND_LIGHTEN};
        canvas_line(ui->canvas, polar(post, way, 12 * unit), polar(post, way, -16 * unit), bright);
        bright.width = 2 * unit;
        canvas_line(ui->canvas, polar(post, way, -16 * unit),
                    polar(polar(post, way, -0.7f * GATE_APPROACH * unit),
                          sa_bearing(gate.from, gate.to), (end ? 14.0f : -14.0f) * unit),
                    bright);
    }
    for (int i = 0; i < GATE_CHEVRONS; i++) {
        float along = fmodf(time / 70 + (float)i / GATE_CHEVRONS, 1);
        sa_vec2 tip = polar(segment_at(gate, 0.5f), way, -GATE_APPROACH * unit * (1 - along));
        diagram_chevron(
            ui, tip, way, 122, 20 * unit,
            (Pen){pen.color, pen.alpha * sa_sin(180 * along), 2.6f * unit, 0, BLEND_LIGHTEN});
    }
}

/* A ship that has a different number of gates has them in other places, and in its own colour. */
static void draw_odd_gates(const Ui *ui, Camera camera, const World *world, float time)
{
    FOR_EACH_PLAYER (player, world) {
        const Choice *choice = &player->choice;
        for (int i = 0; choice->count != shown_chooser(world)->choice.count && i < choice->count;
             i++)
            draw_gate(ui, gate_on_screen(camera, choice->gates[i]), way_through(camera, world),
                      (Pen){livery_color(ui->theme, player->body),
                            choice_is_ready(player) ? 1 : 0.25f, 3 * ui->unit, ui_glow(ui, 12),
                            BLEND_LIGHTEN},
                      time);
    }
}

void gates_draw(const Ui *ui, Camera camera, const World *world)
{
    const Choice *choice = &shown_chooser(world)->choice;
    float opening = gates_opening(world, ui->blend);
    float time = (float)choice->age + ui->blend;
    if (opening == 0)
        return;
    draw_odd_gates(ui, camera, world, time);
    for (int i = 0; i < choice->count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[choice->upgrades[i]];
        Segment gate = gate_on_screen(camera, choice->gates[i]);
        Pen pen = {gate_color(ui->theme, world, i),
                   choice_is_ready(shown_chooser(world)) ? 1 : 0.25f, 3 * ui->unit, ui_glow(ui, 12),
                   BLEND_LIGHTEN};
        draw_gate(ui, gate, way_through(camera, world), pen, time);
        Box card = gates_card(ui, camera, world, i);
        ui_panel(ui, card, rgb_mix(ui->theme->outside, pen.color, 0.6f), opening);
        if (world->state.player_count > 1)
            continue;
        bool has_notes = gates_notes(ui, camera, world, i).width > 0;
        const Box picture = picture_box(ui, camera, world, i);
        const float width = icon_width(ui, camera);
        float x = has_notes ? picture.x + width / 2 + 4 * ui->unit : box_centre(picture).x;
        upgrade_icon_draw(ui, upgrade, sa_vec(x, box_centre(picture).y + 2 * ui->unit),
                          0.82f * width * opening);
    }
}
