#include "arena/needs.h"

#include "arena/keys.h"

const char *need_text(Need need)
{
    static const char *const TEXTS[] = {
        [NEED_NOTHING] = "",
        [NEED_TARGET] = "`goal = score` or `loop`",
        [NEED_TRIAL] = "a `seed` and a `ranking`",
        [NEED_WIND] = "a `wind`",
        [NEED_SHOTS] = "a weapon",
        [NEED_LESSON] = "a `lesson`",
        [NEED_HUNTER] = "a chaser that hunts, with `touch = hurt`, or one with `spin-out`",
        [NEED_OVERSHOOT] = "an `overshoot`",
        [NEED_CRASHES] = "a chaser with `crash`, `collide` or `spin-out`",
        [NEED_REPEAT] = "a `repeat`",
        [NEED_COUNTED_GOAL] = "a `goal` other than `clear` or `escort`",
        [NEED_ESCORT_GOAL] = "`goal = escort`",
        [NEED_ARMOUR] = "a `weak-to` other than `all`",
        [NEED_RECOVERING_ARMOUR] = "a `weak-to` other than `all`, and a `recovery`",
        [NEED_WAVE_GOALS] = "a wave with a `goal`",
        [NEED_EARNING_RULE] = "an `earned-by`",
        [NEED_NO_EARNING_RULE] = "no `earned-by`",
        [NEED_PLAYERS] = "`most-players` of 2 or more",
        [NEED_ROW] = "`most-players` of 2 or more, and `formation = row`",
        [NEED_SHARED_WAKES] = "`most-players` of 2 or more, and a `wake`",
        [NEED_SHARED_LOOPS] = "a `shared-loop-damage`",
        [NEED_OUT_TIME] = "an `out-time`",
        [NEED_VERSUS] = "a `first-to`",
        [NEED_CLOSING] = "a `close-after`",
        [NEED_RALLY] = "a `first-to`, and a `spin-out`",
        [NEED_CHALLENGE] = "a `challenge`",
        [NEED_BRAIN] = "`challenge = brain`",
        [NEED_OPPONENT] = "a `challenge`, and a `first-to`",
        [NEED_NEXT_WAVE] = "a wave after it",
        [NEED_OVER] = "an `over`",
        [NEED_PLACE] = "`enter = anywhere`",
        [NEED_GATE] = "`enter = gate`",
        [NEED_ROTATE] = "`control = rotate`",
        [NEED_RAMP] = "a `turn-ramp`",
        [NEED_THROTTLE] = "`control = throttle`",
        [NEED_POINTER] = "`control = pointer`",
        [NEED_RANGE] = "a `behavior` that keeps a distance",
        [NEED_HIT_AND_RUN] = "`behavior = hit-and-run`",
        [NEED_WEAPON] = "a `weapon`",
        [NEED_DROP] = "a `drop`",
        [NEED_SHIELD] = "a `shield`",
        [NEED_CLOSED_EDGES] = "`edges` that stop or bounce, or a wall",
        [NEED_VOLLEY] = "a `volley` of 2 or more",
        [NEED_CHARGE] = "a `charge`",
        [NEED_UNIT_SHOOTER] = "a chaser or an ally that fires it, or a rule that aims it",
        [NEED_SHIELDS_ABOUT] = "something with a `shield`",
        [NEED_ROCK] = "`shape = rock`",
        [NEED_SPRITE] = "a `sprite`",
        [NEED_FRAMES] = "a `sprite` with `frames`",
        [NEED_NO_SPRITE] = "no `sprite`",
        [NEED_ONE_END] = "no `x2` or `y2`",
        [NEED_LENGTH] = "a `length`",
        [NEED_SPIN_OUT] = "a `spin-out`",
        [NEED_SPINNERS] = "a chaser with `spin-out`",
        [NEED_PRESSURE] = "a chaser with `pressure`",
        [NEED_SPEED] = "a `speed`, if it is a pickup",
        [NEED_ROUTE] = "a `route`",
        [NEED_VULNERABLE] = "`touch = hurt`, and a `vulnerable` ally",
        [NEED_WAKE] = "a `wake`",
        [NEED_OWN_WEAPON] = "the player to fire this as the ship's main weapon",
        [NEED_MOVING_SHIP] = "a `control` that moves",
        [NEED_WALLS] = "a wall",
        [NEED_LAUNCH] = "a `launch`",
        [NEED_OWN_GUN] = "a `weapon`",
        [NEED_ROUNDS] = "`rounds`",
        [NEED_REQUIRES] = "a `requires`",
        [NEED_CAUSED_EVENT] = "`on = kill`, `hit` or `wave-end`",
        [NEED_NUMBERED_EVENT] = "an event that has a number",
        [NEED_OF] = "an event that happens to a kind of body",
        [NEED_UPGRADE] = "an `upgrade`",
        [NEED_SPAWN] = "`do = spawn`",
        [NEED_GROUP] = "a `radius` or an `only`",
        [NEED_SLOW] = "`do = slow`",
        [NEED_MOVE] = "`do = move`",
        [NEED_POINT] = "`at = point` or `to = point`",
        [NEED_BODY_EFFECT] =
            "`do = damage`, `spin-out`, `push`, `remove`, `heal`, `slow` or `move`",
        [NEED_AMOUNT] = "`do = damage`, `heal`, `push`, `score` or `life`",
        [NEED_LASTING_EFFECT] = "`do = ram`, or an effect on bodies",
        [NEED_WHAT] = "`do = spawn` or `fire`",
        [NEED_FIRE] = "`do = fire`",
        [NEED_OFFER] = "`do = offer`",
    };
    return TEXTS[need];
}

static bool has_role(const Arena *arena, Role role)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->role == role)
            return true;
    return false;
}

static bool has_pressure(const Kind *kind)
{
    return kind->pressure > 0;
}

static bool any_chaser(const Arena *arena, bool (*test)(const Kind *kind))
{
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER && test(kind))
            return true;
    return false;
}

static bool can_overshoot(const Kind *kind)
{
    return (kind_hunts(kind) && kind->touch == TOUCH_HURT) || kind->spin_out > 0;
}

static bool crashes(const Kind *kind)
{
    return kind->crash || kind->collide || kind->spin_out > 0;
}

static bool has_shields(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->shield > 0)
            return true;
    return false;
}

static bool has_vulnerable_ally(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->vulnerable)
            return true;
    return false;
}

static bool keeps_a_distance(const Kind *kind)
{
    return kind->behavior == BEHAVIOR_ORBIT || kind->behavior == BEHAVIOR_STAND_OFF ||
           kind->behavior == BEHAVIOR_FOLLOW || kind->behavior == BEHAVIOR_HIT_AND_RUN ||
           kind->role == ROLE_ALLY; /* an ally keeps its range when it has orders */
}

static bool is_fired_by_unit(const Arena *arena, const Kind *weapon)
{
    FOR_EACH_RULE (rule, arena)
        for (int i = 0; i < rule->what.count; i++)
            if (rule->aim == FIRE_NEAREST && rule->what.list[i].kind.index == weapon - arena->kinds)
                return true;
    FOR_EACH_KIND (kind, arena)
        if (kind_is_unit(kind) && kind->weapon.index == weapon - arena->kinds)
            return true;
    return false;
}

static bool is_fired_by_player(const Arena *arena, const Kind *weapon)
{
    FOR_EACH_KIND (kind, arena)
        if (!kind_is_unit(kind) && kind->weapon.index == weapon - arena->kinds)
            return true;
    for (int i = 0; i < arena->wave_count; i++)
        if (arena->waves[i].weapon.index == weapon - arena->kinds)
            return true;
    return false;
}

/* Checks the needs whose keys are stored in a Kind. */
static bool kind_meets(Need need, const Arena *arena, const Kind *kind)
{
    switch (need) {
    case NEED_PLACE:
        return kind->enter == ENTER_ANYWHERE;
    case NEED_GATE:
        return kind->enter == ENTER_GATE;
    case NEED_ROTATE:
        return kind->control == CONTROL_ROTATE;
    case NEED_RAMP:
        return kind->turn_ramp > 0;
    case NEED_THROTTLE:
        return kind->control == CONTROL_THROTTLE;
    case NEED_POINTER:
        return kind->control == CONTROL_POINTER;
    case NEED_RANGE:
        return keeps_a_distance(kind);
    case NEED_HIT_AND_RUN:
        return kind->behavior == BEHAVIOR_HIT_AND_RUN;
    case NEED_WEAPON:
        return kind->weapon.index != NO_KIND;
    case NEED_DROP:
        return kind->drop.count > 0;
    case NEED_SHIELD:
        return kind->shield > 0;
    case NEED_CLOSED_EDGES:
        return edges_are_closed(kind->edges) || arena->wall_kind_count > 0;
    case NEED_VOLLEY:
        return kind->volley > 1;
    case NEED_CHARGE:
        return kind->charge > 0;
    case NEED_UNIT_SHOOTER:
        return is_fired_by_unit(arena, kind);
    case NEED_ROCK:
        return kind->shape == SHAPE_ROCK;
    case NEED_SPRITE:
        return kind->sprite[0] != '\0';
    case NEED_FRAMES:
        return kind->sprite[0] && kind->frames > 1;
    case NEED_NO_SPRITE:
        return !kind->sprite[0];
    case NEED_SPIN_OUT:
        return kind->spin_out > 0;
    case NEED_RALLY:
        return arena->first_to > 0 && kind->spin_out > 0;
    case NEED_OWN_WEAPON:
        return is_fired_by_player(arena, kind);
    case NEED_MOVING_SHIP:
        return kind->control != CONTROL_AIM && kind->control != CONTROL_ORDERS;
    case NEED_SPEED:
        return kind->role != ROLE_PICKUP || kind->speed.high > 0 || kind->friction > 0;
    case NEED_ROUTE:
        return kind->route.count > 0;
    case NEED_VULNERABLE:
        return kind->touch == TOUCH_HURT && has_vulnerable_ally(arena);
    case NEED_ARMOUR:
        return kind->weakness != WEAK_TO_ALL;
    case NEED_RECOVERING_ARMOUR:
        return kind->weakness != WEAK_TO_ALL && kind->recovery > 0;
    case NEED_LAUNCH:
        return kind->launch.count > 0;
    default:
        return true;
    }
}

/* Whether any upgrade changes the field at this offset of a rule, or of the ship if `rule` is
 * NULL. */
static bool is_upgraded(const Arena *arena, const Rule *rule, size_t offset)
{
    int target = rule ? (int)(rule - arena->rule_list) : PLAYER_KIND;
    for (int i = 0; i < arena->upgrade_count; i++) {
        const Upgrade *upgrade = &arena->upgrades[i];
        for (const NumberChange *change = upgrade->changes;
             change < upgrade->changes + upgrade->change_count; change++)
            if (change->is_for_rule == (rule != NULL) && change->target == target &&
                KEYS[change->key].offset == offset)
                return true;
    }
    return false;
}

static bool has_wake(const Arena *arena)
{
    return arena->kinds[PLAYER_KIND].wake > 0 || is_upgraded(arena, NULL, offsetof(Kind, wake));
}

static bool is_among(RuleEvent event, unsigned events)
{
    return events >> event & 1;
}

/* Checks the needs whose keys are stored in a Rule. Any other need is one of a Kind. */
static bool rule_meets(Need need, const Arena *arena, const void *fields)
{
    const unsigned numbered = 1 << ON_HIT | 1 << ON_LOOP | 1 << ON_CHECKPOINT | 1 << ON_WAVE_START |
                              1 << ON_WAVE_END | 1 << ON_UPGRADE | 1 << ON_TURN | 1 << ON_REVERSAL;
    const unsigned of_a_kind = 1 << ON_KILL | 1 << ON_HIT | 1 << ON_TOUCH | 1 << ON_PICKUP |
                               1 << ON_VANISH | 1 << ON_ARRIVE | 1 << ON_SPIN_OUT | 1 << ON_WRECK;
    const Rule *rule = fields;
    switch (need) {
    case NEED_CAUSED_EVENT:
        return is_among(rule->on, 1 << ON_KILL | 1 << ON_HIT | 1 << ON_WAVE_END);
    case NEED_NUMBERED_EVENT:
        return is_among(rule->on, numbered);
    case NEED_OF:
        return is_among(rule->on, of_a_kind) || kind_set_is_given(&rule->of);
    case NEED_UPGRADE:
        return rule->owners != 0;
    case NEED_SPAWN:
        return rule->effects & DO_SPAWN;
    case NEED_SLOW:
        return rule->effects & DO_SLOW;
    case NEED_MOVE:
        return rule->effects & DO_MOVE;
    case NEED_POINT:
        return rule->at == AT_POINT || rule->to == AT_POINT;
    case NEED_GROUP:
        return rule_acts_on_group(rule) || is_upgraded(arena, rule, offsetof(Rule, radius));
    case NEED_BODY_EFFECT:
        return rule->effects & DO_TO_BODIES;
    case NEED_AMOUNT:
        return rule->effects & (DO_DAMAGE | DO_HEAL | DO_PUSH | DO_SCORE | DO_LIFE);
    case NEED_LASTING_EFFECT:
        return rule->effects & (DO_TO_BODIES | DO_RAM);
    case NEED_WHAT:
        return rule->effects & (DO_SPAWN | DO_FIRE);
    case NEED_FIRE:
        return rule->effects & DO_FIRE;
    case NEED_OFFER:
        return rule->effects & DO_OFFER;
    default:
        return kind_meets(need, arena, fields);
    }
}

bool need_is_met(Need need, const Arena *arena, const void *fields)
{
    const Wave *wave = fields;
    const Upgrade *upgrade = fields;
    const WallKind *wall = fields;
    const Hull *hull = fields;
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    switch (need) {
    case NEED_TARGET:
        return arena->goal == GOAL_SCORE || arena->goal == GOAL_LOOP;
    case NEED_TRIAL:
        return arena->has_seed && arena->ranking != RANKING_NONE;
    case NEED_WIND:
        return arena->wind > 0;
    case NEED_SHOTS:
        return has_role(arena, ROLE_SHOT);
    case NEED_LESSON:
        return arena->lesson[0] != '\0';
    case NEED_HUNTER:
        return any_chaser(arena, can_overshoot);
    case NEED_OVERSHOOT:
        return arena->overshoot > 0;
    case NEED_CRASHES:
        return any_chaser(arena, crashes);
    case NEED_REPEAT:
        return arena->repeat.index != NO_KIND;
    case NEED_NEXT_WAVE:
        return wave->place < arena->place_count - 1 || arena->repeat.index != NO_KIND ||
               arena_is_challenge(arena);
    case NEED_CHALLENGE:
        return arena_is_challenge(arena);
    case NEED_BRAIN:
        return arena->challenge == CHALLENGE_BRAIN;
    case NEED_OPPONENT:
        return arena_is_challenge(arena) && arena->first_to > 0;
    case NEED_COUNTED_GOAL:
        return wave->goal != WAVE_CLEAR && wave->goal != WAVE_ESCORT;
    case NEED_ESCORT_GOAL:
        return wave->goal == WAVE_ESCORT;
    case NEED_WAVE_GOALS:
        return arena_has_wave_goals(arena);
    case NEED_EARNING_RULE:
        return hull->earned_by.index != NO_KIND;
    case NEED_NO_EARNING_RULE:
        return hull->earned_by.index == NO_KIND;
    case NEED_OVER:
        return wave->over > 0;
    case NEED_SHIELDS_ABOUT:
        return has_shields(arena);
    case NEED_ONE_END:
        return !wall->has_x2 && !wall->has_y2;
    case NEED_LENGTH:
        return wall->length.high > 0;
    case NEED_PRESSURE:
        return any_chaser(arena, has_pressure);
    case NEED_SPINNERS:
        return arena_has_spin_outs(arena);
    case NEED_WAKE:
        return has_wake(arena);
    case NEED_WALLS:
        return arena->wall_kind_count > 0;
    case NEED_OWN_GUN:
        return upgrade->weapon.index != NO_KIND;
    case NEED_ROUNDS:
        return arena->rounds > 1;
    case NEED_PLAYERS:
        return arena->most_players > 1;
    case NEED_ROW:
        return arena->most_players > 1 && ship->formation == FORMATION_ROW;
    case NEED_SHARED_WAKES:
        return arena->most_players > 1 && has_wake(arena);
    case NEED_SHARED_LOOPS:
        return ship->shared_loop_factor > 0;
    case NEED_OUT_TIME:
        return ship->out_time > 0;
    case NEED_VERSUS:
        return arena->first_to > 0;
    case NEED_CLOSING:
        return arena->close_after > 0;
    case NEED_REQUIRES:
        return upgrade->required.count > 0;
    default:
        return rule_meets(need, arena, fields);
    }
}
