#include "screens/touch.h"

#include "platform/host.h"
#include "ui/hints.h"
#include "ui/scroll.h"

/* In UI units: how far the on-screen stick can be pushed, the radius of the brake's button, the gap
 * round the controls, and how far a finger may move in a tap. */
static const float STICK_REACH = 52, BRAKE_RADIUS = 38, GAP = 14, TAP_SLACK = 14;

/* A finger that rests for this long before it lifts does not flick what it was scrolling. */
static const Uint32 MILLISECONDS_OF_REST = 80;

/* A thumb has stopped playing when it has been lifted for THUMB_REST_SECONDS, or taps more than
 * THUMB_DRIFT UI units from its last place. */
static const float THUMB_REST_SECONDS = 0.8f, THUMB_DRIFT = 90;

/* A stick that is pushed less than DEAD_ZONE counts as centred, and one that is pushed beyond
 * THRUSTS_FROM can also thrust. Both are shares of STICK_REACH. */
static const float DEAD_ZONE = 0.15f, THRUSTS_FROM = 0.45f;

/* Returns the middle of the stick if `side` is -1, or of the button that fires if it is 1. */
static sa_vec2 thumb_place(const TouchControls *touch, const TouchLayout *layout, float side)
{
    const Box box = layout->thumbs;
    const float inset = (STICK_REACH + GAP) * touch->unit;
    side *= layout->is_mirrored ? -1 : 1;
    return sa_vec(box_centre(box).x + side * (box.width / 2 - inset), box.y + box.height - inset);
}

/* The brake is above the button that fires or, where there is no room, beside it. */
static sa_vec2 brake_button(const TouchControls *touch, const TouchLayout *layout)
{
    const float apart = (STICK_REACH + GAP + BRAKE_RADIUS) * touch->unit;
    const float heading = layout->thumbs.height > 2 * apart ? 8 : 262;
    return polar(thumb_place(touch, layout, 1), layout->is_mirrored ? -heading : heading, apart);
}

static SDL_Scancode key_for(const TouchLayout *layout, Command command)
{
    return (SDL_Scancode)layout->bindings->codes[DEVICE_KEYBOARD][command][0];
}

static SDL_Scancode button_at(const TouchControls *touch, sa_vec2 at)
{
    for (int i = 0; i < touch->buttons.count; i++)
        if (box_holds(touch->buttons.list[i].box, at))
            return (SDL_Scancode)touch->buttons.list[i].key;
    return SDL_SCANCODE_UNKNOWN;
}

static SDL_Scancode thumb_key_at(const TouchControls *touch, const TouchLayout *layout, sa_vec2 at)
{
    if (layout->has_brake &&
        sa_distance(at, brake_button(touch, layout)) < (BRAKE_RADIUS + GAP) * touch->unit)
        return key_for(layout, COMMAND_DOWN);
    const bool is_left = at.x < box_centre(layout->thumbs).x;
    return is_left == layout->is_mirrored ? key_for(layout, COMMAND_FIRE) : SDL_SCANCODE_UNKNOWN;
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

static bool is_playing(const Finger *finger, const TouchLayout *layout)
{
    return finger->use == FINGER_KEY || finger->use == FINGER_STICK ||
           (finger->use == FINGER_MOUSE && layout->acts_at_once);
}

static void leave_trace(TouchControls *touch, sa_vec2 at)
{
    touch->traces[at.x > box_centre(touch->screen).x] = (ThumbTrace){at, THUMB_REST_SECONDS};
}

static bool is_stray(const TouchControls *touch, const TouchLayout *layout, sa_vec2 at)
{
    if (layout->acts_at_once)
        return false;
    for (int i = 0; i < COUNT_OF(touch->traces); i++)
        if (touch->traces[i].seconds_left > 0 &&
            sa_distance(at, touch->traces[i].at) < THUMB_DRIFT * touch->unit)
            return true;
    return false;
}

void touch_idle(TouchControls *touch, float seconds)
{
    for (int i = 0; i < COUNT_OF(touch->traces); i++)
        touch->traces[i].seconds_left = fmaxf(0, touch->traces[i].seconds_left - seconds);
}

static void land(TouchEvents *events, Finger *finger, TouchControls *touch,
                 const TouchLayout *layout)
{
    const SDL_Scancode button = button_at(touch, finger->at);
    const bool is_in_scroll = box_holds(layout->scroll->view, finger->at);
    if (is_stray(touch, layout, finger->at)) { /* It taps nothing, but it may still scroll. */
        leave_trace(touch, finger->at);
        finger->use = FINGER_SCROLL;
    } else if (layout->scroll->speed != 0 && is_in_scroll) {
        /* The finger stops a list that is still gliding, and taps nothing. */
        layout->scroll->speed = 0;
        finger->use = FINGER_SCROLL;
    } else if (!layout->acts_at_once || button || is_in_scroll) {
        finger->use = FINGER_TAP;
        finger->tap_key = button;
    } else if (layout->is_flying && thumb_key_at(touch, layout, finger->at)) {
        finger->use = FINGER_KEY;
        hold_key(events, finger, thumb_key_at(touch, layout, finger->at));
    } else if (layout->is_flying) {
        finger->use = FINGER_STICK;
    } else {
        finger->use = FINGER_MOUSE;
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->at);
    }
}

/* Turns a finger that has moved too far for a tap into a drag. A thumb that slips on a button still
 * presses it. */
static void begin_drag(TouchEvents *events, Finger *finger, const TouchLayout *layout)
{
    const bool is_in_scroll = box_holds(layout->scroll->view, finger->from);
    if (finger->tap_key && !is_in_scroll)
        return;
    finger->use = layout->finger_is_mouse && !is_in_scroll ? FINGER_MOUSE : FINGER_SCROLL;
    if (finger->use == FINGER_MOUSE)
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->from);
}

/* A thumb that passes the stick's reach drags its centre along, so the way back is never longer
 * than that reach. */
static void keep_in_reach(Finger *finger, float unit)
{
    const float pushed = sa_distance(finger->from, finger->at);
    finger->from = sa_move_toward(finger->from, finger->at, fmaxf(0, pushed - STICK_REACH * unit));
}

/* Updates the touch stick, and holds thrust if it is pushed far. */
static void push_stick(TouchEvents *events, Finger *finger, const TouchControls *touch,
                       const TouchLayout *layout)
{
    float reach = STICK_REACH * touch->unit;
    float pushed = sa_distance(finger->from, finger->at);
    keep_in_reach(finger, touch->unit);
    hold_key(events, finger,
             layout->stick_thrusts && pushed > THRUSTS_FROM * reach
                 ? key_for(layout, COMMAND_THRUST)
                 : SDL_SCANCODE_UNKNOWN);
}

static void scroll_with(Finger *finger, Scroll *scroll, Uint32 now)
{
    const float pixels = finger->from.y - finger->at.y;
    const float seconds = fmaxf(0.008f, (float)(now - finger->moved_at) / 1000);
    scroll_by(scroll, pixels);
    finger->speed = (finger->speed + pixels / seconds) / 2;
    finger->from = finger->at;
    finger->moved_at = now;
}

static void move(TouchEvents *events, Finger *finger, const TouchControls *touch,
                 const TouchLayout *layout, Uint32 now)
{
    if (finger->use == FINGER_TAP &&
        sa_distance(finger->from, finger->at) > TAP_SLACK * touch->unit)
        begin_drag(events, finger, layout);
    if (finger->use == FINGER_STICK)
        push_stick(events, finger, touch, layout);
    else if (finger->use == FINGER_MOUSE)
        add(events, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                           .x = (int)finger->at.x,
                                           .y = (int)finger->at.y}});
    else if (finger->use == FINGER_SCROLL)
        scroll_with(finger, layout->scroll, now);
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
    if (is_playing(finger, layout))
        leave_trace(touch, finger->at);
    /* A thumb that came down too early, before the flight went on, lands again when it moves. */
    const bool was_early = event->type == SDL_FINGERMOTION && layout->is_flying &&
                           (finger->use == FINGER_MOUSE ||
                            (finger->use == FINGER_SCROLL && layout->scroll->view.height == 0));
    if (was_early)
        lift(&events, finger);
    if (event->type == SDL_FINGERDOWN || was_early) {
        *finger = (Finger){.id = event->fingerId,
                           .from = finger->at,
                           .at = finger->at,
                           .moved_at = event->timestamp};
        land(&events, finger, touch, layout);
    } else if (event->type == SDL_FINGERMOTION) {
        move(&events, finger, touch, layout, event->timestamp);
    } else {
        if (finger->use == FINGER_TAP)
            finish_tap(&events, finger);
        if (finger->use == FINGER_SCROLL &&
            event->timestamp - finger->moved_at < MILLISECONDS_OF_REST)
            layout->scroll->speed = finger->speed;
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

/* The layout does not change to that for touch while a tap is under way, or the tap would land on
 * something else. */
Ui touch_begin_frame(TouchControls *touch, const Ui *ui)
{
    const sa_vec2 zoom = sa_vec(ui->screen.width / fmaxf(1, touch->screen.width),
                                ui->screen.height / fmaxf(1, touch->screen.height));
    bool is_tapping = false;
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        finger->from = sa_vec(finger->from.x * zoom.x, finger->from.y * zoom.y);
        finger->at = sa_vec(finger->at.x * zoom.x, finger->at.y * zoom.y);
        if (finger->use == FINGER_STICK)
            keep_in_reach(finger, touch->unit);
        is_tapping |= finger->use == FINGER_TAP;
    }
    touch->in_use |= !touch->has_begun && ui->display.is_touched;
    touch->has_begun = true;
    touch->is_shown = is_tapping ? touch->is_shown : touch->in_use;
    Ui adapted = ui_adapted(ui, touch->is_shown);
    adapted.buttons = &touch->buttons;
    touch->screen = ui->screen;
    touch->unit = adapted.unit;
    return adapted;
}

static void draw_control(const Ui *ui, sa_vec2 at, float radius, const char *label)
{
    canvas_disc(ui->canvas, at, radius * ui->unit, (Pen){ui->theme->outside, 0.25f});
    canvas_ring(ui->canvas, at, radius * ui->unit, (Pen){ui->theme->text, 0.3f, 1.5f * ui->unit});
    ui_text(ui, at, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, 0.3f}, label);
}

void touch_draw(const TouchControls *touch, const TouchLayout *layout, const Ui *ui)
{
    const Finger *stick = stick_finger(touch);
    const float side = ui_tap_size(ui, 0) * ui->unit;
    if (!ui->touch)
        return;
    if (layout->has_menu_button)
        hints_draw_button(ui, (Box){0, 0, side, side}, SDL_SCANCODE_ESCAPE, "Menu");
    if (!layout->is_flying)
        return;
    if (stick) {
        draw_control(ui, stick->from, STICK_REACH, "");
        canvas_disc(ui->canvas, stick->at, 0.4f * STICK_REACH * ui->unit,
                    (Pen){ui->theme->text, 0.3f});
    }
    if (layout->is_hidden)
        return;
    if (!stick)
        draw_control(ui, thumb_place(touch, layout, -1), STICK_REACH, "fly");
    if (layout->shows_fire)
        draw_control(ui, thumb_place(touch, layout, 1), STICK_REACH, "fire");
    if (layout->has_brake)
        draw_control(ui, brake_button(touch, layout), BRAKE_RADIUS, "brake");
}
