/* How a human level of the pilot flies a fight of turns. Ten times a second it looks, thinks of a
 * few dozen simple gestures, plays them on a GestureModel, and begins the best. The styles share
 * all of this, and differ only in their Values. */
#include "pilot/planners.h"

#include "base/problem.h"
#include "pilot/geometry.h"
#include "pilot/gesture_model.h"
#include "pilot/gesture_parts.h"
#include "pilot/shared_model.h"
#include "sim/habits.h"

/* ---- What a gesture is worth ---- */

/* What a style likes. The ways of killing multiply the prizes that sight.c gives. */
typedef struct {
    float spin, wreck, loop, shot;
    float hunter;      /* It multiplies the prize of a hunter, which is seldom worth a shot. */
    float closeness;   /* The cost of each pixel by which the nearest prize is too far off. */
    float border_cost; /* The cost of a step right at the border. */
    bool roams;        /* It also thinks of flying to places where there is no prize. */
    Caution caution;
} Values;

/* The gunner and the runner are the rivals that the full style is measured against, so their values
 * are those with which they did best in Sortie. */
static const Values VALUES[] = {
    [STYLE_FULL] = {.spin = 1,
                    .wreck = 1.3f,
                    .loop = 2,
                    .shot = 0.8f,
                    .hunter = 1,
                    .closeness = 0.004f,
                    .border_cost = 0.8f,
                    .caution = {.graze = 0.3f,
                                .slow_graze = 0.04f,
                                .gap = 6,
                                .growth = 0.4f,
                                .when_shot = 0.3f}},
    [STYLE_GUNNER] = {.shot = 1.2f,
                      .hunter = 0.05f,
                      .closeness = 0.004f,
                      .border_cost = 1.5f,
                      .roams = true,
                      .caution = {.graze = 0.12f,
                                  .slow_graze = 0.02f,
                                  .gap = 5,
                                  .growth = 0.4f,
                                  .when_shot = 0.3f}},
    [STYLE_RUNNER] = {.hunter = 1,
                      .border_cost = 0.8f,
                      .roams = true,
                      .caution = {.graze = 0.3f, .slow_graze = 0.04f, .gap = 6, .growth = 0.4f}},
};

/* What shots and wrecks are worth while the flock is being saved for one great loop. */
static const float SAVING_THE_FLOCK = 0.1f;

/* With a partner at hand, these multiply the worth of a shared loop, and of a loop of one's own. */
static const float SHARED_LOOP_WORTH = 1.3f, LONE_LOOP_WORTH = 0.6f;
/* The share of the greatest prize that is lost for each pixel by which it is too far off. */
static const float STRAYING_COST = 0.0005f;

/* The weights that all styles share. The plainest enemy has a prize of 1. */
static const float TOUCH_COST = 70, CROSSING_WORTH = 75;
/* After a hit, further danger counts for this much less, because the ship is then safe for a while.
 * It is well below 1, so that the pilot still prefers the safer of two risky gestures. */
static const float SECOND_HIT_DISCOUNT = 0.3f;
/* The cost of a step against a wall, or in a habit that a gunner has read. */
static const float BUMP_COST = 0.5f, HABIT_COST = 0.3f;
static const float GOAL_COST = 0.1f;       /* For each pixel by which the goal is missed. */
static const float OPEN_LOOP_SHARE = 0.9f; /* A loop that is almost closed counts for this share. */
/* A gain in each step counts for this share of one in the step before. */
static const float GAIN_DISCOUNT = 0.975f;
/* The same for danger, which counts for less still, because late danger can be dodged. */
static const float DANGER_DISCOUNT = 0.92f;
static const float BORDER_TICKS = 55; /* The border is too near within this much flying. */
static const float LOYALTY = 0.5f;    /* Another gesture must beat the present one by this much. */
static const float HABIT_MARGIN = 6;  /* It changes its keys this many ticks before a shot. */
static const float GOOD_DISTANCE = 200; /* In pixels, from the nearest prize. */
static const float GOOD_AIM = 0.05f;    /* It fires if the chance of a hit is above this. */

/* By the end of a game's time limit, gains count for this much more than at its start. */
static const float LAST_MOMENT_BOLDNESS = 40;

/* Returns the weight of gains against dangers. It grows when waiting would lose the game. */
static float boldness(const World *world)
{
    const Arena *arena = world->arena;
    if (arena->time_limit == 0 || arena->goal == GOAL_SURVIVE)
        return 1;
    return 1 + LAST_MOMENT_BOLDNESS * (float)world->state.tick / (float)arena->time_limit;
}

/* What the gesture in each lane has been worth in the steps that have been played so far. */
typedef struct {
    Values values;
    float gain_weight, danger_weight;
    float shared_loop; /* What Values.loop is for a shared loop. */
    Lanes worth;
    Lanes unhurt;  /* The weight of further danger, which falls after each likely hit. */
    Lanes habit;   /* The ticks for which the keys have not changed. */
    Lanes to_goal; /* The least squared distance to the goal so far. */
    Lanes crossed; /* Whether the ship has been through a gate, after which no other counts. */
} Account;

static void account_for_step(Account *restrict account, const GestureModel *restrict model)
{
    const Sight *sight = model->sight;
    const Arena *arena = sight->world->arena;
    const LaneEvents *events = &model->events;
    const Values values = account->values;
    const float margin = BORDER_TICKS * model->speed + 1;
    const float right = arena->width - margin, bottom = arena->height - margin;
    const float room = arena->edges == EDGES_WRAP ? 0 : values.border_cost / (margin * margin);
    const float patience = sight->patience > 0 ? (float)sight->patience - HABIT_MARGIN : INFINITY;
    const float gain_weight = account->gain_weight, touch = account->danger_weight * TOUCH_COST;
    const float shared_loop = account->shared_loop;
    const sa_vec2 goal = sight->goal;
    FOR_EACH_LANE (i) {
        sa_vec2 ship = sa_vec(model->x[i], model->y[i]);
        sa_vec2 out =
            sa_sub(ship, sa_vec(clamp(ship.x, margin, right), clamp(ship.y, margin, bottom)));
        float gain = values.spin * events->spins[i] + values.wreck * events->wrecked[i] +
                     values.loop * events->looped[i] + values.shot * events->shot[i] +
                     shared_loop * events->shared[i] +
                     CROSSING_WORTH * events->crossed[i] * (1 - account->crossed[i]) -
                     BUMP_COST * events->bumped[i] - room * sa_dot(out, out) -
                     HABIT_COST * (float)(account->habit[i] > patience);
        float hurt = account->unhurt[i] * clamp(events->danger[i], 0, 1);
        account->worth[i] += gain_weight * gain - touch * hurt;
        account->unhurt[i] -= SECOND_HIT_DISCOUNT * hurt;
        account->crossed[i] = events->crossed[i] != 0 ? 1 : account->crossed[i];
        sa_vec2 way = sa_sub(goal, ship);
        account->to_goal[i] = clamp(sa_dot(way, way), 0, account->to_goal[i]);
    }
    account->gain_weight *= GAIN_DISCOUNT;
    account->danger_weight *= DANGER_DISCOUNT;
}

/* Returns what it costs to end far from the greatest prize. Partners cannot talk, but they come to
 * the same flock if each makes for that one. */
static float cost_of_straying(const GestureModel *model, int lane)
{
    const Sight *sight = model->sight;
    if (sight->count == 0 || sight->has_goal)
        return 0;
    int greatest = 0;
    for (int i = 1; i < sight->count; i++)
        greatest = sight->things[i].prize > sight->things[greatest].prize ? i : greatest;
    const Thing *thing = &sight->things[greatest];
    const sa_vec2 offset = sa_vec(model->things[greatest].x[lane] - model->x[lane],
                                  model->things[greatest].y[lane] - model->y[lane]);
    return STRAYING_COST * thing->prize *
           fmaxf(0, sa_length(offset) - thing->spread - GOOD_DISTANCE);
}

/* Returns the worth of the position in which a lane ends. */
static float worth_at_end(const Account *account, const GestureModel *model,
                          const SharedModel *shared, int lane)
{
    const Sight *sight = model->sight;
    float worth = 0;
    if (account->values.loop > 0)
        worth += account->gain_weight * account->values.loop * OPEN_LOOP_SHARE *
                 gesture_model_open_loop(model, lane);
    if (account->shared_loop > 0)
        worth = fmaxf(worth, account->gain_weight * account->shared_loop * OPEN_LOOP_SHARE *
                                 shared_model_open_loop(shared, model, lane)) -
                cost_of_straying(model, lane);
    if (sight->has_goal)
        return worth - GOAL_COST * fmaxf(0, sqrtf(account->to_goal[lane]) - sight->goal_range);
    float nearest = INFINITY;
    for (int i = 0; i < sight->count; i++) {
        const Thing *thing = &sight->things[i];
        sa_vec2 offset = sa_vec(model->things[i].x[lane] - model->x[lane],
                                model->things[i].y[lane] - model->y[lane]);
        bool can_kill = account->values.loop > 0 || thing->shield > -1;
        if (thing->prize > 0 && thing->spin_steps == 0 && can_kill)
            nearest = fminf(nearest, sqrtf(sa_dot(offset, offset)) - thing->spread);
    }
    return nearest < INFINITY
               ? worth - account->values.closeness * fmaxf(0, nearest - GOOD_DISTANCE)
               : worth;
}

/* ---- Thinking of gestures ---- */

enum {
    VARIATIONS = 9 /* How many lanes try a small change to the gesture that is being flown. */
};

/* Picks a thing at random, weighted by its prize. Returns NO_THING if there is no prize. */
static int random_prize(const Sight *sight, Random *random)
{
    float total = 0;
    int chosen = NO_THING;
    for (int i = 0; i < sight->count; i++) {
        total += sight->things[i].prize;
        if (sight->things[i].prize > 0 &&
            random_between(random, 0, total) <= sight->things[i].prize)
            chosen = i;
    }
    return chosen;
}

/* Makes a gesture circle its thing, together with the slow things within `reach` of that. */
static void circle_group(Gesture *gesture, const GestureModel *model, float reach, Random *random)
{
    const Sight *sight = model->sight;
    const Thing *member = &sight->things[gesture->thing];
    sa_vec2 sum = {0, 0};
    float weight = member->prize / 100, spread = member->spread + member->radius;
    for (const Thing *thing = sight->things; thing < sight->things + sight->count; thing++) {
        sa_vec2 offset = sa_sub(thing->at, member->at);
        if (thing->prize == 0 || thing->spin_steps > 0 || sa_length(offset) > reach)
            continue;
        sum = sa_add(sum, sa_scale(offset, thing->prize));
        weight += thing->prize;
        spread = fmaxf(spread, sa_length(offset) / 2 + thing->spread);
    }
    float tightest = fminf(sa_turning_radius(model->speed, model->turn), MAX_SIDE);
    gesture->offset = sa_scale(sum, 1 / weight);
    gesture->radius = spread + tightest * random_between(random, 0.6f, 1.8f) + 1;
    gesture->side = random_below(random, 2) ? 1.0f : -1.0f;
}

/* Returns a place where the ship could join the partner's path. */
static sa_vec2 random_meeting_place(const Partner *partner, Random *random)
{
    const int points = partner_points_after(partner, GESTURE_STEPS) - partner->unshared;
    return partner->path[partner->unshared + random_below(random, points)];
}

/* A gesture that goes to the goal or another place, aims at something or circles it. It may begin
 * with a dodge, and end with a hard turn, which closes a loop. */
static Gesture random_approach(const GestureModel *model, Values values, Random *random)
{
    const Sight *sight = model->sight;
    Gesture gesture = random_steering(random, NO_THING);
    if (sight->has_goal && random_below(random, 2)) {
        gesture.offset = sight->goal;
        return gesture;
    }
    if (sight->partner.player && values.loop > 0 && random_below(random, 5) == 0) {
        gesture.offset = random_meeting_place(&sight->partner, random);
        return gesture;
    }
    if (values.roams && random_below(random, 2)) {
        gesture.offset = random_place(sight->world->arena, random);
        return gesture;
    }
    gesture.thing = random_prize(sight, random);
    if (gesture.thing == NO_THING || values.loop + values.shot == 0)
        return random_swerve(random);
    gesture.seen_at = sight->things[gesture.thing].at;
    float widest = (float)(model->wake_steps * TICKS_PER_PLAN) * model->speed / (2 * SA_PI);
    if (values.loop > 0 && widest > 0 && random_below(random, 4) > 0)
        circle_group(&gesture, model, random_between(random, 0, 2 * widest), random);
    else if (random_below(random, 3) == 0 && model->shoots)
        gesture.moves[1] = MOVE_STEER_COASTING;
    return gesture;
}

/* A target that has jumped by more than this many pixels is another thing, or a new flock. */
static const float REGROUPED = 30;

/* Carries the gesture that is being flown over to a new Sight, in which things have new indexes. */
static Gesture carry_over(Gesture gesture, const Sight *sight)
{
    if (gesture.thing == NO_THING)
        return gesture;
    sa_vec2 was_at = gesture.seen_at;
    float least = INFINITY;
    gesture.thing = NO_THING;
    for (int i = 0; i < sight->count; i++) {
        float distance = sa_distance(sight->things[i].at, was_at);
        if (sight->things[i].prize > 0 && distance < least) {
            least = distance;
            gesture.thing = i;
            gesture.seen_at = sight->things[i].at;
        }
    }
    if (gesture.thing == NO_THING)
        return gesture_turn_for(MOVE_STRAIGHT, 0);
    if (gesture.side != 0 && least > REGROUPED)
        gesture.offset = sa_add(gesture.offset, sa_sub(was_at, gesture.seen_at));
    return gesture;
}

/* The first lane goes on with the gesture that is being flown. */
static void think_of_gestures(Gesture gestures[LANES], Pilot *pilot, const GestureModel *model,
                              Values values)
{
    static const int TURN_STEPS[] = {2, 5, 10, 20};
    Random *random = &pilot->random;
    int lane = 0;
    gestures[lane++] = carry_over(pilot->gesture, model->sight);
    while (lane <= VARIATIONS)
        gestures[lane++] = gesture_vary(gestures[0], random);
    gestures[lane++] = gesture_turn_for(MOVE_STRAIGHT, 0);
    for (int i = 0; i < COUNT_OF(TURN_STEPS); i++) {
        gestures[lane++] = gesture_turn_for(MOVE_LEFT, TURN_STEPS[i]);
        gestures[lane++] = gesture_turn_for(MOVE_RIGHT, TURN_STEPS[i]);
    }
    gestures[lane++] = gesture_turn_for(MOVE_BRAKE_LEFT, 4 + few_steps(random, GESTURE_STEPS));
    gestures[lane++] = gesture_turn_for(MOVE_BRAKE_RIGHT, 4 + few_steps(random, GESTURE_STEPS));
    for (; lane < LANES; lane++)
        gestures[lane] =
            lane % 5 < 2 ? random_swerve(random) : random_approach(model, values, random);
}

/* ---- Playing gestures ---- */

/* The ship flies straight while the sine of the error in its heading is less than this. */
static const float NEAR_ENOUGH = 0.09f;

/* Returns the side to which a lane turns for MOVE_STEER. */
static float side_to_steer(const Gesture *gesture, const GestureModel *model, int lane)
{
    sa_vec2 way = sa_sub(gesture->offset, sa_vec(model->x[lane], model->y[lane]));
    if (gesture->thing != NO_THING) {
        const LaneThing *it = &model->things[gesture->thing];
        way = sa_add(way, sa_vec(it->x[lane], it->y[lane]));
        float distance = sqrtf(sa_dot(way, way));
        if (gesture->side == 0) {
            float lead =
                model->sight->things[gesture->thing].stride * distance / model->shot_stride;
            way = sa_add(way, sa_scale(sa_vec(it->dx[lane], it->dy[lane]), lead));
        } else {
            /* It leans inward when it is outside the circle, and a little on it. */
            float inward = clamp(2 * (distance / gesture->radius - 1) + 0.4f, -1, 3);
            way = sa_add(sa_scale(way, inward), sa_scale(sa_vec(way.y, -way.x), gesture->side));
        }
    }
    float sine = turn_sine(sa_vec(model->nose_x[lane], model->nose_y[lane]), way);
    return (float)((sine > NEAR_ENOUGH) - (sine < -NEAR_ENOUGH));
}

static void hold(LaneKeys *keys, Account *account, int lane, float side, bool thrust, bool brake)
{
    bool same = keys->side[lane] == side && keys->thrust[lane] == (float)thrust &&
                keys->brake[lane] == (float)brake;
    account->habit[lane] = same ? account->habit[lane] + TICKS_PER_PLAN : 0;
    keys->side[lane] = side;
    keys->thrust[lane] = thrust;
    keys->brake[lane] = brake;
}

static void hold_actions(LaneKeys *keys, Account *account, Actions actions)
{
    FOR_EACH_LANE (i)
        hold(keys, account, i, (float)actions_axis(actions, ACTION_LEFT, ACTION_RIGHT),
             actions_have(actions, ACTION_THRUST), actions_have(actions, ACTION_DOWN));
}

static void hold_gestures(LaneKeys *keys, Account *account, const Gesture gestures[LANES],
                          const GestureModel *model, int step)
{
    static const float SIDES[] = {
        [MOVE_LEFT] = -1, [MOVE_RIGHT] = 1, [MOVE_BRAKE_LEFT] = -1, [MOVE_BRAKE_RIGHT] = 1};
    FOR_EACH_LANE (i) {
        const Gesture *gesture = &gestures[i];
        GestureMove move = gesture_move_at(gesture, step);
        hold(keys, account, i, move >= MOVE_STEER ? side_to_steer(gesture, model, i) : SIDES[move],
             move != MOVE_STEER_COASTING, move == MOVE_BRAKE_LEFT || move == MOVE_BRAKE_RIGHT);
    }
}

static uint8_t keys_of_lane(const LaneKeys *keys, const GestureModel *model, int lane)
{
    return (uint8_t)((keys->side[lane] < 0) << ACTION_LEFT |
                     (keys->side[lane] > 0) << ACTION_RIGHT |
                     (keys->thrust[lane] > 0) << ACTION_THRUST |
                     (keys->brake[lane] > 0) << ACTION_DOWN |
                     (model->events.aim[lane] > GOOD_AIM) << ACTION_FIRE);
}

/* Chooses the gesture to fly, and the keys for the steps until the next look. */
static void look_and_choose(Pilot *pilot, const World *world)
{
    const Player *player = pilot_player(pilot, world);
    Sight sight;
    GestureModel model;
    SharedModel shared;
    LaneKeys keys = {0};
    const PilotStyle style = pilot->setup.style < STYLE_RUNNER ? pilot->setup.style : STYLE_RUNNER;
    Account account = {VALUES[world_has_boss(world) ? STYLE_FULL : style], boldness(world), 1};
    sight_take(&sight, pilot, world);
    for (Thing *thing = sight.things; thing < sight.things + sight.count; thing++)
        thing->prize *= thing->spin_steps > 0 ? account.values.hunter : 1;
    /* A player who means to take one great loop does not thin the flock first. */
    if (sight.least_haul > 0 && account.values.loop > 0)
        account.values.shot = account.values.wreck = SAVING_THE_FLOCK;
    gesture_model_begin(&model, &sight, account.values.caution, account.values.shot > 0);
    shared_model_begin(&shared, &model);
    if (shared.is_on) {
        account.shared_loop = SHARED_LOOP_WORTH * account.values.loop;
        account.values.loop *= LONE_LOOP_WORTH;
    }
    hold_actions(&keys, &account, (Actions){player->held});
    const float habit = sight.patience > 0 ? (float)habits_age(player) : 0;
    FOR_EACH_LANE (i) {
        account.habit[i] = habit;
        account.unhurt[i] = 1;
        account.to_goal[i] = INFINITY;
    }
    for (int tick = 0; tick < pilot_reaction(pilot); tick += TICKS_PER_PLAN) {
        hold_actions(&keys, &account, pilot->decided[tick]);
        gesture_model_step(&model, &keys);
        shared_model_step(&shared, &model);
    }

    Gesture gestures[LANES];
    uint8_t first_keys[STEPS_PER_LOOK][LANES];
    think_of_gestures(gestures, pilot, &model, account.values);
    for (int step = 0; step < GESTURE_STEPS; step++) {
        hold_gestures(&keys, &account, gestures, &model, step);
        gesture_model_step(&model, &keys);
        shared_model_step(&shared, &model);
        account_for_step(&account, &model);
        for (int i = 0; i < LANES && step < STEPS_PER_LOOK; i++)
            first_keys[step][i] = keys_of_lane(&keys, &model, i);
    }

    int best = 0;
    account.worth[0] += LOYALTY;
    FOR_EACH_LANE (i) {
        account.worth[i] += worth_at_end(&account, &model, &shared, i);
        best = account.worth[i] > account.worth[best] ? i : best;
    }
    pilot->gesture = gestures[best];
    for (int step = 0; step < STEPS_PER_LOOK; step++)
        pilot->gesture_keys[step] = first_keys[step][best];
}

void gesture_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    gesture_fly(pilot, world, look_and_choose, plan);
}
