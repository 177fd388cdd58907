#include "input/seats.h"

#include <assert.h>
#include <string.h>

KeySet key_set_default(int index)
{
#define KEY(name) SDL_SCANCODE_##name
    /* The first two are at the ends of the keyboard, in the order in which the ships start. */
    static const KeySet DEFAULTS[KEY_SETS] = {
        {{KEY(A), KEY(D), KEY(W), KEY(S), KEY(Q)}},
        {{KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN), KEY(PERIOD)}},
        {{KEY(J), KEY(L), KEY(I), KEY(K), KEY(U)}},
        {{KEY(V), KEY(N), KEY(G), KEY(B), KEY(F)}}};
#undef KEY
    return DEFAULTS[index];
}

int key_sets_find(const KeySet key_sets[KEY_SETS], int code, Command *command)
{
    for (int set = 0; set < KEY_SETS; set++)
        for (*command = 0; (int)*command < FLYING_COMMANDS; (*command)++)
            if (key_sets[set].codes[*command] == code)
                return set;
    *command = COMMAND_NONE;
    return NO_KEY_SET;
}

bool key_suits_a_seat(int code)
{
    return (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_0) ||
           (code >= SDL_SCANCODE_MINUS && code <= SDL_SCANCODE_SLASH) ||
           (code >= SDL_SCANCODE_INSERT && code <= SDL_SCANCODE_NONUSBACKSLASH &&
            code != SDL_SCANCODE_NUMLOCKCLEAR && code != SDL_SCANCODE_KP_ENTER);
}

/* ---- Who has what ---- */

const Pad *seat_pad(const PersonSeat *seat, const Pads *pads)
{
    return seat->uses_pad ? pads_find(pads, seat->pad) : NULL;
}

bool seat_has_keys(const PersonSeat *seat, const Pads *pads)
{
    return !seat->is_claimed || !seat_pad(seat, pads);
}

bool seat_misses_pad(const PersonSeat *seat, const Pads *pads)
{
    return seat->is_claimed && seat->uses_pad && !seat_pad(seat, pads);
}

static int seat_with_key_set(const Seats *seats, int key_set)
{
    for (int i = 0; i < seats->count; i++)
        if (seats->list[i].key_set == key_set)
            return i;
    return NO_SEAT;
}

static int seat_with_pad(const Seats *seats, SDL_JoystickID id)
{
    for (int i = 0; i < seats->count; i++)
        if (seats->list[i].uses_pad && seats->list[i].pad == id)
            return i;
    return NO_SEAT;
}

int seats_free_key_set(const Seats *seats, int n)
{
    for (int set = 0; set < KEY_SETS; set++)
        if (seat_with_key_set(seats, set) == NO_SEAT && n-- == 0)
            return set;
    return NO_KEY_SET;
}

int seats_find(const Seats *seats, SeatDevices devices, const SDL_Event *event)
{
    const Stroke stroke = stroke_of(event);
    Command command = COMMAND_NONE;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        return seat_with_pad(seats, event->cdevice.which);
    if (stroke.device == DEVICE_PAD)
        return seat_with_pad(seats, event->cbutton.which);
    int seat = seat_with_key_set(seats, key_sets_find(devices.key_sets, stroke.code, &command));
    return seat != NO_SEAT && seat_has_keys(&seats->list[seat], devices.pads) ? seat : NO_SEAT;
}

/* ---- Joining and leaving ---- */

static void give_pad(PersonSeat *seat, const Pad *pad)
{
    seat->uses_pad = true;
    seat->pad = pad_id(pad);
    seat->identity = pad_identity(pad);
}

static int add_seat(Seats *seats, int key_set)
{
    assert(seats->count < MAX_PLAYERS && key_set != NO_KEY_SET);
    seats->list[seats->count] = (PersonSeat){key_set, .is_claimed = true};
    return seats->count++;
}

int seats_join_by_keys(Seats *seats, int key_set)
{
    const int holder = seat_with_key_set(seats, key_set);
    if (holder != NO_SEAT)
        seats->list[holder].key_set = seats_free_key_set(seats, 0);
    return add_seat(seats, key_set);
}

int seats_join(Seats *seats, SeatDevices devices, const SDL_Event *press)
{
    const Stroke stroke = stroke_of(press);
    Command command = COMMAND_NONE;
    if (!stroke.down || stroke.repeat || seats->count == MAX_PLAYERS ||
        seats_find(seats, devices, press) != NO_SEAT)
        return NO_SEAT;
    if (stroke.device == DEVICE_KEYBOARD) {
        const int key_set = key_sets_find(devices.key_sets, stroke.code, &command);
        return key_set == NO_KEY_SET ? NO_SEAT : seats_join_by_keys(seats, key_set);
    }
    const Pad *pad = pads_find(devices.pads, press->cbutton.which);
    if (!pad)
        return NO_SEAT;
    /* A pad takes the last free key set, which leaves the handier ones on offer. */
    const int seat = add_seat(seats, seats_free_key_set(seats, KEY_SETS - 1 - seats->count));
    give_pad(&seats->list[seat], pad);
    return seat;
}

void seats_leave(Seats *seats, int seat)
{
    memmove(&seats->list[seat], &seats->list[seat + 1],
            (size_t)(--seats->count - seat) * sizeof(PersonSeat));
}

Seats seats_deal(int count, const Seats *last, const Pads *pads)
{
    Seats seats = {count};
    const Pad *pad = pads->list;
    for (int i = 0; i < count; i++) {
        const bool is_remembered = last->count == count;
        seats.list[i].key_set = is_remembered ? last->list[i].key_set : i;
        while (pad < pads->list + MAX_PADS && !pad->controller)
            pad++;
        if (is_remembered && last->list[i].uses_pad && pad < pads->list + MAX_PADS)
            give_pad(&seats.list[i], pad++);
    }
    return seats;
}

/* ---- Pads that come back ---- */

/* Returns the seat that misses a pad and whose pad was most like this one, or NO_SEAT. */
static int seat_that_misses(const Seats *seats, const Pads *pads, const Pad *pad)
{
    int best = NO_SEAT, best_likeness = -1;
    for (int i = 0; i < seats->count; i++) {
        const int likeness = pad_likeness(seats->list[i].identity, pad_identity(pad));
        if (seat_misses_pad(&seats->list[i], pads) && likeness > best_likeness) {
            best = i;
            best_likeness = likeness;
        }
    }
    return best;
}

int seats_follow(Seats *seats, const Pads *pads, const SDL_Event *event)
{
    const Pad *pad = event->type == SDL_CONTROLLERDEVICEADDED
                         ? pads_find(pads, SDL_JoystickGetDeviceInstanceID(event->cdevice.which))
                         : NULL;
    const int seat = pad && seat_with_pad(seats, pad_id(pad)) == NO_SEAT
                         ? seat_that_misses(seats, pads, pad)
                         : NO_SEAT;
    if (seat != NO_SEAT)
        give_pad(&seats->list[seat], pad);
    return seat;
}

/* ---- Flying ---- */

/* Finds a seat for a pad that has none: a seat that misses its pad, or else the first that nobody
 * has claimed. Returns that seat, or NO_SEAT. */
static int seat_spare_pad(Seats *seats, const Pads *pads, const Pad *pad)
{
    int seat = seat_that_misses(seats, pads, pad);
    for (int i = 0; i < seats->count && seat == NO_SEAT; i++)
        if (!seats->list[i].is_claimed && !seat_pad(&seats->list[i], pads))
            seat = i;
    if (seat != NO_SEAT)
        give_pad(&seats->list[seat], pad);
    return seat;
}

void seats_event(Seats *seats, SeatDevices devices, const SDL_Event *event)
{
    const Stroke stroke = stroke_of(event);
    if (!stroke.down || stroke.repeat)
        return;
    const Pad *pad =
        stroke.device == DEVICE_PAD ? pads_find(devices.pads, event->cbutton.which) : NULL;
    int index = seats_find(seats, devices, event);
    if (index == NO_SEAT && pad)
        index = seat_spare_pad(seats, devices.pads, pad);
    if (index == NO_SEAT)
        return;
    PersonSeat *seat = &seats->list[index];
    Command command = bindings_find(devices.bindings, DEVICE_PAD, stroke.code);
    if (!pad)
        key_sets_find(devices.key_sets, stroke.code, &command);
    seat->uses_pad &= seat->is_claimed || pad;
    seat->is_claimed = true;
    if ((int)command < FLYING_COMMANDS)
        seat->tapped |= 1u << command;
}

unsigned seat_held(const PersonSeat *seat, SeatDevices devices)
{
    const Pad *pad = seat_pad(seat, devices.pads);
    const int *keys = devices.key_sets[seat->key_set].codes;
    unsigned held = 0;
    for (int command = 0; command < FLYING_COMMANDS; command++) {
        bool is_held = seat_has_keys(seat, devices.pads) &&
                       devices.controls->down[DEVICE_KEYBOARD][keys[command]];
        for (int slot = 0; pad && slot < SLOTS_PER_COMMAND; slot++)
            is_held |= pad->down[devices.bindings->codes[DEVICE_PAD][command][slot]];
        held |= (unsigned)is_held << command;
    }
    return held;
}

unsigned seat_take(PersonSeat *seat, SeatDevices devices)
{
    const unsigned tapped = seat->tapped;
    seat->tapped = 0;
    return tapped | seat_held(seat, devices);
}

void seats_forget_taps(Seats *seats)
{
    for (int i = 0; i < seats->count; i++)
        seats->list[i].tapped = 0;
}
