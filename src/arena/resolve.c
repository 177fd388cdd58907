/* The last step of reading an arena, which does whatever needs all the keys to be known.
 *
 * One part of that is to size the pools. A pool holds the bodies of one kind, and never grows
 * during a game, so it needs room for all that the file can bring at once. */
#include "arena/draft.h"

#include <math.h>
#include <string.h>

#include "base/strings.h"
#include "text/choice.h"

/* ---- Sizing the pools ---- */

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

static bool check_totals(const Kind *kind, const long long totals[], long long followers,
                         Problem *problem)
{
    if (followers > MAX_FOLLOWERS)
        return wrong_input(problem,
                           "with %s there can be %s bodies that follow; the limit is 1,000",
                           kind->name, number_grouped(followers).text);
    long long bodies =
        totals[ROLE_CHASER] + totals[ROLE_ALLY] + totals[ROLE_SHOT] + totals[ROLE_PICKUP];
    if (totals[ROLE_SHOT] > MAX_SHOTS)
        return wrong_input(problem, "with %s the pools hold %s shots; the limit is 20,000",
                           kind->name, number_grouped(totals[ROLE_SHOT]).text);
    if (totals[ROLE_ALLY] > MAX_ALLIES)
        return wrong_input(problem, "with %s there are %s allies; the limit is %d", kind->name,
                           number_grouped(totals[ROLE_ALLY]).text, MAX_ALLIES);
    if (bodies > MAX_BODIES)
        return wrong_input(problem,
                           "with %s there can be %s bodies; the limit is 2,000,000, so bring fewer "
                           "or give it a pool",
                           kind->name, number_grouped(bodies).text);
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
static void share_spare_room(Draft *draft, const long long totals[], long long followers)
{
    long long bodies =
        totals[ROLE_CHASER] + totals[ROLE_ALLY] + totals[ROLE_SHOT] + totals[ROLE_PICKUP];
    int spare = (int)fmin((double)(MAX_ALLIES - totals[ROLE_ALLY]),
                          fmin((double)(MAX_FOLLOWERS - followers), (double)(MAX_BODIES - bodies)));
    int kinds = 0;
    FOR_EACH_SECTION (section, draft)
        kinds += wants_spare_room(draft, section);
    FOR_EACH_SECTION (section, draft)
        if (kinds > 0 && wants_spare_room(draft, section))
            draft->arena.kinds[section->index].pool += spare / kinds;
}

static bool size_pools(Draft *draft, Problem *problem)
{
    Sizing sizing = {.arena = &draft->arena, .circular = NO_KIND};
    for (int i = 0; i < MAX_KINDS; i++)
        sizing.needed[i] = UNSIZED;

    long long totals[ROLE_COUNT] = {0};
    long long followers = 0;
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
        totals[kind->role] += kind->pool;
        followers += kind->behavior == BEHAVIOR_FOLLOW || kind->wire ? kind->pool : 0;
        if (!check_totals(kind, totals, followers, problem))
            return false;
    }
    share_spare_room(draft, totals, followers);
    return true;
}

/* ---- Links, defaults and limits ---- */

static const float DEFAULT_RANGE = 100;

/* Turns a link's name into the index of the section that it names. */
static bool follow_link(Draft *draft, const Key *key, Link *link, Problem *problem)
{
    link->index = NO_KIND;
    if (key->type == KEY_LINK && str_same(link->name, "none"))
        return true;
    const Section *target = draft_find(draft, link->name, key->refers_to, problem);
    if (target)
        link->index = target->index;
    return target != NULL;
}

static bool follow_links(Draft *draft, const Section *section, Problem *problem)
{
    for (const Key *key = KEYS; key < KEYS + KEY_COUNT; key++) {
        if (!key_belongs(key, section->type))
            continue;
        void *field = (char *)draft_fields(draft, section) + key->offset;
        draft->blamed = section->given[key - KEYS];
        if (key->type == KEY_LINK && !follow_link(draft, key, field, problem))
            return false;
        Squads *squads = field;
        if (key->type != KEY_SQUADS)
            continue;
        for (int i = 0; i < squads->count; i++)
            if (!follow_link(draft, key, &squads->list[i].kind, problem))
                return false;
    }
    return true;
}

/* Fills in the default of a kind's `x` or `y`, and refuses a value that is beyond a closed border.
 * `start` is this coordinate of the first point of the kind's route, if it has one. */
static bool resolve_position(Draft *draft, const Section *section, const char *axis, float side,
                             float start, Range *place, Problem *problem)
{
    const Kind *kind = draft_fields(draft, section);
    bool starts_on_route = !draft_given(section, axis) && kind->route.count > 0;
    if (!draft_given(section, axis)) {
        float margin = kind->role == ROLE_PLAYER ? side / 2 : kind->radius.high;
        *place = starts_on_route ? (Range){start, start} : (Range){margin, side - margin};
    }
    bool closed = kind->edges == EDGES_STOP || kind->edges == EDGES_BOUNCE;
    draft_blame(draft, section, starts_on_route ? "route" : axis);
    if (closed && (place->low < 0 || place->high > side))
        return wrong_input(
            problem, "%s of %s reaches %g, outside the walls; it must be from 0 to %g", axis,
            kind->name, (double)(place->low < 0 ? place->low : place->high), (double)side);
    return true;
}

/* Notes the line on which a key names a sound file, and refuses a name that has a folder in it. */
static bool check_sound_file(Draft *draft, const Section *section, const char *key,
                             SoundFileName *file, Problem *problem)
{
    if (!file->name[0])
        return true;
    draft_blame(draft, section, key);
    file->line = draft_line(draft, draft->blamed);
    return !strpbrk(file->name, "/\\") ||
           wrong_input(
               problem,
               "%s is \"%.80s\"; give only the file's name, and put the file beside the arena's",
               key, file->name);
}

/* Works out what the text of the `music` key means. Text with a dot in it is a file's name. */
static bool resolve_music(Draft *draft, Problem *problem)
{
    /* These are in the order of MusicId. */
    static const char *const THEMES[] = {"no",        "title", "general", "first-act", "second-act",
                                         "third-act", "boss",  "crowd",   NULL};
    MusicChoice *music = &draft->arena.music;
    char *text = music->file.name;
    int theme = choice_find(THEMES, text);
    music->is_automatic = strchr(text, '.') != NULL;
    if (music->is_automatic)
        return check_sound_file(draft, draft->sections, "music", &music->file, problem);
    draft_blame(draft, draft->sections, "music");
    if (theme < 0 && !choice_read_switch(text, "music", &music->is_automatic, problem))
        return wrong_input(
            problem,
            "music is \"%.80s\"; it must be yes, no, a file such as storm.ogg, or a theme: "
            "title, general, first-act, second-act, third-act, boss or crowd",
            text);
    music->theme = theme < 0 ? MUSIC_NONE : (MusicId)theme;
    text[0] = '\0';
    return true;
}

static bool check_look(Draft *draft, const Section *section, Kind *kind, Problem *problem)
{
    draft_blame(draft, section, "outline");
    if (kind->outline.count == 1)
        return wrong_input(
            problem, "outline has one point; give two or more, with a comma and a space between");
    draft_blame(draft, section, "frame-rows");
    if (kind->sprite[0] && kind->frame_rows > kind->frames)
        return wrong_input(problem,
                           "%d frames cannot fill %d rows; frames counts those of all the rows",
                           kind->frames, kind->frame_rows);
    draft_blame(draft, section, "sprite");
    kind->sprite_line = draft_line(draft, draft->blamed);
    if (strpbrk(kind->sprite, "/\\"))
        return wrong_input(
            problem,
            "sprite is \"%.80s\"; give only the file's name, and put the file beside the arena's",
            kind->sprite);
    return true;
}

/* Returns the default `range` of a chaser or an ally, which is its weapon's if the file sets
 * that. */
static float default_range(const Draft *draft, const Kind *kind)
{
    FOR_EACH_SECTION (section, draft)
        if (section->type == SECTION_WEAPON && section->index == kind->weapon.index &&
            draft_given(section, "range"))
            return draft->arena.kinds[section->index].range;
    return DEFAULT_RANGE;
}

static bool check_target(Draft *draft, const Section *section, const Kind *kind, Problem *problem)
{
    draft_blame(draft, section, "target");
    return kind->target.index == NO_KIND ||
           draft->arena.kinds[kind->target.index].role != ROLE_SHOT ||
           wrong_input(problem,
                       "target is the [weapon %s]; it must be player, or a chaser, ally or pickup",
                       kind->target.name);
}

static bool is_hunted(const Arena *arena, const Kind *ally)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->role == ROLE_CHASER && str_same(kind->target.name, ally->name))
            return true;
    return false;
}

/* Fills in the defaults of `heading` and `turn` that depend on how the body moves. */
static void resolve_movement(const Section *section, Kind *kind)
{
    if (kind->friction > 0)
        kind->behavior = BEHAVIOR_DRIFT;
    bool is_moving_pickup = kind->role == ROLE_PICKUP && kind->speed.high > 0;
    if (is_moving_pickup && !draft_given(section, "turn"))
        kind->turn = (Range){180, 180};
    if (is_moving_pickup && !draft_given(section, "heading"))
        kind->heading = (Range){0, 360};
    if (kind->route.count > 1 && !draft_given(section, "heading")) {
        float along = sa_bearing(kind->route.points[0], kind->route.points[1]);
        kind->heading = (Range){along, along};
    }
}

static bool resolve_kind(Draft *draft, const Section *section, Problem *problem)
{
    const Arena *arena = &draft->arena;
    Kind *kind = draft_fields(draft, section);
    if (!draft_given(section, "edges"))
        kind->edges =
            kind->role != ROLE_SHOT || arena->edges == EDGES_WRAP ? arena->edges : EDGES_OPEN;
    if (kind->role == ROLE_PLAYER)
        kind->count = arena->players;
    if (kind->role != ROLE_SHOT && !draft_given(section, "range"))
        kind->range = default_range(draft, kind);
    if (kind->sprite[0] && !draft_given(section, "line"))
        kind->line = 0;
    if (kind->role == ROLE_ALLY && !draft_given(section, "vulnerable"))
        kind->vulnerable = is_hunted(arena, kind);
    resolve_movement(section, kind);

    float largest = arena_largest_radius(arena);
    draft_blame(draft, section, "radius");
    if (kind->radius.high > largest)
        return wrong_input(
            problem, "radius of %s is %g; the limit is a quarter of the arena's shorter side, %g",
            kind->name, (double)kind->radius.high, (double)largest);
    return check_target(draft, section, kind, problem) &&
           check_look(draft, section, kind, problem) &&
           check_sound_file(draft, section, "sound", &kind->sound, problem) &&
           resolve_position(draft, section, "x", arena->width, kind->route.points[0].x, &kind->x,
                            problem) &&
           resolve_position(draft, section, "y", arena->height, kind->route.points[0].y, &kind->y,
                            problem);
}

/* The most walls that can exist at once, counting the [wall] sections up to `last`. Those are the
 * permanent walls, plus the walls of the act that has the most. */
static int most_walls_up_to(const Arena *arena, const WallKind *last)
{
    int always = 0;
    int most_of_an_act = 0;
    int of_act[MAX_SECTIONS] = {0};
    for (const WallKind *wall = arena->wall_kinds; wall <= last; wall++) {
        if (wall->act.index == NO_KIND)
            always += wall->count;
        else if ((of_act[wall->act.index] += wall->count) > most_of_an_act)
            most_of_an_act = of_act[wall->act.index];
    }
    return always + most_of_an_act;
}

static bool resolve_wall(Draft *draft, const Section *section, Problem *problem)
{
    const Arena *arena = &draft->arena;
    WallKind *wall = draft_fields(draft, section);
    wall->has_x2 = draft_given(section, "x2");
    wall->has_y2 = draft_given(section, "y2");
    if (!draft_given(section, "x"))
        wall->x = (Range){0, arena->width};
    if (!draft_given(section, "y"))
        wall->y = (Range){0, arena->height};

    draft_blame(draft, section, wall->has_x2 ? "x2" : "y2");
    if (wall->has_x2 != wall->has_y2)
        return wrong_input(problem,
                           "%s has %s but no %s; give both for a line, or neither for a pillar",
                           section->name, wall->has_x2 ? "x2" : "y2", wall->has_x2 ? "y2" : "x2");
    draft_blame(draft, section, "radius");
    if (2 * wall->radius.high >= fminf(arena->width, arena->height))
        return wrong_input(problem,
                           "radius of %s is %g, so it could fill the arena; it must be under half "
                           "the shorter side",
                           section->name, (double)wall->radius.high);
    int count = most_walls_up_to(arena, wall);
    draft_blame(draft, section, "count");
    return count <= MAX_WALLS || wrong_input(problem, "with %s there are %d walls; the limit is %d",
                                             section->name, count, MAX_WALLS);
}

static bool check_checkpoint(Draft *draft, const Section *section, Problem *problem)
{
    const Arena *arena = &draft->arena;
    const Checkpoint *line = draft_fields(draft, section);
    const struct {
        const char *key;
        float value, side;
    } ends[] = {{"x", line->x, arena->width},
                {"y", line->y, arena->height},
                {"x2", line->x2, arena->width},
                {"y2", line->y2, arena->height}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        draft_blame(draft, section, ends[i].key);
        if (!draft_given(section, ends[i].key))
            return wrong_input(problem,
                               "%s has no %s; a checkpoint is a line from x and y to x2 and y2",
                               section->name, ends[i].key);
        bool far_out = ends[i].value < -ends[i].side || ends[i].value > 2 * ends[i].side;
        if (far_out && arena->kinds[PLAYER_KIND].edges == EDGES_WRAP)
            return wrong_input(problem,
                               "%s of %s is %g; where the ship wraps it must be from %g to %g",
                               ends[i].key, section->name, (double)ends[i].value,
                               (double)-ends[i].side, (double)(2 * ends[i].side));
    }
    return true;
}

static bool resolve_wave(Draft *draft, const Section *section, Problem *problem)
{
    Arena *arena = &draft->arena;
    const Wave *wave = draft_fields(draft, section);
    draft_blame(draft, section, wave->escort.index == NO_KIND ? "goal" : "escort");
    if (wave->goal == WAVE_ESCORT && wave->escort.index == NO_KIND)
        return wrong_input(problem, "goal = escort needs an ally, as in escort = barge");
    if (wave->goal == WAVE_ESCORT && arena->kinds[wave->escort.index].route.count < 2)
        return wrong_input(problem, "%s has nowhere to go; give it a route of two points or more",
                           wave->escort.name);
    if (wave->goal == WAVE_ESCORT && arena->kinds[wave->escort.index].route_end != ROUTE_STOPS)
        return wrong_input(problem,
                           "%s must wait at the end of its route; give it route-end = stop",
                           wave->escort.name);
    draft_blame(draft, section, "offer");
    if (wave->offer.count > GATES)
        return wrong_input(problem, "offer names %d upgrades; the limit is %d", wave->offer.count,
                           GATES);
    for (int i = 0; i < wave->offer.count; i++)
        arena->upgrades[wave->offer.list[i].kind.index].is_fixed = true;
    draft_blame(draft, section, "training");
    if (wave->training && arena->place_count == 0)
        return wrong_input(problem, "every wave is for training; add one that is not");
    if (wave->training && arena->time_limit > 0)
        return wrong_input(problem,
                           "training would use up the arena's time-limit; remove one of the two");
    draft_blame(draft, draft->sections, "repeat");
    return !wave->training || arena->repeat.index != section->index ||
           wrong_input(problem, "repeat names a training wave; name a later one");
}

/* Numbers the waves in the order of play. Waves that share a slot all get the position of the first
 * of them. */
static void place_waves(Arena *arena)
{
    arena->place_count = 0;
    for (Wave *wave = arena->waves; wave < arena->waves + arena->wave_count; wave++) {
        const Wave *first = arena->waves;
        while (first < wave && (wave->slot == 0 || first->slot != wave->slot || first->training))
            first++;
        if (wave->training)
            wave->place = TRAINING_PLACE;
        else
            wave->place = first < wave ? first->place : arena->place_count++;
    }
}

static Ranking default_ranking(const Arena *arena)
{
    if (arena_is_versus(arena) || arena_is_challenge(arena))
        return RANKING_NONE;
    if (arena->goal != GOAL_NONE && arena->goal != GOAL_SURVIVE)
        return RANKING_TIME;
    bool can_end = arena_can_hurt(arena) || arena->time_limit > 0 ||
                   (arena->rule_effects & (DO_WIN | DO_LOSE)) || arena_has_victory(arena);
    return can_end ? RANKING_SCORE : RANKING_NONE;
}

static unsigned extra_default_readouts(const Arena *arena)
{
    bool has_goal_to_count = arena->goal == GOAL_COURSE || arena->goal == GOAL_LOOP;
    return (has_goal_to_count ? 1u << READOUT_GOAL : 0) |
           (arena->time_limit > 0 ? 1u << READOUT_TIME_LEFT : 0) |
           (arena_is_trial(arena) ? 1u << READOUT_MEDAL : 0);
}

bool draft_resolve(Draft *draft, Problem *problem)
{
    place_waves(&draft->arena);
    FOR_EACH_SECTION (section, draft) {
        if (!follow_links(draft, section, problem))
            return false;
        if (section->type == SECTION_WAVE && !resolve_wave(draft, section, problem))
            return false;
        if (section_is_kind(section) && !resolve_kind(draft, section, problem))
            return false;
        if (section->type == SECTION_WALL && !resolve_wall(draft, section, problem))
            return false;
        if (section->type == SECTION_CHECKPOINT && !check_checkpoint(draft, section, problem))
            return false;
    }
    if (!draft_resolve_rules(draft, problem) || !draft_resolve_players(draft, problem) ||
        !draft_resolve_cases(draft, problem))
        return false;
    draft->arena.has_seed = draft_given(draft->sections, "seed");
    if (!draft_given(draft->sections, "ranking"))
        draft->arena.ranking = default_ranking(&draft->arena);
    if (!draft_given(draft->sections, "readouts"))
        draft->arena.readouts |= extra_default_readouts(&draft->arena);
    return resolve_music(draft, problem) && size_pools(draft, problem);
}
