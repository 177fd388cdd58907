/* The part of draft_resolve that finishes the rules and the upgrades. It turns the names in a
 * rule's lists into sets of kinds, fills in the defaults that depend on the rule's event, and
 * refuses a rule that is incomplete or that contradicts itself. */
#include <math.h>

#include "arena/changes.h"
#include "arena/draft.h"
#include "base/strings.h"
#include "text/choice.h"

/* Sets of roles, with a bit for each Role. */
enum {
    SHIP = 1 << ROLE_PLAYER,
    CHASERS = 1 << ROLE_CHASER,
    ALLIES = 1 << ROLE_ALLY,
    SHOTS = 1 << ROLE_SHOT,
    PICKUPS = 1 << ROLE_PICKUP,
    UNITS = CHASERS | ALLIES,
    ANYTHING = SHIP | UNITS | SHOTS | PICKUPS
};

/* The roles that a list of kinds may name, and the roles that it holds if the file does not set
 * it. */
typedef struct {
    unsigned allowed, usual;
} Roles;

/* For each event, the roles that a rule's `of` and `with` keys accept. An event that is not listed
 * happens to the ship or to the whole game, and takes neither key. */
static const struct {
    Roles of, with;
} EVENTS[ON_COUNT] = {[ON_TIMER] = {{ANYTHING, 0}},
                      [ON_KILL] = {{UNITS, CHASERS}, {ANYTHING, 0}},
                      [ON_HIT] = {{UNITS, CHASERS}, {ANYTHING, 0}},
                      [ON_TOUCH] = {{ANYTHING, SHIP}, {ANYTHING, CHASERS}},
                      [ON_PICKUP] = {{PICKUPS, PICKUPS}},
                      [ON_VANISH] = {{UNITS | PICKUPS, UNITS | PICKUPS}},
                      [ON_ARRIVE] = {{UNITS | PICKUPS, UNITS | PICKUPS}},
                      [ON_SPIN_OUT] = {{CHASERS, CHASERS}},
                      [ON_WRECK] = {{CHASERS, CHASERS}},
                      [ON_LIFE_LOST] = {{SHIP, SHIP}, {ANYTHING, 0}}};

/* ---- Sets of kinds ---- */

/* In a list of kinds, each of these words means a whole group, unless a section has that name. */
const char *const GROUP_NAMES[] = {"chasers", "allies", "pickups", "shots", "hunters", NULL};
static const unsigned GROUP_ROLES[] = {CHASERS, ALLIES, PICKUPS, SHOTS, CHASERS};

static void add_roles(KindSet *set, const Arena *arena, unsigned roles)
{
    for (int i = 0; i < arena->kind_count; i++)
        if (roles >> arena->kinds[i].role & 1)
            kind_set_add(set, i);
}

static void add_group(KindSet *set, const Arena *arena, int group)
{
    bool must_spin = str_same(GROUP_NAMES[group], "hunters");
    for (int i = 0; i < arena->kind_count; i++)
        if ((GROUP_ROLES[group] >> arena->kinds[i].role & 1) &&
            (!must_spin || arena->kinds[i].spin_out > 0))
            kind_set_add(set, i);
}

/* Sets the bit of each kind that a set's names mean. If `named` is false, the names are read only
 * as words of GROUP_NAMES, and never as names of sections. Rules from short_forms.c need that. */
static bool fill_set(Draft *draft, KindSet *set, bool named, Problem *problem)
{
    char names[TEXT_SIZE];
    char *rest = names;
    str_copy(names, sizeof names, set->names);
    for (const char *name; (name = str_next_word(&rest));) {
        int group = choice_find(GROUP_NAMES, name);
        Problem *if_unknown = group >= 0 ? &(Problem){0} : problem;
        const Section *section = named ? draft_find(draft, name, ANY_KIND, if_unknown) : NULL;
        if (section)
            kind_set_add(set, section->index);
        else if (group >= 0)
            add_group(set, &draft->arena, group);
        else
            return false;
    }
    return true;
}

static bool read_set(Draft *draft, const Section *section, const char *key, KindSet *set,
                     unsigned allowed, Problem *problem)
{
    const Arena *arena = &draft->arena;
    const char *event = EVENT_NAMES[arena->rule_list[section->index].on];
    draft_blame(draft, section, key);
    if (kind_set_is_given(set) && allowed == 0)
        return wrong_input(problem, "a rule with on = %s has no %s; take this line out", event,
                           key);
    if (!fill_set(draft, set, true, problem))
        return false;
    for (int i = 0; i < arena->kind_count; i++)
        if (kind_set_has(set, i) && !(allowed >> arena->kinds[i].role & 1))
            return wrong_input(problem, "%s names %s, but on = %s never happens to that%s", key,
                               arena->kinds[i].name, event,
                               i == PLAYER_KIND ? "; for the ship, use on = life-lost" : "");
    return true;
}

/* Fills each of a rule's sets of kinds with its default, if the file does not set it. */
static void fill_usual_sets(const Arena *arena, Rule *rule)
{
    if (!kind_set_is_given(&rule->of))
        add_roles(&rule->of, arena, EVENTS[rule->on].of.usual);
    if (!kind_set_is_given(&rule->with))
        add_roles(&rule->with, arena, EVENTS[rule->on].with.usual);
    if (!kind_set_is_given(&rule->only))
        add_roles(&rule->only, arena, CHASERS);
}

/* ---- Checking a [rule] section ---- */

static bool check_what(Draft *draft, const Section *section, const Rule *rule, Problem *problem)
{
    unsigned roles = 0;
    for (int i = 0; i < rule->what.count; i++)
        roles |= 1u << draft->arena.kinds[rule->what.list[i].kind.index].role;
    draft_blame(draft, section, rule->what.count > 0 ? "what" : "do");
    if (roles & SHIP)
        return wrong_input(problem, "what names the player, which a rule cannot bring");
    if ((rule->effects & DO_SPAWN) && !(roles & (UNITS | PICKUPS)))
        return wrong_input(problem, "do = spawn needs chasers, allies or pickups to bring, as in "
                                    "what = 2 spore");
    if ((rule->effects & DO_FIRE) && !(roles & SHOTS))
        return wrong_input(problem, "do = fire needs a weapon to fire, as in what = cannon");
    if ((rule->effects & DO_SPAWN) && !(rule->effects & DO_FIRE) && (roles & SHOTS))
        return wrong_input(problem, "what names a weapon; to fire it, write do = spawn, fire");
    if ((rule->effects & DO_FIRE) && !(rule->effects & DO_SPAWN) && (roles & ~(unsigned)SHOTS))
        return wrong_input(problem,
                           "what names something that is not a weapon; to bring it, write do = "
                           "spawn, fire");
    return true;
}

static bool check_numbers(Draft *draft, const Section *section, const Rule *rule, Problem *problem)
{
    draft_blame(draft, section, "amount");
    if ((rule->effects & (DO_DAMAGE | DO_HEAL | DO_SCORE | DO_LIFE)) &&
        rule->amount != roundf(rule->amount))
        return wrong_input(problem, "amount is %g; damage, points and lives are whole numbers",
                           (double)rule->amount);
    if ((rule->effects & DO_DAMAGE) && rule->amount < 0)
        return wrong_input(problem, "amount is %g; damage cannot be less than 0",
                           (double)rule->amount);
    if ((rule->effects & DO_HEAL) && rule->amount < 0)
        return wrong_input(problem, "amount is %g; to take health away, use do = damage",
                           (double)rule->amount);
    if ((rule->effects & DO_PUSH) && fabsf(rule->amount) > MAX_SPEED)
        return wrong_input(problem, "amount is %g; a push is at most %d pixels a tick",
                           (double)rule->amount, MAX_SPEED);
    return true;
}

static bool check_counter(Draft *draft, const Section *section, Problem *problem)
{
    const Counter *counter = draft_fields(draft, section);
    draft_blame(draft, section, "start");
    return counter->start <= counter->most ||
           wrong_input(problem, "start of %s is %d, which is more than its most, %d", counter->name,
                       counter->start, counter->most);
}

static bool has_own_place(const Rule *rule)
{
    return rule->on == ON_TIMER ? kind_set_is_given(&rule->of)
                                : rule->on != ON_WAVE_START && rule->on != ON_WAVE_END;
}

static bool resolve_rule(Draft *draft, const Section *section, Problem *problem)
{
    Rule *rule = draft_fields(draft, section);
    draft_blame(draft, section, "on");
    if (!draft_given(section, "on"))
        return wrong_input(problem, "%s has no event; add a line such as on = kill", rule->name);
    draft_blame(draft, section, "do");
    if (rule->spend.count + rule->set.count + rule->add.count > 0)
        rule->effects |= DO_COUNT;
    if (rule->effects == 0)
        return wrong_input(problem, "%s has no effect; add a line such as do = score", rule->name);
    if ((rule->effects & (DO_RAM | DO_SLOW)) && !draft_given(section, "duration"))
        return wrong_input(problem, "do = %s needs a time, as in duration = 2s",
                           rule->effects & DO_RAM ? "ram" : "slow");
    if (!need_is_met(NEED_CAUSED_EVENT, &draft->arena, rule))
        rule->by = 0;
    if (!need_is_met(NEED_NUMBERED_EVENT, &draft->arena, rule))
        rule->least = 0;
    if (!draft_given(section, "at") && !has_own_place(rule))
        rule->at = AT_ENTRY;
    if (rule->upgrade.index != NO_KIND)
        rule->owners = UINT64_C(1) << rule->upgrade.index;
    return read_set(draft, section, "of", &rule->of, EVENTS[rule->on].of.allowed, problem) &&
           read_set(draft, section, "with", &rule->with, EVENTS[rule->on].with.allowed, problem) &&
           read_set(draft, section, "only", &rule->only, ANYTHING, problem) &&
           check_what(draft, section, rule, problem) &&
           check_numbers(draft, section, rule, problem);
}

bool draft_resolve_rules(Draft *draft, Problem *problem)
{
    Arena *arena = &draft->arena;
    int written = arena->rule_count;
    draft_expand_short_forms(draft);
    for (int i = written; i < arena->rule_count; i++)
        fill_set(draft, &arena->rule_list[i].of, false, problem);
    FOR_EACH_SECTION (section, draft) {
        if (section->type == SECTION_RULE && !resolve_rule(draft, section, problem))
            return false;
        if (section->type == SECTION_COUNTER && !check_counter(draft, section, problem))
            return false;
        if (section->type == SECTION_UPGRADE &&
            !changes_resolve(draft, draft_fields(draft, section), problem))
            return false;
    }
    for (int i = 0; i < arena->rule_count; i++) {
        fill_usual_sets(arena, &arena->rule_list[i]);
        arena->rule_events |= 1u << arena->rule_list[i].on;
        arena->rule_effects |= arena->rule_list[i].effects;
    }
    return true;
}
