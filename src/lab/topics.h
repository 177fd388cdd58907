/* What the files that make questions share. There is one for each page or two of the lab. */
#ifndef LAB_TOPICS_H
#define LAB_TOPICS_H

#include "base/random.h"
#include "lab/pages.h"
#include "lab/question.h"

/* The classic mistakes. */
#define LONG_WAY "The long way round"
#define PLAIN_ATAN "Plain atan for atan2"
#define IN_RADIANS "Radians for degrees"
#define Y_FLIPPED "y the wrong way up"
#define SIGN_REVERSED "The sign reversed"
#define SWAPPED "Sine and cosine swapped"

typedef struct {
    Random random; /* of this question */
    uint64_t deck; /* the same for all of its topic and seed */
    int round;
} Dealer;

int deal_between(Dealer *dealer, int low, int high);
float deal_sign(Dealer *dealer);

/* One of so many cases, from 0. None comes twice until all have come. */
int deal_case(const Dealer *dealer, int cases);

/* The same, of the points with whole coordinates from −most to most. */
sa_vec2 deal_point(const Dealer *dealer, int most);

/* Any such point that is off both axes and both diagonals, where two mistakes would look alike. */
sa_vec2 deal_offset(Dealer *dealer, int most);

NumberText shown_pair(sa_vec2 pair, int places);
#define PAIR(pair, places) shown_pair(pair, places).text

bool question_has_y_up(const LabQuestion *question);

/* "clockwise" or "anticlockwise". */
const char *question_way(const LabQuestion *question, float turn);

void question_ask(LabQuestion *question, const char *format, ...) PRINTF_LIKE(2);
void question_expect(LabQuestion *question, const char *name, sa_vec2 answer, const char *why, ...)
    PRINTF_LIKE(4);
void question_mark(LabQuestion *question, MarkType type, sa_vec2 from, sa_vec2 to,
                   const char *label);

/* For an angle as the key: that it is given in radians. */
void question_expect_radians(LabQuestion *question);

static inline sa_vec2 just(float number)
{
    return sa_vec(number, 0);
}

typedef void Maker(LabQuestion *question, Dealer *dealer);
Maker make_step, make_radians, make_exact, make_rotate; /* topics_circle.c */
Maker make_bearing, make_distance, make_unit;           /* topics_points.c */
Maker make_turn, make_arc, make_radius;                 /* topics_arc.c */
Maker make_lead, make_ahead, make_side;                 /* topics_aim.c */

#endif
