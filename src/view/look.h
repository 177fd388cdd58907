/* What a player can change about the picture. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "arena/arena.h"
#include "gfx/canvas.h"

/* All zeros is the game as its arenas describe it. */
typedef struct {
    bool steady; /* no shake */
    bool calm;   /* no flashes */
    bool color_blind;
} Look;

Rgb look_color(Look look, const Arena *arena, const Kind *kind);

#endif
