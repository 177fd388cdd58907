/* The current run, which is the one game that is being played or watched, and what belongs to it:
 * its replay, its recording and its score. start.h has the ways to begin a run.
 *
 * A run stays here after the player has left it, until the next one replaces it. */
#ifndef SCREENS_SESSION_H
#define SCREENS_SESSION_H

#include "replay/record.h"
#include "run/run.h"
#include "screens/profile.h"
#include "sim/courses.h"
#include "view/hud/recap.h"

#define MAIN_ARENA "sortie"

/* The shortest line round the course that was played last. It is slow to find, so it is kept from
 * one try to the next. */
typedef struct {
    uint64_t rules, seed; /* The digest of the arena's rules, and the seed, that the line is for. */
    ShortestLine line;
    bool shown;
    bool chosen; /* The player has switched the line on or off, so a missed gold does not. */
} CourseGuide;

typedef struct {
    Profile *profile;
    Notices *notices;
    Problem *failure; /* Setting this problem ends the program. */

    /* The options that apply to every game. Each new run's setup starts as a copy of this, and no
     * run changes it. */
    RunSetup base_setup;
    bool is_batch;   /* --headless or --bench: nobody is watching, so nothing waits or is ranked. */
    bool inspecting; /* The inspector is open. It stays open through a restart. */
    CourseGuide guide;

    /* These belong to the current run, and are replaced with it. */
    Run *run;            /* NULL until the first game. */
    Replay *replay;      /* The replay that the run plays, races or was taken over from; or NULL. */
    const char *verdict; /* "ok" or "differs" once the viewer has checked the replay; else NULL. */
    Journal journal;     /* Saves the run among the recent games while it is played. */
    OwnArena own_arena;  /* Whose progress the run has, if its arena is the player's own. */
    LoopGallery *gallery;     /* The run's best loops, for the result screen. */
    char unlocked[TEXT_SIZE]; /* The hulls and rounds that the run has unlocked, in words. */
} Session;

void session_free(Session *session);

/* Saves and frees the current run, and takes ownership of a new one that has been started. `replay`
 * is the replay that the new run's setup points into, or NULL. It may be the session's own. */
void session_replace_run(Session *session, Run *run, Replay *replay);

/* Starts the journal and an empty gallery, as play begins. Returns false if there is no memory. */
bool session_begin_play(Session *session);

/* Plays one tick, and shows any messages about a bot or a brain. If one of those has not answered
 * within a frame, this returns false, and must be called again with the same actions. */
bool session_tick(Session *session, Actions actions);

/* Saves the run, as it stands, among the recent games. */
void session_save_journal(Session *session);

/* Ends the journal, and writes the file that --record asked for. Call it when the run is over. */
void session_end_recording(Session *session);

/* Prints all the arena's warnings to standard error, and shows the first few as notices. */
void session_show_warnings(Session *session);

/* Returns an empty score that names the run's score table. */
Score session_blank_score(const Session *session);

/* Enters a score in its table. The run's replay is kept for as long as the score stays there. */
void session_enter_score(Session *session, const Score *score);

#endif
