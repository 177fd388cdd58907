/* What a player can change about the picture. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "arena/arena.h"
#include "gfx/canvas.h"
#include "ui/theme.h"

/* All zeros is the game as its arenas describe it. */
typedef struct {
    bool steady; /* no shake */
    bool calm;   /* no flashes */
    bool color_blind;
} Look;

/* Every kind's colour is taken from one of these, and never from the kind itself. */
Rgb look_color_in(const Theme *theme, const Arena *arena, const Kind *kind);
Rgb look_color(Look look, const Arena *arena, const Kind *kind);

#endif
