#include "screens/devices.h"

void devices_follow(Devices *devices, SDL_Event *event)
{
    pads_event(&devices->pads, event);
    seats_follow(&devices->seats, &devices->pads, event);
    controls_follow(&devices->controls, event);
    if (stroke_of(event).down || event->type == SDL_MOUSEBUTTONDOWN)
        devices->last_used = stroke_of(event).device;
}

SeatDevices devices_for_seats(const Devices *devices)
{
    return (SeatDevices){devices->key_sets, &devices->settings->bindings, &devices->controls,
                         &devices->pads};
}

int devices_seat(const Devices *devices, const SDL_Event *event)
{
    return devices->is_seated ? seats_find(&devices->seats, devices_for_seats(devices), event)
                              : NO_SEAT;
}

Bindings devices_bindings(const Devices *devices)
{
    Bindings bindings = devices->settings->bindings;
    const Seats *seats = &devices->seats;
    for (int i = 0; devices->is_seated && i < seats->count; i++)
        for (int command = 0;
             command < FLYING_COMMANDS && seat_has_keys(&seats->list[i], &devices->pads); command++)
            bindings_unbind(&bindings, DEVICE_KEYBOARD,
                            devices->key_sets[seats->list[i].key_set].codes[command]);
    return bindings;
}

void devices_forget_taps(Devices *devices)
{
    devices->controls.tapped.held = 0;
    seats_forget_taps(&devices->seats);
}

Command devices_command(const Devices *devices, const SDL_Event *event)
{
    const Bindings bindings = devices_bindings(devices);
    return bindings_pressed(&bindings, event);
}

Nav devices_nav(const Devices *devices, const SDL_Event *event)
{
    const Bindings bindings = devices_bindings(devices);
    return controls_nav(&bindings, event);
}

float devices_sensitivity(const Devices *devices)
{
    return (float)devices->settings->values[SETTING_STICK] / 100;
}

sa_vec2 devices_stick(const Devices *devices)
{
    if (devices->touch.in_use)
        return touch_stick(&devices->touch);
    return pads_stick(&devices->pads, devices_sensitivity(devices));
}

KeyName devices_key_name(const Devices *devices, Command command)
{
    Device device = devices->last_used;
    int code = devices->settings->bindings.codes[device][command][0];
    /* Esc and Start always pause, so they are named unless the player has chosen another key. */
    if (command == COMMAND_PAUSE && code == bindings_default().codes[device][command][0])
        code = device == DEVICE_PAD ? BUTTON(START) : SDL_SCANCODE_ESCAPE;
    return binding_name(device, code);
}

void devices_add_button(const Devices *devices, Hints *hints, Command command, const char *label)
{
    const int key = devices->settings->bindings.codes[DEVICE_KEYBOARD][command][0];
    if (key != UNBOUND)
        hints_add_button(hints, key, label);
}

bool stroke_is(Stroke stroke, SDL_Scancode key, int button)
{
    return !stroke.repeat && stroke.code == (stroke.device == DEVICE_PAD ? button : (int)key);
}

Nav nav_of_fixed_keys(const SDL_Event *event)
{
    return controls_nav(&(Bindings){0}, event);
}

bool is_left_click(const SDL_Event *event)
{
    return event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
}

int box_at(const Box *boxes, int count, sa_vec2 at)
{
    for (int i = 0; i < count; i++)
        if (box_holds(boxes[i], at))
            return i;
    return -1;
}
