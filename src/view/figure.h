/* How one body looks: a circle with a direction line, unless its kind says otherwise. */
#ifndef VIEW_FIGURE_H
#define VIEW_FIGURE_H

#include "arena/arena.h"
#include "view/ui.h"

typedef struct {
    const Kind *kind;
    sa_vec2 at; /* on the screen */
    float heading;
    float scale;  /* screen pixels for each of the arena's */
    float radius; /* on the screen */
    Rgb color;
} Figure;

void figure_draw(const Ui *ui, Figure figure);

/* Nothing of it is drawn further than this from its centre. */
float figure_reach(const Ui *ui, Figure figure);

#endif
