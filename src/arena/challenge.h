/* The part of an arena that makes it a challenge: a test of a program that a learner has written.
 *
 * In a challenge each wave is a case, which is judged pass or fail. A case has two bodies that
 * matter. The subject is the one that the program controls: the first chaser for a brain, and the
 * first ship for a bot. The target is the other of those two. sim/cases.h plays the cases. */
#ifndef ARENA_CHALLENGE_H
#define ARENA_CHALLENGE_H

#include "base/random.h"

enum {
    MAX_CASES = 12
};

/* The kind of program that a challenge asks for. */
typedef enum {
    CHALLENGE_NONE,
    CHALLENGE_BRAIN,
    CHALLENGE_BOT
} ChallengeType;

/* What the subject must do to pass a case. */
typedef enum {
    TEST_GOAL,   /* meet the wave's `goal` or, in versus, win the round */
    TEST_FACE,   /* point at the target, and keep pointing at it */
    TEST_CATCH,  /* touch the target */
    TEST_ESCAPE, /* get far from the target without touching it */
    TEST_ORBIT   /* go once round the target, at about one distance */
} CaseTest;

/* The keys of a [wave] that matter only in a challenge. A case gets its own random value from each
 * Range. */
typedef struct {
    /* How the case begins. */
    Range x, y, heading;     /* the subject's place and heading */
    Range distance, bearing; /* the way from the subject to the target */
    Range target_heading;
    Range rotate;       /* an angle that is added to both headings and to the bearing */
    Range target_speed; /* in a brain's challenge, the speed of the ship */
    float target_turn;  /* the most degrees that the ship turns toward the subject in a tick */

    /* How it is judged. */
    CaseTest test;
    float range;      /* the distance to reach for TEST_ESCAPE, or to keep for TEST_ORBIT */
    float within;     /* the error allowed: degrees for TEST_FACE, and pixels for TEST_ORBIT */
    int hold;         /* the ticks for which TEST_FACE must be met without a break */
    float spare_turn; /* for TEST_FACE, degrees allowed beyond the shorter arc; 0 is no limit */
    int spare_time;   /* for TEST_CATCH, ticks allowed beyond the quickest meeting; 0 is no limit */
    int most_shots;   /* the shots that a bot may fire; 0 is no limit */
} CasePlan;

#endif
