/* The choices that were last made in the lab, and the learner's totals on each topic. They are
 * stored in lab.ini, which docs/lab.md describes. A LabRecord starts as all zeros. */
#ifndef STORE_LAB_RECORD_H
#define STORE_LAB_RECORD_H

#include "arena/arena.h"
#include "base/problem.h"

/* The choices that are stored, so that the lab opens with them the next time that the game is
 * run. */
typedef enum {
    CHOICE_PAGE,
    CHOICE_CONVENTION,
    CHOICE_COUNT
} LabChoice;

typedef struct {
    /* the name of the page and of the angle convention last chosen; empty if none was */
    char choices[CHOICE_COUNT][NAME_SIZE];
    int tried[TOPIC_COUNT]; /* how many questions were answered on each topic */
    int right[TOPIC_COUNT]; /* how many of those were right at the first try */
    bool unsaved;           /* some of this is only in memory so far */
    int unsaved_tried[TOPIC_COUNT], unsaved_right[TOPIC_COUNT]; /* the counts that the file lacks */
} LabRecord;

/* Like progress_update in progress.h. The choices in `news` replace the stored ones, and its counts
 * are added to the stored counts. */
void lab_record_update(LabRecord *record, const char *folder, const LabRecord *news,
                       Problem *notice);

#endif
