#include "arena/lint.h"

#include <math.h>
#include <string.h>

#include "arena/changes.h"
#include "arena/lint_goals.h"
#include "arena/reach.h"
#include "base/strings.h"
#include "shortarc/angle.h"
#include "text/choice.h"

/* ---- Keys that have no effect ---- */

/* Whether a key is set to its default, and that default means "off". This gets no warning, because
 * switching off something that would do nothing is not a mistake. */
static bool is_left_off(const Key *key, const Section *section, Draft *draft)
{
    static const char *const OFF[] = {"0", "no", "none", "", NULL};
    return key->fallback && choice_find(OFF, key->fallback) >= 0 && !key->only_looks &&
           draft_has_default(draft, section, key);
}

/* Whether a kind meets a need once the upgrades have changed its numbers. */
static bool upgrades_meet(Need need, const Arena *arena, const Section *section)
{
    if (!section_is_kind(section))
        return false;
    Kind kind = arena->kinds[section->index];
    for (const Upgrade *upgrade = arena->upgrades; upgrade < arena->upgrades + arena->upgrade_count;
         upgrade++)
        for (int i = 0; i < upgrade->change_count; i++)
            if (change_reaches(&upgrade->changes[i], &kind, section->index))
                change_apply(&upgrade->changes[i], arena, &kind);
    /* These two needs look the kind up by its address in the arena, so they cannot test a copy. */
    return need != NEED_OWN_WEAPON && need != NEED_UNIT_SHOOTER && need_is_met(need, arena, &kind);
}

void lint_note_keys(Lint *lint, Draft *draft)
{
    FOR_EACH_SECTION (section, draft) {
        ptrdiff_t place = section - draft->sections;
        for (int i = 0; i < KEY_COUNT; i++) {
            if (!section->given[i])
                continue;
            if (need_is_met(KEYS[i].needs, &draft->arena, draft_fields(draft, section)) ||
                upgrades_meet(KEYS[i].needs, &draft->arena, section))
                lint->has_effect[place][i] = true;
            else if (!is_left_off(&KEYS[i], section, draft) &&
                     !draft_is_copied(section, section->given[i]))
                lint->unused_at[place][i] = section->given[i];
        }
    }
}

void lint_report_unused_keys(Lint *lint, const Draft *draft)
{
    for (int place = 0; place < draft->section_count; place++) {
        for (int i = 0; i < KEY_COUNT; i++) {
            /* To switch off a part of the base, and leave its other keys unused, is no mistake. */
            if (!lint->unused_at[place][i] || lint->has_effect[place][i] ||
                origin_is_in_base(lint->unused_at[place][i]))
                continue;
            char need[WARNING_SIZE] = "";
            for (const char *c = need_text(KEYS[i].needs); *c; c++)
                if (*c != '`')
                    strncat(need, c, 1);
            warnings_add(&lint->warnings, lint->unused_at[place][i],
                         "%s does nothing here; it needs %s", KEYS[i].name, need);
        }
    }
}

/* ---- Time limits, checkpoints and medals ---- */

static void check_trial_goal(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    Origin goal = draft_given(draft->sections, "goal");
    if (arena->goal == GOAL_SURVIVE && arena->time_limit == 0)
        warnings_add(warnings, goal, "there is no time-limit, so goal = survive can never be met");
    if (arena->goal == GOAL_SURVIVE && arena->ranking == RANKING_TIME)
        warnings_add(warnings, draft_given(draft->sections, "ranking"),
                     "every win of goal = survive takes the same time; rank by score");
    if (arena->goal == GOAL_COURSE && arena->checkpoint_count == 0)
        warnings_add(warnings, goal, "there is no [checkpoint], so goal = course can never be met");
    if (arena->goal == GOAL_LOOP && arena->kinds[PLAYER_KIND].wake == 0)
        warnings_add(warnings, goal, "the player has no wake, so goal = loop can never be met");
}

/* Whether, along one axis, both ends of a checkpoint are closer to the same border than the ship's
 * centre can come. */
static bool is_out_of_reach(float end, float other_end, float side, float radius)
{
    return fmaxf(end, other_end) < radius || fminf(end, other_end) > side - radius;
}

static void check_checkpoint(Warnings *warnings, const Arena *arena, const Section *section)
{
    const Checkpoint *line = &arena->checkpoints[section->index];
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    if (arena->goal != GOAL_COURSE && section->index == 0 &&
        !(arena->rule_events >> ON_CHECKPOINT & 1))
        warnings_add(warnings, section->origin,
                     "checkpoints win nothing here; they need goal = course");
    if (line->x == line->x2 && line->y == line->y2)
        warnings_add(warnings, section->origin,
                     "both ends of %s are the same point, so it can never be crossed", line->name);
    else if (edges_are_closed(ship->edges) &&
             (is_out_of_reach(line->x, line->x2, arena->width, ship->radius.low) ||
              is_out_of_reach(line->y, line->y2, arena->height, ship->radius.low)))
        warnings_add(warnings, section->origin,
                     "%s is beyond the reach of the ship's centre, so it can never be crossed",
                     line->name);
}

static void check_medals(Warnings *warnings, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    bool timed = arena->ranking == RANKING_TIME;
    Medal lesser = MEDAL_NONE;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        int needs = arena->medals[medal];
        if (needs == 0)
            continue;
        if (lesser != MEDAL_NONE &&
            (timed ? needs >= arena->medals[lesser] : needs <= arena->medals[lesser]))
            warnings_add(warnings, draft_given(draft->sections, MEDAL_NAMES[medal]),
                         "%s is no harder than %s; ranked by %s, it should be %s",
                         MEDAL_NAMES[medal], MEDAL_NAMES[lesser], timed ? "time" : "score",
                         timed ? "less" : "more");
        lesser = medal;
    }
}

static void check_trial(Warnings *warnings, const Draft *draft)
{
    check_trial_goal(warnings, draft);
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_CHECKPOINT)
            check_checkpoint(warnings, &draft->arena, section);
    if (arena_is_trial(&draft->arena))
        check_medals(warnings, draft);
}

/* ---- Waves, goals and spawns ---- */

/* The state of a check that follows a game from its first wave to its last. It warns only of what
 * is certain, and says nothing where the answer depends on how the game is played. */
typedef struct {
    Warnings *warnings;
    const Draft *draft;
    const Arena *arena;
    double spawned[MAX_KINDS]; /* the bodies of each kind that have spawned so far */
} GameCheck;

static const Section *section_of(const GameCheck *check, const Kind *kind)
{
    FOR_EACH_SECTION (section, check->draft)
        if (section_is_kind(section) && section->index == kind - check->arena->kinds)
            return section;
    return check->draft->sections;
}

static void add_squads(double counts[MAX_KINDS], const Squads *squads, double times)
{
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++)
        counts[squad->kind.index] += squad->count * times;
}

/* Fills `all` with the spawned bodies plus all that they split into, drop or have as tails. The
 * loop ends because draft_resolve has refused any kind that produces itself. */
static void add_offspring(const Arena *arena, const double spawned[MAX_KINDS],
                          double all[MAX_KINDS])
{
    double generation[MAX_KINDS];
    memcpy(generation, spawned, sizeof generation);
    memset(all, 0, sizeof generation);
    for (bool any = true; any;) {
        double next[MAX_KINDS] = {0};
        any = false;
        for (int i = 0; i < arena->kind_count; i++) {
            all[i] += generation[i];
            if (generation[i] == 0)
                continue;
            any = true;
            add_squads(next, &arena->kinds[i].split, generation[i]);
            add_squads(next, &arena->kinds[i].tail, generation[i]);
            add_squads(next, &arena->kinds[i].drop, generation[i]);
        }
        memcpy(generation, next, sizeof generation);
    }
}

static bool can_harm(const Arena *arena, Link weapon, const Kind *victim)
{
    if (weapon.index == NO_KIND || arena->kinds[weapon.index].pool == 0)
        return false;
    return arena->kinds[weapon.index].breach || victim->shield * (float)victim->shields < 360;
}

static bool ever_spawns(const Arena *arena, const Kind *kind)
{
    return kind->role == ROLE_PLAYER ? arena_has_ship(arena) : kind->pool > 0;
}

bool lint_can_be_killed(const Arena *arena, const Kind *victim)
{
    bool crashes = victim->crash && need_is_met(NEED_CLOSED_EDGES, arena, victim);
    if (victim->weakness != WEAK_TO_ALL)
        return crashes || !lint_lack_for_weakness(arena, victim);
    bool can = crashes || victim->collide || arena_has_spin_outs(arena) ||
               need_is_met(NEED_WAKE, arena, victim);
    FOR_EACH_KIND (kind, arena)
        can |= kind->role != ROLE_CHASER && ever_spawns(arena, kind) &&
               can_harm(arena, kind->weapon, victim);
    FOR_EACH_RULE (rule, arena) {
        /* A rule that waits for some chaser to be harmed cannot be the first to harm one. */
        bool follows_harm = rule->on == ON_WRECK || ((rule->on == ON_KILL || rule->on == ON_HIT) &&
                                                     !kind_set_is_given(&rule->of));
        can |= (rule->effects & DO_DAMAGE) && !follows_harm;
        can |= (rule->effects & DO_RAM) && rule->on != ON_SPIN_OUT;
        for (int i = 0; i < rule->what.count && (rule->effects & DO_FIRE); i++)
            can |= !rule->hostile && can_harm(arena, rule->what.list[i].kind, victim);
    }
    for (int i = 0; i < arena->wave_count; i++)
        can |= can_harm(arena, arena->waves[i].weapon, victim);
    return can;
}

/* Whether a chaser can ever leave the game: by being killed, by vanishing, or by hitting the
 * ship. */
static bool can_be_removed(const Arena *arena, const Kind *kind)
{
    return lint_can_be_killed(arena, kind) || kind->stay > 0 || (arena->rule_effects & DO_REMOVE) ||
           (kind->route.count > 0 && kind->route_end == ROUTE_VANISHES) ||
           (kind->touch == TOUCH_HURT && !kind->boss);
}

/* Warns if a chaser that has spawned so far can never be removed. Returns whether it warned. */
static bool warn_if_never_cleared(GameCheck *check, const char *consequence)
{
    double all[MAX_KINDS];
    add_offspring(check->arena, check->spawned, all);
    FOR_EACH_KIND (kind, check->arena) {
        if (kind->role != ROLE_CHASER || all[kind - check->arena->kinds] == 0)
            continue;
        Origin origin = draft_origin(section_of(check, kind), "respawn");
        if (kind->respawn)
            warnings_add(check->warnings, origin,
                         "%s respawns, so the arena is never cleared and %s", kind->name,
                         consequence);
        else if (!can_be_removed(check->arena, kind))
            warnings_add(check->warnings, origin,
                         "no weapon can kill %s, so the arena is never cleared and %s", kind->name,
                         consequence);
        if (kind->respawn || !can_be_removed(check->arena, kind))
            return true;
    }
    return false;
}

/* Warns if more spawn points would be marked at once than the game has room for. `at_once` is the
 * number of bodies of each kind that are due to spawn together. */
static void check_spawn_warning_limit(GameCheck *check, const double at_once[MAX_KINDS],
                                      Origin origin)
{
    double marks = 0;
    for (int i = 0; i < check->arena->kind_count; i++)
        if (check->arena->kinds[i].warning > 0)
            marks += fmin(at_once[i],
                          kind_pours(&check->arena->kinds[i]) ? 1 : check->arena->kinds[i].pool);
    if (marks > MAX_SPAWN_WARNINGS)
        warnings_add(check->warnings, origin,
                     "this marks more than %d places at once, which is the limit, so the rest come "
                     "late; spread them over more ticks, or lower their warning",
                     MAX_SPAWN_WARNINGS);
}

static void check_spawn_warnings_of_wave(GameCheck *check, const Section *section)
{
    const Wave *wave = &check->arena->waves[section->index];
    double at_once[MAX_KINDS] = {0};
    for (const Squad *squad = wave->spawn.list; squad < wave->spawn.list + wave->spawn.count;
         squad++) {
        double share =
            fmin(1, check->arena->kinds[squad->kind.index].warning / fmax(1, wave->over));
        if (wave->pace == PACE_EVENLY) {
            at_once[squad->kind.index] += squad->count * share;
            continue;
        }
        if (share * (wave->spawn.count - 1) < 1) /* the previous squad's marks are gone */
            memset(at_once, 0, sizeof at_once);
        at_once[squad->kind.index] += squad->count;
        check_spawn_warning_limit(check, at_once, draft_origin(section, "spawn"));
    }
    check_spawn_warning_limit(check, at_once, draft_origin(section, "spawn"));
}

static void check_waves(GameCheck *check)
{
    const Arena *arena = check->arena;
    bool stuck = false;
    FOR_EACH_SECTION (section, check->draft) {
        if (section->type != SECTION_WAVE)
            continue;
        const Wave *wave = &arena->waves[section->index];
        char consequence[WARNING_SIZE] = "";
        str_append(consequence, sizeof consequence, "wave %s never ends; give the wave a time",
                   section->name);
        check_spawn_warnings_of_wave(check, section);
        if (wave->training)
            continue;
        add_squads(check->spawned, &wave->spawn, fmax(1, arena->enemy_count));
        add_squads(check->spawned, &wave->gift, 1);
        /* With fresh-waves or a goal, kept chasers are replaced for as long as the player likes. */
        add_squads(check->spawned, &wave->keep,
                   arena->fresh_waves || wave->goal != WAVE_CLEAR || arena->first_to > 0
                       ? INT32_MAX
                       : 1 + wave->rest + wave->over);
        if (!stuck && arena->first_to == 0 && wave->time == 0 && wave->goal == WAVE_CLEAR &&
            !(arena->rule_effects & DO_END_WAVE) && need_is_met(NEED_NEXT_WAVE, arena, wave))
            stuck = warn_if_never_cleared(check, consequence);
    }
}

/* An upper bound on the score of any game. It is INFINITY where there is no bound. */
static double most_points(const GameCheck *check)
{
    const Arena *arena = check->arena;
    double all[MAX_KINDS];
    double points = 0;
    add_offspring(arena, check->spawned, all);
    FOR_EACH_KIND (kind, arena) {
        double count = all[kind - arena->kinds];
        bool scores = (kind->role == ROLE_PICKUP && arena_has_ship(arena)) ||
                      (kind->role == ROLE_CHASER && lint_can_be_killed(arena, kind));
        if (count > 0 && kind->launch.count > 0)
            return INFINITY;
        if (count > 0 && (kind->respawn || arena->repeat.index != NO_KIND) && scores &&
            kind->score > 0)
            return INFINITY;
        points +=
            scores
                ? count * kind->score *
                      (kind->role == ROLE_CHASER ? fmax(arena->behind_bonus, arena->wall_bonus) : 1)
                : 0;
    }
    FOR_EACH_KIND (kind, arena)
        if (kind->park_score > 0)
            return INFINITY;
    if ((arena->rule_effects & (DO_SCORE | DO_SPAWN)) || arena->loop_bonus > 0 ||
        arena->haste_bonus > 0)
        return INFINITY;
    if (arena->overshoot > 0)
        return arena->overshoot_score > 0 ? INFINITY : points * arena->top_multiplier;
    return points;
}

static void check_goal(GameCheck *check)
{
    const Arena *arena = check->arena;
    const Section *section = check->draft->sections;
    if (arena->goal == GOAL_CLEAR && arena->repeat.index != NO_KIND)
        warnings_add(check->warnings, draft_origin(section, "repeat"),
                     "the waves repeat for ever, so goal = clear can never be met");
    else if (arena->goal == GOAL_CLEAR)
        warn_if_never_cleared(check, "goal = clear can never be met");
    bool has_chasers = false;
    FOR_EACH_KIND (kind, arena)
        has_chasers |= kind->role == ROLE_CHASER;
    if (arena->goal == GOAL_CLEAR && !has_chasers && arena->wave_count == 0)
        warnings_add(check->warnings, draft_origin(section, "goal"),
                     "there is no chaser to clear, so the game is won in its first tick");
    if (arena->goal == GOAL_SCORE && most_points(check) < arena->target)
        warnings_add(
            check->warnings,
            draft_origin(section, draft_given(section, "target") ? "target" : "goal"),
            "the target of %d can never be reached; there are at most %.0f points to be had",
            arena->target, most_points(check));
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        if (arena_is_trial(arena) && arena->ranking == RANKING_SCORE &&
            most_points(check) < arena->medals[medal])
            warnings_add(check->warnings, draft_origin(section, MEDAL_NAMES[medal]),
                         "%s can never be earned; there are at most %.0f points to be had",
                         MEDAL_NAMES[medal], most_points(check));
    const bool has_victory = arena_has_victory(arena);
    if (arena->goal == GOAL_NONE && arena->ranking == RANKING_TIME &&
        !(arena->rule_effects & DO_WIN) && !has_victory)
        warnings_add(
            check->warnings, draft_origin(section, "ranking"),
            "only a win is ranked by time, and there is no goal, so nothing can ever be ranked");
    if (arena->goal == GOAL_NONE && arena->ranking == RANKING_SCORE && !arena_can_hurt(arena) &&
        arena->time_limit == 0 && !(arena->rule_effects & (DO_WIN | DO_LOSE)) && !has_victory)
        warnings_add(
            check->warnings, draft_origin(section, "ranking"),
            "there is no goal and nothing can hurt, so the game can never end or be ranked");
}

/* The least distance between two ranges on an axis that wraps round after `side` pixels. */
static double gap_between(Range a, Range b, float side)
{
    float across_the_seam = side - (fmaxf(a.high, b.high) - fminf(a.low, b.low));
    return fmaxf(0, fminf(across_the_seam, fmaxf(a.low - b.high, b.low - a.high)));
}

/* Warns if a harmful chaser can spawn on the ship's starting position. */
static void check_spawn_place(GameCheck *check, const Kind *kind)
{
    const Kind *ship = &check->arena->kinds[PLAYER_KIND];
    double spawned = check->spawned[kind - check->arena->kinds];
    double reach = kind->radius.high + ship->radius.high;
    if (kind->touch != TOUCH_HURT || kind->enter != ENTER_ANYWHERE || kind->warning > 0 ||
        kind->safe_distance > reach || spawned == 0 || !arena_has_ship(check->arena))
        return;
    sa_vec2 seam = kind->edges == EDGES_WRAP || ship->edges == EDGES_WRAP
                       ? sa_vec(check->arena->width, check->arena->height)
                       : sa_vec(INFINITY, INFINITY);
    bool on_the_start = hypot(gap_between(kind->x, ship->x, seam.x),
                              gap_between(kind->y, ship->y, seam.y)) <= reach;
    if (on_the_start)
        warnings_add(
            check->warnings, draft_origin(section_of(check, kind), "touch"),
            "%s can appear on top of the player, and cost a life at once; give it a safe-distance",
            kind->name);
}

void lint_game(Warnings *warnings, const Draft *draft)
{
    GameCheck check = {warnings, draft, &draft->arena};
    Origin first_marked = 0;
    FOR_EACH_KIND (kind, check.arena) {
        double left[MAX_KINDS] = {0};
        add_squads(left, &kind->split, 1);
        check_spawn_warning_limit(&check, left, draft_origin(section_of(&check, kind), "split"));
        check.spawned[kind - check.arena->kinds] = kind->count;
        if (!first_marked && kind->warning > 0 && kind->count > 0)
            first_marked = draft_origin(section_of(&check, kind), "warning");
    }
    check_spawn_warning_limit(&check, check.spawned, first_marked);
    check_waves(&check);
    lint_goals(warnings, draft);
    check_goal(&check);
    check_trial(warnings, draft);
    reach_check_rules(warnings, draft);
    FOR_EACH_KIND (kind, check.arena)
        if (!arena_is_challenge(check.arena)) /* A case places its own bodies. */
            check_spawn_place(&check, kind);
}
