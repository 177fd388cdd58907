#include "screens/game.h"
#include "screens/start.h"
#include "sim/upgrades.h"
#include "ui/scroll.h"

static const float WHEEL_STEP = 48; /* One step of the wheel scrolls by this many UI units. */

void game_init(Game *game)
{
    *game = (Game){
        .profile = {.settings = settings_default(),
                    .lineup = lineup_default(),
                    .notices = &game->notices},
        .devices = {.settings = &game->profile.settings, .key_sets = game->profile.lineup.key_sets},
        .session = {.profile = &game->profile,
                    .notices = &game->notices,
                    .failure = &game->failure},
        .lab = lab_default(),
        .context = {&game->profile, &game->devices, &game->session, &game->lab, &game->notices,
                    &game->class_list}};
}

void game_free(Game *game)
{
    stack_close_all(&game->stack);
    class_list_clear(&game->class_list);
    drop_clear(&game->drop);
    session_free(&game->session);
    profile_close(&game->profile);
    pads_close(&game->devices.pads);
    audio_close(game->context.audio);
}

void game_request(Game *game, Request request)
{
    game->had_request |= request.type != REQUEST_NONE;
    navigate(&game->stack, &game->context, request);
}

void game_open_file(Game *game, const char *path)
{
    game_request(game, (Request){replay_is_in(path) ? REQUEST_WATCH_FILE : REQUEST_PLAY_ARENA,
                                 .path = path});
}

bool game_run_program(Game *game, const char *kind, const char *command)
{
    if (game_subject(game) != SUBJECT_RUN || !start_with_program(&game->session, kind, command))
        return false;
    game_request(game, request_open(SCREEN_PLAY));
    return true;
}

bool game_is_waiting(const Game *game)
{
    return game_subject(game) == SUBJECT_RUN && !game_is_still(game) && !game_is_over(game) &&
           run_is_waiting(game->session.run);
}

Screen *game_top(const Game *game)
{
    return stack_top(&game->stack);
}

Subject game_subject(const Game *game)
{
    for (int i = game->stack.depth - 1; i >= 0; i--)
        if (game->stack.screens[i]->subject != SUBJECT_NONE)
            return game->stack.screens[i]->subject;
    return SUBJECT_NONE;
}

/* Whether a key is one that types, or moves through a menu. Function keys, modifiers, media keys
 * and mouse buttons are not. */
static bool is_ordinary_key(int code)
{
    return code < SDL_SCANCODE_F1 ||
           (code >= SDL_SCANCODE_INSERT && code < SDL_SCANCODE_APPLICATION);
}

bool game_uses_press(const Game *game, const SDL_Event *press)
{
    const Screen *top = game_top(game);
    int code = stroke_of(press).code;
    unsigned held = press->type == SDL_KEYDOWN ? press->key.keysym.mod : 0;
    Command command = bindings_find(&game->profile.settings.bindings, DEVICE_KEYBOARD, code);
    if (!top)
        return false;
    bool is_flying = top->is_play && !top->still;
    bool is_being_bound = top->takes_all_keys && !top->takes_text;
    if (!(held & KMOD_GUI) && (is_being_bound || (is_flying && command != COMMAND_NONE)))
        return true;

    if (top->type->has_shortcut && top->type->has_shortcut(top, press))
        return true;

    /* Ctrl+V and Shift+Insert are left to the browser, which then sends the pasted text. Alt+Enter
     * switches fullscreen. */
    if (held & (KMOD_CTRL | KMOD_GUI) || (held & KMOD_SHIFT && code == SDL_SCANCODE_INSERT))
        return false;
    if (held & KMOD_ALT)
        return code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;

    /* Tab opens a run's inspector, and moves between the lab's values. */
    if (code == SDL_SCANCODE_TAB && top->subject == SUBJECT_LAB)
        return true;
    if (code == SDL_SCANCODE_TAB)
        return game_subject(game) == SUBJECT_RUN && command != COMMAND_NONE && !(held & KMOD_SHIFT);
    bool is_modifier = code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI;
    return is_ordinary_key(code) || (command != COMMAND_NONE && !is_modifier);
}

static bool asks_for_fullscreen(const Game *game, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    /* A key that could be meant as a letter, or as a move in a menu, is left to the screen. */
    bool typeable = stroke.device == DEVICE_PAD ||
                    (stroke.code < SDL_SCANCODE_F1 && !(event->key.keysym.mod & KMOD_ALT));
    bool for_menus = nav_of_fixed_keys(event) != NAV_NONE && !game_top(game)->is_play;
    return devices_command(&game->devices, event) == COMMAND_FULLSCREEN &&
           !(typeable && (game_top(game)->takes_all_keys || for_menus));
}

/* Whether an event cannot have changed the picture. A pad reports its axes all the time, even at
 * rest, and only the inspector shows what a stick is doing. */
static bool is_noise(Game *game, const SDL_Event *event)
{
    if (event->type != SDL_CONTROLLERAXISMOTION)
        return (event->type >= SDL_JOYAXISMOTION && event->type < SDL_CONTROLLERAXISMOTION) ||
               (event->type > SDL_CONTROLLERDEVICEREMAPPED && event->type < SDL_FINGERDOWN);
    sa_vec2 before = game->devices.last_stick;
    game->devices.last_stick = devices_stick(&game->devices);
    return !game->session.inspecting || sa_distance(before, game->devices.last_stick) == 0;
}

/* Hand-ins go to the class's table, and so does anything that is dropped on that table. Otherwise
 * an arena is played, and a replay is watched. */
static void take_drop(Game *game, const SDL_Event *event)
{
    Drop *drop = &game->drop;
    if (!drop_take(drop, event) || game_is_over(game))
        return;
    const bool is_on_table = game_top(game)->type == &CLASS_SCREEN;
    if (is_on_table || drop_is_for_class(drop)) {
        class_list_add(&game->class_list, drop);
        game_request(game, is_on_table ? request_none() : request_open(SCREEN_CLASS));
    } else {
        for (int i = 0; i < drop->count; i++)
            game_open_file(game, drop->paths[i]);
    }
    drop_clear(drop);
}

static bool take_event(Game *game, SDL_Event event)
{
    unsigned changes = game->stack.changes;
    Screen *top = game_top(game);
    devices_follow(&game->devices, &event);
    if (drop_is_event(&event))
        take_drop(game, &event);
    else if (event.type == SDL_QUIT || game_is_over(game))
        game->stack.quit = true;
    else if (event.type == SDL_AUDIODEVICEREMOVED && !event.adevice.iscapture)
        audio_device_removed(game->context.audio, event.adevice.which);
    else if (event.type == SDL_MOUSEWHEEL && scroll_overflows(&top->scroll))
        scroll_by(&top->scroll, -WHEEL_STEP * top->scroll.unit * (float)event.wheel.y);
    else if (asks_for_fullscreen(game, &event))
        profile_switch_fullscreen(&game->profile);
    else
        game_request(game, top->type->event(top, &game->context, &event));
    if (event.type == SDL_DROPTEXT)
        SDL_free(event.drop.file);
    /* The key that changed the screen must not also count as held on the new one. */
    if (game->stack.changes != changes)
        controls_disown(&game->devices.controls, &event);
    return !is_noise(game, &event);
}

/* Works out which touch controls the top screen has. */
static TouchLayout touch_layout(const Game *game)
{
    Screen *top = game_top(game);
    const Run *run = game->session.run;
    TouchLayout layout = {&game->profile.settings.bindings, &top->scroll, top->has_menu_button,
                          top->thumbs};
    layout.is_mirrored = game->profile.settings.values[SETTING_SWAP_THUMBS];
    layout.acts_at_once = top->is_play && top->thumbs.width > 0;
    layout.finger_is_mouse = top->subject != SUBJECT_NONE;
    layout.is_flying = layout.acts_at_once && !game_is_still(game) && run_is_played_by_hand(run) &&
                       !arena_uses_pointer(run->arena) && !devices_are_shared(&game->devices);
    if (!layout.is_flying)
        return layout;

    const Kind *ship = &run->arena->kinds[PLAYER_KIND];
    layout.stick_thrusts = ship->control != CONTROL_FOUR_WAY;
    layout.has_brake = ship->brake < 1 || ship->control == CONTROL_THROTTLE;
    layout.shows_fire = player_weapon(run->world, world_player(run->world)) != NULL;
    layout.is_hidden = top->hides_thumbs;
    return layout;
}

bool game_event(Game *game, SDL_Event event)
{
    TouchControls *touch = &game->devices.touch;
    /* A phone's Back comes as Esc, but does not mean that there is a keyboard. */
    const bool is_back = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_AC_BACK;
    if ((stroke_of(&event).down && !is_back) || event.type == SDL_MOUSEBUTTONDOWN)
        touch->in_use = false;
    if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION || game_is_over(game))
        return take_event(game, event);
    TouchLayout layout = touch_layout(game);
    TouchEvents events = touch_translate(touch, &layout, &event.tfinger);
    touch->in_use = true;
    game->devices.last_used = DEVICE_KEYBOARD; /* A finger presses keys. */
    for (int i = 0; i < events.count; i++)
        take_event(game, events.list[i]);
    return true;
}

void game_tick(Game *game)
{
    Request request = request_none();
    for (int i = game->stack.depth - 1; i >= 0 && request.type == REQUEST_NONE; i--) {
        Screen *screen = game->stack.screens[i];
        if (screen->still || game_is_over(game))
            break;
        if (screen->type->tick)
            request = screen->type->tick(screen, &game->context);
    }
    game_request(game, request);
}

bool game_idle(Game *game, double seconds)
{
    Request request = request_none();
    audio_update(game->context.audio, seconds);
    bool changed = notices_age(&game->notices, seconds);
    touch_idle(&game->devices.touch, (float)seconds);
    /* The screen of scores points into their list, which a retry would read again. */
    if (game->stack.depth > 0 && game_top(game)->type != &SCORES_SCREEN)
        changed |= profile_retry(&game->profile, seconds);
    for (int i = game->stack.depth - 1; i >= 0 && request.type == REQUEST_NONE; i--) {
        Screen *screen = game->stack.screens[i];
        changed |= scroll_idle(&screen->scroll, (float)seconds);
        if (screen->type->idle)
            request = screen->type->idle(screen, &game->context, seconds, &changed);
    }
    game_request(game, request);
    changed |= game->had_request;
    game->had_request = false;
    return changed;
}

Ui game_ui(const Game *game, const Ui *plain)
{
    bool in_lesson = game->stack.depth > 0 && game->stack.screens[0]->is_play &&
                     game->session.run->arena->lesson[0];
    return profile_ui(&game->profile, plain, in_lesson);
}

void game_draw(Game *game, const Ui *ui)
{
    const Ui plain = touch_begin_frame(&game->devices.touch, ui);
    Ui themed = game_ui(game, &plain);
    for (int i = 0; i < game->stack.depth; i++) {
        Screen *screen = game->stack.screens[i];
        /* Only the top screen's buttons can be tapped. */
        themed.buttons->count = 0;
        /* A compact page hides the text that is under it. */
        themed.watcher = screen->is_covered && plain.compact ? (TextWatcher){0} : ui->watcher;
        themed.scroll = &screen->scroll;
        screen->scroll.view = (Box){0};
        screen->type->draw(screen, &game->context, &themed);
        scroll_end(&themed);
    }
    if (game->stack.depth > 0) {
        const TouchLayout layout = touch_layout(game);
        Ui controls = ui_scaled(&themed, 1);
        touch_draw(&game->devices.touch, &layout, &controls);
        /* The notices leave the corner to the button for the menu. */
        const float corner = layout.has_menu_button ? ui_tap_size(&controls, 0) * controls.unit : 0;
        themed.screen.x += corner;
        themed.screen.width -= corner;
        if (game_top(game)->notices.width > 0)
            themed.screen = game_top(game)->notices;
    }
    Problem warning;
    if (font_tell_of_missing(ui->font, &warning))
        notices_add(&game->notices, warning.message);
    notices_draw(&game->notices, &themed);
}

bool game_is_over(const Game *game)
{
    const Run *run = game->session.run;
    return game->stack.quit || game->stack.depth == 0 || game->failure.status != STATUS_DONE ||
           (run && run_is_finished(run));
}

bool game_is_still(const Game *game)
{
    for (int i = game->stack.depth - 1; i >= 0; i--) {
        if (game->stack.screens[i]->still)
            return true;
        if (game->stack.screens[i]->type->tick)
            return false;
    }
    return true;
}

bool game_is_studied(const Game *game)
{
    if (game_is_still(game))
        return true;
    return game_top(game)->is_diagram || (game->session.inspecting && game_top(game)->is_play);
}
