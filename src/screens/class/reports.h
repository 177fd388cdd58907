/* Writes the texts that the class's screen shows when it does not show the table. */
#ifndef SCREENS_CLASS_REPORTS_H
#define SCREENS_CLASS_REPORTS_H

#include "screens/class/document.h"
#include "screens/class/rows.h"

/* What a teacher must do to get a table. */
void report_instructions(Document *document);

/* Everything about one file: its findings, its columns, and its answers or its code. */
void report_student(Document *document, const Row *row);

/* For each question of each quiz: how many got it wrong, and their commonest mistake. */
void report_questions(Document *document, const Marking *marking);

#endif
