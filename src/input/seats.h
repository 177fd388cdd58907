/* Shares one keyboard and the pads between up to four people.
 *
 * Each person has a PersonSeat. A seat always has one of the four key sets, which are groups of
 * five keys that lie far apart. It may also have a pad. So a person whose pad is unplugged can go
 * on with keys until it comes back.
 *
 * Seats are filled by seats_join on the screen for joining, or by seats_deal for a game that starts
 * in another way. Pass every event to seats_follow, and the events of play to seats_event too. Then
 * call seat_take for each person in each tick. */
#ifndef INPUT_SEATS_H
#define INPUT_SEATS_H

#include "input/controls.h"
#include "input/pads.h"

enum {
    KEY_SETS = MAX_PLAYERS,
    FLYING_COMMANDS = COMMAND_FIRE + 1, /* left, right, thrust, brake and fire */
    NO_SEAT = -1,
    NO_KEY_SET = -1
};

/* What a person can choose about a key set, and about the pad that is used in its place. */
typedef struct {
    int codes[FLYING_COMMANDS]; /* The key of each flying Command. */
    bool is_manual; /* The person thrusts and fires. Otherwise the ship does both by itself. */
} KeySet;

typedef struct {
    int key_set;   /* An index into the key sets. No two seats have the same one. */
    bool uses_pad; /* The seat has a pad, which may be unplugged just now. */
    /* The person has pressed a key or a button of this seat. Until then, the seat goes to whichever
     * is used first of its keys, its pad, and a pad that has no seat. */
    bool is_claimed;
    SDL_JoystickID pad;
    PadIdentity identity; /* Recognises the pad when it is plugged in again, under a new id. */
    unsigned tapped;      /* A bit for each flying Command that was pressed since the last tick. */
} PersonSeat;

/* The people in the order of their ships. Initialise it to zero. */
typedef struct {
    int count;
    PersonSeat list[MAX_PLAYERS];
} Seats;

/* What the seats are read from. */
typedef struct {
    const KeySet *key_sets;   /* There are KEY_SETS of them. */
    const Bindings *bindings; /* Every pad has the buttons of these bindings. */
    const Controls *controls;
    const Pads *pads;
} SeatDevices;

KeySet key_set_default(int index);

/* Finds the key set that has a key, and that key's command. Returns NO_KEY_SET if none has it. */
int key_sets_find(const KeySet key_sets[KEY_SETS], int code, Command *command);

/* Whether a key may be in a key set. The keys of the menus may not. Nor may modifiers and function
 * keys, because with other people's keys they make the shortcuts of a browser or a desktop. */
bool key_suits_a_seat(int code);

/* Returns the n-th key set, from 0, that no seat has, or NO_KEY_SET. */
int seats_free_key_set(const Seats *seats, int n);

/* Adds a seat for whoever pressed this key or button, and returns its index. Returns NO_SEAT if the
 * press is of no key set or pad, if its owner has a seat, or if all seats are taken. */
int seats_join(Seats *seats, SeatDevices devices, const SDL_Event *press);

/* Adds a seat with a key set. A pad's seat that has the set gets another. There must be room. */
int seats_join_by_keys(Seats *seats, int key_set);

/* Removes a seat. The later ones move up. */
void seats_leave(Seats *seats, int seat);

/* Returns unclaimed seats for `count` people. If `last` has as many seats, they get its key sets,
 * and those that used pads get the pads that are connected now. */
Seats seats_deal(int count, const Seats *last, const Pads *pads);

/* Returns a seat's pad, or NULL if it has none or that is unplugged. */
const Pad *seat_pad(const PersonSeat *seat, const Pads *pads);

/* Whether a seat's keys work, which they do unless its person is using a pad. */
bool seat_has_keys(const PersonSeat *seat, const Pads *pads);

/* Whether a seat's person was using a pad that has been unplugged. */
bool seat_misses_pad(const PersonSeat *seat, const Pads *pads);

/* Returns the seat that an event's key or pad belongs to, or NO_SEAT. */
int seats_find(const Seats *seats, SeatDevices devices, const SDL_Event *event);

/* Gives a pad that has been plugged in to a seat that misses one, and returns that seat or NO_SEAT.
 * Call it after pads_event. */
int seats_follow(Seats *seats, const Pads *pads, const SDL_Event *event);

/* Records a press for the next tick, and lets it claim a seat. */
void seats_event(Seats *seats, SeatDevices devices, const SDL_Event *event);

/* Returns a bit for each flying Command that a seat's person is holding. */
unsigned seat_held(const PersonSeat *seat, SeatDevices devices);

/* Like seat_held, with the presses since the last call, which it then forgets. */
unsigned seat_take(PersonSeat *seat, SeatDevices devices);

void seats_forget_taps(Seats *seats);

#endif
