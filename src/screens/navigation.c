#include "screens/navigation.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/host.h"
#include "screens/start.h"
#include "screens/unfinished.h"
#include "store/replay_folder.h"

#define AS_ENTRY(id, type) [id] = &(type),
static const ScreenType *const SCREEN_TYPES[] = {FOR_EACH_SCREEN(AS_ENTRY)};

Screen *stack_top(const ScreenStack *stack)
{
    return stack->depth > 0 ? stack->screens[stack->depth - 1] : NULL;
}

static void push(ScreenStack *stack, Context *context, Screen *screen)
{
    assert(stack->depth < MAX_SCREENS);
    if (stack->depth > 0)
        stack_top(stack)->is_covered = true;
    stack->screens[stack->depth++] = screen;
    stack->changes++;
    /* Neither a key that was tapped nor the settings' sample of music carries over. */
    devices_forget_taps(context->devices);
    audio_sample_music(context->audio, false);
}

/* Takes the top screen off the stack without freeing it. */
static Screen *pop(ScreenStack *stack)
{
    assert(stack->depth > 0);
    Screen *screen = stack->screens[--stack->depth];
    if (stack->depth > 0)
        stack_top(stack)->is_covered = false;
    stack->changes++;
    return screen;
}

static void screen_free(Screen *screen)
{
    if (screen && screen->type->free)
        screen->type->free(screen);
    free(screen);
}

void stack_close_all(ScreenStack *stack)
{
    screen_free(stack->hidden_result);
    stack->hidden_result = NULL;
    while (stack->parked_depth > 0)
        screen_free(stack->parked[--stack->parked_depth]);
    while (stack->depth > 0)
        screen_free(pop(stack));
}

Request stack_open(ScreenStack *stack, Context *context, const ScreenType *type)
{
    if (type->replaces_all) {
        stack_close_all(stack);
        notices_pin(context->notices, "");
        context->devices->is_seated = false;
    }
    Screen *screen = stack->depth < MAX_SCREENS ? calloc(1, type->size) : NULL;
    if (!screen) {
        problem_set(context->session->failure, STATUS_MACHINE, "not enough memory for the screen");
        return request_none();
    }
    screen->type = type;
    push(stack, context, screen);
    return type->open ? type->open(screen, context) : request_none();
}

static Request open_over_title(ScreenStack *stack, Context *context, ScreenId screen)
{
    stack_open(stack, context, &TITLE_SCREEN);
    return screen == SCREEN_NONE ? request_none() : request_open(screen);
}

static Request play_if(bool started)
{
    return started ? request_open(SCREEN_PLAY) : request_none();
}

static Request watch_if(bool started, ScreenStack *stack, ScreenId afterwards)
{
    if (!started)
        return request_none();
    stack->after_replay = afterwards;
    return request_open(SCREEN_VIEWER);
}

/* Opens the viewer on the game that has just ended. That game's screens are put aside and not
 * closed, so that the player can come back to them. */
static Request watch_run(ScreenStack *stack, Context *context)
{
    if (!start_watching_run(context->session))
        return request_none();
    ScreenStack before = *stack;
    stack->depth = 0;
    Request next = stack_open(stack, context, &VIEWER_SCREEN);
    memcpy((void *)stack->parked, (const void *)before.screens, sizeof stack->parked);
    stack->parked_depth = before.depth;
    return next;
}

static Request leave_replay(ScreenStack *stack, Context *context)
{
    if (stack->parked_depth == 0)
        return open_over_title(stack, context, stack->after_replay);
    while (stack->depth > 0)
        screen_free(pop(stack));
    session_unpark_run(context->session);
    for (int i = 0; i < stack->parked_depth; i++)
        push(stack, context, stack->parked[i]);
    stack->parked_depth = 0;
    context->devices->is_seated =
        context->session->run->arena->players > 1 && run_is_played_by_hand(context->session->run);
    return request_none();
}

static Request continue_game(Session *session, uint64_t id)
{
    Problem problem;
    if (unfinished_open(session, id, &problem))
        return request_open(SCREEN_CATCH_UP);
    notices_add(session->notices, problem.message);
    return request_none();
}

/* Gives up the current game, and starts the same arena again. If its file is now missing or broken,
 * the copy in memory is played, and a notice says why. */
static Request play_again(ScreenStack *stack, Context *context)
{
    Problem problem;
    uint64_t old_game = context->session->autosave.game.id;
    bool is_read = start_again(context->session, &problem);
    if (!is_read && !start_again_from_memory(context->session)) {
        stack_close_all(stack);
        return request_none();
    }
    unfinished_give_up(context->session, old_game);
    if (is_read)
        return request_open(SCREEN_PLAY);
    Request next = stack_open(stack, context, &PLAY_SCREEN);
    notices_pin(context->notices, problem.message);
    return next;
}

/* Restarts the game after its arena's file was edited. The interrupted game can be continued later,
 * unless it was short and unranked. The new run is marked as unranked only after play has opened,
 * so that play announces the change. */
static Request reload(ScreenStack *stack, Context *context)
{
    const Run *old = context->session->run;
    uint64_t old_game = context->session->autosave.game.id;
    bool was_a_try = old->practice && old->world->state.tick < LONG_GAME_TICKS;
    if (!start_reload(context->session))
        return request_none();
    if (was_a_try)
        unfinished_give_up(context->session, old_game);
    Request next = stack_open(stack, context, &PLAY_SCREEN);
    if (!context->session->run->practice)
        context->session->run->practice = "the file was edited";
    return next;
}

/* Returns from the top screen to play, with the inspector open. A pause menu is closed, but a
 * result screen is kept hidden, so that it still has its place in the table and its initials. */
static void inspect(ScreenStack *stack, Context *context)
{
    Screen *asker = pop(stack);
    if (context->session->run->world->state.outcome == OUTCOME_PLAYING) {
        screen_free(asker);
    } else {
        screen_free(stack->hidden_result);
        stack->hidden_result = asker;
    }
    Screen *play = stack_top(stack);
    assert(play && play->type->inspect);
    play->type->inspect(play, context);
}

/* Carries out one request, and returns the request that follows from it. */
static Request carry_out(ScreenStack *stack, Context *context, Request request)
{
    Session *session = context->session;
    switch (request.type) {
    case REQUEST_NONE:
        break;
    case REQUEST_OPEN:
        return stack_open(stack, context, SCREEN_TYPES[request.screen]);
    case REQUEST_OPEN_OVER_TITLE:
        return open_over_title(stack, context, request.screen);
    case REQUEST_CLOSE:
        screen_free(pop(stack));
        break;
    case REQUEST_QUIT:
        stack->quit = !host_is_page();
        break;
    case REQUEST_FINISH:
        stack->quit = true;
        break;
    case REQUEST_PLAY_ARENA:
        return play_if(start_arena(session, request.path));
    case REQUEST_PLAY_SORTIE:
    case REQUEST_PLAY_TRAINING:
        return play_if(start_sortie(session, request.type == REQUEST_PLAY_TRAINING));
    case REQUEST_PLAY_DAILY:
        return play_if(start_daily(session));
    case REQUEST_PLAY_TIDE:
        return play_if(start_tide(session, request.path));
    case REQUEST_PLAY_TOGETHER:
        return play_if(start_together(session, request.together));
    case REQUEST_PLAY_NEXT_LESSON:
        return play_if(start_next_lesson(session));
    case REQUEST_PLAY_AGAIN:
        return play_again(stack, context);
    case REQUEST_RETRY_ACT:
        return play_if(start_act_again(session));
    case REQUEST_CONTINUE:
        return continue_game(session, request.game);
    case REQUEST_RELOAD:
        return reload(stack, context);
    case REQUEST_WATCH_FILE:
        return watch_if(start_watching_file(session, request.path), stack, request.screen);
    case REQUEST_WATCH_RUN:
        return watch_run(stack, context);
    case REQUEST_RACE:
        return play_if(start_race(session));
    case REQUEST_TAKE_OVER:
        start_take_over(session, context->devices->seats.count);
        return request_open(SCREEN_PLAY);
    case REQUEST_LEAVE_REPLAY:
        return leave_replay(stack, context);
    case REQUEST_INSPECT:
        inspect(stack, context);
        break;
    case REQUEST_BACK_TO_RESULT:
        assert(stack->hidden_result);
        push(stack, context, stack->hidden_result);
        stack->hidden_result = NULL;
        break;
    }
    return request_none();
}

/* Returns the id of the ranked game in progress, if this request would put a file in its place.
 * Otherwise it returns 0. */
static uint64_t game_to_be_displaced(const Session *session, Request request)
{
    bool opens_file = request.type == REQUEST_RELOAD || request.type == REQUEST_PLAY_ARENA ||
                      request.type == REQUEST_WATCH_FILE;
    return opens_file && session->autosave.can_continue && !session->run->practice &&
                   session->run->world->state.outcome == OUTCOME_PLAYING
               ? session->autosave.game.id
               : 0;
}

void navigate(ScreenStack *stack, Context *context, Request request)
{
    char path[PATH_SIZE];
    uint64_t game = game_to_be_displaced(context->session, request);
    while (request.type != REQUEST_NONE)
        request = carry_out(stack, context, request);
    if (game && game != context->session->autosave.game.id &&
        saved_game_path(context->profile->folder, game, path) && path_exists(path))
        notices_show(context->notices, "The game that you were playing is kept. To go on with it, "
                                       "choose Continue on the title.");
}
