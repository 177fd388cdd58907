#include "screens/play/hints.h"

#include "screens/play/attempt.h"
#include "screens/screen.h"

/* Whether a device has a key that opens this lesson's questions. On the keyboard, QUESTIONS_KEY
 * does so only if the player has not bound it to a command. */
static bool is_linked(const Devices *devices, const Run *run, Device device)
{
    const Arena *arena = run->arena;
    return arena->lesson[0] && arena->questions != TOPIC_NONE &&
           (device == DEVICE_PAD ||
            bindings_find(&devices->settings->bindings, device, QUESTIONS_KEY) == COMMAND_NONE);
}

bool questions_are_asked_for(const Devices *devices, const Run *run, const SDL_Event *event,
                             bool in_play)
{
    Stroke stroke = stroke_of(event);
    return stroke.down && stroke_is(stroke, QUESTIONS_KEY, in_play ? -1 : BUTTON(Y)) &&
           is_linked(devices, run, stroke.device);
}

void questions_add_hint(Hints *hints, const Devices *devices, const Run *run, bool in_play)
{
    if (!is_linked(devices, run, devices->last_used))
        return;
    if (devices->last_used == DEVICE_PAD)
        hints_add(hints, in_play ? "Start" : "Y", in_play ? "Y" : NULL, "questions");
    else
        hints_add(hints, key_name(QUESTIONS_KEY).text, NULL, "questions");
    hints_add_button(hints, QUESTIONS_KEY, "Quiz");
}

static void add(Hints *hints, const Devices *devices, Command command, Command other,
                const char *does)
{
    if (command != COMMAND_PAUSE &&
        devices->settings->bindings.codes[devices->last_used][command][0] == UNBOUND)
        return;
    KeyName second = other == COMMAND_NONE ? (KeyName){""} : devices_key_name(devices, other);
    hints_add(hints, devices_key_name(devices, command).text, second.text[0] ? second.text : NULL,
              does);
}

static KeyName trigger_name(const Devices *devices, const Run *run)
{
    return arena_uses_pointer(run->arena) && devices->last_used != DEVICE_PAD
               ? (KeyName){"Click"}
               : devices_key_name(devices, COMMAND_FIRE);
}

static void add_steering(Hints *hints, const Devices *devices, const Run *run, const Kind *ship)
{
    switch (ship->control) {
    case CONTROL_ROTATE:
    case CONTROL_CRUISE:
        add(hints, devices, COMMAND_THRUST, COMMAND_NONE,
            ship->control == CONTROL_CRUISE ? "go, stop" : "thrust");
        if (devices->last_used == DEVICE_PAD)
            hints_add(hints, "Stick", NULL, "turn");
        else
            add(hints, devices, COMMAND_LEFT, COMMAND_RIGHT, "turn");
        break;
    case CONTROL_THROTTLE:
        add(hints, devices, COMMAND_THRUST, COMMAND_DOWN, "speed");
        add(hints, devices, COMMAND_LEFT, COMMAND_RIGHT, "turn");
        break;
    case CONTROL_FOUR_WAY:
        add(hints, devices, COMMAND_THRUST, COMMAND_DOWN, "and");
        add(hints, devices, COMMAND_LEFT, COMMAND_RIGHT, "move");
        break;
    case CONTROL_POINTER:
    case CONTROL_AIM:
        hints_add(hints, devices->last_used == DEVICE_PAD ? "Stick" : "Mouse", NULL,
                  ship->control == CONTROL_AIM ? "aim" : "move");
        break;
    case CONTROL_ORDERS:
        hints_add(hints, trigger_name(devices, run).text, NULL, "attack, or move");
        break;
    }
}

static bool anything_spins(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->spin)
            return true;
    return false;
}

/* Only a lesson has room for buttons, in its panel. In another game the thumbs would press them. */
static void add_lesson_buttons(Hints *hints, const Devices *devices, const World *world)
{
    hints_add_button(hints, SDL_SCANCODE_ESCAPE, "Menu");
    if (world->state.ai_off)
        devices_add_button(devices, hints, COMMAND_AI_ON, "AI on");
    else
        devices_add_button(devices, hints, COMMAND_AI_OFF, "AI off");
    if (anything_spins(world))
        devices_add_button(devices, hints, COMMAND_SPIN, "Spin");
    devices_add_button(devices, hints, COMMAND_INSPECT, "Inspect");
    devices_add_button(devices, hints, COMMAND_NEXT, "Next");
}

Hints play_hints(const Devices *devices, const Session *session)
{
    const World *world = session->run->world;
    const Arena *arena = world->arena;
    const bool shows_tools = !world_is_training(world); /* A newcomer has enough to learn. */
    Hints hints = {0};
    if (arena_is_challenge(arena)) {
        add(&hints, devices, COMMAND_PAUSE, COMMAND_NONE, "pause");
        add(&hints, devices, COMMAND_INSPECT, COMMAND_NONE, "inspect");
        return hints;
    }
    if (arena->lesson[0])
        add_lesson_buttons(&hints, devices, world);
    if (arena_is_trial(arena) && world->state.tick > 0 && !arena->lesson[0])
        return hints;         /* Show no hints, because they would cover the course. */
    if (arena->players > 1) { /* The seats show the keys that fly. */
        add(&hints, devices, COMMAND_PAUSE, COMMAND_NONE, "pause");
        return hints;
    }
    add_steering(&hints, devices, session->run, &arena->kinds[PLAYER_KIND]);
    if (arena->kinds[PLAYER_KIND].brake < 1)
        add(&hints, devices, COMMAND_DOWN, COMMAND_NONE, "brake");
    if (player_weapon(world, world_player(world)))
        hints_add(&hints, trigger_name(devices, session->run).text, NULL,
                  player_weapon(world, world_player(world))->charge > 0 ? "hold, let go" : "fire");
    if (session->guide.line.count > 0)
        add(&hints, devices, attempt_command(devices, session->run, COMMAND_LINE), COMMAND_NONE,
            "shortest line");
    if (arena_is_trial(arena))
        add(&hints, devices, attempt_command(devices, session->run, COMMAND_RETRY), COMMAND_NONE,
            "try again");
    else if (shows_tools)
        add(&hints, devices, COMMAND_AI_ON, COMMAND_AI_OFF, "AI on, off");
    if (arena->lesson[0] && anything_spins(world))
        add(&hints, devices, COMMAND_SPIN, COMMAND_NONE, "spin");
    add(&hints, devices, COMMAND_PAUSE, COMMAND_NONE, "pause");
    if (arena->lesson[0])
        add(&hints, devices, COMMAND_NEXT, COMMAND_NONE, "next");
    if (shows_tools)
        add(&hints, devices, COMMAND_INSPECT, COMMAND_NONE, "inspect");
    questions_add_hint(&hints, devices, session->run, true);
    return hints;
}

Hints inspector_hints(const Devices *devices, bool frozen, bool steers)
{
    Hints hints = {0};
    int pause = devices->settings->bindings.codes[devices->last_used][COMMAND_PAUSE][0];
    if (pause != UNBOUND)
        hints_add(&hints, binding_name(devices->last_used, pause).text, NULL,
                  frozen ? "go on" : "pause");
    add(&hints, devices, COMMAND_REWIND, COMMAND_NONE, "rewind");
    add(&hints, devices, COMMAND_STEP, COMMAND_NONE, "step");
    add(&hints, devices, COMMAND_SLOW_MOTION, COMMAND_NONE, "slow");
    add(&hints, devices, COMMAND_SLOWER, COMMAND_FASTER, "speed");
    add(&hints, devices, COMMAND_WIDER, COMMAND_TIGHTER, "turn");
    add(&hints, devices, COMMAND_CHOOSE, COMMAND_NONE, "or click: choose");
    if (steers)
        add(&hints, devices, COMMAND_MISTAKE, COMMAND_NONE, "mistake");
    add(&hints, devices, COMMAND_INSPECT, COMMAND_NONE, "close");
    static const struct {
        Command command;
        const char *label;
    } BUTTONS[] = {
        {COMMAND_REWIND, "Rewind"}, {COMMAND_STEP, "Step"},      {COMMAND_SLOW_MOTION, "Slow"},
        {COMMAND_INSPECT, "Close"}, {COMMAND_SLOWER, "Speed −"}, {COMMAND_FASTER, "Speed +"},
        {COMMAND_WIDER, "Turn −"},  {COMMAND_TIGHTER, "Turn +"}, {COMMAND_MISTAKE, "Mistake"}};
    devices_add_button(devices, &hints, COMMAND_PAUSE, frozen ? "Go on" : "Pause");
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (steers || BUTTONS[i].command != COMMAND_MISTAKE)
            devices_add_button(devices, &hints, BUTTONS[i].command, BUTTONS[i].label);
    return hints;
}
