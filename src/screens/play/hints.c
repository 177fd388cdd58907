#include "screens/play/hints.h"

#include "screens/play/attempt.h"
#include "screens/screens.h"

static void add(Hints *hints, const Game *game, Command command, Command other, const char *does)
{
    if (command != COMMAND_PAUSE &&
        game->settings.bindings.codes[game->device][command][0] == UNBOUND)
        return;
    KeyName second = other == COMMAND_NONE ? (KeyName){""} : game_key(game, other);
    hints_add(hints, game_key(game, command).text, second.text[0] ? second.text : NULL, does);
}

static KeyName trigger_name(const Game *game)
{
    return arena_uses_pointer(game->run->arena) && game->device != DEVICE_PAD
               ? (KeyName){"Click"}
               : game_key(game, COMMAND_FIRE);
}

static void add_steering(Hints *hints, const Game *game, const Kind *ship)
{
    switch (ship->control) {
    case CONTROL_ROTATE:
    case CONTROL_CRUISE:
        add(hints, game, COMMAND_THRUST, COMMAND_NONE,
            ship->control == CONTROL_CRUISE ? "go, stop" : "thrust");
        if (game->device == DEVICE_PAD)
            hints_add(hints, "Stick", NULL, "turn");
        else
            add(hints, game, COMMAND_LEFT, COMMAND_RIGHT, "turn");
        break;
    case CONTROL_THROTTLE:
        add(hints, game, COMMAND_THRUST, COMMAND_DOWN, "speed");
        add(hints, game, COMMAND_LEFT, COMMAND_RIGHT, "turn");
        break;
    case CONTROL_FOUR_WAY:
        add(hints, game, COMMAND_THRUST, COMMAND_DOWN, "and");
        add(hints, game, COMMAND_LEFT, COMMAND_RIGHT, "move");
        break;
    case CONTROL_POINTER:
    case CONTROL_AIM:
        hints_add(hints, game->device == DEVICE_PAD ? "Stick" : "Mouse", NULL,
                  ship->control == CONTROL_AIM ? "aim" : "move");
        break;
    case CONTROL_ORDERS:
        hints_add(hints, trigger_name(game).text, NULL, "attack, or move");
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

Hints play_hints(const Game *game)
{
    const World *world = game->run->world;
    const Arena *arena = world->arena;
    Hints hints = {0};
    if (arena_is_trial(arena) && world->state.tick > 0 && !arena->lesson[0])
        return hints; /* they would lie over the course */
    add_steering(&hints, game, &arena->kinds[PLAYER_KIND]);
    if (arena->kinds[PLAYER_KIND].brake < 1)
        add(&hints, game, COMMAND_DOWN, COMMAND_NONE, "brake");
    if (player_weapon(world, world_player(world)))
        hints_add(&hints, trigger_name(game).text, NULL,
                  player_weapon(world, world_player(world))->charge > 0 ? "hold, let go" : "fire");
    if (game->guide.line.count > 0)
        add(&hints, game, attempt_command(game, COMMAND_LINE), COMMAND_NONE, "shortest line");
    if (arena_is_trial(arena))
        add(&hints, game, attempt_command(game, COMMAND_RETRY), COMMAND_NONE, "try again");
    else
        add(&hints, game, COMMAND_AI_ON, COMMAND_AI_OFF, "AI on, off");
    if (arena->lesson[0] && anything_spins(world))
        add(&hints, game, COMMAND_SPIN, COMMAND_NONE, "spin");
    add(&hints, game, COMMAND_PAUSE, COMMAND_NONE, "pause");
    if (arena->lesson[0])
        add(&hints, game, COMMAND_NEXT, COMMAND_NONE, "next");
    add(&hints, game, COMMAND_INSPECT, COMMAND_NONE, "inspect");
    lab_link_hint(&hints, game, true);
    return hints;
}

Hints inspector_hints(const Game *game, bool frozen, bool steers)
{
    Hints hints = {0};
    int pause = game->settings.bindings.codes[game->device][COMMAND_PAUSE][0];
    if (pause != UNBOUND)
        hints_add(&hints, binding_name(game->device, pause).text, NULL, frozen ? "go on" : "pause");
    add(&hints, game, COMMAND_REWIND, COMMAND_NONE, "rewind");
    add(&hints, game, COMMAND_STEP, COMMAND_NONE, "step");
    add(&hints, game, COMMAND_SLOW_MOTION, COMMAND_NONE, "slow");
    add(&hints, game, COMMAND_SLOWER, COMMAND_FASTER, "speed");
    add(&hints, game, COMMAND_WIDER, COMMAND_TIGHTER, "turn");
    add(&hints, game, COMMAND_CHOOSE, COMMAND_NONE, "or click: choose");
    if (steers)
        add(&hints, game, COMMAND_MISTAKE, COMMAND_NONE, "mistake");
    add(&hints, game, COMMAND_INSPECT, COMMAND_NONE, "close");
    return hints;
}
