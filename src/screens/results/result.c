/* How the game ended, its place in the table, and the way to the next one. */
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"
#include "run/daily.h"
#include "run/run.h"
#include "screens/menu.h"
#include "screens/play/attempt.h"
#include "screens/results/initials.h"
#include "screens/results/result_page.h"
#include "screens/screens.h"

enum {
    AGAIN,
    SHARE, /* only after the daily run */
    WATCH,
    TITLE,
    QUIT,
    ITEM_COUNT
};

/* The last explosion is seen first, and a fire key that is still being tapped chooses nothing. */
enum {
    DELAY_TICKS = 50,
    OPENING_TICKS = 45,
    SETTLED_TICKS = 180
};

typedef struct {
    Screen screen; /* it takes all keys while the initials are being entered */
    Menu menu;
    int age;
    const LoopGallery *gallery;
    Score score;
    int place; /* in the table, from 1; 0 if it is not there */
    Initials initials;
} Result;

static int item_at(const Run *run, int index)
{
    return index >= SHARE && !run->setup.daily ? index + 1 : index;
}

static MenuItem result_item(const void *run, int index)
{
    static const char *const LABELS[] = {"Play again", "Copy to share", "Watch replay", "Title",
                                         "Quit"};
    return (MenuItem){.label = LABELS[item_at(run, index)]};
}

static void share(Game *game)
{
    char boast[TEXT_SIZE];
    char notice[2 * TEXT_SIZE] = "";
    daily_share_text(game->run, boast);
    str_append(notice, sizeof notice, "%s%s", host_copy_text(boast) ? "Copied: " : "", boast);
    notices_add(&game->notices, notice);
}

static void enter_initials(Result *result, Game *game, const SDL_Event *event, bool flying)
{
    Stroke stroke = stroke_of(event);
    bool again = key_pressed(event, SDL_SCANCODE_SPACE) ||
                 (stroke.down && stroke.device == DEVICE_PAD && stroke_is_reserved(stroke));
    bool done = again || (!flying && initials_event(&result->initials, game, event));
    result->screen.takes_all_keys = result->screen.takes_text = !done;

    char text[INITIALS_SIZE];
    initials_spell(&result->initials, text);
    if (strcmp(result->score.initials, text) != 0) {
        str_copy(result->score.initials, INITIALS_SIZE, text);
        game_update_scores(game, &result->score);
    }
    if (again)
        play_restart(game);
}

static void result_event(Screen *screen, Game *game, const SDL_Event *event)
{
    Result *result = (Result *)screen;
    bool flying = initials_sees_flying(&result->initials, game, event);
    if (result->age < DELAY_TICKS)
        return;
    Command command = bindings_pressed(&game->settings.bindings, event);
    bool is_free = controls_nav(&game->settings.bindings, event) == NAV_NONE &&
                   !(screen->takes_all_keys && initials_could_type(event));
    if (is_free && (command == COMMAND_REWIND || command == COMMAND_INSPECT) &&
        run_can_rewind(game->run)) {
        play_inspect(game);
        return;
    }
    /* A fire key that is still being tapped starts no new game, unless that goes on and on. */
    if (flying && command == COMMAND_FIRE && result->age < SETTLED_TICKS)
        return;
    if (screen->takes_all_keys) {
        enter_initials(result, game, event, flying);
        return;
    }
    Nav nav = menu_event(&result->menu, game, event);
    int chosen = nav == NAV_CHOOSE ? item_at(game->run, result->menu.selected) : -1;
    if (chosen == AGAIN || (is_free && attempt_asks_for_retry(game, event)))
        play_restart(game);
    else if (chosen == SHARE)
        share(game);
    else if (chosen == WATCH)
        watch_own_run(game);
    else if (chosen == TITLE || nav == NAV_BACK)
        title_open(game);
    else if (command == COMMAND_NEXT && game->run->arena->lesson[0])
        play_next_lesson(game);
    else if (chosen == QUIT || (is_free && key_pressed(event, SDL_SCANCODE_Q)))
        game_quit(game);
    else
        lab_link_event(game, event, true);
}

static void result_tick(Screen *screen, Game *game)
{
    (void)game;
    Result *result = (Result *)screen;
    initials_tick(&result->initials);
    screen->still = ++result->age >= SETTLED_TICKS && result->initials.wary_ticks == 0;
}

static Hints hints_for(const Result *result, const Game *game)
{
    Hints hints = {0};
    bool pad = game->device == DEVICE_PAD;
    if (result->screen.takes_all_keys) {
        if (!game->fingers.in_use)
            hints_add(&hints, pad ? "↑ ↓" : "A-Z", NULL, "initials");
        hints_add(&hints, pad ? "A" : "Enter", NULL, pad ? "next" : "done");
        hints_add(&hints, pad ? "Start" : "Space", NULL, "play again");
    } else if (game->run->arena->lesson[0]) {
        hints_add(&hints, game_key(game, COMMAND_NEXT).text, NULL, "next lesson");
        if (!pad)
            lab_link_hint(&hints, game, true);
    }
    if (!run_can_rewind(game->run))
        return hints;
    /* Alone, the sign would be read as punctuation. */
    bool is_comma = str_same(game_key(game, COMMAND_REWIND).text, ",");
    hints_add(&hints, is_comma ? "Comma" : game_key(game, COMMAND_REWIND).text, NULL, "rewind");
    return hints;
}

static void result_draw(Screen *screen, Game *game, const Ui *frame)
{
    Result *result = (Result *)screen;
    if (result->age < DELAY_TICKS || game_top(game) != screen)
        return;
    Ui ui = ui_capped(frame, RESULT_WIDTH, RESULT_HEIGHT);
    Hints hints = hints_for(result, game);
    float left = game->run->setup.limited
                     ? 0
                     : 1 - clamp((float)(result->age - DELAY_TICKS) / OPENING_TICKS, 0, 1);
    Box box = result_page_draw(
        &(ResultPage){game, result->gallery, result->score, result->place, 1 - left * left}, &ui,
        &hints);
    if (screen->takes_all_keys)
        initials_draw(&result->initials, &ui, box, game->fingers.in_use);
    else
        menu_draw(&result->menu, &ui, box, result_item, game->run);
}

static void copy_latest_initials(Score *score, const Scores *scores)
{
    uint64_t newest = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *other = &scores->list[i];
        if (other->id > newest && initials_are_valid(other->initials)) {
            newest = other->id;
            memcpy(score->initials, other->initials, sizeof score->initials);
        }
    }
}

/* The score is saved now, under the last initials used, so that leaving by any way cannot lose it.
 */
static void rank(Result *result, Game *game)
{
    const Run *run = game->run;
    const WorldState *state = &run->world->state;
    const Player *player = world_player(run->world);
    Score *score = &result->score;
    *score = game_score(game);
    score->value = score->timed ? state->tick : player->score;
    score->wave = state->wave;
    if (run->practice || game->hurried || run->arena->ranking == RANKING_NONE ||
        (score->timed ? state->outcome != OUTCOME_WON : player->score == 0))
        return;
    copy_latest_initials(score, &game->scores);
    game_rank(game, score);
    Table table = scores_table(&game->scores, score);
    for (int i = 0; i < table.count; i++)
        result->place = table.first[i].id == score->id ? i + 1 : result->place;
    result->initials = initials_begin(score->initials);
    result->screen.takes_all_keys = result->screen.takes_text = result->place > 0;
}

void result_open(Game *game, const LoopGallery *gallery)
{
    Result result = {{result_event, result_tick, result_draw},
                     {.count = ITEM_COUNT - !game->run->setup.daily - host_is_page()},
                     .initials = initials_begin(""),
                     .gallery = gallery,
                     .age = game->run->setup.limited ? DELAY_TICKS : 0};
    rank(&result, game);
    if (arena_is_trial(game->run->arena)) {
        trial_result_open(game, &result.score, result.place);
        return;
    }
    const Run *run = game->run;
    bool has_ending = run->world->state.outcome == OUTCOME_WON && run->arena->ending[0] &&
                      run->arena->impact && !run->setup.limited;
    if (game_push(game, &result, sizeof result) && has_ending)
        ending_open(game, gallery);
}
