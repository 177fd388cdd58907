#include "input/pads.h"

#include <assert.h>

/* A stick that is pushed less than this share of the way counts as centred. */
static const float DEAD_ZONE = 0.25f;

/* An axis counts as pressed above PUSHED, and as released below RELEASED. The gap between them
 * stops a trembling axis from giving many presses. */
static const float PUSHED = 0.55f, RELEASED = 0.35f;

static Pad *pad_with_id(Pads *pads, SDL_JoystickID id)
{
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++)
        if (pad->controller &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad->controller)) == id)
            return pad;
    return NULL;
}

/* Opens a new gamepad. SDL announces it by its device index, but later events use its id. */
static void add(Pads *pads, int device_index)
{
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++)
        if (!pad->controller && !pad_with_id(pads, SDL_JoystickGetDeviceInstanceID(device_index)))
            *pad = (Pad){SDL_GameControllerOpen(device_index)};
}

static void drop(Pad *pad)
{
    if (pad && pad->controller) {
        SDL_GameControllerClose(pad->controller);
        pad->controller = NULL;
    }
}

/* Rewrites an axis event as a button event, if the axis has crossed a threshold. SOURCES is in the
 * order of the codes from BUTTON_LEFT_TRIGGER on. */
static void axis_to_button(Pad *pad, SDL_Event *event)
{
    static const struct {
        int axis;
        float sign;
    } SOURCES[] = {{SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1}, {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
                   {SDL_CONTROLLER_AXIS_LEFTX, -1},      {SDL_CONTROLLER_AXIS_LEFTX, 1},
                   {SDL_CONTROLLER_AXIS_LEFTY, -1},      {SDL_CONTROLLER_AXIS_LEFTY, 1}};
    const SDL_ControllerAxisEvent moved = event->caxis;
    if (!pad)
        return;
    for (unsigned i = 0; i < SDL_arraysize(SOURCES); i++) {
        float push = SOURCES[i].sign * (float)moved.value / SDL_JOYSTICK_AXIS_MAX;
        bool was = pad->pushed >> i & 1;
        if (SOURCES[i].axis != moved.axis || (push > (was ? RELEASED : PUSHED)) == was)
            continue;
        pad->pushed ^= 1u << i;
        if (event->type != SDL_CONTROLLERBUTTONDOWN)
            event->cbutton = (SDL_ControllerButtonEvent){
                .type = was ? SDL_CONTROLLERBUTTONUP : SDL_CONTROLLERBUTTONDOWN,
                .which = moved.which,
                .button = (Uint8)(BUTTON_LEFT_TRIGGER - 1 + i)};
    }
}

void pads_event(Pads *pads, SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        add(pads, event->cdevice.which);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        drop(pad_with_id(pads, event->cdevice.which));
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        axis_to_button(pad_with_id(pads, event->caxis.which), event);
}

void pads_close(Pads *pads)
{
    for (int i = 0; i < MAX_PADS; i++)
        drop(&pads->list[i]);
}

static float tilt(const Pad *pad, SDL_GameControllerAxis axis)
{
    return fmaxf(-1,
                 (float)SDL_GameControllerGetAxis(pad->controller, axis) / SDL_JOYSTICK_AXIS_MAX);
}

/* Applies the sensitivity to the distance that a stick is pushed, and keeps its direction. */
static sa_vec2 respond(sa_vec2 stick, float sensitivity)
{
    float push = sa_length(stick);
    if (push == 0 || sensitivity == 1)
        return stick;
    float response = sensitivity > 1 ? push * sensitivity : powf(push, 1 / sensitivity);
    return sa_scale(stick, fminf(1, response) / push);
}

sa_vec2 pads_stick(const Pads *pads, float sensitivity)
{
    assert(sensitivity > DEAD_ZONE);
    sa_vec2 furthest = sa_vec(0, 0);
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        sa_vec2 stick = pad->controller ? sa_vec(tilt(pad, SDL_CONTROLLER_AXIS_LEFTX),
                                                 tilt(pad, SDL_CONTROLLER_AXIS_LEFTY))
                                        : furthest;
        if (sa_length(stick) > fmaxf(DEAD_ZONE / sensitivity, sa_length(furthest)))
            furthest = stick;
    }
    return respond(furthest, sensitivity);
}

void pads_rumble(const Pads *pads, float strength)
{
    assert(strength >= 0 && strength <= 1);
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++)
        if (pad->controller)
            SDL_GameControllerRumble(pad->controller, (Uint16)(strength * 0xffff),
                                     (Uint16)(strength * 0x8000), (Uint32)(300 * strength));
}
