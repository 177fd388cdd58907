/* Writes the files and prints the results that the program produces when it ends. */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include "app/app.h"

/* Keeps the file of --record up to date with the lab's quiz. Call it after each event. */
void results_follow_quiz(App *app);

/* Finishes the recording, the trace and the screenshot, and prints the summary or the lab's lines,
 * as far as the options ask for them. */
bool results_write(App *app, Problem *problem);

#endif
