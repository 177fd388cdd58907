#include "screens/play/player_input.h"

#include "sim/edges.h"

/* In each tick, the keys move the pointer by this share of the arena's height. */
static const float POINTER_SPEED = 0.012f;

static void steer_by(Actions *actions, sa_vec2 stick)
{
    actions->stick = stick;
    if (sa_length(stick) > 0)
        actions_add(actions, ACTION_STICK);
}

/* Lets the arrow keys or the stick move the pointer, for a player who has no mouse. */
static Actions for_pointer(Actions actions, const World *world, sa_vec2 stick)
{
    sa_vec2 keys = sa_vec((float)actions_axis(actions, ACTION_LEFT, ACTION_RIGHT),
                          (float)actions_axis(actions, ACTION_THRUST, ACTION_DOWN));
    sa_vec2 way = sa_length(keys) > 0 ? sa_normalize(keys) : stick;
    if (sa_length(way) > 0) {
        actions.pointer = edges_inside(world->arena,
                                       sa_add(world_player(world)->pointer,
                                              sa_scale(way, POINTER_SPEED * world->arena->height)),
                                       0);
        actions_add(&actions, ACTION_POINTER);
    }
    return actions;
}

static Actions for_ship(Actions actions, PlayerInput *input, const Devices *devices, const Run *run,
                        sa_vec2 stick)
{
    const Body ship = player_ship(run->world, world_player(run->world));
    bool keys_steer = actions_axis(actions, ACTION_LEFT, ACTION_RIGHT) != 0;
    if (actions_have(actions, ACTION_POINTER))
        *input = (PlayerInput){true, actions.pointer};
    input->mouse_steers &=
        devices->settings->values[SETTING_MOUSE] && !keys_steer && sa_length(stick) == 0;

    if (input->mouse_steers) {
        sa_vec2 way = sa_sub(input->mouse, body_position(ship));
        stick = sa_length(way) > body_radius(ship) + ship.pool->speed[ship.index]
                    ? sa_normalize(way)
                    : stick;
    }
    if (devices->settings->values[SETTING_MOUSE] && actions_have(actions, ACTION_CLICK))
        actions_add(&actions, ACTION_FIRE);
    if (devices->settings->values[SETTING_MOUSE] && devices->controls.right_button)
        actions_add(&actions, ACTION_THRUST);
    if (!keys_steer)
        steer_by(&actions, stick);
    /* This ship ignores the pointer, so drop its actions unless a rule needs them. Then nudging the
     * mouse cannot change the game's hash. */
    if (!arena_has_pointer_rules(run->arena))
        actions.held &= ~(1u << ACTION_POINTER | 1u << ACTION_CLICK);
    return actions;
}

Actions player_input_take(PlayerInput *input, Devices *devices, Run *run, Camera camera)
{
    const World *world = run->world;
    const Kind *weapon = player_weapon(world, world_player(world));
    Actions actions = controls_take(&devices->controls, &devices->settings->bindings);
    sa_vec2 stick = devices_stick(devices);
    actions.pointer = camera_to_arena(camera, actions.pointer);
    if (devices->settings->values[SETTING_AUTO_FIRE] && weapon && weapon->charge == 0 &&
        arena_has_ship(world->arena))
        actions_add(&actions, ACTION_FIRE);
    return arena_uses_pointer(world->arena) ? for_pointer(actions, world, stick)
                                            : for_ship(actions, input, devices, run, stick);
}

Actions player_input_peek(PlayerInput input, Devices *devices, Run *run, Camera camera)
{
    Actions tapped = devices->controls.tapped;
    Actions actions = player_input_take(&input, devices, run, camera);
    devices->controls.tapped = tapped;
    return actions;
}
