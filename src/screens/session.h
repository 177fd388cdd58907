/* The current run, which is the one game that is being played or watched, and what belongs to it:
 * its replay, its recording and its score. start.h has the ways to begin a run.
 *
 * A run stays here after the player has left it, until the next one replaces it. */
#ifndef SCREENS_SESSION_H
#define SCREENS_SESSION_H

#include "run/run.h"
#include "screens/autosave.h"
#include "sim/courses.h"
#include "view/hud/recap.h"

#define MAIN_ARENA "sortie"
#define CROWD_ARENA "tide"

/* The shortest line round the course that was played last. It is slow to find, so it is kept from
 * one try to the next. */
typedef struct {
    uint64_t rules, seed; /* The Arena.rules hash and the seed that the line was found for. */
    ShortestLine line;
    bool shown;
    /* The player has switched the line on or off, so the game no longer switches it on by
     * itself. */
    bool chosen;
} CourseGuide;

/* A game of several ships, as it is chosen on the screen Together. */
typedef struct {
    char path[PATH_SIZE];
    char difficulty[NAME_SIZE]; /* It is empty if the arena has no difficulties. */
    int players;
    Crew crew;
} GameTogether;

/* A game that has ended, which is kept while the player watches its replay. */
typedef struct {
    Run *run; /* NULL if no game is kept. */
    Replay *replay;
    bool is_from_save;
    SavedGame game;
} ParkedRun;

typedef struct {
    Profile *profile;
    Notices *notices;
    Problem *failure; /* Setting this problem ends the program. */
    /* Why a file for --record could not be written. The program goes on, and fails at its end. */
    Problem lost_recording;

    /* The options that apply to every game. Each new run's setup starts as a copy of this, and no
     * run changes it. */
    RunSetup base_setup;
    bool is_batch;   /* --headless or --bench: nobody is watching, so nothing waits or is ranked. */
    bool inspecting; /* The inspector is open. It stays open through a restart. */
    CourseGuide guide;
    /* The text that start_with_program put in a run's setup. Restarts of that run share it. */
    Buffer program;

    /* These belong to the current run, and are replaced with it. */
    Run *run;            /* NULL until the first game. */
    Replay *replay;      /* The replay that the run plays, races or was taken over from; or NULL. */
    const char *verdict; /* "ok" or "differs" once the viewer has checked the replay; else NULL. */
    Autosave autosave;   /* Saves the run while it is played. */
    bool is_recorded;    /* The file for --record needs no more writing for this run. */
    History finished;    /* With --record, the actions of a finished game that has been written. */
    int finished_tick;   /* The tick at which that game ended, or 0 if there is no such game. */
    bool is_from_save;   /* `replay` is the saved game that the run continues. */
    /* A saved game is being replayed up to where it was left, or has just got there, and play has
     * not begun. */
    bool is_continuing;
    bool skips_training; /* The player has asked for the next tick to leave the training. */
    /* Why a continued game is unranked. Run.practice points here. */
    char saved_practice[TEXT_SIZE];
    OwnArena own_arena;   /* Identifies the arena in the stored progress, if it is not built in. */
    LoopGallery *gallery; /* The run's best loops, for the result screen. */
    char unlocked[TEXT_SIZE]; /* The hulls and rounds that the run has unlocked, in words. */

    ParkedRun parked;
} Session;

void session_free(Session *session);

/* Saves and frees the current run, and takes ownership of a new one that has been started. `replay`
 * is the replay that the new run's setup points into, or NULL. It may be the session's own. */
void session_replace_run(Session *session, Run *run, Replay *replay);

/* Like session_replace_run, but the current run is kept and not freed. session_unpark_run brings it
 * back. */
void session_park_run(Session *session, Run *run, Replay *replay);
void session_unpark_run(Session *session);

/* Gives the run an empty gallery. Returns false if there is no memory. */
bool session_begin_gallery(Session *session);

/* Adds any loop of the latest tick to the gallery. Loops from the training are left out. */
void session_watch_loops(Session *session);

/* Starts saving the run, as play begins. Returns false if there is no memory. */
bool session_begin_play(Session *session);

/* Plays one tick, and shows any messages about a bot or a brain. If one of those has not answered
 * within a frame, this returns false, and must be called again with the same actions. */
bool session_tick(Session *session, TickActions actions);

/* Makes the run practice because of an aid, which its replay will record. If it was a ranked game
 * in progress, the score that it has earned so far is entered. */
void session_note_aid(Session *session, Aid aid);

/* Writes the file that --record asked for, because the game has ended. The run is recorded again
 * only if this fails, or if the player rewinds and goes on differently. */
void session_record_ending(Session *session);

/* Saves the run in its current state. */
void session_save(Session *session);

/* Deletes the run's save, once the game has ended and its result needs nothing more. */
void session_forget_save(Session *session);

/* Saves the run for the last time, as the player leaves it. Any window may then continue it. */
void session_leave(Session *session);

/* Leaves the run, and writes the file that --record asked for. Call it when the run is over. */
void session_end_recording(Session *session);

/* Prints all the arena's warnings to standard error, and shows the first few as notices. */
void session_show_warnings(Session *session);

/* Returns an empty score that names the run's score table. */
Score session_blank_score(const Session *session);

/* Like session_blank_score, for any run. `time` is when the score was made. */
Score session_score_for(const Run *run, uint64_t time);

/* Enters a score in its table. The run's replay is kept for as long as the score stays there. */
void session_enter_score(Session *session, const Score *score);

/* Like session_enter_score, but the caller supplies the text of the replay to keep. */
void session_store_score(Session *session, const Score *score, const Buffer *replay);

#endif
