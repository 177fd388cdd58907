/* The words of a script's line. Only script.c includes this. */
#ifndef INPUT_SCRIPT_LINE_H
#define INPUT_SCRIPT_LINE_H

#include "input/script.h"

typedef struct {
    int first, last;
    Actions actions; /* none on a blank line */
    int steer_count;
    Steer steers[MAX_STEERS];
    const char *kind; /* the name of the one that it tunes, or NULL */
} ScriptLine;

/* Cuts up the text. */
bool script_line_read(char *text, ScriptLine *line, Problem *problem);

#endif
