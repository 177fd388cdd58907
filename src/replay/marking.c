#include "replay/marking.h"

#include <SDL.h>
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/array.h"
#include "base/strings.h"
#include "lab/quiz.h"
#include "replay/copies.h"
#include "replay/hand_in.h"
#include "replay/playback.h"
#include "run/catalog.h"
#include "run/learner_code.h"
#include "sim/outcome.h"
#include "text/csv.h"
#include "text/textfile.h"

static const char *const COLUMN_NAMES[COLUMN_COUNT] = {
    "file",     "name",    "arena", "difficulty", "seed",  "ticks",  "score",  "outcome",
    "assisted", "verdict", "hull",  "round",      "medal", "out_of", "same_as"};

/* ---- Filling in a row ---- */

static void set_text(MarkedFile *file, MarkColumn column, const char *text)
{
    char printable[PATH_SIZE];
    str_copy(printable, sizeof printable, text);
    str_make_printable(printable);
    buffer_print(&file->cells[column], "%s", printable);
}

static void set_number(MarkedFile *file, MarkColumn column, int64_t number)
{
    buffer_print(&file->cells[column], "%" PRId64, number);
}

static void set_same_as(MarkedFile *files, int index)
{
    MarkedFile *file = &files[index];
    buffer_free(&file->cells[COLUMN_SAME_AS]);
    file->same_as = copies_find(files, index);
    if (file->same_as >= 0)
        set_text(file, COLUMN_SAME_AS, marked_cell(&files[file->same_as], COLUMN_FILE));
}

/* Completes the row of the file that is being marked, and moves on to the next file. */
static void conclude(Marking *marking, Verdict verdict, const Problem *fault)
{
    static const char *const VERDICTS[] = {"unreadable", "differs", "ok"};
    MarkedFile *file = &marking->files[marking->marked];
    file->verdict = verdict;
    set_text(file, COLUMN_VERDICT, VERDICTS[verdict]);
    if (verdict != VERDICT_OK)
        buffer_print(&file->fault, "%s", fault->message);
    set_same_as(marking->files, marking->marked);
    file->own_notes = file->notes.size;

    run_close(marking->run);
    replay_free(marking->replay);
    marking->run = NULL;
    marking->replay = NULL;
    if (++marking->marked == marking->count)
        copies_compare_class(marking->files, marking->count);
}

/* ---- Quizzes ---- */

static void note_quiz(MarkedFile *file, const QuizFile *sat)
{
    const Quiz *quiz = &sat->lab.quiz;
    int skipped = quiz_count_of(quiz, TRY_NONE);
    if (skipped > 0)
        buffer_print(&file->notes, "%d of its %d questions %s no answer\n", skipped, quiz->count,
                     skipped == 1 ? "has" : "have");
    for (int number = 0; number < quiz->count; number++) {
        sa_vec2 answer;
        if (quiz->tries[number].outcome != TRY_NONE &&
            !quiz_first_answer(&sat->lab, number, &answer))
            buffer_print(&file->notes,
                         "answer %d cannot be read, so it is wrong: the file was edited, or a "
                         "symbol was lost when it was saved\n",
                         number + 1);
    }
}

static void mark_quiz(Marking *marking, const QuizFile *sat)
{
    MarkedFile *file = &marking->files[marking->marked];
    const Quiz *quiz = &sat->lab.quiz;
    int right = quiz_count_of(quiz, TRY_RIGHT);
    Problem fault;
    file->quiz = malloc(sizeof *file->quiz);
    if (!file->quiz) {
        problem_set(&fault, STATUS_MACHINE, "not enough memory to mark %s", file->path);
        conclude(marking, VERDICT_UNREADABLE, &fault);
        return;
    }
    *file->quiz = sat->lab;
    file->work = WORK_QUIZ;
    file->work_digest = copies_digest_answers(&sat->lab);
    file->has_odd_mistake = copies_has_odd_mistake(&sat->lab);
    str_copy(file->serial, sizeof file->serial, sat->serial);
    set_text(file, COLUMN_NAME, sat->name);
    set_text(file, COLUMN_ARENA, "lab");
    set_text(file, COLUMN_DIFFICULTY, quiz_topics(&sat->lab).text);
    buffer_print(&file->cells[COLUMN_SEED], "%" PRIu64, quiz->seed);
    set_number(file, COLUMN_SCORE, right);
    set_text(file, COLUMN_ASSISTED, "no");
    set_number(file, COLUMN_OUT_OF, quiz->count);
    note_quiz(file, sat);
    problem_set(&fault, STATUS_DIFFERS,
                "its answers do not give the score that it claims: its score is %d, and not %s. It "
                "was edited",
                right, sat->claimed_score);
    problem_place(&fault, file->path, 0);
    conclude(marking,
             str_same(sat->claimed_score, marked_cell(file, COLUMN_SCORE)) ? VERDICT_OK
                                                                           : VERDICT_DIFFERS,
             &fault);
}

/* ---- Replays ---- */

/* Says how far an unfinished trial got. Any other goal than these shows in the score. */
static void note_progress(MarkedFile *file, const World *world)
{
    const Arena *arena = world->arena;
    const Player *player = world_player(world);
    if (arena->goal == GOAL_COURSE)
        buffer_print(&file->notes, "it passed %d of the %d gates\n", player->checkpoints_passed,
                     arena->checkpoint_count);
    else if (arena->goal == GOAL_LOOP)
        buffer_print(&file->notes, "its best loop caught %" PRId64 ", and the goal is %d\n",
                     player->best_loop, arena->target);
    else if (arena->goal == GOAL_SCORE)
        buffer_print(&file->notes, "the goal is a score of %d\n", arena->target);
    else if (arena->goal == GOAL_SURVIVE)
        buffer_print(&file->notes, "it lasted %d of the %d seconds\n",
                     world->state.tick / TICKS_PER_SECOND, arena->time_limit / TICKS_PER_SECOND);
}

static void note_game(MarkedFile *file, const Replay *replay, const Run *run)
{
    const Arena *arena = run->arena;
    if (arena_is_trial(arena) && run->world->state.outcome != OUTCOME_WON)
        note_progress(file, run->world);
    if (replay_is_from_newer_version(replay))
        buffer_print(&file->notes, "it is from a newer version of the game, %s\n", replay->version);
    if (arena->players > 1 && !arena_is_challenge(arena))
        buffer_print(&file->notes, "%d ships\n", arena->players);
    if (file->help)
        buffer_print(&file->notes, "assisted: %s\n", file->help);
    for (Aid aid = 0; aid < AID_COUNT; aid++)
        if (replay->aids >> aid & 1)
            buffer_print(&file->notes, "%s\n", AID_CLAUSES[aid]);
    if (arena->has_seed && run->seed != (uint64_t)arena->seed)
        buffer_print(&file->notes, "its seed is %" PRIu64 ", and the arena's own is %" PRIu64 "\n",
                     run->seed, (uint64_t)arena->seed);
}

static void set_game_cells(MarkedFile *file, const Replay *replay, const Run *run)
{
    const Arena *arena = run->arena;
    const WorldState *state = &run->world->state;
    char name[TEXT_SIZE];
    playback_name_arena(replay, run, name);
    set_text(file, COLUMN_ARENA, name);
    set_text(file, COLUMN_DIFFICULTY, arena->difficulty);
    buffer_print(&file->cells[COLUMN_SEED], "%" PRIu64, run->seed);
    set_number(file, COLUMN_TICKS, state->tick);
    set_number(file, COLUMN_SCORE, world_score(run->world));
    set_text(file, COLUMN_OUTCOME, outcome_name(state->outcome));
    set_text(file, COLUMN_ASSISTED, file->help ? "yes" : "no");
    if (arena->hull_count > 0)
        set_text(file, COLUMN_HULL, arena->hulls[arena->hull].name);
    if (arena->rounds > 1)
        set_number(file, COLUMN_ROUND, arena->round);
    if (arena_is_trial(arena))
        set_text(file, COLUMN_MEDAL, MEDAL_NAMES[medal_earned(run->world)]);
}

/* Whether code is that of one of a challenge's published files, such as "solution.js". */
static bool is_published(const MarkedFile *file, const char *name)
{
    static const char PREFIX[] = "challenge-";
    const char *arena = marked_cell(file, COLUMN_ARENA);
    char path[PATH_SIZE];
    Problem ignored;
    /* Only a built-in arena's name is known to be safe in a path. */
    if (!str_starts_with(arena, PREFIX) || !catalog_find_built_in(arena, path) ||
        !examples_folder(path) || !str_cut_ending(path, "arenas"))
        return false;
    arena += strlen(PREFIX);
    str_append(path, sizeof path, "challenges/%.*s/%s", (int)strcspn(arena, "@"), arena, name);
    char *code = textfile_read(path, MAX_CODE_MEGABYTES, &ignored);
    bool is_same = code && copies_digest_code(code) == file->code_digest;
    free(code);
    return is_same;
}

static void mark_challenge(MarkedFile *file, const Replay *replay, const Arena *arena)
{
    file->work = WORK_CHALLENGE;
    file->code_digest = copies_digest_code(buffer_text(&replay->code));
    buffer_add(&file->code, buffer_text(&replay->code), replay->code.size);
    set_number(file, COLUMN_OUT_OF, arena->wave_count);
    if (!file->code_digest)
        buffer_print(&file->notes, "it holds no code, so it cannot be compared with the others\n");
    else if (is_published(file, "solution.js"))
        buffer_print(&file->notes, "its code is the same as the published solution\n");
    else if (is_published(file, "starter.js"))
        buffer_print(&file->notes, "its code is the starter, with no change\n");
}

/* Marks the replay that has been played to its end. */
static void mark_game(Marking *marking)
{
    MarkedFile *file = &marking->files[marking->marked];
    const Replay *replay = marking->replay;
    const Run *run = marking->run;
    Problem fault;
    file->work = WORK_GAME;
    file->help = run_assistance(run);
    file->work_digest = copies_digest_actions(replay, run);
    set_game_cells(file, replay, run);
    note_game(file, replay, run);
    if (arena_is_challenge(run->arena))
        mark_challenge(file, replay, run->arena);
    conclude(marking, playback_agrees(replay, run, &fault) ? VERDICT_OK : VERDICT_DIFFERS, &fault);
}

/* Opens the next file. A replay is only started, and anything else is marked at once. */
static void open_next(Marking *marking)
{
    MarkedFile *file = &marking->files[marking->marked];
    HandIn hand_in;
    Problem fault;
    if (!hand_in_load(&hand_in, file->path, &fault)) {
        conclude(marking, VERDICT_UNREADABLE, &fault);
        return;
    }
    if (hand_in.has_others)
        buffer_print(&file->notes, "it holds more than one hand-in, and only one was marked; save "
                                   "each as its own file\n");
    if (!hand_in.replay) {
        mark_quiz(marking, &hand_in.quiz);
    } else {
        RunSetup setup = {.kernels = marking->setup.kernels,
                          .workers = marking->setup.workers,
                          .suspects_pilot = true};
        set_text(file, COLUMN_NAME, hand_in.replay->name);
        marking->replay = hand_in.replay;
        marking->run = playback_open(hand_in.replay, setup, true, &fault);
        if (!marking->run || !run_start(marking->run, &fault))
            conclude(marking, VERDICT_UNREADABLE, &fault);
    }
}

/* ---- The list ---- */

bool marking_add(Marking *marking, const char *path, const char *label)
{
    MarkedFile *files =
        array_with_room(marking->files, marking->count, &marking->room, sizeof *files);
    if (!files)
        return false;
    marking->files = files;
    Buffer copy = {0};
    buffer_print(&copy, "%s", path);
    if (!copy.bytes)
        return false;
    MarkedFile *file = &files[marking->count++];
    *file = (MarkedFile){copy.bytes, .same_as = -1};
    set_text(file, COLUMN_FILE, label);
    return true;
}

static double seconds_since(uint64_t start)
{
    return (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
}

bool marking_step(Marking *marking, double seconds)
{
    uint64_t start = SDL_GetPerformanceCounter();
    if (marking->marked < marking->count && !marking->run)
        open_next(marking);
    while (marking->run) {
        if (playback_is_at_end(marking->replay, marking->run))
            mark_game(marking);
        else
            run_tick(marking->run, (Actions){0});
        if (seconds_since(start) >= seconds)
            break;
    }
    return marking->marked < marking->count;
}

float marking_progress(const Marking *marking)
{
    float done = (float)marking->marked;
    if (marking->run)
        done +=
            (float)marking->run->world->state.tick / (float)(marking->replay->command.ticks + 1);
    return marking->count > 0 ? done / (float)marking->count : 1;
}

static void free_file(MarkedFile *file)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        buffer_free(&file->cells[column]);
    buffer_free(&file->fault);
    buffer_free(&file->notes);
    buffer_free(&file->code);
    free(file->quiz);
    free(file->path);
}

void marking_remove(Marking *marking, int index)
{
    MarkedFile *files = marking->files;
    assert(marking->marked == marking->count && index < marking->count);
    free_file(&files[index]);
    marking->marked = --marking->count;
    memmove(&files[index], &files[index + 1], (size_t)(marking->count - index) * sizeof *files);
    for (int i = index; i < marking->count; i++)
        set_same_as(files, i);
    copies_compare_class(files, marking->count);
}

void marking_free(Marking *marking)
{
    for (int i = 0; i < marking->count; i++)
        free_file(&marking->files[i]);
    free(marking->files);
    run_close(marking->run);
    replay_free(marking->replay);
    *marking = (Marking){0};
}

/* ---- Reading the rows ---- */

const char *marked_reason(const MarkedFile *file)
{
    const char *fault = buffer_text(&file->fault);
    if (!str_starts_with(fault, file->path))
        return fault;
    const char *rest = fault + strlen(file->path);
    return rest + strspn(rest, ":0123456789") + (strchr(rest, ' ') != NULL);
}

void marking_write_header(Buffer *out)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        buffer_print(out, "%s%c", COLUMN_NAMES[column], column + 1 < COLUMN_COUNT ? ',' : '\n');
}

void marking_write_row(Buffer *out, const MarkedFile *file)
{
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (column == COLUMN_SCORE) /* It may be negative, and must stay a number. */
            buffer_print(out, "%s", marked_cell(file, column));
        else
            csv_add_text(out, marked_cell(file, column));
        buffer_print(out, "%c", column + 1 < COLUMN_COUNT ? ',' : '\n');
    }
}
