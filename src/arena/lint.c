/* The part of review.h that follows a game from its start to its end. Each warning is of something
 * that is certain, so where the answer depends on how it is played, nothing is said. */
#include <math.h>
#include <string.h>

#include "arena/lint.h"
#include "base/strings.h"
#include "shortarc/angle.h"

typedef struct {
    Warnings *warnings;
    const Draft *draft;
    const Arena *arena;
    double brought[MAX_KINDS]; /* in all, up to the wave that is being looked at */
} Course;

static Origin origin_of(const Section *section, const char *key)
{
    Origin origin = draft_given(section, key);
    return origin ? origin : section->origin;
}

static const Section *section_of(const Course *course, const Kind *kind)
{
    FOR_EACH_SECTION (section, course->draft)
        if (section_is_kind(section) && section->index == kind - course->arena->kinds)
            return section;
    return course->draft->sections;
}

static void bring(double counts[MAX_KINDS], const Squads *squads, double times)
{
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++)
        counts[squad->kind.index] += squad->count * times;
}

/* What has been brought, with all that comes of it. No kind comes from itself, so this ends. */
static void add_offspring(const Arena *arena, const double brought[MAX_KINDS],
                          double all[MAX_KINDS])
{
    double generation[MAX_KINDS];
    memcpy(generation, brought, sizeof generation);
    memset(all, 0, sizeof generation);
    for (bool any = true; any;) {
        double next[MAX_KINDS] = {0};
        any = false;
        for (int i = 0; i < arena->kind_count; i++) {
            all[i] += generation[i];
            if (generation[i] == 0)
                continue;
            any = true;
            bring(next, &arena->kinds[i].split, generation[i]);
            bring(next, &arena->kinds[i].tail, generation[i]);
            bring(next, &arena->kinds[i].drop, generation[i]);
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

static bool ever_comes(const Arena *arena, const Kind *kind)
{
    return kind->role == ROLE_PLAYER ? arena_has_ship(arena) : kind->pool > 0;
}

static bool can_be_killed(const Arena *arena, const Kind *victim)
{
    bool can = (victim->crash && need_is_met(NEED_CLOSED_EDGES, arena, victim)) ||
               victim->collide || arena_has_spin_outs(arena) || arena->kinds[PLAYER_KIND].wake > 0;
    FOR_EACH_KIND (kind, arena)
        can |= kind->role != ROLE_CHASER && ever_comes(arena, kind) &&
               can_harm(arena, kind->weapon, victim);
    for (int i = 0; i < arena->upgrade_count; i++)
        can |= can_harm(arena, arena->upgrades[i].weapon, victim);
    for (int i = 0; i < arena->wave_count; i++)
        can |= can_harm(arena, arena->waves[i].weapon, victim);
    return can;
}

static bool can_go(const Arena *arena, const Kind *kind)
{
    return can_be_killed(arena, kind) || kind->stay > 0 ||
           (kind->touch == TOUCH_HURT && !kind->boss);
}

/* Warns if a chaser that has come by now stays for ever, and returns whether one does. */
static bool warn_if_never_cleared(Course *course, const char *consequence)
{
    double all[MAX_KINDS];
    add_offspring(course->arena, course->brought, all);
    FOR_EACH_KIND (kind, course->arena) {
        if (kind->role != ROLE_CHASER || all[kind - course->arena->kinds] == 0)
            continue;
        Origin origin = origin_of(section_of(course, kind), "respawn");
        if (kind->respawn)
            warnings_add(course->warnings, origin,
                         "%s respawns, so the arena is never cleared and %s", kind->name,
                         consequence);
        else if (!can_go(course->arena, kind))
            warnings_add(course->warnings, origin,
                         "no weapon can kill %s, so the arena is never cleared and %s", kind->name,
                         consequence);
        if (kind->respawn || !can_go(course->arena, kind))
            return true;
    }
    return false;
}

/* `at_once` is how many of each kind are called together. */
static void warn_of_too_many_marks(Course *course, const double at_once[MAX_KINDS], Origin origin)
{
    double marks = 0;
    for (int i = 0; i < course->arena->kind_count; i++)
        if (course->arena->kinds[i].warning > 0)
            marks += fmin(at_once[i],
                          kind_pours(&course->arena->kinds[i]) ? 1 : course->arena->kinds[i].pool);
    if (marks > MAX_SPAWN_WARNINGS)
        warnings_add(course->warnings, origin,
                     "this marks more than %d places at once, which is the limit, so the rest come "
                     "late; spread them over more ticks, or lower their warning",
                     MAX_SPAWN_WARNINGS);
}

static void review_marks_of_wave(Course *course, const Section *section)
{
    const Wave *wave = &course->arena->waves[section->index];
    double at_once[MAX_KINDS] = {0};
    for (const Squad *squad = wave->spawn.list; squad < wave->spawn.list + wave->spawn.count;
         squad++) {
        double share =
            fmin(1, course->arena->kinds[squad->kind.index].warning / fmax(1, wave->over));
        if (wave->pace == PACE_EVENLY) {
            at_once[squad->kind.index] += squad->count * share;
            continue;
        }
        if (share * (wave->spawn.count - 1) < 1) /* the last item's marks have gone by now */
            memset(at_once, 0, sizeof at_once);
        at_once[squad->kind.index] += squad->count;
        warn_of_too_many_marks(course, at_once, origin_of(section, "spawn"));
    }
    warn_of_too_many_marks(course, at_once, origin_of(section, "spawn"));
}

static void review_waves(Course *course)
{
    const Arena *arena = course->arena;
    bool stuck = false;
    FOR_EACH_SECTION (section, course->draft) {
        if (section->type != SECTION_WAVE)
            continue;
        const Wave *wave = &arena->waves[section->index];
        char consequence[WARNING_SIZE] = "";
        str_append(consequence, sizeof consequence, "wave %s never ends; give the wave a time",
                   section->name);
        review_marks_of_wave(course, section);
        bring(course->brought, &wave->spawn, fmax(1, arena->enemy_count));
        bring(course->brought, &wave->keep, 1 + wave->rest + wave->over);
        if (!stuck && wave->time == 0 && need_is_met(NEED_NEXT_WAVE, arena, wave))
            stuck = warn_if_never_cleared(course, consequence);
    }
}

/* No game can score more than this. */
static double most_points(const Course *course)
{
    const Arena *arena = course->arena;
    double all[MAX_KINDS];
    double points = 0;
    add_offspring(arena, course->brought, all);
    FOR_EACH_KIND (kind, arena) {
        double count = all[kind - arena->kinds];
        bool scores =
            kind->role == ROLE_PICKUP || (kind->role == ROLE_CHASER && can_be_killed(arena, kind));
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
    if (arena->loop_bonus > 0 || arena->haste_bonus > 0)
        return INFINITY;
    if (arena->overshoot > 0)
        return arena->overshoot_score > 0 ? INFINITY : points * arena->top_multiplier;
    return points;
}

static void review_goal(Course *course)
{
    const Arena *arena = course->arena;
    const Section *section = course->draft->sections;
    if (arena->goal == GOAL_CLEAR && arena->repeat.index != NO_KIND)
        warnings_add(course->warnings, origin_of(section, "repeat"),
                     "the waves repeat for ever, so goal = clear can never be met");
    else if (arena->goal == GOAL_CLEAR)
        warn_if_never_cleared(course, "goal = clear can never be met");
    bool has_chasers = false;
    FOR_EACH_KIND (kind, arena)
        has_chasers |= kind->role == ROLE_CHASER;
    if (arena->goal == GOAL_CLEAR && !has_chasers && arena->wave_count == 0)
        warnings_add(course->warnings, origin_of(section, "goal"),
                     "there is no chaser to clear, so the game is won in its first tick");
    if (arena->goal == GOAL_SCORE && most_points(course) < arena->target)
        warnings_add(
            course->warnings,
            origin_of(section, draft_given(section, "target") ? "target" : "goal"),
            "the target of %d can never be reached; there are at most %.0f points to be had",
            arena->target, most_points(course));
    if (arena->goal == GOAL_NONE && arena->ranking == RANKING_TIME)
        warnings_add(
            course->warnings, origin_of(section, "ranking"),
            "only a win is ranked by time, and there is no goal, so nothing can ever be ranked");
    if (arena->goal == GOAL_NONE && arena->ranking == RANKING_SCORE && !arena_can_hurt(arena) &&
        arena->time_limit == 0)
        warnings_add(
            course->warnings, origin_of(section, "ranking"),
            "there is no goal and nothing can hurt, so the game can never end or be ranked");
}

static double gap_between(Range a, Range b, float side)
{
    float round_the_back = side - (fmaxf(a.high, b.high) - fminf(a.low, b.low));
    return fmaxf(0, fminf(round_the_back, fmaxf(a.low - b.high, b.low - a.high)));
}

static void review_births(Course *course, const Kind *kind)
{
    const Kind *ship = &course->arena->kinds[PLAYER_KIND];
    double brought = course->brought[kind - course->arena->kinds];
    double reach = kind->radius.high + ship->radius.high;
    if (kind->touch != TOUCH_HURT || kind->enter != ENTER_ANYWHERE || kind->warning > 0 ||
        kind->safe_distance > reach || brought == 0 || !arena_has_ship(course->arena))
        return;
    sa_vec2 seam = kind->edges == EDGES_WRAP || ship->edges == EDGES_WRAP
                       ? sa_vec(course->arena->width, course->arena->height)
                       : sa_vec(INFINITY, INFINITY);
    bool on_the_start = hypot(gap_between(kind->x, ship->x, seam.x),
                              gap_between(kind->y, ship->y, seam.y)) <= reach;
    if (on_the_start)
        warnings_add(
            course->warnings, origin_of(section_of(course, kind), "touch"),
            "%s can appear on top of the player, and cost a life at once; give it a safe-distance",
            kind->name);
}

void review_course(Warnings *warnings, const Draft *draft)
{
    Course course = {warnings, draft, &draft->arena};
    Origin first_marked = 0;
    FOR_EACH_KIND (kind, course.arena) {
        double left[MAX_KINDS] = {0};
        bring(left, &kind->split, 1);
        warn_of_too_many_marks(&course, left, origin_of(section_of(&course, kind), "split"));
        course.brought[kind - course.arena->kinds] = kind->count;
        if (!first_marked && kind->warning > 0 && kind->count > 0)
            first_marked = origin_of(section_of(&course, kind), "warning");
    }
    warn_of_too_many_marks(&course, course.brought, first_marked);
    review_waves(&course);
    review_goal(&course);
    review_trial(warnings, draft);
    FOR_EACH_KIND (kind, course.arena)
        review_births(&course, kind);
}
