/* One question of the lab's quiz: its text, its right answer (the key), the wrong answers that
 * common mistakes lead to, and its figure. An answer is shown as a shot or a ship that flies in the
 * figure, and only the right answer hits the goal.
 *
 * topics.c makes questions, question.c reads and marks answers, and figure.c draws them. A question
 * is made from a seed using only whole numbers and angle.h, so it is the same on every system. Its
 * y grows upward in the maths convention, and downward in the other two. */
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

/* What a question asks for. Every answer is stored as a sa_vec2. A single number is stored in x,
 * and an angle is stored in degrees. */
typedef enum {
    ANSWER_DIRECTION, /* an angle for which whole turns do not matter, so −30 equals 330 */
    ANSWER_RADIANS,   /* a direction that is typed and shown in radians */
    ANSWER_TURN,      /* a signed turn, so −30 and 330 are different answers */
    ANSWER_NUMBER,
    ANSWER_PAIR
} AnswerType;

/* A common mistake, with the wrong answer that it leads to and an explanation for the learner. */
typedef struct {
    const char *name;
    sa_vec2 answer;
    char why[WHY_SIZE];
} KnownMistake;

typedef enum {
    MARK_POINT,
    MARK_ARROW,
    MARK_DASHES,
    MARK_ZERO, /* shows the direction of 0°, and which way angles grow */
    MARK_PARTS /* shows dx and dy, but only with the hint or after the answer */
} MarkType;

/* One element of a question's figure. */
typedef struct {
    MarkType type;
    sa_vec2 from, to;
    char label[32];
} Mark;

/* How an answer is turned into a flight. The names in backquotes are fields of Trajectory. */
typedef enum {
    FLY_AIMED,    /* flies the distance `range` in the direction of the answer */
    FLY_STEPS,    /* flies the answer, which is a vector, multiplied by `range` */
    FLY_MEASURED, /* flies `before`, then the answer times `along`, and then `after` */
    FLY_SWING,    /* swings round a dial of radius 1, starting from `heading` */
    FLY_CIRCLE,   /* flies half a circle whose centre is the answer times `along` away */
    FLY_ORBIT     /* circles the pivot at `start` + `before`, and ends at the answer */
} FlightType;

/* Describes the flight of any answer to a question. The right answer ends on the goal. */
typedef struct {
    FlightType type;
    sa_vec2 start, goal;
    sa_vec2 drift; /* how far the goal moves during the flight, to end at `goal` */
    sa_vec2 before, along, after;
    float heading, range;
} Trajectory;

typedef struct {
    Topic topic;
    Convention convention;
    char text[QUESTION_SIZE];
    const char *method; /* the hint, which gives the method without the numbers */

    AnswerType type;
    int places;   /* the number of decimal places to which an answer must be right */
    float leeway; /* How far from the key another accepted method lands, before it is rounded. */
    sa_vec2 key;  /* the right answer */
    NumberText exact;    /* the right answer in exact form, such as √3/2, or empty */
    Calculation working; /* the worked solution */
    int mistake_count;
    KnownMistake mistakes[MAX_KNOWN_MISTAKES]; /* the most likely comes first */

    int mark_count;
    Mark marks[MAX_MARKS];
    bool on_dial;    /* the figure is a dial of radius 1, and not graph paper */
    bool hides_goal; /* the goal would reveal the answer, so it is drawn only afterwards */
    Trajectory trajectory;
} LabQuestion;

/* Makes a question. The same arguments always give the same question. `round` counts from 0 through
 * the questions of one topic and seed. */
LabQuestion question_make(Topic topic, Convention convention, uint64_t seed, int round);

/* Returns the page of the lab that a topic belongs to. */
PageId topic_page(Topic topic);

bool question_has_y_up(const LabQuestion *question);

/* Stores a single number or an angle as an answer. */
static inline sa_vec2 scalar_answer(float number)
{
    return sa_vec(number, 0);
}

/* A sentence that tells the learner where 0° is, and which way angles and y grow. */
const char *question_convention(Convention convention);

/* Returns the vector of length 1 at an angle, in the question's convention. */
sa_vec2 question_direction(const LabQuestion *question, float angle);

/* Returns a vector's angle, in the question's convention. */
float question_angle_of(const LabQuestion *question, sa_vec2 vector);

/* Reads a typed answer. It fails only if the text cannot be read, and not if the answer is
 * wrong. */
bool question_read(const LabQuestion *question, const char *text, sa_vec2 *answer,
                   Problem *problem);

/* Formats an answer that has been read, to show the learner how it was understood. */
NumberText question_show_answer(const LabQuestion *question, sa_vec2 answer);

/* Whether an answer is close enough to the right one, for the question's decimal places. */
bool question_is_right(const LabQuestion *question, sa_vec2 answer);

/* Returns the known mistake that explains a wrong answer, or NULL. It points into the question. */
const KnownMistake *question_mistake(const LabQuestion *question, sa_vec2 answer);

/* Formats the right answer, in exact form if it has one. */
NumberText question_key(const LabQuestion *question);

/* Adds the feedback on an answer: hit or miss, the mistake if it is a known one, and the worked
 * solution. */
void question_explain(const LabQuestion *question, sa_vec2 answer, Calculation *out);

/* The position of an answer's flight. `share` runs from 0 at its start to 1 at its end. */
sa_vec2 question_flight(const LabQuestion *question, sa_vec2 answer, float share);

/* The position of the goal, which may be moving, when `share` of the flight is over. */
sa_vec2 question_goal(const LabQuestion *question, float share);

/* Draws the question's figure in a box, with the first `share` of an answer's flight. `answer` is
 * NULL if none has been given. */
void question_draw(const LabQuestion *question, const Ui *ui, Box box, bool hinted,
                   const sa_vec2 *answer, float share);

#endif
