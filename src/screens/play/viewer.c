/* The screen that plays a replay, and its menu of what else can be done with that replay. */

#include "base/strings.h"
#include "platform/files.h"
#include "platform/host.h"
#include "screens/menu.h"
#include "screens/play/challenge_panel.h"
#include "screens/play/inspector.h"
#include "screens/play/timeline.h"
#include "ui/scroll.h"
#include "view/hud/offers.h"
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

/* In UI units: the margin inside the window's edge, and the height of a line of text above the
 * timeline. */
static const float MARGIN = 18, CAPTION_HEIGHT = 22;
static const float BUTTONS_WIDTH = 310; /* The width of the buttons beside the timeline. */

typedef struct {
    Screen screen;

    Scene *scene;
    ReplaySeeker *seeker;
    Inspector inspector; /* its `frozen` flag is set while the replay is paused */
    int speed;           /* an index into SPEEDS */
    int goal;            /* the tick that the viewer is seeking to, or NOT_WINDING */
    bool dragging;
    Camera camera; /* the camera and, below, the timeline's box, as last drawn */
    Box bar;
} Viewer;

static int tick_of(const Viewer *viewer, const Run *run)
{
    return viewer->goal != NOT_WINDING ? viewer->goal : run->world->state.tick;
}

static void wind_to(Viewer *viewer, int tick)
{
    viewer->goal = SDL_clamp(tick, 0, viewer->seeker->length);
}

static void advance(Viewer *viewer, Session *session, Audio *audio)
{
    if (playback_is_at_end(session->replay, session->run)) {
        viewer->inspector.frozen = true;
        return;
    }
    run_tick(session->run, (Actions){0});
    scene_tick(viewer->scene, session->run->world);
    if (SPEEDS[viewer->speed].ticks <= 1)
        audio_tick(audio, session->run->world, session->run->sounds);
}

static void switch_pause(Viewer *viewer, const Run *run)
{
    if (viewer->inspector.frozen && tick_of(viewer, run) >= viewer->seeker->length)
        wind_to(viewer, 0);
    viewer->inspector.frozen = !viewer->inspector.frozen;
}

static Request take_pointer(Viewer *viewer, const Devices *devices, Session *session,
                            const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN)
        viewer->dragging =
            box_holds(box_inset(viewer->bar, devices->touch.in_use ? 0 : -viewer->bar.height / 3),
                      controls_point(event));
    viewer->dragging &= event->type != SDL_MOUSEBUTTONUP;
    if (viewer->dragging)
        wind_to(viewer,
                timeline_tick_at(
                    viewer->bar, viewer->seeker,
                    (float)(event->type == SDL_MOUSEMOTION ? event->motion.x : event->button.x)));
    else if (session->inspecting)
        inspector_event(&viewer->inspector, devices, session->run, event, viewer->camera);
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        return request_open(SCREEN_VIEWER_MENU);
    return request_none();
}

/* Handles the viewer's keys, and returns whether the event was one of them. The keys that change a
 * body's turn in the inspector skip between the replay's marked moments here instead. */
static bool take_command(Viewer *viewer, Context *context, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    Command command =
        bindings_find(&context->devices->settings->bindings, stroke.device, stroke.code);
    int tick = tick_of(viewer, context->session->run);
    if (command == COMMAND_INSPECT) {
        context->session->inspecting ^= !stroke.repeat;
    } else if (command == COMMAND_STEP && viewer->goal == NOT_WINDING) {
        viewer->inspector.frozen = true;
        advance(viewer, context->session, context->audio);
    } else if (command == COMMAND_STEP || command == COMMAND_REWIND) {
        viewer->inspector.frozen = true;
        wind_to(viewer, tick + (command == COMMAND_STEP ? 1 : -1));
    } else if (command == COMMAND_WIDER || command == COMMAND_TIGHTER) {
        wind_to(viewer, timeline_skip(viewer->seeker, tick, command == COMMAND_TIGHTER ? 1 : -1));
    } else if (command == COMMAND_CHOOSE && context->session->inspecting) {
        inspector_event(&viewer->inspector, context->devices, context->session->run, event,
                        viewer->camera);
    } else if ((command == COMMAND_PAUSE || command == COMMAND_FIRE) &&
               !stroke_is_reserved(stroke)) {
        if (!stroke.repeat)
            switch_pause(viewer, context->session->run);
    } else {
        return false;
    }
    return true;
}

/* Whether the player can take over at the current tick. If not, a notice says why. */
static bool check_take_over(Run *run, Notices *notices)
{
    bool is_playing = run->world->state.outcome == OUTCOME_PLAYING;
    if (!is_playing)
        notices_show(notices, "The game has ended here. Wind back a little first.");
    return is_playing;
}

static Request take_key(Viewer *viewer, Context *context, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    Nav nav = devices_nav(context->devices, event);
    int skip = stroke.shifted ? LONG_SKIP : SHORT_SKIP;
    if (take_command(viewer, context, event))
        return request_none();
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        wind_to(viewer, tick_of(viewer, context->session->run) + (nav == NAV_RIGHT ? skip : -skip));
    else if (nav == NAV_UP || nav == NAV_DOWN)
        viewer->speed =
            SDL_clamp(viewer->speed + (nav == NAV_UP ? 1 : -1), 0, COUNT_OF(SPEEDS) - 1);
    else if (key_pressed(event, SDL_SCANCODE_HOME) || key_pressed(event, SDL_SCANCODE_END))
        wind_to(viewer, key_pressed(event, SDL_SCANCODE_END) ? viewer->seeker->length : 0);
    else if (viewer->goal == NOT_WINDING && key_pressed(event, SDL_SCANCODE_T))
        return request_for(check_take_over(context->session->run, context->notices)
                               ? REQUEST_TAKE_OVER
                               : REQUEST_NONE);
    else if (nav == NAV_CHOOSE || nav == NAV_BACK || (stroke_is_reserved(stroke) && !stroke.repeat))
        return request_open(SCREEN_VIEWER_MENU);
    return request_none();
}

/* Tells the screen stack whether the viewer is paused or slowed. Slow motion lengthens each tick
 * instead of skipping some, so the picture stays smooth. */
static void set_pace(Viewer *viewer, const Session *session)
{
    bool is_busy = viewer->goal != NOT_WINDING || viewer->seeker->index_run;
    viewer->screen.still = viewer->inspector.frozen && !is_busy;
    viewer->screen.slowing = viewer->inspector.frozen || viewer->goal != NOT_WINDING
                                 ? 0
                                 : fmaxf(0, 1 - SPEEDS[viewer->speed].ticks);
    viewer->screen.is_diagram = session->inspecting;
}

static Request viewer_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Viewer *viewer = (Viewer *)screen;
    Request request = request_none();
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
        event->type == SDL_MOUSEMOTION)
        request = take_pointer(viewer, context->devices, context->session, event);
    else if (stroke_of(event).down)
        request = take_key(viewer, context, event);
    /* A ship that is chosen in the inspector is the one to follow, and to take over. */
    World *world = context->session->run->world;
    const Player *chosen =
        context->session->inspecting ? inspector_ship(&viewer->inspector, world) : NULL;
    if (chosen)
        world->shown_player = chosen->body;
    set_pace(viewer, context->session);
    return request;
}

static Request viewer_tick(Screen *screen, Context *context)
{
    Viewer *viewer = (Viewer *)screen;
    replay_seeker_index(viewer->seeker);
    if (!viewer->seeker->index_run && !context->session->verdict) {
        context->session->verdict =
            viewer->seeker->mismatch.status == STATUS_DONE ? "ok" : "differs";
        notices_add(context->notices, viewer->seeker->mismatch.message);
    }
    if (viewer->goal != NOT_WINDING) {
        viewer->goal = replay_seeker_seek(viewer->seeker, context->session->run, viewer->goal)
                           ? NOT_WINDING
                           : viewer->goal;
        scene_clear(viewer->scene, context->session->run->world);
    } else {
        for (int i = 0; i < (int)ceilf(SPEEDS[viewer->speed].ticks) && !viewer->inspector.frozen &&
                        !viewer->dragging;
             i++)
            advance(viewer, context->session, context->audio);
    }
    set_pace(viewer, context->session);
    return request_none();
}

static void add_buttons(Hints *hints, const Viewer *viewer, const Devices *devices,
                        bool is_inspecting)
{
    devices_add_button(devices, hints, COMMAND_FIRE, viewer->inspector.frozen ? "Play" : "Pause");
    if (is_inspecting) {
        devices_add_button(devices, hints, COMMAND_REWIND, "Rewind");
        devices_add_button(devices, hints, COMMAND_STEP, "Step");
    } else {
        hints_add_button(hints, SDL_SCANCODE_DOWN, "Slower");
        hints_add_button(hints, SDL_SCANCODE_UP, "Faster");
    }
    devices_add_button(devices, hints, COMMAND_INSPECT, is_inspecting ? "Close" : "Inspect");
}

static Hints viewer_hints(const Viewer *viewer, const Devices *devices)
{
    Hints hints = {0};
    bool pad = devices->last_used == DEVICE_PAD;
    hints_add(&hints, devices_key_name(devices, COMMAND_FIRE).text, NULL,
              viewer->inspector.frozen ? "play" : "pause");
    hints_add(&hints, "←", "→", "wind");
    hints_add(&hints, "↑", "↓", "speed");
    if (!pad) {
        hints_add(&hints, devices_key_name(devices, COMMAND_REWIND).text,
                  devices_key_name(devices, COMMAND_STEP).text, "step");
        hints_add(&hints, devices_key_name(devices, COMMAND_WIDER).text,
                  devices_key_name(devices, COMMAND_TIGHTER).text, "marks");
        hints_add(&hints, "T", NULL, "take over");
    }
    hints_add(&hints, devices_key_name(devices, COMMAND_INSPECT).text, NULL, "inspect");
    hints_add(&hints, pad ? "Start" : "Esc", NULL, "menu");
    return hints;
}

/* Adds the difficulty, the hull and the round, where they are not the usual ones. */
static void describe_variant(const Arena *arena, char *text, size_t size)
{
    if (arena->difficulty[0] && !str_same(arena->difficulty, "normal"))
        str_append(text, size, ", %s", arena->difficulty);
    if (arena->hull > 0)
        str_append(text, size, ", %s", arena->hulls[arena->hull].name);
    if (arena->round > 1)
        str_append(text, size, ", round %d", arena->round);
}

/* Returns the word for the end of a replay. A match is neither won nor lost as a whole. */
static const char *end_of(const World *world)
{
    static const char *const ENDS[] = {"the end", "won", "lost"};
    return ENDS[arena_is_versus(world->arena) ? OUTCOME_PLAYING : world->state.outcome];
}

static void draw_assistance(const char *help, const Ui *ui, Box row)
{
    ui_print(ui, sa_vec(row.x, box_centre(row).y),
             (Style){TEXT_SMALL, ui->theme->warning, .room = row.width}, "Assisted: %s", help);
}

static void draw_caption(const Viewer *viewer, const Session *session, const Ui *ui, Box row)
{
    const Replay *replay = session->replay;
    bool doubted = viewer->seeker->mismatch.status != STATUS_DONE;
    char time[TEXT_SIZE] = "";
    char who[3 * TEXT_SIZE];
    if (playback_is_at_end(replay, session->run))
        str_append(time, sizeof time, "%s  ", end_of(session->run->world));
    else if (viewer->inspector.frozen)
        str_append(time, sizeof time, "paused  ");
    if (viewer->speed != USUAL_SPEED)
        str_append(time, sizeof time, "×%s  ", SPEEDS[viewer->speed].name);
    str_append(time, sizeof time, "%s / %s", notation_time(tick_of(viewer, session->run)).text,
               notation_time(viewer->seeker->length).text);
    playback_name_arena(replay, session->run, who);
    describe_variant(session->run->arena, who, sizeof who);
    str_append(who, sizeof who, "%s%s%s", replay->name[0] ? ", by " : "", replay->name,
               doubted ? ": not as it claims" : "");
    const Box first = ui_take(ui, &row, CAPTION_HEIGHT);
    ui_text(ui, sa_vec(row.x + row.width, box_centre(first).y),
            ui_style(TEXT_SMALL, ui->theme->text, ALIGN_RIGHT), time);
    if (!ui_is_narrow(ui)) { /* A narrow screen has a second line for the names. */
        row = first;
        row.width = fmaxf(1, row.width - ui_text_width(ui, TEXT_SMALL, time) - MARGIN * ui->unit);
    }
    ui_text(ui, sa_vec(row.x, box_centre(row).y),
            (Style){TEXT_SMALL, doubted ? ui->theme->warning : ui->theme->dim, .room = row.width},
            who);
}

static void draw_game(Viewer *viewer, Context *context, const Ui *ui)
{
    const World *world = context->session->run->world;
    Layout layout = context->session->inspecting ? side_panel_layout(ui, world->arena, false)
                                                 : overlay_layout(ui, world->arena, false);
    const bool shows_cases = arena_is_challenge(world->arena) && !context->session->inspecting;
    if (shows_cases)
        layout = challenge_layout(ui, world->arena);
    viewer->camera = layout.camera;
    viewer->screen.has_menu_button = !context->session->inspecting;
    viewer->screen.notices =
        context->session->inspecting ? side_panel_clear_space(ui, layout) : (Box){0};
    viewer->scene->look = profile_look(context->profile);
    Ui over_arena = scene_draw(viewer->scene, ui, layout.camera, world);
    offers_draw(&over_arena, layout.camera, world);
    if (shows_cases) {
        challenge_draw(ui, layout, context->session->run, &(Hints){0});
        return;
    }
    if (!context->session->inspecting) {
        overlay_draw(&over_arena, layout, world, &(Hints){0});
        return;
    }
    Hints hints = {0};
    hints_add(&hints, devices_key_name(context->devices, COMMAND_CHOOSE).text, NULL,
              "or click: choose");
    overlay_draw_figures(ui, layout, world);
    inspector_draw(&viewer->inspector, context->devices, context->session->run, ui, layout,
                   (TickActions){0}, &hints);
}

static void viewer_draw(Screen *screen, Context *context, const Ui *frame)
{
    Viewer *viewer = (Viewer *)screen;
    Ui ui = ui_capped(frame, 700, 440);
    Hints hints = viewer_hints(viewer, context->devices);
    add_buttons(&hints, viewer, context->devices, context->session->inspecting);
    Box foot = box_inset(ui.screen, MARGIN * ui.unit);
    const char *help = viewer->seeker->help;
    /* With touch, a wide screen has the buttons beside the timeline, to leave the arena its height.
     */
    const float beside = ui.touch && !ui_is_narrow(&ui) ? BUTTONS_WIDTH * ui.unit : 0;
    const float bar_height = ui_tap_size(&ui, TIMELINE_HEIGHT);
    const float caption_height = (ui_is_narrow(&ui) ? 2.0f : 1.0f) * CAPTION_HEIGHT;
    foot.height = (beside > 0 ? 0 : hints_height(&ui, foot.width, &hints)) +
                  (bar_height + caption_height + (help ? CAPTION_HEIGHT : 0)) * ui.unit;
    foot.y = ui.screen.height - foot.height - MARGIN * ui.unit / 3;

    /* The timeline makes the arena narrower than in play, which leaves less room for readouts. */
    Ui above = ui_capped(frame, 600, 1);
    above.screen.height = floorf(foot.y);
    above.blend = viewer->inspector.frozen || context->session->inspecting ? 1 : frame->blend;
    draw_game(viewer, context, &above);
    scroll_end(&above);
    canvas_fill(ui.canvas, (Box){0, above.screen.height, ui.screen.width, ui.screen.height},
                ui.theme->outside, 1);
    Box bar = ui_take(&ui, &foot, bar_height);
    Box buttons = {bar.x + bar.width - beside, bar.y, beside, bar.height};
    bar.width -= beside > 0 ? beside + MARGIN * ui.unit : 0;
    viewer->bar = ui_target(&ui, bar);
    timeline_draw(&ui, viewer->bar, viewer->seeker, tick_of(viewer, context->session->run));
    draw_caption(viewer, context->session, &ui, ui_take(&ui, &foot, caption_height));
    if (help)
        draw_assistance(help, &ui, ui_take(&ui, &foot, CAPTION_HEIGHT));
    hints_draw(&ui, beside > 0 ? &buttons : &foot, &hints, ui.touch ? ALIGN_CENTRE : ALIGN_LEFT, 0);
}

static void viewer_free(Screen *screen)
{
    scene_destroy(((Viewer *)screen)->scene);
    replay_seeker_close(((Viewer *)screen)->seeker);
}

static Request viewer_open(Screen *screen, Context *context)
{
    Viewer *viewer = (Viewer *)screen;
    Problem problem;
    screen->subject = SUBJECT_RUN;
    viewer->speed = USUAL_SPEED;
    viewer->goal = NOT_WINDING;
    viewer->camera.scale = 1;
    viewer->scene = scene_create(context->session->run->world, context->session->run->sheets,
                                 profile_look(context->profile));
    viewer->seeker = replay_seeker_open(context->session->replay,
                                        context->session->run->setup.workers, &problem);
    if (!viewer->scene || !viewer->seeker) {
        problem_set(context->session->failure, STATUS_MACHINE, "not enough memory for the replay");
        return request_close();
    }
    problem_set(&problem, STATUS_DONE,
                "This replay is from a newer version of the game, %s, and may not play as it did.",
                context->session->replay->version);
    if (replay_is_from_newer_version(context->session->replay))
        notices_add(context->notices, problem.message);
    return request_none();
}

const ScreenType VIEWER_SCREEN = {
    .size = sizeof(Viewer),
    .replaces_all = true,
    .open = viewer_open,
    .event = viewer_event,
    .tick = viewer_tick,
    .draw = viewer_draw,
    .free = viewer_free,
};

enum {
    WATCH_ON,
    TAKE_OVER,
    RACE,
    SHARE,
    HAND_IN, /* this item is shown only for one of the player's own games */
    LEAVE,
    ITEM_COUNT
};

static const struct {
    const char *label, *help;
} ITEMS[ITEM_COUNT] = {
    [WATCH_ON] = {"Watch on", ""},
    [TAKE_OVER] = {"Take over from here", "Fly on from this moment, as practice."},
    [RACE] = {"Race its ghost", "Play its arena and seed, with it flying beside you."},
    [SHARE] = {"Copy its file's path", "That one file is all that a friend needs."},
    [HAND_IN] = {"Hand in", "Save it with your name, as a file for your teacher."},
    [LEAVE] = {"Leave", ""},
};

typedef struct {
    Screen screen;
    Menu menu;
} ViewerMenu;

static int item_at(const Menu *menu, int row)
{
    return row == menu->count - 1 ? LEAVE : row;
}

static MenuItem viewer_menu_item(const void *menu, int row)
{
    const int index = item_at(menu, row);
    return (MenuItem){.label =
                          index == SHARE && host_is_page() ? "Save its file" : ITEMS[index].label,
                      .help = ITEMS[index].help};
}

static void share(Session *session, Notices *notices)
{
    const char *path = session->replay->path;
    if (!path_exists(path)) {
        notices_add(notices, "This replay has no file.");
    } else if (host_is_page()) {
        host_download(path);
        notices_add(notices, "The browser has been given the file to download.");
    } else {
        notices_copy(notices, path);
    }
}

static Request viewer_menu_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Menu *menu = &((ViewerMenu *)screen)->menu;
    Nav nav = menu_event(menu, context, event);
    int chosen = nav == NAV_CHOOSE ? item_at(menu, menu->selected) : -1;
    if (nav == NAV_BACK || chosen == WATCH_ON)
        return request_close();
    if (chosen == TAKE_OVER)
        return request_for(check_take_over(context->session->run, context->notices)
                               ? REQUEST_TAKE_OVER
                               : REQUEST_CLOSE);
    if (chosen == RACE && arena_is_versus(context->session->run->arena))
        notices_show(context->notices, "A match between rivals has no ghost to race.");
    else if (chosen == RACE)
        return request_for(REQUEST_RACE);
    if (chosen == HAND_IN)
        return request_open(SCREEN_HAND_IN_REPLAY);
    if (chosen == LEAVE)
        return request_for(REQUEST_LEAVE_REPLAY);
    if (chosen == SHARE)
        share(context->session, context->notices);
    return request_none();
}

static void viewer_menu_draw(Screen *screen, Context *context, const Ui *ui)
{
    ViewerMenu *view = (ViewerMenu *)screen;
    if (screen->is_covered)
        return;
    Box box = menu_page_of_height(ui, context->devices,
                                  sa_vec(400, 175 + (float)view->menu.count * MENU_ROW), "Replay");
    menu_draw_with_help(&view->menu, ui, box, 2, viewer_menu_item, &view->menu);
}

static Request viewer_menu_open(Screen *screen, Context *context)
{
    const char *folder = context->profile->folder;
    const char *path = context->session->replay->path;
    const bool is_own = folder[0] && str_starts_with(path, folder) && path_exists(path);
    screen->still = true;
    ((ViewerMenu *)screen)->menu.count = is_own ? ITEM_COUNT : ITEM_COUNT - 1;
    return request_none();
}

const ScreenType VIEWER_MENU_SCREEN = {
    .size = sizeof(ViewerMenu),
    .open = viewer_menu_open,
    .event = viewer_menu_event,
    .draw = viewer_menu_draw,
};
