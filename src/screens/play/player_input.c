#include "screens/play/player_input.h"

#include "screens/play/seating.h"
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
static Actions for_pointer(Actions actions, const World *world, const Player *player, sa_vec2 stick)
{
    sa_vec2 keys = sa_vec((float)actions_axis(actions, ACTION_LEFT, ACTION_RIGHT),
                          (float)actions_axis(actions, ACTION_THRUST, ACTION_DOWN));
    sa_vec2 way = sa_length(keys) > 0 ? sa_normalize(keys) : stick;
    if (sa_length(way) > 0) {
        actions.pointer = edges_inside(
            world->arena,
            sa_add(player->pointer, sa_scale(way, POINTER_SPEED * world->arena->height)), 0);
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

/* Where the four direction keys mean directions, and not turning and thrust, this converts them
 * from the screen's directions to the arena's. */
static unsigned keys_in_arena(unsigned held, Camera camera, const Arena *arena)
{
    static const Action CLOCKWISE[] = {ACTION_THRUST, ACTION_RIGHT, ACTION_DOWN, ACTION_LEFT};
    if (!camera.is_turned ||
        (arena->kinds[PLAYER_KIND].control != CONTROL_FOUR_WAY && !arena_uses_pointer(arena)))
        return held;
    unsigned turned = held;
    for (int i = 0; i < COUNT_OF(CLOCKWISE); i++) {
        const Action next = CLOCKWISE[(i + 1) % COUNT_OF(CLOCKWISE)];
        turned = (turned & ~(1u << next)) | (held >> CLOCKWISE[i] & 1) << next;
    }
    return turned;
}

/* Returns the actions of the only person who plays. `held` has what that person's seat holds. */
static Actions of_one_person(PlayerInput *input, Devices *devices, const Run *run, Camera camera,
                             unsigned held)
{
    const World *world = run->world;
    const Kind *weapon = player_weapon(world, world_player(world));
    const Bindings bindings = devices_bindings(devices);
    Actions actions = controls_take(&devices->controls, &bindings);
    sa_vec2 stick = camera_vector_to_arena(camera, devices_stick(devices));
    actions.held = keys_in_arena(actions.held | held, camera, run->arena);
    actions.pointer = camera_to_arena(camera, actions.pointer);
    if (devices->settings->values[SETTING_AUTO_FIRE] && weapon && weapon->charge == 0 &&
        arena_has_ship(world->arena))
        actions_add(&actions, ACTION_FIRE);
    return arena_uses_pointer(world->arena)
               ? for_pointer(actions, world, world_player(world), stick)
               : for_ship(actions, input, devices, run, stick);
}

static Actions of_one_seat(const Devices *devices, const PersonSeat *seat, const World *world,
                           const Player *player, Camera camera, unsigned held)
{
    const Pad *pad = seat_pad(seat, &devices->pads);
    const sa_vec2 stick =
        pad ? camera_vector_to_arena(camera, pad_stick(pad, devices_sensitivity(devices)))
            : sa_vec(0, 0);
    Actions actions = {keys_in_arena(held, camera, world->arena)};
    if (arena_uses_pointer(world->arena))
        return for_pointer(actions, world, player, stick);
    if (actions_axis(actions, ACTION_LEFT, ACTION_RIGHT) == 0)
        steer_by(&actions, stick);
    return actions;
}

/* Thrusts and fires for a person who only turns. While upgrades are on offer, the brake stops the
 * ship, so that there is time to read. A weapon that charges is let go when it is full. */
static void fly_by_itself(Actions *actions, const World *world, const Player *player)
{
    const Kind *weapon = player_weapon(world, player);
    const bool rests = player->choice.count > 0 && actions_have(*actions, ACTION_DOWN);
    const Kind *ship = ship_kind(world, player);
    if ((ship->control == CONTROL_ROTATE && !rests) || ship->control == CONTROL_CRUISE)
        actions_add(actions, ACTION_THRUST);
    if (weapon && (weapon->charge == 0 || player_charge(world, player) < 1))
        actions_add(actions, ACTION_FIRE);
}

TickActions player_input_take(PlayerInput *input, Devices *devices, Run *run, Camera camera)
{
    if (!devices->is_seated)
        return run_one_person(run, of_one_person(input, devices, run, camera, 0));
    TickActions people = {0};
    for (int i = 0; i < devices->seats.count; i++) {
        PersonSeat *seat = &devices->seats.list[i];
        const Player *player = &run->world->state.players[seating_ship(run, i)];
        const unsigned held = seat_take(seat, devices_for_seats(devices));
        Actions *actions = &people.ships[player->body];
        *actions = devices_are_shared(devices)
                       ? of_one_seat(devices, seat, run->world, player, camera, held)
                       : of_one_person(input, devices, run, camera, held);
        if (!devices->key_sets[seat->key_set].is_manual)
            fly_by_itself(actions, run->world, player);
    }
    return people;
}

TickActions player_input_peek(PlayerInput input, Devices *devices, Run *run, Camera camera)
{
    const Actions tapped = devices->controls.tapped;
    const Seats seats = devices->seats;
    const TickActions people = player_input_take(&input, devices, run, camera);
    devices->controls.tapped = tapped;
    devices->seats = seats;
    return people;
}
