#include "sim/rules.h"

#include <string.h>

#include "sim/counters.h"
#include "sim/edges.h"
#include "sim/spawns.h"
#include "sim/weapons.h"

/* The costs of some jobs, in the units of RULE_WORK_BUDGET. */
enum {
    WORK_OF_A_SPAWN = 8,
    WORK_OF_A_FIRING = 3,
    SWEEP_WORK_PER_WORK = 8 /* This many units of Hits.work make one unit of RULE_WORK_BUDGET. */
};

/* ---- Effects that only add something ---- */

sa_vec2 rule_place(const World *world, const Rule *rule, RulePlace place, const EventSite *site)
{
    const Player *player = &world->state.players[site->player];
    switch (place) {
    case AT_SHIP:
        return ship_position(world, player);
    case AT_POINTER:
        return player->pointer;
    case AT_POINT:
        return sa_vec(rule->x, rule->y);
    default:
        return site->at;
    }
}

/* Applies a rule's `scatter` to a place. A rule that has none draws no random numbers. */
static sa_vec2 scattered(World *world, sa_vec2 centre, float radius)
{
    return radius == 0 ? centre : random_in_disc(&world->state.random, centre, radius);
}

/* The room that a pool will have once its dead bodies are removed. */
static int room_in(const Pool *pool)
{
    return pool->capacity - pool_expected(pool) + pool->dead_count;
}

static bool has_room_to_spawn(const World *world, const Rule *rule)
{
    const Squads *what = &rule->what;
    for (const Squad *squad = what->list; squad < what->list + what->count; squad++) {
        const Pool *pool = &world->pools[squad->kind.index];
        if (pool->kind->role != ROLE_SHOT && room_in(pool) < squad->count)
            return false;
    }
    return true;
}

/* Spawns one item of a rule's `what` list, such as "2 spore", as far as the pool will have room
 * once its dead bodies are removed. The rest are dropped, so that a rule cannot build up a
 * backlog. */
static void spawn_squad(World *world, const Player *player, const Rule *rule, const Squad *squad,
                        sa_vec2 at)
{
    Pool *pool = &world->pools[squad->kind.index];
    int room = room_in(pool);
    int count = squad->count < room ? squad->count : room;
    if (count <= 0)
        return;
    world->agenda.work_left -= WORK_OF_A_SPAWN * (int64_t)count;
    const bool is_neutral = rule->is_common && pool->kind->role == ROLE_CHASER;
    while (count > 0 && rule->at != AT_ENTRY &&
           spawns_place(world, pool, at, scattered(world, at, rule->scatter),
                        is_neutral ? 0 : player_bit(player)))
        count--;
    spawns_queue(pool, count);
}

static Body nearest_hunted_ship(const World *world, sa_vec2 from, Edges edges)
{
    return player_ship(
        world,
        &world->state.players[nearest_player(world, from, edges, players_to_hunt(world), 0)]);
}

/* Finds the bearing of the nearest enemy of a gun. Returns false if none is within the range. */
static bool aim_at_nearest(World *world, Gun gun, const Kind *weapon, float *aim)
{
    Body target = nearest_hunted_ship(world, gun.at, weapon->edges);
    if (gun.team != TEAM_ENEMY) {
        if (world->agenda.work_left < 0)
            return false;
        world->agenda.work_left -= world_count(world, ROLE_CHASER) / BODIES_SCANNED_PER_WORK;
        target = world_nearest(world, ROLE_CHASER, gun.at, weapon->edges);
    }
    if (!target.pool)
        return false;
    sa_vec2 offset = edges_offset(world->arena, weapon->edges, gun.at, body_position(target));
    *aim = sa_heading(offset);
    return sa_length(offset) <= weapon->range;
}

static float fixed_aim(const World *world, const Rule *rule, const EventSite *site, sa_vec2 from)
{
    const Player *player = &world->state.players[site->player];
    if (rule->aim == FIRE_BODY)
        return site->heading;
    if (rule->aim != FIRE_OUTWARD)
        return body_heading(player_ship(world, player));
    return sa_bearing(site->cause == CAUSE_LOOP ? loop_middle(&player->loop)
                                                : ship_position(world, player),
                      from);
}

/* Returns the id of the body from which a rule fires at a place, or DEAD_ID if there is none. The
 * shots of a short form hit every body, as they did in release 2.0. */
static uint32_t source_of(const World *world, const Rule *rule, const EventSite *site, sa_vec2 at)
{
    const Body ship = player_ship(world, &world->state.players[site->player]);
    if (rule->is_short_form)
        return DEAD_ID;
    if (site->kind != NO_KIND && (rule->at == AT_EVENT || rule->at == AT_ENTRY))
        return site->id;
    return sa_distance(at, body_position(ship)) == 0 ? ship.pool->id[ship.index] : DEAD_ID;
}

/* Fires one item of a rule's `what` list: a weapon, as many times as the item's count. Returns
 * whether any shot was fired. */
static bool fire_squad(World *world, int index, const Squad *squad, const EventSite *site)
{
    Player *player = &world->state.players[site->player];
    const Rule *rule = player_rule(world, player, index);
    const int kind = squad->kind.index;
    const Kind *weapon =
        rule->hostile ? &world->arena->kinds[kind] : player_kind(world, player, kind);
    if (!spawn_has_room(world, &world->pools[kind]))
        return false;
    Gun gun = rule->hostile ? (Gun){.team = TEAM_ENEMY} : gun_of_ship(world, player);
    gun.at = rule_place(world, rule, rule->at, site);
    gun.source = source_of(world, rule, site, gun.at);
    float aim = fixed_aim(world, rule, site, gun.at);
    if (rule->aim == FIRE_NEAREST && !aim_at_nearest(world, gun, weapon, &aim))
        return false;
    aim += rule->aim == FIRE_MIRRORED && player->turning < 0 ? -rule->angle : rule->angle;

    int volleys = 0;
    while (volleys < squad->count && weapon_fire(world, kind, gun, aim, 0))
        volleys++;
    RuleState *state = rule_state_of(world, player, index);
    if (volleys > 0 && rule->reloads && state->ready_at < world->state.tick + weapon->reload)
        state->ready_at = world->state.tick + weapon->reload;
    return volleys > 0;
}

/* Carries out the effects that only change a number of the player or of the game. */
static void change_numbers(World *world, Player *player, const Rule *rule)
{
    WorldState *state = &world->state;
    if (rule->effects & DO_SCORE) {
        int64_t score = player->score + (int64_t)roundf(rule->amount);
        player->score = score > 0 ? score : 0;
    }
    if (rule->effects & DO_GUARD)
        player->guarded = true;
    if ((rule->effects & DO_RAM) && player->rams_through < state->tick + rule->duration)
        player->rams_through = state->tick + rule->duration;
    if (rule->effects & DO_OFFER)
        player_earn_offer(player, rule->gates);
    if (rule->effects & DO_END_WAVE)
        state->wave_is_won = true;
    if ((rule->effects & DO_WIN) && state->verdict == OUTCOME_PLAYING)
        state->verdict = OUTCOME_WON;
    if (rule->effects & DO_LOSE)
        state->verdict = OUTCOME_LOST;
}

bool rule_add_things(World *world, int index, const EventSite *site)
{
    Player *player = &world->state.players[site->player];
    const Rule *rule = player_rule(world, player, index);
    sa_vec2 at = rule_place(world, rule, rule->at, site);
    bool acted = (rule->effects & ~(unsigned)DO_COUNT) != DO_FIRE;
    for (const Squad *squad = rule->what.list; squad < rule->what.list + rule->what.count;
         squad++) {
        bool is_weapon = world->arena->kinds[squad->kind.index].role == ROLE_SHOT;
        if (is_weapon && (rule->effects & DO_FIRE))
            acted |= fire_squad(world, index, squad, site);
        else if (!is_weapon && (rule->effects & DO_SPAWN))
            spawn_squad(world, player, rule, squad, at);
    }
    change_numbers(world, player, rule);
    /* A rule with a delay was paid for when it fired. */
    if (acted && rule->delay == 0)
        counters_spend(world, player, rule);
    if (acted)
        counters_change(world, player, rule);
    if (acted && rule->show && (rule->title[0] || (rule->effects & (DO_SCORE | DO_LIFE))))
        events_add(&world->events, (Event){EVENT_RULE, PLAYER_KIND, at, 0, index, player->body});
    return acted;
}

/* ---- The agenda ---- */

void agenda_add(World *world, WaitingEffect entry)
{
    Agenda *agenda = &world->agenda;
    if (agenda->count == MAX_WAITING_EFFECTS)
        world->state.dropped_effects += world->state.dropped_effects < INT32_MAX;
    else
        agenda->list[agenda->count++] = entry;
}

/* Removes a rule's waiting entry for the body with this id, or with DEAD_ID for any body. There is
 * at most one such entry, and it is usually among the newest. */
static void agenda_cancel(World *world, int rule, int player, uint32_t id)
{
    Agenda *agenda = &world->agenda;
    const bool is_common = world->arena->rule_list[rule].is_common;
    for (int i = agenda->count - 1; i >= 0; i--) {
        agenda->work_left -= i % BODIES_SCANNED_PER_WORK == 1;
        if (agenda->list[i].rule == rule && (is_common || agenda->list[i].site.player == player) &&
            (id == DEAD_ID || agenda->list[i].site.id == id)) {
            agenda->count--;
            memmove(&agenda->list[i], &agenda->list[i + 1],
                    (size_t)(agenda->count - i) * sizeof *agenda->list);
            return;
        }
    }
}

/* ---- Deciding whether a rule fires ---- */

/* Counts the bodies of a set of kinds that are alive or waiting to spawn. */
static int count_left(const World *world, const KindSet *kinds)
{
    int count = 0;
    FOR_EACH_POOL (pool, world)
        if (kind_set_has(kinds, (int)(pool - world->pools)))
            count += pool_expected(pool) - pool->dead_count;
    return count;
}

bool rule_is_in_its_wave(const World *world, const Rule *rule)
{
    const WorldState *state = &world->state;
    return rule->during.index == NO_KIND ||
           (state->wave > 0 && !state->between_waves && state->wave_index == rule->during.index);
}

/* Whether an event's body meets a rule's `health-at-most`. A hit is reported before its damage is
 * taken off. */
static bool is_weak_enough(const Rule *rule, const Happening *happening)
{
    const Body body = happening->body;
    if (rule->health_at_most >= 1 || !body.pool || body.pool->id[body.index] == DEAD_ID)
        return true;
    if (!kind_is_unit(body.pool->kind))
        return false;
    int health = body.pool->health ? body.pool->health[body.index] : 1;
    if (happening->event == ON_HIT)
        health -= happening->number;
    return (float)health / (float)body.pool->kind->health <= rule->health_at_most;
}

static bool event_counts(const World *world, const Rule *rule, const Happening *happening)
{
    return (happening->of == NO_KIND || kind_set_has(&rule->of, happening->of)) &&
           (!kind_set_is_given(&rule->with) || kind_set_has(&rule->with, happening->with)) &&
           (rule->by == 0 || (rule->by >> happening->cause & 1)) &&
           happening->number >= rule->least && (rule->chain || !world->agenda.is_acting) &&
           rule_is_in_its_wave(world, rule) && is_weak_enough(rule, happening) &&
           (rule->left >= MAX_BODIES || count_left(world, &rule->of) <= rule->left);
}

static bool is_ready(const World *world, const Player *player, const Rule *rule,
                     const RuleState *state)
{
    int tick = world->state.tick;
    if (!counters_allow(player, rule) ||
        (rule->spend.count > 0 && (rule->effects & DO_SPAWN) && !has_room_to_spawn(world, rule)))
        return false;
    return tick >= state->ready_at && (rule->times == 0 || state->firings < rule->times) &&
           (rule->limit == 0 || state->fired_at != tick || state->in_that_tick < rule->limit);
}

int rule_events_needed(const Rule *rule, const RuleState *state)
{
    int64_t needed = rule->every + (int64_t)rule->more * state->firings;
    return needed < INT32_MAX ? (int)needed : INT32_MAX;
}

static EventSite site_of(const World *world, const Happening *happening)
{
    const Body body = happening->body;
    EventSite site = {(int)(happening->player - world->state.players),
                      NO_KIND,
                      .culprit = happening->of == PLAYER_KIND ? happening->with : happening->of,
                      .cause = happening->cause,
                      .at = happening->at,
                      .heading =
                          body_heading(body.pool ? body : player_ship(world, happening->player))};
    site.has_source = happening->event == ON_TOUCH;
    site.source = happening->toucher;
    if (body.pool) {
        site.kind = (int)(body.pool - world->pools);
        site.index = body.index;
        site.id = body.pool->id[body.index];
    }
    return site;
}

static void fire_rule(World *world, int index, const Happening *happening)
{
    const Rule *rule = player_rule(world, happening->player, index);
    RuleState *state = rule_state_of(world, happening->player, index);
    const int tick = world->state.tick;
    EventSite site = site_of(world, happening);
    if (rule->delay == 0 && !rule_add_things(world, index, &site))
        return;
    if (rule->restart)
        agenda_cancel(world, index, site.player, DEAD_ID);
    /* A new lasting push on a body replaces the rule's last one, so that they do not add up. */
    else if ((rule->effects & WAITING_EFFECTS) == DO_PUSH && rule->duration > 0 &&
             rule->delay == 0 && !rule_acts_on_group(rule) && site.id != DEAD_ID)
        agenda_cancel(world, index, site.player, site.id);
    if (rule->delay > 0)
        counters_spend(world, happening->player, rule);
    if (rule->delay > 0)
        agenda_add(world, (WaitingEffect){site, index, rule->effects, tick + rule->delay});
    else if (rule->effects & WAITING_EFFECTS)
        agenda_add(world, (WaitingEffect){site, index, rule->effects & WAITING_EFFECTS});

    state->firings += state->firings < INT32_MAX;
    state->in_that_tick = state->fired_at == tick ? state->in_that_tick + 1 : 1;
    state->fired_at = tick;
    if (state->ready_at < tick + rule->cooldown)
        state->ready_at = tick + rule->cooldown;
}

/* Counts an event toward a rule's `every`, if it meets the conditions. Returns whether that count
 * is now full. */
static bool count_event(World *world, int index, const Happening *happening)
{
    const Rule *rule = player_rule(world, happening->player, index);
    RuleState *state = rule_state_of(world, happening->player, index);
    if (rule->is_common && happening->is_repeat)
        return false;
    world->agenda.work_left -= rule->left < MAX_BODIES ? world->arena->kind_count : 1;
    world->agenda.work_left -= counters_work(rule);
    if (!is_ready(world, happening->player, rule, state) || !event_counts(world, rule, happening) ||
        ++state->events < rule_events_needed(rule, state))
        return false;
    state->events = 0;
    return true;
}

static void fire_by_chance(World *world, int index, const Happening *happening)
{
    const Rule *rule = player_rule(world, happening->player, index);
    world->agenda.work_left -= WORK_OF_A_FIRING + counters_work(rule);
    if (rule->chance == 1 || random_between(&world->state.random, 0, 1) < rule->chance)
        fire_rule(world, index, happening);
}

static void try_rule(World *world, int index, const Happening *happening)
{
    if (count_event(world, index, happening))
        fire_by_chance(world, index, happening);
}

void rules_report(World *world, Happening happening)
{
    const Loadout *loadout = player_loadout(world, happening.player);
    /* The events of a ship, or of the whole game, are too few to need a limit. */
    if (happening.of > PLAYER_KIND && rules_are_exhausted(world))
        return;
    for (int i = loadout->first[happening.event]; i < loadout->first[happening.event + 1]; i++)
        try_rule(world, loadout->active[i], &happening);
}

void rules_report_to_all(World *world, Happening happening)
{
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        Happening own = happening_at_ship(world, happening.event, player, happening.number);
        own.cause = happening.cause;
        own.is_repeat = !player_goes_first(world, player);
        rules_report(world, own);
    }
}

void rules_report_upgrade(World *world, Player *player, int upgrade)
{
    const Loadout *loadout = player_loadout(world, player);
    Happening happening = happening_at_ship(world, ON_UPGRADE, player, player->levels[upgrade]);
    for (int i = loadout->first[ON_UPGRADE]; i < loadout->first[ON_UPGRADE + 1]; i++) {
        uint64_t owners = player_rule(world, player, loadout->active[i])->owners;
        if (owners == 0 || (owners >> upgrade & 1))
            try_rule(world, loadout->active[i], &happening);
    }
}

void rules_report_presses(World *world, Player *player, Actions actions)
{
    if (action_begins(player, actions, ACTION_FIRE))
        rules_report_at_ship(world, ON_PRESS, player, 0);
    if (rules_wait_for(world, ON_CLICK) && action_begins(player, actions, ACTION_CLICK)) {
        Happening happening = happening_at_ship(world, ON_CLICK, player, 0);
        happening.at = player->pointer;
        rules_report(world, happening);
    }
}

/* ---- Timers and touches ---- */

/* Counts one tick of a timer. When it runs out, a timer with `of` fires for each of its bodies. */
static void run_timer(World *world, Player *player, int index)
{
    const Rule *rule = player_rule(world, player, index);
    const RuleState *state = rule_state_of(world, player, index);
    Happening happening = happening_at_ship(world, ON_TIMER, player, 0);
    happening.is_repeat = !player_goes_first(world, player);
    if (!count_event(world, index, &happening))
        return;
    if (!kind_set_is_given(&rule->of))
        fire_by_chance(world, index, &happening);
    FOR_EACH_POOL (pool, world) {
        int count = kind_set_has(&rule->of, (int)(pool - world->pools)) ? pool->count : 0;
        for (int i = 0;
             i < count && is_ready(world, player, rule, state) && world->agenda.work_left >= 0;
             i++) {
            happening = happening_to(world, ON_TIMER, player, (Body){pool, i});
            if (is_weak_enough(rule, &happening))
                fire_by_chance(world, index, &happening);
            else
                world->agenda.work_left--;
        }
    }
}

/* Whether a rule has already fired to remove a body, and that effect is still waiting. */
static bool is_being_removed(World *world, int index, Body body)
{
    Agenda *agenda = &world->agenda;
    const Rule *rule = &world->arena->rule_list[index];
    if (!(rule->effects & DO_REMOVE) || rule_acts_on_group(rule))
        return false;
    agenda->work_left -= agenda->count / BODIES_SCANNED_PER_WORK;
    for (int i = 0; i < agenda->count; i++)
        if (agenda->list[i].rule == index && agenda->list[i].site.id == body.pool->id[body.index])
            return true;
    return false;
}

/* Returns the player that a body is the ship of, or is a shot or an ally of. The set may be empty.
 */
static PlayerSet player_behind(const World *world, Body body)
{
    if (body.pool == world_ship(world))
        return 1u << body.index;
    return body.pool->kind->role == ROLE_CHASER ? 0 : pool_owner(body.pool, body.index);
}

/* Returns the one player for whom the touch of two bodies is an event, or an empty set if it is an
 * event for all. A ship comes before a shot or an ally. */
static PlayerSet player_concerned(const World *world, Body of, Body with)
{
    const bool is_second = of.pool != world_ship(world) &&
                           (with.pool == world_ship(world) || !player_behind(world, of));
    return player_behind(world, is_second ? with : of);
}

static bool is_beacon(const World *world, Body body)
{
    return body.pool == world_ship(world) && world->state.players[body.index].is_out;
}

/* Tries a rule on the touch of two bodies. A beacon touches nothing. */
static void try_touch(World *world, Player *player, int index, Body of, Body with)
{
    const PlayerSet concerned = player_concerned(world, of, with);
    if ((of.pool == with.pool && of.index == with.index) ||
        (concerned && concerned != player_bit(player)) || is_beacon(world, of) ||
        is_beacon(world, with) || rules_are_exhausted(world) ||
        is_being_removed(world, index, with))
        return;
    Happening happening = happening_to(world, ON_TOUCH, player, with);
    happening.with = happening.of;
    happening.of = (int)(of.pool - world->pools);
    happening.cause = CAUSE_TOUCH;
    happening.toucher = body_position(of);
    happening.is_repeat = !concerned && !player_goes_first(world, player);
    try_rule(world, index, &happening);
}

void rules_report_shot(World *world, Body shot, Body body)
{
    const int shot_kind = (int)(shot.pool - world->pools);
    const int body_kind = (int)(body.pool - world->pools);
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        const Loadout *loadout = player_loadout(world, player);
        for (int i = loadout->first[ON_TOUCH]; i < loadout->first[ON_TOUCH + 1]; i++) {
            const int index = loadout->active[i];
            const Rule *rule = player_rule(world, player, index);
            if (kind_set_has(&rule->of, shot_kind) && kind_set_has(&rule->with, body_kind))
                try_touch(world, player, index, shot, body);
            if (kind_set_has(&rule->of, body_kind) && kind_set_has(&rule->with, shot_kind))
                try_touch(world, player, index, body, shot);
        }
    }
}

/* Finds the bodies of two pools that touch in this tick. The larger pool goes into a grid, and each
 * body of the smaller one searches it. */
static void find_touches(World *world, Player *player, int index, Pool *of, Pool *with)
{
    Agenda *agenda = &world->agenda;
    const bool swapped = of->count > with->count;
    Pool *few = swapped ? with : of;
    Grid *grid = &world->grids[(swapped ? of : with) - world->pools];
    const int count = few->count;
    grid_begin(grid);
    for (int i = 0; i < count; i++) {
        Path path = path_of(few, i);
        grid_want(grid, &path);
    }
    grid_fill(grid, world->kernels, world->workers, &world->selection);
    agenda->work_left -= count + grid->pool->count / BODIES_SCANNED_PER_WORK;

    Hits hits;
    for (int i = 0; i < count && agenda->work_left >= 0; i++) {
        Path path = path_of(few, i);
        hits_begin(&hits, MAX_PIERCE + 1);
        grid_search(grid, &path, false, SWEEP_WORK_PER_WORK * agenda->work_left, &hits);
        agenda->work_left -= 1 + hits.work / SWEEP_WORK_PER_WORK;
        hits_sort(&hits);
        for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++) {
            Body own = {few, i}, other = {hit->pool, hit->index};
            try_touch(world, player, index, swapped ? other : own, swapped ? own : other);
        }
    }
}

static bool can_touch(const World *world, const KindSet *kinds, const Pool *pool)
{
    return pool->count > 0 && kind_set_has(kinds, (int)(pool - world->pools)) &&
           (pool != world_ship(world) || arena_has_ship(world->arena));
}

static void watch_touches(World *world, Player *player, int index)
{
    const Rule *rule = player_rule(world, player, index);
    FOR_EACH_POOL (of, world) {
        if (!can_touch(world, &rule->of, of))
            continue;
        FOR_EACH_POOL (with, world)
            if (can_touch(world, &rule->with, with) && world->agenda.work_left >= 0 &&
                is_ready(world, player, rule, rule_state_of(world, player, index)))
                find_touches(world, player, index, of, with);
    }
}

void rules_watch(World *world, Player *player)
{
    const Loadout *loadout = player_loadout(world, player);
    for (int i = loadout->first[ON_TIMER]; i < loadout->first[ON_TIMER + 1]; i++)
        if (!world->state.ai_off &&
            (!player->is_out || player_rule(world, player, loadout->active[i])->is_common))
            run_timer(world, player, loadout->active[i]);
    for (int i = loadout->first[ON_TOUCH]; i < loadout->first[ON_TOUCH + 1]; i++)
        watch_touches(world, player, loadout->active[i]);
}
