#include "screens/play/highlight.h"

#include "base/clamp.h"
#include "sim/simulation.h"
#include "sim/versus.h"
#include "ui/hints.h"
#include "ui/lettering.h"
#include "view/livery.h"
#include "view/scene/figure.h"

/* In ticks of the game: how long before and after the knockout the highlight lasts, how long before
 * it time is at its slowest, and how long it is before a press can skip. Players are often still
 * pressing buttons as it begins. */
enum {
    TICKS_BEFORE = 2 * TICKS_PER_SECOND,
    TICKS_AFTER = 18,
    SLOWEST_TICKS = 30,
    UNSKIPPABLE_TICKS = 12
};
static const float SLOWING = 0.25f, MOST_SLOWING = 0.65f;
static const float ZOOM = 1.8f;

static void replay_tick(Highlight *highlight, const Run *run, Scene *scene)
{
    const TickActions actions = history_actions(&run->history, highlight->world->state.tick + 1);
    world_tick_all(highlight->world, &actions);
    scene_tick(scene, highlight->world);
}

void highlight_begin_if_due(Highlight *highlight, const Run *run, Scene *scene)
{
    const Match *match = &run->world->state.match;
    const int now = run->world->state.tick;
    if (!arena_is_versus(run->arena) || match->phase != ROUND_OVER ||
        phase_ticks_left(run->world) != 1 || match->decider.tick < match->fight_began)
        return;
    const int first = SDL_max(match->fight_began, match->decider.tick - TICKS_BEFORE);
    World *world =
        history_oldest(&run->history, now) <= first ? world_create(run->arena, run->seed) : NULL;
    if (!world)
        return;
    *highlight =
        (Highlight){world, match->decider, first, SDL_min(now, match->decider.tick + TICKS_AFTER)};
    history_look_back(&run->history, first, world);
    world->shown_player = run->world->shown_player;
    scene_clear(scene, world);
    while (world->state.tick < first)
        replay_tick(highlight, run, scene);
}

bool highlight_tick(Highlight *highlight, const Run *run, Scene *scene, Audio *audio)
{
    if (highlight->world->state.tick >= highlight->last_tick)
        return false;
    replay_tick(highlight, run, scene);
    audio_tick(audio, highlight->world, run->sounds);
    return true;
}

bool highlight_is_skipped(const Highlight *highlight, const Devices *devices,
                          const SDL_Event *event)
{
    const Stroke stroke = stroke_of(event);
    const bool is_soon = highlight->world->state.tick < highlight->first_tick + UNSKIPPABLE_TICKS;
    return key_pressed(event, SDL_SCANCODE_RETURN) ||
           (!is_soon && (event->type == SDL_MOUSEBUTTONDOWN ||
                         (!stroke.repeat && devices_nav(devices, event) == NAV_CHOOSE)));
}

float highlight_slowing(const Highlight *highlight)
{
    return highlight->knockout.tick - highlight->world->state.tick <= SLOWEST_TICKS ? MOST_SLOWING
                                                                                    : SLOWING;
}

static sa_vec2 victim_position(const Highlight *highlight, const Ui *ui)
{
    return body_between_ticks(world_ship(highlight->world), highlight->knockout.victim, ui->blend);
}

/* Returns where one side of the picture begins: as near to `wanted` as leaves no gap on the screen,
 * or in the middle if the picture is too short to fill the screen. */
static float covering(float wanted, float picture, float screen)
{
    return picture < screen ? (screen - picture) / 2 : clamp(wanted, screen - picture, 0);
}

/* It looks between the ship and the place of the knockout, so it moves more calmly than the ship.
 */
Camera highlight_camera(const Highlight *highlight, const Ui *ui, Camera whole)
{
    const sa_vec2 at =
        sa_scale(sa_add(victim_position(highlight, ui), highlight->knockout.at), 0.5f);
    Camera camera = camera_zoomed(whole, ZOOM, camera_to_screen(whole, at), box_centre(ui->screen));
    camera.box.x = covering(camera.box.x, camera.box.width, ui->screen.width);
    camera.box.y = covering(camera.box.y, camera.box.height, ui->screen.height);
    return camera;
}

void highlight_draw(const Highlight *highlight, const Devices *devices, const Ui *ui, Camera camera)
{
    const Knockout *knockout = &highlight->knockout;
    if (highlight->world->state.tick < knockout->tick)
        canvas_ring(ui->canvas, camera_to_screen(camera, victim_position(highlight, ui)),
                    26 * ZOOM * ui->plain_unit,
                    (Pen){livery_color(ui->theme, knockout->victim), 0.6f, 1.4f * ui->plain_unit});

    Ui plain = *ui;
    plain.clear_zones = NULL;
    Box box = box_inset(ui->screen, 2 * ui->plain_unit);
    canvas_frame(ui->canvas, box, ui_pen(ui, ui->theme->accent, 3));
    Hints hints = {0};
    hints_add(&hints, devices->last_used == DEVICE_PAD ? "A" : "Enter", NULL, "skips");
    hints_add_button(&hints, SDL_SCANCODE_RETURN, "Skip");
    box = box_inset(box, 12 * ui->unit);
    lettering_draw_glowing(&plain, sa_vec(box.x, box.y + box.height - 14 * ui->unit),
                           ui_style(TEXT_HEADING, ui->theme->accent, ALIGN_LEFT), "Replay");
    hints_draw(&plain, &box, &hints, ALIGN_RIGHT, 0);
}

void highlight_end(Highlight *highlight)
{
    world_destroy(highlight->world);
    highlight->world = NULL;
}
