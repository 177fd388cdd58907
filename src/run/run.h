/* A Run is one game being played: an arena, its World, and whoever flies its ships. It needs no
 * window.
 *
 * Fill in a RunSetup, and call run_open and run_start. Then, for each tick, wait until run_is_ready
 * and call run_tick. A Run can also keep its history, so that it can be rewound or written as a
 * replay.
 *
 * run.c starts a game and plays its ticks, rewind.c takes it back, and summary.c reports on it. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include <stdbool.h>
#include <stdint.h>

#include "arena/reader.h"
#include "audio/sound_files.h"
#include "input/script.h"
#include "pilot/pilot.h"
#include "render/sheet.h"
#include "run/assistance.h"
#include "run/bot.h"
#include "run/brain.h"
#include "run/crew.h"
#include "run/history.h"
#include "run/output.h"
#include "sim/preview.h"

/* What arena_file_was_saved remembers about the file from one call to the next. */
typedef struct {
    uint64_t read;  /* the file_stamp of the version that was last loaded */
    uint64_t seen;  /* the file_stamp at the last check */
    double seconds; /* the time since the last check */
} FileWatch;

/* How a game is to be played. All zeros means by hand, with a random seed. Everything that it
 * points to must outlive the Run. */
typedef struct {
    Overrides overrides;
    /* The text of an arena that came inside a replay, or NULL. It may be a stranger's, so it can
     * use only the game's own sprites, and opens no other file. */
    const char *arena_text;
    bool seeded; /* use `seed`, and not the arena's own seed or a random one */
    uint64_t seed;
    bool daily;  /* this is the daily run, whose seed is shared and so can be ranked */
    bool trains; /* the training waves are played even by someone who has learned the moves */
    const Script *script;       /* an input script that flies all the ships, or NULL */
    const struct Replay *ghost; /* a replay to race against, or NULL */
    const char *player_name;    /* the name to write in replays, or NULL */
    Crew crew;              /* who flies each ship; `overrides.players` says how many there are */
    bool autopilot;         /* the pilot also flies the ships that `crew` gives to people */
    const char *brain;      /* NAME=COMMAND of a program that steers chasers, or NULL */
    const Kernels *kernels; /* the vector code to use, or NULL for the fastest */
    Workers *workers;       /* threads to share each tick between, or NULL */
    bool limited;           /* the game stops after `ticks` */
    int ticks;              /* the tick limit, if `limited` */
    Outputs *outputs;       /* where to write a trace and a replay, or NULL */
    bool rewindable;        /* keep a history, so that the game can be rewound */
    bool suspects_pilot;    /* look for the pilot's moves in the script, which is slow */
    int matches_won[MAX_PLAYERS]; /* by each ship, in the matches of which this is a rematch */
} RunSetup;

/* How a finished game ended. It is kept while the player rewinds to look at that game, so that the
 * same ending can be reached again. */
typedef struct {
    History actions;       /* the whole game's actions; empty if no ending is kept */
    int tick;              /* the tick at which the game ended */
    int unchanged_through; /* the earliest tick that the game has been rewound to */
    const char *practice;  /* Run.practice as it was at the end */
    const char *help;      /* Run.assistance.found as it was at the end */
    unsigned aids;         /* Run.aids as it was at the end */
} KeptEnding;

typedef struct {
    RunSetup setup;
    char path[PATH_SIZE]; /* the arena's file; with `arena_text`, only a name for it */
    char *own_text;       /* the arena's text, or NULL if the arena is built in */
    Arena *arena;
    Sheet sheets[MAX_KINDS];
    SoundFiles *sounds; /* NULL if the arena names no sound files, or came inside a replay. */
    World *world;
    World *scratch; /* a second World for trying out a tick; NULL until one is needed */
    uint64_t seed;
    Pilot pilots[MAX_PLAYERS]; /* one for each ship, of which only some may be in use */
    Bot bots[MAX_PLAYERS];
    Brain brain;
    History history;
    FileWatch watch;      /* watches the arena's file, so that saving it can reload the game */
    const char *practice; /* why this game will not be ranked, or NULL */
    Crew flown_by;        /* for each ship, the pilot or a bot if one flew it in any of this game */
    unsigned aids;        /* a bit for each Aid that this game has had */
    Buffer code;          /* in a challenge, the learner's code as it was when the game began */
    Assistance assistance;
    KeptEnding ending;
    int rewinds;    /* how many times the game has been rewound */
    int cases_told; /* how many cases of a challenge run_tell_of_cases has written */
    bool warned_of_hits, warned_of_targets, warned_of_rules, warned_of_steer_limit;
} Run;

/* Loads an arena, given a built-in name or a path. The game is not started yet. Returns NULL with a
 * problem. */
Run *run_open(const char *arena, RunSetup setup, Problem *problem);
void run_close(Run *run);

/* Starts the game, or starts it again. Each start picks a new random seed, unless the setup or the
 * arena gives one. */
bool run_start(Run *run, Problem *problem);

/* The same as run_start, but always with this seed. */
bool run_start_with_seed(Run *run, uint64_t seed, Problem *problem);

/* Returns whether the next tick can be played, after waiting up to `seconds` for a bot or a brain
 * to answer. It sets `problem` only if one of those has failed. Pass the same actions to
 * every call, and then to run_tick_all. */
bool run_is_ready(Run *run, TickActions people, double seconds, Problem *problem);

/* Whether a bot or a brain has been asked about the next tick, and has not yet answered. */
bool run_is_waiting(const Run *run);

/* Gives the next message for the user about a bot or a brain. Returns false if there is none. */
bool run_next_notice(Run *run, Problem *notice);

/* Plays one tick with people's actions. A ship that a script, a bot or the pilot flies takes its
 * actions from that instead, but people can still switch the AI and tune the chasers through it. */
void run_tick_all(Run *run, TickActions people);

/* Returns the actions of a tick in which one person is at the controls. They go to the ship of
 * world_player, which is the first ship that a person flies, if there is one. */
TickActions run_one_person(const Run *run, Actions person);

static inline void run_tick(Run *run, Actions person)
{
    run_tick_all(run, run_one_person(run, person));
}

/* Ends the run's script, if it has one, and lets a crew fly on from here. It starts no bots, so the
 * crew may have only those that the run was started with. */
void run_hand_over(Run *run, Crew crew);

/* Predicts what the body with this id will do in the next tick, without playing that tick. The
 * result is empty if the game has ended, or if there is not enough memory. */
BodyPreview run_foresee(Run *run, uint32_t id, TickActions people);

/* Returns who flies a ship, given by its index, unless a script does. */
Flier run_flier(const Run *run, int ship);

/* Whether a person flies any of the ships. */
bool run_is_played_by_hand(const Run *run);

/* Describes the help that the player had, or returns NULL if there was none. Call it at the end of
 * the game. Any such help has also made the game unranked. */
const char *run_assistance(const Run *run);

/* Whether the arena is a challenge, and nothing has been given to play it. */
bool run_lacks_program(const Run *run);

/* Whether the learner's own program has just won a challenge, with no help. */
bool run_solved_challenge(const Run *run);

/* Whether --record is to write this game. */
bool run_is_recorded(const Run *run);

/* Whether the arena has a table of scores, and the run is not practice. */
bool run_is_ranked(const Run *run);

/* Returns how many matches of versus a ship has won, counting this one and any before a rematch. */
int run_matches_won(const Run *run, int ship);

/* Whether the player won, chose to fly on, and has since been stopped. The game is still a win. */
bool run_fell_after_winning(const Run *run);

/* Whether the program should stop: a game with a tick limit has ended or reached that limit, or the
 * trace can no longer be written. */
bool run_is_finished(const Run *run);

/* ---- Rewinding ---- */

/* Whether the history holds any tick before the present one. */
bool run_can_rewind(const Run *run);

/* Takes the game back to a tick, or as far toward it as the history reaches. The actions after that
 * tick are forgotten. */
void run_rewind(Run *run, int tick);

/* Takes the game back to the tick on which its current act began, however long ago that was. The
 * actions after that tick are forgotten. Returns false, with the game unchanged, if there is not
 * enough memory. */
bool run_rewind_to_act(Run *run);

/* Sets the World to a snapshot that was taken from another run of the same script. The history is
 * rebuilt from the script. It is only for a run that a script plays. */
void run_jump(Run *run, const void *snapshot);

/* Remembers how the game ended, so that the player can rewind and experiment without losing the
 * result. */
void run_keep_ending(Run *run);

/* Plays the game forward to its kept ending. Fails if no ending is kept, or if the history no
 * longer reaches back to the tick at which the rewound game began to differ from the original. */
bool run_return_to_ending(Run *run);
void run_forget_ending(Run *run);

/* ---- Reports ---- */

/* Adds the summary, which docs/command-line.md describes, to `out`. It is key=value pairs with no
 * line end. */
void run_summarize(const Run *run, Buffer *out);

/* Like run_summarize, but without `hash`, which takes longer than a frame to work out in a large
 * crowd. */
void run_summarize_quickly(const Run *run, Buffer *out);

/* Writes a line for each case of a challenge that has been judged since the last call. Call it
 * when the game stops, because later cases help to name the mistake in an earlier one. */
void run_tell_of_cases(Run *run, FILE *out);

/* Returns "playing", "won" or "lost". */
const char *outcome_name(Outcome outcome);

#endif
