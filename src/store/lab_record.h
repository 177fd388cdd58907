/* What the lab remembers, and lab.ini: its last choices, and how its questions have gone.
 * See docs/teaching.md. */
#ifndef STORE_LAB_RECORD_H
#define STORE_LAB_RECORD_H

#include "arena/arena.h"
#include "base/problem.h"

typedef enum {
    CHOICE_PAGE,
    CHOICE_CONVENTION,
    CHOICE_COUNT
} LabChoice;

/* Starts as all zeros. */
typedef struct {
    char choices[CHOICE_COUNT][NAME_SIZE];      /* as words; empty where none has been made */
    int tried[TOPIC_COUNT], right[TOPIC_COUNT]; /* questions; `right` at the first try */
} LabRecord;

/* Reads the file again, takes the choices that `news` has, and adds its counts, so that two games
 * lose nothing of each other's. `news` may be NULL. `notice` is as for settings. */
void lab_record_update(LabRecord *record, const char *folder, const LabRecord *news,
                       Problem *notice);

#endif
