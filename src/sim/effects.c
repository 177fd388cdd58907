#include "sim/effects.h"

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/loops.h"
#include "sim/players.h"
#include "sim/rules.h"
#include "sim/spawns.h"
#include "sim/wrecks.h"

enum {
    MAX_ROUNDS_AT_ONCE = 16,
    EFFECTS_IN_A_ROUND = 512,
    /* Each call of effects_resolve may do this much work, even if the tick's budget has run out.
     * One rule that never stops therefore cannot hold up the others for ever. */
    RESERVE_OF_WORK = 250000,
    WORK_OF_A_PUSH = 16,  /* Each wall adds 1 to this. */
    PUSHES_IN_A_MOVE = 64 /* A move may have to try this many places, so it costs as many pushes. */
};

typedef struct {
    int count;
    WaitingEffect list[EFFECTS_IN_A_ROUND];

    /* Who deals the damage that has been added up so far. It is NULL if there is none. */
    Player *striker;
    Blow blow;
} Round;

/* One entry of the Agenda, with what is needed to carry it out. */
typedef struct {
    Round *round;
    EventSite *site;
    Player *player;
    const Rule *rule;
    unsigned effects;
    sa_vec2 at;
} Deed;

static Deed deed_of(World *world, Round *round, WaitingEffect *entry, Stage stage)
{
    Player *player = &world->state.players[entry->site.player];
    const Rule *rule = player_rule(world, player, entry->rule);
    return (Deed){round,
                  &entry->site,
                  player,
                  rule,
                  stage == STAGE_LAST ? entry->effects : entry->effects & ~(unsigned)DO_PUSH,
                  rule_place(world, rule, rule->at, &entry->site)};
}

static void charge_for_all_bodies(World *world)
{
    FOR_EACH_POOL (pool, world)
        world->agenda.work_left -= 1 + pool->count / BODIES_SCANNED_PER_WORK;
}

/* ---- What happens to one body ---- */

static Harm harm_of(const World *world, const Deed *deed)
{
    const int culprit = deed->site->culprit;
    return culprit == NO_KIND ? (Harm){HARM_NONE}
                              : (Harm){HARM_TOUCH, &world->arena->kinds[culprit]};
}

static void deal_damage(World *world, Round *round)
{
    if (!round->striker)
        return;
    charge_for_all_bodies(world);
    damage_deal_pending(world, round->striker, round->blow);
    round->striker = NULL;
}

/* Sets the player and the cause that the next pending damage is credited to. If either differs from
 * before, the damage that is already pending is dealt first. The damage of a rule with `on = wreck`
 * counts as a wreck too. */
static void choose_striker(World *world, const Deed *deed)
{
    Round *round = deed->round;
    Blow blow = {deed->rule->on == ON_WRECK ? CAUSE_WRECK : CAUSE_RULE, NO_KIND};
    if (round->striker != deed->player || round->blow.cause != blow.cause)
        deal_damage(world, round);
    round->striker = deed->player;
    round->blow = blow;
}

static void damage(World *world, const Deed *deed, Body body)
{
    int amount = (int)fmaxf(0, roundf(deed->rule->amount));
    if (kind_is_unit(body.pool->kind))
        damage_add_pending(body, amount);
    if (body.pool != world_ship(world) || amount == 0 || !arena_has_ship(world->arena))
        return;
    Player *victim = player_of_ship(world, body);
    if (victim->lives > 0 && !player_is_safe(world, victim) && !player_rams(world, victim))
        player_hurt(world, victim, harm_of(world, deed));
}

/* Returns the offset to a body from the point that pushes it. That is the effect's place, or for a
 * touch the other body. A body that is exactly at that point is pushed away from the ship. */
static sa_vec2 way_of_push(const World *world, const Deed *deed, Body body)
{
    const Edges edges = body.pool->kind->edges;
    const bool has_source = deed->site->has_source && !rule_acts_on_group(deed->rule) &&
                            (deed->rule->at == AT_EVENT || deed->rule->at == AT_ENTRY);
    sa_vec2 away = edges_offset(world->arena, edges, has_source ? deed->site->source : deed->at,
                                body_position(body));
    return sa_length(away) > 0
               ? away
               : edges_offset(world->arena, edges, ship_position(world, deed->player),
                              body_position(body));
}

/* Sets a body with friction rolling. Its old velocity is replaced, so kicks do not add up. */
static void kick(World *world, const Deed *deed, Body ball)
{
    const float speed = clamp(deed->rule->amount, -MAX_SPEED, MAX_SPEED);
    const sa_vec2 away = way_of_push(world, deed, ball);
    world->agenda.work_left -= WORK_OF_A_PUSH;
    if (sa_length(away) > 0)
        ball.pool->heading[ball.index] = sa_heading(sa_scale(away, speed < 0 ? -1 : 1));
    ball.pool->speed[ball.index] = fabsf(speed);
}

/* Moves a body straight away from what pushes it, or pulls it no further than that point. */
static void push(World *world, const Deed *deed, Body body)
{
    const Arena *arena = world->arena;
    Pool *pool = body.pool;
    const Edges edges = pool->kind->edges;
    const sa_vec2 from = body_position(body);
    const sa_vec2 away = way_of_push(world, deed, body);
    float distance = fmaxf(clamp(deed->rule->amount, -MAX_SPEED, MAX_SPEED), -sa_length(away));
    Path path = {from, sa_scale(sa_normalize(away), distance), body_radius(body), edges};
    Travel travel = walls_travel(&world->state.walls, arena, path, CONTACT_GOES_ON);
    sa_vec2 to = sa_add(from, travel.step);
    /* After a bounce, the rest of a lasting push goes on in the new direction. */
    if (edges == EDGES_BOUNCE && distance > 0 && (travel.met_wall || travel.met_border) &&
        !rule_acts_on_group(deed->rule)) {
        deed->site->has_source = true;
        deed->site->source = sa_sub(to, sa_scale(travel.direction, distance));
    }
    world->agenda.work_left -= WORK_OF_A_PUSH + world->state.walls.count;
    to = edges_confine(arena, edges, to, path.radius);
    pool->x[body.index] = to.x;
    pool->y[body.index] = to.y;
    /* Set the pickup's start position too. One that stands still takes no step to update it. */
    if (pool->kind->role == ROLE_PICKUP)
        pool_place(pool, body.index, to);
    pool->longest_step =
        fmaxf(pool->longest_step, sa_length(edges_offset(arena, edges, body_start(body), to)));
}

static void heal(const Deed *deed, Body body)
{
    int *health = &body.pool->health[body.index];
    int healed = *health + (int)fmaxf(0, roundf(deed->rule->amount));
    *health = healed < body.pool->kind->health ? healed : body.pool->kind->health;
}

/* Cancels the pushes of other rules that still wait for one body, which were aimed at it where it
 * stood. */
static void forget_pushes(World *world, Body body)
{
    Agenda *agenda = &world->agenda;
    agenda->work_left -= agenda->count / BODIES_SCANNED_PER_WORK;
    for (WaitingEffect *entry = agenda->list; entry < agenda->list + agenda->count; entry++)
        if (entry->effects == DO_PUSH && entry->site.id == body.pool->id[body.index] &&
            !(world->arena->rule_list[entry->rule].effects & DO_MOVE))
            entry->site.id = DEAD_ID;
}

static void move(World *world, const Deed *deed, Body body)
{
    const Rule *rule = deed->rule;
    world->agenda.work_left -=
        (int64_t)PUSHES_IN_A_MOVE * (WORK_OF_A_PUSH + world->state.walls.count);
    forget_pushes(world, body);
    if (rule->to == AT_ENTRY)
        spawns_return(world, body);
    else
        spawns_move(world, body, rule_place(world, rule, rule->to, deed->site));
    /* The ship has not flown along the jump, so its wake begins again. */
    if (body.pool == world_ship(world))
        player_of_ship(world, body)->wake.count = 0;
}

/* Applies the effects that need a body's centre to be in reach, which are all but damage. */
static void act_on(World *world, const Deed *deed, Body body)
{
    Role role = body.pool->kind->role;
    if ((deed->effects & DO_SPIN_OUT) && body.pool->spun && !pool_is_spun(body.pool, body.index))
        spin_out_by_rule(world, deed->player, body);
    if ((deed->effects & DO_PUSH) && role != ROLE_PLAYER && role != ROLE_SHOT &&
        !rules_are_exhausted(world))
        (body.pool->kind->friction > 0 ? kick : push)(world, deed, body);
    if ((deed->effects & DO_HEAL) && body.pool->health)
        heal(deed, body);
    if ((deed->effects & DO_SLOW) && body.pool->pace) {
        body.pool->slowed_through[body.index] = world->state.tick + deed->rule->duration;
        body.pool->pace[body.index] = deed->rule->pace;
    }
    if ((deed->effects & DO_MOVE) && role != ROLE_SHOT && !rules_are_exhausted(world))
        move(world, deed, body);
    if ((deed->effects & DO_REMOVE) && role != ROLE_PLAYER)
        body_vanish(world, deed->player, body);
}

/* ---- Finding the bodies ---- */

static bool has_area(const Deed *deed)
{
    return (deed->effects & DO_TO_BODIES) && deed->rule->radius > 0;
}

static bool can_reach(const World *world, const Deed *deed, const Pool *pool)
{
    return pool->count > 0 && kind_set_has(&deed->rule->only, (int)(pool - world->pools)) &&
           (pool->spun || (deed->effects & DO_TO_BODIES) != DO_SPIN_OUT);
}

static Path area_of(const Deed *deed)
{
    return (Path){deed->at, {0, 0}, deed->rule->radius, EDGES_OPEN};
}

/* Sorts the bodies that are near any of a round's areas into their grids. Each effect then looks
 * only at the bodies near it, however large the crowd. Sets `is_filled` for each of those grids. */
static void fill_grids(World *world, Round *round, Stage stage, bool is_filled[MAX_KINDS])
{
    FOR_EACH_POOL (pool, world) {
        const ptrdiff_t kind = pool - world->pools;
        Grid *grid = &world->grids[kind];
        for (int i = 0; i < round->count && pool->count > 0; i++) {
            Deed deed = deed_of(world, round, &round->list[i], stage);
            if (!has_area(&deed) || !can_reach(world, &deed, pool))
                continue;
            if (!is_filled[kind])
                grid_begin(grid);
            is_filled[kind] = true;
            Path area = area_of(&deed);
            grid_want(grid, &area);
        }
        if (!is_filled[kind])
            continue;
        grid_fill(grid, world->kernels, world->workers, &world->selection);
        world->agenda.work_left -= pool->count / BODIES_SCANNED_PER_WORK + world->selection.count;
    }
}

/* Applies a rule's effects to the bodies of one grid that are within its radius. Damage reaches a
 * body whose circle is even partly inside. If the rule has no `only`, a boss takes the damage but
 * is spared the other effects. */
static void act_within(World *world, const Deed *deed, const Grid *grid)
{
    Pool *pool = grid->pool;
    const float radius = deed->rule->radius;
    const bool is_spared = pool->kind->boss && !kind_set_is_given(&deed->rule->only);
    Path area = area_of(deed);
    grid_select(grid, &area, &world->selection);
    world->agenda.work_left -= world->selection.count;
    for (int i = 0; i < world->selection.count; i++) {
        Body body = {pool, world->selection.list[i]};
        if (pool->id[body.index] == DEAD_ID)
            continue;
        float distance = world_distance(world, body, deed->at);
        if ((deed->effects & DO_DAMAGE) && distance <= radius + body_radius(body))
            damage(world, deed, body);
        if (distance <= radius && !is_spared)
            act_on(world, deed, body);
    }
}

static void act_on_one(World *world, const Deed *deed, Body body)
{
    if (deed->effects & DO_DAMAGE)
        damage(world, deed, body);
    act_on(world, deed, body);
}

/* Applies a rule's effects to every body of the kinds in its `only`, wherever they are. */
static void act_on_all(World *world, const Deed *deed)
{
    FOR_EACH_POOL (pool, world) {
        const int count = can_reach(world, deed, pool) ? pool->count : 0;
        world->agenda.work_left -= count;
        for (int i = 0; i < count; i++)
            if (pool->id[i] != DEAD_ID)
                act_on_one(world, deed, (Body){pool, i});
    }
}

/* Returns the event's own body, or no body if it is gone. */
static Body own_body(World *world, const EventSite *site)
{
    if (site->id == DEAD_ID)
        return (Body){0};
    Pool *pool = &world->pools[site->kind];
    if (site->index < pool->count && pool->id[site->index] == site->id)
        return (Body){pool, site->index};
    world->agenda.work_left -= pool->count / BODIES_SCANNED_PER_WORK;
    for (int i = 0; i < pool->count; i++)
        if (pool->id[i] == site->id)
            return (Body){pool, i};
    return (Body){0};
}

static void act_on_bodies(World *world, const Deed *deed, const bool is_filled[MAX_KINDS])
{
    if (deed->effects & DO_DAMAGE)
        choose_striker(world, deed);
    if (has_area(deed)) {
        FOR_EACH_POOL (pool, world)
            if (is_filled[pool - world->pools] && can_reach(world, deed, pool))
                act_within(world, deed, &world->grids[pool - world->pools]);
        return;
    }
    if (rule_acts_on_group(deed->rule)) {
        act_on_all(world, deed);
        return;
    }
    Body body = own_body(world, deed->site);
    if (body.pool)
        act_on_one(world, deed, body);
}

/* ---- Rounds ---- */

static void change_lives(World *world, const Deed *deed)
{
    int lives = (int)roundf(deed->rule->amount);
    if (lives > 0)
        player_give_lives(world, deed->player, lives);
    else if (lives < 0 && deed->player->lives > 0)
        player_lose_lives(world, deed->player, -lives, harm_of(world, deed));
}

/* Whether to show a ring on screen for an entry's area. An effect that lasts shows one only in its
 * first tick, and a rule that only pulls shows none. */
static bool shows_ring(const Deed *deed, const WaitingEffect *entry)
{
    unsigned seen = deed->rule->effects & DO_TO_BODIES;
    if (seen != DO_PUSH)
        seen &= ~(unsigned)DO_PUSH;
    else if (deed->rule->amount < 0)
        return false;
    return deed->rule->show && deed->rule->radius > 0 && entry->repeats == 0 &&
           (deed->effects & seen);
}

/* Returns the unfinished part of an entry to the Agenda: a push that must wait for the last stage,
 * or the next tick of its `duration`. */
static void keep_the_rest(World *world, const Deed *deed, WaitingEffect entry)
{
    entry.effects &= ~deed->effects;
    if (entry.effects == 0 && ++entry.repeats < deed->rule->duration) {
        entry.effects = deed->rule->effects & DO_REPEATEDLY;
        entry.due = world->state.tick + 1;
    }
    if (entry.effects != 0)
        agenda_add(world, entry);
}

static void carry_out(World *world, const Deed *deed, const WaitingEffect *entry,
                      const bool is_filled[MAX_KINDS])
{
    const EventSite *site = deed->site;
    if (shows_ring(deed, entry))
        events_add(&world->events, (Event){EVENT_BLAST, PLAYER_KIND, deed->at, 0,
                                           (int)deed->rule->radius, deed->player->body});
    if (deed->effects & DO_TO_BODIES)
        act_on_bodies(world, deed, is_filled);
    keep_the_rest(world, deed, *entry);
    if ((deed->effects & DO_LOOP) && deed->player->loop.count > 0) {
        charge_for_all_bodies(world);
        loop_strike(world, deed->player, NULL);
    }
    if (deed->effects & DO_LIFE)
        change_lives(world, deed);
    if (deed->effects & ~(unsigned)WAITING_EFFECTS)
        rule_add_things(world, entry->rule, site);
}

static bool is_due(const World *world, const WaitingEffect *entry, Stage stage)
{
    return entry->due <= world->state.tick && (entry->due == 0 || stage >= STAGE_DELAYED) &&
           (entry->effects != DO_PUSH || stage == STAGE_LAST);
}

/* Moves the oldest entries that are due from the Agenda to a new round. */
static void round_begin(World *world, Round *round, Stage stage)
{
    Agenda *agenda = &world->agenda;
    int kept = 0;
    round->count = 0;
    round->striker = NULL;
    for (int i = 0; i < agenda->count; i++) {
        if (round->count < EFFECTS_IN_A_ROUND && is_due(world, &agenda->list[i], stage))
            round->list[round->count++] = agenda->list[i];
        else
            agenda->list[kept++] = agenda->list[i];
    }
    agenda->count = kept;
}

/* Whether an entry is carried out even when the work budget has run out. That is so if it acts on
 * no bodies, and so costs almost nothing. It is also so if its rule comes from short_forms.c: such
 * entries are few, and an arena with no [rule] section must not depend on the budget. */
static bool is_certain(const Deed *deed)
{
    return !(deed->effects & (DO_TO_BODIES | DO_LOOP)) || deed->rule->is_short_form;
}

/* Carries out a round. Once the remaining work budget has fallen below `least_left`, the costly
 * entries after the first go back on the Agenda. */
static void round_play(World *world, Round *round, Stage stage, int64_t least_left)
{
    bool is_filled[MAX_KINDS] = {false};
    fill_grids(world, round, stage, is_filled);
    for (int i = 0; i < round->count; i++) {
        Deed deed = deed_of(world, round, &round->list[i], stage);
        if (i == 0 || world->agenda.work_left >= least_left || is_certain(&deed))
            carry_out(world, &deed, &round->list[i], is_filled);
        else
            agenda_add(world, round->list[i]);
    }
    deal_damage(world, round);
    world_remove_dead(world);
}

static void play_rounds(World *world, Stage stage)
{
    Agenda *agenda = &world->agenda;
    const int64_t least_left =
        agenda->work_left < RESERVE_OF_WORK ? agenda->work_left - RESERVE_OF_WORK : 0;
    Round round;
    for (int i = 0; i < MAX_ROUNDS_AT_ONCE && agenda->work_left >= least_left; i++) {
        round_begin(world, &round, stage);
        if (round.count == 0)
            return;
        round_play(world, &round, stage, least_left);
    }
}

void effects_resolve(World *world, Stage stage)
{
    bool was_hurt[MAX_PLAYERS] = {false};
    if (world->agenda.count == 0)
        return;
    FOR_EACH_PLAYER (player, world)
        was_hurt[player->body] = player->life_lost;
    world->agenda.is_acting = true;
    play_rounds(world, stage);
    world->agenda.is_acting = false;
    /* If a rule has just taken a life, set off the ship's `blast` here, because the step of the
     * tick that normally does so may be over already. */
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (!was_hurt[player->body] && player->life_lost)
            ship_blast(world, player);
}
