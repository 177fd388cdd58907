#include "screens/seat_keys.h"

#include "base/strings.h"

/* In UI units: the most room that one cap takes, the gap between two, and a cap's height. */
static const float CAP_STEP = 58, CAP_GAP = 6, CAP_HEIGHT = 30;

const char *flying_word(Command command)
{
    static const char *const WORDS[FLYING_COMMANDS] = {"left", "right", "go", "brake", "fire"};
    return WORDS[command];
}

KeyName key_set_name(const KeySet *keys)
{
    KeyName name = {""};
    str_append(name.text, sizeof name.text, "%s or %s", key_name(keys->codes[COMMAND_LEFT]).text,
               key_name(keys->codes[COMMAND_RIGHT]).text);
    return name;
}

static void draw_cap(const Ui *ui, Box place, KeyName name, Rgb color, bool is_held)
{
    const float gap = CAP_GAP * ui->unit;
    const Box cap = {place.x + gap / 2, place.y, place.width - gap, CAP_HEIGHT * ui->unit};
    canvas_fill(ui->canvas, cap, color, is_held ? 1 : 0.12f);
    canvas_frame(ui->canvas, cap, ui_pen(ui, color, 1.2f));
    const Style style = {18, is_held ? ui->theme->outside : ui->theme->text, ALIGN_CENTRE,
                         .room = cap.width - gap};
    ui_text(ui, box_centre(cap), ui_fit(ui, style, name.text), name.text);
}

/* Returns the commands to light. A stick that is pushed to one side counts as turning that way. */
static unsigned lit_commands(const Devices *devices, const PersonSeat *seat)
{
    const Pad *pad = seat_pad(seat, &devices->pads);
    unsigned held = seat_held(seat, devices_for_seats(devices));
    if (pad)
        held |= (unsigned)pad->down[BUTTON_STICK_LEFT] << COMMAND_LEFT |
                (unsigned)pad->down[BUTTON_STICK_RIGHT] << COMMAND_RIGHT;
    return held;
}

int seat_commands(const KeySet *keys, const Kind *ship, Command commands[FLYING_COMMANDS])
{
    /* A ship that does not fly by turning and thrusting may need all four directions. */
    const bool rotates = ship->control == CONTROL_ROTATE;
    int count = 0;
    commands[count++] = COMMAND_LEFT;
    commands[count++] = COMMAND_RIGHT;
    if (!rotates || ship->brake < 1)
        commands[count++] = COMMAND_DOWN;
    if (!rotates || (keys->is_manual && ship->idle < 1))
        commands[count++] = COMMAND_THRUST;
    if (keys->is_manual)
        commands[count++] = COMMAND_FIRE;
    return count;
}

void seat_keys_draw(const Ui *ui, Box box, const Devices *devices, int seat, const Kind *ship,
                    Rgb color)
{
    Command commands[FLYING_COMMANDS];
    const PersonSeat *person = &devices->seats.list[seat];
    const KeySet *keys = &devices->key_sets[person->key_set];
    const Device device = seat_pad(person, &devices->pads) ? DEVICE_PAD : DEVICE_KEYBOARD;
    const unsigned lit = lit_commands(devices, person);
    const int count = seat_commands(keys, ship, commands);
    const float step = fminf(CAP_STEP * ui->unit, box.width / (float)count);
    Box place = {box_centre(box).x - step * (float)count / 2, box.y, step, box.height};
    for (const Command *command = commands; command < commands + count; command++) {
        const int code = device == DEVICE_PAD
                             ? devices->settings->bindings.codes[DEVICE_PAD][*command][0]
                             : keys->codes[*command];
        const Style style = {TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE,
                             .room = step - CAP_GAP * ui->unit};
        draw_cap(ui, place, binding_name(device, code), color, lit >> *command & 1);
        ui_text(ui, sa_vec(box_centre(place).x, box.y + (CAP_HEIGHT + 11) * ui->unit),
                ui_fit(ui, style, flying_word(*command)), flying_word(*command));
        place.x += step;
    }
}
