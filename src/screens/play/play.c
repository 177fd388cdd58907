/* The screen on which a game is played. It turns input into ticks, draws the arena, and opens the
 * pause menu, the inspector and the result. */
#include <assert.h>

#include "base/strings.h"
#include "platform/host.h"
#include "run/arena_file.h"
#include "screens/play/attempt.h"
#include "screens/play/challenge_panel.h"
#include "screens/play/coach.h"
#include "screens/play/highlight.h"
#include "screens/play/hints.h"
#include "screens/play/inspector.h"
#include "screens/play/player_input.h"
#include "screens/play/race.h"
#include "screens/play/seating.h"
#include "screens/play/training.h"
#include "screens/screen.h"
#include "screens/unfinished.h"
#include "screens/unlocks.h"
#include "sim/upgrades.h"
#include "view/hud/offers.h"
#include "view/hud/overlay.h"
#include "view/hud/side_panel.h"
#include "view/notation.h"
#include "view/scene/gates.h"
#include "view/scene/props.h"
#include "view/scene/scene.h"

enum {
    PRACTICE_NOTICE_TICKS = 4 * TICKS_PER_SECOND,
    /* CLEARING_FROM ticks after a game ends, the arena starts to fade out behind the result. The
     * fade takes CLEARING_TICKS. */
    CLEARING_FROM = 45,
    CLEARING_TICKS = 40,
    /* An arena that grew for a choice of upgrades shrinks again in this time. */
    SHRINKING_TICKS = 24
};

typedef struct {
    Screen screen;
    Scene *scene;

    Camera camera; /* the last frame's camera, to convert the mouse's position */
    float growth;  /* how far the arena has grown for a choice of upgrades, from 0 to 1 */
    int hit_stop;  /* ticks left of the pause after a big hit */
    bool was_ranked;
    int practice_ticks; /* ticks left to show the notice that the game is unranked */
    int ticks_over;     /* ticks since the game ended */
    Coach coach;

    Score blank_score; /* It names the game's table of scores. */
    Race race;
    Attempt attempt;
    RollCall roll_call;
    Highlight highlight;
    PlayerInput input;
    TickActions actions; /* the input for the coming tick */
    bool is_waiting;     /* That tick waits for a bot or a brain, so `actions` are kept. */
    bool is_halted;      /* The game cannot go on, as its bot or brain is missing or has ended. */
    bool was_paused;     /* The pause menu has been opened since the last tick. */
    Inspector inspector;
    bool is_looking_back; /* The inspector was opened from the result, and can return to it. */
} Play;

/* Whether an event should pause the game: the window was hidden or, while a person is playing, it
 * lost the focus or their gamepad was unplugged. */
static bool is_interruption(const Session *session, const Devices *devices, const SDL_Event *event)
{
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    return change == SDL_WINDOWEVENT_MINIMIZED || change == SDL_WINDOWEVENT_HIDDEN ||
           (run_is_played_by_hand(session->run) && !session->is_batch &&
            (change == SDL_WINDOWEVENT_FOCUS_LOST || seating_loses_pad(devices, event)));
}

static void set_inspecting(Play *play, Session *session, bool on)
{
    session->inspecting = on;
    if (on)
        play->roll_call = (RollCall){0};
    play->inspector.frozen = false;
    session->run->history.dense = on;
    if (on)
        session_note_aid(session, AID_INSPECTED);
}

static void clear_scene(Play *play, const Run *run)
{
    highlight_end(&play->highlight);
    scene_clear(play->scene, run->world);
    play->hit_stop = 0;
    play->is_waiting = false;
}

static Request switch_inspector(Play *play, Session *session)
{
    set_inspecting(play, session, !session->inspecting);
    if (!play->is_looking_back || !run_return_to_ending(session->run))
        return request_none();
    clear_scene(play, session->run);
    play->is_looking_back = false;
    return request_for(REQUEST_BACK_TO_RESULT);
}

/* Saves a game that has ended, and opens its result screen. Call it once, in the tick in which the
 * game ends. */
static Request show_result(Play *play, Session *session)
{
    session_save(session);
    session_record_ending(session);
    play->inspector.frozen = play->screen.still = false;
    /* A player who was looking back has stepped to the same end, which has a result already. */
    Request back = play->is_looking_back ? switch_inspector(play, session) : request_none();
    if (back.type != REQUEST_NONE)
        return back;
    if (arena_is_challenge(session->run->arena))
        return request_open(SCREEN_CHALLENGE_RESULT);
    return request_open(arena_is_trial(session->run->arena) ? SCREEN_TRIAL_RESULT : SCREEN_RESULT);
}

static void take_actions(Play *play, Context *context, bool skips_training)
{
    Run *run = context->session->run;
    play->actions = player_input_take(&play->input, context->devices, run, play->camera);
    Actions *first = &play->actions.ships[run->world->shown_player];
    if (play->inspector.chosen)
        *first = inspector_tune(&play->inspector, run->world, *first);
    if (skips_training)
        actions_add(first, ACTION_SKIP);
}

static void rumble(const Play *play, const Devices *devices, const Run *run)
{
    if (!devices->settings->values[SETTING_RUMBLE])
        return;
    if (devices_are_shared(devices) || (devices->is_seated && devices->last_used == DEVICE_PAD))
        seating_rumble(devices, run);
    else if (play->hit_stop > 0 && devices->last_used == DEVICE_PAD)
        pads_rumble(&devices->pads, (float)play->hit_stop / 4);
}

/* A bot or a brain that fails ends the desktop game. In a page, the learner mends the code and runs
 * it again, so the game only stands still where it was. */
static void halt_if_program_failed(Play *play, Session *session)
{
    if (!host_is_page() || session->failure->status != STATUS_INPUT)
        return;
    *session->failure = (Problem){0};
    if (!arena_is_challenge(session->run->arena)) /* There it would cover the title. */
        notices_pin(session->notices, "The code has stopped. Press Run to start again.");
    play->is_halted = play->screen.still = true;
}

static Request advance(Play *play, Context *context)
{
    const World *world = context->session->run->world;
    bool playing = world->state.outcome == OUTCOME_PLAYING;
    if (play->is_halted)
        return request_none();

    /* The tick that skips the training is not flown, so the game's speed does not matter in it. */
    bool skips = training_is_to_be_skipped(context->session);
    if (playing && !skips && profile_speed(context->profile) < 1)
        session_note_aid(context->session, AID_SLOWED);
    if (playing)
        unfinished_make_room(context->session);
    int milestones = unlocks_milestones(world);
    bool was_training = world_is_training(world);
    if (!play->is_waiting)
        take_actions(play, context, skips);
    play->is_waiting = !session_tick(context->session, play->actions);
    if (play->is_waiting) {
        halt_if_program_failed(play, context->session);
        return request_none();
    }
    scene_tick(play->scene, world);
    play->growth = fmaxf(0, play->growth - 1.0f / SHRINKING_TICKS);
    session_watch_loops(context->session);
    race_tick(&play->race, world);
    autosave_tick(&context->session->autosave, context->profile, context->session->run);
    play->ticks_over = playing ? 0 : SDL_min(play->ticks_over + 1, CLEARING_FROM + CLEARING_TICKS);
    audio_tick(context->audio, world, context->session->run->sounds);
    if (training_tick(context->session, was_training))
        coach_congratulate(&play->coach);
    coach_tick(&play->coach, context->session);
    play->screen.slowing = play->coach.slowing;
    if (unlocks_milestones(world) != milestones)
        unlocks_update(context->session);
    play->practice_ticks -= play->practice_ticks > 0 && !context->session->inspecting;
    if (play->was_ranked && context->session->run->practice) {
        play->was_ranked = false;
        play->practice_ticks = PRACTICE_NOTICE_TICKS;
    }
    play->hit_stop = context->session->is_batch ? 0 : effects_hit_stop(world);
    rumble(play, context->devices, context->session->run);
    if (arena_is_challenge(world->arena) && !context->session->is_batch &&
        !context->session->run->setup.limited)
        play->hit_stop = challenge_pause(world);
    if (!context->session->is_batch && !context->session->inspecting &&
        !context->session->run->setup.limited && !arena_is_challenge(world->arena))
        highlight_begin_if_due(&play->highlight, context->session->run, play->scene);
    bool has_just_ended = playing && world->state.outcome != OUTCOME_PLAYING;
    return has_just_ended ? show_result(play, context->session) : request_none();
}

/* Opens the inspector, paused. If the game has ended, it first goes back to just before the end. */
static void play_inspect(Screen *screen, Context *context)
{
    Play *play = (Play *)screen;
    bool has_ended = context->session->run->world->state.outcome != OUTCOME_PLAYING;
    if (has_ended) {
        play->is_looking_back = true;
        run_keep_ending(context->session->run);
    }
    /* This comes before the rewind, or the game would seem to have a score still to enter. */
    set_inspecting(play, context->session, true);
    if (has_ended)
        inspector_go_before_end(&play->inspector, context->session->run);
    if (has_ended || play->highlight.world)
        clear_scene(play, context->session->run);
    play->inspector.frozen = screen->still = true;
}

static Request take_command(Play *play, Devices *devices, Session *session, const SDL_Event *event)
{
    Command command = devices_command(devices, event);
    bool back_to_result =
        command == COMMAND_PAUSE && play->is_looking_back && devices->last_used != DEVICE_PAD;
    if (is_interruption(session, devices, event) && session->inspecting) {
        play->inspector.frozen = true;
        return request_none();
    }
    /* Among several people, any key may be pressed by mistake. So the keys that would unrank or
     * restart their game do nothing, and the pause menu has those commands instead. */
    const bool is_guarded = devices_are_shared(devices) && !session->inspecting;
    if ((command == COMMAND_INSPECT && !is_guarded && !play->highlight.world) || back_to_result)
        return switch_inspector(play, session);
    if (command == COMMAND_PAUSE ||
        (is_interruption(session, devices, event) && !play->is_halted)) {
        /* A pad has no other button to end the inspector's pause, so Resume does that. */
        play->inspector.frozen &= devices->last_used != DEVICE_PAD;
        seating_remind(&play->roll_call);
        play->was_paused = true;
        return request_open(SCREEN_PAUSE);
    }
    seating_event(&play->roll_call, devices, event);
    if (play->highlight.world && highlight_is_skipped(&play->highlight, devices, event))
        clear_scene(play, session->run);
    if (training_skip_is_pressed(devices, session, event)) {
        training_skip(session);
        return request_none();
    }
    if (is_guarded)
        return request_none();
    if (command == COMMAND_NEXT && session->run->arena->lesson[0])
        return request_for(REQUEST_PLAY_NEXT_LESSON);
    if (questions_are_asked_for(devices, session->run, event, true))
        return request_open(SCREEN_LESSON_QUESTIONS);
    const Bindings bindings = devices_bindings(devices);
    Request request = request_none();
    /* A pad's button for stopping the spin lies beside its button for firing. A stray press must
     * not cost a run its ranking, so the button works only in lessons and in practice. */
    bool is_stray = command == COMMAND_SPIN && devices->last_used == DEVICE_PAD &&
                    !session->run->arena->lesson[0] && !session->run->practice;
    /* A press that attempt_event uses, such as for the shortest line, must not reach the game too.
     */
    if (attempt_event(&play->attempt, devices, session, event, &request) || is_stray)
        controls_disown(&devices->controls, event);
    else
        controls_event(&devices->controls, &bindings, event);
    return request;
}

static Request play_event(Screen *screen, Context *context, const SDL_Event *event)
{
    Play *play = (Play *)screen;
    InspectorAnswer answer = context->session->inspecting
                                 ? inspector_event(&play->inspector, context->devices,
                                                   context->session->run, event, play->camera)
                                 : INSPECTOR_IGNORED;
    Request request = request_none();
    if (answer == INSPECTOR_IGNORED)
        request = take_command(play, context->devices, context->session, event);
    else if (answer == INSPECTOR_STEP)
        request = advance(play, context);
    else if (answer == INSPECTOR_WENT_BACK)
        clear_scene(play, context->session->run);
    if (answer != INSPECTOR_IGNORED)
        controls_disown(&context->devices->controls, event);
    screen->still = play->inspector.frozen || play->is_halted;
    return request;
}

static void show_highlight(Play *play, Context *context)
{
    const Run *run = context->session->run;
    devices_forget_taps(context->devices);
    play->screen.slowing = highlight_slowing(&play->highlight);
    if (!highlight_tick(&play->highlight, run, play->scene, context->audio))
        clear_scene(play, run);
}

/* Whether the game may advance, because it waits for no first key and no countdown. */
static bool has_begun(Play *play, Context *context)
{
    return attempt_lets_tick(&play->attempt, context->devices, context->session->run) &&
           seating_counts_down(&play->roll_call, context->devices);
}

static Request play_tick(Screen *screen, Context *context)
{
    Play *play = (Play *)screen;
    play->is_looking_back = false; /* Time runs again, so this game may now end differently. */
    run_forget_ending(context->session->run);
    if (play->was_paused)
        attempt_resume(&play->attempt, context->devices, context->session);
    play->was_paused = false;
    if (!seating_lets_tick(&play->roll_call, context->devices))
        return request_none();
    if (play->is_waiting)
        return advance(play, context);
    if (play->highlight.world)
        show_highlight(play, context);
    else if (play->hit_stop > 0)
        play->hit_stop--;
    else if (context->session->inspecting
                 ? inspector_lets_tick(&play->inspector)
                 : training_is_to_be_skipped(context->session) || has_begun(play, context))
        return advance(play, context);
    return request_none();
}

static Request play_idle(Screen *screen, Context *context, double seconds, bool *changed)
{
    Play *play = (Play *)screen;
    bool went_back = inspector_rewind(&play->inspector, context->session->run);
    bool saved =
        !context->session->is_batch && arena_file_was_saved(context->session->run, seconds);
    if (went_back)
        clear_scene(play, context->session->run);
    autosave_check(&context->session->autosave, context->profile, context->session->run);
    *changed |= went_back;
    *changed |= race_idle(&play->race, context->session);
    if (saved)
        return request_for(REQUEST_RELOAD);
    /* The inspector has asked for one step, which a bot or a brain had not yet answered. */
    bool is_stepping =
        play->is_waiting && play->inspector.frozen && !play->is_halted && !screen->is_covered;
    *changed |= is_stepping;
    return is_stepping ? advance(play, context) : request_none();
}

/* Writes in the arena's top corner that the game is unranked, or else the result to beat. */
static void draw_standing(const Ui *ui, const Play *play, const Context *context, Box arena)
{
    const Run *run = context->session->run;
    const Score *score = &play->blank_score;
    Table table = scores_table(&context->profile->scores, score);
    sa_vec2 at = sa_vec(arena.x + arena.width - 16 * ui->unit, arena.y + 20 * ui->unit);
    Style style = ui_style(TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT);
    if (run->setup.daily)
        ui_print(ui, polar(at, 180, 20 * ui->unit), style, "daily %s", score->difficulty);
    if (run->practice && run->arena->ranking != RANKING_NONE)
        ui_text(ui, at, style, "practice");
    else if (table.count > 0)
        ui_print(ui, at, style, "best %s",
                 (score->timed ? notation_time((int)table.first->value)
                               : number_grouped(table.first->value))
                     .text);
}

static void draw_practice_notice(const Ui *ui, const Run *run, Box arena)
{
    char text[TEXT_SIZE] = "";
    str_append(text, sizeof text, "Practice now: %s.\nThe rest will not be ranked.", run->practice);
    ui_take(ui, &arena, 0.3f * arena.height / ui->unit);
    ui_paragraph(ui, &arena, ui_style(TEXT_LARGE, ui->theme->warning, ALIGN_CENTRE), text);
}

/* Returns how far a finished game has faded out behind its result, from 0 to 1. */
static float fade_of(const Play *play, const Run *run)
{
    float share = clamp((float)(play->ticks_over - CLEARING_FROM) / CLEARING_TICKS, 0, 1);
    if (run->setup.limited)
        return 1;
    if (play->scene->look.no_shake || look_strength(play->scene->look) == 0)
        return ceilf(share);
    return share * share * (3 - 2 * share);
}

static void draw_highlight(Play *play, const Context *context, const Ui *ui)
{
    const World *world = play->highlight.world;
    play->screen.thumbs = play->scene->tip = (Box){0};
    const Camera camera =
        highlight_camera(&play->highlight, ui, overlay_layout(ui, world->arena, true).camera);
    const Ui over_arena = scene_draw(play->scene, ui, camera, world);
    if (!play->screen.is_covered)
        highlight_draw(&play->highlight, context->devices, &over_arena, camera);
}

static Layout lay_out(Play *play, const Session *session, const Ui *ui)
{
    const World *world = session->run->world;
    if (world->arena->lesson[0] || session->inspecting)
        return side_panel_layout(ui, world->arena, !session->inspecting);
    if (shown_chooser(world)->choice.count > 0)
        play->growth = fmaxf(play->growth, gates_opening(world, ui->blend));
    return overlay_layout_grown(ui, world->arena, play->growth);
}

/* Returns the place of the words that tell the player what to do now. It may be empty. */
static Box place_of_tip(const Play *play, const Context *context, const Ui *ui, Box arena)
{
    const Box prompt = attempt_prompt_place(&play->attempt, context->session, ui, arena);
    return prompt.height > 0
               ? prompt
               : coach_place(&play->coach, context->devices, context->session->run, ui, arena);
}

static void draw_challenge(Play *play, const Context *context, const Ui *ui)
{
    const Run *run = context->session->run;
    const Layout layout = challenge_layout(ui, run->arena);
    const Hints hints = play_hints(context->devices, context->session);
    Ui frame = *ui;
    frame.blend = play->hit_stop > 0 || play->screen.is_covered ? 1 : ui->blend;
    play->camera = layout.camera;
    play->scene->look = profile_look(context->profile);
    play->screen.hides_pointer = false;
    play->screen.has_menu_button = true;
    play->screen.notices = (Box){0};
    scene_draw(play->scene, &frame, layout.camera, run->world);
    challenge_draw(ui, layout, run, &hints);
}

static void play_draw(Screen *screen, Context *context, const Ui *ui)
{
    Play *play = (Play *)screen;
    if (play->highlight.world) {
        draw_highlight(play, context, ui);
        return;
    }
    const World *world = context->session->run->world;
    if (arena_is_challenge(world->arena) && !context->session->inspecting) {
        draw_challenge(play, context, ui);
        return;
    }
    bool lesson = world->arena->lesson[0];
    Layout layout = lay_out(play, context->session, ui);
    Hints hints = play_hints(context->devices, context->session);
    play->camera = layout.camera;
    Ui frame = *ui;
    frame.blend = play->hit_stop > 0 || context->session->inspecting ? 1 : ui->blend;
    play->scene->look = profile_look(context->profile);
    screen->thumbs = layout.thumbs;
    screen->hides_thumbs = shown_chooser(world)->choice.count > 0 &&
                           box_overlaps(box_inset(layout.camera.box, 1), layout.thumbs);
    screen->has_menu_button = layout.panel.width == 0;
    screen->notices = context->session->inspecting ? side_panel_clear_space(ui, layout) : (Box){0};
    const bool can_skip = training_can_be_skipped(context->session);
    screen->hides_pointer =
        !context->session->inspecting &&
        (arena_uses_pointer(world->arena) || (!context->devices->settings->values[SETTING_MOUSE] &&
                                              !arena_has_pointer_rules(world->arena)));
    screen->confines_pointer =
        !context->session->inspecting && run_is_played_by_hand(context->session->run) &&
        !context->session->is_batch &&
        (arena_uses_pointer(world->arena) || context->devices->settings->values[SETTING_MOUSE]);
    bool has_ended = world->state.outcome != OUTCOME_PLAYING && screen->is_covered;
    play->scene->fade_out =
        has_ended && !context->session->inspecting ? fade_of(play, context->session->run) : 0;
    play->scene->tip = place_of_tip(play, context, ui, layout.camera.box);
    Ui over_arena = scene_draw(play->scene, &frame, layout.camera, world);
    offers_draw(&over_arena, layout.camera, world);
    if (!context->session->inspecting && !has_ended) {
        race_draw(&play->race, &over_arena, layout.camera, world);
        /* With touch, a game that waits has a button in that corner. */
        if (!can_skip && world_player(world)->choice.count == 0 &&
            !(ui->touch && play->attempt.waits))
            draw_standing(&over_arena, play, context, layout.camera.box);
        else if (can_skip && !screen->is_covered)
            training_draw_hint(context->devices, &over_arena, layout.camera.box);
        attempt_draw(&play->attempt, context, &over_arena, layout.camera, screen->is_covered);
        if (!screen->is_covered && !seating_is_shown(&play->roll_call, context->devices))
            coach_draw(&play->coach, context->devices, context->session->run, &over_arena,
                       layout.camera.box);
        if (play->practice_ticks > 0 && context->session->run->practice)
            draw_practice_notice(&over_arena, context->session->run, layout.camera.box);
        if (!lesson && !screen->is_covered)
            overlay_draw(&over_arena, layout, world, &hints);
        else if (!lesson)
            overlay_draw_figures(ui, layout, world);
        if (!screen->is_covered)
            seating_draw(&play->roll_call, context, &over_arena, layout.camera);
    }

    if (context->session->inspecting && !lesson)
        overlay_draw_figures(ui, layout, world);
    if (context->session->inspecting)
        inspector_draw(
            &play->inspector, context->devices, context->session->run, ui, layout,
            player_input_peek(play->input, context->devices, context->session->run, layout.camera),
            NULL);
    else if (lesson && play->scene->fade_out == 0)
        side_panel_draw_lesson(ui, layout, world, &hints);
}

static void play_free(Screen *screen)
{
    scene_destroy(((Play *)screen)->scene);
    highlight_end(&((Play *)screen)->highlight);
    race_free(&((Play *)screen)->race);
}

/* Resumes a saved game. It opens paused or, if it had already ended, at its result. */
static Request go_on(Play *play, Session *session)
{
    session->is_continuing = false;
    play->attempt.waits = false;
    if (session->run->world->state.outcome != OUTCOME_PLAYING)
        return show_result(play, session);
    play->was_paused = !session->is_batch;
    return session->is_batch ? request_none() : request_open(SCREEN_PAUSE);
}

/* Plays the tick that skips the training, before anything is drawn. A game that waits for the
 * player's first key still does so. */
static Request leave_training_unseen(Play *play, Context *context)
{
    const Run *run = context->session->run;
    if (!training_is_to_be_skipped(context->session) || run_is_finished(run))
        return request_none();
    Request request = advance(play, context);
    play->attempt.first_tick = run->world->state.tick;
    return request;
}

static Request play_open(Screen *screen, Context *context)
{
    Play *play = (Play *)screen;
    assert(context->session->run && context->session->run->world);
    screen->hides_pointer = screen->is_play = true;
    /* A challenge with no program to play it shows its first case, and waits. */
    play->is_halted = screen->still = run_lacks_program(context->session->run) &&
                                      !context->session->is_batch &&
                                      !context->session->run->setup.limited;
    screen->subject = SUBJECT_RUN;
    play->camera.scale = 1;
    play->scene = scene_create(context->session->run->world, context->session->run->sheets,
                               profile_look(context->profile));
    if (!play->scene || !session_begin_play(context->session)) {
        problem_set(context->session->failure, STATUS_MACHINE, "not enough memory for the picture");
        return request_close();
    }

    unlocks_check(context->session);
    play->roll_call = seating_begin(context);
    play->attempt = attempt_begin(context->session);
    play->attempt.waits &= !play->roll_call.waits;
    if (play->attempt.waits && !devices_are_shared(context->devices))
        play->roll_call.countdown = 0; /* One person who is waited for chooses the moment. */
    if (play->attempt.waits && coach_has_newcomer(context->session))
        play->coach.tip = TIP_FLY;
    set_inspecting(play, context->session, context->session->inspecting);
    play->blank_score = session_blank_score(context->session);
    play->race = race_find(context->session);
    play->was_ranked = run_is_ranked(context->session->run);
    if (context->session->is_continuing)
        return go_on(play, context->session);
    return leave_training_unseen(play, context);
}

const ScreenType PLAY_SCREEN = {
    .size = sizeof(Play),
    .replaces_all = true,
    .open = play_open,
    .event = play_event,
    .tick = play_tick,
    .idle = play_idle,
    .draw = play_draw,
    .inspect = play_inspect,
    .free = play_free,
};
