/* Watches one case of a challenge, keeps its record, and gives its verdict. The record holds what
 * is needed to tell the learner what went wrong, which run/case_report.h does. */
#ifndef SIM_JUDGE_H
#define SIM_JUDGE_H

#include "sim/blunders.h"
#include "sim/world.h"

/* Returns the body that the learner's program controls, or no body if it has gone. */
Body case_subject(const World *world);

/* Returns the pool whose middle is the target. It is NULL if a bot's arena has no chasers. */
Pool *case_targets(const World *world);

/* Returns what the program should do in a case, for naming its blunders. */
SteeringTask case_task(const Arena *arena, const Wave *wave);

/* Returns the offset from a chaser to its target as a brain is told it. That is the short way
 * across a seam, unless the arena has `short-way = no`. */
sa_vec2 question_told_offset(const Arena *arena, const Question *question);

/* ---- For the simulation only ---- */

/* Returns the record of a case that has just been laid out. */
CaseRecord judge_begin(const World *world);

/* Adds the latest tick to the record of an open case, and gives it a verdict if one is due. */
void judge_tick(const World *world, CaseRecord *record);

#endif
