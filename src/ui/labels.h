/* The labels of a diagram. Each finds a free place near what it names, so none covers another. */
#ifndef UI_LABELS_H
#define UI_LABELS_H

#include "ui/ui.h"

enum {
    MAX_LABELS = 64
};

/* Starts as all zeros, but for the room. */
typedef struct {
    Box room;
    int count;
    Box taken[MAX_LABELS];
} Labels;

/* Keeps labels off a point. */
void labels_avoid(Labels *labels, const Ui *ui, sa_vec2 point);

/* Keeps them off a line that is level or upright. */
void labels_avoid_line(Labels *labels, sa_vec2 from, sa_vec2 to);

/* On the given side of a point if that is free, else as near as can be. */
void labels_put(Labels *labels, const Ui *ui, sa_vec2 point, float side, Rgb color,
                const char *format, ...) PRINTF_LIKE(6);

#endif
