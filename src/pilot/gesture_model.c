#include "pilot/gesture_model.h"

#include "pilot/geometry.h"
#include "sim/edges.h"
#include "sim/loops.h"
#include "sim/ship_control.h"
#include "sim/steering.h"

static const Kind *ship_of(const GestureModel *model)
{
    return ship_kind(model->sight->world, model->sight->player);
}

static void begin_ship(GestureModel *model, const World *world)
{
    const Player *player = model->sight->player;
    const ShipControl control = ship_control_of(world, player);
    const sa_vec2 nose = sa_direction(control.heading);
    model->speed = control.speed;
    model->turn = control.turn;
    model->radius = body_radius(player_ship(world, player));
    model->safe_steps = (player->safe_through - world->state.tick) / TICKS_PER_PLAN;
    FOR_EACH_LANE (i) {
        model->x[i] = control.position.x;
        model->y[i] = control.position.y;
        model->heading[i] = control.heading;
        model->nose_x[i] = nose.x;
        model->nose_y[i] = nose.y;
        model->step_x[i] = control.step.x;
        model->step_y[i] = control.step.y;
        model->turning[i] = (float)control.turning;
        model->circling[i] = (float)player->circling.ticks;
        model->circling_gap[i] = (float)player->circling.gap;
        model->wake_first[i] = model->spent_from[i] = model->spent_to[i] = 0;
    }

    const Polyline *wake = &player->wake;
    int count = (wake->count + TICKS_PER_PLAN - 1) / TICKS_PER_PLAN;
    model->wake_steps = wake_length(world, player) / TICKS_PER_PLAN;
    model->old_count = count < MAX_OLD_WAKE ? count : MAX_OLD_WAKE;
    for (int i = 0; i < model->old_count; i++)
        model->old[i] = wake->points[wake->count - 1 - (model->old_count - 1 - i) * TICKS_PER_PLAN];
}

void gesture_model_begin(GestureModel *model, const Sight *sight, Caution caution, bool shoots)
{
    const Kind *gun = player_weapon(sight->world, sight->player);
    model->sight = sight;
    model->caution = caution;
    model->shoots = shoots && gun;
    model->step = 0;
    begin_ship(model, sight->world);
    model->shot_stride =
        gun ? TICKS_PER_PLAN * (gun->speed.low + gun->inherit * model->speed) + 1 : INFINITY;
    for (int index = 0; index < sight->count; index++) {
        const Thing thing = sight->things[index];
        const float ahead =
            sa_dot(thing.course, sa_sub(sa_vec(model->x[0], model->y[0]), thing.at));
        LaneThing *it = &model->things[index];
        FOR_EACH_LANE (i) {
            it->x[i] = thing.at.x;
            it->y[i] = thing.at.y;
            it->dx[i] = thing.course.x;
            it->dy[i] = thing.course.y;
            it->alive[i] = it->unshot[i] = 1;
            it->spun[i] = (float)thing.spun;
            it->immune[i] = (float)thing.immune;
            it->ahead[i] = ahead;
        }
    }
}

/* ---- The ship ---- */

/* Does for every lane what ship_control_step and circling_step do for a ship that rotates. */
static void fly_tick(GestureModel *restrict model, const LaneKeys *restrict keys)
{
    const Kind *kind = ship_of(model);
    const float ramp = (float)kind->turn_ramp, start = kind->turn_start, lean = kind->lean;
    const float gain = ramp > 1 ? (model->turn - start) / (ramp - 1) : 0;
    const float turn = model->turn, speed = model->speed, inertia = kind->inertia;
    const float brake = kind->brake, brake_turn = kind->brake_turn, idle = kind->idle;
    FOR_EACH_LANE (i) {
        float side = keys->side[i];
        float turning = model->turning[i] * side > 0 ? model->turning[i] + side : side;
        float held = turning * side;
        float rate = (held < ramp ? start + gain * (held - 1) : turn) * (1 + side * lean) *
                     (1 + keys->brake[i] * (brake_turn - 1));
        model->turning[i] = turning;
        model->heading[i] = sa_wrap_core(model->heading[i] + side * clamp(rate, 0, 180));

        sa_vec2 nose = sa_direction_core(model->heading[i]);
        float share = 1 + keys->brake[i] * (brake - 1);
        float kept = inertia * (1 - (1 - share) / BRAKING_TICKS);
        float push = (1 - inertia) * speed * share * (idle + keys->thrust[i] * (1 - idle));
        model->nose_x[i] = nose.x;
        model->nose_y[i] = nose.y;
        model->step_x[i] = model->step_x[i] * kept + nose.x * push;
        model->step_y[i] = model->step_y[i] * kept + nose.y * push;
        model->x[i] += model->step_x[i];
        model->y[i] += model->step_y[i];

        float goes_on = (float)((side != 0) & (side * model->circling[i] >= 0));
        model->circling_gap[i] = (1 - goes_on) * (model->circling_gap[i] + 1);
        model->circling[i] = (model->circling[i] + goes_on * side) *
                             (float)(model->circling_gap[i] <= LONGEST_CIRCLING_GAP);
    }
}

/* Pushes the ship out of a wall. */
static void meet_wall(GestureModel *restrict model, Wall wall)
{
    const sa_vec2 along = sa_sub(wall.line.to, wall.line.from);
    const float per_square = 1 / (sa_dot(along, along) + 0.01f);
    const float reach = wall.radius + model->radius;
    FOR_EACH_LANE (i) {
        sa_vec2 offset = sa_sub(sa_vec(model->x[i], model->y[i]), wall.line.from);
        sa_vec2 out =
            sa_sub(offset, sa_scale(along, clamp(sa_dot(offset, along) * per_square, 0, 1)));
        float distance = sqrtf(sa_dot(out, out)) + 0.01f;
        float push = clamp(reach / distance - 1, 0, 1e6f);
        model->x[i] += out.x * push;
        model->y[i] += out.y * push;
        model->events.bumped[i] += (float)(push > 0);
    }
}

static void meet_border(GestureModel *restrict model)
{
    const Arena *arena = model->sight->world->arena;
    const float low = model->radius, right = arena->width - low, bottom = arena->height - low;
    FOR_EACH_LANE (i) {
        float x = clamp(model->x[i], low, right);
        float y = clamp(model->y[i], low, bottom);
        model->events.bumped[i] += (float)((x != model->x[i]) | (y != model->y[i]));
        model->x[i] = x;
        model->y[i] = y;
    }
}

/* A line to cross counts only well inside its ends, and a line to avoid a little beyond them. */
static void meet_crossing(GestureModel *restrict model, Crossing crossing)
{
    const sa_vec2 middle = segment_at(crossing.line, 0.5f);
    const sa_vec2 half = sa_sub(crossing.line.to, middle);
    const float reach = sa_dot(half, half) * (crossing.worth > 0 ? 0.7f : 1.4f);
    FOR_EACH_LANE (i) {
        sa_vec2 before = sa_sub(sa_vec(model->from_x[i], model->from_y[i]), middle);
        sa_vec2 now = sa_sub(sa_vec(model->x[i], model->y[i]), middle);
        bool changed_sides = (sa_cross(half, before) > 0) != (sa_cross(half, now) > 0);
        bool between_ends = fabsf(sa_dot(half, now)) < reach;
        model->events.crossed[i] += crossing.worth * (float)(changed_sides & between_ends);
    }
}

static void move_ship(GestureModel *model, const LaneKeys *keys)
{
    const Sight *sight = model->sight;
    FOR_EACH_LANE (i) {
        model->from_x[i] = model->x[i];
        model->from_y[i] = model->y[i];
    }
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        fly_tick(model, keys);
    for (int i = 0; i < sight->wall_count; i++)
        meet_wall(model, sight->walls[i]);
    if (edges_are_closed(ship_of(model)->edges))
        meet_border(model);
    for (int i = 0; i < sight->crossing_count; i++)
        meet_crossing(model, sight->crossings[i]);
}

/* ---- Chasers and shots ---- */

/* What Caution.gap is for a slow body. */
static const float SLOW_GAP = 10;
/* The danger of each step beside a gunner that fires without warning. */
static const float POINT_BLANK_DANGER = 0.03f;
/* The ship's aim is off by about this many pixels for each pixel of distance. */
static const float AIM_ERROR = 0.08f;

/* The partner's path is a guess, so a thing is expected to hunt the ship unless its squared
 * distance from the ship is this many times that from the partner. */
static const float WARINESS = 2;

static void steer(const GestureModel *restrict model, LaneThing *restrict it, const Thing *thing)
{
    const float shy = thing->shy;
    const float lead = (float)thing->leads / (thing->stride + 1);
    const float left = thing->left, right = thing->right;
    /* A body that turns only one way goes the long way round to a target on its other side. */
    const float too_right = thing->kind->turns == TURNS_LEFT ? 0.2f : INFINITY;
    const float too_left = thing->kind->turns == TURNS_RIGHT ? -0.2f : -INFINITY;
    const sa_vec2 other = thing->chases_partner
                              ? partner_place_after(&model->sight->partner, model->step)
                              : thing->quarry;
    const float pull = !thing->chases_ship ? 0 : thing->chases_partner ? WARINESS : INFINITY;
    FOR_EACH_LANE (i) {
        sa_vec2 to_ship = sa_vec(model->from_x[i] - it->x[i], model->from_y[i] - it->y[i]);
        sa_vec2 to_other = sa_vec(other.x - it->x[i], other.y - it->y[i]);
        float at_ship = (float)(sa_dot(to_ship, to_ship) < pull * (sa_dot(to_other, to_other) + 1));
        sa_vec2 old = sa_vec(it->dx[i], it->dy[i]);
        sa_vec2 nose = sa_vec(model->nose_x[i], model->nose_y[i]);
        sa_vec2 before = sa_add(sa_scale(to_ship, at_ship), sa_scale(to_other, 1 - at_ship));
        sa_vec2 stride = sa_vec(model->x[i] - model->from_x[i], model->y[i] - model->from_y[i]);
        float distance = sqrtf(sa_dot(before, before));
        sa_vec2 way = sa_add(before, sa_scale(stride, at_ship * (0.7f + lead * distance)));
        float berth = sa_cross(before, sa_sub(old, nose)) < 0 ? -SHY_CLEARANCE : SHY_CLEARANCE;
        berth *= at_ship * (float)(-sa_dot(nose, before) > shy * distance) / (distance + 1);
        way = sa_vec(way.x - way.y * berth, way.y + way.x * berth);
        float side = turn_sine(old, way);
        side = ((side > too_right) | (side < too_left)) ? -side : side;
        float sine = clamp(side, left, right) * (float)(it->spun[i] <= 0);
        sa_vec2 course = turned_by(old, sine, sqrtf(1 - sine * sine));
        it->dx[i] = course.x;
        it->dy[i] = course.y;
    }
}

/* Moves a thing, and adds the danger of how near it came to the ship. In a flock, that is the
 * chance of meeting one of its bodies in the strip that the ship sweeps. */
static void move_thing(GestureModel *restrict model, LaneThing *restrict it, const Thing *thing)
{
    const float stride = thing->stride, touch = thing->radius + model->radius;
    const float reach = touch + thing->spread;
    const float swept = thing->count * 2 * touch * TICKS_PER_PLAN * model->speed;
    const float solid = thing->spread > 0 ? fminf(1, swept / (SA_PI * reach * reach)) : 1;
    const float harm = (float)thing->hurts * solid, keep_off = thing->keep_off;
    const bool is_slow = 2 * stride < TICKS_PER_PLAN * model->speed;
    const Caution caution = model->caution;
    const float graze = is_slow ? caution.slow_graze : caution.graze;
    const float gap = is_slow ? SLOW_GAP : caution.gap;
    const float per_gap = 1 / (gap + caution.growth * (float)model->step);
    FOR_EACH_LANE (i) {
        sa_vec2 before = sa_vec(model->from_x[i] - it->x[i], model->from_y[i] - it->y[i]);
        it->x[i] += it->dx[i] * stride;
        it->y[i] += it->dy[i] * stride;
        sa_vec2 now = sa_vec(model->x[i] - it->x[i], model->y[i] - it->y[i]);
        float passed = closest_approach(before, sa_sub(now, before));
        float room = clamp((passed - reach) * per_gap, 0, 100);
        float danger = harm * ((float)(passed < reach) + graze / (1 + room * room * room)) +
                       POINT_BLANK_DANGER * (float)(passed < keep_off);
        model->events.danger[i] += danger * it->alive[i] * (float)(it->spun[i] <= 0) *
                                   (caution.when_shot + (1 - caution.when_shot) * it->unshot[i]);
        it->spun[i] -= 1;
        it->immune[i] -= 1;
    }
}

/* Adds the shots that hit a thing. A shot that has already hit an earlier thing cannot. */
static void shoot_at(GestureModel *restrict model, LaneThing *restrict it, const Thing *thing)
{
    const Player *player = model->sight->player;
    const World *world = model->sight->world;
    const Kind *gun = player_weapon(world, player);
    const float lead = thing->stride / model->shot_stride;
    const float range = gun->muzzle + model->shot_stride * (float)gun->life / TICKS_PER_PLAN;
    const float width = thing->radius + gun->radius.low, spread = thing->spread;
    const float error = AIM_ERROR + sa_to_radians(fminf(gun->spread, 180)) / 3;
    const float shots = TICKS_PER_PLAN * (1 + player->perks.fire_rate) * (float)gun->volley /
                        fmaxf(1, (float)gun->reload);
    const float victims = fminf(thing->count, (float)(1 + gun->pierce));
    const float share =
        shots * victims * fminf(1, (float)gun->damage / thing->health) / thing->count;
    const float prize = thing->prize * (thing->kind->boss ? thing->health / thing->full_health : 1);
    const float count = thing->count, shield = thing->shield;
    const bool has_armour = thing->kind->weakness != WEAK_TO_ALL;
    FOR_EACH_LANE (i) {
        sa_vec2 nose = sa_vec(model->nose_x[i], model->nose_y[i]);
        sa_vec2 course = sa_vec(it->dx[i], it->dy[i]);
        sa_vec2 offset = sa_vec(it->x[i] - model->x[i], it->y[i] - model->y[i]);
        float distance = sqrtf(sa_dot(offset, offset));
        sa_vec2 meeting = sa_add(offset, sa_scale(course, lead * distance));
        float ahead = sa_dot(nose, meeting);
        float per_width = 1 / (width + spread + error * distance);
        float miss = sa_cross(nose, meeting) * per_width;
        bool open =
            (-sa_dot(course, offset) < shield * distance) | ((it->spun[i] > 0) & !has_armour);
        float hit = clamp(count * width * per_width, 0, 1) *
                    clamp(1.3f - 0.6f * miss * miss, 0, 1) *
                    (float)(open & (ahead > 0) & (ahead < range + spread)) *
                    (1 - model->events.aim[i]) * it->alive[i];
        float killed = clamp(hit * share, 0, it->unshot[i]);
        model->events.aim[i] += hit;
        model->events.shot[i] += prize * killed;
        it->unshot[i] -= killed;
    }
}

/* Returns the damage that a move deals to a thing, which would be `usual` without armour. */
static int damage_to(const Thing *thing, Weakness move, int usual)
{
    const Kind *kind = thing->kind;
    if (kind->weakness == WEAK_TO_ALL)
        return usual;
    return kind->weakness == move ? kind->weak_damage : 0;
}

/* Deals the damage of a move to `share` of a thing. Returns the prize for it. */
static float strike(LaneThing *it, int lane, const Thing *thing, float share, int damage)
{
    if (it->immune[lane] > 0 || damage == 0)
        return 0;
    bool kills = (float)damage >= thing->health;
    float prize = thing->prize * share * it->alive[lane] * it->unshot[lane] *
                  (kills && !thing->kind->boss ? 1 : fminf(1, (float)damage / thing->full_health));
    if (kills && thing->kind->split.count == 0)
        it->alive[lane] *= 1 - share;
    else if (share > 0.5f)
        it->immune[lane] = (float)(thing->recovery > 0 ? thing->recovery : GESTURE_STEPS / 3);
    return prize;
}

/* ---- Spin-outs and wrecks ---- */

/* The model is rough, so it counts on only this share of a spin-out's reach and length. */
static const float SURE_SHARE = 0.9f;

/* Whether a hunter that has just spun out will reach a wall or the border before it recovers. */
static bool will_crash(const GestureModel *model, const LaneThing *it, int lane, const Thing *thing)
{
    const Sight *sight = model->sight;
    Segment flight = {.from = sa_vec(it->x[lane], it->y[lane])};
    flight.to =
        sa_add(flight.from, sa_scale(sa_vec(it->dx[lane], it->dy[lane]),
                                     SURE_SHARE * thing->stride * (float)thing->spin_steps));
    sa_vec2 inside = edges_inside(sight->world->arena, flight.to, thing->radius);
    if (edges_are_closed(thing->kind->edges) &&
        (inside.x != flight.to.x || inside.y != flight.to.y))
        return true;
    for (const Wall *wall = sight->walls; wall < sight->walls + sight->wall_count; wall++)
        if (segments_closest(flight, wall->line).distance < wall->radius + thing->radius / 2)
            return true;
    return false;
}

/* A hunter spins out when the ship passes from in front of it to behind it, close by. */
static void find_spin_outs(GestureModel *restrict model, LaneThing *restrict it, const Thing *thing)
{
    const World *world = model->sight->world;
    const Arena *arena = world->arena;
    const float pass =
        SURE_SHARE * (arena->overshoot + model->sight->player->perks.overshoot + thing->radius);
    const float fresh = arena->fresh_turn > 0 ? (float)arena->fresh_turn : INFINITY;
    const float least_speed = arena->dodge_speed;
    int missed[LANES];
    FOR_EACH_LANE (i) {
        sa_vec2 now = sa_vec(model->x[i] - it->x[i], model->y[i] - it->y[i]);
        sa_vec2 step = sa_vec(model->step_x[i], model->step_y[i]);
        float ahead = sa_dot(sa_vec(it->dx[i], it->dy[i]), now);
        bool is_near = sa_dot(now, now) < pass * pass;
        missed[i] = (it->ahead[i] > 0) & (ahead <= 0) & is_near & (it->spun[i] <= 0) &
                    (it->alive[i] > 0.5f) & (fabsf(model->circling[i]) <= fresh) &
                    (sa_dot(step, step) >= least_speed * least_speed);
        it->ahead[i] = ahead;
    }
    if (thing->kind->wary && model->step < model->safe_steps)
        return;
    FOR_EACH_LANE (i) {
        if (!missed[i])
            continue;
        it->spun[i] = (float)thing->spin_steps;
        model->events.spins[i] += 1;
        if (fabsf(model->turning[i]) >= (float)arena->break_ticks)
            model->events.wrecked[i] += strike(it, i, thing, 1, damage_to(thing, WEAK_TO_BREAK, 0));
        if (!will_crash(model, it, i, thing))
            continue;
        bool boss = thing->kind->boss;
        model->events.wrecked[i] +=
            boss ? strike(it, i, thing, 1,
                          damage_to(thing, WEAK_TO_WRECK, thing->kind->wreck_damage))
                 : thing->prize;
        it->spun[i] += boss ? 0 : MODEL_STEPS;
    }
}

/* Lets a spun hunter smash the things that it touches. In a flock it clears a strip. */
static void find_wrecks(GestureModel *model, int hunter)
{
    const Sight *sight = model->sight;
    const Thing *wrecker = &sight->things[hunter];
    const LaneThing *spun = &model->things[hunter];
    int any_spun = 0;
    FOR_EACH_LANE (i)
        any_spun |= spun->spun[i] > 0;
    for (int index = 0; index < sight->count && any_spun; index++) {
        const Thing *thing = &sight->things[index];
        LaneThing *it = &model->things[index];
        if (index == hunter || thing->prize == 0 || thing->is_beacon || model->step < thing->asleep)
            continue;
        const float touch = wrecker->radius + thing->radius, reach = touch + thing->spread;
        int touches[LANES];
        int any_touch = 0;
        FOR_EACH_LANE (i) {
            sa_vec2 offset = sa_vec(it->x[i] - spun->x[i], it->y[i] - spun->y[i]);
            touches[i] = (sa_dot(offset, offset) < reach * reach) & (spun->spun[i] > 0);
            any_touch |= touches[i];
        }
        float share =
            thing->spread > 0 ? fminf(1, 2 * touch * wrecker->stride / (SA_PI * reach * reach)) : 1;
        for (int i = 0; i < LANES && any_touch; i++)
            if (touches[i])
                model->events.wrecked[i] +=
                    strike(it, i, thing, share,
                           damage_to(thing, WEAK_TO_WRECK, wrecker->kind->wreck_damage));
    }
}

/* ---- Loops ---- */

enum {
    MIN_LOOP_STEPS = 12
};

/* A body that is this many pixels inside a loop is sure to be caught. */
static const float SURE_DEPTH = 14;

Winding gesture_model_winding(const GestureModel *model, int lane, const sa_vec2 *path, int points)
{
    const Sight *sight = model->sight;
    const int count = (sight->count + 3) & ~3;
    float x[MAX_THINGS] = {0}, y[MAX_THINGS] = {0}, angle[MAX_THINGS] = {0};
    float distance[MAX_THINGS], least[MAX_THINGS];
    for (int i = 0; i < sight->count; i++) {
        x[i] = model->things[i].x[lane];
        y[i] = model->things[i].y[lane];
    }
    sa_vec2 from = path[0];
    float twice_area = 0;
    for (int i = 0; i < count; i++) {
        sa_vec2 offset = sa_vec(from.x - x[i], from.y - y[i]);
        least[i] = distance[i] = sqrtf(sa_dot(offset, offset));
    }
    for (int point = 1; point < points; point++) {
        sa_vec2 to = path[point];
        for (int i = 0; i < count; i++) {
            sa_vec2 a = sa_vec(from.x - x[i], from.y - y[i]), b = sa_vec(to.x - x[i], to.y - y[i]);
            float length = sqrtf(sa_dot(b, b));
            /* This is twice the tangent of half the angle, which is close to a small angle. */
            angle[i] +=
                clamp(2 * sa_cross(a, b) / (distance[i] * length + sa_dot(a, b) + 1), -2, 2);
            distance[i] = length;
            least[i] = length < least[i] ? length : least[i];
        }
        twice_area += sa_cross(sa_sub(from, path[0]), sa_sub(to, path[0]));
        from = to;
    }
    Winding winding = {.area = fabsf(twice_area) / 2};
    for (int i = 0; i < sight->count; i++) {
        winding.laps[i] = fabsf(angle[i]) / (2 * SA_PI);
        winding.depth[i] = fminf(1, least[i] / (sight->things[i].spread + SURE_DEPTH));
    }
    return winding;
}

/* Measures a lane's path from the ship back to the point `first`. Every second point is enough. */
static Winding wind_round_things(const GestureModel *model, int lane, int first)
{
    sa_vec2 path[MAX_PATH_POINTS];
    int point = model->old_count + model->step - 1, points = 0;
    do
        path[points++] = gesture_model_point(model, lane, point);
    while ((point -= 2) >= first);
    return gesture_model_winding(model, lane, path, points);
}

/* Returns the damage that a loop of this area deals to a thing. */
static int loop_damage_to(const GestureModel *model, const Thing *thing, float area, bool is_shared)
{
    const Kind *ship = ship_of(model);
    bool is_wide = area >= wide_loop_area(model->sight->world->arena);
    if (thing->is_beacon)
        return 1;
    return damage_to(thing, is_wide ? WEAK_TO_LOOP : WEAK_TO_ALL, ship->loop_damage) *
           (is_shared ? ship->shared_loop_factor : 1);
}

/* Where the wave's goal is one great loop, a loop that is too small only wastes the flock. Its
 * prizes count for this share. */
static const float SHORT_HAUL_SHARE = 0.02f;
/* To take a flock that the partner is looping, without sharing it, counts for this share. */
static const float STOLEN_SHARE = 0.1f;

/* What a loop takes. */
typedef struct {
    float bodies, prizes, rescues;
} Haul;

static void haul_add(Haul *haul, const Thing *thing, float bodies, float prize, bool is_shared)
{
    haul->bodies += bodies;
    if (thing->is_beacon)
        haul->rescues += prize;
    else
        haul->prizes += thing->is_claimed && !is_shared ? STOLEN_SHARE * prize : prize;
}

static float haul_worth(const Sight *sight, Haul haul)
{
    return haul.prizes * (haul.bodies < (float)sight->least_haul ? SHORT_HAUL_SHARE : 1) +
           haul.rescues;
}

float gesture_model_strike(GestureModel *model, int lane, const Winding *winding, bool is_shared)
{
    const Sight *sight = model->sight;
    Haul haul = {0};
    for (int i = 0; i < sight->count; i++) {
        const Thing *thing = &sight->things[i];
        float share = 0.5f + (winding->laps[i] > 0.5f ? 0.5f : -0.5f) * winding->depth[i];
        if (share <= 0 || thing->prize == 0 || model->step <= thing->asleep)
            continue;
        const float bodies = share * thing->count * model->things[i].alive[lane];
        const int damage = loop_damage_to(model, thing, winding->area, is_shared);
        haul_add(&haul, thing, bodies, strike(&model->things[i], lane, thing, share, damage),
                 is_shared);
    }
    return haul_worth(sight, haul);
}

static void close_loop(GestureModel *model, int lane, int first)
{
    const Sight *sight = model->sight;
    const Winding winding = wind_round_things(model, lane, first);
    model->events.looped[lane] += gesture_model_strike(model, lane, &winding, false);
    const int now = model->old_count + model->step - 1;
    if (ship_of(model)->keeps_wake && winding.area < wide_loop_area(sight->world->arena)) {
        model->spent_from[lane] = first - MIN_LOOP_STEPS;
        model->spent_to[lane] = now;
    } else {
        model->wake_first[lane] = now;
    }
}

/* Adds the ship's position to the wake, and closes a loop in each lane where the two touch. */
static void extend_wake(GestureModel *restrict model)
{
    const World *world = model->sight->world;
    const float reach = wake_loop_query(world, model->sight->player, sa_vec(0, 0)).reach;
    const int count = model->old_count + model->step;
    const int oldest = count > model->wake_steps ? count - model->wake_steps : 0;
    int touched[LANES];
    FOR_EACH_LANE (i) {
        model->path_x[model->step - 1][i] = model->x[i];
        model->path_y[model->step - 1][i] = model->y[i];
        model->wake_first[i] = oldest > model->wake_first[i] ? oldest : model->wake_first[i];
        touched[i] = -1;
    }
    const sa_vec2 start = sa_vec(model->path_x[0][0], model->path_y[0][0]);
    const float furthest = reach + (float)(model->step * TICKS_PER_PLAN) * model->speed;
    for (int point = oldest; point < count - MIN_LOOP_STEPS && point < model->old_count; point++) {
        const sa_vec2 at = model->old[point], away = sa_sub(at, start);
        if (sa_dot(away, away) > furthest * furthest)
            continue;
        FOR_EACH_LANE (i) {
            sa_vec2 gap = sa_vec(at.x - model->x[i], at.y - model->y[i]);
            touched[i] = sa_dot(gap, gap) < reach * reach ? point : touched[i];
        }
    }
    for (int own = 0; own < model->step - MIN_LOOP_STEPS; own++) {
        const int point = model->old_count + own;
        FOR_EACH_LANE (i) {
            sa_vec2 gap =
                sa_vec(model->path_x[own][i] - model->x[i], model->path_y[own][i] - model->y[i]);
            touched[i] = sa_dot(gap, gap) < reach * reach ? point : touched[i];
        }
    }
    FOR_EACH_LANE (i) {
        bool is_spent = touched[i] >= model->spent_from[i] && touched[i] < model->spent_to[i];
        if (touched[i] >= model->wake_first[i] && !is_spent)
            close_loop(model, i, touched[i]);
    }
}

float gesture_model_promise(const GestureModel *model, int lane, const Winding *winding,
                            bool is_shared)
{
    const Sight *sight = model->sight;
    Haul haul = {0};
    for (int i = 0; i < sight->count; i++) {
        const Thing *thing = &sight->things[i];
        float laps = fminf(1, winding->laps[i]);
        float damage = (float)loop_damage_to(model, thing, INFINITY, is_shared);
        float prize = thing->prize * fminf(1, damage / thing->full_health) *
                      model->things[i].alive[lane] * model->things[i].unshot[lane] * laps * laps *
                      winding->depth[i];
        haul_add(&haul, thing, thing->prize > 0 ? thing->count : 0, prize, is_shared);
    }
    return haul_worth(sight, haul);
}

float gesture_model_open_loop(const GestureModel *model, int lane)
{
    if (model->wake_steps == 0)
        return 0;
    const Winding winding = wind_round_things(model, lane, model->wake_first[lane]);
    return gesture_model_promise(model, lane, &winding, false);
}

void gesture_model_step(GestureModel *model, const LaneKeys *keys)
{
    const Sight *sight = model->sight;
    model->events = (LaneEvents){0};
    move_ship(model, keys);
    for (int i = 0; i < sight->count; i++) {
        const Thing *thing = &sight->things[i];
        LaneThing *it = &model->things[i];
        if (model->step < thing->asleep)
            continue;
        if (thing->left != 0 || thing->right != 0)
            steer(model, it, thing);
        move_thing(model, it, thing);
        if (thing->spin_steps > 0) {
            find_spin_outs(model, it, thing);
            find_wrecks(model, i);
        }
        if (model->shoots && thing->prize > 0 && !thing->is_spared &&
            (thing->shield > -1 || thing->spin_steps > 0))
            shoot_at(model, it, thing);
    }
    if (model->step++ < model->safe_steps)
        FOR_EACH_LANE (i)
            model->events.danger[i] = 0;
    if (model->wake_steps > 0)
        extend_wake(model);
}
