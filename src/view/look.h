/* A Look holds the player's choices about how the game is drawn. None of them changes a rule.
 *
 * Drawing code gets the colours of bodies and the strength of effects from the functions here, so
 * that those choices apply everywhere. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "arena/arena.h"
#include "render/canvas.h"
#include "ui/ui.h"

/* How much work is spent on a frame. Every level shows all that a player needs to see. */
typedef enum {
    DETAIL_FULL,
    DETAIL_NO_BLOOM,
    DETAIL_PLAIN /* No bloom, a floor that does not bend, and fewer sparks. */
} Detail;

/* A Look of all zeros draws the game as its arena files describe it. */
typedef struct {
    bool classic; /* Plain circles and direction lines on a plain ground, with no effects. */
    bool no_shake;
    bool no_flashes;
    bool color_blind;
    float effect_reduction; /* From 0 (every effect in full) to 1 (no effects). */
    Detail detail;
} Look;

/* Returns the dark theme for the Look's palette. A scene is always drawn in a dark theme, and
 * inverted afterwards if the theme is light. */
const Theme *look_theme(Look look);

/* These return the colour to draw a kind in, for a theme or for a Look. Use them instead of
 * kind->color, so that the colour-blind palette and the light theme work. */
Rgb look_color_in(const Theme *theme, const Arena *arena, const Kind *kind);
Rgb look_color(Look look, const Arena *arena, const Kind *kind);

/* Returns the strength of effects such as sparks and glow, from 0 to 1. */
static inline float look_strength(Look look)
{
    return look.classic ? 0 : 1 - look.effect_reduction;
}

/* Returns how strongly events bend the floor, from 0 to 1. */
static inline float look_bending(Look look)
{
    return look.detail == DETAIL_PLAIN ? 0 : look_strength(look);
}

#endif
