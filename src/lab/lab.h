/* The angle lab, which is a teaching tool with six pages. Each page shows one piece of game maths
 * as a drawing and as a worked calculation of the same few values. Each page also has a quiz.
 *
 * This header has the lab's state, and the conversions between its angle conventions. pages.h draws
 * the pages, fields.h edits the values, and quiz.h runs the questions. The lab's screen, which
 * handles input, is in src/screens. */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include <stdio.h>

#include "arena/arena.h"
#include "base/buffer.h"
#include "base/problem.h"
#include "shortarc/angle.h"

typedef enum {
    PAGE_CIRCLE,
    PAGE_POINTS,
    PAGE_ARC,
    PAGE_ROTATE,
    PAGE_PATH,
    PAGE_DOT,
    PAGE_COUNT
} PageId;

/* The lab offers the game's three angle conventions, and a fourth. The textbook convention has the
 * angles of CONVENTION_MATHS, and y also grows upward on every page. */
enum {
    TEXTBOOK = CONVENTION_SCREEN + 1,
    LAB_CONVENTION_COUNT
};

extern const char *const LAB_CONVENTIONS[], *const LAB_THEMES[];

/* What lab_print writes. */
typedef enum {
    PRINT_LINES,     /* the page's calculation; see Lab.brief */
    PRINT_C,         /* a C program that does the page's calculation */
    PRINT_ALL,       /* the page's calculation, with nothing left out */
    PRINT_WORKSHEET, /* the quiz's questions, with room for answers */
    PRINT_KEY        /* the answers to the worksheet */
} Printout;

/* The steps of the points page. A class that has not met the later ones can be spared them. */
enum {
    STEP_DISTANCE = 1,
    STEP_UNIT_VECTOR,
    STEP_ANGLE
};

enum {
    USUAL_QUESTIONS = 10,
    MAX_QUESTIONS = 100,
    ANSWER_SIZE = 80
};

typedef enum {
    TRY_NONE,
    TRY_RIGHT,
    TRY_WRONG
} TryOutcome;

/* The first answer that was given to a question. It is the only one that counts. */
typedef struct {
    TryOutcome outcome;
    Convention convention; /* the angle convention that the question was answered in, and keeps */
    char typed[ANSWER_SIZE];
    bool is_forfeit; /* the question was handed in without an answer, so no try counts */
} FirstTry;

/* Whether a set of questions has had its stored progress loaded, which the lab's screen does before
 * it shows the set. */
typedef enum {
    QUIZ_CHOSEN,   /* the topics were just chosen, so an unfinished set on them may be resumed */
    QUIZ_NEXT,     /* the set was started after a finished one */
    QUIZ_UNDER_WAY /* any stored progress has been loaded */
} QuizStage;

/* A set of questions, and the learner's progress through it. The questions are not stored, but are
 * made again from the seed. quiz.h has the functions. */
typedef struct {
    bool on; /* the quiz is shown in place of the page */
    uint64_t seed;
    Topic topic;     /* the only topic to ask, or TOPIC_NONE for all of the page's topics */
    bool every_page; /* ask the topics of all pages */
    int count;       /* the number of questions in the set */
    int number;      /* the current question, from 0; it equals `count` when the set is over */
    char typed[ANSWER_SIZE]; /* the answer, as it was typed */
    bool hinted, marked;     /* the hint has been shown; the typed answer has been marked */
    QuizStage stage;
    Convention began_in; /* the lab's convention when the set began */
    FirstTry tries[MAX_QUESTIONS];
} Quiz;

/* The whole state of the lab. Its angles are stored as they were typed: in degrees, in the current
 * convention, and not wrapped to the range 0 to 360. */
typedef struct {
    PageId page;
    Convention convention;
    bool textbook;        /* `convention` is maths, and y grows upward on every page */
    bool light, sweeping; /* the light theme is on; the page's angle advances by itself */
    Printout printout;
    bool brief; /* the calculation omits the tangent, exact values and shortest path */
    int time;   /* ticks since the last change, which drive the animations */

    float angle;                /* the angle on the circle page */
    sa_vec2 vector;             /* the vector that was typed to set `angle`, or zero */
    float heading, target;      /* the heading of A or of a chaser, and the heading to turn to */
    float arrival;              /* the heading at the end of the shortest turning path */
    bool has_arrival;           /* the user set `arrival`, so printouts include that path */
    float speed, turn;          /* the distance moved, and the most degrees turned, in one tick */
    sa_vec2 from, to, velocity; /* the points A and B, and B's velocity */
    float steps;                /* how many of its steps the points page shows */
    float rotation;             /* the angle on the rotate page */
    sa_vec2 pivot, point;       /* the centre of that rotation, and the point that it turns */

    Quiz quiz;
    bool has_given_seed; /* --seed or a link gave `given_seed`, so that a class has one quiz */
    uint64_t given_seed;
} Lab;

Lab lab_default(void);

/* Whether the quiz's current question has had its first try. */
bool quiz_is_answered(const Quiz *quiz);

/* Applies --set options of the form lab.KEY=VALUE. The page and the convention are applied before
 * the values, in whatever order they were given. */
bool lab_apply_sets(Lab *lab, const char *const *sets, int count, Problem *problem);

/* Switches to a convention, given by its index in LAB_CONVENTIONS. Every stored angle is converted,
 * so that it still points the same way. */
void lab_set_convention(Lab *lab, int convention);

/* Returns the index in LAB_CONVENTIONS of the current convention. */
int lab_convention(const Lab *lab);

/* Advances the lab's animations by one tick. */
void lab_tick(Lab *lab);

/* Writes the text that `printout` selects. With the quiz on, PRINT_LINES and PRINT_ALL write the
 * current question. */
void lab_print(const Lab *lab, FILE *file);

/* Whether the printout is a worksheet or its answer key. */
bool lab_prints_paper(const Lab *lab);

/* Appends a complete C program that does the current page's calculation with angle.h. */
void lab_write_code(const Lab *lab, Buffer *out);

/* Converts an angle in the lab's convention to a compass heading. */
float lab_heading(const Lab *lab, float angle);

/* Converts a compass heading to an angle in the lab's convention. */
float lab_angle(const Lab *lab, float heading);

/* Converts a turn in the lab's convention to degrees clockwise. */
float lab_clockwise(const Lab *lab, float turn);

/* Returns the vector of length 1 at an angle. Its y grows upward in the maths convention. */
sa_vec2 lab_unit_vector(const Lab *lab, float angle);

/* Returns a vector's angle, from 0 to 360. It is the inverse of lab_unit_vector. */
float lab_angle_of(const Lab *lab, sa_vec2 vector);

/* Whether y grows upward on the current page. */
bool lab_y_is_up(const Lab *lab);

/* Converts an angle to the heading to pass to angle.h together with the points A and B. That is the
 * compass heading, except in the textbook convention. There the points have y upward while angle.h
 * assumes y downward, so the heading is mirrored from top to bottom. */
float lab_heading_among_points(const Lab *lab, float angle);

#endif
