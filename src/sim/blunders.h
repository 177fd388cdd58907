/* Recognises the classic mistakes in a learner's steering code, which are called blunders here.
 * (A Mistake is a bug that the inspector puts into the game's own steering.)
 *
 * Each blunder has a few wrong formulas. Every answer of a program rules out the formulas that
 * would have given another answer, and the simplest formula that is left names the blunder. A set
 * of formulas has one bit for each, and is valid only for one SteeringTask. */
#ifndef SIM_BLUNDERS_H
#define SIM_BLUNDERS_H

#include "sim/brains.h"

typedef enum {
    BLUNDER_NONE,

    /* Wrong formulas for the turn toward a point. */
    BLUNDER_LONG_WAY,
    BLUNDER_ATAN,
    BLUNDER_RADIANS,
    BLUNDER_Y_UP,
    BLUNDER_SIGN,
    BLUNDER_FROM_EAST,
    BLUNDER_BEARING_FOR_TURN,
    BLUNDER_FULL_TURNS,

    /* Correct turns toward a wrong point. */
    BLUNDER_CHASE,      /* straight at the target */
    BLUNDER_MIRROR,     /* minus the bearing, in place of its opposite */
    BLUNDER_TANGENT,    /* always at right angles to the bearing */
    BLUNDER_SEAM,       /* across the arena, where the seam is shorter */
    BLUNDER_ONE_STEP,   /* where the target will be in one tick */
    BLUNDER_ROUGH_TIME, /* where it will be after distance / speed ticks */
    BLUNDER_ONE_AXIS,   /* the same, but with only its vx or only its vy */
    BLUNDER_WRONG_ROOT, /* where it is at the other root of the quadratic */

    /* These have no formula. run/case_report.c finds them in the record of a case. */
    BLUNDER_NEGATIVE_BEARING,
    BLUNDER_SEAM_STEP,
    BLUNDER_WRONG_LEAN,
    BLUNDER_EQUAL_SPEEDS,
    BLUNDER_CONSTANT,
    BLUNDER_NO_THRUST,
    BLUNDER_NO_TURN,
    BLUNDER_KEYS_SWAPPED,
    BLUNDER_EARLY_TURN,
    BLUNDER_LATE_TURN,
    BLUNDER_FAR_SIDE,
    BLUNDER_EMPTY_LOOP,
    BLUNDER_WIDE_LOOP,
    BLUNDER_NO_SHOT,
    BLUNDER_WASTED_SHOTS,
    BLUNDER_COUNT
} Blunder;

/* What the program is meant to do, which decides the formulas that it is compared with. */
typedef enum {
    TASK_POINT,  /* turn toward the target */
    TASK_FLEE,   /* turn away from it */
    TASK_CIRCLE, /* go round it */
    TASK_LEAD    /* turn toward the point where it can be met */
} SteeringTask;

typedef uint64_t Formulas;

/* Returns the formulas that give a brain's answer, with or without limiting it to the turn rate.
 * `told` is the offset of the target as the brain was told it: see question_told_offset. */
Formulas formulas_for_answer(SteeringTask task, const Question *question, sa_vec2 told);

/* Returns the formulas that agree with a bot's key: -1 for left, 1 for right, or 0 for neither. */
Formulas formulas_for_key(SteeringTask task, const Question *question, int key);

/* Returns the blunder of the first formula that has not been ruled out. It is BLUNDER_NONE if that
 * is the right formula, or if none is left. */
Blunder blunder_left(SteeringTask task, Formulas ruled_out);

#endif
