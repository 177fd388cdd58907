/* One question: its words, its answer, the mistakes that it expects, and its figure.
 *
 * It is made from a seed with whole numbers and angle.h alone, so it is the same on every system.
 * Its points have y up in the maths convention, and down in the other two. */
#ifndef LAB_QUESTION_H
#define LAB_QUESTION_H

#include "lab/lab.h"
#include "ui/calculation.h"

enum {
    MAX_KNOWN_MISTAKES = 8,
    MAX_MARKS = 6,
    QUESTION_SIZE = 400,
    WHY_SIZE = 200
};

/* An answer is a vector. All but a pair have it in x, and angles are in degrees. */
typedef enum {
    ANSWER_DIRECTION, /* whole turns make no difference: −30 is 330 */
    ANSWER_RADIANS,   /* the same, but typed and shown in radians */
    ANSWER_TURN,      /* here 330 is the long way round */
    ANSWER_NUMBER,
    ANSWER_PAIR
} AnswerType;

/* The answer that one mistake leads to. */
typedef struct {
    const char *name;
    sa_vec2 answer;
    char why[WHY_SIZE];
} KnownMistake;

typedef enum {
    MARK_POINT,
    MARK_ARROW,
    MARK_DASHES,
    MARK_ZERO, /* where angles begin, and the way that they grow */
    MARK_PARTS /* dx and dy, which are shown as a help */
} MarkType;

/* A piece of the figure. */
typedef struct {
    MarkType type;
    sa_vec2 from, to;
    char label[32];
} Mark;

typedef enum {
    FLY_AIMED,    /* for `range`, along the answer */
    FLY_STEPS,    /* the answer, `range` times over */
    FLY_MEASURED, /* by `before`, then the answer's length `along`, then by `after` */
    FLY_SWING,    /* round a dial of radius 1, from `heading` */
    FLY_CIRCLE, /* half way round a circle of that radius, whose centre is `along` from the start */
    FLY_ORBIT   /* round the pivot, which is `before` from the start, to the answer */
} FlightType;

/* How an answer flies. The right one ends on the goal. */
typedef struct {
    FlightType type;
    sa_vec2 start, goal;
    sa_vec2 drift; /* the way that the goal comes meanwhile */
    sa_vec2 before, along, after;
    float heading, range;
} Trajectory;

typedef struct {
    Topic topic;
    Convention convention;
    char text[QUESTION_SIZE];
    const char *method; /* a hint, with none of the numbers */

    AnswerType type;
    int places; /* an answer must be out by less than 1 in the last of these */
    sa_vec2 key;
    NumberText exact; /* the key as a textbook writes it, or empty */
    Calculation working;
    int mistake_count;
    KnownMistake mistakes[MAX_KNOWN_MISTAKES]; /* the likelier first */

    int mark_count;
    Mark marks[MAX_MARKS];
    bool on_dial;    /* of radius 1, round the origin */
    bool hides_goal; /* until it is answered */
    Trajectory trajectory;
} LabQuestion;

/* A topic's questions for one seed are numbered by `round`, from 0. */
LabQuestion question_make(Topic topic, Convention convention, uint64_t seed, int round);

PageId topic_page(Topic topic);

bool question_has_y_up(const LabQuestion *question);

static inline sa_vec2 scalar_answer(float number)
{
    return sa_vec(number, 0);
}

/* Which way y and angles go, as a sentence. */
const char *question_convention(Convention convention);

/* The vector of length 1 at an angle, and the angle of a vector. */
sa_vec2 question_direction(const LabQuestion *question, float angle);
float question_angle_of(const LabQuestion *question, sa_vec2 vector);

/* marking.c */
bool question_read(const LabQuestion *question, const char *text, sa_vec2 *answer,
                   Problem *problem);
bool question_is_right(const LabQuestion *question, sa_vec2 answer);
NumberText question_key(const LabQuestion *question);

/* Hit or miss, the mistake if it is a known one, and the working. */
void question_explain(const LabQuestion *question, sa_vec2 answer, Calculation *out);

/* trajectory.c. Where an answer and its goal are, when a share of the flight is over. */
sa_vec2 question_flight(const LabQuestion *question, sa_vec2 answer, float share);
sa_vec2 question_goal(const LabQuestion *question, float share);

/* figure.c. `answer` is NULL until there is one. */
void question_draw(const LabQuestion *question, const Ui *ui, Box box, bool hinted,
                   const sa_vec2 *answer, float share);

#endif
