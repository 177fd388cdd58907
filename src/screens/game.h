/* The stack of screens, and what they share. It needs no window: events go in, and frames come out.
 */
#ifndef SCREENS_GAME_H
#define SCREENS_GAME_H

#include "audio/audio.h"
#include "input/controls.h"
#include "input/pads.h"
#include "lab/lab.h"
#include "replay/record.h"
#include "run/run.h"
#include "screens/notices.h"
#include "screens/touch.h"
#include "sim/courses.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/settings.h"
#include "ui/hints.h"
#include "view/look.h"

typedef struct Screen Screen;

/* What a screen shows, and so what a link to it would open. */
typedef enum {
    SUBJECT_NONE,
    SUBJECT_RUN,
    SUBJECT_LAB
} Subject;

/* The first member of each screen's own struct. */
struct Screen {
    void (*event)(Screen *screen, Game *game,
                  const SDL_Event *event);    /* only the top one gets these */
    void (*tick)(Screen *screen, Game *game); /* may be NULL */
    void (*draw)(Screen *screen, Game *game, const Ui *ui);
    void (*free)(Screen *screen);                             /* what it holds; may be NULL */
    bool (*idle)(Screen *screen, Game *game, double seconds); /* see game_idle; may be NULL */
    bool still;      /* while it is on top, time stops, and the loop waits for events */
    float slowing;   /* the share by which ticks come more slowly while it is on top */
    bool is_diagram; /* see game_is_studied */
    Subject subject;
    bool hides_pointer;
    bool confines_pointer; /* to the window, while it is not still */
    bool is_play;          /* keys are commands here, and mean nothing to a menu */
    bool takes_text;
    bool takes_all_keys; /* even a letter that is bound to fullscreen */
    bool closed;         /* set this to leave */
};

enum {
    MAX_SCREENS = 8
};

/* The shortest line of the course that was played last. It is kept from one try to the next. */
typedef struct {
    uint64_t rules, seed; /* that it was found for */
    ShortestLine line;
    bool shown;
    bool chosen; /* by the player, so a miss no longer shows it */
} CourseGuide;

struct Game {
    Screen *screens[MAX_SCREENS];
    int depth;
    unsigned screen_changes; /* counts each that is opened or closed */

    char folder[PATH_SIZE]; /* of the stored files; empty if there is none */
    Settings settings;
    Settings saved_settings; /* as this game last read or wrote them */
    Scores scores;
    Progress progress;
    Medals medals;
    LabRecord lab_record;
    Notices notices;
    char earned[TEXT_SIZE]; /* in this game, as words for the player */

    Controls controls;
    Pads pads;
    Fingers fingers;
    sa_vec2 stick;        /* at its last report */
    Device device;        /* the one used last, which hints are given for */
    RunSetup setup;       /* for the games that the player starts */
    Audio *audio;         /* NULL when silent */
    char hull[NAME_SIZE]; /* the name that its setup may point to */
    Run *run;             /* the game being played; owned here */
    Replay *replay;       /* that it plays, races or began as; owned here; or NULL */
    const char *verdict;  /* on that replay, once the viewer has played it through; or NULL */
    Journal journal;
    bool inspecting;
    int title_row; /* that was chosen last on its first page */
    CourseGuide guide;
    Lab lab;

    bool has_look; /* --look was given, and `look` applies instead of the setting */
    LookName look;
    Detail detail;   /* as the app chooses it */
    bool hurried;    /* headless, or a benchmark: nothing waits for effect */
    bool fullscreen; /* as wanted; the window follows */
    bool quit;
    Problem failure; /* why it quit, unless the status is STATUS_DONE */
};

/* Puts a copy of a screen's struct on top. Returns NULL, and quits, if there is no memory. */
void *game_push(Game *game, const void *screen, size_t size);
Screen *game_top(const Game *game);

/* Takes the top screen off the stack without closing it. The caller puts it back, or frees it. */
Screen *game_set_aside(Game *game);
void game_put_back(Game *game, Screen *screen);
void screen_free(Screen *screen);

void game_close_all(Game *game);

/* As the player asks it. A page has nowhere to quit to, so there it does nothing. */
void game_quit(Game *game);

/* Returns whether the picture may have changed. */
bool game_event(Game *game, SDL_Event event);
void game_tick(Game *game);

/* What goes on by the clock, even in a pause. Returns whether the picture has changed. */
bool game_idle(Game *game, double seconds);
void game_draw(Game *game, const Ui *ui);
bool game_is_over(const Game *game);
bool game_is_still(const Game *game); /* nothing moves until an event comes */

/* Whether the picture is there to be read: it is still, or it is the lab or the inspector. It is
 * then drawn at the full size, however long that takes. */
bool game_is_studied(const Game *game);
void game_free(Game *game);

/* stored.c. Whatever goes wrong becomes a notice, and play goes on. */
void game_load_stored(Game *game);
void game_save_settings(Game *game);
void game_update_scores(Game *game, const Score *score);
void game_update_progress(Game *game, const ArenaProgress *news);
void game_update_medals(Game *game, const TrialMedal *news);
void game_update_lab_record(Game *game, const LabRecord *news);

/* lab_memory.c. Gives game->lab its remembered choices, and the seed of its questions. */
void game_prepare_lab(Game *game);

/* kept_replays.c. The first begins to keep game->run among the recent games, and the second saves
 * it as it stands. */
void game_begin_journal(Game *game);
void game_save_journal(Game *game);

/* A score for game->run's table, with nothing in it yet. */
Score game_score(const Game *game);

/* Enters a new score of game->run's, and keeps its replay for as long as it is in its table. */
void game_rank(Game *game, const Score *score);

/* Plays a tick of game->run, and tells of its bot or its brain. If one is still thinking after a
 * moment, it returns false, and must be called again with the same actions. */
bool game_play_tick(Game *game, Actions actions);

/* preferences.c. What the settings mean. */
void game_apply_volumes(Game *game);
void game_switch_fullscreen(Game *game);
Look game_look(const Game *game);
Ui game_ui(const Game *game, const Ui *plain); /* with the palette and the size of text */
double game_speed(const Game *game);
sa_vec2 game_stick(const Game *game);

/* The name of the first key or button that is bound to a command. */
KeyName game_key(const Game *game, Command command);

#endif
