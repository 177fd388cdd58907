/* A livery is what tells one ship of several from the others: a colour, that colour's name, and a
 * shape. A ship is given by its player's index, from 0. A game with one ship uses no livery.
 *
 * The colours are cool or white, because enemies are warm. They differ in brightness too, and the
 * shapes and the classic look's numbers do not depend on seeing colour at all. */
#ifndef VIEW_LIVERY_H
#define VIEW_LIVERY_H

#include "sim/world.h"
#include "ui/ui.h"

/* Returns the ship's name on screen, such as "Blue". */
const char *livery_name(int ship);

Rgb livery_color(const Theme *theme, int ship);

/* Returns the colour of a ship in a game with several. With one ship, or for NO_PLAYER, it returns
 * `plain`. */
Rgb livery_color_or(const Theme *theme, const World *world, int ship, Rgb plain);

/* Returns the ship whose colour a body has, or NO_PLAYER. A ship's shots and allies have its
 * colour, and in versus so have the hunters and flocks that it has won. */
int livery_of_body(const World *world, const Pool *pool, int index);

/* Returns the ship's shape, in its radii. Its nose is about 2.8 radii from its centre. */
const Outline *livery_outline(int ship);

/* Draws the ship's shape in its colour, or in the classic look (Ui.flat) a disc with its number.
 * `reach` is the distance from its centre to its nose, in pixels. */
void livery_icon_draw(const Ui *ui, int ship, sa_vec2 at, float heading, float reach);

#endif
