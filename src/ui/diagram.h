/* The parts of a geometry diagram: arrows, dashed lines, angles and labels.
 *
 * Positions are screen pixels. Labels are placed through a Labels, which remembers the space that
 * is taken so that no label covers another. */
#ifndef UI_DIAGRAM_H
#define UI_DIAGRAM_H

#include "ui/ui.h"

/* Returns a thin, partly transparent pen for guide lines. */
Pen diagram_faint(const Ui *ui, Rgb color, float alpha);
void diagram_arrow(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen);
void diagram_dashes(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen);

/* Draws a V whose tip points along `heading`. Its two arms are `length` pixels long, and leave the
 * tip at `angle` degrees to each side of that heading. */
void diagram_chevron(const Ui *ui, sa_vec2 tip, float heading, float angle, float length, Pen pen);

/* Returns how far the mark for `degrees` reaches in from the rim of a dial. Every 30° has a long
 * mark, and every 90° reaches the centre. */
float diagram_mark_length(int degrees, float radius, float short_mark, float long_mark);

/* Draws a vector as an arrow, together with arrows for its x and y parts. */
void diagram_parts(const Ui *ui, sa_vec2 from, sa_vec2 to);

/* Draws an angle as a filled wedge with an arrowhead at its end. `from` and `sweep` are as for
 * canvas_arc. */
void diagram_wedge(const Ui *ui, sa_vec2 centre, float radius, float from, float sweep, Rgb color);

enum {
    MAX_LABELS = 64
};

/* The space that one diagram's labels have used. Set `room` to the box that they must stay in, and
 * the rest to zero. */
typedef struct {
    Box room;
    int count;
    Box taken[MAX_LABELS];
} Labels;

/* Stops later labels from covering a point. */
void labels_avoid(Labels *labels, const Ui *ui, sa_vec2 point);

/* Stops later labels from covering a horizontal or vertical line. */
void labels_avoid_line(Labels *labels, sa_vec2 from, sa_vec2 to);

/* Draws a label beside `point`, in the compass direction `side` if that place is free, or else in
 * the nearest free place. If there is none, the label is left out. */
void labels_put(Labels *labels, const Ui *ui, sa_vec2 point, float side, Rgb color,
                const char *format, ...) PRINTF_LIKE(6);

#endif
