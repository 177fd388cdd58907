#include "app/description.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/fields.h"
#include "lab/pages.h"
#include "platform/files.h"
#include "run/case_report.h"
#include "run/catalog.h"
#include "screens/start.h"
#include "sim/cases.h"
#include "text/textfile.h"

static void add_line(Buffer *out, const char *key, const char *value)
{
    char printable[PATH_SIZE];
    str_copy(printable, sizeof printable, value);
    str_make_printable(printable);
    buffer_print(out, "%s=%s\n", key, printable);
}

/* Writes the level of each ship that the pilot flies, unless the ace flies every ship. */
static void describe_skills(const Run *run, Buffer *out)
{
    const Seat *seats = run->setup.crew.seats;
    bool all_are_aces = true;
    for (int i = 0; i < run->arena->players; i++)
        all_are_aces &= seats[i].pilot.skill == SKILL_ACE;
    for (int i = 0; i < run->arena->players && !(run->setup.autopilot && all_are_aces); i++)
        if (run_flier(run, i) == FLIER_PILOT)
            add_line(out, "skill", SKILL_NAMES[seats[i].pilot.skill]);
}

static void describe_run(const Run *run, Buffer *out)
{
    const Arena *arena = run->arena;
    char name[PATH_SIZE];
    catalog_name_of(run->path, name);
    add_line(out, "path", run->setup.arena_text ? "" : run->path);
    if (run->setup.daily) {
        add_line(out, "daily", "");
        return;
    }
    if (!run->own_text)
        add_line(out, "arena", name);
    buffer_print(out, "seed=%" PRIu64 "\n", run->seed);
    if (run->setup.autopilot)
        add_line(out, "autopilot", "");
    if (arena->players != arena->usual_players)
        buffer_print(out, "players=%d\n", arena->players);
    if (!arena_is_challenge(arena))
        describe_skills(run, out);
    if (arena->difficulty[0])
        add_line(out, "difficulty", arena->difficulty);
    if (arena->hull > 0)
        add_line(out, "hull", arena->hulls[arena->hull].name);
    if (arena->round > 1)
        buffer_print(out, "round=%d\n", arena->round);
    for (int i = 0; i < run->setup.overrides.set_count; i++)
        add_line(out, "set", run->setup.overrides.sets[i]);
    if (run->own_text)
        buffer_print(out, "\n%s", run->own_text);
}

/* Writes a value of the lab with the seven digits that a float holds. An angle in radians only
 * repeats the one in degrees, so it is left out. */
static void describe_field(const Lab *lab, const Field *field, Buffer *out)
{
    const void *value = (const char *)lab + field->offset;
    const sa_vec2 *pair = field->type == FIELD_VECTOR ? &lab->vector : value;
    if (field->type == FIELD_RADIANS || (field->type == FIELD_VECTOR && sa_length(*pair) == 0) ||
        (value == &lab->arrival && !lab->has_arrival))
        return;
    if (field->type == FIELD_POINT || field->type == FIELD_VECTOR)
        buffer_print(out, "set=lab.%s=%.7g, %.7g\n", field->key, pair->x, pair->y);
    else
        buffer_print(out, "set=lab.%s=%.7g\n", field->key, *(const float *)value);
}

static void describe_lab(const Lab *lab, Buffer *out)
{
    const Quiz *quiz = &lab->quiz;
    buffer_print(out, "arena=lab\nset=lab.page=%s\nset=lab.convention=%s\n", PAGE_NAMES[lab->page],
                 LAB_CONVENTIONS[lab_convention(lab)]);
    if (!quiz->on) {
        for (int i = 0; i < field_count(lab->page); i++)
            describe_field(lab, field_of(lab->page, i), out);
        if (lab->sweeping)
            add_line(out, "set", "lab.sweep=on");
        return;
    }
    buffer_print(out, "seed=%" PRIu64 "\nset=lab.questions=%d\n", quiz->seed, quiz->count);
    if (quiz->topic != TOPIC_NONE || quiz->every_page)
        buffer_print(out, "set=lab.topic=%s\n",
                     quiz->every_page ? "all" : TOPIC_NAMES[quiz->topic]);
}

static void describe_challenge(const Run *run, const Progress *progress, Buffer *out)
{
    const World *world = run->world;
    add_line(out, "challenge", CHALLENGE_NAMES[run->arena->challenge]);
    buffer_print(out, "cases=%d\n", run->arena->wave_count);
    for (int i = 0; i < cases_judged(world); i++)
        buffer_print(out, "case=%d %s %s\n", i + 1,
                     world->state.cases.list[i].verdict == CASE_PASSED ? "passed" : "failed",
                     case_report(world, i).text);
    if (start_repeats_cases(run))
        add_line(out, "repeated", "1");
    else if (run_solved_challenge(run))
        add_line(out, "solved", "1");
    for (int i = 0; i < progress->count; i++)
        if (progress->list[i].won > 0)
            add_line(out, "won", progress->list[i].arena);
}

/* Writes the facts about a run that are not options of a link. */
static void describe_session(const Session *session, Buffer *out)
{
    const Run *run = session->run;
    /* While a game is watched from its result, its verdicts and its choice of seed still stand. */
    const Run *played = session->parked.run ? session->parked.run : run;
    if (run->arena->lesson[0])
        add_line(out, "lesson", "1");
    if (arena_is_challenge(run->arena))
        describe_challenge(played, &session->profile->progress, out);
    if (played->setup.seeded)
        add_line(out, "seeded", "1");
    if (autosave_has_unfinished_game(&session->autosave))
        add_line(out, "unfinished", "1");
    if (run->world->state.outcome != OUTCOME_PLAYING)
        add_line(out, "outcome", outcome_name(run->world->state.outcome));
    FOR_EACH_KIND (kind, run->arena)
        if (kind->role == ROLE_CHASER && kind->count <= MAX_STEERS)
            add_line(out, "steerable", kind->name);
    if (session->verdict)
        add_line(out, "replay", session->verdict);
    if (session->replay && run->setup.script == session->replay->script)
        add_line(out, "watching", path_exists(session->replay->path) ? session->replay->path : "");
    else if (run->setup.ghost)
        add_line(out, "ghost", "1");
}

static const char *screen_name(const Screen *screen)
{
#define AS_CHOICE(id, screen_type) screen->type == &(screen_type) ? #id:
    return FOR_EACH_SCREEN(AS_CHOICE) "";
}

void describe_game(const Game *game, Buffer *out)
{
    const Screen *top = game_top(game);
    Subject subject = game_subject(game);
    buffer_print(out, "playing=%d\n", top && top->is_play && !top->still);
    if (top)
        add_line(out, "screen", screen_name(top));
    if (subject == SUBJECT_RUN) {
        describe_session(&game->session, out);
        describe_run(game->session.run, out);
    } else if (subject == SUBJECT_LAB) {
        describe_lab(&game->lab, out);
    } else if (top && top->type == &CLASS_SCREEN) {
        const Marking *marking = &game->class_list.marking;
        buffer_print(out, "menu=1\nmarking=%d/%d\n", marking->marked, marking->count);
    } else if (game->stack.depth > 1 || (top && top->is_submenu)) {
        add_line(out, "menu", "1");
    }
}

static void add_mistake(Buffer *out, const char *path, const Problem *problem)
{
    bool has_place =
        str_starts_with(problem->message, path) && problem->message[strlen(path)] == ':';
    buffer_print(out, "%s\n", problem->message + (has_place ? strlen(path) + 1 : 0));
}

void describe_mistakes(const char *path, Buffer *out)
{
    Problem problem;
    Run *run = run_open(path, (RunSetup){0}, &problem);
    if (!run)
        add_mistake(out, path, &problem);
    for (int i = 0; run && arena_warning(run->arena, i, path, (Overrides){0}, &problem); i++)
        add_mistake(out, path, &problem);
    run_close(run);
}

void describe_arena_text(const char *path, Buffer *out)
{
    Problem ignored;
    char *text = textfile_read(path, MAX_ARENA_MEGABYTES, &ignored);
    if (text && !replay_is_in(path))
        buffer_add(out, text, strlen(text));
    free(text);
}

static void add_words(Buffer *out, const char *const *words)
{
    for (; words && *words; words++)
        buffer_print(out, "%s ", *words);
}

/* Returns the fixed words that a key's value may be, or NULL if it has none. */
static const char *const *words_of(const Key *key)
{
    static const char *const SWITCH_WORDS[] = {"yes", "no", NULL};
    if (key->type == KEY_SWITCH)
        return SWITCH_WORDS;
    return key->type == KEY_KINDS ? GROUP_NAMES : key->choices;
}

/* Returns the types of section that a key's value may name. */
static const char *links_of(const Key *key)
{
    if (key->type == KEY_KINDS)
        return "player chaser ally pickup weapon";
    if (key->refers_to == ANY_KIND) /* A shot is never a target, and nothing brings a player. */
        return key->type == KEY_LINK ? "player chaser ally pickup" : "chaser ally pickup weapon";
    /* No key names [arena], so that type, which is zero, means that the key names no section. */
    return key->refers_to == SECTION_ARENA ? "" : SECTION_NAMES[key->refers_to];
}

static void describe_key(const Key *key, Buffer *out)
{
    buffer_print(out, "%s\t", key->name);
    for (int type = 0; type < SECTION_TYPE_COUNT; type++)
        if (key_belongs(key, type))
            buffer_print(out, "%s ", SECTION_NAMES[type]);
    buffer_print(out, "\t%s\t", key->fallback ? key->fallback : "");
    add_words(out, words_of(key));
    buffer_print(out, "\t%s\t%s", links_of(key), key->help);
    if (key->needs != NEED_NOTHING)
        buffer_print(out, " Needs %s.", need_text(key->needs));
    buffer_print(out, "\n");
}

void describe_keys(Buffer *out)
{
    add_words(out, SECTION_NAMES);
    buffer_print(out, "\n");
    for (int i = 0; i < KEY_COUNT; i++)
        describe_key(&KEYS[i], out);
}
