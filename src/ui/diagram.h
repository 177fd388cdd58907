/* The marks of a geometry diagram. */
#ifndef UI_DIAGRAM_H
#define UI_DIAGRAM_H

#include "ui/ui.h"

Pen diagram_faint(const Ui *ui, Rgb color, float alpha);
void diagram_arrow(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen);
void diagram_dashes(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen);

/* How far a dial's mark for so many degrees reaches in from the rim: the axes go to the centre. */
float diagram_mark_length(int degrees, float radius, float short_mark, float long_mark);

/* A vector, with its x and y parts in their colours. */
void diagram_parts(const Ui *ui, sa_vec2 from, sa_vec2 to);

/* A filled angle, as for canvas_arc, with an arrowhead where it ends. */
void diagram_wedge(const Ui *ui, sa_vec2 centre, float radius, float from, float sweep, Rgb color);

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
