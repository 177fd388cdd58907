/* Finds the rules that can never fire, and the upgrades that can never be taken.
 *
 * Rules bring bodies and offer upgrades, which let more rules fire. The search therefore starts
 * from what the game has without any rule, and adds what becomes possible until nothing more does.
 * It warns only of what is certain. */
#include <string.h>

#include "arena/lint.h"
#include "base/strings.h"

/* What can happen in some game of an arena. */
typedef struct {
    const Arena *arena;
    bool appears[MAX_KINDS];
    int levels[MAX_UPGRADES]; /* the highest level that each upgrade can reach */
    bool rises[MAX_COUNTERS], falls[MAX_COUNTERS]; /* whether each counter can pass its start */
    unsigned effects;                              /* the DO_ bits of the rules that can fire */
} Possible;

static bool any_appears(const Possible *possible, const KindSet *kinds)
{
    for (int i = 0; i < possible->arena->kind_count; i++)
        if (possible->appears[i] && kind_set_has(kinds, i))
            return true;
    return false;
}

/* Whether an event can happen to a kind of body, assuming that such a body appears in the game. */
static bool can_befall(const Possible *possible, RuleEvent event, const Kind *kind)
{
    const Arena *arena = possible->arena;
    switch (event) {
    case ON_KILL:
    case ON_HIT:
        return kind->role == ROLE_ALLY || lint_can_be_killed(arena, kind);
    case ON_VANISH:
        return kind->stay > 0 || (possible->effects & DO_REMOVE) ||
               (kind->route.count > 0 && kind->route_end == ROUTE_VANISHES);
    case ON_ARRIVE:
        return kind->route.count > 0 && kind_is_steered(kind);
    case ON_SPIN_OUT:
        return kind->spin_out > 0 && (arena->overshoot > 0 || (possible->effects & DO_SPIN_OUT));
    case ON_WRECK:
        return kind->collide || arena_has_spin_outs(arena) ||
               (possible->effects & DO_DAMAGE && need_is_met(NEED_CRASHES, arena, kind));
    default:
        return true;
    }
}

/* Each why_ function returns the reason why a rule can never fire, or NULL if it knows of none. */
static const char *why_no_body(const Possible *possible, const Rule *rule)
{
    static const char *const REASONS[ON_COUNT] = {
        [ON_KILL] = "nothing can kill what it waits for",
        [ON_HIT] = "nothing can damage what it waits for",
        [ON_VANISH] = "what it waits for has no stay, and no rule removes it",
        [ON_ARRIVE] = "what it waits for follows no route",
        [ON_SPIN_OUT] = "what it waits for cannot spin out; that needs spin-out and an overshoot",
        [ON_WRECK] = "there are no wrecks; they need a chaser with spin-out or collide"};
    if (!need_is_met(NEED_OF, possible->arena, rule))
        return NULL;
    if (!any_appears(possible, &rule->of))
        return "no body of the kind that it waits for ever appears";
    if ((rule->on == ON_TOUCH || kind_set_is_given(&rule->with)) &&
        !any_appears(possible, &rule->with))
        return "no body of the kind in its with ever appears";
    for (int i = 0; i < possible->arena->kind_count; i++)
        if (possible->appears[i] && kind_set_has(&rule->of, i) &&
            can_befall(possible, rule->on, &possible->arena->kinds[i]))
            return NULL;
    return REASONS[rule->on];
}

static bool has_cause(const Possible *possible, const Rule *rule)
{
    const Arena *arena = possible->arena;
    const unsigned of_waves = 1 << CAUSE_CLEAR | 1 << CAUSE_CLOCK;
    unsigned causes = rule->on == ON_WAVE_END ? of_waves : ~of_waves;
    if (!need_is_met(NEED_WAKE, arena, rule))
        causes &= ~(1u << CAUSE_LOOP | 1u << CAUSE_BURN);
    if (!need_is_met(NEED_SHOTS, arena, rule))
        causes &= ~(1u << CAUSE_SHOT);
    if (!need_is_met(NEED_CRASHES, arena, rule))
        causes &= ~(1u << CAUSE_WRECK | 1u << CAUSE_CRASH);
    bool any_is_weak_to_breaks = false;
    FOR_EACH_KIND (kind, arena)
        any_is_weak_to_breaks |= kind->weakness == WEAK_TO_BREAK;
    if (!any_is_weak_to_breaks)
        causes &= ~(1u << CAUSE_BREAK);
    return rule->by == 0 || (rule->by & causes);
}

static bool any_upgrade(const Possible *possible)
{
    for (int i = 0; i < possible->arena->upgrade_count; i++)
        if (possible->levels[i] > 0)
            return true;
    return false;
}

/* Returns the highest number that a checkpoint, or a gate of a wave's goal, can have. */
static int most_checkpoints(const Arena *arena)
{
    int most = arena->checkpoint_count;
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++)
        most = wave->goal == WAVE_GATES && wave->target > most ? wave->target : most;
    return most;
}

static const char *why_no_event(const Possible *possible, const Rule *rule)
{
    const Arena *arena = possible->arena;
    const Kind *ship = &arena->kinds[PLAYER_KIND];
    switch (rule->on) {
    case ON_TIMER:
        return arena->time_limit > 0 && rule->every > arena->time_limit
                   ? "the time-limit ends the game first"
                   : NULL;
    case ON_LOOP:
        return need_is_met(NEED_WAKE, arena, rule) ? NULL : "the player has no wake";
    case ON_CHECKPOINT:
        return most_checkpoints(arena) > 0 && most_checkpoints(arena) >= rule->least
                   ? NULL
                   : "there are not enough checkpoints";
    case ON_LIFE_LOST:
        return arena_can_hurt(arena) ? NULL : "nothing can hurt the player";
    case ON_WAVE_START:
    case ON_WAVE_END:
        return arena->wave_count > 0 &&
                       (arena->place_count >= rule->least || arena->repeat.index != NO_KIND)
                   ? NULL
                   : "there are not enough waves";
    case ON_UPGRADE:
        return any_upgrade(possible) ? NULL : "no upgrade is ever taken";
    case ON_GUN:
    case ON_BRAKE:
    case ON_THRUST:
        return arena_has_ship(arena) ? NULL : "there is no ship; use on = press or click";
    case ON_BUMP:
        return need_is_met(NEED_CLOSED_EDGES, arena, ship) ? NULL : "there is nothing to bump";
    default:
        return NULL;
    }
}

/* Whether an upgrade changes any of a rule's numbers, which may be what lets it fire. */
static bool is_upgraded(const Arena *arena, const Rule *rule)
{
    for (int i = 0; i < arena->upgrade_count; i++)
        for (int k = 0; k < arena->upgrades[i].change_count; k++)
            if (arena->upgrades[i].changes[k].is_for_rule &&
                arena->upgrades[i].changes[k].target == rule - arena->rule_list)
                return true;
    return false;
}

/* Writes a reason that names a counter into `reason`, and returns it. */
static const char *blame_counter(char reason[REASON_SIZE], const Counter *counter, const char *way,
                                 int needed)
{
    reason[0] = '\0';
    str_append(reason, REASON_SIZE, "the counter %s never gets as %s as %d", counter->name, way,
               needed);
    return reason;
}

static const char *why_too_low(const Possible *possible, const Squads *counts,
                               char reason[REASON_SIZE])
{
    for (const Squad *item = counts->list; item < counts->list + counts->count; item++) {
        const Counter *counter = &possible->arena->counters[item->kind.index];
        if (item->count > (possible->rises[item->kind.index] ? counter->most : counter->start))
            return blame_counter(reason, counter, "high", item->count);
    }
    return NULL;
}

static const char *why_no_count(const Possible *possible, const Rule *rule,
                                char reason[REASON_SIZE])
{
    const Squads *limits = &rule->if_at_most;
    if (why_too_low(possible, &rule->if_at_least, reason) ||
        why_too_low(possible, &rule->spend, reason))
        return reason;
    for (const Squad *item = limits->list; item < limits->list + limits->count; item++) {
        const Counter *counter = &possible->arena->counters[item->kind.index];
        if (item->count < counter->start && !possible->falls[item->kind.index])
            return blame_counter(reason, counter, "low", item->count);
    }
    return NULL;
}

/* `reason` is room for a reason that has to be composed. */
static const char *why_silent(const Possible *possible, const Rule *rule, char reason[REASON_SIZE])
{
    int level = rule->owners == 0 ? MAX_LEVELS : 0;
    for (int i = 0; i < possible->arena->upgrade_count; i++)
        if ((rule->owners >> i & 1) && possible->levels[i] > level)
            level = possible->levels[i];
    if (level < rule->level)
        return level == 0 ? "its upgrade is never taken" : "its upgrade never reaches that level";
    if (rule->chance == 0 && !is_upgraded(possible->arena, rule))
        return "its chance is 0";
    if (!has_cause(possible, rule))
        return "none of the causes in its by can happen";
    const char *why = why_no_event(possible, rule);
    why = why ? why : why_no_count(possible, rule, reason);
    return why ? why : why_no_body(possible, rule);
}

/* ---- Finding all that is possible ---- */

static void add_squads(Possible *possible, const Squads *squads)
{
    for (int i = 0; i < squads->count; i++)
        possible->appears[squads->list[i].kind.index] |= squads->list[i].count > 0;
}

static void add_weapon(Possible *possible, Link weapon)
{
    if (weapon.index != NO_KIND)
        possible->appears[weapon.index] = true;
}

static void add_counts(Possible *possible, const Rule *rule)
{
    for (const Squad *item = rule->add.list; item < rule->add.list + rule->add.count; item++) {
        possible->rises[item->kind.index] |= item->count > 0;
        possible->falls[item->kind.index] |= item->count < 0;
    }
    for (const Squad *item = rule->set.list; item < rule->set.list + rule->set.count; item++) {
        int start = possible->arena->counters[item->kind.index].start;
        possible->rises[item->kind.index] |= item->count > start;
        possible->falls[item->kind.index] |= item->count < start;
    }
    for (int i = 0; i < rule->spend.count; i++)
        possible->falls[rule->spend.list[i].kind.index] = true;
}

static void add_consequences(Possible *possible)
{
    const Arena *arena = possible->arena;
    FOR_EACH_KIND (kind, arena) {
        if (!possible->appears[kind - arena->kinds])
            continue;
        add_squads(possible, &kind->split);
        add_squads(possible, &kind->tail);
        add_squads(possible, &kind->launch);
        add_squads(possible, &kind->drop);
        add_weapon(possible, kind->weapon);
    }
    bool has_two_waves = arena->place_count > 1 || arena->repeat.index != NO_KIND;
    bool are_offered = (arena->wave_offers && has_two_waves) || (possible->effects & DO_OFFER);
    for (int i = 0; i < arena->upgrade_count; i++) {
        const Upgrade *upgrade = &arena->upgrades[i];
        if (upgrade->is_fixed || upgrade_is_unlocked(upgrade, possible->levels))
            possible->levels[i] =
                are_offered || upgrade->is_fixed ? upgrade->levels : upgrade->owned;
    }
    FOR_EACH_RULE (rule, arena) {
        char reason[REASON_SIZE];
        if (why_silent(possible, rule, reason))
            continue;
        possible->effects |= rule->effects;
        add_squads(possible, &rule->what);
        add_counts(possible, rule);
    }
}

static Possible find_possible(const Arena *arena)
{
    Possible possible = {arena};
    for (int i = 0; i < arena->kind_count; i++)
        possible.appears[i] = arena->kinds[i].count > 0;
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++) {
        add_squads(&possible, &wave->spawn);
        add_squads(&possible, &wave->keep);
        add_squads(&possible, &wave->gift);
        add_weapon(&possible, wave->weapon);
        if (wave->goal == WAVE_ESCORT)
            possible.appears[wave->escort.index] = true;
    }
    for (bool grew = true; grew;) {
        Possible before = possible;
        add_consequences(&possible);
        grew = before.effects != possible.effects ||
               memcmp(before.rises, possible.rises, sizeof before.rises) != 0 ||
               memcmp(before.falls, possible.falls, sizeof before.falls) != 0 ||
               memcmp(before.appears, possible.appears, sizeof before.appears) != 0 ||
               memcmp(before.levels, possible.levels, sizeof before.levels) != 0;
    }
    return possible;
}

/* ---- The warnings ---- */

/* Returns the text of a warning if a rule's effects all need a body, and neither its event nor a
 * radius supplies one. Otherwise returns NULL. */
static const char *why_harmless(const Arena *arena, const Rule *rule)
{
    bool has_living_body = rule->on == ON_HIT || rule->on == ON_TOUCH || rule->on == ON_SPIN_OUT ||
                           rule->on == ON_ARRIVE ||
                           (rule->on == ON_LIFE_LOST && (rule->effects & DO_MOVE)) ||
                           (rule->on == ON_TIMER && kind_set_is_given(&rule->of));
    if (has_living_body || (rule->effects & ~(unsigned)DO_TO_BODIES) ||
        need_is_met(NEED_GROUP, arena, rule))
        return NULL;
    return "does nothing: its event leaves no body to act on, so it needs a radius or an only";
}

void lint_note_rules(Lint *lint, const Draft *draft)
{
    const Arena *arena = &draft->arena;
    const Possible possible = find_possible(arena);
    FOR_EACH_SECTION (section, draft) {
        char reason[REASON_SIZE];
        const char *why = NULL;
        if (section->type == SECTION_RULE)
            why = why_silent(&possible, &arena->rule_list[section->index], reason);
        else if (section->type == SECTION_UPGRADE && !arena->upgrades[section->index].is_fixed &&
                 !upgrade_is_unlocked(&arena->upgrades[section->index], possible.levels))
            why = "what it requires is never held";
        else if (section->type == SECTION_COUNTER && !possible.rises[section->index] &&
                 !possible.falls[section->index])
            why = "no rule that can fire changes it";
        ptrdiff_t place = section - draft->sections;
        lint->is_used[place] |= !why;
        if (why)
            str_copy(lint->why_unused[place], REASON_SIZE, why);
        if (section->type == SECTION_RULE)
            lint->finds_bodies[place] |=
                any_appears(&possible, &arena->rule_list[section->index].only);
    }
}

/* Whether enemies fire a weapon, and nothing on the player's side ever fires it. */
static bool is_only_hostile(const Arena *arena, int weapon)
{
    bool is_hostile = false, is_friendly = false;
    FOR_EACH_KIND (kind, arena)
        *(kind->role == ROLE_CHASER ? &is_hostile : &is_friendly) |= kind->weapon.index == weapon;
    FOR_EACH_RULE (rule, arena)
        for (int i = 0; i < rule->what.count; i++)
            *(rule->hostile ? &is_hostile : &is_friendly) |=
                rule->what.list[i].kind.index == weapon;
    for (int i = 0; i < arena->wave_count; i++)
        is_friendly |= arena->waves[i].weapon.index == weapon;
    return is_hostile && !is_friendly;
}

static void report_idle_changes(Lint *lint, const Arena *arena, const Upgrade *upgrade)
{
    const NumberChange *changes = upgrade->changes + upgrade->change_count - upgrade->line_count;
    for (int i = 0; i < upgrade->line_count; i++)
        if (!changes[i].is_for_rule && changes[i].target != EVERY_WEAPON &&
            is_only_hostile(arena, changes[i].target))
            warnings_add(&lint->warnings, upgrade->lines[i].origin,
                         "this line does nothing: only enemies fire %s, and upgrades do not change "
                         "their shots",
                         arena->kinds[changes[i].target].name);
}

/* Returns the only kind in a set, or NULL if it holds none or several. */
static const Kind *only_kind_in(const Arena *arena, const KindSet *kinds)
{
    const Kind *found = NULL;
    int count = 0;
    FOR_EACH_KIND (kind, arena) {
        if (kind_set_has(kinds, (int)(kind - arena->kinds))) {
            found = kind;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static bool has_only_roles(const Arena *arena, const KindSet *kinds, unsigned roles)
{
    FOR_EACH_KIND (kind, arena)
        if (kind_set_has(kinds, (int)(kind - arena->kinds)) && !(roles >> kind->role & 1))
            return false;
    return true;
}

/* If a `touch` rule removes a lone body that stands still, such as a pen, when a chaser or an ally
 * reaches it, returns that body's kind. The author probably meant to remove the visitor. */
static const Kind *landmark_removed_by(const Arena *arena, const Rule *rule)
{
    if (rule->on != ON_TOUCH || (rule->effects & (DO_REMOVE | DO_WIN | DO_LOSE)) != DO_REMOVE ||
        rule_acts_on_group(rule) || rule->times == 1 ||
        !has_only_roles(arena, &rule->of, 1 << ROLE_CHASER | 1 << ROLE_ALLY))
        return NULL;
    const Kind *kind = only_kind_in(arena, &rule->with);
    return kind && kind->role != ROLE_PLAYER && kind->role != ROLE_SHOT && kind->count == 1 &&
                   kind->speed.high == 0 && kind->friction == 0 && !kind->respawn
               ? kind
               : NULL;
}

/* Warns if a rule that can fire would not act on the bodies that its author means. */
static void report_wrong_bodies(Lint *lint, const Draft *draft, const Section *section)
{
    const Arena *arena = &draft->arena;
    const Rule *rule = &arena->rule_list[section->index];
    const char *harmless = why_harmless(arena, rule);
    const Kind *landmark = landmark_removed_by(arena, rule);
    const bool has_only = kind_set_is_given(&rule->only);
    if (harmless)
        warnings_add(&lint->warnings, draft_origin(section, "do"), "rule %s %s", section->name,
                     harmless);
    else if ((rule->effects & DO_TO_BODIES) && rule_acts_on_group(rule) &&
             !lint->finds_bodies[section - draft->sections])
        warnings_add(&lint->warnings, draft_origin(section, has_only ? "only" : "do"),
                     "rule %s has no body to act on: %s", section->name,
                     has_only ? "no body of the kinds in its only ever appears"
                              : "a radius reaches chasers, and none ever appears; name other "
                                "kinds, as in only = allies");
    else if (landmark)
        warnings_add(&lint->warnings, draft_origin(section, "with"),
                     "rule %s removes %s, the body in with; to remove what touches it, swap of and "
                     "with, or write times = 1 if this is meant",
                     section->name, landmark->name);
    if (rule->on == ON_TIMER && (rule->effects & DO_FIRE) && rule->at == AT_EVENT &&
        kind_set_is_given(&rule->of) && has_only_roles(arena, &rule->of, 1 << ROLE_CHASER) &&
        !draft_given(section, "hostile"))
        warnings_add(&lint->warnings, draft_origin(section, "do"),
                     "rule %s fires the player's shots from a chaser; write hostile = yes to make "
                     "them the enemy's, or hostile = no if this is meant",
                     section->name);
}

void lint_report_rules(Lint *lint, const Draft *draft)
{
    FOR_EACH_SECTION (section, draft) {
        ptrdiff_t place = section - draft->sections;
        bool is_rule = section->type == SECTION_RULE;
        if (origin_is_in_base(section->origin))
            continue; /* No warning: the file may have disabled an inherited section on purpose. */
        if (section->type == SECTION_UPGRADE)
            report_idle_changes(lint, &draft->arena, &draft->arena.upgrades[section->index]);
        if (!lint->is_used[place])
            warnings_add(&lint->warnings, section->origin, "%s %s can never %s: %s",
                         SECTION_NAMES[section->type], section->name,
                         is_rule                            ? "fire"
                         : section->type == SECTION_COUNTER ? "change"
                                                            : "be taken",
                         lint->why_unused[place]);
        else if (is_rule)
            report_wrong_bodies(lint, draft, section);
    }
}
