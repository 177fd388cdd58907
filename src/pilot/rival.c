/* How the pilot flies versus. Ten times a second it looks, thinks of a few dozen simple gestures,
 * plays them on a RivalModel, and begins the best. It always holds thrust and fire, so it has no
 * more to play with than a person with two keys. The styles differ only in their Values. */
#include "pilot/planners.h"

#include "base/problem.h"
#include "pilot/geometry.h"
#include "pilot/gesture_parts.h"
#include "pilot/rival_model.h"
#include "sim/versus.h"

/* ---- What a gesture is worth ---- */

/* What a style likes. Being hit costs HIT_COST. */
typedef struct {
    float shot, trap;    /* Hitting a rival with a shot, and with a loop or a wake. */
    float spin, capture; /* Breaking a hunter, and capturing one chaser. */
    float tail;          /* Ending on the nearest rival's tail. The reverse costs as much. */
    float distance;      /* Ending one more pixel from that rival. */
    float cover, circle; /* A step behind a wall, and a step of turning the same way as before. */
    float edge;          /* A step right at the arena's edge. */
} Values;

static const Values VALUES[STYLE_COUNT] = {
    [STYLE_FULL] = {.shot = 70,
                    .trap = 70,
                    .spin = 6,
                    .capture = 1.2f,
                    .tail = 8,
                    .distance = -0.008f,
                    .edge = -0.3f},
    [STYLE_GUNNER] = {.shot = 70, .tail = 8, .distance = -0.008f, .edge = -0.3f},
    [STYLE_RUNNER] = {.distance = 0.02f, .edge = -0.3f},
    [STYLE_HIDER] = {.distance = 0.008f, .cover = 0.4f, .edge = 0.1f},
    [STYLE_CIRCLER] = {.circle = 0.6f, .edge = -0.3f},
};

static const float HIT_COST = 100;
static const float BUMP_COST = 0.5f; /* For each step against a wall. */
/* What happens in each step counts for this share of what happens in the step before. Danger counts
 * for less than gain, because late danger can still be dodged. */
static const float GAIN_DISCOUNT = 0.965f, DANGER_DISCOUNT = 0.93f;
static const float EDGE_TICKS = 30;     /* The arena's edge is near within this much flying. */
static const float TAIL_DISTANCE = 220; /* Being on a tail is worth half at this many pixels. */
static const float PRIZE_DISTANCE =
    200;                               /* Ending this far from prey is worth half of being by it. */
static const float PRIZE_SHARE = 0.3f; /* Being by prey is worth this share of capturing it. */
static const float BORDER_COST = 0.05f; /* For each pixel by which it ends too near the border. */
static const float LOYALTY = 0.4f; /* Another gesture must beat the present one by this much. */

/* What the gesture in each lane has been worth in the steps that have been played so far. */
typedef struct {
    Values values;
    float gain_weight, danger_weight;
    Lanes worth;
    Lanes going_on; /* The chance that the fight has not been decided yet. */
} Account;

static void account_for_step(Account *restrict account, const RivalModel *restrict model)
{
    const SeenShip *seen = model->sight->ships;
    const Arena *arena = model->sight->world->arena;
    const RivalEvents *events = &model->events;
    const LaneShip *own = model->ships;
    const Values values = account->values;
    const float margin = EDGE_TICKS * seen->speed + 1;
    const float right = arena->width - margin, bottom = arena->height - margin;
    const float edge = seen->kind->edges == EDGES_WRAP ? 0 : values.edge / (margin * margin);
    const float way_round = seen->player->circling.ticks < 0 ? -1.0f : 1.0f;
    const float gain_weight = account->gain_weight, hit = account->danger_weight * HIT_COST;
    FOR_EACH_LANE (i) {
        const sa_vec2 at = lane_position(own, i);
        const sa_vec2 out =
            sa_sub(at, sa_vec(clamp(at.x, margin, right), clamp(at.y, margin, bottom)));
        const float gain = values.shot * events->shot[i] + values.trap * events->trapped[i] +
                           values.spin * events->breaks[i] + values.capture * events->captures[i] +
                           values.cover * events->covered[i] + edge * sa_dot(out, out) +
                           values.circle * (float)(way_round * own->turning[i] > 0) -
                           BUMP_COST * own->bumped[i];
        const float danger = clamp(events->danger[i], 0, 1);
        account->worth[i] += account->going_on[i] * (gain_weight * gain - hit * danger);
        account->going_on[i] *=
            1 - 0.5f * clamp(danger + events->shot[i] + events->trapped[i], 0, 1);
    }
    account->gain_weight *= GAIN_DISCOUNT;
    account->danger_weight *= DANGER_DISCOUNT;
}

static float nearness(float distance, float half_at)
{
    return 1 / (1 + distance * distance / (half_at * half_at));
}

/* Returns the worth of the position in which a lane ends. */
static float worth_at_end(const Values *values, const RivalModel *model, int lane)
{
    const RivalSight *sight = model->sight;
    const Arena *arena = sight->world->arena;
    const sa_vec2 at = lane_position(model->ships, lane);
    const float room = border_radius_at(arena, fight_age(sight->world) + 4 * TICKS_PER_SECOND);
    float worth = -BORDER_COST * fmaxf(0, sa_distance(at, arena_middle(arena)) - room);
    for (int n = 0; n < sight->body_count; n++)
        if (sight->bodies[n].is_prize && !sight->bodies[n].hurts)
            worth += PRIZE_SHARE * values->capture * sight->bodies[n].count *
                     nearness(sa_distance(at, sight->bodies[n].at), PRIZE_DISTANCE);
    if (sight->ship_count == 1)
        return worth;
    const LaneShip *rival = &model->ships[1];
    const sa_vec2 way = sa_sub(lane_position(rival, lane), at);
    const float distance = sa_length(way);
    const sa_vec2 noses = sa_add(lane_nose(model->ships, lane), lane_nose(rival, lane));
    return worth + values->distance * distance +
           values->tail * sa_dot(noses, way) / (2 * distance + 1) *
               nearness(distance, TAIL_DISTANCE);
}

/* ---- Thinking of gestures ---- */

enum {
    VARIATIONS = 9,   /* How many lanes try a small change to the gesture that is being flown. */
    NEAREST_RIVAL = 0 /* Gesture.thing of a gesture whose target is that rival. */
};

/* Returns the place of some prey, or else a random place. */
static sa_vec2 random_goal(const RivalSight *sight, Random *random)
{
    const int n = random_below(random, sight->body_count + 1);
    return n < sight->body_count && sight->bodies[n].is_prize
               ? sight->bodies[n].at
               : random_place(sight->world->arena, random);
}

/* A gesture that chases the nearest rival, or flies to a place, or circles either. It may begin
 * with a dodge, and end with a hard turn, which closes a loop. */
static Gesture random_approach(const RivalSight *sight, Random *random)
{
    const SeenShip *own = sight->ships;
    Gesture gesture = random_steering(random, NEAREST_RIVAL);
    if (random_below(random, 2)) {
        gesture.thing = NO_THING;
        gesture.offset = random_goal(sight, random);
    }
    if (random_below(random, 2)) {
        gesture.side = random_below(random, 2) ? 1.0f : -1.0f;
        gesture.radius = fminf(sa_turning_radius(own->speed, own->turn), MAX_SIDE) *
                             random_between(random, 1.1f, 2.2f) +
                         1;
    }
    return gesture;
}

/* The first lane goes on with the gesture that is being flown. */
static void think_of_gestures(Gesture gestures[LANES], Pilot *pilot, const RivalSight *sight)
{
    static const int TURN_STEPS[] = {3, 8, 16, GESTURE_STEPS};
    Random *random = &pilot->random;
    int lane = 0;
    gestures[lane++] = pilot->gesture;
    while (lane <= VARIATIONS)
        gestures[lane++] = gesture_vary(gestures[0], random);
    gestures[lane++] = gesture_turn_for(MOVE_STRAIGHT, 0);
    gestures[lane++] = (Gesture){{MOVE_STEER, MOVE_STEER, MOVE_STEER}, .thing = NEAREST_RIVAL};
    for (int i = 0; i < COUNT_OF(TURN_STEPS); i++) {
        gestures[lane++] = gesture_turn_for(MOVE_LEFT, TURN_STEPS[i]);
        gestures[lane++] = gesture_turn_for(MOVE_RIGHT, TURN_STEPS[i]);
    }
    for (; lane < LANES; lane++)
        gestures[lane] = lane % 5 < 2 ? random_swerve(random) : random_approach(sight, random);
}

/* ---- Playing gestures ---- */

/* The ship flies straight while the sine of the error in its heading is less than this. */
static const float NEAR_ENOUGH = 0.09f;

/* What the gestures steer by, as lanes. */
typedef struct {
    Lanes chases, x, y; /* The target is the nearest rival, or else the point (x, y). */
    Lanes side, per_radius;
} Targets;

static void targets_of(Targets *targets, const Gesture gestures[LANES])
{
    FOR_EACH_LANE (i) {
        targets->chases[i] = (float)(gestures[i].thing == NEAREST_RIVAL);
        targets->x[i] = gestures[i].offset.x;
        targets->y[i] = gestures[i].offset.y;
        targets->side[i] = gestures[i].side;
        targets->per_radius[i] = 1 / (gestures[i].radius + 1);
    }
}

/* Works out the side to which each lane turns for MOVE_STEER. */
static void steer(float *restrict sides, const Targets *targets, const RivalModel *model)
{
    const Kind *weapon = model->sight->ships->weapon;
    const LaneShip *own = model->ships, *rival = &model->ships[model->sight->ship_count > 1];
    const float per_speed = weapon ? 1 / (weapon->speed.high + 1) : 0.1f;
    FOR_EACH_LANE (i) {
        const float chases = targets->chases[i], side = targets->side[i];
        sa_vec2 way = sa_vec(targets->x[i] + chases * rival->x[i] - own->x[i],
                             targets->y[i] + chases * rival->y[i] - own->y[i]);
        const float distance = sqrtf(sa_dot(way, way));
        way = sa_add(way, sa_scale(sa_vec(rival->step_x[i], rival->step_y[i]),
                                   chases * distance * per_speed));
        /* To circle, it leans inward when it is outside the circle, and a little on it. */
        const float inward = clamp(2 * (distance * targets->per_radius[i] - 1) + 0.4f, -1, 3);
        way = sa_add(sa_scale(way, side == 0 ? 1 : inward), sa_scale(sa_vec(way.y, -way.x), side));
        const float sine = turn_sine(lane_nose(own, i), way);
        sides[i] = (float)((sine > NEAR_ENOUGH) - (sine < -NEAR_ENOUGH));
    }
}

static void hold_gestures(LaneKeys *keys, const Gesture gestures[LANES], const Targets *targets,
                          const RivalModel *model, int step)
{
    static const float SIDES[] = {[MOVE_LEFT] = -1,
                                  [MOVE_RIGHT] = 1,
                                  [MOVE_BRAKE_LEFT] = -1,
                                  [MOVE_BRAKE_RIGHT] = 1,
                                  [MOVE_STEER] = 0};
    const Kind *kind = model->sight->ships->kind;
    const float brake = (float)(kind->brake < 1 || kind->brake_turn != 1);
    const float brakes[] = {
        [MOVE_BRAKE_LEFT] = brake, [MOVE_BRAKE_RIGHT] = brake, [MOVE_STEER] = 0};
    steer(keys->side, targets, model);
    FOR_EACH_LANE (i) {
        const GestureMove move = gesture_move_at(&gestures[i], step);
        keys->side[i] = SIDES[move] + keys->side[i] * (float)(move == MOVE_STEER);
        keys->brake[i] = brakes[move];
    }
}

/* A weapon that charges fires when the key is let go, which the pilot does once it is full. */
static uint8_t keys_of_lane(const LaneKeys *keys, const RivalSight *sight, int lane)
{
    const SeenShip *own = sight->ships;
    const bool fires =
        own->weapon && (own->weapon->charge == 0 || own->player->charge < own->weapon->charge);
    return (uint8_t)((keys->side[lane] < 0) << ACTION_LEFT |
                     (keys->side[lane] > 0) << ACTION_RIGHT |
                     (keys->brake[lane] > 0) << ACTION_DOWN | 1 << ACTION_THRUST |
                     fires << ACTION_FIRE);
}

/* Plays the keys that are already decided, which come before any new gesture can. */
static void play_decided(RivalModel *model, const Pilot *pilot)
{
    LaneKeys keys;
    for (int tick = 0; tick < pilot_reaction(pilot); tick += TICKS_PER_PLAN) {
        FOR_EACH_LANE (i) {
            keys.side[i] = (float)actions_axis(pilot->decided[tick], ACTION_LEFT, ACTION_RIGHT);
            keys.brake[i] = actions_have(pilot->decided[tick], ACTION_DOWN);
        }
        rival_model_step(model, &keys);
    }
}

static void look_and_choose(Pilot *pilot, const World *world)
{
    RivalSight sight;
    RivalModel model;
    Gesture gestures[LANES];
    Targets targets;
    rival_sight_take(&sight, pilot, world);
    rival_model_begin(&model, &sight);
    play_decided(&model, pilot);
    think_of_gestures(gestures, pilot, &sight);
    targets_of(&targets, gestures);

    LaneKeys keys, first_keys[STEPS_PER_LOOK];
    Account account = {VALUES[pilot->setup.style], 1, 1, {LOYALTY}};
    FOR_EACH_LANE (i)
        account.going_on[i] = 1;
    for (int step = 0; step < GESTURE_STEPS; step++) {
        hold_gestures(&keys, gestures, &targets, &model, step);
        rival_model_step(&model, &keys);
        account_for_step(&account, &model);
        if (step < STEPS_PER_LOOK)
            first_keys[step] = keys;
    }

    int best = 0;
    FOR_EACH_LANE (i) {
        account.worth[i] += worth_at_end(&account.values, &model, i);
        best = account.worth[i] > account.worth[best] ? i : best;
    }
    pilot->gesture = gestures[best];
    for (int step = 0; step < STEPS_PER_LOOK; step++)
        pilot->gesture_keys[step] = keys_of_lane(&first_keys[step], &sight, best);
}

void rival_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    const bool is_about_to_fight = world->state.match.phase == ROUND_COUNTDOWN &&
                                   phase_ticks_left(world) <= pilot_reaction(pilot);
    if (world->state.match.phase != ROUND_COUNTDOWN || is_about_to_fight) {
        gesture_fly(pilot, world, look_and_choose, plan);
        return;
    }
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = (Actions){0};
}
