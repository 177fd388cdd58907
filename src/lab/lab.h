/* The angle lab: six pages, each a drawing and a calculation of the same few values. */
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

/* The conventions that the lab offers are the game's three, and this one. */
enum {
    TEXTBOOK = CONVENTION_SCREEN + 1,
    LAB_CONVENTION_COUNT
};

extern const char *const LAB_CONVENTIONS[], *const LAB_THEMES[];

typedef enum {
    PRINT_LINES,
    PRINT_C,
    PRINT_ALL, /* with the lines that PRINT_LINES has only in the textbook's convention */
    PRINT_WORKSHEET,
    PRINT_KEY
} Printout;

enum {
    MAX_QUESTIONS = 100,
    ANSWER_SIZE = 36
};

typedef enum {
    TRY_NONE,
    TRY_RIGHT,
    TRY_WRONG
} FirstTry;

/* A set of questions, and how far it has got. quiz.h works on it. */
typedef struct {
    bool on;
    uint64_t seed;
    Topic topic;       /* TOPIC_NONE for each of the page's in turn */
    bool every_page;   /* and then for each of every page's */
    int count, number; /* the number is from 0, and is the count when the set is over */
    char typed[ANSWER_SIZE];
    bool hinted, marked;
    FirstTry tries[MAX_QUESTIONS];
} Quiz;

/* Directions are kept as they were typed: in the lab's convention, and not wrapped. */
typedef struct {
    PageId page;
    Convention convention;
    bool textbook; /* the convention is maths, and y is up on every page */
    bool light, sweeping;
    Printout printout;
    bool brief; /* the working leaves out tangent, exact values and the shortest path */
    int time;   /* ticks since anything changed, for animation */

    float angle;
    sa_vec2 vector; /* the one that gave the angle, or zero */
    float heading, target;
    float arrival;    /* the heading at the end of the shortest path */
    bool has_arrival; /* it was given, so that path is wanted in print too */
    float speed, turn;
    sa_vec2 from, to, velocity;
    float rotation;
    sa_vec2 pivot, point;

    Quiz quiz;
} Lab;

Lab lab_default(void);

void quiz_forget_answer(Quiz *quiz);

/* Each is lab.KEY=VALUE. The page and the convention count first, wherever they stand. */
bool lab_apply_sets(Lab *lab, const char *const *sets, int count, Problem *problem);

/* Every direction stays as it is, and gets its number in the new convention. */
void lab_set_convention(Lab *lab, int convention);
int lab_convention(const Lab *lab); /* both count as in LAB_CONVENTIONS */

void lab_tick(Lab *lab);

/* What the printout asks for: the page's worked lines, its C, or its questions. */
void lab_print(const Lab *lab, FILE *file);
bool lab_prints_paper(const Lab *lab); /* a worksheet, or its key */

/* The page's calculation, as a whole program for angle.h. */
void lab_write_code(const Lab *lab, Buffer *out);

/* Between an angle of the lab's convention and a compass heading. */
float lab_heading(const Lab *lab, float angle);
float lab_angle(const Lab *lab, float heading);

/* A turn in the lab's convention, as degrees clockwise. In maths, angles grow anticlockwise. */
float lab_clockwise(const Lab *lab, float turn);

/* The vector of length 1 at an angle, and the angle of a vector. In maths, y is up. */
sa_vec2 lab_unit_vector(const Lab *lab, float angle);
float lab_angle_of(const Lab *lab, sa_vec2 vector);

/* Whether y grows upward on the open page. */
bool lab_y_is_up(const Lab *lab);

/* An angle as the heading that angle.h needs among the points A and B. It takes y to be down, so
 * in the textbook's convention this is the compass heading in a mirror. */
float lab_heading_among_points(const Lab *lab, float angle);

#endif
