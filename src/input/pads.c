#include "input/pads.h"

#include <assert.h>

/* A stick that is pushed less than this share of the way counts as centred. */
static const float DEAD_ZONE = 0.25f;

/* An axis counts as pressed above PUSHED, and as released below RELEASED. The gap between them
 * stops a trembling axis from giving many presses. */
static const float PUSHED = 0.55f, RELEASED = 0.35f;

SDL_JoystickID pad_id(const Pad *pad)
{
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad->controller));
}

const Pad *pads_find(const Pads *pads, SDL_JoystickID id)
{
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++)
        if (pad->controller && pad_id(pad) == id)
            return pad;
    return NULL;
}

static Pad *pad_with_id(Pads *pads, SDL_JoystickID id)
{
    const Pad *pad = pads_find(pads, id);
    return pad ? &pads->list[pad - pads->list] : NULL;
}

static uint32_t hash_of_text(const char *text)
{
    return text ? SDL_crc32(0, text, SDL_strlen(text)) : 0;
}

/* Returns the system's name for the place where a gamepad is plugged in, or NULL. */
static const char *socket_of(const Pad *pad)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    return SDL_GameControllerPath(pad->controller);
#else
    (void)pad;
    return NULL;
#endif
}

PadIdentity pad_identity(const Pad *pad)
{
    const SDL_JoystickGUID model =
        SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad->controller));
    return (PadIdentity){SDL_crc32(0, model.data, sizeof model.data),
                         hash_of_text(SDL_GameControllerGetSerial(pad->controller)),
                         hash_of_text(socket_of(pad))};
}

int pad_likeness(PadIdentity a, PadIdentity b)
{
    return 4 * (a.model == b.model) + 2 * (a.serial == b.serial) + (a.socket == b.socket);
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
    const Stroke stroke = stroke_of(event);
    Pad *pad = stroke.device == DEVICE_PAD ? pad_with_id(pads, event->cbutton.which) : NULL;
    if (pad && stroke.code <= BUTTON_STICK_DOWN)
        pad->down[stroke.code] = stroke.down;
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

sa_vec2 pad_stick(const Pad *pad, float sensitivity)
{
    assert(sensitivity > DEAD_ZONE);
    sa_vec2 stick =
        sa_vec(tilt(pad, SDL_CONTROLLER_AXIS_LEFTX), tilt(pad, SDL_CONTROLLER_AXIS_LEFTY));
    return sa_length(stick) > DEAD_ZONE / sensitivity ? respond(stick, sensitivity) : sa_vec(0, 0);
}

sa_vec2 pads_stick(const Pads *pads, float sensitivity)
{
    sa_vec2 furthest = sa_vec(0, 0);
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        sa_vec2 stick = pad->controller ? pad_stick(pad, sensitivity) : furthest;
        if (sa_length(stick) > sa_length(furthest))
            furthest = stick;
    }
    return furthest;
}

void pad_rumble(const Pad *pad, float strength)
{
    assert(strength >= 0 && strength <= 1);
    SDL_GameControllerRumble(pad->controller, (Uint16)(strength * 0xffff),
                             (Uint16)(strength * 0x8000), (Uint32)(300 * strength));
}

void pads_rumble(const Pads *pads, float strength)
{
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++)
        if (pad->controller)
            pad_rumble(pad, strength);
}
