/* The last step of reading an arena, which does whatever needs all the keys to be known. This file
 * follows the links between sections, and fills in the defaults and checks the limits of kinds,
 * walls and waves. The other resolve_ files do the rest. */
#include "arena/draft.h"

#include <math.h>
#include <string.h>

#include "base/strings.h"
#include "text/choice.h"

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
    draft_blame(draft, section, starts_on_route ? "route" : axis);
    if (edges_are_closed(kind->edges) && (place->low < 0 || place->high > side))
        return wrong_input(
            problem, "%s of %s reaches %g, outside the walls; it must be from 0 to %g", axis,
            kind->name, (double)(place->low < 0 ? place->low : place->high), (double)side);
    return true;
}

/* Notes the line on which a key names a file, and refuses a name that has a folder in it. */
static bool check_file_name(Draft *draft, const Section *section, const char *key, const char *name,
                            int *line, Problem *problem)
{
    if (!name[0])
        return true;
    draft_blame(draft, section, key);
    *line = draft_line(draft, draft->blamed);
    return !strpbrk(name, "/\\") ||
           wrong_input(
               problem,
               "%s is \"%.80s\"; give only the file's name, and put the file beside the arena's",
               key, name);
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
        return check_file_name(draft, draft->sections, "music", text, &music->file.line, problem);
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
    return check_file_name(draft, section, "sprite", kind->sprite, &kind->sprite_line, problem);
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
           check_file_name(draft, section, "sound", kind->sound.name, &kind->sound.line, problem) &&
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
    return resolve_music(draft, problem) && draft_resolve_pools(draft, problem);
}
