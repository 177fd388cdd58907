#include "screens/play/attempt.h"

#include <string.h>

#include "base/strings.h"
#include "run/catalog.h"
#include "screens/play/tutor.h"
#include "screens/screens.h"
#include "ui/lettering.h"
#include "view/icons.h"
#include "view/scene/props.h"

enum {
    LEAST_WAIT = 24, /* ticks; a key that is still held starts the next try after these */
    NOTHING_TO_LOSE = 5 * TICKS_PER_SECOND,
    CONFIRMING_TICKS = 2 * TICKS_PER_SECOND,
    PULSE_TICKS = 70
};

static const char PROMPT[] = "The clock starts when you fly";
static const float CARD_WIDTH = 470, CARD_PADDING = 10; /* in units */

Command attempt_command(const Game *game, Command command)
{
    const Arena *arena = game->run->arena;
    if (game->device != DEVICE_PAD ||
        game->settings.bindings.codes[DEVICE_PAD][command][0] != UNBOUND)
        return command;
    if (command == COMMAND_RETRY && !arena->lesson[0])
        return COMMAND_NEXT;
    return command == COMMAND_LINE && arena_is_trial(arena) ? COMMAND_SPIN : command;
}

bool attempt_asks_for_retry(const Game *game, const SDL_Event *event)
{
    return bindings_pressed(&game->settings.bindings, event) ==
           attempt_command(game, COMMAND_RETRY);
}

TrialMedal attempt_award(const Game *game)
{
    char name[PATH_SIZE];
    catalog_name_of(game->run->path, name);
    return trial_medal_for(game->run->arena, game->run->own_text ? NULL : name);
}

Attempt attempt_begin(Game *game)
{
    const Run *run = game->run;
    bool is_new = game->guide.rules != run->arena->rules || game->guide.seed != run->seed;
    bool at_start = run->world->state.tick == 0;
    if (is_new)
        game->guide = (CourseGuide){0};
    if (is_new && at_start && !game->hurried)
        game->guide = (CourseGuide){run->arena->rules, run->seed, shortest_line_find(run->world)};
    bool was_taken_over = !at_start;
    bool asks_to_wait = arena_is_trial(run->arena) || run->arena->ready || was_taken_over ||
                        tutor_has_newcomer(game);
    return (Attempt){.is_first = is_new && at_start && arena_is_trial(run->arena),
                     .first_tick = run->world->state.tick,
                     .waits = asks_to_wait && run_is_played_by_hand(run) && !game->hurried &&
                              !run->setup.limited};
}

static bool is_flying(Game *game)
{
    const unsigned flying = 1u << ACTION_LEFT | 1u << ACTION_RIGHT | 1u << ACTION_THRUST |
                            1u << ACTION_DOWN | 1u << ACTION_FIRE | 1u << ACTION_CLICK;
    Controls controls = game->controls; /* a copy, so that a tap is left for the first tick */
    return (controls_take(&controls, &game->settings.bindings).held & flying) ||
           controls.right_button || sa_length(game_stick(game)) > 0;
}

bool attempt_lets_tick(Attempt *attempt, Game *game)
{
    if (!attempt->waits)
        return true;
    attempt->waited++;
    attempt->waits = game->run->world->state.tick == attempt->first_tick &&
                     (attempt->waited < LEAST_WAIT || !is_flying(game));
    if (attempt->waits)
        game->controls.tapped.held &= 1u << ACTION_POINTER;
    return !attempt->waits;
}

/* A long game is given up only at a second press. */
static void retry(Attempt *attempt, Game *game)
{
    const Arena *arena = game->run->arena;
    int tick = game->run->world->state.tick;
    if (arena_is_trial(arena) || tick < NOTHING_TO_LOSE || tick < attempt->confirms_until) {
        play_restart(game);
        return;
    }
    attempt->confirms_until = tick + CONFIRMING_TICKS;
}

bool attempt_event(Attempt *attempt, Game *game, const SDL_Event *event)
{
    Command command = bindings_pressed(&game->settings.bindings, event);
    if (attempt_asks_for_retry(game, event) && !game->inspecting) {
        retry(attempt, game);
        return true;
    }
    if (command == attempt_command(game, COMMAND_LINE) && game->guide.line.count > 0) {
        game->guide.shown = !game->guide.shown;
        game->guide.chosen = true;
        return true;
    }
    return false;
}

/* Rings close in on the ship, so that the eye finds it. */
static void draw_beacon(const Ui *ui, sa_vec2 ship, int age)
{
    float share = ((float)(age % PULSE_TICKS) + ui->blend) / PULSE_TICKS;
    canvas_ring(ui->canvas, ship, (18 + 34 * (1 - share)) * ui->plain_unit,
                (Pen){ui->theme->text, 0.6f * sa_sin(180 * share), 1.4f * ui->plain_unit});
}

/* It stands in the half of the arena that the ship is not in. */
static void draw_briefing(const Game *game, const Ui *frame, Box arena, sa_vec2 ship)
{
    const Arena *rules = game->run->arena;
    Ui ui = ui_capped(frame, CARD_WIDTH + 200, 440);
    ui.clear_zones = NULL;
    float width = CARD_WIDTH * ui.unit;
    float padding = CARD_PADDING * ui.unit;
    float height = 2 * padding + 88 * ui.unit +
                   ui_paragraph_height(&ui, width - 2 * padding, TEXT_SMALL, rules->about);
    float y = arena.y + (ship.y < box_centre(arena).y ? 0.68f : 0.26f) * arena.height;
    Box box = {box_centre(arena).x - width / 2, y - height / 2, width, height};
    TrialMedal award = attempt_award(game);
    ui_panel(&ui, box, ui.theme->frame, 0.85f);
    box = box_inset(box, padding);
    lettering_draw_glowing(&ui, box_centre(ui_take(&ui, &box, 34)),
                           (Style){26, ui.theme->accent, ALIGN_CENTRE, .room = box.width},
                           rules->title);
    ui_paragraph(&ui, &box, ui_style(TEXT_SMALL, ui.theme->text, ALIGN_CENTRE), rules->about);
    medal_draw_row(&ui, ui_take(&ui, &box, 34), rules, medals_best(&game->medals, &award));
    ui_text(&ui, box_centre(box), ui_style(TEXT_SMALL, ui.theme->good, ALIGN_CENTRE), PROMPT);
}

void attempt_draw(const Attempt *attempt, const Game *game, const Ui *ui, Camera camera)
{
    const World *world = game->run->world;
    sa_vec2 ship = camera_to_screen(camera, pool_position(world_ship(world), 0));
    if (game->guide.shown)
        checkpoints_draw_route(ui, camera, world, &game->guide.line);
    if (world->state.tick < attempt->confirms_until) {
        char text[TEXT_SIZE] = "";
        str_append(text, sizeof text, "Press %s again to start over",
                   game_key(game, attempt_command(game, COMMAND_RETRY)).text);
        ui_banner(ui, camera.box.y + 0.8f * camera.box.height,
                  ui_style(TEXT_BODY, ui->theme->warning, ALIGN_CENTRE), text);
    }
    if (!attempt->waits || !game_top(game)->is_play)
        return;
    draw_beacon(ui, ship, attempt->waited);
    if (attempt->is_first && !game->guide.shown)
        draw_briefing(game, ui, camera.box, ship);
    else if (attempt->waited > LEAST_WAIT && !tutor_has_newcomer(game))
        ui_banner(ui,
                  camera.box.y + (world->arena->ready ? 0.6f * camera.box.height : 44 * ui->unit),
                  ui_style(TEXT_SMALL, ui->theme->good, ALIGN_CENTRE), PROMPT);
}
