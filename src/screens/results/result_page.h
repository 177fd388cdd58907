/* How the result looks: the score, the best loop, the top ten and the upgrades. */
#ifndef SCREENS_RESULTS_RESULT_PAGE_H
#define SCREENS_RESULTS_RESULT_PAGE_H

#include "screens/game.h"
#include "view/hud/recap.h"

typedef struct {
    const Game *game;
    const LoopGallery *gallery;
    Score score;
    int place;     /* in the table, from 1; 0 if it is not there */
    float opening; /* from 0 to 1, as it appears */
} ResultPage;

/* It needs the screen to be this large, in units. */
enum {
    RESULT_WIDTH = 700,
    RESULT_HEIGHT = 440
};

/* Returns the space that is left for the menu. */
Box result_page_draw(const ResultPage *page, const Ui *ui, const Hints *hints);

#endif
