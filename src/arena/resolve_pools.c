/* The part of draft_resolve that sizes the pools. A pool holds the bodies of one kind, and never
 * grows during a game, so it needs room for all that the file can bring at once. */
#include "arena/draft.h"

#include <math.h>

/* Repeating waves and launches can pile up without limit, so a pool has room for only this many of
 * each. Further bodies of a wave wait for room, and further bodies of a launch are dropped. */
enum {
    REPEATS_AT_ONCE = 4,
    LAUNCHES_AT_ONCE = 8
};

static long long count_in(const Squads *squads, int kind)
{
    long long count = 0;
    for (int i = 0; i < squads->count; i++)
        count += squads->list[i].kind.index == kind ? squads->list[i].count : 0;
    return count;
}

/* The most bodies of a kind that the start and the waves can have alive at once. The bodies of a
 * wave with a time limit or a goal can add up, but any other wave must be empty before the next
 * begins. */
static long long most_from_waves(const Arena *arena, int kind)
{
    long long alive = arena->kinds[kind].count;
    long long most = alive;
    for (const Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++) {
        long long brought = count_in(&wave->spawn, kind);
        brought = (long long)ceil((double)brought * fmax(1, arena->enemy_count)) +
                  count_in(&wave->keep, kind) + count_in(&wave->gift, kind) +
                  (wave->escort.index == kind);
        long long at_once = brought + (wave->training ? arena->kinds[kind].count : alive);
        most = at_once > most ? at_once : most;
        if (wave->training)
            continue;
        alive = at_once;
        bool ends_empty = wave->time == 0 && wave->goal == WAVE_CLEAR;
        if ((ends_empty && !arena->kinds[kind].respawn) || arena->fresh_waves)
            alive = 0;
    }
    return arena->repeat.index == NO_KIND
               ? most
               : most + (most - arena->kinds[kind].count) * (REPEATS_AT_ONCE - 1);
}

/* How often a rule fires depends on the play. Each body in its `what` therefore gets room for this
 * many firings, up to a total that keeps the kind from counting as a crowd. */
enum {
    FIRINGS_AT_ONCE = 250,
    MAX_ROOM_FOR_FIRINGS = 2000
};

/* Whether a kind's pool should be kept small: the game limits the number of such bodies, or each is
 * a boss or brings other bodies with it. */
static bool is_scarce(const Kind *kind)
{
    return kind->role == ROLE_ALLY || kind->boss || kind->tail.count > 0 ||
           kind->launch.count > 0 || kind->behavior == BEHAVIOR_FOLLOW || kind->wire;
}

/* The room to allow for the bodies of a kind that one rule spawns. */
static long long most_from_rule(const Arena *arena, const Rule *rule, int kind)
{
    long long each = rule->effects & DO_SPAWN ? count_in(&rule->what, kind) : 0;
    long long room = each * LAUNCHES_AT_ONCE;
    if (each == 0 || rule->times > 0)
        return each * (rule->times < FIRINGS_AT_ONCE ? rule->times : FIRINGS_AT_ONCE);
    if (is_scarce(&arena->kinds[kind]))
        return room;
    room =
        (long long)fmax((double)room, fmin((double)each * FIRINGS_AT_ONCE, MAX_ROOM_FOR_FIRINGS));
    for (int victim = 0; victim < arena->kind_count; victim++)
        if (rule->on == ON_KILL && kind_set_has(&rule->of, victim))
            room += each * most_from_waves(arena, victim);
    return room;
}

enum {
    UNSIZED = -1,
    BEING_SIZED = -2,
    SIZE_CAP = 1000000000
};

typedef struct {
    const Arena *arena;

    long long needed[MAX_KINDS]; /* each kind's pool size, or UNSIZED, or BEING_SIZED */
    int circular;                /* a kind that was found to produce itself, or NO_KIND */
} Sizing;

/* The room to allow for the bodies of a kind that one parent splits into, launches, drops or has as
 * its tail. */
static long long offspring(const Kind *parent, int kind)
{
    return count_in(&parent->split, kind) + count_in(&parent->tail, kind) +
           count_in(&parent->launch, kind) * LAUNCHES_AT_ONCE + (count_in(&parent->drop, kind) > 0);
}

static bool is_captured_as(const Kind *prey, int kind)
{
    return prey->role == ROLE_CHASER && prey->captured_as.index == kind;
}

/* The pool size for a kind: its own bodies, plus the offspring of every other kind. The search
 * recurses through parents, so meeting a kind that is BEING_SIZED means that it produces itself. */
static long long needed_by(Sizing *sizing, int kind)
{
    if (sizing->needed[kind] == BEING_SIZED)
        sizing->circular = kind;
    if (sizing->needed[kind] != UNSIZED)
        return sizing->needed[kind] > 0 ? sizing->needed[kind] : 0;

    sizing->needed[kind] = BEING_SIZED;
    long long needed = most_from_waves(sizing->arena, kind);
    FOR_EACH_RULE (rule, sizing->arena)
        needed += most_from_rule(sizing->arena, rule, kind);
    for (int parent = 0; parent < sizing->arena->kind_count; parent++) {
        long long each = offspring(&sizing->arena->kinds[parent], kind);
        each += parent != kind && is_captured_as(&sizing->arena->kinds[parent], kind);
        if (each > 0 && needed < SIZE_CAP)
            needed += each * needed_by(sizing, parent);
    }
    return sizing->needed[kind] = needed < SIZE_CAP ? needed : SIZE_CAP;
}

/* The room in all the pools that have been sized so far, for each sort of body that has a limit. */
typedef struct {
    long long bodies, shots, allies, followers;
} Room;

static void add_pool(Room *room, const Kind *kind)
{
    room->bodies += kind->role != ROLE_PLAYER ? kind->pool : 0;
    room->shots += kind->role == ROLE_SHOT ? kind->pool : 0;
    room->allies += kind->role == ROLE_ALLY ? kind->pool : 0;
    room->followers += kind->behavior == BEHAVIOR_FOLLOW || kind->wire ? kind->pool : 0;
}

/* `kind` is the one whose pool was added last, and so is blamed for any excess. */
static bool check_room(Room room, const Kind *kind, Problem *problem)
{
    if (room.followers > MAX_FOLLOWERS)
        return wrong_input(problem, "with %s there can be %s bodies that follow; the limit is %s",
                           kind->name, number_grouped(room.followers).text,
                           number_grouped(MAX_FOLLOWERS).text);
    if (room.shots > MAX_SHOTS)
        return wrong_input(problem, "with %s the pools hold %s shots; the limit is %s", kind->name,
                           number_grouped(room.shots).text, number_grouped(MAX_SHOTS).text);
    if (room.allies > MAX_ALLIES)
        return wrong_input(problem, "with %s there are %s allies; the limit is %d", kind->name,
                           number_grouped(room.allies).text, MAX_ALLIES);
    if (room.bodies > MAX_BODIES)
        return wrong_input(
            problem,
            "with %s there can be %s bodies; the limit is %s, so bring fewer or give it a pool",
            kind->name, number_grouped(room.bodies).text, number_grouped(MAX_BODIES).text);
    return true;
}

/* Whether a kind is an ally that rules may spawn without end, that has no `pool` of its own, and
 * that brings no bodies for which other pools would need room. */
static bool wants_spare_room(Draft *draft, const Section *section)
{
    if (section->type != SECTION_ALLY || draft_given(section, "pool"))
        return false;
    const Kind *kind = draft_fields(draft, section);
    if (kind->tail.count + kind->launch.count + kind->split.count > 0)
        return false;
    FOR_EACH_RULE (rule, &draft->arena)
        if (rule->times == 0 && most_from_rule(&draft->arena, rule, section->index) > 0)
            return true;
    return false;
}

/* Shares the room that the limits leave for allies equally among the kinds that want it. */
static void share_spare_room(Draft *draft, Room room)
{
    int spare =
        (int)fmin((double)(MAX_ALLIES - room.allies), fmin((double)(MAX_FOLLOWERS - room.followers),
                                                           (double)(MAX_BODIES - room.bodies)));
    int kinds = 0;
    FOR_EACH_SECTION (section, draft)
        kinds += wants_spare_room(draft, section);
    FOR_EACH_SECTION (section, draft)
        if (kinds > 0 && wants_spare_room(draft, section))
            draft->arena.kinds[section->index].pool += spare / kinds;
}

bool draft_resolve_pools(Draft *draft, Problem *problem)
{
    Sizing sizing = {.arena = &draft->arena, .circular = NO_KIND};
    for (int i = 0; i < MAX_KINDS; i++)
        sizing.needed[i] = UNSIZED;

    Room room = {0};
    FOR_EACH_SECTION (section, draft) {
        if (!section_is_kind(section))
            continue;
        Kind *kind = draft_fields(draft, section);
        bool fixed = kind->role == ROLE_SHOT || draft_given(section, "pool");
        long long needed = needed_by(&sizing, section->index);
        draft_blame(draft, section, "split");
        if (sizing.circular != NO_KIND)
            return wrong_input(
                problem,
                "%s comes from itself, so there would be no end to it; let it leave another kind",
                draft->arena.kinds[sizing.circular].name);
        draft_blame(draft, section, fixed ? "pool" : "count");
        if (fixed && kind->pool == 0 && needed > 0)
            return wrong_input(problem,
                               "pool of %s is 0, so its bodies could never come; make it 1 or more",
                               kind->name);
        kind->pool = fixed ? kind->pool : (int)needed;
        add_pool(&room, kind);
        if (!check_room(room, kind, problem))
            return false;
    }
    share_spare_room(draft, room);
    return true;
}
