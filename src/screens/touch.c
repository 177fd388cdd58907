#include "screens/touch.h"

#include "base/strings.h"
#include "screens/game.h"
#include "ui/menu.h"

/* In units. */
static const float STICK_REACH = 56, BUTTON_RADIUS = 30, BRAKE_RADIUS = 44, BRAKE_HEIGHT = 300,
                   TAP_SLACK = 14;

/* As shares of the stick's reach. */
static const float DEAD_ZONE = 0.15f, THRUSTS_FROM = 0.45f;

static bool is_flying(const Game *game)
{
    const Screen *top = game_top(game);
    return top->is_play && !game_is_still(game) && run_is_played_by_hand(game->run) &&
           !arena_uses_pointer(game->run->arena);
}

static bool can_brake(const Game *game)
{
    const Kind *ship = &game->run->arena->kinds[PLAYER_KIND];
    return ship->brake < 1 || ship->control == CONTROL_THROTTLE;
}

/* The title's pages and the lab have their own way back. */
static bool has_corner_button(const Game *game)
{
    Subject subject = game_top(game)->subject;
    return subject != SUBJECT_LAB && (game->depth > 1 || subject == SUBJECT_RUN);
}

static sa_vec2 corner_button(const Fingers *fingers)
{
    return sa_vec(1.3f * BUTTON_RADIUS * fingers->unit, 2.6f * BUTTON_RADIUS * fingers->unit);
}

static sa_vec2 brake_button(const Fingers *fingers)
{
    return sa_vec(fingers->screen.width - 1.4f * BRAKE_RADIUS * fingers->unit,
                  fingers->screen.height - BRAKE_HEIGHT * fingers->unit);
}

static SDL_Scancode key_for(const Game *game, Command command)
{
    return (SDL_Scancode)game->settings.bindings.codes[DEVICE_KEYBOARD][command][0];
}

static SDL_Scancode key_named(const char *name)
{
    for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_RGUI; key++)
        if (str_same(key_name((SDL_Scancode)key).text, str_same(name, "Comma") ? "," : name))
            return (SDL_Scancode)key;
    return SDL_SCANCODE_UNKNOWN;
}

/* Over an arena that has the whole screen, the thumbs would press its passing hints by mistake. */
static SDL_Scancode key_at(const Game *game, sa_vec2 at)
{
    const Fingers *fingers = &game->fingers;
    bool has_hints = !is_flying(game) || game->inspecting || game->run->arena->lesson[0];
    if (has_corner_button(game) &&
        sa_distance(at, corner_button(fingers)) < 1.3f * BUTTON_RADIUS * fingers->unit)
        return SDL_SCANCODE_ESCAPE;
    for (int i = 0; has_hints && i < fingers->caps.count; i++)
        if (box_holds(fingers->caps.list[i].box, at))
            return key_named(fingers->caps.list[i].name);
    if (!is_flying(game) || 2 * at.x < fingers->screen.width)
        return SDL_SCANCODE_UNKNOWN;
    bool brakes = can_brake(game) &&
                  sa_distance(at, brake_button(fingers)) < 1.3f * BRAKE_RADIUS * fingers->unit;
    return key_for(game, brakes ? COMMAND_DOWN : COMMAND_FIRE);
}

static void add(FingerEvents *events, SDL_Event event)
{
    if (events->count < MAX_FINGER_EVENTS)
        events->list[events->count++] = event;
}

static void hold_key(FingerEvents *events, Finger *finger, SDL_Scancode key)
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

static void add_button(FingerEvents *events, Uint32 type, sa_vec2 at)
{
    add(events,
        (SDL_Event){
            .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
}

static void land(FingerEvents *events, Finger *finger, const Game *game)
{
    SDL_Scancode key = key_at(game, finger->at);
    if (key) {
        finger->use = FINGER_KEY;
        hold_key(events, finger, key);
    } else if (is_flying(game)) {
        finger->use = FINGER_STICK;
    } else if (game_top(game)->subject != SUBJECT_NONE) {
        finger->use = FINGER_MOUSE;
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->at);
    } else {
        finger->use = FINGER_TAP;
    }
}

/* The stick's middle is dragged along, so turning back takes no longer for having pushed too far.
 */
static void push_stick(FingerEvents *events, Finger *finger, const Game *game)
{
    float reach = STICK_REACH * game->fingers.unit;
    float pushed = sa_distance(finger->from, finger->at);
    finger->from = sa_move_toward(finger->from, finger->at, fmaxf(0, pushed - reach));
    bool has_thrust =
        is_flying(game) && game->run->arena->kinds[PLAYER_KIND].control != CONTROL_FOUR_WAY;
    hold_key(events, finger,
             has_thrust && pushed > THRUSTS_FROM * reach ? key_for(game, COMMAND_THRUST)
                                                         : SDL_SCANCODE_UNKNOWN);
}

static void move(FingerEvents *events, Finger *finger, const Game *game)
{
    float unit = game->fingers.unit;
    float rows = truncf((finger->at.y - finger->from.y) / (MENU_ROW * unit));
    if (finger->use == FINGER_TAP && sa_distance(finger->from, finger->at) > TAP_SLACK * unit)
        finger->use = FINGER_SCROLL;
    if (finger->use == FINGER_STICK) {
        push_stick(events, finger, game);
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

static void lift(FingerEvents *events, Finger *finger)
{
    hold_key(events, finger, SDL_SCANCODE_UNKNOWN);
    if (finger->use == FINGER_TAP)
        add_button(events, SDL_MOUSEBUTTONDOWN, finger->from);
    if (finger->use == FINGER_TAP || finger->use == FINGER_MOUSE)
        add_button(events, SDL_MOUSEBUTTONUP, finger->at);
    finger->use = FINGER_UP;
}

static Finger *finger_of(Fingers *fingers, const SDL_TouchFingerEvent *event)
{
    for (Finger *finger = fingers->list; finger < fingers->list + MAX_FINGERS; finger++)
        if (event->type == SDL_FINGERDOWN
                ? finger->use == FINGER_UP
                : finger->use != FINGER_UP && finger->id == event->fingerId)
            return finger;
    return NULL;
}

FingerEvents fingers_take(Game *game, const SDL_TouchFingerEvent *event)
{
    FingerEvents events = {0};
    Fingers *fingers = &game->fingers;
    Finger *finger = finger_of(fingers, event);
    if (!finger || fingers->unit == 0)
        return events;
    finger->at = sa_vec(event->x * fingers->screen.width, event->y * fingers->screen.height);
    if (event->type == SDL_FINGERDOWN) {
        *finger = (Finger){.id = event->fingerId, .from = finger->at, .at = finger->at};
        land(&events, finger, game);
    } else if (event->type == SDL_FINGERMOTION) {
        move(&events, finger, game);
    } else {
        lift(&events, finger);
    }
    return events;
}

static const Finger *stick_finger(const Fingers *fingers)
{
    for (const Finger *finger = fingers->list; finger < fingers->list + MAX_FINGERS; finger++)
        if (finger->use == FINGER_STICK)
            return finger;
    return NULL;
}

sa_vec2 fingers_stick(const Fingers *fingers)
{
    const Finger *finger = stick_finger(fingers);
    sa_vec2 push = finger ? sa_sub(finger->at, finger->from) : sa_vec(0, 0);
    if (sa_length(push) <= DEAD_ZONE * STICK_REACH * fingers->unit)
        return sa_vec(0, 0);
    return sa_direction(roundf(sa_heading(push))); /* whole degrees keep a replay short */
}

static void draw_button(const Ui *ui, sa_vec2 at, float radius, const char *label)
{
    canvas_disc(ui->canvas, at, radius * ui->unit, (Pen){ui->theme->outside, 0.25f});
    canvas_ring(ui->canvas, at, radius * ui->unit, (Pen){ui->theme->text, 0.3f, 1.5f * ui->unit});
    ui_text(ui, at, (Style){TEXT_BODY, ui->theme->text, ALIGN_CENTRE, 0.4f}, label);
}

void fingers_draw(Game *game, const Ui *ui)
{
    Fingers *fingers = &game->fingers;
    const Finger *stick = stick_finger(fingers);
    sa_vec2 zoom = sa_vec(ui->screen.width / fmaxf(1, fingers->screen.width),
                          ui->screen.height / fmaxf(1, fingers->screen.height));
    for (Finger *finger = fingers->list; finger < fingers->list + MAX_FINGERS; finger++) {
        finger->from = sa_vec(finger->from.x * zoom.x, finger->from.y * zoom.y);
        finger->at = sa_vec(finger->at.x * zoom.x, finger->at.y * zoom.y);
    }
    fingers->screen = ui->screen;
    fingers->unit = ui->unit;
    if (!fingers->in_use || game->depth == 0)
        return;
    if (has_corner_button(game))
        draw_button(ui, corner_button(fingers), BUTTON_RADIUS,
                    game_top(game)->subject == SUBJECT_RUN ? "menu" : "back");
    if (!is_flying(game))
        return;
    float side = 1.4f * STICK_REACH * ui->unit;
    draw_button(ui, stick ? stick->from : sa_vec(side, ui->screen.height - 1.5f * side),
                STICK_REACH, stick ? "" : "fly");
    if (stick)
        canvas_disc(ui->canvas, stick->at, 0.4f * STICK_REACH * ui->unit,
                    (Pen){ui->theme->text, 0.3f});
    if (player_weapon(game->run->world, world_player(game->run->world)) &&
        !game->run->arena->lesson[0])
        draw_button(ui, sa_vec(ui->screen.width - side, ui->screen.height - 1.5f * side),
                    STICK_REACH, "fire");
    if (can_brake(game))
        draw_button(ui, brake_button(fingers), BRAKE_RADIUS, "brake");
}
