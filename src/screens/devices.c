#include "screens/devices.h"

void devices_follow(Devices *devices, SDL_Event *event)
{
    pads_event(&devices->pads, event);
    controls_follow(&devices->controls, event);
    if (stroke_of(event).down || event->type == SDL_MOUSEBUTTONDOWN)
        devices->last_used = stroke_of(event).device;
}

Command devices_command(const Devices *devices, const SDL_Event *event)
{
    return bindings_pressed(&devices->settings->bindings, event);
}

Nav devices_nav(const Devices *devices, const SDL_Event *event)
{
    return controls_nav(&devices->settings->bindings, event);
}

sa_vec2 devices_stick(const Devices *devices)
{
    if (devices->touch.in_use)
        return touch_stick(&devices->touch);
    return pads_stick(&devices->pads, (float)devices->settings->values[SETTING_STICK] / 100);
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

bool stroke_is(Stroke stroke, SDL_Scancode key, int button)
{
    return !stroke.repeat && stroke.code == (stroke.device == DEVICE_PAD ? button : (int)key);
}
