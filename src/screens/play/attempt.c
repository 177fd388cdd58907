#include "screens/play/attempt.h"

#include <string.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/play/coach.h"
#include "screens/screen.h"
#include "ui/lettering.h"
#include "view/icons.h"
#include "view/scene/props.h"

enum {
    LEAST_WAIT = 24, /* The game waits at least this many ticks, even if a key is already held. */
    NOTHING_TO_LOSE = 5 * TICKS_PER_SECOND,
    CONFIRMING_TICKS = 2 * TICKS_PER_SECOND,
    BRIEFING_TICKS = 4 * TICKS_PER_SECOND,
    PULSE_TICKS = 70
};

/* Returns the words that ask for the first key. They speak of a clock only if time counts. */
static const char *prompt_for(const Arena *arena)
{
    bool is_timed = arena->time_limit > 0 || arena->ranking == RANKING_TIME;
    return is_timed ? "The clock starts when you fly" : "The game starts when you fly";
}

/* The width of a trial's briefing card, and the space round its text, in UI units. */
static const float CARD_WIDTH = 470, CARD_PADDING = 10;

Command attempt_command(const Devices *devices, const Run *run, Command command)
{
    const Arena *arena = run->arena;
    if (devices->last_used != DEVICE_PAD ||
        devices->settings->bindings.codes[DEVICE_PAD][command][0] != UNBOUND)
        return command;
    if (command == COMMAND_RETRY && !arena->lesson[0])
        return COMMAND_NEXT;
    return command == COMMAND_LINE && arena_is_trial(arena) ? COMMAND_SPIN : command;
}

bool attempt_asks_for_retry(const Devices *devices, const Run *run, const SDL_Event *event)
{
    return devices_command(devices, event) == attempt_command(devices, run, COMMAND_RETRY);
}

TrialMedal attempt_trial_medal(const Run *run)
{
    char name[PATH_SIZE];
    catalog_name_of(run->path, name);
    return trial_medal_for(run->arena, run->own_text ? NULL : name);
}

Attempt attempt_begin(Session *session)
{
    const Run *run = session->run;
    bool is_new = session->guide.rules != run->arena->rules || session->guide.seed != run->seed;
    bool at_start = run->world->state.tick == 0;
    if (is_new)
        session->guide = (CourseGuide){0};
    if (is_new && at_start && !session->is_batch)
        session->guide =
            (CourseGuide){run->arena->rules, run->seed, shortest_line_find(run->world)};
    bool was_taken_over = !at_start;
    bool asks_to_wait = arena_is_trial(run->arena) || run->arena->ready || was_taken_over ||
                        coach_has_newcomer(session);
    return (Attempt){.is_first = is_new && at_start && arena_is_trial(run->arena),
                     .first_tick = run->world->state.tick,
                     .waits = asks_to_wait && run_is_played_by_hand(run) && !session->is_batch &&
                              !run->setup.limited};
}

void attempt_resume(Attempt *attempt, const Devices *devices, const Session *session)
{
    const World *world = session->run->world;
    if (attempt->waits || !devices->touch.in_use || !run_is_played_by_hand(session->run) ||
        devices_are_shared(devices) || session->inspecting || world->arena->lesson[0] ||
        world->state.between_waves)
        return;
    *attempt = (Attempt){
        .waits = true, .is_resumed = true, .first_tick = world->state.tick, .waited = LEAST_WAIT};
}

static bool is_flying(const Devices *devices)
{
    const unsigned flying = 1u << ACTION_LEFT | 1u << ACTION_RIGHT | 1u << ACTION_THRUST |
                            1u << ACTION_DOWN | 1u << ACTION_FIRE | 1u << ACTION_CLICK;
    Controls controls = devices->controls; /* a copy, so that a tap is left for the first tick */
    for (int i = 0; devices->is_seated && i < devices->seats.count; i++)
        if (devices->seats.list[i].tapped ||
            seat_held(&devices->seats.list[i], devices_for_seats(devices)))
            return true;
    return (controls_take(&controls, &devices->settings->bindings).held & flying) ||
           controls.right_button || sa_length(devices_stick(devices)) > 0;
}

bool attempt_lets_tick(Attempt *attempt, Devices *devices, Run *run)
{
    if (!attempt->waits)
        return true;
    attempt->waited++;
    attempt->waits = run->world->state.tick == attempt->first_tick &&
                     (attempt->waited < LEAST_WAIT || !is_flying(devices));
    if (attempt->waits) {
        devices->controls.tapped.held &= 1u << ACTION_POINTER;
        seats_forget_taps(&devices->seats);
    }
    return !attempt->waits;
}

bool attempt_has_much_to_lose(const Run *run)
{
    return !arena_is_trial(run->arena) && !arena_is_challenge(run->arena) &&
           !world_is_training(run->world) && run->world->state.tick >= NOTHING_TO_LOSE;
}

/* Handles a press of the retry key. A game that has much to lose needs a second press to
 * confirm. */
static Request retry(Attempt *attempt, const Run *run)
{
    int tick = run->world->state.tick;
    if (!attempt_has_much_to_lose(run) || tick < attempt->confirms_until)
        return request_for(REQUEST_PLAY_AGAIN);
    attempt->confirms_until = tick + CONFIRMING_TICKS;
    return request_none();
}

bool attempt_event(Attempt *attempt, const Devices *devices, Session *session,
                   const SDL_Event *event, Request *request)
{
    Command command = devices_command(devices, event);
    if (attempt_asks_for_retry(devices, session->run, event) && !session->inspecting) {
        *request = retry(attempt, session->run);
        return true;
    }
    if (command == attempt_command(devices, session->run, COMMAND_LINE) &&
        session->guide.line.count > 0) {
        session->guide.shown = !session->guide.shown;
        session->guide.chosen = true;
        return true;
    }
    return false;
}

/* Draws a ring that shrinks toward the ship again and again, to help the player find the ship. */
static void draw_locator(const Ui *ui, sa_vec2 ship, int age)
{
    float share = ((float)(age % PULSE_TICKS) + ui->blend) / PULSE_TICKS;
    canvas_ring(ui->canvas, ship, (18 + 34 * (1 - share)) * ui->plain_unit,
                (Pen){ui->theme->text, 0.6f * sa_sin(180 * share), 1.4f * ui->plain_unit});
}

/* Draws the card with a trial's title, description and medals, in the half of the arena that the
 * ship is not in. */
static void draw_briefing(const Profile *profile, const Run *run, const Ui *frame, Box arena,
                          sa_vec2 ship)
{
    const Arena *rules = run->arena;
    Ui ui = ui_capped(frame, CARD_WIDTH + 200, 440);
    ui.clear_zones = NULL;
    float width = fminf(CARD_WIDTH * ui.unit, ui.screen.width - 2 * CARD_PADDING * ui.unit);
    float padding = CARD_PADDING * ui.unit;
    float height = 2 * padding + 88 * ui.unit +
                   ui_paragraph_height(&ui, width - 2 * padding, TEXT_SMALL, rules->about);
    float y = arena.y + (ship.y < box_centre(arena).y ? 0.68f : 0.26f) * arena.height;
    Box box = {box_centre(arena).x - width / 2, y - height / 2, width, height};
    if (ui.touch) /* The arena's top corner may have a button. */
        box.y = fmaxf(box.y, arena.y + ui_tap_size(&ui, 0) * ui.unit + padding);
    TrialMedal award = attempt_trial_medal(run);
    ui_panel(&ui, box, ui.theme->frame, 0.85f);
    box = box_inset(box, padding);
    lettering_draw_glowing(&ui, box_centre(ui_take(&ui, &box, 34)),
                           (Style){26, ui.theme->accent, ALIGN_CENTRE, .room = box.width},
                           rules->title);
    ui_paragraph(&ui, &box, ui_style(TEXT_SMALL, ui.theme->text, ALIGN_CENTRE), rules->about);
    medal_draw_row(&ui, ui_take(&ui, &box, 34), rules, medals_best(&profile->medals, &award));
    ui_text(&ui, box_centre(box), ui_style(TEXT_SMALL, ui.theme->good, ALIGN_CENTRE),
            prompt_for(rules));
}

/* On a compact screen the card hides much of the course, so it goes once it has been read. */
static bool is_briefing(const Attempt *attempt, const Session *session, const Ui *ui)
{
    return attempt->is_first && !session->guide.shown &&
           !(ui->compact && attempt->waited > BRIEFING_TICKS);
}

/* Returns the line that asks the player to fly, or "" if none is due. */
static const char *prompt_of(const Attempt *attempt, const Session *session, const Ui *ui)
{
    if (!attempt->waits || is_briefing(attempt, session, ui) || attempt->waited <= LEAST_WAIT ||
        coach_has_newcomer(session))
        return "";
    return attempt->is_resumed ? "The game goes on when you fly" : prompt_for(session->run->arena);
}

static float prompt_y(const Ui *ui, const World *world, Box arena)
{
    /* The top of the arena may be announcing a wave. */
    const bool is_under_titles = world->arena->ready || world_act(world);
    return arena.y +
           (is_under_titles ? 0.6f * arena.height : (ui->touch ? 80.0f : 44.0f) * ui->unit);
}

Box attempt_prompt_place(const Attempt *attempt, const Session *session, const Ui *ui, Box arena)
{
    return ui_banner_place(ui, prompt_y(ui, session->run->world, arena), TEXT_SMALL,
                           prompt_of(attempt, session, ui));
}

void attempt_draw(const Attempt *attempt, const Context *context, const Ui *ui, Camera camera,
                  bool is_covered)
{
    const World *world = context->session->run->world;
    sa_vec2 ship = camera_to_screen(camera, shown_ship_position(world));
    if (context->session->guide.shown)
        checkpoints_draw_route(ui, camera, world, &context->session->guide.line);
    if (world->state.tick < attempt->confirms_until) {
        char text[TEXT_SIZE] = "";
        str_append(text, sizeof text, "Press %s again to start over",
                   devices_key_name(
                       context->devices,
                       attempt_command(context->devices, context->session->run, COMMAND_RETRY))
                       .text);
        ui_banner(ui, camera.box.y + 0.8f * camera.box.height,
                  ui_style(TEXT_BODY, ui->theme->warning, ALIGN_CENTRE), text);
    }
    if (!attempt->waits || is_covered)
        return;
    Hints hints = {0};
    if (context->session->guide.line.count > 0)
        devices_add_button(context->devices, &hints, COMMAND_LINE,
                           context->session->guide.shown ? "Hide route" : "Show route");
    hints_draw_in_corner(ui, camera.box, &hints);
    if (world->state.player_count == 1)
        draw_locator(ui, ship, attempt->waited);
    if (is_briefing(attempt, context->session, ui))
        draw_briefing(context->profile, context->session->run, ui, camera.box, ship);
    ui_banner(ui, prompt_y(ui, world, camera.box),
              ui_style(TEXT_SMALL, ui->theme->good, ALIGN_CENTRE),
              prompt_of(attempt, context->session, ui));
}
