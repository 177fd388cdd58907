/* A replay being watched. */
#include "base/strings.h"
#include "screens/play/inspector.h"
#include "screens/play/timeline.h"
#include "screens/play/viewer_menu.h"
#include "screens/screens.h"
#include "view/hud/overlay.h"
#include "view/notation.h"
#include "view/scene/scene.h"

enum {
    USUAL_SPEED = 3,
    NOT_WINDING = -1,
    SHORT_SKIP = 2 * TICKS_PER_SECOND,
    LONG_SKIP = 15 * TICKS_PER_SECOND
};

static const struct {
    float ticks;
    const char *name;
} SPEEDS[] = {{0.125f, "1/8"}, {0.25f, "1/4"}, {0.5f, "1/2"}, {1, "1"},
              {2, "2"},        {4, "4"},       {8, "8"}};

static const float MARGIN = 18, CAPTION_HEIGHT = 22; /* in units */

typedef struct {
    Screen screen;
    Opener *back;
    Scene *scene;
    ReplaySeeker *seeker;
    Inspector inspector; /* it is frozen while the replay is paused */
    int speed;           /* a place in SPEEDS */
    int goal;            /* the tick that it is being wound to */
    bool dragging;
    Camera camera; /* these two are of the last frame */
    Box bar;
} Viewer;

static int tick_of(const Viewer *viewer, const Game *game)
{
    return viewer->goal != NOT_WINDING ? viewer->goal : game->run->world->state.tick;
}

static void wind_to(Viewer *viewer, int tick)
{
    viewer->goal = SDL_clamp(tick, 0, viewer->seeker->length);
}

static void advance(Viewer *viewer, Game *game)
{
    if (playback_is_at_end(game->replay, game->run)) {
        viewer->inspector.frozen = true;
        return;
    }
    run_tick(game->run, (Actions){0});
    scene_tick(viewer->scene, game->run->world);
    if (SPEEDS[viewer->speed].ticks <= 1)
        audio_tick(game->audio, game->run->world);
}

static void switch_pause(Viewer *viewer, const Game *game)
{
    if (viewer->inspector.frozen && tick_of(viewer, game) >= viewer->seeker->length)
        wind_to(viewer, 0);
    viewer->inspector.frozen = !viewer->inspector.frozen;
}

static void take_pointer(Viewer *viewer, Game *game, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN)
        viewer->dragging =
            box_holds(box_inset(viewer->bar, -viewer->bar.height / 3), controls_point(event));
    viewer->dragging &= event->type != SDL_MOUSEBUTTONUP;
    if (viewer->dragging)
        wind_to(viewer,
                timeline_tick_at(
                    viewer->bar, viewer->seeker,
                    (float)(event->type == SDL_MOUSEMOTION ? event->motion.x : event->button.x)));
    else if (game->inspecting)
        inspector_event(&viewer->inspector, game, event, viewer->camera);
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        viewer_menu_open(game, viewer->back);
}

/* Returns whether it was one of the viewer's. The inspector's keys for tuning skip here instead. */
static bool take_command(Viewer *viewer, Game *game, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    Command command = bindings_find(&game->settings.bindings, stroke.device, stroke.code);
    int tick = tick_of(viewer, game);
    if (command == COMMAND_INSPECT) {
        game->inspecting ^= !stroke.repeat;
    } else if (command == COMMAND_STEP && viewer->goal == NOT_WINDING) {
        viewer->inspector.frozen = true;
        advance(viewer, game);
    } else if (command == COMMAND_STEP || command == COMMAND_REWIND) {
        viewer->inspector.frozen = true;
        wind_to(viewer, tick + (command == COMMAND_STEP ? 1 : -1));
    } else if (command == COMMAND_WIDER || command == COMMAND_TIGHTER) {
        wind_to(viewer, timeline_skip(viewer->seeker, tick, command == COMMAND_TIGHTER ? 1 : -1));
    } else if (command == COMMAND_CHOOSE && game->inspecting) {
        inspector_event(&viewer->inspector, game, event, viewer->camera);
    } else if ((command == COMMAND_PAUSE || command == COMMAND_FIRE) &&
               !stroke_is_reserved(stroke)) {
        if (!stroke.repeat)
            switch_pause(viewer, game);
    } else {
        return false;
    }
    return true;
}

static void take_key(Viewer *viewer, Game *game, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    Nav nav = controls_nav(&game->settings.bindings, event);
    int skip = stroke.shifted ? LONG_SKIP : SHORT_SKIP;
    if (take_command(viewer, game, event))
        return;
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        wind_to(viewer, tick_of(viewer, game) + (nav == NAV_RIGHT ? skip : -skip));
    else if (nav == NAV_UP || nav == NAV_DOWN)
        viewer->speed =
            SDL_clamp(viewer->speed + (nav == NAV_UP ? 1 : -1), 0, COUNT_OF(SPEEDS) - 1);
    else if (key_pressed(event, SDL_SCANCODE_HOME) || key_pressed(event, SDL_SCANCODE_END))
        wind_to(viewer, key_pressed(event, SDL_SCANCODE_END) ? viewer->seeker->length : 0);
    else if (viewer->goal == NOT_WINDING && key_pressed(event, SDL_SCANCODE_T))
        viewer_take_over(game);
    else if (nav == NAV_CHOOSE || nav == NAV_BACK || (stroke_is_reserved(stroke) && !stroke.repeat))
        viewer_menu_open(game, viewer->back);
}

/* In slow motion the clock's ticks come more slowly, so the picture stays smooth. */
static void set_pace(Viewer *viewer, const Game *game)
{
    bool is_busy = viewer->goal != NOT_WINDING || viewer->seeker->index_run;
    viewer->screen.still = viewer->inspector.frozen && !is_busy;
    viewer->screen.slowing = viewer->inspector.frozen || viewer->goal != NOT_WINDING
                                 ? 0
                                 : fmaxf(0, 1 - SPEEDS[viewer->speed].ticks);
    viewer->screen.is_diagram = game->inspecting;
}

static void viewer_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Viewer *viewer = (Viewer *)screen;
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
        event->type == SDL_MOUSEMOTION)
        take_pointer(viewer, game, event);
    else if (stroke_of(event).down)
        take_key(viewer, game, event);
    if (!screen->closed)
        set_pace(viewer, game);
}

static void viewer_tick(Screen *screen, Game *game)
{
    Viewer *viewer = (Viewer *)screen;
    replay_seeker_index(viewer->seeker);
    if (!viewer->seeker->index_run && !game->verdict) {
        game->verdict = viewer->seeker->mismatch.status == STATUS_DONE ? "ok" : "differs";
        notices_add(&game->notices, viewer->seeker->mismatch.message);
    }
    if (viewer->goal != NOT_WINDING) {
        viewer->goal = replay_seeker_seek(viewer->seeker, game->run, viewer->goal) ? NOT_WINDING
                                                                                   : viewer->goal;
        scene_clear(viewer->scene, game->run->world);
    } else {
        for (int i = 0; i < (int)ceilf(SPEEDS[viewer->speed].ticks) && !viewer->inspector.frozen &&
                        !viewer->dragging;
             i++)
            advance(viewer, game);
    }
    set_pace(viewer, game);
}

static Hints viewer_hints(const Viewer *viewer, const Game *game)
{
    Hints hints = {0};
    bool pad = game->device == DEVICE_PAD;
    hints_add(&hints, game_key(game, COMMAND_FIRE).text, NULL,
              viewer->inspector.frozen ? "play" : "pause");
    hints_add(&hints, "←", "→", "wind");
    hints_add(&hints, "↑", "↓", "speed");
    if (!pad) {
        hints_add(&hints, game_key(game, COMMAND_REWIND).text, game_key(game, COMMAND_STEP).text,
                  "step");
        hints_add(&hints, game_key(game, COMMAND_WIDER).text, game_key(game, COMMAND_TIGHTER).text,
                  "marks");
        hints_add(&hints, "T", NULL, "take over");
    }
    hints_add(&hints, game_key(game, COMMAND_INSPECT).text, NULL, "inspect");
    hints_add(&hints, pad ? "Start" : "Esc", NULL, "menu");
    return hints;
}

static void draw_caption(const Viewer *viewer, const Game *game, const Ui *ui, Box row)
{
    static const char *const ENDS[] = {"the end", "won", "lost"};
    const Replay *replay = game->replay;
    bool doubted = viewer->seeker->mismatch.status != STATUS_DONE;
    char time[TEXT_SIZE] = "";
    char who[3 * TEXT_SIZE];
    if (playback_is_at_end(replay, game->run))
        str_append(time, sizeof time, "%s  ", ENDS[game->run->world->state.outcome]);
    else if (viewer->inspector.frozen)
        str_append(time, sizeof time, "paused  ");
    if (viewer->speed != USUAL_SPEED)
        str_append(time, sizeof time, "×%s  ", SPEEDS[viewer->speed].name);
    str_append(time, sizeof time, "%s / %s", notation_time(tick_of(viewer, game)).text,
               notation_time(viewer->seeker->length).text);
    playback_name_arena(replay, game->run, who);
    str_append(who, sizeof who, "%s%s%s%s",
               replay->command.overrides.set_count > 0 ? ", with changed values" : "",
               replay->name[0] ? ", by " : "", replay->name, doubted ? ": not as it claims" : "");
    float y = box_centre(row).y;
    ui_text(ui, sa_vec(row.x + row.width, y), ui_style(TEXT_SMALL, ui->theme->text, ALIGN_RIGHT),
            time);
    ui_text(ui, sa_vec(row.x, y),
            (Style){TEXT_SMALL, doubted ? ui->theme->warning : ui->theme->dim,
                    .room = fmaxf(1, row.width - ui_text_width(ui, TEXT_SMALL, time) -
                                         MARGIN * ui->unit)},
            who);
}

static void draw_game(Viewer *viewer, Game *game, const Ui *ui)
{
    const World *world = game->run->world;
    Layout layout = game->inspecting ? side_panel_layout(ui, world->arena, true)
                                     : overlay_layout(ui, world->arena);
    viewer->camera = layout.camera;
    viewer->scene->look = game_look(game);
    Ui over_arena = scene_draw(viewer->scene, ui, layout.camera, world);
    offers_draw(&over_arena, layout.camera, world);
    if (!game->inspecting) {
        overlay_draw(&over_arena, layout, world, &(Hints){0});
        return;
    }
    Hints hints = {0};
    hints_add(&hints, game_key(game, COMMAND_CHOOSE).text, NULL, "or click: choose");
    overlay_draw_figures(ui, layout, world);
    inspector_draw(&viewer->inspector, game, ui, layout, (Actions){0}, &hints);
}

static void viewer_draw(Screen *screen, Game *game, const Ui *frame)
{
    Viewer *viewer = (Viewer *)screen;
    Ui ui = ui_capped(frame, 700, 440);
    Hints hints = viewer_hints(viewer, game);
    Box foot = box_inset(ui.screen, MARGIN * ui.unit);
    foot.height =
        hints_height(&ui, foot.width, &hints) + (TIMELINE_HEIGHT + CAPTION_HEIGHT) * ui.unit;
    foot.y = ui.screen.height - foot.height - MARGIN * ui.unit / 3;

    Ui above = *frame;
    above.screen.height = floorf(foot.y);
    above.blend = viewer->inspector.frozen || game->inspecting ? 1 : frame->blend;
    draw_game(viewer, game, &above);
    canvas_fill(ui.canvas, (Box){0, above.screen.height, ui.screen.width, ui.screen.height},
                ui.theme->outside, 1);
    viewer->bar = ui_take(&ui, &foot, TIMELINE_HEIGHT);
    timeline_draw(&ui, viewer->bar, viewer->seeker, tick_of(viewer, game));
    draw_caption(viewer, game, &ui, ui_take(&ui, &foot, CAPTION_HEIGHT));
    hints_draw(&ui, &foot, &hints, ALIGN_LEFT, 0);
}

static void viewer_free(Screen *screen)
{
    scene_destroy(((Viewer *)screen)->scene);
    replay_seeker_close(((Viewer *)screen)->seeker);
}

void viewer_open(Game *game, Opener *back)
{
    Problem problem;
    Viewer viewer = {{viewer_event, viewer_tick, viewer_draw, viewer_free, .subject = SUBJECT_RUN},
                     back,
                     scene_create(game->run->world, game->run->sheets, game_look(game)),
                     replay_seeker_open(game->replay, game->setup.workers, &problem),
                     .speed = USUAL_SPEED,
                     .goal = NOT_WINDING,
                     .camera.scale = 1};
    if (!viewer.scene || !viewer.seeker)
        problem_set(&game->failure, STATUS_MACHINE, "not enough memory for the replay");
    if (!viewer.scene || !viewer.seeker || !game_push(game, &viewer, sizeof viewer)) {
        viewer_free(&viewer.screen);
        return;
    }
    problem_set(&problem, STATUS_DONE,
                "This replay is from a newer version of the game, %s, and may not play as it did.",
                game->replay->version);
    if (replay_is_from_newer_version(game->replay))
        notices_add(&game->notices, problem.message);
}
