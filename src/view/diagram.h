/* The marks of a geometry diagram. */
#ifndef VIEW_DIAGRAM_H
#define VIEW_DIAGRAM_H

#include "view/ui.h"

Pen diagram_faint(const Ui *ui, Rgb color, float alpha);
void diagram_arrow(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen);
void diagram_dashes(const Ui *ui, sa_vec2 from, sa_vec2 to, Pen pen);

#endif
