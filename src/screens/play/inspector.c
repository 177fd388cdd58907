#include "screens/play/inspector.h"

#include <inttypes.h>

#include "base/clamp.h"
#include "base/strings.h"
#include "run/run.h"
#include "screens/play/challenge_panel.h"
#include "screens/play/hints.h"
#include "view/explain.h"
#include "view/hud/recap.h"
#include "view/livery.h"
#include "view/notation.h"

/* The factors by which the game can be slowed down. */
static const int SLOWNESS[] = {1, 4, 15};
static const float TUNING_STEP = 0.5f;
enum {
    TICKS_A_REPEAT = 5,
    TICKS_BEFORE_END = 90,
    TICKS_OF_A_RECENT_RULE = 2 * TICKS_PER_SECOND,
    MAX_LISTED_RULES = 4
};

static Body nearest_chaser(const World *world)
{
    return world_nearest(world, ROLE_CHASER, shown_ship_position(world),
                         world_ship(world)->kind->edges);
}

static Body nearest_of(const World *world, const Kind *kind)
{
    Pool *pool = &world->pools[kind - world->arena->kinds];
    sa_vec2 ship = shown_ship_position(world);
    Body nearest = {pool, 0};
    for (Body body = nearest; body.index < pool->count; body.index++)
        if (world_distance(world, body, ship) < world_distance(world, nearest, ship))
            nearest = body;
    return pool->count > 0 ? nearest : nearest_chaser(world);
}

static Body choose(Inspector *inspector, Body body)
{
    inspector->chosen = body.pool ? body.pool->id[body.index] : inspector->chosen;
    return body;
}

/* Returns the chosen body. If that no longer exists, the nearest chaser is chosen, or else the
 * ship. */
static Body chosen_body(Inspector *inspector, const World *world)
{
    Body body = world_find(world, inspector->chosen);
    body = body.pool ? body : nearest_chaser(world);
    return choose(inspector, body.pool ? body : (Body){world_ship(world), world->shown_player});
}

const Player *inspector_ship(Inspector *inspector, const World *world)
{
    const Body body = chosen_body(inspector, world);
    return world->state.player_count > 1 && body.pool == world_ship(world)
               ? &world->state.players[body.index]
               : NULL;
}

/* Chooses the next body, or with `by_kind` the first of the next kind. */
static void choose_next(Inspector *inspector, const World *world, bool by_kind)
{
    Body body = chosen_body(inspector, world);
    for (body.index += by_kind ? body.pool->count : 1; body.index >= body.pool->count;
         body.index = 0)
        body.pool = &world->pools[(body.pool - world->pools + 1) % world->arena->kind_count];
    choose(inspector, body);
}

static void choose_at(Inspector *inspector, const World *world, sa_vec2 point)
{
    float least = INFINITY;
    static const Role MOVING[] = {ROLE_PLAYER, ROLE_CHASER, ROLE_ALLY, ROLE_SHOT};
    for (int i = 0; i < COUNT_OF(MOVING); i++) {
        Body body = world_nearest(world, MOVING[i], point, EDGES_OPEN);
        float distance =
            body.pool ? sa_distance(point, pool_position(body.pool, body.index)) : INFINITY;
        if (distance < least)
            choose(inspector, body);
        least = fminf(least, distance);
    }
}

static float stepped(float value, float by, float most)
{
    return clamp(roundf(value / TUNING_STEP + by) * TUNING_STEP, 0, most);
}

static void tune(Inspector *inspector, const World *world, Action action, float by)
{
    Body body = chosen_body(inspector, world);
    Actions *asked = &inspector->asked[body.pool - world->pools];
    Tuning *tuning = &asked->tuning;
    bool again = actions_have(*asked, action);
    if (action == ACTION_MISTAKE && !kind_is_unit(body.pool->kind))
        return;
    if (action == ACTION_SPEED)
        tuning->speed =
            stepped(again ? tuning->speed : body.pool->speed[body.index], by, MAX_SPEED);
    else if (action == ACTION_TURN)
        tuning->turn = stepped(again ? tuning->turn : body.pool->turn[body.index], by, 180);
    else
        tuning->mistake =
            ((again ? tuning->mistake : body.pool->tuning.mistake) + 1) % MISTAKE_COUNT;
    actions_add(asked, action);
}

Actions inspector_tune(Inspector *inspector, const World *world, Actions actions)
{
    int kind = (int)(chosen_body(inspector, world).pool - world->pools);
    /* A tick can tune only one kind. The chosen body's kind has priority, and any other waits. */
    for (int other = 0; other < world->arena->kind_count; other++)
        if (!inspector->asked[kind].held)
            kind = other;
    if (inspector->asked[kind].held) {
        actions.held |= inspector->asked[kind].held;
        actions.tuned_kind = kind;
        actions.tuning = inspector->asked[kind].tuning;
    }
    inspector->asked[kind] = (Actions){0};
    return actions;
}

bool inspector_rewind(Inspector *inspector, Run *run)
{
    int owed = inspector->rewind_owed;
    inspector->rewind_owed = 0;
    run_rewind(run, run->world->state.tick - owed);
    return owed > 0;
}

void inspector_go_before_end(Inspector *inspector, Run *run)
{
    const Match *match = &run->world->state.match;
    if (arena_is_versus(run->arena)) {
        choose(inspector, (Body){world_ship(run->world), match->decider.victim});
        run_rewind(run, match->decider.tick - TICKS_BEFORE_END);
        inspector->frozen = true;
        return;
    }
    int end = run->world->state.tick;
    const Kind *killer = epilogue_of(run->world).killer;
    run_rewind(run, end - 1);
    choose(inspector, killer ? nearest_of(run->world, killer) : nearest_chaser(run->world));
    run_rewind(run, end - TICKS_BEFORE_END);
    inspector->frozen = true;
}

/* Handles the rewind key. In a crowd, a rewind takes longer than the key's auto-repeat interval, so
 * repeats are only added to `rewind_owed`. */
static InspectorAnswer go_back(Inspector *inspector, Run *run, bool repeat, bool far)
{
    inspector->frozen = true;
    int ticks = repeat ? TICKS_A_REPEAT : 1;
    inspector->rewind_owed += far ? TICKS_PER_SECOND : ticks;
    return !repeat && inspector_rewind(inspector, run) ? INSPECTOR_WENT_BACK : INSPECTOR_DONE;
}

static InspectorAnswer press(Inspector *inspector, const Devices *devices, Run *run,
                             const SDL_Event *event)
{
    const World *world = run->world;
    Stroke stroke = stroke_of(event);
    bool more = stroke.device == DEVICE_PAD || stroke.shifted;
    Command command = bindings_find(&devices->settings->bindings, stroke.device, stroke.code);
    float by = (command == COMMAND_SLOWER || command == COMMAND_WIDER ? -1.0f : 1.0f) *
               (more && stroke.device != DEVICE_PAD ? 10.0f : 1.0f);
    switch (command) {
    case COMMAND_PAUSE:
        inspector->frozen ^= !stroke.repeat;
        break;
    case COMMAND_STEP:
        inspector->frozen = true;
        return INSPECTOR_STEP;
    case COMMAND_REWIND:
        return go_back(inspector, run, stroke.repeat, more);
    case COMMAND_SLOW_MOTION:
        inspector->pace = (inspector->pace + !stroke.repeat) % COUNT_OF(SLOWNESS);
        break;
    case COMMAND_CHOOSE:
        choose_next(inspector, world, more);
        break;
    case COMMAND_SLOWER:
    case COMMAND_FASTER:
        tune(inspector, world, ACTION_SPEED, by);
        break;
    case COMMAND_WIDER:
    case COMMAND_TIGHTER:
        tune(inspector, world, ACTION_TURN, by);
        break;
    case COMMAND_MISTAKE:
        if (!stroke.repeat)
            tune(inspector, world, ACTION_MISTAKE, 0);
        break;
    default:
        return INSPECTOR_IGNORED;
    }
    return INSPECTOR_DONE;
}

InspectorAnswer inspector_event(Inspector *inspector, const Devices *devices, Run *run,
                                const SDL_Event *event, Camera camera)
{
    if (stroke_of(event).down && !stroke_is_reserved(stroke_of(event)))
        return press(inspector, devices, run, event);

    /* While the game is paused, the mouse only chooses bodies. Its other events are swallowed here,
     * so that they do not move the game's pointer. */
    if (inspector->frozen && (event->type == SDL_MOUSEBUTTONUP || event->type == SDL_MOUSEMOTION))
        return INSPECTOR_DONE;
    if (event->type != SDL_MOUSEBUTTONDOWN)
        return INSPECTOR_IGNORED;

    /* In an arena that is played by clicking, the left button acts in the game unless it is
     * paused. */
    bool for_game = event->button.button == SDL_BUTTON_LEFT && !inspector->frozen &&
                    arena_uses_clicks(run->arena);
    sa_vec2 point = controls_point(event);
    if (!for_game && box_holds(camera.box, point))
        choose_at(inspector, run->world, camera_to_arena(camera, point));
    return for_game ? INSPECTOR_IGNORED : INSPECTOR_DONE;
}

bool inspector_lets_tick(Inspector *inspector)
{
    inspector->waited = (inspector->waited + 1) % SLOWNESS[inspector->pace];
    return inspector->waited == 0;
}

static const float HEADING_HEIGHT = 26; /* the height of a calculation's title, in UI units */

static BodyPreview look_ahead(Inspector *inspector, Run *run, TickActions held)
{
    chosen_body(inspector, run->world);
    Inspector copy = *inspector; /* the tuning must still be there for the real tick */
    Actions *first = &held.ships[run->world->shown_player];
    *first = inspector_tune(&copy, run->world, *first);
    return run_foresee(run, inspector->chosen, held);
}

static void work_time(Calculation *calculation, const Inspector *inspector, const Run *run)
{
    int tick = run->world->state.tick;
    int kept = tick - history_oldest(&run->history, tick);
    if (inspector->frozen)
        calculation_add(calculation, DIM("tick") " %d, " ACCENT("paused"), tick);
    else if (inspector->pace > 0)
        calculation_add(calculation, DIM("tick") " %d, " ACCENT("at 1/%d speed"), tick,
                        SLOWNESS[inspector->pace]);
    else
        calculation_add(calculation, DIM("tick") " %d", tick);
    calculation_add(calculation, DIM("rewind") " %s s" WARNING("%s"),
                    FIXED((double)kept / TICKS_PER_SECOND, 1),
                    run->history.cramped && kept < 10 * TICKS_PER_SECOND ? ": memory is full" : "");
    calculation_gap(calculation);
}

/* Adds a line if the AI is off, and one if the body has been given a steering mistake. */
static void work_switches(Calculation *calculation, const BodyPreview *sight)
{
    if (sight->ai_off)
        calculation_add(calculation, DIM("AI     ") " " WARNING("off"));
    if (sight->tuning.mistake != MISTAKE_NONE)
        calculation_add(calculation, DIM("mistake") " " WARNING("%s"),
                        notation_mistake(sight->tuning.mistake));
}

/* Returns the rule that fired most recently, among those that are not yet `listed`, or -1. */
static int latest_rule(const World *world, const Player *player, const bool listed[MAX_RULES])
{
    int latest = -1, latest_tick = world->state.tick - TICKS_OF_A_RECENT_RULE - 1;
    for (int i = 0; i < world->arena->rule_count; i++) {
        const RuleState *state = rule_state_of(world, player, i);
        if (!listed[i] && state->firings > 0 && state->fired_at > latest_tick) {
            latest = i;
            latest_tick = state->fired_at;
        }
    }
    return latest;
}

/* Lists the rules that have just fired, with the latest first. */
static void work_rules(Calculation *calculation, const World *world, const Player *player)
{
    bool listed[MAX_RULES] = {false};
    for (int index, count = 0;
         count < MAX_LISTED_RULES && (index = latest_rule(world, player, listed)) >= 0; count++) {
        const RuleState *state = rule_state_of(world, player, index);
        const char *name = world->arena->rule_list[index].name;
        char times[32] = "";
        if (count == 0)
            calculation_gap(calculation);
        if (state->in_that_tick > 1)
            str_append(times, sizeof times, " ×%s", number_grouped(state->in_that_tick).text);
        if (state->fired_at == world->state.tick)
            calculation_add(calculation, DIM("rule") " " ACCENT("%s") "%s " DIM("fired now"), name,
                            times);
        else
            calculation_add(calculation, DIM("rule") " %s%s " DIM("fired in tick %d"), name, times,
                            state->fired_at);
        listed[index] = true;
    }
}

static float measure_panel(const Ui *ui, float width, const void *calculation)
{
    return roundf(HEADING_HEIGHT * ui->unit) + calculation_height(calculation, ui, width);
}

static void draw_panel(const Ui *ui, Box box, const char *heading, const Calculation *calculation)
{
    sa_vec2 at = sa_vec(box.x, box_centre(ui_take(ui, &box, HEADING_HEIGHT)).y);
    ui_text(ui, at, (Style){TEXT_LARGE, ui->theme->text, .room = box.width}, heading);
    calculation_draw(calculation, ui, &box);
}

void inspector_draw(Inspector *inspector, const Devices *devices, Run *run, const Ui *ui,
                    Layout layout, TickActions held, const Hints *hints)
{
    BodyPreview sight = look_ahead(inspector, run, held);
    const Question *question = sight.ai_off ? NULL : world_question_for(run->world, sight.id);
    const bool is_challenge = arena_is_challenge(run->arena);
    if (is_challenge)
        challenge_draw_ranges(ui, layout.camera, run->world);
    if (question)
        brain_turn_draw(ui, layout.camera, question, !is_challenge);
    else
        inspection_draw(ui, layout.camera, &sight, run->arena->convention);

    char heading[TEXT_SIZE] = "";
    const Player *ship = inspector_ship(inspector, run->world);
    Calculation calculation = {0};
    work_time(&calculation, inspector, run);
    if (sight.kind) {
        str_append(heading, sizeof heading, "%s #%" PRIu32,
                   ship ? livery_name(ship->body) : sight.kind->name, sight.id);
        if (question)
            brain_turn_explain(&calculation, question, !is_challenge);
        else
            inspection_explain(&calculation, &sight, run->arena->convention);
        work_switches(&calculation, &sight);
    } else {
        str_copy(heading, sizeof heading, "Inspector");
        calculation_add(&calculation, "%s",
                        run->world->state.outcome != OUTCOME_PLAYING
                            ? "The game has ended."
                            : "There is not enough memory to look ahead.");
    }
    work_rules(&calculation, run->world, ship ? ship : world_player(run->world));
    Hints own = inspector_hints(devices, inspector->frozen, sight.kind && kind_is_unit(sight.kind));
    Box box = side_panel_draw(ui, layout, hints ? hints : &own);
    Ui fitted = ui_fitted(ui, box, measure_panel, &calculation);
    draw_panel(&fitted, box, heading, &calculation);
}
