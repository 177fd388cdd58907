/* What a player can change about the picture. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "arena/arena.h"
#include "render/canvas.h"
#include "ui/ui.h"

/* How much work a frame may take. Nothing that a player needs to see is left out at any of them. */
typedef enum {
    DETAIL_FULL,
    DETAIL_NO_BLOOM,
    DETAIL_PLAIN /* nor does the floor bend, and there are fewer sparks */
} Detail;

/* All zeros is the game as its arenas describe it. */
typedef struct {
    bool classic;    /* plain circles and direction lines on a plain ground, with no effects */
    bool no_shake;   /* no shake */
    bool no_flashes; /* no flashes */
    bool color_blind;
    float effect_reduction; /* from 0, every effect in full, to 1, none */
    Detail detail;
} Look;

/* The theme on a dark ground, which is what a scene is drawn in. */
const Theme *look_theme(Look look);

/* Every kind's colour is taken from one of these, and never from the kind itself. */
Rgb look_color_in(const Theme *theme, const Arena *arena, const Kind *kind);
Rgb look_color(Look look, const Arena *arena, const Kind *kind);

/* How strong effects are, and how far the floor bends, each from 0 to 1. */
static inline float look_strength(Look look)
{
    return look.classic ? 0 : 1 - look.effect_reduction;
}

static inline float look_bending(Look look)
{
    return look.detail == DETAIL_PLAIN ? 0 : look_strength(look);
}

#endif
