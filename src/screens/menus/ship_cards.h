/* The four cards of the screen Together. Each shows a ship, and who is to fly it or how to join.
 * The people have the first ships, and the pilots the next. */
#ifndef SCREENS_MENUS_SHIP_CARDS_H
#define SCREENS_MENUS_SHIP_CARDS_H

#include "screens/screen.h"

enum {
    NO_CARD = -1
};

typedef struct {
    const Arena *arena;     /* The chosen mode. */
    int chosen;             /* The card that is marked, or NO_CARD. */
    bool menu_has_arrows;   /* Left and right change a row of the menu, and so cannot join. */
    Box boxes[MAX_PLAYERS]; /* Where the cards were last drawn. */
} ShipCards;

/* Returns the fewest ships that a game starts with. The pilot flies any that nobody takes. */
static inline int ship_cards_fewest(const ShipCards *cards)
{
    return SDL_max(2, cards->arena->fewest_players);
}

void ship_cards_draw(ShipCards *cards, const Context *context, const Ui *ui, Box box);

#endif
