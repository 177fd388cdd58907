#include "screens/play/seating.h"

#include "base/strings.h"
#include "screens/seat_keys.h"
#include "text/number.h"
#include "ui/lettering.h"
#include "view/livery.h"
#include "view/notation.h"

enum {
    REMINDER_TICKS = 2 * TICKS_PER_SECOND,
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND
};

/* In UI units: the greatest width of one person's panel, the height of its name, the space inside
 * its frame, and its distance from the arena's border. */
static const float PANEL_WIDTH = 210, NAME_HEIGHT = 26, PADDING = 6, MARGIN = 32;
static const float BANNER_GAP = 20; /* from the lower panels up to the roll call's words */

static bool all_are_claimed(const Seats *seats)
{
    for (int i = 0; i < seats->count; i++)
        if (!seats->list[i].is_claimed)
            return false;
    return true;
}

RollCall seating_begin(Context *context)
{
    const Run *run = context->session->run;
    Devices *devices = context->devices;
    const int people = crew_count(&run->setup.crew, run->arena->players, FLIER_PERSON);
    devices->is_seated = run->arena->players > 1 && run_is_played_by_hand(run);
    if (!devices->is_seated)
        return (RollCall){0};
    if (devices->seats.count != people)
        devices->seats = seats_deal(people, &context->profile->lineup.people, &devices->pads);
    const bool can_wait = !context->session->is_batch && !run->setup.limited;
    const bool counts_down =
        can_wait && !arena_is_versus(run->arena) && run->world->state.outcome == OUTCOME_PLAYING;
    return (RollCall){.waits = can_wait && people > 1 && !all_are_claimed(&devices->seats),
                      .ticks_left = REMINDER_TICKS,
                      .countdown = counts_down ? COUNTDOWN_TICKS : 0};
}

int seating_ship(const Run *run, int seat)
{
    int ship = 0;
    while (ship < MAX_PLAYERS - 1 && (run_flier(run, ship) != FLIER_PERSON || seat-- > 0))
        ship++;
    return ship;
}

void seating_event(RollCall *call, Devices *devices, const SDL_Event *event)
{
    if (devices->is_seated)
        seats_event(&devices->seats, devices_for_seats(devices), event);
    call->waits &= !key_pressed(event, SDL_SCANCODE_RETURN) && event->type != SDL_MOUSEBUTTONDOWN;
}

bool seating_lets_tick(RollCall *call, Devices *devices)
{
    call->waits &= !all_are_claimed(&devices->seats);
    if (call->waits)
        seats_forget_taps(&devices->seats);
    else
        call->ticks_left -= call->ticks_left > 0;
    return !call->waits;
}

bool seating_counts_down(RollCall *call, Devices *devices)
{
    if (call->countdown == 0)
        return true;
    call->countdown--;
    seating_remind(call);
    devices_forget_taps(devices);
    return false;
}

void seating_remind(RollCall *call)
{
    call->ticks_left = REMINDER_TICKS;
}

static void draw_panel(const RollCall *call, const Context *context, const Ui *ui, Box box,
                       int seat)
{
    const int ship = seating_ship(context->session->run, seat);
    const Rgb color = livery_color(ui->theme, ship);
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text, "%s%s", livery_name(ship),
               call->waits && context->devices->seats.list[seat].is_claimed ? ": ready" : "");
    canvas_frame(ui->canvas, box, ui_pen(ui, color, 1)); /* A ship may be behind the panel. */
    box = box_inset(box, PADDING * ui->unit);
    const sa_vec2 middle = box_centre(ui_take(ui, &box, NAME_HEIGHT));
    const sa_vec2 at = sa_vec(middle.x - ui_text_width(ui, TEXT_BODY, text) / 2 + 12 * ui->unit,
                              middle.y - 2 * ui->unit);
    livery_icon_draw(ui, ship, polar(at, 270, 15 * ui->unit), 0, 9 * ui->unit);
    ui_text(ui, at, ui_style(TEXT_BODY, color, ALIGN_LEFT), text);
    seat_keys_draw(ui, box, context->devices, seat,
                   &context->session->run->arena->kinds[PLAYER_KIND], color);
}

bool seating_is_shown(const RollCall *call, const Devices *devices)
{
    return devices->is_seated && call->ticks_left > 0 && (call->waits || !devices->touch.in_use);
}

/* Draws the seconds that are left, low in the arena unless the ships are there. */
static void draw_countdown(const Ui *frame, Camera camera, const World *world, int ticks_left)
{
    const Ui plain = ui_scaled(frame, 1), *ui = &plain; /* It is large enough already. */
    const Box arena = camera.box;
    const float ships = camera_to_screen(camera, shown_ship_position(world)).y - arena.y;
    const float low = ui_is_narrow(ui) ? 0.72f : 0.81f;
    const float down = ships > 0.65f * arena.height ? 0.5f : low;
    const int seconds = notation_seconds_left(ticks_left);
    const float gone = (float)seconds - (float)ticks_left / TICKS_PER_SECOND;
    lettering_draw_rimmed(ui, sa_vec(box_centre(arena).x, arena.y + down * arena.height),
                          (Style){(ui->compact ? 36.0f : 64.0f) * (1 - 0.25f * gone),
                                  ui->theme->accent, ALIGN_CENTRE},
                          number_grouped(seconds).text);
}

void seating_draw(const RollCall *call, const Context *context, const Ui *frame, Camera camera)
{
    const Box arena = camera.box;
    const int count = context->devices->seats.count;
    if (call->countdown > 0 && call->countdown < COUNTDOWN_TICKS)
        draw_countdown(frame, camera, context->session->run->world, call->countdown);
    if (!seating_is_shown(call, context->devices))
        return;
    Ui ui = ui_capped(frame, UI_WIDTH, UI_HEIGHT);
    ui.clear_zones = NULL;
    /* The panels go at the sides, because the ships start round the middle. */
    Box room = box_inset(arena, MARGIN * ui.unit);
    if (ui_is_narrow(&ui))
        room = (Box){arena.x, room.y, arena.width, room.height};
    const float width = fminf(PANEL_WIDTH * ui.unit, room.width / 2 - PADDING * ui.unit);
    const float height = (NAME_HEIGHT + SEAT_KEYS_HEIGHT + 2 * PADDING) * ui.unit;
    const float y = room.y + room.height - height;
    /* Partners have a wave's announcement at the top, so their upper panels go below it. */
    const bool has_free_top = arena_is_versus(context->session->run->arena) || ui.compact;
    const float upper = has_free_top ? room.y : y - height - 2 * BANNER_GAP * ui.unit;
    for (int seat = 0; seat < count; seat++)
        draw_panel(call, context, &ui,
                   (Box){room.x + (seat % 2 ? room.width - width : 0), seat < 2 ? y : upper, width,
                         height},
                   seat);
    if (call->waits)
        ui_banner(&ui, y - BANNER_GAP * ui.unit, ui_style(TEXT_BODY, ui.theme->good, ALIGN_CENTRE),
                  ui.touch
                      ? "Everyone: press one of your keys, or a pad's A. A tap starts anyway."
                      : "Everyone: press one of your keys, or a pad's A. Enter starts anyway.");
}

bool seating_loses_pad(const Devices *devices, const SDL_Event *event)
{
    if (event->type != SDL_CONTROLLERDEVICEREMOVED)
        return false;
    const int seat = devices_seat(devices, event);
    return !devices_are_shared(devices) ||
           (seat != NO_SEAT && devices->seats.list[seat].is_claimed);
}

void seating_tell_of_missing(const Devices *devices, const Run *run, char *text, size_t size)
{
    text[0] = '\0';
    for (int i = 0; devices->is_seated && i < devices->seats.count; i++) {
        const PersonSeat *seat = &devices->seats.list[i];
        if (seat_misses_pad(seat, &devices->pads))
            str_append(text, size, "%s's pad is unplugged. Plug it in, or turn with %s.\n",
                       livery_name(seating_ship(run, i)),
                       key_set_name(&devices->key_sets[seat->key_set]).text);
    }
}

/* Returns how strongly a ship's pad rumbles for the latest tick, from 0 to 1. */
static float rumble_of(const World *world, int ship)
{
    static const float OWN[EVENT_TYPE_COUNT] = {
        [EVENT_LOOP_PAID] = 0.5f, [EVENT_GUARDED] = 0.75f, [EVENT_PLAYER_HURT] = 1};
    float strength = 0;
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (event->type == EVENT_BOSS_DIED)
            strength = 1;
        else if (event->player == ship)
            strength = fmaxf(strength, OWN[event->type]);
    }
    return strength;
}

void seating_rumble(const Devices *devices, const Run *run)
{
    for (int i = 0; i < devices->seats.count; i++) {
        const PersonSeat *seat = &devices->seats.list[i];
        const Pad *pad = seat_pad(seat, &devices->pads);
        const float strength = rumble_of(run->world, seating_ship(run, i));
        if (pad && seat->is_claimed && strength > 0)
            pad_rumble(pad, strength);
    }
}
