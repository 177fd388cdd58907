/* What every screen has in common. A screen is one page of the game, such as the title, the pause
 * menu or play itself. Open screens lie on a stack, and only the top one gets input.
 *
 * Screens never call each other, and they never touch the stack. To go somewhere, a screen returns
 * a Request, which navigation.c carries out after the screen's function has returned.
 *
 * To add a screen:
 *
 *     1. Write a file that defines a ScreenType. menus/recent_games.c is a short example.
 *     2. Add a line for it to FOR_EACH_SCREEN, below.
 *
 * Any screen can then open it by returning request_open(SCREEN_YOURS). To put it on the title's
 * menu, add a row to the table in menus/title.c. */
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "audio/audio.h"
#include "lab/lab.h"
#include "screens/devices.h"
#include "screens/session.h"

/* Each line gives a screen's id, and the ScreenType that the screen's file defines. */
#define FOR_EACH_SCREEN(LINE)                                                                      \
    LINE(SCREEN_TITLE, TITLE_SCREEN)                                                               \
    LINE(SCREEN_TITLE_AT_LAB, TITLE_AT_LAB_SCREEN)                                                 \
    LINE(SCREEN_HANGAR, HANGAR_SCREEN)                                                             \
    LINE(SCREEN_TIDE, TIDE_SCREEN)                                                                 \
    LINE(SCREEN_TOGETHER, TOGETHER_SCREEN)                                                         \
    LINE(SCREEN_LESSONS, LESSONS_SCREEN)                                                           \
    LINE(SCREEN_OWN_ARENAS, OWN_ARENAS_SCREEN)                                                     \
    LINE(SCREEN_TRIALS, TRIALS_SCREEN)                                                             \
    LINE(SCREEN_CHALLENGES, CHALLENGES_SCREEN)                                                     \
    LINE(SCREEN_SCORES, SCORES_SCREEN)                                                             \
    LINE(SCREEN_RECENT_GAMES, RECENT_GAMES_SCREEN)                                                 \
    LINE(SCREEN_UNFINISHED_GAMES, UNFINISHED_GAMES_SCREEN)                                         \
    LINE(SCREEN_SETTINGS, SETTINGS_SCREEN)                                                         \
    LINE(SCREEN_REBINDING, REBINDING_SCREEN)                                                       \
    LINE(SCREEN_PLAY, PLAY_SCREEN)                                                                 \
    LINE(SCREEN_PAUSE, PAUSE_SCREEN)                                                               \
    LINE(SCREEN_RESTART, RESTART_SCREEN)                                                           \
    LINE(SCREEN_CATCH_UP, CATCH_UP_SCREEN)                                                         \
    LINE(SCREEN_VIEWER, VIEWER_SCREEN)                                                             \
    LINE(SCREEN_VIEWER_MENU, VIEWER_MENU_SCREEN)                                                   \
    LINE(SCREEN_RESULT, RESULT_SCREEN)                                                             \
    LINE(SCREEN_ENDING, ENDING_SCREEN)                                                             \
    LINE(SCREEN_TRIAL_RESULT, TRIAL_RESULT_SCREEN)                                                 \
    LINE(SCREEN_HAND_IN, HAND_IN_SCREEN)                                                           \
    LINE(SCREEN_HAND_IN_QUIZ, HAND_IN_QUIZ_SCREEN)                                                 \
    LINE(SCREEN_HAND_IN_REPLAY, HAND_IN_REPLAY_SCREEN)                                             \
    LINE(SCREEN_PAST_QUIZZES, PAST_QUIZZES_SCREEN)                                                 \
    LINE(SCREEN_CHALLENGE_RESULT, CHALLENGE_RESULT_SCREEN)                                         \
    LINE(SCREEN_CLASS, CLASS_SCREEN)                                                               \
    LINE(SCREEN_LAB, LAB_SCREEN)                                                                   \
    LINE(SCREEN_TIMED_LAB, TIMED_LAB_SCREEN)                                                       \
    LINE(SCREEN_QUESTIONS, QUESTIONS_SCREEN)                                                       \
    LINE(SCREEN_CONTINUED_QUIZ, CONTINUED_QUIZ_SCREEN)                                             \
    LINE(SCREEN_LESSON_QUESTIONS, LESSON_QUESTIONS_SCREEN)

#define AS_ID(id, type) id,
typedef enum {
    SCREEN_NONE,
    FOR_EACH_SCREEN(AS_ID)
} ScreenId;
#undef AS_ID

typedef enum {
    REQUEST_NONE,            /* Stay on this screen. */
    REQUEST_OPEN,            /* Open `screen`. */
    REQUEST_OPEN_OVER_TITLE, /* Go to the title, and open `screen` on top of it. */
    REQUEST_CLOSE,           /* Close the top screen. */
    REQUEST_QUIT,   /* The player wants to quit. A browser's page cannot, so it ignores this. */
    REQUEST_FINISH, /* End the program, because its --ticks have been used up. */

    /* These start a game. If its arena does not load, a notice says why and the screens stay. */
    REQUEST_PLAY_ARENA,       /* Play `path`, which is a built-in name or an arena file. */
    REQUEST_PLAY_SORTIE,      /* Play Sortie, with the hull and round chosen in the hangar. */
    REQUEST_PLAY_DAILY,       /* Play today's daily run. */
    REQUEST_PLAY_TRAINING,    /* Like REQUEST_PLAY_SORTIE, but the training is not skipped. */
    REQUEST_PLAY_TIDE,        /* Play Tide, at the difficulty whose name is in `path`. */
    REQUEST_PLAY_TOGETHER,    /* Play the game of several ships that `together` describes. */
    REQUEST_PLAY_NEXT_LESSON, /* Play the lesson that follows the current one. */
    REQUEST_PLAY_AGAIN,       /* Give the current game up, and start one with the same setup. */
    REQUEST_RETRY_ACT,        /* After a loss, play on from the start of the act, as practice. */
    REQUEST_CONTINUE,         /* Go on with the saved game whose id is `game`. */
    REQUEST_RELOAD,           /* Restart with the same seed, because the arena was edited. */

    REQUEST_WATCH_FILE,   /* Watch the replay at `path`. Leaving it returns to `screen`. */
    REQUEST_WATCH_RUN,    /* Watch the game that has just ended. Leaving returns to its result. */
    REQUEST_RACE,         /* Race the ghost of the replay that is being watched. */
    REQUEST_TAKE_OVER,    /* Play on from the current tick of that replay. */
    REQUEST_LEAVE_REPLAY, /* Stop watching. */

    REQUEST_INSPECT, /* From the pause menu or a result: go to play, with the inspector open. */
    REQUEST_BACK_TO_RESULT /* Leave the inspector, and show the same result again. */
} RequestType;

/* Where a screen wants to go next. */
typedef struct {
    RequestType type;
    ScreenId screen;
    /* The path is read after the screen returns, so it cannot be a local array. */
    const char *path;
    uint64_t game;
    const GameTogether *together; /* It too is read after the screen returns. */
} Request;

static inline Request request_for(RequestType type)
{
    return (Request){.type = type};
}

static inline Request request_none(void)
{
    return request_for(REQUEST_NONE);
}

static inline Request request_close(void)
{
    return request_for(REQUEST_CLOSE);
}

static inline Request request_open(ScreenId screen)
{
    return (Request){REQUEST_OPEN, screen};
}

static inline Request request_play(const char *arena)
{
    return (Request){REQUEST_PLAY_ARENA, .path = arena};
}

/* The parts of the program that outlive any one screen. A screen's callbacks get all of them, and
 * pass on to each helper function only the parts that it uses. */
typedef struct {
    Profile *profile;             /* What is stored on disk: settings, scores and progress. */
    Devices *devices;             /* The keyboard, mouse, pads and touch screen. */
    Session *session;             /* The game that is being played or watched. */
    Lab *lab;                     /* The angle lab, which stays as the player left it. */
    Notices *notices;             /* The messages along the top of the window. */
    struct ClassList *class_list; /* The hand-ins that a teacher is marking; see class_list.h. */
    Audio *audio;  /* NULL when there is no sound. The audio functions accept NULL. */
    int title_row; /* The row last chosen in the title screen's main menu, to return to. */
} Context;

/* What a screen shows, which decides what a shared link to it would open. */
typedef enum {
    SUBJECT_NONE,
    SUBJECT_RUN,
    SUBJECT_LAB
} Subject;

typedef struct ScreenType ScreenType;

/* An open screen. This is the first member of each screen's own struct, so a Screen pointer can be
 * cast to that struct. A screen may change its flags at any time. */
typedef struct {
    const ScreenType *type;
    bool is_covered; /* Another screen is on top of this one. The stack sets this flag. */

    bool still;      /* Time stops for this screen and those under it, until an event comes. */
    float slowing;   /* While this screen is on top, ticks are slower by this share, from 0 to 1. */
    bool is_diagram; /* The picture is there to be read, so it is always drawn at full size. */
    Subject subject;
    bool hides_pointer;
    bool confines_pointer; /* The mouse is kept inside the window, unless the screen is still. */
    bool is_play;          /* Keys fly the ship here, and do not move through a menu. */
    bool has_menu_button;  /* A touch screen shows a button for Esc in its top left corner. */
    bool is_submenu;       /* It shows a further page of its menu, from which Esc goes back. */
    bool takes_text;       /* SDL_TEXTINPUT events are switched on. */
    bool takes_all_keys;   /* Even a letter that is bound to fullscreen comes to this screen. */
    /* The part of a touch screen that has the controls for flying. It is empty if there are none.
     */
    Box thumbs;
    bool hides_thumbs; /* Those controls work but are not drawn, because they would cover words. */
    Box notices;       /* Where notices go. If it is empty, they go along the top of the window. */
    Scroll scroll;
} Screen;

/* How one kind of screen behaves. Only `size`, `event` and `draw` are required. */
struct ScreenType {
    size_t size;       /* The size of the screen's own struct, which starts as all zeros. */
    bool replaces_all; /* Opening this screen closes all the others. */

    /* Fills in the struct. It returns request_close() if the screen cannot be shown. */
    Request (*open)(Screen *screen, Context *context);

    /* Handles input. Only the top screen gets events. */
    Request (*event)(Screen *screen, Context *context, const SDL_Event *event);

    /* Whether a function key, or a key with Ctrl or Alt, is one of the screen's own shortcuts. In a
     * page, the browser keeps the others. */
    bool (*has_shortcut)(const Screen *screen, const SDL_Event *press);

    /* Is called 60 times a second, unless this screen or one above it is still. */
    Request (*tick)(Screen *screen, Context *context);

    /* Is called once a frame, even in a pause, with the real time that has passed. It sets
     * `*changed` if the picture must be drawn again. */
    Request (*idle)(Screen *screen, Context *context, double seconds, bool *changed);

    /* Every open screen is drawn, from the bottom of the stack to the top. */
    void (*draw)(Screen *screen, Context *context, const Ui *ui);

    /* Opens the inspector, after a screen above this one has returned REQUEST_INSPECT. */
    void (*inspect)(Screen *screen, Context *context);

    /* Frees what the struct points to. It is called even if `open` failed. */
    void (*free)(Screen *screen);
};

#define AS_DECLARATION(id, type) extern const ScreenType type;
FOR_EACH_SCREEN(AS_DECLARATION)
#undef AS_DECLARATION

#endif
