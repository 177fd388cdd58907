#include "screens/touch.h"

#include "base/strings.h"
#include "platform/host.h"
#include "ui/menu.h"

/* In UI units: how far the on-screen stick can be pushed, the radii of the corner and brake
 * buttons, the brake's height above the bottom, and how far a finger may move in a tap. */
static const float STICK_REACH = 56, BUTTON_RADIUS = 30, BRAKE_RADIUS = 44, BRAKE_HEIGHT = 300,
                   TAP_SLACK = 14;

/* A stick that is pushed less than DEAD_ZONE counts as centred, and one that is pushed beyond
 * THRUSTS_FROM can also thrust. Both are shares of STICK_REACH. */
static const float DEAD_ZONE = 0.15f, THRUSTS_FROM = 0.45f;

static sa_vec2 corner_button(const TouchControls *touch)
{
    return sa_vec(1.3f * BUTTON_RADIUS * touch->unit, 2.6f * BUTTON_RADIUS * touch->unit);
}

static sa_vec2 skip_button(const TouchControls *touch)
{
    return sa_vec(touch->screen.width - corner_button(touch).x, corner_button(touch).y);
}

static sa_vec2 brake_button(const TouchControls *touch)
{
    return sa_vec(touch->screen.width - 1.4f * BRAKE_RADIUS * touch->unit,
                  touch->screen.height - BRAKE_HEIGHT * touch->unit);
}

static SDL_Scancode key_for(const TouchLayout *layout, Command command)
{
    return (SDL_Scancode)layout->bindings->codes[DEVICE_KEYBOARD][command][0];
}

static SDL_Scancode key_named(const char *name)
{
    for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_RGUI; key++)
        if (str_same(key_name((SDL_Scancode)key).text, str_same(name, "Comma") ? "," : name))
            return (SDL_Scancode)key;
    return SDL_SCANCODE_UNKNOWN;
}

static SDL_Scancode key_at(const TouchControls *touch, const TouchLayout *layout, sa_vec2 at)
{
    if (layout->corner_label &&
        sa_distance(at, corner_button(touch)) < 1.3f * BUTTON_RADIUS * touch->unit)
        return SDL_SCANCODE_ESCAPE;
    if (layout->can_skip && sa_distance(at, skip_button(touch)) < BUTTON_RADIUS * touch->unit)
        return key_for(layout, COMMAND_SKIP);
    for (int i = 0; layout->hints_work && i < touch->caps.count; i++)
        if (box_holds(touch->caps.list[i].box, at))
            return key_named(touch->caps.list[i].name);
    if (!layout->is_flying || 2 * at.x < touch->screen.width)
        return SDL_SCANCODE_UNKNOWN;
    bool brakes = layout->has_brake &&
                  sa_distance(at, brake_button(touch)) < 1.3f * BRAKE_RADIUS * touch->unit;
    return key_for(layout, brakes ? COMMAND_DOWN : COMMAND_FIRE);
}

static void add(TouchEvents *events, SDL_Event event)
{
    if (events->count < MAX_TOUCH_EVENTS)
        events->list[events->count++] = event;
}

static void hold_key(TouchEvents *events, Finger *finger, SDL_Scancode key)
{
    if (key == finger->key)
        return;
    if (finger->key)
        add(events,
            (SDL_Event){.key = {.type = SDL_KEYUP,
                                .keysym = {finger->key, SDL_GetKeyFromScancode(finger->key)}}});
    if (key)
        add(events, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                        .keysym = {key, SDL_GetKeyFromScancode(key)}}});
    finger->key = key;
}

static void add_button(TouchEvents *events, Uint32 type, sa_vec2 at)
{
    add(events,
        (SDL_Event){
            .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
}

static void land(TouchEvents *events, Finger *finger, const TouchControls *touch,
                 const TouchLayout *layout)
{
    SDL_Scancode key = key_at(touch, layout, finger->at);
    if (!layout->acts_at_once || key == SDL_SCANCODE_ESCAPE) {
        finger->use = FINGER_TAP;
        finger->tap_key = key;
    } else if (key) {
        finger->use = FINGER_KEY;
        hold_key(events, finger, key);
    } else if (layout->is_flying) {
        finger->use = FINGER_STICK;
    } else {
        finger->use = FINGER_MOUSE;
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->at);
    }
}

/* Turns a finger that has moved too far for a tap into a drag. A thumb that slips on the corner
 * button still presses it. */
static void begin_drag(TouchEvents *events, Finger *finger, const TouchLayout *layout)
{
    if (finger->tap_key == SDL_SCANCODE_ESCAPE)
        return;
    finger->use = layout->finger_is_mouse ? FINGER_MOUSE : FINGER_SCROLL;
    if (finger->use == FINGER_MOUSE)
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->from);
}

/* Updates the touch stick, and holds thrust if it is pushed far. A thumb that passes the stick's
 * reach drags its centre along, so the way back is never longer than that reach.  */
static void push_stick(TouchEvents *events, Finger *finger, const TouchControls *touch,
                       const TouchLayout *layout)
{
    float reach = STICK_REACH * touch->unit;
    float pushed = sa_distance(finger->from, finger->at);
    finger->from = sa_move_toward(finger->from, finger->at, fmaxf(0, pushed - reach));

    hold_key(events, finger,
             layout->stick_thrusts && pushed > THRUSTS_FROM * reach
                 ? key_for(layout, COMMAND_THRUST)
                 : SDL_SCANCODE_UNKNOWN);
}

static void move(TouchEvents *events, Finger *finger, const TouchControls *touch,
                 const TouchLayout *layout)
{
    float unit = touch->unit;
    float rows = truncf((finger->at.y - finger->from.y) / (MENU_ROW * unit));
    if (finger->use == FINGER_TAP && sa_distance(finger->from, finger->at) > TAP_SLACK * unit)
        begin_drag(events, finger, layout);
    if (finger->use == FINGER_STICK) {
        push_stick(events, finger, touch, layout);
    } else if (finger->use == FINGER_MOUSE) {
        add(events, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                           .x = (int)finger->at.x,
                                           .y = (int)finger->at.y}});
    } else if (finger->use == FINGER_SCROLL) {
        for (int row = 0; row < (int)fabsf(rows); row++)
            add(events, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = rows > 0 ? 1 : -1}});
        finger->from.y += rows * MENU_ROW * unit;
    }
}

/* Releases whatever a finger is holding. */
static void lift(TouchEvents *events, Finger *finger)
{
    hold_key(events, finger, SDL_SCANCODE_UNKNOWN);
    if (finger->use == FINGER_MOUSE)
        add_button(events, SDL_MOUSEBUTTONUP, finger->at);
    finger->use = FINGER_UP;
}

/* Presses what a tap landed on. `lift` then releases it. */
static void finish_tap(TouchEvents *events, Finger *finger)
{
    if (finger->tap_key) {
        hold_key(events, finger, finger->tap_key);
    } else {
        finger->use = FINGER_MOUSE;
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->from);
    }
}

static Finger *finger_of(TouchControls *touch, const SDL_TouchFingerEvent *event)
{
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++)
        if (event->type == SDL_FINGERDOWN
                ? finger->use == FINGER_UP
                : finger->use != FINGER_UP && finger->id == event->fingerId)
            return finger;
    return NULL;
}

TouchEvents touch_translate(TouchControls *touch, const TouchLayout *layout,
                            const SDL_TouchFingerEvent *event)
{
    TouchEvents events = {0};

    Finger *finger = finger_of(touch, event);
    if (!finger || touch->unit == 0)
        return events;
    if (event->pressure == PRESSURE_OF_CANCELLED_TOUCH) {
        lift(&events, finger);
        return events;
    }
    finger->at = sa_vec(event->x * touch->screen.width, event->y * touch->screen.height);
    if (event->type == SDL_FINGERDOWN) {
        *finger = (Finger){.id = event->fingerId, .from = finger->at, .at = finger->at};
        land(&events, finger, touch, layout);
    } else if (event->type == SDL_FINGERMOTION) {
        move(&events, finger, touch, layout);
    } else {
        if (finger->use == FINGER_TAP)
            finish_tap(&events, finger);
        lift(&events, finger);
    }
    return events;
}

static const Finger *stick_finger(const TouchControls *touch)
{
    for (const Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++)
        if (finger->use == FINGER_STICK)
            return finger;
    return NULL;
}

sa_vec2 touch_stick(const TouchControls *touch)
{
    const Finger *finger = stick_finger(touch);
    sa_vec2 push = finger ? sa_sub(finger->at, finger->from) : sa_vec(0, 0);
    if (sa_length(push) <= DEAD_ZONE * STICK_REACH * touch->unit)
        return sa_vec(0, 0);
    return sa_direction(roundf(sa_heading(push))); /* whole degrees keep a replay short */
}

static void draw_button(const Ui *ui, sa_vec2 at, float radius, const char *label)
{
    canvas_disc(ui->canvas, at, radius * ui->unit, (Pen){ui->theme->outside, 0.25f});
    canvas_ring(ui->canvas, at, radius * ui->unit, (Pen){ui->theme->text, 0.3f, 1.5f * ui->unit});
    ui_text(ui, at, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, 0.4f}, label);
}

void touch_draw(TouchControls *touch, const TouchLayout *layout, const Ui *ui)
{
    const Finger *stick = stick_finger(touch);
    sa_vec2 zoom = sa_vec(ui->screen.width / fmaxf(1, touch->screen.width),
                          ui->screen.height / fmaxf(1, touch->screen.height));
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        finger->from = sa_vec(finger->from.x * zoom.x, finger->from.y * zoom.y);
        finger->at = sa_vec(finger->at.x * zoom.x, finger->at.y * zoom.y);
    }
    touch->screen = ui->screen;
    touch->unit = ui->unit;
    if (!touch->in_use)
        return;
    if (layout->corner_label)
        draw_button(ui, corner_button(touch), BUTTON_RADIUS, layout->corner_label);
    if (layout->can_skip)
        draw_button(ui, skip_button(touch), BUTTON_RADIUS, "skip");
    if (!layout->is_flying)
        return;
    float side = 1.4f * STICK_REACH * ui->unit;
    draw_button(ui, stick ? stick->from : sa_vec(side, ui->screen.height - 1.5f * side),
                STICK_REACH, stick ? "" : "fly");
    if (stick)
        canvas_disc(ui->canvas, stick->at, 0.4f * STICK_REACH * ui->unit,
                    (Pen){ui->theme->text, 0.3f});
    if (layout->shows_fire)
        draw_button(ui, sa_vec(ui->screen.width - side, ui->screen.height - 1.5f * side),
                    STICK_REACH, "fire");
    if (layout->has_brake)
        draw_button(ui, brake_button(touch), BRAKE_RADIUS, "brake");
}
